//! Gobang: five or more in a row.

use std::fmt;
use std::ops::RangeInclusive;

use super::{BySide, Game, Move, Outcome, PositionError, Reason, Refusal, Side, Square};
use super::{Step, scramble};

pub(crate) const SIZES: RangeInclusive<u8> = 9..=20;
/// The four ways that a line can run, in files and ranks.
pub(crate) const LINES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gobang {
    size: u8,
    /// In playing order, Black first.
    stones: Vec<Square>,
    /// For each rank, a bit for each file.
    ranks: BySide<[u32; *SIZES.end() as usize]>,
    /// The ends of the winning line.
    five: Option<(Square, Square)>,
    key: u64,
}

/// What one stone adds to a position's key.
pub(crate) fn stone_key(point: Square, side: Side) -> u64 {
    scramble(u64::from_le_bytes([point.file, point.rank, side as u8, 1, 0, 0, 0, 0]))
}

impl Gobang {
    /// Plays out a list of points, with or without spaces between them.
    pub fn parse(size: u8, moves: &str) -> Result<Self, PositionError> {
        let mut game = Self {
            size: PositionError::check_range("the size", size.into(), SIZES)?,
            stones: Vec::new(),
            ranks: BySide::default(),
            five: None,
            key: 0,
        };
        for text in split_points(moves) {
            let checked = game.parse_move(text).and_then(|mv| game.check(&mv));
            let point = checked.map_err(|refusal| PositionError::IllegalMove {
                number: game.stones.len() + 1,
                text: text.chars().take(20).collect(),
                refusal,
            })?;
            game.play_unchecked(point);
        }
        Ok(game)
    }

    pub fn stones(&self) -> &[Square] {
        &self.stones
    }

    pub fn five(&self) -> Option<(Square, Square)> {
        self.five
    }

    pub fn stone_at(&self, point: Square) -> Option<Side> {
        let holds = |&side: &Side| self.ranks[side][usize::from(point.rank)] >> point.file & 1 == 1;
        point.is_within(self.size).then(|| Side::BOTH.into_iter().find(holds))?
    }

    /// The last point of the run that leaves `point` in a direction.
    fn end_of_run(&self, point: Square, direction: (i8, i8)) -> Square {
        std::iter::successors(Some(point), |at| at.shifted(direction, self.size))
            .take_while(|&at| self.stone_at(at) == self.stone_at(point))
            .last()
            .unwrap_or(point)
    }

    fn five_through(&self, point: Square) -> Option<(Square, Square)> {
        LINES.into_iter().find_map(|(files, ranks)| {
            let from = self.end_of_run(point, (-files, -ranks));
            let to = self.end_of_run(point, (files, ranks));
            let span = from.file.abs_diff(to.file).max(from.rank.abs_diff(to.rank));
            (span >= 4).then_some((from, to))
        })
    }
}

/// Cuts `h8 i9j10` into its points: each ends with its digits.
fn split_points(moves: &str) -> impl Iterator<Item = &str> {
    let words = moves.split(|c: char| c.is_whitespace() || c == ',');
    words.flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let digits = rest.trim_start_matches(|c: char| !c.is_ascii_digit());
            let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            let point = &rest[..rest.len() - after.len()];
            rest = after;
            (!point.is_empty()).then_some(point)
        })
    })
}

impl Game for Gobang {
    type Move = Square;

    fn turn(&self) -> Side {
        Side::BOTH[self.stones.len() % 2]
    }

    fn size(&self) -> u8 {
        self.size
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.five.is_some() {
            return Some(Outcome::win(!self.turn(), Reason::Five));
        }
        let full = self.stones.len() == usize::from(self.size).pow(2);
        full.then_some(Outcome::draw(Reason::FullBoard))
    }

    fn push_moves(&self, moves: &mut Vec<Square>) {
        if self.five.is_none() {
            moves.extend(Square::all(self.size).filter(|&point| self.stone_at(point).is_none()));
        }
    }

    fn play_unchecked(&mut self, point: Square) {
        let side = self.turn();
        self.ranks[side][usize::from(point.rank)] |= 1 << point.file;
        self.key ^= stone_key(point, side);
        self.stones.push(point);
        self.five = self.five_through(point);
    }

    fn check(&self, mv: &Move) -> Result<Square, Refusal> {
        match *mv {
            _ if self.five.is_some() => Err(Refusal::GameOver),
            Move::Place(point) if self.stone_at(point).is_some() => Err(Refusal::PointTaken),
            Move::Place(point) if point.is_within(self.size) => Ok(point),
            _ => Err(Refusal::NoSuchMove),
        }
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
        let five = next.five.map(|(from, to)| Step::Five { from, to });
        [Step::Place(point)].into_iter().chain(five).collect()
    }

    fn move_text(&self, point: Square) -> String {
        point.to_string()
    }

    fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        Square::parse(text).map(Move::Place).ok_or(Refusal::NoSuchMove)
    }
}

impl fmt::Display for Gobang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.stones.split_first() else {
            return f.write_str("start");
        };
        write!(f, "{first}")?;
        rest.iter().try_for_each(|point| write!(f, " {point}"))
    }
}
