//! Recordings: what is written is what happened, and what is read is never anything else.

use std::path::Path;
use std::time::Duration;

use chrono::DateTime;
use parlour::play::{Clock, Event, Header, LiveGame, Player, Record, Seat, TimeControl};
use parlour::replay::{self, Flaw, LogFile, Replay, ReplayError};
use parlour::rules::{BoardOptions, BySide, Outcome, Position, Reason, Side, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A real file of format version 1.
const VERSION_1: &[u8] = include_bytes!("data/version-1.parlour");

fn header(variant: Variant, clocks: [&str; 2]) -> Header {
    let players =
        BySide([Player::named(Seat::Human, "Зоя \"Z\""), Player::unnamed("3".parse().unwrap())]);
    let mut header = Header::new(
        variant.start(),
        players,
        DateTime::parse_from_rfc3339("2026-12-25T19:04:02+03:00").unwrap(),
    );
    header.controls = BySide(clocks).map(|clock| clock.parse().unwrap());
    header
}

fn play(game: &mut LiveGame, text: &str, millis: u64) {
    let mv = game.record().position().parse_move(text).unwrap();
    let now = Duration::from_millis(millis);
    game.try_play(mv, now).unwrap();
    game.start_clock(now);
}

#[derive(Clone, Debug)]
enum Deed {
    Move(u64),
    Wait(Duration),
    Undo,
    Swap,
    Pause,
    Unpause,
    Start,
    Resign,
}

fn deed() -> impl Strategy<Value = Deed> {
    prop_oneof![
        60 => any::<u64>().prop_map(Deed::Move),
        50 => (0..4_000_000u64).prop_map(|micros| Deed::Wait(Duration::from_micros(micros))),
        50 => Just(Deed::Start),
        6 => Just(Deed::Undo),
        4 => Just(Deed::Swap),
        4 => Just(Deed::Pause),
        12 => Just(Deed::Unpause),
        1 => Just(Deed::Resign),
    ]
}

type Reading = (Position, Option<Outcome>, BySide<Clock>);

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_replay_reads_as_the_live_game_did_at_every_event(
        variant in prop::sample::select(Variant::ALL),
        clocks in prop::array::uniform2(prop::sample::select(&["none", "0.2+0", "0.3+1", "0.2d1", "4s/move"][..])),
        deeds in prop::collection::vec(deed(), 0..250),
    ) {
        let mut game = LiveGame::new(header(variant, clocks));
        let mut now = Duration::ZERO;
        let mut written = 0;
        for deed in deeds {
            match deed {
                Deed::Move(seed) => _ = game.random_move(seed).map(|mv| game.try_play(mv, now)),
                Deed::Wait(time) => {
                    now += time;
                    game.tick(now);
                }
                Deed::Undo => _ = game.undo(now),
                Deed::Swap => _ = game.swap(now),
                Deed::Pause => game.pause(now),
                Deed::Unpause => game.unpause(),
                Deed::Start => game.start_clock(now),
                Deed::Resign => _ = game.resign(Side::First, now),
            }
            if std::mem::replace(&mut written, game.record().entries().len()) != written {
                let live: Reading = (game.record().position().clone(), game.record().outcome(), game.clocks(now));
                let Replay { record, flaw, .. } = Replay::decode(&replay::encode(game.record())).unwrap();
                prop_assert_eq!((record.position().clone(), record.outcome(), record.clocks()), live);
                prop_assert_eq!((&record, flaw), (game.record(), None));
            }
            let has_flagged = game.clocks(now).0.iter().any(|clock| clock.has_run_out());
            prop_assert_eq!(has_flagged, game.record().outcome().is_some_and(|outcome| outcome.reason == Reason::Time));
        }
    }

    #[test]
    fn a_time_control_survives_being_written(base in 1..=86_400_000u64, extra in 0..=86_400_000u64) {
        let base = Duration::from_millis(base);
        let extra = Duration::from_millis(extra);
        for control in [TimeControl::Increment { base, increment: extra }, TimeControl::Delay { base, delay: extra }, TimeControl::PerMove(base)] {
            prop_assert_eq!(control.to_string().parse(), Ok(control));
        }
    }
}

