//! What a stone on an empty point would make along one line.

use std::sync::OnceLock;

use crate::rules::games::gobang::FiveRule;
use crate::rules::{BySide, Side};

/// Each shape is named for the best that one more stone makes of it: a two becomes a three, and an
/// open two an open three. The wider a shape, the more points do that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(super) enum Shape {
    /// There is no room for five.
    #[default]
    Dead,
    One,
    OpenOne,
    Two,
    WideTwo,
    OpenTwo,
    WideOpenTwo,
    WidestOpenTwo,
    Three,
    WideThree,
    OpenThree,
    WideOpenThree,
    Four,
    /// Two points complete it, so it cannot be stopped.
    OpenFour,
    Five,
}

pub(super) const SHAPES: &[Shape] = <Shape as strum::VariantArray>::VARIANTS;

/// A line's points are two bits each: 0 for empty, 1 and 2 for the sides' stones, and this for
/// off the board.
pub(super) const WALL: u64 = 3;

/// Both sides' shapes for every neighbourhood along a line, under one rule.
pub(super) struct Shapes {
    /// How far away a stone can matter. The fifth point can only make a five an overline.
    pub reach: usize,
    /// Numbers for the five points before and after a point, equal where they mean the same.
    halves: [[u32; 1024]; 2],
    shapes: Vec<BySide<Shape>>,
}

impl Shapes {
    /// Made when first needed, in a few milliseconds.
    pub fn of(rule: FiveRule) -> &'static Self {
        static ALL: [OnceLock<Shapes>; 3] = [const { OnceLock::new() }; 3];
        ALL[rule as usize].get_or_init(|| Self::new(rule))
    }

    fn new(rule: FiveRule) -> Self {
        let reach = if rule == FiveRule::FiveOrMore { 4 } else { 5 };
        // Nearest first, and all is wall beyond a wall.
        let seen = |bits: usize, order: [usize; 5]| {
            let points = order.map(|at| (bits >> (2 * at)) as u64 & 3);
            let open = points.into_iter().take(reach).take_while(|&point| point != WALL).count();
            std::array::from_fn::<_, 5, _>(|at| if at < open { points[at] } else { WALL })
        };
        let mut kinds: Vec<_> = (0..1024).map(|bits| seen(bits, [0, 1, 2, 3, 4])).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let number = |points| kinds.binary_search(&points).unwrap_or_default() as u32;
        let halves = [
            std::array::from_fn(|bits| number(seen(bits, [4, 3, 2, 1, 0])) * kinds.len() as u32),
            std::array::from_fn(|bits| number(seen(bits, [0, 1, 2, 3, 4]))),
        ];

        let mut classifiers = BySide::from_fn(|side| Classifier::new(!rule.overline_wins(side)));
        let pairs = kinds.iter().flat_map(|before| kinds.iter().map(move |after| (before, after)));
        let shapes = pairs.map(|(before, after)| {
            BySide::from_fn(|side: Side| {
                let stone = side as u64 + 1;
                let points = before.iter().rev().chain([&stone]).chain(after);
                let (own, barred) = points.fold((0, 0), |(own, barred), &point| {
                    let is_own = point == stone;
                    (
                        own << 1 | usize::from(is_own),
                        barred << 1 | usize::from(!is_own && point > 0),
                    )
                });
                classifiers[side].shape(own, barred & INNER)
            })
        });
        Self { reach, halves, shapes: shapes.collect() }
    }

    /// The shapes at the sixth point of a line's low eleven.
    #[inline(always)]
    pub fn at(&self, line: u64) -> BySide<Shape> {
        let [before, after] = [line as usize % 1024, (line >> 12) as usize % 1024];
        self.shapes[(self.halves[0][before] + self.halves[1][after]) as usize]
    }
}

/// Of eleven points, those that a five through the middle one can use.
const INNER: usize = 0b011_1111_1110;

struct Classifier {
    needs_exactly_five: bool,
    known: Vec<u8>,
}

impl Classifier {
    fn new(needs_exactly_five: bool) -> Self {
        Self { needs_exactly_five, known: vec![0; 1 << 20] }
    }

    fn shape(&mut self, own: usize, barred: usize) -> Shape {
        let index = own << 9 | barred >> 1;
        if self.known[index] == 0 {
            self.known[index] = self.work_out(own, barred) as u8 + 1;
        }
        SHAPES[usize::from(self.known[index] - 1)]
    }

    fn work_out(&mut self, own: usize, barred: usize) -> Shape {
        use Shape::*;
        let window = if self.needs_exactly_five { 0b111_1111 } else { 0b011_1110 };
        if (0..5).any(|start| own >> start & window == 0b011_1110) {
            return Five;
        }
        let empty = (1..10).map(|at| 1 << at).filter(|point| (own | barred) & point == 0);
        let next: Vec<_> = empty.map(|point| self.shape(own | point, barred)).collect();
        let ways = |least| next.iter().filter(|&&shape| shape >= least).count();
        let grades: [(Shape, &[(usize, Shape)]); 7] = [
            (Five, &[(2, OpenFour), (1, Four)]),
            (OpenFour, &[(2, WideOpenThree), (1, OpenThree)]),
            (Four, &[(3, WideThree), (1, Three)]),
            (OpenThree, &[(4, WidestOpenTwo), (3, WideOpenTwo), (1, OpenTwo)]),
            (Three, &[(4, WideTwo), (1, Two)]),
            (OpenTwo, &[(1, OpenOne)]),
            (Two, &[(1, One)]),
        ];
        let reached = |(next, widths): (Shape, &[(usize, Shape)])| {
            widths.iter().find(|&&(least, _)| ways(next) >= least).map(|&(_, shape)| shape)
        };
        grades.into_iter().find_map(reached).unwrap_or(Dead)
    }
}
