use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::play::PersonId;

/// The data folder. Nothing in it is created until there is something to keep.
#[derive(Clone, Debug)]
pub struct Folder {
    pub(super) path: PathBuf,
    /// Whether it is the temporary stand-in for a folder that refuses.
    pub(super) is_refuge: bool,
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

    pub fn tablebases(&self) -> PathBuf {
        self.path.join("tablebases")
    }

    /// The first person's files lie at the top, where a folder with no people has them.
    pub(super) fn of_person(&self, id: PersonId) -> PathBuf {
        if id == PersonId::FIRST {
            self.path.clone()
        } else {
            self.path.join("people").join(id.to_string())
        }
    }

    pub(super) fn collections(&self) -> PathBuf {
        self.path.join("collections")
    }

    pub(super) fn index(&self) -> PathBuf {
        self.path.join("index.sqlite")
    }

    pub(super) fn deleted(&self) -> PathBuf {
        self.path.join("deleted")
    }

    pub(super) fn reviews(&self) -> PathBuf {
        self.path.join("reviews")
    }

    pub(super) fn scores(&self) -> PathBuf {
        self.path.join("scores.jsonl")
    }
}
