//! A command line and its words. No shell ever sees either.

/// As the system's users write one: on Windows a backslash is part of a path, and escapes nothing.
/// `None` if a quote is left open.
pub fn split(line: &str) -> Option<Vec<String>> {
    if cfg!(windows) { split_for_windows(line) } else { shlex::split(line) }
}

pub fn join(words: &[String]) -> String {
    if cfg!(windows) {
        join_for_windows(words)
    } else {
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }
}

/// Double quotes group, and within them two stand for one.
fn split_for_windows(line: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word = None::<String>;
    let mut is_quoted = false;
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        if letter.is_whitespace() && !is_quoted {
            words.extend(word.take());
            continue;
        }
        let word = word.get_or_insert_default();
        if letter != '"' || is_quoted && letters.next_if_eq(&'"').is_some() {
            word.push(letter);
        } else {
            is_quoted = !is_quoted;
        }
    }
    words.extend(word);
    (!is_quoted).then_some(words)
}

fn join_for_windows(words: &[String]) -> String {
    let quoted = |word: &String| {
        let is_plain = !word.is_empty() && !word.contains(|c: char| c.is_whitespace() || c == '"');
        if is_plain { word.clone() } else { format!("\"{}\"", word.replace('"', "\"\"")) }
    };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes_and_apostrophes() {
        let line = r#""C:\Program Files\scan.exe" \\club\O'Neill\ "" "say ""hub""""#;
        let words = split_for_windows(line).unwrap();
        assert_eq!(words, [r"C:\Program Files\scan.exe", r"\\club\O'Neill\", "", r#"say "hub""#]);
        assert_eq!(join_for_windows(&words), line);
        assert_eq!(split_for_windows(r#""C:\open"#), None);
    }
}
