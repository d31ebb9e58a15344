//! The order in which left-to-right and right-to-left text stand on one line.

use swash::shape::Direction;
use swash::text::Codepoint;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// Characters that are read in one direction.
pub(super) struct Run {
    /// In reading order, each with its index in the line.
    pub letters: Vec<(usize, char)>,
    pub direction: Direction,
}

/// The runs of a line, from left to right.
pub(super) fn visual_runs(text: &str) -> Vec<Run> {
    if text.is_ascii() {
        let letters = text.chars().enumerate().collect();
        return vec![Run { letters, direction: Direction::LeftToRight }];
    }
    // Our own sentences run left to right, also when they begin with a name that does not.
    let is_ours = text.chars().any(|letter| bidi_class(letter) == BidiClass::L);
    let info = ParagraphBidiInfo::new(text, is_ours.then(Level::ltr));
    let (levels, runs) = info.visual_runs(0..text.len());
    let run = |bytes: std::ops::Range<usize>| {
        let first_index = text[..bytes.start].chars().count();
        let is_backwards = levels[bytes.start].is_rtl();
        let shown =
            |letter: char| if is_backwards { letter.mirror().unwrap_or(letter) } else { letter };
        Run {
            letters: (first_index..).zip(text[bytes].chars().map(shown)).collect(),
            direction: if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight },
        }
    };
    runs.into_iter().map(run).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The characters as they stand, from the left.
    fn shown(text: &str) -> String {
        let letters = |mut run: Run| {
            if run.direction == Direction::RightToLeft {
                run.letters.reverse();
            }
            run.letters
        };
        visual_runs(text).into_iter().flat_map(letters).map(|(_, letter)| letter).collect()
    }

    #[test]
    fn words_numbers_and_brackets_stand_where_their_direction_puts_them() {
        assert_eq!(shown("אב גד wins"), "דג בא wins");
        assert_eq!(shown("אב (12)"), "(12) בא");
    }
}
