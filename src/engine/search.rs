//! Iterative deepening over a principal-variation search.

use std::time::{Duration, Instant};

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::level::Strength;
use super::node::{Breadth, Candidate, MOVE_CODES, Node};
use super::score::{LIKELY, PROVEN, Score, WIN};
use super::table::{Bound, EXHAUSTIVE, Entry, Table, farther};
use super::{Request, Thought};
use crate::rules::{BySide, Move, scramble};

/// Deeper than any useful line, and shallow enough for a thread's default stack.
const MOST_PLIES: usize = 160;
/// How far optional captures and threats are followed past the depth.
const TACTICAL_PLIES: i32 = 8;
/// The clock and the stop signal are looked at this often: well under a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 256;
/// About what the fastest game searches, for sizing the table.
const NODES_A_MILLISECOND: u64 = 2000;

/// The search ran out of nodes or time, or was told to stop.
struct Stopped;

#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

pub(super) struct Search<'a, N: Node> {
    node: N,
    strength: Strength,
    time: Option<Duration>,
    seed: u64,
    cancelled: &'a dyn Fn() -> bool,
    started: Instant,
    table: Table,
    /// The candidates of all plies of the current line.
    stack: Vec<Candidate<N::Move>>,
    /// Repetition keys of the game, then of the current line.
    past: Vec<u64>,
    /// How often each move has refuted something.
    cutoffs: BySide<Vec<i32>>,
    nodes: u64,
    /// Counts the scores that are guesses. A subtree that adds none is solved.
    guesses: u64,
    /// The first iteration always finishes, so that there is a move to give.
    may_stop: bool,
}

impl<'a, N: Node> Search<'a, N> {
    pub fn new(node: N, request: &Request, cancelled: &'a dyn Fn() -> bool) -> Self {
        let strength = request.level.strength();
        let millis = request.time.map(|time| u64::try_from(time.as_millis()).unwrap_or(u64::MAX));
        let reachable =
            millis.map_or(u64::MAX, |millis| millis.saturating_mul(NODES_A_MILLISECOND));
        Self {
            seed: scramble(request.seed ^ node.key()),
            node,
            strength,
            time: request.time,
            cancelled,
            started: Instant::now(),
            table: Table::for_nodes(strength.nodes.min(reachable)),
            stack: Vec::new(),
            past: request.history.positions().iter().map(|position| position.key()).collect(),
            cutoffs: BySide::both(vec![0; MOVE_CODES]),
            nodes: 0,
            guesses: 0,
            may_stop: false,
        }
    }

    /// Searches ever deeper, reporting after each depth. `None` if there is no move.
    pub fn run(mut self, report: &mut dyn FnMut(&Thought)) -> Option<Thought> {
        let mut roots = Vec::new();
        let breadth = self.node.push_candidates(&mut roots);
        roots.shuffle(&mut ChaCha8Rng::seed_from_u64(self.seed));
        roots.sort_by_key(|root| -root.promise);
        let mut roots: Vec<_> = roots.into_iter().map(|root| root.mv).collect();
        roots.first()?;

        let mut score = Score::default();
        for depth in 1..=self.strength.depth {
            let guesses = self.guesses;
            let (tried, best) = self.search_roots(&mut roots, depth.into());
            if tried < roots.len() {
                // The moves that were tried bound the score only from below. If they all lose,
                // the best hope is the next in line.
                let (mv, value) =
                    if best <= -LIKELY { (roots[tried], score.value) } else { (roots[0], best) };
                return Some(self.thought(mv, Score { value, exhaustive: false }, depth - 1));
            }
            let value = self.allow_for(breadth, best);
            score = Score { value, exhaustive: self.guesses == guesses };
            self.may_stop = true;
            let thought = self.thought(roots[0], score, depth);
            // A forced move needs no thought, only a score to show.
            let settled =
                score.is_decisive() || score.proof().is_some() || (roots.len() == 1 && depth >= 6);
            // The next depth takes longer than all before it.
            let late = self.time.is_some_and(|time| self.started.elapsed() > time.mul_f32(0.6));
            if settled || late || depth == self.strength.depth {
                return Some(thought);
            }
            report(&thought);
        }
        None
    }

