//! Other programs' game files: round trips, untidy files, faults and limits.

mod corpus;
mod dialects;
mod reversi;
mod shatra;
mod spoilt;
mod trees;

use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::DateTime;
use encoding_rs::{GBK, WINDOWS_1251, WINDOWS_1252};
use parlour::play::{Entry, Event, Header, LiveGame, Player, Record, Seat};
use parlour::replay::{
    self, Fault, FileError, Format, Game, GameError, Games, Limit, Syntax, Warning,
};
use parlour::rules::{
    BoardOptions, BySide, Family, GameTree, Position, Reason, Refusal, Side, Variant,
};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const RUSSIAN: &str = "[Event \"Кубок\"]\n[White \"Иванов И.\"]\n[Black \"Петров\"]\n\
    [Result \"0-1\"]\n[GameType \"25\"]\n\n1. c3-d4 f6-e5 {Размен} 2. d4xf6 g7xe5\n3. a3-b4 *\n";
const SGF: &str =
    "(;FF[4]GM[4]SZ[15]RU[renju]PB[Иванов]PW[Петров]RE[B+R]\n;B[hh];W[ig]C[Размен];B[jf])\n";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1520\n10,6\nИванов\nПетров\n-1\n";
const KALAH: &str = "[First \"Иванов\"]\n[Variant \"kalah\"]\n\n1. 1,2 1 2. 3 *\n";

fn all(bytes: impl AsRef<[u8]>, variant: Option<Variant>) -> Vec<Result<Game, GameError>> {
    Games::from_bytes(bytes.as_ref(), variant).unwrap().collect()
}

#[track_caller]
fn one(bytes: impl AsRef<[u8]>) -> Game {
    let mut games = all(&bytes, None);
    assert_eq!(games.len(), 1, "{}", String::from_utf8_lossy(bytes.as_ref()));
    match games.remove(0) {
        Ok(game) => game,
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(bytes.as_ref())),
    }
}

#[track_caller]
fn fault(text: &str) -> Fault {
    all(text, None).remove(0).map(|game| moves(&game)).unwrap_err().fault
}

fn moves(game: &Game) -> String {
    game.record.history().move_texts().join(" ")
}

fn names(record: &Record) -> [&str; 2] {
    record.players().0.each_ref().map(|player| player.name.as_str())
}

/// What a file says of the players and the main line.
fn gist(game: &Game) -> String {
    let record = &game.record;
    let comments: Vec<_> = (0..=record.plies()).map(|plies| record.comments(plies)).collect();
    format!("{:?}", (&record.header().start, names(record), played(record), comments))
}

/// The entries without the tree.
fn played(record: &Record) -> Vec<&Entry> {
    record.entries().iter().filter(|entry| !matches!(entry.event, Event::Annotate(_))).collect()
}

fn new_game(start: Position, names: [&str; 2]) -> LiveGame {
    let players = BySide(names.map(|name| Player::named(Seat::Human, name)));
    let started = DateTime::parse_from_rfc3339("2024-02-29T18:30:05Z").unwrap();
    LiveGame::new(Header::new(start, players, started))
}

fn random_game(start: Position, plies: usize, rng: &mut ChaCha8Rng) -> Record {
    let mut game = new_game(start, ["Зоя \"Z\"] \\", "{b} [c] (;d) %"]);
    while game.record().outcome().is_none() && game.record().plies() < plies {
        let mv = game.record().position().moves().choose(rng).unwrap().clone();
        game.try_play(mv, Duration::ZERO).unwrap();
    }
    game.record().clone()
}

