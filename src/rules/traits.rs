//! What the rest of the program needs to know of a variant before there is a position.

use super::{OptionSpec, Piece, Side};

/// The facts of one variant.
#[derive(Clone, Debug)]
pub(crate) struct Traits {
    /// The first, if there is any, sets the position's size.
    pub options: Vec<OptionSpec>,
    pub contents: Contents,
    /// `None` if the sides have no colours.
    pub white: Option<Side>,
    /// Whether each side has its own edge of the board, which is then turned to face its player.
    pub has_home_edges: bool,
    /// Whether a score sheet numbers every move, rather than every round.
    pub numbers_each_move: bool,
    /// Whether a side can make several moves in a row.
    pub has_extra_turns: bool,
    /// The one that its players can choose.
    pub opening_rule: Option<OpeningRule>,
    /// What its position text is called, such as `a PDN FEN`.
    pub position_format: &'static str,
    pub position_example: &'static str,
}

/// A way to begin that takes away the advantage of moving first, or of knowing the openings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningRule {
    Swap2,
    /// The first moves are drawn at random, among those that leave the game level.
    Balanced,
}

/// What a variant's cells can hold.
#[derive(Clone, Debug)]
pub(crate) enum Contents {
    /// So many on the whole board at most.
    Stones { most: u8 },
    /// Any of these pieces, and more under it if they stack.
    Pieces { pieces: Vec<Piece>, stack: bool },
}
