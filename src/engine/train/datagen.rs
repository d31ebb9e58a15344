//! Games of the engine against itself.

use std::ops::Range;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::Trainable;
use super::packed::{PackedGame, PackedMove, PackedPly};
use super::{Training, chance};
use crate::engine::budget::Budget;
use crate::engine::search::{Search, SearchParams};
use crate::engine::strength::Strength;
use crate::engine::transposition::TranspositionTable;
use crate::rules::splitmix64;

/// A slip is the likeliest of one in so many of the moves, since a search tries few of the worst.
const SLIP_CHOICE: usize = 6;
/// Most openings at random decide the game, and such games teach little.
const LOPSIDED_GAMES_DROPPED: f64 = 0.85;
/// A game is decided beyond these log odds.
const DECIDED: f32 = 3.0;
/// A longer game teaches nothing new.
const MOST_PLIES: usize = 200;

/// A game depends on its number and the run's seed, and not on the thread that plays it.
pub(super) fn play_all<N: Trainable>(
    training: &Training,
    starts: &[N],
    numbers: Range<usize>,
) -> Vec<PackedGame> {
    let mut games = vec![PackedGame::default(); numbers.len()];
    let share = games.len().div_ceil(training.threads.get()).max(1);
    std::thread::scope(|scope| {
        for (first, games) in numbers.step_by(share).zip(games.chunks_mut(share)) {
            let starts = starts.to_vec();
            scope.spawn(move || {
                for (number, game) in (first..).zip(games) {
                    let start = number % starts.len();
                    let seed = splitmix64(splitmix64(training.seed) ^ number as u64);
                    let played = play(starts[start].clone(), training, seed);
                    *game = PackedGame { start: start as u8, ..played.unwrap_or_default() };
                }
            });
        }
    });
    games
}

/// `None` for a game that is not worth keeping.
fn play<N: Trainable>(start: N, training: &Training, seed: u64) -> Option<PackedGame> {
    let nodes = training.nodes_a_move;
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let table = TranspositionTable::new(1 << 18);
    let opening_plies = rng.random_range(2..=N::MOST_OPENING_PLIES);
    let params = SearchParams {
        table: &table,
        strength: Strength { proves: N::SOLVES, ..Strength::of_nodes(nodes) },
        pruning: training.pruning,
        seed,
        past: &[],
        drawing_keys: &[],
        is_analysis: false,
    };
    let mut search = Search::new(start, params, Budget::new(nodes, None, &|| false));
    let mut opening = Vec::new();
    let mut plies = Vec::new();
    let mut moves = Vec::new();
    let mut last_chance = None;
    for ply in 0..MOST_PLIES {
        let node = search.node();
        last_chance = node.verdict().map(|score| chance(score as f32 / N::ODDS));
        last_chance = last_chance.or_else(|| node.chance_if_stalled());
        if last_chance.is_some() {
            break;
        }
        moves.clear();
        if ply == 0 && rng.random() {
            // Where stones are placed, this is anywhere on the board.
            node.push_defences(&mut moves);
        } else {
            node.push_candidates(&mut moves);
        }
        let pack = |mv| PackedMove::of::<N>(mv, moves.iter().map(|candidate| candidate.mv));
        if ply < opening_plies {
            let at_random = moves.choose(&mut rng)?.mv;
            opening.push(pack(at_random)?);
            search.play(at_random, rng.random());
            continue;
        }
        let found = search.deepen(|_, _| ())?;
        let score = found.score.value();
        let is_lopsided = ply == opening_plies && score.abs() > N::LOPSIDED as i32;
        if is_lopsided && rng.random_bool(LOPSIDED_GAMES_DROPPED) {
            return None;
        }
        let few = moves.sample(&mut rng, moves.len().div_ceil(SLIP_CHOICE));
        let other = few.max_by_key(|candidate| candidate.order_score)?.mv;
        let mut slips = rng.random_bool(N::SLIPS) && other != found.best;
        if slips && rng.random_bool(N::BLUNDERS_DROPPED) {
            slips = score - search.shallow_score(other) < N::LOPSIDED as i32 / 2;
        }
        let slip = if slips { Some(pack(other)?) } else { None };
        plies.push(PackedPly { best: pack(found.best)?, score: score as i16, slip });
        if score.abs() as f32 > DECIDED * N::ODDS && rng.random_bool(N::DECIDED_GAMES_ENDED) {
            break;
        }
        search.play(if slips { other } else { found.best }, rng.random());
    }
    Some(PackedGame { start: 0, opening: opening.into(), plies: plies.into(), last_chance })
}
