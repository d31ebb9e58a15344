//! The loop: it passes input to the arcade, draws its frames, and does what it asks.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Error, Result};
use sdl2::event::{Event, WindowEvent};
use sdl2::mouse::MouseButton;
use sdl2::{EventPump, Sdl, VideoSubsystem};

use super::audio::Speaker;
use super::incoming::{self, Incoming};
use super::keyboard;
use super::pacer::Pacer;
use super::pads::Pads;
use super::stopwatch::Stopwatch;
use super::window::Window;
use crate::ui::{App, Device, Effect, Input};

/// The loop comes round at least this often, so that a suspended machine is noticed.
const LONGEST_WAIT: Duration = Duration::from_millis(500);
/// A flood of events keeps a frame waiting no longer than this.
const MOST_DELAY: Duration = Duration::from_millis(60);
/// The mouse that SDL makes up for a finger.
const TOUCH_MOUSE: u32 = u32::MAX;
/// Under sdl2-compat, some window managers deliver every press twice, this close together.
const ECHO_MS: u32 = 10;

#[derive(Clone, Copy)]
pub struct FrameTiming {
    /// When it went to the window system, since the start.
    pub shown_at: Duration,
    /// All the work on it, with the window system's own as far as the loop waits for that.
    pub drawing: Duration,
    /// The display's.
    pub period: Duration,
    /// Whether it asked for the next frame at once.
    pub is_animated: bool,
}

pub struct Shell<'a> {
    sdl: &'a Sdl,
    video: &'a VideoSubsystem,
    events: EventPump,
    warn: fn(&str),
    window: Window,
    pacer: Pacer,
    speaker: Speaker,
    /// Looked for after the first frame, since that can take a while.
    pads: Option<Pads>,
    stopwatch: Stopwatch,
    last_press: Option<(MouseButton, u32)>,
    /// Whether an input method is at work, and so has the keys.
    is_composing: bool,
    /// Whether anything has come in since the last frame was drawn.
    is_stale: bool,
    must_paste: bool,
    is_done: bool,
}

impl<'a> Shell<'a> {
    pub fn new(
        sdl: &'a Sdl,
        video: &'a VideoSubsystem,
        window: Window,
        warn: fn(&str),
    ) -> Result<Self> {
        Ok(Self {
            sdl,
            video,
            events: sdl.event_pump().map_err(Error::msg)?,
            warn,
            window,
            pacer: Pacer::default(),
            speaker: Speaker::default(),
            pads: None,
            stopwatch: Stopwatch::new(),
            last_press: None,
            is_composing: false,
            is_stale: false,
            must_paste: false,
            is_done: false,
        })
    }

    pub fn run(
        &mut self,
        app: &mut App,
        mut after_frame: impl FnMut(FrameTiming) -> ControlFlow<()>,
    ) -> Result<()> {
        while !self.is_done {
            let timing = self.frame(app)?;
            self.is_done |= after_frame(timing).is_break();
            self.follow(app);
            let wake = if self.window.is_hidden() { None } else { app.wake() };
            let pads = self.pads.get_or_insert_with(|| Pads::new(self.sdl));
            let due = [wake, pads.next_repeat()].into_iter().flatten();
            let due = due.fold(timing.shown_at + LONGEST_WAIT, Duration::min);
            self.wait(app, self.pacer.earliest_start(timing.period), due);
        }
        Ok(())
    }

    fn frame(&mut self, app: &mut App) -> Result<FrameTiming> {
        let began = self.now(app);
        for (key, pad) in self.pads.iter_mut().flat_map(|pads| pads.repeats(began)) {
            app.input(Input::Key(key), Device::Pad(pad), began);
        }
        if std::mem::take(&mut self.must_paste) {
            app.input(self.clipboard(), Device::Keyboard, began);
        }
        app.update(began);
        self.perform(app.take_effects());
        self.is_stale = false;
        let was_hidden = self.window.is_hidden();
        if !was_hidden {
            self.window.paint(app, &self.events)?;
        }

        let painted = self.now(app);
        let period = self.window.period();
        std::thread::sleep(self.pacer.schedule(began, painted, period) - painted);
        let shown_at = self.now(app);
        self.window.present(&self.events);
        let ended = self.now(app);
        if self.window.is_hidden() && !was_hidden {
            app.input(Input::Away, Device::Mouse, ended);
        }
        Ok(FrameTiming {
            shown_at,
            drawing: (painted - began) + (ended - shown_at),
            period,
            is_animated: app.wake().is_some_and(|wake| wake <= began),
        })
    }

    /// Brings the devices into the state that the arcade wants.
    fn follow(&mut self, app: &App) {
        self.is_composing &= app.takes_text();
        self.window.take_text(app.takes_text(), app.caret());
        self.window.keep_screen_on(app.keeps_screen_on());
        self.speaker.keep_open(!app.is_muted(), self.sdl, self.stopwatch.peek());
        self.speaker.set_music(if self.window.is_hidden() { 0.0 } else { app.music_gain() });
    }

    /// Takes input as it comes, so that clocks stop on time. It goes on until `earliest`, and then
    /// until `latest` unless there has been any.
    fn wait(&mut self, app: &mut App, earliest: Duration, latest: Duration) {
        while !self.is_done {
            let due = if self.is_stale { earliest } else { latest.max(earliest) };
            let now = self.now(app);
            let left = due.saturating_sub(now);
            let until_poll = self.pads.as_mut().map_or(Duration::MAX, |pads| pads.poll(now));
            match incoming::wait(&mut self.events, left.min(until_poll)) {
                Some(incoming) => self.receive(incoming, app),
                None if until_poll < left => {}
                None => return,
            }
            if now > due + MOST_DELAY {
                return;
            }
        }
    }

