use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::{DiskWriter, Folder, Topic, play_order};
use crate::play::{Header, Record};
use crate::replay::{LogFile, Replay, ReplayError};

/// Keeps one game's file up to date with its record.
pub struct Recorder {
    /// Only the writer's thread locks it.
    file: Arc<Mutex<LogFile>>,
    /// It changes if the file is removed under us.
    path: Arc<Mutex<Option<PathBuf>>>,
    /// The number of entries that the file has been given.
    given: usize,
    topic: Topic,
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
        let path = Mutex::new(file.path().map(Path::to_owned));
        Self { file: Arc::new(Mutex::new(file)), path: Arc::new(path), given, topic: Topic::new() }
    }

    /// Where the file is, once it exists.
    pub fn path(&self) -> Option<PathBuf> {
        self.path.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Has the writer write what is new. Nothing is written before a move or a result.
    pub fn catch_up(&mut self, record: &Record, writer: &DiskWriter) {
        if record.entries().len() == self.given || !record.is_worth_keeping() {
            return;
        }
        let mut entries = record.entries()[self.given..].to_vec();
        self.given = record.entries().len();
        let file = Arc::clone(&self.file);
        let path = Arc::clone(&self.path);
        writer.save(self.topic, move |folder| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            file.keep_in(&folder.replays());
            let written = file.append(&std::mem::take(&mut entries));
            *path.lock().unwrap_or_else(PoisonError::into_inner) = file.path().map(Path::to_owned);
            match file.path() {
                Some(path) if written.is_ok() => play_order::move_to_end(path, folder),
                _ => written,
            }
        });
    }
}
