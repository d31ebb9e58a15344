use super::layout::Layout;
use super::{Action, Viewer};

use crate::render::Icon;
use crate::rules::{Outcome, Side};
use crate::storage::Positions;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Button, Control, Direction, Frame, Key, Pen, Point, Rect, Style, Weight};
use crate::ui::panels::{self, MoveList, PlayerCard, RADIUS};

impl Viewer {
    /// Most imported games have none.
    fn has_times(&self) -> bool {
        self.record.clocks().0.iter().any(|clock| !clock.used.is_zero())
    }

    pub(super) fn draw_replay(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let aspect = games::aspect(self.record.position());
        let mut layout =
            Layout::new(frame.body(), frame.is_tall(), aspect, self.review().is_some());
        if let Some(moves) = &mut layout.moves {
            self.comments.draw(frame, moves, self.animator.ply());
        }
        let record = &self.record;
        let animator = &self.animator;
        let wood = animator.draw(frame, layout.board);
        if let Some(saved) = context.stored::<Positions>().find(animator.settled())
            && self.coaching.is_some()
        {
            panels::draw_bookmark(frame, wood, saved);
        }
        layout.heading.into_iter().for_each(|rect| self.draw_heading(frame, rect));
        if let Some([graph, verdict]) = layout.review {
            self.draw_review(frame, layout.board, graph, verdict);
        }

        let (clocks, rate) = self.playback.clocks(record, animator);
        // Kalah's cards stand over their kalahs.
        let left = if games::aspect(record.position()) > 1.2 {
            !animator.view.bottom
        } else {
            Side::First
        };
        for (side, rect) in [left, !left].into_iter().zip(layout.cards) {
            let has_the_move = animator.settled().turn() == side
                && !(self.playback.is_over(animator) && record.outcome().is_some());
            let rate = if has_the_move { rate } else { 0.0 };
            PlayerCard {
                record,
                position: animator.settled(),
                side,
                person: record.people()[side].and_then(|id| context.people().get(id)),
                clock: clocks[side],
                has_the_move,
                rate,
                proof: None,
            }
            .draw(frame, rect);
        }
        if let Some(rect) = layout.moves {
            let verdicts = self.review().map_or(&[][..], |review| &review.verdicts);
            let list = MoveList {
                times: self.has_times().then_some(record),
                verdicts,
                ..MoveList::new(record.history(), animator.ply())
            };
            list.draw(frame, rect, Action::GoTo);
        }
        self.draw_transport(frame, layout.transport);
        self.playback.wake(record, animator).inspect(|&due| frame.wake_at(due));
    }

    fn draw_heading(&self, pen: &mut Pen<'_>, mut rect: Rect) {
        let theme = pen.theme;
        let words = pen.words;
        let header = self.record.header();
        let title = words.get("replay").to_uppercase();
        let big = Style::title(36.0, theme.warm);
        let odds = header.odds.map(|odds| words.odds(odds, &header.start, self.record.players()));
        let detail = format!(
            "{} · {}",
            words.variant(header.start.variant()),
            odds.unwrap_or_else(|| words.date(header.started))
        );
        let small = Style::plain(20.0, theme.dim);
        if rect.h > 80.0 {
            let [upper, lower] = rect.middle(rect.w, 80.0).rows(0.0);
            pen.text(upper, &title, big.centred());
            pen.text(lower, &detail, small.centred());
        } else {
            let width = pen.text(Rect { w: rect.w * 0.42, ..rect }, &title, big);
            rect.cut_left(width, 14.0);
            pen.text(rect, &detail, small.right());
        }
    }

    /// The result at the end, and before that the last move with the time that it took.
    fn remark(&self, pen: &Pen<'_>) -> (String, bool) {
        let words = pen.words;
        let record = &self.record;
        let variant = self.record.position().variant();
        if self.playback.is_over(&self.animator) {
            let result = |outcome: Outcome| {
                format!(
                    "{} · {}",
                    words.outcome(outcome, record.players(), variant),
                    words.reason(outcome, record.position())
                )
            };
            return (record.outcome().map_or_else(|| words.get("unfinished"), result), true);
        }
        let Some(ply) = self.animator.ply().checked_sub(1) else {
            return (words.pairing(record.players()), false);
        };
        let before = &record.history().positions()[ply];
        let mv = &record.history().moves()[ply];
        let mut remark =
            format!("{}: {}", words.side(variant, before.turn()), before.move_text(mv));
        if self.has_times() {
            remark = format!("{remark} · {}", words.seconds(record.time_spent(ply)));
        }
        (remark, false)
    }

