//! What the engine knows about draughts.

mod game;
mod handcrafted;
mod patterns;
mod tablebase;

use std::sync::Arc;

use handcrafted::HandcraftedEval;
use patterns::Patterns;
use patterns::{Glance, WHOLE};
use tablebase::DraughtsTablebase;
use tablebase::Ending;

use crate::engine::budget::Budget;
use crate::engine::node::{BestMove, Breadth, Candidate, Node, Pressure, PruningParams, Solution};
use crate::engine::score::{LIKELY_WIN, Score, WIN};
use crate::engine::transposition::TranspositionTable;
use crate::engine::weights::{Term, Trainable};
use crate::rules::games::draughts::rule_set::{RuleSet, Twist};
use crate::rules::games::draughts::{Draughts, DraughtsMove, Geometry, Under};
use crate::rules::{Bits, Game, Move, Side, splitmix64};

/// Quiet moves differ by less than a hundredth of a man.
const GRAIN: i32 = 4;
/// What is left of the evaluation in an ending that is known to be drawn: enough to keep pressing.
const DRAWN_SHARE: i32 = 32;
/// The key holds the draw counts only in steps of eight plies, or few positions would meet again.
const COARSE_COUNTS: u64 = 0xf8f8_f8f8_f8f8_f8f8;

/// Whether the game is of the kind that patterns and tablebases are made for.
fn is_plain<G: Geometry>(rules: &RuleSet) -> bool {
    G::SIZE <= 10 && !G::IS_STRAIGHT && !G::Under::EXISTS && rules.twist == Twist::None
}

#[derive(Clone)]
enum Evaluator {
    Patterns(Arc<Patterns>),
    HandcraftedEval(Box<HandcraftedEval>),
}

#[derive(Clone, Copy)]
struct State<G: Geometry> {
    game: Draughts<G>,
    glance: Glance,
    /// The rules' own.
    key: u64,
    must_capture: bool,
}

#[derive(Clone)]
struct DraughtsNode<'a, G: Geometry> {
    now: State<G>,
    before: Vec<State<G>>,
    judge: Evaluator,
    tablebase: Option<&'a DraughtsTablebase>,
    /// Kept between nodes, to spare an allocation in each.
    moves: Vec<DraughtsMove<G>>,
}

impl<'a, G: Geometry> DraughtsNode<'a, G> {
    pub fn new(
        &game: &Draughts<G>,
        patterns: Option<Arc<Patterns>>,
        tablebase: Option<&'a DraughtsTablebase>,
    ) -> Self {
        let glance = patterns.as_ref().map(|patterns| patterns.glance(&game)).unwrap_or_default();
        let judge = patterns.map_or_else(
            || Evaluator::HandcraftedEval(HandcraftedEval::new::<G>().into()),
            Evaluator::Patterns,
        );
        let now = State { game, glance, key: game.key(), must_capture: game.must_capture() };
        Self { now, before: Vec::new(), judge, tablebase, moves: Vec::new() }
    }

    /// The tables know nothing of draw counts, so their wins are certain only if they are quick.
    fn score_of(&self, ending: Ending) -> i32 {
        let game = &self.now.game;
        let (sign, plies) = match ending {
            Ending::Win(plies) => (1, plies),
            Ending::Loss(plies) => (-1, plies),
            Ending::Draw => return self.evaluate() / DRAWN_SHARE,
        };
        let is_too_slow = plies > self.plies_left();
        if !is_too_slow && plies <= game.rules.shortest_draw_count() {
            sign * (WIN - plies)
        } else if is_too_slow && game.occupied() == game.kings {
            self.evaluate() / DRAWN_SHARE + sign * (128 - plies).max(0)
        } else {
            sign * (LIKELY_WIN - plies)
        }
    }

    fn push(&mut self, candidates: &mut Vec<Candidate<DraughtsMove<G>>>) {
        let kings = self.now.game.kings;
        candidates.extend(self.moves.drain(..).map(|mv| {
            let crowns = mv.king && !kings.meets(G::Bits::bit(mv.from));
            let taken = mv.taken.indices().count() as i32;
            Candidate { mv, order_score: 1024 * (taken + i32::from(crowns)) }
        }));
    }
}