#[test]
fn delay_and_time_per_move_are_not_saved_up() {
    let mut game = LiveGame::new(header(Variant::Gobang, ["1d3", "10s/move"]));
    game.start_clock(Duration::ZERO);
    for (text, millis) in [("a1", 2000), ("b1", 9000), ("c1", 14_000)] {
        play(&mut game, text, millis);
    }
    let readings = game
        .clocks(Duration::from_millis(15_000))
        .0
        .map(|clock| (clock.left.unwrap().as_secs(), clock.used.as_secs()));
    assert_eq!(readings, [(58, 7), (9, 8)]);
}

#[test]
fn version_1_opens_whole() {
    let Replay { record, flaw, .. } = Replay::decode(VERSION_1).unwrap();
    assert_eq!((flaw, record.entries().len()), (None, 13));
    assert_eq!(record.header().started.to_rfc3339(), "2026-12-25T19:04:02+03:00");
    assert_eq!(record.history().move_texts(), ["c3-d4", "f6-e5", "d4:f6"]);
    assert_eq!(record.players().0.each_ref().map(ToString::to_string), ["Level 5", "Зоя \"Z\""]);
    assert_eq!(record.outcome(), Some(Outcome::draw(Reason::Agreement)));
    assert_eq!(record.clocks().0.map(|clock| clock.left.unwrap().as_millis()), [302_000, 118_000]);
    assert!(!record.can_continue() && record.is_assisted());
}

#[test]
fn passes_balanced_starts_drops_and_promotions_open_whole() {
    let files: [&[u8]; 2] =
        [include_bytes!("data/reversi.parlour"), include_bytes!("data/shatra.parlour")];
    let [reversi, shatra] = files.map(|bytes| Replay::decode(bytes).unwrap());
    assert!(reversi.flaw.is_none() && shatra.flaw.is_none());
    assert_eq!(reversi.record.entries()[8].event, Event::OpeningDrawn);
    assert_eq!(reversi.record.history().move_texts()[46..49], ["h5", "pass", "h7"]);
    assert_eq!(reversi.record.outcome(), Some(Outcome::win(Side::First, Reason::DiscCount)));
    let moves = shatra.record.history().move_texts();
    assert_eq!([&moves[0], &moves[104]], ["62-33", "4-2=Q"]);
    assert_eq!(shatra.record.position().to_string(), "3/3/3/1/6R/7/7/7/7/K3S2/1/3/1Q1/3 b - -");
}

#[test]
fn the_showcase_games_open_whole_and_are_won() {
    for variant in
        [Variant::Kalah, Variant::Gobang, Variant::Russian, Variant::Reversi, Variant::Shatra]
    {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("replays/{variant}.parlour"));
        let replay = Replay::open(&path).unwrap();
        assert!(replay.flaw.is_none() && replay.record.outcome().unwrap().winner.is_some());
    }
}

fn is_prefix(part: &Record, whole: &Record) -> bool {
    part.header() == whole.header() && whole.entries().starts_with(part.entries())
}

#[test]
fn a_cut_or_changed_file_is_a_true_prefix_or_is_refused() {
    let whole = Replay::decode(VERSION_1).unwrap().record;
    for at in 0..VERSION_1.len() {
        if let Ok(cut) = Replay::decode(&VERSION_1[..at]) {
            assert!(
                is_prefix(&cut.record, &whole) && !matches!(cut.flaw, Some(Flaw::Damaged { .. })),
                "cut at {at}"
            );
        }
        for bits in 1..=0xff {
            let mut bytes = VERSION_1.to_vec();
            bytes[at] ^= bits;
            if let Ok(changed) = Replay::decode(&bytes) {
                assert!(
                    is_prefix(&changed.record, &whole)
                        && matches!(changed.flaw, Some(Flaw::Damaged { .. })),
                    "changed at {at}"
                );
            }
        }
    }
}

