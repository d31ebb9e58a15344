//! The names in a folder, and new ones that are free.

use std::path::{Path, PathBuf};

/// None, if the folder cannot be read.
pub fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// With a suffix before its extension.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(suffix);
    // Windows would drop a dot at the end.
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// `path`, and then `name_2.ext`, `name_3.ext` and so on.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    [path.to_owned()].into_iter().chain((2u64..).map(|copy| with_suffix(path, &format!("_{copy}"))))
}

/// `path`, or else the first of `name_2.ext`, `name_3.ext` and so on that does not exist.
pub fn unused_path(path: &Path) -> PathBuf {
    numbered(path).find(|path| !path.exists()).unwrap_or_default()
}
