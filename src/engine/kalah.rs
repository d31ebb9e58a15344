//! What the engine knows about Kalah.

use super::node::{Breadth, Candidate, Node, final_score};
use crate::rules::kalah::{Kalah, KalahRule};
use crate::rules::{Game, Move, Pit, Side};

const STONE: i32 = 100;
/// Stones on one's own side are moves in hand, and the side that runs out of them loses.
const STONE_AT_HOME: i32 = 22;
/// Where they are counted at the end, they are worth more.
const COUNTED_STONE_AT_HOME: i32 = 30;
/// Ranks an extra turn above any capture.
const EXTRA_TURN: i32 = 1000;

pub(super) struct KalahNode(pub Kalah);

impl KalahNode {
    /// Each legal move, with the stones that it gains or else `EXTRA_TURN`.
    fn gains(&self) -> impl Iterator<Item = (Pit, i32)> {
        let (game, mover) = (self.0, self.0.turn());
        let pits = (0..).zip(self.0.pits(mover)).filter(|&(_, &stones)| stones > 0);
        pits.map(move |(pit, _)| {
            let mut next = game;
            next.play_unchecked(Pit(pit));
            let gain = i32::from(next.kalah(mover) - game.kalah(mover));
            (Pit(pit), if next.turn() == mover { EXTRA_TURN } else { gain })
        })
    }
}

/// Ties go to the pit nearest the kalah, which disturbs the others least.
fn candidate((pit, gain): (Pit, i32)) -> Candidate<Pit> {
    Candidate { mv: pit, promise: gain * 8 + i32::from(pit.0) }
}

impl Node for KalahNode {
    type Move = Pit;
    type Undo = Kalah;

    const UNIT: i32 = 2 * STONE;

    fn turn(&self) -> Side {
        self.0.turn()
    }

    fn key(&self) -> u64 {
        self.0.key()
    }

    fn verdict(&self) -> Option<i32> {
        self.0.outcome().map(|outcome| final_score(outcome, self.turn()))
    }

    fn evaluate(&self) -> i32 {
        let worth = |side| {
            let at_home: i32 = self.0.pits(side).iter().map(|&stones| i32::from(stones)).sum();
            i32::from(self.0.kalah(side)) * STONE
                + at_home
                    * if self.0.rule == KalahRule::Book {
                        STONE_AT_HOME
                    } else {
                        COUNTED_STONE_AT_HOME
                    }
        };
        worth(self.turn()) - worth(!self.turn())
    }

    fn push_candidates(&self, candidates: &mut Vec<Candidate<Pit>>) -> Breadth {
        candidates.extend(self.gains().map(candidate));
        Breadth::Complete
    }

    fn push_tactics(&self, candidates: &mut Vec<Candidate<Pit>>) {
        candidates.extend(self.gains().filter(|&(_, gain)| gain > 2).map(candidate));
    }

    fn make(&mut self, pit: Pit) -> Kalah {
        let before = self.0;
        self.0.play_unchecked(pit);
        before
    }

    fn unmake(&mut self, before: Kalah) {
        self.0 = before;
    }

    fn code(pit: Pit) -> u16 {
        pit.0.into()
    }

    fn spell(&self, pit: Pit) -> Move {
        self.0.spell(pit)
    }
}
