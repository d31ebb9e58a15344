//! Threats, the question before a losing move, and the reasons of hints.

use super::*;

#[test]
fn a_threat_names_what_is_in_danger() {
    let threatened_corner = "-OX--- ------ --OX-- --XO-- ------ ------ O";
    for (variant, position, name, squares) in [
        (Variant::Russian, "W:Wa1,d4,h2:Bc5,b6,h8", "piece", "d4"),
        (Variant::RussianGiveaway, "W:Wa1,d4,h2:Bc5,b6,h8", "", ""),
        (Variant::Russian, "start", "", ""),
        (Variant::Gobang, "a1 c5 b5 d5 a3 e5 a7 f5", "four", "c5 d5 e5 f5"),
        (Variant::Gobang, "a1 d5 a3 e5 a7 g5", "open-three", "d5 e5 g5"),
        (Variant::Gobang, "c5 d5 a3 e5 a7 f5", "", ""),
        (Variant::Reversi, threatened_corner, "corner", "a1"),
    ] {
        let position = game(variant, position, "").position().clone();
        let threat = Threat::by(!position.turn(), &position);
        let found: Vec<_> =
            threat.iter().flat_map(|threat| &threat.squares).map(Square::to_string).collect();
        assert_eq!(
            (threat.map_or("", |threat| threat.name), found.join(" ").as_str()),
            (name, squares)
        );
    }
    let kalah = game(Variant::Kalah, "0,0,0,0,5,1,3/1,0,0,0,0,2,4 1", "");
    let threat = Threat::by(Side::Second, kalah.position()).unwrap();
    assert_eq!(
        Vec::from_iter(threat.squares.into_iter().map(Hole::at)),
        [Hole::Pit(Side::First, crate::rules::Pit(4))]
    );
}

#[test]
fn a_move_loses_at_once_only_if_another_would_not() {
    let loses = |position, text| {
        let game = game(Variant::Gobang, position, "");
        loses_at_once(game.position(), &game.position().parse_move(text).unwrap())
    };
    let four = "a1 c5 b5 d5 a3 e5 a7 f5";
    let open_four = "a1 c5 a9 d5 a3 e5 a7 f5";
    assert_eq!(
        [loses(four, "h8"), loses(four, "g5"), loses(open_four, "h8")],
        [true, false, false]
    );
}

#[test]
fn a_hint_says_why() {
    let words = Localizer::new([]);
    for (variant, position, sentence) in [
        (Variant::Gobang, "a1 c5 b5 d5 a3 e5 a7 f5", "It blocks a four."),
        (Variant::Gobang, "c5 a1 d5 a3 e5 a5 f5 a7", "It makes five in a row."),
        (
            Variant::Russian,
            "W:Wc1,c3,e5,f2,f4,g1,h2:Bb6,c7,f6,f8,g7,h4,h6",
            "It leads to taking 3 pieces for 2.",
        ),
        (Variant::Russian, "W:Wa1,d4:Bc5,h8", "It is the only move."),
        (Variant::Reversi, "start", "It keeps your best chances"),
        (Variant::Russian, "start", "It keeps your best chances"),
        (Variant::Russian, "W:Wc3,e3,a1,g1,h4:Bd6,f6,b8,h8,b6", "It keeps your best chances"),
    ] {
        let said = words.purpose(hint(analyser(), &game(variant, position, "")).unwrap().purpose);
        assert!(said.starts_with(sentence), "{position}: {said}");
    }
}

#[test]
fn every_language_has_a_sentence_for_each_move_of_poor_games() {
    let mut kinds = HashSet::new();
    for &family in Family::ALL {
        for verdict in verdicts(&poor_game(family.usual().start(), 2, 3, 200), 0.3) {
            let purpose = Purpose::of(&verdict.position, &verdict.best);
            kinds.insert(discriminant(&purpose));
            for language in languages() {
                assert!(Localizer::new([language.into()]).purpose(purpose).ends_with(['.', '。']));
            }
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_reviews_tour_has_the_best_move_the_turn_and_then_ones_own_mistakes() {
    let review = |seed| Review {
        verdicts: verdicts(&poor_game(Variant::Russian.start(), 2, seed, 60), 1.0),
    };
    let both_err_twice = |review: &Review| {
        let marked = || review.verdicts.iter().filter(|verdict| verdict.mark().is_some());
        Side::BOTH.iter().all(|&side| marked().filter(|it| it.position.turn() == side).count() >= 2)
    };
    let review = (1..20).map(review).find(both_err_twice).unwrap();
    let Highlights { best, turning_point, tour } = Highlights::of(&review, Some(Side::Second));
    let [best, turn] = [best, turning_point].map(Option::unwrap);
    let is_own = |ply: usize| review.verdicts[ply].position.turn() == Side::Second;
    assert!(tour.starts_with(&[best, turn]) && is_own(best) && review.verdicts[best].is_best());
    assert!(review.verdicts[best].chances()[1] < Chance::WINNING);
    assert!(tour[2..].is_sorted_by_key(|&ply| (!is_own(ply), ply)));
    assert!(
        tour[2..].iter().all(|&ply| review.verdicts[ply].loss() <= review.verdicts[turn].loss())
    );
    assert_eq!(tour.len(), 1 + review.verdicts.iter().filter_map(Verdict::mark).count());
    assert!(tour.len() > 4 && is_own(tour[2]) && !is_own(tour[tour.len() - 1]), "{tour:?}");
}
