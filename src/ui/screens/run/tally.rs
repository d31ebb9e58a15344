//! The points of a game, line by line; before the first game, what they will be for.

use std::time::Duration;

use crate::coach::CaptureKind;
use crate::engine::Level;
use crate::locale::{Localizer, say};
use crate::play::Seat;
use crate::storage::runs::{
    BASE_TIME, POINTS_A_LIFE, POINTS_A_SECOND, POINTS_A_WIN, Progress, Tally,
};
use crate::ui::kit::{Pen, Rect, Style};
use crate::ui::panels::RADIUS;
use crate::ui::phrases;

/// A line appears after each of these, slowly enough to be read as it comes.
const BEAT: Duration = Duration::from_millis(300);
const LINES: usize = 5;
/// After the lines, the score runs up for this long.
const RUN_UP: Duration = Duration::from_millis(700);

pub fn lines_shown(age: Duration) -> usize {
    (age.div_duration_f32(BEAT) as usize).min(LINES)
}

/// The score as it shows when the count has gone on for `age`; `None` once that is over.
pub fn running_score(progress: Progress, age: Duration) -> Option<u32> {
    let share = age.saturating_sub(BEAT * LINES as u32).div_duration_f32(RUN_UP);
    let gain = progress.tally?.total() + progress.bonus();
    (share < 1.0).then(|| progress.score - (gain as f32 * (1.0 - share)) as u32)
}

fn prices(words: &Localizer, kind: CaptureKind) -> [(String, String); LINES] {
    [
        (words.get("points-win"), words.grouped(POINTS_A_WIN)),
        (
            say!(words, "points-a-second", time = phrases::clock(BASE_TIME, false)),
            words.grouped(POINTS_A_SECOND),
        ),
        (say!(words, "points-a-capture", kind = <&str>::from(kind)), words.grouped(kind.points())),
        (words.get("points-times-level"), format!("×{}–{}", Level::LOWEST, Level::HIGHEST)),
        (words.get("points-a-life"), words.grouped(POINTS_A_LIFE)),
    ]
}

fn earnings(words: &Localizer, kind: CaptureKind, tally: Tally) -> [(String, String); LINES] {
    let time = phrases::clock(Duration::from_secs(tally.game.seconds.into()), false);
    let kind = <&str>::from(kind);
    let count = tally.game.captures;
    [
        (words.get("points-win"), words.grouped(tally.win)),
        (say!(words, "points-speed", time = time), words.grouped(tally.speed)),
        (say!(words, "points-captures", kind = kind, count = count), words.grouped(tally.captures)),
        (words.seat(Seat::Computer(tally.level)), format!("×{}", tally.level)),
        (words.get("points-total"), format!("+{}", words.grouped(tally.total()))),
    ]
}

pub fn draw(pen: &mut Pen<'_>, rect: Rect, kind: CaptureKind, tally: Option<Tally>, age: Duration) {
    let theme = pen.theme;
    let words = pen.words;
    let (title, lines) = match tally {
        None => (words.get("points"), prices(words, kind)),
        Some(tally) => {
            let name = words.nickname(Seat::Computer(tally.level)).unwrap_or_default();
            let verdict = <&str>::from(tally.game.verdict);
            (say!(words, "run-last", verdict = verdict, name = name), earnings(words, kind, tally))
        }
    };
    pen.panel(rect, RADIUS);
    let mut inner = rect.inset(22.0, 12.0).middle(f32::MAX, 270.0);
    pen.text(inner.cut_top(34.0, 2.0), &title.to_uppercase(), Style::title(21.0, theme.dim));
    let rows = inner.rows::<LINES>(0.0).into_iter().zip(lines).enumerate();
    for (index, (mut row, (label, points))) in rows.take(lines_shown(age)) {
        let is_total = tally.is_some() && index + 1 == LINES;
        let style = if is_total {
            pen.fill(Rect { h: 1.5, ..row }, 0.0, theme.border);
            Style::title(26.0, theme.warm)
        } else {
            Style::bold(21.0, theme.text)
        };
        let taken = pen.text(row, &points, style.right());
        row.cut_right(taken, 10.0);
        pen.text(row, &label, Style::plain(20.0, theme.text));
    }
}
