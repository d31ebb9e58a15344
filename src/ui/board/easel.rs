//! A board on which a position is set up.

use super::figure::Figure;
use super::{Board, View, kalah, lay_out, swatch};
use crate::render::{Color, Icon};
use crate::rules::{Draft, Family, Piece, Side, Square, Variant};
use crate::ui::kit::{Input, Key, Pen, Point, Rect, Style};

/// What choosing a spot does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Put(Piece),
    Stones(i8),
    Erase,
}

impl Tool {
    pub fn all(family: Family) -> Vec<Tool> {
        let piece = |king| move |side| Tool::Put(Piece { side, king });
        let tools = match family {
            Family::Kalah => [1, 5, -1].map(Tool::Stones).to_vec(),
            Family::Gobang => Side::BOTH.map(piece(false)).to_vec(),
            Family::Draughts => [false, true].map(|king| Side::BOTH.map(piece(king))).concat(),
        };
        tools.into_iter().chain([Tool::Erase]).collect()
    }

    pub fn draw(self, pen: &mut Pen<'_>, rect: Rect, variant: Variant, ink: Color) {
        let (centre, size) = (rect.centre(), rect.w.min(rect.h));
        match self {
            Tool::Put(piece) if variant.family() == Family::Draughts => {
                Figure::new(piece, Vec::new(), centre).draw(pen, size * 0.86, variant)
            }
            Tool::Put(piece) => {
                pen.fill(Rect::around(centre, size * 0.33 + 1.0), Pen::ROUND, pen.theme.dim);
                swatch(pen, variant, piece.side)
                    .into_iter()
                    .for_each(|art| pen.sprite(Rect::around(centre, size * 0.33), art));
            }
            Tool::Stones(stones) => pen.tag(
                centre,
                &format!("{stones:+}").replace('-', "−"),
                Style::bold(size * 0.42, ink),
            ),
            Tool::Erase => pen.icon(centre, size * 0.5, Icon::Bin, ink),
        }
    }
}

pub struct Easel {
    pub draft: Draft,
    pub tool: Tool,
    pub view: View,
    /// What the pointer or the cursor is on.
    aim: Option<Square>,
    shows_cursor: bool,
    drawn: Option<Box<dyn Board>>,
}

impl Easel {
    pub fn new(draft: Draft, view: View) -> Self {
        let tool = Tool::all(draft.board().variant().family())[0];
        Self { draft, tool, view, aim: None, shows_cursor: false, drawn: None }
    }

    pub fn draw(&mut self, pen: &mut Pen<'_>, area: Rect) {
        let board = lay_out(self.draft.board(), area, self.view, pen.pixel());
        board.draw_draft(pen, &self.draft, self.aim.filter(|_| self.shows_cursor));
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
        (self.aim, self.shows_cursor) = (under.map(|(_, spot)| spot), false);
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
                (self.aim, self.shows_cursor) = (next.or(Some(from)), true);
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
        match (tool, self.draft.board().variant().family()) {
            (Tool::Put(piece), _) => return self.draft.put(spot, piece),
            (Tool::Stones(stones), _) => self.draft.add_stones(kalah::hole(spot), stones),
            (Tool::Erase, Family::Kalah) => self.draft.empty(kalah::hole(spot)),
            (Tool::Erase, _) => self.draft.take(spot),
        }
        true
    }

    /// The place of a spot, as the board was last drawn.
    #[cfg(test)]
    pub fn place_of(&self, spot: Square) -> Rect {
        self.drawn.as_ref().unwrap().spot(spot)
    }
}
