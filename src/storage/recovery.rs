//! Bringing back what was rescued into a refuge.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::change::Change;
use super::notes::Notes;
use super::refuge::{CHANGES, OWNER, PREFIX};
use super::runs::Runs;
use super::{
    Engines, Folder, Named, People, Positions, Puzzles, Settings, Tickets, Tournaments, play_order,
    scores,
};
use crate::disk::{lock_folder, paths_in, unused_path, write_whole};

/// Brings back all that was rescued from a data folder. Gives the path of each refuge and how it
/// went; one that fails stays for the next start.
pub fn bring_back(folder: &Folder) -> Vec<(PathBuf, io::Result<()>)> {
    let is_ours = |path: &PathBuf| {
        let owner = folder.path().as_os_str().as_encoded_bytes();
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(PREFIX.as_bytes()))
            && is_own_folder(path)
            && fs::read(path.join(OWNER)).is_ok_and(|found| found == owner)
    };
    let mut refuges: Vec<_> = paths_in(&std::env::temp_dir()).filter(is_ours).collect();
    refuges.sort_by_cached_key(|path| path.metadata().and_then(|found| found.modified()).ok());
    let empty = |path: PathBuf| {
        let emptied = empty_into(&Folder::new(&path), folder);
        (path, emptied)
    };
    refuges.into_iter().map(empty).collect()
}

/// Each step can be repeated, in case a later one fails.
fn empty_into(refuge: &Folder, folder: &Folder) -> io::Result<()> {
    // Another copy that starts now must not bring it back too.
    let lock = lock_folder(refuge.path())?;
    for replay in paths_in(&refuge.replays()) {
        bring_back_replay(&replay, folder)?;
        fs::remove_file(replay)?;
    }
    scores::bring_back(refuge, folder)?;
    for path in paths_in(&refuge.path().join(CHANGES)) {
        let change: Change = serde_json::from_slice(&fs::read(&path)?)?;
        let is_in_the_folder =
            change.name.components().all(|it| matches!(it, Component::Normal(_)));
        if is_in_the_folder && !apply(&change, folder)? {
            return Err(io::Error::other(format!("{} takes no changes", change.name.display())));
        }
        fs::remove_file(path)?;
    }
    // Windows does not remove a folder with a file open in it.
    drop(lock);
    fs::remove_dir_all(refuge.path())
}

/// It replaces a file that is the beginning of the same game, and no other.
fn bring_back_replay(replay: &Path, folder: &Folder) -> io::Result<()> {
    let bytes = fs::read(replay)?;
    let mut path = folder.replays().join(replay.file_name().unwrap_or_default());
    let is_begun = fs::read(&path).is_ok_and(|begun| bytes.starts_with(&begun));
    if !is_begun {
        path = unused_path(&path);
    }
    write_whole(&path, &bytes, is_begun)?;
    play_order::move_to_end(&path, folder)
}

fn apply(change: &Change, folder: &Folder) -> io::Result<bool> {
    match change.name.to_str() {
        Some(Settings::FILE) => change.apply::<Settings>(folder),
        Some(Runs::FILE) => change.apply::<Runs>(folder),
        Some(Engines::FILE) => change.apply::<Engines>(folder),
        Some(Tournaments::FILE) => change.apply::<Tournaments>(folder),
        Some(Tickets::FILE) => change.apply::<Tickets>(folder),
        Some(People::FILE) => change.apply::<People>(folder),
        _ if change.name.ends_with(Puzzles::FILE) => change.apply::<Puzzles>(folder),
        Some(Positions::FILE) => change.apply::<Positions>(folder),
        _ => change.apply::<Notes>(folder),
    }
}

/// Other users can write in the temporary folder too.
fn is_own_folder(path: &Path) -> bool {
    let Ok(found) = path.symlink_metadata() else {
        return false;
    };
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&found) != rustix::process::geteuid().as_raw() {
        return false;
    }
    found.is_dir()
}
