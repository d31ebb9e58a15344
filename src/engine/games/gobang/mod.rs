//! What the engine knows about Gobang.

mod board;
mod classic;
mod game;
mod point_eval;
mod points;
mod shape;
mod threats;

use std::sync::{Arc, OnceLock};

use board::ThreatBoard;
use point_eval::{
    INITIATIVE, LURE, MOST_SETS, MOVER, NEARNESS, PointEval, SETS, Threat, WAITER, WORTH,
};
use points::{Point, Points};
use threats::VcfSearch;

use crate::engine::node::{Breadth, Candidate, Node, Pressure, PruningParams};
use crate::engine::weights::{self, FINENESS, Term, Trainable};
use crate::rules::games::gobang::{FiveRule, Gobang};
use crate::rules::{BySide, Game, Move, Side, Square};

const WEIGHTS_FILE: &[u8] = include_bytes!("../../../../assets/weights/gobang.bin");

/// The learned weights, and what they make of every point under one rule.
struct Knowledge {
    rule: FiveRule,
    weights: Vec<i16>,
    point_evals: BySide<Arc<[PointEval; MOST_SETS]>>,
}

impl Knowledge {
    pub const WEIGHTS: usize = NEARNESS.end();

    pub fn new(rule: FiveRule, weights: Vec<i16>) -> Arc<Self> {
        let free: Arc<_> = point_eval::point_evals(&weights, false).into();
        let point_evals = BySide::from_fn(|side| match rule.restricts(side) {
            true => point_eval::point_evals(&weights, true).into(),
            false => Arc::clone(&free),
        });
        Arc::new(Self { rule, weights, point_evals })
    }

    fn of(rule: FiveRule) -> Arc<Self> {
        static ALL: [OnceLock<Arc<Knowledge>>; 3] = [const { OnceLock::new() }; 3];
        let learned = || Self::new(rule, weights::decode(WEIGHTS_FILE, Self::WEIGHTS));
        Arc::clone(ALL[rule as usize].get_or_init(learned))
    }
}

#[derive(Clone)]
struct GobangNode {
    board: ThreatBoard,
    centre: Point,
}

impl GobangNode {
    /// The stones that go `unnoticed` are in the way, but are not seen to be part of anything.
    pub fn new(game: &Gobang, knowledge: Arc<Knowledge>, unnoticed: &[Square]) -> Self {
        let mut board = ThreatBoard::new(knowledge, game.size(), unnoticed);
        for &turn in game.turns() {
            match turn {
                Some(stone) if unnoticed.contains(&stone) => {
                    board.surround(Point::of(stone));
                    board.pass();
                }
                Some(stone) => board.place(Point::of(stone)),
                None => board.pass(),
            }
        }
        // The search tells positions apart by their stones, which after a pass do not say who moves.
        if game.stones().count() % 2 != game.turn() as usize {
            board.now.key = !board.now.key;
        }
        Self { board, centre: Point::of(Square::new(game.size() / 2, game.size() / 2)) }
    }

    /// The position as seen by a player who `overlooks` some of the other side's stones.
    pub fn as_seen(game: &Gobang, overlooks: impl Fn(u64) -> bool) -> Self {
        let theirs = game.turns().iter().rev().step_by(2).flatten().copied();
        let unnoticed: Vec<_> = theirs.filter(|&at| overlooks(Point::of(at).0.into())).collect();
        let truth = Self::new(game, Knowledge::of(game.rule), &[]);
        // A four is harder to miss than a three: that takes two more oversights.
        let is_alarmed = truth.pressure() == Pressure::Forced && !(0..2).all(&overlooks);
        if is_alarmed || unnoticed.is_empty() {
            return truth;
        }
        Self::new(game, Knowledge::of(game.rule), &unnoticed)
    }

    /// The weight for the threats that the two sides have in hand.
    #[inline(always)]
    fn initiative(&self) -> usize {
        use Threat::*;
        let ours = self.board.threats(self.turn());
        let theirs = self.board.threats(!self.turn());
        let facts = [
            ours.of(FourAndOpenThree) > 0,
            ours.of(FourAndThree) > 0,
            ours.of(Four) > 0,
            ours.of(TwoOpenThrees) > 0,
            ours.of(OpenThreeAndMore) > 0,
            ours.of(OpenThree) > 0,
            theirs.of(Unstoppable) > 0,
            theirs.of(FourAndOpenThree) > 0,
            theirs.of(FourAndThree) + theirs.of(Four) > 0,
            theirs.of(TwoOpenThrees) > 0,
        ];
        INITIATIVE.at(facts.into_iter().fold(0, |index, fact| index << 1 | usize::from(fact)))
    }