    /// Brings the best move to the front. Returns how many were tried before the search was
    /// stopped, and the best score among them.
    fn search_roots(&mut self, roots: &mut [N::Move], depth: i32) -> (usize, i32) {
        let mut window = Window { alpha: -WIN - 1, beta: WIN + 1 };
        for index in 0..roots.len() {
            let Ok(score) = self.try_move(roots[index], index == 0, depth - 1, 0, 0, window) else {
                return (index, window.alpha);
            };
            if score > window.alpha {
                window.alpha = score;
                roots[..=index].rotate_right(1);
            }
        }
        (roots.len(), window.alpha)
    }

    /// Scores a move for the side that makes it. All but the first are expected to fail, and are
    /// searched narrowly, and `reduction` plies less deep, until they show otherwise.
    fn try_move(
        &mut self,
        mv: N::Move,
        first: bool,
        depth: i32,
        reduction: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        let mover = self.node.turn();
        let undo = self.node.make(mv);
        let again = self.node.turn() == mover;
        let mut search = |depth, window: Window| {
            if again {
                return self.search(depth, ply + 1, window);
            }
            let window = Window { alpha: -window.beta, beta: -window.alpha };
            self.search(depth, ply + 1, window).map(|score| -score)
        };
        let narrow = Window { beta: window.alpha + 1, ..window };
        let mut score = search(depth - reduction, if first { window } else { narrow });
        if reduction > 0 && score.as_ref().is_ok_and(|&score| score > window.alpha) {
            score = search(depth, narrow);
        }
        if !first && score.as_ref().is_ok_and(|&score| window.alpha < score && score < window.beta)
        {
            score = search(depth, window);
        }
        self.node.unmake(undo);
        score
    }

    fn search(&mut self, depth: i32, ply: usize, window: Window) -> Result<i32, Stopped> {
        self.count_node()?;
        if let Some(score) = self.node.verdict() {
            return Ok(farther(score, ply as i32));
        }
        let Some(key) = self.node.repetition_key() else {
            return self.expand(depth, ply, window);
        };
        // What can be repeated once can be repeated twice, but that is no proof.
        if self.past.contains(&key) {
            self.guesses += 1;
            return Ok(0);
        }
        self.past.push(key);
        let score = self.expand(depth, ply, window);
        self.past.pop();
        score
    }

    fn expand(&mut self, depth: i32, ply: usize, mut window: Window) -> Result<i32, Stopped> {
        let forced = self.node.is_forced();
        let (key, first, guesses) = (self.node.key(), self.stack.len(), self.guesses);
        let known = if depth > 0 { self.table.probe(key, ply) } else { None };
        if let Some(entry) = known.filter(|entry| settles(entry, depth, window)) {
            self.guesses += u64::from(entry.depth != EXHAUSTIVE);
            return Ok(entry.score);
        }

        let floor = window.alpha;
        let mut best = -WIN;
        let mut breadth = Breadth::Complete;
        if ply < MOST_PLIES && (depth > 0 || forced) {
            breadth = self.node.push_candidates(&mut self.stack);
        } else {
            best = self.guess(key);
            if best >= window.beta || depth <= -TACTICAL_PLIES || ply >= MOST_PLIES {
                return Ok(best);
            }
            window.alpha = window.alpha.max(best);
            self.node.push_tactics(&mut self.stack);
        }
        self.order(first, known.map(|entry| entry.best));

        let count = self.stack.len() - first;
        // An only move costs no depth: that is the extension for captures and fours.
        let next_depth = if count == 1 && forced { depth } else { depth - 1 };
        let mut best_code = 0;
        for index in 0..count {
            let mv = self.stack[first + index].mv;
            let reduction = if forced { 0 } else { reduction(depth, index) };
            let score = self.try_move(mv, index == 0, next_depth, reduction, ply, window)?;
            if score > best {
                (best, best_code) = (score, N::code(mv));
                window.alpha = window.alpha.max(score);
            }
            if score >= window.beta {
                let cutoffs = &mut self.cutoffs[self.node.turn()][usize::from(best_code)];
                *cutoffs = cutoffs.saturating_add(depth.max(0).pow(2));
                breadth = Breadth::Complete;
                break;
            }
        }
        self.stack.truncate(first);

        let score = self.allow_for(breadth, best);
        if depth > 0 {
            let bound = match score {
                _ if score >= window.beta => Bound::AtLeast,
                _ if score <= floor => Bound::AtMost,
                _ => Bound::Exact,
            };
            let depth = if self.guesses == guesses { EXHAUSTIVE } else { depth as u8 };
            self.table.store(key, ply, Entry { score, bound, depth, best: best_code });
        }
        Ok(score)
    }

