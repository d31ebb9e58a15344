//! Drawing in layout units, into a scene of pixels.

use std::time::Duration;

use super::{Point, Rect, Theme};
use crate::locale::Localizer;
use crate::render::{Area, Art, Color, Edge, Font, Icon, Ink, Item, Scene, Shape, Typesetter};

/// A window's size, and how many of its pixels make a layout unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: i32,
    pub height: i32,
    pub scale: f32,
    /// How many times larger than usual that is, for large text.
    pub zoom: f32,
}

impl Viewport {
    /// Screens are designed for 1600x900, or 900x1600. In a small window they get fewer units
    /// rather than tiny text, down to the least that every screen fits in.
    pub fn new(width: i32, height: i32, large_text: bool) -> Self {
        let (w, h) = (width.max(1) as f32, height.max(1) as f32);
        let fit = |across: f32, down: f32| (w / across).min(h / down);
        let (usual, least) = match Self::is_tall(w, h) {
            true => (fit(900.0, 1100.0), fit(680.0, 1000.0)),
            false => (fit(1600.0, 900.0), fit(1024.0, 640.0)),
        };
        let scale = usual.max(0.8).min(least / 1.1);
        let zoom = if large_text { (least / scale).min(1.3) } else { 1.0 };
        Self { width, height, scale: scale * zoom, zoom }
    }

    fn is_tall(width: f32, height: f32) -> bool {
        width < 1.15 * height
    }
}

/// A line of text as it was set, so that tests can read the screen.
#[derive(Clone, Debug)]
#[cfg_attr(not(test), expect(dead_code))]
pub struct Label {
    pub text: String,
    /// Around its letters.
    pub rect: Rect,
    pub font: Font,
    pub ink: Ink,
    pub is_cut: bool,
}

/// All that drawing a screen yields.
#[derive(Default)]
pub struct Drawing {
    pub scene: Scene,
    /// When the picture will next change by itself.
    pub wake: Option<Duration>,
    /// That of the topmost text field.
    pub caret: Option<Area>,
    /// The text in the top layer.
    pub labels: Vec<Label>,
}

pub struct Pen<'a> {
    pub now: Duration,
    pub theme: &'static Theme,
    pub words: &'a Localizer,
    /// The whole window.
    pub area: Rect,
    /// As in [`Viewport`]. What is sized by a board must apply it itself.
    pub zoom: f32,
    pub(super) typesetter: &'a Typesetter,
    pub(super) scale: f32,
    pub(super) clip: Rect,
    pub(super) opacity: f32,
    pub drawing: Drawing,
}

impl<'a> Pen<'a> {
    /// A radius that makes any box a pill or a circle.
    pub const ROUND: f32 = 10_000.0;

    pub fn new(
        viewport: Viewport,
        now: Duration,
        theme: &'static Theme,
        words: &'a Localizer,
        typesetter: &'a Typesetter,
    ) -> Self {
        let Viewport { width, height, scale, zoom } = viewport;
        let area = Rect::new(0.0, 0.0, width as f32 / scale, height as f32 / scale);
        let drawing =
            Drawing { scene: Scene { width, height, items: Vec::new() }, ..Drawing::default() };
        Self { now, theme, words, area, zoom, typesetter, scale, clip: area, opacity: 1.0, drawing }
    }

    /// Whether things should be stacked rather than set side by side.
    pub fn is_tall(&self) -> bool {
        Viewport::is_tall(self.area.w, self.area.h)
    }

    pub fn wake_at(&mut self, time: Duration) {
        self.drawing.wake = Some(self.drawing.wake.map_or(time, |wake| wake.min(time)));
    }

    /// Asks for the next frame.
    pub fn animate(&mut self) {
        self.wake_at(self.now);
    }

