//! Text: choosing a face for each letter, shaping, measuring and rasterising.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use swash::GlyphId;
use swash::scale::{Render, ScaleContext, Source, StrikeWith};
use swash::shape::{Direction, ShapeContext};
use swash::text::{Codepoint, Script};

use super::bidi::visual_runs;
use super::fonts::{self, Face};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Text,
    /// Has figures of one width, so that a running clock stands still.
    Bold,
    Title,
    /// `Text` with its letters spaced out, for captions in capitals.
    Caption,
    /// `Title` with its letters spaced out.
    Sign,
}

/// Clocks make new strings all the time, so the cache starts over at this size.
const MOST_LINES: usize = 4000;

impl Font {
    /// Its file, and the extra space after each letter in ems.
    fn setting(self) -> (usize, f32) {
        match self {
            Font::Text => (0, 0.0),
            Font::Bold => (1, 0.0),
            Font::Title => (2, 0.01),
            Font::Caption => (0, 0.12),
            Font::Sign => (2, 0.08),
        }
    }
}

/// A shaped line. Lengths are in ems, so one serves every size.
#[derive(Default)]
struct Line {
    glyphs: Vec<Glyph>,
    /// Where each character begins and ends. In right-to-left text it ends further left.
    spans: Vec<[f32; 2]>,
    width: f32,
}

/// The glyphs that some characters make together.
struct Cluster {
    glyphs: Vec<swash::shape::cluster::Glyph>,
    letters: Range<usize>,
}

impl Line {
    /// Adds a cluster on the right. Its letters are counted from `first_index`.
    fn push(
        &mut self,
        cluster: &Cluster,
        face: usize,
        spacing: f32,
        first_index: usize,
        direction: Direction,
    ) {
        let left = self.width;
        for glyph in &cluster.glyphs {
            self.glyphs.push(Glyph { face, id: glyph.id, x: self.width + glyph.x, y: glyph.y });
            self.width += glyph.advance + spacing;
        }
        let [start, end] = if direction == Direction::RightToLeft {
            [self.width, left]
        } else {
            [left, self.width]
        };
        // The letters of a ligature share its width.
        let step = (end - start) / cluster.letters.len() as f32;
        for (before, index) in cluster.letters.clone().enumerate() {
            self.spans[first_index + index] =
                [before, before + 1].map(|steps| start + step * steps as f32);
        }
    }
}

struct Glyph {
    face: usize,
    id: GlyphId,
    x: f32,
    y: f32,
}

pub struct Typesetter(RefCell<State>);

struct State {
    /// Our own faces, then those borrowed from the system.
    faces: Vec<Face>,
    fallbacks: HashMap<char, usize>,
    lines: HashMap<(Font, String), Rc<Line>>,
    shaper: ShapeContext,
    scaler: ScaleContext,
}

impl Typesetter {
    pub fn new() -> Self {
        Self(RefCell::new(State {
            faces: Face::own().collect(),
            fallbacks: HashMap::new(),
            lines: HashMap::new(),
            shaper: ShapeContext::new(),
            scaler: ScaleContext::new(),
        }))
    }

    pub fn width(&self, text: &str, font: Font, size: f32) -> f32 {
        self.0.borrow_mut().line(text, font).width * size
    }

    /// Where each character begins and ends, from the line's left edge.
    pub fn spans(&self, text: &str, font: Font, size: f32) -> Vec<[f32; 2]> {
        let line = self.0.borrow_mut().line(text, font);
        line.spans.iter().map(|span| span.map(|x| x * size)).collect()
    }

    /// Whether the fonts that ship with the program have every letter; with `may_borrow`, any fonts.
    #[cfg(test)]
    pub fn has_glyphs(&self, text: &str, font: Font, may_borrow: bool) -> bool {
        let line = self.0.borrow_mut().line(text, font);
        line.glyphs
            .iter()
            .all(|glyph| glyph.id != 0 && (may_borrow || glyph.face < fonts::OWN.len()))
    }

