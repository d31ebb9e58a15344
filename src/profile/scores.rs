//! The score file: one JSON line for each game that counts. It is only ever added to.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::time::Duration;

use super::files::lock;
use super::{Folder, Scribe, Summary, Topic};
use crate::play::{Header, Origin, Player, Record, is_demo};
use crate::rules::{Reason, Side, Variant};

/// How one person has fared against one opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Games, of any result, with an undo or a change of seat.
    pub assisted: u32,
    /// Unassisted wins in a row, up to now and at best.
    pub streak: u32,
    pub best_streak: u32,
    /// The least time on the winner's clock in an unassisted win on the board.
    pub fastest_win: Option<Duration>,
}

pub struct Scores {
    games: Vec<Summary>,
    /// Lines that could not be read. They stay in the file.
    pub unreadable: usize,
}

impl Scores {
    /// With any scores that were rescued from a refusing folder and copied back.
    pub fn load(folder: &Folder) -> Self {
        let rescued = fs::read_dir(folder.path()).into_iter().flatten().flatten();
        let rescued = rescued
            .filter(|file| file.file_name().as_encoded_bytes().starts_with(b"scores-unsaved-"));
        let read = fs::read(folder.scores());
        let is_refused = read.is_err() && folder.scores().exists();
        let file = read
            .into_iter()
            .chain(rescued.flat_map(|file| fs::read(file.path())))
            .collect::<Vec<_>>()
            .join(&b'\n');
        let lines =
            || file.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        let games: Vec<_> = lines().filter_map(|line| serde_json::from_slice(line).ok()).collect();
        Self { unreadable: lines().count() - games.len() + usize::from(is_refused), games }
    }

    /// Adds a finished game to the file, if a person played it here from the start.
    pub fn count(record: &Record, scribe: &Scribe) {
        let Header { origin, start, .. } = record.header();
        if !matches!(origin, Origin::Played | Origin::Arcade)
            || is_demo(record.players())
            || !start.is_a_start()
        {
            return;
        }
        let summary = Summary::of(record);
        scribe.save(Topic::new(), move |folder| {
            let _lock = lock(folder.path())?;
            let mut file = File::options().create(true).append(true).open(folder.scores())?;
            // The break comes first, so that a line torn by a crash cannot spoil the next.
            let (line, length) =
                (format!("\n{}", serde_json::to_string(&summary)?), file.metadata()?.len());
            let written = file.write_all(line.as_bytes()).and_then(|()| file.sync_data());
            // The next try must not find half of this one, or all of it.
            written.inspect_err(|_| _ = file.set_len(length))
        });
    }

    /// By person, then opponent, then variant.
    pub fn standings(&self) -> BTreeMap<(Player, Player, Variant), Standing> {
        let mut standings = BTreeMap::<_, Standing>::new();
        for game in &self.games {
            let players = game.players();
            for side in Side::BOTH
                .into_iter()
                .filter(|&side| players[side].seat.is_human() && players[side] != players[!side])
            {
                let key = (players[side].clone(), players[!side].clone(), game.variant);
                standings.entry(key).or_default().add(game, side);
            }
        }
        standings
    }
}

impl Standing {
    fn add(&mut self, game: &Summary, side: Side) {
        let Some(outcome) = game.outcome() else {
            return;
        };
        *match outcome.winner {
            Some(winner) if winner == side => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        } += 1;
        self.assisted += u32::from(game.assisted);
        if outcome.winner == Some(side) && !game.assisted {
            let time = Duration::from_millis(game.used_ms[side as usize]);
            let is_on_the_board = !matches!(outcome.reason, Reason::Time | Reason::Resignation);
            self.fastest_win =
                self.fastest_win.into_iter().chain(is_on_the_board.then_some(time)).min();
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.streak = 0;
        }
    }
}
