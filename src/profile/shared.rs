//! Files that are replaced whole, and that another running copy of Parlour may be changing too.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::files::{lock, put_aside};
use super::merge::merge;
use super::{Scribe, Topic, decode_text, write_whole};

/// The contents of such a file. It is TOML, unless they say otherwise.
pub trait Contents: Clone + Serialize + DeserializeOwned + Send + 'static {
    /// The fields that tell one item of a list from another, where an item has them all.
    const ITEM_KEY: &[&str] = &[];

    fn read(text: &str) -> Result<Self, Unreadable> {
        toml::from_str(text).or(Err(Unreadable::Damaged))
    }

    fn write(&self) -> io::Result<String> {
        toml::to_string(self).map_err(io::Error::other)
    }
}

pub enum Unreadable {
    Newer,
    Damaged,
}

/// Why a file is not in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    /// It is left alone.
    Newer,
    /// It is now at this path, as it was.
    PutAside(PathBuf),
    /// It can be neither read nor moved.
    Stuck,
}

/// `None` if there is no file. A damaged one is put aside.
pub(super) fn read<T: Contents>(path: &Path) -> Result<Option<T>, FileFault> {
    let text = match std::fs::read(path) {
        Ok(bytes) => decode_text(&bytes),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(_) => return Err(FileFault::Stuck),
    };
    match text.map_or(Err(Unreadable::Damaged), |text| T::read(&text)) {
        Ok(contents) => Ok(Some(contents)),
        Err(Unreadable::Newer) => Err(FileFault::Newer),
        Err(Unreadable::Damaged) => {
            Err(put_aside(path).map_or(FileFault::Stuck, FileFault::PutAside))
        }
    }
}

pub struct SharedFile {
    /// Within the data folder.
    name: PathBuf,
    /// Our contents as of the last write that worked. Only the scribe's thread locks it.
    saved: Arc<Mutex<Value>>,
    topic: Topic,
}

impl SharedFile {
    /// `contents` are what was read from it.
    pub(super) fn new(name: impl Into<PathBuf>, contents: &impl Contents) -> Self {
        let saved = Arc::new(Mutex::new(serde_json::to_value(contents).unwrap_or_default()));
        Self { name: name.into(), saved, topic: Topic::new() }
    }

    /// Makes our changes in the file as it is by then.
    pub fn save<T: Contents>(&self, contents: &T, scribe: &Scribe) {
        let (contents, name, saved) =
            (contents.clone(), self.name.clone(), Arc::clone(&self.saved));
        scribe.save(self.topic, move |folder| {
            let (path, mut saved) =
                (folder.path().join(&name), saved.lock().unwrap_or_else(PoisonError::into_inner));
            let (_lock, ours) = (lock(folder.path())?, serde_json::to_value(&contents)?);
            let merged = match read::<T>(&path) {
                Ok(Some(theirs)) => {
                    let mut theirs = serde_json::to_value(theirs)?;
                    merge(&saved, &ours, &mut theirs, T::ITEM_KEY);
                    Some(theirs)
                        .filter(|both| *both != ours)
                        .and_then(|both| T::deserialize(both).ok())
                }
                Ok(None) | Err(FileFault::PutAside(_)) => None,
                Err(_) => {
                    return Err(io::Error::other(format!("{} cannot be read", name.display())));
                }
            };
            write_whole(&path, merged.as_ref().unwrap_or(&contents).write()?.as_bytes(), true)?;
            *saved = ours;
            Ok(())
        });
    }
}
