//! What the engine and the coach have to say, put into the player's language.

use std::cmp::Ordering;

use super::board::Objection;
use super::kit::{Words, say};
use crate::coach::{Chance, Feat, Goal, Puzzle, Trade, Why};
use crate::engine::Score;
use crate::profile::Saved;
use crate::rules::{
    BySide, Family, Impossible, Move, Position, PositionError, Side, Square, Variant,
};

impl Words {
    /// `+0.5`, or a word for a game that is decided.
    pub fn score(&self, score: Score) -> String {
        let is_settled = score.is_settled();
        match (score.margin(), score.value().cmp(&0)) {
            (_, Ordering::Equal) if is_settled => self.get("opinion-draw"),
            (Some(stones), _) => format!("{stones:+}"),
            (_, Ordering::Greater) if is_settled => self.get("opinion-wins"),
            (_, Ordering::Less) if is_settled => self.get("opinion-loses"),
            _ => self.decimal(format!("{:+.1}", (score.value() / 10) as f32 / 10.0)),
        }
    }

    /// A move on its own, where a bare pit number would say nothing.
    pub fn lone_move(&self, position: &Position, mv: &Move) -> String {
        match position.variant().family() {
            Family::Kalah => say!(self, "pit", number = position.move_text(mv)),
            _ => position.move_text(mv),
        }
    }

    /// One sentence on a move that was played in `position`.
    pub fn why(&self, why: Why, position: &Position) -> String {
        let whole = |chance: Chance| chance.points().round() as u8;
        let (how, feat, side) = match why {
            Why::Missed(feat) => ("missed", feat, position.turn()),
            Why::Allowed(feat) => ("allowed", feat, !position.turn()),
            Why::Drift { from, to } => {
                return say!(
                    self,
                    "why-drift",
                    side = self.side(position.variant(), position.turn()),
                    from = whole(from),
                    to = whole(to)
                );
            }
        };
        let (kind, count, against) = match feat {
            Feat::Win { moves } => ("win", moves.unwrap_or(0), 0),
            Feat::Attack => ("attack", 0, 0),
            Feat::Five => ("five", 0, 0),
            Feat::OpenFour => ("open-four", 0, 0),
            Feat::OpenThree => ("open-three", 0, 0),
            Feat::Capture { stones } => ("capture", stones.into(), 0),
            Feat::ExtraTurns(turns) => ("extra-turns", turns, 0),
            Feat::Haul { ours, theirs } => ("haul", ours.into(), theirs.into()),
            Feat::Shot(trade) if trade.is_slow() => ("gain", trade.gain(), 0),
            Feat::Shot(Trade { taken, given: 0, .. }) => ("prize", taken, 0),
            Feat::Shot(Trade { taken, given, .. }) => ("shot", taken, given),
            Feat::King => ("king", 0, 0),
        };
        let pieces = if matches!(feat, Feat::Shot(Trade { has_kings: true, .. })) {
            "pieces"
        } else {
            "men"
        };
        let side = self.side(position.variant(), side);
        say!(
            self,
            &format!("why-{how}-{kind}"),
            count = count,
            against = against,
            side = side,
            pieces = pieces
        )
    }

    pub fn task(&self, puzzle: &Puzzle) -> String {
        match puzzle.goal {
            Goal::Win => say!(self, "task-win", count = puzzle.length()),
            Goal::Pieces(count) => say!(self, "task-pieces", count = count),
            Goal::Stones(count) => say!(self, "task-stones", count = count),
        }
    }

    /// Its evaluation, as the player would write it; empty if it has none.
    pub fn evaluation(&self, saved: &Saved) -> String {
        saved.evaluation.map(|evaluation| self.decimal(evaluation.to_string())).unwrap_or_default()
    }

    pub fn impossible(&self, why: &Impossible, variant: Variant) -> String {
        match *why {
            Impossible::Empty => self.get("impossible-empty"),
            Impossible::TooManyPieces { side, most } => {
                say!(self, "impossible-too-many", side = self.side(variant, side), most = most)
            }
            Impossible::OutOfStep { stones: BySide([black, white]) } => {
                say!(self, "impossible-counts", black = black, white = white)
            }
            Impossible::NoPieces(side) => {
                say!(self, "impossible-no-pieces", side = self.side(variant, side))
            }
            Impossible::Unreachable => self.get("impossible-unreachable"),
            Impossible::Over(outcome) => say!(
                self,
                "impossible-over",
                reason = self.get(&format!("reason-{}", outcome.reason))
            ),
            Impossible::Refused(ref error) => self.position_error(error, variant),
        }
    }

    pub fn position_error(&self, error: &PositionError, variant: Variant) -> String {
        match error {
            PositionError::TwoPieces(square) => {
                say!(self, "impossible-two-pieces", square = square.as_str())
            }
            PositionError::Uncrowned(square) => {
                say!(self, "impossible-uncrowned", square = square.as_str())
            }
            &PositionError::OutOfRange { least, most, found, .. } => {
                say!(self, "impossible-range", least = least, most = most, found = found)
            }
            // A word that is no point at all is more likely another game's position.
            PositionError::IllegalMove { text, refusal, .. } if Square::parse(text).is_some() => {
                say!(
                    self,
                    "fault-illegal",
                    text = text.as_str(),
                    rule = self.get(Objection::from(*refusal).into())
                )
            }
            _ => {
                let example = match variant.family() {
                    Family::Kalah => "6,6,6,6,6,6,0/6,6,6,6,6,6,0 1",
                    Family::Gobang => "h8 i9 g7",
                    Family::Draughts if variant.start().numbers_its_squares() => "W:W21,K22:B5,6",
                    Family::Draughts => "W:Wa3,Kc3:Bb6,d6",
                };
                say!(self, "impossible-text", variant = self.variant(variant), example = example)
            }
        }
    }

    /// Who is to move, such as "To move: White".
    pub fn to_move(&self, variant: Variant, side: Side) -> String {
        say!(self, "to-move", name = self.side(variant, side))
    }
}
