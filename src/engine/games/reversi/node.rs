use std::sync::Arc;

use super::last_moves::{LastMoves, UNREACHED};
use super::patterns::Patterns;
use super::regions::Regions;
use super::solver::Solver;
use super::state::{Evaluator, State, key};
use crate::engine::budget::{Budget, Stopped, nodes_in};
use crate::engine::margin::MarginBounds;
use crate::engine::node::{BestMove, Breadth, Candidate, Node, PLY, Pressure, Solution};
use crate::engine::score::UNIT;
use crate::engine::train::{LinearEval, Term, Trainable};
use crate::engine::transposition::{Bound, Entry, TranspositionTable};
use crate::rules::games::reversi::{Discs, Generator, Reversi};
use crate::rules::{Bits, Game, Move, Side};

/// With so few empty squares, a search that proves gets the exact margin in place of an estimate.
const SOLVED_EMPTIES: u32 = 6;

#[derive(Clone)]
pub(super) struct ReversiNode<G: Generator> {
    generator: G,
    /// Where the search began.
    root: Reversi,
    patterns: Arc<Patterns>,
    regions: Arc<Regions<G::Word>>,
    now: State<G::Word>,
    before: Vec<State<G::Word>>,
    solved_empties: u32,
    /// For the position after so many plies, since a training game plays on with one node.
    bounds: Option<(usize, MarginBounds<Option<u8>>)>,
}

impl<G: Generator> ReversiNode<G> {
    pub fn new(
        root: &Reversi,
        generator: G,
        discs: Discs<G::Word>,
        patterns: Arc<Patterns>,
        proves: bool,
    ) -> Self {
        let evaluator = Evaluator { generator, patterns: &patterns, sign: root.aim.sign() };
        Self {
            generator,
            root: *root,
            regions: Regions::new(root).into(),
            now: generator.run(|| evaluator.state(discs)),
            before: Vec::new(),
            patterns,
            solved_empties: if proves { SOLVED_EMPTIES } else { 0 },
            bounds: None,
        }
    }

    #[inline(always)]
    fn evaluator(&self) -> Evaluator<'_, G> {
        Evaluator {
            generator: self.generator,
            patterns: &self.patterns,
            sign: self.root.aim.sign(),
        }
    }

    /// How many nodes the solver gets for each one so far. Five more empty squares take it about 64
    /// times as long, so it gets the more, the further the end is within its reach.
    fn solvers_share(&self, budget: &Budget) -> u64 {
        /// A search with no time of its own is stopped from outside, most often within seconds.
        const UNTIMED_NODES: u64 = 1 << 26;
        let nodes = budget.time.map_or(UNTIMED_NODES, nodes_in).min(budget.most_nodes);
        match self.now.discs.empty.count() as i32 * 6 / 5 - nodes.max(1).ilog2() as i32 {
            ..=3 => 16,
            4..=5 => 4,
            6..=7 => 1,
            _ => 0,
        }
    }

    /// Leaves perfect play in the table, where the search reads its line from.
    fn leave_line(
        &self,
        solver: &mut Solver<G>,
        mut mv: Option<u8>,
        mut margin: i32,
    ) -> Result<(), Stopped> {
        let mut node = self.clone();
        loop {
            let entry =
                Entry { score: UNIT * margin, bound: Bound::Exact, depth: 0, best: Self::code(mv) };
            solver.table.store(node.key(), 0, entry);
            node.make(mv);
            margin = -margin;
            if node.is_over() {
                return Ok(());
            }
            mv = solver.test_root(node.now.discs, node.now.moves.indices().next(), margin)?.1;
        }
    }

    fn is_over(&self) -> bool {
        !self.now.moves.any()
            && !self.generator.run(|| self.generator.moves(self.now.discs.passed())).any()
    }
}

impl<G: Generator> Node for ReversiNode<G> {
    /// A square's index. `None` is a pass.
    type Move = Option<u8>;

    fn turn(&self) -> Side {
        if self.before.len().is_multiple_of(2) { self.root.turn() } else { !self.root.turn() }
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        key(self.now.discs)
    }

