//! The board and the panels around it.

use super::computer::{Basis, Opinion};
use super::layout::{Layout, cut_panel};
use super::{Action, Overlay, Table};
use crate::coach::Chance;
use crate::engine::Grounds;
use crate::play::{Phase, Player, Seat, Series};
use crate::profile::runs::Verdict;
use crate::rules::{Family, Side};
use crate::ui::arcade::Arcade;
use crate::ui::board;
use crate::ui::kit::{Button, Control, Direction, Frame, Key, Pen, Rect, Style, say};
use crate::ui::panels::{self, MoveList, PlayerCard};
use crate::ui::phrases::points;

/// About the Gobang classic's value for a point that wins, which fills the bar.
const FOUR_IN_A_ROW: f32 = 28_000.0;

impl Table {
    pub(super) fn layout(&self, frame: &Frame<'_, '_, Action>) -> Layout {
        Layout::new(frame.body(), frame.is_tall(), board::aspect(self.record().position()))
    }

    pub(super) fn draw_game(&mut self, frame: &mut Frame<'_, '_, Action>, arcade: &Arcade) {
        let layout = self.layout(frame);
        if self.session.is_demo() && self.record().outcome().is_none() {
            frame.add(Control::clickable(frame.area, Action::HaltOrGoOn));
        }
        // Nobody may study the position while the clocks stand.
        let is_hidden = self.overlay.is_some()
            && self.record().header().is_timed()
            && self.record().outcome().is_none();
        if is_hidden {
            let wood = board::bounds(frame, layout.board, self.record().position());
            frame.panel(wood, panels::RADIUS);
        } else {
            self.draw_board(frame, layout.board, arcade);
        }
        self.draw_cards(frame, &layout);
        self.draw_status(frame, &layout);

        let mut sheet = layout.sheet;
        let result = self.record().outcome().zip(self.session.ended_at);
        if let Some((outcome, _)) = result {
            let (height, share) = (
                if self.featured_seat(outcome).is_human() { 340.0 } else { 416.0 },
                if frame.is_tall() { 1.0 } else { (960.0 / sheet.w).min(0.76) },
            );
            let panel = if sheet.h > 300.0 && frame.is_tall() {
                sheet.cut_top(136.0, 16.0)
            } else {
                cut_panel(&mut sheet, height, share)
            };
            self.draw_result(frame, panel, outcome);
        } else if let choices @ [_, ..] = self.session.choices() {
            let panel = cut_panel(&mut sheet, 230.0, 1.0);
            self.draw_choices(frame, panel, choices);
        } else if self.shows_opinion() {
            let panel = cut_panel(&mut sheet, 164.0, if frame.is_tall() { 0.44 } else { 0.32 });
            self.draw_opinion(
                frame,
                panel,
                self.session.computer.opinion.as_ref().filter(|_| !is_hidden),
            );
        }
        if is_hidden {
            frame.panel(sheet, panels::RADIUS);
        } else if sheet.w > 0.0
            && result.is_some()
            && self.record().series().length.is_some_and(|length| length.get() > 1)
        {
            self.draw_scoreboard(frame, sheet);
        } else if sheet.w > 0.0 {
            MoveList::new(self.record().history(), self.session.pane.stage.ply()).draw(
                frame,
                sheet,
                Action::Browse,
            );
        }

        let wood = self.session.pane.bounds();
        if let Some((outcome, at)) = result {
            let is_cheered =
                outcome.winner.is_some_and(|side| self.record().lone_human() != Some(!side));
            if is_cheered && arcade.is_lively() {
                board::confetti(frame, wood, at);
            }
            let text = self.headline(frame, outcome);
            board::banner(frame, wood, &text, at, arcade.is_lively());
        }
        self.draw_countdown(frame, wood);
        for wake in [self.session.wake(frame.now), self.objection.map(|(_, until)| until)]
            .into_iter()
            .flatten()
        {
            frame.wake_at(wake);
        }
    }

    fn draw_board(&mut self, pen: &mut Pen<'_>, area: Rect, arcade: &Arcade) {
        self.session.pane.draw(pen, area);
        let pane = &self.session.pane;
        if let Some(mv) = self.session.hint.found().filter(|_| !self.session.is_browsing()) {
            pane.stage.point_out(pen, area, mv);
        }
        if let Some(saved) = arcade
            .positions()
            .find(pane.stage.settled())
            .filter(|_| !self.record().header().is_timed())
        {
            panels::draw_bookmark(pen, pane.bounds(), saved);
        }
    }

