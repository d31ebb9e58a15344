//! Input as lines, read on a thread of its own so that a search can look for them without waiting.

use std::io::{BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};

/// Ten times what the moves of a very long game take.
const LONGEST: usize = 64 * 1024;
/// A sender that is further ahead than this has to wait.
const READ_AHEAD: usize = 64;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is longer than {LONGEST} bytes")]
pub struct TooLong;

/// Trimmed, and never empty.
pub type Line = Result<String, TooLong>;

/// The channel closes when the input ends or fails.
pub fn read(input: impl Read + Send + 'static) -> Receiver<Line> {
    let (sender, receiver) = sync_channel(READ_AHEAD);
    std::thread::spawn(move || split(input).try_for_each(|line| sender.send(line)));
    receiver
}

fn split(input: impl Read) -> impl Iterator<Item = Line> {
    let mut bytes = BufReader::new(input).bytes().map_while(Result::ok).peekable();
    let lines = std::iter::from_fn(move || {
        bytes.peek()?;
        let mut line = bytes.by_ref().take_while(|byte| !b"\r\n".contains(byte)).fuse();
        let kept: Vec<_> = line.by_ref().take(LONGEST).collect();
        Some(if line.count() == 0 { Ok(decode(&kept)) } else { Err(TooLong) })
    });
    lines.filter(|line| line.as_deref() != Ok(""))
}

/// Lossy, since a setting that is to be ignored may hold a path in any encoding.
fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').trim().into()
}

/// The first word of a text, and the rest.
pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
