//! The levels as a flight of stairs.

use crate::engine::Level;
use crate::ui::kit::Rect;

pub struct Stair {
    pub level: Level,
    pub step: Rect,
    /// The square on top of the step.
    pub face: Rect,
}

/// The corner above the lowest steps stays free.
pub fn stairs(area: Rect, lowest_step: f32) -> impl Iterator<Item = Stair> {
    let count = Level::all().count();
    Level::all().zip(area.grid(count, 1, 6.0)).map(move |(level, mut column)| {
        let size = (column.w * 0.94).min(area.h * 0.38);
        let rise = (area.h - size - lowest_step - 4.0) / (count - 1) as f32;
        let step = column.cut_bottom(lowest_step + rise * f32::from(level.number() - 1), 4.0);
        Stair { level, step, face: column.cut_bottom(size, 0.0).middle(size, size) }
    })
}
