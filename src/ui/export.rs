//! A game as a picture or a film, drawn by the same boards as on screen.

use std::borrow::Cow;
use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use color_quant::NeuQuant;

use super::board::View;
use super::kit::{Pen, Style, Theme, Viewport};
use super::language::words_for;
use super::widget::BoardAnimator;
use crate::locale::Localizer;
use crate::play::Record;
use crate::render::{Area, Canvas, Painter, Typesetter};
use crate::storage::ThemeName;
use crate::ui::games;

/// GIF counts time in hundredths of a second. At 20 frames a second a hop still glides.
const FRAME: Duration = Duration::from_millis(50);
const BETWEEN_MOVES: Duration = Duration::from_millis(450);
const AFTER_THE_END: Duration = Duration::from_secs(3);
/// Pixels to a layout unit: small enough for a chat window, and large enough to print.
const GIF_SCALE: f32 = 0.72;
const PNG_SCALE: f32 = 1.8;
/// The palette index that lets the previous frame show.
const UNCHANGED: u8 = u8::MAX;

pub struct Export {
    pub record: Record,
    /// The languages to try, best first.
    pub locales: Vec<String>,
    pub theme: ThemeName,
    pub(super) view: View,
}

struct Camera<'a> {
    export: &'a Export,
    viewport: Viewport,
    words: Localizer,
    typesetter: Typesetter,
    painter: Painter,
}

impl<'a> Camera<'a> {
    fn new(export: &'a Export, scale: f32) -> Self {
        let (width, height) = if games::aspect(export.record.position()) > 1.2 {
            (900.0, 460.0)
        } else {
            (680.0, 740.0)
        };
        let viewport = Viewport {
            width: (width * scale) as i32,
            height: (height * scale) as i32,
            scale,
            zoom: 1.0,
        };
        Self {
            export,
            viewport,
            words: words_for(export.locales.clone()),
            typesetter: Typesetter::new(),
            painter: Painter::default(),
        }
    }

    /// Paints one instant, and returns the areas that changed.
    fn shoot(&mut self, animator: &BoardAnimator, now: Duration) -> Vec<Area> {
        let theme = Theme::named(self.export.theme);
        let words = &self.words;
        let record = &self.export.record;
        let mut pen = Pen::new(self.viewport, now, theme, words, &self.typesetter);
        // A flat ground packs far better than the dithered one.
        pen.fill(pen.area, 0.0, theme.panel);
        let mut body = pen.area.inset(24.0, 18.0);
        let caption = match record.outcome() {
            Some(outcome) if animator.is_at_end() && !animator.is_moving() => {
                let winner = words.outcome(outcome, record.players(), record.position().variant());
                format!("{} · {winner}", words.pairing(record.players()))
            }
            _ => words.pairing(record.players()),
        };
        pen.text(body.cut_bottom(36.0, 22.0), &caption, Style::title(26.0, theme.text).centred());
        animator.draw(&mut pen, body);
        self.painter.paint(pen.drawing.scene, &self.typesetter)
    }
}

impl Export {
    pub fn new(record: Record, locales: Vec<String>, theme: ThemeName) -> Self {
        Self { record, locales, theme, view: View::FULL }
    }

    fn animator(&self, ply: usize) -> BoardAnimator {
        // Sparks and fades would double the size of a film.
        BoardAnimator::new(
            self.record.history().clone(),
            ply,
            View { flourishes: false, ..self.view },
        )
    }

    /// The position after `ply` moves.
    pub fn png(&self, ply: usize) -> io::Result<Vec<u8>> {
        let mut camera = Camera::new(self, PNG_SCALE);
        camera.shoot(&self.animator(ply), Duration::ZERO);
        camera.painter.canvas().png()
    }