    /// Gives `ink` the coverage of each pixel of a line that starts at `origin`, on its baseline.
    pub(super) fn rasterise(
        &self,
        text: &str,
        font: Font,
        size: f32,
        origin: (f32, i32),
        mut ink: impl FnMut(i32, i32, u8),
    ) {
        let state = &mut *self.0.borrow_mut();
        for glyph in &state.line(text, font).glyphs {
            let x = origin.0 + glyph.x * size;
            let mut scaler =
                state.scaler.builder(state.faces[glyph.face].font()).size(size).build();
            let mut render =
                Render::new(&[Source::Outline, Source::ColorBitmap(StrikeWith::BestFit)]);
            let Some(image) =
                render.offset((x - x.floor(), 0.0).into()).render(&mut scaler, glyph.id)
            else {
                continue;
            };
            let place = image.placement;
            let width = image.placement.width.max(1) as usize;
            let left = x.floor() as i32 + place.left;
            let top = origin.1 - (glyph.y * size) as i32 - place.top;
            // Of a colour emoji, only the silhouette is used: its last channel.
            let channels = (image.data.len() / (width * place.height.max(1) as usize)).max(1);
            for (index, pixel) in image.data.chunks_exact(channels).enumerate() {
                ink(
                    left + (index % width) as i32,
                    top + (index / width) as i32,
                    pixel[channels - 1],
                );
            }
        }
    }
}

impl State {
    fn line(&mut self, text: &str, font: Font) -> Rc<Line> {
        let key = (font, text.to_owned());
        if let Some(line) = self.lines.get(&key) {
            return Rc::clone(line);
        }
        if self.lines.len() >= MOST_LINES {
            self.lines.clear();
        }
        let line = Rc::new(self.shape(text, font));
        self.lines.insert(key, Rc::clone(&line));
        line
    }

    fn shape(&mut self, text: &str, font: Font) -> Line {
        let text = text.replace(char::is_control, " ");
        let (preferred, spacing) = font.setting();
        let mut line = Line { spans: vec![[0.0; 2]; text.chars().count()], ..Line::default() };
        for run in visual_runs(&text) {
            let faces = run.letters.iter().map(|&letter| self.face_for(letter.1, preferred));
            let letters: Vec<_> = run.letters.iter().copied().zip(faces).collect();
            let mut parts: Vec<_> = letters.chunk_by(|a, b| a.1 == b.1).collect();
            if run.direction == Direction::RightToLeft {
                parts.reverse();
            }
            for part in parts {
                let ((first_index, _), face) = part[0];
                let text: String = part.iter().map(|&((_, letter), _)| letter).collect();
                for cluster in self.clusters(&text, face, font, run.direction) {
                    line.push(&cluster, face, spacing, first_index, run.direction);
                }
            }
        }
        line.width = (line.width - spacing).max(0.0);
        line
    }

    /// Shapes text of one face and one direction. The clusters come from left to right.
    fn clusters(
        &mut self,
        text: &str,
        face: usize,
        font: Font,
        direction: Direction,
    ) -> Vec<Cluster> {
        let script = match text.chars().next() {
            Some(first) if face >= fonts::OWN.len() => first.script(),
            _ => Script::Latin,
        };
        let mut shaper = (self.shaper.builder(self.faces[face].font()).size(1.0))
            .script(script)
            .direction(direction)
            // cv05 gives the l a tail, so that the point l11 cannot be misread.
            .features([("tnum", u16::from(font == Font::Bold)), ("calt", 0), ("cv05", 1)])
            .build();
        shaper.add_str(text);
        let starts: Vec<_> = text.char_indices().map(|(start, _)| start).collect();
        let index_of = |byte: u32| starts.partition_point(|&start| start < byte as usize);
        let mut clusters = Vec::new();
        shaper.shape_with(|cluster| {
            let letters = index_of(cluster.source.start)..index_of(cluster.source.end);
            clusters.push(Cluster { glyphs: cluster.glyphs.to_vec(), letters });
        });
        if direction == Direction::RightToLeft {
            clusters.reverse();
        }
        clusters
    }

    fn face_for(&mut self, letter: char, preferred: usize) -> usize {
        let mut loaded = [preferred].into_iter().chain(0..self.faces.len());
        if let Some(face) = loaded.find(|&face| self.faces[face].has(letter)) {
            return face;
        }
        *self.fallbacks.entry(letter).or_insert_with(|| {
            Face::of_system(letter).map_or(0, |face| {
                self.faces.push(face);
                self.faces.len() - 1
            })
        })
    }
}
