//! One game of the engine against itself, and the samples in it.

use std::collections::VecDeque;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::Sample;
use super::fit::chance;
use crate::engine::budget::Budget;
use crate::engine::node::{Candidate, Pressure};
use crate::engine::search::{Search, SearchParams};
use crate::engine::strength::Strength;
use crate::engine::transposition::TranspositionTable;
use crate::engine::weights::{Term, Trainable};
use crate::rules::Side;

/// Later moves at random show what bad positions look like. A search meets mostly those.
const SLIPS: f64 = 0.04;
/// Most openings at random decide the game, and such games teach little.
const LOPSIDED_GAMES_DROPPED: f64 = 0.85;
/// A longer game teaches nothing new.
const MOST_PLIES: usize = 200;
/// How much of a sample's answer comes from later in the game, rather than from its own search.
const HINDSIGHT: f32 = 0.8;
/// A best move is set against so many others.
const RIVALS: usize = 2;

struct Ply {
    turn: Side,
    /// The mover's chance by the search.
    chance: f32,
    sample: Option<Sample>,
    slipped: bool,
}

pub(super) fn play<N: Trainable>(start: N, nodes: u64, seed: u64, samples: &mut VecDeque<Sample>) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut table = TranspositionTable::new(1 << 18);
    let opening = rng.random_range(2..=N::MOST_OPENING_PLIES);
    table.grow_older();
    let params = SearchParams {
        table: &table,
        strength: Strength { proves: N::SOLVES, ..Strength::of_nodes(nodes) },
        seed,
        past: &[],
        is_analysis: false,
    };
    let mut search = Search::new(start, params, Budget::new(nodes, None, &|| false));
    let mut plies = Vec::new();
    let mut moves = Vec::new();
    let mut terms = Vec::new();
    let mut last_chance = None;
    for ply in 0..MOST_PLIES {
        let node = search.node();
        if let Some(score) = node.verdict() {
            last_chance = Some((node.turn(), chance(score as f32 / N::ODDS)));
            break;
        }
        if let Some(chance) = node.chance_if_stalled() {
            last_chance = Some((node.turn(), chance));
            break;
        }
        moves.clear();
        if ply == 0 && rng.random() {
            // Where stones are placed, this is anywhere on the board.
            node.push_defences(&mut moves);
        } else {
            node.push_candidates(&mut moves);
        }
        moves.shuffle(&mut rng);
        let Some(at_random) = moves.first().map(|candidate| candidate.mv) else { break };
        if ply < opening {
            search.play(at_random, rng.random());
            continue;
        }
        let Some(found) = search.deepen(|_, _| ()) else { break };
        if ply == opening
            && found.score.value().abs() > N::LOPSIDED as i32
            && rng.random_bool(LOPSIDED_GAMES_DROPPED)
        {
            return;
        }
        let node = search.node();
        let sample = (node.pressure() != Pressure::Forced).then(|| {
            let given = node.push_terms(&mut terms) as f32 / N::ODDS;
            Sample { terms: terms.drain(..).collect(), given, answer: 0.0 }
        });
        if found.score.value() > -4 * N::ODDS as i32 {
            samples.extend(preferences(node, found.best, &mut moves, &mut rng));
        }
        let slipped = rng.random_bool(SLIPS) && at_random != found.best;
        let chance = chance(found.score.value() as f32 / N::ODDS);
        plies.push(Ply { turn: node.turn(), chance, sample, slipped });
        search.play(if slipped { at_random } else { found.best }, rng.random());
    }

    for ply in plies.into_iter().rev() {
        let later = if ply.slipped { None } else { last_chance };
        let later =
            later.map(|(turn, chance)| if turn == ply.turn { chance } else { 1.0 - chance });
        let answer = ply.chance + HINDSIGHT * later.map_or(0.0, |later| later - ply.chance);
        last_chance = Some((ply.turn, answer));
        samples.extend(ply.sample.map(|sample| Sample { answer, ..sample }));
    }
}

/// Samples that say the best move is better than some others. Each rival is the most promising of a
/// few, since telling good moves apart matters most.
fn preferences<N: Trainable>(
    node: &N,
    best: N::Move,
    moves: &mut [Candidate<N::Move>],
    rng: &mut ChaCha8Rng,
) -> Vec<Sample> {
    let mut chosen = Vec::new();
    node.push_move_terms(best, &mut chosen);
    let mut against = |_| {
        let few = moves.sample(rng, moves.len().div_ceil(5));
        let rival = few.max_by_key(|candidate| candidate.order_score)?.mv;
        let mut terms = Vec::new();
        node.push_move_terms(Some(rival).filter(|&rival| rival != best)?, &mut terms);
        let against = terms.into_iter().map(|term| Term { times: -term.times, ..term });
        Some(Sample {
            terms: against.chain(chosen.iter().copied()).collect(),
            given: 0.0,
            answer: 1.0,
        })
    };
    (0..if chosen.is_empty() { 0 } else { RIVALS }).filter_map(&mut against).collect()
}
