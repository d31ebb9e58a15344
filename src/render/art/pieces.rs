use super::Finish;
use crate::render::shapes::{Outline, inside, smooth};
use crate::render::{Area, Canvas, Color, Edge};

/// Shades a pill that fills the canvas. `shade` gets the place, from -1 to 1 each way, and the
/// depth inside the edge, in radii. An inked finish adds the outline.
fn pill(width: i32, height: i32, finish: Finish, shade: impl Fn(f32, f32, f32) -> Color) -> Canvas {
    let outline = Outline::new(Area::new(0, 0, width, height), i32::MAX);
    let radius = width.min(height) as f32 / 2.0;
    let ink = (radius * 0.08).clamp(1.2, 5.0);
    Canvas::shaded(width, height, |x, y| {
        let distance = outline.distance(x, y);
        let color =
            shade(2.0 * x / width as f32 - 1.0, 2.0 * y / height as f32 - 1.0, -distance / radius);
        let inked = if finish == Finish::Inked { 1.0 - inside(distance + ink) } else { 0.0 };
        color.mix(Color::BLACK, inked).faded(inside(distance))
    })
}

/// 1 at a place, falling smoothly to 0 at `reach` from it.
fn spot((x, y): (f32, f32), (at_x, at_y): (f32, f32), reach: f32) -> f32 {
    smooth(1.0 - ((x - at_x).powi(2) + (y - at_y).powi(2)).sqrt() / reach)
}

pub(super) fn hollow(width: i32, height: i32, color: Color, finish: Finish) -> Canvas {
    let lip = (5.0 / width.min(height) as f32).max(0.03);
    pill(width, height, finish, |x, y, depth| {
        if finish == Finish::Inked {
            return color;
        }
        let wall = 1.0 - smooth(depth / 0.55);
        let floor =
            color.lit(-0.32 + 0.32 * spot((x, y), (0.0, 0.35), 1.2) - wall * (0.26 - 0.3 * y));
        // The near lip catches the light.
        floor.mix(
            Color::hex(0xe0a868),
            smooth(2.0 - 2.0 * depth / lip) * smooth(0.25 + 0.6 * y) * 0.8,
        )
    })
}

pub(super) fn shadow(width: i32, height: i32, blur: i32) -> Canvas {
    let mut canvas = Canvas::new(width, height);
    let whole = canvas.area();
    canvas.paint_box(whole.grown(-blur), i32::MAX, Edge::Soft(blur), Color::BLACK, whole);
    canvas
}

pub(super) fn ball(width: i32, height: i32, color: Color, finish: Finish) -> Canvas {
    pill(width, height, finish, |x, y, depth| {
        if finish == Finish::Inked {
            return color;
        }
        let from_lamp = ((x + 0.33).powi(2) + (y + 0.4).powi(2)).sqrt();
        let body = color.lit(0.3 - 0.42 * from_lamp);
        let bounce = 0.14 * spot((x, y), (0.4, 0.6), 0.5) * smooth(depth * 6.0);
        body.lit(
            bounce
                + 0.16 * spot((x, y), (-0.33, -0.4), 0.7)
                + 0.62 * spot((x, y), (-0.35, -0.43), 0.3),
        )
    })
}

pub(super) fn disc(width: i32, height: i32, color: Color, finish: Finish) -> Canvas {
    let groove_width = (3.0 / width as f32).max(0.04);
    // On a small disc, inked grooves would swamp its colour.
    let ink = if width < 44 {
        0.0
    } else if color.rgb[1] < 128 {
        1.0
    } else {
        -1.0
    };
    pill(width, height, finish, |x, y, depth| {
        let grooves = |lower: f32| {
            let radius = (x * x + (y - lower).powi(2)).sqrt();
            smooth(1.0 - (radius - 0.72).abs().min((radius - 0.46).abs()) / groove_width)
        };
        if finish == Finish::Inked {
            return color.lit(ink * (1.5 * grooves(0.0)).min(1.0));
        }
        let face =
            color.lit(0.2 * spot((x, y), (-0.3, -0.35), 1.2) - 0.16 * smooth(0.5 + 0.35 * (x + y)));
        let bevel = (1.0 - smooth(depth / 0.13)) * (-0.1 - 0.2 * (0.5 * x + y));
        face.lit(bevel - 0.3 * grooves(0.0) + 0.16 * grooves(groove_width))
    })
}

pub(super) fn counter(width: i32, height: i32, color: Color, finish: Finish) -> Canvas {
    let [across, down] = [width, height].map(|length| length as f32 / 2.0);
    let ink = (across.max(down) * 0.08).clamp(1.2, 5.0);
    Canvas::shaded(width, height, |x, y| {
        let [x, y] = [x / across - 1.0, y / down - 1.0];
        let radius = x.hypot(y).max(0.01);
        // An ellipse's edge is this many pixels away, near enough.
        let distance = (radius - 1.0) * radius / (x / across).hypot(y / down).max(1e-4);
        let shade = match finish {
            Finish::Inked => color.mix(Color::BLACK, 1.0 - inside(distance + ink)),
            Finish::Lit => {
                let face = color.lit(
                    0.16 * spot((x, y), (-0.3, -0.4), 1.3) - 0.1 * smooth(0.5 + 0.4 * (x + y)),
                );
                face.lit((1.0 - smooth((1.0 - radius) / 0.16)) * (-0.02 - 0.24 * (0.5 * x + y)))
            }
        };
        shade.faded(inside(distance))
    })
}
