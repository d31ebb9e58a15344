//! Adding other programs' games to the library, each only once.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::fingerprint::Fingerprint;
use super::rows::RowWriter;
use super::survey::GameFile;
use super::{Index, IndexError, Indexed, Result, Scope};
use crate::disk::{self, unused_path};
use crate::play::Record;
use crate::replay::{CollectionWriter, LogFile};
use crate::storage::Folder;
use crate::storage::file_name;
use crate::storage::source::COLLECTION_FILE;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub duplicates: usize,
    /// The folder of the collection that was made last.
    pub collection: Option<PathBuf>,
}

pub struct Importer {
    folder: Folder,
    index: Index,
    known: HashSet<Fingerprint>,
    pub so_far: Imported,
    /// Keeps another import from adding the same games meanwhile.
    _lock: Option<std::fs::File>,
}

impl Importer {
    pub fn new(folder: &Folder) -> Result<Self> {
        let lock = disk::lock_folder(&folder.collections())?;
        let mut known = HashSet::new();
        let index = Index::open(folder, Scope::All, |index, first| {
            if first == 0 {
                known.clear();
            }
            index.files[first..]
                .iter()
                .try_for_each(|indexed| index.add_fingerprints(indexed, &mut known))
        })?;
        Ok(Self { folder: folder.clone(), index, known, so_far: Imported::default(), _lock: lock })
    }

    /// `None` for a duplicate.
    fn admit(known: &mut HashSet<Fingerprint>, record: &Record) -> Option<Fingerprint> {
        let print = Fingerprint::of(record);
        let is_new = !known.contains(&print);
        known.extend(print.of_copies());
        is_new.then_some(print)
    }

    /// Keeps a game as a recording of its own.
    pub fn add_game(&mut self, record: &Record) -> Result<()> {
        if Self::admit(&mut self.known, record).is_some() {
            LogFile::new(&self.folder.replays(), record).append(&[])?;
            self.so_far.added += 1;
        } else {
            self.so_far.duplicates += 1;
        }
        Ok(())
    }

    /// Keeps games as a collection with a file's name: all that are new, or after an error none.
    /// The importer is then of no further use, since it knows games that were not kept.
    pub fn add_collection(
        &mut self,
        name: &OsStr,
        games: impl Iterator<Item = Record>,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<()> {
        let wanted =
            self.folder.collections().join(Path::new(name).file_name().unwrap_or("games".as_ref()));
        // An import that was killed leaves its folder, and on some systems a part of its file.
        let part = format!(".{COLLECTION_FILE}.");
        for path in disk::paths_in(&wanted).filter(|path| file_name(path).starts_with(&part)) {
            std::fs::remove_file(path)?;
        }
        let _ = std::fs::remove_dir(&wanted);
        let folder = unused_path(&wanted);
        disk::create_folder(&folder)?;
        let written = self.write_collection(&folder, games, is_cancelled);
        let _ = std::fs::remove_dir(&folder);
        written
    }

    fn write_collection(
        &mut self,
        folder: &Path,
        games: impl Iterator<Item = Record>,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<()> {
        let path = folder.join(COLLECTION_FILE);
        let mut file = CollectionWriter::new(AtomicWriteFile::open(&path)?);
        let mut rows = RowWriter::begin(&self.index.database)?;
        let mut added = 0;
        for record in games.take_while(|_| !is_cancelled()) {
            match Self::admit(&mut self.known, &record) {
                Some(print) => {
                    rows.add_game(file.push(&record)?, &record, None, print)?;
                    added += 1;
                }
                None => self.so_far.duplicates += 1,
            }
        }
        if is_cancelled() {
            return Err(IndexError::Cancelled);
        }
        if added == 0 {
            return Ok(());
        }
        file.finish()?.commit()?;
        self.so_far.added += added;
        self.so_far.collection = Some(folder.into());
        // The games are safe now. If the index fails, it finds them when it is next opened.
        if let Some(file) = GameFile::collection(folder) {
            let _ = rows.end_file(&file.stamp).and_then(|_| rows.commit());
        }
        Ok(())
    }
}

impl Index {
    /// An edited game of a collection is known both as it was and as it is.
    fn add_fingerprints(
        &self,
        Indexed { file, rows }: &Indexed,
        known: &mut HashSet<Fingerprint>,
    ) -> Result<()> {
        let Ok(rows) = rows else { return Ok(()) };
        let query = format!("SELECT {} FROM games WHERE id >= ? AND id < ?", Fingerprint::COLUMNS);
        let mut select = self.database.prepare_cached(&query)?;
        let prints = select.query_map((rows.games.start, rows.games.end), Fingerprint::read)?;
        for (number, print) in (1..).zip(prints) {
            if !file.has_deleted(number) {
                known.extend(print?.of_copies());
            }
        }
        Ok(())
    }
}
