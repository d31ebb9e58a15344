use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Folder, Scribe};
use crate::play::{Header, Record};
use crate::replay::{LogFile, Replay, ReplayError};

/// Keeps one game's file up to date with its record.
pub struct Recorder {
    /// Only the scribe's thread locks it.
    file: Arc<Mutex<LogFile>>,
    path: Arc<OnceLock<PathBuf>>,
    /// The number of entries that the file has been given.
    given: usize,
}

impl Recorder {
    pub fn new(folder: &Folder, header: &Header) -> Self {
        Self::with(LogFile::new(&folder.replays(), &Record::new(header.clone())), 0)
    }

    pub fn reopen(path: &Path) -> Result<(Self, Replay), ReplayError> {
        let (file, replay) = LogFile::reopen(path)?;
        Ok((Self::with(file, replay.record.entries().len()), replay))
    }

    fn with(file: LogFile, given: usize) -> Self {
        let path = file.path().map_or_else(OnceLock::new, |path| path.to_owned().into());
        Self { file: Arc::new(Mutex::new(file)), path: Arc::new(path), given }
    }

    /// Where the file is, once it exists.
    pub fn path(&self) -> Option<&Path> {
        self.path.get().map(PathBuf::as_path)
    }

    /// Has the scribe write what is new. Nothing is written before a move or a result.
    pub fn catch_up(&mut self, record: &Record, scribe: &Scribe) {
        if record.entries().len() == self.given || !record.is_worth_keeping() {
            return;
        }
        let entries = record.entries()[self.given..].to_vec();
        self.given = record.entries().len();
        let (file, path) = (Arc::clone(&self.file), Arc::clone(&self.path));
        scribe.write(move || {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            let written = file.append(&entries);
            if let Some(created) = file.path() {
                path.get_or_init(|| created.into());
            }
            written
        });
    }
}
