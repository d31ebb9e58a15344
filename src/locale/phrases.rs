//! Sides, moves and the coach's reasons.

use super::{Localizer, say};
use crate::coach::{Chance, Motif, Pattern, Purpose, Trade, Why};
use crate::rules::{BySide, Move, Position, Side, Variant};

impl Localizer {
    pub fn side(&self, variant: Variant, side: Side) -> String {
        self.get(match variant.traits().white {
            None => BySide(["side-first", "side-second"])[side],
            Some(white) if side == white => "side-white",
            Some(_) => "side-black",
        })
    }

    /// A move on its own, where a bare pit number would say nothing.
    pub fn lone_move(&self, position: &Position, mv: &Move) -> String {
        match mv {
            Move::Sow(_) => say!(self, "pit", number = position.move_text(mv)),
            _ => position.move_text(mv),
        }
    }

    /// One sentence on a move that was played in `position`.
    pub fn why(&self, why: Why, position: &Position) -> String {
        let whole = |chance: Chance| chance.points().round() as u8;
        let (how, motif, side) = match why {
            Why::Missed(motif) => ("missed", motif, position.turn()),
            Why::Allowed(motif) => ("allowed", motif, !position.turn()),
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
        self.motif(&format!("why-{how}"), motif, &self.side(position.variant(), side))
    }

    /// One sentence on what a move is good for.
    pub fn purpose(&self, purpose: Purpose) -> String {
        match purpose {
            Purpose::Forced => self.get("hint-forced"),
            Purpose::Gains(motif) => self.motif("hint", motif, ""),
            Purpose::Parries(threat) => self.get(&format!("hint-parries-{threat}")),
            Purpose::Keeps(chance) if !chance >= Chance::WINNING => self.get("hint-best-try"),
            Purpose::Keeps(chance) => {
                say!(self, "hint-keeps", chance = chance.points().round() as u8)
            }
        }
    }

    fn motif(&self, prefix: &str, motif: Motif, side: &str) -> String {
        let (kind, count, against) = match motif {
            Motif::Win { moves } => ("win", moves.unwrap_or(0), 0),
            Motif::Attack => ("attack", 0, 0),
            Motif::Own(Pattern { name, count, against, .. }) => (name, count, against),
            Motif::Shot(trade) if trade.is_slow() => ("gain", trade.gain(), 0),
            Motif::Shot(Trade { taken, given: 0, .. }) => ("prize", taken, 0),
            Motif::Shot(Trade { taken, given, .. }) => ("shot", taken, given),
        };
        let pieces = if matches!(motif, Motif::Shot(Trade { has_more_than_men: true, .. })) {
            "pieces"
        } else {
            "men"
        };

        say!(
            self,
            &format!("{prefix}-{kind}"),
            count = count,
            against = against,
            side = side,
            pieces = pieces
        )
    }
}
