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
