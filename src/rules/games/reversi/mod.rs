//! Reversi, on 6, 8 or 10 squares a side. Rank 0 is row 1, which is drawn at the top.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bitboard;
pub(crate) mod refusal;
#[cfg(test)]
mod tests;
mod text;

#[cfg(target_arch = "x86_64")]
pub(crate) use crate::simd::Avx2 as Vectorised;
pub(crate) use bitboard::{Discs, Generator, Portable, Word};

use crate::rules::{
    Arrangement, Bits, BoardOption, BoardOptions, BySide, Cell, Contents, Game, Odds, OddsKind,
};
use crate::rules::{
    Layout, Move, OpeningRule, OptionSpec, Outcome, Piece, PositionError, Reason, Refusal,
};
use crate::rules::{SetupError, Side, Square, Step, Traits, splitmix64, symmetric_key};

pub(crate) const SIZES: [u8; 3] = [6, 8, 10];
const USUAL_SIZE: u8 = 8;
const PASS: &str = "pass";

/// Other processors have no generator of their own.
#[cfg(not(target_arch = "x86_64"))]
pub(crate) struct Vectorised;

#[cfg(not(target_arch = "x86_64"))]
impl Vectorised {
    pub fn detect() -> Option<Portable<u64>> {
        None
    }
}

/// Which side wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    MostDiscs,
    FewestDiscs,
}

