//! The folder in which a training run keeps its games, a file for each batch.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::disk::{create_folder, write_whole};
use crate::engine::{Checkpoint, PackedGame};
use crate::rules::Position;

/// It holds the number of the last round that was learned, and of the games until then.
const ROUNDS_FILE: &str = "rounds";
/// The weights that the run began from, if it had any.
const FIRST_WEIGHTS_FILE: &str = "first-weights";
const EXTENSION: &str = "batch";
/// Far more than a batch takes in memory.
const MOST_BYTES: usize = 64 << 20;

fn config() -> impl bincode::config::Config {
    bincode::config::standard().with_limit::<MOST_BYTES>()
}

pub struct SavedGames {
    folder: PathBuf,
    /// Each file begins with this: the format's version, and what the games are of.
    header: String,
}

impl SavedGames {
    pub fn beside(weights: &Path, start: &Position) -> Self {
        let mut folder = weights.as_os_str().to_owned();
        folder.push(".games");
        let header = format!("parlour training 1 {} {} {start}\n", start.variant(), start.size());
        Self { folder: folder.into(), header }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn batch_after(&self, games: usize) -> PathBuf {
        self.folder.join(format!("{games:012}.{EXTENSION}"))
    }

    pub fn first_weights(&self) -> PathBuf {
        self.folder.join(FIRST_WEIGHTS_FILE)
    }

    pub fn checkpoint(&self) -> Result<Checkpoint> {
        let path = self.folder.join(ROUNDS_FILE);
        let read = || {
            let text = std::fs::read_to_string(&path)?;
            let (rounds, games) = text.trim().split_once(' ').context("it is damaged")?;
            anyhow::Ok(Checkpoint { rounds: rounds.parse()?, games: games.parse()? })
        };
        read().with_context(|| path.display().to_string())
    }

    pub fn finish_round(&self, Checkpoint { rounds, games }: Checkpoint) -> io::Result<()> {
        write_whole(&self.folder.join(ROUNDS_FILE), format!("{rounds} {games}\n").as_bytes(), true)
    }

    /// Oldest first.
    fn files(&self) -> io::Result<Vec<PathBuf>> {
        if !self.folder.exists() {
            return Ok(Vec::new());
        }
        let entries = self.folder.read_dir()?.map(|entry| Ok(entry?.path()));
        let mut files: Vec<_> = entries.collect::<io::Result<_>>()?;
        files.retain(|file| file.extension() == Some(EXTENSION.as_ref()));
        files.sort();
        Ok(files)
    }

    pub fn read(&self) -> Result<Vec<PackedGame>> {
        let mut games = Vec::new();
        for file in self.files().with_context(|| self.folder.display().to_string())? {
            let is_next = file == self.batch_after(games.len());
            ensure!(is_next, "{}: a batch before it is missing", file.display());
            games.extend(self.read_batch(&file).with_context(|| file.display().to_string())?);
        }
        Ok(games)
    }

    fn read_batch(&self, file: &Path) -> Result<Vec<PackedGame>> {
        ensure!(file.metadata()?.len() <= MOST_BYTES as u64, "it is too large for a batch");
        let bytes = std::fs::read(file)?;
        let body = bytes.strip_prefix(self.header.as_bytes());
        let body = body.context("these are not training games of this variant and start")?;
        let (sum, body) = body.split_first_chunk().context("it is cut short")?;
        ensure!(*sum == crc32fast::hash(body).to_le_bytes(), "it is damaged");
        Ok(bincode::serde::decode_from_slice(body, config())?.0)
    }

    /// Replaces an older run. Until it is done there is no checkpoint, and so nothing to resume.
    pub fn begin(&self, weights: Option<&[u8]>) -> io::Result<()> {
        create_folder(&self.folder)?;
        let own = [self.folder.join(ROUNDS_FILE), self.first_weights()];
        let mut older = own.into_iter().filter(|file| file.exists()).chain(self.files()?);
        older.try_for_each(std::fs::remove_file)?;
        if let Some(weights) = weights {
            write_whole(&self.first_weights(), weights, false)?;
        }
        self.finish_round(Checkpoint::default())
    }

    pub fn has_begun(&self) -> bool {
        self.folder.join(ROUNDS_FILE).exists()
    }

    /// `before` games came before these.
    pub fn add(&self, before: usize, games: &[PackedGame]) -> io::Result<()> {
        let body = bincode::serde::encode_to_vec(games, config()).map_err(io::Error::other)?;
        let bytes = [self.header.as_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat();
        write_whole(&self.batch_after(before), &bytes, false)
    }
}
