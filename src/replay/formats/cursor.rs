//! A place in a text, and what its characters were meant to be.

/// What is left of a text, and the line that it starts on.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self { rest, line: 1 }
    }

    /// The next character, [folded](fold).
    pub fn peek(&self) -> Option<char> {
        self.rest.chars().next().map(fold)
    }

    /// Passes one character, and gives it as written.
    pub fn bump(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next()?;
        self.rest = chars.as_str();
        self.line += usize::from(next == '\n');
        Some(next)
    }

    /// Passes the next character if it is wanted, and gives it folded.
    pub fn eat(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        let next = self.peek().filter(|&next| wanted(next))?;
        self.bump();
        Some(next)
    }

    /// Passes characters while they are wanted, and gives them as written.
    pub fn take(&mut self, mut wanted: impl FnMut(char) -> bool) -> &'a str {
        let start = self.rest;
        while self.eat(&mut wanted).is_some() {}
        &start[..start.len() - self.rest.len()]
    }

    /// Passes so many bytes, and gives them.
    pub fn advance(&mut self, length: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at_checked(length).unwrap_or((self.rest, ""));
        self.line += passed.matches('\n').count();
        self.rest = rest;
        passed
    }

    /// The text from here to a later place.
    pub fn up_to(&self, later: Cursor<'_>) -> &'a str {
        &self.rest[..self.rest.len() - later.rest.len()]
    }

    pub fn skip_blanks(&mut self) {
        self.take(is_blank);
    }

    /// Passes the rest of the line and its end.
    pub fn take_line(&mut self) -> &'a str {
        let line = self.take(|c| c != '\n');
        self.bump();
        line
    }
}

pub(super) fn is_blank(c: char) -> bool {
    c == ' ' || c == '\n'
}

/// The ASCII character that a word processor or another keyboard has replaced.
#[inline]
pub(super) fn fold(c: char) -> char {
    if matches!(c, ' '..='~' | '\n') { c } else { fold_rare(c) }
}

fn fold_rare(c: char) -> char {
    const CYRILLIC: &str = "аАвВьсСеЕнНіІјЈкКмМоОрРѕЅтТхХ";
    const LATIN: &str = "aAbBbcCeEhHiIjJkKmMoOpPsStTxX";
    match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' | '✕' => 'x',
        '…' => '.',
        '“' | '”' | '„' => '"',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' | '\0' => ' ',
        // The full-width forms of Chinese and Japanese keyboards.
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ if c.is_whitespace() => ' ',
        _ => CYRILLIC.chars().zip(LATIN.chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1),
    }
}

/// A value that is notation and not prose: folded and trimmed.
pub(super) fn folded(text: &str) -> String {
    text.chars().map(fold).collect::<String>().trim().into()
}