impl<G: Geometry> Node for DraughtsNode<'_, G> {
    type Move = DraughtsMove<G>;

    const PRUNING: PruningParams = PruningParams {
        grain: GRAIN,
        aspiration: 6 * GRAIN,
        safe_lead: None,
        shallow_lead: Some(8 * GRAIN),
        shallow_margin: 0,
        breadth: None,
        reduction: 200,
        history: 100,
        has_untried_defences: false,
    };

    fn turn(&self) -> Side {
        self.now.game.turn()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.now.key ^ splitmix64(self.now.game.draw_counts() & COARSE_COUNTS)
    }

    #[inline(always)]
    fn repetition(&self) -> (u64, usize) {
        (self.now.key, self.now.game.reversible_plies())
    }

    fn plies_left(&self) -> i32 {
        self.now.game.plies_to_a_draw().unwrap_or(i32::MAX)
    }

    #[inline(always)]
    fn verdict(&self) -> Option<i32> {
        let game = &self.now.game;
        if let Some(outcome) = game.outcome() {
            return Some(Score::of_outcome(outcome, self.turn()).value());
        }
        self.tablebase?.ending(game).map(|ending| self.score_of(ending))
    }

    #[inline(always)]
    fn evaluate(&self) -> i32 {
        let State { game, glance, .. } = &self.now;
        let score = match &self.judge {
            Evaluator::Patterns(patterns) => patterns.evaluate(game, glance),
            Evaluator::HandcraftedEval(handcrafted) => handcrafted.evaluate(game) * GRAIN,
        };
        // The evaluation shrinks as a draw count runs, which makes the leader try for progress.
        score * (128 - i32::from(game.king_plies()).min(96)) / 128
    }

    fn pressure(&self) -> Pressure {
        if self.now.must_capture { Pressure::Forced } else { Pressure::None }
    }

    fn forced_plies(&self) -> i32 {
        // Where a side must take its own pieces, the captures branch on until few are left.
        if self.now.game.rules.twist == Twist::EatsOwn { 3 } else { i32::MAX }
    }

    fn is_unsettled(&self) -> bool {
        !self.now.must_capture && self.now.game.is_threatened()
    }

    #[inline(always)]
    fn push_candidates(&mut self, candidates: &mut Vec<Candidate<Self::Move>>) -> Breadth {
        self.now.game.push_moves(&mut self.moves);
        self.push(candidates);
        Breadth::Complete
    }

    #[inline(always)]
    fn make(&mut self, mv: Self::Move) {
        self.before.push(self.now);
        let State { game, glance, key, must_capture } = &mut self.now;
        if let Evaluator::Patterns(patterns) = &self.judge {
            patterns.follow(glance, game, mv);
        }
        game.play_unchecked(mv);
        *key = game.key();
        *must_capture = game.must_capture();
    }

    #[inline(always)]
    fn unmake(&mut self) {
        if let Some(before) = self.before.pop() {
            self.now = before;
        }
    }

    fn solve(
        &mut self,
        so_far: BestMove<Self::Move>,
        _: &TranspositionTable,
        _: &mut Budget,
    ) -> Option<Solution<Self::Move>> {
        let is_drawn = self.tablebase?.ending(&self.now.game)? == Ending::Draw;
        let score = if is_drawn { Score::DRAW } else { so_far.score };
        Some(Solution { best_move: BestMove { score, ..so_far }, is_final: true })
    }

    fn code(mv: Self::Move) -> u16 {
        // A capture can end where it began.
        (u16::from(mv.from) << 7 | u16::from(mv.to)).max(1)
    }

    fn spell(&self, mv: Self::Move) -> Move {
        self.now.game.spell(mv)
    }
}

impl<G: Geometry> Trainable for DraughtsNode<'_, G> {
    const ODDS: f32 = 55.0;

    fn chance_if_stalled(&self) -> Option<f32> {
        let game = &self.now.game;
        let [ours, theirs] =
            [self.turn(), !self.turn()].map(|side| game.pieces[side].count() as i32);
        // One more piece usually beats short kings. A flying king needs four to catch it.
        let enough = match ours.min(theirs) {
            _ if !game.rules.kings_fly => 1,
            1 => 3,
            _ => 4,
        };
        let (plies, chance) = match ours - theirs {
            lead if lead >= enough => (8, 0.97),
            lead if lead <= -enough => (8, 0.03),
            _ => (20, 0.5),
        };
        (game.king_plies() >= plies && !self.now.must_capture && !game.is_threatened())
            .then_some(chance)
    }

    fn push_terms(&self, terms: &mut Vec<Term>) -> i32 {
        let Evaluator::Patterns(patterns) = &self.judge else {
            return self.evaluate() / GRAIN;
        };
        patterns.terms(&self.now.game, &self.now.glance, |index, times| {
            if times != 0 {
                terms.push(Term::new(index, times as f32 / WHOLE as f32));
            }
        })
    }
}
