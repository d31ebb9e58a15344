//! What the engine knows about draughts.

use std::cell::RefCell;

use super::node::{Breadth, Candidate, Node, final_score};
use crate::rules::draughts::rule_set::Twist;
use crate::rules::draughts::{Bits, Draughts, DraughtsMove, Geometry, Under};
use crate::rules::{BySide, Game, Move, Side, scramble};

const MAN: i32 = 100;
/// The usual reckoning for a flying king. A second one adds less than the first.
const FIRST_KING: i32 = 300;
const OTHER_KING: i32 = 240;
const SHORT_KING: i32 = 150;
/// A king on the long diagonal stops men from crowning, and is hard to trap.
const LONG_DIAGONAL: i32 = 25;

pub(super) struct DraughtsNode<G: Geometry> {
    game: Draughts<G>,
    /// What a man is worth on each square.
    men: BySide<[i16; 128]>,
    /// Kept between nodes, to spare an allocation in each.
    scratch: RefCell<Vec<DraughtsMove<G>>>,
}

impl<G: Geometry> DraughtsNode<G> {
    pub fn new(&game: &Draughts<G>) -> Self {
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
        Self { game, men, scratch: RefCell::default() }
    }

    fn worth(&self, side: Side) -> i32 {
        let (pieces, kings) = (self.game.pieces[side], self.game.pieces[side] & self.game.kings);
        let men = pieces ^ kings;
        let placed: i32 = men.indices().map(|at| i32::from(self.men[side][usize::from(at)])).sum();
        // A man with another behind it cannot be jumped along that line.
        let ways = G::DIRECTIONS.into_iter().filter(|&way| G::is_forward(side, way));
        let backed: u32 = ways.map(|way| (men & pieces.shift(way)).count()).sum();
        // In a tower, one's own pieces are lives in reserve.
        let towers = pieces.when(G::Under::EXISTS).indices();
        let reserves = towers.map(|at| {
            self.game.under.pieces(at).take_while(|piece| piece.side == side).count() as i32
        });
        let crowns = match kings.count() as i32 {
            0 => 0,
            count if !self.game.rules.kings_fly => count * SHORT_KING,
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

impl<G: Geometry> Node for DraughtsNode<G> {
    type Move = DraughtsMove<G>;
    type Undo = Draughts<G>;

    const UNIT: i32 = MAN;

    fn turn(&self) -> Side {
        self.game.turn()
    }

    fn key(&self) -> u64 {
        self.game.key() ^ scramble(self.game.draw_counts())
    }

    fn repetition_key(&self) -> Option<u64> {
        // Men can come back only sideways, as prisoners, or while the other player moves a king.
        let has_king = |side| self.game.pieces[side].meets(self.game.kings);
        let is_shared = self.game.rules.twist == Twist::SharedPieces && self.game.kings.any();
        (G::IS_STRAIGHT || G::Under::EXISTS || is_shared || Side::BOTH.into_iter().all(has_king))
            .then(|| self.game.key())
    }

    fn verdict(&self) -> Option<i32> {
        self.game.outcome().map(|outcome| final_score(outcome, self.turn()))
    }

    fn evaluate(&self) -> i32 {
        let (us, them) = (self.turn(), !self.turn());
        let lead = self.worth(us) - self.worth(them);
        if self.game.rules.twist == Twist::Giveaway {
            // The aim is to lose everything, but moves in hand are what lets one choose how.
            return -lead / 4;
        }
        let (ahead, behind) = if lead > 0 { (us, them) } else { (them, us) };
        let pieces = |side| self.game.pieces[side].count() as i32;
        if pieces(ahead) <= 3
            && self.game.rules.kings_fly
            && !G::Under::EXISTS
            && !G::IS_STRAIGHT
            && self.game.pieces[behind].meets(self.game.kings)
        {
            // So few pieces seldom catch a flying king.
            return lead / 8;
        }
        // A lead counts for more as the board empties, which makes the leader trade.
        lead + lead * 3 / (pieces(us) + pieces(them) + 4)
    }

    fn is_forced(&self) -> bool {
        self.game.must_capture()
    }

    fn push_candidates(&self, candidates: &mut Vec<Candidate<Self::Move>>) -> Breadth {
        let mut moves = self.scratch.borrow_mut();
        self.game.push_moves(&mut moves);
        candidates.extend(moves.drain(..).map(|mv| {
            let crowns = mv.king && !self.game.kings.meets(G::Bits::bit(mv.from));
            Candidate { mv, promise: mv.taken.count() as i32 + i32::from(crowns) }
        }));
        Breadth::Complete
    }

    fn make(&mut self, mv: Self::Move) -> Draughts<G> {
        let before = self.game;
        self.game.play_unchecked(mv);
        before
    }

    fn unmake(&mut self, before: Draughts<G>) {
        self.game = before;
    }

    fn code(mv: Self::Move) -> u16 {
        u16::from(mv.from) << 7 | u16::from(mv.to)
    }

    fn spell(&self, mv: Self::Move) -> Move {
        self.game.spell(mv)
    }
}
