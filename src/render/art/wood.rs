use super::{Finish, noise};
use crate::render::shapes::{Outline, inside, smooth};
use crate::render::{Area, Canvas, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wood {
    /// Where the light falls, at the top.
    pub near: Color,
    pub far: Color,
    pub finish: Finish,
}

/// The grain changes slowly along a row, so it is worked out only this often.
const GRAIN_STEP: usize = 8;

fn smooth_noise(x: f32, y: f32) -> f32 {
    let left = x.floor();
    let top = y.floor();
    let across = smooth(x - left);
    let down = smooth(y - top);
    let along = |y| noise(left as i32, y) * (1.0 - across) + noise(left as i32 + 1, y) * across;
    along(top as i32) * (1.0 - down) + along(top as i32 + 1) * down - 0.5
}

/// How much darker or lighter the wood is, at a place measured in board widths.
fn grain(x: f32, y: f32) -> f32 {
    let y = y + 0.012 * smooth_noise(x * 3.0, y * 5.0);
    0.07 * smooth_noise(x * 4.0, y * 34.0)
        + 0.09 * smooth_noise(x * 9.0, y * 150.0)
        + 0.05 * smooth_noise(x * 24.0, y * 420.0)
}

/// Shades a canvas in row order, giving `shade` the grain at each pixel.
fn grained(width: i32, height: i32, mut shade: impl FnMut(f32, f32, f32) -> Color) -> Canvas {
    let scale = 1.0 / width.max(height).max(400) as f32;
    let mut row = Vec::new();
    Canvas::shaded(width, height, |x, y| {
        if x < 1.0 {
            let samples = 0..width as usize / GRAIN_STEP + 2;
            row = samples.map(|i| grain((i * GRAIN_STEP) as f32 * scale, y * scale)).collect();
        }
        let sample = x as usize / GRAIN_STEP;
        let share = (x as usize % GRAIN_STEP) as f32 / GRAIN_STEP as f32;
        shade(x, y, row[sample] + (row[sample + 1] - row[sample]) * share)
    })
}

impl Wood {
    fn at(self, distance: f32, grain: f32) -> Color {
        let light = if self.finish == Finish::Lit { 1.0 + grain } else { 1.0 };
        let channel = |i: usize| {
            let near = f32::from(self.near.rgb[i]);
            let far = f32::from(self.far.rgb[i]);
            ((near + (far - near) * distance) * light) as u8
        };
        Color { rgb: std::array::from_fn(channel), alpha: u8::MAX }
    }
}

pub(super) fn slab(width: i32, height: i32, wood: Wood, radius: i32) -> Canvas {
    let outline = Outline::new(Area::new(0, 0, width, height), radius);
    let rim = (width.max(height) as f32 / 500.0).max(1.0);
    grained(width, height, |x, y, grain| {
        let color = wood.at(0.8 * y / height as f32 + 0.2 * x / width as f32, grain);
        let distance = outline.distance(x, y);
        let color = match wood.finish {
            _ if distance < -2.0 * rim - 1.0 => return color,
            Finish::Lit => color.lit(0.3 * (1.0 - inside(distance + rim))),
            Finish::Inked => color.mix(Color::BLACK, 1.0 - inside(distance + 2.0 * rim)),
        };
        color.faded(inside(distance))
    })
}

pub(super) fn squares(width: i32, height: i32, count: u8, odd: Wood, even: Wood) -> Canvas {
    let side = width as f32 / f32::from(count);
    let hatch = (side / 12.0).round().max(3.0) as i32;
    grained(width, height, |x, y, grain| {
        let file = (x / side) as i32;
        let row = (y / side) as i32;
        let distance = y / height as f32;
        // Each square is cut from its own piece of veneer.
        let grain = grain + 0.04 * (noise(file, row) - 0.5);
        let wood = if (file + row + i32::from(count)) % 2 == 1 { even } else { odd };
        match wood.finish {
            // The eye needs more grain in dark wood to see as much.
            Finish::Lit => {
                wood.at(distance, grain * if wood.near.rgb[1] < 128 { 1.6 } else { 0.7 })
            }
            Finish::Inked if (x as i32 + y as i32) % hatch == 0 => wood.far,
            Finish::Inked => wood.near,
        }
    })
}
