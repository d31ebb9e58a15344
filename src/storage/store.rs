//! A file of the data folder, and its contents in memory.

use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;

use super::change::Change;
use super::format::{self, FileFormat};
use super::{DiskWriter, FileFault, Folder, Named, Shared, Topic, refuge};
use crate::disk::write_whole;

pub struct Store<T> {
    path: PathBuf,
    contents: T,
    fault: Option<FileFault>,
    /// From the first save: our contents as of the last write that worked. Only the writer's
    /// thread locks it.
    saved: Option<Arc<Mutex<Value>>>,
    topic: Topic,
}

impl<T> Deref for Store<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.contents
    }
}

impl<T: FileFormat> Store<T> {
    /// A file that is missing, or cannot be used, has the default contents.
    pub(super) fn open(path: PathBuf) -> Self {
        let (contents, fault) = format::read(&path);
        Self { contents: contents.unwrap_or_default(), fault, ..Self::empty(path) }
    }

    /// For a file that is known not to exist.
    pub(super) fn empty(path: PathBuf) -> Self {
        Self::unsaved(path, T::default())
    }

    /// For a file that does not exist yet. These contents are written with its first change.
    pub(super) fn unsaved(path: PathBuf, contents: T) -> Self {
        Self { path, contents, fault: None, saved: None, topic: Topic::new() }
    }

    pub(super) fn into_contents(self) -> T {
        self.contents
    }

    /// The file's name, and what is wrong with it.
    pub fn fault(&self) -> Option<(String, FileFault)> {
        let fault = self.fault.clone()?;
        Some((self.path.file_name()?.to_string_lossy().into(), fault))
    }

    /// Writes the whole file on this thread, over whatever it has.
    pub(super) fn replace(path: &Path, contents: &T) -> io::Result<()> {
        write_whole(path, &contents.encode()?, true)
    }

    /// For when the file has been renamed.
    pub(super) fn follow(&mut self, path: &Path) {
        self.path = path.into();
    }
}

impl<T: Named> Store<T> {
    pub fn load(folder: &Folder) -> Self {
        Self::open(folder.path().join(T::FILE))
    }
}

impl<T: Shared> Store<T> {
    /// Applies a change at once, and has it saved.
    pub fn change<R>(&mut self, writer: &DiskWriter, change: impl FnOnce(&mut T) -> R) -> R {
        let before = self.contents.clone();
        let result = change(&mut self.contents);
        if self.contents != before {
            self.save(&before, writer);
        }
        result
    }

    /// Rewrites a damaged file without what is bad in it. False if it is not damaged.
    pub fn repair(&mut self, writer: &DiskWriter) -> bool {
        let is_damaged =
            self.fault.take_if(|fault| matches!(fault, FileFault::Damaged { .. })).is_some();
        if is_damaged {
            self.save(&self.contents.clone(), writer);
        }
        is_damaged
    }

    /// Makes our changes in the file as it is by then.
    fn save(&mut self, before: &T, writer: &DiskWriter) {
        let as_read = || Arc::new(Mutex::new(serde_json::to_value(before).unwrap_or_default()));
        let saved = Arc::clone(self.saved.get_or_insert_with(as_read));
        let contents = self.contents.clone();
        let name = self.path.strip_prefix(writer.folder().path()).unwrap_or(&self.path).to_owned();
        writer.save(self.topic, move |folder| {
            let mut saved = saved.lock().unwrap_or_else(PoisonError::into_inner);
            let after = serde_json::to_value(&contents)?;
            let change = Change { name: name.clone(), before: saved.clone(), after };
            if folder.is_refuge {
                return refuge::keep(&change, folder);
            }
            if change.apply::<T>(folder)? {
                *saved = change.after;
            }
            Ok(())
        });
    }
}
