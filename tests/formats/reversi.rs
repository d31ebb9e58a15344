//! Transcripts, PGN, GGF, SGF and WTHOR.

use parlour::rules::{Move, Outcome};

use super::trees::assert_round_trip;
use super::*;

const FORMATS: [Format; 4] = [Format::Text, Format::Pgn, Format::Ggf, Format::Sgf];
const SHORTEST: &str = "e6f4e3f6g5d6e7f5c5";
/// Black has to pass before the last move.
const WITH_A_PASS: &str = "f5f6d3g5h5h4f7h6e7";

fn random_game(variant: Variant, size: u8, seed: u64, plies: usize) -> Record {
    let mut game =
        new_game(variant.position(variant.sized(size), "start").unwrap(), ["Anna", "Ben"]);
    while game.record().plies() < plies
        && let Some(mv) = game.random_move(seed)
    {
        game.try_play(mv, Duration::ZERO).unwrap();
    }
    game.record().clone()
}

fn text(record: &Record, format: Format) -> String {
    String::from_utf8(format.write(record).unwrap()).unwrap()
}

#[test]
fn every_format_gives_back_any_game_on_any_board() {
    let mut passes = 0;
    for variant in [Variant::Reversi, Variant::ReversiGiveaway] {
        for (seed, size) in (0..90).zip([6, 8, 10].into_iter().cycle()) {
            let record =
                random_game(variant, size, seed, if seed < 12 { seed as usize / 3 } else { 200 });
            passes += usize::from(record.history().moves().contains(&Move::Pass));
            for format in FORMATS {
                let written = text(&record, format);
                let read = one(&written).record;
                assert_eq!(
                    (read.history(), read.outcome()),
                    (record.history(), record.outcome()),
                    "{written}"
                );
                assert!(format == Format::Text || names(&read) == ["Anna", "Ben"], "{written}");
            }
        }
    }
    assert!(passes > 20);
}

#[test]
fn a_set_start_survives_every_format() {
    let start = Variant::Reversi
        .position(BoardOptions::default(), "XO---- ------ ------ ------ ------ XO---- O");
    let mut game = new_game(start.unwrap(), ["Anna", "Ben"]);
    for mv in ["pass", "c1", "pass"] {
        game.try_play(game.record().position().parse_move(mv).unwrap(), Duration::ZERO).unwrap();
        for format in FORMATS {
            let written = text(game.record(), format);
            assert_eq!(one(&written).record.history(), game.record().history(), "{written}");
        }
    }
}

#[test]
fn each_format_is_written_as_its_own_programs_write_it() {
    let passed = one(WITH_A_PASS).record;
    assert_eq!(text(&passed, Format::Text), format!("{WITH_A_PASS}\n"));
    assert!(text(&passed, Format::Pgn).contains("5. -- e7 *"));
    assert!(text(&passed, Format::Ggf).ends_with("W[h6]B[PA]W[e7];)\n"));
    assert!(text(&passed, Format::Sgf).contains("AB[d5][e4]AW[d4][e5]PL[B]"));
    let won = one(SHORTEST).record;
    assert!(
        text(&won, Format::Pgn).contains("[Result \"64-0\"]")
            && text(&won, Format::Pgn).ends_with("c5 64-0\n")
    );
    assert!(
        text(&won, Format::Ggf).contains("RE[+64.000]")
            && text(&won, Format::Sgf).contains("RE[B+64]")
    );
}

#[test]
fn a_pass_may_be_written_in_any_way_or_left_out() {
    let expected = "f5 f6 d3 g5 h5 h4 f7 h6 pass e7";
    let sgf = |pass: &str| {
        format!("(;GM[2];B[f5];W[ff];B[d3];W[g5];B[h5];W[h4];B[f7];W[h6]{pass};W[e7])")
    };
    let pgn = |pass: &str| {
        format!("[Variant \"Othello\"]\n1. F5 F6 2. D3 G5 3. H5 H4 4. F7 H6 5. {pass} E7")
    };
    let ggf = |pass: &str| {
        format!("1 (;GM[othello]B[f5]W[f6]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]{pass}W[e7];)")
    };
    let texts = [
        ["", ";B[PA]", ";B[]", ";B[tt]"].map(sgf),
        ["", "--", "pass", "{none} --"].map(pgn),
        ["", "B[PA]", "B[pass//1.5]", "B[pa/0.00]"].map(ggf),
    ];
    for text in texts.concat() {
        assert_eq!(moves(&one(&text)), expected, "{text}");
    }
}

#[test]
fn a_last_pass_is_kept_in_pgn_when_a_node_with_no_move_follows() {
    let sgf = "(;GM[2];B[f5];W[f6];B[d3];W[g5];B[h5];W[h4];B[f7];W[h6];B[PA];V[1])";
    let record = one(sgf).record;
    let read = one(text(&record, Format::Pgn)).record;
    assert_eq!(read.history().moves(), record.history().moves());
    assert_eq!(read.history().moves().last(), Some(&Move::Pass));
}

#[test]
fn sgf_whose_comment_quotes_ggf_is_still_sgf() {
    for comment in [r"BO[8 --", r"from (;GM[Othello\]BO[8 --\];)"] {
        let record = one(format!("(;GM[2];B[f5]C[{comment}];W[ff])")).record;
        assert_eq!(record.plies(), 2, "{comment}");
        assert_eq!(record.tree().comment_count(), 1, "{comment}");
    }
}

