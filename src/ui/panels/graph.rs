use crate::coach::{Chance, Mark, Verdict};
use crate::ui::kit::{Control, Frame, Pen, Point, Rect};

/// The first side's winning chances over a game, with a dot for each marked move.
pub struct Graph<'a> {
    /// As far as they go.
    pub verdicts: &'a [Verdict],
    /// The length of the game.
    pub plies: usize,
    /// The moves that are on the board.
    pub ply: usize,
}

impl Graph<'_> {
    /// `seek` makes the action for a share of the game, and `go_to` that for a number of moves.
    pub fn draw<A: Clone + PartialEq>(
        &self,
        frame: &mut Frame<'_, '_, A>,
        rect: Rect,
        seek: fn(f32) -> A,
        go_to: fn(usize) -> A,
    ) {
        let theme = frame.theme;
        let place = |ply: usize, chance: Chance| {
            Point::new(
                rect.x + rect.w * ply as f32 / self.plies.max(1) as f32,
                rect.bottom() - rect.h * chance.share(),
            )
        };
        // Between two moves, a marked one has the better opinion, and its sentence must fit the graph.
        let chances = (0..=self.verdicts.len()).filter_map(|ply| {
            let last = ply.checked_sub(1).map(|ply| &self.verdicts[ply]);
            let next = self.verdicts.get(ply);
            let next = next.filter(|next| {
                last.is_none_or(|last| last.mark().is_none() && next.mark().is_some())
            });
            next.map(|next| next.chances()[0]).or(last.map(|last| last.chances()[1]))
        });
        let points: Vec<_> = chances.enumerate().map(|(ply, chance)| place(ply, chance)).collect();
        frame.add(Control {
            slide: Some(seek),
            ..Control::clickable(rect.inset(0.0, -8.0), seek(1.0))
        });
        for leg in points.windows(2) {
            frame.slope([leg[0], leg[1]], rect.bottom(), theme.panel.mix(theme.cool, 0.2));
        }
        let even = rect.middle(rect.w, frame.pixel());
        frame.fill(even, 0.0, theme.dim.faded(0.45));
        points.windows(2).for_each(|leg| frame.line([leg[0], leg[1]], 2.5, 0.0, theme.cool));
        let now = place(self.ply, Chance::EVEN);
        frame.fill(Rect::centred(now, 2.0, rect.h + 8.0), 0.0, theme.text);
        for (ply, (verdict, &point)) in (1..).zip(self.verdicts.iter().zip(points.iter().skip(1))) {
            let Some(mark) = verdict.mark() else { continue };
            let radius = match mark {
                Mark::Inaccuracy => 3.5,
                Mark::Mistake => 5.5,
                Mark::Blunder => 7.0,
            };
            let is_lit =
                frame.add(Control::clickable(Rect::around(point, radius + 3.0), go_to(ply)));
            let dot =
                Rect::around(point, radius + if is_lit || ply == self.ply { 2.0 } else { 0.0 });
            frame.fill(dot.inset(-1.5, -1.5), Pen::ROUND, theme.panel);
            frame.fill(dot, Pen::ROUND, theme.marked(mark));
        }
    }
}
