//! The learned evaluation: a weight for every way that pieces can stand in each small window on
//! the board, and for a few facts about the whole.

use std::sync::{Arc, OnceLock};

use super::{GRAIN, is_plain};
use crate::engine::weights::{self, FINENESS, Layout};

use crate::rules::games::draughts::{Draughts, DraughtsMove, Geometry};
use crate::rules::{Bits, BySide, Game, Side, Square};

const RUSSIAN: &[u8] = include_bytes!("../../../../assets/weights/russian.bin");
const ENGLISH: &[u8] = include_bytes!("../../../../assets/weights/english.bin");
const INTERNATIONAL: &[u8] = include_bytes!("../../../../assets/weights/international.bin");

/// Terms are counted in these parts of a weight, to shade from the opening to the ending.
pub(super) const WHOLE: i32 = 64;
const MAN: i32 = 100;
/// With so many spare weights, no 16-bit pattern can be out of bounds, and none is checked.
const SLACK: usize = 2 << 16;

/// Each side looks at the windows on its left. Between them they cover the board.
const WINDOWS: usize = 14;
/// After the windows: how far the men lean to one wing.
const LEAN: usize = WINDOWS;
/// Eight squares that are empty or hold either side's man.
const MEN_PATTERNS: usize = 3usize.pow(8);
/// Six squares that may hold kings too.
const KING_PATTERNS: usize = 5usize.pow(6);
/// A side's men, up to 20, and its kings, up to 3.
const FORCES: usize = 21 * 4;

const MATERIAL: Layout = Layout::first(2 * 3);
/// A lead of one piece, by how many are on the board.
const LEAD: Layout = MATERIAL.then(41);
const MATCH_UP: Layout = LEAD.then(FORCES * FORCES);
const KING_SQUARE: Layout = MATCH_UP.then(64);
const KING_REACH: Layout = KING_SQUARE.then(18);
const SAFE_MOVES: Layout = KING_REACH.then(2 * 2 * 16);
const OPPOSITION: Layout = SAFE_MOVES.then(2 * 2 * 21);
const BALANCE: Layout = OPPOSITION.then(2 * 32);

/// On 10x10 all the windows are for men.
const fn men_windows(size: u8) -> usize {
    if size == 8 { 8 } else { WINDOWS }
}

const fn men_layout(size: u8) -> Layout {
    BALANCE.then(2 * MEN_PATTERNS * men_windows(size))
}

const fn kings_layout(size: u8) -> Layout {
    men_layout(size).then(KING_PATTERNS * (WINDOWS - men_windows(size)))
}

/// What stands in each window, as each side sees it. A piece adds a fixed amount to each number.
#[derive(Clone, Copy, Default)]
pub(super) struct Glance {
    windows: BySide<[u16; 16]>,
}

pub(in crate::engine) struct Patterns {
    weights: Vec<i16>,
    /// For each square and side, what a man adds to a glance, and what a king does.
    parts: Vec<BySide<[BySide<[u16; 16]>; 2]>>,
    /// The squares of every other rank.
    odd_ranks: u64,
}

impl Patterns {
    pub fn weights<G: Geometry>() -> usize {
        kings_layout(G::SIZE).end()
    }

    pub fn new<G: Geometry>(mut weights: Vec<i16>) -> Arc<Self> {
        weights.resize(Self::weights::<G>() + SLACK, 0);
        let part = |index: u8, owner: Side, king: bool| {
            let square = G::square(index);
            BySide::from_fn(|viewer| {
                part(seen::<G>(square, viewer), G::SIZE, owner == viewer, king)
            })
        };
        let on_board = |index| G::SQUARES.meets(G::Bits::bit(index));
        let parts = (0..64).map(|index| match on_board(index) {
            true => BySide::from_fn(|owner| [false, true].map(|king| part(index, owner, king))),
            false => Default::default(),
        });
        let odd = G::SQUARES.indices().filter(|&index| G::square(index).rank % 2 == 1);
        Arc::new(Self { weights, parts: parts.collect(), odd_ranks: odd.map(|at| 1 << at).sum() })
    }

