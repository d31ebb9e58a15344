//! What a stone on an empty point would make, along one line and over all four.

use std::sync::LazyLock;

use crate::rules::BySide;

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
/// sides' stones, 3 for off the board.
pub(super) type Neighbours = u16;
pub(super) const OFF_BOARD: Neighbours = 3;
/// How far away each neighbour is, lowest bits first.
pub(super) const DISTANCES: [isize; 8] = [-4, -3, -2, -1, 1, 2, 3, 4];

pub(super) struct Patterns {
    shapes: Vec<BySide<Shape>>,
    prospects: Vec<Prospect>,
}

pub(super) static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let mut known = vec![None; 1 << 18];
    let shapes = (0..=Neighbours::MAX).map(|neighbours| {
        BySide::from_fn(|side| {
            let (mut own, mut barred) = (CENTRE, 0);
            for (slot, distance) in DISTANCES.into_iter().enumerate() {
                match neighbours >> (2 * slot) & 3 {
                    0 => {}
                    stone if stone == side as u16 + 1 => own |= 1 << (4 + distance),
                    _ => barred |= 1 << (4 + distance),
                }
            }
            shape(own, barred, &mut known)
        })
    });
    let all = <Shape as strum::VariantArray>::VARIANTS;
    let prospects = (0..1 << 12).map(|index| prospect([0, 3, 6, 9].map(|at| all[index >> at & 7])));
    Patterns { shapes: shapes.collect(), prospects: prospects.collect() }
});

impl Patterns {
    pub fn shapes(&self, neighbours: Neighbours) -> BySide<Shape> {
        self.shapes[usize::from(neighbours)]
    }

    pub fn prospect(&self, shapes: [Shape; 4]) -> Prospect {
        self.prospects[shapes.iter().fold(0, |index, &shape| index << 3 | shape as usize)]
    }
}

const CENTRE: usize = 1 << 4;

/// The shape through the centre of nine points, from the best that one more stone makes of it.
fn shape(own: usize, barred: usize, known: &mut [Option<Shape>]) -> Shape {
    if let Some(shape) = known[own << 9 | barred] {
        return shape;
    }
    let found = if (0..5).any(|start| own >> start & 0b11111 == 0b11111) {
        Shape::Five
    } else {
        let empty = (0..9).map(|at| 1 << at).filter(|point| (own | barred) & point == 0);
        let next: Vec<_> = empty.map(|point| shape(own | point, barred, known)).collect();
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
    known[own << 9 | barred] = Some(found);
    found
}

/// Where two lines cross, the point is worth much more than their sum: that is how games are won.
fn prospect(mut shapes: [Shape; 4]) -> Prospect {
    use Shape::*;
    const WORTH: [i16; 8] = [0, 1, 4, 5, 18, 20, 80, 200];
    shapes.sort_unstable_by(|a, b| b.cmp(a));
    let (threat, crossing) = match (shapes[0], shapes[1]) {
        (Five, _) => (Threat::Five, 0),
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
