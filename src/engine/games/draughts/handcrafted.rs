//! An evaluation by rules of thumb, for the variants that have no learned one.

use crate::rules::games::draughts::rule_set::Twist;
use crate::rules::games::draughts::{Draughts, Geometry, Under};
use crate::rules::{Bits, BySide, Game, Side};

const MAN: i32 = 100;
/// The usual reckoning for a flying king. A second one adds less than the first.
const FIRST_KING: i32 = 300;
const OTHER_KING: i32 = 240;
const SHORT_KING: i32 = 150;
/// A king on the long diagonal stops men from crowning, and is hard to trap.
const LONG_DIAGONAL: i32 = 25;

#[derive(Clone)]
pub(super) struct HandcraftedEval {
    /// What a man is worth on each square.
    men: BySide<[i16; 128]>,
}

impl HandcraftedEval {
    pub fn new<G: Geometry>() -> Self {
        let men = BySide::from_fn(|side| {
            let mut worth = [0; 128];
            for index in G::SQUARES.indices() {
                let square = G::square(index);
                let seen = |line| if side == Side::First { line } else { G::SIZE - 1 - line };
                worth[usize::from(index)] =
                    man_worth(seen(square.file), seen(square.rank), G::SIZE);
            }
            worth
        });
        Self { men }
    }

    pub fn evaluate<G: Geometry>(&self, game: &Draughts<G>) -> i32 {
        let us = game.turn();
        let them = !game.turn();
        let lead = self.worth(game, us) - self.worth(game, them);
        if game.rules.twist == Twist::Giveaway {
            // The aim is to lose everything, but moves in hand are what lets one choose how.
            return -lead / 4;
        }
        let (ahead, behind) = if lead > 0 { (us, them) } else { (them, us) };
        let pieces = |side| game.pieces[side].count() as i32;
        if pieces(ahead) <= 3
            && game.rules.kings_fly
            && !G::Under::EXISTS
            && !G::IS_STRAIGHT
            && game.pieces[behind].meets(game.kings)
        {
            // So few pieces seldom catch a flying king.
            return lead / 8;
        }
        // A lead counts for more as the board empties, which makes the leader trade.
        lead + lead * 3 / (pieces(us) + pieces(them) + 4)
    }

    fn worth<G: Geometry>(&self, game: &Draughts<G>, side: Side) -> i32 {
        let pieces = game.pieces[side];
        let kings = game.pieces[side] & game.kings;
        let men = pieces ^ kings;
        let placed: i32 = men.indices().map(|at| i32::from(self.men[side][usize::from(at)])).sum();
        // A man with another behind it cannot be jumped along that line.
        let ways = G::DIRECTIONS.into_iter().filter(|&way| G::is_forward(side, way));
        let backed: u32 = ways.map(|way| (men & pieces.shift(way)).count()).sum();
        // In a tower, one's own pieces are lives in reserve.
        let towers = pieces.when(G::Under::EXISTS).indices();
        let reserves = towers
            .map(|at| game.under.pieces(at).take_while(|piece| piece.side == side).count() as i32);
        let crowns = match kings.count() as i32 {
            0 => 0,
            count if !game.rules.kings_fly => count * SHORT_KING,
            count => FIRST_KING + (count - 1) * OTHER_KING,
        };
        placed
            + MAN * reserves.sum::<i32>()
            + 2 * backed as i32
            + crowns
            + LONG_DIAGONAL * i32::from(kings.meets(G::LONG_DIAGONAL))
    }
}

/// Men are worth more in the centre, near their crowning, and guarding the back row.
fn man_worth(file: u8, rank: u8, size: u8) -> i16 {
    let from_edge = i16::from(file.min(size - 1 - file)).min(2);
    let place = match (rank, size - 1 - rank) {
        (0, _) if file == 0 => -4,
        (0, _) => 6 + 2 * from_edge,
        (_, 1) => 45,
        (_, 2) => 16,
        _ => i16::from(rank) + 3 * from_edge,
    };
    MAN as i16 + place - 6
}
