//! A player's hand over the board: what it points at, has picked, and holds.

use super::route::Routes;
use super::{Board, Objection, kalah};
use crate::rules::{BySide, Family, Hole, Move, Pit, Position, Side, Square};
use crate::ui::kit::{Direction, Input, Key, Point};

/// What a person may do on the board now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    #[default]
    Watch,
    Move(Side),
    /// Enter a move for this side while the other thinks.
    Ahead(Side),
}

/// What came of an input.
#[derive(Debug, PartialEq)]
pub enum Reply {
    /// It was not for the board.
    Ignored,
    Handled,
    /// A legal move, and how many of its slides or hops the player has already seen made.
    Move(Move, usize),
    Objection(Objection),
}

pub(super) enum Choice {
    Picking,
    Move(Move),
    Objection(Objection),
}

/// As in chessground, in pixels.
const DRAG_START: f32 = 3.0;

struct Grip {
    from: Point,
    /// Where the pointer is, once it has gone far enough to be a drag.
    dragged_to: Option<Point>,
    /// Whether the piece was in hand before this press, so that a plain click puts it down.
    was_held: bool,
}

#[derive(Default)]
pub(super) struct Hand {
    turn: Turn,
    /// The squares of a draughts move so far.
    pub picked: Vec<Square>,
    /// The spots of a move entered ahead.
    pub ahead: Vec<Square>,
    hovered: Option<Square>,
    /// Each side keeps its own place, so two people do not drag one cursor to and fro.
    cursors: BySide<Option<Square>>,
    shows_cursor: bool,
    grip: Option<Grip>,
}

impl Hand {
    pub fn side(&self) -> Option<Side> {
        match self.turn {
            Turn::Watch => None,
            Turn::Move(side) | Turn::Ahead(side) => Some(side),
        }
    }

    pub fn has_the_move(&self) -> bool {
        matches!(self.turn, Turn::Move(_))
    }

    pub fn cursor(&self) -> Option<Square> {
        self.cursors[self.side()?].filter(|_| self.shows_cursor)
    }

    /// What the cursor or the pointer is on.
    pub fn aim(&self) -> Option<Square> {
        self.cursor().or(self.hovered)
    }

    /// The square of the piece in hand.
    pub fn held(&self) -> Option<Square> {
        self.picked.last().or(self.ahead.first().filter(|_| self.ahead.len() == 1)).copied()
    }

    pub fn dragged_to(&self) -> Option<Point> {
        self.grip.as_ref()?.dragged_to
    }

    /// Puts everything back.
    pub fn let_go(&mut self) {
        (self.picked, self.ahead, self.grip) = Default::default();
    }

    /// Changes what may be done. A move that was entered ahead comes back if it is legal now.
    pub fn set_turn(&mut self, turn: Turn, position: &Position) -> Option<Move> {
        let before = std::mem::replace(&mut self.turn, turn);
        match (before, turn) {
            _ if before == turn => None,
            (Turn::Ahead(waited), Turn::Move(side)) if waited == side => {
                let ahead = std::mem::take(&mut self.ahead);
                let last = ahead
                    .into_iter()
                    .map(|spot| choose(position, &mut self.picked, spot))
                    .try_fold(None, |_, choice| match choice {
                        Choice::Move(mv) => Some(Some(mv)),
                        Choice::Picking => Some(None),
                        Choice::Objection(_) => None,
                    });
                if last.is_none() {
                    self.let_go();
                }
                last.flatten()
            }
            _ => {
                self.let_go();
                None
            }
        }
    }

    pub fn input(
        &mut self,
        input: &Input,
        position: &Position,
        board: &dyn Board,
        pixel: f32,
    ) -> Reply {
        let family = position.variant().family();
        match (input, self.side()) {
            (&Input::PointAt(point), _) => {
                (self.hovered, self.shows_cursor) = (board.spot_at(point), false);
                if let Some(grip) = &mut self.grip
                    && (grip.dragged_to.is_some()
                        || (point - grip.from).length() >= DRAG_START * pixel)
                {
                    grip.dragged_to = Some(point);
                }
                Reply::Ignored
            }
            (Input::FocusLost | Input::Away, _) => {
                (self.hovered, self.grip) = (None, None);
                Reply::Ignored
            }
            (_, None) => Reply::Ignored,
            (&Input::Press(point), _) => board
                .spot_at(point)
                .map_or(Reply::Ignored, |spot| self.press(position, spot, point)),
            (&Input::Release(point), _) => self.release(position, board.spot_at(point)),
            (&Input::Key(Key::Arrow(direction)), Some(side)) => {
                self.move_cursor(position, board, side, Some(direction))
            }
            (Input::Key(Key::Enter | Key::Space), Some(side)) => match self.cursor() {
                Some(spot) => self.choose(position, spot, false),
                None => self.move_cursor(position, board, side, None),
            },
            (&Input::Key(Key::Char(digit @ '1'..='9')), Some(side)) if family == Family::Kalah => {
                self.choose(position, kalah::spot(Hole::Pit(side, Pit(digit as u8 - b'1'))), false)
            }
            _ => Reply::Ignored,
        }
    }

