use super::noise;
use crate::render::{Area, Canvas, Color};

pub(super) fn draw(
    width: i32,
    height: i32,
    middle: Color,
    edge: Color,
    floor: Option<Color>,
) -> Canvas {
    let mut canvas = Canvas::new(width, height);
    let (w, h) = (width as f32, height as f32);
    let [from, to] = [middle, edge].map(|color| color.rgb.map(f32::from));
    for y in 0..height {
        let down = ((y as f32 / h - 0.3) / 0.92).powi(2);
        for (x, pixel) in (0..).zip(canvas.row_mut(y, 0..width)) {
            let share = (((x as f32 / w - 0.5) / 0.8).powi(2) + down).sqrt().min(1.0);
            // Without dither, so slow a gradient shows as rings.
            let dither = noise(x, y);
            let channel = |i: usize| (from[i] + (to[i] - from[i]) * share + dither) as i32 as u32;
            *pixel = 0xff00_0000 | channel(0) << 16 | channel(1) << 8 | channel(2);
        }
    }
    if let Some(color) = floor {
        draw_floor(&mut canvas, color);
    }
    canvas
}

/// A grid in perspective, which fades towards the horizon.
fn draw_floor(canvas: &mut Canvas, color: Color) {
    let (w, h) = (canvas.width as f32, canvas.height as f32);
    let horizon = 0.66 * h;
    let thickness = (w.min(h) / 900.0).max(1.0);
    let faded = |y: f32| color.faded(((y - horizon) / (h - horizon) * 1.4).clamp(0.0, 1.0).sqrt());
    for step in 1..9 {
        let y = horizon + (h - horizon) * (step as f32 / 8.3).powf(2.2);
        let clip = Area::new(0, y as i32, canvas.width, 1).grown(4).within(canvas.area());
        canvas.paint_line([(0.0, y), (w, y)], thickness, 0.0, faded(y), clip);
    }
    for top in (horizon as i32..canvas.height).step_by(4) {
        let clip = Area::new(0, top, canvas.width, 4).within(canvas.area());
        for lane in -16..=16 {
            let across = lane as f32 * w.max(h);
            let ends = [(w / 2.0 + across * 0.035, horizon), (w / 2.0 + across * 0.17, h)];
            canvas.paint_line(ends, thickness, 0.0, faded(top as f32), clip);
        }
    }
}
