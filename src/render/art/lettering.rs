use crate::render::pixel::{over, scaled};
use crate::render::{Canvas, Color, Font, Typesetter};

/// One line of text, centred on its canvas by its capitals.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lettering {
    pub text: String,
    pub font: Font,
    /// In quarters of a pixel.
    pub size: u16,
    pub ink: Ink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Plain(Color),
    /// Three colours from top to bottom, and a glow around them.
    Neon([Color; 3], Color),
}

/// Of both typefaces, in ems.
const CAPITAL_HEIGHT: f32 = 0.72;

impl Lettering {
    fn pixels(&self) -> f32 {
        f32::from(self.size) / 4.0
    }

    /// The canvas that it needs, with room for accents, descenders and glow.
    pub fn extent(&self, typesetter: &Typesetter) -> (i32, i32) {
        let margin = self.pixels() * if matches!(self.ink, Ink::Plain(_)) { 0.1 } else { 0.35 };
        let width = typesetter.width(&self.text, self.font, self.pixels());
        ((width + 2.0 * margin) as i32 + 2, (self.pixels() * 1.2 + 2.0 * margin) as i32 + 2)
    }

    pub(super) fn draw(&self, width: i32, height: i32, typesetter: &Typesetter) -> Canvas {
        let size = self.pixels();
        let mut canvas = Canvas::new(width, height);
        let left = (width as f32 - typesetter.width(&self.text, self.font, size)) / 2.0;
        let baseline = ((height as f32 + size * CAPITAL_HEIGHT) / 2.0).round();
        let mut mask = vec![0u8; canvas.pixels.len()];
        typesetter.rasterise(
            &self.text,
            self.font,
            size,
            (left.round(), baseline as i32),
            |x, y, cover| {
                if (0..width).contains(&x) && (0..height).contains(&y) {
                    let covered = &mut mask[(y * width + x) as usize];
                    *covered = covered.saturating_add(cover);
                }
            },
        );
        if let Ink::Neon(_, glow) = self.ink {
            let halo = blurred(&mask, width as usize, (size * 0.09) as usize);
            canvas.pixels = halo.into_iter().map(|cover| scaled(glow.pixel(), cover)).collect();
        }
        for (y, covers) in (0..height).zip(mask.chunks(width.max(1) as usize)) {
            let down = 2.0 - 2.0 * (baseline - y as f32) / (size * CAPITAL_HEIGHT);
            let color = match self.ink {
                Ink::Plain(color) => color,
                Ink::Neon([top, middle, bottom], _) => {
                    top.mix(middle, down).mix(bottom, down - 1.0)
                }
            };
            for (pixel, &cover) in canvas.row_mut(y, 0..width).iter_mut().zip(covers) {
                *pixel = over(scaled(color.pixel(), cover), *pixel);
            }
        }
        canvas
    }
}

/// Three box blurs each way, which is close to a Gaussian one. Each pass also transposes.
fn blurred(mask: &[u8], mut width: usize, radius: usize) -> Vec<u8> {
    let mut mask = mask.to_vec();
    for _ in 0..6 {
        let height = mask.len() / width.max(1);
        let mut next = vec![0; mask.len()];
        for (y, row) in mask.chunks(width.max(1)).enumerate() {
            let at = |x: usize| row.get(x).map_or(0, |&cover| usize::from(cover));
            let mut sum: usize = (0..radius).map(at).sum();
            for x in 0..width {
                sum += at(x + radius);
                next[x * height + y] = (sum / (2 * radius + 1)) as u8;
                sum -= at(x.wrapping_sub(radius));
            }
        }
        mask = next;
        width = height;
    }
    mask
}
