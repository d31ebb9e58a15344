//! Kalah's stones as individuals. The rules only count them; here each keeps its colour, and its
//! place in its hole, by following the steps of every move from the start.

use std::collections::HashMap;

use crate::rules::{History, Hole, Pit, Reason, Side, Step, splitmix64};

/// A marble's colour, as an index into the theme's.
pub(super) type Marble = usize;

#[derive(Default)]
pub(super) struct Marbles {
    pits: u8,
    /// In the order in which they came, which fixes where each lies.
    holes: HashMap<Hole, Vec<Marble>>,
    pub hand: Vec<Marble>,
}

impl Marbles {
    /// So many in each hole.
    pub fn dealt(pits: u8, stones_in: impl Fn(Hole) -> u8) -> Self {
        let mut marbles = Self { pits, ..Self::default() };
        for (index, hole) in (1..).zip(Hole::all(pits)) {
            // Every hole starts with all the colours, each in an order of its own.
            let first = splitmix64(index) as usize % 5;
            let stride = 1 + splitmix64(!index) as usize % 4;
            let colours = (0..usize::from(stones_in(hole)))
                .map(|place| (first + place * stride + place / 5) % 5);
            marbles.holes.insert(hole, colours.collect());
        }
        marbles
    }

    pub fn after(history: &History, plies: usize) -> Self {
        let mut marbles =
            Self::dealt(history.start().size(), |hole| history.start().stones_in(hole));
        // A thumbnail has only the last position.
        if history.start().outcome().is_some_and(|outcome| outcome.reason == Reason::StoneCount) {
            Side::BOTH.into_iter().for_each(|side| marbles.apply(Step::Count(side)));
        }
        for (position, mv) in history.plies().take(plies) {
            position.steps(mv).into_iter().for_each(|step| marbles.apply(step));
        }
        marbles
    }

    pub fn in_hole(&mut self, hole: Hole) -> &mut Vec<Marble> {
        self.holes.entry(hole).or_default()
    }

    pub fn pits_of(&self, side: Side) -> Vec<Hole> {
        (0..self.pits).map(|pit| Hole::Pit(side, Pit(pit))).collect()
    }

    fn gather(&mut self, pits: &[Hole], into: Hole) {
        for &pit in pits {
            let taken = std::mem::take(self.in_hole(pit));
            self.in_hole(into).extend(taken);
        }
    }

    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Lift(hole) => self.hand = std::mem::take(self.in_hole(hole)),
            Step::Sow(hole) => {
                let marble = self.hand.pop();
                self.in_hole(hole).extend(marble);
            }
            Step::Capture { pits, into, .. } => self.gather(&pits, into),
            Step::Count(side) => self.gather(&self.pits_of(side), Hole::Kalah(side)),
            _ => {}
        }
    }
}
