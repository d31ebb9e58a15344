//! Writing games into files that other programs read.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::disk::{unused_path, write_whole};
use crate::play::Record;
use crate::replay::{Format, Omission};
use crate::rules::Family;

#[derive(Default)]
pub struct Written {
    pub paths: Vec<PathBuf>,
    /// Whether a format had no place for some annotations.
    pub lacks_annotations: bool,
    /// The games that could not be opened.
    pub unread: usize,
}

/// The formats that hold so many games of a family in one file.
pub fn formats(family: Family, count: usize) -> impl Iterator<Item = Format> {
    Format::for_family(family)
        .iter()
        .copied()
        .filter(move |format| count == 1 || format.separator(family).is_some())
}

/// A file for each family: in `format`, or else in the family's usual one. `stem` is a path with no
/// extension. Nothing is written once `is_cancelled`.
pub fn write(
    games: impl Iterator<Item = Option<Record>>,
    format: Option<Format>,
    stem: &Path,
    is_cancelled: impl Fn() -> bool,
) -> io::Result<Written> {
    let mut written = Written::default();
    let mut files = BTreeMap::<&str, (Format, Vec<u8>)>::new();
    for game in games.take_while(|_| !is_cancelled()) {
        let Some(record) = game else {
            written.unread += 1;
            continue;
        };
        let family = record.position().variant().family();
        let format = format.unwrap_or(Format::for_family(family)[0]);
        written.lacks_annotations |= format.omissions(&record).iter().any(Omission::is_annotation);
        let (_, bytes) = files.entry(family.id()).or_insert((format, Vec::new()));
        if !bytes.is_empty() {
            bytes.extend(format.separator(family).unwrap_or_default().bytes());
        }
        bytes.extend(format.write(&record).map_err(io::Error::other)?);
    }
    let is_mixed = files.len() > 1;
    for (family, (format, bytes)) in files.into_iter().take_while(|_| !is_cancelled()) {
        let mut name = stem.as_os_str().to_owned();
        if is_mixed {
            name.push(format!("_{family}"));
        }
        let path = unused_path(&PathBuf::from(name).with_extension(format.extension()));
        write_whole(&path, &bytes, false)?;
        written.paths.push(path);
    }
    Ok(written)
}
