use super::draws::DrawRule;

/// What sets one draughts variant apart from another.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct RuleSet {
    /// Rows of men that each side starts with.
    pub rows: u8,
    /// A man that touches the far row in a capture goes on as a king.
    pub crowns_at_once: bool,
    pub capture_sign: char,
    /// The value of PDN's `GameType` tag.
    pub game_type: &'static str,
    pub draws: &'static [DrawRule],
}

pub(crate) static RUSSIAN: RuleSet = RuleSet {
    rows: 3,
    crowns_at_once: true,
    capture_sign: ':',
    game_type: "25,W,8,8,A0,0",
    draws: &[
        DrawRule::KingMoves(15),
        DrawRule::ThreeKingsAgainstKing(15),
        DrawRule::SameMaterial { few: 30, more: 60 },
        DrawRule::KingHoldsLongDiagonal(5),
        DrawRule::TwoPiecesAgainstKing(5),
    ],
};
