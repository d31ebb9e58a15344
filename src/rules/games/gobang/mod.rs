//! Five in a row: Gobang, gomoku and renju.

mod compose;
mod renju;
mod stones;

use std::fmt;
use std::ops::RangeInclusive;

use stones::Line;
pub(crate) use stones::{LINES, Stones};

use crate::rules::{
    Arrangement, BoardOption, BoardOptions, BySide, Cell, Contents, Foul, Game, Odds, OddsKind,
};
use crate::rules::{
    Layout, Move, OpeningRule, OptionSpec, Outcome, Piece, PositionError, Reason, Refusal,
};
use crate::rules::{SetupError, Side, Square, Step, Traits, splitmix64, symmetric_key};

pub(crate) const SIZES: RangeInclusive<u8> = 9..=20;
const PASS: &str = "pass";
/// Without it, a pass would leave the key as it was, though the other side is to move.
const PASS_KEY: u64 = splitmix64(2 << 24);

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
    /// In playing order, Black first. `None` is a pass.
    played: Vec<Option<Square>>,
    stones: Stones,
    ending: Option<Ending>,
    key: u64,
}

/// What one stone adds to a position's key.
pub(crate) fn stone_key(point: Square, side: Side) -> u64 {
    splitmix64(u64::from_le_bytes([point.file, point.rank, side as u8, 1, 0, 0, 0, 0]))
}

/// Cuts `h8 i9passj10` into its moves.
pub(crate) fn split_moves(text: &str) -> impl Iterator<Item = &str> {
    Square::split_names(text).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let is_pass =
                rest.get(..PASS.len()).is_some_and(|word| word.eq_ignore_ascii_case(PASS));
            let (name, after) = rest.split_at(if is_pass { PASS.len() } else { rest.len() });
            rest = after;
            (!name.is_empty()).then_some(name)
        })
    })
}

impl Gobang {
    /// Plays out a list of points and passes, with or without spaces between them. The last may be a foul.
    pub fn parse(rule: FiveRule, size: u8, moves: &str) -> Result<Self, PositionError> {
        let stones = Stones::new(PositionError::check_range("the size", size.into(), SIZES)?);
        let mut game = Self { rule, played: Vec::new(), stones, ending: None, key: 0 };
        for text in moves.split(',').flat_map(split_moves) {
            let point = game.readings(text).and_then(|moves| game.check(&moves[0]));
            game.play_unchecked(point.map_err(|refusal| PositionError::IllegalMove {
                number: game.played.len() + 1,
                text: text.chars().take(20).collect(),
                refusal,
            })?);
        }
        Ok(game)
    }

    fn put(&mut self, point: Square) {
        let side = self.turn();
        self.stones.toggle(point, side);
        self.key ^= stone_key(point, side);
        self.played.push(Some(point));
    }

    /// The ends of the winning line that a side has with a stone on this point.
    fn five_through(&self, point: Square, side: Side) -> Option<[Square; 2]> {
        let mut runs = LINES.into_iter().map(|line| self.stones.run(point, side, line));
        runs.find(|run| self.rule.wins_with(side, run.length)).map(|run| run.ends)
    }

    /// Each turn so far, Black's first. `None` is a pass.
    pub fn turns(&self) -> &[Option<Square>] {
        &self.played
    }

    /// Each stone with its side, in playing order.
    pub fn stones(&self) -> impl Iterator<Item = (Square, Side)> {
        let turns = self.played.iter().zip(Side::BOTH.into_iter().cycle());
        turns.filter_map(|(&point, side)| Some((point?, side)))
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
        self.winning_points(side).count()
    }

    pub fn winning_points(&self, side: Side) -> impl Iterator<Item = Square> {
        let wins =
            move |point, line| self.rule.wins_with(side, self.stones.run(point, side, line).length);
        let empty = Square::all(self.size()).filter(|&point| self.stone_at(point).is_none());
        empty.filter(move |&point| LINES.into_iter().any(|line| wins(point, line)))
    }

