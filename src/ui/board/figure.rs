use crate::rules::{Piece, PieceKind, Side};
use crate::ui::kit::Point;

/// A piece, or a tower of them, as it is drawn.
#[derive(Clone)]
pub struct Figure {
    pub side: Side,
    pub kind: PieceKind,
    /// From the top down.
    pub under: Vec<Piece>,
    pub centre: Point,
    /// The size of its crown: 0 for a man.
    pub crown: f32,
    /// 0 on the board, and 1 at the top of a hop.
    pub height: f32,
    /// Of the top piece alone.
    pub opacity: f32,
    pub size: f32,
}

impl Figure {
    pub fn new(top: Piece, under: Vec<Piece>, centre: Point) -> Self {
        Self {
            side: top.side,
            kind: top.kind,
            under,
            centre,
            crown: f32::from(top.king),
            height: 0.0,
            opacity: 1.0,
            size: 1.0,
        }
    }

    pub fn top(&self) -> Piece {
        Piece { kind: self.kind, ..Piece::plain(self.side) }.crowned_if(self.crown > 0.0)
    }
}
