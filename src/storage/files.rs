//! Copies of files that were damaged.

use std::io;
use std::path::{Path, PathBuf};

use crate::disk::{self, numbered, unused_path, with_suffix};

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
