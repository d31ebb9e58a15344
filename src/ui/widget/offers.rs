//! The choice among moves that take one route: what a piece is promoted to, or whether it captures.

use crate::render::Icon;
use crate::rules::{Move, Piece, Position};
use crate::ui::board::{Board, Selection};
use crate::ui::games;
use crate::ui::kit::{Pen, Point, Rect, Style};

const GAP: f32 = 8.0;

/// A card for each move on offer, in a row beside the spot where they end.
pub(super) fn cards(board: &dyn Board, selection: &Selection) -> Vec<Rect> {
    let (Some(&end), count @ 1..) = (selection.picked.last(), selection.offers.len()) else {
        return Vec::new();
    };
    let end = board.spot(end);
    let side = (1.4 * end.w).clamp(96.0, 130.0);
    let [width, height] = [(side + GAP) * count as f32 - GAP, 1.2 * side];
    let wood = board.bounds();
    let inwards = if end.centre().y > wood.centre().y { -1.0 } else { 1.0 };
    let wanted = end.centre() + Point::new(0.0, inwards * ((end.h + height) / 2.0 + GAP));
    let room = wood.inset(width / 2.0, height / 2.0);
    let centre =
        Point::new(wanted.x.clamp(room.x, room.right()), wanted.y.clamp(room.y, room.bottom()));
    Rect::centred(centre, width, height).grid(count, 1, GAP).collect()
}

pub(super) fn draw(
    pen: &mut Pen<'_>,
    board: &dyn Board,
    position: &Position,
    selection: &Selection,
) {
    let theme = pen.theme;
    let game = games::of_position(position);
    for (index, (mv, card)) in selection.offers.iter().zip(cards(board, selection)).enumerate() {
        pen.cover(card);
        pen.shadow(card, 16.0, 12.0, 0.5);
        pen.panel(card, 16.0);
        if index == selection.offer {
            pen.highlight(card, 16.0, theme.warm);
        }
        let mut inner = card.inset(8.0, 8.0);
        let label = inner.cut_bottom(24.0, 2.0);
        let picture = Rect::around(inner.centre(), inner.w.min(inner.h) / 2.0);
        let key = match *mv {
            Move::Promote(_, kind) => {
                let piece = Piece { kind, ..Piece::plain(position.turn()) };
                game.draw_piece(pen, picture, position.variant(), piece);
                game.piece_name(piece).unwrap_or_default()
            }
            Move::Drop(_) => {
                pen.icon(picture.centre(), picture.w * 0.6, Icon::Down, theme.cool);
                "offer-drop".into()
            }
            _ => {
                pen.icon(picture.centre(), picture.w * 0.6, Icon::Cross, theme.hot);
                "offer-capture".into()
            }
        };
        pen.text(label, &pen.words.get(&key), Style::bold(19.0, theme.text).centred());
    }
}
