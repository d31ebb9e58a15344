//! What the coach says is true.

use super::*;

/// How many stones would win for a side, if it were to move.
fn fives(position: &Position, side: Side) -> usize {
    let game = position.game::<crate::rules::games::gobang::Gobang>().unwrap();
    game.points_for_five(side)
}

/// Whether a side could get two winning points on one line with one more stone, found by trying.
fn has_open_three(position: &Position, side: Side) -> bool {
    let stone = |file: i8, rank: i8| {
        let square = Square::new(file as u8, rank as u8);
        square.is_within(position.size()).then(|| position.piece_at(square).map(|piece| piece.side))
    };
    Square::all(position.size()).any(|at| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(files, ranks)| {
            let six = [0, 1, 2, 3, 4, 5]
                .map(|step| stone(at.file as i8 + step * files, at.rank as i8 + step * ranks));
            let count = |wanted| six[1..5].iter().filter(|&&found| found == Some(wanted)).count();
            six[0] == Some(None)
                && six[5] == Some(None)
                && count(Some(side)) == 3
                && count(None) == 1
        })
    })
}

/// Checks a claim against the positions of its line, without the code that made it.
fn is_true(motif: Motif, line: &History, side: Side, score: Score) -> bool {
    let positions = line.positions();
    let first = positions.iter().position(|position| position.turn() == side).unwrap();
    let in_a_row = positions[first..line.moves().len()]
        .iter()
        .take_while(|position| position.turn() == side)
        .count();
    let turn = first..first + in_a_row;
    let kalah = |ply: usize, side| positions[ply].stones_in(Hole::Kalah(side));
    match motif {
        Motif::Win { moves } => {
            let made = line.plies().filter(|(position, _)| position.turn() == side).count();
            let ends_so =
                |end: Outcome| end.winner == Some(side) && moves.is_none_or(|moves| made <= moves);
            score.proof() == Some(Proof::Win) && line.outcome().is_none_or(ends_so)
        }
        Motif::Attack => {
            score.value() >= 20_000 && line.outcome().is_none_or(|end| end.winner == Some(side))
        }
        Motif::Own(Pattern { name: "five", .. }) => positions[first + 1]
            .outcome()
            .is_some_and(|end| end.reason == Reason::Five && end.winner == Some(side)),
        Motif::Own(Pattern { name: "open-four", .. }) => {
            has_open_three(&positions[first], side) && fives(&positions[first + 1], side) >= 2
        }
        Motif::Own(Pattern { name: "open-three", .. }) => {
            !has_open_three(&positions[first], side) && has_open_three(&positions[first + 1], side)
        }
        Motif::Own(Pattern { name: "capture", count, .. }) => turn.into_iter().any(|ply| {
            let steps = positions[ply].steps(&line.moves()[ply]);
            let sown = steps.iter().filter(|&&step| step == Step::Sow(Hole::Kalah(side))).count();
            kalah(ply + 1, side) - kalah(ply, side) == (count + sown) as u8
        }),
        Motif::Own(Pattern { name: "extra-turns", count: turns, .. }) => {
            turns
                == turn
                    .filter(|ply| {
                        positions[ply + 1].turn() == side && positions[ply + 1].outcome().is_none()
                    })
                    .count()
        }
        Motif::Own(Pattern { name: "haul", count, against, .. }) => {
            let end = (1..positions.len())
                .filter(|&ply| positions[ply].turn() != positions[ply - 1].turn())
                .nth(3)
                .unwrap();
            [side, !side].map(|side| kalah(end, side) - kalah(0, side))
                == [count as u8, against as u8]
        }
        Motif::Shot(Trade { taken, given, plies, has_more_than_men, uncounted }) => {
            let end = &positions[plies];
            let lost = [!side, side]
                .map(|side| pieces(&positions[uncounted], side).len() - pieces(end, side).len());
            let sees_a_king = positions[..plies]
                .iter()
                .any(|it| Side::BOTH.iter().any(|&side| pieces(it, side).contains(&true)));
            lost == [taken, given]
                && taken > given
                && !end.must_capture()
                && (sees_a_king || !has_more_than_men)
        }
        Motif::Own(Pattern { name: name @ ("corner" | "given-corner"), count, .. }) => {
            let taker = if name == "corner" { side } else { !side };
            let last = line.start().size() - 1;
            let corners = [(0, 0), (0, last), (last, 0), (last, last)]
                .map(|(file, rank)| Square::new(file, rank));
            let held = |ply: usize| {
                corners
                    .iter()
                    .filter(|&&at| {
                        positions[ply].piece_at(at).is_some_and(|disc| disc.side == taker)
                    })
                    .count()
            };
            count > 0 && held(line.moves().len().min(6)) - held(0) == count
        }
        Motif::Own(Pattern { name: "biy", .. }) => {
            positions[first + 1].outcome() == Some(Outcome::win(side, Reason::BiyTaken))
        }
        Motif::Own(Pattern { name: "promotion", .. }) => line
            .plies()
            .any(|(position, mv)| position.turn() == side && position.move_text(mv).contains('=')),
        Motif::Own(Pattern { name: "sliders", count, against, .. }) => {
            let letters = if side == Side::First { ['q', 'r', 'b'] } else { ['Q', 'R', 'B'] };
            let sliders = |position: &Position| {
                position.to_string().split(' ').next().unwrap().matches(letters).count()
            };
            count > against
                && positions.windows(2).any(|pair| sliders(&pair[1]) < sliders(&pair[0]))
        }
        Motif::Own(Pattern { name, .. }) if name != "king" => panic!("{name} is not checked"),
        Motif::Own(_) => {
            let kings = |position| pieces(position, side).into_iter().filter(|&king| king).count();
            positions.windows(2).any(|pair| kings(&pair[1]) > kings(&pair[0]))
        }
    }
}

