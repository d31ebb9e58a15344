//! The review's graph, and what it says of one move.

use strum::VariantArray;

use super::coaching::{Advice, Coaching};
use super::{Action, Viewer};
use crate::coach::{Highlights, Mark, Purpose, Review, Status, Verdict};
use crate::locale::say;
use crate::rules::Side;
use crate::ui::kit::{Button, Control, Frame, Key, Pen, Rect, Style, Weight};
use crate::ui::panels::{Graph, RADIUS};

impl Viewer {
    pub(super) fn draw_review(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        board: Rect,
        graph: Rect,
        panel: Rect,
    ) {
        let Some(coaching) = &self.coaching else { return };
        self.draw_graph(frame, graph, coaching);
        frame.panel(panel, RADIUS);
        let inner = panel.inset(20.0, 12.0);
        match self.verdict() {
            Some(verdict) => self.draw_verdict(frame, inner, verdict, &coaching.highlights),
            None if self.animator.ply() == 0 => self.draw_tally(frame, inner, &coaching.review),
            None => {
                let text = frame.words.get("review-coming");
                let style = Style::plain(20.0, frame.theme.dim);
                frame.paragraph(inner, &text, style);
            }
        }
        if let Some(mark) = self.verdict().and_then(Verdict::mark) {
            self.animator.mark_last_move(frame, board, mark);
        }
    }

    fn draw_graph(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, coaching: &Coaching) {
        let theme = frame.theme;
        let words = frame.words;
        let verdicts = &coaching.review.verdicts;
        let plies = self.record.plies();
        frame.panel(rect, RADIUS);
        let mut inner = rect.inset(20.0, (rect.h * 0.08).min(14.0));
        let mut row = inner.cut_top(24.0, 10.0);
        let small = Style::plain(17.0, theme.dim).right();
        if coaching.is_waiting() || verdicts.len() < plies {
            let taken = frame.text(row, &format!("{} / {plies} …", verdicts.len()), small);
            row.cut_right(taken, 12.0);
        } else {
            for side in [Side::Second, Side::First] {
                let text = format!("{:.0}%", coaching.accuracy[side]);
                let taken = frame.text(
                    row,
                    &text,
                    Style::bold(20.0, theme.side(self.record.position().variant(), side)).right(),
                );
                row.cut_right(taken, 10.0);
            }
            let taken = frame.text(row, &words.get("accuracy"), small);
            row.cut_right(taken, 16.0);
        }
        frame.text(
            row,
            &words.get("winning-chances").to_uppercase(),
            Style::title(19.0, theme.dim),
        );
        inner.cut_bottom(2.0, 0.0);
        Graph { verdicts, plies, ply: self.animator.ply() }.draw(
            frame,
            inner,
            Action::Seek,
            Action::GoTo,
        );
    }

    fn draw_verdict(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        mut inner: Rect,
        verdict: &Verdict,
        highlights: &Highlights,
    ) {
        let ply = self.animator.ply().checked_sub(1);
        let theme = frame.theme;
        let words = frame.words;
        let position = &verdict.position;
        let mut row = inner.cut_top(38.0, 4.0);
        let width = (row.w * 0.27).min(160.0);
        let (title, color, text) = if let Some((mark, why)) = verdict.mark().zip(verdict.why()) {
            let [again, better] = row.cut_right(2.0 * width + 8.0, 10.0).columns(8.0);
            frame
                .key_button(
                    again,
                    Key::Char('g'),
                    "do-try-again",
                    Weight::Filled,
                    Action::Coach(Advice::TryAgain),
                )
                .pad(Button::Y)
                .hint();
            frame
                .key_button(
                    better,
                    Key::Char('b'),
                    "do-better-line",
                    Weight::Plain,
                    Action::Coach(Advice::BetterLine),
                )
                .pad(Button::LT);
            let title =
                format!("{} {}", mark.sign(), words.get(&format!("mark-{}", <&str>::from(mark))));
            let why = words.why(why, position);
            (
                title,
                theme.marked(mark),
                if ply == highlights.turning_point {
                    say!(words, "turning-point", why = why)
                } else {
                    why
                },
            )
        } else if ply == highlights.best {
            if highlights.turning_point.is_some() {
                let label = words.get("do-turning-point");
                let place = row.cut_right((row.w * 0.46).min(260.0), 10.0);
                let ink = frame.button_face(
                    Control::clickable(place, Action::Coach(Advice::NextMark)),
                    Weight::Filled,
                );
                frame.text(place.inset(12.0, 0.0), &label, Style::bold(18.0, ink).centred());
            }
            let text = match Purpose::of(position, &verdict.played) {
                Purpose::Keeps(_) => {
                    words.get(if verdict.is_best() { "mark-best-text" } else { "best-move-near" })
                }
                purpose => words.purpose(purpose),
            };
            (words.get("your-best-move"), theme.fresh, text)
        } else {
            let kind = match verdict.status {
                Status::Opening => "opening",
                _ if verdict.is_forced() => "forced",
                _ if verdict.is_best() => "best",
                _ if verdict.is_in_doubt() => "unclear",
                _ => "good",
            };
            let best = words.lone_move(position, &verdict.best.line[0]);
            (
                words.get(&format!("mark-{kind}")),
                theme.cool,
                say!(words, &format!("mark-{kind}-text"), best = best),
            )
        };
        frame.text(row, &title.to_uppercase(), Style::title(23.0, color));
        let shows_more = verdict.mark().is_some()
            && frame.add(Control::clickable(inner, Action::Coach(Advice::Punishment)));
        frame.paragraph(
            inner,
            &text,
            Style::plain(20.0, if shows_more { theme.warm } else { theme.text }),
        );
    }

    /// Each side's marks, for the start of the game.
    fn draw_tally(&self, pen: &mut Pen<'_>, inner: Rect, review: &Review) {
        let theme = pen.theme;
        let words = pen.words;
        let variant = self.record.position().variant();
        let [head, first, second] =
            inner.rows(0.0).map(|mut row| (row.cut_left(row.w * 0.25, 4.0), row.columns::<3>(6.0)));
        for (&mark, cell) in Mark::VARIANTS.iter().zip(head.1) {
            pen.text(
                cell,
                &words.get(&format!("marks-{}", <&str>::from(mark))),
                Style::plain(17.0, theme.marked(mark)).centred(),
            );
        }
        for (side, (name, cells)) in Side::BOTH.into_iter().zip([first, second]) {
            pen.text(
                name,
                &words.player_at(self.record.players(), variant, side),
                Style::bold(19.0, theme.side(self.record.position().variant(), side)),
            );
            for (&mark, cell) in Mark::VARIANTS.iter().zip(cells) {
                pen.text(
                    cell,
                    &review.count(side, mark).to_string(),
                    Style::bold(21.0, theme.text).centred(),
                );
            }
        }
    }
}
