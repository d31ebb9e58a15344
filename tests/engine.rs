//! The engine, against positions whose answers are known.

use std::cell::Cell;
use std::ops::RangeInclusive;

use parlour::engine::{Engine, Level, Proof, Request, SearchResult};
use parlour::rules::{BoardOptions, Family, History, Hole, Move, Position, Side, Square, Variant};
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

fn think(game: &History, level: u8, seed: u64) -> SearchResult {
    let mut request = Request::new(game.clone(), Level::new(level).unwrap());
    request.seed = seed;
    request.think().unwrap()
}

/// Level 8 with no clock. It stops when it is sure, or at the first depth past so many nodes.
fn ponder(engine: &mut Engine, game: &History, threads: usize, nodes: u64) -> SearchResult {
    let mut request = Request::new(game.clone(), Level::HIGHEST);
    request.time = None;
    request.memory = Some(4 << 20);
    request.threads = threads.try_into().unwrap();
    let spent = Cell::new(0);
    engine.think_aloud(&request, &|| spent.get() > nodes, &mut |it| spent.set(it.nodes)).unwrap()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

fn russian(fen: &str) -> Position {
    Variant::Russian.position(BoardOptions::default(), fen).unwrap()
}

#[test]
fn kalah_proofs_agree_with_the_solved_positions() {
    let mut proven = 0;
    let mut all = 0;
    for row in rows(include_str!("data/kalah-solved.tsv")) {
        let position =
            row[0].parse::<Variant>().unwrap().position(BoardOptions::default(), row[1]).unwrap();
        let result = think(&History::new(position.clone()), 7, 1);
        all += 1;
        if let Some(proof) = result.score.proof() {
            assert_eq!(<&str>::from(proof), row[2], "{row:?}");
            // Where the table has a margin, it lists only the moves that keep all of it.
            assert!(row[3] != "-" || row[4].contains(&position.move_text(&result.best)), "{row:?}");
            proven += 1;
        }
    }
    assert!(proven * 4 >= all, "{proven} of {all}");
}

#[test]
fn kalah_endings_are_proven_with_their_margins() {
    let mut engine = Engine::new();
    let mut proven = 0;
    for (number, row) in rows(include_str!("data/kalah-solved.tsv")).enumerate() {
        let variant: Variant = row[0].parse().unwrap();
        let position = variant.position(BoardOptions::default(), row[1]).unwrap();
        let all: u8 =
            row[1].split([',', '/', ' ']).take(14).map(|n| n.parse::<u8>().unwrap()).sum();
        let stored: u8 = Side::BOTH.map(|side| position.stones_in(Hole::Kalah(side))).iter().sum();
        // The others take seconds each without optimisation.
        if all - stored > 22 {
            continue;
        }
        let result = ponder(&mut engine, &History::new(position.clone()), 1 + number % 2, u64::MAX);
        assert_eq!(result.score.proof().map(<&str>::from), Some(row[2]), "{row:?}");
        assert_eq!(result.score.margin(), row[3].parse().ok(), "{row:?}");
        assert!(row[4].contains(&position.move_text(&result.best)), "{row:?}");
        proven += 1;
    }
    assert!(proven >= 40, "{proven}");
}

fn check_solved_reversi(empties: RangeInclusive<usize>) {
    let mut solved = 0;
    for (number, row) in rows(include_str!("data/reversi-solved.tsv")).enumerate() {
        if row[4] == "-" || !empties.contains(&row[1].matches('-').count()) {
            continue;
        }
        let position =
            row[0].parse::<Variant>().unwrap().position(BoardOptions::default(), row[1]).unwrap();
        let result =
            ponder(&mut Engine::new(), &History::new(position.clone()), 1 + number % 2, u64::MAX);
        assert_eq!(result.score.proof().map(<&str>::from), Some(row[2]), "{row:?}");
        assert_eq!(result.score.margin(), row[3].parse().ok(), "{row:?}");
        assert!(row[4].split(',').any(|best| best == position.move_text(&result.best)), "{row:?}");
        solved += 1;
    }
    assert!(solved >= 4, "{solved}");
}

#[test]
fn reversi_endings_are_proven_with_their_margins() {
    check_solved_reversi(0..=18);
}

#[test]
#[ignore = "takes a quarter of a minute"]
fn longer_reversi_endings_are_too() {
    check_solved_reversi(19..=23);
}

/// The final margin for the side to move, by the rules alone.
fn reversi_margin(position: &Position) -> i32 {
    let Some(outcome) = position.outcome() else {
        return position
            .moves()
            .iter()
            .map(|mv| -reversi_margin(&position.try_play(mv).unwrap()))
            .max()
            .unwrap();
    };
    let text = position.to_string();
    let [black, white, empty] =
        ['X', 'O', '-'].map(|disc| text[..text.len() - 2].matches(disc).count() as i32);
    outcome.winner.map_or(0, |side| if side == position.turn() { 1 } else { -1 })
        * ((black - white).abs() + empty)
}

#[test]
fn short_reversi_endings_are_solved_as_the_rules_would_have_it_on_any_board() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for variant in [Variant::Reversi, Variant::ReversiGiveaway] {
        for size in [6, 8, 10].repeat(8) {
            let mut game = History::new(variant.position(variant.sized(size), "start").unwrap());
            while let Some(mv) = game.position().moves().choose(&mut rng) {
                game.try_play(mv.clone()).unwrap();
            }
            game.truncate(game.moves().len() - 8);
            if game.position().to_string().matches('-').count() > 9 {
                continue;
            }
            let result = ponder(&mut Engine::new(), &game, 1, u64::MAX);
            assert_eq!(
                result.score.margin(),
                Some(reversi_margin(game.position())),
                "{variant} {}",
                game.position()
            );
        }
    }
}

