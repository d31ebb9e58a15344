//! Whose turn it is, and what else the player needs to know now.

use super::layout::Layout;
use super::network::draw_answers;
use super::{Action, GameScreen, remarks};
use crate::coach::Hint;
use crate::locale::{Localizer, say};
use crate::net::{Proposal, Session};
use crate::play::Series;
use crate::rules::{Move, Side};
use crate::storage::Tournaments;
use crate::storage::runs::Verdict;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Frame, Pen, Rect, Style};
use crate::ui::panels;
use crate::ui::phrases::points;

const LINE: f32 = 26.0;

impl GameScreen {
    pub(super) fn draw_status(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        layout: &Layout,
        context: &Context,
    ) {
        let theme = frame.theme;
        let mut area = layout.status;
        let (text, is_urgent) = self.message(frame);
        let has_room = !layout.is_stacked && area.h > 280.0;
        if self.question().is_some() {
            draw_answers(frame, area.cut_bottom(if layout.is_stacked { 46.0 } else { 54.0 }, 8.0));
        } else if !self.choices().is_empty() {
            self.draw_choices(
                frame,
                area.cut_bottom(if layout.is_stacked { 54.0 } else { 186.0 }, 4.0),
            );
        } else if let Some((occasion, until)) = self.remarks.at(frame.now)
            && (has_room || !is_urgent && self.progress.is_none())
            && let Some(remark) = self.remark(occasion, context)
        {
            let card = if self.record().lone_human() == Some(self.near_side()) {
                layout.far_card
            } else {
                layout.near_card
            };
            let height = if has_room { 66.0 } else { 54.0 };
            let place = if card.y > area.y {
                { area }.cut_bottom(height, 0.0).moved(0.0, -6.0)
            } else {
                { area }.cut_top(height, 0.0).moved(0.0, 6.0)
            };
            remarks::draw_bubble(frame, place, &remark, card);
            frame.wake_at(until);
            // Where there is room, the message stays in its place.
            if has_room {
                area = area.inset(0.0, height + 8.0);
            } else {
                area.cut_top(height + 8.0, 0.0);
            }
        }

        let mut lines = self.details(layout.sheet.is_some(), context);
        let small = Style::plain(19.0, theme.dim).centred();
        if layout.is_stacked {
            let mut joined = (1..=lines.len()).rev().map(|count| lines[..count].join(" · "));
            lines = joined
                .find(|line| frame.fits(area.inset(area.w * 0.08, 0.0), line, small))
                .into_iter()
                .collect();
        } else {
            lines = lines.iter().flat_map(|line| frame.wrap(line, area.w, small)).collect();
        }
        let size = if is_urgent || layout.is_stacked && area.h < 90.0 { 24.0 } else { 32.0 };
        let style = Style::bold(size, if is_urgent { theme.warm } else { theme.text }).centred();
        let progress = self.progress.map_or(0.0, |_| 40.0);
        let message = frame.paragraph_height(&text, area.w, style).min(area.h - progress).max(LINE);
        lines.truncate(((area.h - progress - message) / LINE) as usize);
        let mut area = area.middle(area.w, progress + message + lines.len() as f32 * LINE + 8.0);
        if let Some(run) = self.progress {
            draw_progress(frame, area.cut_top(progress, 0.0), run.lives, run.score);
        }
        for line in lines {
            frame.text(area.cut_top(LINE, 0.0), &line, small);
        }
        frame.paragraph(area, &text, style);
    }

    /// The most needed first. The variant and the move's number go with the move list.
    fn details(&self, has_sheet: bool, context: &Context) -> Vec<String> {
        let words = &context.words;
        let record = self.record();
        let header = record.header();
        let mut lines = Vec::new();
        lines.extend(
            record.position().moves_to_a_draw().map(|count| say!(words, "draw-in", count = count)),
        );
        let proposal = self.session.as_ref().and_then(Session::proposal);
        lines.extend(proposal.map(|proposal| {
            words.get(if proposal == Proposal::Draw { "draw-offered" } else { "take-back-asked" })
        }));
        if record.opening().is_under_way() {
            lines.push(words.opening_rule(record.opening().rule()));
        }
        if let Some(tournament) =
            self.tournament.and_then(|id| context.stored::<Tournaments>().get(id))
            && let Some(pairing) = tournament.pairing(header.series.id)
        {
            lines.push(say!(
                words,
                "round-of",
                number = pairing.round,
                length = tournament.rounds()
            ));
        }
        if let Some(length) = header.series.length
            && self.is_in_a_match()
        {
            lines.push(say!(
                words,
                "game-of",
                number = header.series.played().saturating_add(1),
                length = length.get()
            ));
            lines.extend(self.standing(words, record.series_before()));
        }
        lines.extend(header.odds.map(|odds| words.odds(odds, &header.start, record.players())));
        lines.extend(
            (record.is_serious() && self.session.is_none()).then(|| words.seriousness(true)),
        );
        if has_sheet {
            lines.push(words.variant(record.position().variant()));
            lines.push(say!(words, "move-number", number = self.move_number()));
        }
        lines
    }

