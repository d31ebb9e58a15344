//! What a side achieves in a line. Each feat is read off the moves, so it is true of them.

use std::mem::discriminant;

use crate::engine::{Proof, Score};
use crate::rules::draughts::rule_set::Twist;
use crate::rules::{Board, Family, History, Hole, Move, Position, Reason, Side, Step};

/// A smaller gain is seldom what a Kalah move is about.
const LEAST_STONES: u8 = 3;
/// Further on in a line, captures are no longer one combination with its first move.
const PLIES_IN_SIGHT: usize = 10;
/// A gain must last this much longer, or it is only half of an exchange.
const PLIES_TO_KEEP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumCount))]
pub enum Feat {
    /// A win against any defence, in at most so many moves if that is known.
    Win {
        moves: Option<usize>,
    },
    /// A win against the defences that the search has tried.
    Attack,
    /// The side's first stone makes five.
    Five,
    /// Its first stone turns an open three into an open four.
    OpenFour,
    /// Its first stone makes an open three, where it had none.
    OpenThree,
    /// The capture that ends its first turn in Kalah.
    Capture {
        stones: u8,
    },
    /// The extra turns within its first turn.
    ExtraTurns(usize),
    /// The stones that go into its kalah and into the other, in two turns of each side.
    Haul {
        ours: u8,
        theirs: u8,
    },
    Shot(Trade),
    King,
}

/// Captures by both sides, up to the position from which their balance stays as the line ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trade {
    pub taken: usize,
    pub given: usize,
    /// Whether any of the pieces is a king.
    pub has_kings: bool,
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

impl Feat {
    /// `score` is the line's, for `side`. The captures of its first `uncounted` moves are left out.
    pub(super) fn all(line: &History, side: Side, score: Score, uncounted: usize) -> Vec<Feat> {
        let mut feats = match line.start().variant().family() {
            Family::Kalah => sowing(line, side),
            Family::Gobang => row(line, side).into_iter().collect(),
            Family::Draughts => material(line, side, uncounted),
        };
        feats.extend(score.is_winning().then_some(Feat::Attack));
        feats.extend(win(line, side, score));
        feats
    }

    /// How much of it there is, to compare with another of its kind.
    pub(super) fn size(self) -> usize {
        match self {
            Feat::Capture { stones } => stones.into(),
            Feat::ExtraTurns(turns) => turns,
            Feat::Haul { ours, theirs } => ours.saturating_sub(theirs).into(),
            Feat::Shot(trade) => trade.gain(),
            _ => 0,
        }
    }

    pub(super) fn outdoes(self, others: &[Feat]) -> bool {
        others
            .iter()
            .all(|other| discriminant(other) != discriminant(&self) || other.size() < self.size())
    }
}

fn win(line: &History, side: Side, score: Score) -> Option<Feat> {
    if score.proof() != Some(Proof::Win) {
        return None;
    }
    // The line's defence may not be the longest, and the proof's attack may be quicker than the
    // line's. In Kalah the proof does not say whose its plies are.
    let has_extra_turns = line.start().variant().family() == Family::Kalah;
    let proven = score.plies_to_the_end().filter(|_| !has_extra_turns);
    let shown = if line.outcome().is_some() { line.moves().len() } else { 0 };
    let own = |plies: usize| (plies + usize::from(line.start().turn() == side)) / 2;
    let moves = proven.map(|plies| own(plies.max(shown)));
    Some(Feat::Win { moves: moves.filter(|&moves| moves > 0) })
}

/// A side's first moves in a row, each with the position that it is played in.
pub(super) fn first_turn(line: &History, side: Side) -> impl Iterator<Item = (&Position, &Move)> {
    let from_its_turn = line.plies().skip_while(move |(position, _)| position.turn() != side);
    from_its_turn.take_while(move |(position, _)| position.turn() == side)
}