#[test]
fn gobang_wins_are_found_and_never_mistaken_for_losses() {
    for row in rows(include_str!("data/gobang-tactics.tsv")) {
        let variant: Variant = row[0].parse().unwrap();
        let position = variant.position(variant.sized(row[1].parse().unwrap()), row[2]).unwrap();
        let result = think(&History::new(position.clone()), 6, 1);
        assert!(matches!(result.score.proof(), Some(Proof::Win) | None), "{row:?}");
        if row[3].parse::<u8>().unwrap() <= 7 {
            assert!(result.score.value() >= 20_000, "{row:?}");
            let best = position.move_text(&result.best);
            assert!(row[4].split(' ').any(|point| point == best), "{best} in {row:?}");
        }
    }
}

#[test]
fn gobang_wins_are_proven_on_one_thread_or_several() {
    for (number, row) in rows(include_str!("data/gobang-tactics.tsv")).enumerate() {
        let variant: Variant = row[0].parse().unwrap();
        let position = variant.position(variant.sized(row[1].parse().unwrap()), row[2]).unwrap();
        let mut game = History::new(position.clone());
        let result = ponder(&mut Engine::new(), &game, 1 + number % 3, 20_000_000);
        assert_eq!(result.score.proof(), Some(Proof::Win), "{row:?}");
        // The table's list of winning moves may be incomplete, so the win is played out.
        let mut engine = Engine::new();
        while game.outcome().is_none() {
            game.try_play(ponder(&mut engine, &game, 1, 300_000).best).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(position.turn()), "{row:?}");
    }
}

/// The result of perfect play for the side to move, by the rules alone.
fn truth(position: &Position) -> i32 {
    if let Some(outcome) = position.outcome() {
        return outcome.winner.map_or(0, |winner| if winner == position.turn() { 1 } else { -1 });
    }
    let mut best = -1;
    for mv in position.moves() {
        let next = position.try_play(&mv).unwrap();
        best = best.max(truth(&next) * if next.turn() == position.turn() { 1 } else { -1 });
        if best == 1 {
            break;
        }
    }
    best
}

