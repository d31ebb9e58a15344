use super::editing::Change;
use super::layout::Layout;
use super::tags::TagAction;
use super::{Action, Panel, Study};
use crate::coach::{Mark, Verdict};
use crate::locale::Localizer;
use crate::render::Icon;
use crate::replay::tags;
use crate::rules::Side;
use crate::storage::Positions;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Control, Frame, Pen, Rect, Style, Weight};
use crate::ui::panels::{self, PlayerCard};
use crate::ui::widget::BoardAnimator;

/// The opacity of the arrows of all lines but the best.
const LESSER_ARROW: f32 = 0.4;

impl Study {
    pub(super) fn draw_study(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let body = frame.body();
        let height = self.panel.map(|panel| match panel {
            Panel::Analysis => self.analysis.height(),
            Panel::Explorer => {
                if body.h > 700.0 {
                    244.0
                } else {
                    182.0
                }
            }
            Panel::Review => {
                if body.h > 700.0 && !frame.is_tall() {
                    290.0
                } else {
                    240.0
                }
            }
        });
        let aspect = games::aspect(self.record().position());
        let layout = Layout::new(body, frame.is_tall(), aspect, height);
        // The panels come first, since pointing at them changes the board.
        match self.panel {
            Some(Panel::Analysis) => self.analysis.draw(frame, layout.panel),
            Some(Panel::Explorer) => {
                self.explorer.draw(frame, layout.panel, self.here.1.position())
            }
            Some(Panel::Review) => self.draw_review(frame, layout.panel, context),
            None => {}
        }
        layout.heading.into_iter().for_each(|rect| self.draw_heading(frame, rect));
        layout.cards.into_iter().for_each(|cards| self.draw_cards(frame, cards, context));
        let verdicts = if self.panel == Some(Panel::Review) {
            &self.coaching.review.verdicts[..]
        } else {
            &[]
        };
        let node = self.node();
        let moves = match self.is_watch_only {
            true => Rect { h: layout.tools.bottom() - layout.moves.y, ..layout.moves },
            false => layout.moves,
        };
        self.move_tree.draw(frame, moves, &self.game, verdicts, node);
        if !self.is_watch_only {
            self.draw_tabs(frame, layout.tabs);
            self.draw_tools(frame, layout.tools);
        }
        self.draw_transport(frame, layout.transport);
        self.draw_board(frame, layout.board, context);
        let timed = self.ply_in_game().is_some().then_some(self.record());
        self.playback.wake(timed, &self.widget.animator).inspect(|&due| frame.wake_at(due));
    }

    fn draw_board(&mut self, pen: &mut Pen<'_>, area: Rect, context: &Context) {
        let view = self.widget.animator.view;
        let is_analysed = self.panel == Some(Panel::Analysis);
        if is_analysed {
            let wood = games::bounds(pen, area, self.here.1.position());
            let bar =
                Rect { x: (wood.x - 40.0).max(area.x - 20.0), w: 12.0, ..wood.inset(0.0, 4.0) };
            let variant = self.record().position().variant();
            let bottom = if variant.traits().has_home_edges { view.bottom } else { Side::First };
            self.analysis.draw_bar(pen, bar, bottom);
        }
        if is_analysed && let Some(line) = &self.analysis.preview {
            let wood = BoardAnimator::new(line.clone(), usize::MAX, view).draw(pen, area);
            return pen.outline(wood.inset(-3.0, -3.0), 14.0, 3.0, pen.theme.cool);
        }
        self.widget.draw(pen, area);
        let animator = &self.widget.animator;
        if let Some(saved) = context.stored::<Positions>().find(animator.settled())
            && !self.is_watch_only
        {
            panels::draw_bookmark(pen, self.widget.bounds(), saved);
        }
        if is_analysed
            && self.analysis.shows_arrows
            && !self.playback.is_playing
            && !self.widget.is_picking()
        {
            for (place, found) in self.analysis.lines().iter().enumerate().rev() {
                let opacity = if place == 0 { 1.0 } else { LESSER_ARROW };
                pen.faded(opacity, |pen| animator.point_out(pen, area, &found.line[0]));
            }
        }
        if self.panel == Some(Panel::Explorer)
            && let Some(mv) = &self.explorer.pointed
        {
            animator.point_out(pen, area, mv);
        }
        animator.draw_shapes(pen, area, &self.shapes());
        let mark = self.verdict().and_then(Verdict::mark).map(Mark::as_sign);
        if let Some(sign) = mark.or(self.game.tree()[self.node()].sign()) {
            animator.mark_last_move(pen, area, sign);
        }
    }

