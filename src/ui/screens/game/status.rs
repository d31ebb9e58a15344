//! The variant, the score, and what the player most needs to know.

use super::GameScreen;
use super::layout::Layout;
use crate::locale::say;
use crate::play::{Opening, Series};
use crate::rules::Move;
use crate::storage::runs::Verdict;
use crate::ui::games;
use crate::ui::kit::{Pen, Rect, Style};
use crate::ui::panels;
use crate::ui::phrases::points;

impl GameScreen {
    pub(super) fn draw_status(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let theme = pen.theme;
        let words = pen.words;
        let record = self.record();
        let series = if self.ended_at.is_some() { record.series() } else { record.series_before() };
        let mut details = vec![words.variant(record.position().variant())];
        details.extend(self.is_in_a_run().then(|| words.get("run")));
        let number = record.header().series.played().saturating_add(1);
        details.extend(
            series
                .length
                .map(|length| say!(words, "game-of", number = number, length = length.get())),
        );
        details.push(say!(words, "move-number", number = self.move_number()));

        if record.outcome().is_none()
            && let Some(count) = record.position().moves_to_a_draw()
        {
            details.push(say!(words, "draw-in", count = count));
        }

        let mut area = layout.status.middle(layout.status.w, 330.0);
        let style = Style::caption(17.0, theme.dim).centred();
        for line in if layout.is_stacked { vec![details.join(" · ")] } else { details } {
            pen.text(area.cut_top(25.0, 0.0), &line.to_uppercase(), style);
        }
        let row = area.cut_top(
            if layout.is_stacked { area.h - (area.h * 0.44).min(38.0) } else { 76.0 },
            0.0,
        );
        match self.progress {
            Some(progress) => {
                let is_lost = self.ended_at.and(Verdict::of(record)) == Some(Verdict::Lost);
                draw_progress(pen, row, progress.lives - u8::from(is_lost), progress.score);
            }
            None => self.draw_points(pen, row, &mut area, series, layout.is_stacked),
        }

        let (text, is_urgent) = self.message(pen);
        let style = Style::bold(22.0, if is_urgent { theme.warm } else { theme.text }).centred();
        area.h = area.h.min(pen.paragraph_height(&text, area.w, style) + 8.0);
        pen.paragraph(area, &text, style);
    }

    /// The score of the match in `row`. If it needs names, they take the top of `area`.
    fn draw_points(
        &self,
        pen: &mut Pen<'_>,
        row: Rect,
        area: &mut Rect,
        series: Series,
        is_stacked: bool,
    ) {
        let theme = pen.theme;
        let words = pen.words;
        let record = self.record();
        let near = self.near_side();
        let (size, sides) = if is_stacked { (50.0, [!near, near]) } else { (58.0, [near, !near]) };
        let size = f32::min(size, row.h * 1.05);
        let [left, right] = row.columns(44.0);
        pen.tag(row.centre(), ":", Style::title(size, theme.text));
        pen.text(left, &points(series, sides[0]), Style::title(size, theme.side(sides[0])).right());
        pen.text(right, &points(series, sides[1]), Style::title(size, theme.side(sides[1])));

        if !is_stacked && area.h > 100.0 {
            // With the cards above and below, left and right need names.
            let [left, right] = area.cut_top(22.0, 10.0).columns(30.0);
            let style = Style::plain(17.0, theme.dim);
            for (rect, side, style) in [(left, sides[0], style.right()), (right, sides[1], style)] {
                pen.text(
                    rect,
                    &words.player_at(record.players(), record.position().variant(), side),
                    style,
                );
            }
        }
    }

    fn move_number(&self) -> usize {
        let history = self.record().history();
        let is_on = history.outcome().is_none() && !self.runner.is_showing_move();
        history
            .move_numbers()
            .nth(self.record().plies().saturating_sub(usize::from(!is_on)))
            .unwrap_or(1)
    }

    /// What the player most needs to know now, and whether it calls for attention.
    fn message(&self, pen: &Pen<'_>) -> (String, bool) {
        let words = pen.words;
        let record = self.record();
        let side = self.acting_side();
        let position = record.position();
        let name = words.player_at(record.players(), position.variant(), side);
        let is_human = record.players()[side].seat.is_human();
        let is_own_turn = is_human && !self.runner.is_showing_move();
        let moves_again = record
            .history()
            .plies()
            .last()
            .is_some_and(|(before, _)| before.turn() == position.turn());
        let shown = self.widget.animator.settled();
        let constraint = games::of_position(position).constraint(position);
        let (key, is_urgent) = match self
            .input_error
            .map(|(why, _)| why)
            .or(self.widget.unfinished())
        {
            Some(why) => (why.key(), true),
            None if self.ended_at.is_some() => match Verdict::of(record) {
                Some(Verdict::Won) if self.is_in_a_run() => ("run-won", true),
                Some(Verdict::Drawn) if self.is_in_a_run() => ("run-drawn", true),
                Some(Verdict::Lost) if self.is_in_a_run() => ("run-lost", true),
                _ => ("game-over", false),
            },
            None if self.overlay.is_some() => ("paused", false),
            None if self.runner.game().is_paused() => ("demo-halted", true),
            None if self.is_browsing() => ("browsing", true),
            None if self.runner.countdown(pen.now).is_some() => ("get-ready", false),
            None if !self.choices().is_empty() => ("swap2-choose", true),
            None if is_human && record.opening().is_under_way() => ("swap2-place", true),
            None if self.hint.is_waiting() && self.hint.found().is_none() => ("hint-coming", false),
            None if self.hint.found().is_some() => ("hint-shown", true),
            None if shown.must_pass() => (
                if record.lone_human() == Some(side) { "you-must-pass" } else { "must-pass" },
                true,
            ),
            None if is_own_turn && record.history().moves().last() == Some(&Move::Pass) => {
                ("move-after-pass", true)
            }
            None if is_own_turn && position.must_capture() => ("must-capture", true),
            None if is_own_turn && constraint.is_some() => (constraint.unwrap_or_default(), true),
            None if is_own_turn && moves_again => ("move-again", true),
            None if record.lone_human() == Some(side) => ("your-move", false),
            None if record.lone_human().is_some() => ("computers-move", false),
            None => ("to-move", false),
        };
        let who = if record.lone_human().is_some() { "you" } else { "other" };
        let stones = if let Opening::Placing { until, .. } = record.opening() {
            until - record.plies()
        } else {
            0
        };
        let hint = self.hint.found().map(|mv| words.lone_move(position, mv)).unwrap_or_default();
        (say!(words, key, name = name, who = who, count = stones, hint = hint), is_urgent)
    }
}

/// An arcade run's lives and score, where a match has its points.
fn draw_progress(pen: &mut Pen<'_>, row: Rect, lives: u8, score: u32) {
    let score = pen.words.grouped(score);
    let size = (row.h * 0.7).min(row.w / 7.2).min(40.0);
    let style = Style::title(size, pen.theme.text);
    let mut row = row.middle(3.0 * size + 12.0 + pen.width(&score, style), row.h);
    panels::draw_lives(pen, row.cut_left((3.0 * size).min(row.w * 0.8), 12.0), lives);
    pen.text(row, &score, style);
}
