//! A temporary folder for what the data folder refused to the end.

use std::io;
use std::path::PathBuf;

use super::Folder;
use super::change::Change;
use crate::disk::{unused_path, write_whole};

pub(super) const PREFIX: &str = "parlour-unsaved-";
/// Holds the path of the data folder. It is written last, so a refuge that has it is complete.
pub(super) const OWNER: &str = "data-folder";
pub(super) const CHANGES: &str = "changes";

/// Has `fill` save into a new refuge for `folder`, and gives its path.
pub(super) fn create(
    folder: &Folder,
    fill: impl FnOnce(&Folder) -> io::Result<()>,
) -> io::Result<PathBuf> {
    let path = tempfile::Builder::new().prefix(PREFIX).tempdir()?.keep();
    let filled = fill(&Folder { path: path.clone(), is_refuge: true });
    write_whole(&path.join(OWNER), folder.path().as_os_str().as_encoded_bytes(), true)?;
    filled.map(|()| path)
}

/// A change is kept in place of a file, since the real file may change before it is brought back.
pub(super) fn keep(change: &Change, refuge: &Folder) -> io::Result<()> {
    let path = unused_path(&refuge.path().join(CHANGES).join("change.json"));
    write_whole(&path, &serde_json::to_vec_pretty(change)?, false)
}
