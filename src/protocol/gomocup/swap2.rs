//! The decisions of the Swap2 opening.

use anyhow::{Result, bail};

use crate::engine::SearchResult;
use crate::engine::{is_about_level, random_opening};
use crate::protocol::limits::Limits;
use crate::rules::{History, Move, Position};

/// The ways of placing stones that are compared. More would each get too little time.
const CANDIDATES: u32 = 6;

pub enum Answer {
    TakeBlack,
    /// One stone takes White. More leave the choice to the opponent.
    Place(Vec<Move>),
}

/// `think` searches a position within the limits that it is given.
pub fn answer(
    position: &Position,
    stones: usize,
    limits: Limits,
    think: &mut dyn FnMut(&Position, Limits) -> Result<SearchResult>,
) -> Result<Answer> {
    let (result, limits) = match stones {
        0 => return Ok(Answer::Place(most_level(position, 3, limits, think)?.unwrap_or_default())),
        // The other half is for placing two more.
        3 => (think(position, limits.divided(2))?, Some(limits.divided(2))),
        5 => (think(position, limits)?, None),
        _ => bail!("SWAP2BOARD takes 0, 3 or 5 stones, not {stones}"),
    };
    // With no colour to prefer, a harder choice for the opponent is the best there is.
    if let Some(limits) = limits
        && is_about_level(position, result.score)
        && let Some(moves) = most_level(position, 2, limits, think)?
    {
        return Ok(Answer::Place(moves));
    }
    // White is to move whenever a colour is chosen.
    Ok(if result.score.value() >= 0 { Answer::Place(vec![result.best]) } else { Answer::TakeBlack })
}

/// Stones that leave the opponent as little as possible to choose between the colours.
fn most_level(
    position: &Position,
    stones: usize,
    limits: Limits,
    think: &mut dyn FnMut(&Position, Limits) -> Result<SearchResult>,
) -> Result<Option<Vec<Move>>> {
    let candidates =
        (0..CANDIDATES).filter_map(|_| random_opening(position, stones, &mut rand::rng()));
    let weigh = |game: History| {
        let lean = think(game.position(), limits.divided(CANDIDATES))?.score.value().abs();
        Ok((lean, game.moves().to_vec()))
    };
    let weighed = candidates.map(weigh).collect::<Result<Vec<_>>>()?;
    Ok(weighed.into_iter().min_by_key(|&(lean, _)| lean).map(|(_, moves)| moves))
}
