//! What stands on a board.

use super::Side;

/// Tells a game's pieces apart, where it has several kinds. Each game numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceKind(pub u8);

impl PieceKind {
    /// The ordinary piece, which in most games is the only kind.
    pub const PLAIN: Self = Self(0);
}

/// A piece, a disc or a stone of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: PieceKind,
    /// Whether it has been crowned. That leaves its kind as it was.
    pub king: bool,
}

impl Piece {
    pub(crate) const fn plain(side: Side) -> Self {
        Self { side, kind: PieceKind::PLAIN, king: false }
    }

    pub(crate) const fn crowned_if(self, king: bool) -> Self {
        Self { king, ..self }
    }
}

/// What one square, point or hole contains.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Cell {
    #[default]
    Empty,
    /// A piece, and those that are stacked under it, from the top down.
    Piece(Piece, Vec<Piece>),
    /// One or more stones that belong to neither side.
    Stones(u8),
}

impl Cell {
    /// `tower` is from the top down.
    pub fn of_pieces(tower: impl IntoIterator<Item = Piece>) -> Self {
        let mut tower = tower.into_iter();
        tower.next().map_or(Self::Empty, |top| Self::Piece(top, tower.collect()))
    }

    pub fn of_stones(count: u8) -> Self {
        if count == 0 { Self::Empty } else { Self::Stones(count) }
    }

    pub fn top(&self) -> Option<Piece> {
        self.pieces().next()
    }

    /// From the top down.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        let (top, under) = match self {
            Self::Piece(top, under) => (Some(top), &under[..]),
            Self::Empty | Self::Stones(_) => (None, &[][..]),
        };
        top.into_iter().chain(under).copied()
    }

    pub fn stones(&self) -> u8 {
        if let &Self::Stones(count) = self { count } else { 0 }
    }
}
