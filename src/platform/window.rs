//! The one window. Frames are painted in memory, and only what changed is sent to it.

use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;
use sdl2::{EventPump, VideoSubsystem};

use super::output::Output;
use super::pacer;
use crate::render::{Area, Painter, Typesetter};
use crate::ui::{App, Point};

const USUAL_SIZE: (u32, u32) = (1280, 720);
const LEAST_SIDE: u32 = 320;
const ICON_SIDE: u32 = 128;
/// Wayland never says that a window is hidden. It stops asking for its frames, and SDL waits ten
/// periods or 50 ms, by its version, before it sends one all the same.
const STALL: Duration = Duration::from_millis(40);
/// One frame may be slow for any reason.
const STALLS_WHEN_HIDDEN: u8 = 2;

pub struct Window {
    output: Output,
    painter: Painter,
    /// What has been painted, and is yet to be shown.
    unshown: Vec<Rect>,
    /// Whether the system may have lost what the window showed.
    is_exposed: bool,
    /// How many frames in a row have stalled while the window had no focus.
    stalls: u8,
    /// Pixels to one of the system's points: above 1 on a dense display.
    density: f32,
    /// Between two frames of its display. `None` when it may have gone to another.
    period: Option<Duration>,
    caret: Option<Rect>,
}

fn rect(area: Area) -> Rect {
    Rect::new(area.left, area.top, area.width() as u32, area.height() as u32)
}

impl Window {
    pub fn open(
        video: &VideoSubsystem,
        size: Option<(u32, u32)>,
        fullscreen: bool,
        typesetter: &Typesetter,
    ) -> Result<Self> {
        let (width, height) = size.unwrap_or(USUAL_SIZE);
        let mut builder = video.window("Parlour", width, height);
        builder.position_centered().resizable().allow_highdpi();
        if fullscreen {
            builder.fullscreen_desktop();
        }
        let mut window = builder.build().context("cannot open a window")?;
        window.set_minimum_size(LEAST_SIDE, LEAST_SIDE)?;
        let mut icon = crate::ui::icon(ICON_SIDE as i32, typesetter).rgba();
        let format = PixelFormatEnum::RGBA32;
        window.set_icon(
            Surface::from_data(&mut icon, ICON_SIDE, ICON_SIDE, 4 * ICON_SIDE, format)
                .map_err(Error::msg)?,
        );
        let mut opened = Self {
            output: Output::new(window).context("cannot draw in the window")?,
            painter: Painter::default(),
            unshown: Vec::new(),
            is_exposed: true,
            stalls: 0,
            density: 1.0,
            period: None,
            caret: None,
        };
        if fullscreen {
            opened.set_fullscreen(true);
        }
        Ok(opened)
    }

    fn video(&self) -> &VideoSubsystem {
        self.output.window().subsystem()
    }

    pub fn is_hidden(&self) -> bool {
        self.output.window().is_minimized() || self.stalls >= STALLS_WHEN_HIDDEN
    }

    /// The system has done something to the window.
    pub fn expose(&mut self) {
        self.is_exposed = true;
        self.period = None;
        if self.output.window().has_input_focus() {
            self.stalls = 0;
        }
    }

    pub fn period(&mut self) -> Duration {
        let window = self.output.window();
        *self.period.get_or_insert_with(|| {
            let mode =
                window.display_index().and_then(|at| window.subsystem().current_display_mode(at));
            pacer::period(mode.ok().and_then(|mode| mode.refresh_rate.try_into().ok()))
        })
    }

    pub fn set_fullscreen(&mut self, is_on: bool) {
        let kind = if is_on { FullscreenType::Desktop } else { FullscreenType::Off };
        // If the system refuses, the window stays as it is, which the player can see.
        if self.output.window_mut().set_fullscreen(kind).is_ok() {
            #[cfg(target_os = "linux")]
            super::compositor::bypass(self.output.window(), is_on);
        }
    }

    pub fn keep_screen_on(&self, is_wanted: bool) {
        if is_wanted && !self.is_hidden() {
            self.video().disable_screen_saver();
        } else {
            self.video().enable_screen_saver();
        }
    }

    /// An input method or an on-screen keyboard comes up only for a text field, and beside its caret.
    pub fn take_text(&mut self, is_wanted: bool, caret: Option<Area>) {
        let input = self.video().text_input();
        match (input.is_active(), is_wanted) {
            (false, true) => input.start(),
            (true, false) => input.stop(),
            _ => {}
        }
        let in_points = |pixels: i32| (pixels as f32 / self.density) as i32;
        let caret = caret.map(|at| {
            rect(Area::new(in_points(at.left), in_points(at.top), 1, in_points(at.height())))
        });
        if std::mem::replace(&mut self.caret, caret) != caret
            && let Some(caret) = caret
        {
            input.set_rect(caret);
        }
    }

    /// The pixel under a place that an event names.
    pub fn point(&self, x: i32, y: i32) -> Point {
        Point::new(x as f32 + 0.5, y as f32 + 0.5) * self.density
    }

    /// Draws a frame, for [`present`](Self::present) to show.
    pub fn paint(&mut self, app: &mut App, events: &EventPump) -> Result<()> {
        let size = self.output.size(events).context("cannot draw in the window")?;
        self.density = size.0 as f32 / self.output.window().size().0.max(1) as f32;
        app.resize(size.0 as i32, size.1 as i32);
        let mut areas = self.painter.paint(app.scene(), app.typesetter());
        if std::mem::take(&mut self.is_exposed) {
            areas = vec![self.painter.canvas().area()];
        }
        self.unshown = areas.into_iter().map(rect).collect();
        let pixels = bytemuck::cast_slice_mut(self.painter.pixels_mut());
        self.output.copy(pixels, size, &self.unshown, events)
    }

    pub fn present(&mut self, events: &EventPump) {
        let parts = std::mem::take(&mut self.unshown);
        // Only sending a frame tells whether a Wayland window can be seen.
        let is_in_doubt = self.video().current_video_driver() == "wayland"
            && !self.output.window().has_input_focus();
        if parts.is_empty() && !is_in_doubt {
            return;
        }
        let began = Instant::now();
        self.is_exposed |= self.output.present(&parts, events).is_err();
        let has_stalled = is_in_doubt && began.elapsed() >= STALL;
        self.stalls = if has_stalled { self.stalls.saturating_add(1) } else { 0 };
    }
}
