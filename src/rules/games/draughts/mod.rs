//! Draughts: one bitboard generator, driven by a board's [`Geometry`] and a [`RuleSet`].
//!
//! The first side always starts at rank 0, also where that is Black.

mod draws;
mod fen;
mod generate;
mod geometry;
mod notation;
mod routes;
pub(crate) mod rule_set;
mod single_jumps;
mod towers;

pub(crate) use geometry::{Eight, Geometry, Stacked, Straight, Ten, Twelve};
use rule_set::{Notation, Priority, RuleSet, Twist};
pub(crate) use towers::Under;

use crate::rules::Bits;
use crate::rules::OpeningRule;
use crate::rules::{
    Arrangement, BoardOptions, BySide, Cell, Contents, Game, Layout, Move, Odds, OddsKind, Outcome,
};
use crate::rules::{
    Piece, PositionError, Reason, Refusal, SetupError, Side, Square, Step, Traits, splitmix64,
};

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
    prisoners: <G::Under as Under>::Prisoners,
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
        Some(Piece::plain(side).crowned_if(self.kings.meets(bit)))
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.piece(self.index(square)?)
    }

    fn put(&mut self, index: u8, Piece { side, king, .. }: Piece) {
        let bit = G::Bits::bit(index);
        self.pieces[side] = self.pieces[side] | bit;
        self.kings = self.kings | bit.when(king);
    }

    #[inline(always)]
    fn move_pieces(&mut self, mv: DraughtsMove<G>) {
        let from = G::Bits::bit(mv.from);
        let to = G::Bits::bit(mv.to);
        let kept = !(from | mv.taken);
        self.pieces = self.pieces.map(|pieces| pieces & kept | to.when(pieces.meets(from)));
        self.kings = self.kings & kept | to.when(mv.king);
        self.turn = !self.turn;
        self.under.carry(mv.from, mv.to, mv.prisoners);
        for index in mv.taken.when(G::Under::EXISTS).indices() {
            if let Some(piece) = self.under.uncover(index) {
                self.put(index, piece);
            }
        }
    }

    /// The outcome, for a caller that already knows whether a capture is due.
    #[inline(always)]
    pub fn outcome_given(&self, must_capture: bool) -> Option<Outcome> {
        // A win on the last move that a draw count allows stands, so wins are looked for first.
        let (stuck, reason) = match self.lost_colour() {
            Some(side) => (side, Reason::NoPieces),
            None if !must_capture && !self.can_slide() => (self.turn, Reason::Blocked),
            None => return self.drawn().map(Outcome::draw),
        };
        Some(Outcome::win(if self.rules.twist == Twist::Giveaway { stuck } else { !stuck }, reason))
    }

    #[inline(always)]
    fn push_captures(
        &self,
        (mut pieces, colour): (G::Bits, Side),
        moves: &mut Vec<DraughtsMove<G>>,
    ) {
        match self.first_jumps((pieces, colour)) {
            Some(jumps) if !jumps.goes_on.any() => return jumps.push(pieces, moves),
            Some(jumps) if self.rules.priority != Priority::Free && !self.rules.crowns_at_once => {
                pieces = jumps.goes_on;
            }
            _ => {}
        }
        self.push_long_captures((pieces, colour), moves);
    }

    #[inline(never)]
    fn push_long_captures(&self, capturers: (G::Bits, Side), moves: &mut Vec<DraughtsMove<G>>) {
        let first = moves.len();
        let mut best = 0;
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
    type Rules = RuleSet;
    type Move = DraughtsMove<G>;

    fn traits(rules: &RuleSet) -> Traits {
        let pieces =
            [false, true].map(|king| Side::BOTH.map(|side| Piece::plain(side).crowned_if(king)));
        Traits {
            options: Vec::new(),
            contents: Contents::Pieces { pieces: pieces.concat(), stack: G::Under::EXISTS },
            white: Some(rules.white),
            has_home_edges: true,
            numbers_each_move: false,
            has_extra_turns: false,
            opening_rules: &[OpeningRule::Ballot],
            position_format: "a PDN FEN",
            position_example: match rules.notation {
                Notation::Algebraic => "W:Wa3,Kc3:Bb6,d6",
                Notation::FromTopLeft | Notation::FromBottomRight => "W:W21,K22:B5,6",
            },
        }
    }

    fn read(
        rules: &'static RuleSet,
        _: BoardOptions,
        fen: Option<&str>,
    ) -> Result<Self, PositionError> {
        Self::parse(rules, fen)
    }

    fn layout(&self) -> Layout {
        G::SQUARES.indices().map(|index| self.square(index)).collect()
    }

    fn cell(&self, square: Square) -> Cell {
        let Some(index) = self.index(square) else { return Cell::Empty };
        self.piece(index)
            .map_or(Cell::Empty, |top| Cell::Piece(top, self.under.pieces(index).collect()))
    }

    fn compose(&self, arrangement: &Arrangement) -> Result<String, SetupError> {
        let counts = arrangement.piece_counts();
        let usual = self.pieces.map(|pieces| pieces.count() as usize);
        let has_no_tower = |&side: &Side| {
            arrangement.cells().filter_map(|(_, cell)| cell.top()).all(|top| top.side != side)
        };
        if let Some(side) = Side::BOTH.into_iter().find(|&side| counts[side] > usual[side]) {
            Err(SetupError::TooManyPieces { side, most: usual[side] })
        } else if arrangement.is_empty() {
            Err(SetupError::Empty)
        } else if let Some(side) = Side::BOTH.into_iter().find(has_no_tower) {
            Err(SetupError::NoPieces(side))
        } else {
            Ok(self.fen_of(arrangement))
        }
    }

    fn spellings(&self) -> Vec<Move> {
        self.routes().into_iter().map(|(_, route)| Move::Route(route)).collect()
    }

    fn square_number(&self, square: Square) -> Option<u8> {
        self.number(square)
    }

    fn moves_to_a_draw(&self) -> Option<u8> {
        self.least_moves_left()
    }

    #[inline(always)]
    fn must_capture(&self) -> bool {
        self.due_to_capture().0.any()
    }

    #[inline(always)]
    fn reversible_plies(&self) -> usize {
        // Men can come back only sideways, or as prisoners.
        let is_uncounted = self.rules.draws.is_empty() && self.kings.any();
        if G::IS_STRAIGHT || G::Under::EXISTS || is_uncounted {
            usize::MAX
        } else {
            self.king_plies().into()
        }
    }

    fn odds_kind(&self) -> Option<OddsKind> {
        (self.rules.twist == Twist::None).then_some(OddsKind::Pieces)
    }

    /// The men are taken from the back.
    fn start_with(&self, odds: Odds) -> Option<String> {
        let mut arrangement = self.arrangement();
        let giver = !odds.receiver;
        let own =
            arrangement.cells().filter(|(_, cell)| cell.top().is_some_and(|top| top.side == giver));
        let mut men: Vec<_> = own.map(|(square, _)| square).collect();
        men.sort_by_key(|square| (square.rank, square.file));
        if giver == Side::Second {
            men.reverse();
        }
        men.into_iter()
            .take(odds.amount.into())
            .for_each(|square| arrangement.set(square, Cell::Empty));
        self.compose(&arrangement).ok()
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn size(&self) -> u8 {
        G::SIZE
    }

    fn key(&self) -> u64 {
        let [first, second] = self.pieces.0.map(Bits::fold);
        splitmix64(splitmix64(splitmix64(first) ^ second) ^ self.kings.fold())
            ^ self.under.key()
            ^ self.turn as u64
    }

    fn repetitions(&self) -> usize {
        self.rules.repetitions
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome_given(self.must_capture())
    }

    #[inline(always)]
    fn push_moves(&self, moves: &mut Vec<Self::Move>) {
        match self.due_to_capture() {
            capturers if capturers.0.any() => self.push_captures(capturers, moves),
            _ if self.rules.twist == Twist::SharedPieces && self.lost_colour().is_some() => {}
            _ => self.each_quiet_move(|mv| moves.push(mv)),
        }
    }

    #[inline(always)]
    fn count_without_listing(&self) -> Option<usize> {
        let count = match self.due_to_capture() {
            _ if self.rules.twist == Twist::SharedPieces => return None,
            capturers if capturers.0.any() => {
                self.first_jumps(capturers).filter(|jumps| !jumps.goes_on.any())?.count()
            }
            _ => self.count_slides(),
        };
        Some(count as usize)
    }

    #[inline(always)]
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

    fn short_move_text(&self, mv: Self::Move) -> String {
        self.write_ends(mv)
    }

    fn move_text(&self, mv: Self::Move) -> String {
        self.write_move(mv)
    }

    fn readings(&self, text: &str) -> Result<Vec<Move>, Refusal> {
        Ok(self.read_move(text)?.into_iter().map(Move::Route).collect())
    }
}
