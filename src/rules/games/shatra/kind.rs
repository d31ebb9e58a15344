use std::ops::Range;

use crate::rules::{Piece, PieceKind, Side};

/// Replays store a kind by its place in this list, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    Shatra,
    Yalkyn,
    Tura,
    Batyr,
    Biy,
}

impl Kind {
    pub const ALL: [Kind; 5] = [Kind::Shatra, Kind::Yalkyn, Kind::Tura, Kind::Batyr, Kind::Biy];
    /// The strongest first.
    pub const SLIDERS: [Kind; 3] = [Kind::Batyr, Kind::Tura, Kind::Yalkyn];

    pub fn of(kind: PieceKind) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.id() == kind)
    }

    pub fn id(self) -> PieceKind {
        PieceKind(self as u8 + 1)
    }

    pub fn piece(self, side: Side) -> Piece {
        Piece { kind: self.id(), ..Piece::plain(side) }
    }

    pub fn slides(self) -> bool {
        matches!(self, Kind::Yalkyn | Kind::Tura | Kind::Batyr)
    }

    /// How many a side has at the start.
    pub(super) fn full_set(self) -> u32 {
        [11, 2, 2, 1, 1][self as usize]
    }

    /// White's.
    pub(super) fn letter(self) -> char {
        ['S', 'B', 'R', 'Q', 'K'][self as usize]
    }

    pub(super) fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }

    /// Those of the board's `DIRECTIONS` that it captures in.
    pub(super) fn directions(self) -> Range<usize> {
        match self {
            Kind::Tura => 0..4,
            Kind::Yalkyn => 4..8,
            Kind::Shatra | Kind::Batyr | Kind::Biy => 0..8,
        }
    }
}
