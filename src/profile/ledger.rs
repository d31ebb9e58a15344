//! A file of the data folder, and its contents in memory.

use std::io;
use std::ops::Deref;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::shared::{self, Contents, Newer};
use super::{Damage, FileFault, Folder, Scribe, SharedFile, salvage};

/// The contents of a JSON file: lists and maps of entries, and a `version`, of which its default
/// has the present one.
pub trait Document: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    /// As for [`Contents`].
    const ITEM_KEY: &[&str] = &[];
}

impl<T: Document> Contents for T {
    const ITEM_KEY: &[&str] = <T as Document>::ITEM_KEY;

    fn read(text: &str) -> Result<(Self, Damage), Newer> {
        let empty = serde_json::to_value(T::default()).unwrap_or_default();
        let version = salvage::version(text);
        let present = empty["version"].as_u64();
        match serde_json::from_str(text) {
            _ if version > present => Err(Newer),
            Ok(contents) if version == present => Ok((contents, Damage::default())),
            _ => {
                let fields = empty.as_object().cloned().unwrap_or_default();
                let (good, mut damage) = salvage::json::<T>(text, &fields);
                if damage.is_empty() {
                    damage.entries.push("version".into());
                }
                Ok((T::deserialize(good).unwrap_or_default(), damage))
            }
        }
    }

    fn write(&self) -> io::Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }
}

/// Contents of which the data folder has one file.
pub trait Named: Contents + PartialEq {
    const FILE: &str;
}

pub struct Ledger<T> {
    contents: T,
    file: SharedFile,
    fault: Option<FileFault>,
}

impl<T> Deref for Ledger<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.contents
    }
}

impl<T: Named> Ledger<T> {
    pub fn load(folder: &Folder) -> Self {
        let (contents, fault) = shared::read::<T>(&folder.path().join(T::FILE));
        let contents = contents.unwrap_or_default();
        Self { file: SharedFile::new(T::FILE, &contents), contents, fault }
    }

    /// The file's name, and what was wrong with it.
    pub fn fault(&self) -> Option<(&'static str, FileFault)> {
        Some((T::FILE, self.fault.clone()?))
    }

    /// Rewrites a damaged file without what is bad in it, once the player has been told.
    pub fn repair(&mut self, scribe: &Scribe) {
        if self.fault.take_if(|fault| matches!(fault, FileFault::Damaged { .. })).is_some() {
            self.file.save(&self.contents, scribe);
        }
    }

    /// Applies a change at once, and has it saved.
    pub fn change<R>(&mut self, scribe: &Scribe, change: impl FnOnce(&mut T) -> R) -> R {
        let before = self.contents.clone();
        let result = change(&mut self.contents);
        if self.contents != before {
            self.file.save(&self.contents, scribe);
        }
        result
    }
}
