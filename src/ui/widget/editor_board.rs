//! A board on which a position is set up.

use crate::render::{Color, Icon};
use crate::rules::{Contents, Draft, Piece, Square, Variant};
use crate::ui::board::{Board, View};
use crate::ui::games::{self, lay_out};
use crate::ui::kit::{Input, Key, Pen, Point, Rect, Style};

/// What choosing a spot does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Put(Piece),
    Stones(i8),
    Mark,
    Erase,
}

impl Tool {
    pub fn all(variant: Variant) -> Vec<Tool> {
        let mut tools = match variant.traits().contents {
            Contents::Stones { .. } => [1, 5, -1].map(Tool::Stones).to_vec(),
            Contents::Pieces { pieces, .. } => pieces.into_iter().map(Tool::Put).collect(),
        };
        tools.extend((!variant.start().arrangement().marks.is_empty()).then_some(Tool::Mark));
        tools.push(Tool::Erase);
        tools
    }

    /// The one that takes away a single stone or piece.
    pub fn remove_one(variant: Variant) -> Tool {
        match variant.traits().contents {
            Contents::Stones { .. } => Tool::Stones(-1),
            Contents::Pieces { .. } => Tool::Erase,
        }
    }

    pub fn draw(self, pen: &mut Pen<'_>, rect: Rect, variant: Variant, ink: Color) {
        let centre = rect.centre();
        let size = rect.w.min(rect.h);
        match self {
            Tool::Put(piece) => games::of(variant.family()).draw_piece(
                pen,
                Rect::around(centre, size / 2.0),
                variant,
                piece,
            ),
            Tool::Stones(stones) => pen.tag(
                centre,
                &format!("{stones:+}").replace('-', "−"),
                Style::bold(size * 0.42, ink),
            ),
            Tool::Mark => {
                games::of(variant.family()).draw_mark(pen, Rect::around(centre, size / 2.0))
            }
            Tool::Erase => pen.icon(centre, size * 0.5, Icon::Bin, ink),
        }
    }
}

pub struct EditorBoard {
    pub draft: Draft,
    pub tool: Tool,
    pub view: View,
    /// What the pointer or the cursor is on.
    aim: Option<Square>,
    shows_cursor: bool,
    drawn: Option<Box<dyn Board>>,
}

impl EditorBoard {
    pub fn new(draft: Draft, view: View) -> Self {
        let tool = Tool::all(draft.board().variant())[0];
        Self { draft, tool, view, aim: None, shows_cursor: false, drawn: None }
    }

    pub fn draw(&mut self, pen: &mut Pen<'_>, area: Rect) {
        let board = lay_out(self.draft.board(), area, self.view, pen);
        board.draw_draft(pen, &self.draft, if self.shows_cursor { self.aim } else { None });
        self.drawn = Some(board);
    }

    fn places(&self) -> Vec<(Rect, Square)> {
        let places = self
            .drawn
            .iter()
            .flat_map(|board| board.places().into_iter().map(|spot| (board.spot(spot), spot)));
        places.collect()
    }

    fn point_at(&mut self, point: Point) {
        let under = self.places().into_iter().find(|(rect, _)| rect.contains(point));
        self.aim = under.map(|(_, spot)| spot);
        self.shows_cursor = false;
    }

    /// Moves the pointer or the cursor. True if the input chooses the spot that it is on.
    pub fn aim(&mut self, input: &Input) -> bool {
        match *input {
            Input::PointAt(point) | Input::Press(point) => self.point_at(point),
            Input::Key(Key::Enter | Key::Space) if self.shows_cursor => return true,
            Input::Key(key @ (Key::Enter | Key::Space | Key::Arrow(_))) => {
                let places = self.places();
                let aimed_at = places.iter().find(|&&(_, spot)| Some(spot) == self.aim);
                let Some(&(rect, from)) = aimed_at.or(places.get(places.len() / 2)) else {
                    return false;
                };
                let next = match key {
                    Key::Arrow(direction) if self.shows_cursor => direction.nearest(rect, places),
                    _ => None,
                };
                self.aim = next.or(Some(from));
                self.shows_cursor = true;
            }
            _ => {}
        }
        matches!(input, Input::Press(_)) && self.aim.is_some()
    }

    /// Uses a tool on the spot that is aimed at. False if nothing can stand there.
    pub fn apply(&mut self, tool: Tool) -> bool {
        let Some(spot) = self.aim.filter(|&aim| self.places().iter().any(|&(_, spot)| spot == aim))
        else {
            return true;
        };
        match tool {
            Tool::Put(piece) => return self.draft.put(spot, piece),
            Tool::Stones(stones) => self.draft.add_stones(spot, stones),
            Tool::Mark => return self.draft.toggle_mark(spot),
            Tool::Erase => self.draft.take(spot),
        }
        true
    }

    /// The place of a spot, as the board was last drawn.
    #[cfg(test)]
    pub fn place_of(&self, spot: Square) -> Rect {
        self.drawn.as_ref().unwrap().spot(spot)
    }
}
