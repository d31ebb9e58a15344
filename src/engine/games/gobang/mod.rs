//! What the engine knows about Gobang.

mod board;
mod classic;
mod crossing;
mod game;
mod lines;
mod network;
mod points;
mod shape;
#[cfg(test)]
mod tests;
mod threats;
mod training;

use std::sync::Arc;

use board::ThreatBoard;
use crossing::Threat;
use network::{Accumulator, Hidden, LOGIT_ONE, Network, ThreatCounts, role};
use points::{Point, Points};
use threats::VcfSearch;

use crate::engine::node::{Breadth, Candidate, Node, Pressure};
use crate::rules::games::gobang::Gobang;
use crate::rules::{Game, Move, Side, Square};
use crate::simd::{InstructionSet, with_simd};

/// The score at which the odds of winning are e to 1.
const ODDS: i32 = 200;
/// The order score of a move that is e times as likely to be best.
const ORDER_ODDS: i32 = 1024;

#[derive(Clone)]
struct GobangNode {
    board: ThreatBoard,
    centre: Point,
    network: Arc<Network>,
    accumulator: Accumulator,
    /// The network's hidden layer in this position, once it has been needed.
    hidden: Option<Hidden>,
    instructions: InstructionSet,
}

impl GobangNode {
    /// The stones that go `unnoticed` are in the way, but are not seen to be part of anything.
    pub fn new(game: &Gobang, network: Arc<Network>, unnoticed: &[Square]) -> Self {
        let mut board = ThreatBoard::new(game.rule, game.size(), unnoticed);
        let mut accumulator = Accumulator::new(board.lines.clone());
        for &turn in game.turns() {
            match turn {
                Some(stone) if unnoticed.contains(&stone) => {
                    board.surround(Point::of(stone));
                    board.pass();
                }
                Some(stone) => {
                    accumulator.place(Point::of(stone), board.now.turn);
                    board.place(Point::of(stone));
                }
                None => board.pass(),
            }
        }
        // The search tells positions apart by their stones, which after a pass do not say who moves.
        if game.stones().count() % 2 != game.turn() as usize {
            board.now.key = !board.now.key;
        }
        let centre = Point::of(Square::centre(game.size()));
        let instructions = InstructionSet::best();
        Self { board, centre, network, accumulator, hidden: None, instructions }
    }

    /// The position as seen by a player who `overlooks` some of the other side's stones.
    pub fn as_seen(game: &Gobang, network: Arc<Network>, overlooks: impl Fn(u64) -> bool) -> Self {
        let theirs = game.turns().iter().rev().step_by(2).flatten().copied();
        let unnoticed: Vec<_> = theirs.filter(|&at| overlooks(Point::of(at).0.into())).collect();
        let truth = Self::new(game, Arc::clone(&network), &[]);
        // A four is harder to miss than a three: that takes two more oversights.
        let is_alarmed = truth.pressure() == Pressure::Forced && !(0..2).all(&overlooks);
        if is_alarmed || unnoticed.is_empty() {
            return truth;
        }
        Self::new(game, network, &unnoticed)
    }

    #[inline(always)]
    fn threat_counts(&self) -> ThreatCounts {
        network::threat_counts([self.board.threats(self.turn()), self.board.threats(!self.turn())])
    }

    /// It also brings the accumulator up to date.
    fn hidden(&mut self) -> Hidden {
        if let Some(hidden) = self.hidden {
            return hidden;
        }
        let us = self.turn();
        let threats = self.threat_counts();
        let head = &self.network.heads[role(self.board.rule, us)];
        *self.hidden.insert(with_simd!(self.instructions, simd => {
            let pools = self.accumulator.update(simd, &self.network);
            head.hidden(simd, [&pools[us], &pools[!us]], threats)
        }))
    }

    /// How far a point is from each of the last two stones, as indices of the network's weights.
    #[inline(always)]
    fn nearness(&self, at: Point) -> [u8; 2] {
        let from = |age: usize| {
            let (far, near) = at.distance(self.board.now.last[age]);
            (64 * age + if far < 7 { 8 * far + near } else { 0 }) as u8
        };
        [from(0), from(1)]
    }

    /// The likeliest move gets an order score of 0.
    fn push(&mut self, points: Points, candidates: &mut Vec<Candidate<Point>>) {
        let us = self.turn();
        let first = candidates.len();
        let hidden = self.hidden();
        let head = &self.network.heads[role(self.board.rule, us)];
        with_simd!(self.instructions, simd => {
            let query = head.query(simd, &hidden, us);
            let mut most = i32::MIN;
            for at in points.iter() {
                let logit = self.network.logit(simd, &query, self.accumulator.point(at));
                let logit = logit.wrapping_add(head.nearness(self.nearness(at)));
                let order_score = logit >> (LOGIT_ONE / ORDER_ODDS).ilog2();
                most = most.max(order_score);
                candidates.push(Candidate { mv: at, order_score });
            }
            candidates[first..].iter_mut().for_each(|candidate| candidate.order_score -= most);
        });
    }

