//! Which moves a review marks.

use super::*;

/// Of every `step`th row. Level 8 has proven that each slip turns its row's win into a loss.
fn check_solved_kalah(step: usize) {
    let is_blunder = |row: &[&str], mv| {
        last_verdict(&game(row[0].parse().unwrap(), row[1], mv)).mark() == Some(Mark::Blunder)
    };
    let slips: Vec<_> =
        rows(include_str!("../../../tests/data/kalah-slips.tsv")).step_by(step).collect();
    let found = slips.iter().filter(|row| is_blunder(row, row[2])).count();
    assert!(100 * found >= 95 * slips.len(), "{found} of {}", slips.len());
    for row in rows(include_str!("../../../tests/data/kalah-solved.tsv")).step_by(step) {
        assert!(!row[4].split(',').any(|best| is_blunder(&row, best)), "{row:?}");
    }
}

#[test]
fn throwing_away_a_solved_win_is_a_blunder_and_a_best_move_is_not() {
    check_solved_kalah(5);
}

#[test]
#[ignore = "takes a quarter of a minute"]
fn that_holds_for_every_solved_row() {
    check_solved_kalah(1);
}

#[test]
fn marks_begin_at_five_ten_and_fifteen_points() {
    let marks =
        [4.9, 5.0, 9.9, 10.0, 14.9, 15.0].map(|loss| Mark::for_loss(loss).map_or("", Mark::sign));
    assert_eq!(marks, ["", "?!", "?!", "?", "?", "??"]);
}

#[test]
fn the_curve_is_found_again_from_results_that_follow_it() {
    let samples: Vec<_> =
        (-400..400).map(|score| (score, Chance::on_curve(score, 150.0).share())).collect();
    let fitted = Calibration::of_samples(&samples).unwrap();
    assert!((fitted.scale - 150.0).abs() < 3.0 && fitted.error < 0.5, "{}", fitted.scale);
}

#[test]
fn every_variant_is_reviewed_and_a_forced_move_is_never_blamed() {
    let mut forced = 0;
    for variant in Variant::ALL {
        let game = poor_game(variant.start(), 1, 1, 40);
        let review = Review { verdicts: verdicts(&game, 0.2) };
        assert_eq!(review.verdicts.len(), game.moves().len());
        for verdict in review.verdicts.iter().filter(|verdict| verdict.position.moves().len() == 1)
        {
            assert!(verdict.is_forced() && verdict.loss() == 0.0, "{verdict:?}");
            forced += 1;
        }
        assert!(Side::BOTH.iter().all(|&side| (0.0..=100.0).contains(&review.accuracy(side))));
    }
    assert!(forced > 50);
}

#[test]
fn a_game_that_goes_on_past_an_unclaimed_draw_is_reviewed_to_its_end() {
    let game = game(Variant::Russian, "W:WKa3,c1:BKh6,b8", &"a3-b4 h6-g7 b4-a3 g7-h6 ".repeat(3));
    assert_eq!(verdicts(&game, 0.2).len(), 12);
}

#[test]
fn a_game_that_goes_on_with_one_piece_each_is_reviewed_and_not_blamed() {
    let game = game(Variant::Turkish, "W:Wa3:Ba4,h7", "a3:a5 h7-h6 a5-a6");
    let later = verdicts(&game, 0.2).split_off(1);
    assert!(later.len() == 2 && later.iter().all(|verdict| verdict.mark().is_none()));
}

#[test]
fn a_mark_is_told_only_once_it_is_confirmed_and_never_under_swap2() {
    let game = game(Variant::Gobang, "start", "j10 j11 k10 a1 l10 a3");
    let mut first_told = Vec::new();
    let mut doubts = 0;
    let review = Review::with_effort(analyser(), &game, 1.0, |ply, verdict| {
        if ply == first_told.len() {
            first_told.push(verdict.mark());
            doubts += usize::from(verdict.is_in_doubt());
        }
    });
    assert_eq!(first_told, [None; 6]);
    assert!(doubts > 0);
    let marks = |review: Review| review.verdicts.iter().flat_map(Verdict::mark).count();
    assert!(marks(review.unwrap()) > 0);
    let opening = Subject { game: &game, opening_plies: 6 };
    assert_eq!(marks(Review::with_effort(analyser(), opening, 1.0, |_, _| ()).unwrap()), 0);
}

/// White gives a man, and wins by it many moves later.
#[test]
fn a_winning_sacrifice_is_no_blunder() {
    let game = game(Variant::Russian, "W:Wa5,c1,c3,e3,e5:Ba3,b6,c7,e7,g7", "c3-b4");
    assert_eq!(last_verdict(&game).mark(), None);
}

#[test]
fn taking_back_is_not_called_winning_a_man() {
    let why = last_verdict(&game(Variant::Russian, "start", "a3-b4 d6-e5 g3-f4 e5:g3 h2:f4")).why();
    assert!(!matches!(why, Some(Why::Missed(Motif::Shot(_)))), "{why:?}");
}

/// Every search short of a proof likes pit 1 here. It loses, and pit 4 draws.
#[test]
fn a_losing_move_that_looks_best_is_still_a_blunder() {
    let verdict = last_verdict(&game(Variant::Kalah, "2,0,6,6,12,4,17/4,0,4,2,2,0,13 1", "1"));
    assert_eq!(
        (verdict.mark(), verdict.position.move_text(&verdict.best.line[0]).as_str()),
        (Some(Mark::Blunder), "4")
    );
}

/// White loses by 16 with the best move, and only the move played is easily solved.
#[test]
fn a_move_in_a_lost_ending_is_not_blamed_for_the_loss() {
    let lost = "--XO-------XO-----XXXOOO-XXOXOOO-OXOOOOO-OOXOOOO--XOXO---OOOOOO- O";
    for effort in [1.0, LONG_GAMES_EFFORT] {
        assert_eq!(verdicts(&game(Variant::Reversi, lost, "a3"), effort)[0].mark(), None);
    }
}

#[test]
fn the_best_lines_are_different_moves_and_the_win_comes_first() {
    let game = game(Variant::Russian, "W:Wc1,c3,e5,f2,f4,g1,h2:Bb6,c7,f6,f8,g7,h4,h6", "");
    let lines = best_lines(analyser(), &game).nth(2).unwrap();
    let firsts: HashSet<&Move> = lines.iter().map(|found| &found.line[0]).collect();
    assert!(firsts.len() == lines.len() && lines.len() >= 3);
    assert_eq!(game.position().move_text(&lines[0].line[0]), "c3-b4");
    assert!(lines.is_sorted_by_key(|found| -found.score.value()));
}

#[test]
fn a_cancelled_analyser_gives_nothing() {
    let game = game(Variant::Kalah, "start", "1 2");
    assert_eq!(Review::of(Analyser::new(&|| true), &game, |_, _| ()), None);
    assert_eq!(hint(Analyser::new(&|| true), &game), None);
}
