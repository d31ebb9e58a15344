//! A tournament's terms and its players. Once it has begun, only the players can change.

mod terms;

use terms::Term;

use crate::locale::say;
use crate::play::{Player, Seat, TimeControl};
use crate::render::Icon;
use crate::rules::{BySide, Side, Variant};
use crate::storage::Tournaments;
use crate::tournament::{Entrant, Tournament};
use crate::ui::context::Context;
use crate::ui::kit::{
    Button, Control, Dialog, Frame, Input, Key, List, ListAction, Rect, Scroll, Style, Weight,
    grid_arrows,
};
use crate::ui::route::{Go, Route, answer};
use crate::ui::screen::Screen;

const ROW: f32 = 62.0;

#[derive(Clone, PartialEq)]
pub enum Action {
    Set(Term),
    AskForName,
    /// With whether it is to be added to the others.
    AskForGame(bool),
    AskForClock,
    Candidates,
    AskForPlayer,
    Enter(String),
    /// Withdraws an entrant, or lets them in again.
    Toggle(usize),
    Withdraw(usize),
    /// Moves the focus to an entrant who may be out of sight.
    Select(usize),
    KeepPlayer,
    Start,
    Back,
}

pub struct TournamentSetup {
    id: u64,
    list: List,
    /// The entrant whose withdrawal is being asked about.
    leaving: Option<usize>,
}

impl TournamentSetup {
    pub fn new(id: u64) -> Self {
        Self { id, list: List::at(None), leaving: None }
    }

    fn draw_entrants(
        &mut self,
        frame: &mut Frame<'_, '_, Action>,
        mut area: Rect,
        tournament: &Tournament,
        context: &Context,
    ) {
        let theme = frame.theme;
        let words = frame.words;
        let entrants = tournament.entrants();
        let row = Scroll::inner(area.cut_top(56.0, 10.0));
        let [choose, name] = row.columns(12.0);
        frame.button(
            choose,
            &words.get("do-choose-players"),
            Weight::filled_if(entrants.is_empty()),
            Action::Candidates,
        );
        frame.button(name, &words.get("do-add-name"), Weight::Plain, Action::AskForPlayer);
        if entrants.is_empty() {
            let style = Style::plain(22.0, theme.dim).centred();
            return frame.paragraph(area.middle(480.0, 160.0), &words.get("no-players-yet"), style);
        }
        let columns = ((area.w / 250.0) as usize).max(1);
        for (index, cell) in
            self.list.cells(frame, area, (entrants.len(), columns), ROW, Action::Toggle)
        {
            let cell = cell.inset(0.0, 4.0);
            frame.panel(cell, 16.0);
            let arrows = grid_arrows(index, entrants.len(), columns, Action::Select);
            if frame.add(Control { arrows, ..Control::new(cell, Action::Toggle(index)) }) {
                frame.focus_ring(cell, 16.0);
            }
            let entrant = &entrants[index];
            let mut inner = cell.inset(8.0, 6.0);
            let icon = if entrant.withdrawn { Icon::Restore } else { Icon::Cross };
            frame.icon(inner.cut_right(28.0, 4.0).centre(), 18.0, icon, theme.dim);
            let color = if tournament.suits(entrant) { theme.text } else { theme.hot };
            frame.entrant(inner, entrant, Style::bold(22.0, color), context);
        }
        frame.unclip();
    }

    /// It asks for the next name at once, until none is given.
    fn enter(&mut self, name: String, tournament: &Tournament, context: &mut Context) {
        let is_taken = |entrant: &Entrant| {
            context.words.entrant(entrant).to_lowercase() == name.to_lowercase()
        };
        if name.is_empty() {
            return;
        } else if tournament.entrants().iter().any(is_taken) {
            context.notify(context.words.get("name-taken"));
            return context.open(Route::prompt("new-player", &name, answer(Action::Enter)));
        }
        let entered = say!(context.words, "player-entered", name = name.as_str());
        let entrant =
            Entrant::new(Player::named(Seat::Human, &name), context.people().named(&name));
        if context.enter_tournament(self.id, entrant) && !tournament.has_begun() {
            context.notify(entered);
            self.act(Action::AskForPlayer, context);
        }
    }
}

