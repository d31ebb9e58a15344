//! The book's Kalah program: eleven rules, of which the first that gives a pit decides.
//!
//! Its blind spots are its character. It flees before it captures, never compares two captures,
//! and counts the stones as they lie before the sowing.

use strum::VariantArray;

use crate::rules::games::kalah::Kalah;
use crate::rules::{Game, Pit};

/// A rule of the Kalah program, in the order of trying. A *short* sowing stays on its own side, a
/// *lap* ends in the pit that it left, and one that goes *around* ends below that pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum BookRule {
    /// The highest pit that ends in the kalah.
    ExtraTurn,
    /// The highest pit that ends there after a lap.
    ExtraTurnLap,
    /// The lowest pit that holds a lap, if it faces stones.
    CaptureLap,
    /// A pit that a short sowing threatens.
    EscapeShort,
    /// A pit that a lap threatens.
    EscapeLap,
    /// A pit that a sowing around threatens.
    EscapeAround,
    /// The lowest short sowing that captures.
    CaptureShort,
    /// The lowest sowing around that captures.
    CaptureAround,
    /// The nearest stones below a pit that is one short of a lap.
    PrepareLap,
    /// The pit in which a short sowing would capture if it were empty.
    PrepareShort,
    /// The lowest pit with stones.
    FirstPit,
}

pub(super) fn choose(game: &Kalah) -> Option<(Pit, BookRule)> {
    let mine = Row { own: game.pits(game.turn()), other: game.pits(!game.turn()) };
    BookRule::VARIANTS.iter().find_map(|&rule| Some((Pit(rule.pit(mine)? as u8), rule)))
}

impl BookRule {
    fn pit(self, mine: Row<'_>) -> Option<usize> {
        let his = Row { own: mine.other, other: mine.own };
        let to_kalah = |pit: usize| mine.own.len() - pit;
        let threatened = |(_, end)| his.facing(end);
        match self {
            Self::ExtraTurn => mine.pits().rfind(|&pit| mine.stones(pit) == to_kalah(pit)),
            Self::ExtraTurnLap => {
                mine.pits().rfind(|&pit| mine.stones(pit) == to_kalah(pit) + mine.lap())
            }
            Self::CaptureLap => mine.laps().next().filter(|&pit| mine.faces_stones(pit)),
            Self::EscapeShort => his.capture(Row::short_end).map(threatened),
            Self::EscapeLap => {
                his.laps().find(|&pit| his.faces_stones(pit)).map(|pit| his.facing(pit))
            }
            Self::EscapeAround => his.capture(Row::around_end).map(threatened),
            Self::CaptureShort => mine.capture(Row::short_end).map(|(pit, _)| pit),
            Self::CaptureAround => mine.capture(Row::around_end).map(|(pit, _)| pit),
            Self::PrepareLap => {
                let is_nearly = |&pit: &_| mine.stones(pit) + 1 == mine.lap();
                let nearly =
                    mine.pits().skip(1).filter(is_nearly).find(|&pit| mine.faces_stones(pit))?;
                (0..nearly).rfind(|&pit| mine.stones(pit) > 0)
            }
            Self::PrepareShort => mine.pits().rev().find_map(|pit| {
                mine.short_end(pit).filter(|&end| {
                    mine.stones(end) > 0
                        && mine.faces_stones(end)
                        && mine.stones(pit) + mine.stones(end) < mine.lap()
                })
            }),
            Self::FirstPit => mine.pits().find(|&pit| mine.stones(pit) > 0),
        }
    }
}

/// The board as one player sees it. Pits count from 0.
#[derive(Clone, Copy)]
struct Row<'a> {
    own: &'a [u8],
    other: &'a [u8],
}

impl Row<'_> {
    fn pits(self) -> std::ops::Range<usize> {
        0..self.own.len()
    }

    fn stones(self, pit: usize) -> usize {
        self.own[pit].into()
    }

    fn facing(self, pit: usize) -> usize {
        self.own.len() - 1 - pit
    }

    fn faces_stones(self, pit: usize) -> bool {
        self.other[self.facing(pit)] > 0
    }

    /// The stones that go exactly once round the board.
    fn lap(self) -> usize {
        2 * self.own.len() + 1
    }

    fn laps(self) -> impl Iterator<Item = usize> {
        self.pits().filter(move |&pit| self.stones(pit) == self.lap())
    }

    fn short_end(self, pit: usize) -> Option<usize> {
        Some(pit + self.stones(pit)).filter(|&end| end > pit && end < self.own.len())
    }

    fn around_end(self, pit: usize) -> Option<usize> {
        (pit + self.stones(pit)).checked_sub(self.lap()).filter(|&end| end < pit)
    }

    /// The lowest pit whose sowing ends in an empty pit that faces stones, and where it ends.
    fn capture(self, end_of: fn(Self, usize) -> Option<usize>) -> Option<(usize, usize)> {
        let mut sowings = self.pits().filter_map(|pit| Some((pit, end_of(self, pit)?)));
        sowings.find(|&(_, end)| self.stones(end) == 0 && self.faces_stones(end))
    }
}
