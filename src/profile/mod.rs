//! What one user keeps: the data folder, and all that is in it.

mod as_text;
mod files;
mod index;
mod ledger;
mod library;
mod merge;
mod play_order;
mod positions;
mod puzzles;
mod recorder;
mod refuge;
mod reviews;
pub mod runs;
mod salvage;
mod scores;
mod scribe;
mod settings;
mod shared;
mod summary;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use files::unused_path;
pub use ledger::{Document, Ledger, Named};
pub use library::{Card, Library, SHOWCASE, Source};
pub use positions::{Evaluation, Positions, Saved};
pub use puzzles::{Puzzles, Shelf};
pub use recorder::Recorder;
pub use refuge::bring_back;
pub use reviews::ReviewFile;
pub use salvage::Damage;
pub use scores::{Scores, Standing};
pub use scribe::{Scribe, Topic, Trouble};
pub use settings::{Pace, Settings, Setup, ThemeName};
pub use shared::{FileFault, SharedFile};
pub use summary::Summary;

/// The data folder. Nothing in it is created until there is something to keep.
#[derive(Clone, Debug)]
pub struct Folder {
    path: PathBuf,
    /// Whether it is the temporary stand-in for a folder that refuses.
    is_refuge: bool,
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self { path: std::path::absolute(path).unwrap_or_else(|_| path.into()), is_refuge: false }
    }

    /// Where this system keeps a user's data; `None` if the user has no home.
    pub fn usual() -> Option<Self> {
        Some(Self::new(&etcetera::choose_base_strategy().ok()?.data_dir().join("parlour")))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn replays(&self) -> PathBuf {
        self.path.join("replays")
    }

    pub fn exports(&self) -> PathBuf {
        self.path.join("exports")
    }

    fn deleted(&self) -> PathBuf {
        self.path.join("deleted")
    }

    fn reviews(&self) -> PathBuf {
        self.path.join("reviews")
    }

    fn scores(&self) -> PathBuf {
        self.path.join("scores.jsonl")
    }
}