impl Screen for TournamentSetup {
    type Action = Action;

    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let words = frame.words;
        let Some(tournament) = context.stored::<Tournaments>().get(self.id) else {
            return frame.back(Action::Back);
        };
        let mut body = frame.body().middle(1400.0, if frame.is_tall() { 1400.0 } else { 780.0 });
        let rest = frame.heading(&mut body, &words.get("tournament"));
        let count = say!(words, "player-count", count = tournament.entrants().len());
        let style = Style::bold(24.0, frame.theme.dim).right();
        frame.text(Scroll::inner(rest), &count, style);
        let (place, last) = if frame.is_tall() {
            (Scroll::inner(body.cut_top(400.0, 20.0)), Scroll::inner(body.cut_bottom(60.0, 12.0)))
        } else {
            let mut column = body.cut_left((body.w * 0.38).max(400.0), 28.0);
            let last = column.cut_bottom(64.0, 20.0);
            (column.cut_top(column.h.min(470.0), 0.0), last)
        };
        terms::draw(frame, place, tournament);
        self.draw_entrants(frame, body, tournament, context);
        let is_ready = tournament.entrants().len() >= Tournament::LEAST_PLAYERS;
        if tournament.has_begun() {
            frame.button(last, &words.get("do-done"), Weight::Filled, Action::Back);
        } else {
            frame.button(last, &words.get("do-start"), Weight::filled_if(is_ready), Action::Start);
            frame.shortcut(Key::Char('s'), "do-start", Action::Start).pad(Button::Start).hint();
        }
        frame.prefer(Action::Candidates);
        frame.shortcut(Key::Char('a'), "do-add-name", Action::AskForPlayer).pad(Button::Y).hint();
        frame.choose_and_back(Action::Back);
        if let Some(player) = self.leaving
            && let Some(entrant) = tournament.entrants().get(player)
        {
            frame.dialog(Dialog {
                title: words.get("ask-withdraw"),
                text: say!(words, "ask-withdraw-text", name = words.entrant(entrant)),
                answers: vec![
                    ("do-withdraw", Action::Withdraw(player)),
                    ("do-cancel", Action::KeepPlayer),
                ],
            });
            frame.prefer(Action::KeepPlayer);
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.leaving.is_none() && self.list.scroll.pointer(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let Some(tournament) = context.stored::<Tournaments>().get(self.id).cloned() else {
            return context.go(Go::Back);
        };
        let terms = tournament.terms();
        match action {
            Action::Set(term) => terms::set(self.id, term, context),
            Action::AskForName => context.open(Route::prompt(
                "name",
                &terms.name,
                answer(|name| Action::Set(Term::Name(name))),
            )),
            Action::AskForGame(is_added) => {
                let term = if is_added { Term::AddGame } else { Term::OnlyGame };
                context.open(Route::Picker {
                    title: if is_added { "next-rounds-game" } else { "which-game" }.into(),
                    variants: Variant::ALL.into(),
                    current: (!is_added).then(|| terms.starts[0].0.variant()),
                    then: answer(move |variant| Action::Set(term(variant))),
                });
            }
            Action::AskForClock => {
                let then = answer(|controls: BySide<TimeControl>| {
                    Action::Set(Term::Clock(controls[Side::First]))
                });
                context.open(Route::ClockEditor {
                    controls: BySide::both(terms.clock),
                    sides_of: None,
                    then,
                });
            }
            Action::Candidates => context.open(Route::Candidates(self.id)),
            Action::AskForPlayer => {
                context.open(Route::prompt("new-player", "", answer(Action::Enter)))
            }
            Action::Enter(name) => self.enter(name, &tournament, context),
            Action::Toggle(player) => match tournament.entrants().get(player) {
                Some(entrant) if entrant.withdrawn => {
                    _ = context.change_tournament(self.id, |own| own.readmit(player))
                }
                Some(_) if tournament.has_begun() => self.leaving = Some(player),
                Some(_) => self.act(Action::Withdraw(player), context),
                None => {}
            },
            Action::Withdraw(player) => {
                context.change_tournament(self.id, |tournament| tournament.withdraw(player));
                self.leaving = None;
            }
            Action::Select(index) => _ = self.list.act(ListAction::Select(index)),
            Action::KeepPlayer => self.leaving = None,
            Action::Start => match context.change_tournament(self.id, Tournament::begin) {
                Some(Err(obstacle)) => context.notify(context.words.get(obstacle.into())),
                _ => context.open(Route::Tournament(self.id)),
            },
            Action::Back => context.go(Go::Back),
        }
    }

    fn close(self, context: &mut Context) {
        if context.stored::<Tournaments>().get(self.id).is_some_and(|own| own.entrants().is_empty())
        {
            context.change(|tournaments: &mut Tournaments| tournaments.remove(self.id));
        }
    }
}
