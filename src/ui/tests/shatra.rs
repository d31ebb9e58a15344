use super::rig::{HUMANS, Rig, header};
use crate::rules::{Move, Variant};
use crate::ui::{Direction, Key};

fn table(position: &str) -> Rig {
    Rig::game(header(Variant::Shatra, position, HUMANS, "none"))
}

/// Clicks the squares with these numbers.
fn click(rig: &mut Rig, numbers: &[u8]) {
    let position = rig.record().position().clone();
    let layout = position.layout();
    let square = |&number: &u8| {
        *layout.squares().iter().find(|&&at| position.square_number(at) == Some(number)).unwrap()
    };
    for place in rig.places_of(&Move::Route(numbers.iter().map(square).collect())) {
        rig.click_at(place);
    }
    rig.wait(100);
}

fn moves(rig: &mut Rig) -> Vec<String> {
    rig.record().history().move_texts()
}

#[test]
fn a_promotion_is_chosen_by_a_click_or_by_keys_and_can_be_put_back() {
    let position = "3/1S1/3/1/7/6k/7/7/7/K6/1/3/3/3 w - -";
    let mut rig = table(position);
    click(&mut rig, &[5, 2]);
    rig.key(Key::Backspace);
    assert!(!rig.says("Tura") && moves(&mut rig).is_empty());
    click(&mut rig, &[2]);
    rig.click("Tura");
    assert_eq!(moves(&mut rig), ["5-2=R"]);

    let mut rig = table(position);
    click(&mut rig, &[5, 2]);
    [Key::Arrow(Direction::Right), Key::Arrow(Direction::Right), Key::Enter]
        .into_iter()
        .for_each(|key| rig.key(key));
    assert_eq!(moves(&mut rig), ["5-2=B"]);
}

#[test]
fn a_drop_and_a_capture_between_the_same_squares_are_both_offered() {
    for (card, text) in [("Drop", "53-42"), ("Capture", "53x42")] {
        let mut rig = table("3/3/3/1/k6/7/7/7/7/3s3/K/3/3/S2 w T -");
        click(&mut rig, &[53, 42]);
        rig.click(card);
        assert_eq!(moves(&mut rig), [text]);
    }
}

#[test]
fn the_biy_stops_where_it_is_told_twice_or_else_goes_on() {
    for (clicks, text) in
        [(&[46, 32, 32][..], "46x32"), (&[46, 32, 20], "46x32x20"), (&[46, 20], "46x32x20")]
    {
        let mut rig = table("k2/3/3/1/7/7/1s5/7/s6/K5S/1/3/3/3 w - -");
        click(&mut rig, clicks);
        assert_eq!(moves(&mut rig), [text]);
    }
}

#[test]
fn a_refused_click_says_which_rule_refuses_it() {
    for (position, clicks, rule) in [
        ("start", &[55, 25][..], "The home is closed"),
        ("start", &[47, 41], "steps straight ahead"),
        ("start", &[61, 14], "That square is taken"),
        ("1k1/3/3/1/s6/7/7/3s3/3S3/7/1/3/3/1K1 w - -", &[42, 35], "the square behind it"),
        ("3/3/3/1/k5s/7/7/7/6S/K6/1/2!S/3/1R1 w T -", &[45], "due must be dropped first"),
        ("k2/3/3/1/7/2s4/2s4/7/s6/R6/1/3/3/2K w - -", &[46, 18], "nearest square"),
    ] {
        let mut rig = table(position);
        click(&mut rig, clicks);
        rig.expect(rule);
        assert!(moves(&mut rig).is_empty());
    }
}
