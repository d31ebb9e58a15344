//! `puzzles.json`: the puzzles from the player's own games, and how they have done at all puzzles.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::format::Version;
use super::{Document, Folder, Named, Shared, Store};
use crate::coach::{Course, Grade, Puzzle};
use crate::disk::as_text;
use crate::play::PersonId;
use crate::rules::{Family, Variant};

/// An unsolved puzzle comes back after so many others: too late to be played from memory.
const OTHERS_BETWEEN: u32 = 4;

/// A set of puzzles to work through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Of one of [`Puzzle::sets`].
    Shipped(Variant, Grade),
    Own(Family),
}

/// The field names are the file's format. Games go by their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzles {
    version: Version<1>,
    own: Vec<Own>,
    /// The latest at each puzzle, by its id.
    tries: BTreeMap<String, Try>,
    /// The last day on which each game's puzzle of the day was solved.
    days: BTreeMap<String, NaiveDate>,
    /// Each beat the best before it.
    rushes: Vec<Rush>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Own(#[serde(with = "as_text")] Puzzle);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Try {
    /// With no wrong move and no help.
    solved: bool,
    /// Counts all tries.
    number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Rush {
    game: String,
    solved: u32,
    date: DateTime<FixedOffset>,
}

impl Named for Puzzles {
    const FILE: &str = "puzzles.json";
}

impl Document for Puzzles {}

impl Shared for Puzzles {}

impl Puzzles {
    pub fn load(folder: &Folder, person: PersonId) -> Store<Self> {
        Store::open(folder.of_person(person).join(Self::FILE))
    }

    /// The last for each game, earliest first.
    pub(super) fn days_solved(&self) -> impl Iterator<Item = NaiveDate> {
        BTreeSet::from_iter(self.days.values().copied()).into_iter()
    }

    /// In all games.
    pub fn count_solved(&self) -> usize {
        self.tries.values().filter(|tried| tried.solved).count()
    }

    /// Returns how many were new.
    pub fn add(&mut self, puzzles: Vec<Puzzle>) -> usize {
        let before = self.own.len();
        for puzzle in puzzles {
            if self.own.iter().all(|Own(own)| !own.position().is_same_as(puzzle.position())) {
                self.own.push(Own(puzzle));
            }
        }
        self.own.len() - before
    }

    /// In the order in which they are first given: the shipped ones in theirs, one's own newest first.
    fn on(&self, shelf: Shelf) -> Vec<(&Puzzle, Option<Try>)> {
        let puzzles: Vec<_> = match shelf {
            Shelf::Shipped(set, Grade::Starter) => {
                Course::of(set.family()).starters.iter().collect()
            }
            Shelf::Shipped(set, grade) => {
                Puzzle::shipped(set).iter().filter(|puzzle| puzzle.grade == grade).collect()
            }
            Shelf::Own(family) => {
                let own = self.own.iter().rev().map(|Own(puzzle)| puzzle);
                own.filter(|puzzle| puzzle.position().variant().family() == family).collect()
            }
        };
        puzzles.into_iter().map(|puzzle| (puzzle, self.tries.get(&puzzle.id()).copied())).collect()
    }

    /// How many are solved, and how many there are.
    pub fn tally(&self, shelf: Shelf) -> (usize, usize) {
        let all = self.on(shelf);
        (all.iter().filter(|(_, tried)| tried.is_some_and(|tried| tried.solved)).count(), all.len())
    }

    fn tries_so_far(&self) -> u32 {
        self.tries.values().map(|tried| tried.number).max().unwrap_or(0)
    }

    /// The easiest shelf for a variant that has a puzzle left to solve; else the hardest.
    pub fn current_shelf(&self, variant: Variant) -> Shelf {
        let set = Puzzle::set_for(variant);
        let mut shelves = Grade::VARIANTS.iter().map(|&grade| Shelf::Shipped(set, grade));
        let unfinished =
            shelves.find(|&shelf| matches!(self.tally(shelf), (solved, count) if solved < count));
        unfinished.unwrap_or(Shelf::Shipped(set, Grade::Hard))
    }

    /// An unsolved puzzle that is due; else a new one; else the one that was tried longest ago,
    /// unsolved ones first.
    pub fn next(&self, shelf: Shelf) -> Option<&Puzzle> {
        let now = self.tries_so_far();
        let place_in_line = |(_, tried): &(_, Option<Try>)| match *tried {
            Some(Try { solved: false, number }) if now - number >= OTHERS_BETWEEN => (0, number),
            None => (1, 0),
            Some(Try { solved: false, number }) if number < now => (2, number),
            Some(Try { number, .. }) => (3, number),
        };
        self.on(shelf).into_iter().min_by_key(place_in_line).map(|(puzzle, _)| puzzle)
    }

    pub fn note_try(&mut self, puzzle: &Puzzle, solved: bool) {
        self.tries
            .insert(puzzle.id(), Try { solved, number: self.tries_so_far().saturating_add(1) });
    }

    pub fn has_solved_the_day(&self, family: Family, day: NaiveDate) -> bool {
        self.days.get(family.id()) == Some(&day)
    }

    pub fn note_day(&mut self, family: Family, day: NaiveDate) {
        self.days.insert(family.id().into(), day);
    }

    pub fn best_rush(&self, family: Family) -> u32 {
        self.rushes
            .iter()
            .filter(|rush| rush.game == family.id())
            .map(|rush| rush.solved)
            .max()
            .unwrap_or(0)
    }

    pub fn note_rush(&mut self, family: Family, solved: u32, date: DateTime<FixedOffset>) {
        if solved > self.best_rush(family) {
            self.rushes.push(Rush { game: family.id().into(), solved, date });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unsolved_puzzle_comes_back_until_it_is_solved() {
        let mut puzzles = Puzzles::default();
        let shelf = Shelf::Shipped(Variant::Gobang, Grade::Easy);
        let first = puzzles.next(shelf).unwrap().clone();
        let is_the_first = |&turn: &usize| {
            let puzzle = puzzles.next(shelf).unwrap().clone();
            puzzles.note_try(&puzzle, puzzle != first || turn > 5);
            puzzle == first
        };
        assert_eq!((0..30).filter(is_the_first).collect::<Vec<_>>(), [0, 5, 10]);
        assert_eq!(puzzles.tally(shelf).0, 28);
    }
}
