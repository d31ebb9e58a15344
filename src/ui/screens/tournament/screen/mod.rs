//! A tournament under way: who is next, the round, the table, and at the end the podium.

mod bracket;
mod crosstable;
mod podium;
mod result_sheet;
mod round;

use std::time::Duration;

use result_sheet::ResultSheet;

use crate::storage::{Library, Tournaments};
use crate::tournament::{Score, System, Tournament};
use crate::ui::context::{ComputerGames, Context, Parked};
use crate::ui::kit::{
    Button, Dialog, Frame, Input, Key, List, ListAction, Pen, Rect, Style, Weight,
};
use crate::ui::panels::RADIUS;
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;
use crate::ui::sound::Sound;
use crate::ui::tournaments::recordings;
use crate::ui::widget;

/// A table of several pages turns by itself, for those who read it from afar.
const PAGE_SHOWN: Duration = Duration::from_secs(10);
/// How often to look whether a game in the background has ended.
const POLL: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Each of these has the id of a pairing.
    Play(u64),
    Replay(u64),
    AskForResult(u64),
    Result(u64, Option<Score>),
    Confirm(u64, Option<Score>),
    Row(ListAction),
    CloseSheet,
    Round(i8),
    NextRound,
    Page(i8),
    Podium,
    Players,
    Export,
    AskToStop,
    Stop(bool),
    Back,
}

enum Sheet {
    Result(ResultSheet),
    Stop,
}

pub struct TournamentScreen {
    id: u64,
    /// An earlier one that is being looked at.
    round: Option<u32>,
    list: List,
    /// The page of the table that was turned to, and when.
    page: (i32, Duration),
    /// When the podium came up, while it is.
    podium_since: Option<Duration>,
    was_over: bool,
    sheet: Option<Sheet>,
    /// Of the library, when it was last searched for results.
    revision: Option<u64>,
    /// The main button as it was last drawn. The focus follows when that changes.
    main: Option<Action>,
}

impl TournamentScreen {
    pub fn new(id: u64, context: &mut Context) -> Self {
        context.get_mut::<ComputerGames>().attend(id);
        Self {
            id,
            round: None,
            list: List::at(None),
            page: (0, context.now),
            podium_since: None,
            was_over: false,
            sheet: None,
            revision: None,
            main: None,
        }
    }

    /// A kill can come between the end of a recording and the saving of its result.
    fn count_recorded_results(&mut self, context: &mut Context) {
        let library = context.get::<Library>();
        let Some(tournament) = context.stored::<Tournaments>().get(self.id) else { return };
        if self.revision.replace(library.revision()) == Some(library.revision()) {
            return;
        }
        let recordings = recordings(tournament, library);
        let cards = tournament.pending().filter_map(|pairing| recordings.get(&pairing.id));
        let finished = cards.filter(|card| card.has_result());
        let replays: Vec<_> = finished.filter_map(|card| card.source.open().ok()).collect();
        context.change_tournament(self.id, |tournament| {
            replays.iter().for_each(|replay| tournament.count(&replay.record))
        });
    }

    /// Goes on with the pairing's game, if that has been begun.
    fn play(id: u64, tournament: &Tournament, context: &mut Context) {
        let Some(pairing) = tournament.pairing(id) else { return };
        let is_parked = context
            .get::<Parked>()
            .as_ref()
            .is_some_and(|parked| parked.game.record().header().series.id == id);
        let route = match recordings(tournament, context.get()).get(&id) {
            _ if is_parked => Route::Resume(None),
            Some(card) if card.can_continue => Route::Resume(Some(card.source.clone())),
            _ => Route::game(tournament.new_game(pairing, context.date())),
        };
        context.get_mut::<ComputerGames>().leave_out(id);
        context.change_person(|person| {
            person.set_last_game(tournament.start_of(pairing.round).variant().family())
        });
        context.open(route);
    }

    fn shown_page(&self, now: Duration) -> i32 {
        let (page, since) = self.page;
        page.wrapping_add((now.saturating_sub(since).as_secs() / PAGE_SHOWN.as_secs()) as i32)
    }

    /// Returns the number of their pages.
    fn draw_standings(
        &self,
        pen: &mut Pen<'_>,
        area: Rect,
        tournament: &Tournament,
        context: &Context,
    ) -> usize {
        pen.panel(area, RADIUS);
        let inner = area.inset(16.0, 10.0);
        let page = self.shown_page(pen.now);
        match self.podium_since {
            Some(since) => {
                podium::draw(pen, inner, tournament, context);
                if context.is_lively() {
                    widget::confetti(pen, area, since);
                }
                1
            }
            None if tournament.terms().system == System::Knockout => {
                bracket::draw(pen, inner, tournament, page, context)
            }
            None => crosstable::draw(pen, inner, tournament, page, context),
        }
    }

    fn draw_pager(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, pages: usize) {
        let page = self.shown_page(frame.now);
        frame.stepper(
            rect,
            &format!("{} / {pages}", page.rem_euclid(pages as i32) + 1),
            Action::Page,
        );
        frame.shortcut(Key::Char('t'), "do-turn-page", Action::Page(1)).pad(Button::RT);
        let (turned, since) = self.page;
        frame.wake_at(since + PAGE_SHOWN * (page.wrapping_sub(turned) as u32 + 1));
    }

    fn draw_buttons(&self, frame: &mut Frame<'_, '_, Action>, row: Rect, tournament: &Tournament) {
        let last = if tournament.is_stopped() {
            ("do-go-on", Action::Stop(false))
        } else if tournament.is_over() {
            ("hall", Action::Back)
        } else {
            ("do-stop", Action::AskToStop)
        };
        let buttons = [("players", Action::Players), ("do-export", Action::Export), last];
        for (place, (label, action)) in row.columns::<3>(12.0).into_iter().zip(buttons) {
            frame.button(place, &frame.words.get(label), Weight::Plain, action);
        }
        frame.shortcut(Key::Char('p'), "players", Action::Players);
        frame.shortcut(Key::Char('e'), "do-export", Action::Export);
    }
}