    /// Whether a side's stone on this empty point makes four in a row that win at either end.
    pub fn opens_a_four(&self, point: Square, side: Side) -> bool {
        let mut after = self.stones;
        after.toggle(point, side);
        let is_open = |line: Line| {
            let run = after.run(point, side, line);
            let wins = |at| self.rule.wins_with(side, after.run(at, side, line).length);
            run.length == 4 && after.beyond(&run, line).filter(|&at| wins(at)).count() == 2
        };
        LINES.into_iter().any(is_open)
            && !(self.rule.restricts(side) && self.stones.foul(point).is_some())
    }

    /// Whether one more stone would give a side an open four.
    pub fn has_open_three(&self, side: Side) -> bool {
        self.points_for_an_open_four(side).next().is_some()
    }

    pub fn points_for_an_open_four(&self, side: Side) -> impl Iterator<Item = Square> {
        Square::all(self.size())
            .filter(move |&point| self.stone_at(point).is_none() && self.opens_a_four(point, side))
    }

    /// The stones that a side's stone on this empty point would join into a row of at least `length`.
    pub fn stones_joined(
        &self,
        point: Square,
        side: Side,
        length: u8,
    ) -> impl Iterator<Item = Square> {
        LINES.into_iter().flat_map(move |line| {
            let run = self.stones.run(point, side, line);
            let along =
                std::iter::successors(Some(run.ends[0]), move |at| at.shifted(line, self.size()));
            along
                .take(if run.length >= length { run.length.into() } else { 0 })
                .filter(move |&at| at != point)
        })
    }

    pub fn open_points(&self) -> impl Iterator<Item = Square> {
        Square::all(self.size())
            .filter(|&point| self.stone_at(point).is_none() && self.foul_at(point).is_none())
    }
}

impl Game for Gobang {
    type Rules = FiveRule;
    /// `None` is a pass.
    type Move = Option<Square>;

    fn traits(rule: &FiveRule) -> Traits {
        Traits {
            options: vec![OptionSpec {
                option: BoardOption::Size,
                meaning: "points along an edge",
                values: SIZES.collect(),
            }],
            contents: Contents::Pieces {
                pieces: Side::BOTH.map(Piece::plain).into(),
                stack: false,
            },
            white: Some(Side::Second),
            has_home_edges: false,
            numbers_each_move: true,
            has_extra_turns: false,
            opening_rules: match rule {
                FiveRule::Renju => {
                    &[OpeningRule::Taraguchi10, OpeningRule::Soosorv8, OpeningRule::Swap2]
                }
                FiveRule::FiveOrMore | FiveRule::ExactlyFive => {
                    &[OpeningRule::Swap2, OpeningRule::Pro]
                }
            },
            position_format: "Gobang's moves",
            position_example: "h8 i9 g7",
        }
    }

    fn read(
        &rule: &FiveRule,
        options: BoardOptions,
        text: Option<&str>,
    ) -> Result<Self, PositionError> {
        let usual = if rule == FiveRule::FiveOrMore { 19 } else { 15 };
        Self::parse(rule, options.size.unwrap_or(usual), text.unwrap_or(""))
    }

    fn options(&self) -> BoardOptions {
        BoardOptions { size: Some(self.size()), ..BoardOptions::default() }
    }

    fn layout(&self) -> Layout {
        Square::all(self.size()).collect()
    }

    fn cell(&self, point: Square) -> Cell {
        Cell::of_pieces(self.stone_at(point).map(Piece::plain))
    }

    fn compose(&self, arrangement: &Arrangement) -> Result<String, SetupError> {
        let names: Vec<_> =
            self.playing_order(arrangement)?.iter().map(Square::to_string).collect();
        Ok(names.join(" "))
    }

    fn implied_turn(&self, arrangement: &Arrangement) -> Option<Side> {
        let BySide([black, white]) = arrangement.piece_counts();
        Some(if black > white { Side::Second } else { Side::First })
    }

    fn odds_kind(&self) -> Option<OddsKind> {
        Some(OddsKind::Stones)
    }

