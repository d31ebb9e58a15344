//! What the engine knows about draughts.

mod game;
mod handcrafted;
mod levels;
mod network;
mod tablebase;
mod training;

use std::sync::Arc;

use handcrafted::HandcraftedEval;
use network::{Accumulator, Network};
use tablebase::DraughtsTablebase;
use tablebase::Ending;

use crate::engine::budget::Budget;
use crate::engine::node::{BestMove, Breadth, Candidate, Node, Pressure, Solution};
use crate::engine::score::{LIKELY_WIN, Score, WIN};
use crate::engine::transposition::TranspositionTable;
use crate::rules::games::draughts::rule_set::{RuleSet, Twist};
use crate::rules::games::draughts::{Draughts, DraughtsMove, Geometry, Under};
use crate::rules::{Bits, Game, Move, Side, splitmix64};
use crate::simd::{InstructionSet, with_simd};

/// Quiet moves differ by less than a hundredth of a man.
const GRAIN: i32 = 4;
/// The score at which the odds of winning are e to 1.
const ODDS: i32 = 55;
/// What is left of the evaluation in an ending that is known to be drawn: enough to keep pressing.
const DRAWN_SHARE: i32 = 32;
/// The key holds the draw counts only in steps of eight plies, or few positions would meet again.
const COARSE_COUNTS: u64 = 0xf8f8_f8f8_f8f8_f8f8;

/// Whether the game is of the kind that networks and tablebases are made for.
fn is_plain<G: Geometry>(rules: &RuleSet) -> bool {
    G::SIZE <= 10 && !G::IS_STRAIGHT && !G::Under::EXISTS && rules.twist == Twist::None
}

/// Quicker to work out than the rules' key, and with the draw counts.
#[inline(always)]
fn table_key<G: Geometry>(game: &Draughts<G>) -> u64 {
    let mix = |a: u64, b: u64, salt: u64| {
        let product = u128::from(a ^ splitmix64(salt)) * u128::from(b ^ splitmix64(!salt));
        product as u64 ^ (product >> 64) as u64
    };
    let [first, second] = game.pieces.0.map(Bits::fold);
    let rest = game.draw_counts() & COARSE_COUNTS | game.turn() as u64;
    mix(mix(first, game.kings.fold(), 1), mix(second, rest, 2), 3) ^ game.under.key()
}

#[derive(Clone)]
enum Evaluator {
    Network(Arc<Network>),
    HandcraftedEval(Box<HandcraftedEval>),
}

#[derive(Clone, Copy)]
struct State<G: Geometry> {
    game: Draughts<G>,
    accumulator: Accumulator,
    key: u64,
    must_capture: bool,
}

#[derive(Clone)]
struct DraughtsNode<'a, G: Geometry> {
    /// The current line. A move writes the next state in place, and taking it back copies nothing.
    states: Vec<State<G>>,
    ply: usize,
    evaluator: Evaluator,
    instructions: InstructionSet,
    tablebase: Option<&'a DraughtsTablebase>,
    /// Kept between nodes, to spare an allocation in each.
    moves: Vec<DraughtsMove<G>>,
}

impl<'a, G: Geometry> DraughtsNode<'a, G> {
    pub fn new(
        &game: &Draughts<G>,
        network: Option<Arc<Network>>,
        tablebase: Option<&'a DraughtsTablebase>,
    ) -> Self {
        let accumulator = network.as_ref().map(|it| it.accumulator(&game)).unwrap_or_default();
        let evaluator = network.map_or_else(
            || Evaluator::HandcraftedEval(HandcraftedEval::new::<G>().into()),
            Evaluator::Network,
        );
        let start =
            State { game, accumulator, key: table_key(&game), must_capture: game.must_capture() };
        Self {
            states: vec![start],
            ply: 0,
            evaluator,
            instructions: InstructionSet::best(),
            tablebase,
            moves: Vec::new(),
        }
    }

    #[inline(always)]
    fn now(&self) -> &State<G> {
        &self.states[self.ply]
    }

    /// The tables know nothing of draw counts, so their wins are certain only if they are quick.
    fn score_of(&self, ending: Ending) -> i32 {
        let game = &self.now().game;
        let (sign, plies) = match ending {
            Ending::Win(plies) => (1, plies),
            Ending::Loss(plies) => (-1, plies),
            Ending::Draw => return self.static_eval() / DRAWN_SHARE,
        };
        let is_too_slow = plies > self.plies_left();
        if !is_too_slow && plies <= game.rules.shortest_draw_count() {
            sign * (WIN - plies)
        } else if is_too_slow && game.occupied() == game.kings {
            self.static_eval() / DRAWN_SHARE + sign * (128 - plies).max(0)
        } else {
            sign * (LIKELY_WIN - plies)
        }
    }

