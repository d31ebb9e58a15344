//! Where a recording is.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Folder;
use crate::replay::{Replay, ReplayError};

/// The games that ship inside the program, by name.
pub const SHOWCASE: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/showcase.rs"));

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    File(Arc<Path>),
    Showcase(&'static str),
}

impl Source {
    pub fn open(&self) -> Result<Replay, ReplayError> {
        match self {
            Source::File(path) => Replay::open(path),
            Source::Showcase(name) => {
                let game = SHOWCASE.iter().find(|(found, _)| found == name);
                Replay::decode(game.ok_or(ReplayError::Foreign)?.1)
            }
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Source::File(path) => Some(path),
            Source::Showcase(_) => None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Source::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Source::Showcase(name) => (*name).into(),
        }
    }

    /// The side file, so that a recording is never rewritten.
    pub(super) fn notes_path(&self, folder: &Folder) -> PathBuf {
        match self {
            Source::File(path) => path.with_extension("toml"),
            Source::Showcase(name) => folder.replays().join(format!("showcase-{name}.toml")),
        }
    }
}
