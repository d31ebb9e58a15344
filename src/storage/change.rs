//! What one copy of Parlour has done to a shared file since it last saved it.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::merge::merge;
use super::{FileFault, Folder, Shared, format};
use crate::disk::{lock_folder, write_secret, write_whole};

#[derive(Serialize, Deserialize)]
pub(super) struct Change {
    /// Within the data folder.
    pub name: PathBuf,
    pub before: Value,
    pub after: Value,
}

impl Change {
    /// Makes the change in the file as it is by now, and says whether the file took it.
    pub fn apply<T: Shared>(&self, folder: &Folder) -> io::Result<bool> {
        let path = folder.path().join(&self.name);
        let _lock = lock_folder(folder.path())?;
        let (theirs, fault) = format::read::<T>(&path);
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
        let bytes = contents.encode()?;
        if T::IS_SECRET { write_secret(&path, &bytes) } else { write_whole(&path, &bytes, true) }?;
        Ok(true)
    }
}
