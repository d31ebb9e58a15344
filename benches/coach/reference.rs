//! Level 8's opinion of every position of a game.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use parlour::engine::{Engine, Level, Proof, Request};
use parlour::rules::{History, Outcome, Position, Side, Variant};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Opinion {
    position: String,
    best: String,
    /// Of the side to move, from 0 to 100.
    chance: f32,
}

/// The points of winning chances that each move lost. Opinions are kept in `cache` as they come,
/// since all of them take hours.
pub fn losses(game: &History, time: Duration, cache: &Path) -> Result<Vec<f32>> {
    let mut opinions: Vec<Opinion> = match fs::read(cache) {
        Ok(bytes) => serde_json::from_slice(&bytes)?,
        Err(_) => Vec::new(),
    };
    let mut engine = Engine::new();
    let mut so_far = History::new(game.start().clone());
    let mut chances = Vec::new();
    let mut searched = 0;
    for (ply, position) in game.positions().iter().enumerate() {
        let played = game.moves().get(ply);
        let is_forced = played.is_some() && position.moves().len() == 1;
        if let Some(outcome) = so_far.outcome() {
            chances.push(Some((chance_of_outcome(outcome, position.turn()), true)));
        } else if is_forced {
            chances.push(None);
        } else {
            if searched == opinions.len() {
                opinions.push(opinion(&mut engine, &so_far, time)?);
                fs::write(cache, serde_json::to_vec(&opinions)?)?;
            }
            let opinion = &opinions[searched];
            searched += 1;
            anyhow::ensure!(opinion.position == position.to_string(), "{cache:?} is stale");
            let agrees = played.is_some_and(|mv| position.move_text(mv) == opinion.best);
            chances.push(Some((opinion.chance, agrees)));
        }
        if let Some(mv) = played {
            so_far.try_play(mv.clone()).context("the game goes on past a draw")?;
        }
    }

    // Backwards, since a forced move is worth what the position after it is.
    let mut losses = Vec::new();
    let (mut next, _) = chances.pop().flatten().context("the last position has no opinion")?;
    for chance in chances.into_iter().rev() {
        let played = 100.0 - next;
        let (best, agrees) = chance.unwrap_or((played, true));
        losses.push(if agrees { 0.0 } else { (best - played).max(0.0) });
        next = best;
    }
    losses.reverse();
    Ok(losses)
}

fn opinion(engine: &mut Engine, game: &History, time: Duration) -> Result<Opinion> {
    let position = game.position();
    while engine.prepare(position) {}
    engine.forget();
    let mut request = Request::new(game.clone(), Level::HIGHEST);
    request.time = Some(time);
    let result = engine.think(&request).context("the engine found no move")?;
    let chance = match result.score.proof() {
        Some(Proof::Win) => 100.0,
        Some(Proof::Draw) => 50.0,
        Some(Proof::Loss) => 0.0,
        None => 100.0 / (1.0 + (-result.score.value() as f32 / scale(position)).exp()),
    };
    Ok(Opinion { position: position.to_string(), best: position.move_text(&result.best), chance })
}

fn chance_of_outcome(outcome: Outcome, side: Side) -> f32 {
    outcome.winner.map_or(50.0, |winner| if winner == side { 100.0 } else { 0.0 })
}

/// The coach's curves, as `docs/coach.md` gives them.
fn scale(position: &Position) -> f32 {
    if position.variant() == Variant::Russian { 119.0 } else { 75.0 }
}