    /// `None` if the mover may play on none of these.
    #[inline(always)]
    fn allowed(&self, points: Points) -> Option<Points> {
        let us = self.turn();
        let mut allowed = points.and(&self.board.empty);
        if self.board.rule.restricts(us) {
            allowed = allowed.iter().filter(|&at| self.board.is_allowed(at, us)).collect();
        }
        allowed.any().then_some(allowed)
    }

    /// The moves worth searching, where there is no [`only_move`](Self::only_move).
    #[inline(always)]
    fn choices(&mut self) -> (Points, Breadth) {
        if self.board.threats(!self.turn()).reaches(Threat::FourAndOpenThree)
            && let Some(defences) = self.board.defences()
            && let Some(defences) = self.allowed(defences)
        {
            let is_complete = self.board.are_defences_certain();
            return (defences, if is_complete { Breadth::Complete } else { Breadth::Selective });
        }
        let points = self
            .allowed(self.board.near)
            .or_else(|| self.allowed(Points::from_iter([self.centre])))
            .or_else(|| self.allowed(self.board.empty));
        (points.unwrap_or_default(), Breadth::Selective)
    }

    /// The move that makes or blocks a five, or makes an unstoppable four.
    #[inline(always)]
    fn only_move(&self) -> Option<Point> {
        let us = self.turn();
        let them = !self.turn();
        let urgent = [(us, Threat::Five), (them, Threat::Five), (us, Threat::Unstoppable)];
        let mut due = urgent.into_iter().filter(|&(side, it)| self.board.threats(side).reaches(it));
        let at = due.find_map(|(side, threat)| self.board.points_for(side, threat).next())?;
        self.board.is_allowed(at, us).then_some(at)
    }
}

impl Node for GobangNode {
    type Move = Point;

    const HAS_UNTRIED_DEFENCES: bool = true;

    fn turn(&self) -> Side {
        self.board.now.turn
    }

    fn key(&self) -> u64 {
        self.board.now.key
    }

    #[inline(always)]
    fn verdict(&self) -> Option<i32> {
        self.board.verdict()
    }

    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        let hidden = self.hidden();
        let head = &self.network.heads[role(self.board.rule, self.turn())];
        with_simd!(self.instructions, simd => head.value(simd, &hidden, ODDS))
    }

    fn pressure(&self) -> Pressure {
        match self.board.threats(!self.turn()) {
            threats if threats.reaches(Threat::Five) => Pressure::Forced,
            threats if threats.reaches(Threat::Unstoppable) => Pressure::Threatened,
            _ => Pressure::None,
        }
    }

    #[inline(always)]
    fn forced_win(&mut self, nodes: &mut u64) -> Option<i32> {
        if !self.board.threats(self.turn()).reaches(Threat::FourAndThree) {
            return None;
        }
        let mut vcf = VcfSearch::default();
        let plies = self.board.win_by_fours(&mut vcf, None);
        *nodes += 2 * vcf.fours;
        plies
    }

    fn push_candidates(&mut self, candidates: &mut Vec<Candidate<Point>>) -> Breadth {
        if let Some(at) = self.only_move() {
            candidates.push(Candidate { mv: at, order_score: 0 });
            return Breadth::Complete;
        }
        let (points, breadth) = self.choices();
        self.push(points, candidates);
        breadth
    }

    fn push_defences(&mut self, candidates: &mut Vec<Candidate<Point>>) {
        if let Some(at) = self.only_move() {
            return candidates.push(Candidate { mv: at, order_score: 0 });
        }
        let defences = if self.board.are_defences_certain() { self.board.defences() } else { None };
        let defences = defences.and_then(|defences| self.allowed(defences));
        if let Some(points) = defences.or_else(|| self.allowed(self.board.empty)) {
            self.push(points, candidates);
        }
    }

    fn make(&mut self, at: Point) {
        self.hidden = None;
        self.accumulator.place(at, self.turn());
        self.board.place(at);
    }

    fn unmake(&mut self) {
        self.hidden = None;
        self.accumulator.take_back();
        self.board.take_back();
    }

    fn code(at: Point) -> u16 {
        at.0
    }

    fn spell(&self, at: Point) -> Move {
        Move::Place(at.square())
    }
}