#[test]
fn random_games_read_back_from_every_format_that_fits() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for &variant in Variant::ALL {
        for round in 0..12 {
            let options = match variant.family() {
                Family::Kalah if round % 4 == 1 => variant.sized(4),
                _ if variant == Variant::Gobang && round % 2 == 1 => variant.sized(9 + round),
                _ => BoardOptions::default(),
            };
            let usual = variant.position(options, "start").unwrap();
            let opened = random_game(usual, if round % 3 == 2 { 7 } else { 0 }, &mut rng);
            let start = variant.position(options, &opened.position().to_string()).unwrap();
            let record = random_game(start, if round < 2 { round.into() } else { 2000 }, &mut rng);
            for &format in Format::ALL {
                assert_eq!(format.write(&record).is_ok(), format.fits(variant.family()));
                let Ok(bytes) = format.write(&record) else { continue };
                let game = one(&bytes);
                let text = String::from_utf8_lossy(&bytes);
                assert_eq!(game.record.position(), record.position(), "{text}");
                assert_eq!(game.record.outcome(), record.outcome(), "{text}");
                // PSQ has no start but the empty board.
                if format != Format::Psq {
                    assert_eq!(game.record.history().positions(), record.history().positions());
                }
                let expected = match (format, variant.family()) {
                    (Format::Text, Family::Gobang | Family::Reversi) => continue,
                    (Format::Ggf, _) => {
                        names(&record).map(|name| name.replace('[', "(").replace(']', ")"))
                    }
                    _ => names(&record).map(String::from),
                };
                assert_eq!(names(&game.record).map(String::from), expected);
                assert_eq!(game.warnings, []);
            }
        }
    }
}

#[test]
fn names_stay_text() {
    for (variant, format) in [
        (Variant::English, Format::Pdn),
        (Variant::Kalah, Format::Text),
        (Variant::Renju, Format::Sgf),
        (Variant::Gomoku, Format::Psq),
    ] {
        for name in ["\"]\n[FEN \"W:W1:B2", "a\\", "“a”] b", "];B[aa])", "8,8,0", "-1", "1,Renju"]
        {
            let game = one(format.write(new_game(variant.start(), [name, "b"]).record()).unwrap());
            assert_eq!(names(&game.record), [&name.replace('\n', " "), "b"], "{format}");
            assert_eq!(game.record.position(), &variant.start());
        }
    }
}

#[test]
fn control_characters_in_a_comment_do_not_spoil_the_written_file() {
    let padding = " ".repeat(2000);
    for (before, after, format) in
        [("(;GM[4]", "C[a@b];B[hh])", Format::Sgf), ("1. 32-28", "{a@b} *", Format::Pdn)]
    {
        for control in ["\0", "\x01"] {
            let game =
                one(format!("{before}{padding}{}", after.replace('@', &control.repeat(400))));
            assert_eq!(
                one(format.write(&game.record).unwrap()).record.history(),
                game.record.history()
            );
        }
    }
}

#[test]
fn comments_results_and_dates_survive() {
    for (text, format) in [(RUSSIAN, Format::Pdn), (SGF, Format::Sgf), (PSQ, Format::Psq)] {
        let game = one(text);
        assert_eq!(gist(&one(format.write(&game.record).unwrap())), gist(&game));
    }
    assert!(
        replay::to_text(&one(RUSSIAN).record).ends_with("{Размен} 2. d4xf6 g7xe5 3. a3-b4 *\n")
    );
    assert_eq!(one(RUSSIAN).record.comments(2), ["Размен"]);
    assert_eq!(one(SGF).record.comments(2), ["Размен"]);
    assert_eq!(one(SGF).record.outcome().unwrap().reason, Reason::Resignation);
    assert_eq!(one(PSQ).record.clocks()[Side::Second].used, Duration::from_millis(1520));
    for (date, read) in [("1996.01.13", 821_491_200), ("13-01-1996", 821_491_200), ("1996.??", 0)] {
        let game = one(format!("[Date \"{date}\"] 1. 32-28"));
        assert_eq!(game.record.header().started.timestamp(), read);
    }
    let english = one("[White \"W\"][Black \"B\"][GameType \"21\"] 1. 11-15 1-0").record;
    assert_eq!(
        (names(&english), english.outcome().unwrap().winner),
        (["B", "W"], Some(Side::First))
    );
}

#[test]
fn the_plain_string_has_tags_only_if_it_needs_them() {
    assert_eq!(replay::to_text(&one("J10 k11").record), "j10k11\n");
    assert_eq!(replay::to_text(&one(SGF).record), "[Variant \"renju\"]\n[Size \"15\"]\nh8i9j10\n");
    for text in ["h8i9j10", "1. H8 I9 2. J10", "Round 1\nh8, i9,\nj10", "hhigjf", "Н8 i9 j10"] {
        assert_eq!(moves(&one(text)), "h8 i9 j10");
    }
    assert_eq!(one("t20 a1").record.position().size(), 20);
}

