//! Makes a book from the engine's own searches, the likeliest positions first.

use std::collections::HashSet;

use super::tolerance;
use crate::engine::game::EngineGame;
use crate::engine::openings::level_margin;
use crate::engine::{Level, Request};
use crate::rules::{History, Position, with_game};

pub(crate) const BOOK_POSITIONS: usize = 48;
/// The nodes that each move gets at first.
const GLANCE: u64 = 10_000;
/// The nodes of the longer searches, each for the moves within so many quarters of the level margin.
const STAGES: [(u64, i32); 2] = [(60_000, 6), (500_000, 2)];

/// A game so far, and its score for whoever made the last move.
type Scored = (History, i32);

/// For each position in turn, its lines of the book.
pub(crate) fn mine_book(start: &Position) -> impl Iterator<Item = Vec<String>> + use<> {
    let mut waiting = vec![(History::new(start.clone()), 1.0)];
    let mut seen = HashSet::new();
    let next = move || {
        waiting.retain(|(game, _)| !seen.contains(&game.position().symmetric_key()));
        let likeliest =
            (0..waiting.len()).max_by(|&a, &b| f64::total_cmp(&waiting[a].1, &waiting[b].1))?;
        let (game, odds) = waiting.swap_remove(likeliest);
        let position = game.position();
        seen.insert(position.symmetric_key());

        let lines = scored_moves(&game);
        let best = best_score(&lines);
        let weight = |score: i32| {
            (1.0 + 4.0 * f64::from(best - score) / f64::from(level_margin(position))).powi(-2)
        };
        let total: f64 = lines.iter().map(|&(_, score)| weight(score)).sum();
        let kept =
            lines.iter().filter(|(_, score)| best - score <= tolerance(position, Level::LOWEST));
        let texts = kept.map(|(line, score)| format!("{score} {}", line.move_texts().join(" ")));
        let texts = texts.collect();
        waiting.extend(lines.into_iter().map(|(line, score)| (line, odds * weight(score) / total)));
        Some(texts)
    };
    std::iter::from_fn(next).take(BOOK_POSITIONS)
}

/// One for each move that does not end the game, and is no mirror image of another.
fn scored_moves(game: &History) -> Vec<Scored> {
    let position = game.position();
    let score = |line: &History, nodes| {
        let score = Request::scrutiny(line.clone(), nodes).think()?.score.value();
        Some(if line.position().turn() == position.turn() { score } else { -score })
    };
    let mut seen = HashSet::new();
    let moves = with_game!(position.any_game(), game => game.opening_moves());
    let lines = moves.into_iter().filter_map(|mv| {
        let mut line = game.clone();
        line.try_play(mv).ok()?;
        if !seen.insert(line.position().symmetric_key()) {
            return None;
        }
        score(&line, GLANCE).map(|score| (line, score))
    });
    let mut lines: Vec<_> = lines.collect();
    for (nodes, quarters) in STAGES {
        let mut is_searched = vec![false; lines.len()];
        // A move whose score drops can bring others within reach.
        while let Some(index) = (0..lines.len()).find(|&index| {
            let behind = best_score(&lines) - lines[index].1;
            !is_searched[index] && 4 * behind <= quarters * level_margin(position)
        }) {
            let (line, known) = &mut lines[index];
            *known = score(line, nodes).unwrap_or(*known);
            is_searched[index] = true;
        }
    }
    lines
}

fn best_score(lines: &[Scored]) -> i32 {
    lines.iter().map(|&(_, score)| score).max().unwrap_or(0)
}
