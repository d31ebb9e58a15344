//! The learned evaluation: a weight for every way that discs can lie on some lines and corners,
//! and for both sides' mobility. Each weight shades through the phases of the game.

use std::ops::{Add, Sub};
use std::sync::{Arc, OnceLock};

use wide::i16x8;

use crate::engine::train::Term;
use crate::engine::weights::{self, FINENESS};
use crate::rules::games::reversi::{Aim, Discs, Reversi, SIZES, Word};
use crate::rules::image;
use crate::rules::{Game, Square};

/// By size, for the most discs and then for the fewest.
const LEARNED: [[&[u8]; 2]; 3] = [
    [
        include_bytes!("../../../../assets/weights/reversi-6.bin"),
        include_bytes!("../../../../assets/weights/reversi-giveaway-6.bin"),
    ],
    [
        include_bytes!("../../../../assets/weights/reversi-8.bin"),
        include_bytes!("../../../../assets/weights/reversi-giveaway-8.bin"),
    ],
    [
        include_bytes!("../../../../assets/weights/reversi-10.bin"),
        include_bytes!("../../../../assets/weights/reversi-giveaway-10.bin"),
    ],
];

/// Each shape stands for all its images under the board's symmetries.
struct Design {
    shapes: &'static [&'static str],
    phases: usize,
}

/// For the game that clubs play.
const LARGE: Design = Design {
    shapes: &[
        "a1 b1 c1 a2 b2 c2 a3 b3 c3",
        "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
        "a1 b1 c1 d1 e1 f1 g1 h1 b2 g2",
        "a2 b2 c2 d2 e2 f2 g2 h2",
        "a3 b3 c3 d3 e3 f3 g3 h3",
        "a4 b4 c4 d4 e4 f4 g4 h4",
        "a1 b2 c3 d4 e5 f6 g7 h8",
        "b1 c2 d3 e4 f5 g6 h7",
        "c1 d2 e3 f4 g5 h6",
        "d1 e2 f3 g4 h5",
        "e1 f2 g3 h4",
    ],
    phases: 6,
};

/// For any size. It takes a twentieth of the room, and of the games to learn from.
const SMALL: Design = Design {
    shapes: &[
        "a1 b1 c1 a2 b2 c2 a3 b3 c3",
        "a1 b1 c1 d1 e1 f1 b2",
        "a2 b2 c2 d2 e2 f2",
        "a3 b3 c3 d3 e3 f3",
        "a1 b2 c3 d4 e5",
    ],
    phases: 3,
};

const LANES: usize = 48;
/// Counts of moves go up to one less.
const MOBILITIES: usize = 20;
/// Each side's moves, and whether an odd number of squares is empty.
const MOBILITY_ENTRIES: usize = 2 * MOBILITIES * MOBILITIES;
/// A power of two, so that a mask spares the check of each index.
const TABLE: usize = 1 << 18;
/// Positions with about as many empty squares share a table, which then stays in the cache.
const EMPTIES_A_STAGE: usize = 4;
/// The first and last phases lie so far from the ends of a game, where no search evaluates.
const PHASE_INSET: usize = 6;

/// What lies in each pattern, in balanced ternary: the mover's disc is 1, and the other side's -1.
/// So the other side sees the same numbers with their signs changed.
#[derive(Clone, Copy)]
pub(super) struct Features([i16x8; LANES / 8]);

impl Features {
    const EMPTY: Self = Self([i16x8::ZERO; LANES / 8]);

    #[inline(always)]
    fn combine(mut self, other: &Self, each: impl Fn(i16x8, i16x8) -> i16x8) -> Self {
        for lanes in 0..LANES / 8 {
            self.0[lanes] = each(self.0[lanes], other.0[lanes]);
        }
        self
    }

    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self::EMPTY.combine(self, Sub::sub)
    }
}

/// A design, laid on one board.
pub(super) struct PatternSet {
    /// What a disc of the mover's on each square adds.
    parts: [Features; 128],
    /// Each pattern's entry for all empty. A shape's images share their entries. A spare lane
    /// points past them all, so that the evaluation can add every lane.
    centres: [i32; LANES],
    lanes: usize,
    /// Each entry's weight within a phase. Mirror images share one.
    slots: Vec<u32>,
    slot_count: usize,
    phases: usize,
    squares: usize,
}

fn images(shape: &[Square], size: u8) -> impl Iterator<Item = Vec<Square>> {
    (0..8).map(move |symmetry| shape.iter().map(|&at| image(at, size, symmetry)).collect())
}

impl PatternSet {
    pub fn new(game: &Reversi) -> Self {
        let design = if (game.aim, game.size()) == (Aim::MostDiscs, 8) { LARGE } else { SMALL };
        let mut set = Self {
            parts: [Features::EMPTY; 128],
            centres: [TABLE as i32 - 1; LANES],
            lanes: 0,
            slots: (0..MOBILITY_ENTRIES as u32).collect(),
            slot_count: MOBILITY_ENTRIES,
            phases: design.phases,
            squares: usize::from(game.size()).pow(2),
        };
        for names in design.shapes {
            set.add_shape(&Vec::from_iter(names.split(' ').filter_map(Square::parse)), game);
        }
        set
    }

