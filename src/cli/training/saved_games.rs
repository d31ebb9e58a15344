//! The folder in which a training run keeps its games, a file for each batch.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::disk::{create_folder, write_whole};
use crate::engine::PackedGame;
use crate::rules::Position;

/// It holds the number of the last round that was learned.
const ROUNDS_FILE: &str = "rounds";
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

    pub fn rounds_done(&self) -> Result<u32> {
        if !self.folder.exists() {
            return Ok(0);
        }
        let path = self.folder.join(ROUNDS_FILE);
        let read = || anyhow::Ok(std::fs::read_to_string(&path)?.trim().parse()?);
        read().with_context(|| path.display().to_string())
    }

    pub fn finish_round(&self, number: u32) -> io::Result<()> {
        write_whole(&self.folder.join(ROUNDS_FILE), format!("{number}\n").as_bytes(), true)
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

    /// `before` games came before these. A run's first batch replaces those of an older run.
    pub fn add(&self, before: usize, games: &[PackedGame]) -> io::Result<()> {
        if before == 0 {
            create_folder(&self.folder)?;
            self.finish_round(0)?;
            self.files()?.into_iter().rev().try_for_each(std::fs::remove_file)?;
        }
        let body = bincode::serde::encode_to_vec(games, config()).map_err(io::Error::other)?;
        let bytes = [self.header.as_bytes(), &crc32fast::hash(&body).to_le_bytes(), &body].concat();
        write_whole(&self.batch_after(before), &bytes, false)
    }
}
