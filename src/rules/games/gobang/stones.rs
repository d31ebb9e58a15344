use super::SIZES;
use crate::rules::{BySide, Side, Square};

/// The four ways that a line can run, in files and ranks.
pub(crate) const LINES: [Line; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub(super) type Line = (i8, i8);

/// Which points hold which stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stones {
    pub size: u8,
    /// For each rank, a bit for each file.
    ranks: BySide<[u32; *SIZES.end() as usize]>,
}

/// An unbroken line of one side's stones, at its full length.
pub(super) struct Run {
    pub ends: [Square; 2],
    pub length: u8,
}

impl Stones {
    pub fn new(size: u8) -> Self {
        Self { size, ranks: BySide::default() }
    }

    fn has(&self, point: Square, side: Side) -> bool {
        self.ranks[side][usize::from(point.rank)] >> point.file & 1 == 1
    }

    pub fn at(&self, point: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| point.is_within(self.size) && self.has(point, side))
    }

    /// Puts a stone down, or takes it up.
    pub fn toggle(&mut self, point: Square, side: Side) {
        self.ranks[side][usize::from(point.rank)] ^= 1 << point.file;
    }

    /// The empty points just past the ends of a run.
    pub(super) fn beyond(&self, run: &Run, line: Line) -> impl Iterator<Item = Square> + use<'_> {
        let past = run.ends.into_iter().zip([(-line.0, -line.1), line]);
        past.filter_map(|(end, direction)| end.shifted(direction, self.size))
            .filter(|&at| self.at(at).is_none())
    }

    /// The run that a stone of `side` on `point` is in, or would be.
    pub(super) fn run(&self, point: Square, side: Side, (files, ranks): Line) -> Run {
        let ends = [(-files, -ranks), (files, ranks)].map(|direction| {
            let next =
                |at: &Square| at.shifted(direction, self.size).filter(|&next| self.has(next, side));
            std::iter::successors(Some(point), next).last().unwrap_or(point)
        });
        Run { ends, length: 1 + ends[0].distance(ends[1]) }
    }
}