    /// The weights for how far a point is from the last two stones.
    #[inline(always)]
    fn nearness(&self, at: Point) -> [usize; 2] {
        let from = |age: usize| {
            let (far, near) = at.distance(self.board.now.last[age]);
            NEARNESS.at(64 * age + if far < 7 { 8 * far + near } else { 0 })
        };
        [from(0), from(1)]
    }

    #[inline(always)]
    fn push(&self, points: Points, candidates: &mut Vec<Candidate<Point>>) {
        let us = self.turn();
        let weights = &self.board.knowledge.weights;
        for at in points.iter().filter(|&at| self.board.is_allowed(at, us)) {
            let [newer, older] = self.nearness(at);
            let lures = [
                self.board.point_eval(at, us).lure[MOVER],
                self.board.point_eval(at, !us).lure[WAITER],
                weights[newer],
                weights[older],
            ];
            candidates
                .push(Candidate { mv: at, order_score: lures.into_iter().map(i32::from).sum() });
        }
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

    const PRUNING: PruningParams = PruningParams {
        grain: 1,
        aspiration: 60,
        safe_lead: Some(120),
        shallow_lead: None,
        shallow_margin: 0,
        breadth: Some(3),
        reduction: 130,
        history: 100,
        has_untried_defences: true,
    };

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
    fn evaluate(&self) -> i32 {
        let totals = &self.board.now.totals;
        let initiative = i32::from(self.board.knowledge.weights[self.initiative()]);
        (totals[self.turn()].worth.to_mover() + totals[!self.turn()].worth.to_waiter() + initiative)
            / FINENESS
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
        let first = candidates.len();
        if let Some(at) = self.only_move() {
            candidates.push(Candidate { mv: at, order_score: 0 });
            return Breadth::Complete;
        }
        if self.board.threats(!self.turn()).reaches(Threat::FourAndOpenThree)
            && let Some(defences) = self.board.defences()
        {
            self.push(defences, candidates);
            if candidates.len() > first && self.board.are_defences_certain() {
                return Breadth::Complete;
            }
        }
        // If nothing is a candidate so far: the points near stones, else the centre, else any.
        let centre = || Points::from_iter([self.centre]);
        let choices: [&dyn Fn() -> Points; 3] =
            [&|| self.board.near, &centre, &|| self.board.empty];
        for points in choices {
            if candidates.len() == first {
                self.push(points().and(&self.board.empty), candidates);
            }
        }
        Breadth::Selective
    }

    fn push_defences(&mut self, candidates: &mut Vec<Candidate<Point>>) {
        let first = candidates.len();
        match self.only_move() {
            Some(at) => candidates.push(Candidate { mv: at, order_score: 0 }),
            None if self.board.are_defences_certain() => {
                let defences = self.board.defences().unwrap_or_default();
                self.push(defences, candidates);
            }
            None => {}
        }
        if candidates.len() == first {
            self.push(self.board.empty, candidates);
        }
    }

    fn make(&mut self, at: Point) {
        self.board.place(at);
    }

    fn unmake(&mut self) {
        self.board.take_back();
    }

    fn code(at: Point) -> u16 {
        at.0
    }

    fn spell(&self, at: Point) -> Move {
        Move::Place(at.square())
    }
}

impl Trainable for GobangNode {
    const ODDS: f32 = 200.0;

    fn push_terms(&self, terms: &mut Vec<Term>) -> i32 {
        let mut counts = vec![0u16; WORTH.end()];
        for at in self.board.empty.iter() {
            for (role, side) in [(MOVER, self.turn()), (WAITER, !self.turn())] {
                let shapes = SETS.shapes[self.board.set(at, side)];
                point_eval::weights_of(shapes, WORTH, role).for_each(|index| counts[index] += 1);
            }
        }
        let used = counts.into_iter().enumerate().filter(|&(_, count)| count > 0);
        terms.extend(used.map(|(index, count)| Term::new(index, count.into())));
        terms.push(Term::new(self.initiative(), 1.0));
        0
    }

    fn push_move_terms(&self, at: Point, terms: &mut Vec<Term>) {
        let lures =
            [(MOVER, self.turn()), (WAITER, !self.turn())].into_iter().flat_map(|(role, side)| {
                point_eval::weights_of(SETS.shapes[self.board.set(at, side)], LURE, role)
            });
        terms.extend(lures.chain(self.nearness(at)).map(|index| Term::new(index, 1.0)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_as_long_as_its_layout() {
        assert_eq!(WEIGHTS_FILE.len() / 2, Knowledge::WEIGHTS);
    }
}