    pub(super) fn is_in_a_match(&self) -> bool {
        self.record().header().series.length.is_some_and(|length| length.get() > 1)
    }

    /// The score of a match in a sentence, once it has one.
    pub(super) fn standing(&self, words: &Localizer, series: Series) -> Option<String> {
        if !self.is_in_a_match() || series.played() == 0 {
            return None;
        }
        let record = self.record();
        let side = series.leader().unwrap_or(Side::First);
        let key = match series.leader() {
            None => "match-level",
            Some(_) if series.is_over() => "match-points",
            Some(_) if record.lone_human() == Some(side) => "match-you-lead",
            Some(_) => "match-leads",
        };
        let name = words.player_at(record.players(), record.position().variant(), side);
        Some(say!(
            words,
            key,
            name = name,
            more = points(series, side),
            fewer = points(series, !side)
        ))
    }

    /// The key of what a result means for its arcade run.
    pub(super) fn run_verdict(&self) -> Option<&'static str> {
        let verdict = self.is_in_a_run().then(|| Verdict::of(self.record()))??;
        Some(match verdict {
            Verdict::Won => "run-won",
            Verdict::Drawn => "run-drawn",
            Verdict::Lost => "run-lost",
        })
    }

    /// What the opponent says on an occasion, unless the player wants quiet.
    pub(super) fn remark(&self, occasion: &str, context: &Context) -> Option<String> {
        let seat = remarks::speaker(self.record())?;
        if context.person().quiet_opponents { None } else { context.words.remark(seat, occasion) }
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
        let threat = self.guide.threat.as_ref().map(|threat| format!("threat-{}", threat.name));
        let offer = self.question().map(|proposal| {
            if proposal == Proposal::Draw { "asks-draw" } else { "asks-take-back" }
        });
        let (key, is_urgent) = match self
            .input_error
            .map(|(why, _)| why)
            .or(self.widget.unfinished())
        {
            Some(why) => (why.key(), true),
            None if !self.runner.is_connected() => ("paused", false),
            None if offer.is_some() => (offer.unwrap_or_default(), true),
            None if self.overlay.is_some() && self.runner.game().is_paused() => ("paused", false),
            None if self.runner.game().is_paused() => ("demo-halted", true),
            None if self.is_browsing() => ("browsing", true),
            None if self.runner.countdown(pen.now).is_some() => ("get-ready", false),
            None if record.opening().is_under_way() => return self.opening_message(words),
            None if !self.runner.is_ready() => ("engine-starting", false),
            None if self.hint.is_waiting() && self.hint.found().is_none() => ("hint-coming", false),
            None if self.hint.found().is_some() => ("hint-shown", true),
            None if shown.must_pass() => (
                if record.lone_human() == Some(side) { "you-must-pass" } else { "must-pass" },
                true,
            ),
            None if is_own_turn && record.history().moves().last() == Some(&Move::Pass) => {
                ("move-after-pass", true)
            }
            None if threat.is_some() && !position.must_capture() => {
                (threat.as_deref().unwrap_or_default(), true)
            }
            None if is_own_turn && position.must_capture() => ("must-capture", true),
            None if is_own_turn && constraint.is_some() => (constraint.unwrap_or_default(), true),
            None if is_own_turn && moves_again => ("move-again", true),
            None if record.lone_human() == Some(side) => ("your-move", false),
            None if record.lone_human().is_some() => (
                if self.runner.is_showing_move() { "their-move-shown" } else { "their-move" },
                false,
            ),
            None => ("to-move", false),
        };
        let who = if record.lone_human().is_some() { "you" } else { "other" };
        let hinted =
            |hint: &Hint| [words.lone_move(position, &hint.mv), words.purpose(hint.purpose)];
        let [hint, why] = self.hint.found().map(hinted).unwrap_or_default();
        (
            say!(
                words,
                key,
                name = name,
                other = self.opponents_name(words),
                who = who,
                hint = hint,
                why = why
            ),
            is_urgent,
        )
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
