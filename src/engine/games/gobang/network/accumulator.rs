//! The features' sums over the board, updated stone by stone, and only when they are asked for.

use super::layout::CHANNELS;
use super::patterns::{BLANK, Patterns, REACH};
use super::{MOST_FEATURE, Network, View};
use crate::engine::games::gobang::lines::Lines;
use crate::engine::games::gobang::points::{Point, STRIDE};
use crate::rules::{BySide, Side};
use crate::simd::Simd;

/// The patterns of a point's four lines, as each side sees them.
pub(in crate::engine::games::gobang) type Crossing = [BySide<u16>; 4];

const UNTOUCHED: Crossing = [BySide([BLANK; 2]); 4];

/// The sums after a stone, and what it changed.
#[derive(Clone)]
struct Frame {
    pools: BySide<[i32; CHANNELS]>,
    /// Each line's old patterns, in the order of its empty points.
    replaced: [[BySide<u16>; 2 * REACH]; 4],
}

#[derive(Clone)]
pub(in crate::engine::games::gobang) struct Accumulator {
    patterns: &'static Patterns,
    stones: Vec<(Point, Side)>,
    /// One for the empty board, and one for each of the first stones. The lines and the points hold
    /// just those stones.
    frames: Vec<Frame>,
    lines: Lines,
    points: Box<[Crossing; STRIDE * STRIDE]>,
}

impl Accumulator {
    /// For an empty board with these lines.
    pub fn new(lines: Lines) -> Self {
        Self {
            patterns: Patterns::get(),
            stones: Vec::new(),
            frames: vec![Frame { pools: BySide([[0; CHANNELS]; 2]), replaced: Default::default() }],
            lines,
            points: Box::new([UNTOUCHED; STRIDE * STRIDE]),
        }
    }

    #[inline(always)]
    pub fn place(&mut self, at: Point, side: Side) {
        self.stones.push((at, side));
    }

    #[inline(always)]
    pub fn take_back(&mut self) {
        let Some((stone, side)) = self.stones.pop() else { return };
        if let Some(frame) = self.frames.get(self.stones.len() + 1) {
            for (line, replaced) in frame.replaced.iter().enumerate() {
                for ((at, _), &old) in self.lines.empty_near(stone, line, REACH).zip(replaced) {
                    self.points[at.index()][line] = old;
                }
            }
            self.lines.toggle(stone, side);
            self.frames.pop();
        }
    }

    /// An empty point's patterns, as of the last [`update`](Self::update).
    #[inline(always)]
    pub fn point(&self, at: Point) -> &Crossing {
        &self.points[at.index()]
    }

    pub fn is_touched(&self, at: Point) -> bool {
        *self.point(at) != UNTOUCHED
    }

    /// Brings in the stones that have been placed, and returns each side's sums.
    #[inline(always)]
    pub fn update(&mut self, simd: impl Simd, network: &Network) -> &BySide<[i32; CHANNELS]> {
        while let Some(&(stone, side)) = self.stones.get(self.frames.len() - 1) {
            self.add(simd, network, stone, side);
        }
        &self.frames[self.stones.len()].pools
    }

    /// This is where the search spends much of its time.
    #[inline(always)]
    fn add(&mut self, simd: impl Simd, network: &Network, stone: Point, side: Side) {
        self.frames.extend_from_within(self.frames.len() - 1..);
        let Some(frame) = self.frames.last_mut() else { return };
        self.lines.toggle(stone, side);

        // A covered point keeps its patterns, which are right again when it is uncovered.
        let mut gains = BySide([View::default(); 2]);
        for side in Side::BOTH {
            for (vector, gain) in gains[side].iter_mut().enumerate() {
                let sum = network.sum(simd, &self.points[stone.index()], side, vector);
                *gain = simd.sub(*gain, simd.clipped_relu(sum, MOST_FEATURE));
            }
        }
        for (line, replaced) in frame.replaced.iter_mut().enumerate() {
            for ((at, around), replaced) in self.lines.empty_near(stone, line, REACH).zip(replaced)
            {
                let point = &mut self.points[at.index()];
                let old = point[line];
                let new = self.patterns.at(around);
                for side in Side::BOTH {
                    for (vector, gain) in gains[side].iter_mut().enumerate() {
                        let mut others = network.embedding(point[line ^ 1][side])[vector];
                        others = simd.add(others, network.embedding(point[line ^ 2][side])[vector]);
                        others = simd.add(others, network.embedding(point[line ^ 3][side])[vector]);
                        let before = simd.add(others, network.embedding(old[side])[vector]);
                        let after = simd.add(others, network.embedding(new[side])[vector]);
                        *gain = simd.add(*gain, simd.clipped_relu(after, MOST_FEATURE));
                        *gain = simd.sub(*gain, simd.clipped_relu(before, MOST_FEATURE));
                    }
                }
                *replaced = old;
                point[line] = new;
            }
        }
        for side in Side::BOTH {
            for (sum, &gain) in frame.pools[side].iter_mut().zip(gains[side].as_flattened()) {
                *sum = sum.wrapping_add(gain.into());
            }
        }
    }
}