impl Screen for TournamentScreen {
    type Action = Action;

    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let Some(tournament) = context.stored::<Tournaments>().get(self.id) else {
            return frame.back(Action::Back);
        };
        let mut body = frame.body().middle(1840.0, f32::MAX);
        let mut top = body.cut_top(48.0, 12.0);
        let details =
            format!("{} · {}", words.system_of(tournament), words.progress_of(tournament));
        let taken = frame.text(
            { top }.cut_right(top.w * 0.55, 0.0),
            &details,
            Style::bold(24.0, theme.dim).right(),
        );
        top.cut_right(taken, 24.0);
        frame.text(top, &tournament.terms().name.to_uppercase(), Style::title(38.0, theme.warm));
        let (next, round, mut buttons) = if frame.is_tall() {
            let buttons = body.cut_top(46.0, 10.0);
            (body.cut_top(220.0, 10.0), body.cut_top((body.h * 0.3).max(190.0), 10.0), buttons)
        } else {
            let mut column = body.cut_left((body.w * 0.3).clamp(380.0, 500.0), 16.0);
            (
                column.cut_top((column.h * 0.42).clamp(230.0, 300.0), 12.0),
                column,
                body.cut_bottom(46.0, 10.0),
            )
        };
        let pager = buttons.cut_right(150.0, 12.0);
        let main = self.draw_next(frame, next, tournament, context);
        self.draw_round(frame, round, tournament, context);
        self.draw_buttons(frame, buttons.cut_left(620.0, 0.0), tournament);
        let pages = self.draw_standings(frame, body, tournament, context);
        if pages > 1 {
            self.draw_pager(frame, pager, pages);
        }
        frame.prefer(main);
        if self.sheet.is_none()
            && self.main.replace(main) != Some(main)
            && !matches!(frame.focus(), Some(Action::Row(_)))
        {
            frame.move_focus(main);
        }
        frame.choose_and_back(Action::Back);
        match &self.sheet {
            Some(Sheet::Result(sheet)) => sheet.draw(frame, tournament, context),
            Some(Sheet::Stop) => {
                frame.dialog(Dialog {
                    title: words.get("ask-stop"),
                    text: words.get("ask-stop-text"),
                    answers: vec![
                        ("do-stop", Action::Stop(true)),
                        ("do-keep-playing", Action::CloseSheet),
                    ],
                });
                frame.prefer(Action::CloseSheet);
            }
            None => {}
        }
        if context.get::<ComputerGames>().playing().is_some() {
            let due = frame.now + POLL;
            frame.wake_at(due);
        }
    }

    fn update(&mut self, context: &mut Context) {
        self.count_recorded_results(context);
        let Some(tournament) = context.stored::<Tournaments>().get(self.id) else { return };
        let is_over = tournament.is_over();
        self.round.take_if(|round| *round >= tournament.round());
        self.sheet.take_if(|sheet| matches!(sheet, Sheet::Result(sheet) if tournament.pairing(sheet.pairing).is_none()));
        if std::mem::replace(&mut self.was_over, is_over) != is_over {
            self.podium_since = is_over.then_some(context.now);
            context.play(is_over.then_some(Sound::Win));
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.sheet.is_none() && self.list.scroll.pointer(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let Some(tournament) = context.stored::<Tournaments>().get(self.id).cloned() else {
            return context.go(Go::Back);
        };
        let round = self.round.unwrap_or(tournament.round());
        match action {
            Action::Play(id) => Self::play(id, &tournament, context),
            Action::Replay(id) => {
                let source =
                    recordings(&tournament, context.get()).get(&id).map(|card| card.source.clone());
                source.into_iter().for_each(|source| context.open(Route::Recording(source, None)));
                self.sheet = None;
            }
            Action::AskForResult(id) => self.sheet = Some(Sheet::Result(ResultSheet::new(id))),
            Action::Result(id, score) => {
                if let Some(Sheet::Result(sheet)) = &mut self.sheet
                    && !sheet.must_confirm(score, &tournament, context)
                {
                    self.act(Action::Confirm(id, score), context);
                }
            }
            Action::Confirm(id, score) => {
                context.change_tournament(self.id, |tournament| tournament.set_score(id, score));
                self.sheet = None;
            }
            Action::Row(action) => {
                if let Some(pairing) =
                    self.list.act(action).and_then(|index| tournament.pairings_of(round).nth(index))
                {
                    self.act(Action::AskForResult(pairing.id), context);
                }
            }
            Action::CloseSheet => self.sheet = None,
            Action::Round(steps) => {
                self.round = Some(
                    round.saturating_add_signed(steps.into()).clamp(1, tournament.round().max(1)),
                );
                self.list = List::at(None);
            }
            Action::NextRound => {
                context.change_tournament(self.id, Tournament::pair_next_round);
                self.round = None;
                self.list = List::at(None);
            }
            Action::Page(steps) => {
                self.page = (self.shown_page(context.now).wrapping_add(steps.into()), context.now)
            }
            Action::Podium => self.podium_since = self.podium_since.xor(Some(context.now)),
            Action::Players => context.open(Route::TournamentSetup(self.id)),
            Action::Export => context.open(Route::ExportTournament(self.id)),
            Action::AskToStop => self.sheet = Some(Sheet::Stop),
            Action::Stop(is_stopped) => {
                context.change_tournament(self.id, |tournament| tournament.set_stopped(is_stopped));
                self.sheet = None;
            }
            Action::Back => context.go(Go::Back),
        }
    }
}
