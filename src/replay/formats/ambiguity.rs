//! Choosing among the moves that a short capture can mean.

use std::collections::HashSet;

use super::Warning;
use super::sheet::Word;
use crate::rules::{Move, Position, Refusal, Strictness};

/// The moves that a game may try in deciding its short captures. A real one needs a few hundred.
const MOST_TRIALS: usize = 20_000;

/// Reads the moves of one game.
pub(super) struct MoveReader {
    trials: usize,
}

impl MoveReader {
    pub fn new() -> Self {
        Self { trials: MOST_TRIALS }
    }

    /// The reading of a text under which the `later` words go on longest.
    pub fn read<'a>(
        &mut self,
        position: &Position,
        text: &str,
        line: usize,
        later: impl Iterator<Item = &'a Word> + Clone,
        warnings: &mut Vec<Warning>,
    ) -> Result<Move, Refusal> {
        let mut readings = position.read_on(text)?;
        if readings.len() > 1 {
            let reach = |mv| {
                let next = position.play_on(mv, Strictness::Recorded);
                next.map_or(0, |next| self.reach(next, later.clone()))
            };
            let reaches: Vec<_> = readings.iter().map(reach).collect();
            let longest = reaches.iter().max();
            let mut reaches = reaches.iter();
            readings.retain(|_| reaches.next() == longest);
        }
        if let [first, _, ..] = &readings[..] {
            let chosen = position.move_text(first);
            warnings.push(Warning::AmbiguousCapture { line, text: text.into(), chosen });
        }
        readings.into_iter().next().ok_or(Refusal::NoSuchMove)
    }

    /// How many of the words can be played from a position, by the best choice of their readings.
    /// `usize::MAX` if none is ruled out, also for want of trials.
    fn reach<'a>(&mut self, start: Position, words: impl Iterator<Item = &'a Word>) -> usize {
        let mut positions = vec![start];
        for (played, word) in words.enumerate() {
            let Some(trials) = self.trials.checked_sub(positions.len()) else { break };
            self.trials = trials;
            let mut seen = HashSet::new();
            positions = positions
                .iter()
                .flat_map(|at| {
                    let readings = at.read_on(&word.text).into_iter().flatten();
                    readings.filter_map(|mv| at.play_on(&mv, Strictness::Recorded).ok())
                })
                .filter(|next| seen.insert(next.key()))
                .collect();
            if positions.is_empty() {
                return played;
            }
        }
        usize::MAX
    }
}