    /// The length of one pixel.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    pub(super) fn pixels(&self, length: f32) -> i32 {
        (length * self.scale).round() as i32
    }

    /// The size does not depend on the place, so a moving sprite is drawn only once.
    pub(super) fn snap(&self, rect: Rect) -> Area {
        Area::new(
            self.pixels(rect.x),
            self.pixels(rect.y),
            self.pixels(rect.w),
            self.pixels(rect.h),
        )
    }

    pub(super) fn push(&mut self, shape: Shape) {
        let item = Item { shape, clip: self.snap(self.clip) };
        if self.opacity > 0.0 && !item.bounds().is_empty() {
            self.drawing.scene.items.push(item);
        }
    }

    pub(super) fn push_sprite(&mut self, art: Art, area: Area) {
        self.push(Shape::Sprite { art, area, opacity: (self.opacity * 255.0).round() as u8 });
    }

    fn push_box(&mut self, rect: Rect, radius: f32, edge: Edge, color: Color) {
        if color.alpha > 0 {
            let color = color.faded(self.opacity);
            self.push(Shape::Box {
                area: self.snap(rect),
                radius: self.pixels(radius),
                edge,
                color,
            });
        }
    }

    /// Draws only inside `rect` from now on.
    pub(super) fn clip_to(&mut self, rect: Rect) {
        self.clip = rect.within(self.area);
    }

    pub fn unclip(&mut self) {
        self.clip = self.area;
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let before = self.opacity;
        self.opacity *= opacity.clamp(0.0, 1.0);
        draw(self);
        self.opacity = before;
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.push_box(rect, radius, Edge::Filled, color);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.push_box(rect, radius, Edge::Outline(self.pixels(width).max(1)), color);
    }

    pub fn glow(&mut self, rect: Rect, radius: f32, reach: f32, color: Color) {
        self.push_box(
            rect,
            radius,
            Edge::Halo(self.pixels(reach)),
            color.faded(0.55 * self.theme.glow),
        );
    }

    /// The shadow around something large, without the cost of the part that it hides.
    pub fn rim_shadow(&mut self, rect: Rect, radius: f32, reach: f32) {
        self.push_box(
            rect,
            radius,
            Edge::Halo(self.pixels(reach)),
            Color::BLACK.faded(0.5 * self.theme.glow),
        );
    }

    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, darkness: f32) {
        let darkness = darkness * self.theme.glow.sqrt();
        let blur = self.pixels(blur);
        if radius == Self::ROUND {
            // Hundreds of pieces cast the same shadow, so it is worth keeping as a sprite.
            self.faded(darkness, |pen| {
                pen.push_sprite(Art::Shadow(blur), pen.snap(rect).grown(blur))
            });
        } else {
            self.push_box(rect, radius, Edge::Soft(blur), Color::BLACK.faded(darkness));
        }
    }

    pub fn line(&mut self, ends: [Point; 2], width: f32, blur: f32, color: Color) {
        let [from, to] = ends.map(|end| (self.pixels(end.x), self.pixels(end.y)));
        let width = self.pixels(width).max(1);
        let blur = self.pixels(blur);
        let color = color.faded(self.opacity);
        self.push(Shape::Line { from, to, width, blur, color });
    }

    /// Fills what is under a line from left to right, down to `floor`.
    pub fn slope(&mut self, ends: [Point; 2], floor: f32, color: Color) {
        let [(left, left_y), (right, right_y)] =
            ends.map(|end| (self.pixels(end.x), self.pixels(end.y)));
        let area = Area { left, top: left_y.min(right_y), right, bottom: self.pixels(floor) };
        self.push(Shape::Slope { area, left_y, right_y, color: color.faded(self.opacity) });
    }

    pub fn sprite(&mut self, rect: Rect, art: Art) {
        self.push_sprite(art, self.snap(rect));
    }

    /// A sprite whose corners are rounded in pixels.
    pub fn rounded(&mut self, rect: Rect, radius: f32, art: impl FnOnce(i32) -> Art) {
        self.sprite(rect, art(self.pixels(radius)));
    }

    /// A piece with a rim, so that a black one shows on a dark panel.
    pub fn swatch(&mut self, centre: Point, radius: f32, art: Art) {
        self.fill(Rect::around(centre, radius + 1.0), Self::ROUND, self.theme.dim);
        self.sprite(Rect::around(centre, radius), art);
    }

    pub fn icon(&mut self, centre: Point, size: f32, icon: Icon, color: Color) {
        self.sprite(Rect::centred(centre, size, size), Art::Icon(icon, color));
    }

    pub fn panel(&mut self, rect: Rect, radius: f32) {
        self.fill(rect, radius, self.theme.panel);
        self.outline(rect, radius, 1.5, self.theme.border);
    }

    /// Marks what has the focus or the move: by a thick edge as well as by colour.
    pub fn highlight(&mut self, rect: Rect, radius: f32, color: Color) {
        self.glow(rect, radius, 24.0, color);
        self.outline(rect, radius, self.theme.lit_edge(), color);
    }

    /// As `highlight`, for a row of a list, whose glow would be cut off.
    pub fn focus_ring(&mut self, rect: Rect, radius: f32) {
        self.outline(rect, radius, self.theme.lit_edge(), self.theme.warm);
    }

    /// A track, filled from the left.
    pub fn bar(&mut self, rect: Rect, share: f32, color: Color) {
        self.fill(rect, Self::ROUND, self.theme.raised);
        self.fill(Rect { w: rect.w * share.clamp(0.0, 1.0), ..rect }, Self::ROUND, color);
    }
}
