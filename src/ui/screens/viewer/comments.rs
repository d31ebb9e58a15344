//! The comments on the position that is shown.

use std::time::Duration;

use crate::play::Record;
use crate::ui::kit::{Input, Pen, Rect, Scroll, Style};
use crate::ui::panels::RADIUS;

/// Of one position's comments. More would take too long to lay out in a frame.
const MOST_WORDS: usize = 1500;

pub(super) struct CommentPanel {
    /// One for each position; none if the game has no comments.
    texts: Vec<String>,
    scroll: Scroll,
    /// The position that the scrolling is for.
    ply: usize,
}

impl CommentPanel {
    pub fn new(record: &Record) -> Self {
        let join = |comments: Vec<String>| {
            let words = comments.iter().flat_map(|comment| comment.split(' '));
            words.take(MOST_WORDS).collect::<Vec<_>>().join(" ")
        };
        let mut texts: Vec<_> = record.tree().main_comments().into_iter().map(join).collect();
        if texts.iter().all(String::is_empty) {
            texts.clear();
        }
        Self { texts, scroll: Scroll::default(), ply: 0 }
    }

    /// Whether the input scrolled it.
    pub fn input(&mut self, input: &Input, now: Duration) -> bool {
        self.scroll.input(input, now)
    }

    /// Takes its place from the move list: for the whole game, so that the list does not jump.
    pub fn draw(&mut self, pen: &mut Pen<'_>, moves: &mut Rect, ply: usize) {
        let Some(text) = self.texts.get(ply) else { return };
        let panel = if moves.h > 280.0 {
            moves.cut_bottom(moves.h * 0.48, 14.0)
        } else {
            moves.cut_right(moves.w * 0.5, 14.0)
        };
        if self.ply != ply {
            self.ply = ply;
            self.scroll = Scroll::default();
        }
        pen.panel(panel, RADIUS);
        let window = panel.inset(18.0, 12.0);
        let style = Style::plain(20.0, pen.theme.text);
        let height = pen.paragraph_height(text, Scroll::inner(window).w, style);
        let page = self.scroll.open(pen, window, height);
        pen.paragraph(page, text, style);
        pen.unclip();
    }
}
