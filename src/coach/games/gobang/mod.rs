mod course;

use crate::coach::game::{CoachGame, CourseRules, PuzzleRules};
use crate::coach::motif::first_turn;
use crate::coach::{CaptureKind, Motif, Pattern, Threat};
use crate::rules::games::gobang::Gobang;
use crate::rules::{History, Move, Position, Side, Variant};

/// The side's first stone makes five.
const FIVE: Pattern = Pattern::new("five", 9);
/// Its first stone turns an open three into an open four.
const OPEN_FOUR: Pattern = Pattern::new("open-four", 7);
/// Its first stone makes an open three, where it had none.
const OPEN_THREE: Pattern = Pattern::new("open-three", 1);

pub struct GobangCoach;

impl CoachGame for GobangCoach {
    fn scale(&self, variant: Variant) -> f32 {
        match variant {
            Variant::Gomoku => 475.0,
            Variant::Renju => 603.0,
            _ => 390.0,
        }
    }

    fn nodes_a_millisecond(&self, _: Variant) -> f32 {
        750.0
    }

    fn motifs(&self, line: &History, side: Side, _: usize) -> Vec<Motif> {
        row(line, side).into_iter().map(Motif::Own).collect()
    }

    /// The last two moves of a win, the open four and the five, take no finding.
    fn puzzles(&self) -> PuzzleRules {
        PuzzleRules {
            shipped: &[
                (Variant::Gobang, include_str!("../../../../assets/puzzles/gobang.tsv")),
                (Variant::Renju, include_str!("../../../../assets/puzzles/renju.tsv")),
            ],
            most_moves: [3, 5],
            least_moves: 3,
            is_common: |_, _| false,
        }
    }

    /// Blocking a four is as forced as an only move.
    fn has_a_choice(&self, position: &Position) -> bool {
        points_for_five(position, !position.turn()) == 0
    }

    fn course(&self) -> CourseRules {
        course::RULES
    }

    fn threat(&self, position: &Position, attacker: Side) -> Option<Threat> {
        let game = position.game::<Gobang>()?;
        let fours =
            game.winning_points(attacker).flat_map(|point| game.stones_joined(point, attacker, 5));
        let threes = game
            .points_for_an_open_four(attacker)
            .flat_map(|point| game.stones_joined(point, attacker, 4));
        Threat::new("four", fours).or_else(|| Threat::new("open-three", threes))
    }

    fn capture_kind(&self, _: Variant) -> CaptureKind {
        CaptureKind::Fours
    }

    fn captures(&self, before: &Position, _: &Move, after: &Position) -> u32 {
        let is_new = points_for_five(after, before.turn()) > points_for_five(before, before.turn());
        u32::from(is_new && after.game().and_then(Gobang::five).is_none())
    }
}

fn points_for_five(position: &Position, side: Side) -> usize {
    position.game::<Gobang>().map_or(0, |game| game.points_for_five(side))
}

fn row(line: &History, side: Side) -> Option<Pattern> {
    let (position, mv @ &Move::Place(point)) = first_turn(line, side).next()? else {
        return None;
    };
    let next = position.try_play(mv).ok()?;
    let before = position.game::<Gobang>()?;
    let after = next.game::<Gobang>()?;
    if after.five().is_some() {
        Some(FIVE)
    } else if before.opens_a_four(point, side) {
        Some(OPEN_FOUR)
    } else {
        (after.has_open_three(side) && !before.has_open_three(side)).then_some(OPEN_THREE)
    }
}
