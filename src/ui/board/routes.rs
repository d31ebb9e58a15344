//! Picking a route, square by square.

use std::collections::BTreeSet;

use super::InputError;
use crate::rules::{Move, Position, Refusal, Square, Step};

/// What came of choosing a spot.
pub enum Choice {
    Picking,
    Move(Move),
    /// Several moves take the route that has been picked.
    Offer(Vec<Move>),
    InputError(InputError),
}

/// The legal routes of a position.
pub struct Routes(Vec<Route>);

struct Route {
    squares: Vec<Square>,
    mv: Move,
}

impl Routes {
    pub fn new(position: &Position) -> Self {
        let route = |mv: Move| Route { squares: mv.squares(position.turn()), mv };
        Self(position.spellings().into_iter().map(route).collect())
    }

    fn through(&self, picked: &[Square]) -> impl Iterator<Item = &Route> {
        self.0.iter().filter(move |route| !picked.is_empty() && route.squares.starts_with(picked))
    }

    pub fn contains(&self, picked: &[Square]) -> bool {
        self.0.iter().any(|route| route.squares == picked)
    }

    /// The pieces that can move.
    pub fn origins(&self) -> BTreeSet<Square> {
        self.0.iter().map(|route| route.squares[0]).collect()
    }

    pub fn next_squares(&self, picked: &[Square]) -> BTreeSet<Square> {
        self.through(picked).filter_map(|route| route.squares.get(picked.len()).copied()).collect()
    }

    pub fn ends(&self, picked: &[Square]) -> BTreeSet<Square> {
        self.through(picked).filter_map(|route| route.squares.last().copied()).collect()
    }

    pub fn is_only_a_drop(&self, picked: &[Square], next: Square) -> bool {
        self.through(&[picked, &[next]].concat()).all(|route| matches!(route.mv, Move::Drop(_)))
    }

    /// The hops and the crowning of the part of a move that has been picked.
    pub fn steps_so_far(&self, position: &Position, picked: &[Square]) -> Vec<Step> {
        let steps = self.through(picked).next().map(|route| position.steps(&route.mv));
        let mut legs = 0;
        let so_far = |step: &Step| {
            legs += usize::from(step.is_a_leg());
            legs < picked.len()
        };
        steps.into_iter().flatten().take_while(so_far).collect()
    }

    /// The move along a whole route, or else the choice among several.
    fn complete(&self, picked: &[Square]) -> Choice {
        let along = self.0.iter().filter(|route| route.squares == picked);
        match <[Move; 1]>::try_from(along.map(|route| route.mv.clone()).collect::<Vec<_>>()) {
            Ok([only]) => Choice::Move(only),
            Err(several) => Choice::Offer(several),
        }
    }

    /// What choosing a square means, after those in `picked`.
    pub fn choose(&self, position: &Position, picked: &mut Vec<Square>, square: Square) -> Choice {
        let so_far = picked.clone();
        let ending: Vec<_> =
            self.through(&so_far).filter(|route| route.squares.last() == Some(&square)).collect();
        let is_clear = ending.iter().all(|route| {
            route.squares == ending[0].squares || position.are_one_move(&route.mv, &ending[0].mv)
        });
        if picked.last() == Some(&square) {
            if self.contains(picked) {
                return self.complete(picked);
            }
            picked.pop();
            return Choice::Picking;
        }
        if self.next_squares(picked).contains(&square) {
            picked.push(square);
            return match self.contains(picked) {
                true if is_clear && self.next_squares(picked).is_empty() => self.complete(picked),
                true => Choice::InputError(InputError::PickConfirm),
                false => Choice::Picking,
            };
        }
        // The most direct of the routes that all do the same.
        match ending.iter().min_by_key(|route| route.squares.len()) {
            Some(route) if is_clear => {
                picked.clone_from(&route.squares);
                self.complete(picked)
            }
            Some(_) => Choice::InputError(InputError::PickRoute),
            None => self.start_over(position, picked, square),
        }
    }

    /// A square that leads nowhere from the picked ones: another piece, or a mistake.
    fn start_over(&self, position: &Position, picked: &mut Vec<Square>, square: Square) -> Choice {
        if self.origins().contains(&square) {
            *picked = vec![square];
            return Choice::Picking;
        }
        let is_occupied = position.piece_at(square).is_some();
        let from = if is_occupied && picked.len() <= 1 { &[] } else { &picked[..] };
        let refusal = position.try_play(&Move::Route([from, &[square]].concat())).err();
        Choice::InputError(match refusal.unwrap_or(Refusal::NoSuchMove) {
            _ if picked.is_empty() && !is_occupied => InputError::PickPiece,
            Refusal::MustCapture if picked.len() > 1 => Refusal::MustGoOn.into(),
            Refusal::MustCapture | Refusal::MustGoOn if !is_occupied => InputError::MustJump,
            Refusal::NotYours if picked.len() == 1 => {
                self.why_not_take(position, picked[0], square)
            }

            Refusal::CannotGoThere if is_occupied => InputError::Blocked,
            refusal => refusal.into(),
        })
    }

    /// For a choice of the other side's piece, with one's own in hand.
    fn why_not_take(&self, position: &Position, own: Square, other: Square) -> InputError {
        let takes_it = |route: &Route| position.steps(&route.mv).contains(&Step::Take(other));
        if self.through(&[own]).any(takes_it) {
            return InputError::JumpOver;
        }
        let refusal = position.try_play(&Move::Route(vec![own, other])).err();
        refusal.unwrap_or(Refusal::NoSuchMove).into()
    }
}