    /// The whole game. `progress` is told the moves done, and can cancel, which gives `None`.
    pub fn gif(
        &self,
        mut progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> io::Result<Option<Vec<u8>>> {
        let mut film = Film::new(self.palette(), Camera::new(self, GIF_SCALE))?;
        let mut animator = self.animator(0);
        let mut now = Duration::ZERO;
        let mut run = |animator: &mut BoardAnimator, now: &mut Duration, rest: Duration| {
            while animator.is_moving() || *now < animator.rested_at() + rest {
                film.add(animator, *now)?;
                *now += FRAME;
                animator.update(*now);
            }
            io::Result::Ok(())
        };
        for ply in 0..self.record.plies() {
            if progress(ply).is_break() {
                return Ok(None);
            }
            run(&mut animator, &mut now, BETWEEN_MOVES)?;
            animator.walk_to(ply + 1, now, 1.0);
        }
        run(&mut animator, &mut now, AFTER_THE_END)?;
        film.finish().map(Some)
    }

    /// Learned from a few moments of the game. What moves is weighted above what stands still,
    /// or the board would take all the colours.
    fn palette(&self) -> NeuQuant {
        let mut camera = Camera::new(self, GIF_SCALE);
        let mut samples = Vec::new();
        for part in 0..=8 {
            let mut animator = self.animator(self.record.plies() * part / 8);
            animator.walk_to(animator.ply() + 1, Duration::ZERO, 1.0);
            let before = camera.painter.canvas().pixels.clone();
            camera.shoot(&animator, 5 * FRAME);
            let pixels = camera.painter.canvas().pixels.iter().enumerate();
            let changed = pixels.filter(|&(index, pixel)| before.get(index) != Some(pixel));
            samples.extend(changed.flat_map(|(_, pixel)| pixel.rotate_left(8).to_be_bytes()));
        }
        NeuQuant::new(5, usize::from(UNCHANGED), &samples)
    }
}

/// Writes only what changes from frame to frame.
struct Film<'a> {
    camera: Camera<'a>,
    encoder: gif::Encoder<Vec<u8>>,
    palette: NeuQuant,
    /// The palette index for each colour of 6 bits a channel that has come up.
    nearest: Vec<u8>,
    /// The picture so far, as palette indices.
    shown: Vec<u8>,
    /// The last frame, whose length is not known until something changes.
    pending: Option<gif::Frame<'static>>,
}

impl<'a> Film<'a> {
    fn new(palette: NeuQuant, camera: Camera<'a>) -> io::Result<Self> {
        let Viewport { width, height, .. } = camera.viewport;
        let mut encoder =
            gif::Encoder::new(Vec::new(), width as u16, height as u16, &palette.color_map_rgb())
                .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self {
            camera,
            encoder,
            palette,
            nearest: vec![UNCHANGED; 1 << 18],
            shown: vec![UNCHANGED; (width * height) as usize],
            pending: None,
        })
    }

    fn add(&mut self, animator: &BoardAnimator, now: Duration) -> io::Result<()> {
        let areas = self.camera.shoot(animator, now);
        if let Some(bounds) = areas.iter().copied().reduce(Area::union) {
            self.flush()?;
            let canvas: &Canvas = self.camera.painter.canvas();
            let mut buffer = vec![UNCHANGED; bounds.pixels() as usize];
            for (area, y) in
                areas.iter().flat_map(|area| (area.top..area.bottom).map(move |y| (area, y)))
            {
                for (x, &pixel) in (area.left..).zip(canvas.row(y, area.left..area.right)) {
                    let slot = &mut self.nearest
                        [(pixel >> 6 & 0x3_f000 | pixel >> 4 & 0xfc0 | pixel >> 2 & 0x3f) as usize];
                    if *slot == UNCHANGED {
                        *slot = self.palette.index_of(&pixel.rotate_left(8).to_be_bytes()) as u8;
                    }
                    if std::mem::replace(&mut self.shown[(y * canvas.width + x) as usize], *slot)
                        != *slot
                    {
                        buffer[((y - bounds.top) * bounds.width() + x - bounds.left) as usize] =
                            *slot;
                    }
                }
            }
            let [left, top, width, height] =
                [bounds.left, bounds.top, bounds.width(), bounds.height()].map(|n| n as u16);
            let buffer = Cow::Owned(buffer);
            let transparent = Some(UNCHANGED);
            self.pending = Some(gif::Frame {
                left,
                top,
                width,
                height,
                buffer,
                transparent,
                ..Default::default()
            });
        }
        self.pending.iter_mut().for_each(|frame| frame.delay += FRAME.as_millis() as u16 / 10);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pending
            .take()
            .map_or(Ok(()), |frame| self.encoder.write_frame(&frame).map_err(io::Error::other))
    }

    fn finish(mut self) -> io::Result<Vec<u8>> {
        self.flush()?;
        self.encoder.into_inner().map_err(io::Error::other)
    }
}
