//! Files that are replaced whole, and that another running copy of Parlour may be changing too.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::files::{keep_copy, lock};
use super::merge::merge;
use super::{Damage, Folder, Scribe, Topic, salvage};
use crate::disk::{text, write_whole};

/// The contents of such a file. It is TOML, unless they say otherwise.
pub trait Contents: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    /// The fields that tell one item of a list from another, where an item has them all.
    const ITEM_KEY: &[&str] = &[];
    /// Whether people edit the file, and so want one with a bad line left for them to mend.
    const IS_EDITED: bool = false;

    /// All that is good in a file, and what is not.
    fn read(text: &str) -> Result<(Self, Damage), Newer> {
        Ok(salvage::toml(text))
    }

    fn write(&self) -> io::Result<String> {
        toml::to_string(self).map_err(io::Error::other)
    }
}

/// The file is a later release's.
pub struct Newer;

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    /// It is left alone, and changes are not saved.
    Newer,
    /// The system refuses to read it. Changes are saved once it does not.
    Stuck,
    /// The rest of it is in use. It is left as it is, and changes are not saved.
    ToBeMended(Damage),
    /// The rest of it is in use, and the next save drops what is bad.
    Damaged {
        damage: Damage,
        /// Where it is kept as it was: a copy, or itself while no copy can be made.
        kept_at: PathBuf,
    },
}

/// `None` if there is no file, or nothing of it can be used.
pub(super) fn read<T: Contents>(path: &Path) -> (Option<T>, Option<FileFault>) {
    let bytes = match std::fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return (None, None);
        }
        Err(_) => return (None, Some(FileFault::Stuck)),
    };
    let text = if T::IS_EDITED { text::decode(&bytes, None) } else { text::decode_own(&bytes) };
    let Ok((contents, mut damage)) = T::read(&text) else {
        return (None, Some(FileFault::Newer));
    };
    if damage.is_empty() && str::from_utf8(&bytes).is_err() {
        let is_spoilt = |line: &str| line.contains(char::REPLACEMENT_CHARACTER);
        damage.lines.extend(text.lines().position(is_spoilt).map(|index| index + 1));
    }
    let fault = if damage.is_empty() {
        None
    } else if T::IS_EDITED && !damage.lines.is_empty() {
        Some(FileFault::ToBeMended(damage))
    } else {
        let kept_at = keep_copy(path, &bytes).unwrap_or_else(|_| path.into());
        Some(FileFault::Damaged { damage, kept_at })
    };
    (Some(contents), fault)
}

/// What one copy of Parlour has done to a file since it last saved it.
#[derive(Serialize, Deserialize)]
pub(super) struct Change {
    /// Within the data folder.
    pub name: PathBuf,
    before: Value,
    after: Value,
}

impl Change {
    /// Makes the change in the file as it is by now, and says whether the file took it.
    pub fn apply<T: Contents>(&self, folder: &Folder) -> io::Result<bool> {
        let path = folder.path().join(&self.name);
        let _lock = lock(folder.path())?;
        let (theirs, fault) = read::<T>(&path);
        match fault {
            Some(FileFault::Newer | FileFault::ToBeMended(_)) => return Ok(false),
            Some(FileFault::Damaged { kept_at, .. }) if kept_at != path => {}
            Some(_) => {
                return Err(io::Error::other(format!("{} cannot be read", self.name.display())));
            }
            None => {}
        }
        let mut both = self.after.clone();
        if let Some(theirs) = theirs {
            both = serde_json::to_value(theirs)?;
            merge(&self.before, &self.after, &mut both, T::ITEM_KEY);
        }
        let contents = T::deserialize(both).or_else(|_| T::deserialize(&self.after))?;
        write_whole(&path, contents.write()?.as_bytes(), true)?;
        Ok(true)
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
        let contents = contents.clone();
        let name = self.name.clone();
        let saved = Arc::clone(&self.saved);
        scribe.save(self.topic, move |folder| {
            let mut saved = saved.lock().unwrap_or_else(PoisonError::into_inner);
            let after = serde_json::to_value(&contents)?;
            let change = Change { name: name.clone(), before: saved.clone(), after };
            if folder.is_refuge {
                return super::refuge::keep(&change, folder);
            }
            if change.apply::<T>(folder)? {
                *saved = change.after;
            }
            Ok(())
        });
    }
}
