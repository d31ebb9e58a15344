mod board;
mod marbles;

use board::KalahBoard;

use crate::render::{Color, Face};
use crate::rules::{Hole, Move, Pit, Position, Side, Square, Variant};
use crate::ui::board::{Board, Entry, GameUi, InputError, Lesson, View};
use crate::ui::kit::{Pen, Rect, Theme};

pub struct KalahUi;

impl GameUi for KalahUi {
    fn lay_out(&self, position: &Position, area: Rect, view: View, _: &Pen<'_>) -> Box<dyn Board> {
        Box::new(KalahBoard::new(position.size(), area, view))
    }

    fn aspect(&self, position: &Position) -> f32 {
        board::aspect(position.size())
    }

    fn accent(&self, theme: &Theme) -> Color {
        theme.cool
    }

    fn classic_face(&self) -> Face {
        Face::Book
    }

    fn entry(&self) -> Entry {
        Entry::Spot
    }

    fn move_at(&self, position: &Position, spot: Square) -> Result<Move, InputError> {
        match Hole::at(spot) {
            Hole::Pit(side, pit) if side == position.turn() => Ok(Move::Sow(pit)),
            _ => Err(InputError::NotYourPit),
        }
    }

    fn can_premove(&self, position: &Position, side: Side, spot: Square) -> bool {
        self.takes_cursor(side, spot) && position.stones_in(Hole::at(spot)) > 0
    }

    fn first_cursor(&self, _: &Position) -> Option<Square> {
        None
    }

    fn takes_cursor(&self, side: Side, spot: Square) -> bool {
        matches!(Hole::at(spot), Hole::Pit(owner, _) if owner == side)
    }

    fn numbered_spot(&self, side: Side, digit: u8) -> Option<Square> {
        Some(Hole::Pit(side, Pit(digit.checked_sub(1)?)).square())
    }

    fn lessons(&self, variant: Variant) -> Vec<Lesson> {
        let start = variant.start();
        let lesson = |name, position, answers| Lesson::new(&start, name, position, answers);
        vec![
            lesson("sow", "4,4,4,4,5,4,0/4,4,4,4,5,4,0 1", &["5", "1", "2", "3", "4", "6"]),
            lesson("extra-turn", "2,0,1,3,0,4,2/2,3,0,4,1,2,3 1", &["4"]),
            lesson("capture", "0,2,0,0,3,3,5/1,2,6,1,3,2,4 1", &["2"]),
            match variant {
                Variant::Kalah => lesson("majority", "1,0,2,0,0,1,36/2,1,0,0,1,0,28 1", &["6"]),
                _ => lesson("count", "0,0,0,0,0,2,36/2,1,0,0,1,0,30 1", &["6"]),
            },
        ]
    }
}
