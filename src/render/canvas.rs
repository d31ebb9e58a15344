use std::ops::Range;

use super::pixel::{over, scaled};
use super::{Area, Color};
use crate::simd::{InstructionSet, with_simd};

/// Pixels in memory: rows of premultiplied `0xAARRGGBB`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Canvas {
    pub width: i32,
    pub height: i32,
    pub pixels: Vec<u32>,
}

impl Canvas {
    /// Transparent.
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, pixels: vec![0; width as usize * height as usize] }
    }

    /// Asks `shade` for the colour at the centre of each pixel.
    pub(super) fn shaded(
        width: i32,
        height: i32,
        mut shade: impl FnMut(f32, f32) -> Color,
    ) -> Self {
        let mut canvas = Self::new(width, height);
        for y in 0..canvas.height {
            for (x, pixel) in canvas.row_mut(y, 0..width).iter_mut().enumerate() {
                *pixel = shade(x as f32 + 0.5, y as f32 + 0.5).pixel();
            }
        }
        canvas
    }

    pub fn area(&self) -> Area {
        Area::new(0, 0, self.width, self.height)
    }

    #[inline]
    fn span(&self, y: i32, xs: Range<i32>) -> Range<usize> {
        let start = y as usize * self.width as usize;
        if xs.is_empty() { 0..0 } else { start + xs.start as usize..start + xs.end as usize }
    }

    #[inline]
    pub fn row(&self, y: i32, xs: Range<i32>) -> &[u32] {
        &self.pixels[self.span(y, xs)]
    }

    #[inline]
    pub(super) fn row_mut(&mut self, y: i32, xs: Range<i32>) -> &mut [u32] {
        let span = self.span(y, xs);
        &mut self.pixels[span]
    }

    #[inline(always)]
    pub(super) fn fill_row(&mut self, y: i32, xs: Range<i32>, pixel: u32) {
        let row = self.row_mut(y, xs);
        match pixel >> 24 {
            0 => {}
            0xff => row.fill(pixel),
            _ => {
                for under in row {
                    *under = over(pixel, *under);
                }
            }
        }
    }

    /// Red, green, blue and straight alpha, as image files and window icons want them.
    pub fn rgba(&self) -> Vec<u8> {
        let straight = |pixel: &u32| {
            let [alpha, channels @ ..] = pixel.to_be_bytes();
            let [red, green, blue] =
                channels.map(|c| (u32::from(c) * 255 / u32::from(alpha.max(1))) as u8);
            [red, green, blue, alpha]
        };
        self.pixels.iter().flat_map(straight).collect()
    }

    pub fn png(&self) -> std::io::Result<Vec<u8>> {
        let size = tiny_skia::IntSize::from_wh(self.width as u32, self.height as u32);
        let pixmap = size.and_then(|size| tiny_skia::Pixmap::from_vec(self.rgba(), size));
        pixmap.ok_or(std::io::ErrorKind::InvalidInput)?.encode_png().map_err(std::io::Error::other)
    }
}

/// A canvas that knows the opaque stretch of each row, which can be copied without blending.
pub(super) struct Sprite {
    pub canvas: Canvas,
    solid: Vec<Range<i32>>,
}

impl Sprite {
    pub fn new(canvas: Canvas) -> Self {
        let solid = |y| {
            let row = canvas.row(y, 0..canvas.width);
            let opaque = |pixel: &&u32| **pixel >> 24 == 0xff;
            let start = row.iter().take_while(|pixel| !opaque(pixel)).count();
            start as i32..(start + row[start..].iter().take_while(opaque).count()) as i32
        };
        Self { solid: (0..canvas.height).map(solid).collect(), canvas }
    }

    /// Draws the part of it that falls in `clip`, which must lie within both `at` and `target`.
    pub fn draw(&self, target: &mut Canvas, at: Area, opacity: u8, clip: Area) {
        with_simd!(InstructionSet::best(), _ => self.blend(target, at, opacity, clip))
    }

    #[inline(always)]
    fn blend(&self, target: &mut Canvas, at: Area, opacity: u8, clip: Area) {
        for y in clip.top..clip.bottom {
            let from = clip.left - at.left;
            let to = clip.right - at.left;
            let source = self.canvas.row(y - at.top, from..to);
            let row = target.row_mut(y, clip.left..clip.right);
            if opacity < u8::MAX {
                for (under, &top) in row.iter_mut().zip(source) {
                    *under = over(scaled(top, opacity), *under);
                }
                continue;
            }
            let solid = &self.solid[(y - at.top) as usize];
            let [start, end] =
                [solid.start, solid.end].map(|x| (x.clamp(from, to) - from) as usize);
            row[start..end].copy_from_slice(&source[start..end]);
            for fringe in [0..start, end..source.len()] {
                for (under, &top) in row[fringe.clone()].iter_mut().zip(&source[fringe]) {
                    *under = over(top, *under);
                }
            }
        }
    }
}
