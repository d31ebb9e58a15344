//! The one window. Frames are painted in memory, and only what changed is sent to it.

use std::time::Duration;

use anyhow::{Context, Error, Result, bail};
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::BlendMode;
use sdl2::surface::Surface;
use sdl2::video::FullscreenType;
use sdl2::{EventPump, Sdl, VideoSubsystem};

use crate::render::{Area, Painter, Typesetter};
use crate::ui::{App, Point};

const USUAL_SIZE: (u32, u32) = (1280, 720);
const LEAST_SIDE: u32 = 320;
const ICON_SIDE: u32 = 128;

pub fn video(sdl: &Sdl) -> Result<VideoSubsystem> {
    // SDL would keep the screen awake, and minimise a full-screen window that loses the focus.
    sdl2::hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    sdl2::hint::set("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0");
    sdl2::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    sdl2::hint::set("SDL_WINDOWS_DPI_SCALING", "1");
    let video = super::probe(|| sdl.video()).context("no display")?;
    let driver = video.current_video_driver();
    // With no display, SDL falls back to a driver that runs unseen.
    if matches!(driver, "offscreen" | "dummy" | "evdev")
        && std::env::var("SDL_VIDEODRIVER").as_deref() != Ok(driver)
    {
        bail!("no display");
    }
    if driver == "x11" {
        // Otherwise frames pass through OpenGL, which without a GPU is ten times slower.
        // Wayland and macOS have no other way, so there SDL decides.
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    Ok(video)
}

pub struct Window {
    window: sdl2::video::Window,
    painter: Painter,
    /// Whether the system may have lost what the window showed.
    is_exposed: bool,
    /// Pixels to one of the system's points: above 1 on a dense display.
    density: f32,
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
        window.set_icon(
            Surface::from_data(
                &mut icon,
                ICON_SIDE,
                ICON_SIDE,
                4 * ICON_SIDE,
                PixelFormatEnum::RGBA32,
            )
            .map_err(Error::msg)?,
        );
        Ok(Self { window, painter: Painter::default(), is_exposed: true, density: 1.0 })
    }

    pub fn is_hidden(&self) -> bool {
        self.window.is_minimized()
    }

    pub fn expose(&mut self) {
        self.is_exposed = true;
    }

    pub fn set_fullscreen(&mut self, is_on: bool) {
        // If the system refuses, the window stays as it is, which the player can see.
        let _ = self.window.set_fullscreen(if is_on {
            FullscreenType::Desktop
        } else {
            FullscreenType::Off
        });
    }

    /// An input method or an on-screen keyboard should only come up for a text field.
    pub fn take_text(&self, is_wanted: bool) {
        let input = self.window.subsystem().text_input();
        match (input.is_active(), is_wanted) {
            (false, true) => input.start(),
            (true, false) => input.stop(),
            _ => {}
        }
    }

    /// The pixel under a place that an event names.
    pub fn point(&self, x: i32, y: i32) -> Point {
        Point::new(x as f32 + 0.5, y as f32 + 0.5) * self.density
    }

    /// Draws a frame, and says when the next is wanted.
    pub fn show(&mut self, app: &mut App, events: &EventPump) -> Result<Option<Duration>> {
        let mut surface =
            self.window.surface(events).map_err(Error::msg).context("cannot draw in the window")?;
        let (width, height) = surface.size();
        self.density = width as f32 / self.window.size().0.max(1) as f32;
        app.resize(width as i32, height as i32);
        let mut areas = self.painter.paint(app.scene(), app.typesetter());
        if std::mem::take(&mut self.is_exposed) {
            areas = vec![self.painter.canvas().area()];
        }
        let rect =
            |area: &Area| Rect::new(area.left, area.top, area.width() as u32, area.height() as u32);
        let rects: Vec<_> = areas.iter().map(rect).collect();
        if !rects.is_empty() {
            let pixels = bytemuck::cast_slice_mut(self.painter.pixels_mut());
            let mut frame =
                Surface::from_data(pixels, width, height, 4 * width, PixelFormatEnum::RGB888)
                    .map_err(Error::msg)?;
            frame.set_blend_mode(BlendMode::None).map_err(Error::msg)?;
            for &rect in &rects {
                frame.blit(rect, &mut surface, rect).map_err(Error::msg)?;
            }
            // This fails if the window was resized meanwhile, and then a new frame is coming.
            self.is_exposed = surface.update_window_rects(&rects).is_err();
        }
        Ok(app.wake())
    }
}
