use crate::rules::{Side, Variant};

/// How a board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The side nearest the player.
    pub bottom: Side,
    /// Coordinates and counts. A thumbnail has none.
    pub labels: bool,
    /// Move numbers on the stones, or the numbers of the empty squares.
    pub numbers: bool,
    /// Sparks, trails and fades.
    pub flourishes: bool,
    /// The side whose row stays lit. Otherwise that of the side to move is.
    pub lit: Option<Side>,
}

impl View {
    pub const FULL: View =
        View { bottom: Side::First, labels: true, numbers: false, flourishes: true, lit: None };
    pub const THUMBNAIL: View = View { labels: false, flourishes: false, ..View::FULL };

    /// As a side's player sees the board. Only a board with home edges is turned.
    pub fn seen_by(self, side: Side, variant: Variant) -> View {
        View { bottom: if variant.traits().has_home_edges { side } else { Side::First }, ..self }
    }
}
