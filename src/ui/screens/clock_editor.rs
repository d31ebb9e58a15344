//! Any time control, for both players or for each.

use std::time::Duration;

use crate::locale::{Localizer, say};
use crate::play::TimeControl;
use crate::rules::{BySide, Side, Variant};
use crate::ui::context::Context;
use crate::ui::kit::{Frame, Style, Weight, cycle};
use crate::ui::phrases;
use crate::ui::route::Then;
use crate::ui::screen::Screen;

const MOST_DIALS: usize = 5;
/// The times on offer, in seconds.
const BASES: &[u64] = &[
    15, 30, 45, 60, 90, 120, 180, 240, 300, 360, 420, 480, 600, 720, 900, 1200, 1500, 1800, 2700,
    3600, 4800, 5400, 6000, 7200,
];
const EXTRAS: &[u64] = &[1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180, 300];

const PERIOD_EXTRAS: &[u64] = &[0, 2, 3, 5, 10, 15, 20, 30, 60];
const PERIOD_MOVES: &[u8] = &[10, 15, 20, 25, 30, 35, 40, 45, 50, 60];

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "clock-")]
enum Kind {
    Untimed,
    SuddenDeath,
    Increment,
    Delay,
    PerMove,
    TwoPeriods,
}

/// A control taken apart, so that trying another kind does not lose the times.
#[derive(Clone, Copy)]
struct Dials {
    kind: Kind,
    base: Duration,
    extra: Duration,
    first: Duration,
    moves: u8,
    second: Duration,
    /// In place of `extra` with two periods, where it can be none.
    period_extra: Duration,
}

impl From<TimeControl> for Dials {
    fn from(control: TimeControl) -> Self {
        let usual = Self {
            kind: Kind::Untimed,
            base: Duration::from_secs(300),
            extra: Duration::from_secs(3),
            first: Duration::from_secs(4800),
            moves: 40,
            second: Duration::from_secs(1200),
            period_extra: Duration::ZERO,
        };
        match control {
            TimeControl::Untimed => usual,
            TimeControl::Increment { base, increment: Duration::ZERO } => {
                Self { kind: Kind::SuddenDeath, base, ..usual }
            }
            TimeControl::Increment { base, increment } => {
                Self { kind: Kind::Increment, base, extra: increment, ..usual }
            }
            TimeControl::Delay { base, delay } => {
                Self { kind: Kind::Delay, base, extra: delay, ..usual }
            }
            TimeControl::TwoPeriods { base, moves, second, increment } => Self {
                kind: Kind::TwoPeriods,
                first: base,
                moves,
                second,
                period_extra: increment,
                ..usual
            },
            TimeControl::PerMove(extra) => Self { kind: Kind::PerMove, extra, ..usual },
        }
    }
}

