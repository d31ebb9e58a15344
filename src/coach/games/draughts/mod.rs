mod course;

use crate::coach::game::{CoachGame, CourseRules, PuzzleRules};
use crate::coach::threat::victims;
use crate::coach::{CaptureKind, Goal, Motif, Pattern, Threat, Trade, trade};
use crate::rules::games::draughts::rule_set::{RuleSet, Twist};
use crate::rules::{History, Position, Side, Step, Variant};

const KING: Pattern = Pattern::new("king", 3);

pub struct DraughtsCoach;

fn twist(variant: Variant) -> Option<Twist> {
    variant.rules::<RuleSet>().map(|rules| rules.twist)
}

/// With any twist, taking pieces is not the aim, or they are not the other side's.
fn counts_material(line: &History) -> bool {
    twist(line.start().variant()) == Some(Twist::None)
}

/// Whether fewer than half of the pieces are left.
fn is_ending(position: &Position) -> bool {
    let pieces = |position: &Position| position.arrangement().cells().count();
    2 * pieces(position) < pieces(&position.variant().start())
}

impl CoachGame for DraughtsCoach {
    fn scale(&self, variant: Variant) -> f32 {
        match variant {
            Variant::International => 75.0,
            Variant::Brazilian => 137.0,
            Variant::Canadian => 339.0,
            Variant::English => 110.0,
            Variant::Pool => 119.0,
            Variant::Italian => 103.0,
            Variant::Spanish => 257.0,
            Variant::Turkish => 296.0,
            Variant::RussianGiveaway => 184.0,
            Variant::InternationalGiveaway => 160.0,
            Variant::Diagonal => 121.0,
            Variant::Samoedy => 242.0,
            Variant::Stavropol => 252.0,
            Variant::Bashni => 466.0,
            _ => 119.0,
        }
    }

    fn nodes_a_millisecond(&self, variant: Variant) -> f32 {
        match variant {
            Variant::Canadian | Variant::Turkish | Variant::Bashni | Variant::Samoedy => 1000.0,
            _ => 2200.0,
        }
    }

    /// A shot can lie twenty plies deep, where other games' tactics show soon.
    fn review_fund(&self) -> f32 {
        10_000.0
    }

    fn motifs(&self, line: &History, side: Side, uncounted: usize) -> Vec<Motif> {
        let has_pause = line.positions()[1..].iter().any(|position| !position.must_capture());
        if !counts_material(line) || !has_pause {
            return Vec::new();
        }
        let mut own_steps = line
            .plies()
            .filter(|(position, _)| position.turn() == side)
            .flat_map(|(position, mv)| position.steps(mv));
        let king = own_steps.any(|step| matches!(step, Step::Crown(_))).then_some(Motif::Own(KING));
        trade::lasting_gain(line, side, uncounted)
            .map(Motif::Shot)
            .into_iter()
            .chain(king)
            .collect()
    }

    fn first_shot(&self, line: &History, side: Side) -> Option<Trade> {
        counts_material(line).then(|| trade::first_shot(line, side))?
    }

    fn puzzles(&self) -> PuzzleRules {
        PuzzleRules {
            shipped: &[
                (Variant::Russian, include_str!("../../../../assets/puzzles/russian.tsv")),
                (
                    Variant::International,
                    include_str!("../../../../assets/puzzles/international.tsv"),
                ),
                (Variant::English, include_str!("../../../../assets/puzzles/english.tsv")),
            ],
            most_moves: [2, 3],
            least_moves: 2,
            is_common: |goal, position| goal == Goal::Win || is_ending(position),
        }
    }

    fn course(&self) -> CourseRules {
        course::RULES
    }

    /// In giveaway, to be taken is the aim.
    fn threat(&self, position: &Position, attacker: Side) -> Option<Threat> {
        if twist(position.variant()) == Some(Twist::Giveaway) {
            return None;
        }
        Threat::new("piece", victims(position, attacker))
    }

    fn capture_kind(&self, variant: Variant) -> CaptureKind {
        if twist(variant) == Some(Twist::Giveaway) {
            CaptureKind::Gifts
        } else {
            CaptureKind::Pieces
        }
    }
}
