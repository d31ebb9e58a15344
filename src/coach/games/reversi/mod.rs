mod course;

use crate::coach::game::{CoachGame, CourseRules, PuzzleRules};
use crate::coach::threat::with_turn;
use crate::coach::{Assessment, CaptureKind, Goal, Motif, Pattern, Threat};
use crate::rules::games::reversi::{Aim, Reversi};
use crate::rules::{History, Move, Position, Side, Square, Variant};

/// Further on in a line, a corner has little to do with its first move.
const PLIES_IN_SIGHT: usize = 6;
/// A smaller difference in the number of moves is seldom what a move is about.
const LEAST_MOVES_MORE: usize = 2;

/// The mover's margins with perfect play: after the better move, and after this one.
const WIN_TO_LOSS: Pattern = Pattern::new("win-to-loss", 9);
const WIN_TO_DRAW: Pattern = Pattern::new("win-to-draw", 9);
const DRAW_TO_LOSS: Pattern = Pattern::new("draw-to-loss", 9);
/// The side takes more corners than the other, soon.
const CORNER: Pattern = Pattern::new("corner", 7);
/// In giveaway: the other side does.
const GIVEN_CORNER: Pattern = Pattern::new("given-corner", 7);
/// The move touches an empty corner, diagonally or along the edge, and the better one does not.
const X_SQUARE: Pattern = Pattern::new("x-square", 6);
const C_SQUARE: Pattern = Pattern::new("c-square", 3);
/// The other side's moves after this one, and after the better one.
const MOBILITY: Pattern = Pattern::new("mobility", 2);

pub struct ReversiCoach;

impl CoachGame for ReversiCoach {
    fn scale(&self, variant: Variant) -> f32 {
        if variant == Variant::Reversi { 1136.0 } else { 568.0 }
    }

    fn nodes_a_millisecond(&self, _: Variant) -> f32 {
        3000.0
    }

    fn motifs(&self, line: &History, side: Side, _: usize) -> Vec<Motif> {
        let Some(game) = line.start().game::<Reversi>() else { return Vec::new() };
        let taken_by = |side| {
            let is_taken = |(position, mv): &(&Position, &Move)| {
                position.turn() == side && is_corner(game, mv)
            };
            line.plies().take(PLIES_IN_SIGHT).filter(is_taken).count()
        };
        let (pattern, taker) = match game.aim {
            Aim::MostDiscs => (CORNER, side),
            Aim::FewestDiscs => (GIVEN_CORNER, !side),
        };
        let corners = Pattern { count: taken_by(taker), against: taken_by(!taker), ..pattern };
        Vec::from_iter((corners.count > corners.against).then_some(Motif::Own(corners)))
    }

    fn contrasts(
        &self,
        position: &Position,
        best: &Assessment,
        played: &Assessment,
    ) -> Vec<Pattern> {
        let moves = [&best.line[0], &played.line[0]];
        let margins = best.score.margin().zip(played.score.margin()).and_then(margins);
        let patterns = [margins, beside_a_corner(position, moves), mobility(position, moves)];
        patterns.into_iter().flatten().collect()
    }

    fn puzzles(&self) -> PuzzleRules {
        PuzzleRules {
            shipped: &[(Variant::Reversi, include_str!("../../../../assets/puzzles/reversi.tsv"))],
            most_moves: [3, 5],
            least_moves: 2,
            is_common: |_, _| false,
        }
    }

    /// An ending, played out to the count.
    fn goal(&self, motif: Motif, line: &History, side: Side) -> Option<(Goal, History)> {
        let is_won = line.outcome().is_some_and(|outcome| outcome.winner == Some(side));
        let has_to_pass =
            line.plies().any(|(position, _)| position.turn() == side && position.must_pass());
        (matches!(motif, Motif::Win { .. }) && is_won && !has_to_pass)
            .then(|| (Goal::Win, line.clone()))
    }

    fn course(&self) -> CourseRules {
        course::RULES
    }

    fn threat(&self, position: &Position, attacker: Side) -> Option<Threat> {
        position.game::<Reversi>().filter(|game| game.aim == Aim::MostDiscs)?;
        Threat::new("corner", open_corners(position, attacker))
    }

    fn capture_kind(&self, _: Variant) -> CaptureKind {
        CaptureKind::Discs
    }
}

/// Those that a side could take, if it were to move.
fn open_corners(position: &Position, side: Side) -> Vec<Square> {
    let Some(game) = position.game::<Reversi>() else { return Vec::new() };
    let moves = with_turn(position, side).map(|position| position.moves()).unwrap_or_default();
    moves.iter().filter(|mv| is_corner(game, mv)).flat_map(|mv| mv.squares(side)).collect()
}

fn is_corner(game: &Reversi, mv: &Move) -> bool {
    matches!(*mv, Move::Place(square) if game.is_corner(square))
}

fn margins((best, played): (i32, i32)) -> Option<Pattern> {
    let pattern = match (best, played) {
        (1.., ..0) => WIN_TO_LOSS,
        (1.., 0) => WIN_TO_DRAW,
        (0, ..0) => DRAW_TO_LOSS,
        _ => return None,
    };
    Some(Pattern { count: played.unsigned_abs() as usize, against: best as usize, ..pattern })
}

/// In giveaway those are good squares.
fn beside_a_corner(position: &Position, [best, played]: [&Move; 2]) -> Option<Pattern> {
    let game = position.game::<Reversi>().filter(|game| game.aim == Aim::MostDiscs)?;
    let risk = |mv: &Move| {
        let &Move::Place(square) = mv else { return None };
        let corner = game.corner_beside(square).filter(|&corner| game.disc_at(corner).is_none())?;
        Some(if corner.file == square.file || corner.rank == square.rank {
            C_SQUARE
        } else {
            X_SQUARE
        })
    };
    if risk(best).is_none() { risk(played) } else { None }
}

fn mobility(position: &Position, [best, played]: [&Move; 2]) -> Option<Pattern> {
    let replies = |mv| {
        Some(position.try_play(mv).ok()?.moves().iter().filter(|&mv| *mv != Move::Pass).count())
    };
    let mobility = Pattern { count: replies(played)?, against: replies(best)?, ..MOBILITY };
    (mobility.count >= mobility.against + LEAST_MOVES_MORE).then_some(mobility)
}
