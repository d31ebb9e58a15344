//! Retrograde analysis: works a table out backwards, from the captures and crownings that leave it.

use std::ops::Range;

use super::index::{Forces, Indexer, opposite, set_up};
use crate::rules::games::draughts::{Draughts, DraughtsMove, Geometry};
use crate::rules::{Bits, Game};

/// About a millisecond's work.
const POSITIONS_A_STEP: usize = 4096;
/// Among the open moves of a position: one more that never closes, so that it is never lost.
const CANNOT_LOSE: u8 = 128;

/// One more than the plies to the end, or 0 for a draw. The mover wins where the plies are odd.
pub(super) type Length = u8;

/// A table in the making. It has some forces and then their opposite, which lead into each other.
pub(super) struct Retrograde {
    /// They are the same where the forces are their own opposite.
    halves: [Half; 2],
    lengths: Vec<Length>,
    /// The moves within the table that are not yet known to lose, with [`CANNOT_LOSE`]. It is 0
    /// where no such move leads on, and the position is settled.
    open: Vec<u8>,
    /// The longest loss among the moves that leave it.
    resistance: Vec<Length>,
    /// 0 while the moves are counted, and then the length whose predecessors are being settled.
    length: Length,
    longest: Length,
    next: usize,
}

/// The positions in which the same side has the move.
#[derive(Clone, Copy)]
pub(super) struct Half {
    pub forces: Forces,
    /// Where they begin in the table.
    pub start: usize,
}

impl Retrograde {
    pub fn new(halves: [Half; 2], len: usize) -> Self {
        let blank = || vec![0; len];
        Self {
            halves,
            lengths: blank(),
            open: blank(),
            resistance: blank(),
            length: 0,
            longest: 0,
            next: 0,
        }
    }

    /// Works a little more, and returns the table once it is whole. `beyond` has the smaller tables.
    pub fn step<G: Geometry>(
        &mut self,
        indexer: &Indexer,
        like: &Draughts<G>,
        beyond: impl Fn(&Draughts<G>) -> Length,
    ) -> Option<Vec<Length>> {
        if self.length == 0 {
            let mut moves = Vec::new();
            for index in self.take(POSITIONS_A_STEP) {
                self.count_moves(indexer, like, &beyond, index, &mut moves);
            }
        } else {
            let range = self.take(4 * POSITIONS_A_STEP);
            if self.lengths[range.clone()].contains(&self.length) {
                for index in range {
                    if self.lengths[index] == self.length {
                        self.settle_predecessors(indexer, like, index);
                    }
                }
            }
        }
        if self.next == self.lengths.len() {
            self.next = 0;
            self.length += 1;
        }
        (self.length > self.longest).then(|| std::mem::take(&mut self.lengths))
    }

    fn take(&mut self, positions: usize) -> Range<usize> {
        let first = self.next;
        self.next = self.lengths.len().min(first + positions);
        first..self.next
    }

    /// The half that has this index, and the other.
    fn halves_at(&self, index: usize) -> [Half; 2] {
        let [first, second] = self.halves;
        if index < second.start { [first, second] } else { [second, first] }
    }

    fn count_moves<G: Geometry>(
        &mut self,
        indexer: &Indexer,
        like: &Draughts<G>,
        beyond: impl Fn(&Draughts<G>) -> Length,
        index: usize,
        moves: &mut Vec<DraughtsMove<G>>,
    ) {
        let [half, _] = self.halves_at(index);
        let placing = indexer.placing_at(half.forces, index - half.start);
        let [men, kings, other_men, other_kings] = placing;
        if men & kings | (men | kings) & (other_men | other_kings) | other_men & other_kings != 0 {
            return;
        }
        let game = set_up(like, placing);
        let mut open = 0;
        let mut win = None::<Length>;
        let mut resistance = 1;
        game.push_moves(moves);
        for mv in moves.drain(..) {
            if !mv.taken.any() && mv.king == (kings >> mv.from & 1 == 1) {
                open += 1;
                continue;
            }
            let mut next = game;
            next.play_ignoring_draws(mv);
            match beyond(&next) {
                0 => open |= CANNOT_LOSE,
                lost if lost % 2 == 1 => win = win.into_iter().chain([lost + 1]).min(),
                won => resistance = resistance.max(won + 1),
            }
        }
        self.lengths[index] = win.unwrap_or(if open == 0 { resistance } else { 0 });
        // No move within the table leads on from a position with a capture to make.
        self.open[index] = if open % CANNOT_LOSE == 0 { 0 } else { open };
        self.resistance[index] = resistance;
        self.longest = self.longest.max(self.lengths[index]);
    }

    /// Whoever can move to a lost position has won. Whoever can move only to won ones has lost.
    fn settle_predecessors<G: Geometry>(
        &mut self,
        indexer: &Indexer,
        like: &Draughts<G>,
        index: usize,
    ) {
        let [half, other] = self.halves_at(index);
        let placing = indexer.turned(opposite(indexer.placing_at(half.forces, index - half.start)));
        let length = self.length + 1;
        let wins = length.is_multiple_of(2);
        let game = set_up(like, placing);
        let empty = G::SQUARES & !game.occupied();
        for kind in 0..2 {
            for at in placing[kind].indices() {
                let behind = || {
                    let back = G::DIRECTIONS.into_iter().filter(|&way| way < 0);
                    back.fold(G::Bits::NONE, |all, way| all | G::Bits::bit(at).shift(way)) & empty
                };
                for from in if kind == 0 { behind() } else { game.king_reach(at) }.indices() {
                    let mut before = placing;
                    before[kind] ^= 1 << at | 1 << from;
                    let index = other.start + indexer.index(other.forces, before);
                    let known = &mut self.lengths[index];
                    let open = &mut self.open[index];
                    match *open {
                        0 => continue,
                        _ if wins && (*known == 0 || *known > length) => *known = length,
                        1 if !wins && *known == 0 => *known = length.max(self.resistance[index]),
                        2.. if !wins => *open -= 1,
                        _ => {}
                    }
                    self.longest = self.longest.max(*known);
                }
            }
        }
    }
}
