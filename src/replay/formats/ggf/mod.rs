//! Generic Game Format: Reversi as the GGS server and NBoard write it.
//!
//! Its keys become PGN's tags where those have a name for them, and otherwise stay as they are.

mod read;
mod write;

pub(crate) use read::read_time;
pub(super) use read::{begins, read};
pub(super) use write::write;

use crate::rules::{BySide, Note};

const COLOURS: BySide<&str> = BySide(["B", "W"]);
const RENAMED: [(&str, &str); 3] = [("PC", "Site"), ("RB", "BlackElo"), ("RW", "WhiteElo")];
/// The clocks, and the komi with its bids.
const KEPT: [&str; 6] = ["TI", "TB", "TW", "KB", "KW", "KM"];

/// The key for a PGN tag that is no fact of the record.
pub(super) fn key_for(tag: &str) -> Option<&'static str> {
    let renamed = RENAMED.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(tag));
    renamed.map(|(key, _)| key).or(KEPT.into_iter().find(|&key| key == tag))
}

/// A move's evaluation is kept as a command in a comment.
fn evaluation_note(discs: &str) -> Note {
    Note::Comment(format!("[%eval {discs}]"))
}

pub(super) fn evaluation_in(note: &Note) -> Option<&str> {
    let discs = note.comment()?.strip_prefix("[%eval ")?.strip_suffix(']')?;
    discs.parse::<f32>().is_ok().then_some(discs)
}
