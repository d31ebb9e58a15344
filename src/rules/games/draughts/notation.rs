//! The names of squares, and PDN's notation for moves.

use super::rule_set::Notation;
use super::{Draughts, DraughtsMove, Geometry};
use crate::rules::{Bits, Game, Refusal, Side, Square};

impl<G: Geometry> Draughts<G> {
    const IN_RANK: u8 = G::SIZE / G::PACKING;

    fn turned(square: Square) -> Square {
        Square::new(
            (G::SIZE - 1).wrapping_sub(square.file),
            (G::SIZE - 1).wrapping_sub(square.rank),
        )
    }

    /// `None` where squares go by letter and rank, or for one that is not played on.
    pub fn number(&self, square: Square) -> Option<u8> {
        self.index(square)?;
        let seen = match self.rules.notation {
            Notation::Algebraic => return None,
            Notation::FromTopLeft => square,
            Notation::FromBottomRight => Self::turned(square),
        };
        Some((G::SIZE - 1 - seen.rank) * Self::IN_RANK + seen.file / G::PACKING + 1)
    }

    /// Files also number the squares of the algebraic variants, from the top left.
    pub(super) fn numbered(&self, number: u8) -> Option<Square> {
        let index = number.checked_sub(1)?;
        let rank = (G::SIZE - 1).checked_sub(index / Self::IN_RANK)?;
        let pair = (0..G::PACKING)
            .map(|offset| Square::new(index % Self::IN_RANK * G::PACKING + offset, rank));
        let is_turned = self.rules.notation == Notation::FromBottomRight;
        pair.map(|square| if is_turned { Self::turned(square) } else { square })
            .find(|&square| self.index(square).is_some())
    }

    pub(super) fn name(&self, square: Square) -> String {
        self.number(square).map_or_else(|| square.to_string(), |number| number.to_string())
    }

    /// Reads `c3` or `21`. Letters and ranks are always as White sees them.
    pub(super) fn read_square(&self, name: &str) -> Option<Square> {
        match Square::parse(name) {
            Some(square) if self.rules.white == Side::Second => Some(Self::turned(square)),
            Some(square) => Some(square),
            None => self.numbered(name.parse().ok()?),
        }
    }

    /// The ends of a move, or its whole route if another move has the same ends.
    pub(super) fn write_move(&self, mv: DraughtsMove<G>) -> String {
        let is_twin =
            |other: &DraughtsMove<G>| (other.from, other.to) == (mv.from, mv.to) && *other != mv;
        if mv.taken.any() && self.moves().iter().any(is_twin) {
            let names: Vec<_> = self.route_of(mv).into_iter().map(|at| self.name(at)).collect();
            return names.join(self.rules.capture_sign.encode_utf8(&mut [0; 4]));
        }
        self.write_ends(mv)
    }

    pub(super) fn write_ends(&self, mv: DraughtsMove<G>) -> String {
        let sign = if mv.taken.any() { self.rules.capture_sign } else { '-' };
        let [from, to] = [mv.from, mv.to].map(|index| self.square(index));
        match self.number(from).zip(self.number(to)) {
            Some((from, to)) => format!("{from}{sign}{to}"),
            None => format!("{from}{sign}{to}"),
        }
    }

    /// A route for each legal move that a text can mean. A whole route means only that; but one
    /// jump is also the short form of a longer way round, so it is merely listed first.
    pub(super) fn read_move(&self, text: &str) -> Result<Vec<Vec<Square>>, Refusal> {
        if let [file @ b'a'..=b'h', b'a'..=b'h' | b'-' | b':' | b'x', ..] = *text.as_bytes() {
            return self.read_short_move(char::from(file), &text[1..]);
        }
        let names = text.split(['-', ':', 'x', 'X']).flat_map(Square::split_names);
        let written: Option<Vec<_>> = names.map(|name| self.read_square(name)).collect();
        let written = written.filter(|written| written.len() > 1).ok_or(Refusal::NoSuchMove)?;
        if !self.must_capture() {
            self.follow(&written).ok_or_else(|| self.refusal(&written))?;
            return Ok(vec![written]);
        }
        let mut routes = self.routes();
        if written.len() > 2 && routes.iter().any(|(_, route)| *route == written) {
            return Ok(vec![written]);
        }
        routes.sort_by_key(|(_, route)| *route != written);
        let fits = |route: &[Square]| {
            let mut landings = route[1..route.len() - 1].iter();
            (route.first(), route.last()) == (written.first(), written.last())
                && written[1..written.len() - 1]
                    .iter()
                    .all(|square| landings.any(|landing| landing == square))
        };
        let mut seen = Vec::new();
        routes.retain(|(mv, route)| {
            let is_new = fits(route) && !seen.contains(mv);
            seen.extend(is_new.then_some(*mv));
            is_new
        });
        if routes.is_empty() {
            Err(self.refusal(&written))
        } else {
            Ok(routes.into_iter().map(|(_, route)| route).collect())
        }
    }

    /// Reads a move such as `cd4`, which gives only the file that it starts on.
    fn read_short_move(&self, file: char, rest: &str) -> Result<Vec<Vec<Square>>, Refusal> {
        let readings =
            (1..=8).filter_map(|rank| self.read_move(&format!("{file}{rank}{rest}")).ok());
        let routes: Vec<_> = readings.flatten().collect();
        if routes.is_empty() { Err(Refusal::NoSuchMove) } else { Ok(routes) }
    }
}
