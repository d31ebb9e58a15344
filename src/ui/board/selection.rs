//! What a player points at, has picked and holds. It is no part of the position.

use crate::rules::{BySide, Move, Side, Square};
use crate::ui::kit::Point;

/// What a person may do on the board now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    Watch,
    Move(Side),
    /// Enter a premove for this side while the other thinks.
    Premove(Side),
}

pub struct Grip {
    pub from: Point,
    /// Where the pointer is, once it has gone far enough to be a drag.
    pub dragged_to: Option<Point>,
    /// Whether the piece was in hand before this press, so that a plain click puts it down.
    pub was_held: bool,
}

#[derive(Default)]
pub struct Selection {
    pub turn: Turn,
    /// The squares of a route so far.
    pub picked: Vec<Square>,
    /// The moves that share that route, while one of them is to be chosen.
    pub offers: Vec<Move>,
    /// The one of them that is pointed at.
    pub offer: usize,
    /// The spot that is played if it is chosen again.
    pub unconfirmed: Option<Square>,
    /// The spots of a premove.
    pub premove: Vec<Square>,
    pub hovered: Option<Square>,
    /// Each side keeps its own place, so two people do not drag one cursor to and fro.
    pub cursors: BySide<Option<Square>>,
    pub shows_cursor: bool,
    pub grip: Option<Grip>,
}

impl Selection {
    pub fn side(&self) -> Option<Side> {
        match self.turn {
            Turn::Watch => None,
            Turn::Move(side) | Turn::Premove(side) => Some(side),
        }
    }

    pub fn has_the_move(&self) -> bool {
        matches!(self.turn, Turn::Move(_))
    }

    pub fn cursor(&self) -> Option<Square> {
        if self.shows_cursor && self.offers.is_empty() { self.cursors[self.side()?] } else { None }
    }

    /// What the cursor or the pointer is on.
    pub fn aim(&self) -> Option<Square> {
        self.unconfirmed.or(self.cursor()).or(self.hovered)
    }

    /// The square of the piece in hand.
    pub fn held(&self) -> Option<Square> {
        match (&self.picked[..], &self.premove[..]) {
            (&[.., square], _) | ([], &[square]) => Some(square),
            _ => None,
        }
    }

    pub fn dragged_to(&self) -> Option<Point> {
        self.grip.as_ref()?.dragged_to
    }

    /// Puts everything back.
    pub fn let_go(&mut self) {
        self.picked.clear();
        self.offers.clear();
        self.premove.clear();
        self.unconfirmed = None;
        self.grip = None;
    }
}
