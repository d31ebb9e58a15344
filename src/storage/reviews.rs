//! `reviews/`: each game is reviewed once. A file goes by the game's moves, so it serves every copy
//! of that game, in any format. One that cannot be used is worked out again.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::format::{FileFormat, Newer};
use super::{Damage, Folder, Store};
use crate::coach::{Analyser, Assessment, Review, Status, Subject, Verdict};

use crate::engine::Score;
use crate::rules::{History, Position};

const VERSION: u64 = 2;

/// The field names are the file's format.
#[derive(Default, Serialize, Deserialize)]
struct StoredReview {
    version: u64,
    game: String,
    moves: Vec<StoredVerdict>,
}

impl FileFormat for StoredReview {
    fn decode(bytes: &[u8]) -> Result<(Self, Damage), Newer> {
        Ok((serde_json::from_slice(bytes).unwrap_or_default(), Damage::default()))
    }

    fn encode(&self) -> io::Result<Vec<u8>> {
        Ok(serde_json::to_vec(self)?)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredVerdict {
    best: StoredLine,
    played: StoredLine,
    status: Status,
}

#[derive(Serialize, Deserialize)]
struct StoredLine {
    score: i32,
    proven: bool,
    line: String,
}

pub struct ReviewFile<'a> {
    subject: Subject<'a>,
    /// The game as text.
    name: String,
    path: PathBuf,
}

impl<'a> ReviewFile<'a> {
    pub fn new(folder: &Folder, subject: impl Into<Subject<'a>>) -> Self {
        let subject @ Subject { game, opening_plies } = subject.into();
        let start = game.start();
        let variant = game.start().variant();
        let name = format!(
            "{variant} {} [{start}] {opening_plies} {}",
            start.size(),
            game.move_texts().join(" ")
        );
        let file = format!("{variant}-{:08x}.json", crc32fast::hash(name.as_bytes()));
        Self { subject, name, path: folder.reviews().join(file) }
    }

    /// The kept review, or else a new one; and whether it is kept now. It tells verdicts as
    /// [`Review::of`] does. `None` if the analyser was cancelled.
    pub fn review(
        &self,
        analyser: Analyser,
        mut tell: impl FnMut(usize, &Verdict),
    ) -> Option<(Review, io::Result<()>)> {
        if let Some(review) = self.read() {
            review.verdicts.iter().enumerate().for_each(|(ply, verdict)| tell(ply, verdict));
            return Some((review, Ok(())));
        }
        let review = Review::of(analyser, self.subject, tell)?;
        let kept = self.write(&review);
        Some((review, kept))
    }

    fn read(&self) -> Option<Review> {
        let stored = Store::<StoredReview>::open(self.path.clone());
        let verdict = |((position, mv), stored): ((&Position, _), &StoredVerdict)| {
            let best = stored.best.read(position)?;
            let played = stored.played.read(position)?;
            position.are_one_move(mv, &played.line[0]).then(|| Verdict {
                position: position.clone(),
                best,
                played,
                status: stored.status,
            })
        };
        let fits = stored.version == VERSION
            && stored.game == self.name
            && stored.moves.len() == self.subject.game.moves().len();
        let verdicts = fits.then(|| {
            self.subject.game.plies().zip(&stored.moves).map(verdict).collect::<Option<_>>()
        })??;
        Some(Review { verdicts })
    }

    pub fn write(&self, review: &Review) -> io::Result<()> {
        let lines = |verdict: &Verdict| StoredVerdict {
            best: StoredLine::of(&verdict.best, &verdict.position),
            played: StoredLine::of(&verdict.played, &verdict.position),
            status: verdict.status,
        };
        let stored = StoredReview {
            version: VERSION,
            game: self.name.clone(),
            moves: review.verdicts.iter().map(lines).collect(),
        };
        Store::replace(&self.path, &stored)
    }
}

impl StoredLine {
    fn of(Assessment { score, line }: &Assessment, position: &Position) -> Self {
        let line = History::of_line(position, line).move_texts().join(" ");
        Self { score: score.value(), proven: score.proof().is_some(), line }
    }

    /// Its line has at least one move.
    fn read(&self, position: &Position) -> Option<Assessment> {
        let line = History::read(position, self.line.split(' ')).ok()?.moves().to_vec();
        Some(Assessment { score: Score::new(self.score, self.proven), line })
    }
}
