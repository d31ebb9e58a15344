//! What celebrates a move: sparks, call-outs, banners and confetti. None of it holds up play.

use std::f32::consts::TAU;
use std::time::Duration;

use simple_easing::{cubic_out, quad_in};

use crate::locale::say;
use crate::render::Icon;
use crate::rules::{History, Square, Step, splitmix64};
use crate::ui::board::{Board, Script};
use crate::ui::kit::{Pen, Point, Rect, Style};

const EXTRA_TURN: &str = "call-extra-turn";
const PASS: &str = "call-pass";
const CALL_OUT: Duration = Duration::from_millis(1200);
const SPARKS: Duration = Duration::from_millis(620);
const BANNER: Duration = Duration::from_millis(1700);
const CONFETTI: Duration = Duration::from_millis(2600);

/// Something worth a cheer, at a spot of the board.
pub(super) struct Moment {
    at: Duration,
    spot: Square,
    /// A key of the catalogue, and its count.
    call: Option<(&'static str, usize)>,
    /// False when animation is off or was skipped: the call-out then stands still.
    is_lively: bool,
}

/// A fixed value in 0..1 for each particle and purpose.
fn noise(particle: u64, purpose: u64) -> f32 {
    (splitmix64(particle * 16 + purpose + 1) >> 40) as f32 / (1 << 24) as f32
}

/// The share of `length` that has passed since `start`, while that is below 1.
fn age(pen: &Pen<'_>, start: Duration, length: Duration) -> Option<f32> {
    Some(pen.now.checked_sub(start)?.div_duration_f32(length)).filter(|&age| age < 1.0)
}

impl Moment {
    pub fn of(
        history: &History,
        ply: usize,
        script: &Script,
        beat: usize,
        at: Duration,
        is_lively: bool,
    ) -> Option<Self> {
        let mover = history.positions()[ply].turn();
        let (spot, call) = match script.beats[beat].step {
            Step::Capture { pits, stones, .. } => {
                (pits[1].square(), Some(("call-capture", stones.into())))
            }
            Step::ExtraTurn => {
                let chain = history.positions()[..=ply]
                    .iter()
                    .rev()
                    .take_while(|before| before.turn() == mover);
                let Step::Sow(store) = script.beats[beat.checked_sub(1)?].step else { return None };
                (store.square(), Some((EXTRA_TURN, chain.count())))
            }
            Step::Crown(square) => (square, Some(("call-crown", 1))),
            Step::Promote(square, _) => (square, None),
            Step::Pass => {
                let middle = history.start().size() / 2;
                return Some(Self {
                    at,
                    spot: Square::new(middle, middle),
                    call: Some((PASS, 1)),
                    is_lively: false,
                });
            }
            Step::Take(square) => {
                let taken =
                    script.beats.iter().filter(|beat| matches!(beat.step, Step::Take(_))).count();
                (
                    square,
                    (taken > 1 && beat + 1 == script.beats.len()).then_some(("call-taken", taken)),
                )
            }
            Step::Five { from, to } => {
                (Square::new(from.file.midpoint(to.file), from.rank.midpoint(to.rank)), None)
            }
            _ => return None,
        };
        Some(Self { at, spot, call, is_lively })
    }

    pub fn ends(&self) -> Duration {
        self.at + CALL_OUT
    }

    pub fn draw_all(moments: &[Moment], pen: &mut Pen<'_>, board: &dyn Board) {
        for moment in moments.iter().filter(|moment| moment.is_lively) {
            moment.draw_sparks(pen, board.spot(moment.spot));
        }
        // Two call-outs would cover each other.
        if let Some((moment, (key, count))) =
            moments.iter().rev().find_map(|moment| Some((moment, moment.call?)))
        {
            let text = say!(pen.words, key, count = count).to_uppercase();
            // After an extra turn the player chooses a pit at once, so it goes between the rows.
            let spot = (key != EXTRA_TURN && key != PASS).then(|| board.spot(moment.spot));
            moment.draw_call(pen, &text, spot, board.bounds());
        }
    }

    fn draw_sparks(&self, pen: &mut Pen<'_>, spot: Rect) {
        let Some(age) = age(pen, self.at, SPARKS) else {
            return;
        };
        pen.animate();
        let reach = spot.w.min(spot.h).max(60.0);
        for spark in 0..14 {
            let direction = Point::polar(1.0, (spark as f32 + noise(spark, 0)) / 14.0 * TAU);
            let flown = reach * (0.25 + (0.4 + 0.5 * noise(spark, 1)) * cubic_out(age));
            let centre =
                spot.centre() + direction * flown + Point::new(0.0, reach * 0.25 * age * age);
            let color = pen.theme.marbles[spark as usize % 3].lit(0.25).faded(1.0 - quad_in(age));
            pen.fill(Rect::around(centre, reach * 0.05 * (1.0 - 0.6 * age)), Pen::ROUND, color);
        }
    }

