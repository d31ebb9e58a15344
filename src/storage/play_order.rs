//! `replays.order`: the recordings that were played last, latest last. The times of their files
//! cannot tell that, since a system clock can be set back.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use super::format::Lines;
use super::{Folder, Store};
use crate::disk::lock_folder;

/// Older recordings go by the times of their files.
const MOST_NAMES: usize = 200;

fn path(folder: &Folder) -> PathBuf {
    folder.replays().with_extension("order")
}

fn names(folder: &Folder) -> Vec<String> {
    Store::<Lines>::open(path(folder)).into_contents().0
}

/// The place of each recording that is listed. A later one has a higher place.
pub(super) fn places(folder: &Folder) -> HashMap<PathBuf, usize> {
    names(folder).iter().map(|name| folder.replays().join(name)).zip(0..).collect()
}

pub(super) fn move_to_end(recording: &Path, folder: &Folder) -> io::Result<()> {
    let name = recording.file_name().unwrap_or_default().to_string_lossy();
    let _lock = lock_folder(folder.path())?;
    let mut names = names(folder);
    if names.last().is_some_and(|last| *last == name) {
        return Ok(());
    }
    names.retain(|other| *other != name);
    names.push(name.into());
    names.drain(..names.len().saturating_sub(MOST_NAMES));
    Store::replace(&path(folder), &Lines(names))
}
