use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::disk;

/// With a suffix before its extension.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("{suffix}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// `path`, and then `name_2.ext`, `name_3.ext` and so on.
fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    [path.to_owned()].into_iter().chain((2u64..).map(|copy| with_suffix(path, &format!("_{copy}"))))
}

/// `path`, or else the first of `name_2.ext`, `name_3.ext` and so on that does not exist.
pub fn unused_path(path: &Path) -> PathBuf {
    numbered(path).find(|path| !path.exists()).unwrap_or_default()
}

/// The copies that were kept of a file when it was damaged.
pub(super) fn damaged_copies(path: &Path) -> Vec<PathBuf> {
    numbered(&with_suffix(path, "-damaged")).take_while(|copy| copy.exists()).collect()
}

/// Keeps a file's bytes as `name-damaged.ext` or the like, unless they are kept already.
pub(super) fn keep_copy(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let is_same = |copy: &PathBuf| std::fs::read(copy).is_ok_and(|kept| kept == bytes);
    if let Some(copy) = damaged_copies(path).into_iter().find(is_same) {
        return Ok(copy);
    }
    let copy = unused_path(&with_suffix(path, "-damaged"));
    disk::write_whole(&copy, bytes, false).map(|()| copy)
}

/// Makes a folder, and keeps other copies of Parlour from changing it until the lock is dropped.
/// Some systems cannot lock a folder, and then there is no lock.
pub(super) fn lock(folder: &Path) -> io::Result<Option<File>> {
    disk::create_folder(folder)?;
    Ok(File::open(folder).ok().filter(|folder| folder.lock().is_ok()))
}