    #[inline(always)]
    fn verdict(&self) -> Option<i32> {
        let discs = self.now.discs;
        let sign = self.root.aim.sign();
        if discs.empty.count() <= self.solved_empties {
            let last_moves = LastMoves { generator: self.generator, regions: &self.regions, sign };
            return Some(UNIT * last_moves.solve(discs, [-UNREACHED, UNREACHED]));
        }
        self.is_over().then(|| UNIT * sign * discs.margin())
    }

    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        self.generator.run(
            #[inline(always)]
            || self.evaluator().evaluate(&self.now),
        )
    }

    fn pressure(&self) -> Pressure {
        if self.now.moves.any() { Pressure::None } else { Pressure::Forced }
    }

    #[inline(always)]
    fn push_candidates(&mut self, candidates: &mut Vec<Candidate<Option<u8>>>) -> Breadth {
        let Regions { corners, x_squares, .. } = *self.regions;
        for index in self.now.moves.indices() {
            let is_on = |squares: G::Word| i32::from(squares.meets(G::Word::bit(index)));
            let order_score = self.root.aim.sign() * UNIT * (is_on(corners) - is_on(x_squares));
            candidates.push(Candidate { mv: Some(index), order_score });
        }
        if !self.now.moves.any() && !self.is_over() {
            candidates.push(Candidate { mv: None, order_score: 0 });
        }
        Breadth::Complete
    }

    #[inline(always)]
    fn refine_order(&self, depth: i32, candidates: &mut [Candidate<Option<u8>>]) {
        if depth <= PLY || candidates.len() < 2 {
            return;
        }
        let evaluator = self.evaluator();
        self.generator.run(
            #[inline(always)]
            || {
                for Candidate { mv, order_score } in candidates {
                    if let Some(index) = *mv {
                        *order_score = -evaluator.evaluate(&evaluator.after(&self.now, index));
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn make(&mut self, mv: Option<u8>) {
        self.generator.run(
            #[inline(always)]
            || {
                self.before.push(self.now);
                self.now = match mv {
                    Some(index) => self.evaluator().after(&self.now, index),
                    None => self.evaluator().passed(&self.now),
                };
            },
        );
    }

    #[inline(always)]
    fn unmake(&mut self) {
        if let Some(before) = self.before.pop() {
            self.now = before;
        }
    }

    fn solve(
        &mut self,
        so_far: BestMove<Option<u8>>,
        table: &TranspositionTable,
        budget: &mut Budget,
    ) -> Option<Solution<Option<u8>>> {
        let ply = self.before.len();
        let mut bounds = match self.bounds {
            Some((found_at, bounds)) if found_at == ply => bounds,
            _ => MarginBounds::new(-UNREACHED, UNREACHED, true),
        };
        let nodes = self.solvers_share(budget) * budget.nodes;
        if nodes == 0 {
            return None;
        }
        let with_solver =
            |budget: &mut Budget, job: &mut dyn FnMut(&mut Solver<G>) -> Result<(), Stopped>| {
                budget.lend(nodes, |budget| {
                    job(&mut Solver {
                        evaluator: self.evaluator(),
                        regions: &self.regions,
                        table,
                        budget,
                        stack: Vec::new(),
                    })
                })
            };
        with_solver(budget, &mut |solver| {
            bounds.narrow(so_far, |first, target| solver.test_root(self.now.discs, first, target))
        });
        let solution = bounds.solution(so_far, budget.nodes);
        if let Some(Solution { best_move: BestMove { best, score }, .. }) = solution
            && let Some(margin) = score.margin()
        {
            with_solver(budget, &mut |solver| self.leave_line(solver, best, margin));
        }
        self.bounds = Some((ply, bounds));
        solution
    }

    fn code(mv: Option<u8>) -> u16 {
        mv.map_or(1, |index| u16::from(index) + 2)
    }

    fn spell(&self, mv: Option<u8>) -> Move {
        self.root.spell(mv)
    }
}

impl<G: Generator> Trainable for ReversiNode<G> {
    /// So wide a curve is nearly straight, and what is learned is the margin itself.
    const ODDS: f32 = 2400.0;
    const MOST_OPENING_PLIES: usize = 20;
    const LOPSIDED: f32 = 1000.0;
    const SOLVES: bool = true;
}

impl<G: Generator> LinearEval for ReversiNode<G> {
    const SHRINKAGE: f32 = 6.0;

    fn push_terms(&self, terms: &mut Vec<Term>) -> i32 {
        self.generator.run(|| self.evaluator().push_terms(&self.now, terms));
        0
    }
}
