use super::eval::{self, View, Weights};
use crate::engine::node::{Breadth, Candidate, Node, Pressure};
use crate::engine::score::Score;
use crate::engine::train::{LinearEval, Term, Trainable};
use crate::rules::games::shatra::{Kind, PLIES_TO_A_DRAW, Shatra, ShatraMove};
use crate::rules::{Bits, Game, Move, Side, splitmix64};

/// Above the order score of any quiet move.
const CAPTURE_FIRST: i32 = 1 << 20;

#[derive(Clone, Copy)]
struct State {
    game: Shatra,
    /// The rules' own.
    key: u64,
    capturers: u128,
    pressure: Pressure,
    /// The mover's pieces that the other side could take. They are not looked for while a capture is due.
    endangered: u128,
}

impl State {
    #[inline(always)]
    fn new(game: Shatra) -> Self {
        let biy = game.of(game.turn(), Kind::Biy);
        let capturers = if biy.any() { game.capturers() } else { 0 };
        let is_forced = !biy.any() || capturers.any() && !game.is_capture_optional(capturers);
        let endangered = if is_forced { 0 } else { game.endangered() };
        let pressure = match endangered.meets(biy) {
            _ if is_forced => Pressure::Forced,
            true => Pressure::Threatened,
            false => Pressure::None,
        };
        Self { game, key: game.key(), capturers, pressure, endangered }
    }
}

#[derive(Clone)]
pub(super) struct ShatraNode {
    now: State,
    before: Vec<State>,
    weights: Weights,
    /// Kept between nodes, to spare an allocation in each.
    moves: Vec<ShatraMove>,
}

impl ShatraNode {
    pub fn new(game: &Shatra, weights: Weights) -> Self {
        Self { now: State::new(*game), before: Vec::new(), weights, moves: Vec::new() }
    }

    fn push(&mut self, candidates: &mut Vec<Candidate<ShatraMove>>) {
        let State { game, endangered, .. } = &self.now;
        let view = View::new(game, game.turn());
        let biy = game.of(!game.turn(), Kind::Biy);
        candidates.extend(self.moves.drain(..).map(|mv| {
            let order_score = match mv.taken {
                0 => view
                    .move_terms(mv, *endangered)
                    .into_iter()
                    .map(|index| i32::from(self.weights.0[index]))
                    .sum(),
                taken if taken.meets(biy) => 2 * CAPTURE_FIRST,
                taken => CAPTURE_FIRST + 8 * eval::material(game, taken),
            };
            Candidate { mv, order_score }
        }));
    }
}

impl Node for ShatraNode {
    type Move = ShatraMove;

    fn turn(&self) -> Side {
        self.now.game.turn()
    }

    /// It holds the draw count only near its end, or few positions would meet again.
    fn key(&self) -> u64 {
        self.now.key ^ splitmix64(self.plies_left().min(32) as u64 / 4)
    }

    fn repetition(&self) -> (u64, usize) {
        (self.now.key, self.now.game.reversible_plies())
    }

    fn plies_left(&self) -> i32 {
        PLIES_TO_A_DRAW.saturating_sub(self.now.game.quiet_plies).into()
    }

    #[inline(always)]
    fn verdict(&self) -> Option<i32> {
        let outcome = self.now.game.outcome_with(self.now.capturers)?;
        Some(Score::of_outcome(outcome, self.turn()).value())
    }

    #[inline(always)]
    fn evaluate(&mut self) -> i32 {
        // The evaluation shrinks as the draw count runs, which makes the leader try for progress.
        self.weights.evaluate(&self.now.game, self.now.endangered) * (self.plies_left() + 60) / 160
    }

    fn pressure(&self) -> Pressure {
        self.now.pressure
    }

    fn is_unsettled(&self) -> bool {
        self.now.pressure == Pressure::Threatened
    }

    fn push_candidates(&mut self, candidates: &mut Vec<Candidate<ShatraMove>>) -> Breadth {
        if self.now.game.has_both_biys() {
            self.now.game.push_moves_with(self.now.capturers, &mut self.moves);
            self.push(candidates);
        }
        Breadth::Complete
    }

    /// The captures that may be declined.
    fn push_tactics(&mut self, _: i32, candidates: &mut Vec<Candidate<ShatraMove>>) {
        if self.now.capturers.any() {
            self.now.game.push_captures(self.now.capturers, &mut self.moves);
            self.push(candidates);
        }
    }

    #[inline(always)]
    fn make(&mut self, mv: ShatraMove) {
        self.before.push(self.now);
        let mut game = self.now.game;
        game.play_unchecked(mv);
        self.now = State::new(game);
    }

    #[inline(always)]
    fn unmake(&mut self) {
        if let Some(before) = self.before.pop() {
            self.now = before;
        }
    }

    fn code(mv: ShatraMove) -> u16 {
        u16::from(mv.from) << 7 | u16::from(mv.to)
    }

    fn spell(&self, mv: ShatraMove) -> Move {
        self.now.game.spell(mv)
    }
}

impl Trainable for ShatraNode {
    const ODDS: f32 = 200.0;
}

impl LinearEval for ShatraNode {
    const SHRINKAGE: f32 = 8.0;

    fn push_terms(&self, terms: &mut Vec<Term>) -> i32 {
        eval::terms(&self.now.game, self.now.endangered, |index, sign| {
            terms.push(Term::new(index, sign as f32))
        })
    }

    fn push_move_terms(&self, mv: ShatraMove, terms: &mut Vec<Term>) {
        let State { game, capturers, endangered, .. } = &self.now;
        if !capturers.any() {
            let indices = View::new(game, game.turn()).move_terms(mv, *endangered);
            terms.extend(indices.map(|index| Term::new(index, 1.0)));
        }
    }
}
