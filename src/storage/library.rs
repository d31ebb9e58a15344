//! The games that a player has: listed in the background, starred, renamed and deleted.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use chrono::{DateTime, TimeZone, Utc};

use super::contents::Contents;
use super::index::{Found, Index, Scope};
use super::notes::Notes;
use super::{DiskWriter, FileFault, Folder, SHOWCASE, Source, Store, Summary, play_order};
use crate::disk::{self, unused_path};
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
    pub fn has_result(&self) -> bool {
        self.summary().is_some_and(|game| game.outcome().is_some())
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.contents.as_ref().ok().map(|contents| &contents.summary)
    }

    fn order(&self) -> impl Ord + use<> {
        let number = self.contents.as_ref().map_or(0, |contents| contents.number);
        let collected = match &self.source {
            Source::Collected(game) => Some((Arc::clone(&game.folder), game.number)),
            _ => None,
        };
        (matches!(self.source, Source::Showcase(_)), Reverse((self.date(), number)), collected)
    }

    pub fn date(&self) -> DateTime<Utc> {
        let changed = || {
            let seconds = self.modified.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
            DateTime::from_timestamp(u32::try_from(seconds).ok()?.into(), 0)
        };
        let started = |contents: &Contents| match contents.year {
            Some(year) => Utc.with_ymd_and_hms(year.into(), 1, 1, 0, 0, 0).single(),
            None => Some(contents.summary.started.to_utc()),
        };
        self.contents.as_ref().map_or_else(|_| changed(), started).unwrap_or_default()
    }
}

/// Further cards of a scan.
struct Batch {
    cards: Vec<Card>,
    /// Whether the scan begins here, for the first time or again.
    is_first: bool,
}

pub struct Library {
    writer: DiskWriter,
    /// Newest first, and the showcase last. Imported games are among them only while it is browsed.
    cards: Vec<Card>,
    /// Goes up whenever `cards` changes.
    revision: u64,
    scan: Task<Batch>,
    /// What the scan has found, where it is to replace a whole list at once. Otherwise its cards
    /// are shown as they come.
    incoming: Option<Vec<Card>>,
    /// Whether `cards` has all that is wanted, if not as it is now.
    is_whole: bool,
    /// The screens that list all games.
    browsers: usize,
}

impl Library {
    pub fn new(writer: DiskWriter) -> Self {
        let mut library = Self {
            writer,
            cards: Vec::new(),
            revision: 0,
            scan: Task::default(),
            incoming: None,
            is_whole: false,
            browsers: 0,
        };
        library.refresh();
        library
    }

    /// Lists the imported games too, until [`stop_browsing`](Self::stop_browsing).
    pub fn browse(&mut self) {
        self.is_whole &= self.browsers > 0;
        self.browsers += 1;
        self.refresh();
    }

    pub fn stop_browsing(&mut self) {
        self.browsers = self.browsers.saturating_sub(1);
        if self.browsers == 0 {
            self.cards.retain(|card| card.contents.as_ref().is_ok_and(|game| game.is_played_here));
            self.cards.shrink_to_fit();
            self.note_change();
        }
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
        let scope = if self.browsers > 0 { Scope::All } else { Scope::Own };
        self.incoming = self.is_whole.then(Vec::new);
        self.scan = Task::spawn(move |worker| {
            wait_for_writes();
            list(&folder, scope, |batch| {
                worker.send(batch);
                !worker.is_cancelled()
            });
        });
    }

    /// Takes in what the scan has found so far.
    pub fn update(&mut self) {
        if !self.is_loading() {
            return;
        }
        let mut has_changed = false;
        while let Some(mut batch) = self.scan.poll() {
            has_changed |= self.incoming.is_none();
            let cards = self.incoming.as_mut().unwrap_or(&mut self.cards);
            if batch.is_first {
                *cards = batch.cards;
            } else {
                cards.append(&mut batch.cards);
            }
        }
        if !self.is_loading() {
            self.is_whole = true;
            if let Some(cards) = self.incoming.take() {
                self.cards = cards;
                has_changed = true;
            }
        }
        if has_changed {
            self.revision += 1;
            self.arrange();
        }
    }

