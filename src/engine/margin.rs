//! Finding the final margin of a game that is counted, by asking a solver whether targets are
//! reached (MTD): first who wins, and then by how much.

use super::budget::Stopped;
use super::node::{BestMove, Solution};
use super::score::{PROVEN, Score, UNIT};

/// A solved win under rules that have no margin. Its length is not known.
pub(super) const SOLVED_WIN: i32 = PROVEN + 500;
/// How long the search looks for the most stubborn move in a lost game.
const NODES_TO_RESIST: u64 = 20_000;

/// What a solver has shown so far. It is kept from one depth of the search to the next.
#[derive(Clone, Copy)]
pub(super) struct MarginBounds<M> {
    least: i32,
    most: i32,
    /// A move that reaches `least`.
    best: Option<M>,
    /// False if the rules only ask who wins.
    has_margin: bool,
}

impl<M: Copy> MarginBounds<M> {
    pub fn new(least: i32, most: i32, has_margin: bool) -> Self {
        Self { least, most, best: None, has_margin }
    }

    fn next_target(&self, estimate: i32) -> Option<i32> {
        let Self { least, most, .. } = *self;
        let signs = if estimate > 0 { [1, 0] } else { [0, 1] };
        let margin = self.has_margin.then(|| estimate.min(most).max(least + 1));
        signs.into_iter().chain(margin).find(|&target| least < target && target <= most)
    }

    /// `test` is given the move to try first and a target. It returns a bound on the margin, on
    /// the true side of the target, and the last move that it tried.
    pub fn narrow(
        &mut self,
        so_far: BestMove<M>,
        mut test: impl FnMut(M, i32) -> Result<(i32, M), Stopped>,
    ) -> Result<(), Stopped> {
        while let Some(target) = self.next_target(so_far.score.value() / UNIT) {
            let (bound, mv) = test(self.best.unwrap_or(so_far.best), target)?;
            if bound >= target {
                self.least = bound;
                self.best = Some(mv);
            } else {
                self.most = bound;
            }
        }
        Ok(())
    }

    /// `None` until it is known who wins. `nodes` are those of the whole search so far.
    pub fn solution(&self, so_far: BestMove<M>, nodes: u64) -> Option<Solution<M>> {
        let Self { least, most, best, has_margin } = *self;
        let score = match has_margin {
            _ if least.signum() != most.signum() => return None,
            true if least == most => Score::of_margin(least),
            true => Score::of_sure_sign(so_far.score.value().clamp(UNIT * least, UNIT * most)),
            false => Score::of_sure_sign(SOLVED_WIN * least.signum()),
        };
        // In a lost game, the search's move is the one that asks the most of the winner.
        let is_hopeless = most < 0 && score.margin().is_none();
        let best = if is_hopeless { so_far.best } else { best.unwrap_or(so_far.best) };
        let is_final = self.next_target(0).is_none() && !(is_hopeless && nodes < NODES_TO_RESIST);
        Some(Solution { best_move: BestMove { best, score }, is_final })
    }
}
