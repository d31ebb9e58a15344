use crate::locale::say;
use crate::play::Player;
use crate::rules::Variant;
use crate::storage::{DiskWriter, Scores, Standing};
use crate::ui::context::Context;
use crate::ui::kit::{Frame, Input, Pen, Rect, Scroll, Style, Weight};
use crate::ui::phrases;
use crate::ui::route::Go;
use crate::ui::screen::Screen;

const ROW: f32 = 96.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Whether to show games between people.
    Show(bool),
    Back,
}

type Row = ((Player, Player, Variant), Standing);

pub struct ScoresScreen {
    rows: Vec<Row>,
    is_head_to_head: bool,
    scroll: Scroll,
}

/// The three columns of figures at the right of a row.
fn tallies(row: &mut Rect) -> [Rect; 3] {
    row.cut_right((row.w * 0.31).min(420.0), 12.0).columns(6.0)
}

fn draw_row(pen: &mut Pen<'_>, rect: Rect, ((player, opponent, variant), standing): &Row) {
    let theme = pen.theme;
    let words = pen.words;
    pen.panel(rect, 18.0);
    let mut inner = rect.inset(22.0, 12.0);
    let figures =
        [(standing.wins, theme.cool), (standing.draws, theme.text), (standing.losses, theme.hot)];
    for (cell, (count, color)) in tallies(&mut inner).into_iter().zip(figures) {
        pen.text(cell, &count.to_string(), Style::title(34.0, color).centred());
    }
    pen.face_before(&mut inner, 56.0, opponent.seat);
    let [upper, lower] = inner.rows(0.0);
    let title = format!(
        "{} – {} · {}",
        words.player(player),
        words.player(opponent),
        words.variant(*variant)
    );
    pen.text_or_lines(upper, &title, Style::bold(22.0, theme.text));
    let mut details =
        vec![say!(words, "streak", now = standing.streak, best = standing.best_streak)];
    details.extend(
        standing
            .fastest_win
            .map(|time| say!(words, "fastest-win", time = phrases::clock(time, false))),
    );
    details.extend(
        (standing.assisted > 0).then(|| say!(words, "assisted-games", count = standing.assisted)),
    );
    pen.paragraph(lower.inset(0.0, -4.0), &details.join(" · "), Style::plain(18.0, theme.dim));
}

impl ScoresScreen {
    pub fn new(context: &mut Context) -> Self {
        // The game that has just ended may not have reached the file.
        context.get::<DiskWriter>().flush();
        let scores = Scores::load(context.folder());
        if scores.unreadable > 0 {
            context.notify(say!(context.words, "scores-unreadable", count = scores.unreadable));
        }
        Self {
            rows: scores.standings(context.people()).into_iter().collect(),
            is_head_to_head: false,
            scroll: Scroll::default(),
        }
    }
}

impl Screen for ScoresScreen {
    type Action = Action;
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let mut body = frame.body().middle(1240.0, f32::MAX);
        let mut tabs = frame.heading(&mut body, &words.get("scores"));
        tabs = if frame.is_tall() { body.cut_top(48.0, 16.0) } else { tabs.cut_right(600.0, 0.0) };
        for (tab, (label, shows)) in tabs
            .columns::<2>(16.0)
            .into_iter()
            .zip([("scores-computer", false), ("scores-people", true)])
        {
            frame.button(
                tab,
                &words.get(label),
                Weight::filled_if(shows == self.is_head_to_head),
                Action::Show(shows),
            );
        }
        frame.choose_and_back(Action::Back);

        let rows: Vec<_> = self
            .rows
            .iter()
            .filter(|((_, opponent, _), _)| opponent.seat.is_person() == self.is_head_to_head)
            .collect();
        if rows.is_empty() {
            return frame.paragraph(
                body.middle(620.0, 200.0),
                &words.get("scores-empty"),
                Style::plain(24.0, theme.dim).centred(),
            );
        }
        let mut head = Scroll::inner(body.cut_top(32.0, 4.0)).inset(22.0, 0.0);
        for (cell, label) in tallies(&mut head).into_iter().zip(["wins", "draws", "losses"]) {
            frame.text(cell, &words.get(label), Style::plain(17.0, theme.dim).centred());
        }
        for (index, row) in self.scroll.rows(frame, body, rows.len(), ROW) {
            draw_row(frame, row.inset(0.0, 5.0), rows[index]);
        }
        frame.unclip();
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.scroll.input(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show(shows) => {
                self.is_head_to_head = shows;
                self.scroll = Scroll::default();
            }
            Action::Back => context.go(Go::Back),
        }
    }
}
