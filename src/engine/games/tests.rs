//! The opponents of the original programs, against reference programs written from their listings.

use crate::engine::{Classic, Grounds};
use crate::rules::{BoardOptions, Family, History, Position, Variant};

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|row| Vec::from_iter(row.split('\t')).try_into().unwrap())
}

/// Its moves as text, and its grounds.
fn answer(classic: Classic, position: &Position) -> (String, Grounds) {
    let shortlist = classic.shortlist(position).unwrap();
    let texts: Vec<_> = shortlist.moves.iter().map(|mv| position.move_text(mv)).collect();
    (texts.join(" "), shortlist.grounds)
}

fn position(variant: Variant, text: &str) -> Position {
    variant.position(BoardOptions::default(), text).unwrap()
}

#[test]
fn kalah_plays_the_books_pit_by_the_books_rule() {
    for [text, pit, rule] in rows(include_str!("../../../tests/data/kalah-classic.tsv")) {
        for variant in [Variant::Kalah, Variant::KalahStandard, Variant::KalahEmptyCapture] {
            let (played, Grounds::Rule { name, .. }) =
                answer(Classic::KALAH, &position(variant, text))
            else {
                panic!("{text}: no rule is given");
            };
            assert_eq!((played.as_str(), name), (pit, rule), "{variant} {text}");
        }
    }
}

#[test]
fn gobang_finds_the_points_and_the_value_of_1987() {
    for [level, moves, value, best] in rows(include_str!("../../../tests/data/gobang-classic.tsv"))
    {
        let classic = Classic::gobang(level.parse().unwrap()).unwrap();
        assert_eq!(
            answer(classic, &position(Variant::Gobang, moves)),
            (best.into(), Grounds::Value(value.parse().unwrap())),
            "level {level}: {moves}"
        );
    }
}

#[test]
fn a_lap_is_shorter_on_a_board_of_four_pits() {
    let (pit, grounds) = answer(Classic::KALAH, &position(Variant::Kalah, "1,9,0,0,2/0,0,5,0,3 1"));
    assert_eq!((pit.as_str(), grounds), ("2", Grounds::Rule { number: 3, name: "capture-lap" }));
}

#[test]
fn renju_keeps_black_off_a_forbidden_point() {
    let classic = Classic::gobang(5).unwrap();
    let moves = "f8 a1 g8 o1 h6 a15 h7 o15";
    assert_eq!(answer(classic, &position(Variant::Gomoku, moves)).0, "h8");
    assert!(!answer(classic, &position(Variant::Renju, moves)).0.contains("h8"));
}

#[test]
fn each_plays_its_own_game_to_the_end_on_any_board_and_no_other_game() {
    for (classic, &variant) in
        Classic::all().flat_map(|one| Variant::ALL.iter().map(move |v| (one, v)))
    {
        if classic.family() != variant.family() {
            assert_eq!(classic.shortlist(&variant.start()), None, "{classic} in {variant}");
            continue;
        }
        for size in if variant.family() == Family::Kalah { [4, 5] } else { [9, 20] } {
            let mut game = History::new(variant.position(variant.sized(size), "start").unwrap());
            while let Some(shortlist) = classic.shortlist(game.position()) {
                game.try_play(shortlist.pick(&game, size.into()).unwrap()).unwrap();
            }
            assert!(game.outcome().is_some(), "{classic} in {variant} of size {size}");
        }
    }
}
