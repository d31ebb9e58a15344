//! Boxes and lines, painted from each pixel's distance to their edge. One formula gives
//! anti-aliasing, outlines, shadows and glows, and any part can be painted alone.

use super::pixel::{opacity, over, scaled};
use super::{Area, Canvas, Color};
use crate::simd::{InstructionSet, with_simd};

/// What is painted of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    Filled,
    /// A band this wide inside the edge.
    Outline(i32),
    /// Filled, fading out over this distance each side of the edge: a shadow.
    Soft(i32),
    /// Only outside the edge, fading out over this distance: a glow.
    Halo(i32),
}

impl Edge {
    pub(super) fn outreach(self) -> i32 {
        match self {
            Edge::Filled | Edge::Outline(_) => 0,
            Edge::Soft(blur) | Edge::Halo(blur) => blur,
        }
    }
}

/// A rounded rectangle, for measuring distances to.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    centre: (f32, f32),
    /// Half the size of the rectangle that the corners' centres make.
    core: (f32, f32),
    radius: f32,
}

impl Outline {
    pub fn new(area: Area, radius: i32) -> Self {
        let half = (area.width() as f32 / 2.0, area.height() as f32 / 2.0);
        let radius = (radius as f32).min(half.0).min(half.1);
        let centre = (area.left as f32 + half.0, area.top as f32 + half.1);
        Self { centre, core: (half.0 - radius, half.1 - radius), radius }
    }

    /// Negative inside.
    #[inline(always)]
    pub fn distance(self, x: f32, y: f32) -> f32 {
        let dx = (x - self.centre.0).abs() - self.core.0;
        let dy = (y - self.centre.1).abs() - self.core.1;
        // With no branch, so that a row is worked out eight pixels at a time.
        let (across, down) = (dx.max(0.0), dy.max(0.0));
        let to_core = (across * across + down * down).sqrt() + dx.max(dy).min(0.0);
        to_core - self.radius
    }
}

/// How much of a pixel lies inside an edge that its centre is `distance` outside of.
#[inline(always)]
pub(super) fn inside(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

#[inline(always)]
pub(super) fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

#[derive(Clone, Copy)]
struct BoxPaint {
    area: Area,
    outline: Outline,
    /// Further inside the edge than this, all is one shade.
    inreach: i32,
    pixel: u32,
    clip: Area,
}

impl BoxPaint {
    /// `coverage` is that of a pixel at a distance from the edge.
    #[inline(always)]
    fn paint(self, canvas: &mut Canvas, coverage: impl Fn(f32) -> f32) {
        let Self { area, outline, inreach, pixel, clip } = self;
        let corner = inreach.max(outline.radius.ceil() as i32);
        for y in clip.top..clip.bottom {
            let is_between_corners = (area.top + corner..area.bottom - corner).contains(&y);
            let margin = if is_between_corners { inreach } else { corner };
            let start = (area.left + margin).clamp(clip.left, clip.right);
            let end = (area.right - margin).clamp(start, clip.right);
            let middle = y as f32 + 0.5;
            let share = coverage(outline.distance(start as f32 + 0.5, middle));
            canvas.fill_row(y, start..end, scaled(pixel, opacity(share)));
            for xs in [clip.left..start, end..clip.right] {
                let first = xs.start;
                for (index, under) in canvas.row_mut(y, xs).iter_mut().enumerate() {
                    let x = (first + index as i32) as f32 + 0.5;
                    let share = coverage(outline.distance(x, middle));
                    *under = over(scaled(pixel, opacity(share)), *under);
                }
            }
        }
    }
}

impl Canvas {
    pub(super) fn paint_box(
        &mut self,
        area: Area,
        radius: i32,
        edge: Edge,
        color: Color,
        clip: Area,
    ) {
        let inreach = match edge {
            Edge::Outline(depth) | Edge::Soft(depth) => depth + 1,
            Edge::Filled | Edge::Halo(_) => 2,
        };
        let outline = Outline::new(area, radius);
        let job = BoxPaint { area, outline, inreach, pixel: color.pixel(), clip };
        // Each kind of edge gets a loop of its own.
        with_simd!(InstructionSet::best(), _ => match edge {
            Edge::Filled => job.paint(self, inside),
            Edge::Outline(width) => {
                job.paint(self, |distance| inside(distance) - inside(distance + width as f32))
            }
            Edge::Soft(blur) => {
                job.paint(self, |distance| smooth(0.5 - distance / (2 * blur.max(1)) as f32))
            }
            Edge::Halo(blur) => job.paint(self, |distance| {
                let nearness = (1.0 - distance / blur.max(1) as f32).clamp(0.0, 1.0);
                nearness * nearness * nearness * (1.0 - inside(distance + 1.0))
            }),
        })
    }

    /// Its upper edge is not smoothed: a line is drawn over it.
    pub(super) fn paint_slope(
        &mut self,
        area: Area,
        [left_y, right_y]: [i32; 2],
        color: Color,
        clip: Area,
    ) {
        let pixel = color.pixel();
        let width = area.width().max(1);
        for y in clip.top..clip.bottom {
            for (x, under) in (clip.left..).zip(self.row_mut(y, clip.left..clip.right)) {
                if (y - left_y) * width >= (x - area.left) * (right_y - left_y) {
                    *under = over(pixel, *under);
                }
            }
        }
    }

    pub(super) fn paint_line(
        &mut self,
        ends: [(f32, f32); 2],
        width: f32,
        blur: f32,
        color: Color,
        clip: Area,
    ) {
        let [(x0, y0), (x1, y1)] = ends;
        let pixel = color.pixel();
        let (dx, dy) = (x1 - x0, y1 - y0);
        let length_squared = (dx * dx + dy * dy).max(0.01);
        let reach = width / 2.0 + blur + 1.0;
        for row in clip.top..clip.bottom {
            let y = row as f32 + 0.5 - y0;
            let mut xs = clip.left..clip.right;
            if dy.abs() >= 1.0 {
                let middle = x0 + y * dx / dy;
                let half = reach * length_squared.sqrt() / dy.abs();
                xs = xs.start.max((middle - half) as i32 - 1)
                    ..xs.end.min((middle + half) as i32 + 2);
            }
            for (column, under) in xs.clone().zip(self.row_mut(row, xs)) {
                let x = column as f32 + 0.5 - x0;
                let along = ((x * dx + y * dy) / length_squared).clamp(0.0, 1.0);
                let distance =
                    ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt() - width / 2.0;
                let share = if blur > 0.0 {
                    smooth(0.5 - distance / (2.0 * blur))
                } else {
                    inside(distance)
                };
                *under = over(scaled(pixel, opacity(share)), *under);
            }
        }
    }
}
