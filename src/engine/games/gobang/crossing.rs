//! What a stone on an empty point would make over all four lines.

use std::sync::OnceLock;

use super::shape::{SHAPES, Shape};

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
    pub fn bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    pub fn of(self, threat: Threat) -> usize {
        usize::from((self.0 >> (8 * (threat as u32 - 1))) as u8)
    }

    pub fn reaches(self, threat: Threat) -> bool {
        self.0 >> (8 * (threat as u32 - 1)) != 0
    }
}

/// The four shapes of a point, four bits each.
pub(super) type Crossing = u16;

/// A crossing's threat, and whether it has two lines that might make a foul.
#[derive(Clone, Copy, Default)]
pub(super) struct Grade(u8);

impl Grade {
    const DOUBLE: u8 = 1;

    fn new(shapes: [Shape; 4], has_fouls: bool) -> Self {
        let threat = threat(shapes, has_fouls).unwrap_or_default();
        Self(8 * threat as u8 + u8::from(shapes[1] >= Shape::OpenThree) * Self::DOUBLE)
    }

    /// By crossing. Made when first needed, in about a millisecond.
    pub fn table(has_fouls: bool) -> &'static [Grade; 1 << 16] {
        static BOTH: [OnceLock<Box<[Grade; 1 << 16]>>; 2] = [const { OnceLock::new() }; 2];
        BOTH[usize::from(has_fouls)].get_or_init(|| {
            let mut table = Box::new([Grade::default(); 1 << 16]);
            for (crossing, grade) in table.iter_mut().enumerate() {
                let shape =
                    |at: usize| SHAPES.get(crossing >> at & 15).copied().unwrap_or_default();
                let mut shapes = [0, 4, 8, 12].map(shape);
                shapes.sort_unstable_by(|a, b| b.cmp(a));
                *grade = Self::new(shapes, has_fouls);
            }
            table
        })
    }

    pub fn reaches(self, threat: Threat) -> bool {
        self.0 >= 8 * threat as u8
    }

    pub fn is_double(self) -> bool {
        self.0 & Self::DOUBLE != 0
    }

    /// Its count in a tally.
    #[inline(always)]
    pub fn one(self) -> u64 {
        const ONES: [u64; 32] = {
            let mut ones = [0; 32];
            let mut threat = 1;
            while threat <= Threat::Five as usize {
                ones[threat] = 1 << (8 * (threat - 1));
                threat += 1;
            }
            ones
        };
        ONES[usize::from(self.0 / 8)]
    }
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
