//! Turns clicks, drags and keys on a board into moves.

use super::offers;
use crate::rules::{Move, Position, Side, Square};
use crate::ui::board::{Board, Choice, Entry, Grip, InputError, Routes, Selection, Turn};
use crate::ui::games;
use crate::ui::kit::{Direction, Input, Key, Point};

/// What came of an input.
#[derive(Debug, PartialEq)]
pub enum Reply {
    /// It was not for the board.
    Ignored,
    Handled,
    /// A legal move, and how many of its slides or hops the player has already seen made.
    Move(Move, usize),
    InputError(InputError),
}

/// As in chessground, in pixels.
const DRAG_START: f32 = 3.0;

#[derive(Default)]
pub(super) struct MoveInput {
    pub selection: Selection,
    /// Whether a move of one spot has to be chosen twice.
    pub confirms: bool,
}

impl MoveInput {
    /// Changes what may be done. A premove comes back if it is legal now.
    pub fn set_turn(&mut self, turn: Turn, position: &Position) -> Option<Move> {
        let before = std::mem::replace(&mut self.selection.turn, turn);
        match (before, turn) {
            _ if before == turn => None,
            (Turn::Premove(waited), Turn::Move(side)) if waited == side => {
                let premove = std::mem::take(&mut self.selection.premove);
                let last = premove
                    .into_iter()
                    .map(|spot| choose(position, &mut self.selection, spot))
                    .try_fold(None, |_, choice| match choice {
                        Choice::Move(mv) => Some(Some(mv)),
                        Choice::Picking | Choice::Offer(_) => Some(None),
                        Choice::InputError(_) => None,
                    });
                if last.is_none() {
                    self.selection.let_go();
                }
                last.flatten()
            }
            _ => {
                self.selection.let_go();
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
        if let Some(reply) = self.choose_offer(input, board) {
            return reply;
        }
        match (input, self.selection.side()) {
            (&Input::PointAt(point), _) => {
                self.selection.hovered = board.spot_at(point);
                self.selection.shows_cursor = false;
                if let Some(grip) = &mut self.selection.grip
                    && (grip.dragged_to.is_some()
                        || (point - grip.from).length() >= DRAG_START * pixel)
                {
                    grip.dragged_to = Some(point);
                }
                Reply::Ignored
            }
            (Input::FocusLost | Input::Away, _) => {
                self.selection.hovered = None;
                self.selection.grip = None;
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
            (Input::Key(Key::Enter | Key::Space), Some(side)) => match self.selection.cursor() {
                Some(spot) => self.choose(position, spot, false),
                None => self.move_cursor(position, board, side, None),
            },
            (&Input::Key(Key::Char(digit @ '1'..='9')), Some(side)) => {
                let spot = games::of_position(position).numbered_spot(side, digit as u8 - b'0');
                spot.map_or(Reply::Ignored, |spot| self.choose(position, spot, false))
            }
            _ => Reply::Ignored,
        }
    }

    /// `None` if nothing is on offer, or the input is not about that.
    fn choose_offer(&mut self, input: &Input, board: &dyn Board) -> Option<Reply> {
        let cards = offers::cards(board, &self.selection);
        let last = cards.len().checked_sub(1)?;
        let card_at = |point| cards.iter().position(|card| card.contains(point));
        let pointed = &mut self.selection.offer;
        let chosen = match *input {
            Input::PointAt(point) => {
                *pointed = card_at(point).unwrap_or(*pointed);
                return Some(Reply::Ignored);
            }
            Input::Key(Key::Arrow(direction)) => {
                let is_back = matches!(direction, Direction::Left | Direction::Up);
                *pointed = if is_back { pointed.saturating_sub(1) } else { last.min(*pointed + 1) };
                return Some(Reply::Handled);
            }
            Input::Key(Key::Enter | Key::Space) => Some(*pointed),
            Input::Press(point) => card_at(point),
            _ => return None,
        };
        let mv = chosen.map(|chosen| self.selection.offers[chosen].clone());
        let legs_shown = self.selection.picked.len().saturating_sub(2);
        self.selection.let_go();
        Some(mv.map_or(Reply::Handled, |mv| Reply::Move(mv, legs_shown)))
    }

    /// Takes back the last square picked. False if there is none.
    pub fn step_back(&mut self) -> bool {
        self.selection.grip = None;
        self.selection.offers.clear();
        self.selection.unconfirmed.take().is_some()
            || self.selection.picked.pop().is_some()
            || !std::mem::take(&mut self.selection.premove).is_empty()
    }

    fn press(&mut self, position: &Position, spot: Square, from: Point) -> Reply {
        let is_route = games::of_position(position).entry() == Entry::Route;
        let was_held = is_route && self.selection.held() == Some(spot);
        self.selection.shows_cursor = false;
        // The keys go on from where the pointer left off.
        if let Some(side) = self.selection.side()
            && games::of_position(position).takes_cursor(side, spot)
        {
            self.selection.cursors[side] = Some(spot);
        }
        let reply = if was_held { Reply::Handled } else { self.choose(position, spot, false) };
        self.selection.grip =
            (is_route && self.selection.held() == Some(spot) && self.selection.offers.is_empty())
                .then_some(Grip { from, dragged_to: None, was_held });
        reply
    }

    fn release(&mut self, position: &Position, spot: Option<Square>) -> Reply {
        let (Some(grip), Some(spot)) = (self.selection.grip.take(), spot) else {
            return Reply::Ignored;
        };
        match self.selection.held() == Some(spot) {
            true if grip.was_held && grip.dragged_to.is_none() => {
                self.choose(position, spot, false)
            }
            true if grip.dragged_to.is_some()
                && Routes::new(position).ends(&self.selection.picked).contains(&spot) =>
            {
                Reply::InputError(InputError::PickRoute)
            }
            true => Reply::Handled,
            false => self.choose(position, spot, true),
        }
    }

    fn choose(&mut self, position: &Position, spot: Square, is_dropped: bool) -> Reply {
        if let Turn::Premove(side) = self.selection.turn {
            self.choose_premove(position, side, spot);
            return Reply::Handled;
        }
        let before = self.selection.picked.clone();
        let is_unconfirmed = self.selection.unconfirmed.take() != Some(spot)
            && self.confirms
            && games::of_position(position).entry() == Entry::Spot;
        match choose(position, &mut self.selection, spot) {
            Choice::Picking | Choice::Offer(_) => Reply::Handled,
            Choice::InputError(why) => Reply::InputError(why),
            Choice::Move(_) if is_unconfirmed => {
                self.selection.unconfirmed = Some(spot);
                Reply::Handled
            }
            Choice::Move(mv) => {
                // A piece dropped on its next square is already there. One dropped at the end of
                // a longer capture glides along it, to show what was taken.
                let dropped_on_next =
                    is_dropped && mv.squares(position.turn()).len() == before.len() + 1;
                self.selection.let_go();
                // The pointer only happens to lie where the move ended.
                self.selection.hovered = None;
                Reply::Move(mv, before.len().saturating_sub(1) + usize::from(dropped_on_next))
            }
        }
    }

    fn choose_premove(&mut self, position: &Position, side: Side, spot: Square) {
        let game = games::of_position(position);
        let premove = &mut self.selection.premove;
        let can_start = game.can_premove(position, side, spot);
        // A jump may land on one's own piece, which may be gone by then: that is a recapture.
        let is_a_jump_away =
            |from: Square| [from.file.abs_diff(spot.file), from.rank.abs_diff(spot.rank)] == [2, 2];
        match premove[..] {
            [from] if game.entry() == Entry::Route && (!can_start || is_a_jump_away(from)) => {
                premove.push(spot)
            }
            _ if can_start && *premove != [spot] => *premove = vec![spot],
            _ => premove.clear(),
        }
    }

    /// The first key shows the cursor; the next ones move it.
    fn move_cursor(
        &mut self,
        position: &Position,
        board: &dyn Board,
        side: Side,
        direction: Option<Direction>,
    ) -> Reply {
        let game = games::of_position(position);
        let mut spots = board.spots();
        spots.retain(|&spot| game.takes_cursor(side, spot));
        let start = game.first_cursor(position).unwrap_or(spots[0]);
        let from = self.selection.cursors[side].unwrap_or(start);
        let step = |direction: Direction| {
            direction.nearest(board.spot(from), spots.iter().map(|&spot| (board.spot(spot), spot)))
        };
        let next = self.selection.cursor().and(direction).and_then(step);
        self.selection.cursors[side] = next.or(Some(from));
        self.selection.shows_cursor = true;
        if next.is_some() {
            self.selection.unconfirmed = None;
        }
        Reply::Handled
    }
}

fn choose(position: &Position, selection: &mut Selection, spot: Square) -> Choice {
    let game = games::of_position(position);
    if position.must_pass() {
        return Choice::Move(Move::Pass);
    }
    if game.entry() == Entry::Route {
        let choice = Routes::new(position).choose(position, &mut selection.picked, spot);
        if let Choice::Offer(moves) = &choice {
            selection.offers.clone_from(moves);
            selection.offer = 0;
        }
        return choice;
    }
    let checked = game.move_at(position, spot).and_then(|mv| {
        position.try_play(&mv)?;
        Ok(mv)
    });
    checked.map_or_else(Choice::InputError, Choice::Move)
}
