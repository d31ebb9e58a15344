//! The people of a data folder that has no `people.toml` yet. Its other files stay as they are.

use serde::Deserialize;

use super::{People, Person};
use crate::play::PersonId;
use crate::storage::{Folder, Named, Puzzles, Settings, Store, Summary, salvage};

/// What two people with no names were called, in the languages of the releases without people.
const FIRST_OF_TWO: [&str; 3] = ["Player 1", "Spieler 1", "Игрок 1"];
const SECOND_OF_TWO: [&str; 3] = ["Player 2", "Spieler 2", "Игрок 2"];

/// The part of `settings.toml` that names the two at a board.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Names {
    names: [String; 2],
}

impl People {
    /// Each id follows from a name, so the result is the same at every start until it is saved.
    pub fn load(folder: &Folder, settings: &Settings, games: &[Summary]) -> Store<Self> {
        if folder.path().join(Self::FILE).exists() {
            return Store::load(folder);
        }
        let other_keys = settings.other_keys();
        let [owner, second] = salvage::toml::<Names>(&other_keys).0.names;
        // Its keys for the set-ups, the variants and large text are a person's.
        let (mut first, _) = salvage::toml::<Person>(&other_keys);
        first.played_as = FIRST_OF_TWO.map(String::from).into();
        Puzzles::load(folder, PersonId::FIRST).days_solved().for_each(|day| first.streak.add(day));
        let large_text = first.large_text;
        let mut people = Self { people: [(PersonId::FIRST, first)].into(), ..Self::default() };
        if !owner.is_empty() {
            people.name(PersonId::FIRST, owner);
        }

        // The latest come first, in case there are too many. Another gets their games by taking
        // their name.
        let in_games = games.iter().rev().filter(|game| game.people() == Default::default());
        let in_games =
            in_games.flat_map(|game| game.players().0).filter(|player| player.seat.is_human());
        for name in [second.clone()].into_iter().chain(in_games.map(|player| player.name)) {
            let is_new = people.by_name(&name).is_none() && !SECOND_OF_TWO.contains(&name.as_str());
            if is_new && people.people.len() < Self::MOST {
                let id = PersonId(crc32fast::hash(name.as_bytes()).max(1));
                people.add(id);
                people.name(id, name);
            }
        }
        people.people.values_mut().for_each(|person| person.large_text = large_text);
        people.present_mut().partner = people.by_name(&second).filter(|&id| id != PersonId::FIRST);
        Store::unsaved(folder.path().join(Self::FILE), people)
    }
}