    /// The weights learned for these rules, or for ones in which the pieces move alike.
    pub fn learned<G: Geometry>(&Draughts { rules, .. }: &Draughts<G>) -> Option<Arc<Self>> {
        static ALL: [OnceLock<Arc<Patterns>>; 3] = [const { OnceLock::new() }; 3];
        let (slot, file) = match (G::SIZE, rules.men_take_backwards, rules.kings_fly) {
            _ if !is_plain::<G>(rules) => return None,
            (8, true, true) => (0, RUSSIAN),
            (8, false, false) => (1, ENGLISH),
            (10, true, true) => (2, INTERNATIONAL),
            _ => return None,
        };
        let load = || Self::new::<G>(weights::decode(file, Self::weights::<G>()));
        Some(Arc::clone(ALL[slot].get_or_init(load)))
    }

    pub(super) fn glance<G: Geometry>(&self, game: &Draughts<G>) -> Glance {
        let mut glance = Glance::default();
        for side in Side::BOTH {
            for at in game.pieces[side].indices() {
                self.count::<1>(&mut glance, at, side, game.kings.meets(G::Bits::bit(at)));
            }
        }
        glance
    }

    /// What a glance at `game` becomes with a move in it.
    #[inline(always)]
    pub(super) fn after<G: Geometry>(
        &self,
        glance: &Glance,
        game: &Draughts<G>,
        mv: DraughtsMove<G>,
    ) -> Glance {
        let mut glance = *glance;
        let side = game.turn();
        let is_king = |at| game.kings.meets(G::Bits::bit(at));
        self.count::<-1>(&mut glance, mv.from, side, is_king(mv.from));
        self.count::<1>(&mut glance, mv.to, side, mv.king);
        for at in mv.taken.indices() {
            self.count::<-1>(&mut glance, at, !side, is_king(at));
        }
        glance
    }

    #[inline(always)]
    fn count<const TIMES: i8>(&self, glance: &mut Glance, at: u8, side: Side, king: bool) {
        // Copies, so that the compiler may add eight numbers at a time.
        let part = self.parts[usize::from(at)][side][usize::from(king)];
        let mut windows = glance.windows;
        for (window, part) in windows.0.as_flattened_mut().iter_mut().zip(part.0.as_flattened()) {
            *window = window.wrapping_add(part.wrapping_mul(TIMES as u16));
        }
        glance.windows = windows;
    }

    #[inline(always)]
    pub(super) fn evaluate<G: Geometry>(&self, game: &Draughts<G>, glance: &Glance) -> i32 {
        let weights = &self.weights[..Self::weights::<G>() + SLACK];
        let mut sum = 0;
        let material =
            self.terms(game, glance, |index, times| sum += i32::from(weights[index]) * times);
        GRAIN * material + sum / (WHOLE * FINENESS / GRAIN)
    }