#[test]
fn small_kalah_games_are_solved_as_the_rules_would_have_it() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &variant in Variant::ALL.iter().filter(|it| it.family() == Family::Kalah) {
        for pits in 4..=6 {
            let mut engine = Engine::new();
            for _ in 0..12 {
                let mut rows = [vec![0; pits + 1], vec![0; pits + 1]];
                for stone in 0..8 {
                    rows[stone % 2][rng.random_range(0..pits)] += 1;
                }
                rows.iter_mut().for_each(|row| row[pits] = rng.random_range(9..12));
                let [first, second] =
                    rows.map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(","));
                let text = format!("{first}/{second} 1");
                let position = variant.position(BoardOptions::default(), &text).unwrap();
                let proof = [Proof::Loss, Proof::Draw, Proof::Win][(truth(&position) + 1) as usize];
                let result = ponder(&mut engine, &History::new(position), 1, u64::MAX);
                assert_eq!(result.score.proof(), Some(proof), "{variant} {text}");
            }
        }
    }
}

#[test]
fn won_endings_are_finished_within_the_draw_count() {
    for (variant, fen) in [
        // Three kings win if they hold the long diagonal.
        (Variant::Russian, "W:WKa1,Kc1,Ke1:BKa7"),
        (Variant::Russian, "B:WKb8:BKh8,Kh6,Kh4"),
        (Variant::English, "W:WK29,K30:BK1"),
    ] {
        let position = variant.position(BoardOptions::default(), fen).unwrap();
        let mut game = History::new(position.clone());
        let mut engine = Engine::new();
        while game.outcome().is_none() {
            game.try_play(ponder(&mut engine, &game, 1, 20_000).best).unwrap();
        }
        let winner = game.outcome().unwrap().winner;
        assert_eq!(winner, Some(position.turn()), "{fen}: {:?}", game.move_texts());
    }
}

#[test]
fn in_a_known_ending_the_winner_avoids_a_last_repetition_and_the_loser_takes_it() {
    let mut engine = Engine::new();
    let white = Some(Variant::English.white());
    for (fen, moves, winner) in [
        ("B:WK29,K26:BK14", "14-10 26-30 10-14 30-26 14-10 26-30 10-14", white),
        ("W:WK29,K26:BK10", "26-30 10-14 30-26 14-10 26-30 10-14", white),
        ("W:WK29,K30:BK10", "29-25 10-14 25-29 14-10 29-25 10-14 25-29", None),
    ] {
        let mut game = History::new(Variant::English.position(Default::default(), fen).unwrap());
        for text in moves.split(' ') {
            game.try_play(game.position().parse_move(text).unwrap()).unwrap();
        }
        while game.outcome().is_none() {
            game.try_play(ponder(&mut engine, &game, 1, 20_000).best).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, winner, "{fen}: {:?}", game.move_texts());
    }
}

#[test]
fn three_kings_are_proven_not_to_catch_one_on_the_long_diagonal() {
    let game = History::new(russian("B:WKc1,Ke1,Kg1:BKh8"));
    assert_eq!(ponder(&mut Engine::new(), &game, 1, 20_000).score.proof(), Some(Proof::Draw));
}

