//! The engine, against positions whose answers are known.

use std::cell::Cell;

use parlour::engine::{Level, Proof, Request, Thought};
use parlour::rules::{BoardOptions, History, Position, Side, Square, Variant};

fn think(game: &History, level: u8, seed: u64) -> Thought {
    let mut request = Request::new(game.clone(), Level::new(level).unwrap());
    request.seed = seed;
    request.think().unwrap()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

fn russian(fen: &str) -> Position {
    Variant::Russian.position(BoardOptions::default(), fen).unwrap()
}

#[test]
fn kalah_proofs_agree_with_the_solved_positions() {
    let (mut proven, mut all) = (0, 0);
    for row in rows(include_str!("data/kalah-solved.tsv")) {
        let position =
            row[0].parse::<Variant>().unwrap().position(BoardOptions::default(), row[1]).unwrap();
        let thought = think(&History::new(position.clone()), 7, 1);
        all += 1;
        if let Some(proof) = thought.score.proof() {
            assert_eq!(<&str>::from(proof), row[2], "{row:?}");
            // Where the table has a margin, it lists only the moves that keep all of it.
            assert!(
                row[3] != "-" || row[4].contains(&position.move_text(&thought.best)),
                "{row:?}"
            );
            proven += 1;
        }
    }
    assert!(proven * 4 >= all, "{proven} of {all}");
}

#[test]
fn gobang_wins_are_found_and_never_mistaken_for_losses() {
    for row in rows(include_str!("data/gobang-tactics.tsv")) {
        let variant: Variant = row[0].parse().unwrap();
        let position = variant.position(variant.sized(row[1].parse().unwrap()), row[2]).unwrap();
        let thought = think(&History::new(position.clone()), 6, 1);
        assert!(matches!(thought.score.proof(), Some(Proof::Win) | None), "{row:?}");
        if row[3].parse::<u8>().unwrap() <= 7 {
            assert!(thought.score.value() >= 20_000, "{row:?}");
            let best = position.move_text(&thought.best);
            assert!(row[4].split(' ').any(|point| point == best), "{best} in {row:?}");
        }
    }
}

#[test]
fn draughts_gives_one_man_to_take_two() {
    let mut game = History::new(russian("W:Wc1,d2,e3,f2,g1:Bc5,g5,b8,d8,f8"));
    for _ in 0..3 {
        game.try_play(think(&game, 4, 0).best).unwrap();
    }
    let men = |side| {
        Square::all(8)
            .filter_map(|at| game.position().piece_at(at))
            .filter(move |man| man.side == side)
            .count()
    };
    assert_eq!(Side::BOTH.map(men), [4, 3], "{:?}", game.move_texts());
}

#[test]
fn a_lone_king_against_a_lone_king_is_a_proven_draw_or_no_claim() {
    let thought = think(&History::new(russian("W:WKc1:BKf8")), 7, 0);
    assert!(matches!(thought.score.proof(), Some(Proof::Draw) | None), "{thought:?}");
    assert!(thought.score.value().abs() < 30, "{thought:?}");
}

fn play_out(variant: Variant, levels: [u8; 2], seed: u64) -> History {
    let mut game = History::new(variant.start());
    while game.outcome().is_none() {
        let thought = think(&game, levels[game.position().turn() as usize], seed);
        let mut line = game.clone();
        assert!(thought.line.iter().all(|mv| line.try_play(mv.clone()).is_ok()));
        game.try_play(thought.best).unwrap();
    }
    game
}

#[test]
fn a_seed_repeats_a_game_and_another_varies_it() {
    for &variant in Variant::ALL {
        assert_eq!(play_out(variant, [3, 3], 1), play_out(variant, [3, 3], 1));
        assert_ne!(play_out(variant, [3, 3], 1), play_out(variant, [3, 3], 2));
    }
}

#[test]
fn a_higher_level_beats_the_lowest_as_second_player() {
    for &variant in Variant::ALL {
        let won = |&seed: &u64| {
            play_out(variant, [1, 5], seed).outcome().unwrap().winner == Some(Side::Second)
        };
        assert!((0..4).filter(won).count() >= 3, "{variant}");
    }
}

#[test]
fn a_cancelled_search_stops_at_its_next_look() {
    for &variant in Variant::ALL {
        let mut request = Request::new(History::new(variant.start()), Level::HIGHEST);
        request.time = None;
        let seen = Cell::new(None);
        let mut report =
            |thought: &Thought| seen.set((thought.depth >= 5).then_some(thought.nodes));
        let thought = request.think_aloud(&|| seen.get().is_some(), &mut report).unwrap();
        assert!(thought.nodes - seen.get().unwrap() <= 256, "{variant}");
    }
}

/// The first root move is refuted long before the others have been tried.
#[test]
fn a_search_that_is_cut_short_claims_no_loss() {
    let moves = "j7 g11 l9 l11 h13 m11 l10 k13 k9 g9 k10";
    let position = Variant::Gobang.position(BoardOptions::default(), moves).unwrap();
    let mut request = Request::new(History::new(position), Level::HIGHEST);
    (request.time, request.seed) = (None, 1);
    for looks in 0..40 {
        let left = Cell::new(looks);
        let thought =
            request.think_aloud(&|| left.replace(left.get() - 1) <= 0, &mut |_| ()).unwrap();
        assert_eq!(thought.score.proof(), None, "{thought:?}");
    }
}
