//! The games of one file. They are checked in the background, and listed as they come.

use super::{ask_for_variant, describe_error};
use crate::locale::say;
use crate::replay::{Fault, GameError};
use crate::rules::Variant;
use crate::storage::Summary;
use crate::task::Task;
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Frame, Input, List, ListAction, Pen, Rect, Style};
use crate::ui::route::{Go, Import, Route, answer};
use crate::ui::screen::Screen;

const ROW: f32 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Row(ListAction),
    /// For the games that ask for a variant.
    ReadAs(Variant),
    Back,
}

struct Row {
    /// With the event that the file names.
    game: Result<(Summary, String), GameError>,
    /// What it had to be told to be read.
    variant: Option<Variant>,
}

/// Checks the games on a thread of their own. `answer` is for those that ask for a variant.
fn read(import: Import, variant: Option<Variant>, answer: Option<Variant>) -> Task<Row> {
    Task::spawn(move |worker| {
        let mut answered = answer.and_then(|_| import.games(answer).ok());
        for (index, game) in import.games(variant).into_iter().flatten().enumerate() {
            let asks = game.as_ref().is_err_and(|error| error.fault.asks_for_variant());
            let again = match &mut answered {
                Some(games) if asks => games.nth(index - games.passed()),
                _ => None,
            };
            let (game, variant) = again.map_or((game, variant), |game| (game, answer));
            let game = game.map(|game| (Summary::of(&game.record), game.event));
            worker.send(Row { game, variant });
            if worker.is_cancelled() {
                break;
            }
        }
    })
}

pub struct GameList {
    import: Import,
    variant: Option<Variant>,
    rows: Vec<Row>,
    coming: Task<Row>,
    list: List,
}

impl GameList {
    pub fn new(import: Import, variant: Option<Variant>) -> Self {
        let coming = read(import.clone(), variant, None);
        Self { import, variant, rows: Vec::new(), coming, list: List::default() }
    }
}

fn draw_row(pen: &mut Pen<'_>, mut rect: Rect, number: usize, row: &Row) {
    let theme = pen.theme;
    let words = pen.words;
    let (summary, event) = match &row.game {
        Ok(game) => game,
        Err(error) => {
            return pen.paragraph(
                rect,
                &describe_error(error, words),
                Style::plain(20.0, theme.hot),
            );
        }
    };
    if let Some(position) = summary.position() {
        games::draw_position(
            pen,
            rect.cut_left(rect.h * games::aspect(&position), 16.0),
            &position,
            View::THUMBNAIL,
        );
    }
    let [upper, lower] = rect.rows(0.0);
    // Collections of problems name no players, and put the title where the event would be.
    let is_titled =
        !event.is_empty() && summary.players().0.iter().all(|player| player.name.is_empty());
    let (title, event) = if is_titled {
        (event.clone(), "")
    } else {
        (words.pairing(&summary.players()), event.as_str())
    };
    pen.text(upper, &format!("{number}. {title}"), Style::bold(22.0, theme.text));
    let details = [
        words.variant(summary.variant),
        words.result(summary),
        say!(words, "move-count", count = summary.moves),
        words.date(summary.started),
        event.into(),
    ];
    pen.text(lower, details.join(" · ").trim_end_matches(" · "), Style::plain(18.0, theme.dim));
}

impl Screen for GameList {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Self::Action>, _: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let mut body = frame.body().middle(1300.0, f32::MAX);
        let rest = frame.heading(&mut body, &words.get("import"));
        let count = say!(words, "replay-count", count = self.rows.len());
        frame.text(
            rest,
            &format!("{count} · {}", self.import.name(words)),
            Style::plain(21.0, theme.dim).right(),
        );
        self.list.draw(frame, body, self.rows.len(), ROW, Action::Row, |pen, rect, index| {
            draw_row(pen, rect, index + 1, &self.rows[index])
        });
        frame.choose_and_back(Action::Back);
    }

    fn is_waiting(&self) -> bool {
        self.coming.is_running()
    }

    fn update(&mut self, _: &mut Context) {
        self.rows.extend(std::iter::from_fn(|| self.coming.poll()));
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.list.scroll.pointer(input, context.now)
    }

    fn act(&mut self, action: Self::Action, context: &mut Context) {
        let action = match action {
            Action::Row(action) => action,
            Action::ReadAs(variant) => {
                self.rows.clear();
                return self.coming = read(self.import.clone(), self.variant, Some(variant));
            }
            Action::Back => return context.go(Go::Back),
        };
        let Some((index, row)) =
            self.list.act(action).and_then(|index| Some((index, self.rows.get(index)?)))
        else {
            return;
        };
        match &row.game {
            Err(error) if error.fault.asks_for_variant() || row.variant != self.variant => {
                let again = Fault::WhichVariant(Variant::ALL.into());
                let fault = if error.fault.asks_for_variant() { &error.fault } else { &again };
                ask_for_variant(fault, context, answer(Action::ReadAs));
            }
            // A game with nothing to tell its variant by took that of the game before it.
            Ok((summary, _)) if summary.moves == 0 => context.open(Route::ImportedGame {
                import: self.import.clone(),
                index,
                variant: Some(summary.variant),
            }),
            _ => context.open(Route::ImportedGame {
                import: self.import.clone(),
                index,
                variant: row.variant,
            }),
        }
    }
}
