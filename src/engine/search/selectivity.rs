//! What the search prunes and reduces.

use super::{Search, Window};
use crate::engine::budget::Stopped;
use crate::engine::node::{Node, PLY, Pressure};
use crate::engine::score::DECISIVE;
use crate::engine::transposition::{Bound, Entry};

/// Above this depth the evaluation alone never ends a search.
const DEPTH_FOR_SAFE_LEADS: i32 = 6 * PLY;
const DEPTH_FOR_RAZORING: i32 = 3 * PLY;
/// Below this a shallow search saves nothing.
const DEPTH_FOR_SHALLOW_LEADS: i32 = 3 * PLY;

/// Which of a position's moves are tried, unless all before them lose.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub moves: usize,
    /// The least.
    pub order_score: i32,
}

impl<N: Node> Search<'_, N> {
    /// Reverse futility pruning, razoring and ProbCut: a score for a position far from the window.
    #[inline(always)]
    pub(super) fn prune(
        &mut self,
        depth: i32,
        ply: usize,
        window: Window,
        known: Option<Entry>,
    ) -> Result<Option<i32>, Stopped> {
        let pressure = self.node.pressure();
        if window.is_wide() || window.beta.abs() >= DECISIVE || pressure == Pressure::Forced {
            return Ok(None);
        }
        let scaled = |margin: i32| margin * (depth + PLY) / (2 * PLY);
        let is_known_below =
            known.is_some_and(|entry| entry.bound != Bound::AtLeast && entry.score < window.beta);
        let lead = scaled(self.pruning.safe_lead);
        let may_be_safe = lead > 0 && depth <= DEPTH_FOR_SAFE_LEADS && !is_known_below;
        let margin = scaled(self.pruning.razor_margin);
        let may_be_hopeless = margin > 0 && depth <= DEPTH_FOR_RAZORING;
        if pressure == Pressure::None && (may_be_safe || may_be_hopeless) {
            let estimate = self.static_eval();
            if may_be_safe && estimate - lead >= window.beta {
                return Ok(Some(estimate - lead));
            }
            if may_be_hopeless && estimate + margin <= window.alpha {
                let score = self.razor(ply, window)?;
                if score <= window.alpha {
                    return Ok(Some(score));
                }
            }
        }
        if self.pruning.shallow_lead > 0 && depth >= DEPTH_FOR_SHALLOW_LEADS && !is_known_below {
            let lead = self.pruning.shallow_margin + self.pruning.shallow_lead * depth / PLY;
            let first = self.stack.len();
            let high = Window::reaching(window.beta + lead);
            let score = self.expand(depth * 2 / 5, ply, high)?;
            self.stack.truncate(first);
            if score >= high.beta {
                return Ok(Some(if score >= DECISIVE { score } else { score - lead }));
            }
        }
        Ok(None)
    }

    /// Not inlined, since another copy of the quiescence search would slow every build.
    #[inline(never)]
    fn razor(&mut self, ply: usize, window: Window) -> Result<i32, Stopped> {
        let first = self.stack.len();
        let score = self.quiescence(0, ply, window);
        self.stack.truncate(first);
        score
    }

    #[inline(always)]
    pub(super) fn limits(&self, depth: i32, ply: usize, pressure: Pressure) -> Limits {
        let mut limits = Limits { moves: usize::MAX, order_score: i32::MIN };
        if ply > 0 && pressure == Pressure::None {
            let pruning = &self.pruning;
            if pruning.breadth > 0 {
                let more = depth * (depth + 4 * PLY) * pruning.breadth_growth / (100 * PLY * PLY);
                limits.moves = (pruning.breadth + more) as usize;
            }
            if pruning.order_margin > 0 {
                limits.order_score = -pruning.order_margin * (depth + 3 * PLY) / (4 * PLY);
            }
        }
        limits
    }

    /// Late move reduction: moves late in the order are seldom best.
    #[inline(always)]
    pub(super) fn reduction(
        &self,
        depth: i32,
        index: usize,
        order_score: i32,
        window: Window,
    ) -> i32 {
        const MOST_ORDER_SCORE: i32 = 16_000;
        // Eight times the binary logarithm, near enough.
        let log = |number: u32| {
            let whole = number.ilog2();
            (8 * whole + (((number << 3) >> whole) & 7)) as i32
        };
        let pruning = &self.pruning;
        if depth < pruning.reduction_depth * PLY {
            return 0;
        }
        let late = log((depth / PLY) as u32) * log(index as u32 + 1) * pruning.reduction / 256;
        let order_score = order_score.clamp(-MOST_ORDER_SCORE, MOST_ORDER_SCORE);
        let unlikely = -order_score * pruning.order_reduction / 1000;
        let relief = if window.is_wide() { pruning.principal_relief } else { 0 };
        ((pruning.base_reduction + late + unlikely - relief) * PLY / 100).max(0)
    }
}

/// The depth that a move uses up. An only reply to a threat is followed for nothing.
#[inline(always)]
pub(super) fn cost(pressure: Pressure, choices: usize) -> i32 {
    if pressure != Pressure::None && choices == 1 { 0 } else { PLY }
}
