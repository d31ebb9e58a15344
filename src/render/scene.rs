use super::{Art, Color};

/// A picture as plain data, in whole pixels, back to front.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub width: i32,
    pub height: i32,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub shape: Shape,
    pub clip: Area,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A rounded rectangle; with a large radius, a pill or a circle.
    Box { area: Area, radius: i32, edge: Edge, color: Color },
    /// A line with round ends. Its edge fades over `blur` pixels.
    Line { from: (i32, i32), to: (i32, i32), width: i32, blur: i32, color: Color },
    /// The part of an area that lies under a straight line, from its left edge to its right.
    Slope { area: Area, left_y: i32, right_y: i32, color: Color },
    /// Art, drawn once for each size and kept.
    Sprite { art: Art, area: Area, opacity: u8 },
}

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

impl Item {
    /// The pixels that it can touch.
    pub fn bounds(&self) -> Area {
        self.clip.within(match self.shape {
            Shape::Box { area, edge, .. } => area.grown(edge.outreach()),
            Shape::Line { from, to, width, blur, .. } => {
                let dot = |(x, y)| Area { left: x, top: y, right: x, bottom: y };
                dot(from).union(dot(to)).grown(width / 2 + blur + 2)
            }
            Shape::Slope { area, .. } | Shape::Sprite { area, .. } => area,
        })
    }
}

/// A rectangle of pixels. `right` and `bottom` are outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    pub fn new(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn width(self) -> i32 {
        (self.right - self.left).max(0)
    }

    pub fn height(self) -> i32 {
        (self.bottom - self.top).max(0)
    }

    pub fn pixels(self) -> i64 {
        i64::from(self.width()) * i64::from(self.height())
    }

    pub fn is_empty(self) -> bool {
        self.pixels() == 0
    }

    pub fn within(self, other: Area) -> Area {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        Area {
            left,
            top,
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn union(self, other: Area) -> Area {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
        Area {
            left,
            top,
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn grown(self, by: i32) -> Area {
        Area {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }
}
