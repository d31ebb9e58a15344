//! Working on a game: variations, notes, and what is saved of them.

use std::collections::BTreeSet;
use std::rc::Rc;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::rig::{HUMANS, Rig, header};
use crate::play::{Event, LiveGame, Origin, Record};
use crate::replay::{self, Format, Games, Replay};
use crate::rules::{Family, GameTree, Move, Shape, Sign, Square, Variant};
use crate::storage::{Scores, Source};
use crate::ui::route::{Go, Route, Viewing};
use crate::ui::screens::Study;
use crate::ui::{Button, Device, Direction, Edit, Effect, Input, Key, StartScreen};

impl Rig {
    pub fn study(&self) -> &Study {
        self.find().expect("a study is open")
    }

    /// Enters each move by mouse.
    pub fn try_moves(&mut self, moves: &str) {
        for text in moves.split(' ') {
            let widget = self.study().widget();
            let places = widget.places_of(&widget.animator.position().parse_move(text).unwrap());
            places.into_iter().for_each(|place| self.click_at(place.centre()));
            self.wait(1500);
        }
    }

    pub fn comment(&mut self, text: &str) {
        self.keys("d");
        self.type_in(text);
    }

    /// The moves of the only recording, as PDN has them.
    fn saved_moves(&self) -> String {
        let [record] = &self.recordings()[..] else { panic!("not one recording") };
        let text = replay::to_text(record);
        text.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn moves_on_the_board(&self) -> String {
        self.study().widget().animator.game().move_texts().join(" ")
    }

    fn open_first_recording(&mut self) {
        let source = Source::File(self.files("replays").remove(0).into());
        self.app.context.open(Route::Recording(source, None));
        self.wait(0);
    }
}

/// Four moves and a resignation, open at the start.
fn studying() -> Rig {
    let mut rig = Rig::game(header(Variant::Russian, "start", HUMANS, "5+0"));
    rig.wait(7000);
    rig.play("c3-d4 f6-g5 b2-c3 g7-f6");
    rig.win_by_resignation();
    rig.keys("w");
    rig.key(Key::Home);
    rig
}

#[test]
fn variations_are_added_promoted_deleted_and_undone_and_each_step_is_saved() {
    let mut rig = studying();
    let played = rig.recordings().remove(0);
    let scores = Scores::load(rig.app.context.folder()).games().to_vec();
    rig.try_moves("c3-d4 b6-a5 d4-c5");
    rig.comment("A wedge");
    rig.keys("x");
    rig.click("!?  Interesting move");
    rig.key(Key::Backspace);
    assert_eq!(rig.moves_on_the_board(), "c3-d4 f6-g5");
    rig.key(Key::Arrow(Direction::Left));
    rig.try_moves("h6-g5");
    rig.keys("zz");
    rig.expect("What was played stays the main line");
    let whole = "1. c3-d4 f6-g5 (1... h6-g5) (1... b6-a5 2. d4-c5!? {A wedge}) 2. b2-c3 g7-f6 *";
    assert_eq!(rig.saved_moves(), whole);
    rig.key(Key::Arrow(Direction::Down));
    assert_eq!(rig.moves_on_the_board(), "c3-d4 b6-a5");
    rig.key(Key::Delete);
    assert_eq!(rig.saved_moves(), "1. c3-d4 f6-g5 (1... h6-g5) 2. b2-c3 g7-f6 *");
    rig.key(Key::Delete);
    rig.expect("What was played stays as it is.");
    rig.key(Key::Ctrl('z'));
    assert_eq!((rig.saved_moves(), rig.moves_on_the_board()), (whole.into(), "c3-d4 b6-a5".into()));
    rig.key(Key::Ctrl('y'));
    assert!(!rig.saved_moves().contains("wedge"));
    rig.keys("u");

    let mut rig = rig.after_a_crash();
    let stored = rig.recordings().remove(0);
    assert_eq!(stored.entries()[..played.entries().len()], *played.entries());
    assert_eq!(stored.entries().len(), played.entries().len() + 1);
    assert_eq!(Scores::load(rig.app.context.folder()).games(), scores);
    rig.open_first_recording();
    rig.expect("d4-c5!? A wedge");
}

#[test]
fn moves_after_the_end_of_a_game_are_a_variation_in_every_format() {
    let mut rig = studying();
    rig.key(Key::End);
    rig.try_moves("a1-b2");
    assert_eq!(rig.saved_moves(), "1. c3-d4 f6-g5 2. b2-c3 g7-f6 (2... g7-f6 3. a1-b2) *");
    assert_eq!(rig.recordings()[0].plies(), 4);
    rig.key(Key::Delete);
    assert_eq!(rig.recordings()[0].tree().variation_count(), 0);
}

#[test]
fn a_game_that_goes_on_keeps_its_notes_also_on_moves_that_are_taken_back() {
    let mut rig = Rig::game(header(Variant::Russian, "start", HUMANS, "none"));
    rig.play("c3-d4 f6-g5");
    rig.app.context.go(Go::Hall);
    rig.wait(0);
    rig.open_first_recording();
    rig.key(Key::End);
    rig.comment("Bold");
    rig.try_moves("b2-c3 g7-f6");
    rig.app.context.open(Route::Resume(None));
    rig.wait(2000);
    rig.play("b2-c3");
    assert_eq!(rig.saved_moves(), "1. c3-d4 f6-g5 {Bold} 2. b2-c3 (2. b2-c3 g7-f6) *");
    rig.keys("uu");
    rig.wait(2000);
    rig.play("b6-a5");
    assert_eq!(rig.saved_moves(), "1. c3-d4 b6-a5 (1... f6-g5 {Bold} 2. b2-c3 g7-f6) *");
}

#[test]
fn two_studies_of_one_game_keep_each_others_work() {
    let mut first = studying();
    first.files("replays");
    let mut second = Rig::open(StartScreen::Hall, Rc::clone(&first.home));
    second.open_first_recording();
    second.key(Key::Home);
    first.try_moves("a3-b4");
    first.files("replays");
    second.try_moves("g3-h4");
    second.comment("Mine");
    second.files("replays");
    first.comment("Ours");
    assert_eq!(
        first.saved_moves(),
        "1. c3-d4 (1. a3-b4 {Ours}) (1. g3-h4 {Mine}) 1... f6-g5 2. b2-c3 g7-f6 *"
    );
}

#[test]
fn a_long_comment_is_wrapped_while_it_is_edited() {
    let mut rig = studying();
    rig.keys("d");
    rig.send(
        Input::Text(format!("Begin {}{} End", "word ".repeat(20), "x".repeat(90))),
        Device::Keyboard,
    );
    rig.expect("Begin word");
    rig.expect("x End");
}

#[test]
fn an_analysis_is_kept_from_its_first_move_and_its_main_line_can_change() {
    let mut rig = Rig::hall();
    rig.app.context.open(Route::analysis_of(&Variant::Russian.start()));
    rig.wait(0);
    assert!(rig.recordings().is_empty());
    rig.try_moves("c3-d4 f6-g5");
    rig.key(Key::PageUp);
    rig.try_moves("b6-a5");
    rig.keys("zi");
    for (field, text) in [("White", "Anna"), ("Event", "Club night"), ("Date", "25.03.2026")] {
        rig.click(field);
        rig.send(Input::from(Edit::SelectAll), Device::Keyboard);
        rig.type_in(text);
    }
    rig.click("Result");
    assert_eq!(rig.saved_moves(), "1. c3-d4 b6-a5 (1... f6-g5) *");
    let record = rig.recordings().remove(0);
    assert!(record.header().origin == Origin::Analysis && !record.can_continue());
    let heading = "[Event \"Club night\"]\n[Date \"2026.03.25\"]\n[White \"Anna\"]\n[Black \"?\"]\n[Result \"1-0\"]";
    assert!(replay::to_text(&record).starts_with(heading), "{}", replay::to_text(&record));
}

#[test]
fn shapes_and_marks_go_into_each_formats_own_notation_and_come_back() {
    for (variant, mv, [from, to], written) in [
        (Variant::International, "32-28", ["a1", "c3"], "32-28! {[%csl G46][%cal G4637]}"),
        (Variant::Renju, "h8", ["a1", "c3"], "B[hh]CR[ao]AR[ao:cm]TE[1]"),
        (Variant::Reversi, "f5", ["a1", "c3"], "f5! {[%csl Ga1][%cal Ga1c3]}"),
    ] {
        let mut rig = Rig::hall();
        rig.app.context.open(Route::analysis_of(&variant.start()));
        rig.wait(0);
        rig.try_moves(mv);
        let [from, to] = [from, to].map(|name| Square::parse(name).unwrap());
        for (from, to) in [(from, from), (to, to), (from, to), (to, to)] {
            let place = |square| rig.study().widget().places_of(&Move::Place(square))[0].centre();
            let [from, to] = [from, to].map(place);
            rig.pointer(Input::SecondaryPress, from);
            rig.pointer(Input::SecondaryRelease, to);
        }
        rig.keys("x");
        rig.key(Key::Enter);
        rig.key(Key::Ctrl('c'));
        let Some(Effect::Copy(text)) = rig.effects.pop() else { panic!("nothing was copied") };
        assert!(text.contains(written), "{text}");
        let tree = Games::from_bytes(text.as_bytes(), None)
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .record
            .tree();
        let node = &tree[tree.main_positions()[1]];
        assert_eq!(
            replay::shapes(node, &variant.start()),
            [Shape::new(from, from), Shape::new(from, to)]
        );
        assert_eq!(node.sign(), Some(Sign::Good));
    }
}

#[test]
fn a_pad_alone_makes_a_variation_and_draws() {
    let mut rig = studying();
    let arrow = |rig: &mut Rig, way| rig.send(Input::Key(Key::Arrow(way)), Device::Pad(0));
    rig.pad([Button::X, Button::A]);
    arrow(&mut rig, Direction::Right);
    arrow(&mut rig, Direction::Up);
    let cursor = rig.study().widget().cursor();
    rig.pad([Button::A]);
    assert_eq!((rig.moves_on_the_board(), cursor), ("a3-b4".into(), Square::parse("b4")));
    rig.pad([Button::Start]);
    let entry = rig.place_of("Arrows and circles");
    rig.pointer(Input::PointAt, entry);
    rig.pad([Button::A, Button::A, Button::A]);
    assert!(rig.saved_moves().contains("(1. a3-b4 {[%csl G"), "{}", rig.saved_moves());
}

#[test]
fn a_review_is_added_in_one_step_and_only_once() {
    let mut rig = Rig::game(header(Variant::Gobang, "start", HUMANS, "none"));
    rig.play("j10 a1 k10 a3 l10 a5 m10 a7 n10");
    rig.wait(2000);
    rig.click("Review");
    rig.await_coach(|_| false);
    rig.keys("y");
    let tree = rig.recordings()[0].tree();
    let marked = tree.preorder().filter_map(|node| node.sign()).count();
    assert!(marked > 0 && [tree.comment_count(), tree.variation_count()] == [marked; 2]);
    rig.keys("y");
    assert_eq!(rig.recordings()[0].tree(), tree);
    rig.keys("u");
    assert_eq!(rig.recordings()[0].tree().comment_count(), 0);
}

#[test]
fn pointing_at_a_line_previews_it_and_a_click_adds_it() {
    let mut rig = studying();
    rig.keys("all");
    rig.await_coach(|_| false);
    let is_score = |text: &str| {
        text.starts_with(['+', '-'])
            && text.split('.').nth(1).is_some_and(|decimals| decimals.len() == 2)
    };
    let labels = rig.labels();
    let scores: Vec<_> = (0..labels.len()).filter(|&index| is_score(&labels[index].text)).collect();
    assert_eq!(scores.len(), 5);
    rig.expect("M nodes/s");
    // The pointer arrives before the next round can.
    let [first, second] = [1, 2].map(|ply| &labels[scores[4] + ply]);
    let line = format!("{} {}", first.text, second.text);
    rig.app.input(
        Input::PointAt(second.rect.centre() * rig.app.viewport().scale),
        Device::Mouse,
        rig.now,
    );
    rig.app.scene();
    assert_eq!(rig.study().previewed().unwrap().move_texts().join(" "), line);
    assert_eq!(rig.recordings()[0].annotations(), None);
    rig.click_at(second.rect.centre());
    assert_eq!(rig.moves_on_the_board(), line);
}

#[test]
fn a_damaged_recording_is_annotated_in_a_copy() {
    let mut rig = studying().after_a_crash();
    let path = rig.files("replays").remove(0);
    let mut bytes = std::fs::read(&path).unwrap();
    let at = bytes.len() - 60;
    bytes[at] ^= 1;
    std::fs::write(&path, &bytes).unwrap();
    rig.open_first_recording();
    rig.comment("Still here");
    assert_eq!(std::fs::read(&path).unwrap(), bytes);
    assert_eq!(rig.recordings()[1].comments(0), ["Still here"]);
}

#[test]
fn random_edits_never_change_the_game_and_survive_its_formats() {
    let mut rng = ChaCha8Rng::seed_from_u64(17);
    for &family in Family::ALL {
        let mut game = LiveGame::new(header(family.usual(), "start", HUMANS, "none"));
        for _ in 0..6 {
            game.try_play(game.random_move(rng.random()).unwrap(), Default::default()).unwrap();
        }
        let played: Record = game.record().clone();
        let mut rig = Rig::hall();
        let replay = Replay { record: played.clone(), flaw: None }.into();
        rig.app.context.open(Route::Study { replay, source: None, viewing: Viewing::NotYetKept });
        rig.wait(0);
        rig.keys("k");
        for step in 0..150 {
            let keys = [
                Key::PageUp,
                Key::PageUp,
                Key::PageDown,
                Key::End,
                Key::Delete,
                Key::Backspace,
                Key::Char('z'),
                Key::Char('u'),
                Key::Ctrl('y'),
                Key::Arrow(Direction::Down),
            ];
            let widget = rig.study().widget();
            match (rng.random_range(0..7), widget.animator.position().moves().choose(&mut rng)) {
                (0..3, Some(mv)) => {
                    widget.places_of(mv).into_iter().for_each(|place| rig.click_at(place.centre()));
                }
                (3, _) => rig.comment(&format!(" {step}")),
                _ => rig.key(*keys.choose(&mut rng).unwrap()),
            }
        }
        let [stored] = &rig.recordings()[..] else { panic!("not one recording") };
        let events =
            stored.entries().iter().filter(|entry| !matches!(entry.event, Event::Annotate(_)));
        assert!(events.eq(played.entries()));
        let tree = stored.tree();
        assert!(tree == rig.study().record().tree() && tree.variation_count() > 1, "{family:?}");
        let text = Format::for_family(family)[0].write(stored).unwrap();
        let read = Games::from_bytes(&text, None).unwrap().next().unwrap().unwrap();
        let comments =
            |tree: &GameTree| tree.notes().filter_map(|note| note.prose()).collect::<BTreeSet<_>>();
        assert_eq!((read.record.history(), &read.warnings[..]), (played.history(), &[][..]));
        assert_eq!(comments(&read.record.tree()), comments(&tree));
    }
}