#[test]
fn encodings_line_endings_and_titles_change_nothing() {
    for clean in [RUSSIAN, SGF, PSQ, KALAH] {
        let utf_16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        let marked = format!("\u{feff}{clean}");
        for untidy in [
            marked.clone().into(),
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
            WINDOWS_1251.encode(clean).0.into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', " \t\n\n").into(),
            clean.trim_end().into(),
            format!("Club games (1995-96), round 1.\n=====\n25.12.2024\n\n{clean}\u{1a}").into(),
            format!("{clean}\nPrinted by the club\n").into(),
        ] {
            assert_eq!(gist(&one(untidy)), gist(&one(clean)));
        }
    }
    for name in ["Müller, José", "69° Città", "Å. Ødegård"] {
        let text = format!("[White \"{name}\"] 1. 32-28");
        assert_eq!(names(&one(WINDOWS_1252.encode(&text).0).record)[0], name);
    }
    assert_eq!(names(&one(GBK.encode("(;CA[gb2312]PB[白];B[hh])").0).record)[0], "白");
    let unmarked: Vec<_> = RUSSIAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(matches!(Games::from_bytes(&unmarked, None), Err(FileError::NotText)));
}

#[test]
fn moves_may_be_typed_in_any_way() {
    for (clean, untidy) in [
        ("c3-d4", "C3–D4"),
        ("c3-d4", "с3\u{a0}—\u{a0}d4"),
        ("c3-d4", "c3d4!?"),
        ("c3-d4", "22-18 $7"),
        ("d4xf6 g7xe5", "d4×f6 g7хе5"),
        ("d4xf6", "d4:f6* (!?) (2. a3-b4 {no} (2. what))"),
        ("f6-e5", "1... f6- e5."),
        ("{Размен}", "{[%clk 0:01]\nРазмен }\n% 3. a1-b2\n"),
        ("1. ", ""),
        (" *", " 0-2"),
        (" *", " - 4. - -"),
        ("\"25\"", "“25,W,8,8,N1,0”"),
        ("[GameType \"25\"]", "[gametype 25]"),
    ] {
        assert_eq!(gist(&one(RUSSIAN.replace(clean, untidy))), gist(&one(RUSSIAN)), "{untidy}");
    }
    for untidy in [";B[HH]W[ig]5A[x]", "(;Black[hh](;W[ig]C[Размен];B[jf];W[];)(;W[aa]))"] {
        let text = format!("(;GM[5]SZ[15]{untidy})");
        assert!(moves(&one(text)).starts_with("h8 i9"));
    }
    assert_eq!(moves(&one("[Result \"4-6\"] 01. 32-28 19-23 4-6")), "32-28 19-23");
}

#[test]
fn the_variant_is_found_or_asked_for() {
    for (text, variant) in [
        ("1. 32-28 19-23", Variant::International),
        ("1.a3b4", Variant::Russian),
        ("1. a3-a4", Variant::Turkish),
        ("1. 43-37", Variant::Canadian),
        ("[FEN \"W:W32:B27\"] 1. 32x21 2-0", Variant::International),
        ("1. 1,2 1", Variant::Kalah),
        (PSQ, Variant::Gobang),
    ] {
        let game = one(text);
        assert_eq!(game.warnings, [Warning::VariantFound(variant)], "{text}");
        assert_eq!(game.record.position().variant(), variant);
    }
    for (text, among) in [
        ("1. c3-d4 f6-e5 2. d4:f6", [Variant::Russian, Variant::Bashni]),
        ("[FEN \"W:W29,13:B22,4\"] *", [Variant::English, Variant::Italian]),
        ("[FEN \"W:W32:B27\"] 32x21", [Variant::International, Variant::InternationalGiveaway]),
        // A wrong result is likelier than an untagged game of giveaway.
        ("[FEN \"W:W32:B27\"] 32x21 0-2", [Variant::International, Variant::InternationalGiveaway]),
        ("g8 a1 i8 a3 h7 a5 h9 a7 h8", [Variant::Gobang, Variant::Renju]),
    ] {
        let Fault::WhichVariant(variants) = fault(text) else { panic!("{text}") };
        assert!(among.iter().all(|variant| variants.contains(variant)), "{text}: {variants:?}");
        assert!(among.into_iter().all(|variant| all(text, Some(variant))[0].is_ok()));
    }
    let none = fault("1. 32-28 19-23 2. 31-27");
    assert!(matches!(none, Fault::NoVariant { nearest: Variant::International, .. }), "{none}");
    assert!(matches!(fault("[GameType \"40\"] 1. 32-28"), Fault::UnknownRules(_)));
    let towers = all(RUSSIAN, Some(Variant::Bashni)).remove(0).unwrap();
    assert_eq!(towers.warnings, [Warning::TagOverruled(Variant::Russian)]);
    let other = all(RUSSIAN, Some(Variant::Kalah)).remove(0).unwrap_err();
    assert!(matches!(other.fault, Fault::OtherVariant { named: Variant::Russian, .. }));
}