/// `None` for a claim that is about one line alone.
fn is_true_contrast(motif: Motif, verdict: &Verdict) -> Option<bool> {
    let Motif::Own(Pattern { name, count, against, .. }) = motif else { return None };
    let position = &verdict.position;
    let both = [&verdict.played, &verdict.best];
    let replies = |of: &Assessment| {
        position
            .try_play(&of.line[0])
            .unwrap()
            .moves()
            .into_iter()
            .filter(|mv| *mv != Move::Pass)
            .count()
    };
    let is_off_an_empty_corner = |offsets: &[[u8; 2]]| {
        let Move::Place(at) = verdict.played.line[0] else { return false };
        let [file, rank] = [at.file, at.rank].map(|line| if line < 4 { 0 } else { 7 });
        position.piece_at(Square::new(file, rank)).is_none()
            && offsets.contains(&[file.abs_diff(at.file), rank.abs_diff(at.rank)])
    };
    Some(match name {
        "win-to-loss" | "win-to-draw" | "draw-to-loss" => {
            both.map(|of| of.score.margin()) == [Some(-(count as i32)), Some(against as i32)]
                && (count > 0, against > 0) == (name.ends_with("loss"), name.starts_with("win"))
        }
        "x-square" => is_off_an_empty_corner(&[[1, 1]]),
        "c-square" => is_off_an_empty_corner(&[[0, 1], [1, 0]]),
        "mobility" => both.map(replies) == [count, against],
        _ => return None,
    })
}

