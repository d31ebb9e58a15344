//! All that the screens ask of a game.

use super::{Board, InputError, Lesson, View};
use crate::locale::{Localizer, say};
use crate::render::{Art, Color, Face};
use crate::rules::{Move, Piece, Position, Side, Square, Variant};
use crate::ui::kit::{Pen, Rect, Theme};

/// How a move is entered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// By choosing one spot.
    Spot,
    /// By picking up a piece, and choosing where it lands.
    Route,
}

pub trait GameUi {
    fn lay_out(&self, position: &Position, area: Rect, view: View, pen: &Pen<'_>)
    -> Box<dyn Board>;

    /// The width of the board over its height, when it lies the way it likes.
    fn aspect(&self, _position: &Position) -> f32 {
        1.0
    }

    /// Whether the players sit at the ends of a long board, and not along its sides.
    fn is_played_lengthways(&self) -> bool {
        false
    }

    /// The board that its cabinet begins with, where that is not the usual one.
    fn cabinet_size(&self) -> Option<u8> {
        None
    }

    /// The colour of its cabinet.
    fn accent(&self, theme: &Theme) -> Color;

    /// What a side's pieces look like, where sides have their own.
    fn swatch(&self, _theme: &Theme, _variant: Variant, _side: Side) -> Option<Art> {
        None
    }

    /// Draws a piece for the editor's tools, within a square.
    fn draw_piece(&self, pen: &mut Pen<'_>, square: Rect, variant: Variant, piece: Piece) {
        if let Some(art) = self.swatch(pen.theme, variant, piece.side) {
            pen.swatch(square.centre(), square.w * 0.33, art);
        }
    }

    /// Draws the editor's tool for markers, in a game that has them.
    fn draw_mark(&self, _pen: &mut Pen<'_>, _square: Rect) {}

    /// The key of a piece's name, in a game that has promotions to choose among.
    fn piece_name(&self, _piece: Piece) -> Option<String> {
        None
    }

    /// What a player's card counts, and whose pieces those are: usually the ones that it has taken.
    fn tally(&self, start: &Position, position: &Position, side: Side) -> Option<(usize, Side)> {
        let count = |position: &Position| position.arrangement().piece_counts()[!side];
        Some((count(start).saturating_sub(count(position)), !side)).filter(|&(taken, _)| taken > 0)
    }

    /// The key of a message on a rule of its own that limits the side to move.
    fn constraint(&self, _position: &Position) -> Option<&'static str> {
        None
    }

    /// The face of its classic opponent.
    fn classic_face(&self) -> Face {
        Face::Monitor
    }

    fn entry(&self) -> Entry;

    /// Under [`Entry::Spot`], the move that choosing a spot means.
    fn move_at(&self, _position: &Position, spot: Square) -> Result<Move, InputError> {
        Ok(Move::Place(spot))
    }

    /// Whether a side's premove can begin at a spot.
    fn can_premove(&self, position: &Position, side: Side, spot: Square) -> bool {
        let owner = position.piece_at(spot).map(|piece| piece.side);
        owner == (self.entry() == Entry::Route).then_some(side)
    }

    /// Whether a side's cursor can go to a spot.
    fn takes_cursor(&self, _side: Side, _spot: Square) -> bool {
        true
    }

    /// Where a side's cursor first appears: usually where a move can begin.
    fn first_cursor(&self, position: &Position) -> Option<Square> {
        position.moves().iter().filter_map(|mv| mv.squares(position.turn()).first().copied()).min()
    }

    /// The spot that a digit key, from 1, chooses for a side.
    fn numbered_spot(&self, _side: Side, _digit: u8) -> Option<Square> {
        None
    }

    /// The steps of How to play. There is at least one.
    fn lessons(&self, variant: Variant) -> Vec<Lesson>;

    /// A lesson's text, which can choose its words by the rules.
    fn lesson_text(&self, key: &str, variant: Variant, words: &Localizer) -> String {
        say!(words, key, variant = variant.id())
    }
}
