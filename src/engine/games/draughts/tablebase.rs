//! The result of every position with few pieces, and how long it takes. Draw counts are ignored.
//!
//! A position is seen with its mover at the bottom. Those with the same forces make one table,
//! which is worked out backwards from the captures and crownings that lead out of it.

use super::is_plain;
use crate::rules::games::draughts::{Draughts, Geometry};
use crate::rules::{Bits, BySide, Game, Side};

/// On 10x10 the four-piece endings with men are left out: they would take 50 MB.
const MOST_PIECES: usize = 4;
/// About a millisecond's work.
const POSITIONS_A_STEP: usize = 4096;
/// Among the open moves of a position: one more that never closes, so that it is never lost.
const CANNOT_LOSE: u8 = 128;

/// How many men and kings the mover has, then the other side.
type Forces = [usize; 4];
/// Their squares.
type Placing = [u64; 4];

/// One more than the plies to the end, or 0 for a draw. The mover wins where the plies are odd.
type Length = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Win(i32),
    Draw,
    Loss(i32),
}

pub(in crate::engine) struct DraughtsTablebase {
    /// Every set of so many squares, in the order of their numbers.
    sets: [Vec<u64>; MOST_PIECES],
    /// What the first, second and third square of a set add to its number.
    numbers: [[u32; 64]; MOST_PIECES - 1],
    last_square: u8,
    /// By the code of their forces, and empty until done.
    tables: Vec<Vec<Length>>,
    /// The next to work out is the last.
    waiting: Vec<Forces>,
    work: Option<Work>,
}

/// The tables of some forces and of their opposite, which lead into each other.
struct Work {
    halves: Vec<Half>,
    /// 0 while the moves are counted, and then the length whose predecessors are being settled.
    length: Length,
    longest: Length,
    half: usize,
    next: usize,
}

struct Half {
    forces: Forces,
    lengths: Vec<Length>,
    /// The moves within the two tables that are not yet known to lose.
    open: Vec<u8>,
    /// The longest loss among the moves that leave them.
    resistance: Vec<Length>,
}

fn code(forces: Forces) -> usize {
    forces.iter().fold(0, |code, count| code * MOST_PIECES + count)
}

fn opposite<T: Copy>([men, kings, other_men, other_kings]: [T; 4]) -> [T; 4] {
    [other_men, other_kings, men, kings]
}

impl DraughtsTablebase {
    /// `None` for the boards and rules that have no tables.
    pub fn new<G: Geometry>(game: &Draughts<G>) -> Option<Self> {
        if !is_plain::<G>(game.rules) {
            return None;
        }
        let mut sets: [Vec<u64>; MOST_PIECES] = [vec![0], vec![], vec![], vec![]];
        let mut numbers = [[0; 64]; MOST_PIECES - 1];
        for square in G::SQUARES.indices() {
            for size in (1..MOST_PIECES).rev() {
                numbers[size - 1][usize::from(square)] = sets[size].len() as u32;
                let longer: Vec<_> = sets[size - 1].iter().map(|set| set | 1 << square).collect();
                sets[size].extend(longer);
            }
        }
        let tables = vec![Vec::new(); MOST_PIECES.pow(4)];
        let mut tablebase =
            Self { sets, numbers, last_square: G::LAST, tables, waiting: Vec::new(), work: None };
        let all = (0..MOST_PIECES.pow(4)).map(|code| [0, 2, 4, 6].map(|at| code >> at & 3));
        let is_wanted = |&forces: &Forces| {
            let [ours, theirs] = [forces[0] + forces[1], forces[2] + forces[3]];
            let is_small =
                G::SIZE == 8 || ours + theirs < MOST_PIECES || forces[0] + forces[2] == 0;
            ours > 0
                && theirs > 0
                && ours + theirs <= MOST_PIECES
                && is_small
                && forces >= opposite(forces)
        };
        tablebase.waiting = all.filter(is_wanted).collect();
        // A capture leads to fewer pieces, and a crowning to fewer men. Kings alone come soonest.
        tablebase.waiting.sort_by_key(|forces| {
            std::cmp::Reverse((forces[0] + forces[2], forces.iter().sum::<usize>(), *forces))
        });
        Some(tablebase)
    }

    /// Whether a search from here is likely to reach the tables.
    pub fn are_near<G: Geometry>(game: &Draughts<G>) -> bool {
        game.occupied().count() as usize <= MOST_PIECES + 8
    }

    pub fn holds<G: Geometry>(&self, game: &Draughts<G>) -> bool {
        self.ending(game).is_some()
    }

    /// Whether a table that is still to come holds this position.
    pub fn will_hold<G: Geometry>(&self, game: &Draughts<G>) -> bool {
        let forces = self.placing(game).map(|set| set.count_ones() as usize);
        let begun = self.work.iter().map(|work| &work.halves[0].forces);
        self.waiting.iter().chain(begun).any(|&it| it == forces || it == opposite(forces))
    }

    #[inline(always)]
    pub(super) fn ending<G: Geometry>(&self, game: &Draughts<G>) -> Option<Ending> {
        let beyond =
            (0..MOST_PIECES).fold(game.occupied().fold(), |set, _| set & set.wrapping_sub(1));
        let length = (beyond == 0).then(|| self.length(game))??;
        Some(match i32::from(length) - 1 {
            -1 => Ending::Draw,
            plies if plies % 2 == 1 => Ending::Win(plies),
            plies => Ending::Loss(plies),
        })
    }

