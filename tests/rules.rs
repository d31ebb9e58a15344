//! One suite for the rules of every variant, then the cases that belong to one game.

use std::collections::HashMap;

use parlour::rules::*;
use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

/// Rows with more nodes than this run under `make test-deep`.
const QUICK_NODES: u64 = 3_000_000;

fn position(variant: Variant, text: &str) -> Position {
    variant.position(BoardOptions::default(), text).unwrap()
}

fn played(start: Position, moves: &str) -> History {
    let mut game = History::new(start);
    for text in moves.split_whitespace() {
        let mv = game.position().parse_move(text).unwrap_or_else(|why| panic!("{text}: {why}"));
        game.try_play(mv).unwrap();
    }
    game
}

fn check_perft(wanted: impl Fn(u64) -> bool) {
    let mut checked = 0;
    for row in include_str!("data/perft.tsv").lines().skip(1) {
        let row: Vec<_> = row.split('\t').collect();
        let nodes = row[3].parse().unwrap();
        if wanted(nodes) {
            let start = position(row[0].parse().unwrap(), row[1]);
            assert_eq!(start.perft(row[2].parse().unwrap()), nodes, "{row:?}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn perft() {
    check_perft(|nodes| nodes <= QUICK_NODES);
}

#[test]
#[ignore = "takes minutes"]
fn deep_perft() {
    check_perft(|nodes| nodes > QUICK_NODES);
}

fn random_games() -> impl Iterator<Item = History> {
    let games = Variant::ALL.iter().flat_map(|&variant| (0..8).map(move |seed| (variant, seed)));
    games.map(|(variant, seed)| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = History::new(variant.start());
        while game.outcome().is_none() {
            let moves = game.position().moves();
            game.try_play(moves.choose(&mut rng).unwrap().clone()).unwrap();
            assert!(game.moves().len() < 5000, "{variant} does not end");
        }
        game
    })
}

#[test]
fn positions_and_moves_survive_being_written() {
    for game in random_games() {
        for (before, mv) in game.plies() {
            let text = before.to_string();
            let read = position(before.variant(), &text);
            assert_eq!((read.to_string(), read.turn()), (text, before.turn()));
            assert_eq!(before.parse_move(&before.move_text(mv)).as_ref(), Ok(mv));
        }
    }
}

fn holes() -> impl Iterator<Item = Hole> {
    let row = |side| (0..6).map(move |pit| Hole::Pit(side, Pit(pit))).chain([Hole::Kalah(side)]);
    Side::BOTH.into_iter().flat_map(row)
}

type Contents = (HashMap<Hole, u8>, HashMap<Square, Vec<Piece>>);

fn contents(position: &Position) -> Contents {
    let tower = |square| {
        [position.piece_at(square)?]
            .into_iter()
            .chain(position.pieces_under(square))
            .collect::<Vec<_>>()
            .into()
    };
    let piece = |square| Some(square).zip(tower(square));
    (
        holes().map(|hole| (hole, position.stones_in(hole))).collect(),
        Square::all(position.size().max(14)).filter_map(piece).collect(),
    )
}

#[test]
fn the_steps_of_a_move_lead_to_its_result() {
    for game in random_games() {
        for ((before, mv), after) in game.plies().zip(&game.positions()[1..]) {
            let (mut stones, mut pieces) = contents(before);
            let mut mover = None;
            for step in before.steps(mv) {
                match step {
                    Step::Lift(hole) => drop(stones.insert(hole, 0)),
                    Step::Sow(hole) => *stones.get_mut(&hole).unwrap() += 1,
                    Step::Capture { pits, into, stones: count } => {
                        stones.extend(pits.map(|pit| (pit, 0)));
                        *stones.get_mut(&into).unwrap() += count;
                    }
                    Step::Count(_) => assert!(after.outcome().is_some()),
                    Step::ExtraTurn => assert_eq!(after.turn(), before.turn()),
                    Step::Place(point) => {
                        let piece = after.piece_at(point).unwrap();
                        assert_eq!(
                            (piece.side, pieces.insert(point, vec![piece])),
                            (before.turn(), None)
                        );
                    }
                    Step::Flip(square) => {
                        let disc = &mut pieces.get_mut(&square).unwrap()[0];
                        disc.side = !disc.side;
                    }
                    Step::Promote(square, piece) => pieces.get_mut(&square).unwrap()[0] = piece,
                    Step::Pass => assert_eq!(*mv, Move::Pass),
                    Step::Slide { from, to }
                    | Step::Drop { from, to }
                    | Step::Hop { from, to, .. } => {
                        let piece = pieces.remove(&from).unwrap();
                        assert_eq!(pieces.insert(to, piece), None);
                        mover = (before.variant() == Variant::Bashni).then_some(to);
                    }
                    Step::Crown(square) => pieces.get_mut(&square).unwrap()[0].king = true,
                    Step::Take(square) => {
                        let top = pieces.get_mut(&square).unwrap().remove(0);
                        pieces.retain(|_, tower| !tower.is_empty());
                        mover.inspect(|mover| pieces.get_mut(mover).unwrap().push(top));
                    }
                    _ => assert!(after.outcome().is_some()),
                }
            }
            assert_eq!((stones, pieces), contents(after), "{before}: {mv:?}");
        }
    }
}

#[test]
fn bad_positions_name_their_fault() {
    for (variant, text, fault) in [
        (Variant::Kalah, "6,6,6", "expected two rows"),
        (Variant::Kalah, "1,1,1,1,0/1,1,1,1,1,0 1", "rows of one length"),
        (Variant::Kalah, "1,1,0/1,1,0 1", "4 to 6, not 2"),
        (Variant::Kalah, "1,1,1,x,0/1,1,1,1,0 1", "found \"x\""),
        (Variant::Kalah, "99,99,99,9,0/1,1,1,1,0 1", "1 to 200, not 310"),
        (Variant::Kalah, "1,1,1,1,0/1,1,1,1,0 3", "1 or 2 to move"),
        (Variant::Gobang, "h8 h8", "move 2 (\"h8\"): the point is taken"),
        (Variant::Gobang, "h8 z30", "move 2 (\"z30\")"),
        (Variant::Gobang, "я8", "move 1"),
        (Variant::Gobang, "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5", "move 10 (\"b5\"): the game is over"),
        (Variant::Russian, "W:Wa2:Bb8", "a square that is played on, found \"a2\""),
        (Variant::Russian, "W:Wa1:Ba1", "a1 holds two pieces"),
        (Variant::Russian, "W:Wb8:Bh6", "b8 would have been crowned"),
        (Variant::Russian, "W:Wa1:Wc1", "expected a FEN"),
        (Variant::Russian, "W:Wa1:Бb8", "expected a FEN"),
        (Variant::Russian, "W:W200-255:B1", "a square that is played on"),
    ] {
        let error = variant.position(BoardOptions::default(), text).unwrap_err().to_string();
        assert!(error.contains(fault), "{text}: {error}");
    }
}

#[test]
fn illegal_moves_name_their_rule() {
    for (variant, start, text, refusal) in [
        (Variant::Kalah, "0,1,1,1,0/1,1,1,1,0 1", "1", Refusal::EmptyPit),
        (Variant::Kalah, "start", "7", Refusal::NoSuchMove),
        (Variant::Gobang, "h8", "h8", Refusal::PointTaken),
        (Variant::Russian, "start", "b6-a5", Refusal::NotYours),
        (Variant::Russian, "start", "c3-c5", Refusal::CannotGoThere),
        (Variant::Russian, "W:Wa1,c3:Bd4,f6", "a1-b2", Refusal::MustCapture),
        (Variant::Russian, "W:Wa1,c3:Bd4,f6", "c3:e5", Refusal::MustGoOn),
        (Variant::Brazilian, "W:Wc3,h2:Bd4,f6,g3", "h2xf4", Refusal::MustTakeMost),
        (Variant::Italian, "W:WK21,24:B18,20", "24x15", Refusal::MustTakeWithKing),
        (Variant::Italian, "W:W21:BK18", "21x14", Refusal::ManCannotTakeKing),
        (Variant::Italian, "W:WK21,K24:BK18,20", "24x15", Refusal::MustTakeMostKings),
        (Variant::Stavropol, "W:Wc3:Bd4", "d4:b2", Refusal::OwnColourFirst),
        (Variant::Renju, "g8 a1 i8 a3 h7 a5 h9 a7", "h8", Refusal::Foul(Foul::DoubleThree)),
        (Variant::Renju, "e8 a1 g8 a3 i8 a5 k8 a7", "h8", Refusal::Foul(Foul::DoubleFour)),
        (Variant::Renju, "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9", "h8", Refusal::Foul(Foul::Overline)),
    ] {
        assert_eq!(position(variant, start).parse_move(text), Err(refusal), "{start}: {text}");
    }
}

#[test]
fn kalah_ends_as_the_book_says() {
    for (text, outcome) in [
        ("1,0,0,0,0,0,37/1,0,0,0,0,0,33 2", Some(Outcome::win(Side::First, Reason::Majority))),
        ("0,0,0,0,0,0,36/1,0,0,0,0,0,35 1", Some(Outcome::draw(Reason::EmptyPits))),
        ("0,0,0,0,0,0,35/9,0,0,0,0,0,28 1", Some(Outcome::win(Side::Second, Reason::EmptyPits))),
        ("0,0,0,0,0,0,36/1,0,0,0,0,0,35 2", None),
    ] {
        assert_eq!(position(Variant::Kalah, text).outcome(), outcome, "{text}");
    }
}

#[test]
fn gobang_is_won_by_five_or_more_and_drawn_when_full() {
    let six = position(Variant::Gobang, "a1s1 b2s3 c3s5 e5s7 f6s9 d4");
    assert_eq!(six.outcome(), Some(Outcome::win(Side::First, Reason::Five)));
    assert_eq!(position(Variant::Gobang, "a1 s1 b2 s3 c3 s5 d4").outcome(), None);

    // Pairs that shift with each rank never line up five.
    let (black, white): (Vec<_>, Vec<_>) =
        Square::all(9).partition(|at| (at.file / 2 + at.rank) % 2 == 0);
    let mut game = History::new(Variant::Gobang.position(Variant::Gobang.sized(9), "").unwrap());
    for ply in 0..81 {
        game.try_play(Move::Place([&black, &white][ply % 2][ply / 2])).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::FullBoard)));
}