    fn draw_call(&self, pen: &mut Pen<'_>, text: &str, spot: Option<Rect>, board: Rect) {
        let Some(age) = age(pen, self.at, CALL_OUT) else {
            return;
        };
        let size = (board.w.max(board.h) * 0.036 * pen.zoom).clamp(17.0, 28.0);
        let style = Style::title(size, pen.theme.warm);
        let (w, h) = (pen.width(text, style) + 1.4 * size, 1.7 * size);
        let rise = if self.is_lively { cubic_out(age) } else { 1.0 } * size;
        // Towards the middle of the board, where it hides nothing of the move.
        let beside = |spot: Rect| {
            let inwards = (board.centre().y - spot.centre().y).signum();
            spot.centre() + Point::new(0.0, inwards * (spot.w.min(spot.h) * 0.35 + rise))
        };
        let Point { x, y } = spot.map_or(board.centre(), beside);
        let room = board.inset(w / 2.0 + 6.0, h / 2.0);
        let centre = Point::new(x.clamp(room.x, room.right()), y.clamp(room.y, room.bottom()));
        pen.faded(fade(age, self.is_lively), |pen| {
            let plate = Rect::centred(centre, w, h);
            pen.fill(plate, Pen::ROUND, pen.theme.panel);
            pen.highlight(plate, Pen::ROUND, pen.theme.warm);
            pen.cover(plate);
            pen.tag(centre, text, style);
        });
        pen.wake_at(if self.is_lively { pen.now } else { self.ends() });
    }
}

/// Quickly in, and slowly out.
fn fade(age: f32, is_lively: bool) -> f32 {
    if is_lively { (age / 0.08).min((1.0 - age) / 0.25).min(1.0) } else { 1.0 }
}

/// Announces a result across the board for a moment, from `start`.
pub fn banner(pen: &mut Pen<'_>, board: Rect, text: &str, start: Duration, is_lively: bool) {
    let Some(age) = age(pen, start, BANNER) else {
        return;
    };
    let theme = pen.theme;
    let text = text.to_uppercase();
    let neon = |size| Style::neon(size, theme.sign, theme.hot.faded(0.7 * theme.glow));
    let room = board.w.max(pen.area.w.min(700.0) - 60.0);
    let style = neon((60.0 * (room - 100.0) / pen.width(&text, neon(60.0))).clamp(28.0, 60.0));
    let drop = if is_lively { 30.0 * (1.0 - cubic_out((age * 5.0).min(1.0))) } else { 0.0 };
    let height = board.h.clamp(72.0, 108.0);
    let plate = Rect::centred(board.centre(), (pen.width(&text, style) + 80.0).min(room), height);
    // It can be wider than a board that stands at the window's edge.
    let plate = plate.moved((pen.area.x + 16.0 - plate.x).max(0.0), -drop);

    pen.faded(fade(age, is_lively), |pen| {
        pen.fill(plate, 28.0, theme.panel);
        pen.highlight(plate, 28.0, theme.warm);
        pen.cover(plate);
        pen.text(plate.inset(24.0, 0.0), &text, style);
    });
    pen.wake_at(if is_lively { pen.now } else { start + BANNER });
}

/// Throws stars and dots up from the middle of the board.
pub fn confetti(pen: &mut Pen<'_>, board: Rect, start: Duration) {
    let Some(age) = age(pen, start, CONFETTI) else {
        return;
    };
    pen.animate();
    let reach = board.w.max(board.h).min(760.0);
    pen.faded((1.0 - age) / 0.3, |pen| {
        for piece in 0..56 {
            let thrown = Point::polar(
                reach * (0.15 + 0.5 * noise(piece, 0)),
                TAU * (0.45 + 0.6 * noise(piece, 1)),
            );
            let sway = (age * 14.0 + TAU * noise(piece, 2)).sin() * 14.0 * age;
            let fall = Point::new(sway, reach * (0.4 + 0.3 * noise(piece, 3)) * age * age);
            let centre = board.centre() + thrown * cubic_out((age * 2.2).min(1.0)) + fall;
            let color = pen.theme.marbles[piece as usize % 5];
            match piece % 3 {
                0 => pen.icon(centre, 26.0, Icon::Star, color),
                _ => pen.fill(Rect::around(centre, 4.0 + 3.0 * noise(piece, 4)), Pen::ROUND, color),
            }
        }
    });
}