#[test]
fn a_variation_may_leave_out_a_pass_too() {
    let game =
        one("1. f5 f6 2. d3 g5 3. h5 h4 4. f7 c5 (4... h6 e7 {No move}) (4... h6 5. -- e7) *");
    assert_eq!(game.warnings, [Warning::VariantFound(Variant::Reversi)]);
    assert_round_trip(&game.record, Format::Pgn);
    assert_round_trip(&one(text(&game.record, Format::Sgf)).record, Format::Sgf);
}

#[test]
fn a_transcript_shows_its_game_and_its_size() {
    for (text, variant, size) in [
        ("F5d6C3", Variant::Reversi, 8),
        ("c2 b2", Variant::Reversi, 6),
        ("e4e3", Variant::Reversi, 6),
        ("e4d6", Variant::Reversi, 10),
        ("f5f4g7", Variant::Gobang, 19),
    ] {
        let record = one(text).record;
        assert_eq!(
            (record.position().variant(), record.position().size()),
            (variant, size),
            "{text}"
        );
    }
    let slip = fault("f5d6c3d3c4f4c5b3a8");
    assert!(matches!(slip, Fault::NoVariant { nearest: Variant::Reversi, .. }), "{slip}");
    let lines = all(format!("{SHORTEST}\n{WITH_A_PASS}\n"), None);
    assert_eq!(
        Vec::from_iter(lines.iter().map(|game| game.as_ref().unwrap().record.plies())),
        [9, 10]
    );
}

#[test]
fn edax_gives_a_start_with_row_eight_first() {
    let game = one("[FEN \"8/8/8/3pP3/3Pp3/8/8/7P w - - 0 1\"]\n1. e3 *");
    assert!(game.record.header().start.to_string().starts_with("-------O-"));
    assert_eq!(moves(&game), "e3");
}

#[test]
fn ggf_keeps_its_times_evaluations_and_tags_and_reports_a_komi() {
    let source = "(;GM[Othello]PC[GGS/os]RB[1720]TI[05:00//02:00]DT[2003.12.15_12:33:18.MST]PB[Anna]PW[Ben]\
        TY[8a]RE[-64.000:t]B[f5//0.5]W[d6/2.39/1:01];)";
    let game = one(source);
    let record = &game.record;
    assert_eq!(
        (record.position().variant(), &game.warnings[..]),
        (Variant::ReversiGiveaway, &[][..])
    );
    assert_eq!(record.outcome(), Some(Outcome::win(Side::Second, Reason::Time)));
    assert_eq!(record.time_spent(1), Duration::from_secs(61));
    assert_eq!(Format::Ggf.omissions(record), []);
    assert_round_trip(record, Format::Ggf);

    let komi = one("(;GM[Othello]TY[8k]KM[-3.1]RE[+1.1]B[f5];)");
    assert!(
        matches!(komi.warnings[..], [Warning::Unused { .. }]) && komi.record.outcome().is_none()
    );
    assert!(matches!(fault("(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)"), Fault::Position(_)));
    assert_eq!(fault("(;GM[Othello]B[f5W[d6];)"), Syntax::Unclosed('[').into());
}

/// One game, of the shortest moves, between players 1 and 2 in tournament 0.
fn wthor() -> Vec<u8> {
    let mut bytes = vec![20, 26, 1, 31, 1, 0, 0, 0, 0, 0, 0xea, 0x07, 8, 0, 0, 0];
    bytes.extend([0, 0, 1, 0, 2, 0, 64, 64, 65, 46, 35, 66, 57, 64, 75, 56, 53]);
    bytes.resize(16 + 68, 0);
    bytes
}

#[test]
fn wthor_has_its_names_in_the_same_folder_or_else_shows_their_numbers() {
    let game = one(wthor());
    assert_eq!(
        (moves(&game).replace(' ', ""), names(&game.record)),
        (SHORTEST.into(), ["#1", "#2"])
    );

    let folder = tempfile::tempdir().unwrap();
    let mut players = wthor()[..16].to_vec();
    for name in [&b"???"[..], b"L\xe9a", b"Ben"] {
        players.extend(name.iter().chain([0].iter().cycle()).take(20));
    }
    std::fs::write(folder.path().join("wthor.jou"), players).unwrap();
    std::fs::write(folder.path().join("2026.wtb"), wthor()).unwrap();
    let named =
        Games::open(&folder.path().join("2026.wtb"), None).unwrap().next().unwrap().unwrap();
    assert_eq!(names(&named.record), ["Léa", "Ben"]);
}

#[test]
fn a_wthor_file_that_is_cut_short_or_of_another_kind_says_so() {
    let mut promises_two = wthor();
    promises_two[4] = 2;
    let games = all(&promises_two, None);
    assert!(games[0].is_ok() && games[1].as_ref().unwrap_err().fault == Syntax::WrongLength.into());
    for (offset, value) in [(4, 0), (12, 10), (13, 1)] {
        let mut other = wthor();
        other[offset] = value;
        assert!(matches!(Games::from_bytes(&other, None), Err(FileError::NoWthorGames)));
    }
}

#[test]
fn a_move_of_the_wrong_colour_is_refused() {
    let record = one(WITH_A_PASS).record;
    for format in [Format::Ggf, Format::Sgf] {
        let written = text(&record, format);
        let spoilt = written.replacen("W[f6", "B[f6", 1).replacen("W[F6", "B[F6", 1);
        assert_eq!(fault(&spoilt), Syntax::OutOfTurn.into(), "{spoilt}");
    }
}