#[test]
fn captures_with_the_same_ends_are_told_apart() {
    let fork = position(Variant::Russian, "W:We1:Bd2,d4,f2,f4,Kf6,Kh8");
    let mut texts: Vec<_> = fork.moves().iter().map(|mv| fork.move_text(mv)).collect();
    texts.sort();
    assert_eq!(texts, ["e1:c3:e5:g7", "e1:e1", "e1:g3:e5:g7"]);
    assert_eq!(fork.parse_move("e1:g7"), Err(Refusal::Ambiguous));

    let detour = position(Variant::Russian, "W:Wc3:Bd4,f4,f2,d2,b4");
    assert!(detour.readings("c3:a5").len() > 1);
    assert!(
        detour.moves().iter().all(|mv| detour.parse_move(&detour.move_text(mv)).as_ref() == Ok(mv))
    );
}

#[test]
fn a_third_repetition_draws() {
    let start = position(Variant::Russian, "W:WKc1,h2:BKf8,a7");
    let there_and_back = "c1-d2 f8-e7 d2-c1 e7-f8 ";
    assert_eq!(played(start.clone(), there_and_back).outcome(), None);
    let game = played(start, &there_and_back.repeat(2));
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::Repetition)));
}

/// Plays moves that capture nothing, crown nothing and repeat nothing, until the game ends.
/// A man moves on every `man_every`th ply, and `allowed` limits the positions reached.
fn drift(
    variant: Variant,
    fen: &str,
    man_every: usize,
    allowed: impl Fn(&Position) -> bool,
) -> (usize, Reason) {
    let attempt = |seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = History::new(position(variant, fen));
        while game.outcome().is_none() {
            let here = game.position();
            let man_is_due = (game.moves().len() + 1).is_multiple_of(man_every);
            let mut moves = here.moves();
            moves.retain(|mv| {
                let next = here.try_play(mv).unwrap();
                let quiet = |at: &Position, mv| matches!(at.steps(mv)[..], [Step::Slide { .. }]);
                matches!(mv, Move::Route(route) if here.piece_at(route[0]).unwrap().king != man_is_due)
                    && quiet(here, mv)
                    && next.moves().first().is_none_or(|reply| matches!(next.steps(reply)[0], Step::Slide { .. }))
                    && allowed(&next)
                    && game.positions().iter().all(|past| past.to_string() != next.to_string())
            });
            match moves.choose(&mut rng) {
                Some(mv) => game.try_play(mv.clone()).unwrap(),
                None => game.truncate(game.moves().len().checked_sub(rng.random_range(1..6))?),
            }
        }
        let outcome = game.outcome().filter(|outcome| outcome.winner.is_none())?;
        Some((game.moves().len(), outcome.reason))
    };
    (0..200).find_map(attempt).expect("a quiet game")
}

