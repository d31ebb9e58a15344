//! The recordings that a player has: listed in the background, starred, renamed and deleted.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::SystemTime;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::index::{self, Contents, Found};
use super::shared;
use super::{FileFault, Folder, Scribe, SharedFile, Summary, play_order, unused_path};
use crate::disk;
use crate::replay::{Replay, ReplayError};

/// The games that ship inside the program, by name.
pub const SHOWCASE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/showcase.rs"));

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    File(Arc<Path>),
    Showcase(&'static str),
}

impl Source {
    pub fn open(&self) -> Result<Replay, ReplayError> {
        match self {
            Source::File(path) => Replay::open(path),
            Source::Showcase(name) => {
                let game = SHOWCASE.iter().find(|(found, _)| found == name);
                Replay::decode(game.ok_or(ReplayError::Foreign)?.1)
            }
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Source::File(path) => Some(path),
            Source::Showcase(_) => None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Source::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Source::Showcase(name) => (*name).into(),
        }
    }

    /// The side file, so that a recording is never rewritten.
    fn notes_path(&self, folder: &Folder) -> PathBuf {
        match self {
            Source::File(path) => path.with_extension("toml"),
            Source::Showcase(name) => folder.replays().join(format!("showcase-{name}.toml")),
        }
    }
}

/// What the player added to a recording.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub starred: bool,
    pub title: String,
}

impl shared::Contents for Notes {}

pub struct Card {
    pub source: Source,
    pub contents: Result<Contents, ReplayError>,
    pub notes: Notes,
    pub is_deleted: bool,
    /// Whether its game, or its match, can be taken up from here.
    pub can_continue: bool,
    /// Its place in the order of play, if it is recent enough to have one.
    place: Option<usize>,
    modified: SystemTime,
    notes_fault: Option<FileFault>,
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
    folder: Folder,
    /// Newest first, and the showcase last.
    cards: Vec<Card>,
    /// Goes up whenever `cards` changes.
    revision: u64,
    scan: Option<Receiver<Vec<Card>>>,
    /// The cards are those of an earlier scan, shown until the new one has something.
    is_stale: bool,
}

impl Library {
    pub fn new(folder: &Folder, scribe: &Scribe) -> Self {
        let mut library = Self {
            folder: folder.clone(),
            cards: Vec::new(),
            revision: 0,
            scan: None,
            is_stale: true,
        };
        library.refresh(scribe);
        library
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_loading(&self) -> bool {
        self.scan.is_some()
    }

    /// Lists the folder again, once the scribe has written what it has been given.
    pub fn refresh(&mut self, scribe: &Scribe) {
        let (sender, receiver) = channel();
        (self.scan, self.is_stale) = (Some(receiver), true);
        let folder = self.folder.clone();
        let scan = move || list(&folder, |cards| sender.send(cards).is_ok());
        scribe.try_once(move || std::thread::Builder::new().spawn(scan).map(drop));
    }

    /// Takes in what the scan has found so far.
    pub fn update(&mut self) {
        let revision = self.revision;
        while let Some(scan) = &self.scan {
            match scan.try_recv() {
                Ok(mut cards) => {
                    if std::mem::take(&mut self.is_stale) {
                        self.cards.clear();
                    }
                    self.cards.append(&mut cards);
                    self.revision += 1;
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.scan = None,
            }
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

    /// The unfinished game or match that was played most recently.
    pub fn to_continue(&self) -> Option<&Card> {
        self.cards
            .iter()
            .filter(|card| card.can_continue)
            .max_by_key(|card| (card.place, card.modified, card.date()))
    }

    /// The name of a side file that is damaged, and how. It is then rewritten without the damage.
    pub fn repair_notes(&mut self, scribe: &Scribe) -> Option<(String, FileFault)> {
        let is_damaged = |fault: &mut FileFault| matches!(fault, FileFault::Damaged { .. });
        let take =
            |card: &mut Card| Some((card.source.clone(), card.notes_fault.take_if(is_damaged)?));
        let (source, fault) = self.cards.iter_mut().find_map(take)?;
        self.annotate(&source, scribe, |_| {});
        Some((source.notes_path(&self.folder).file_name()?.to_string_lossy().into(), fault))
    }

    pub fn annotate(&mut self, source: &Source, scribe: &Scribe, change: impl FnOnce(&mut Notes)) {
        let Some(card) = self.cards.iter_mut().find(|card| card.source == *source) else {
            return;
        };
        let path = source.notes_path(&self.folder);
        let file =
            SharedFile::new(path.strip_prefix(self.folder.path()).unwrap_or(&path), &card.notes);
        change(&mut card.notes);
        file.save(&card.notes, scribe);
        self.revision += 1;
        if self.is_loading() {
            self.refresh(scribe);
        }
    }

    /// Moves a recording into the folder of deleted ones, or back out of it, and says where to.
    pub fn delete_or_restore(&mut self, source: &Source, scribe: &Scribe) -> Option<Source> {
        let card = self.cards.iter_mut().find(|card| card.source == *source)?;
        let Source::File(from) = source.clone() else {
            return None;
        };
        let folder = if card.is_deleted { self.folder.replays() } else { self.folder.deleted() };
        let to = unused_path(&folder.join(from.file_name()?));
        (card.source, card.is_deleted) = (Source::File(to.as_path().into()), !card.is_deleted);
        let moved = card.source.clone();
        let notes = [source, &moved].map(|source| source.notes_path(&self.folder));
        scribe.try_once(move || {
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
        self.refresh(scribe);
        Some(moved)
    }
}

fn list(folder: &Folder, mut deliver: impl FnMut(Vec<Card>) -> bool) {
    let entries = [folder.replays(), folder.deleted()].into_iter().flat_map(fs::read_dir).flatten();
    let mut side_files: HashSet<_> = entries.flatten().map(|entry| entry.path()).collect();
    side_files.retain(|path| path.extension().is_some_and(|found| found == "toml"));
    let places = play_order::places(folder);
    let card = |source: Source, contents, modified, is_deleted| {
        let side_file = side_files.get(&source.notes_path(folder));
        let (notes, notes_fault) = side_file.map(|path| shared::read(path)).unwrap_or_default();
        Card {
            place: source.path().and_then(|path| places.get(path)).copied(),
            source,
            contents,
            notes: notes.unwrap_or_default(),
            is_deleted,
            can_continue: false,
            modified,
            notes_fault,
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
