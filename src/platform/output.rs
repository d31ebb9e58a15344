//! The two ways in which painted pixels reach a window.

use anyhow::{Error, Result};
use sdl2::EventPump;
use sdl2::pixels::PixelFormatEnum;
use sdl2::rect::Rect;
use sdl2::render::{BlendMode, Texture, WindowCanvas};
use sdl2::surface::Surface;
use sdl2::video::Window;

const FORMAT: PixelFormatEnum = PixelFormatEnum::RGB888;

pub enum Output {
    /// The window system takes the pixels that changed.
    Surface(Window),
    /// Wayland and macOS have no such way. SDL would stand in for it with a texture of its own, at
    /// half the resolution of a dense display.
    Texture(WindowCanvas, Option<Texture>),
}

impl Output {
    pub fn new(window: Window) -> Result<Self> {
        Ok(match window.subsystem().current_video_driver() {
            "x11" | "windows" | "dummy" => Self::Surface(window),
            _ => Self::Texture(window.into_canvas().present_vsync().build()?, None),
        })
    }

    pub fn window(&self) -> &Window {
        match self {
            Self::Surface(window) => window,
            Self::Texture(canvas, _) => canvas.window(),
        }
    }

    pub fn window_mut(&mut self) -> &mut Window {
        match self {
            Self::Surface(window) => window,
            Self::Texture(canvas, _) => canvas.window_mut(),
        }
    }

    /// In pixels.
    pub fn size(&self, events: &EventPump) -> Result<(u32, u32)> {
        match self {
            Self::Surface(window) => window.surface(events).map(|surface| surface.size()),
            Self::Texture(canvas, _) => canvas.output_size(),
        }
        .map_err(Error::msg)
    }

    /// Takes some parts of a picture of the window's [`size`](Self::size).
    pub fn copy(
        &mut self,
        pixels: &mut [u8],
        (width, height): (u32, u32),
        parts: &[Rect],
        events: &EventPump,
    ) -> Result<()> {
        let pitch = 4 * width;
        match self {
            Self::Surface(window) => {
                let mut surface = window.surface(events).map_err(Error::msg)?;
                let mut frame =
                    Surface::from_data(pixels, width, height, pitch, FORMAT).map_err(Error::msg)?;
                frame.set_blend_mode(BlendMode::None).map_err(Error::msg)?;
                for &part in parts {
                    frame.blit(part, &mut surface, part).map_err(Error::msg)?;
                }
            }
            Self::Texture(canvas, texture) => {
                let size = |it: &Texture| (it.query().width, it.query().height);
                if let Some(old) = texture.take_if(|it| size(it) != (width, height)) {
                    // SAFETY: its renderer is `canvas`, which is still alive.
                    #[allow(unsafe_code)]
                    unsafe {
                        old.destroy()
                    };
                }
                let texture = match texture {
                    Some(texture) => texture,
                    None => texture.insert(canvas.create_texture_streaming(FORMAT, width, height)?),
                };
                for &part in parts {
                    let first = part.y() as usize * pitch as usize + 4 * part.x() as usize;
                    texture.update(part, &pixels[first..], pitch as usize)?;
                }
            }
        }
        Ok(())
    }

    /// Shows what has been copied. No events may be taken in between, since a resize drops that.
    pub fn present(&mut self, parts: &[Rect], events: &EventPump) -> Result<(), String> {
        match self {
            Self::Surface(window) => window.surface(events)?.update_window_rects(parts),
            Self::Texture(canvas, texture) => {
                if let Some(texture) = texture {
                    canvas.copy(texture, None, None)?;
                    canvas.present();
                }
                Ok(())
            }
        }
    }
}
