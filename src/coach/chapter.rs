//! One idea of a course. Its aim is a few moves deep at most, so it is judged exactly.

use std::fmt;

use crate::rules::{History, Move};

pub struct Chapter {
    /// Its texts are `chapter-<name>` and `task-<name>`.
    pub name: &'static str,
    /// The most that the solver makes.
    pub(super) moves: usize,
    /// Whether a line from a task's position has reached the aim, with the solver's latest move.
    pub(super) is_reached: fn(&History) -> bool,
    /// Whether a wrong move is shown up by a reply. Otherwise it simply falls short.
    pub(super) is_refuted: bool,
    /// Whether a solution shows the idea well enough to be set as a task.
    pub(super) is_typical: fn(&History) -> bool,
}

impl PartialEq for Chapter {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Chapter {}

impl fmt::Debug for Chapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// How many moves the side that begins a line makes in it.
pub(super) fn own_moves(line: &History) -> usize {
    line.plies().filter(|(position, _)| position.turn() == line.start().turn()).count()
}

fn is_solvers_turn(line: &History) -> bool {
    line.position().turn() == line.start().turn()
}

impl Chapter {
    /// Winning the game does for any aim.
    fn is_solved(&self, line: &History) -> bool {
        let solver = line.start().turn();
        let has_moved = line.plies().last().is_some_and(|(before, _)| before.turn() == solver);
        match line.outcome() {
            Some(outcome) => outcome.winner == Some(solver),
            None => has_moved && (self.is_reached)(line),
        }
    }

    /// Whether the aim is reached from here against any defence, within so many moves in all.
    pub(super) fn is_forced(&self, line: &History, moves: usize) -> bool {
        let goes_on = |next: History| self.is_forced(&next, moves);
        if self.is_solved(line) {
            true
        } else if own_moves(line) >= moves || line.outcome().is_some() {
            false
        } else if is_solvers_turn(line) {
            line.continuations().any(goes_on)
        } else {
            line.continuations().all(goes_on)
        }
    }

    /// The line with each move of the solver's that keeps the aim in reach.
    pub(super) fn answers(&self, line: &History) -> impl Iterator<Item = History> {
        line.continuations().filter(|next| self.is_forced(next, self.moves))
    }

    /// The line played on to the aim, against the replies that leave the fewest ways there.
    /// `None` if the aim cannot be forced.
    pub(super) fn solution(&self, line: &History) -> Option<History> {
        let mut line = self.is_forced(line, self.moves).then(|| line.clone())?;
        while !self.is_solved(&line) {
            line = if is_solvers_turn(&line) {
                self.answers(&line).next()?
            } else {
                line.continuations().min_by_key(|next| self.answers(next).count())?
            };
        }
        Some(line)
    }

    /// A reply after which the aim is out of reach: the preferred one, if that does it.
    pub(super) fn defence(&self, line: &History, preferred: Option<&Move>) -> Option<Move> {
        let holding = line.continuations().filter(|next| !self.is_forced(next, self.moves));
        let replies: Vec<_> = holding.filter_map(|next| next.moves().last().cloned()).collect();
        preferred.filter(|mv| replies.contains(mv)).or(replies.first()).cloned()
    }
}
