//! Where the marbles are in the middle of a move.

use simple_easing::{cubic_in_out, cubic_out, quad_in, sine_in_out};

use super::{Flying, GOLDEN_ANGLE, KalahBoard, MARBLE};
use crate::rules::{Hole, Side, Step};
use crate::ui::board::{Playhead, arch};
use crate::ui::games::kalah::marbles::Marbles;
use crate::ui::kit::{Pen, Point, Rect};

impl KalahBoard {
    fn place_in_hand(&self, index: usize) -> Point {
        Point::polar(
            self.cell * MARBLE * 0.85 * (index as f32 + 0.3).sqrt().min(3.4),
            index as f32 * GOLDEN_ANGLE,
        )
    }

    /// Where the hand is, between two holes.
    fn carried(&self, from: Hole, to: Hole, share: f32) -> Point {
        let [from, to] = [from, to].map(|hole| self.hole_rect(hole).centre());
        from.towards(to, share) - Point::new(0.0, self.cell * 0.3 * arch(share))
    }

    /// Plays the motion so far on `marbles`. Returns those in the air, and the one that has just
    /// landed in each hole with the height of its bounce.
    pub(super) fn play(
        &self,
        pen: &mut Pen<'_>,
        marbles: &mut Marbles,
        motion: Playhead<'_>,
    ) -> (Vec<Flying>, Vec<(Hole, f32)>) {
        let mut flying = Vec::new();
        let mut bouncing = Vec::new();
        let mut trail = Vec::new();
        let mut hand_at = Hole::Kalah(Side::First);
        for (step, progress) in motion.steps() {
            let share = progress.share;
            match step {
                Step::Lift(hole) => {
                    marbles.apply(step);
                    hand_at = hole;
                    let height = cubic_out(share);
                    let centre = self.hole_rect(hole).centre();
                    if progress.is_done() {
                        continue;
                    }
                    flying.extend(marbles.hand.iter().enumerate().map(|(index, &marble)| {
                        Flying {
                            marble,
                            at: self
                                .place(hole, index)
                                .towards(centre + self.place_in_hand(index), height),
                            height,
                        }
                    }));
                }
                Step::Sow(hole) => {
                    let from = std::mem::replace(&mut hand_at, hole);
                    let travelled = 0.5 * (share + sine_in_out(share));
                    trail.extend(
                        (0..9)
                            .map(|i| i as f32 / 9.0)
                            .filter(|&at| at <= travelled)
                            .map(|at| self.carried(from, hole, at)),
                    );
                    if progress.is_done() {
                        marbles.apply(step);
                        bouncing.push((hole, progress.bounce()));
                        continue;
                    }
                    let hand = self.carried(from, hole, travelled);
                    let bed = self.place(hole, marbles.in_hole(hole).len());
                    flying.extend(marbles.hand.iter().enumerate().map(|(index, &marble)| {
                        let fallen = if index + 1 == marbles.hand.len() {
                            quad_in((share * 2.0 - 1.0).max(0.0))
                        } else {
                            0.0
                        };
                        Flying {
                            marble,
                            at: (hand + self.place_in_hand(index)).towards(bed, fallen),
                            height: 1.0 - fallen,
                        }
                    }));
                }
                Step::Capture { pits, into, .. } => {
                    trail.clear();
                    flying = self.gather(marbles, &pits, into, share);
                }
                Step::Count(side) => {
                    trail.clear();
                    flying = self.gather(marbles, &marbles.pits_of(side), Hole::Kalah(side), share);
                }
                _ => {}
            }
        }
        self.draw_trail(pen, &trail, motion);
        (flying, bouncing)
    }

    /// Captured marbles set off one after another, and count as they land.
    fn gather(&self, marbles: &mut Marbles, pits: &[Hole], into: Hole, share: f32) -> Vec<Flying> {
        let mut flying = Vec::new();
        let first = marbles.in_hole(into).len();
        let mut taken = Vec::new();
        for &pit in pits {
            taken.extend(marbles.in_hole(pit).drain(..).enumerate().map(|found| (pit, found)));
        }
        for (order, &(pit, (index, marble))) in taken.iter().enumerate() {
            let share = ((share - 0.35 * order as f32 / taken.len() as f32) / 0.65).clamp(0.0, 1.0);
            if share >= 1.0 {
                marbles.in_hole(into).push(marble);
                continue;
            }
            let at = self
                .place(pit, index)
                .towards(self.place(into, first + order), cubic_in_out(share));
            flying.push(Flying { marble, at, height: 2.0 * arch(share) });
        }
        flying
    }

    fn draw_trail(&self, pen: &mut Pen<'_>, trail: &[Point], motion: Playhead<'_>) {
        const DOTS: usize = 26;
        if !self.view.flourishes {
            return;
        }
        let fading = ((motion.script.length - motion.time) / 150.0).min(1.0);
        for (age, &at) in trail.iter().rev().take(DOTS).enumerate() {
            let left = fading * (1.0 - age as f32 / DOTS as f32);
            let dot = Rect::around(at, self.cell * (0.012 + 0.014 * left));
            pen.fill(dot, Pen::ROUND, pen.theme.mark.faded(0.85 * left));
        }
    }
}