#[test]
fn a_recorded_foul_loses() {
    let game = one("[Variant \"renju\"] g8 a1 i8 a3 h7 a5 h9 a7 h8");
    let outcome = game.record.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::Second), Reason::Foul));
    assert_eq!(gist(&one(replay::to_text(&game.record))), gist(&game));
}

#[test]
fn a_game_may_go_on_past_a_draw_that_nobody_claimed() {
    let shuffle = "46-41 1-6 41-46 6-1 ".repeat(3);
    let game = one(format!("[GameType \"20\"][FEN \"W:WK46:BK1\"] {shuffle} 46-23 1x29"));
    assert_eq!(
        (game.record.plies(), game.record.outcome().unwrap().winner),
        (14, Some(Side::Second))
    );
    assert_eq!(gist(&one(replay::encode(&game.record))), gist(&game));
}

#[test]
fn what_is_decided_for_a_file_is_said() {
    for (text, warning) in [
        ("[FEN \"W:W31,1:B11\"] *", Warning::Crowned("1".into())),
        ("[FEN \"?:W31:B11\"] *", Warning::TurnUnknown),
        ("[FEN \"W:W32:B27\"] 32x21 0-2", Warning::ResultDiffers),
        ("[Result \"2-0\"] 32-28 0-2", Warning::TwoResults { line: 1, text: "0-2".into() }),
    ] {
        assert_eq!(one(format!("[GameType \"20\"]{text}")).warnings, [warning]);
    }
}

#[test]
fn a_short_capture_is_decided_by_what_follows() {
    let start = "[GameType \"21\"] [FEN \"W:W30:B25,26,17,18,4\"]\n1. 30x14";
    for (next, route) in [("18-22", "30x21x14"), ("17-22", "30x23x14")] {
        let game = one(format!("{start} {next}"));
        assert_eq!((moves(&game), game.warnings), (format!("{route} {next}"), vec![]));
    }
    let undecided = one(format!("{start} 4-8"));
    assert!(matches!(undecided.warnings[..], [Warning::AmbiguousCapture { line: 2, .. }]));
}

#[test]
fn a_position_set_up_in_mid_game_begins_another() {
    let games = all("[GameType \"20\"] 1. 32-28 /FEN \"?:W46:B5\"/ 5-10 1-1", None);
    let [Ok(before), Ok(after)] = &games[..] else { panic!("{games:?}") };
    assert_eq!((moves(before), before.record.outcome()), ("32-28".into(), None));
    assert_eq!((moves(after), &after.warnings[..]), ("5-10".into(), &[Warning::Continued][..]));
}