    fn receive(&mut self, incoming: Incoming, app: &mut App) {
        let now = self.now(app);
        match incoming {
            Incoming::Text(text) => {
                self.is_composing = false;
                app.input(Input::Text(text), Device::Keyboard, now);
            }
            Incoming::Composition(text) => {
                self.is_composing = !text.is_empty();
                app.input(Input::Composition(text), Device::Keyboard, now);
            }
            Incoming::File(path) => app.input(Input::Dropped(path), Device::Mouse, now),
            Incoming::Event(event) => self.handle(event, now, app),
            Incoming::Nothing => return,
        }
        self.is_stale = true;
        self.perform(app.take_effects());
    }

    /// The arcade's time. If the machine has slept, the game is paused as of before.
    fn now(&mut self, app: &mut App) -> Duration {
        let (now, has_slept) = self.stopwatch.read();
        if has_slept {
            app.input(Input::Away, Device::Keyboard, now);
        }
        now
    }

    fn handle(&mut self, event: Event, now: Duration, app: &mut App) {
        let pointer = |which| if which == TOUCH_MOUSE { Device::Touch } else { Device::Mouse };
        let (input, device) = match event {
            Event::Quit { .. } => return self.is_done = true,
            Event::Display { .. } => return self.window.expose(),
            Event::Window { win_event, .. } => match win_event {
                WindowEvent::FocusLost => {
                    self.is_composing = false;
                    (Input::FocusLost, Device::Mouse)
                }
                WindowEvent::Minimized | WindowEvent::Hidden => (Input::Away, Device::Mouse),
                _ => return self.window.expose(),
            },
            Event::MouseMotion { which, x, y, .. } => {
                (Input::PointAt(self.window.point(x, y)), pointer(which))
            }
            Event::MouseButtonDown { which, mouse_btn, x, y, timestamp, .. } => match mouse_btn {
                _ if self.is_echo(mouse_btn, timestamp) => return,
                MouseButton::Left => (Input::Press(self.window.point(x, y)), pointer(which)),
                MouseButton::Right => {
                    (Input::SecondaryPress(self.window.point(x, y)), Device::Mouse)
                }
                _ => return,
            },
            Event::MouseButtonUp { which, mouse_btn: MouseButton::Left, x, y, .. } => {
                // Only a press with no release after it can have an echo.
                self.last_press = None;
                (Input::Release(self.window.point(x, y)), pointer(which))
            }
            Event::MouseButtonUp { mouse_btn: MouseButton::Right, x, y, .. } => {
                self.last_press = None;
                (Input::SecondaryRelease(self.window.point(x, y)), Device::Mouse)
            }
            // With natural scrolling the system has already turned it round.
            Event::MouseWheel { y, .. } if y != 0 => (Input::Scroll(-y as f32), Device::Mouse),
            Event::KeyDown { .. } if self.is_composing => return,
            Event::KeyDown { keycode, scancode, keymod, repeat, .. } => {
                if app.takes_text()
                    && let Some(edit) = keyboard::edit(keycode, scancode, keymod)
                {
                    let input = Input::Edit { edit, is_repeat: repeat };
                    return app.input(input, Device::Keyboard, now);
                }
                match keyboard::translate(keycode, scancode, keymod, repeat) {
                    Some(keyboard::Stroke::Key(key)) => (Input::Key(key), Device::Keyboard),
                    Some(keyboard::Stroke::Paste) => (self.clipboard(), Device::Keyboard),
                    Some(keyboard::Stroke::Quit) => return self.is_done = true,
                    None => return,
                }
            }
            other => {
                let Some(pads) = &mut self.pads else { return };
                let pressed = pads.handle(&other, now);
                app.set_pads(pads.count());
                let Some((key, pad)) = pressed else { return };
                (Input::Key(key), Device::Pad(pad))
            }
        };
        app.input(input, device, now);
    }

    fn clipboard(&mut self) -> Input {
        Input::Pasted(incoming::clipboard(self.video, &mut self.events))
    }

    fn is_echo(&mut self, button: MouseButton, at: u32) -> bool {
        self.last_press
            .replace((button, at))
            .is_some_and(|(last, then)| last == button && at.wrapping_sub(then) < ECHO_MS)
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Play(sound, gain) => {
                    // It may be the sound of switching the sound on.
                    self.speaker.keep_open(true, self.sdl, self.stopwatch.peek());
                    self.speaker.play(sound, gain);
                }
                Effect::Copy(text) => {
                    if let Err(cause) =
                        self.video.clipboard().set_clipboard_text(&text.replace('\0', " "))
                    {
                        (self.warn)(&cause);
                    }
                }
                Effect::Open(path) => {
                    if let Err(cause) = open::that_detached(&path) {
                        (self.warn)(&format!("cannot open {}: {cause}", path.display()));
                    }
                }
                Effect::Paste => self.must_paste = true,
                Effect::Fullscreen(is_on) => self.window.set_fullscreen(is_on),
                Effect::Warn(text) => (self.warn)(&text),
                Effect::Quit => self.is_done = true,
            }
        }
    }
}
