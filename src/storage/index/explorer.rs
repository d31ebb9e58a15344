//! The moves that the library's games played from a position.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::postings::{self, Ending, Posting, Successor};
use super::survey::Kind;
use super::{Index, Indexed, Result, Scope};
use crate::rules::{BySide, Move, Position, Strictness};
use crate::storage::search::name_words;
use crate::storage::{Folder, Source};

/// A move, with those that lead to an image of the same position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub mv: Move,
    /// With those that have no result.
    pub games: u32,
    pub wins: BySide<u32>,
    pub draws: u32,
}

/// Some of the library's games: by the path of a recording or a collection, their numbers there.
#[derive(Clone, Default, PartialEq)]
pub struct GameSet(HashMap<Arc<Path>, HashSet<u32>>);

impl GameSet {
    pub fn contains(&self, source: &Source) -> bool {
        match source {
            Source::File(path) => self.0.contains_key(path),
            Source::Collected(game) => {
                self.0.get(&game.folder).is_some_and(|numbers| numbers.contains(&game.number))
            }
            Source::Showcase(_) => false,
        }
    }
}

/// The library as it was when this was opened.
pub struct Explorer {
    folder: Folder,
    index: Index,
    /// By id, the games that count.
    counted: Vec<bool>,
    /// Of all players, as `seats` has them.
    names: Vec<String>,
    /// The words that were asked for last, and by id the games of those players.
    player: (Vec<String>, Vec<bool>),
}

impl Explorer {
    pub fn open(folder: &Folder) -> Result<Self> {
        let mut counted = Vec::new();
        let mut names = Vec::new();
        let index = Index::open(folder, Scope::All, |index, _| {
            counted = index.counted()?;
            let mut select = index.database.prepare("SELECT DISTINCT player FROM seats")?;
            names = select.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
            Ok(())
        })?;
        Ok(Self {
            folder: folder.clone(),
            index,
            player: (Vec::new(), counted.clone()),
            counted,
            names,
        })
    }

    /// The commonest first. A `player` narrows it to those who have all its words in their name.
    pub fn moves(&mut self, position: &Position, player: &str) -> Result<Vec<Continuation>> {
        let mut tallies = HashMap::<u32, (Continuation, [u32; 256])>::new();
        for Posting { successor, ending, .. } in self.postings(position, player)? {
            let empty =
                || Continuation { mv: Move::Pass, games: 0, wins: BySide::default(), draws: 0 };
            let (tally, images) = tallies.entry(successor.key).or_insert_with(|| (empty(), [0; _]));
            tally.games += 1;
            images[usize::from(successor.image)] += 1;
            match ending {
                Ending::Won(side) => tally.wins[side] += 1,
                Ending::Drawn => tally.draws += 1,
                Ending::Unknown => {}
            }
        }
        let legal = successors(position);
        let name = |(key, (tally, images)): (u32, (Continuation, [u32; 256]))| {
            let alike = legal.iter().enumerate().filter(|(_, (_, successor))| successor.key == key);
            // Of several images of one move, the one that was played most is named.
            let (place, (mv, _)) = alike
                .min_by_key(|(_, (_, successor))| Reverse(images[usize::from(successor.image)]))?;
            Some((place, Continuation { mv: mv.clone(), ..tally }))
        };
        let mut moves: Vec<_> = tallies.into_iter().filter_map(name).collect();
        moves.sort_by_key(|(place, continuation)| (Reverse(continuation.games), *place));
        Ok(moves.into_iter().map(|(_, continuation)| continuation).collect())
    }

    /// Those that [`moves`](Self::moves) counts.
    pub fn games(&mut self, position: &Position, player: &str) -> Result<GameSet> {
        let ids: HashSet<_> =
            self.postings(position, player)?.iter().map(|posting| posting.game).collect();
        let mut set = GameSet::default();
        for Indexed { file, rows } in &self.index.files {
            let games = (1..).zip(rows.iter().flat_map(|rows| rows.games.clone()));
            let mut numbers =
                games.filter(|(_, id)| ids.contains(id)).map(|(number, _)| number).peekable();
            match &file.kind {
                _ if numbers.peek().is_none() => {}
                Kind::Recording => set.0.entry(Arc::clone(&file.path)).or_default().extend(numbers),
                Kind::Collection { folder, .. } => {
                    set.0.entry(Arc::clone(folder)).or_default().extend(numbers)
                }
                Kind::Edited { folder, number } => {
                    set.0.entry(Arc::clone(folder)).or_default().extend([number])
                }
            }
        }
        Ok(set)
    }

    fn postings(&mut self, position: &Position, player: &str) -> Result<Vec<Posting>> {
        match self.read(position, player) {
            // Damage shows only in the pages that are read.
            Err(error) if error.is_of_the_contents() => {
                // Windows does not remove a file that SQLite has open.
                self.index.database = rusqlite::Connection::open_in_memory()?;
                std::fs::remove_file(self.folder.index())?;
                *self = Self::open(&self.folder)?;
                self.read(position, player)
            }
            read => read,
        }
    }

    fn read(&mut self, position: &Position, player: &str) -> Result<Vec<Posting>> {
        let words = name_words(player);
        if words != self.player.0 {
            let games =
                if words.is_empty() { self.counted.clone() } else { self.games_of(&words)? };
            self.player = (words, games);
        }
        let mut found = postings::read(&self.index.database, position)?;
        found.retain(|posting| self.player.1.get(posting.game as usize) == Some(&true));
        Ok(found)
    }

    fn games_of(&self, words: &[String]) -> Result<Vec<bool>> {
        let mut games = vec![false; self.counted.len()];
        let is_wanted =
            |name: &&String| words.iter().all(|word| name.split(' ').any(|own| own == word));
        let mut select = self.index.database.prepare("SELECT game FROM seats WHERE player = ?")?;
        for name in self.names.iter().filter(is_wanted) {
            for id in select.query_map([name], |row| row.get::<_, u32>(0))? {
                let id = id? as usize;
                if self.counted.get(id) == Some(&true) {
                    games[id] = true;
                }
            }
        }
        Ok(games)
    }
}

/// Every move that a recorded game can have here, with fouls and a pass.
fn successors(position: &Position) -> Vec<(Move, Successor)> {
    let places = position.layout().squares().iter().copied().map(Move::Place).collect::<Vec<_>>();
    let successor = |mv: Move| {
        let next = position.play_on(&mv, Strictness::Recorded).ok()?;
        Some((mv, Successor::of(&next)))
    };
    position
        .spellings()
        .into_iter()
        .chain(places)
        .chain([Move::Pass])
        .filter_map(successor)
        .collect()
}
