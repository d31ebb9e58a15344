//! What a stone on an empty point would make over all four lines, and what that is worth.

use std::sync::LazyLock;

use super::shape::{SHAPES, Shape};
use crate::engine::weights::Layout;

/// The threat that a stone makes, from the weakest up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    OpenThree,
    /// An open three that also builds on another line.
    OpenThreeAndMore,
    TwoOpenThrees,
    Four,
    /// A four that prepares another: what a win by fours is made of.
    FourAndThree,
    FourAndOpenThree,
    /// An open four, or two fours.
    Unstoppable,
    Five,
}

/// A number of points for each threat but `None`, a byte each.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(pub u64);

impl Tally {
    fn one(threat: Threat) -> Self {
        Self(((1u128 << (8 * threat as u32)) >> 8) as u64)
    }

    pub fn of(self, threat: Threat) -> usize {
        usize::from((self.0 >> (8 * (threat as u32 - 1))) as u8)
    }

    pub fn reaches(self, threat: Threat) -> bool {
        self.0 >> (8 * (threat as u32 - 1)) != 0
    }
}

/// A side is judged differently when it is to move, and when it waits.
pub(super) const MOVER: usize = 0;
pub(super) const WAITER: usize = 1;

/// A part of the evaluation for each role, in one word, so that one addition does for both.
#[derive(Clone, Copy, Default)]
pub(super) struct Worth(pub i64);

impl Worth {
    fn new([mover, waiter]: [i16; 2]) -> Self {
        Self(i64::from(mover) + (i64::from(waiter) << 32))
    }

    pub fn to_mover(self) -> i32 {
        self.0 as i32
    }

    pub fn to_waiter(self) -> i32 {
        ((self.0 + (1 << 31)) >> 32) as i32
    }
}

/// What a point means to one side.
#[derive(Clone, Copy, Default)]
pub(super) struct PointEval {
    pub threat: Tally,
    pub worth: Worth,
    /// How likely the mover is to play there, for its own sake and to spoil the waiter's.
    pub lure: [i16; 2],
}

/// The four shapes of a point, four bits each.
pub(super) type Crossing = u16;

/// Every set of four shapes, the best first, and the number of each crossing's set.
pub(super) struct Sets {
    pub shapes: Vec<[Shape; 4]>,
    pub numbers: Box<[u16; 1 << 16]>,
}

pub(super) static SETS: LazyLock<Sets> = LazyLock::new(|| {
    let mut sets = Sets { shapes: Vec::new(), numbers: bytemuck::zeroed_box() };
    for crossing in 0..1 << 16 {
        let mut lines = [0, 4, 8, 12].map(|at| (crossing >> at & 15).min(SHAPES.len() - 1));
        lines.sort_unstable_by(|a, b| b.cmp(a));
        // The lowest crossing of each set comes first.
        let lowest = lines.iter().rfold(0, |crossing, line| crossing << 4 | line);
        if crossing == lowest {
            sets.numbers[crossing] = sets.shapes.len() as u16;
            sets.shapes.push(lines.map(|line| SHAPES[line]));
        }
        sets.numbers[crossing] = sets.numbers[lowest];
    }
    sets
});

/// More than there are sets, and a power of two, to spare a bounds check.
pub(super) const MOST_SETS: usize = 4096;

const KINDS: usize = SHAPES.len();
/// A set's weight is the sum of one for each pair of its lines and one for its best three.
const SET_WEIGHTS: usize = KINDS * KINDS + KINDS * KINDS * KINDS;

pub(super) const WORTH: Layout = Layout::first(2 * SET_WEIGHTS);
pub(super) const LURE: Layout = WORTH.then(2 * SET_WEIGHTS);
/// For the threats that each side has in hand.
pub(super) const INITIATIVE: Layout = LURE.then(1 << 12);
/// For how far a move is from each side's last.
pub(super) const NEARNESS: Layout = INITIATIVE.then(2 * 64);

/// The weights that add up to a set's worth or lure. Lines with no stone near count for nothing,
/// so that the size of the board does not matter.
pub(super) fn weights_of(
    shapes: [Shape; 4],
    part: Layout,
    role: usize,
) -> impl Iterator<Item = usize> {
    let [a, b, c, d] = shapes.map(|shape| shape as usize);
    let pairs = [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(|(x, y)| (x, x * KINDS + y));
    let three = (a, KINDS * KINDS + (a * KINDS + b) * KINDS + c);
    let all = pairs.into_iter().chain([three]).filter(|&(best, _)| best >= Shape::Two as usize);
    all.map(move |(_, index)| part.at(role * SET_WEIGHTS + index))
}

pub(super) fn point_evals(weights: &[i16], has_fouls: bool) -> Box<[PointEval; MOST_SETS]> {
    let mut point_evals = Box::new([PointEval::default(); MOST_SETS]);
    for (point_eval, &shapes) in point_evals.iter_mut().zip(&SETS.shapes) {
        let threat = threat(shapes, has_fouls);
        let sum = |part, role| {
            let weights = weights_of(shapes, part, role).map(|index| weights[index]);
            if threat.is_some() { weights.fold(0, i16::saturating_add) } else { 0 }
        };
        *point_eval = PointEval {
            threat: Tally::one(threat.unwrap_or_default()),
            worth: Worth::new([MOVER, WAITER].map(|role| sum(WORTH, role))),
            lure: [MOVER, WAITER].map(|role| sum(LURE, role)),
        };
    }
    point_evals
}

/// `None` for a point that is all but certain to be a foul.
fn threat([best, next, ..]: [Shape; 4], has_fouls: bool) -> Option<Threat> {
    use Shape::*;
    Some(match best {
        Five => Threat::Five,
        Four | OpenFour if next >= Four && has_fouls => return None,
        OpenFour => Threat::Unstoppable,
        Four if next >= Four => Threat::Unstoppable,
        Four if next >= OpenThree => Threat::FourAndOpenThree,
        Four if next >= Three => Threat::FourAndThree,
        Four => Threat::Four,
        OpenThree | WideOpenThree if next >= OpenThree && has_fouls => return None,
        OpenThree | WideOpenThree if next >= OpenThree => Threat::TwoOpenThrees,
        OpenThree | WideOpenThree if next >= OpenTwo => Threat::OpenThreeAndMore,
        OpenThree | WideOpenThree => Threat::OpenThree,
        _ => Threat::None,
    })
}
