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
/// The numbers of lidraughts and HCheckers, which are read and never written.
const PRIVATE: [(Variant, &str); 2] =
    [(Variant::InternationalGiveaway, "98"), (Variant::Diagonal, "42")];

/// Only the number counts, since real files get the other fields wrong.
pub(super) fn read(value: &str) -> Option<Variant> {
    fn number(value: &str) -> Option<&str> {
        value.split(',').next().map(str::trim)
    }
    let mut known = STANDARD.iter().chain(&PRIVATE);
    known.find(|(_, own)| number(own) == number(value)).map(|&(variant, _)| variant)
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