    /// In a run, the computer's thoughts would be a hint.
    fn shows_opinion(&self) -> bool {
        let thinks = |player: &Player| matches!(player.seat, Seat::Computer(_) | Seat::Classic(_));
        !self.is_in_a_run() && self.record().players().0.iter().any(thinks)
    }

    fn draw_cards(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let (game, record, near) = (self.session.game(), self.record(), self.near_side());
        let opinion = self.session.computer.opinion.as_ref().filter(|_| record.outcome().is_none());
        for (side, rect) in [(!near, layout.far_card), (near, layout.near_card)] {
            let card = PlayerCard {
                record,
                position: self.session.pane.stage.settled(),
                side,
                clock: game.clocks(pen.now)[side],
                has_the_move: self.session.ended_at.is_none() && self.acting_side() == side,
                rate: f32::from(game.running() == Some(side)),
                proof: opinion.filter(|opinion| opinion.side == side).and_then(Opinion::proof),
            };
            card.draw(pen, rect);
        }
    }

    /// The side to move, or the side whose move is still being shown.
    fn acting_side(&self) -> Side {
        let is_showing = self.session.is_showing_move() && self.record().swap2().is_none();
        if is_showing { self.session.pane.stage.settled().turn() } else { self.record().actor() }
    }

    fn draw_status(&self, pen: &mut Pen<'_>, layout: &Layout) {
        let (theme, words, record) = (pen.theme, pen.words, self.record());
        let series =
            if self.session.ended_at.is_some() { record.series() } else { record.series_before() };
        let mut details = vec![words.variant(record.position().variant())];
        details.extend(self.is_in_a_run().then(|| words.get("run")));
        let number = record.header().series.played().saturating_add(1);
        details.extend(
            series
                .length
                .map(|length| say!(words, "game-of", number = number, length = length.get())),
        );
        details.push(say!(words, "move-number", number = self.move_number()));

        let count = record.position().moves_to_a_draw().filter(|_| record.outcome().is_none());
        details.extend(count.map(|count| say!(words, "draw-in", count = count)));

        let mut area = layout.status.middle(layout.status.w, 330.0);
        let style = Style::caption(17.0, theme.dim).centred();
        for line in if layout.is_stacked { vec![details.join(" · ")] } else { details } {
            pen.text(area.cut_top(25.0, 0.0), &line.to_uppercase(), style);
        }
        let row = area.cut_top(if layout.is_stacked { area.h - 38.0 } else { 76.0 }, 0.0);
        match self.progress {
            Some(progress) => {
                let is_lost = self.session.ended_at.and(Verdict::of(record)) == Some(Verdict::Lost);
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
        let (theme, words, record, near) = (pen.theme, pen.words, self.record(), self.near_side());
        let (size, sides) = if is_stacked { (50.0, [!near, near]) } else { (58.0, [near, !near]) };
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
        let rounds = self.record().history().rounds();
        let is_on =
            self.record().history().outcome().is_none() && self.acting_side() == Side::First;
        rounds
            .last()
            .map_or(1, |last| rounds.len() + usize::from(is_on && !last[Side::Second].is_empty()))
    }

    /// What the player most needs to know now, and whether it calls for attention.
    fn message(&self, pen: &Pen<'_>) -> (String, bool) {
        let (words, session, record) = (pen.words, &self.session, self.record());
        let (side, position) = (self.acting_side(), record.position());
        let name = words.player_at(record.players(), position.variant(), side);
        let is_human = record.players()[side].seat.is_human();
        let is_own_turn = is_human && !session.is_showing_move();
        let moves_again = record
            .history()
            .plies()
            .last()
            .is_some_and(|(before, _)| before.turn() == position.turn());
        let (key, is_urgent) = match self.objection {
            Some((why, _)) => (why.into(), true),
            None if session.ended_at.is_some() => match Verdict::of(record) {
                Some(Verdict::Won) if self.is_in_a_run() => ("run-won", true),
                Some(Verdict::Drawn) if self.is_in_a_run() => ("run-drawn", true),
                Some(Verdict::Lost) if self.is_in_a_run() => ("run-lost", true),
                _ => ("game-over", false),
            },
            None if self.overlay.is_some() => ("paused", false),
            None if session.game().is_paused() => ("demo-halted", true),
            None if session.is_browsing() => ("browsing", true),
            None if session.countdown(pen.now).is_some() => ("get-ready", false),
            None if !session.choices().is_empty() => ("swap2-choose", true),
            None if is_human && record.swap2().is_some() => ("swap2-place", true),
            None if session.hint.is_waiting() && session.hint.found().is_none() => {
                ("hint-coming", false)
            }
            None if session.hint.found().is_some() => ("hint-shown", true),
            None if is_own_turn && position.must_capture() => ("must-capture", true),
            None if is_own_turn && moves_again => ("move-again", true),
            None if record.lone_human() == Some(side) => ("your-move", false),
            None if record.lone_human().is_some() => ("computers-move", false),
            None => ("to-move", false),
        };
        let who = if record.lone_human().is_some() { "you" } else { "other" };
        let stones = if let Some(Phase::Placing { until, .. }) = record.swap2() {
            until - record.plies()
        } else {
            0
        };
        let hint = session.hint.found().map(|mv| words.lone_move(position, mv)).unwrap_or_default();
        (say!(words, key, name = name, who = who, count = stones, hint = hint), is_urgent)
    }

    fn draw_opinion(&self, pen: &mut Pen<'_>, rect: Rect, opinion: Option<&Opinion>) {
        let (theme, words) = (pen.theme, pen.words);
        pen.panel(rect, panels::RADIUS);
        let mut inner = rect.inset((rect.w * 0.06).min(22.0), 10.0).middle(f32::MAX, 140.0);
        let title = Style::title((inner.h * 0.19).min(21.0), theme.dim);
        pen.text(
            inner.cut_top(inner.h * 0.27, 0.0),
            &words.get("computer-thinks").to_uppercase(),
            title,
        );
        let bar = inner.cut_bottom(inner.h * 0.22, 0.0).middle(inner.w, 9.0);
        let Some(&Opinion { side, ref best, basis }) = opinion else {
            return pen.bar(bar, 0.0, theme.dim);
        };
        let is_kalah = self.record().position().variant().family() == Family::Kalah;
        let best = if is_kalah { say!(words, "pit", number = best.as_str()) } else { best.clone() };
        let (large, plain, small) = match basis {
            Basis::Search { score, depth } => {
                let caption = match score.proof() {
                    Some(_) => words.get("opinion-proven"),
                    None => say!(words, "depth", depth = depth),
                };
                pen.bar(
                    bar,
                    Chance::of(score, self.record().position().variant()).share(),
                    theme.side(side),
                );
                (words.score(score), best, caption)
            }
            Basis::Glance(Grounds::Value(value)) => {
                // Each stone more in a row is worth about ten times as much.
                pen.bar(bar, (value as f32).ln_1p() / FOUR_IN_A_ROW.ln(), theme.side(side));
                (best, value.to_string(), words.get("classic-value"))
            }
            Basis::Glance(Grounds::Rule(rule)) => {
                let aim = <&str>::from(rule).split('-').next().unwrap_or_default();
                (
                    best,
                    say!(words, "classic-aim", aim = aim),
                    say!(words, "classic-rule", number = rule as u8 + 1),
                )
            }
            Basis::Glance(Grounds::Chance) => Default::default(),
        };
        let (style, mut right) =
            (Style::title((inner.h.min(48.0) * 0.75).min(inner.w * 0.15), theme.side(side)), inner);
        let share = (0.72 * pen.width(&large, style) / inner.w).clamp(0.48, 0.62);
        pen.text(right.cut_left(inner.w * share, 6.0), &large, style);
        let [upper, lower] = right.middle(right.w, 54.0).rows(0.0);
        pen.text(upper, &plain, Style::bold(upper.h * 0.8, theme.text).right());
        pen.text(lower, &small, Style::plain(lower.h * 0.7, theme.dim).right());
    }

    fn draw_countdown(&self, pen: &mut Pen<'_>, wood: Rect) {
        if let Some(left) = self.session.countdown(pen.now) {
            let (theme, plate) = (pen.theme, Rect::around(wood.centre(), 84.0));
            pen.fill(plate, Pen::ROUND, theme.panel);
            pen.highlight(plate, Pen::ROUND, theme.warm);
            let style = Style::neon(104.0, theme.sign, theme.hot.faded(0.7 * theme.glow));
            pen.cover(plate);
            pen.tag(plate.centre(), &left.as_millis().div_ceil(1000).to_string(), style);
        }
    }

    pub(super) fn add_shortcuts(&self, frame: &mut Frame<'_, '_, Action>) {
        let (session, record) = (&self.session, self.record());
        let (ply, is_over) = (session.pane.stage.ply(), record.outcome().is_some());
        let is_playing = !is_over && !session.is_demo();
        if !session.choices().is_empty() {
            frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A).hint();
        } else if is_playing {
            let is_kalah = record.position().variant().family() == Family::Kalah;
            let device = frame.device;
            let has_digits = is_kalah
                && frame
                    .shortcut(
                        Key::Char(char::from(b'0' + record.position().size())),
                        "do-sow",
                        None,
                    )
                    .hint()
                    .key_on(device)
                    .is_some();
            frame.shortcut(Key::Arrow(Direction::Up), "do-point", None).is_hinted = !has_digits;
            frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A).is_hinted = !has_digits;
            let step_back =
                frame.shortcut(Key::Backspace, "do-step-back", Action::StepBack).pad(Button::B);
            step_back.is_hinted = session.pane.is_picking();
        }
        if !is_over && session.is_demo() {
            let label = if session.game().is_paused() { "do-resume" } else { "do-halt" };
            frame.main_shortcut(label, Action::HaltOrGoOn);
        }
        frame.shortcut(Key::Char('u'), "do-undo", Action::Undo).pad(Button::X).hint();
        if is_playing {
            frame.shortcut(Key::Char('h'), "do-hint", Action::Hint).pad(Button::LT).hint();
        }
        frame.shortcut(Key::Char('l'), "do-last-move", Action::LastMove).pad(Button::Y).hint();
        frame.shortcut(Key::Char('f'), "do-flip", Action::Flip).is_hinted =
            !session.pane.is_picking();
        if is_over {
            frame.shortcut(Key::Char('n'), "do-new-game", Action::NewGame);
            frame.shortcut(Key::Char('w'), "do-watch", Action::Watch);
            frame.shortcut(Key::Char('r'), "do-review", Action::Review);
        } else {
            frame.shortcut(Key::Char('s'), "do-swap", Action::Swap).hint();
            frame.shortcut(Key::Char('n'), "do-new-game", Action::Open(Overlay::NewGame));
            frame.shortcut(Key::Char('p'), "do-pause", Action::Open(Overlay::Pause));
        }
        if is_playing {
            frame.shortcut(Key::Char('r'), "do-resign", Action::Open(Overlay::Resign));
            frame.shortcut(Key::Char('d'), "do-offer-draw", Action::OfferDraw);
        }
        frame.shortcut(Key::Char('c'), "do-copy", Action::Copy).is_hinted = is_over;
        frame.shortcut(Key::Char('i'), "do-rules", Action::Rules);
        frame
            .shortcut(Key::PageUp, "do-earlier", Action::Browse(ply.saturating_sub(1)))
            .pad(Button::LB);
        frame.shortcut(Key::PageDown, "do-later", Action::Browse(ply + 1)).pad(Button::RB);
        frame.shortcut(Key::Home, "do-to-start", Action::Browse(0));
        frame.shortcut(Key::End, "do-to-end", Action::Browse(record.plies()));
        frame.shortcut(Key::F1, "do-keys", Action::Keys).pad(Button::Select).hint();
        frame
            .shortcut(Key::Escape, "do-menu", Action::Open(Overlay::Menu))
            .pad(Button::Start)
            .hint();
        if self.is_in_a_run() {
            frame.withdraw_hints(|action| action.is_barred_in_a_run());
        }
    }
}

/// An arcade run's lives and score, where a match has its points.
fn draw_progress(pen: &mut Pen<'_>, row: Rect, lives: u8, score: u32) {
    let (score, size) = (pen.words.grouped(score), (row.h * 0.7).min(row.w / 7.2).min(40.0));
    let style = Style::title(size, pen.theme.text);
    let mut row = row.middle(3.0 * size + 12.0 + pen.width(&score, style), row.h);
    panels::draw_lives(pen, row.cut_left((3.0 * size).min(row.w * 0.8), 12.0), lives);
    pen.text(row, &score, style);
}
