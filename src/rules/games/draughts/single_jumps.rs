//! Most captures are a man's single jump. Those are found for all men at once, with no routes followed.

use super::rule_set::Priority;
use super::towers::Under;
use super::{Draughts, DraughtsMove, Geometry};
use crate::rules::{Bits, Side};

/// The first jumps of the men that have to capture.
pub(super) struct FirstJumps<G: Geometry> {
    colour: Side,
    /// For each direction, the men that can jump that way.
    jumpers: [G::Bits; 4],
    /// Those that may go on from where they land.
    pub goes_on: G::Bits,
}

impl<G: Geometry> Draughts<G> {
    /// `None` where a king takes part, or the rules ask more of a capture than how long it is.
    #[inline(always)]
    pub(super) fn first_jumps(&self, (men, colour): (G::Bits, Side)) -> Option<FirstJumps<G>> {
        let counts_kings = !matches!(self.rules.priority, Priority::Free | Priority::MostPieces);
        if G::IS_STRAIGHT
            || G::Under::EXISTS
            || self.kings.meets(men | G::SQUARES.when(counts_kings))
        {
            return None;
        }
        let empty = self.empty();
        let [prey, _] = self.prey(colour);
        let mut jumpers = [G::Bits::NONE; 4];
        // A man that is crowned at once may go on as a king.
        let mut onward = G::FAR_ROWS[colour as usize].when(self.rules.crowns_at_once);
        for (from, way) in jumpers.iter_mut().zip(G::DIRECTIONS) {
            let is_allowed = self.rules.men_take_backwards || G::is_forward(colour, way);
            *from = (empty.shift(-way) & prey).shift(-way).when(is_allowed);
            onward = onward | *from;
        }
        let mut goes_on = G::Bits::NONE;
        for (from, way) in jumpers.iter_mut().zip(G::DIRECTIONS) {
            *from = *from & men;
            goes_on = goes_on | *from & onward.shift(-2 * way);
        }
        Some(FirstJumps { colour, jumpers, goes_on })
    }
}

impl<G: Geometry> FirstJumps<G> {
    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.jumpers.iter().map(|men| men.count()).sum()
    }

    /// In the order of the general generator.
    #[inline(always)]
    pub fn push(&self, men: G::Bits, moves: &mut Vec<DraughtsMove<G>>) {
        for from in men.indices() {
            let ways = (0..4).fold(0, |ways, way| {
                ways | u64::from(self.jumpers[way].meets(G::Bits::bit(from))) << way
            });
            for way in ways.indices() {
                let way = G::DIRECTIONS[usize::from(way) % 4];
                let to = from.wrapping_add_signed(2 * way);
                moves.push(DraughtsMove {
                    taken: G::Bits::bit(from.wrapping_add_signed(way)),
                    prisoners: Default::default(),
                    from,
                    to,
                    king: G::Bits::bit(to).meets(G::FAR_ROWS[self.colour as usize]),
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::ChaCha8Rng;

    use super::super::{Eight, Ten, Twelve};
    use super::*;
    use crate::rules::{Game, Position, Variant};

    /// The positions with a capture that were compared, in games at random.
    fn compared<G: Geometry>(start: &Position, rng: &mut ChaCha8Rng) -> usize {
        let Some(&start) = start.game::<Draughts<G>>() else { return 0 };
        let mut count = 0;
        for mut game in [start; 40] {
            for _ in 0..150 {
                let moves = game.moves();
                assert!(game.count_without_listing().is_none_or(|count| count == moves.len()));
                if game.must_capture() {
                    let mut followed = Vec::new();
                    game.push_long_captures(game.due_to_capture(), &mut followed);
                    assert_eq!(moves, followed, "{game:?}");
                    count += 1;
                }
                let Some(&mv) = moves.choose(rng) else { break };
                game.play_ignoring_draws(mv);
            }
        }
        count
    }

    #[test]
    fn single_jumps_are_what_following_every_route_finds() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let boards = [compared::<Eight>, compared::<Ten>, compared::<Twelve>];
        for compared in boards {
            let counts = Variant::ALL.iter().map(|variant| compared(&variant.start(), &mut rng));
            assert!(counts.sum::<usize>() > 500);
        }
    }
}