impl From<Dials> for TimeControl {
    fn from(Dials { kind, base, extra, first, moves, second, period_extra }: Dials) -> Self {
        match kind {
            Kind::Untimed => Self::Untimed,
            Kind::SuddenDeath => Self::Increment { base, increment: Duration::ZERO },
            Kind::Increment => Self::Increment { base, increment: extra },
            Kind::Delay => Self::Delay { base, delay: extra },
            Kind::TwoPeriods => {
                Self::TwoPeriods { base: first, moves, second, increment: period_extra }
            }
            Kind::PerMove => Self::PerMove(extra.max(Duration::from_millis(1))),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dial {
    Kind,
    Base,
    Extra,
    First,
    Moves,
    Second,
    PeriodExtra,
}

impl Dials {
    /// Those that its kind has, with what they show.
    fn shown(self, words: &Localizer) -> Vec<(Dial, String)> {
        let time = |key, time| say!(words, key, time = phrases::clock(time, false));
        let seconds = |key, time: Duration| {
            say!(words, key, seconds = words.decimal(time.as_secs_f32().to_string()))
        };
        let base = (Dial::Base, time("clock-base", self.base));
        let own = match self.kind {
            Kind::Untimed => vec![],
            Kind::SuddenDeath => vec![base],
            Kind::Increment => {
                vec![base, (Dial::Extra, seconds("clock-increment-seconds", self.extra))]
            }
            Kind::Delay => vec![base, (Dial::Extra, seconds("clock-delay-seconds", self.extra))],
            Kind::PerMove => vec![(Dial::Extra, seconds("clock-per-move-seconds", self.extra))],
            Kind::TwoPeriods => vec![
                (Dial::First, time("clock-first-period", self.first)),
                (Dial::Moves, say!(words, "clock-period-moves", count = self.moves)),
                (Dial::Second, time("clock-second-period", self.second)),
                (Dial::PeriodExtra, seconds("clock-increment-seconds", self.period_extra)),
            ],
        };
        [(Dial::Kind, words.get(self.kind.into()))].into_iter().chain(own).collect()
    }

    fn turn(&mut self, dial: Dial, steps: i8) {
        match dial {
            Dial::Kind => self.kind = cycle(strum::VariantArray::VARIANTS, &self.kind, steps),
            Dial::Base => turn(&mut self.base, BASES, steps),
            Dial::First => turn(&mut self.first, BASES, steps),
            Dial::Extra => turn(&mut self.extra, EXTRAS, steps),
            Dial::Moves => self.moves = cycle(PERIOD_MOVES, &self.moves, steps),
            Dial::Second => turn(&mut self.second, BASES, steps),
            Dial::PeriodExtra => turn(&mut self.period_extra, PERIOD_EXTRAS, steps),
        }
    }
}

fn turn(time: &mut Duration, stops: &[u64], steps: i8) {
    // A time from the settings file may lie between two stops.
    let nearest = stops.iter().min_by_key(|stop| stop.abs_diff(time.as_secs())).unwrap_or(&0);
    *time = Duration::from_secs(cycle(stops, nearest, steps));
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Turn(Side, Dial, i8),
    Link(i8),
    Done,
}

pub struct ClockEditor {
    /// The variant that names the sides, if each can have its own time.
    sides_of: Option<Variant>,
    dials: BySide<Dials>,
    /// Whether both players get the same.
    is_linked: bool,
    then: Option<Then<BySide<TimeControl>>>,
}

impl ClockEditor {
    pub fn new(
        controls: BySide<TimeControl>,
        sides_of: Option<Variant>,
        then: Then<BySide<TimeControl>>,
    ) -> Self {
        let is_linked = controls[Side::First] == controls[Side::Second];
        Self { sides_of, dials: controls.map(Dials::from), is_linked, then: Some(then) }
    }
}

impl Screen for ClockEditor {
    type Action = Action;

    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let words = frame.words;
        // The sheet is as tall for every kind, so that no stepper moves under the pointer.
        let count = MOST_DIALS + 2 + usize::from(self.sides_of.is_some());
        let mut inner = frame.sheet(&words.get("clock"), 760.0, count as f32 * 62.0 - 30.0);
        let step = (inner.h + 30.0) / count as f32;
        let done = inner.cut_bottom(step - 8.0, 0.0);
        if self.sides_of.is_some() {
            let text = words.get(if self.is_linked { "clock-same" } else { "clock-different" });
            frame.stepper(inner.cut_top(step - 8.0, 4.0), &text, Action::Link);
        }
        let sides = if self.is_linked { &Side::BOTH[..1] } else { &Side::BOTH };
        for (mut column, &side) in inner.grid(sides.len(), 1, 20.0).zip(sides) {
            let name = match self.sides_of {
                Some(variant) if !self.is_linked => words.side(variant, side),
                _ => words.get("both-players"),
            };
            let style = Style::plain(21.0, frame.theme.dim).centred();
            frame.text(column.cut_top(step - 24.0, 2.0), &name, style);
            for (dial, text) in self.dials[side].shown(words) {
                frame.stepper(column.cut_top(step - 8.0, 8.0), &text, |steps| {
                    Action::Turn(side, dial, steps)
                });
            }
        }
        frame.button(
            done.middle(260.0, done.h),
            &words.get("do-done"),
            Weight::Filled,
            Action::Done,
        );
        frame.prefer(Action::Turn(Side::First, Dial::Kind, 1));
        frame.choose_and_back(Action::Done);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Turn(side, dial, steps) => self.dials[side].turn(dial, steps),
            Action::Link(_) => self.is_linked = !self.is_linked,
            Action::Done => context.answer(self.then.take(), self.dials.map(TimeControl::from)),
        }
        if self.is_linked {
            self.dials[Side::Second] = self.dials[Side::First];
        }
    }
}
