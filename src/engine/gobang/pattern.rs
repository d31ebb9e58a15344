//! What a stone on an empty point would make, along one line and over all four.

use std::sync::OnceLock;

use crate::rules::Side;
use crate::rules::gobang::FiveRule;

/// What a new stone makes along one line. Each shape is one stone short of the one two above it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub(super) enum Shape {
    #[default]
    Nothing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    /// Two points complete it, so it cannot be stopped.
    OpenFour,
    Five,
}

/// What a new stone makes over all four lines, as far as it forces the opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    Four,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

/// A point's worth to one side.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub threat: Threat,
    pub worth: i16,
}

/// The eight neighbours of a point along a line, two bits each: 0 for empty, 1 and 2 for the
/// sides' stones, 3 for off the board. Above them, for each side, whether it has a stone five
/// points away in either direction: that would make a five an overline.
pub(super) type Neighbours = u32;
pub(super) const OFF_BOARD: Neighbours = 3;
/// How far away each neighbour is, lowest bits first.
pub(super) const DISTANCES: [isize; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];

pub(super) const FAR_DISTANCES: [isize; 2] = [-5, 5];

pub(super) fn far_bit(side: Side, slot: usize) -> Neighbours {
    1 << (16 + 2 * side as usize + slot)
}

/// The tables of one side, under one rule.
pub(super) struct Patterns {
    shapes: Vec<Shape>,
    prospects: Vec<Prospect>,
}

impl Patterns {
    /// Made when first needed, in a few milliseconds.
    pub fn of(rule: FiveRule, side: Side) -> &'static Self {
        static ALL: [[OnceLock<Patterns>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];
        ALL[rule as usize][side as usize].get_or_init(|| Self::new(rule, side))
    }

    fn new(rule: FiveRule, side: Side) -> Self {
        let (mut known, is_exact) = (vec![None; 1 << 20], !rule.overline_wins(side));
        let shapes = (0..1usize << if is_exact { 18 } else { 16 }).map(|neighbours| {
            let (mut own, mut barred) = (CENTRE | neighbours >> 16 & 1 | neighbours >> 17 << 10, 0);
            for (slot, distance) in DISTANCES.into_iter().enumerate() {
                match neighbours >> (2 * slot) & 3 {
                    0 => {}
                    stone if stone == side as usize + 1 => own |= 1 << (5 + distance),
                    _ => barred |= 1 << (5 + distance),
                }
            }
            shape(own, barred, is_exact, &mut known)
        });
        let all = <Shape as strum::VariantArray>::VARIANTS;
        let prospects = (0..1 << 12).map(|index| {
            prospect([0, 3, 6, 9].map(|at| all[index >> at & 7]), rule.restricts(side))
        });
        Self { shapes: shapes.collect(), prospects: prospects.collect() }
    }

    pub fn shape(&self, neighbours: Neighbours, side: Side) -> Shape {
        self.shapes[(neighbours & 0xffff | neighbours >> (2 * side as usize) & 0x3_0000) as usize]
    }

    pub fn prospect(&self, shapes: [Shape; 4]) -> Prospect {
        self.prospects[shapes.iter().fold(0, |index, &shape| index << 3 | shape as usize)]
    }
}

const CENTRE: usize = 1 << 5;

/// The shape through the centre of eleven points, from the best that one more stone makes of it.
fn shape(own: usize, barred: usize, is_exact: bool, known: &mut [Option<Shape>]) -> Shape {
    if let Some(shape) = known[own << 9 | barred >> 1] {
        return shape;
    }
    let window = if is_exact { 0b111_1111 } else { 0b011_1110 };
    let found = if (0..5).any(|start| own >> start & window == 0b011_1110) {
        Shape::Five
    } else {
        let empty = (1..10).map(|at| 1 << at).filter(|point| (own | barred) & point == 0);
        let next: Vec<_> = empty.map(|point| shape(own | point, barred, is_exact, known)).collect();
        match next.iter().max() {
            Some(Shape::Five) if next.iter().filter(|&&s| s == Shape::Five).count() > 1 => {
                Shape::OpenFour
            }
            Some(Shape::Five) => Shape::Four,
            Some(Shape::OpenFour) => Shape::OpenThree,
            Some(Shape::Four) => Shape::Three,
            Some(Shape::OpenThree) => Shape::OpenTwo,
            Some(Shape::Three) => Shape::Two,
            _ => Shape::Nothing,
        }
    };
    known[own << 9 | barred >> 1] = Some(found);
    found
}

/// Where two lines cross, the point is worth much more than their sum: that is how games are won.
fn prospect(mut shapes: [Shape; 4], has_fouls: bool) -> Prospect {
    use Shape::*;
    const WORTH: [i16; 8] = [0, 1, 4, 5, 18, 20, 80, 200];
    shapes.sort_unstable_by(|a, b| b.cmp(a));
    let (threat, crossing) = match (shapes[0], shapes[1]) {
        (Five, _) => (Threat::Five, 0),
        (Four, Four) if has_fouls => (Threat::Four, -40),
        (OpenThree, OpenThree) if has_fouls => (Threat::None, -30),
        (OpenFour, _) | (Four, Four) => (Threat::Unstoppable, 120),
        (Four, OpenThree) => (Threat::Four, 140),
        (Four, Three | OpenTwo) => (Threat::Four, 18),
        (Four, _) => (Threat::Four, 0),
        (OpenThree, OpenThree) => (Threat::None, 90),
        (OpenThree, Three | OpenTwo) => (Threat::None, 14),
        (Three | OpenTwo, Three | OpenTwo) => (Threat::None, 4),
        _ => (Threat::None, 0),
    };
    let lines: i16 = shapes.iter().map(|&shape| WORTH[shape as usize]).sum();
    Prospect { threat, worth: lines + crossing }
}