    /// Takes back the last square picked. False if there is none.
    pub fn step_back(&mut self) -> bool {
        self.grip = None;
        self.picked.pop().is_some() || !std::mem::take(&mut self.ahead).is_empty()
    }

    fn press(&mut self, position: &Position, spot: Square, from: Point) -> Reply {
        let is_draughts = position.variant().family() == Family::Draughts;
        let was_held = is_draughts && self.held() == Some(spot);
        self.shows_cursor = false;
        let reply = if was_held { Reply::Handled } else { self.choose(position, spot, false) };
        self.grip = (is_draughts && self.held() == Some(spot)).then_some(Grip {
            from,
            dragged_to: None,
            was_held,
        });
        reply
    }

    fn release(&mut self, position: &Position, spot: Option<Square>) -> Reply {
        let (Some(grip), Some(spot)) = (self.grip.take(), spot) else {
            return Reply::Ignored;
        };
        match self.held() == Some(spot) {
            true if grip.was_held && grip.dragged_to.is_none() => {
                self.choose(position, spot, false)
            }
            true if grip.dragged_to.is_some()
                && Routes::new(position).ends(&self.picked).contains(&spot) =>
            {
                Reply::Objection(Objection::PickRoute)
            }
            true => Reply::Handled,
            false => self.choose(position, spot, true),
        }
    }

    fn choose(&mut self, position: &Position, spot: Square, is_dropped: bool) -> Reply {
        if let Turn::Ahead(side) = self.turn {
            self.choose_ahead(position, side, spot);
            return Reply::Handled;
        }
        let before = self.picked.clone();
        match choose(position, &mut self.picked, spot) {
            Choice::Picking => Reply::Handled,
            Choice::Objection(why) => Reply::Objection(why),
            Choice::Move(mv) => {
                // A piece dropped on its next square is already there. One dropped at the end of
                // a longer capture glides along it, to show what was taken.
                let dropped_on_next = is_dropped
                    && matches!(&mv, Move::Route(route) if route.len() == before.len() + 1);
                self.let_go();
                // The pointer only happens to lie where the move ended.
                self.hovered = None;
                Reply::Move(mv, before.len().saturating_sub(1) + usize::from(dropped_on_next))
            }
        }
    }

    fn choose_ahead(&mut self, position: &Position, side: Side, spot: Square) {
        let is_own = position.piece_at(spot).map(|piece| piece.side == side);
        // One's own man may be gone by then: that is how an exchange is taken back.
        let is_a_jump_away =
            |from: Square| (from.file.abs_diff(spot.file), from.rank.abs_diff(spot.rank)) == (2, 2);
        let can_start = match position.variant().family() {
            Family::Kalah => spot.rank == side as u8 && position.stones_in(kalah::hole(spot)) > 0,
            Family::Gobang => is_own.is_none(),
            Family::Draughts
                if self.ahead.len() == 1
                    && (is_own != Some(true) || is_a_jump_away(self.ahead[0])) =>
            {
                return self.ahead.push(spot);
            }
            Family::Draughts => is_own == Some(true),
        };
        self.ahead = (can_start && self.ahead != [spot]).then_some(spot).into_iter().collect();
    }

    /// The first key shows the cursor; the next ones move it.
    fn move_cursor(
        &mut self,
        position: &Position,
        board: &dyn Board,
        side: Side,
        direction: Option<Direction>,
    ) -> Reply {
        let mut spots = board.spots();
        let start = match position.variant().family() {
            Family::Kalah => {
                spots.retain(|spot| spot.rank == side as u8);
                spots[0]
            }
            Family::Gobang => Square::new(position.size() / 2, position.size() / 2),
            Family::Draughts => {
                Routes::new(position).origins().first().copied().unwrap_or(spots[0])
            }
        };
        let from = self.cursors[side].unwrap_or(start);
        let step = |direction: Direction| {
            direction.nearest(board.spot(from), spots.iter().map(|&spot| (board.spot(spot), spot)))
        };
        self.cursors[side] =
            direction.filter(|_| self.cursor().is_some()).and_then(step).or(Some(from));
        self.shows_cursor = true;
        Reply::Handled
    }
}

fn choose(position: &Position, picked: &mut Vec<Square>, spot: Square) -> Choice {
    let mv = match position.variant().family() {
        Family::Draughts => return Routes::new(position).choose(position, picked, spot),
        Family::Gobang => Move::Place(spot),
        Family::Kalah if spot.rank == position.turn() as u8 => Move::Sow(Pit(spot.file)),
        Family::Kalah => return Choice::Objection(Objection::NotYourPit),
    };
    match position.try_play(&mv) {
        Ok(_) => Choice::Move(mv),
        Err(refusal) => Choice::Objection(refusal.into()),
    }
}
