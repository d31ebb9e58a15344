//! All that the coach asks of a game.

use super::captures::taken;
use super::{Assessment, CaptureKind, Chapter, Goal, Motif, Pattern, Threat, Trade};
use crate::rules::{History, Move, Position, Side, Variant};

/// What makes a puzzle in a game.
pub(super) struct PuzzleRules {
    /// The sets that come with the program, from `parlour mine`. The first serves other variants.
    pub shipped: &'static [(Variant, &'static str)],
    /// The solver's moves in an easy one, and in a medium one.
    pub most_moves: [usize; 2],
    /// A shorter solution takes no finding.
    pub least_moves: usize,
    /// Whether a puzzle is of a kind that would crowd out the others. It gets half of a grade at most.
    pub is_common: fn(Goal, &Position) -> bool,
}

/// What a game's course teaches.
pub(super) struct CourseRules {
    /// Its tasks and the starters, from `parlour mine --course`.
    pub shipped: &'static str,
    pub chapters: &'static [Chapter],
    /// Whether a beginner can take a position in at a glance.
    pub is_simple: fn(&Position) -> bool,
    /// Whether a position with any of its pieces taken off still looks like one from a game.
    pub can_lose_pieces: bool,
}

pub(super) trait CoachGame {
    /// The score that is worth 73 points of chance, from `parlour calibrate VARIANT --seed 1`.
    fn scale(&self, variant: Variant) -> f32;

    /// A slow machine's pace in middle games, by which a time is turned into nodes.
    fn nodes_a_millisecond(&self, variant: Variant) -> f32;

    /// The effort that a review's later searches share.
    fn review_fund(&self) -> f32 {
        5_000.0
    }

    /// Its own motifs in a line. The captures of the first `uncounted` moves are left out.
    fn motifs(&self, line: &History, side: Side, uncounted: usize) -> Vec<Motif>;

    /// Its reasons that compare a move with the better one, and so are in neither line alone.
    fn contrasts(
        &self,
        _position: &Position,
        _best: &Assessment,
        _played: &Assessment,
    ) -> Vec<Pattern> {
        Vec::new()
    }

    /// The first gain of pieces in a line that is more than half of an exchange.
    fn first_shot(&self, _line: &History, _side: Side) -> Option<Trade> {
        None
    }

    fn puzzles(&self) -> PuzzleRules;

    fn course(&self) -> CourseRules;

    /// The worst that a side threatens, whether or not it is to move.
    fn threat(&self, position: &Position, attacker: Side) -> Option<Threat>;

    /// The goal of a motif that is neither a shot nor a counted win, and the line that reaches it.
    fn goal(&self, _motif: Motif, _line: &History, _side: Side) -> Option<(Goal, History)> {
        None
    }

    /// Whether the side to move has anything to decide.
    fn has_a_choice(&self, position: &Position) -> bool {
        position.moves().len() > 1
    }

    fn capture_kind(&self, variant: Variant) -> CaptureKind;

    /// How many of that kind a move makes.
    fn captures(&self, before: &Position, mv: &Move, _after: &Position) -> u32 {
        taken(before, mv)
    }
}