#[test]
fn draughts_gives_one_man_to_take_two() {
    let mut game = History::new(russian("W:Wc1,d2,e3,f2,g1:Bc5,g5,b8,d8,f8"));
    for _ in 0..3 {
        game.try_play(think(&game, 6, 0).best).unwrap();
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
    let result = think(&History::new(russian("W:WKc1:BKf8")), 7, 0);
    assert!(matches!(result.score.proof(), Some(Proof::Draw) | None), "{result:?}");
    assert!(result.score.value().abs() < 30, "{result:?}");
}

fn play_out(variant: Variant, levels: [u8; 2], seed: u64) -> History {
    let mut game = History::new(variant.start());
    while game.outcome().is_none() {
        let result = think(&game, levels[game.position().turn() as usize], seed);
        let mut line = game.clone();
        assert!(result.line.iter().all(|mv| line.try_play(mv.clone()).is_ok()));
        game.try_play(result.best).unwrap();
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
fn the_lowest_level_claims_nothing_but_a_win_on_the_spot() {
    for &variant in Variant::ALL {
        let game = play_out(variant, [1, 1], 1);
        for (ply, position) in game.positions().iter().enumerate().rev().skip(2).take(8) {
            let result = think(&History::new(position.clone()), 1, ply as u64);
            let is_over = position.try_play(&result.best).unwrap().outcome().is_some();
            let is_counted = variant.family() == Family::Kalah;
            assert!(result.score.proof().is_none() || is_over || is_counted, "{variant} {ply}");
        }
    }
}

#[test]
fn a_cancelled_search_stops_at_its_next_look() {
    for &variant in Variant::ALL {
        let mut request = Request::new(History::new(variant.start()), Level::HIGHEST);
        request.time = None;
        let seen = Cell::new(None);
        let mut report =
            |result: &SearchResult| seen.set((result.depth >= 3).then_some(result.nodes));
        let result = request.think_aloud(&|| seen.get().is_some(), &mut report).unwrap();
        assert!(result.nodes - seen.get().unwrap() <= 256, "{variant}");
    }
}

/// The first root move is refuted long before the others have been tried.
#[test]
fn a_search_that_is_cut_short_claims_no_loss() {
    let moves = "j7 g11 l9 l11 h13 m11 l10 k13 k9 g9 k10";
    let position = Variant::Gobang.position(BoardOptions::default(), moves).unwrap();
    let mut request = Request::new(History::new(position), Level::HIGHEST);
    request.time = None;
    request.seed = 1;
    for looks in 0..40 {
        let left = Cell::new(looks);
        let result =
            request.think_aloud(&|| left.replace(left.get() - 1) <= 0, &mut |_| ()).unwrap();
        assert_eq!(result.score.proof(), None, "{result:?}");
    }
}

#[test]
fn a_four_does_not_win_if_black_has_nothing_left_but_fouls() {
    let moves = "a5 g4 b1 a6 f3 b2 b5 a7 e6 e7 g6 f2 h4 h6 b4 i7 d8 h7 g8 h1 d1 a2 i9 i6 g5 c7 g3 c8 a3 \
        e3 i2 h8 b9 h2 e8 f8 h3 f4 d2 f9 f1 d3 f6 i4 a4 b8 d9 e9 i8 d4 e2 h5 b6 c9 e5 c3 f7 c2 \
        g7 c1 e1 a1 i3 a8 c5 g9 c4 d6 b7 a9 h9 i1 i5 b3 g1 g2 e4 c6 f5";
    let position = Variant::Renju.position(Variant::Renju.sized(9), moves).unwrap();
    let result = ponder(&mut Engine::new(), &History::new(position.clone()), 1, 1000);
    assert_eq!((truth(&position), result.score.value()), (0, 0));
}

#[test]
fn a_last_move_is_proven_however_many_stones_are_left() {
    let text = "0,0,0,0,0,1,10/0,0,0,0,0,55,6 1";
    let position = Variant::KalahStandard.position(BoardOptions::default(), text).unwrap();
    assert_eq!(think(&History::new(position), 7, 0).score.margin(), Some(-50));
}

#[test]
fn endless_captures_do_not_outrun_a_levels_nodes() {
    let fen = "W:WK6,K68,K12,K13,K49,K23,K4,K44,K16,K2,K55,K8,K65,K31,K54,K45,K19,K38,K20,K52\
        :BK72,K3,K50,K37,K33,K34,K46,K64,K7,K36,K60,K43,K66,K41,K21,K71,K70,K5,K57,K39";
    let position = Variant::Canadian.position(BoardOptions::default(), fen).unwrap();
    assert!(think(&History::new(position), 4, 0).nodes < 10_000);
}

#[test]
fn the_lowest_level_has_a_sober_opinion_and_stays_near_the_stones() {
    let position = Variant::Gobang.position(BoardOptions::default(), "j10").unwrap();
    for seed in 0..20 {
        let score = think(&History::new(Variant::Russian.start()), 1, seed).score;
        assert!(score.value().abs() < 50, "{score:?}");
        let Move::Place(at) = think(&History::new(position.clone()), 1, seed).best else {
            panic!()
        };
        assert!(at.file.abs_diff(9).max(at.rank.abs_diff(9)) <= 3, "{at:?}");
    }
}
