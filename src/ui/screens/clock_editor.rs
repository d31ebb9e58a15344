//! Any time control, for both players or for each.

use std::time::Duration;

use crate::locale::say;
use crate::play::TimeControl;
use crate::rules::{BySide, Side, Variant};
use crate::storage::Setup;
use crate::ui::context::Context;
use crate::ui::kit::{Frame, Rect, Style, Weight, cycle};
use crate::ui::phrases;
use crate::ui::route::Go;
use crate::ui::screen::Screen;

/// The times on offer, in seconds.
const BASES: &[u64] = &[
    15, 30, 45, 60, 90, 120, 180, 240, 300, 360, 420, 480, 600, 720, 900, 1200, 1500, 1800, 2700,
    3600, 5400, 7200,
];
const EXTRAS: &[u64] = &[1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180, 300];

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "clock-")]
enum Kind {
    Untimed,
    SuddenDeath,
    Increment,
    Delay,
    PerMove,
}

/// A control taken apart, so that trying another kind does not lose the times.
#[derive(Clone, Copy)]
struct Dials {
    kind: Kind,
    base: Duration,
    extra: Duration,
}

impl From<TimeControl> for Dials {
    fn from(control: TimeControl) -> Self {
        let usual = Self {
            kind: Kind::Untimed,
            base: Duration::from_secs(300),
            extra: Duration::from_secs(3),
        };
        match control {
            TimeControl::Untimed => usual,
            TimeControl::Increment { base, increment: Duration::ZERO } => {
                Self { kind: Kind::SuddenDeath, base, ..usual }
            }
            TimeControl::Increment { base, increment } => {
                Self { kind: Kind::Increment, base, extra: increment }
            }
            TimeControl::Delay { base, delay } => Self { kind: Kind::Delay, base, extra: delay },
            TimeControl::PerMove(extra) => Self { kind: Kind::PerMove, extra, ..usual },
        }
    }
}

impl From<Dials> for TimeControl {
    fn from(Dials { kind, base, extra }: Dials) -> Self {
        match kind {
            Kind::Untimed => Self::Untimed,
            Kind::SuddenDeath => Self::Increment { base, increment: Duration::ZERO },
            Kind::Increment => Self::Increment { base, increment: extra },
            Kind::Delay => Self::Delay { base, delay: extra },
            Kind::PerMove => Self::PerMove(extra.max(Duration::from_millis(1))),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Kind(Side, i8),
    Base(Side, i8),
    Extra(Side, i8),
    Link(i8),
    Done,
}

pub struct ClockEditor {
    variant: Variant,
    dials: BySide<Dials>,
    /// Whether both players get the same.
    is_linked: bool,
}

impl ClockEditor {
    pub fn new(variant: Variant, setup: Setup) -> Self {
        let dials = BySide([setup.first_clock, setup.second_clock]).map(Dials::from);
        Self { variant, dials, is_linked: setup.first_clock == setup.second_clock }
    }
}

fn turn(time: &mut Duration, stops: &[u64], steps: i8) {
    // A time from the settings file may lie between two stops.
    let nearest = stops.iter().min_by_key(|stop| stop.abs_diff(time.as_secs())).unwrap_or(&0);
    *time = Duration::from_secs(cycle(stops, nearest, steps));
}

impl Screen for ClockEditor {
    type Action = Action;

    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let words = frame.words;
        let [link, names, kinds, bases, extras, done] =
            frame.sheet(&words.get("clock"), 760.0, 390.0).rows(14.0);
        frame.stepper(
            link,
            &words.get(if self.is_linked { "clock-same" } else { "clock-different" }),
            Action::Link,
        );
        let sides = if self.is_linked { &Side::BOTH[..1] } else { &Side::BOTH };
        for (index, &side) in sides.iter().enumerate() {
            let cell = |row: Rect| row.grid(sides.len(), 1, 20.0).nth(index).unwrap_or(row);
            let Dials { kind, base, extra } = self.dials[side];
            let name = if self.is_linked {
                words.get("both-players")
            } else {
                words.side(self.variant, side)
            };
            let style = Style::plain(21.0, frame.theme.dim).centred();
            frame.text(cell(names), &name, style);
            frame.stepper(cell(kinds), &words.get(kind.into()), |steps| Action::Kind(side, steps));
            if !matches!(kind, Kind::Untimed | Kind::PerMove) {
                let text = say!(words, "clock-base", time = phrases::clock(base, false));
                frame.stepper(cell(bases), &text, |steps| Action::Base(side, steps));
            }
            if !matches!(kind, Kind::Untimed | Kind::SuddenDeath) {
                let text = say!(
                    words,
                    &format!("{}-seconds", <&str>::from(kind)),
                    seconds = words.decimal(extra.as_secs_f32().to_string())
                );
                frame.stepper(
                    cell(if kind == Kind::PerMove { bases } else { extras }),
                    &text,
                    |steps| Action::Extra(side, steps),
                );
            }
        }
        frame.button(
            done.middle(260.0, done.h),
            &words.get("do-done"),
            Weight::Filled,
            Action::Done,
        );
        frame.prefer(Action::Kind(Side::First, 1));
        frame.choose_and_back(Action::Done);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Kind(side, steps) => {
                self.dials[side].kind =
                    cycle(strum::VariantArray::VARIANTS, &self.dials[side].kind, steps)
            }
            Action::Base(side, steps) => turn(&mut self.dials[side].base, BASES, steps),
            Action::Extra(side, steps) => turn(&mut self.dials[side].extra, EXTRAS, steps),
            Action::Link(_) => self.is_linked = !self.is_linked,
            Action::Done => return context.go(Go::Back),
        }
        if self.is_linked {
            self.dials[Side::Second] = self.dials[Side::First];
        }
        let [first_clock, second_clock] = self.dials.0.map(TimeControl::from);
        let setup = Setup { first_clock, second_clock, ..context.setup(self.variant) };
        context.set_setup(self.variant, setup);
    }
}
