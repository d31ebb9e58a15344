//! A bot that looks only one move ahead, and how it fares against level 1.
//!
//! `cargo run --release --example one_move_ahead`

use parlour::engine::{Level, Request};
use parlour::rules::{History, Hole, Move, Piece, PieceKind, Position, Side, Square, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

const GAMES: u32 = 200;
const LONGEST_SIDE: u8 = 14;
const BIY: PieceKind = PieceKind(5);

fn main() {
    for variant in
        [Variant::Kalah, Variant::Gobang, Variant::Russian, Variant::Reversi, Variant::Shatra]
    {
        let points: f64 = (0..GAMES).map(|number| play(variant, number)).sum();
        println!("{variant}: {:.1}% against level 1", 100.0 * points / f64::from(GAMES));
    }
}

/// The bot's points from one game. It moves first in every other one.
fn play(variant: Variant, number: u32) -> f64 {
    let (bot, seed) = (Side::BOTH[number as usize % 2], u64::from(number));
    let (mut game, mut rng) = (History::new(variant.start()), ChaCha8Rng::seed_from_u64(seed));
    loop {
        if let Some(outcome) = game.outcome() {
            return outcome.winner.map_or(0.5, |winner| f64::from(winner == bot));
        }
        let mv = if game.position().turn() == bot {
            choose(game.position(), &mut rng)
        } else {
            let mut request = Request::new(game.clone(), Level::LOWEST);
            request.seed = seed;
            request.think().expect("the game is not over").best
        };
        game.try_play(mv).expect("both choose among the legal moves");
    }
}

/// The move that looks best once it is made, whatever the reply. Ties are broken at random.
fn choose(position: &Position, rng: &mut impl Rng) -> Move {
    let mut moves = position.moves();
    moves.shuffle(rng);
    moves.into_iter().max_by_key(|mv| worth(position, mv)).expect("the game is not over")
}

/// The rows through the stone that can still be five, or in the other games the lead in material.
fn worth(position: &Position, mv: &Move) -> Option<i32> {
    let (us, after) = (position.turn(), position.try_play(mv).ok()?);
    if after.outcome().is_some_and(|outcome| outcome.winner == Some(us)) {
        return Some(i32::MAX);
    }
    match *mv {
        Move::Place(point) if position.variant() == Variant::Gobang => {
            let ways = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
            let rows = ways.flat_map(|way| (-4..=0).map(move |first| (way, first)));
            let counts =
                rows.filter_map(|(way, first)| stones_in_row(&after, us, point, way, first));
            Some(counts.map(|stones| 10_i32.pow(stones)).sum())
        }
        Move::Sow(_) => {
            let stored = |side| i32::from(after.stones_in(Hole::Kalah(side)));
            Some(stored(us) - stored(!us))
        }
        _ => {
            let pieces = Square::all(LONGEST_SIDE).filter_map(|at| after.piece_at(at));
            let worth = |it: Piece| if it.king { 3 } else { 1 };
            let lead: i32 =
                pieces.map(|it| if it.side == us { worth(it) } else { -worth(it) }).sum();
            // The one lesson that it has learnt of Shatra is to leave its biy alone.
            let is_biy = |at: &Square| position.piece_at(*at).is_some_and(|it| it.kind == BIY);
            let biy_moves =
                Square::all(LONGEST_SIDE).filter(is_biy).any(|at| after.piece_at(at).is_none());
            Some(2 * lead - i32::from(biy_moves))
        }
    }
}

/// A side's stones on five points in a row. `None` if the row is blocked or leaves the board.
fn stones_in_row(
    position: &Position,
    side: Side,
    from: Square,
    way: (i8, i8),
    first: i8,
) -> Option<u32> {
    let line = |from: u8, by: i8| from.checked_add_signed(by).filter(|&it| it < position.size());
    let stone = |step: i8| {
        let at = Square::new(line(from.file, step * way.0)?, line(from.rank, step * way.1)?);
        position.piece_at(at).map_or(Some(0), |stone| (stone.side == side).then_some(1))
    };
    (first..first + 5).map(stone).sum()
}
