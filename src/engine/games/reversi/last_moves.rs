//! The last few moves of a game, where a table and a careful order cost more than they save.

use super::regions::Regions;
use crate::rules::Bits;
use crate::rules::games::reversi::{Discs, Generator};

/// Beyond any margin.
pub(super) const UNREACHED: i32 = 127;

/// The margins that matter: those above the first, and below the second.
type Window = [i32; 2];

#[derive(Clone, Copy)]
pub(super) struct LastMoves<'a, G: Generator> {
    pub generator: G,
    pub regions: &'a Regions<G::Word>,
    /// What one disc more is worth.
    pub sign: i32,
}

impl<G: Generator> LastMoves<'_, G> {
    /// The exact margin within the window, or else a bound on it.
    #[inline(always)]
    pub fn solve(self, discs: Discs<G::Word>, window: Window) -> i32 {
        self.any(discs, self.regions.odd_quadrants(discs.empty), window)
    }

    fn any(self, discs: Discs<G::Word>, odd: G::Word, window: Window) -> i32 {
        self.generator.run(
            #[inline(always)]
            move || match discs.empty.count() {
                0 => self.sign * discs.margin(),
                1 => self.one(discs),
                2 => self.two(discs, window),
                3 => self.best::<false>(
                    discs,
                    odd,
                    window,
                    #[inline(always)]
                    |next, _, window| self.two(next, window),
                ),
                _ => self.best::<true>(
                    discs,
                    odd,
                    window,
                    #[inline(always)]
                    |next, index, window| {
                        self.any(next, odd ^ self.regions.quadrant(index), window)
                    },
                ),
            },
        )
    }

    #[inline(always)]
    fn two(self, discs: Discs<G::Word>, window: Window) -> i32 {
        self.best::<false>(
            discs,
            discs.empty,
            window,
            #[inline(always)]
            |next, _, _| self.one(next),
        )
    }

    #[inline(always)]
    fn one(self, discs: Discs<G::Word>) -> i32 {
        let index = discs.empty.lowest();
        // The board has an even number of squares, so this is never 0.
        let lead = 2 * discs.own.count() as i32 + 1 - self.regions.count;
        let gain = match self.generator.flips(discs, index).count() as i32 {
            0 => match self.generator.flips(discs.passed(), index).count() as i32 {
                0 => lead.signum(),
                lost => -2 * lost - 1,
            },
            won => 2 * won + 1,
        };
        self.sign * (lead + gain)
    }

    /// Alpha-beta over the moves, those in `first` before the others, with a pass if there is none.
    /// With few squares it is quicker to try each than to find the legal ones.
    #[inline(always)]
    fn best<const FINDS_MOVES: bool>(
        self,
        mut discs: Discs<G::Word>,
        first: G::Word,
        [mut alpha, mut beta]: Window,
        solve_next: impl Fn(Discs<G::Word>, u8, Window) -> i32,
    ) -> i32 {
        let mut viewpoint = 1;
        loop {
            let mut untried = if FINDS_MOVES { self.generator.moves(discs) } else { discs.empty };
            let mut best = -UNREACHED;
            while untried.any() && best < beta {
                let index = if untried.meets(first) { untried & first } else { untried }.lowest();
                untried = untried ^ G::Word::bit(index);
                let flips = self.generator.flips(discs, index);
                if FINDS_MOVES || flips.any() {
                    best = best.max(-solve_next(
                        discs.after(index, flips),
                        index,
                        [-beta, -alpha.max(best)],
                    ));
                }
            }
            if best > -UNREACHED {
                return viewpoint * best;
            } else if viewpoint < 0 {
                return -self.sign * discs.margin();
            }
            viewpoint = -1;
            discs = discs.passed();
            [alpha, beta] = [-beta, -alpha];
        }
    }
}
