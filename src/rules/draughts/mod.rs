//! Draughts: one bitboard generator, driven by a board's [`Geometry`] and a [`RuleSet`].

mod draws;
mod generate;
mod geometry;
mod rule_set;
mod text;

pub(crate) use geometry::{Bits, Eight, Geometry};
pub(crate) use rule_set::{RUSSIAN, RuleSet};

use super::{BySide, Game, Move, Outcome, Piece, Reason, Refusal, Side, Square, Step, scramble};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Draughts<G: Geometry> {
    pub rules: &'static RuleSet,
    pub pieces: BySide<G::Bits>,
    pub kings: G::Bits,
    turn: Side,
    counts: draws::Counts,
}

/// What a move does. Routes that do the same are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DraughtsMove<G: Geometry> {
    pub taken: G::Bits,
    pub from: u8,
    pub to: u8,
    /// Whether the piece ends the move as a king.
    pub king: bool,
}

impl<G: Geometry> Draughts<G> {
    pub fn occupied(&self) -> G::Bits {
        self.pieces[Side::First] | self.pieces[Side::Second]
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let bit = G::Bits::bit(G::index(square)?);
        let side = Side::BOTH.into_iter().find(|&side| self.pieces[side].meets(bit))?;
        let king = self.kings.meets(bit);
        Some(Piece { side, king })
    }

    /// Every legal route, with the move that it makes.
    pub fn routes(&self) -> Vec<(DraughtsMove<G>, Vec<Square>)> {
        let mut routes = Vec::new();
        let captures = self.each_capture(|mv, trail| {
            let mut route: Vec<_> = trail.backwards().map(G::square).collect();
            route.reverse();
            routes.push((mv, route));
        });
        if !captures {
            self.each_slide(|mv| routes.push((mv, vec![G::square(mv.from), G::square(mv.to)])));
        }
        routes
    }

    /// The rule that an illegal route breaks.
    fn refusal(&self, route: &[Square]) -> Refusal {
        let [from, _, ..] = *route else {
            return Refusal::NoSuchMove;
        };
        if self.piece_at(from).is_none_or(|piece| piece.side != self.turn) {
            Refusal::NotYours
        } else if !self.must_capture() {
            Refusal::CannotGoThere
        } else if self.routes().iter().any(|(_, legal)| legal.starts_with(route)) {
            Refusal::MustGoOn
        } else {
            Refusal::MustCapture
        }
    }

    /// The piece of the other side's that lies between two squares of a line.
    fn victim_between(&self, from: Square, to: Square) -> Option<Square> {
        let direction = (to.file.cmp(&from.file) as i8, to.rank.cmp(&from.rank) as i8);
        std::iter::successors(Some(from), |at| at.shifted(direction, G::SIZE))
            .take_while(|&at| at != to)
            .find(|&at| self.piece_at(at).is_some_and(|piece| piece.side != self.turn))
    }
}

impl<G: Geometry> Game for Draughts<G> {
    type Move = DraughtsMove<G>;

    fn turn(&self) -> Side {
        self.turn
    }

    fn size(&self) -> u8 {
        G::SIZE
    }

    fn key(&self) -> u64 {
        let [first, second] = self.pieces.0.map(Bits::fold);
        scramble(scramble(scramble(first) ^ second) ^ self.kings.fold()) ^ self.turn as u64
    }

    fn outcome(&self) -> Option<Outcome> {
        // A win on the last move that a draw count allows stands, so wins are looked for first.
        if !self.pieces[self.turn].any() {
            Some(Outcome::win(!self.turn, Reason::NoPieces))
        } else if !self.can_move() {
            Some(Outcome::win(!self.turn, Reason::Blocked))
        } else {
            self.drawn_by_count().map(Outcome::draw)
        }
    }

    fn push_moves(&self, moves: &mut Vec<Self::Move>) {
        let first = moves.len();
        let captures = self.each_capture(|mv, _| {
            if !moves[first..].contains(&mv) {
                moves.push(mv);
            }
        });
        if !captures {
            self.each_slide(|mv| moves.push(mv));
        }
    }

    fn play_unchecked(&mut self, mv: Self::Move) {
        let before = *self;
        let (from, to) = (G::Bits::bit(mv.from), G::Bits::bit(mv.to));
        self.pieces[self.turn] = self.pieces[self.turn] & !from | to;
        self.pieces[!self.turn] = self.pieces[!self.turn] & !mv.taken;
        self.kings = self.kings & !(from | mv.taken) | if mv.king { to } else { G::Bits::NONE };
        self.turn = !self.turn;
        // Every count needs a king.
        if before.kings.any() {
            self.count_move(&before);
        }
    }

    fn check(&self, mv: &Move) -> Result<Self::Move, Refusal> {
        let Move::Route(route) = mv else {
            return Err(Refusal::NoSuchMove);
        };
        let legal = self.routes().into_iter().find(|(_, legal)| legal == route);
        legal.map(|(mv, _)| mv).ok_or_else(|| self.refusal(route))
    }

    fn spell(&self, mv: Self::Move) -> Move {
        let first = self.routes().into_iter().find(|&(legal, _)| legal == mv);
        Move::Route(first.map(|(_, route)| route).unwrap_or_default())
    }

    fn steps(&self, mv: &Move) -> Vec<Step> {
        let Move::Route(route) = mv else {
            return Vec::new();
        };
        let mut king = self.piece_at(route[0]).is_some_and(|piece| piece.king);
        let (mut steps, mut taken) = (Vec::new(), Vec::new());
        for (leg, (&from, &to)) in (2..).zip(route.iter().zip(&route[1..])) {
            match self.victim_between(from, to) {
                Some(over) => {
                    steps.push(Step::Hop { from, over, to });
                    taken.push(Step::Take(over));
                }
                None => steps.push(Step::Slide { from, to }),
            }
            let far_row = G::FAR_ROWS[self.turn as usize];
            let far = G::index(to).is_some_and(|to| G::Bits::bit(to).meets(far_row));
            if far && !king && (self.rules.crowns_at_once || leg == route.len()) {
                steps.push(Step::Crown(to));
                king = true;
            }
        }
        steps.append(&mut taken);
        steps
    }

    fn move_text(&self, mv: Self::Move) -> String {
        self.write_move(mv)
    }

    fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        self.read_move(text).map(Move::Route)
    }
}