    fn draw_cards(&self, pen: &mut Pen<'_>, cards: [Rect; 2], context: &Context) {
        let record = self.record();
        let animator = &self.widget.animator;
        let (clocks, rate) = match self.ply_in_game() {
            Some(_) => self.playback.clocks(record, animator),
            None => (record.clocks_after(self.plies_of_game()), 0.0),
        };
        let is_decided = self.ply_in_game().is_some()
            && self.playback.is_over(animator)
            && record.outcome().is_some();
        // Kalah's cards stand over their kalahs.
        let left = if games::aspect(record.position()) > 1.2 {
            !animator.view.bottom
        } else {
            Side::First
        };
        for (side, rect) in [left, !left].into_iter().zip(cards) {
            let has_the_move = animator.settled().turn() == side && !is_decided;
            PlayerCard {
                record,
                position: animator.settled(),
                side,
                person: record.people()[side].and_then(|id| context.people().get(id)),
                clock: clocks[side],
                has_the_move,
                rate: if has_the_move { rate } else { 0.0 },
                proof: None,
            }
            .draw(pen, rect);
        }
    }

    /// Empty for an analysis that names nobody.
    pub(super) fn pairing(&self, words: &Localizer) -> String {
        let players = self.record().players();
        let is_nobodys =
            self.game.is_analysis() && players.0.iter().all(|player| player.name.is_empty());
        if is_nobodys { String::new() } else { words.pairing(players) }
    }

    fn draw_heading(&self, pen: &mut Pen<'_>, mut rect: Rect) {
        let theme = pen.theme;
        let words = pen.words;
        let header = self.record().header();
        let title = words.get(self.title).to_uppercase();
        let big = Style::title(36.0, theme.warm);
        let odds = header.odds.map(|odds| words.odds(odds, &header.start, self.record().players()));
        let date = match tags::year(self.game.tree()) {
            Some(year) if header.date().is_none() => year.to_string(),
            _ => words.date(header.started),
        };
        let event =
            Some(tags::event(self.game.tree()).to_owned()).filter(|event| !event.is_empty());
        // An open panel takes the place of the players' cards.
        let detail = match self.pairing(words) {
            pairing if self.panel.is_some() && !pairing.is_empty() => pairing,
            _ => format!(
                "{} · {}",
                event.unwrap_or_else(|| words.variant(header.start.variant())),
                odds.unwrap_or(date)
            ),
        };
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

    fn draw_tabs(&self, frame: &mut Frame<'_, '_, Action>, row: Rect) {
        let tabs = [
            (Panel::Analysis, "analysis"),
            (Panel::Explorer, "explorer"),
            (Panel::Review, "do-review"),
        ];
        for (place, (panel, label)) in row.columns::<3>(8.0).into_iter().zip(tabs) {
            let weight = if self.can_show(panel) {
                Weight::filled_if(self.panel == Some(panel))
            } else {
                Weight::Disabled
            };
            let ink = frame.button_face(Control::clickable(place, Action::Show(panel)), weight);
            let label = frame.words.get(label);
            frame.text(place.inset(10.0, 0.0), &label, Style::bold(18.0, ink).centred());
        }
    }

    pub(super) fn can_show(&self, panel: Panel) -> bool {
        !self.is_watch_only
            && (panel != Panel::Review || self.record().plies() > 0 || self.panel == Some(panel))
    }

    /// The one that is pointed at is named beside them.
    fn draw_tools(&self, frame: &mut Frame<'_, '_, Action>, mut row: Rect) {
        let node = self.node();
        let tree = self.game.tree();
        let edit = Action::Edit;
        let tools = [
            (Some(Icon::Speech), "do-comment", edit(Change::AskForComment), true),
            (None, "do-mark", edit(Change::AskForSign), tree[node].played().is_some()),
            (Some(Icon::Arrow), "do-draw", Action::Draw, true),
            (
                Some(Icon::Raise),
                "do-promote",
                edit(Change::Promote),
                tree.variation_of(node).is_some(),
            ),
            (Some(Icon::Bin), "do-delete-moves", edit(Change::Delete), !self.game.is_fixed(node)),
            (Some(Icon::Restore), "do-undo", edit(Change::Undo), self.game.can_undo()),
            (Some(Icon::Label), "do-tags", Action::Tags(TagAction::Open), true),
        ];
        let width = (row.w * 0.088).min(56.0);
        let mut named = self.drawing.is_on.then_some("drawing");
        for (icon, label, action, is_enabled) in tools {
            let place = row.cut_left(width, 4.0);
            let weight = match action {
                _ if !is_enabled => Weight::Disabled,
                Action::Draw => Weight::filled_if(self.drawing.is_on),
                _ => Weight::Plain,
            };
            if frame.is_pointed_at(&action) {
                named = Some(label);
            }
            let ink = frame.button_face(Control::clickable(place, action), weight);
            match icon {
                Some(icon) => frame.icon(place.centre(), 20.0, icon, ink),
                None => frame.tag(place.centre(), "!?", Style::bold(18.0, ink)),
            }
        }
        if let Some(label) = named {
            let text = frame.words.get(label);
            let style = Style::plain(17.0, frame.theme.dim).right();
            frame.text_or_lines(row, &text, style);
        }
    }
}
