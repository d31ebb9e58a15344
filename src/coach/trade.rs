//! Who takes how many pieces in a line.

use crate::rules::{History, PieceKind, Side, Step};

/// Further on in a line, captures are no longer one combination with its first move.
const PLIES_IN_SIGHT: usize = 10;
/// A gain must last this much longer, or it is only half of an exchange.
const PLIES_TO_KEEP: usize = 4;

/// Captures by both sides, up to the position from which their balance stays as the line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trade {
    pub taken: usize,
    pub given: usize,
    /// Whether any of the pieces is a king, or of a kind of its own.
    pub has_more_than_men: bool,
    /// The moves of the line up to its end, and how many of the first are no part of it.
    pub plies: usize,
    pub uncounted: usize,
}

impl Trade {
    pub fn is_slow(self) -> bool {
        self.plies > PLIES_IN_SIGHT
    }

    fn balance(self) -> isize {
        self.taken as isize - self.given as isize
    }

    pub fn gain(self) -> usize {
        self.taken.saturating_sub(self.given)
    }
}

/// The first gain in a line that is more than half of an exchange, whatever follows it.
pub(super) fn first_shot(line: &History, side: Side) -> Option<Trade> {
    let pauses = pauses(line, side, 0);
    let lasts = |first: &&Trade| {
        let soon = first.plies..=first.plies + PLIES_TO_KEEP;
        pauses.iter().filter(|later| soon.contains(&later.plies)).all(|later| later.gain() > 0)
    };
    pauses.iter().take_while(|trade| !trade.is_slow()).find(lasts).copied()
}

/// The gain that stands at the end of a line.
pub(super) fn lasting_gain(line: &History, side: Side, uncounted: usize) -> Option<Trade> {
    let pauses = pauses(line, side, uncounted);
    let balance = pauses.last()?.balance();
    let level_with_the_end = pauses.into_iter().rev().take_while(|it| it.balance() == balance);
    level_with_the_end.last().filter(|trade| trade.gain() > 0)
}

/// The captures so far, at each position of a line in which none is due.
fn pauses(line: &History, side: Side, uncounted: usize) -> Vec<Trade> {
    let mut trade = Trade { uncounted, ..Trade::default() };
    let mut pauses = Vec::new();
    for ((position, mv), next) in line.plies().zip(&line.positions()[1..]) {
        trade.plies += 1;
        for step in position.steps(mv) {
            if let Step::Take(square) = step
                && trade.plies > uncounted
            {
                *if position.turn() == side { &mut trade.taken } else { &mut trade.given } += 1;
                trade.has_more_than_men |= position
                    .piece_at(square)
                    .is_some_and(|piece| piece.king || piece.kind != PieceKind::PLAIN);
            }
        }
        pauses.extend((!next.must_capture()).then_some(trade));
    }
    pauses
}
