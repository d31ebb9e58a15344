//! What sets the draughts variants apart.

use DrawRule::*;

use crate::rules::Side;

/// A rule that draws a game after so many moves by each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawRule {
    /// Only kings move, and nothing is captured.
    KingMoves(u8),
    /// Three or more kings do not take a lone king.
    ThreeKingsAgainstKing(u8),
    /// Three kings, and nothing else, do not take a lone king.
    JustThreeKingsAgainstKing(u8),
    /// Three pieces with a king do not take a lone king.
    ThreePiecesAgainstKing(u8),
    /// Both sides have a king, and nothing is captured or crowned: `few` moves with 4 or 5
    /// pieces on the board, `more` with 6 or 7.
    SameMaterial { few: u8, more: u8 },
    /// A lone king has the long diagonal to itself, against three pieces with a king.
    KingHoldsLongDiagonal(u8),
    /// One or two pieces with a king do not take a lone king.
    TwoPiecesAgainstKing(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// Each side's men fill these ranks, counted from its own edge.
    Ranks(u8, u8),
    /// Each side's men fill one side of the long diagonal.
    Diagonal,
}

/// Where square 1 is, as the first side sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Algebraic,
    FromTopLeft,
    FromBottomRight,
}

/// Which captures may be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    Free,
    MostPieces,
    /// The most pieces, then the most kings.
    Spanish,
    /// The most pieces, then with a king, then the most kings, then kings earliest.
    Italian,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Twist {
    None,
    /// The side with no move wins.
    Giveaway,
    /// Pieces must also jump their own colour.
    EatsOwn,
    /// A player moves pieces of either colour.
    SharedPieces,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct RuleSet {
    pub start: Start,
    pub white: Side,
    pub notation: Notation,
    /// The near right corner is played on, rather than the near left.
    pub is_mirrored: bool,
    pub men_take_backwards: bool,
    pub men_take_kings: bool,
    pub kings_fly: bool,
    /// A man that touches the far row in a capture goes on as a king. Otherwise it goes on as a
    /// man if it can, and is crowned only if it ends there.
    pub crowns_at_once: bool,
    pub priority: Priority,
    pub twist: Twist,
    pub capture_sign: char,
    /// How often a position must stand to draw.
    pub repetitions: usize,
    pub draws: &'static [DrawRule],
}

pub(crate) const RUSSIAN: RuleSet = RuleSet {
    start: Start::Ranks(0, 3),
    white: Side::First,
    notation: Notation::Algebraic,
    is_mirrored: false,
    men_take_backwards: true,
    men_take_kings: true,
    kings_fly: true,
    crowns_at_once: true,
    priority: Priority::Free,
    twist: Twist::None,
    capture_sign: ':',
    repetitions: 3,
    draws: &[
        KingMoves(15),
        ThreeKingsAgainstKing(15),
        SameMaterial { few: 30, more: 60 },
        KingHoldsLongDiagonal(5),
        TwoPiecesAgainstKing(5),
    ],
};

pub(crate) const DIAGONAL: RuleSet = RuleSet { start: Start::Diagonal, ..RUSSIAN };
pub(crate) const BASHNI: RuleSet = RuleSet { draws: &[KingMoves(15)], ..RUSSIAN };
pub(crate) const RUSSIAN_GIVEAWAY: RuleSet = RuleSet { twist: Twist::Giveaway, ..BASHNI };
pub(crate) const SAMOEDY: RuleSet = RuleSet { twist: Twist::EatsOwn, ..BASHNI };
pub(crate) const STAVROPOL: RuleSet = RuleSet { twist: Twist::SharedPieces, ..BASHNI };

pub(crate) const BRAZILIAN: RuleSet =
    RuleSet { crowns_at_once: false, priority: Priority::MostPieces, capture_sign: 'x', ..RUSSIAN };

pub(crate) const INTERNATIONAL: RuleSet = RuleSet {
    start: Start::Ranks(0, 4),
    notation: Notation::FromTopLeft,
    draws: &[KingMoves(25), ThreePiecesAgainstKing(16), TwoPiecesAgainstKing(5)],
    ..BRAZILIAN
};

pub(crate) const CANADIAN: RuleSet = RuleSet { start: Start::Ranks(0, 5), ..INTERNATIONAL };
pub(crate) const INTERNATIONAL_GIVEAWAY: RuleSet =
    RuleSet { twist: Twist::Giveaway, draws: &[], ..INTERNATIONAL };

pub(crate) const POOL: RuleSet = RuleSet {
    white: Side::Second,
    notation: Notation::FromBottomRight,
    priority: Priority::Free,
    draws: &[KingMoves(30), JustThreeKingsAgainstKing(13)],
    ..BRAZILIAN
};

pub(crate) const ENGLISH: RuleSet =
    RuleSet { men_take_backwards: false, kings_fly: false, draws: &[KingMoves(40)], ..POOL };

pub(crate) const ITALIAN: RuleSet = RuleSet {
    white: Side::First,
    notation: Notation::FromTopLeft,
    is_mirrored: true,
    men_take_kings: false,
    priority: Priority::Italian,
    repetitions: 4,
    ..ENGLISH
};

pub(crate) const SPANISH: RuleSet = RuleSet {
    notation: Notation::FromBottomRight,
    is_mirrored: true,
    men_take_backwards: false,
    priority: Priority::Spanish,
    draws: &[KingMoves(20)],
    ..BRAZILIAN
};

pub(crate) const TURKISH: RuleSet = RuleSet {
    start: Start::Ranks(1, 3),
    men_take_backwards: false,
    draws: &[KingMoves(25)],
    ..BRAZILIAN
};
