//! Black's forbidden points in renju.

use super::stones::{LINES, Line, Stones};
use crate::rules::{Foul, Side, Square};

const BLACK: Side = Side::First;

enum Placement {
    Five,
    Foul(Foul),
    Plain,
}

impl Stones {
    /// Why Black may not play on an empty point, if it may not.
    pub fn foul(&self, point: Square) -> Option<Foul> {
        match self.classify(point) {
            Placement::Foul(foul) => Some(foul),
            Placement::Five | Placement::Plain => None,
        }
    }

    fn with(mut self, point: Square) -> Self {
        self.toggle(point, BLACK);
        self
    }

    fn classify(&self, point: Square) -> Placement {
        let after = self.with(point);
        let lengths = LINES.map(|line| after.run(point, BLACK, line).length);
        if lengths.contains(&5) {
            Placement::Five
        } else if lengths.iter().any(|&length| length > 5) {
            Placement::Foul(Foul::Overline)
        } else if LINES.into_iter().map(|line| after.fours(point, line)).sum::<usize>() > 1 {
            Placement::Foul(Foul::DoubleFour)
        } else if after.has_two_open_threes(point) {
            Placement::Foul(Foul::DoubleThree)
        } else {
            Placement::Plain
        }
    }

    /// The empty points just past the ends of the run through `point`.
    fn openings(&self, point: Square, line: Line) -> impl Iterator<Item = Square> {
        self.beyond(&self.run(point, BLACK, line), line)
    }

    fn completions(&self, point: Square, line: Line) -> usize {
        self.openings(point, line).filter(|&at| self.run(at, BLACK, line).length == 5).count()
    }

    fn is_straight_four(&self, point: Square, line: Line) -> bool {
        self.run(point, BLACK, line).length == 4 && self.completions(point, line) == 2
    }

    /// One line can hold two, as in `x.xxx.x`; a straight four is one, though it has two ends.
    fn fours(&self, point: Square, line: Line) -> usize {
        if self.is_straight_four(point, line) { 1 } else { self.completions(point, line) }
    }

    /// A three is open only if the move that makes it a straight four is itself plain. That is
    /// judged in turn, which ends because each step adds a stone.
    fn has_two_open_threes(&self, point: Square) -> bool {
        let straightening = |line| {
            self.openings(point, line)
                .filter(move |&at| self.with(at).is_straight_four(point, line))
        };
        let shapes = || LINES.into_iter().filter(|&line| straightening(line).next().is_some());
        let is_open = |&line: &Line| {
            straightening(line).any(|at| matches!(self.classify(at), Placement::Plain))
        };
        shapes().count() > 1 && shapes().filter(is_open).count() > 1
    }
}