    /// Reports each weight that counts for the mover, and returns the plain count of material.
    #[inline(always)]
    pub(super) fn terms<G: Geometry>(
        &self,
        game: &Draughts<G>,
        glance: &Glance,
        mut term: impl FnMut(usize, i32),
    ) -> i32 {
        let us = game.turn();
        let them = !game.turn();
        let force = |side: Side| {
            [!game.kings, game.kings].map(|kind| (game.pieces[side] & kind).count() as usize)
        };
        let forces = BySide([force(Side::First), force(Side::Second)]);
        let pieces = forces.map(|[men, kings]| men + kings);
        let all = (pieces[us] + pieces[them]).min(40);
        let early = (all as i32 * WHOLE / if G::SIZE == 8 { 24 } else { 40 }).min(WHOLE);
        let force = forces.map(|[men, kings]| 4 * men.min(20) + kings.min(3));
        let king = if game.rules.kings_fly { 5 * MAN / 2 } else { 4 * MAN / 3 };
        let mut material = 0;
        for (role, side, sign) in [(0, us, 1), (1, them, -1)] {
            let windows = &glance.windows[side];
            let [men, kings] = forces[side].map(|n| n as i32);
            material += sign * (MAN * men + king * kings);
            let mut shaded = |part: Layout, index: usize, times: i32| {
                term(part.at(2 * index), sign * times * early);
                term(part.at(2 * index + 1), sign * times * (WHOLE - early));
            };
            for (window, &pattern) in windows[..men_windows(G::SIZE)].iter().enumerate() {
                shaded(men_layout(G::SIZE), window * MEN_PATTERNS + usize::from(pattern), 1);
            }
            shaded(MATERIAL, 0, men - forces[!side][0].min(forces[side][0]) as i32);
            shaded(SAFE_MOVES, 16 * role + safe_moves(game, side).min(15), 1);
            shaded(BALANCE, usize::from((windows[LEAN] as i16).unsigned_abs()).min(31), 1);
            if kings > 0 {
                shaded(MATERIAL, 1, 1);
                shaded(MATERIAL, 2, kings - 1);
            }
            term(MATCH_UP.at(force[side] * FORCES + force[!side]), sign * WHOLE);
            if game.kings.any() {
                for (window, &pattern) in windows[men_windows(G::SIZE)..WINDOWS].iter().enumerate()
                {
                    let index = window * KING_PATTERNS + usize::from(pattern);
                    term(kings_layout(G::SIZE).at(index), sign * WHOLE);
                }
                for at in (game.pieces[side] & game.kings).indices() {
                    let seen = if side == Side::First { at } else { G::LAST - at };
                    term(KING_SQUARE.at(seen.into()), sign * WHOLE);
                    term(KING_REACH.at(game.king_reach(at).count() as usize), sign * WHOLE);
                }
            }
        }
        term(LEAD.at(all), WHOLE * (pieces[us] as i32 - pieces[them] as i32));
        if pieces[us] == pieces[them] {
            // With level forces, this parity says who will have to give way first.
            let odd = (game.occupied().fold() & self.odd_ranks).count_ones() as usize + us as usize;
            term(OPPOSITION.at(2 * all + 2 * usize::from(game.kings.any()) + odd % 2), WHOLE);
        }
        material
    }
}

/// How many moves a side's men have that no man can take at once.
#[inline(always)]
fn safe_moves<G: Geometry>(game: &Draughts<G>, side: Side) -> usize {
    let [left, right] = game.steps_and_offers(side).map(|(steps, offers)| steps & !offers);
    (left.count() + right.count()) as usize
}

fn seen<G: Geometry>(square: Square, viewer: Side) -> Square {
    let turned = Square::new(G::SIZE - 1 - square.file, G::SIZE - 1 - square.rank);
    if viewer == Side::First { square } else { turned }
}

/// What a piece adds to each of a viewer's windows.
fn part(at: Square, size: u8, is_own: bool, king: bool) -> [u16; 16] {
    // Its place among the squares of a window, which is four ranks high.
    let place = |file: u8, rank: u8, width: u8| {
        let (x, y) = (at.file.checked_sub(file)?, at.rank.checked_sub(rank)?);
        (x < width && y < 4).then(|| u32::from(y * width + x) / 2)
    };
    let ranks = size - 3;
    let colour = if is_own { 1 } else { 2 };
    std::array::from_fn(|window| match (window.checked_sub(men_windows(size)), window as u8) {
        (None, _) if king => 0,
        (None, n) => place(2 * (n / ranks), n % ranks, 4).map_or(0, |at| colour * 3u16.pow(at)),
        _ if window == LEAN && is_own && !king => {
            (2 * i16::from(at.file) + 1 - i16::from(size)) as u16
        }
        _ if window >= WINDOWS => 0,
        (Some(n), _) => place(2 * (n as u8 / 3), 2 * (n as u8 % 3), 3)
            .map_or(0, |at| (colour + 2 * u16::from(king)) * 5u16.pow(at)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::games::draughts::{Eight, Ten};

    #[test]
    fn each_file_is_as_long_as_its_layout() {
        let small = Patterns::weights::<Eight>();
        let counts = [small, small, Patterns::weights::<Ten>()];
        assert_eq!([RUSSIAN, ENGLISH, INTERNATIONAL].map(|file| file.len() / 2), counts);
    }
}
