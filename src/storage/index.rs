//! Reads a folder of recordings. An index spares opening the files that have not changed; it is
//! only a cache, and is rebuilt whenever it cannot be read.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::format::{FileFormat, Newer};
use super::{Damage, Store, Summary};
use crate::play::Origin;
use crate::replay::{EXTENSION, Flaw, Replay, ReplayError};

/// What the library shows of a recording that opens.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contents {
    pub summary: Summary,
    pub series: u64,
    /// Its place in the series, from 0.
    pub number: u32,
    pub can_continue: bool,
    pub is_arcade: bool,
    pub is_torn: bool,
    pub is_damaged: bool,
}

impl Contents {
    pub fn of(replay: &Replay) -> Self {
        let series = replay.record.header().series;
        let is_damaged = matches!(replay.flaw, Some(Flaw::Damaged { .. }));
        Self {
            summary: Summary::of(&replay.record),
            series: series.id,
            number: series.played(),
            can_continue: replay.record.can_continue() && !is_damaged,
            is_arcade: replay.record.header().origin == Origin::Arcade,
            is_torn: matches!(replay.flaw, Some(Flaw::Torn { .. })),
            is_damaged,
        }
    }
}

pub struct Found {
    pub path: PathBuf,
    pub modified: SystemTime,
    pub contents: Result<Contents, ReplayError>,
}

/// A file's name, length and time of change.
type Stamp = (OsString, u64, SystemTime);
type Index = HashMap<Stamp, Contents>;

/// Changes with [`Contents`], so that an index of another shape is never read.
const TAG: &[u8] = b"parlour index 4\n";
/// More than a page of the library, and read in a few milliseconds.
const FIRST_BATCH: usize = 24;

fn config() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<{ 256 << 20 }>()
}

fn decode(bytes: &[u8]) -> Option<Index> {
    let (sum, body) = bytes.strip_prefix(TAG)?.split_first_chunk()?;
    let intact = u32::from_le_bytes(*sum) == crc32fast::hash(body);
    Some(intact.then(|| bincode::serde::borrow_decode_from_slice(body, config()))?.ok()?.0)
}

impl FileFormat for Index {
    fn decode(bytes: &[u8]) -> Result<(Self, Damage), Newer> {
        Ok((decode(bytes).unwrap_or_default(), Damage::default()))
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        let body = bincode::serde::encode_to_vec(self, config()).map_err(io::Error::other)?;
        Ok([TAG, &crc32fast::hash(&body).to_le_bytes(), &body].concat())
    }
}

fn stamps(folder: &Path) -> Vec<Stamp> {
    let stamp = |entry: fs::DirEntry| {
        let path = entry.path();
        path.extension().filter(|found| found.eq_ignore_ascii_case(EXTENSION))?;
        // A crash or a full disk can leave a file with nothing in it.
        let file = fs::metadata(path).ok().filter(|file| file.is_file() && file.len() > 0)?;
        Some((entry.file_name(), file.len(), file.modified().ok()?))
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(stamp).collect()
}

/// Gives `deliver` every recording in `folder`, in batches: the indexed and the newest ones
/// first. There is always one batch. It stops when `deliver` returns false.
pub fn scan(folder: &Path, mut deliver: impl FnMut(Vec<Found>) -> bool) {
    let index_path = folder.with_extension("index");
    let mut old = Store::<Index>::open(index_path.clone()).into_contents();
    let mut stamps = stamps(folder);
    stamps.sort_by_cached_key(|stamp| {
        (!old.contains_key(stamp), std::cmp::Reverse((stamp.2, stamp.0.clone())))
    });
    let mut index = Index::new();
    let mut batch = Vec::new();
    let mut opened = 0;
    let mut learned = false;
    let mut due = FIRST_BATCH;
    for stamp in stamps {
        let path = folder.join(&stamp.0);
        let contents = old.remove(&stamp).map(Ok).unwrap_or_else(|| {
            opened += 1;
            Replay::open(&path).map(|replay| Contents::of(&replay)).inspect(|_| learned = true)
        });
        if let Ok(contents) = &contents {
            index.insert(stamp.clone(), contents.clone());
        }
        batch.push(Found { path, modified: stamp.2, contents });
        if opened == due {
            due += due.min(1000);
            if !deliver(std::mem::take(&mut batch)) {
                return;
            }
        }
    }
    if deliver(batch) && (learned || !old.is_empty()) {
        // Without an index the library is only slower.
        let _ = Store::replace(&index_path, &index);
    }
}
