use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{EXTENSION, Flaw, Replay, ReplayError, frame, read};
use crate::disk;
use crate::play::{Entry, Header, Record};

/// What a game's files are called. No player's text is in it.
pub(crate) fn file_stem(header: &Header) -> String {
    format!("{}_{}", header.started.format("%Y-%m-%d_%H%M%S"), header.start.variant())
}

/// A game's file while the game is played. It is locked against other writers.
///
/// The whole game is also kept here, so a write that fails is made good by the next that works.
///
/// ```
/// use parlour::play::{Header, LiveGame, Player, Seat};
/// use parlour::replay::{LogFile, Replay};
/// use parlour::rules::{BySide, Move, Pit, Variant};
///
/// let players = BySide::both(Player::unnamed(Seat::Human));
/// let mut game = LiveGame::new(Header::new(Variant::Kalah.start(), players, Default::default()));
/// let folder = tempfile::tempdir()?;
/// let mut file = LogFile::new(folder.path(), game.record());
/// game.try_play(Move::Sow(Pit(2)), Default::default())?;
/// file.append(game.record().entries())?;
/// assert_eq!(Replay::open(file.path().unwrap())?.record.plies(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct LogFile {
    folder: PathBuf,
    stem: String,
    bytes: Vec<u8>,
    open: Option<Open>,
}

#[derive(Debug)]
struct Open {
    file: File,
    path: PathBuf,
    written: usize,
}

impl Open {
    fn is_in_place(&self) -> bool {
        let ours = self.file.try_clone().and_then(Handle::from_file);
        ours.is_ok_and(|ours| Handle::from_path(&self.path).is_ok_and(|found| found == ours))
    }
}

impl LogFile {
    /// Prepares a file in `folder` for a game and its events so far. The first
    /// [`append`](Self::append) creates it, under a name that no other file has.
    pub fn new(folder: &Path, record: &Record) -> Self {
        Self {
            folder: folder.into(),
            stem: file_stem(record.header()),
            bytes: frame::encode(record),
            open: None,
        }
    }

    /// Opens a file to go on with its game. A torn tail is cut off by the first `append`.
    ///
    /// # Errors
    /// If the file cannot be read whole, or another program is writing it.
    pub fn reopen(path: &Path) -> Result<(Self, Replay), ReplayError> {
        let writable = File::options().read(true).write(true).open(path);
        // A game on a read-only disk can still go on; writing it fails and says why.
        let file = writable.or_else(|_| File::open(path))?;
        if !disk::try_claim(&file) {
            return Err(ReplayError::InUse);
        }
        let mut bytes = read::read_limited(&file)?;
        let replay = Replay::decode(&bytes)?;
        match replay.flaw {
            Some(Flaw::Torn { at }) => bytes.truncate(at),
            Some(flaw) => return Err(flaw.into()),
            None => {}
        }
        let open = Some(Open { file, path: path.into(), written: bytes.len() });
        let folder = path.parent().unwrap_or(Path::new("."));
        Ok((Self { bytes, open, ..Self::new(folder, &replay.record) }, replay))
    }

    /// Where the file is, once it exists.
    pub fn path(&self) -> Option<&Path> {
        self.open.as_ref().map(|open| open.path.as_path())
    }

    /// Has the next `append` begin a new file, if this is not the folder of the present one.
    pub(crate) fn keep_in(&mut self, folder: &Path) {
        if self.folder != folder {
            self.folder = folder.into();
            self.open = None;
        }
    }

    /// Adds events, and writes all that is not on disk yet.
    ///
    /// # Errors
    /// If the system refuses. The events are kept for the next call.
    pub fn append(&mut self, entries: &[Entry]) -> io::Result<()> {
        frame::push_entries(&mut self.bytes, entries);
        let open = match self.open.take() {
            Some(open) if open.is_in_place() => open,
            // It was removed under us, or a copy has taken its place.
            Some(open) => self.take_over(open.path).map_or_else(|| self.create(), Ok)?,
            None => self.create()?,
        };
        let open = self.open.insert(open);
        open.file.set_len(open.written as u64)?;
        open.file.seek(SeekFrom::End(0))?;
        open.file.write_all(&self.bytes[open.written..])?;
        open.written = self.bytes.len();
        open.file.sync_data()
    }

    /// Goes on in the file at `path`, if that is the beginning of this very game. It may have been
    /// annotated meanwhile.
    fn take_over(&mut self, path: PathBuf) -> Option<Open> {
        let file = File::options().read(true).write(true).open(&path).ok()?;
        let bytes = read::read_limited(&file).ok()?;
        if !disk::try_claim(&file) {
            return None;
        }
        if !self.bytes.starts_with(&bytes) {
            self.bytes = frame::continued(&bytes, &self.bytes)?;
        }
        Some(Open { file, path, written: bytes.len() })
    }

    fn create(&self) -> io::Result<Open> {
        disk::create_folder(&self.folder)?;
        for path in disk::numbered(&self.folder.join(format!("{}.{EXTENSION}", self.stem))) {
            match File::create_new(&path) {
                Ok(file) => {
                    disk::try_claim(&file);
                    disk::sync_folder_of(&path);
                    return Ok(Open { file, path, written: 0 });
                }
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
            }
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }
}
