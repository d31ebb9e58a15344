//! Draughts: one bitboard generator, driven by a board's [`Geometry`] and a [`RuleSet`].
//!
//! The first side always starts at rank 0, also where that is Black.

mod bits;
mod draws;
mod fen;
mod generate;
mod geometry;
mod notation;
mod routes;
pub(crate) mod rule_set;
mod towers;

pub(crate) use bits::Bits;
pub(crate) use geometry::{Eight, Geometry, Stacked, Straight, Ten, Twelve};
use rule_set::{RuleSet, Twist};
pub(crate) use towers::Under;

use super::{BySide, Game, Move, Outcome, Piece, Reason, Refusal, Side, Square, Step, scramble};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Draughts<G: Geometry> {
    pub rules: &'static RuleSet,
    /// In bashni, the tops of the towers.
    pub pieces: BySide<G::Bits>,
    pub kings: G::Bits,
    pub under: G::Under,
    turn: Side,
    counts: draws::Counts,
}

/// What a move does. Routes that do the same are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DraughtsMove<G: Geometry> {
    pub taken: G::Bits,
    haul: <G::Under as Under>::Haul,
    pub from: u8,
    pub to: u8,
    /// Whether the piece ends the move as a king.
    pub king: bool,
}

impl<G: Geometry> Draughts<G> {
    pub fn occupied(&self) -> G::Bits {
        self.pieces[Side::First] | self.pieces[Side::Second]
    }

    /// Other pieces under the same rules, with the first side to move.
    pub fn with_pieces(&self, pieces: BySide<G::Bits>, kings: G::Bits) -> Self {
        Self { pieces, kings, turn: Side::First, counts: Default::default(), ..*self }
    }

    /// A mirrored board is the usual one, seen in a mirror.
    fn mirror(&self, square: Square) -> Square {
        if self.rules.is_mirrored {
            Square::new((G::SIZE - 1).wrapping_sub(square.file), square.rank)
        } else {
            square
        }
    }

    fn index(&self, square: Square) -> Option<u8> {
        G::index(self.mirror(square))
    }

    fn square(&self, index: u8) -> Square {
        self.mirror(G::square(index))
    }

    fn piece(&self, index: u8) -> Option<Piece> {
        let bit = G::Bits::bit(index);
        let side = Side::BOTH.into_iter().find(|&side| self.pieces[side].meets(bit))?;
        Some(Piece { side, king: self.kings.meets(bit) })
    }

    pub fn is_played_on(&self, square: Square) -> bool {
        self.index(square).is_some()
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.piece(self.index(square)?)
    }

    /// What lies under the piece on a square, from the top down.
    pub fn under(&self, square: Square) -> Vec<Piece> {
        self.index(square).map(|index| self.under.pieces(index).collect()).unwrap_or_default()
    }

    fn put(&mut self, index: u8, Piece { side, king }: Piece) {
        let bit = G::Bits::bit(index);
        self.pieces[side] = self.pieces[side] | bit;
        self.kings = self.kings | bit.when(king);
    }

    #[inline(always)]
    fn move_pieces(&mut self, mv: DraughtsMove<G>) {
        let (from, to) = (G::Bits::bit(mv.from), G::Bits::bit(mv.to));
        let kept = !(from | mv.taken);
        self.pieces = self.pieces.map(|pieces| pieces & kept | to.when(pieces.meets(from)));
        self.kings = self.kings & kept | to.when(mv.king);
        self.turn = !self.turn;
        self.under.carry(mv.from, mv.to, mv.haul);
        for index in mv.taken.when(G::Under::EXISTS).indices() {
            if let Some(piece) = self.under.uncover(index) {
                self.put(index, piece);
            }
        }
    }

    #[inline(never)]
    fn push_captures(&self, capturers: (G::Bits, Side), moves: &mut Vec<DraughtsMove<G>>) {
        let (first, mut best) = (moves.len(), 0);
        self.each_capture(capturers, |mv, trail| {
            let rank = u32::from_be_bytes(self.rank(mv, trail));
            if rank > best {
                best = rank;
                moves.truncate(first);
            }
            if rank == best && !moves[first..].contains(&mv) {
                moves.push(mv);
            }
        });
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
        scramble(scramble(scramble(first) ^ second) ^ self.kings.fold())
            ^ self.under.key()
            ^ self.turn as u64
    }

    fn repetitions(&self) -> usize {
        self.rules.repetitions
    }

    fn outcome(&self) -> Option<Outcome> {
        // A win on the last move that a draw count allows stands, so wins are looked for first.
        let (stuck, reason) = match self.lost_colour() {
            Some(side) => (side, Reason::NoPieces),
            None if !self.can_move() => (self.turn, Reason::Blocked),
            None => return self.drawn().map(Outcome::draw),
        };
        Some(Outcome::win(if self.rules.twist == Twist::Giveaway { stuck } else { !stuck }, reason))
    }

    #[inline(always)]
    fn push_moves(&self, moves: &mut Vec<Self::Move>) {
        match self.due_to_capture() {
            capturers if capturers.0.any() => self.push_captures(capturers, moves),
            _ if self.rules.twist == Twist::SharedPieces && self.lost_colour().is_some() => {}
            _ => self.push_slides(moves),
        }
    }

    #[inline(always)]
    fn count_without_listing(&self) -> Option<usize> {
        (self.rules.twist != Twist::SharedPieces && !self.must_capture())
            .then(|| self.count_slides() as usize)
    }

    fn play_unchecked(&mut self, mv: Self::Move) {
        let before = *self;
        self.move_pieces(mv);
        // Every count needs a king.
        if before.kings.any() {
            self.count_move(&before, mv);
        }
    }

    #[inline(always)]
    fn play_ignoring_draws(&mut self, mv: Self::Move) {
        self.move_pieces(mv);
    }

    fn check(&self, mv: &Move) -> Result<Self::Move, Refusal> {
        let Move::Route(route) = mv else {
            return Err(Refusal::NoSuchMove);
        };
        self.follow(route).ok_or_else(|| self.refusal(route))
    }

    fn spell(&self, mv: Self::Move) -> Move {
        Move::Route(self.route_of(mv))
    }

    fn steps(&self, mv: &Move) -> Vec<Step> {
        match mv {
            Move::Route(route) => self.steps_along(route),
            _ => Vec::new(),
        }
    }

    fn move_text(&self, mv: Self::Move) -> String {
        self.write_move(mv)
    }

    fn readings(&self, text: &str) -> Result<Vec<Move>, Refusal> {
        Ok(self.read_move(text)?.into_iter().map(Move::Route).collect())
    }
}
