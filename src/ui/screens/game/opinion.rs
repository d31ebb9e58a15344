//! The panel of what the computer thinks.

use super::GameScreen;
use crate::coach::Chance;
use crate::engine::Grounds;
use crate::locale::say;
use crate::play::{Basis, Opinion};
use crate::ui::kit::{Pen, Rect, Style};
use crate::ui::panels;

/// About the Gobang classic's value for a point that wins, which fills the bar.
const FOUR_IN_A_ROW: f32 = 28_000.0;

impl GameScreen {
    pub(super) fn draw_opinion(&self, pen: &mut Pen<'_>, rect: Rect, opinion: &Opinion) {
        let theme = pen.theme;
        let words = pen.words;
        pen.panel(rect, panels::RADIUS);
        let mut inner = rect.inset((rect.w * 0.06).min(22.0), 10.0).middle(f32::MAX, 140.0);
        let title = Style::title((inner.h * 0.19).min(21.0), theme.dim);
        pen.text(
            inner.cut_top(inner.h * 0.27, 0.0),
            &words.get("computer-thinks").to_uppercase(),
            title,
        );
        let bar = inner.cut_bottom(inner.h * 0.22, 0.0).middle(inner.w, 9.0);
        let &Opinion { ref position, ref best, basis } = opinion;
        let side = position.turn();
        let best = words.lone_move(position, best);
        let (large, plain, small) = match basis {
            Basis::Search { score, depth } => {
                let caption = match score.proof() {
                    Some(_) => words.get("opinion-proven"),
                    None => say!(words, "depth", depth = depth),
                };
                pen.bar(
                    bar,
                    Chance::of(score, self.record().position().variant()).share(),
                    theme.side(position.variant(), side),
                );
                (words.score(score), best, caption)
            }
            Basis::Shortlist(Grounds::Value(value)) => {
                // Each stone more in a row is worth about ten times as much.
                pen.bar(
                    bar,
                    (value as f32).ln_1p() / FOUR_IN_A_ROW.ln(),
                    theme.side(position.variant(), side),
                );
                (best, value.to_string(), words.get("classic-value"))
            }
            Basis::Shortlist(Grounds::Rule { number, name }) => {
                let aim = name.split('-').next().unwrap_or_default();
                (
                    best,
                    say!(words, "classic-aim", aim = aim),
                    say!(words, "classic-rule", number = number),
                )
            }
            Basis::Shortlist(Grounds::Chance) => Default::default(),
        };
        let style = Style::title(
            (inner.h.min(48.0) * 0.75).min(inner.w * 0.15),
            theme.side(position.variant(), side),
        );
        let mut right = inner;
        let share = (0.72 * pen.width(&large, style) / inner.w).clamp(0.48, 0.62);
        pen.text(right.cut_left(inner.w * share, 6.0), &large, style);
        let [upper, lower] = right.middle(right.w, 54.0).rows(0.0);
        pen.text(upper, &plain, Style::bold(upper.h * 0.8, theme.text).right());
        pen.text(lower, &small, Style::plain(lower.h * 0.7, theme.dim).right());
    }
}
