//! PDN's notation for moves, and its FEN for positions.

use std::fmt;

use super::{Bits, Draughts, DraughtsMove, Geometry, RuleSet};
use crate::rules::{BySide, Game, Move, PositionError, Refusal, Side, Square};

const SHAPE: &str = "a FEN such as W:Wa1,Kc3:Bb8";

impl<G: Geometry> Draughts<G> {
    /// Reads a FEN, or sets up the start if there is none.
    pub fn parse(rules: &'static RuleSet, fen: Option<&str>) -> Result<Self, PositionError> {
        let mut position = Self {
            rules,
            pieces: BySide::both(G::Bits::NONE),
            kings: G::Bits::NONE,
            turn: Side::First,
            counts: Default::default(),
        };
        match fen {
            Some(fen) => position.read_fen(fen)?,
            None => {
                for index in G::SQUARES.indices() {
                    match G::square(index).rank {
                        rank if rank < rules.rows => position.put(index, Side::First, false)?,
                        rank if rank >= G::SIZE - rules.rows => {
                            position.put(index, Side::Second, false)?
                        }
                        _ => {}
                    }
                }
            }
        }
        Ok(position)
    }

    fn read_fen(&mut self, fen: &str) -> Result<(), PositionError> {
        let misshapen = || PositionError::syntax(SHAPE, fen);
        let fields: Vec<_> = fen.trim_end_matches('.').split(':').map(str::trim).collect();
        let [turn, one, other] = fields[..] else {
            return Err(misshapen());
        };
        self.turn = side_of(turn).ok_or_else(|| PositionError::syntax("W or B to move", turn))?;
        let [one, other] = [one, other].map(|field| {
            let (colour, list) = field.split_at_checked(1)?;
            Some((side_of(colour)?, list))
        });
        let (one, other) = one.zip(other).filter(|(a, b)| a.0 != b.0).ok_or_else(misshapen)?;
        for (side, list) in [one, other] {
            for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
                let name = item.strip_prefix(['K', 'k']);
                let indices = Self::read_squares(name.unwrap_or(item))
                    .ok_or_else(|| PositionError::syntax("a dark square of the board", item))?;
                for index in indices {
                    self.put(index, side, name.is_some())?;
                }
            }
        }
        Ok(())
    }

    fn put(&mut self, index: u8, side: Side, king: bool) -> Result<(), PositionError> {
        let bit = G::Bits::bit(index);
        if self.occupied().meets(bit) {
            return Err(PositionError::TwoPieces(G::square(index)));
        }
        if king {
            self.kings = self.kings | bit;
        } else if bit.meets(G::FAR_ROWS[side as usize]) {
            return Err(PositionError::Uncrowned(G::square(index)));
        }
        self.pieces[side] = self.pieces[side] | bit;
        Ok(())
    }

    /// Reads `c3`, `21` or `21-32`.
    fn read_squares(text: &str) -> Option<Vec<u8>> {
        let Some((low, high)) = text.split_once('-') else {
            return Some(vec![G::index(Self::read_square(text)?)?]);
        };
        let numbers = low.trim().parse().ok()?..=high.trim().parse().ok()?;
        let indices: Option<Vec<_>> = numbers.map(|n| G::index(Self::numbered(n)?)).collect();
        indices.filter(|indices| !indices.is_empty())
    }

    fn read_square(name: &str) -> Option<Square> {
        Square::parse(name).or_else(|| Self::numbered(name.parse().ok()?))
    }

    /// Squares are numbered from the top left, as the first side sees them.
    fn numbered(number: u8) -> Option<Square> {
        let (index, in_rank) = (number.checked_sub(1)?, G::SIZE / 2);
        let rank = (G::SIZE - 1).checked_sub(index / in_rank)?;
        Some(Square::new(index % in_rank * 2 + rank % 2, rank))
    }

    /// The ends of a move, or its whole route if another move has the same ends.
    pub(super) fn write_move(&self, mv: DraughtsMove<G>) -> String {
        let sign = if mv.taken.any() { self.rules.capture_sign } else { '-' };
        let twin =
            |other: &DraughtsMove<G>| (other.from, other.to) == (mv.from, mv.to) && *other != mv;
        let squares = match self.moves().iter().any(twin).then(|| self.spell(mv)) {
            Some(Move::Route(route)) => route,
            _ => vec![G::square(mv.from), G::square(mv.to)],
        };
        let names: Vec<_> = squares.iter().map(Square::to_string).collect();
        names.join(&sign.to_string())
    }

    /// The route that a text means. One that fits no legal move comes back as written.
    pub(super) fn read_move(&self, text: &str) -> Result<Vec<Square>, Refusal> {
        let names = text.split(['-', ':', 'x', 'X']).map(str::trim);
        let written: Option<Vec<_>> = names.map(Self::read_square).collect();
        let written = written.ok_or(Refusal::NoSuchMove)?;
        let mut routes = self.routes();
        let [from, to] = written[..] else {
            return Ok(written);
        };
        if routes.iter().any(|(_, route)| *route == written) {
            return Ok(written);
        }
        routes.retain(|(mv, _)| (G::square(mv.from), G::square(mv.to)) == (from, to));
        if routes.iter().any(|(mv, _)| *mv != routes[0].0) {
            return Err(Refusal::Ambiguous);
        }
        Ok(routes.into_iter().next().map_or(written, |(_, route)| route))
    }
}

const COLOURS: BySide<&str> = BySide(["W", "B"]);

fn side_of(colour: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| COLOURS[side].eq_ignore_ascii_case(colour))
}

impl<G: Geometry> fmt::Display for Draughts<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(COLOURS[self.turn])?;
        for side in Side::BOTH {
            let names = Square::all(G::SIZE).filter_map(|square| {
                let piece = self.piece_at(square).filter(|piece| piece.side == side)?;
                Some(format!("{}{square}", if piece.king { "K" } else { "" }))
            });
            write!(f, ":{}{}", COLOURS[side], names.collect::<Vec<_>>().join(","))?;
        }
        Ok(())
    }
}
