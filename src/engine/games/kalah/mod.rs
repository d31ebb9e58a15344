//! What the engine knows about Kalah.

mod classic;
mod game;
mod pits;
mod solver;
mod tablebase;

use pits::{Pits, Sown};
use solver::Solver;
use tablebase::KalahTablebase;

use crate::engine::budget::{Budget, Stopped, nodes_in};
use crate::engine::margin::{MarginBounds, SOLVED_WIN};
use crate::engine::node::{BestMove, Breadth, Candidate, Node, Solution};
use crate::engine::score::{DECISIVE, UNIT, WIN};
use crate::engine::transposition::TranspositionTable;
use crate::rules::games::kalah::Kalah;
use crate::rules::{Game, Move, Pit, Side, splitmix64};
use crate::simd::InstructionSet;

const STONE: i32 = UNIT;
/// Stones on one's own side are moves in hand, and the side that runs out of them loses.
const STONE_AT_HOME: i32 = 22;
/// Where they are counted at the end, they are worth more.
const COUNTED_STONE_AT_HOME: i32 = 30;
/// How far captures and extra turns are followed past the depth.
const TACTICAL_PLIES: i32 = 8;
/// Enough for a game that ends at once, however much is left.
const LEAST_SOLVERS_NODES: u64 = 100;

#[derive(Clone, Copy)]
struct State {
    pits: Pits,
    /// The mover's kalah, less the other.
    lead: i32,
    turn: Side,
}

#[derive(Clone)]
struct KalahNode<'a> {
    tablebase: &'a KalahTablebase,
    now: State,
    before: Vec<State>,
    bounds: MarginBounds<Pit>,
    /// The solver's part of the nodes so far.
    solvers_nodes: u64,
}

impl<'a> KalahNode<'a> {
    pub fn new(game: &Kalah, tablebase: &'a KalahTablebase) -> Self {
        let turn = game.turn();
        let pits = Pits::of(game);
        let lead = i32::from(game.kalah(turn)) - i32::from(game.kalah(!turn));
        let has_margin = tablebase.sower.has_margin();
        let bounds = MarginBounds::new(lead - pits.stones(), lead + pits.stones(), has_margin);
        Self {
            tablebase,
            now: State { pits, lead, turn },
            before: Vec::new(),
            bounds,
            solvers_nodes: 0,
        }
    }

    fn narrow(&mut self, solver: &mut Solver, so_far: BestMove<Pit>) -> Result<(), Stopped> {
        let State { pits, lead, .. } = self.now;
        let mut moves: Vec<_> = self.tablebase.sower.moves(pits).collect();
        self.bounds.narrow(so_far, |favourite, target| {
            moves.sort_by_key(|sown| (sown.pit != favourite.0, -sown.order_score()));
            let mut best = i32::MIN;
            for sown in &moves {
                best = best.max(lead + solver.try_move(sown, target - lead)?);
                if best >= target {
                    return Ok((best, Pit(sown.pit)));
                }
            }
            Ok((best, favourite))
        })
    }

    /// How many nodes the solver gets for each of the search's. A doubling of its time buys it
    /// about two stones more, so it gets the more, the further the stones are within its reach.
    fn solvers_share(&self, budget: &Budget) -> u64 {
        let nodes = budget.time.map_or(u64::MAX, nodes_in).min(budget.most_nodes);
        match self.now.pits.stones() - 2 * nodes.max(1).ilog2() as i32 {
            ..=-8 => 32,
            -7..=0 => 8,
            1..=8 => 1,
            _ => 0,
        }
    }
}

fn candidate(sown: Sown) -> Candidate<Pit> {
    Candidate { mv: Pit(sown.pit), order_score: 256 * sown.order_score() }
}

impl Node for KalahNode<'_> {
    type Move = Pit;

    fn turn(&self) -> Side {
        self.now.turn
    }

    fn key(&self) -> u64 {
        splitmix64(self.now.pits.key() ^ self.now.lead as u64)
    }

    fn verdict(&self) -> Option<i32> {
        let State { pits, lead, .. } = self.now;
        let last_gain = self.tablebase.sower.last_gain(pits);
        if self.tablebase.sower.has_margin() {
            let margin = lead + last_gain.or_else(|| self.tablebase.gain(pits))?;
            return Some((STONE * margin).clamp(1 - DECISIVE, DECISIVE - 1));
        }
        if let Some(gain) = last_gain.or((lead.abs() > pits.stones()).then_some(0)) {
            return Some(WIN * (lead + gain).signum());
        }
        self.tablebase.gain(pits).map(|gain| SOLVED_WIN * (lead + gain).signum())
    }

    fn evaluate(&mut self) -> i32 {
        let [ours, theirs] = self.now.pits.rows();
        let at_home =
            if self.tablebase.sower.has_margin() { COUNTED_STONE_AT_HOME } else { STONE_AT_HOME };
        STONE * self.now.lead + at_home * (ours - theirs)
    }

    fn push_candidates(&mut self, candidates: &mut Vec<Candidate<Pit>>) -> Breadth {
        candidates.extend(self.tablebase.sower.moves(self.now.pits).map(candidate));
        Breadth::Complete
    }

    fn push_tactics(&mut self, plies: i32, candidates: &mut Vec<Candidate<Pit>>) {
        if plies < TACTICAL_PLIES {
            let moves = self.tablebase.sower.moves(self.now.pits);
            candidates.extend(moves.filter(|sown| sown.again || sown.gain > 2).map(candidate));
        }
    }

    fn make(&mut self, pit: Pit) {
        self.before.push(self.now);
        let State { pits, lead, turn } = self.now;
        let Sown { pits, gain, again, .. } = self.tablebase.sower.sow(pits, pit.0.into());
        let lead = lead + i32::from(gain);
        self.now = if again {
            State { pits, lead, turn }
        } else {
            State { pits, lead: -lead, turn: !turn }
        };
    }

    fn unmake(&mut self) {
        self.now = self.before.pop().unwrap_or(self.now);
    }

    fn solve(
        &mut self,
        so_far: BestMove<Pit>,
        table: &TranspositionTable,
        budget: &mut Budget,
    ) -> Option<Solution<Pit>> {
        if so_far.score.proof().is_some() {
            return None;
        }
        let tablebase = self.tablebase;
        let instructions = InstructionSet::best();
        let share = self.solvers_share(budget);
        let before = budget.nodes;
        let due = (share * (before - self.solvers_nodes)).saturating_sub(self.solvers_nodes);
        budget.lend(due.max(LEAST_SOLVERS_NODES), |budget| {
            self.narrow(&mut Solver { tablebase, table, budget, instructions }, so_far)
        });
        self.solvers_nodes += budget.nodes - before;
        self.bounds.solution(so_far, budget.nodes)
    }

    fn code(pit: Pit) -> u16 {
        pit.number()
    }

    fn spell(&self, pit: Pit) -> Move {
        Move::Sow(pit)
    }
}
