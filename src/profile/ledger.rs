//! A JSON file of the data folder, and its contents in memory.

use std::io::{self, ErrorKind};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::merge::{lock, merge};
use super::{Folder, Scribe, decode_text, unused_path, write_whole};

/// What a ledger holds. It has a field `version`, and its default has the present one.
pub trait Document:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
    /// The file's name, without `.json`.
    const NAME: &str;
}

/// Why the file is not in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LedgerFault {
    /// It is left alone, and nothing is saved.
    Newer,
    /// It is now at this path, as it was.
    PutAside(PathBuf),
    /// It can be neither read nor moved, and nothing is saved.
    Stuck,
}

pub struct Ledger<T> {
    contents: T,
    path: PathBuf,
    /// Our contents as of the last write that worked. Only the scribe's thread locks it.
    saved: Arc<Mutex<Value>>,
    fault: Option<LedgerFault>,
}

impl<T> Deref for Ledger<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.contents
    }
}

impl<T: Document> Ledger<T> {
    pub fn load(folder: &Folder) -> Self {
        let path = folder.path().join(T::NAME).with_extension("json");
        let (contents, fault) = match read::<T>(&path) {
            Ok(found) => (found.map(|(contents, _)| contents).unwrap_or_default(), None),
            Err(fault) => (T::default(), Some(fault)),
        };
        let saved = Arc::new(Mutex::new(serde_json::to_value(&contents).unwrap_or_default()));
        Self { contents, path, saved, fault }
    }

    /// What is wrong with the file. That it was put aside is told only once.
    pub fn fault(&mut self) -> Option<LedgerFault> {
        self.fault.take_if(|fault| matches!(fault, LedgerFault::PutAside(_))).or(self.fault.clone())
    }

    /// Applies a change at once, and has it saved.
    pub fn change<R>(&mut self, scribe: &Scribe, change: impl FnOnce(&mut T) -> R) -> R {
        let before = self.contents.clone();
        let result = change(&mut self.contents);
        if self.contents != before
            && !matches!(self.fault, Some(LedgerFault::Newer | LedgerFault::Stuck))
        {
            let (contents, path, saved) =
                (self.contents.clone(), self.path.clone(), Arc::clone(&self.saved));
            scribe.write(move || {
                save(&contents, &path, &mut saved.lock().unwrap_or_else(PoisonError::into_inner))
            });
        }
        result
    }
}

/// `None` if there is no file. A damaged one is put aside.
fn read<T: Document>(path: &Path) -> Result<Option<(T, Value)>, LedgerFault> {
    let bytes = match std::fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(_) => return Err(LedgerFault::Stuck),
    };
    let file: Value =
        decode_text(&bytes).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
    let present = serde_json::to_value(T::default()).unwrap_or_default()["version"].as_u64();
    match (file["version"].as_u64(), T::deserialize(&file)) {
        (version, _) if version > present => Err(LedgerFault::Newer),
        (version, Ok(contents)) if version == present => Ok(Some((contents, file))),
        _ => {
            let aside = unused_path(&path.with_file_name(format!("{}-damaged.json", T::NAME)));
            Err(std::fs::rename(path, &aside)
                .map_or(LedgerFault::Stuck, |()| LedgerFault::PutAside(aside)))
        }
    }
}

fn save<T: Document>(contents: &T, path: &Path, saved: &mut Value) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder)?;
    let (_lock, ours) = (lock(folder), serde_json::to_value(contents)?);
    let file = match read::<T>(path) {
        Ok(Some((_, mut theirs))) => {
            merge(saved, &ours, &mut theirs);
            if T::deserialize(&theirs).is_ok() { theirs } else { ours.clone() }
        }
        Ok(None) | Err(LedgerFault::PutAside(_)) => ours.clone(),
        Err(_) => return Err(io::Error::other(format!("{}.json can no longer be read", T::NAME))),
    };
    write_whole(path, (serde_json::to_string_pretty(&file)? + "\n").as_bytes(), true)?;
    *saved = ours;
    Ok(())
}
