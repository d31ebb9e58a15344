//! The rules that draw a game after a count of moves. "Moves" are by each side.

use super::rule_set::{DrawRule, RuleSet};
use super::{Draughts, DraughtsMove, Geometry};
use crate::rules::{Bits, Game, Reason, Side};

/// The plies counted so far under each rule of the rule set.
pub(super) type Counts = [u8; 5];

impl RuleSet {
    /// No count draws a game in fewer plies.
    pub fn shortest_draw_count(&self) -> i32 {
        use DrawRule::*;
        let moves = self.draws.iter().map(|&rule| match rule {
            KingMoves(moves)
            | ThreeKingsAgainstKing(moves)
            | JustThreeKingsAgainstKing(moves)
            | ThreePiecesAgainstKing(moves)
            | SameMaterial { few: moves, .. }
            | KingHoldsLongDiagonal(moves)
            | TwoPiecesAgainstKing(moves) => moves,
        });
        moves.min().map_or(i32::MAX, |moves| 2 * i32::from(moves))
    }
}

impl DrawRule {
    /// The moves allowed, if the rule applies to this material.
    fn limit<G: Geometry>(self, position: &Draughts<G>) -> Option<u8> {
        let kings = |side| (position.pieces[side] & position.kings).count();
        let pieces = |side| position.pieces[side].count();
        let all = position.occupied();
        let against_lone_king = |holds: &dyn Fn(Side) -> bool| {
            let strong = |side: Side| pieces(!side) == 1 && kings(!side) == 1 && kings(side) > 0;
            Side::BOTH.into_iter().any(|side| strong(side) && holds(side))
        };
        match self {
            Self::KingMoves(moves) => Some(moves),
            Self::ThreeKingsAgainstKing(moves) => {
                against_lone_king(&|side| kings(side) >= 3).then_some(moves)
            }
            Self::JustThreeKingsAgainstKing(moves) => {
                against_lone_king(&|side| kings(side) == 3 && pieces(side) == 3).then_some(moves)
            }
            Self::ThreePiecesAgainstKing(moves) => {
                against_lone_king(&|side| pieces(side) == 3).then_some(moves)
            }
            Self::SameMaterial { few, more } => match all.count() {
                _ if kings(Side::First) == 0 || kings(Side::Second) == 0 => None,
                4 | 5 => Some(few),
                6 | 7 => Some(more),
                _ => None,
            },
            Self::KingHoldsLongDiagonal(moves) => against_lone_king(&|side| {
                pieces(side) == 3 && all & G::LONG_DIAGONAL == position.pieces[!side]
            })
            .then_some(moves),
            Self::TwoPiecesAgainstKing(moves) => {
                against_lone_king(&|side| pieces(side) <= 2).then_some(moves)
            }
        }
    }
}

impl<G: Geometry> Draughts<G> {
    /// Brings the counts up to date with the move that led here from `before`.
    pub(super) fn count_move(&mut self, before: &Self, mv: DraughtsMove<G>) {
        let captured = mv.taken.any();
        let man_moved = !before.kings.meets(G::Bits::bit(mv.from));
        let crowned = man_moved && mv.king;
        for (index, &rule) in self.rules.draws.iter().enumerate() {
            let restarts = match rule {
                DrawRule::KingMoves(_) => captured || man_moved,
                DrawRule::SameMaterial { .. } => captured || crowned,
                _ => false,
            };
            // An ending's count starts after the move that brings it about.
            let runs = !restarts && rule.limit(before).is_some() && rule.limit(self).is_some();
            self.counts[index] = if runs { self.counts[index].saturating_add(1) } else { 0 };
        }
    }

    /// All the counts as one word, which is 0 while none runs.
    #[inline(always)]
    pub fn draw_counts(&self) -> u64 {
        let [a, b, c, d, e] = self.counts;
        u64::from_le_bytes([a, b, c, d, e, 0, 0, 0])
    }

    /// The plies since a man moved or a piece was taken. Where it is a rule, it is the first.
    pub fn king_plies(&self) -> u8 {
        self.counts[0]
    }

    /// The plies until the first of the counts that have begun runs out.
    pub fn plies_to_a_draw(&self) -> Option<i32> {
        let begun = self.rules.draws.iter().zip(self.counts).filter(|&(_, plies)| plies > 0);
        begun
            .filter_map(|(rule, plies)| Some(2 * i32::from(rule.limit(self)?) - i32::from(plies)))
            .min()
    }

    /// The moves that each side has left under the count that will run out first.
    pub(super) fn least_moves_left(&self) -> Option<u8> {
        let running = self
            .rules
            .draws
            .iter()
            .zip(self.counts)
            .filter(|&(rule, plies)| plies > 1 || !matches!(rule, DrawRule::KingMoves(_)));
        running.filter_map(|(rule, plies)| Some(rule.limit(self)?.saturating_sub(plies / 2))).min()
    }

    #[inline(always)]
    pub(super) fn drawn(&self) -> Option<Reason> {
        if G::IS_STRAIGHT && self.pieces.0.map(Bits::count) == [1, 1] && !self.must_capture() {
            return Some(Reason::OneEach);
        }
        if self.counts == Counts::default() { None } else { self.drawn_by_a_count() }
    }

    fn drawn_by_a_count(&self) -> Option<Reason> {
        let mut counts = self.rules.draws.iter().zip(self.counts);
        let (rule, _) = counts.find(|&(rule, plies)| {
            plies > 0 && rule.limit(self).is_some_and(|moves| plies >= 2 * moves)
        })?;
        Some(match rule {
            DrawRule::KingMoves(_) => Reason::KingMoves,
            _ => Reason::EndingLimit,
        })
    }
}
