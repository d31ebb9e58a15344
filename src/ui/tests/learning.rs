use super::rig::{Rig, header};
use crate::locale::Localizer;
use crate::rules::games::{reversi, shatra};
use crate::rules::{Foul, Refusal};
use crate::rules::{Move, Pit, Reason, Variant};
use crate::storage::Pace;
use crate::ui::board::InputError;
use crate::ui::route::Route;
use crate::ui::screens::Tutor;
use crate::ui::{Device, Direction, Input, Key, Point};
use strum::IntoEnumIterator;

fn enter(rig: &mut Rig, mv: &Move) {
    rig.enter_in_lesson(mv);
    rig.wait(4000);
}

#[test]
fn every_lesson_can_be_passed_and_the_last_leads_to_a_game() {
    for &variant in Variant::ALL {
        let mut rig = Rig::hall();
        rig.app.context.open(Route::Tutor { variant, leads_to_a_game: true });
        rig.wait(1000);
        while let Some(answer) = rig.find::<Tutor>().map(|tutor| tutor.answers().remove(0)) {
            enter(&mut rig, &answer);
            let button = if rig.says("Play a game") { "Play a game" } else { "Next" };
            rig.click(button);
        }
        assert_eq!(*rig.record().position(), rig.app.context.setup(variant).start(variant));
    }
}

#[test]
fn the_lessons_are_those_of_the_cabinets_variant() {
    for (variant, taught, untaught) in [
        (Variant::English, ["You are Black", "TURN BACK"], "FLY"),
        (Variant::Turkish, ["forward or sideways", "TAKE THE MOST"], "diagonal"),
        (Variant::Russian, ["You are White", "FLY"], "TAKE THE MOST"),
    ] {
        let mut rig = Rig::hall();
        rig.app.context.change_person(|person| person.set_variant(variant));
        rig.key(Key::Arrow(Direction::Up));
        rig.keys("h");
        let mut read = String::new();
        while rig.find::<Tutor>().is_some() {
            read += &rig.texts().join(" ");
            rig.keys("n");
        }
        assert!(
            taught.iter().all(|text| read.contains(text)) && !read.contains(untaught),
            "{read}"
        );
    }
}

#[test]
fn every_refusal_and_every_ending_has_its_words() {
    let fouls = [Foul::Overline, Foul::DoubleFour, Foul::DoubleThree].map(Refusal::Foul);
    let own = [reversi::refusal::ALL, shatra::refusal::ALL].concat().into_iter().map(Refusal::Rule);
    let refusals = Refusal::iter().chain(fouls).chain(own).map(InputError::from);
    let errors = InputError::iter().chain(refusals).map(|why| why.key().to_owned());
    let reasons = Reason::iter().map(|reason| format!("reason-{reason}"));
    errors.chain(reasons).for_each(|key| assert_ne!(Localizer::new([]).get(&key), key));
}

#[test]
fn a_wrong_answer_is_taken_back() {
    let mut rig = Rig::hall();
    rig.app.context.open(Route::Tutor { variant: Variant::Kalah, leads_to_a_game: true });
    rig.wait(0);
    rig.keys("n");
    enter(&mut rig, &Move::Sow(Pit(0)));
    rig.expect("Not quite");
    enter(&mut rig, &Move::Sow(Pit(3)));
    rig.expect("An extra turn!");
}

#[test]
fn the_rules_are_two_actions_from_the_board() {
    let mut rig = Rig::game(header(Variant::Russian, "start", ["human", "1"], "1+0"));
    rig.click("Menu");
    rig.click("Rules");
    rig.expect("Capturing is compulsory");
    assert!(rig.live().is_paused());
}

#[test]
fn the_attract_mode_starts_after_thirty_idle_seconds_and_any_input_ends_it() {
    let mut rig = Rig::hall();
    rig.wait(29_000);
    rig.send(Input::PointAt(Point::new(1.0, 1.0)), Device::Mouse);
    rig.wait(29_900);
    rig.expect("Replays");
    rig.wait(200);
    rig.expect("PRESS ANY KEY");
    rig.key(Key::Enter);
    rig.expect("Replays");
}

#[test]
fn settings_apply_at_once_and_last() {
    let mut rig = Rig::hall();
    for text in ["Settings", "Normal", "Fast", "English"] {
        rig.click(text);
    }
    rig.expect("OPTIONS");
    rig.key(Key::Arrow(Direction::Down));
    rig.key(Key::Arrow(Direction::Down));
    rig.key(Key::Enter);
    let mut rig = rig.after_a_crash();
    let settings = rig.app.context.settings();
    assert_eq!(
        (settings.language.as_str(), settings.animation, settings.mute),
        ("fr", Pace::None, true)
    );
    rig.click("KALAH");
    rig.keys("1");
    assert!(rig.effects.is_empty() && rig.live().running().is_some());
    rig.expect("EXTRA TURN");
}
