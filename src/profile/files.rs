use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

/// Writes a file so that it is either there whole or not changed at all.
/// Unless `replace` is set, an existing file is an error.
pub fn write_whole(path: &Path, bytes: &[u8], replace: bool) -> io::Result<()> {
    // A link stays a link, and a private file stays private.
    let path = &path.canonicalize().unwrap_or_else(|_| path.into());
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    // A temporary file is private by default; this leaves it to the user's umask.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder)?;
    if let Ok(old) = path.metadata() {
        // Not every file system has permissions to set.
        let _ = file.as_file().set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    let kept = if replace { file.persist(path) } else { file.persist_noclobber(path) };
    kept.map(drop).map_err(|failure| failure.error)
}

/// With a suffix before its extension.
pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("{suffix}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// `path`, or else the first of `name_2.ext`, `name_3.ext` and so on that does not exist.
pub fn unused_path(path: &Path) -> PathBuf {
    let numbered = (2u64..).map(|copy| with_suffix(path, &format!("_{copy}")));
    [path.to_owned()].into_iter().chain(numbered).find(|path| !path.exists()).unwrap_or_default()
}

/// Renames `name.ext` to `name-damaged.ext`, or the like, and gives its new path.
pub(super) fn put_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = unused_path(&with_suffix(path, "-damaged"));
    std::fs::rename(path, &aside).map(|()| aside)
}

/// Makes a folder, and keeps other copies of Parlour from changing it until the lock is dropped.
/// Some systems cannot lock a folder, and then there is no lock.
pub(super) fn lock(folder: &Path) -> io::Result<Option<File>> {
    std::fs::create_dir_all(folder)?;
    Ok(File::open(folder).ok().filter(|folder| folder.lock().is_ok()))
}

/// UTF-8, or the UTF-16 that Notepad calls "Unicode", with any line ending.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
    Some(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}