    /// A loss is not proven while some moves are untried.
    fn allow_for(&mut self, breadth: Breadth, score: i32) -> i32 {
        if breadth == Breadth::Complete {
            return score;
        }
        self.guesses += 1;
        // Halved twice, the distance still prefers the longer defence.
        if score < -PROVEN { -LIKELY - (-score - PROVEN) / 4 } else { score }
    }

    /// The evaluation, blurred by the level. One position is always off by the same amount.
    fn guess(&mut self, key: u64) -> i32 {
        self.guesses += 1;
        let blur = self.strength.blur * N::UNIT / 100;
        let error = ((scramble(key ^ self.seed) >> 48) as i32 * (2 * blur + 1)) >> 16;
        (self.node.evaluate() + error - blur).clamp(1 - LIKELY, LIKELY - 1)
    }

    fn order(&mut self, first: usize, known_best: Option<u16>) {
        let cutoffs = &self.cutoffs[self.node.turn()];
        self.stack[first..].sort_unstable_by_key(|candidate| {
            let code = N::code(candidate.mv);
            (Some(code) != known_best, -candidate.promise, -cutoffs[usize::from(code)])
        });
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        let interrupted =
            || (self.cancelled)() || self.time.is_some_and(|time| self.started.elapsed() >= time);
        let spent = self.nodes > self.strength.nodes
            || (self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && interrupted());
        if spent && self.may_stop { Err(Stopped) } else { Ok(()) }
    }

    fn thought(&mut self, best: N::Move, score: Score, depth: u8) -> Thought {
        Thought {
            best: self.node.spell(best),
            line: self.line(best, depth.max(1)),
            score,
            depth,
            nodes: self.nodes,
            time: self.started.elapsed(),
        }
    }

    /// The expected line, read back from the table.
    fn line(&mut self, mv: N::Move, plies: u8) -> Vec<Move> {
        let mut line = vec![self.node.spell(mv)];
        let undo = self.node.make(mv);
        if let Some(entry) = self.table.probe(self.node.key(), 0).filter(|_| plies > 1) {
            let mut replies = Vec::new();
            self.node.push_candidates(&mut replies);
            if let Some(reply) = replies.iter().find(|reply| N::code(reply.mv) == entry.best) {
                line.append(&mut self.line(reply.mv, plies - 1));
            }
        }
        self.node.unmake(undo);
        line
    }
}

/// Whether a stored score makes searching the position again pointless.
fn settles(entry: &Entry, depth: i32, window: Window) -> bool {
    let deep_enough = i32::from(entry.depth) >= depth;
    let (wins, loses) = (entry.score > PROVEN, entry.score < -PROVEN);
    match entry.bound {
        Bound::Exact => deep_enough || wins || loses,
        Bound::AtLeast => (deep_enough || wins) && entry.score >= window.beta,
        Bound::AtMost => (deep_enough || loses) && entry.score <= window.alpha,
    }
}

/// Moves late in the order are seldom best, so they get a shallower first look.
fn reduction(depth: i32, index: usize) -> i32 {
    match (depth, index) {
        (6.., 6..) => 2,
        (3.., 3..) => 1,
        _ => 0,
    }
}
