//! A JSON file of the data folder, and its contents in memory.

use std::io;
use std::ops::Deref;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::shared::{self, Contents, Unreadable};
use super::{FileFault, Folder, Scribe, SharedFile};

/// What a ledger holds. It has a field `version`, and its default has the present one.
pub trait Document:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
    /// The file's name, without `.json`.
    const NAME: &str;
    /// As for [`Contents`].
    const ITEM_KEY: &[&str] = &[];
}

impl<T: Document> Contents for T {
    const ITEM_KEY: &[&str] = <T as Document>::ITEM_KEY;

    fn read(text: &str) -> Result<Self, Unreadable> {
        let file: Value = serde_json::from_str(text).or(Err(Unreadable::Damaged))?;
        let present = serde_json::to_value(T::default()).unwrap_or_default()["version"].as_u64();
        match (file["version"].as_u64(), T::deserialize(&file)) {
            (version, _) if version > present => Err(Unreadable::Newer),
            (version, Ok(contents)) if version == present => Ok(contents),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn write(&self) -> io::Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }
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

impl<T: Document> Ledger<T> {
    pub fn load(folder: &Folder) -> Self {
        let name = format!("{}.json", T::NAME);
        let (contents, fault) = match shared::read::<T>(&folder.path().join(&name)) {
            Ok(found) => (found.unwrap_or_default(), None),
            Err(fault) => (T::default(), Some(fault)),
        };
        Self { file: SharedFile::new(name, &contents), contents, fault }
    }

    /// What is wrong with the file. That it was put aside is told only once.
    pub fn fault(&mut self) -> Option<FileFault> {
        self.fault.take_if(|fault| matches!(fault, FileFault::PutAside(_))).or(self.fault.clone())
    }

    /// Applies a change at once, and has it saved, unless the file is a later release's.
    pub fn change<R>(&mut self, scribe: &Scribe, change: impl FnOnce(&mut T) -> R) -> R {
        let before = self.contents.clone();
        let result = change(&mut self.contents);
        if self.contents != before && self.fault != Some(FileFault::Newer) {
            self.file.save(&self.contents, scribe);
        }
        result
    }
}