    fn arrange(&mut self) {
        self.cards.sort_by_cached_key(Card::order);
        let mut latest = HashMap::new();
        let games = self.cards.iter().filter_map(|card| card.contents.as_ref().ok());
        for contents in games.filter(|game| game.is_played_here) {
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

    /// Deletes a game or restores it, and says where it is then. A recording is moved into the
    /// folder of deleted ones, or back out of it.
    pub fn delete_or_restore(&mut self, source: &Source) -> Option<Source> {
        let card = self.cards.iter_mut().find(|card| card.source == *source)?;
        let is_deleted = card.is_deleted;
        match source {
            Source::File(from) => {
                let shelf = if is_deleted {
                    self.writer.folder().replays()
                } else {
                    self.writer.folder().deleted()
                };
                let to = unused_path(&shelf.join(from.file_name()?));
                card.source = Source::File(to.as_path().into());
                let notes =
                    [source, &card.source].map(|source| source.notes_path(self.writer.folder()));
                card.notes.follow(&notes[1]);
                move_file(Arc::clone(from), to, Some(notes), &self.writer);
            }
            Source::Collected(game) if is_deleted && !card.notes.deleted => {
                self.delete_or_restore_collection(&game.folder);
                return None;
            }
            Source::Collected(_) => {
                card.notes.change(&self.writer, |notes| notes.deleted = !is_deleted)
            }
            Source::Showcase(_) => return None,
        }
        card.is_deleted = !is_deleted;
        let moved = card.source.clone();
        self.revision += 1;
        self.arrange();
        self.refresh();
        Some(moved)
    }

    /// Moves a collection with all its edits, and says where to.
    pub fn delete_or_restore_collection(&mut self, from: &Arc<Path>) -> Option<Arc<Path>> {
        let folder = self.writer.folder();
        let shelf = if from.starts_with(folder.deleted()) {
            folder.collections()
        } else {
            folder.deleted()
        };
        let to = unused_path(&shelf.join(from.file_name()?));
        move_file(Arc::clone(from), to.clone(), None, &self.writer);
        self.cards.retain(|card| card.source.collection() != Some(from));
        self.revision += 1;
        self.refresh();
        Some(to.into())
    }
}

/// `notes` is where its side file is, and where that is to go.
fn move_file(from: Arc<Path>, to: PathBuf, notes: Option<[PathBuf; 2]>, writer: &DiskWriter) {
    writer.try_once(move || {
        if from.is_file() && !disk::try_claim(&File::open(&from)?) {
            return Err(std::io::Error::other(ReplayError::InUse));
        }
        disk::create_folder(to.parent().unwrap_or(&to))?;
        disk::rename(&from, &to)?;
        match notes {
            Some([from, to]) if from.exists() => disk::rename(&from, &to),
            _ => Ok(()),
        }
    });
}

fn list(folder: &Folder, scope: Scope, mut deliver: impl FnMut(Batch) -> bool) {
    let places = play_order::places(folder);
    let card = |Found { source, modified, is_deleted, contents }, side_files: &HashSet<PathBuf>| {
        let path = source.notes_path(folder);
        let notes = if side_files.contains(&path) { Store::open(path) } else { Store::empty(path) };
        let place = source.path().and_then(|path| places.get(path)).copied();
        Card { source, contents, notes, is_deleted, can_continue: false, place, modified }
    };
    let showcase = |&(name, _): &(&'static str, _)| {
        let source = Source::Showcase(name);
        let contents = source.open().map(|replay| Contents::of(&replay.record, None));
        Found { source, modified: SystemTime::UNIX_EPOCH, is_deleted: false, contents }
    };
    // It fails only if it is cancelled, since an index in memory stands in for one that fails.
    let _ = Index::list(folder, scope, |mut found, side_files, is_first| {
        if is_first {
            found.extend(SHOWCASE.iter().map(showcase));
        }
        let mut cards: Vec<_> = found.into_iter().map(|found| card(found, side_files)).collect();
        // That leaves the window's thread little to sort.
        cards.sort_by_cached_key(Card::order);
        deliver(Batch { cards, is_first })
    });
}
