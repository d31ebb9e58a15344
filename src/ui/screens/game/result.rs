//! The panels that ask something of the player: the result, the scoreboard, Swap2's choice.

use super::layout::ONE_LINE;
use super::{Action, GameScreen};
use crate::locale::say;
use crate::play::{Seat, Swap2};
use crate::rules::{Outcome, Side};
use crate::ui::kit::{Frame, Pen, Rect, Style, Weight};
use crate::ui::panels;
use crate::ui::phrases::points;

impl GameScreen {
    /// The winner of the match, if this game ends one; else of the game.
    pub(super) fn headline(&self, pen: &Pen<'_>, outcome: Outcome) -> String {
        let record = self.record();
        let series = self.record().series();
        let leader = Side::BOTH.into_iter().find(|&side| series.wins[side] > series.wins[!side]);
        let (what, winner) = if series.is_over() && series.played() > 1 {
            ("match", leader)
        } else {
            ("game", outcome.winner)
        };
        pen.words.winner(what, winner, record.players(), record.position().variant())
    }

    /// Whose face goes with the result: a lone person's opponent, or else the winner.
    pub(super) fn featured_seat(&self, outcome: Outcome) -> Seat {
        let side = self.record().lone_human().map(|side| !side).or(outcome.winner);
        side.map_or(Seat::Human, |side| self.record().players()[side].seat)
    }

    pub(super) fn draw_result(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        rect: Rect,
        outcome: Outcome,
    ) {
        let theme = frame.theme;
        let words = frame.words;
        let series = self.record().series();
        frame.panel(rect, panels::RADIUS);
        let is_one_line = rect.h < ONE_LINE;
        let mut inner =
            rect.inset(20.0, if rect.w > rect.h * 2.0 { (rect.h / 10.0).min(10.0) } else { 20.0 });
        let count = if self.is_in_a_run() || self.record().plies() == 0 { 2 } else { 3 };
        let buttons: Vec<_> = match rect.w > rect.h * 2.0 {
            true if rect.h < 130.0 => inner
                .cut_right((inner.w * if is_one_line { 0.43 } else { 0.6 }).max(440.0), 12.0)
                .middle(f32::MAX, 48.0)
                .grid(count, 1, 12.0)
                .collect(),
            true => {
                let [upper, lower] =
                    inner.cut_right(inner.w * 0.48, 16.0).middle(f32::MAX, 108.0).rows(12.0);
                [upper].into_iter().chain(lower.grid(count - 1, 1, 10.0)).collect()
            }
            false => {
                inner.cut_bottom(count as f32 * 58.0 - 12.0, 12.0).grid(1, count, 12.0).collect()
            }
        };
        let seat = self.featured_seat(outcome);
        if rect.w > rect.h * 2.0 && inner.w > 330.0 && !is_one_line {
            frame.face_before(&mut inner, 76.0, seat);
        } else if inner.h > 200.0 && !seat.is_human() {
            frame.face(inner.cut_top(76.0, 0.0), seat);
        }
        let headline = self.headline(frame, outcome).to_uppercase();
        let mut reason = words.reason(outcome, self.record().position());
        if series.is_over() && series.played() > 1 {
            let last = words.winner(
                "game",
                outcome.winner,
                self.record().players(),
                self.record().position().variant(),
            );
            reason = say!(words, "last-game", result = last, reason = reason);
        }
        frame.paragraph(
            if is_one_line {
                inner.cut_left(inner.w * 0.48, 12.0)
            } else {
                inner.cut_top(inner.h * 0.46, 0.0)
            },
            &headline,
            Style::title(if is_one_line { 21.0 } else { 28.0 }, theme.warm).centred(),
        );
        frame.paragraph(inner, &reason, Style::plain(19.0, theme.text).centred());
        let (label, action) = match series.length {
            _ if self.is_in_a_run() => ("do-continue", Action::Ladder),
            Some(_) if !series.is_over() => ("do-next-game", Action::NewGame),
            _ => ("do-play-again", Action::NewGame),
        };
        frame.button(buttons[0], &words.get(label), Weight::Filled, action);
        frame.button(buttons[1], &words.get("do-watch"), Weight::Plain, Action::Watch);
        if let Some(&place) = buttons.get(2) {
            frame.button(place, &words.get("do-review"), Weight::Plain, Action::Review);
        }
    }

    /// Between the games of a match: each player's points, and who begins the next.
    pub(super) fn draw_scoreboard(&self, pen: &mut Pen<'_>, rect: Rect) {
        let theme = pen.theme;
        let words = pen.words;
        let record = self.record();
        let series = self.record().series();
        let variant = record.position().variant();
        pen.panel(rect, panels::RADIUS);
        let mut inner = rect.inset(20.0, 10.0).middle(f32::MAX, 290.0);
        if inner.h > 180.0 {
            let played = say!(
                words,
                "games-played",
                number = series.played(),
                length = series.length.map_or(0, u32::from)
            );
            pen.text(
                inner.cut_top(36.0, 4.0),
                &played.to_uppercase(),
                Style::title(21.0, theme.dim),
            );
        }
        if !series.is_over() && inner.h > 110.0 {
            let next = record.next_game(record.header().started);
            let side = next.start.turn();
            let text = say!(
                words,
                "next-begins",
                name = words.player(&next.players[side]),
                side = words.side(variant, side)
            );
            pen.paragraph(
                inner.cut_bottom(inner.h * 0.3, 0.0),
                &text,
                Style::plain(19.0, theme.dim),
            );
        }
        for (mut row, side) in
            inner.rows::<2>(0.0).into_iter().zip([self.near_side(), !self.near_side()])
        {
            pen.text(
                row.cut_right(64.0, 8.0),
                &points(series, side),
                Style::title(row.h.min(46.0) * 0.8, theme.side(side)).right(),
            );
            if row.h > 60.0 {
                let tally = say!(
                    words,
                    "tally",
                    wins = series.wins[side],
                    draws = series.draws,
                    losses = series.wins[!side]
                );
                row = row.middle(row.w, 58.0);
                pen.text(row.cut_bottom(26.0, 0.0), &tally, Style::plain(18.0, theme.dim));
            }
            pen.text(
                row,
                &words.player_at(record.players(), variant, side),
                Style::bold(22.0, theme.text),
            );
        }
    }

    pub(super) fn draw_choices(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        rect: Rect,
        choices: &[Swap2],
    ) {
        frame.panel(rect, panels::RADIUS);
        let (columns, rows) =
            if rect.w > 2.0 * rect.h { (choices.len(), 1) } else { (1, choices.len()) };
        for (cell, &choice) in rect.inset(18.0, 18.0).grid(columns, rows, 12.0).zip(choices) {
            let label = frame.words.get(&format!("swap2-{}", <&str>::from(choice)));
            frame.button(cell.middle(cell.w, 54.0), &label, Weight::Plain, Action::Choose(choice));
        }
    }
}