    fn length<G: Geometry>(&self, game: &Draughts<G>) -> Option<Length> {
        if !game.pieces[game.turn()].any() {
            return Some(1);
        }
        let placing = self.placing(game);
        let forces = placing.map(|set| set.count_ones() as usize);
        let table =
            forces.iter().all(|&count| count < MOST_PIECES).then(|| &self.tables[code(forces)])?;
        table.get(self.index(forces, placing)).copied()
    }

    fn placing<G: Geometry>(&self, game: &Draughts<G>) -> Placing {
        let [ours, theirs] = [game.turn(), !game.turn()].map(|side| game.pieces[side].fold());
        let kings = game.kings.fold();
        let placing = [ours & !kings, ours & kings, theirs & !kings, theirs & kings];
        if game.turn() == Side::First { placing } else { self.turned(placing) }
    }

    fn turned(&self, placing: Placing) -> Placing {
        placing.map(|set| set.reverse_bits() >> (63 - self.last_square))
    }

    #[inline(always)]
    fn index(&self, forces: Forces, placing: Placing) -> usize {
        forces.into_iter().zip(placing).fold(0, |index, (count, set)| {
            let parts =
                set.indices().zip(&self.numbers).map(|(at, parts)| parts[usize::from(at) % 64]);
            index * self.sets[count].len() + parts.sum::<u32>() as usize
        })
    }

    fn placing_at(&self, forces: Forces, index: usize) -> Placing {
        let mut placing = [0; 4];
        let mut index = index as u32;
        for (set, count) in placing.iter_mut().zip(forces).rev().filter(|&(_, count)| count > 0) {
            let sets = &self.sets[count];
            *set = sets[(index % sets.len() as u32) as usize];
            index /= sets.len() as u32;
        }
        placing
    }

    /// Works out a little more, under the rules of `game`. False once all is done.
    pub fn grow<G: Geometry>(&mut self, game: &Draughts<G>) -> bool {
        let Some(mut work) = self.work.take().or_else(|| self.begin()) else {
            return false;
        };
        let positions = work.halves[work.half].lengths.len();
        let step = if work.length == 0 { POSITIONS_A_STEP } else { 4 * POSITIONS_A_STEP };
        let range = work.next..positions.min(work.next + step);
        work.next = range.end;
        if work.length == 0 {
            let mut moves = Vec::new();
            range.for_each(|index| self.count_moves(game, &mut work, index, &mut moves));
        } else if work.halves[work.half].lengths[range.clone()].contains(&work.length) {
            for index in range {
                if work.halves[work.half].lengths[index] == work.length {
                    self.settle_predecessors(game, &mut work, index);
                }
            }
        }
        if work.next == positions {
            work.next = 0;
            work.half = (work.half + 1) % work.halves.len();
            work.length += u8::from(work.half == 0);
        }
        if work.length <= work.longest {
            self.work = Some(work);
        } else {
            work.halves.into_iter().for_each(|half| self.tables[code(half.forces)] = half.lengths);
        }
        true
    }

    fn begin(&mut self) -> Option<Work> {
        let forces = self.waiting.pop()?;
        let blank = || vec![0; forces.iter().map(|&count| self.sets[count].len()).product()];
        let half = |forces| Half { forces, lengths: blank(), open: blank(), resistance: blank() };
        let other = Some(opposite(forces)).filter(|&other| other != forces);
        let halves = [forces].into_iter().chain(other).map(half).collect();
        Some(Work { halves, length: 0, longest: 0, half: 0, next: 0 })
    }

    fn count_moves<G: Geometry>(
        &self,
        like: &Draughts<G>,
        work: &mut Work,
        index: usize,
        moves: &mut Vec<<Draughts<G> as Game>::Move>,
    ) {
        let half = &mut work.halves[work.half];
        let placing = self.placing_at(half.forces, index);
        let [men, kings, other_men, other_kings] = placing;
        let overlap =
            men & kings | (men | kings) & (other_men | other_kings) | other_men & other_kings;
        if overlap | men & G::FAR_ROWS[0].fold() | other_men & G::FAR_ROWS[1].fold() != 0 {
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
            match self.length(&next).unwrap_or(0) {
                0 => open |= CANNOT_LOSE,
                lost if lost % 2 == 1 => win = win.into_iter().chain([lost + 1]).min(),
                won => resistance = resistance.max(won + 1),
            }
        }
        half.lengths[index] = win.unwrap_or(if open == 0 { resistance } else { 0 });
        // No move of the tables leads on from a position with a capture to make.
        half.open[index] = if open % CANNOT_LOSE == 0 { 0 } else { open };
        half.resistance[index] = resistance;
        work.longest = work.longest.max(half.lengths[index]);
    }

    /// Whoever can move to a lost position has won. Whoever can move only to won ones has lost.
    fn settle_predecessors<G: Geometry>(&self, like: &Draughts<G>, work: &mut Work, index: usize) {
        let placing = self.turned(opposite(self.placing_at(work.halves[work.half].forces, index)));
        let other = (work.half + 1) % work.halves.len();
        let length = work.length + 1;
        let half = &mut work.halves[other];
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
                    let index = self.index(half.forces, before);
                    let known = &mut half.lengths[index];
                    let open = &mut half.open[index];
                    match (*open, length % 2) {
                        (0, _) => continue,
                        (_, 0) if *known == 0 || *known > length => *known = length,
                        (1, 1) if *known == 0 => *known = length.max(half.resistance[index]),
                        (2.., 1) => *open -= 1,
                        _ => {}
                    }
                    work.longest = work.longest.max(*known);
                }
            }
        }
    }
}

fn set_up<G: Geometry>(like: &Draughts<G>, placing: Placing) -> Draughts<G> {
    let [men, kings, other_men, other_kings] = placing.map(G::Bits::from);
    like.with_pieces(BySide([men | kings, other_men | other_kings]), kings | other_kings)
}
