//! Positions as PDN's FEN. A tower is its top, then what is under it: `Kc3(wbB)`.

use std::fmt;

use super::rule_set::{RuleSet, Start};
use super::towers::{MOST_PIECES, Under};
use super::{Draughts, Geometry};
use crate::rules::{Arrangement, Bits, BySide, Cell, Game, Piece, PositionError, Side, Square};

const SHAPE: &str = "a FEN such as W:Wa1,Kc3:Bb8 or B:W21-32:B1,K2";

impl<G: Geometry> Draughts<G> {
    /// Reads a FEN, or sets up the start if there is none.
    pub fn parse(rules: &'static RuleSet, fen: Option<&str>) -> Result<Self, PositionError> {
        let pieces = BySide::both(G::Bits::NONE);
        let kings = G::Bits::NONE;
        let mut position = Self {
            rules,
            pieces,
            kings,
            under: G::Under::default(),
            turn: Side::First,
            counts: Default::default(),
        };
        match fen {
            Some(fen) => position.read_fen(fen)?,
            None => position.set_up(),
        }
        Ok(position)
    }

    fn set_up(&mut self) {
        for (index, side) in
            G::SQUARES.indices().flat_map(|index| Side::BOTH.map(|side| (index, side)))
        {
            let Square { file, rank } = G::square(index);
            let [file, rank] = [file, rank]
                .map(|line| if side == Side::First { line } else { G::SIZE - 1 - line });
            let is_home = match self.rules.start {
                Start::Ranks(from, to) => (from..to).contains(&rank),
                Start::Diagonal => file > rank,
            };
            if is_home {
                self.put(index, Piece::plain(side));
            }
        }
    }

    fn side_of(&self, letter: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.letter(side).eq_ignore_ascii_case(letter))
    }

    fn letter(&self, side: Side) -> &'static str {
        if side == self.rules.white { "W" } else { "B" }
    }

    fn read_fen(&mut self, fen: &str) -> Result<(), PositionError> {
        let misshapen = || PositionError::syntax(SHAPE, fen);
        let fields: Vec<_> = fen.trim_end_matches('.').split(':').map(str::trim).collect();
        // lidraughts adds its half-move clock and move number, as `:H0:F1`.
        let is_counter = |field: &&str| {
            field.strip_prefix(['H', 'F']).is_some_and(|number| number.parse::<u32>().is_ok())
        };
        let [turn, one, other, ref counters @ ..] = fields[..] else {
            return Err(misshapen());
        };
        if !counters.iter().all(is_counter) {
            return Err(misshapen());
        }
        self.turn =
            self.side_of(turn).ok_or_else(|| PositionError::syntax("W or B to move", turn))?;
        let [one, other] = [one, other].map(|field| {
            let (colour, list) = field.split_at_checked(1)?;
            Some((self.side_of(colour)?, list))
        });
        let (one, other) = one.zip(other).filter(|(a, b)| a.0 != b.0).ok_or_else(misshapen)?;
        let mut pieces = 0;
        for (side, list) in [one, other] {
            for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
                self.read_item(side, item, &mut pieces)?;
            }
        }
        Ok(())
    }

    fn read_item(
        &mut self,
        side: Side,
        item: &str,
        pieces: &mut usize,
    ) -> Result<(), PositionError> {
        let (top, below) = match item.strip_suffix(')').and_then(|item| item.split_once('(')) {
            Some(tower) if G::Under::EXISTS => tower,
            _ => (item, ""),
        };
        let prisoner = |letter: char| {
            let side = self.side_of(letter.encode_utf8(&mut [0; 4]))?;
            Some(Piece::plain(side).crowned_if(letter.is_uppercase()))
        };
        let below: Option<Vec<_>> = below.chars().map(prisoner).collect();
        let below =
            below.ok_or_else(|| PositionError::syntax("w, b, W or B under a tower's top", item))?;
        let name = top.strip_prefix(['K', 'k']);
        let indices = self
            .read_squares(name.unwrap_or(top))
            .ok_or_else(|| PositionError::syntax("a square that is played on", item))?;
        for index in indices {
            *pieces += 1 + below.len();
            if G::Under::EXISTS {
                PositionError::check_range("the number of pieces", *pieces, 0..=MOST_PIECES)?;
            }
            let bit = G::Bits::bit(index);
            if self.occupied().meets(bit) {
                return Err(PositionError::TwoPieces(self.name(self.square(index))));
            }
            // A prisoner can be uncovered on any row.
            if name.is_none() && bit.meets(G::FAR_ROWS[side as usize]) && !G::Under::EXISTS {
                return Err(PositionError::Uncrowned(self.name(self.square(index))));
            }
            self.put(index, Piece::plain(side).crowned_if(name.is_some()));
            self.under.carry(index, index, G::Under::prisoners(below.iter().rev().copied()));
        }
        Ok(())
    }

    /// Reads `c3`, `21` or `21-32`.
    fn read_squares(&self, text: &str) -> Option<Vec<u8>> {
        let Some((low, high)) = text.split_once('-') else {
            return Some(vec![self.index(self.read_square(text)?)?]);
        };
        let numbers = low.trim().parse().ok()?..=high.trim().parse().ok()?;
        let indices: Option<Vec<_>> =
            numbers.map(|number| self.index(self.numbered(number)?)).collect();
        indices.filter(|indices| !indices.is_empty())
    }

    /// The FEN of any pieces under these rules.
    pub(super) fn fen_of(&self, arrangement: &Arrangement) -> String {
        let towers = arrangement.cells().filter_map(|(square, cell)| match cell {
            Cell::Piece(top, below) => Some((square, (top, below))),
            _ => None,
        });
        let mut towers: Vec<_> = towers.collect();
        towers.sort_by_key(|&(square, _)| (self.number(square), square));
        let [white, black] = [self.rules.white, !self.rules.white].map(|side| {
            let own = towers.iter().filter(|(_, (top, _))| top.side == side);
            let items: Vec<_> =
                own.map(|&(square, (&top, below))| self.write_item(square, top, below)).collect();
            format!("{}{}", self.letter(side), items.join(","))
        });
        format!("{}:{white}:{black}", self.letter(arrangement.turn))
    }

    fn write_item(&self, square: Square, piece: Piece, below: &[Piece]) -> String {
        let letter = |piece: Piece| {
            if piece.king {
                self.letter(piece.side).into()
            } else {
                self.letter(piece.side).to_lowercase()
            }
        };
        let below: String = below.iter().copied().map(letter).collect();
        let below = if below.is_empty() { below } else { format!("({below})") };
        format!("{}{}{below}", if piece.king { "K" } else { "" }, self.name(square))
    }
}

impl<G: Geometry> fmt::Display for Draughts<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen_of(&self.arrangement()))
    }
}