fn sowing(line: &History, side: Side) -> Vec<Feat> {
    let steps: Vec<_> =
        first_turn(line, side).flat_map(|(position, mv)| position.steps(mv)).collect();
    let capture = steps.iter().find_map(|step| match *step {
        Step::Capture { stones: stones @ LEAST_STONES.., .. } => Some(Feat::Capture { stones }),
        _ => None,
    });
    let turns = steps.iter().filter(|&&step| step == Step::ExtraTurn).count();
    [capture, (turns > 0).then_some(Feat::ExtraTurns(turns)), haul(line, side)]
        .into_iter()
        .flatten()
        .collect()
}

fn haul(line: &History, side: Side) -> Option<Feat> {
    let mut turns_passed =
        line.positions().windows(2).filter(|pair| pair[0].turn() != pair[1].turn());
    let end = &turns_passed.nth(3)?[1];
    let [ours, theirs] = [side, !side]
        .map(Hole::Kalah)
        .map(|kalah| end.stones_in(kalah) - line.start().stones_in(kalah));
    (ours.saturating_sub(theirs) >= LEAST_STONES).then_some(Feat::Haul { ours, theirs })
}

fn row(line: &History, side: Side) -> Option<Feat> {
    let (position, mv) = first_turn(line, side).next()?;
    let next = position.try_play(mv).ok()?;
    let (Board::Gobang(before), &Move::Place(point), Board::Gobang(after)) =
        (position.board(), mv, next.board())
    else {
        return None;
    };
    if next.outcome().is_some_and(|outcome| outcome.reason == Reason::Five) {
        Some(Feat::Five)
    } else if before.opens_a_four(point, side) {
        Some(Feat::OpenFour)
    } else {
        (after.has_open_three(side) && !before.has_open_three(side)).then_some(Feat::OpenThree)
    }
}

/// The first gain in a line that is more than half of an exchange, whatever follows it.
pub(super) fn first_shot(line: &History, side: Side) -> Option<Feat> {
    let pauses = pauses(line, side, 0);
    let lasts = |first: &&Trade| {
        let soon = first.plies..=first.plies + PLIES_TO_KEEP;
        pauses.iter().filter(|later| soon.contains(&later.plies)).all(|later| later.gain() > 0)
    };
    pauses.iter().take_while(|trade| !trade.is_slow()).find(lasts).copied().map(Feat::Shot)
}

fn material(line: &History, side: Side, uncounted: usize) -> Vec<Feat> {
    let pauses = pauses(line, side, uncounted);
    let Some(last) = pauses.last() else {
        return Vec::new();
    };
    let level_with_the_end = pauses.iter().rev().take_while(|it| it.balance() == last.balance());
    let shot = level_with_the_end.last().filter(|trade| trade.gain() > 0);
    let crowns = line.plies().any(|(position, mv)| {
        position.turn() == side && position.steps(mv).iter().any(|it| matches!(it, Step::Crown(_)))
    });
    shot.copied().map(Feat::Shot).into_iter().chain(crowns.then_some(Feat::King)).collect()
}

/// The captures so far, at each position of a line in which none is due.
fn pauses(line: &History, side: Side, uncounted: usize) -> Vec<Trade> {
    // Under the other rules, taking pieces is not the aim, or they are not the other side's.
    if line.start().variant().draughts_rules().is_none_or(|rules| rules.twist != Twist::None) {
        return Vec::new();
    }
    let mut trade = Trade { uncounted, ..Trade::default() };
    let mut pauses = Vec::new();
    for ((position, mv), next) in line.plies().zip(&line.positions()[1..]) {
        trade.plies += 1;
        for step in position.steps(mv) {
            if let Step::Take(square) = step
                && trade.plies > uncounted
            {
                *if position.turn() == side { &mut trade.taken } else { &mut trade.given } += 1;
                trade.has_kings |= position.piece_at(square).is_some_and(|piece| piece.king);
            }
        }
        pauses.extend((!next.must_capture()).then_some(trade));
    }
    pauses
}
