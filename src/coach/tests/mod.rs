mod course;
mod help;
mod puzzles;
mod reviews;
mod sentences;

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::engine::{Level, Proof, Request, Score};
use crate::locale::{Localizer, languages};
use crate::rules::{
    BoardOptions, Family, History, Hole, Move, Outcome, PieceKind, Position, Reason, Side, Square,
    Step, Variant,
};

/// The first look at a game of 60 moves by each side.
const LONG_GAMES_EFFORT: f32 = 16.6;

fn analyser() -> Analyser<'static> {
    Analyser::new(&|| false)
}

fn game(variant: Variant, position: &str, moves: &str) -> History {
    History::read(
        &variant.position(BoardOptions::default(), position).unwrap(),
        moves.split_whitespace(),
    )
    .unwrap()
}

fn verdicts(game: &History, effort: f32) -> Vec<Verdict> {
    Review::with_effort(analyser(), game, effort, |_, _| ()).unwrap().verdicts
}

fn last_verdict(game: &History) -> Verdict {
    verdicts(game, LONG_GAMES_EFFORT).pop().unwrap()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

/// A weak player's game, which is full of mistakes.
fn poor_game(start: Position, level: u8, seed: u64, plies: usize) -> History {
    let mut game = History::new(start);
    while let Some(result) =
        (Request { seed, ..Request::new(game.clone(), Level::new(level).unwrap()) }).think()
        && game.moves().len() < plies
    {
        game.try_play(result.best).unwrap();
    }
    game
}

/// Whether each is more than a man.
fn pieces(position: &Position, side: Side) -> Vec<bool> {
    let all = Square::all(20).filter_map(|square| position.piece_at(square));
    all.filter(|piece| piece.side == side)
        .map(|piece| piece.king || piece.kind != PieceKind::PLAIN)
        .collect()
}

fn rule(exercise: &Exercise, text: &str) -> Ruling {
    let game = exercise.setting();
    exercise
        .rule(analyser(), &game, exercise.solution(), &game.position().parse_move(text).unwrap())
        .unwrap()
}
