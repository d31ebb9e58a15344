use super::route::Routes;
use super::{Board, Hand, Objection, Reply, Stage, Turn, kalah};
use crate::rules::{Hole, Move, Step};
use crate::ui::kit::{Button, Input, Key, Pen, Rect};

/// A board that can be played on.
pub struct Pane {
    pub stage: Stage,
    hand: Hand,
    /// The board as it was last drawn, and the length of a pixel then.
    drawn: Option<(Box<dyn Board>, f32)>,
}

impl Pane {
    pub fn new(stage: Stage) -> Self {
        Self { stage, hand: Hand::default(), drawn: None }
    }

    /// Says what may be done now. Returns a move that was entered ahead, if its turn has come.
    pub fn set_turn(&mut self, turn: Turn) -> Option<Move> {
        self.hand.set_turn(turn, self.stage.position())
    }

    /// Whether a piece is in hand, or a move is waiting.
    pub fn is_picking(&self) -> bool {
        !self.hand.picked.is_empty() || !self.hand.ahead.is_empty()
    }

    /// What is missing from a capture that has been begun.
    pub fn unfinished(&self) -> Option<Objection> {
        let picked = &self.hand.picked;
        let is_whole = || Routes::new(self.stage.position()).contains(picked);
        (picked.len() > 1)
            .then(|| if is_whole() { Objection::PickConfirm } else { Objection::PickNext })
    }

    pub fn step_back(&mut self) {
        self.hand.step_back();
    }

    pub fn input(&mut self, input: &Input) -> Reply {
        if matches!(input, Input::Key(Key::Backspace | Key::Pad(Button::B)))
            && self.hand.step_back()
        {
            return Reply::Handled;
        }
        match &self.drawn {
            Some((board, pixel)) => {
                self.hand.input(input, self.stage.position(), board.as_ref(), *pixel)
            }
            None => Reply::Ignored,
        }
    }

    pub fn draw(&mut self, pen: &mut Pen<'_>, area: Rect) {
        self.drawn = Some((self.stage.draw_with(pen, area, &self.hand), pen.pixel()));
    }

    /// The wood, as it was last drawn.
    pub fn bounds(&self) -> Rect {
        self.drawn.as_ref().map(|(board, _)| board.bounds()).unwrap_or_default()
    }

    /// The wood; or, if a row has won, the larger of the bands above and below that row.
    pub fn clear_of_the_win(&self) -> Rect {
        let wood = self.bounds();
        let steps = self.stage.history().plies().last().map(|(before, mv)| before.steps(mv));
        let (Some(&Step::Five { from, to }), Some((board, _))) =
            (steps.as_ref().and_then(|steps| steps.last()), &self.drawn)
        else {
            return wood;
        };
        let [one, other] = [from, to].map(|end| board.spot(end));
        let top = one.y.min(other.y);
        let bottom = one.y.max(other.y) + one.h;
        let above = Rect { h: top - wood.y, ..wood };
        let below = Rect { y: bottom, h: wood.y + wood.h - bottom, ..wood };
        if above.h > below.h { above } else { below }
    }

    /// The places to click for a move, as the board was last drawn.
    pub fn places_of(&self, mv: &Move) -> Vec<Rect> {
        let spots = match mv {
            &Move::Sow(pit) => vec![kalah::spot(Hole::Pit(self.stage.position().turn(), pit))],
            &Move::Place(point) => vec![point],
            Move::Route(route) => route.clone(),
        };
        self.drawn
            .iter()
            .flat_map(|(board, _)| spots.iter().map(|&spot| board.spot(spot)))
            .collect()
    }
}
