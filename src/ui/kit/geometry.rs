//! Places on the screen, in layout units: pixels of a 1600x900 window.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn polar(radius: f32, angle: f32) -> Self {
        Self::new(angle.cos(), angle.sin()) * radius
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// The item that lies nearest this way from `from`. Those in line with it come first.
    pub fn nearest<T>(self, from: Rect, items: impl IntoIterator<Item = (Rect, T)>) -> Option<T> {
        let turned = |rect: Rect| match self {
            Direction::Right => rect,
            Direction::Left => Rect { x: -rect.right(), ..rect },
            Direction::Down => Rect::new(rect.y, rect.x, rect.h, rect.w),
            Direction::Up => Rect::new(-rect.bottom(), rect.x, rect.h, rect.w),
        };
        let from = turned(from);
        let cost = |rect: Rect| {
            let aside = (rect.y - from.bottom()).max(from.y - rect.bottom()).max(0.0);
            let off_line = (rect.centre().y - from.centre().y).abs();
            (rect.x - from.right()).max(0.0) + 4.0 * aside + off_line / 20.0
        };
        let ahead = items.into_iter().map(|(rect, item)| (turned(rect), item));
        let ahead = ahead.filter(|(rect, _)| rect.x >= from.right() - from.w / 4.0);
        ahead.min_by(|a, b| cost(a.0).total_cmp(&cost(b.0))).map(|(_, item)| item)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w: w.max(0.0), h: h.max(0.0) }
    }

    pub fn centred(centre: Point, w: f32, h: f32) -> Self {
        Self::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    /// The square around a circle.
    pub fn around(centre: Point, radius: f32) -> Self {
        Self::centred(centre, 2.0 * radius, 2.0 * radius)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn corners(self) -> [Point; 4] {
        [
            (self.x, self.y),
            (self.right(), self.y),
            (self.x, self.bottom()),
            (self.right(), self.bottom()),
        ]
        .map(|(x, y)| Point::new(x, y))
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn within(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Rect::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.within(other).w > 0.0 && self.within(other).h > 0.0
    }

    pub fn inset(self, x: f32, y: f32) -> Rect {
        Rect::centred(self.centre(), (self.w - 2.0 * x).max(0.0), (self.h - 2.0 * y).max(0.0))
    }

    pub fn moved(self, x: f32, y: f32) -> Rect {
        Rect { x: self.x + x, y: self.y + y, ..self }
    }

    /// Its middle, at most this large.
    pub fn middle(self, w: f32, h: f32) -> Rect {
        Rect::centred(self.centre(), self.w.min(w), self.h.min(h))
    }

    /// Takes a strip off the top, and a gap after it.
    pub fn cut_top(&mut self, h: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.x, self.y, self.w, h.min(self.h));
        *self = Rect::new(self.x, self.y + h + gap, self.w, self.h - h - gap);
        strip
    }

    pub fn cut_bottom(&mut self, h: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.x, self.bottom() - h.min(self.h), self.w, h.min(self.h));
        self.h = (self.h - h - gap).max(0.0);
        strip
    }

    pub fn cut_left(&mut self, w: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.x, self.y, w.min(self.w), self.h);
        *self = Rect::new(self.x + w + gap, self.y, self.w - w - gap, self.h);
        strip
    }

    pub fn cut_right(&mut self, w: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.right() - w.min(self.w), self.y, w.min(self.w), self.h);
        self.w = (self.w - w - gap).max(0.0);
        strip
    }

    /// Equal cells, row by row.
    pub fn grid(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let step = |length: f32, count: usize| (length + gap) / count as f32;
        let across = step(self.w, columns);
        let down = step(self.h, rows);
        (0..columns * rows).map(move |cell| {
            let column = (cell % columns) as f32;
            let row = (cell / columns) as f32;
            Rect::new(self.x + column * across, self.y + row * down, across - gap, down - gap)
        })
    }

    pub fn columns<const N: usize>(self, gap: f32) -> [Rect; N] {
        let mut cells = self.grid(N, 1, gap);
        [(); N].map(|()| cells.next().unwrap_or_default())
    }

    pub fn rows<const N: usize>(self, gap: f32) -> [Rect; N] {
        let mut cells = self.grid(1, N, gap);
        [(); N].map(|()| cells.next().unwrap_or_default())
    }
}