#[test]
fn a_bad_game_is_placed_and_the_others_load() {
    let illegal = |text: &str, refusal| Fault::IllegalMove { text: text.into(), refusal };
    for (good, from, to, line, fault) in [
        (RUSSIAN, "d4xf6", "a3-b4", 7, illegal("a3-b4", Refusal::MustCapture)),
        (RUSSIAN, "a3-b4", "a3-b", 8, Syntax::Unexpected("a3-b".into()).into()),
        (RUSSIAN, "}", "", 7, Syntax::Unclosed('{').into()),
        (RUSSIAN, "3. ", "(3. ", 8, Syntax::Unclosed('(').into()),
        (SGF, "jf", "hh", 2, illegal("h8", Refusal::PointTaken)),
        (SGF, "jf", "zz", 2, illegal("[zz]", Refusal::NoSuchMove)),
        (SGF, ";W", ";B", 2, Syntax::OutOfTurn.into()),
        (SGF, ")", "", 1, Syntax::Unclosed('(').into()),
        (PSQ, "9,7,", "9.7,", 3, Syntax::Unexpected("9.7,1520".into()).into()),
        (PSQ, "15x15", "15x20", 1, Syntax::NotSquare("15x20".into()).into()),
        (KALAH, "1,2", "1,1", 4, illegal("1", Refusal::EmptyPit)),
    ] {
        let games = all(format!("{good}\n{}\n{good}", good.replace(from, to)), None);
        let [Ok(_), Err(error), Ok(_)] = &games[..] else { panic!("{to}: {games:?}") };
        let above = good.lines().count() + 1;
        assert_eq!((error.game, error.line, &error.fault), (2, above + line, &fault));
    }
}

#[test]
fn past_a_limit_it_refuses() {
    let past = |limit| Fault::from(Syntax::Limit(limit));
    let nested = |open: &str, depth| open.repeat(depth) + &")".repeat(depth);
    assert_eq!(moves(&one(format!("1. 32-28 {}", nested("(", 1000)))), "32-28");
    assert_eq!(fault(&format!("1. 32-28 {}", nested("(", 50_000))), past(Limit::Depth));
    assert_eq!(fault(&nested("(;C[]", 50_000)), past(Limit::Depth));
    assert_eq!(fault(&"32-28 ".repeat(10_001)), past(Limit::Moves));
    assert_eq!(fault(&format!("1. 32-28 {}", "{a}".repeat(2 << 20))), past(Limit::Comments));
    assert_eq!(fault(&format!("1. 32-28 {{{}}}", "a".repeat(4 << 20))), past(Limit::GameBytes));
    assert_eq!(fault(&format!("[White \"{}\"]", "a".repeat(5000))), past(Limit::TagValue));
    assert_eq!(all("[GameType \"20\"] 32-28 * 31-27 * ".repeat(10_000), None).len(), 20_000);
    assert!(matches!(fault(&"[a \"".repeat(500_000)), Fault::Syntax(_)));
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len((256 << 20) + 1).unwrap();
    assert!(matches!(Games::open(huge.path(), None), Err(FileError::TooLarge)));
    for nothing in [&b""[..], b" \n", b"Dear Anna,\nsee you at 5.", b"(;"] {
        let games = Games::from_bytes(nothing, None);
        assert!(games.is_err() || games.unwrap().all(|game| game.is_err()));
    }
}

#[test]
fn spoilt_files_never_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let samples = [RUSSIAN, SGF, PSQ, KALAH, "h8i9j10", "(;AB[aa:bb]AW[cc][dd][ee];W[tt])"];
    for _ in 0..20_000 {
        let mut bytes = samples.choose(&mut rng).unwrap().as_bytes().to_vec();
        for _ in 0..rng.random_range(1..5) {
            let at = rng.random_range(0..=bytes.len());
            let end = (at + rng.random_range(0..4)).min(bytes.len());
            let sign = *b"[]{}()\"\\/;:,.-x0189\n\xd0\xff".choose(&mut rng).unwrap();
            bytes.splice(at..end, [sign]);
        }
        for game in Games::from_bytes(&bytes, None).into_iter().flatten().flatten() {
            let again = one(replay::to_text(&game.record));
            assert_eq!(again.record.position(), game.record.position());
        }
    }
}

#[test]
fn a_single_jump_gives_way_to_a_longer_route_that_the_game_needs() {
    let text = "[GameType \"25\"] [FEN \"W:Wc3,h2:Bd4,f4,f2,d2,b4,h8\"] 1. c3:a5 h8-g7 2. h2-g3 g7-h6 3. g3-f4 *";
    let game = Games::from_bytes(text.as_bytes(), None).unwrap().next().unwrap().unwrap();
    assert_eq!(game.record.position().to_string(), "B:Wa5,f4:Bh6");
}