#[test]
fn russian_draw_counts_end_the_game_on_their_last_move() {
    let never = usize::MAX;
    let on_long_diagonal = |at: &Position| -> Vec<_> {
        (0..8).filter_map(|i| at.piece_at(Square::new(i, i))).map(|piece| piece.side).collect()
    };
    let held = |at: &Position| on_long_diagonal(at) == [Side::Second];
    let open = |at: &Position| !held(at);

    assert_eq!(
        drift(Variant::Russian, "W:WKc1,h2:BKf8,a7", never, |_| true),
        (30, Reason::KingMoves)
    );
    assert_eq!(
        drift(Variant::Russian, "W:WKc1,g1:BKf8", never, |_| true),
        (10, Reason::EndingLimit)
    );
    assert_eq!(
        drift(Variant::Russian, "W:WKc1,Ke1,Kg1:BKh8", never, held),
        (10, Reason::EndingLimit)
    );
    assert_eq!(
        drift(Variant::Russian, "W:WKc1,Ke1,Kg1,a3:BKb8", 21, open),
        (30, Reason::EndingLimit)
    );
    assert_eq!(
        drift(Variant::Russian, "W:WKc1,g1:BKf8,b8", 21, |_| true),
        (60, Reason::EndingLimit)
    );
    assert_eq!(
        drift(Variant::Russian, "W:WKc1,g1,e1:BKf8,b8,d8", 21, |_| true),
        (120, Reason::EndingLimit)
    );
}

