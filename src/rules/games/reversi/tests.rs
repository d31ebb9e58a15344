use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::*;
use crate::rules::{History, Variant};

/// Rule 2, square by square.
fn flips_by_the_book(game: &Reversi, placed: Square) -> u128 {
    let directions = (-1..=1).flat_map(|files| (-1..=1).map(move |ranks| (files, ranks)));
    let run = |direction| {
        let line = std::iter::successors(Some(placed), |at| at.shifted(direction, game.size));
        let mut run = 0;
        for square in line.skip(1) {
            match game.disc_at(square) {
                Some(side) if side == game.turn => return run,
                Some(_) => run |= u128::bit(game.index(square)),
                None => break,
            }
        }
        0
    };
    directions.map(run).sum()
}

fn assert_agrees<G: Generator>(generator: G, game: &Reversi) {
    let discs = game.discs().convert(G::Word::narrowed);
    let moves = generator.run(|| generator.moves(discs));
    assert!(!moves.meets(!discs.empty), "{game}");
    for index in discs.empty.indices() {
        let flips = flips_by_the_book(game, game.square(index));
        assert_eq!(
            generator.run(|| generator.flips(discs, index)).widened(),
            flips,
            "{index} in {game}"
        );
        assert_eq!(moves.meets(G::Word::bit(index)), flips != 0, "{index} in {game}");
    }
}

#[test]
fn every_generator_turns_what_the_rule_says_on_any_board() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for size in SIZES.repeat(1500) {
        // Few discs of the mover's make long runs.
        let letters = *["XO-", "XOOOO-", "XOOOOOOOOO--"].choose(&mut rng).unwrap();
        let text: String =
            (0..size * size).map(|_| letters.chars().choose(&mut rng).unwrap()).collect();
        let game = Reversi::parse(Aim::MostDiscs, None, &(text + " X")).unwrap();
        with_generator!(game, generator, _discs => assert_agrees(generator, &game));
        if size < 10 {
            assert_agrees(Portable::<u64>::default(), &game);
        }
    }
}

#[test]
fn a_wipe_out_counts_the_whole_board_and_wins_in_giveaway() {
    for (variant, winner) in
        [(Variant::Reversi, Side::First), (Variant::ReversiGiveaway, Side::Second)]
    {
        let game =
            History::read(&variant.start(), Square::split_names("e6f4e3f6g5d6e7f5c5")).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::win(winner, Reason::DiscCount)));
        assert_eq!(game.position().final_count(), Some(BySide([64, 0])));
        assert_eq!(game.position().moves(), []);
    }
}

#[test]
fn a_side_passes_only_when_it_must() {
    let read = |turn| {
        Reversi::parse(Aim::MostDiscs, None, &format!("XO{} {turn}", "-".repeat(34))).unwrap()
    };
    assert_eq!(read('O').moves(), [None]);
    assert_eq!(read('X').check(&Move::Pass), Err(refusal::MUST_MOVE.into()));
}

#[test]
fn a_position_is_read_as_other_programs_write_it() {
    let read = |text| Variant::Reversi.position(BoardOptions::default(), text);
    let start = Variant::Reversi.position(Variant::Reversi.sized(6), "start");
    assert_eq!(read("...... ...... ..o*.. ..xO.. ...... ...... *; c2:+0;"), start);
    assert!(read("--------------OX----XO-------------- -").is_err());
    assert!(Variant::Reversi.position(Variant::Reversi.sized(7), "start").is_err());
}
