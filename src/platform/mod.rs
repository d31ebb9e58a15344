//! SDL: the window, the loop, input devices and sound. No other module knows of it.

mod audio;
#[cfg(target_os = "linux")]
mod compositor;
#[cfg(unix)]
mod hangup;
mod incoming;
mod keyboard;
mod output;
mod pacer;
mod pads;
mod quiet;
mod shell;
mod stopwatch;
mod video;
mod window;

use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
pub use shell::FrameTiming;
use shell::Shell;

use crate::ui::{App, Effect};

/// Where what belongs on standard error goes.
#[derive(Clone, Copy)]
pub struct Warnings {
    /// These are in the window too.
    pub on_the_way: fn(&str),
    /// These come after the last frame, and say what could not be saved.
    pub at_the_end: fn(&str),
}

/// The display, known to exist before anything else is set up.
pub struct Platform {
    sdl: sdl2::Sdl,
    video: sdl2::VideoSubsystem,
}

impl Platform {
    pub fn connect() -> Result<Self> {
        let sdl = sdl2::init().map_err(|cause| anyhow!("SDL does not start: {cause}"))?;
        let video = video::connect(&sdl)?;
        Ok(Self { sdl, video })
    }

    /// Runs the arcade until the player quits, or `after_frame` ends it.
    pub fn run(
        self,
        mut app: App,
        size: Option<(u32, u32)>,
        warnings: Warnings,
        after_frame: impl FnMut(FrameTiming) -> ControlFlow<()>,
    ) -> Result<()> {
        let window =
            window::Window::open(&self.video, size, app.is_fullscreen(), app.typesetter())?;
        let mut shell = Shell::new(&self.sdl, &self.video, window, warnings.on_the_way)?;
        #[cfg(unix)]
        hangup::treat_as_terminate();
        let ended = shell.run(&mut app, after_frame);
        let last_warnings = app.close().into_iter().filter_map(|effect| match effect {
            Effect::Warn(text) => Some(text),
            _ => None,
        });
        last_warnings.for_each(|text| (warnings.at_the_end)(&text));
        ended
    }
}
