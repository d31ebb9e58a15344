//! The games of one file. They are checked in the background, and listed as they come.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use super::{Import, describe_error};
use crate::profile::Summary;
use crate::replay::{Game, GameError, Games};
use crate::rules::Variant;
use crate::ui::arcade::{Arcade, Go};
use crate::ui::board::{self, View};
use crate::ui::kit::{Frame, Input, List, ListAction, Pen, Rect, Style, say};
use crate::ui::screen::Screen;

const ROW: f32 = 100.0;

/// With the event that the file names.
type Row = Result<(Summary, String), GameError>;

fn row(game: Result<Game, GameError>) -> Row {
    game.map(|game| (Summary::of(&game.record), game.event))
}

pub struct GameList {
    import: Import,
    variant: Option<Variant>,
    rows: Vec<Row>,
    coming: Option<Receiver<Row>>,
    list: List,
}

impl GameList {
    pub fn new(
        import: Import,
        variant: Option<Variant>,
        first: Result<Game, GameError>,
        mut rest: Games,
    ) -> Self {
        let (sender, coming) = channel();
        std::thread::spawn(move || rest.try_for_each(|game| sender.send(row(game)).map_err(drop)));
        Self {
            import,
            variant,
            rows: vec![row(first)],
            coming: Some(coming),
            list: List::default(),
        }
    }
}

fn draw_row(pen: &mut Pen<'_>, mut rect: Rect, number: usize, row: &Row) {
    let (theme, words) = (pen.theme, pen.words);
    let (summary, event) = match row {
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
        board::draw_position(
            pen,
            rect.cut_left(rect.h * board::aspect(&position), 16.0),
            &position,
            View::THUMBNAIL,
        );
    }
    let [upper, lower] = rect.rows(0.0);
    pen.text(
        upper,
        &format!("{number}. {}", words.pairing(&summary.players())),
        Style::bold(22.0, theme.text),
    );
    let details = [
        words.variant(summary.variant),
        words.result(summary),
        say!(words, "move-count", count = summary.moves),
        words.date(summary.started),
        event.clone(),
    ];
    pen.text(lower, details.join(" · ").trim_end_matches(" · "), Style::plain(18.0, theme.dim));
}

impl Screen for GameList {
    /// `None` is Back.
    type Action = Option<ListAction>;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Self::Action>, _: &Arcade) {
        let (theme, words) = (frame.theme, frame.words);
        let mut body = frame.body().middle(1300.0, f32::MAX);
        let rest = frame.heading(&mut body, &words.get("import"));
        let count = say!(words, "replay-count", count = self.rows.len());
        frame.text(
            rest,
            &format!("{count} · {}", self.import.name(words)),
            Style::plain(21.0, theme.dim).right(),
        );
        self.list.draw(frame, body, self.rows.len(), ROW, Some, |pen, rect, index| {
            draw_row(pen, rect, index + 1, &self.rows[index])
        });
        frame.choose_and_back(Some(None));
        if self.coming.is_some() {
            let soon = frame.now + Duration::from_millis(50);
            frame.wake_at(soon);
        }
    }

    fn update(&mut self, _: &mut Arcade) {
        while let Some(coming) = &self.coming {
            match coming.try_recv() {
                Ok(row) => self.rows.push(row),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.coming = None,
            }
        }
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        self.list.scroll.pointer(input, arcade.now)
    }

    fn act(&mut self, action: Self::Action, arcade: &mut Arcade) {
        let Some(action) = action else {
            return arcade.go(Go::Back);
        };
        if let Some(index) = self.list.act(action) {
            // A game with nothing to tell its variant by took that of the game before it.
            let known = self.rows[index]
                .as_ref()
                .ok()
                .filter(|(summary, _)| summary.moves == 0)
                .map(|(summary, _)| summary.variant);
            self.import.clone().open_game(index, self.variant.or(known), arcade);
        }
    }
}