    #[inline(always)]
    fn static_eval(&self) -> i32 {
        let State { game, accumulator, .. } = &self.now();
        let score = match &self.evaluator {
            Evaluator::Network(network) => {
                with_simd!(self.instructions, simd => network.evaluate(simd, game, accumulator))
            }
            Evaluator::HandcraftedEval(handcrafted) => handcrafted.evaluate(game) * GRAIN,
        };
        // The evaluation shrinks as a draw count runs, which makes the leader try for progress.
        score * (128 - i32::from(game.king_plies()).min(96)) / 128
    }
}

impl<G: Geometry> Node for DraughtsNode<'_, G> {
    type Move = DraughtsMove<G>;

    const GRAIN: i32 = GRAIN;

    #[inline(always)]
    fn turn(&self) -> Side {
        self.now().game.turn()
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.now().key
    }

    #[inline(always)]
    fn repetition(&self) -> (u64, usize) {
        let game = &self.now().game;
        // On a plain board nothing comes back until there is a king.
        if game.kings.any() || G::IS_STRAIGHT || G::Under::EXISTS {
            (game.key(), game.reversible_plies())
        } else {
            (0, 0)
        }
    }

    fn plies_left(&self) -> i32 {
        self.now().game.plies_to_a_draw().unwrap_or(i32::MAX)
    }

    #[inline(always)]
    fn verdict(&self) -> Option<i32> {
        let game = &self.now().game;
        if let Some(outcome) = game.outcome_given(self.now().must_capture) {
            return Some(Score::of_outcome(outcome, self.turn()).value());
        }
        self.tablebase?.ending(game).map(|ending| self.score_of(ending))
    }

    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        self.static_eval()
    }

    #[inline(always)]
    fn pressure(&self) -> Pressure {
        if self.now().must_capture { Pressure::Forced } else { Pressure::None }
    }

    fn forced_plies(&self) -> i32 {
        // Where a side must take its own pieces, the captures branch on until few are left.
        if self.now().game.rules.twist == Twist::EatsOwn { 3 } else { i32::MAX }
    }

    #[inline(always)]
    fn is_unsettled(&self) -> bool {
        !self.now().must_capture && self.now().game.is_threatened()
    }

    #[inline(always)]
    fn push_candidates(&mut self, candidates: &mut Vec<Candidate<Self::Move>>) -> Breadth {
        let State { game, must_capture, .. } = &self.states[self.ply];
        let mut push = |mv: DraughtsMove<G>| {
            let crowns = mv.king && !game.kings.meets(G::Bits::bit(mv.from));
            let gain = mv.taken.count() as i32 + i32::from(crowns);
            candidates.push(Candidate { mv, order_score: 1024 * gain });
        };
        if *must_capture || game.rules.twist == Twist::SharedPieces {
            game.push_moves(&mut self.moves);
            for mv in self.moves.drain(..) {
                push(mv);
            }
        } else {
            game.each_quiet_move(&mut push);
        }
        Breadth::Complete
    }

    #[inline(always)]
    fn make(&mut self, mv: Self::Move) {
        self.ply += 1;
        if self.ply == self.states.len() {
            self.states.extend_from_within(..);
        }
        let [before, after] = &mut self.states[self.ply - 1..=self.ply] else { return };
        if let Evaluator::Network(network) = &self.evaluator {
            with_simd!(self.instructions, simd => {
                after.accumulator = network.after(simd, &before.accumulator, &before.game, mv);
            });
        }
        let mut game = before.game;
        game.play_unchecked(mv);
        after.key = table_key(&game);
        after.must_capture = game.must_capture();
        after.game = game;
    }

    #[inline(always)]
    fn unmake(&mut self) {
        self.ply -= 1;
    }

    fn solve(
        &mut self,
        so_far: BestMove<Self::Move>,
        _: &TranspositionTable,
        _: &mut Budget,
    ) -> Option<Solution<Self::Move>> {
        let is_drawn = self.tablebase?.ending(&self.now().game)? == Ending::Draw;
        let score = if is_drawn { Score::DRAW } else { so_far.score };
        Some(Solution { best_move: BestMove { score, ..so_far }, is_final: true })
    }

    fn code(mv: Self::Move) -> u16 {
        // A capture can end where it began.
        (u16::from(mv.from) << 7 | u16::from(mv.to)).max(1)
    }

    fn spell(&self, mv: Self::Move) -> Move {
        self.now().game.spell(mv)
    }
}
