//! One fuzz target for each parser; `PARSER` says which. Besides never panicking, each must read
//! back whatever it has accepted and written.

#![no_main]

use std::io::{Cursor, sink};
use std::sync::LazyLock;

use parlour::play::{Event, Record};
use parlour::replay::{self, Format, Games, Replay};
use parlour::rules::{Family, Variant};
use parlour::{serve_gomocup, serve_hub, serve_nboard};

static PARSER: LazyLock<String> =
    LazyLock::new(|| std::env::var("PARSER").expect("PARSER names the parser"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match PARSER.as_str() {
    "replay" => replay(bytes),
    // The format is told from the content, so these differ in their seeds and their words.
    "pdn" | "sgf" | "psq" | "ggf" | "wthor" => games(bytes),
    "fen" => position(bytes, |family| family == Family::Draughts),
    "position" => position(bytes, |family| family != Family::Draughts),
    "gomocup" => serve_gomocup(Cursor::new(bytes.to_vec()), &mut sink()).unwrap(),
    "hub" => serve_hub(Cursor::new(bytes.to_vec()), &mut sink(), None).unwrap(),
    "nboard" => serve_nboard(Cursor::new(bytes.to_vec()), &mut sink()).unwrap(),
    "network" => parlour::read_messages(bytes),
    other => panic!("there is no parser {other:?}"),
});

/// Reads the bytes as they are, and then with good checksums, which chance would never give.
fn replay(bytes: &[u8]) {
    let mut mended = bytes.to_vec();
    let mut at = 10;
    while let Some(length) = mended.get(at).map(|&length| usize::from(length))
        && at + length + 12 <= mended.len()
    {
        let word = length as u32;
        let end = at + 8 + length;
        let sum = crc32fast::hash(&[&mended[at - 4..at], &mended[at + 8..end]].concat());
        mended[at..at + 8]
            .copy_from_slice([word.to_le_bytes(), (!word).to_le_bytes()].as_flattened());
        mended[end..end + 4].copy_from_slice(&sum.to_le_bytes());
        at = end + 4;
    }
    for Replay { record, .. } in [bytes, &mended].into_iter().flat_map(Replay::decode) {
        assert_eq!(Replay::decode(&replay::encode(&record)).unwrap().record, record);
        // A made-up tree can hold any tag or property, and those are written as they are.
        if record.entries().iter().any(|entry| matches!(entry.event, Event::Annotate(_))) {
            Format::ALL
                .iter()
                .for_each(|format| _ = (format.write(&record), format.omissions(&record)));
        } else {
            write_and_read(&record);
        }
        let _ = (record.series(), record.next_game(record.header().started));
        (0..=record.plies()).for_each(|ply| _ = (record.time_spent(ply), record.comments(ply)));
    }
}

fn games(bytes: &[u8]) {
    // The last byte may stand in for `--variant`.
    let variant =
        bytes.last().and_then(|&last| Variant::ALL.get(usize::from(last).checked_sub(128)?));
    let text = &bytes[..bytes.len() - usize::from(variant.is_some())];
    for game in Games::from_bytes(text, variant.copied()).into_iter().flatten() {
        match game {
            Ok(game) => {
                write_and_read(&game.record);
                keeps_its_tree(&game.record, text.contains(&b';'));
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
}

fn write_and_read(record: &Record) {
    let variant = record.position().variant();
    for format in Format::ALL.iter().filter(|format| format.fits(variant.family())) {
        let written = format.write(record).unwrap();
        let shown = || String::from_utf8_lossy(&written);
        let mut games = Games::from_bytes(&written, Some(variant))
            .unwrap_or_else(|error| panic!("{format}: {error}\n{}", shown()));
        let read =
            games.next().unwrap().unwrap_or_else(|error| panic!("{format}: {error}\n{}", shown()));
        if *format == Format::Psq && record.position().to_string().contains("pass") {
            continue;
        }
        assert_eq!(
            read.record.position().to_string(),
            record.position().to_string(),
            "{format}\n{}",
            shown()
        );
    }
}

/// The first byte chooses the variant, and the second the board.
fn position(bytes: &[u8], is_wanted: fn(Family) -> bool) {
    let [variant, size, text @ ..] = bytes else { return };
    let variants: Vec<_> =
        Variant::ALL.iter().filter(|variant| is_wanted(variant.family())).collect();
    let variant = variants[usize::from(*variant) % variants.len()];
    let options = if *size < 32 { variant.sized(*size) } else { Default::default() };
    let Ok(position) = variant.position(options, &String::from_utf8_lossy(text)) else { return };
    assert_eq!(
        variant.position(variant.sized(position.size()), &position.to_string()).as_ref(),
        Ok(&position)
    );
    for mv in position.moves().iter().take(8) {
        let read = position.parse_move(&position.move_text(mv)).unwrap();
        assert_eq!(position.try_play(&read).unwrap(), position.try_play(mv).unwrap());
    }
}

fn keeps_its_tree(record: &Record, may_be_sgf: bool) {
    let stored = Replay::decode(&replay::encode(record)).unwrap().record.tree();
    assert_eq!(stored, record.tree());
    let variant = record.position().variant();
    for format in [Format::Pdn, Format::Pgn, Format::Sgf] {
        let Ok(written) = format.write(record) else { continue };
        let mut games = Games::from_bytes(&written, Some(variant)).unwrap();
        let read = games.next().unwrap().unwrap().record.tree();
        // A branch of SGF may hold no move, and then the others have nothing to write for it.
        if format == Format::Sgf || !may_be_sgf {
            let shown = String::from_utf8_lossy(&written);
            assert_eq!(read.variation_count(), stored.variation_count(), "{shown}");
        }
        assert!(read.comment_count() >= stored.comment_count());
    }
}