    /// The other side passes while the stones go on points round the centre, no two in a line.
    fn start_with(&self, odds: Odds) -> Option<String> {
        const FROM_THE_CENTRE: [(i8, i8); 4] = [(-2, 1), (2, -1), (1, 2), (-1, -2)];
        let centre = Square::centre(self.size());
        let round = |&shift: &(i8, i8)| {
            let point = centre.shifted(shift, self.size())?;
            Some(match odds.receiver {
                Side::First => format!("{point} pass"),
                Side::Second => format!("pass {point}"),
            })
        };
        let rounds: Option<Vec<_>> =
            FROM_THE_CENTRE.iter().take(odds.amount.into()).map(round).collect();
        Some(rounds?.join(" "))
    }

    fn turn(&self) -> Side {
        Side::BOTH[self.played.len() % 2]
    }

    fn size(&self) -> u8 {
        self.stones.size
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn symmetric_key(&self) -> u64 {
        symmetric_key(self.stones.size, self.turn(), self.stones())
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.ending {
            Some(Ending::Five(_)) => Some(Outcome::win(!self.turn(), Reason::Five)),
            Some(Ending::Foul) => Some(Outcome::win(self.turn(), Reason::Foul)),
            None => self.open_points().next().is_none().then_some(Outcome::draw(Reason::FullBoard)),
        }
    }

    fn push_moves(&self, moves: &mut Vec<Option<Square>>) {
        if self.ending.is_none() {
            moves.extend(self.open_points().map(Some));
        }
    }

    fn play_unchecked(&mut self, mv: Option<Square>) {
        let Some(point) = mv else {
            self.key ^= PASS_KEY;
            return self.played.push(None);
        };
        let five = self.five_through(point, self.turn()).map(Ending::Five);
        self.ending = five.or_else(|| self.foul_at(point).map(|_| Ending::Foul));
        self.put(point);
    }

    fn check(&self, mv: &Move) -> Result<Option<Square>, Refusal> {
        match *mv {
            _ if self.ending.is_some() => Err(Refusal::GameOver),
            Move::Place(point) if self.stone_at(point).is_some() => Err(Refusal::PointTaken),
            Move::Place(point) if point.is_within(self.size()) => Ok(Some(point)),
            // Each position keeps its turns, so endless passes would take quadratic memory.
            Move::Pass if self.played.len() < 2 * usize::from(self.size()).pow(2) => Ok(None),
            _ => Err(Refusal::NoSuchMove),
        }
    }

    /// Only a recorded game has fouls and passes.
    fn forbidden(&self, mv: Option<Square>) -> Option<Refusal> {
        match mv {
            Some(point) => self.foul_at(point).map(Refusal::Foul),
            None => Some(Refusal::NoSuchMove),
        }
    }

    fn spell(&self, mv: Option<Square>) -> Move {
        mv.map_or(Move::Pass, Move::Place)
    }

    fn steps(&self, mv: &Move) -> Vec<Step> {
        let &Move::Place(point) = mv else {
            return vec![Step::Pass];
        };
        let five = self.five_through(point, self.turn()).map(|[from, to]| Step::Five { from, to });
        [Step::Place(point)].into_iter().chain(five).collect()
    }

    fn move_text(&self, mv: Option<Square>) -> String {
        mv.map_or_else(|| PASS.into(), |point| point.to_string())
    }

    fn readings(&self, text: &str) -> Result<Vec<Move>, Refusal> {
        let mv = match Square::parse(text) {
            Some(point) => Move::Place(point),
            None if text.eq_ignore_ascii_case(PASS) => Move::Pass,
            None => return Err(Refusal::NoSuchMove),
        };
        self.check(&mv).map(|_| vec![mv])
    }
}

impl fmt::Display for Gobang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((&first, rest)) = self.played.split_first() else {
            return f.write_str("start");
        };
        f.write_str(&self.move_text(first))?;
        rest.iter().try_for_each(|&mv| write!(f, " {}", self.move_text(mv)))
    }
}
