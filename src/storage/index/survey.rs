//! The game files that a data folder has now.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::disk::paths_in;
use crate::replay::EXTENSION;
use crate::storage::notes::Notes;
use crate::storage::source::COLLECTION_FILE;
use crate::storage::{Folder, Store};

/// How much of the library is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The games that were played here, which is all that the hall needs.
    Own,
    All,
}

/// It stays the same when a file is deleted or restored, and changes with its contents.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Stamp {
    /// With that of its collection.
    pub name: Vec<u8>,
    pub length: i64,
    /// In nanoseconds.
    pub modified: i64,
}

#[derive(Clone)]
pub enum Kind {
    Recording,
    Collection {
        folder: Arc<Path>,
        /// The numbers of the games that have been edited.
        edited: BTreeSet<u32>,
        deleted: BTreeSet<u32>,
    },
    /// A game of a collection, as it has been edited.
    Edited {
        folder: Arc<Path>,
        number: u32,
    },
}

#[derive(Clone)]
pub struct GameFile {
    pub path: Arc<Path>,
    pub kind: Kind,
    pub stamp: Stamp,
    pub modified: SystemTime,
    pub is_deleted: bool,
}

#[derive(Default)]
pub struct Survey {
    /// The newest first, but a collection before its edited games.
    pub files: Vec<GameFile>,
    pub side_files: HashSet<PathBuf>,
}

impl GameFile {
    /// One that has just been written.
    pub fn collection(folder: &Path) -> Option<Self> {
        let kind = Kind::Collection {
            folder: folder.into(),
            edited: BTreeSet::new(),
            deleted: BTreeSet::new(),
        };
        Self::at(folder.join(COLLECTION_FILE), kind, false)
    }

    /// Whether the game with this number in it is deleted.
    pub fn has_deleted(&self, number: u32) -> bool {
        self.is_deleted
            || matches!(&self.kind, Kind::Collection { deleted, .. } if deleted.contains(&number))
    }

    fn at(path: PathBuf, kind: Kind, is_deleted: bool) -> Option<Self> {
        // A crash or a full disk can leave a file with nothing in it.
        let file = fs::metadata(&path).ok().filter(|file| file.is_file() && file.len() > 0)?;
        let modified = file.modified().ok()?;
        let parts = if matches!(kind, Kind::Recording) { 1 } else { 2 };
        let name: Vec<_> =
            path.iter().rev().take(parts).map(|part| part.as_encoded_bytes()).collect();
        let since = modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let stamp = Stamp {
            name: name.join(&b'/'),
            length: file.len() as i64,
            modified: since.as_nanos() as i64,
        };
        Some(Self { path: path.into(), kind, stamp, modified, is_deleted })
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

impl Survey {
    pub fn of(folder: &Folder, scope: Scope) -> Self {
        let mut survey = Self::default();
        let mut collections = Vec::new();
        for (shelf, is_deleted) in
            [(folder.replays(), false), (folder.collections(), false), (folder.deleted(), true)]
        {
            for path in paths_in(&shelf) {
                if has_extension(&path, EXTENSION)
                    && let Some(file) = GameFile::at(path.clone(), Kind::Recording, is_deleted)
                {
                    survey.files.push(file);
                } else if !path.is_dir() {
                    survey.side_files.insert(path);
                } else if scope == Scope::All {
                    collections.push((path, is_deleted));
                }
            }
        }
        survey.files.sort_by_cached_key(|file| Reverse((file.modified, file.stamp.name.clone())));
        collections.sort();
        for (path, is_deleted) in collections {
            survey.add_collection(&path.into(), is_deleted);
        }
        survey
    }

    fn add_collection(&mut self, folder: &Arc<Path>, is_deleted: bool) {
        let mut edits = Vec::new();
        let mut deleted = BTreeSet::new();
        for path in paths_in(folder) {
            let Some(number) = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok()) else {
                continue;
            };
            if has_extension(&path, EXTENSION) {
                edits.push((number, path));
            } else if has_extension(&path, "toml") {
                if Store::<Notes>::open(path.clone()).deleted {
                    deleted.insert(number);
                }
                self.side_files.insert(path);
            }
        }
        let edited = edits.iter().map(|&(number, _)| number).collect();
        let kind =
            Kind::Collection { folder: Arc::clone(folder), edited, deleted: deleted.clone() };
        self.files.extend(GameFile::at(folder.join(COLLECTION_FILE), kind, is_deleted));
        for (number, path) in edits {
            let kind = Kind::Edited { folder: Arc::clone(folder), number };
            self.files.extend(GameFile::at(path, kind, is_deleted || deleted.contains(&number)));
        }
    }
}
