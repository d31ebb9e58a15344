//! What one user keeps: the data folder, and all that is in it.

mod as_text;
mod files;
mod index;
mod ledger;
mod library;
mod merge;
mod positions;
mod puzzles;
mod recorder;
mod reviews;
pub mod runs;
mod scores;
mod scribe;
mod settings;
mod shared;
mod summary;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use files::{decode_text, unused_path, write_whole};
pub use ledger::{Document, Ledger};
pub use library::{Card, Library, SHOWCASE, Source};
pub use positions::{Evaluation, Positions, Saved};
pub use puzzles::{Puzzles, Shelf};
pub use recorder::Recorder;
pub use reviews::ReviewFile;
pub use scores::{Scores, Standing};
pub use scribe::{Scribe, Topic, Trouble};
pub use settings::{Pace, Settings, Setup, ThemeName};
pub use shared::{FileFault, SharedFile};
pub use summary::Summary;

/// The data folder. Nothing in it is created until there is something to keep.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self(std::path::absolute(path).unwrap_or_else(|_| path.into()))
    }

    /// Where this system keeps a user's data; `None` if the user has no home.
    pub fn usual() -> Option<Self> {
        Some(Self(etcetera::choose_base_strategy().ok()?.data_dir().join("parlour")))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    pub fn exports(&self) -> PathBuf {
        self.0.join("exports")
    }

    fn deleted(&self) -> PathBuf {
        self.0.join("deleted")
    }

    fn reviews(&self) -> PathBuf {
        self.0.join("reviews")
    }

    fn scores(&self) -> PathBuf {
        self.0.join("scores.jsonl")
    }
}
