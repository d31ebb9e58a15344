use super::rig::{HUMANS, Rig, header};
use crate::rules::Variant;
use crate::ui::Key;

#[test]
fn every_variant_is_chosen_on_its_cabinet_and_played_by_mouse_to_its_result() {
    for &variant in Variant::ALL {
        let mut rig = Rig::hall();
        let [usual, name] = [variant.family().usual(), variant]
            .map(|variant| rig.app.context.words.variant(variant));
        let cabinet = rig.place_of(&variant.family().id().to_uppercase());
        rig.wait(1000);
        let set_up = rig
            .labels()
            .into_iter()
            .filter(|label| label.text == "Set-up")
            .map(|label| label.rect.centre());
        rig.click_at(set_up.min_by_key(|&place| (place - cabinet).length() as u32).unwrap());
        rig.click(&format!("{usual} ›"));
        if name == usual {
            rig.key(Key::Escape)
        } else {
            rig.click(&name)
        }
        rig.key(Key::Escape);
        rig.keys("h");
        rig.key(Key::Escape);
        rig.click(&variant.family().id().to_uppercase());
        rig.wait_for_turn();
        while rig.record().outcome().is_none() {
            let mv = rig.live().random_move(1).unwrap();
            let plies = rig.record().plies();
            let places = rig.places_of(&mv);
            places.iter().for_each(|&place| rig.click_at(place));
            if rig.says("choose again to confirm") {
                rig.click_at(places[places.len() - 1]);
            }
            assert_eq!(rig.record().history().moves().get(plies), Some(&mv), "{variant}");
            rig.wait_for_turn();
        }
        assert_eq!(rig.recordings(), [rig.record().clone()]);
        assert_eq!(rig.record().position().variant(), variant);
    }
}

#[test]
fn a_refusal_names_the_variants_rule() {
    for (variant, position, clicks, rule) in [
        (Variant::Brazilian, "W:Wc3,h2:Bd4,f6,g3", "h2", "You must take the most pieces"),
        (Variant::Brazilian, "W:Wc3:Bb4,d4,f6", "c3 a5", "You must take the most pieces"),
        (Variant::Italian, "W:W21:BK18", "b3 d5", "A man cannot take a king"),
        (Variant::Stavropol, "W:Wc3:Bd4", "d4", "your own colour"),
        (Variant::Renju, "g8 a1 i8 a3 h7 a5 h9 a7", "h8", "two open threes"),
    ] {
        let mut rig = Rig::game(header(variant, position, HUMANS, "none"));
        rig.click_squares(clicks);
        rig.expect(rule);
        assert_eq!(rig.record().plies(), 0);
    }
}

#[test]
fn a_running_draw_count_is_shown() {
    let mut rig = Rig::game(header(Variant::International, "W:WK47,K48,K49:BK4", HUMANS, "none"));
    rig.expect("Draw in 16 moves");
}
