use super::refusal::*;
use super::*;
use crate::rules::{Draft, History, Position, Variant};

/// The pieces by letter and number, such as `K53 s14`, with `!` before one that is due. Then the
/// rest of the position's text.
fn position(pieces: &str, rest: &str) -> Position {
    let mut game = Shatra::empty(Side::First);
    for piece in pieces.split(' ') {
        let (letter, number) = piece.trim_start_matches('!').split_at(1);
        let letter: char = letter.parse().unwrap();
        let at = board::numbered(number.parse().unwrap()).unwrap();
        game.put(
            at,
            Side::BOTH[usize::from(letter.is_lowercase())],
            Kind::of_letter(letter).unwrap(),
        );
        game.due |= u128::bit(at).when(piece.starts_with('!'));
    }
    let text = game.to_string().replace("w - -", rest);
    Variant::Shatra.position(BoardOptions::default(), &text).unwrap()
}

fn texts(position: &Position) -> Vec<String> {
    position.moves().iter().map(|mv| position.move_text(mv)).collect()
}

#[test]
fn each_refused_move_names_its_rule() {
    let cases = [
        ("K62 k1 S46 S39", "w - -", "46-39", SQUARE_TAKEN),
        ("K62 k1 R46 S39", "w - -", "46-32", WAY_BARRED),
        ("K62 k1 S47", "w - -", "47-41", SHATRA_STEPS),
        ("K62 k1 S33", "w - -", "33-34", SHATRA_AT_THE_DITCH),
        ("K62 k1 S26", "w - -", "26-33", SHATRA_ACROSS),
        ("K46 k1 S26", "w - -", "46-48", BIY_STEPS),
        ("K62 k1 R46", "w - -", "46-40", TURA_SLIDES),
        ("K62 k1 B46", "w - -", "46-39", YALKYN_SLIDES),
        ("K62 k1 Q46", "w - -", "46-33", BATYR_SLIDES),
        ("K46 k1 R55", "w T -", "55-54", SHUT_IN),
        ("K46 k1 R55", "w - -", "55-11", OTHER_HALF),
        ("K46 k1 !S55", "w T -", "46-47", DUE_FIRST),
        ("K46 k1 R49 S60", "w T -", "49-53", HOME_CLOSED),
        ("K46 k1 S42 s49", "w - -", "42x53", SHATRA_HOME),
        ("K62 k1 R46 s39 s27 s20", "w - -", "46x18x21", NEAREST_LANDING),
        ("K62 k1 S41 s34 s20", "w - -", "41x27x41", JUMPED_ALREADY),
        ("K62 k34 S41 s20", "w - -", "41x27x13", BIY_ENDS_THE_MOVE),
        ("K46 k1 s39 S52 s45", "w - -", "46-47", NOT_THE_ONLY_CAPTURE),
        ("K46 k1 s39 S52", "w - -", "52-45", ONLY_IT_MOVES),
        ("K62 k1 S27 s28", "w - 21", "27x29", EN_PASSANT_FIRST),
        ("K62 k11 S5", "w - -", "5-2", MUST_PROMOTE),
        ("K62 k11 S5 Q46", "w - -", "5-2=Q", NOT_MISSING),
        ("K62 k1 S46", "w - -", "46x39", NOTHING_TAKEN),
        ("K62 k1 S46 s39", "w - -", "46-32", IS_A_CAPTURE),
    ];
    for (pieces, rest, text, rule) in cases {
        assert_eq!(
            position(pieces, rest).parse_move(text),
            Err(rule.into()),
            "{text} with {pieces}"
        );
    }
    let two_jumps = position("K62 k1 S41 s34 s20 S52", "w - -");
    assert_eq!(two_jumps.parse_move("41x27"), Err(Refusal::MustGoOn));
    assert_eq!(two_jumps.parse_move("52-45"), Err(Refusal::MustCapture));
}

#[test]
fn the_sign_tells_a_drop_from_a_capture_between_the_same_squares() {
    let position = position("K53 k11 s49 S60", "w T -");
    let [dropped, captured] = ["53-42", "53:42"].map(|text| position.parse_move(text).unwrap());
    assert!(matches!(position.steps(&dropped)[..], [Step::Drop { .. }]));
    assert!(matches!(position.steps(&captured)[..], [Step::Hop { .. }, Step::Take(_)]));
    assert_eq!([dropped, captured].map(|mv| position.move_text(&mv)), ["53-42", "53x42"]);
}

