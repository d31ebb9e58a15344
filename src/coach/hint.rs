//! A good move, and what it is good for.

use super::motif::first_turn;
use super::{Analyser, Assessment, Chance, Motif, Threat, Why, detect, games};
use crate::rules::{History, Move, Position};

/// Soon enough for a blitz game.
const EFFORT: f32 = 250.0;
/// A motif of this rank happens at once, and says more than a threat that is met on the way.
const PLAIN_RANK: u8 = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub mv: Move,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// There is no other move.
    Forced,
    /// The mover has this in the move's line.
    Gains(Motif),
    /// The [`Threat`] of this name is gone after it.
    Parries(&'static str),
    /// Nothing happens that has a name, and these chances remain.
    Keeps(Chance),
}

impl Purpose {
    /// Of the first move of a line.
    pub fn of(position: &Position, found: &Assessment) -> Self {
        let mover = position.turn();
        let line = History::of_line(position, &found.line);
        let chance = Chance::of(found.score, position.variant());
        // Far down a level line, a gain is an accident of where the search stopped.
        let in_sight = if chance >= Chance::WINNING {
            line.moves().len()
        } else {
            first_turn(&line, mover).count()
        };
        let mut motifs = detect::motifs_but_shots(&line.up_to(in_sight), mover, found.score);
        let shot = games::of(position.variant()).first_shot(&line, mover);
        motifs.extend(shot.filter(|shot| shot.plies <= in_sight).map(Motif::Shot));
        let plainness = |&motif: &Motif| Why::Missed(motif).plainness();
        let after = line.positions().get(1).filter(|after| after.turn() != mover);
        let is_met = after.is_some_and(|after| Threat::by(!mover, after).is_none());
        let parried = is_met.then(|| Threat::by(!mover, position)).flatten();
        match (motifs.into_iter().max_by_key(plainness), parried) {
            _ if position.moves().len() == 1 => Self::Forced,
            (Some(motif), _) if plainness(&motif).0 >= PLAIN_RANK => Self::Gains(motif),
            (_, Some(threat)) => Self::Parries(threat.name),
            (Some(motif), None) => Self::Gains(motif),
            (None, None) => Self::Keeps(chance),
        }
    }
}

/// `None` if the game is over.
pub fn hint(analyser: Analyser, game: &History) -> Option<Hint> {
    let found = analyser.taking(EFFORT).assess(game)?;
    let found = analyser.play_captures(game, found)?;
    Some(Hint { mv: found.line.first()?.clone(), purpose: Purpose::of(game.position(), &found) })
}
