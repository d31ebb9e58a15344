//! The score file: one JSON line for each game that counts.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::files::{damaged_copies, keep_copy};
use super::format::Lines;
use super::{Damage, DiskWriter, FileFault, Folder, People, Store, Summary, Topic, file_name};
use crate::disk;
use crate::play::{Header, Origin, Player, Record, is_demo};
use crate::rules::{Reason, Side, Variant};

/// How one person has fared against one opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Games, of any result, with help or with odds in their favour.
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
    /// With any files of rescued scores that were copied into the folder.
    pub fn load(folder: &Folder) -> Self {
        let is_rescued = |path: &PathBuf| file_name(path).starts_with("scores-unsaved-");
        let rescued = disk::paths_in(folder.path()).filter(is_rescued);
        let own = Store::<Lines>::open(folder.scores());
        let is_refused = own.fault().is_some();
        let mut all = own.into_contents().0;
        all.extend(rescued.flat_map(lines_of));
        let games: Vec<_> = numbered(&all).filter_map(|(_, line)| read_line(line)).collect();
        Self { unreadable: numbered(&all).count() - games.len() + usize::from(is_refused), games }
    }

    /// The bad lines that the player has not been told of: those that no kept copy has.
    pub fn fault(folder: &Folder) -> Option<(String, FileFault)> {
        let lines = lines_of(folder.scores());
        let known: HashSet<_> =
            damaged_copies(&folder.scores()).into_iter().flat_map(lines_of).collect();
        let bad = numbered(&lines)
            .filter(|&(_, line)| !known.contains(line) && read_line(line).is_none());
        let damage = Damage { lines: bad.map(|(number, _)| number).collect(), entries: Vec::new() };
        (!damage.is_empty()).then(|| {
            ("scores.jsonl".into(), FileFault::Damaged { damage, kept_at: folder.scores() })
        })
    }

    /// Notes that the player has been told of the bad lines, by keeping a copy of them.
    pub fn acknowledge_fault(folder: &Folder, writer: &DiskWriter) {
        if Self::fault(folder).is_some() {
            let path = folder.scores();
            writer.try_once(move || keep_copy(&path, &fs::read(&path)?).map(drop));
        }
    }

    /// Whether a person has played a game here from the start, with or without odds.
    pub fn counts(record: &Record) -> bool {
        let Header { origin, start, odds, .. } = record.header();
        matches!(origin, Origin::Played | Origin::Arcade)
            && !is_demo(record.players())
            && (start.is_a_start() || odds.is_some())
    }

    /// Adds a finished game to the file, if it counts.
    pub fn count(&mut self, record: &Record, topic: Topic, writer: &DiskWriter) {
        if !Self::counts(record) {
            return;
        }
        let summary = Summary::of(record);
        self.games.push(summary.clone());
        writer.save(topic, move |folder| append(&serde_json::to_string(&summary)?, folder));
    }

    /// Removes a game that was counted under `topic`, or is still waiting to be.
    pub fn retract(&mut self, record: &Record, topic: Topic, writer: &DiskWriter) {
        let summary = Summary::of(record);
        if let Some(index) = self.games.iter().rposition(|game| *game == summary) {
            self.games.remove(index);
        }
        writer.save(topic, move |folder| {
            let _lock = disk::lock_folder(folder.path())?;
            let bytes = match fs::read(folder.scores()) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
                read => read?,
            };
            let mut lines: Vec<_> = bytes.split(|&byte| byte == b'\n').collect();
            let is_game = |line: &&[u8]| {
                serde_json::from_slice(line).is_ok_and(|game: Summary| game == summary)
            };
            let Some(found) = lines.iter().rposition(is_game) else {
                return Ok(());
            };
            lines.remove(found);
            disk::write_whole(&folder.scores(), &lines.join(&b'\n'), true)
        });
    }

    /// In the order of play.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// By person, then opponent, then variant. People go by the names that they have now.
    pub fn standings(&self, people: &People) -> BTreeMap<(Player, Player, Variant), Standing> {
        let mut standings = BTreeMap::<_, Standing>::new();
        for game in &self.games {
            let players = people.players_of(game);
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

fn lines_of(path: PathBuf) -> Vec<String> {
    Store::<Lines>::open(path).into_contents().0
}

/// Those that are not blank, with their numbers.
fn numbered(lines: &[String]) -> impl Iterator<Item = (usize, &String)> {
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty())
}

fn read_line(line: &str) -> Option<Summary> {
    serde_json::from_str(line).ok()
}

fn append(line: &str, folder: &Folder) -> io::Result<()> {
    let _lock = disk::lock_folder(folder.path())?;
    let mut file = File::options().create(true).append(true).open(folder.scores())?;
    let length = file.metadata()?.len();
    if length == 0 {
        disk::sync_folder_of(&folder.scores());
    }
    // The break comes first, so that a line torn by a crash cannot spoil the next.
    let written = file.write_all(format!("\n{line}").as_bytes()).and_then(|()| file.sync_data());
    // The next try must not find half of this one, or all of it. Windows cannot cut a file through a
    // handle that appends.
    let cut = || File::options().write(true).open(folder.scores())?.set_len(length);
    written.inspect_err(|_| _ = cut())
}

/// Adds the scores of a refuge that the data folder does not have yet.
pub(super) fn bring_back(refuge: &Folder, folder: &Folder) -> io::Result<()> {
    let present: HashSet<_> = lines_of(folder.scores()).into_iter().collect();
    let rescued = lines_of(refuge.scores());
    let mut new = numbered(&rescued).filter(|&(_, line)| !present.contains(line));
    new.try_for_each(|(_, line)| append(line, folder))
}

impl Standing {
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub(super) fn add(&mut self, game: &Summary, side: Side) {
        let Some(outcome) = game.outcome() else {
            return;
        };
        *match outcome.winner {
            Some(winner) if winner == side => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        } += 1;
        let is_assisted = game.assisted || game.favours(side);
        self.assisted += u32::from(is_assisted);
        if outcome.winner == Some(side) && !is_assisted {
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
