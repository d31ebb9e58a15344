use std::cell::RefCell;
use std::rc::Rc;

use super::rig::Rig;
use crate::ui::route::{Route, answer};
use crate::ui::{Device, Edit, Effect, Input, Key, Motion, Point};

/// What a prompt gives, after it opens with `text` and `act` has had its turn.
fn edited(text: &str, act: impl FnOnce(&mut Rig)) -> String {
    let mut rig = Rig::hall();
    let given = Rc::new(RefCell::new(String::new()));
    let slot = Rc::clone(&given);
    let then = Box::new(move |text: String| {
        slot.replace(text);
        answer(drop)(())
    });
    rig.app.context.open(Route::Prompt {
        rows: 1,
        title: "do-enter-name",
        text: text.into(),
        then,
    });
    rig.wait(400);
    act(&mut rig);
    rig.key(Key::Enter);
    given.take()
}

fn edit(rig: &mut Rig, edits: &[Edit]) {
    edits.iter().for_each(|&edit| rig.send(Input::from(edit), Device::Keyboard));
}

#[test]
fn text_is_typed_and_pasted_at_the_caret_in_place_of_the_selection() {
    let name = edited("Ana Smith", |rig| {
        edit(rig, &[Edit::Select(Motion::WordBack), Edit::Cut]);
        assert_eq!(rig.effects.last(), Some(&Effect::Copy("Smith".into())));
        rig.send(Input::Pasted("van\r\nDijk".into()), Device::Keyboard);
        edit(rig, &[Edit::Move(Motion::Start), Edit::Move(Motion::Forward)]);
        rig.send(Input::Text("n".into()), Device::Keyboard);
    });
    assert_eq!(name, "Anna van Dijk");
    assert_eq!(edited("Zoe\u{308}", |rig| rig.key(Key::Backspace)), "Zo");
    assert_eq!(
        edited("Anna", |rig| edit(rig, &[Edit::SelectAll, Edit::Delete(Motion::Forward)])),
        ""
    );
}

#[test]
fn a_drag_selects() {
    let name = edited("mmmm", |rig| {
        let middle = rig.place_of("mmmm");
        rig.pointer(Input::Press, middle);
        rig.pointer(Input::PointAt, Point::new(middle.x + 200.0, middle.y));
        rig.pointer(Input::Release, Point::new(middle.x + 200.0, middle.y));
        rig.send(Input::Text("!".into()), Device::Keyboard);
    });
    assert_eq!(name, "mm!");
}

#[test]
fn a_double_click_selects_a_word() {
    let name = edited("one two one", |rig| {
        let middle = rig.place_of("one two one");
        rig.click_at(middle);
        rig.click_at(middle);
        rig.send(Input::Text("2".into()), Device::Keyboard);
    });
    assert_eq!(name, "one 2 one");
}

#[test]
fn a_long_text_scrolls_to_the_caret() {
    edited(&format!("first {} last", "x".repeat(3000)), |rig| {
        assert!(rig.says("x last") && !rig.says("first"));
        edit(rig, &[Edit::Move(Motion::Start)]);
        assert!(rig.says("first x") && !rig.says("x last"));
    });
}

#[test]
fn a_composition_is_shown_at_the_caret_and_kept_only_once_it_is_finished() {
    let name = edited("Li ", |rig| {
        let before = rig.app.caret().unwrap();
        rig.send(Input::Composition("mi".into()), Device::Keyboard);
        rig.send(Input::Composition("ming".into()), Device::Keyboard);
        assert!(rig.says("Li ming") && rig.app.caret().unwrap().left > before.left);
        rig.send(Input::Text("明".into()), Device::Keyboard);
        rig.expect("Li 明");
        rig.send(Input::Composition("hua".into()), Device::Keyboard);
    });
    assert_eq!(name, "Li 明");
}
