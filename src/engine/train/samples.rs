//! Replays packed games, and shows their positions to a model.

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::Trainable;
use super::TrainingError;
use super::packed::PackedGame;
use crate::engine::node::Pressure;

/// One game in so many is never learned, and measures the error. It is prime, so that it falls
/// on each of a run's starts.
const HELD_OUT: usize = 53;
/// Their samples are shuffled together. Those of one game are too alike to be learned in a row.
const MOST_GAMES_A_CHUNK: usize = 1500;
/// A model's schedule moves on only between chunks.
const LEAST_CHUNKS: usize = 32;

pub(in crate::engine) fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// What a game says of one of its quiet positions.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Label<M> {
    /// The mover's.
    pub chance: f32,
    /// `None` in a lost position, where the search's choice means little.
    pub best: Option<M>,
}

/// An evaluation that is being trained.
pub(in crate::engine) trait Model<N: Trainable> {
    type Sample;

    fn weights(&self) -> Vec<i16>;

    fn push_samples(
        &self,
        node: &mut N,
        label: Label<N::Move>,
        rng: &mut ChaCha8Rng,
        samples: &mut Vec<Self::Sample>,
    );

    /// `progress` is how much of the round's learning is done with these, up to 1.
    fn learn(&mut self, samples: &[Self::Sample], progress: f32);

    fn measure(&self, sample: &Self::Sample, errors: &mut Errors);
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Mean {
    sum: f64,
    count: u64,
}

impl Mean {
    pub fn add(&mut self, value: f32) {
        self.sum += f64::from(value);
        self.count += 1;
    }

    pub fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

/// On games that were not learned.
#[derive(Clone, Copy, Default)]
pub(crate) struct Errors {
    /// The squared error of the chance of winning.
    pub value: Mean,
    /// The cross-entropy of the best move.
    pub policy: Mean,
}

/// The latest games that have `most_samples` in all: those to learn, and those to hold out.
pub(super) fn split(
    games: &[PackedGame],
    most_samples: usize,
) -> (Vec<&PackedGame>, Vec<&PackedGame>) {
    let mut learned = Vec::new();
    let mut held_out = Vec::new();
    let mut samples = 0;
    for (number, game) in games.iter().enumerate().rev() {
        if samples < most_samples && !game.plies.is_empty() {
            samples += game.plies.len();
            if number % HELD_OUT == 1 { &mut held_out } else { &mut learned }.push(game);
        }
    }
    (learned, held_out)
}

/// One pass, which takes the round's progress over `span`. It returns the positions seen.
pub(super) fn learn<N: Trainable, M: Model<N>>(
    model: &mut M,
    starts: &[N],
    games: &[&PackedGame],
    [from, to]: [f32; 2],
    rng: &mut ChaCha8Rng,
) -> Result<usize, TrainingError> {
    let chunks = games.chunks(games.len().div_ceil(LEAST_CHUNKS).clamp(1, MOST_GAMES_A_CHUNK));
    let count = chunks.len() as f32;
    let mut samples = Vec::new();
    let mut positions = 0;
    for (done, chunk) in (1u32..).zip(chunks) {
        samples.clear();
        for game in chunk {
            replay(game, starts, |node, label| {
                positions += 1;
                model.push_samples(node, label, rng, &mut samples);
            })
            .ok_or(TrainingError::WrongGames)?;
        }
        samples.shuffle(rng);
        model.learn(&samples, to - (to - from) * (1.0 - done as f32 / count));
    }
    Ok(positions)
}

pub(super) fn errors<N: Trainable, M: Model<N>>(
    model: &M,
    starts: &[N],
    games: &[&PackedGame],
    rng: &mut ChaCha8Rng,
) -> Result<Errors, TrainingError> {
    let mut errors = Errors::default();
    let mut samples = Vec::new();
    for game in games {
        replay(game, starts, |node, label| model.push_samples(node, label, rng, &mut samples))
            .ok_or(TrainingError::WrongGames)?;
        samples.drain(..).for_each(|sample| model.measure(&sample, &mut errors));
    }
    Ok(errors)
}

/// Shows each quiet position, the last first, since a label depends on those after it. `None` if
/// the game is not one of these starts'.
fn replay<N: Trainable>(
    game: &PackedGame,
    starts: &[N],
    mut show: impl FnMut(&mut N, Label<N::Move>),
) -> Option<()> {
    let mut node = starts.get(usize::from(game.start))?.clone();
    for &mv in &game.opening {
        let mv = node.unpack(mv)?;
        node.make(mv);
    }
    let mut best_moves = Vec::new();
    for ply in &game.plies {
        let best = node.unpack(ply.best)?;
        let played = ply.slip.map_or(Some(best), |slip| node.unpack(slip))?;
        best_moves.push(best);
        node.make(played);
    }
    let mut next = game.last_chance.map(|chance| (node.turn(), chance));
    for (ply, best) in game.plies.iter().zip(best_moves).rev() {
        node.unmake();
        let log_odds = f32::from(ply.score) / N::ODDS;
        let searched = chance(log_odds);
        let later = match next {
            Some((turn, chance)) if ply.slip.is_none() => {
                if turn == node.turn() {
                    chance
                } else {
                    1.0 - chance
                }
            }
            _ => searched,
        };
        let chance = searched + N::LAMBDA * (later - searched);
        next = Some((node.turn(), chance));
        if node.pressure() != Pressure::Forced {
            show(&mut node, Label { chance, best: (log_odds > -4.0).then_some(best) });
        }
    }
    Some(())
}
