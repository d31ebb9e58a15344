//! PDN's numbers for the kinds of draughts.

use crate::rules::Variant;

const STANDARD: [(Variant, &str); 9] = [
    (Variant::International, "20,W,10,10,N2,0"),
    (Variant::English, "21,B,8,8,N1,0"),
    (Variant::Italian, "22,W,8,8,N2,1"),
    (Variant::Pool, "23,B,8,8,N1,0"),
    (Variant::Spanish, "24,W,8,8,N1,1"),
    (Variant::Russian, "25,W,8,8,A0,0"),
    (Variant::Brazilian, "26,W,8,8,A0,0"),
    (Variant::Canadian, "27,W,12,12,N2,0"),
    (Variant::Turkish, "30,W,8,8,A0,0"),
];
/// The numbers of lidraughts, HCheckers and PlayOK, which are read and never written.
const PRIVATE: [(Variant, &str); 4] = [
    (Variant::InternationalGiveaway, "98"),
    (Variant::International, FROM_POSITION),
    (Variant::Diagonal, "42"),
    (Variant::Gomoku, PLAYOK_GOMOKU),
];
pub(super) const FROM_POSITION: &str = "99";
const PLAYOK_GOMOKU: &str = "61";

pub(super) struct GameType {
    pub variant: Variant,
    pub size: Option<u8>,
    pub white_opens: bool,
}

/// Real files get the fields after the number wrong, so they count only where rules differ in them.
pub(super) fn read(value: &str) -> Option<GameType> {
    let mut known = STANDARD.iter().chain(&PRIVATE);
    let &(variant, _) = known.find(|(_, own)| field(own, 0) == field(value, 0))?;
    let size = match field(value, 1) {
        Some(size) if is_playok_gomoku(value) => Some(size.parse().ok()?),
        _ => None,
    };
    let white_opens = variant == Variant::Pool && matches!(field(value, 1), Some("W" | "w"));
    Some(GameType { variant, size, white_opens })
}

pub(super) fn is_playok_gomoku(value: &str) -> bool {
    field(value, 0) == Some(PLAYOK_GOMOKU)
}

fn field(value: &str, index: usize) -> Option<&str> {
    value.split(',').nth(index).map(str::trim)
}

/// The variant whose `GameType` stands for this one, and that tag's value.
pub(super) fn of(variant: Variant) -> (Variant, &'static str) {
    let find = |wanted| STANDARD.into_iter().find(|&(own, _)| own == wanted);
    let parent = match variant {
        Variant::InternationalGiveaway => Variant::International,
        _ => Variant::Russian,
    };
    find(variant).or(find(parent)).unwrap_or(STANDARD[0])
}
