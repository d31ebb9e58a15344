use std::collections::HashMap;

use super::canvas::Sprite;
use super::{Area, Art, Canvas, Item, Scene, Shape, Typesetter, damage};

/// Sprites that are off the screen are kept up to this many screenfuls, newest first: enough for
/// the previous screen, and no growth over hours of play and resizing.
const SPARE_SCREENS: i64 = 3;

/// Keeps a canvas equal to the latest scene, by repainting only what changed.
#[derive(Default)]
pub struct Painter {
    canvas: Canvas,
    shown: Vec<Item>,
    /// Each with the number of a late frame that showed it.
    sprites: HashMap<(Art, i32, i32), (Sprite, u64)>,
    frame: u64,
}

impl Painter {
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// The canvas's pixels, for a library that wants them mutable just to read them.
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.canvas.pixels
    }

    /// Returns the areas that were repainted. The scene's first item must cover it opaquely.
    pub fn paint(&mut self, scene: Scene, typesetter: &Typesetter) -> Vec<Area> {
        let whole = Area::new(0, 0, scene.width, scene.height);
        let mut areas = vec![whole];
        if self.canvas.area() != whole {
            self.canvas = Canvas::new(scene.width, scene.height);
        } else {
            let changed = damage::between(&self.shown, &scene.items);
            if changed.iter().map(|area| area.pixels()).sum::<i64>() < whole.pixels() {
                areas = changed.into_iter().map(|area| area.within(whole)).collect();
            }
        }
        areas.retain(|area| !area.is_empty());
        self.frame += 1;
        let known = self.sprites.len();
        for &area in &areas {
            for item in &scene.items {
                self.paint_item(item, item.bounds().within(area), typesetter);
            }
        }
        self.shown = scene.items;
        if self.sprites.len() > known {
            self.note_sprites_shown();
            self.forget_old_sprites();
        }
        areas
    }

    fn note_sprites_shown(&mut self) {
        for item in &self.shown {
            if let Shape::Sprite { art, area, .. } = &item.shape
                && let Some((_, used)) =
                    self.sprites.get_mut(&(art.clone(), area.width(), area.height()))
            {
                *used = self.frame;
            }
        }
    }

    fn forget_old_sprites(&mut self) {
        let spare = self.sprites.values().filter(|(_, used)| *used < self.frame);
        let mut spare: Vec<_> =
            spare.map(|(sprite, used)| (*used, sprite.canvas.area().pixels())).collect();
        spare.sort_unstable_by(|a, b| b.cmp(a));
        let mut room = SPARE_SCREENS * self.canvas.area().pixels();
        let overflows = |&(_, pixels): &(u64, i64)| {
            room -= pixels;
            room < 0
        };
        if let Some((too_old, _)) = spare.into_iter().find(overflows) {
            self.sprites.retain(|_, (_, used)| *used > too_old);
        }
    }

    fn paint_item(&mut self, item: &Item, clip: Area, typesetter: &Typesetter) {
        if clip.is_empty() {
            return;
        }
        match item.shape {
            Shape::Box { area, radius, edge, color } => {
                self.canvas.paint_box(area, radius, edge, color, clip)
            }
            Shape::Line { from, to, width, blur, color } => {
                let ends = [from, to].map(|(x, y)| (x as f32, y as f32));
                self.canvas.paint_line(ends, width as f32, blur as f32, color, clip);
            }
            Shape::Slope { area, left_y, right_y, color } => {
                self.canvas.paint_slope(area, [left_y, right_y], color, clip)
            }
            Shape::Sprite { ref art, area, opacity } => {
                let (width, height) = (area.width(), area.height());
                let draw = || (Sprite::new(art.draw(width, height, typesetter)), self.frame);
                let (sprite, _) =
                    self.sprites.entry((art.clone(), width, height)).or_insert_with(draw);
                sprite.draw(&mut self.canvas, area, opacity, clip);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::render::{Color, Edge, Finish};

    fn random_item(rng: &mut ChaCha8Rng) -> Item {
        let mut number = |range| rng.random_range::<i32, std::ops::Range<i32>>(range);
        let area = Area::new(number(-30..300), number(-30..200), number(0..60), number(0..60));
        let color = Color::hex(number(0..1 << 24) as u32).faded(number(1..4) as f32 / 3.0);
        let edges = [Edge::Filled, Edge::Outline(3), Edge::Soft(7), Edge::Halo(9)];
        let shape = match number(0..7) as usize {
            6 => Shape::Slope { area, left_y: number(0..200), right_y: number(0..200), color },
            4 => Shape::Sprite { art: Art::Ball(color, Finish::Lit), area, opacity: color.alpha },
            5 => Shape::Line {
                from: (area.left, area.top),
                to: (number(0..300), area.bottom),
                width: 3,
                blur: number(0..5),
                color,
            },
            edge => Shape::Box { area, radius: number(0..40), edge: edges[edge], color },
        };
        Item { shape, clip: Area::new(0, 0, 300, 200) }
    }

    #[test]
    fn repainting_the_changes_equals_painting_afresh() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let typesetter = Typesetter::new();
        let whole = Area::new(0, 0, 300, 200);
        let ground = Shape::Box { area: whole, radius: 0, edge: Edge::Filled, color: Color::WHITE };
        let mut scene =
            Scene { width: 300, height: 200, items: vec![Item { shape: ground, clip: whole }] };
        scene.items.extend((0..40).map(|_| random_item(&mut rng)));
        let mut painter = Painter::default();
        for _ in 0..300 {
            let a = rng.random_range(1..=40);
            let b = rng.random_range(1..=40);
            if rng.random() {
                scene.items.swap(a, b)
            } else {
                scene.items[a] = random_item(&mut rng)
            }
            painter.paint(scene.clone(), &typesetter);
            let mut fresh = Painter::default();
            fresh.paint(scene.clone(), &typesetter);
            assert!(painter.canvas() == fresh.canvas());
            assert_eq!(painter.paint(scene.clone(), &typesetter), []);
        }
    }
}
