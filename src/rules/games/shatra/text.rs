//! A position's text: its rows, the side to move, the closed homes and the skipped square.

use std::fmt;

use super::board::{self, FORWARD, HOME, LAST_ROW, RANKS, SQUARES, STRIDE};
use super::{Kind, Shatra, refusal};
use crate::rules::{Arrangement, Bits, BySide, Game, PositionError, Rule, Side};

pub(super) const START: &str = "sqs/srs/brb/k/sssssss/7/7/7/7/SSSSSSS/K/BRB/SRS/SQS w Tt -";
const TURNS: BySide<&str> = BySide(["w", "b"]);
/// By which homes are closed: White's counts 1, and Black's 2.
const CLOSED: [&str; 4] = ["-", "T", "t", "Tt"];

fn rows() -> impl Iterator<Item = u128> {
    (0..RANKS).map(|row| SQUARES & 0xff << (row * STRIDE))
}

impl Shatra {
    pub(super) fn parse(text: &str) -> Result<Self, PositionError> {
        let fields = Vec::from_iter(text.split_whitespace());
        let [board, turn, closed, skipped] = fields[..] else {
            let expected = "the rows, the side to move, the closed homes and the skipped square";
            return Err(PositionError::syntax(expected, text));
        };
        let side = Side::BOTH.into_iter().find(|&side| TURNS[side] == turn);
        let mut game = Self::empty(side.ok_or_else(|| PositionError::syntax("w or b", turn))?);
        let homes = CLOSED.iter().position(|&known| known == closed);
        let homes = homes.ok_or_else(|| PositionError::syntax("Tt, T, t or -", closed))?;
        game.closed = BySide([homes & 1 != 0, homes & 2 != 0]);
        if board.split('/').count() != usize::from(RANKS) {
            return Err(PositionError::syntax("14 rows", board));
        }
        for (row, squares) in board.split('/').zip(rows()) {
            let wrong = || PositionError::syntax("a row of the board's width", row);
            game.read_row(row, squares).ok_or_else(wrong)?;
        }
        Side::BOTH.into_iter().try_for_each(|side| game.check_pieces(side))?;
        if skipped != "-" {
            let index = skipped.parse().ok().and_then(board::numbered);
            game.read_skipped(
                index.ok_or_else(|| PositionError::syntax("a square or -", skipped))?,
            )?;
        }
        Ok(game)
    }

    fn read_row(&mut self, row: &str, squares: u128) -> Option<()> {
        let mut squares = squares.indices();
        let mut letters = row.chars();
        while let Some(letter) = letters.next() {
            if let Some(gap) = letter.to_digit(10) {
                squares.nth((gap as usize).checked_sub(1)?)?;
                continue;
            }
            let at = squares.next()?;
            self.due |= u128::bit(at).when(letter == '!');
            let letter = if letter == '!' { letters.next()? } else { letter };
            let side = if letter.is_ascii_uppercase() { Side::First } else { Side::Second };
            self.put(at, side, Kind::of_letter(letter)?);
        }
        squares.next().is_none().then_some(())
    }

    fn check_pieces(&self, side: Side) -> Result<(), &'static Rule> {
        let shatras = self.of(side, Kind::Shatra);
        let may_be_due = HOME[side].when(self.closed[side]) & !self.of(side, Kind::Biy);
        if Kind::ALL.into_iter().any(|kind| self.of(side, kind).count() > kind.full_set()) {
            Err(refusal::TOO_MANY)
        } else if side != self.turn && !self.of(side, Kind::Biy).any() {
            Err(refusal::NO_BIY)
        } else if self.closed[side] && !self.pieces[side].meets(HOME[side]) {
            Err(refusal::CLOSED_AND_EMPTY)
        } else if !self.closed[side] && shatras.meets(HOME[side]) {
            Err(refusal::SHATRA_IN_OPEN_HOME)
        } else if (self.due & self.pieces[side]).meets(!may_be_due) {
            Err(refusal::CANNOT_BE_DUE)
        } else if shatras.meets(LAST_ROW[side]) && self.missing(side).next().is_some() {
            Err(refusal::UNPROMOTED)
        } else {
            Ok(())
        }
    }

    fn read_skipped(&mut self, skipped: u8) -> Result<(), &'static Rule> {
        let passer = u128::bit(skipped).shift(FORWARD[!self.turn]);
        let passers = self.of(!self.turn, Kind::Shatra) & board::DITCH_ROW[!self.turn];
        if !passers.meets(passer) || self.occupied().meets(u128::bit(skipped)) {
            return Err(refusal::NOT_SKIPPED);
        }
        self.skip(skipped);
        Ok(())
    }

    /// It may be a position that [`parse`](Self::parse) refuses.
    pub(super) fn arranged(arrangement: &Arrangement) -> Self {
        let mut game = Self::empty(arrangement.turn);
        for (square, cell) in arrangement.cells() {
            if let Some((at, piece)) = board::index(square).zip(cell.top())
                && let Some(kind) = Kind::of(piece.kind)
            {
                game.put(at, piece.side, kind);
            }
        }
        let marked: u128 =
            arrangement.marks.iter().copied().filter_map(board::index).map(u128::bit).sum();
        for side in Side::BOTH {
            let at_home = game.pieces[side] & HOME[side];
            game.closed[side] = at_home.meets(game.of(side, Kind::Shatra))
                || at_home.any() && arrangement.marks.contains(&board::temdek(side));
            game.due |= (marked & at_home & !game.of(side, Kind::Biy)).when(game.closed[side]);
        }
        game
    }

    fn write_row(&self, squares: u128) -> String {
        let mut row = String::new();
        let mut gap = 0;
        let digit = |gap| char::from_digit(gap, 10).filter(|&digit| digit != '0');
        for at in squares.indices() {
            let Some(side) = self.side_at(at) else {
                gap += 1;
                continue;
            };
            let letter = self.kind_at(at).letter();
            row.extend(digit(std::mem::take(&mut gap)));
            row.extend(self.due.meets(u128::bit(at)).then_some('!'));
            row.push(if side == Side::First { letter } else { letter.to_ascii_lowercase() });
        }
        row.extend(digit(gap));
        row
    }
}

impl fmt::Display for Shatra {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = rows().map(|squares| self.write_row(squares)).collect();
        let BySide([white, black]) = self.closed.map(usize::from);
        write!(f, "{} {} {} ", rows.join("/"), TURNS[self.turn()], CLOSED[white + 2 * black])?;
        match self.skipped {
            Some(skipped) => board::number(skipped).fmt(f),
            None => f.write_str("-"),
        }
    }
}
