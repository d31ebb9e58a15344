//! Line patterns: what stands on the four points to each side of an empty one, as one side sees it.

use std::sync::LazyLock;

use crate::engine::games::gobang::shape::{SHAPES, Shapes, WALL};
use crate::rules::games::gobang::FiveRule;
use crate::rules::{BySide, Side};

pub(super) const REACH: usize = 4;

/// The ways that so many points in a row can look. All is wall beyond a wall.
const fn halves(points: usize) -> usize {
    if points == 0 { 1 } else { 1 + 3 * halves(points - 1) }
}

const fn unordered_pairs(things: usize) -> usize {
    things * (things + 1) / 2
}

/// A pattern and its mirror image are one.
pub(super) const PATTERNS: usize = unordered_pairs(halves(REACH));
/// It stands for every line with no stone in reach.
pub(super) const BLANK: u16 = 0;

/// A pattern's embedding is a sum of its own and those of coarser descriptions, so that a rare one
/// starts out like its relatives. These are how many there are of each kind.
const FACTORS_OF_A_KIND: [usize; 6] = [
    PATTERNS,
    unordered_pairs(halves(REACH - 1)),
    SHAPES.len() * SHAPES.len(),
    SHAPES.len(),
    SHAPES.len(),
    halves(REACH),
];

const fn first_factor(kind: usize) -> usize {
    if kind == 0 { 0 } else { first_factor(kind - 1) + FACTORS_OF_A_KIND[kind - 1] }
}

pub(super) const FACTORS: usize = first_factor(FACTORS_OF_A_KIND.len());
/// Those from here on are each part of many patterns.
pub(super) const FIRST_COARSE_FACTOR: usize = first_factor(2);

pub(super) struct Patterns {
    /// By the bits of the eight points.
    numbers: Box<[[u16; 2]; 1 << (4 * REACH)]>,
    /// `None` for a number that is not used, and for `BLANK`.
    pub factors: Vec<Option<[u16; 7]>>,
}

impl Patterns {
    pub fn get() -> &'static Self {
        static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);
        &PATTERNS
    }

    fn new() -> Self {
        let shapes = Shapes::of(FiveRule::FiveOrMore);
        let mut numbers: Box<[[u16; 2]; _]> = bytemuck::zeroed_box();
        let mut factors = vec![None; PATTERNS];
        for (bits, numbers) in (0u64..).zip(numbers.iter_mut()) {
            let before = [3, 2, 1, 0].map(|at| bits >> (2 * at) & 3);
            let after = [4, 5, 6, 7].map(|at| bits >> (2 * at) & 3);
            let has_stone = |half: &[u64; REACH]| {
                half.iter().take_while(|&&point| point != WALL).any(|&point| point != 0)
            };
            if !has_stone(&before) && !has_stone(&after) {
                continue;
            }
            for side in Side::BOTH {
                let halves =
                    |reach| [&before, &after].map(|half| half_number(&half[..reach], side));
                let number = pair_number(halves(REACH));
                numbers[side as usize] = number as u16;
                factors[number].get_or_insert_with(|| {
                    let shapes = shapes.at((bits & 0xff) << 2 | bits >> 8 << 12);
                    let [own, other] = [side, !side].map(|side| shapes[side] as usize);
                    let [one_half, other_half] = halves(REACH);
                    [
                        (0, number),
                        (1, pair_number(halves(REACH - 1))),
                        (2, own * SHAPES.len() + other),
                        (3, own),
                        (4, other),
                        (5, one_half),
                        (5, other_half),
                    ]
                    .map(|(kind, index)| (first_factor(kind) + index) as u16)
                });
            }
        }
        Self { numbers, factors }
    }

    /// The pattern at the sixth point of a line's low eleven, as each side sees it.
    #[inline(always)]
    pub fn at(&self, line: u64) -> BySide<u16> {
        BySide(self.numbers[(line >> 2 & 0xff | line >> 4 & 0xff00) as usize])
    }
}

/// The points come nearest first.
fn half_number(points: &[u64], viewer: Side) -> usize {
    points.iter().rfold(0, |beyond, &point| match point {
        WALL => 0,
        0 => 1 + 3 * beyond,
        stone if stone == viewer as u64 + 1 => 2 + 3 * beyond,
        _ => 3 + 3 * beyond,
    })
}

fn pair_number([a, b]: [usize; 2]) -> usize {
    unordered_pairs(a.max(b)) + a.min(b)
}