/// Appends a record as `docs/replay-format.md` describes it.
fn with_record(file: &[u8], body: &[u8]) -> Vec<u8> {
    let length = body.len() as u32;
    let sum = crc32fast::hash(&[&file[file.len() - 4..], body].concat());
    [file, &length.to_le_bytes(), &(!length).to_le_bytes(), body, &sum.to_le_bytes()].concat()
}

#[test]
fn what_a_newer_release_wrote_is_skipped_if_optional_and_else_refused_by_name() {
    assert_eq!(Replay::decode(&with_record(VERSION_1, &[0xf0, 1, 2])).unwrap().flaw, None);
    let error = Replay::decode(&with_record(VERSION_1, &[0x70])).unwrap_err().to_string();
    assert!(error.contains("newer Parlour") && error.contains("record kind 112"), "{error}");
    let error = Replay::decode(b"PARLOUR\x1a\x02\x00").unwrap_err().to_string();
    assert!(error.contains("format version 2"), "{error}");
}

#[test]
fn a_well_formed_record_is_still_checked() {
    let file = replay::encode(&Record::new(header(Variant::Kalah, ["none"; 2])));
    let sow_pit_nine = [2, 0, 0, 0, 0, 0, 0, 0, 8];
    let flaw =
        Replay::decode(&with_record(&file, &sow_pit_nine)).unwrap().flaw.unwrap().to_string();
    assert!(flaw.contains("no such move"), "{flaw}");
    let endless_string = [1, 253, 255, 255, 255, 255, 255, 255, 255, 127];
    assert!(matches!(
        Replay::decode(&with_record(&file[..10], &endless_string)),
        Err(ReplayError::Flawed(_))
    ));
}

#[test]
fn a_file_has_its_own_name_is_locked_and_goes_on_after_a_torn_tail() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = LiveGame::new(header(Variant::Gobang, ["none"; 2]));
    play(&mut game, "j10", 0);
    let [first, second] = [(); 2].map(|()| {
        let mut file = LogFile::new(folder.path(), game.record());
        file.append(&[]).unwrap();
        file
    });
    let path = first.path().unwrap().to_owned();
    assert!(
        path.ends_with("2026-12-25_190402_gobang.parlour")
            && second.path().unwrap().ends_with("2026-12-25_190402_gobang_2.parlour")
    );
    assert!(matches!(LogFile::reopen(&path), Err(ReplayError::InUse)));
    drop(first);

    let good = std::fs::read(&path).unwrap();
    for tail in [&[9, 0, 0][..], &[0; 40]] {
        std::fs::write(&path, [&good, tail].concat()).unwrap();
        let (mut file, replay) = LogFile::reopen(&path).unwrap();
        assert_eq!(replay.flaw, Some(Flaw::Torn { at: good.len() }));
        let mut game = LiveGame::resume(replay.record);
        play(&mut game, "k11", 0);
        file.append(&game.record().entries()[1..]).unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), replay::encode(game.record()));
    }
}

#[test]
fn a_damaged_file_is_not_continued_or_changed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.parlour");
    let mut bytes = VERSION_1.to_vec();
    bytes[VERSION_1.len() / 2] ^= 1;
    std::fs::write(&path, &bytes).unwrap();
    assert!(matches!(LogFile::reopen(&path), Err(ReplayError::Flawed(Flaw::Damaged { .. }))));
    assert_eq!(std::fs::read(&path).unwrap(), bytes);
}

#[test]
fn as_text_a_name_stays_inside_its_tag_and_black_can_begin() {
    let mut header = header(Variant::Russian, ["none"; 2]);
    header.start = Variant::Russian.position(BoardOptions::default(), "B:Wa1:Bh8").unwrap();
    header.players[Side::First].name = "a\"]\n[b \\".into();
    let mut game = LiveGame::new(header);
    ["h8-g7", "a1-b2"].into_iter().for_each(|text| play(&mut game, text, 0));
    let text = replay::to_text(game.record());
    assert!(
        text.contains("[White \"a\\\"] [b \\\\\"]\n")
            && text.ends_with("[FEN \"B:Wa1:Bh8\"]\n\n1... h8-g7 2. a1-b2 *\n"),
        "{text}"
    );
}
