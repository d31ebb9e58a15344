//! The recordings that a player has: listed in the background, starred, renamed and deleted.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::time::SystemTime;

use chrono::{DateTime, Utc};

use super::index::{self, Contents, Found};
use super::notes::Notes;
use super::{
    DiskWriter, FileFault, Folder, SHOWCASE, Source, Store, Summary, play_order, unused_path,
};
use crate::disk;
use crate::replay::ReplayError;
use crate::task::Task;

pub struct Card {
    pub source: Source,
    pub contents: Result<Contents, ReplayError>,
    pub notes: Store<Notes>,
    pub is_deleted: bool,
    /// Whether its game, or its match, can be taken up from here.
    pub can_continue: bool,
    /// Its place in the order of play, if it is recent enough to have one.
    place: Option<usize>,
    modified: SystemTime,
}

impl Card {
    pub fn summary(&self) -> Option<&Summary> {
        self.contents.as_ref().ok().map(|contents| &contents.summary)
    }

    pub fn date(&self) -> DateTime<Utc> {
        let changed = || {
            let seconds = self.modified.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
            DateTime::from_timestamp(u32::try_from(seconds).ok()?.into(), 0)
        };
        self.summary().map(|summary| summary.started.to_utc()).or_else(changed).unwrap_or_default()
    }
}

pub struct Library {
    writer: DiskWriter,
    /// Newest first, and the showcase last.
    cards: Vec<Card>,
    /// Goes up whenever `cards` changes.
    revision: u64,
    scan: Task<Vec<Card>>,
    /// The cards are those of an earlier scan, shown until the new one has something.
    is_stale: bool,
}

impl Library {
    pub fn new(writer: DiskWriter) -> Self {
        let mut library =
            Self { writer, cards: Vec::new(), revision: 0, scan: Task::default(), is_stale: true };
        library.refresh();
        library
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_loading(&self) -> bool {
        self.scan.is_running()
    }

    /// Lists the folder again, once the writer has written what it has been given.
    pub fn refresh(&mut self) {
        let wait_for_writes = self.writer.barrier();
        let folder = self.writer.folder().clone();
        self.is_stale = true;
        self.scan = Task::spawn(move |worker| {
            wait_for_writes();
            list(&folder, |cards| {
                worker.send(cards);
                !worker.is_cancelled()
            });
        });
    }

    /// Takes in what the scan has found so far.
    pub fn update(&mut self) {
        let revision = self.revision;
        while let Some(mut cards) = self.scan.poll() {
            if std::mem::take(&mut self.is_stale) {
                self.cards.clear();
            }
            self.cards.append(&mut cards);
            self.revision += 1;
        }
        if self.revision != revision {
            self.arrange();
        }
    }

    fn arrange(&mut self) {
        self.cards.sort_by_cached_key(|card| {
            let number = card.contents.as_ref().map_or(0, |contents| contents.number);
            (matches!(card.source, Source::Showcase(_)), Reverse((card.date(), number)))
        });
        let mut latest = HashMap::new();
        for contents in self.cards.iter().filter_map(|card| card.contents.as_ref().ok()) {
            let number = latest.entry(contents.series).or_insert(0);
            *number = contents.number.max(*number);
        }
        for card in &mut self.cards {
            let is_open = |contents: &Contents| {
                contents.can_continue && latest[&contents.series] == contents.number
            };
            card.can_continue = !card.is_deleted
                && matches!(card.source, Source::File(_))
                && card.contents.as_ref().is_ok_and(is_open);
        }
    }

    /// Of the wanted games and matches that are unfinished, the one that was played most recently.
    pub fn to_continue(&self, is_wanted: impl Fn(&Summary) -> bool) -> Option<&Card> {
        self.cards
            .iter()
            .filter(|card| card.can_continue && card.summary().is_some_and(&is_wanted))
            .max_by_key(|card| (card.place, card.modified, card.date()))
    }

    /// The name of a side file that is damaged, and how. It is then rewritten without the damage.
    pub fn repair_notes(&mut self) -> Option<(String, FileFault)> {
        let fault = self.cards.iter_mut().find_map(|card| {
            let fault = card.notes.fault()?;
            card.notes.repair(&self.writer).then_some(fault)
        })?;
        self.note_change();
        Some(fault)
    }

    pub fn annotate(&mut self, source: &Source, change: impl FnOnce(&mut Notes)) {
        if let Some(card) = self.cards.iter_mut().find(|card| card.source == *source) {
            card.notes.change(&self.writer, change);
            self.note_change();
        }
    }

    /// A scan that is under way may have read the side file as it was.
    fn note_change(&mut self) {
        self.revision += 1;
        if self.is_loading() {
            self.refresh();
        }
    }

    /// Moves a recording into the folder of deleted ones, or back out of it, and says where to.
    pub fn delete_or_restore(&mut self, source: &Source) -> Option<Source> {
        let card = self.cards.iter_mut().find(|card| card.source == *source)?;
        let Source::File(from) = source.clone() else {
            return None;
        };
        let folder = if card.is_deleted {
            self.writer.folder().replays()
        } else {
            self.writer.folder().deleted()
        };
        let to = unused_path(&folder.join(from.file_name()?));
        card.source = Source::File(to.as_path().into());
        card.is_deleted = !card.is_deleted;
        let moved = card.source.clone();
        let notes = [source, &moved].map(|source| source.notes_path(self.writer.folder()));
        card.notes.follow(&notes[1]);
        self.writer.try_once(move || {
            let file = File::open(&from)?;
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Err(std::io::Error::other(ReplayError::InUse));
            }
            disk::create_folder(&folder)?;
            disk::rename(&from, &to)?;
            if notes[0].exists() { disk::rename(&notes[0], &notes[1]) } else { Ok(()) }
        });
        self.revision += 1;
        self.arrange();
        self.refresh();
        Some(moved)
    }
}

fn list(folder: &Folder, mut deliver: impl FnMut(Vec<Card>) -> bool) {
    let entries = [folder.replays(), folder.deleted()].into_iter().flat_map(fs::read_dir).flatten();
    let mut side_files: HashSet<_> = entries.flatten().map(|entry| entry.path()).collect();
    side_files.retain(|path| path.extension().is_some_and(|found| found == "toml"));
    let places = play_order::places(folder);
    let card = |source: Source, contents, modified, is_deleted| {
        let path = source.notes_path(folder);
        let notes = if side_files.contains(&path) { Store::open(path) } else { Store::empty(path) };
        Card {
            place: source.path().and_then(|path| places.get(path)).copied(),
            source,
            contents,
            notes,
            is_deleted,
            can_continue: false,
            modified,
        }
    };
    let from_file = |found: Found, is_deleted| {
        card(Source::File(found.path.into()), found.contents, found.modified, is_deleted)
    };
    let showcase = SHOWCASE.iter().map(|&(name, _)| {
        let source = Source::Showcase(name);
        let contents = source.open().map(|replay| Contents::of(&replay));
        card(source, contents, SystemTime::UNIX_EPOCH, false)
    });
    let mut first: Vec<_> = showcase.collect();
    index::scan(&folder.deleted(), |batch| {
        first.extend(batch.into_iter().map(|found| from_file(found, true)));
        true
    });
    index::scan(&folder.replays(), |batch| {
        first.extend(batch.into_iter().map(|found| from_file(found, false)));
        deliver(std::mem::take(&mut first))
    });
}