impl Aim {
    /// What one disc more is worth.
    pub fn sign(self) -> i32 {
        if self == Self::MostDiscs { 1 } else { -1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reversi {
    pub aim: Aim,
    size: u8,
    /// Up to size 8 they take only the low 64 bits.
    discs: BySide<u128>,
    turn: Side,
}

/// Runs generic code with the fastest [`Generator`] for a game, and its [`Discs`].
macro_rules! with_generator {
    ($game:expr, $generator:ident, $discs:ident => $body:expr) => {{
        use $crate::rules::games::reversi::{Portable, Word};
        let wide = $game.discs();
        match ($game.stride(), $crate::rules::games::reversi::Vectorised::detect()) {
            (8, Some($generator)) => {
                let $discs = wide.convert(u64::narrowed);
                $body
            }
            (8, None) => {
                let $generator = Portable::<u64>::default();
                let $discs = wide.convert(u64::narrowed);
                $body
            }
            _ => {
                let $generator = Portable::<u128>::default();
                let $discs = wide;
                $body
            }
        }
    }};
}
pub(crate) use with_generator;

impl Reversi {
    fn start(aim: Aim, size: u8) -> Self {
        let mut game = Self { aim, size, discs: BySide::default(), turn: Side::First };
        for offset in Square::all(2) {
            let side = if offset.file == offset.rank { Side::Second } else { Side::First };
            let square = Square::new(size / 2 - 1 + offset.file, size / 2 - 1 + offset.rank);
            game.discs[side] |= u128::bit(game.index(square));
        }
        game
    }

    /// The indices from one rank to the next.
    pub fn stride(&self) -> u8 {
        self.size.max(u64::STRIDE)
    }

    pub fn index(&self, square: Square) -> u8 {
        square.rank * self.stride() + square.file
    }

    pub fn square(&self, index: u8) -> Square {
        Square::new(index % self.stride(), index / self.stride())
    }

    /// Row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all(self.size).map(|square| Square::new(square.rank, square.file))
    }

    pub fn discs(&self) -> Discs<u128> {
        let row = u128::below(self.size);
        let board: u128 = (0..self.size).map(|rank| row << (rank * self.stride())).sum();
        let [own, other] = [self.turn, !self.turn].map(|side| self.discs[side]);
        Discs { own, other, empty: board ^ own ^ other }
    }

    pub fn disc_at(&self, square: Square) -> Option<Side> {
        let bit = square.is_within(self.size).then(|| u128::bit(self.index(square)))?;
        Side::BOTH.into_iter().find(|&side| self.discs[side].meets(bit))
    }

    /// The squares that a side could play on, if it were to move.
    fn moves_of(&self, turn: Side) -> u128 {
        let game = Self { turn, ..*self };
        with_generator!(game, generator, discs => generator.run(|| generator.moves(discs).widened()))
    }

    fn flips(&self, index: u8) -> u128 {
        with_generator!(self, generator, discs => generator.run(|| generator.flips(discs, index).widened()))
    }

    /// The corner that a square touches.
    pub fn corner_beside(&self, square: Square) -> Option<Square> {
        let end = |line: u8| [0, self.size - 1].into_iter().find(|end| end.abs_diff(line) <= 1);
        Some(Square::new(end(square.file)?, end(square.rank)?)).filter(|&corner| corner != square)
    }

    pub fn is_corner(&self, square: Square) -> bool {
        [square.file, square.rank].iter().all(|&line| line == 0 || line == self.size - 1)
    }
}

impl Game for Reversi {
    type Rules = Aim;
    /// A square's index. `None` is a pass.
    type Move = Option<u8>;

    fn traits(_: &Aim) -> Traits {
        Traits {
            options: vec![OptionSpec {
                option: BoardOption::Size,
                meaning: "squares along an edge",
                values: SIZES.into(),
            }],
            contents: Contents::Pieces {
                pieces: Side::BOTH.map(Piece::plain).into(),
                stack: false,
            },
            white: Some(Side::Second),
            has_home_edges: false,
            numbers_each_move: false,
            has_extra_turns: false,
            opening_rules: &[OpeningRule::Ballot],
            position_format: "Reversi's squares",
            position_example: "--------------OX----XO-------------- X",
        }
    }

    fn read(&aim: &Aim, options: BoardOptions, text: Option<&str>) -> Result<Self, PositionError> {
        if let Some(size) = options.size.filter(|size| !SIZES.contains(size)) {
            return Err(PositionError::syntax("a size of 6, 8 or 10", &size.to_string()));
        }
        match text {
            Some(text) => Self::parse(aim, options.size, text),
            None => Ok(Self::start(aim, options.size.unwrap_or(USUAL_SIZE))),
        }
    }

    fn options(&self) -> BoardOptions {
        BoardOptions { size: Some(self.size), ..BoardOptions::default() }
    }

    fn layout(&self) -> Layout {
        self.squares().collect()
    }

    fn cell(&self, square: Square) -> Cell {
        Cell::of_pieces(self.disc_at(square).map(Piece::plain))
    }

    fn compose(&self, arrangement: &Arrangement) -> Result<String, SetupError> {
        if arrangement.is_empty() {
            return Err(SetupError::Empty);
        }
        Ok(self.write(|square| Some(arrangement.cell(square).top()?.side), arrangement.turn))
    }

    fn odds_kind(&self) -> Option<OddsKind> {
        Some(OddsKind::Corners)
    }

    /// In giveaway a corner is a burden, so the other side gets them.
    fn start_with(&self, odds: Odds) -> Option<String> {
        let last = self.size - 1;
        let corners = [(0, 0), (last, last), (last, 0), (0, last)]
            .map(|(file, rank)| Square::new(file, rank));
        let given = corners.get(..odds.amount.into())?;
        let owner = if self.aim == Aim::MostDiscs { odds.receiver } else { !odds.receiver };
        Some(self.write(
            |square| if given.contains(&square) { Some(owner) } else { self.disc_at(square) },
            self.turn,
        ))
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn size(&self) -> u8 {
        self.size
    }

    fn symmetric_key(&self) -> u64 {
        let discs = |side| self.discs[side].indices().map(move |index| (self.square(index), side));
        symmetric_key(self.size, self.turn, Side::BOTH.into_iter().flat_map(discs))
    }

    fn key(&self) -> u64 {
        let [black, white] = self.discs.0.map(Bits::fold);
        splitmix64(splitmix64(black) ^ white) ^ self.turn as u64
    }

    fn outcome(&self) -> Option<Outcome> {
        if Side::BOTH.into_iter().any(|side| self.moves_of(side).any()) {
            return None;
        }
        Some(match self.aim.sign() * self.discs().margin() {
            0 => Outcome::draw(Reason::DiscCount),
            1.. => Outcome::win(self.turn, Reason::DiscCount),
            _ => Outcome::win(!self.turn, Reason::DiscCount),
        })
    }

    fn push_moves(&self, moves: &mut Vec<Option<u8>>) {
        moves.extend(self.moves_of(self.turn).indices().map(Some));
        moves.extend(self.must_pass().then_some(None));
    }

    fn play_unchecked(&mut self, mv: Option<u8>) {
        if let Some(index) = mv {
            let flips = self.flips(index);
            self.discs[self.turn] ^= flips | u128::bit(index);
            self.discs[!self.turn] ^= flips;
        }
        self.turn = !self.turn;
    }

    fn check(&self, mv: &Move) -> Result<Option<u8>, Refusal> {
        match *mv {
            Move::Place(square) if square.is_within(self.size) => {
                let index = self.index(square);
                if self.disc_at(square).is_some() {
                    Err(refusal::SQUARE_TAKEN.into())
                } else if self.flips(index).any() {
                    Ok(Some(index))
                } else {
                    Err(refusal::NOTHING_TURNED.into())
                }
            }
            Move::Pass if self.must_pass() => Ok(None),
            Move::Pass if self.outcome().is_some() => Err(Refusal::GameOver),
            Move::Pass => Err(refusal::MUST_MOVE.into()),
            _ => Err(Refusal::NoSuchMove),
        }
    }

    fn spell(&self, mv: Option<u8>) -> Move {
        mv.map_or(Move::Pass, |index| Move::Place(self.square(index)))
    }

    /// The discs turn outwards from the new one.
    fn steps(&self, mv: &Move) -> Vec<Step> {
        let &Move::Place(placed) = mv else { return vec![Step::Pass] };
        let mut turned: Vec<_> =
            self.flips(self.index(placed)).indices().map(|index| self.square(index)).collect();
        turned.sort_by_key(|&square| square.distance(placed));
        [Step::Place(placed)].into_iter().chain(turned.into_iter().map(Step::Flip)).collect()
    }

    fn move_text(&self, mv: Option<u8>) -> String {
        mv.map_or_else(|| PASS.into(), |index| self.square(index).to_string())
    }

    fn readings(&self, text: &str) -> Result<Vec<Move>, Refusal> {
        let mv = match Square::parse(text) {
            Some(square) => Move::Place(square),
            None if text.eq_ignore_ascii_case(PASS) => Move::Pass,
            None => return Err(Refusal::NoSuchMove),
        };
        self.check(&mv).map(|_| vec![mv])
    }

    fn must_pass(&self) -> bool {
        !self.moves_of(self.turn).any() && self.moves_of(!self.turn).any()
    }

    /// With the empty squares, which go to the side with more, or are shared.
    fn final_count(&self) -> Option<BySide<u8>> {
        let squares = i32::from(self.size).pow(2);
        let margin = Self { turn: Side::First, ..*self }.discs().margin();
        Some(BySide([margin, -margin].map(|margin| ((squares + margin) / 2) as u8)))
    }

    fn perft(&self, depth: u8) -> u64 {
        if depth == 0 {
            return 1;
        }
        with_generator!(self, generator, discs => bitboard::perft(generator, discs, depth))
    }
}
