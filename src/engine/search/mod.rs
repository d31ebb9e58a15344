//! The one search: iterative deepening over a principal-variation search.

mod history;
mod in_progress;
mod job;
mod proof;
mod selectivity;
mod tree;

use history::HistoryTable;
use in_progress::InProgress;
pub(super) use job::SearchJob;

use super::SearchResult;
use super::budget::{Budget, Stopped};
use super::node::{BestMove, Candidate, Node, PLY, Solution};
use super::pruning::PruningParams;
use super::score::{DECISIVE, PROVEN, Score, WIN, unproven};
use super::strength::Strength;
use super::transposition::TranspositionTable;
use crate::rules::Move;
use crate::simd::InstructionSet;

/// Deeper than any useful line, and shallow enough for a thread's default stack.
const MOST_PLIES: usize = 160;
/// An only move is searched just deeply enough to have a score to show.
const DEPTH_FOR_AN_ONLY_MOVE: u8 = 4;

#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    const FULL: Window = Window { alpha: -WIN - 1, beta: WIN + 1 };

    /// The null window, which only asks whether a score is reached.
    fn reaching(score: i32) -> Self {
        Self { alpha: score - 1, beta: score }
    }

    fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// What all the threads of a search have in common.
#[derive(Clone, Copy)]
pub(super) struct SearchParams<'a> {
    pub table: &'a TranspositionTable,
    pub pruning: PruningParams,
    pub strength: Strength,
    pub seed: u64,
    /// The rules' keys of the game's positions before this one.
    pub past: &'a [u64],
    /// Those of them that draw the game if they stand once more.
    pub drawing_keys: &'a [u64],
    /// Whether an only move is searched like any other.
    pub is_analysis: bool,
}

pub(super) struct Search<'a, N: Node> {
    node: N,
    instructions: InstructionSet,
    table: &'a TranspositionTable,
    /// `None` for a search on one thread.
    in_progress: Option<&'a InProgress>,
    pruning: PruningParams,
    strength: Strength,
    seed: u64,
    is_analysis: bool,
    budget: Budget<'a>,
    /// The candidates of all plies of the current line.
    stack: Vec<Candidate<N::Move>>,
    /// Repetition keys of the game, then of the current line.
    past: Vec<u64>,
    drawing_keys: &'a [u64],
    history: HistoryTable,
    /// The last move to raise the score at the root, and that score.
    leader: Option<(N::Move, i32)>,
    /// The last depth that was searched in full.
    depth: u8,
}