    fn draw_transport(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect) {
        let theme = frame.theme;
        let words = frame.words;
        let plies = self.record.plies();
        frame.panel(rect, RADIUS);
        let mut inner = rect.inset(20.0, (rect.h - 118.0) / 2.0);
        let mut top = inner.cut_top(28.0, 0.0);
        let width = frame.text(
            { top }.cut_right(110.0, 0.0),
            &format!("{} / {plies}", self.animator.ply()),
            Style::bold(19.0, theme.dim).right(),
        );
        top.cut_right(width, 12.0);
        let (remark, is_result) = self.remark(frame);
        frame.text(
            top,
            &remark,
            if is_result { Style::bold(20.0, theme.warm) } else { Style::plain(20.0, theme.text) },
        );

        let track = inner.cut_top(34.0, 2.0).inset(10.0, 0.0);
        let share = self.animator.ply() as f32 / plies.max(1) as f32;
        let is_lit = frame.add(Control {
            slide: Some(Action::Seek),
            ..Control::clickable(track, Action::Seek(0.0))
        });
        frame.bar(track.middle(track.w, 8.0), share, theme.warm);
        frame.fill(
            Rect::around(
                Point::new(track.x + track.w * share, track.centre().y),
                if is_lit { 14.0 } else { 11.0 },
            ),
            Pen::ROUND,
            theme.text,
        );

        let mut keys = inner.middle(246.0, 54.0);
        let buttons = [
            (Icon::ToStart, Action::GoTo(0)),
            (Icon::StepBack, Action::Step(-1)),
            (if self.playback.is_playing { Icon::Pause } else { Icon::Play }, Action::PlayOrPause),
            (Icon::StepOn, Action::Step(1)),
            (Icon::ToEnd, Action::GoTo(usize::MAX)),
        ];
        let room = (inner.w - keys.w) / 2.0 - 8.0;
        for (icon, action) in buttons {
            let (is_main, size) =
                if action == Action::PlayOrPause { (true, 54.0) } else { (false, 42.0) };
            frame.icon_button(
                Control::clickable(keys.cut_left(size, 6.0).middle(size, size), action),
                icon,
                Weight::filled_if(is_main),
            );
        }
        let pace = words.get(if self.playback.is_real_time { "real-time" } else { "even-pace" });
        let speed = format!("{}×", words.decimal(self.playback.speed.to_string()));
        let [left, right] =
            [inner.cut_left(room.min(160.0), 0.0), inner.cut_right(room.min(96.0), 0.0)];
        for (place, label, action) in
            [(left, pace, Action::RealTime), (right, speed, Action::NextSpeed)]
        {
            let place = place.middle(place.w, 42.0);
            let color = frame.button_face(Control::clickable(place, action), Weight::Plain);
            frame.text(place.inset(9.0, 0.0), &label, Style::bold(17.0, color).centred());
        }
    }

    pub(super) fn add_shortcuts(&self, frame: &mut Frame<'_, '_, Action>) {
        let play = if self.playback.is_playing { "do-pause" } else { "do-play-replay" };
        frame.main_shortcut(play, Action::PlayOrPause);
        // These come first, to have the pad's buttons that they share with others.
        self.add_coachs_shortcuts(frame);
        frame.shortcut(Key::Arrow(Direction::Left), "do-earlier", Action::Step(-1));
        frame.shortcut(Key::Arrow(Direction::Right), "do-later", Action::Step(1));
        frame.shortcut(Key::Home, "do-to-start", Action::GoTo(0)).pad(Button::LB);
        frame.shortcut(Key::End, "do-to-end", Action::GoTo(usize::MAX)).pad(Button::RB);
        frame.shortcut(Key::Arrow(Direction::Up), "do-faster", Action::Speed(1));
        frame.shortcut(Key::Arrow(Direction::Down), "do-slower", Action::Speed(-1));
        frame.shortcut(Key::Char('t'), "real-time", Action::RealTime).pad(Button::LT);
        let is_plain = self.review().is_none();
        frame
            .shortcut(Key::Enter, "do-play-on", Action::PlayOn)
            .pad(Button::Start)
            .in_menu()
            .hint();
        if self.record.position().variant().traits().numbers_each_move {
            frame.shortcut(Key::Char('n'), "do-numbers", Action::Numbers).in_menu().is_hinted =
                is_plain;
        }
        frame.shortcut(Key::Char('f'), "do-flip", Action::Flip).pad(Button::RT).in_menu();
        frame
            .shortcut(Key::Char('e'), "do-export", Action::Export)
            .pad(Button::Y)
            .in_menu()
            .is_hinted = is_plain;
        frame.shortcut(Key::Char('c'), "do-copy", Action::Copy).in_menu();
        if !self.is_kept {
            frame
                .shortcut(Key::Char('k'), "do-keep", Action::Keep)
                .pad(Button::Select)
                .in_menu()
                .hint();
        }
        frame.shortcut(Key::Tab, "do-menu", Action::Menu).pad(Button::X).hint();
        frame.shortcut(Key::F1, "do-keys", Action::Keys).pad(Button::Select).hint();
        frame.back(Action::Back);
    }
}
