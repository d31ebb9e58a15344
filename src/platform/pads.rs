//! Gamepads, as they come and go.

use std::collections::HashMap;
use std::time::Duration;

use sdl2::controller::{Axis, Button as SdlButton, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

use crate::ui::{Button, Direction, Key};

const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(90);
/// A stick or trigger presses beyond the first, and lets go only within the second, so that it
/// cannot flutter.
const PRESSED: u16 = 18_000;
const RELEASED: u16 = 10_000;
/// How often pads are read: while one is in use, while one is only plugged in, and to find one.
const POLL_IN_USE: Duration = Duration::from_millis(4);
const POLL_AT_REST: Duration = Duration::from_millis(50);
const POLL_FOR_NEW: Duration = Duration::from_millis(500);
/// After its last press, a pad counts as in use for this long.
const IN_USE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Pads {
    subsystem: Option<GameControllerSubsystem>,
    open: HashMap<u32, GameController>,
    /// What each axis is pressing.
    tilted: HashMap<(u32, Axis), Key>,
    /// Each pad's held direction, and when it next repeats.
    held: HashMap<u32, (Key, Duration)>,
    in_use_until: Duration,
    next_poll: Duration,
}

impl Pads {
    /// Without pad support the arcade still runs.
    pub fn new(sdl: &Sdl) -> Self {
        // SDL would read them every millisecond for as long as one is plugged in.
        sdl2::hint::set("SDL_AUTO_UPDATE_JOYSTICKS", "0");
        Self { subsystem: sdl.game_controller().ok(), ..Self::default() }
    }

    /// Reads the pads if it is time, which makes events. Says how long it is until the next time.
    pub fn poll(&mut self, now: Duration) -> Duration {
        if now >= self.next_poll {
            self.subsystem.iter().for_each(GameControllerSubsystem::update);
            self.next_poll = now + self.poll_interval(now);
        }
        self.next_poll - now
    }

    fn poll_interval(&self, now: Duration) -> Duration {
        if now < self.in_use_until {
            POLL_IN_USE
        } else if self.open.is_empty() {
            POLL_FOR_NEW
        } else {
            POLL_AT_REST
        }
    }

    pub fn count(&self) -> usize {
        self.open.len()
    }

    /// The key that an event presses, and its pad.
    pub fn handle(&mut self, event: &Event, now: Duration) -> Option<(Key, u32)> {
        let (pad, key, is_down) = match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                let pad = self.subsystem.as_ref()?.open(which).ok()?;
                self.open.insert(pad.instance_id(), pad);
                return None;
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.remove(&which);
                self.held.remove(&which);
                self.tilted.retain(|&(pad, _), _| pad != which);
                return None;
            }
            Event::ControllerButtonDown { which, button, .. } => (which, key(button)?, true),
            Event::ControllerButtonUp { which, button, .. } => (which, key(button)?, false),
            Event::ControllerAxisMotion { which, axis, value, .. } => {
                let key = tilt(axis, value)?;
                match value.unsigned_abs() {
                    PRESSED.. if self.tilted.insert((which, axis), key) != Some(key) => {
                        (which, key, true)
                    }
                    ..RELEASED => (which, self.tilted.remove(&(which, axis))?, false),
                    _ if self.tilted.get(&(which, axis)).is_some_and(|&old| old != key) => {
                        (which, self.tilted.remove(&(which, axis))?, false)
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        self.in_use_until = now + IN_USE;
        self.next_poll = self.next_poll.min(now + POLL_IN_USE);
        if is_down && matches!(key, Key::Arrow(_)) {
            self.held.insert(pad, (key, now + FIRST_REPEAT));
        } else if self.held.get(&pad).is_some_and(|&(held, _)| held == key) {
            self.held.remove(&pad);
        }
        is_down.then_some((key, pad))
    }

    pub fn next_repeat(&self) -> Option<Duration> {
        self.held.values().map(|&(_, due)| due).min()
    }

    pub fn repeats(&mut self, now: Duration) -> Vec<(Key, u32)> {
        let due = self.held.iter_mut().filter(|(_, (_, due))| *due <= now);
        let repeat = |(&pad, (key, due)): (&u32, &mut (Key, Duration))| {
            *due = now + NEXT_REPEAT;
            (*key, pad)
        };
        due.map(repeat).collect()
    }
}

fn key(button: SdlButton) -> Option<Key> {
    Some(match button {
        SdlButton::DPadUp => Key::Arrow(Direction::Up),
        SdlButton::DPadDown => Key::Arrow(Direction::Down),
        SdlButton::DPadLeft => Key::Arrow(Direction::Left),
        SdlButton::DPadRight => Key::Arrow(Direction::Right),
        SdlButton::A => Key::Pad(Button::A),
        SdlButton::B => Key::Pad(Button::B),
        SdlButton::X => Key::Pad(Button::X),
        SdlButton::Y => Key::Pad(Button::Y),
        SdlButton::LeftShoulder => Key::Pad(Button::LB),
        SdlButton::RightShoulder => Key::Pad(Button::RB),
        SdlButton::Back => Key::Pad(Button::Select),
        SdlButton::Start => Key::Pad(Button::Start),
        _ => return None,
    })
}

fn tilt(axis: Axis, value: i16) -> Option<Key> {
    Some(match axis {
        Axis::LeftX => Key::Arrow(if value < 0 { Direction::Left } else { Direction::Right }),
        Axis::LeftY => Key::Arrow(if value < 0 { Direction::Up } else { Direction::Down }),
        Axis::TriggerLeft => Key::Pad(Button::LT),
        Axis::TriggerRight => Key::Pad(Button::RT),
        Axis::RightX | Axis::RightY => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pads_are_read_often_only_while_one_is_in_use() {
        let mut pads = Pads::default();
        assert_eq!(pads.poll(Duration::ZERO), POLL_FOR_NEW);
        let press = Event::ControllerButtonDown { timestamp: 0, which: 7, button: SdlButton::A };
        pads.handle(&press, Duration::ZERO);
        let waits = [Duration::ZERO, IN_USE / 2, IN_USE].map(|now| pads.poll(now));
        assert_eq!(waits, [POLL_IN_USE, POLL_IN_USE, POLL_FOR_NEW]);
    }

    #[test]
    fn a_stick_presses_once_repeats_while_held_and_stops_when_unplugged() {
        let mut pads = Pads::default();
        let right = (Key::Arrow(Direction::Right), 7);
        let mut tilt = |value| {
            pads.handle(
                &Event::ControllerAxisMotion { timestamp: 0, which: 7, axis: Axis::LeftX, value },
                Duration::ZERO,
            )
        };
        assert_eq!(
            [9_000, 20_000, 15_000, 30_000, 0, i16::MAX].map(&mut tilt),
            [None, Some(right), None, None, None, Some(right)]
        );
        assert_eq!(pads.repeats(FIRST_REPEAT / 2), []);
        assert_eq!(pads.repeats(FIRST_REPEAT), [right]);
        pads.handle(&Event::ControllerDeviceRemoved { timestamp: 0, which: 7 }, FIRST_REPEAT);
        assert_eq!(pads.next_repeat(), None);
    }
}