impl<'a, N: Node> Search<'a, N> {
    pub fn new(node: N, params: SearchParams<'a>, budget: Budget<'a>) -> Self {
        let SearchParams { table, pruning, strength, seed, past, drawing_keys, is_analysis } =
            params;
        Self {
            node,
            instructions: InstructionSet::best(),
            table,
            in_progress: None,
            pruning,
            strength,
            seed,
            is_analysis,
            budget,
            stack: Vec::with_capacity(256),
            past: past.to_vec(),
            drawing_keys,
            history: HistoryTable::new(),
            leader: None,
            depth: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.budget.nodes
    }

    pub fn node(&mut self) -> &mut N {
        &mut self.node
    }

    /// Iterative deepening, with a report after each depth. `None` if there is no move.
    pub fn deepen(
        &mut self,
        mut report: impl FnMut(&mut Self, BestMove<N::Move>),
    ) -> Option<BestMove<N::Move>> {
        self.node.push_candidates(&mut self.stack);
        let is_hasty = self.stack.drain(..).len() == 1 && !self.is_analysis;
        // What the search holds best, and what has been proven, which goes first.
        let mut found = None;
        let mut proven = None;
        let mut last = None;
        for depth in 1..=self.strength.depth {
            let finished = self.aspire(depth, last);
            if let Some((best, value)) = self.leader.take() {
                // Until all have been tried, a loss says nothing of the other moves.
                if finished.is_ok() || value > -DECISIVE {
                    found = Some(BestMove { best, score: self.believed(best, value) });
                }
            }
            let so_far = found?;
            let Ok(value) = finished else { break };
            last = Some(value);
            self.depth = depth;
            // The first depth always finishes, so that there is a move to give.
            self.budget.enforce();
            match self.settle(so_far) {
                Some(Solution { best_move, is_final: true }) => return Some(best_move),
                Some(Solution { best_move, .. }) => proven = Some(best_move),
                None if is_hasty && depth >= DEPTH_FOR_AN_ONLY_MOVE => break,
                None => {}
            }
            report(self, proven.unwrap_or(so_far));
        }
        proven.or(found)
    }

    /// Plays a move on, keeping what the search has learnt.
    pub fn play(&mut self, mv: N::Move, seed: u64) {
        self.past.push(self.node.repetition().0);
        self.node.make(mv);
        self.budget = Budget::new(self.strength.nodes, None, &|| false);
        self.seed = seed;
    }

    /// What a search of two plies makes of a move.
    pub fn shallow_score(&mut self, mv: N::Move) -> i32 {
        self.budget = Budget::new(u64::MAX, None, &|| false);
        self.try_move(mv, None, 2 * PLY, 0, Window::FULL).unwrap_or(-WIN) / N::GRAIN
    }

    /// Aspiration windows: searches near the last score, and widens the window as needed.
    fn aspire(&mut self, depth: u8, last: Option<i32>) -> Result<i32, Stopped> {
        let mut reach = self.pruning.aspiration;
        let mut window = match last {
            Some(last) if depth > 3 && last.abs() < DECISIVE => {
                Window { alpha: last - reach, beta: last + reach }
            }
            _ => Window::FULL,
        };
        loop {
            let score = self.search(i32::from(depth) * PLY, 0, window)?;
            reach = if score.abs() < DECISIVE { (3 * reach).min(2 * WIN) } else { 2 * WIN };
            if score <= window.alpha {
                window.alpha = (score - reach).max(Window::FULL.alpha);
            } else if window.beta <= score && score <= PROVEN {
                window.beta = (score + reach).min(Window::FULL.beta);
            } else {
                return Ok(score);
            }
        }
    }

    /// A level that overlooks moves is sure of nothing but a win on the spot.
    fn believed(&mut self, best: N::Move, mut value: i32) -> Score {
        if self.strength.depth == 1 && value.abs() < DECISIVE {
            // The maximum of many noisy scores is biased upwards, so it is not the score to report.
            let noise = std::mem::take(&mut self.strength.noise);
            value = self.try_move(best, None, -PLY, 0, Window::FULL).unwrap_or(value);
            self.strength.noise = noise;
        }
        let mover = self.node.turn();
        self.node.make(best);
        let won = if self.node.turn() == mover { WIN } else { -WIN };
        let is_sure = self.strength.oversight == 0 || self.node.verdict() == Some(won);
        self.node.unmake();
        Score::searched(match value.abs() {
            ..DECISIVE => (value + value.signum() * N::GRAIN / 2) / N::GRAIN,
            _ if is_sure => value,
            _ => unproven(value),
        })
    }

    fn settle(&mut self, so_far: BestMove<N::Move>) -> Option<Solution<N::Move>> {
        let proven = |best_move| Some(Solution { best_move, is_final: true });
        if self.strength.proves {
            if let Some(solution) = self.node.solve(so_far, self.table, &mut self.budget) {
                return Some(solution);
            }
            if N::HAS_UNTRIED_DEFENCES && so_far.score.proof().is_none() {
                return proven(self.prove(so_far)?);
            }
        }
        so_far.score.proof().and(proven(so_far))
    }

    pub fn result(&mut self, BestMove { best, score }: BestMove<N::Move>) -> SearchResult {
        SearchResult {
            best: self.node.spell(best),
            line: self.line(best, 2 * self.depth.clamp(1, 30)),
            score,
            depth: self.depth,
            nodes: self.budget.nodes,
            time: self.budget.elapsed(),
        }
    }

    /// The expected line, read back from the table.
    fn line(&mut self, mv: N::Move, plies: u8) -> Vec<Move> {
        let mut line = vec![self.node.spell(mv)];
        self.node.make(mv);
        let known = self.table.probe(self.node.key(), 0).map(|entry| entry.best);
        if let Some(reply) = self.expected(known)
            && plies > 1
        {
            line.append(&mut self.line(reply, plies - 1));
        }
        self.node.unmake();
        line
    }

    /// The candidate with this code, or the only one.
    fn expected(&mut self, code: Option<u16>) -> Option<N::Move> {
        let first = self.stack.len();
        self.node.push_candidates(&mut self.stack);
        let is_only = self.stack.len() == first + 1;
        let mut moves = self.stack.drain(first..).map(|candidate| candidate.mv);
        moves.find(|&mv| is_only || Some(N::code(mv)) == code)
    }
}
