mod board;
mod figure;
mod lessons;

use board::DraughtsBoard;

use crate::locale::{Localizer, say};
use crate::render::{Art, Color};
use crate::rules::games::draughts::rule_set::{RuleSet, Twist};
use crate::rules::{Piece, Position, Side, Variant};
use crate::ui::board::{Board, Entry, Figure, GameUi, Lesson, View};
use crate::ui::kit::{Pen, Rect, Theme};

pub struct DraughtsUi;

fn rules(variant: Variant) -> &'static RuleSet {
    variant.rules().expect("the catalogue sends only draughts here")
}

impl GameUi for DraughtsUi {
    fn lay_out(
        &self,
        position: &Position,
        area: Rect,
        view: View,
        pen: &Pen<'_>,
    ) -> Box<dyn Board> {
        Box::new(DraughtsBoard::new(position.size(), area, view, pen))
    }

    fn accent(&self, theme: &Theme) -> Color {
        theme.warm
    }

    fn swatch(&self, theme: &Theme, variant: Variant, side: Side) -> Option<Art> {
        Some(Art::Disc(theme.men[figure::colour(variant, side)], theme.finish))
    }

    fn draw_piece(&self, pen: &mut Pen<'_>, square: Rect, variant: Variant, piece: Piece) {
        figure::draw(
            &Figure::new(piece, Vec::new(), square.centre()),
            pen,
            square.w * 0.86,
            variant,
        );
    }

    fn entry(&self) -> Entry {
        Entry::Route
    }

    fn lessons(&self, variant: Variant) -> Vec<Lesson> {
        lessons::lessons(variant, rules(variant))
    }

    fn lesson_text(&self, key: &str, variant: Variant, words: &Localizer) -> String {
        let rules = rules(variant);
        say!(
            words,
            key,
            variant = variant.id(),
            colour = if rules.white == Side::First { "white" } else { "black" },
            men = if rules.men_take_backwards { "backwards" } else { "forwards" },
            kings = if rules.kings_fly { "fly" } else { "step" },
            aim = if rules.twist == Twist::Giveaway { "lose" } else { "take" }
        )
    }
}
