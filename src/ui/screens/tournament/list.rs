//! All tournaments, the newest first.

use crate::locale::say;
use crate::play::TimeControl;
use crate::render::Icon;
use crate::storage::Tournaments;
use crate::tournament::{Start, System, Terms, Tournament};
use crate::ui::context::Context;
use crate::ui::kit::{Button, Dialog, Frame, Input, Key, List, ListAction, Scroll, Style, Weight};
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;

const ROW: f32 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Row(ListAction),
    New,
    AskToDelete(Option<u64>),
    Delete(u64),
    Back,
}

#[derive(Default)]
pub struct TournamentList {
    list: List,
    to_delete: Option<u64>,
}

fn newest_first(context: &Context) -> Vec<&Tournament> {
    context.stored::<Tournaments>().all().iter().rev().collect()
}

/// On the terms of the last one, or else a round robin at the person's last game.
fn new_tournament(context: &Context) -> Tournament {
    let words = &context.words;
    let all = newest_first(context);
    let name = say!(words, "tournament-number", number = all.len() + 1);
    let variant = context.person().variant(context.favourite());
    let usual = Terms {
        name: String::new(),
        system: System::RoundRobin,
        rounds: None,
        starts: vec![Start(context.setup(variant).board(variant))],
        clock: TimeControl::Untimed,
        opening: None,
        serious: false,
    };
    let last = all.first().map_or(usual, |last| last.terms().clone());
    Tournament::new(rand::random(), Terms { name, rounds: None, ..last })
}

impl Screen for TournamentList {
    type Action = Action;

    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let all = newest_first(context);
        let mut body = frame.body().middle(1100.0, f32::MAX);
        let mut top = Scroll::inner(frame.heading(&mut body, &words.get("tournaments")));
        let label = words.get("do-new-tournament");
        if all.is_empty() {
            let mut middle = body.middle(640.0, 380.0);
            frame.icon(middle.cut_top(130.0, 10.0).centre(), 120.0, Icon::Cup, theme.warm);
            frame.button(
                middle.cut_bottom(64.0, 16.0).middle(340.0, 64.0),
                &label,
                Weight::Filled,
                Action::New,
            );
            frame.paragraph(
                middle,
                &words.get("about-tournaments"),
                Style::plain(24.0, theme.text).centred(),
            );
        } else {
            frame.button(top.cut_right(280.0, 0.0), &label, Weight::Filled, Action::New);
        }
        self.list.draw(frame, body, all.len(), ROW, Action::Row, |pen, mut row, index| {
            let tournament = all[index];
            let state = row.cut_right((row.w * 0.3).min(260.0), 16.0);
            let style =
                Style::bold(21.0, if tournament.is_over() { theme.dim } else { theme.warm });
            pen.text(state, &words.progress_of(tournament), style.right());
            let [name, details] = row.rows(0.0);
            pen.text(name, &tournament.terms().name, Style::bold(26.0, theme.text));
            let players = say!(words, "player-count", count = tournament.entrants().len());
            let text =
                [words.system_of(tournament), players, words.games_of(tournament)].join(" · ");
            pen.text(details, &text, Style::plain(19.0, theme.dim));
        });
        frame.shortcut(Key::Char('n'), "do-new-tournament", Action::New).pad(Button::Y).hint();
        if let Some(&Action::Row(ListAction::Open(index))) = frame.focus()
            && let Some(tournament) = all.get(index)
        {
            frame
                .shortcut(Key::Delete, "do-delete", Action::AskToDelete(Some(tournament.id())))
                .pad(Button::X)
                .hint();
        }
        frame.choose_and_back(Action::Back);
        if let Some(id) = self.to_delete {
            frame.dialog(Dialog {
                title: words.get("ask-delete-tournament"),
                text: words.get("ask-delete-tournament-text"),
                answers: vec![
                    ("do-delete", Action::Delete(id)),
                    ("do-cancel", Action::AskToDelete(None)),
                ],
            });
            frame.prefer(Action::AskToDelete(None));
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.to_delete.is_none() && self.list.scroll.pointer(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Row(action) => {
                let opened = self
                    .list
                    .act(action)
                    .and_then(|index| newest_first(context).get(index).copied());
                match opened.map(|tournament| (tournament.id(), tournament.has_begun())) {
                    Some((id, true)) => context.open(Route::Tournament(id)),
                    Some((id, false)) => context.open(Route::TournamentSetup(id)),
                    None => {}
                }
            }
            Action::New => {
                let tournament = new_tournament(context);
                context.open(Route::TournamentSetup(tournament.id()));
                context.change(|tournaments: &mut Tournaments| tournaments.add(tournament));
            }
            Action::AskToDelete(id) => self.to_delete = id,
            Action::Delete(id) => {
                context.change(|tournaments: &mut Tournaments| tournaments.remove(id));
                self.to_delete = None;
            }
            Action::Back => context.go(Go::Back),
        }
    }
}
