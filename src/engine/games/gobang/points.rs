//! Points, and sets of them. The board lies in a 32x32 grid with a margin, so that no neighbour
//! needs a bounds check.

use crate::rules::Square;

pub(super) const STRIDE: usize = 32;
const MARGIN: u8 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine) struct Point(pub u16);

impl Point {
    /// What one step along each of the four lines adds.
    const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];

    pub fn of(square: Square) -> Self {
        Self(u16::from(square.rank + MARGIN) * STRIDE as u16 + u16::from(square.file + MARGIN))
    }

    pub fn square(self) -> Square {
        Square::new(self.x() as u8 - MARGIN, self.y() as u8 - MARGIN)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % (STRIDE * STRIDE)
    }

    pub fn x(self) -> usize {
        self.index() % STRIDE
    }

    pub fn y(self) -> usize {
        self.index() / STRIDE
    }

    pub fn along(self, line: usize, steps: isize) -> Self {
        Self((self.0 as isize + Self::STEPS[line] * steps) as u16)
    }

    /// Which of the lines that run this way it lies on, and how far along.
    #[inline(always)]
    pub fn on(self, line: usize) -> (usize, usize) {
        let (x, y) = (self.x(), self.y());
        [(y, x), (x, y), (x + STRIDE - y, y), (x + y, y)][line]
    }

    /// The files and the ranks between two points, the greater first.
    pub fn distance(self, other: Self) -> (usize, usize) {
        let files = self.x().abs_diff(other.x());
        let ranks = self.y().abs_diff(other.y());
        (files.max(ranks), files.min(ranks))
    }

    /// Whether both can be in one five.
    pub fn is_in_line_with(self, other: Self) -> bool {
        let (far, near) = self.distance(other);
        far < 5 && (near == 0 || near == far)
    }
}

/// A word for each rank.
#[derive(Clone, Copy, Default)]
pub(super) struct Points(pub [u32; STRIDE]);

impl Points {
    pub fn has(&self, at: Point) -> bool {
        self.0[at.y()] >> at.x() & 1 == 1
    }

    pub fn any(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) != 0
    }

    pub fn add(&mut self, at: Point) {
        self.0[at.y()] |= 1 << at.x();
    }

    #[inline(always)]
    pub fn toggle(&mut self, at: Point) {
        self.0[at.y()] ^= 1 << at.x();
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|rank| self.0[rank] & other.0[rank]))
    }

    pub fn or(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|rank| self.0[rank] | other.0[rank]))
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Point> {
        let ranks = self.0.iter().enumerate();
        let mut ranks = ranks.fold(0u32, |all, (rank, &row)| all | u32::from(row != 0) << rank);
        let mut rank = 0;
        let mut row = 0u32;
        std::iter::from_fn(move || {
            if row == 0 {
                rank = (ranks != 0).then(|| ranks.trailing_zeros() as usize)?;
                ranks &= ranks - 1;
                row = self.0[rank % STRIDE];
            }
            let file = row.trailing_zeros() as usize;
            row &= row - 1;
            Some(Point((rank * STRIDE + file) as u16))
        })
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|at| set.add(at));
        set
    }
}
