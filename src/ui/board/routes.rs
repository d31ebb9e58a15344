//! Picking a route, square by square.

use std::collections::BTreeSet;

use super::InputError;

use crate::rules::{Move, Position, Refusal, Square, Step};

/// What came of choosing a spot.
pub enum Choice {
    Picking,
    Move(Move),
    InputError(InputError),
}

/// The legal routes of a position.
pub struct Routes(Vec<Vec<Square>>);

impl Routes {
    pub fn new(position: &Position) -> Self {
        Self(position.spellings().iter().map(|mv| mv.squares(position.turn())).collect())
    }

    fn through(&self, picked: &[Square]) -> impl Iterator<Item = &Vec<Square>> {
        self.0.iter().filter(move |route| !picked.is_empty() && route.starts_with(picked))
    }

    pub fn contains(&self, picked: &[Square]) -> bool {
        self.0.iter().any(|route| route == picked)
    }

    /// The pieces that can move.
    pub fn origins(&self) -> BTreeSet<Square> {
        self.0.iter().map(|route| route[0]).collect()
    }

    pub fn next_squares(&self, picked: &[Square]) -> BTreeSet<Square> {
        self.through(picked).filter_map(|route| route.get(picked.len()).copied()).collect()
    }

    pub fn ends(&self, picked: &[Square]) -> BTreeSet<Square> {
        self.through(picked).filter_map(|route| route.last().copied()).collect()
    }

    /// The hops and the crowning of the part of a capture that has been picked.
    pub fn steps_so_far(&self, position: &Position, picked: &[Square]) -> Vec<Step> {
        let steps =
            self.through(picked).next().map(|route| position.steps(&Move::Route(route.clone())));
        let mut hops = 0;
        let so_far = |step: &Step| {
            hops += usize::from(matches!(step, Step::Hop { .. } | Step::Slide { .. }));
            hops < picked.len()
        };
        steps.into_iter().flatten().take_while(so_far).collect()
    }

    /// What choosing a square means, after those in `picked`.
    pub fn choose(&self, position: &Position, picked: &mut Vec<Square>, square: Square) -> Choice {
        let result = |route: &Vec<Square>| position.try_play(&Move::Route(route.clone())).ok();
        let ending: Vec<_> =
            self.through(picked).filter(|route| route.last() == Some(&square)).collect();
        let is_clear = ending.iter().all(|route| result(route) == result(ending[0]));
        // The most direct of the routes that all do the same.
        let play = ending
            .iter()
            .min_by_key(|route| route.len())
            .map(|&route| Choice::Move(Move::Route(route.clone())));

        if picked.last() == Some(&square) {
            if self.0.contains(picked) {
                return Choice::Move(Move::Route(picked.clone()));
            }
            picked.pop();
            return Choice::Picking;
        }
        if self.next_squares(picked).contains(&square) {
            picked.push(square);
            return match self.0.contains(picked) {
                true if is_clear => Choice::Move(Move::Route(picked.clone())),
                true => Choice::InputError(InputError::PickConfirm),
                false => Choice::Picking,
            };
        }
        match play {
            Some(play) if is_clear => play,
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
            Refusal::CannotGoThere if is_occupied => InputError::Blocked,
            refusal => refusal.into(),
        })
    }
}
