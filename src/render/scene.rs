use super::{Area, Art, Color, Edge};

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
