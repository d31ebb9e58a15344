//! `replays.order`: the recordings that were played last, latest last. The times of their files
//! cannot tell that, since a system clock can be set back.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use super::Folder;
use super::files::{lock, read_or_empty};
use crate::disk::write_whole;

/// Older recordings go by the times of their files.
const MOST_NAMES: usize = 200;

fn path(folder: &Folder) -> PathBuf {
    folder.replays().with_extension("order")
}

fn names(folder: &Folder) -> Vec<String> {
    read_or_empty(&path(folder)).lines().map(String::from).collect()
}

/// The place of each recording that is listed. A later one has a higher place.
pub(super) fn places(folder: &Folder) -> HashMap<PathBuf, usize> {
    names(folder).iter().map(|name| folder.replays().join(name)).zip(0..).collect()
}

pub(super) fn move_to_end(recording: &Path, folder: &Folder) -> io::Result<()> {
    let name = recording.file_name().unwrap_or_default().to_string_lossy();
    let _lock = lock(folder.path())?;
    let mut names = names(folder);
    if names.last().is_some_and(|last| *last == name) {
        return Ok(());
    }
    names.retain(|other| *other != name);
    names.push(name.into());
    let kept = &names[names.len().saturating_sub(MOST_NAMES)..];
    write_whole(&path(folder), (kept.join("\n") + "\n").as_bytes(), true)
}