#[test]
fn a_promotion_in_the_middle_of_a_capture_is_written_at_its_end() {
    let position = position("K46 k24 S7 s4 s5", "w t -");
    let mut moves = texts(&position);
    moves.sort();
    assert_eq!(moves, ["7x1=R", "7x1x9=B", "7x1x9=Q", "7x3=B", "7x3=Q", "7x3=R"]);
    assert_eq!(position.parse_move("7x9=q"), position.parse_move("7x1x9=Q"));
}

#[test]
fn fifty_quiet_moves_each_draw_and_so_do_two_lone_biys() {
    let mut game = History::new(position("K62 k1 R46 r17", "w - -"));
    while game.outcome().is_none() {
        let is_new = |mv: &Move| {
            let next = game.position().try_play(mv).unwrap();
            let is_calm = next.game::<Shatra>().unwrap().capturers() == 0;
            is_calm && game.positions().iter().all(|earlier| !earlier.is_same_as(&next))
        };
        let mv = game.position().moves().into_iter().find(is_new).unwrap();
        game.try_play(mv).unwrap();
    }
    assert_eq!(
        (game.moves().len(), game.outcome()),
        (100, Some(Outcome::draw(Reason::NoProgress)))
    );
    assert_eq!(position("K62 k1", "w - -").outcome(), Some(Outcome::draw(Reason::OneEach)));
    assert_eq!(position("K41 k34", "w - -").outcome(), None);
}

#[test]
fn an_impossible_position_names_its_fault() {
    let cases = [
        ("k2/3/3/1/7/7/7/7/7/QQ5/1/3/3/2K w - -", TOO_MANY),
        ("3/3/3/1/7/7/7/7/7/Q6/1/3/3/2K w - -", NO_BIY),
        ("k2/3/3/1/7/7/7/7/7/K6/1/3/3/3 w T -", CLOSED_AND_EMPTY),
        ("k2/3/3/1/7/7/7/7/7/K6/1/3/3/2S w - -", SHATRA_IN_OPEN_HOME),
        ("k2/3/3/1/7/7/7/7/7/K!S5/1/3/3/3 w - -", CANNOT_BE_DUE),
        ("k1S/3/3/1/7/7/7/7/7/K6/1/3/3/3 w - -", UNPROMOTED),
        ("k2/3/3/1/7/7/7/7/7/KS5/1/3/3/3 w - 21", NOT_SKIPPED),
    ];
    for (text, rule) in cases {
        assert_eq!(Variant::Shatra.position(BoardOptions::default(), text), Err(rule.into()));
    }
}

#[test]
fn the_editor_keeps_an_open_home_and_a_due_piece() {
    for (pieces, rest) in [("K62 k1 S46", "w t -"), ("K46 k1 !S55 R60", "w T -")] {
        let position = position(pieces, rest);
        assert_eq!(Draft::of(&position).finish(), Ok(position));
    }
    let mut draft = Draft::of(&position("K62 k1 S46", "w - -"));
    assert!(draft.toggle_mark(board::temdek(Side::First)));
    assert!(!draft.toggle_mark(Square::new(0, 4)));
    assert_eq!(draft.finish(), Ok(position("K62 k1 S46", "w T -")));
}

#[test]
fn a_long_capture_has_a_short_text_of_its_ends() {
    let mut position = Variant::Shatra.start();
    let long = (0..).find_map(|turn| {
        let moves = position.moves();
        let long = moves.iter().find(|mv| position.move_text(mv).matches('x').count() > 1);
        let texts = long.map(|mv| [position.move_text(mv), position.short_move_text(mv)]);
        position = position.try_play(&moves[turn * 7 % moves.len()]).unwrap();
        texts
    });
    let [whole, short] = long.unwrap();
    let squares: Vec<_> = whole.split('x').collect();
    assert_eq!(short, format!("{}x{}", squares[0], squares[squares.len() - 1]));
}
