//! Shatra as text with tags.

use super::trees::assert_round_trip;
use super::*;

#[test]
fn whole_games_with_drops_and_promotions_come_back_from_text_and_from_a_replay() {
    let random_game = |seed| {
        let mut game = new_game(Variant::Shatra.start(), ["Anna", "Ben"]);
        while let Some(mv) = game.random_move(seed)
            && game.try_play(mv, Duration::ZERO).is_ok()
        {}
        game.record().clone()
    };
    // A random game is over long before a promotion.
    let long_game = one(include_bytes!("../data/shatra.parlour")).record;
    let mut all_moves = String::new();
    for record in (0..60).map(random_game).chain([long_game]) {
        let read = one(replay::to_text(&record));
        assert_eq!(read.record.history(), record.history());
        assert_round_trip(&read.record, Format::Text);
        all_moves += &moves(&read);
    }
    assert!(all_moves.contains('=') && all_moves.contains('x'));
}

#[test]
fn a_game_needs_no_tag_and_a_capture_may_be_short() {
    assert_eq!(one("1. 48-34 16-30 2. 61-39").record.position().variant(), Variant::Shatra);
    let text = "[Variant \"shatra\"]\n[Position \"3/ss1/S2/1/7/6k/7/7/7/K6/1/3/3/3 w t -\"]\n1. 7:9=q! {Best} *";
    assert_eq!(moves(&one(text)), "7x1x9=Q");
}