#[test]
fn a_win_on_the_last_counted_move_stands() {
    let moves = "h2-g1 a3-b4 g1-h2 b4-a5 h2-b8 a5-e1 b8-a7 e1-h4 a7-f2 h4:e1";
    let game = played(position(Variant::Russian, "W:WKh2:BKa3"), moves);
    assert_eq!(game.outcome(), Some(Outcome::win(Side::Second, Reason::NoPieces)));
}

#[test]
fn the_other_draw_counts() {
    for (variant, fen, plies, reason) in [
        (Variant::International, "W:WK47,45:BK4,6", 50, Reason::KingMoves),
        (Variant::International, "W:WK47,K48,K49:BK4", 32, Reason::EndingLimit),
        (Variant::Canadian, "W:WK68:BK3", 10, Reason::EndingLimit),
        (Variant::English, "W:WK30,K31:BK2,K3", 80, Reason::KingMoves),
        (Variant::Pool, "W:WK30,K31,K32:BK2", 26, Reason::EndingLimit),
        (Variant::Spanish, "W:WK2:BK30", 40, Reason::KingMoves),
        (Variant::Turkish, "W:WKa1,Kb1:BKh8", 50, Reason::KingMoves),
        (Variant::Turkish, "W:WKa1:Bh7", 0, Reason::OneEach),
    ] {
        assert_eq!(drift(variant, fen, usize::MAX, |_| true), (plies, reason), "{variant} {fen}");
    }
    assert_eq!(position(Variant::Pool, "W:WK30,K31,K32:BK2").moves_to_a_draw(), Some(13));
    let there_and_back = |times| {
        played(position(Variant::Italian, "W:WK32:BK1"), &"32-28 1-5 28-32 5-1 ".repeat(times))
    };
    assert_eq!(
        [2, 3].map(|times| there_and_back(times).outcome()),
        [None, Some(Outcome::draw(Reason::Repetition))]
    );
}

#[test]
fn the_other_endings() {
    let six = "a1 o1 b2 o3 c3 o5 e5 o7 f6 o9 d4";
    for (variant, text, outcome) in [
        (Variant::KalahStandard, "1,0,0,0,0,0,37/1,0,0,0,0,0,33 2", None),
        (
            Variant::KalahStandard,
            "0,0,0,0,0,0,35/9,0,0,0,0,0,28 2",
            Some(Outcome::win(Side::Second, Reason::StoneCount)),
        ),
        (Variant::Gomoku, six, None),
        (Variant::Renju, six, Some(Outcome::win(Side::Second, Reason::Foul))),
        (Variant::Renju, &format!("h15 {six}"), Some(Outcome::win(Side::Second, Reason::Five))),
        (Variant::RussianGiveaway, "W:W:Bb8", Some(Outcome::win(Side::First, Reason::NoPieces))),
        (Variant::Stavropol, "W:Wa1:B", Some(Outcome::win(Side::First, Reason::NoPieces))),
    ] {
        assert_eq!(position(variant, text).outcome(), outcome, "{variant} {text}");
    }
}

#[test]
fn renjus_forbidden_points() {
    for row in include_str!("data/renju-forbidden.tsv").lines().skip(1) {
        let (moves, forbidden) = row.split_once('\t').unwrap();
        let position = position(Variant::Renju, moves);
        let is_foul = |&point: &Square| {
            matches!(position.try_play(&Move::Place(point)), Err(Refusal::Foul(_)))
        };
        let found: Vec<_> =
            Square::all(15).filter(is_foul).map(|point| point.to_string()).collect();
        assert_eq!(found.join(" "), forbidden.trim_start_matches('-'), "{moves}");
    }
}