    fn add_shape(&mut self, shape: &[Square], game: &Reversi) {
        let entries = 3usize.pow(shape.len() as u32);
        let covers = |one: &[Square], other: &[Square]| one.iter().all(|at| other.contains(at));
        let mut laid: Vec<Vec<Square>> = Vec::new();
        for image in images(shape, game.size()) {
            if !laid.iter().any(|earlier| covers(earlier, &image)) {
                for (digit, &square) in (0..).zip(&image) {
                    let part = &mut self.parts[usize::from(game.index(square))].0;
                    bytemuck::cast_slice_mut(part)[self.lanes] = 3i16.pow(digit);
                }
                self.centres[self.lanes] = (self.slots.len() + entries / 2) as i32;
                self.lanes += 1;
                laid.push(image);
            }
        }

        let mirror =
            images(shape, game.size()).find(|image| image != shape && covers(image, shape));
        let mut mirrored = vec![0];
        for square in mirror.as_deref().unwrap_or(shape) {
            let place = 3usize.pow(shape.iter().take_while(|&at| at != square).count() as u32);
            mirrored = (0..3)
                .flat_map(|digit| mirrored.iter().map(move |low| low + digit * place))
                .collect();
        }
        let first = self.slots.len();
        for (entry, twin) in mirrored.into_iter().enumerate() {
            self.slots.push(if twin < entry {
                self.slots[first + twin]
            } else {
                self.slot_count as u32
            });
            self.slot_count += usize::from(twin >= entry);
        }
    }

    pub fn weight_count(&self) -> usize {
        self.slot_count * self.phases
    }

    #[inline(always)]
    pub fn features<W: Word>(&self, discs: Discs<W>) -> Features {
        self.sum(discs.own).combine(&self.sum(discs.other), Sub::sub)
    }

    /// As the next side to move sees them.
    #[inline(always)]
    pub fn after<W: Word>(&self, features: &Features, index: u8, flips: W) -> Features {
        let placed = features.combine(&self.parts[usize::from(index) % 128], Add::add);
        placed.combine(&self.sum(flips), |placed, turned| placed + turned + turned).passed()
    }

    #[inline(always)]
    fn sum<W: Word>(&self, discs: W) -> Features {
        let mut sum = Features::EMPTY;
        for index in discs.indices() {
            sum = sum.combine(&self.parts[usize::from(index) % 128], Add::add);
        }
        sum
    }

    /// The entries that count in a position. `mobility` is the mover's, and then the other side's.
    #[inline(always)]
    fn each_entry(
        &self,
        features: &Features,
        mobility: [u32; 2],
        empties: u32,
        mut visit: impl FnMut(usize),
    ) {
        let capped = |count: u32| (count as usize).min(MOBILITIES - 1);
        visit(2 * (capped(mobility[0]) * MOBILITIES + capped(mobility[1])) + empties as usize % 2);
        let features: &[i16; LANES] = bytemuck::cast_ref(&features.0);
        for (centre, &feature) in self.centres.iter().zip(features) {
            visit((centre + i32::from(feature)) as usize);
        }
    }

    /// The phase before a stage, and how far the stage lies towards the next one.
    fn phase(&self, stage: usize) -> (usize, f32) {
        let empties = (stage * EMPTIES_A_STAGE + EMPTIES_A_STAGE / 2).saturating_sub(PHASE_INSET);
        let share = (empties as f32 / (self.squares - 2 * PHASE_INSET) as f32).min(1.0);
        let place = share * (self.phases - 1) as f32;
        let phase = (place as usize).min(self.phases - 2);
        (phase, place - phase as f32)
    }

    pub fn push_terms(
        &self,
        features: &Features,
        mobility: [u32; 2],
        empties: u32,
        terms: &mut Vec<Term>,
    ) {
        let (phase, share) = self.phase(empties as usize / EMPTIES_A_STAGE);
        self.each_entry(features, mobility, empties, |entry| {
            if let Some(&slot) = self.slots.get(entry) {
                let index = slot as usize * self.phases + phase;
                terms.extend([Term::new(index, 1.0 - share), Term::new(index + 1, share)]);
            }
        });
    }
}

pub(super) struct Patterns {
    pub set: PatternSet,
    weights: Vec<i16>,
    /// Each stage's weights by entry, worked out when first needed.
    stages: Vec<OnceLock<Box<[i16; TABLE]>>>,
}

impl Patterns {
    pub fn new(set: PatternSet, weights: Vec<i16>) -> Arc<Self> {
        let stages = vec![OnceLock::new(); set.squares / EMPTIES_A_STAGE + 1];
        Arc::new(Self { set, weights, stages })
    }

    pub fn learned(game: &Reversi) -> Arc<Self> {
        static ALL: [[OnceLock<Arc<Patterns>>; 2]; 3] =
            [const { [const { OnceLock::new() }; 2] }; 3];
        let size = SIZES.iter().take_while(|&&size| size < game.size()).count();
        Arc::clone(ALL[size][game.aim as usize].get_or_init(|| {
            let set = PatternSet::new(game);
            let weights = weights::decode(LEARNED[size][game.aim as usize]);
            Self::new(set, weights)
        }))
    }

    #[cold]
    fn blend(&self, stage: usize) -> Box<[i16; TABLE]> {
        let (phase, share) = self.set.phase(stage);
        let mut table: Box<[i16; TABLE]> = bytemuck::zeroed_box();
        for (blended, &slot) in table.iter_mut().zip(&self.set.slots) {
            let pair = &self.weights[slot as usize * self.set.phases + phase..][..2];
            *blended = (f32::from(pair[0]) * (1.0 - share) + f32::from(pair[1]) * share) as i16;
        }
        table
    }

    /// The final margin that the mover can expect, in hundredths of a disc.
    #[inline(always)]
    pub fn evaluate(&self, features: &Features, mobility: [u32; 2], empties: u32) -> i32 {
        let stage = empties as usize / EMPTIES_A_STAGE;
        let table = self.stages[stage].get_or_init(|| self.blend(stage));
        let mut sum = 0;
        self.set.each_entry(features, mobility, empties, |entry| {
            sum += i32::from(table[entry % TABLE])
        });
        sum / FINENESS
    }
}
