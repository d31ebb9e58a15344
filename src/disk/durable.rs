//! A new name is safe only once its folder has been synced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path};

use atomic_write_file::AtomicWriteFile;

/// Writes a file so that it is either there whole or not changed at all.
/// Unless `replace` is set, an existing file is an error.
pub fn write_whole(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    // A link stays a link.
    let path = &path.canonicalize().unwrap_or_else(|_| path.into());
    // Making `new` would turn `new/../name` into a file that the caller has not looked at.
    if missing(folder_of(path)).any(|at| at.components().next_back() == Some(Component::ParentDir))
    {
        return Err(io::ErrorKind::NotFound.into());
    }
    create_folder(folder_of(path))?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    if !replace {
        // The name is claimed last, so that no failure leaves an empty file.
        file.sync_all()?;
        File::create_new(path)?;
    }
    file.commit()
}

/// Replaces a file whole with one that only its owner can read. On Windows it gets its folder's
/// permissions, which in the usual data folder come to the same.
pub fn write_secret(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_folder(folder_of(path))?;
    let mut file = AtomicWriteFile::open(path)?;
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Creates a folder, and those above it.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let new: Vec<_> = missing(folder).collect();
    fs::create_dir_all(folder)?;
    new.into_iter().for_each(sync_folder_of);
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_folder_of(to);
    sync_folder_of(from);
    Ok(())
}

/// Some systems cannot open or sync a folder, and the file is no worse for that.
pub fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn missing(folder: &Path) -> impl Iterator<Item = &Path> {
    folder.ancestors().take_while(|at| !at.as_os_str().is_empty() && !at.exists())
}