#[test]
fn every_kind_of_sentence_is_true_of_its_line() {
    let gobang = Variant::Gobang.position(Variant::Gobang.sized(13), "start").unwrap();
    let mut kinds = HashSet::new();
    let catalogues = Vec::from_iter(languages().map(|code| Localizer::new([code.into()])));
    let others = [
        Variant::Kalah,
        Variant::Russian,
        Variant::Reversi,
        Variant::ReversiGiveaway,
        Variant::Shatra,
    ];
    let starts = [&others.map(Variant::start)[..], &[gobang]].concat();
    let games = starts.iter().flat_map(|start| {
        (0..12).map(|seed| poor_game(start.clone(), 1 + seed as u8 % 3, seed, 70))
    });
    let blocks_nothing = [
        game(Variant::Gobang, "j10 a1 k10 a3 l10 a5 m10 n10", "s19"),
        game(Variant::Gobang, "j10 i10 k10 a3 l10 a5 m10", "s19"),
    ];
    let found = games.chain(blocks_nothing).flat_map(|game| verdicts(&game, 1.0));
    // The search nearly always proves a win where these arise, and that is named instead.
    let rare = [
        ("j10 a1 k10 a3", "l10", "s19", [900, 0]),
        ("j10 a1 k10 a3 l10 a5", "m10", "s19", [900, 0]),
        ("j10 i10 k10 a3 l10 a5 m10 a7", "n10", "s19", [900, 0]),
        ("j10 a1", "k10", "s19", [24_990, 0]),
        ("j10 a1", "k10", "s19", [0, -24_990]),
        ("j10 i10 k10 a3 l10 a5 m10", "n10", "s19 n10", [0, -24_990]),
        ("W:Wc7,g3:Ba5,h8", "c7-d8", "g3-h4", [300, 0]),
        ("3/3/3/1/7/7/7/1sk4/2S4/K6/1/3/3/3 w - -", "41x27", "41x25", [24_990, 0]),
        ("3/S2/3/1/6k/7/7/7/7/K6/1/3/3/3 w - -", "4-1=Q", "46-39", [500, 0]),
        ("3/3/3/1/6k/7/7/7/7/K6/1/3/s2/3 w - -", "46-39", "46-40 57-60=Q", [0, -500]),
    ];
    let missed = rare.map(|(position, best, played, scores)| {
        let variant = match position {
            _ if position.contains(':') => Variant::Russian,
            _ if position.contains('/') => Variant::Shatra,
            _ => Variant::Gobang,
        };
        let [best, played] =
            [(best, scores[0]), (played, scores[1])].map(|(mv, value)| Assessment {
                score: Score::new(value, false),
                line: game(variant, position, mv).moves().into(),
            });
        Verdict {
            position: game(variant, position, "").start().clone(),
            best,
            played,
            status: Status::Confirmed,
        }
    });
    for verdict in found.chain(missed) {
        let mover = verdict.position.turn();
        let line = |of: &Assessment| History::of_line(&verdict.position, &of.line);
        assert_eq!(verdict.why().is_some(), verdict.mark().is_some());
        let Some(why) = verdict.why() else { continue };
        let (holds, kind) = match why {
            Why::Missed(motif) => (
                is_true(motif, &line(&verdict.best), mover, verdict.best.score),
                Some(motif.kind()),
            ),
            Why::Allowed(motif) => (
                is_true_contrast(motif, &verdict).unwrap_or_else(|| {
                    is_true(motif, &line(&verdict.played), !mover, -verdict.played.score)
                }),
                Some(motif.kind()),
            ),
            Why::Drift { from, to } => (
                from - to >= 5.0
                    && to == Chance::of(verdict.played.score, verdict.position.variant()),
                None,
            ),
        };
        assert!(holds, "{why:?} in {}: {verdict:?}", verdict.position);
        kinds.insert((discriminant(&why), kind));
        // A message or an argument that is missing stops the test here.
        assert!(
            catalogues.iter().all(|words| words.why(why, &verdict.position).ends_with(['.', '。']))
        );
    }
    // Fifteen motifs, each missed and allowed, six contrasts, and a drift.
    assert_eq!(kinds.len(), 37, "{kinds:?}");
}

#[test]
fn the_usual_mistakes_get_their_usual_reasons() {
    for (variant, position, moves, why) in [
        (
            Variant::Gobang,
            "j10 j11 k10 k11 l10",
            "a1",
            Why::Allowed(Motif::Own(Pattern::new("open-four", 7))),
        ),
        (
            Variant::Gobang,
            "j10 j11 k10 k11 l10 l11",
            "a1",
            Why::Missed(Motif::Win { moves: Some(2) }),
        ),
        (
            Variant::Kalah,
            "1,0,3,3,3,3,20/4,4,4,4,8,4,15 2",
            "2",
            Why::Allowed(Motif::Own(Pattern { count: 10, ..Pattern::new("capture", 6) })),
        ),
    ] {
        assert_eq!(last_verdict(&game(variant, position, moves)).why(), Some(why));
    }
}

#[test]
fn material_is_counted_where_the_line_ends() {
    let shot = |position, line: &str, side| {
        let line = game(Variant::Russian, position, line);
        let motifs = detect::motifs(&line, side, Score::new(0, false), 0);
        motifs
            .into_iter()
            .find_map(|motif| if let Motif::Shot(it) = motif { Some(it) } else { None })
    };
    // Black stays a man up for a while, and then White takes it back.
    let position = "W:Wa1,c1,c3,g1,h2:Ba5,b8,d8,h8";
    let sacrifice = "c3-b4 a5:c3 h2-g3 h8-g7 g3-h4 g7-h6";
    assert_eq!(shot(position, sacrifice, Side::Second).map(Trade::gain), Some(1));
    let regained = format!("{sacrifice} c1-b2 b8-a7 b2:d4");
    assert_eq!(shot(position, &regained, Side::Second), None);
}
