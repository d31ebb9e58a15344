//! Who is next, and the pairings of a round.

use super::{Action, TournamentScreen};
use crate::locale::say;
use crate::render::Icon;
use crate::rules::Side;
use crate::tournament::{Pairing, Score, Tournament};
use crate::ui::context::{ComputerGames, Context};
use crate::ui::games;
use crate::ui::kit::{Button, Frame, Key, Pen, Rect, Scroll, Style, Weight};
use crate::ui::panels::RADIUS;
use crate::ui::phrases::quarters;
use crate::ui::tournaments::recordings;

const ROW: f32 = 54.0;

pub fn score_text(score: Score) -> String {
    Side::BOTH.map(|side| quarters(2 * u64::from(score.half_points(side)))).join("–")
}

pub fn play_label(pairing: &Pairing, tournament: &Tournament, context: &Context) -> &'static str {
    if !tournament.needs_a_person(pairing) {
        "do-watch"
    } else if recordings(tournament, context.get()).contains_key(&pairing.id) {
        "do-continue"
    } else {
        "do-play"
    }
}

/// The two players, one above the other, each with the pieces that they sit down to.
fn draw_pairing(
    pen: &mut Pen<'_>,
    area: Rect,
    pairing: &Pairing,
    tournament: &Tournament,
    context: &Context,
) {
    let variant = tournament.start_of(pairing.round).variant();
    for (mut row, side) in area.rows::<2>(8.0).into_iter().zip(Side::BOTH) {
        if let Some(art) = games::swatch(pen, variant, side) {
            pen.swatch(row.cut_right(30.0, 8.0).centre(), 14.0, art);
        }
        let style = Style::bold((row.h * 0.66).min(40.0), pen.theme.text);
        pen.entrant(row, &tournament.entrants()[pairing.player(side)], style, context);
    }
}

impl TournamentScreen {
    /// Returns the action of its main button.
    pub(super) fn draw_next(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        card: Rect,
        tournament: &Tournament,
        context: &Context,
    ) -> Action {
        let theme = frame.theme;
        let words = frame.words;
        frame.panel(card, RADIUS);
        let mut inner = card.inset(18.0, 14.0);
        let title = inner.cut_top(32.0, 8.0);
        let row = inner.cut_bottom(54.0, 12.0);
        let playing = context.get::<ComputerGames>().playing();
        let next = tournament.pending().min_by_key(|pairing| {
            (!tournament.needs_a_person(pairing), Some(pairing.id) != playing)
        });
        let note = |frame: &mut Frame<'_, '_, Action>, text: &str| {
            frame.paragraph(inner, text, Style::bold(26.0, theme.text).centred())
        };
        let game_of = |round| words.variant(tournament.start_of(round).variant());
        let (heading, buttons) = match next {
            _ if tournament.is_over() => {
                let winners =
                    tournament.standings().into_iter().filter(|standing| standing.place == 1);
                let names: Vec<_> = winners
                    .map(|winner| words.entrant(&tournament.entrants()[winner.player]))
                    .collect();
                note(
                    frame,
                    &say!(words, "tournament-won", count = names.len(), name = names[0].as_str()),
                );
                let label =
                    if self.podium_since.is_some() { "do-show-table" } else { "do-show-podium" };
                (words.get("tournament-over"), vec![(label, Action::Podium)])
            }
            Some(pairing) => {
                draw_pairing(frame, inner, pairing, tournament, context);
                let is_for_people = tournament.needs_a_person(pairing);
                let heading = say!(
                    words,
                    if is_for_people { "up-next" } else { "now-playing" },
                    game = game_of(pairing.round)
                );
                let play = play_label(pairing, tournament, context);
                (
                    heading,
                    vec![
                        (play, Action::Play(pairing.id)),
                        ("do-enter-result", Action::AskForResult(pairing.id)),
                    ],
                )
            }
            None => {
                note(frame, &say!(words, "round-is-over", number = tournament.round()));
                (
                    say!(words, "up-next", game = game_of(tournament.round() + 1)),
                    vec![("do-next-round", Action::NextRound)],
                )
            }
        };
        frame.text(title, &heading, Style::bold(22.0, theme.warm));
        if let Some(&(_, action)) = buttons.get(1) {
            frame.shortcut(Key::Char('r'), "do-enter-result", action).pad(Button::X);
        }
        let main = buttons[0].1;
        for (place, (label, action)) in row.grid(buttons.len(), 1, 10.0).zip(buttons) {
            frame.button(place, &words.get(label), Weight::filled_if(action == main), action);
        }
        main
    }

    pub(super) fn draw_round(
        &mut self,
        frame: &mut Frame<'_, '_, Action>,
        mut area: Rect,
        tournament: &Tournament,
        context: &Context,
    ) {
        let theme = frame.theme;
        let words = frame.words;
        let round = self.round.unwrap_or(tournament.round());
        frame.stepper(
            area.cut_top(44.0, 4.0),
            &say!(words, "round-number", number = round),
            Action::Round,
        );
        let entrants = tournament.entrants();
        if let Some(free) = tournament.free_in(round) {
            let key = if tournament.has_bye(round, free) { "has-a-bye" } else { "is-free" };
            let text = say!(words, key, name = words.entrant(&entrants[free]));
            frame.text(area.cut_bottom(28.0, 0.0), &text, Style::plain(20.0, theme.dim).centred());
        }
        let pairings: Vec<_> = tournament.pairings_of(round).collect();
        let playing = context.get::<ComputerGames>().playing();
        // Without a scroll bar, the rows line up with what is above them.
        let fits = pairings.len() as f32 * ROW <= area.h;
        let window =
            if fits { Rect { w: 2.0 * area.w - Scroll::inner(area).w, ..area } } else { area };
        self.list.draw(frame, window, pairings.len(), ROW, Action::Row, |pen, mut row, index| {
            let pairing = pairings[index];
            let width = (row.w - 68.0) / 2.0;
            let places = [row.cut_left(width, 0.0), row.cut_right(width, 0.0)];
            for (side, place) in Side::BOTH.into_iter().zip(places) {
                let has_lost = pairing.score.is_some_and(|score| score.half_points(side) == 0);
                let style = Style::bold(21.0, if has_lost { theme.dim } else { theme.text });
                let name = words.entrant(&entrants[pairing.player(side)]);
                pen.text(place, &name, if side == Side::First { style.right() } else { style });
            }
            match pairing.score {
                Some(score) => {
                    _ = pen.text(row, &score_text(score), Style::bold(22.0, theme.warm).centred())
                }
                None if playing == Some(pairing.id) => {
                    pen.icon(row.centre(), 22.0, Icon::Hourglass, theme.cool)
                }
                None => _ = pen.text(row, "–", Style::bold(22.0, theme.dim).centred()),
            }
        });
    }
}
