//! Five in a row: Gobang, gomoku and renju.

mod renju;
mod stones;

use std::fmt;
use std::ops::RangeInclusive;

use stones::Line;
pub(crate) use stones::{LINES, Stones};

use super::{Foul, Game, Move, Outcome, PositionError, Reason, Refusal, Side, Square};
use super::{Step, scramble};

pub(crate) const SIZES: RangeInclusive<u8> = 9..=20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FiveRule {
    FiveOrMore,
    ExactlyFive,
    /// Black needs exactly five, and has forbidden points.
    Renju,
}

impl FiveRule {
    pub fn overline_wins(self, side: Side) -> bool {
        self == Self::FiveOrMore || (self == Self::Renju && side == Side::Second)
    }

    fn wins_with(self, side: Side, length: u8) -> bool {
        length == 5 || (length > 5 && self.overline_wins(side))
    }

    pub fn restricts(self, side: Side) -> bool {
        self == Self::Renju && side == Side::First
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    /// With the ends of the line.
    Five([Square; 2]),
    Foul,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gobang {
    pub rule: FiveRule,
    /// In playing order, Black first.
    played: Vec<Square>,
    stones: Stones,
    ending: Option<Ending>,
    key: u64,
}

/// What one stone adds to a position's key.
pub(crate) fn stone_key(point: Square, side: Side) -> u64 {
    scramble(u64::from_le_bytes([point.file, point.rank, side as u8, 1, 0, 0, 0, 0]))
}

impl Gobang {
    /// Plays out a list of points, with or without spaces between them. The last may be a foul.
    pub fn parse(rule: FiveRule, size: u8, moves: &str) -> Result<Self, PositionError> {
        let stones = Stones::new(PositionError::check_range("the size", size.into(), SIZES)?);
        let mut game = Self { rule, played: Vec::new(), stones, ending: None, key: 0 };
        for text in moves.split(',').flat_map(Square::split_names) {
            let point = game.readings(text).and_then(|moves| game.check(&moves[0]));
            game.play_unchecked(point.map_err(|refusal| PositionError::IllegalMove {
                number: game.played.len() + 1,
                text: text.chars().take(20).collect(),
                refusal,
            })?);
        }
        Ok(game)
    }

    /// Puts stones on empty points, for each side in turn, and judges only the board that they
    /// make. Played out in this order they might pass through a five or a foul that never was.
    pub fn set_up(&mut self, points: &[Square]) {
        points.iter().for_each(|&point| self.put(point));
        let five = points.iter().find_map(|&at| self.five_through(at, self.stone_at(at)?));
        self.ending = five.map(Ending::Five);
    }

    fn put(&mut self, point: Square) {
        let side = self.turn();
        self.stones.toggle(point, side);
        self.key ^= stone_key(point, side);
        self.played.push(point);
    }

    /// The ends of the winning line that a side has with a stone on this point.
    fn five_through(&self, point: Square, side: Side) -> Option<[Square; 2]> {
        let mut runs = LINES.into_iter().map(|line| self.stones.run(point, side, line));
        runs.find(|run| self.rule.wins_with(side, run.length)).map(|run| run.ends)
    }

    pub fn stones(&self) -> &[Square] {
        &self.played
    }

    pub fn five(&self) -> Option<[Square; 2]> {
        match self.ending? {
            Ending::Five(ends) => Some(ends),
            Ending::Foul => None,
        }
    }

    pub fn stone_at(&self, point: Square) -> Option<Side> {
        self.stones.at(point)
    }

    /// Why the side to move may not play on a point, though it is empty.
    pub fn foul_at(&self, point: Square) -> Option<Foul> {
        let applies = self.rule.restricts(self.turn())
            && point.is_within(self.size())
            && self.stone_at(point).is_none();
        applies.then(|| self.stones.foul(point))?
    }

    /// On how many empty points a stone of this side would win.
    pub fn points_for_five(&self, side: Side) -> usize {
        let wins =
            |point, line| self.rule.wins_with(side, self.stones.run(point, side, line).length);
        let empty = Square::all(self.size()).filter(|&point| self.stone_at(point).is_none());
        empty.filter(|&point| LINES.into_iter().any(|line| wins(point, line))).count()
    }

    /// Whether a side's stone on this empty point makes four in a row that win at either end.
    pub fn opens_a_four(&self, point: Square, side: Side) -> bool {
        let mut after = self.stones;
        after.toggle(point, side);
        let is_open = |line: Line| {
            let (run, wins) = (after.run(point, side, line), |at| {
                self.rule.wins_with(side, after.run(at, side, line).length)
            });
            run.length == 4 && after.beyond(&run, line).filter(|&at| wins(at)).count() == 2
        };
        LINES.into_iter().any(is_open)
            && !(self.rule.restricts(side) && self.stones.foul(point).is_some())
    }

    /// Whether one more stone would give a side an open four.
    pub fn has_open_three(&self, side: Side) -> bool {
        Square::all(self.size())
            .any(|point| self.stone_at(point).is_none() && self.opens_a_four(point, side))
    }

    pub fn open_points(&self) -> impl Iterator<Item = Square> {
        Square::all(self.size())
            .filter(|&point| self.stone_at(point).is_none() && self.foul_at(point).is_none())
    }
}

impl Game for Gobang {
    type Move = Square;

    fn turn(&self) -> Side {
        Side::BOTH[self.played.len() % 2]
    }

    fn size(&self) -> u8 {
        self.stones.size
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.ending {
            Some(Ending::Five(_)) => Some(Outcome::win(!self.turn(), Reason::Five)),
            Some(Ending::Foul) => Some(Outcome::win(self.turn(), Reason::Foul)),
            None => self.open_points().next().is_none().then_some(Outcome::draw(Reason::FullBoard)),
        }
    }

    fn push_moves(&self, moves: &mut Vec<Square>) {
        moves.extend(self.ending.is_none().then(|| self.open_points()).into_iter().flatten());
    }

    fn play_unchecked(&mut self, point: Square) {
        let five = self.five_through(point, self.turn()).map(Ending::Five);
        self.ending = five.or_else(|| self.foul_at(point).map(|_| Ending::Foul));
        self.put(point);
    }

    fn check(&self, mv: &Move) -> Result<Square, Refusal> {
        match *mv {
            _ if self.ending.is_some() => Err(Refusal::GameOver),
            Move::Place(point) if self.stone_at(point).is_some() => Err(Refusal::PointTaken),
            Move::Place(point) if point.is_within(self.size()) => Ok(point),
            _ => Err(Refusal::NoSuchMove),
        }
    }

    fn foul(&self, point: Square) -> Option<Foul> {
        self.foul_at(point)
    }

    fn spell(&self, point: Square) -> Move {
        Move::Place(point)
    }

    fn steps(&self, mv: &Move) -> Vec<Step> {
        let &Move::Place(point) = mv else {
            return Vec::new();
        };
        let mut next = self.clone();
        next.play_unchecked(point);
        [Step::Place(point)]
            .into_iter()
            .chain(next.five().map(|[from, to]| Step::Five { from, to }))
            .collect()
    }

    fn move_text(&self, point: Square) -> String {
        point.to_string()
    }

    fn readings(&self, text: &str) -> Result<Vec<Move>, Refusal> {
        let mv = Move::Place(Square::parse(text).ok_or(Refusal::NoSuchMove)?);
        self.check(&mv).map(|_| vec![mv])
    }
}

impl fmt::Display for Gobang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.played.split_first() else {
            return f.write_str("start");
        };
        write!(f, "{first}")?;
        rest.iter().try_for_each(|point| write!(f, " {point}"))
    }
}
