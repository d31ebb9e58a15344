//! One depth of the search: alpha-beta, with what it prunes, reduces and follows further.

use super::in_progress::MoveOrder;
use super::selectivity::cost;
use super::{MOST_PLIES, Search, Window};
use crate::engine::budget::Stopped;
use crate::engine::node::{Breadth, Candidate, Node, PLY, Pressure};
use crate::engine::score::{DECISIVE, PROVEN, WIN, farther, unproven};
use crate::engine::transposition::{Bound, Entry};
use crate::rules::splitmix64;
use crate::simd::with_simd;

/// Below this a move is searched in less time than the threads would take to share it out.
const DEPTH_FOR_SHARING: i32 = 3 * PLY;
/// Nothing can stop the first depth, so past this it follows no more captures.
const NODES_FOR_THE_FIRST_DEPTH: u64 = 5000;
/// No move has this code.
const NO_MOVE: u16 = 0;

impl<N: Node> Search<'_, N> {
    /// The functions that recurse are where the processor's instructions are chosen. All that they
    /// inline is compiled for each set.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        with_simd!(self.instructions, _ => self.visit(depth, ply, window))
    }

    #[inline(always)]
    pub(super) fn expand(
        &mut self,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        with_simd!(self.instructions, _ => self.try_moves(depth, ply, window))
    }

    #[inline(always)]
    fn visit(&mut self, depth: i32, ply: usize, window: Window) -> Result<i32, Stopped> {
        self.budget.spend()?;
        if depth > 0 {
            self.table.prefetch(self.node.key());
        }
        let (key, since) = self.node.repetition();
        if ply > 0 {
            if let Some(score) = self.node.verdict() {
                // A tablebase knows nothing of the game's past.
                let may_repeat = since > 0 && !self.drawing_keys.is_empty();
                if may_repeat && self.is_drawn_by_repetition(key, score) {
                    return Ok(0);
                }
                return Ok(farther(score, ply as i32));
            }
            // One repetition counts as a draw, since the side that wants it can repeat again.
            if since > 0 && self.past[self.past.len().saturating_sub(since)..].contains(&key) {
                return Ok(0);
            }
            if ply >= MOST_PLIES {
                return Ok(self.static_eval());
            }
        }
        let first = self.stack.len();
        self.past.push(key);
        let score = if depth > 0 || (depth == 0 && self.node.is_unsettled()) {
            self.expand(depth, ply, window)
        } else {
            self.quiescence(depth, ply, window)
        };
        self.past.pop();
        self.stack.truncate(first);
        score
    }

    /// Whether the position draws the game, or the side that is losing it has a move that does.
    /// Only a last repetition counts, since the one way to win may lead through an earlier one.
    #[cold]
    fn is_drawn_by_repetition(&mut self, key: u64, score: i32) -> bool {
        if self.drawing_keys.contains(&key) {
            return true;
        }
        let mut candidates = Vec::new();
        if score < 0 {
            self.node.push_candidates(&mut candidates);
        }
        candidates.into_iter().any(|Candidate { mv, .. }| {
            self.node.make(mv);
            let (key, _) = self.node.repetition();
            self.node.unmake();
            self.drawing_keys.contains(&key)
        })
    }

    /// Quiescence: past the horizon, only forced moves and the game's tactics are played.
    #[inline(always)]
    pub(super) fn quiescence(
        &mut self,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> Result<i32, Stopped> {
        let first = self.stack.len();
        let mut best = -WIN;
        let is_in_reach = -depth / PLY < self.node.forced_plies()
            && (self.depth > 0 || self.budget.nodes < NODES_FOR_THE_FIRST_DEPTH);
        if self.node.pressure() == Pressure::Forced && is_in_reach {
            self.node.push_candidates(&mut self.stack);
        } else {
            best = self.static_eval();
            if best >= window.beta {
                return Ok(best);
            }
            if let Some(plies) = self.node.forced_win(&mut self.budget.nodes) {
                return Ok(WIN - ply as i32 - plies);
            }
            self.node.push_tactics(-depth / PLY, &mut self.stack);
        }
        self.overlook(first, ply);
        let end = self.stack.len();
        if end == first && best == -WIN {
            return Ok(self.static_eval());
        }
        for index in first..end {
            window.alpha = window.alpha.max(best);
            let mv = self.pick(index);
            best = best.max(self.try_move(mv, None, depth.min(0) - PLY, ply, window)?);
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        mut depth: i32,
        ply: usize,
        mut window: Window,
    ) -> Result<i32, Stopped> {
        let key = self.node.key();
        let pressure = self.node.pressure();
        let mover = self.node.turn();
        let known = self.table.probe(key, ply);
        if ply > 0 {
            if let Some(entry) = known.filter(|entry| self.settles(entry, depth, ply, window)) {
                return Ok(entry.score);
            }
            // Mate-distance pruning: the quickest win from here takes one more ply.
            if window.alpha >= WIN - ply as i32 - 1 {
                return Ok(window.alpha);
            }
            if let Some(score) = self.prune(depth, ply, window, known)? {
                return Ok(score);
            }
        }
        let mut best_code = known.map_or(NO_MOVE, |entry| entry.best);
        // Internal iterative reduction: a position with no table move is seldom important.
        if known.is_none() && depth >= 4 * PLY && pressure != Pressure::Forced && ply > 0 {
            depth -= self.pruning.unknown_reduction * PLY / 100;
        }

        let first = self.stack.len();
        let mut breadth = self.node.push_candidates(&mut self.stack);
        self.overlook(first, ply);
        self.node.refine_order(depth, &mut self.stack[first..]);
        self.rank(first, ply, best_code);
        let count = self.stack.len() - first;
        let next_depth = depth - cost(pressure, count);
        let limits = self.limits(depth, ply, pressure);

        let floor = window.alpha;
        let mut best = -WIN - 1;
        let in_progress = if depth >= DEPTH_FOR_SHARING { self.in_progress } else { None };
        let mut order = MoveOrder::default();
        let mut tried_at_most = limits.moves.min(count);
        while let Some((index, is_new)) =
            order.next(if best > -DECISIVE { tried_at_most } else { count })
        {
            let mv = if is_new { self.pick(first + index) } else { self.stack[first + index].mv };
            let order_score = self.stack[first + index].order_score;
            if is_new && best > -DECISIVE && order_score < limits.order_score {
                tried_at_most = index;
                continue;
            }
            // The first move is every thread's, since the others need its score.
            let claim = match in_progress {
                Some(moves) if is_new && index > 0 => Some(moves.claim(key, N::code(mv))),
                _ => None,
            };
            if matches!(claim, Some(None)) && order.defer(index) {
                continue;
            }
            let is_forced = pressure == Pressure::Forced;
            let less = match index {
                0 => None,
                _ if is_forced => Some(0),
                _ => Some(self.reduction(depth, index, order_score, window)),
            };
            let score = self.try_move(mv, less, next_depth, ply, window)?;
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                best_code = N::code(mv);
                if ply == 0 {
                    self.leader = Some((mv, score));
                }
            }
            if score >= window.beta {
                for tried in &self.stack[first..=first + index] {
                    if !is_forced {
                        self.history.learn(mover, N::code(tried.mv), depth, tried.mv == mv);
                    }
                }
                breadth = Breadth::Complete;
                break;
            }
        }
        if count == 0 {
            return Ok(self.static_eval());
        }

        // A loss is not proven while some moves are untried.
        if breadth == Breadth::Selective && best < 0 {
            best = unproven(best);
            if ply == 0
                && let Some((_, score)) = &mut self.leader
            {
                *score = unproven(*score);
            }
        }
        let bound = match best {
            _ if best >= window.beta => Bound::AtLeast,
            _ if best <= floor => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.store(key, ply, Entry { score: best, bound, depth, best: best_code });
        Ok(best)
    }

    /// Whether a stored score makes searching the position again pointless.
    #[inline(always)]
    fn settles(&self, entry: &Entry, depth: i32, ply: usize, window: Window) -> bool {
        let is_proven = entry.score.abs() > PROVEN;
        if is_proven && WIN - entry.score.abs() - ply as i32 > self.node.plies_left() {
            return false;
        }
        let deep_enough = entry.depth >= depth;
        match entry.bound {
            Bound::Exact => deep_enough || is_proven,
            Bound::AtLeast => entry.score >= window.beta && (deep_enough || entry.score > PROVEN),
            Bound::AtMost => entry.score <= window.alpha && (deep_enough || entry.score < -PROVEN),
        }
    }

    /// Principal variation search of one move, scored for its maker. A move that is expected to fail
    /// gets a null window and `reduction` less depth, and is searched again if it does not.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        mv: N::Move,
        reduction: Option<i32>,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        let mover = self.node.turn();
        self.node.make(mv);
        let again = self.node.turn() == mover;
        let score = self.probe_reply(again, reduction, depth, ply + 1, window);
        self.node.unmake();
        score
    }

    #[inline(always)]
    fn probe_reply(
        &mut self,
        again: bool,
        reduction: Option<i32>,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        let Some(less) = reduction else {
            return self.reply(again, depth, ply, window);
        };
        let narrow = Window::reaching(window.alpha + 1);
        let shallow = (depth - less).max(depth.min(0));
        let mut score = self.reply(again, shallow, ply, narrow)?;
        if shallow < depth && score > window.alpha {
            score = self.reply(again, depth, ply, narrow)?;
        }
        if window.alpha < score && score < window.beta {
            score = self.reply(again, depth, ply, window)?;
        }
        Ok(score)
    }

    /// The score after a move, for its maker, who may be to move `again`.
    #[inline(always)]
    fn reply(
        &mut self,
        again: bool,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Result<i32, Stopped> {
        let turned = Window { alpha: -window.beta, beta: -window.alpha };
        let score = self.search(depth, ply, if again { window } else { turned })?;
        Ok(if again { score } else { -score })
    }

    /// The evaluation, blurred by the level. One position is always off by the same amount.
    #[inline(always)]
    pub(super) fn static_eval(&mut self) -> i32 {
        let noise = self.strength.noise;
        let mut score = self.node.evaluate();
        if noise > 0 {
            let random = (splitmix64(self.node.key() ^ self.seed) >> 48) as i32;
            score += ((random * (2 * noise + 1)) >> 16) - noise;
        }
        score.clamp(1 - DECISIVE, DECISIVE - 1)
    }

    /// Drops the moves that a weak level does not think of. It misses the same ones all through
    /// a search, as a person does, but it sees all that it can play now.
    #[inline(always)]
    fn overlook(&mut self, first: usize, ply: usize) {
        let strength = self.strength;
        let seed = self.seed ^ self.node.turn() as u64;
        if strength.oversight > 0 && ply > 0 {
            let is_missed = |it: &mut Candidate<N::Move>| {
                strength.overlooks(seed ^ u64::from(N::code(it.mv)) << 8)
            };
            self.stack.extract_if(first.., is_missed).for_each(drop);
        }
    }

    #[inline(always)]
    fn rank(&mut self, first: usize, ply: usize, known_best: u16) {
        let mover = self.node.turn();
        for candidate in &mut self.stack[first..] {
            let code = N::code(candidate.mv);
            candidate.order_score += self.history.of(mover, code) * self.pruning.history / 100;
            if code == known_best {
                candidate.order_score = i32::MAX;
            } else if ply == 0 {
                // The seed chooses among equal moves.
                candidate.order_score += (splitmix64(self.seed ^ u64::from(code)) % 16) as i32;
            }
        }
    }

    /// Brings the most promising of the untried moves to `index`. Few lists are tried to the end,
    /// so this is cheaper than sorting.
    #[inline(always)]
    pub(super) fn pick(&mut self, index: usize) -> N::Move {
        let untried = &mut self.stack[index..];
        let mut best = 0;
        let mut most = i32::MIN;
        for (at, candidate) in untried.iter().enumerate() {
            if candidate.order_score > most {
                best = at;
                most = candidate.order_score;
            }
        }
        untried.swap(0, best);
        untried[0].mv
    }
}
