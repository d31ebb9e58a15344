//! What the engine knows about Gobang: every empty point's prospects, kept up to date stone by
//! stone, and which moves a threat leaves.

mod pattern;

use pattern::{
    DISTANCES, FAR_DISTANCES, Neighbours, OFF_BOARD, Patterns, Prospect, Shape, Threat, far_bit,
};

use super::node::{Breadth, Candidate, Node};
use super::score::WIN;
use crate::rules::gobang::{FiveRule, Gobang, Stones, stone_key};
use crate::rules::{BySide, Game, Move, Side, Square};

/// The board lies in a 32x32 grid with a margin, so that no neighbour needs a bounds check.
const STRIDE: usize = 32;
const MARGIN: usize = 5;
const LINES: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];
/// Quiet moves searched in a position. More cost depth, and the best is nearly always among these.
const QUIET_MOVES: usize = 14;

type Point = u16;

#[derive(Clone, Copy, Default)]
struct Cell {
    neighbours: [Neighbours; 4],
    shapes: BySide<[Shape; 4]>,
    prospects: BySide<Prospect>,
    empty: bool,
}

/// One side's prospects, summed over the empty points.
#[derive(Clone, Copy, Default)]
struct Totals {
    worth: i32,
    threats: [i32; 4],
}

pub(super) struct GobangNode {
    rule: FiveRule,
    patterns: BySide<&'static Patterns>,
    /// For the rules to judge fouls on.
    board: Stones,
    cells: Box<[Cell; STRIDE * STRIDE]>,
    /// The points of the board, nearest the centre first.
    points: Vec<Point>,
    totals: BySide<Totals>,
    /// For each stone, whether it made five.
    stones: Vec<bool>,
    key: u64,
}

fn point(square: Square) -> Point {
    ((usize::from(square.rank) + MARGIN) * STRIDE + usize::from(square.file) + MARGIN) as Point
}

fn square(point: Point) -> Square {
    let point = usize::from(point);
    Square::new((point % STRIDE - MARGIN) as u8, (point / STRIDE - MARGIN) as u8)
}

fn neighbour(point: Point, line: usize, distance: isize) -> Point {
    (point as isize + LINES[line] * distance) as Point
}

impl GobangNode {
    pub fn new(game: &Gobang) -> Self {
        let mut squares: Vec<_> = Square::all(game.size()).collect();
        let centre = game.size() / 2;
        squares.sort_by_key(|at| at.file.abs_diff(centre).pow(2) + at.rank.abs_diff(centre).pow(2));
        let mut node = Self {
            rule: game.rule,
            patterns: BySide::from_fn(|side| Patterns::of(game.rule, side)),
            board: Stones::new(game.size()),
            cells: Box::new([Cell::default(); STRIDE * STRIDE]),
            points: squares.into_iter().map(point).collect(),
            totals: BySide::default(),
            stones: Vec::new(),
            key: 0,
        };
        for &at in &node.points {
            node.cells[usize::from(at)].empty = true;
        }
        for at in node.points.clone() {
            for line in 0..4 {
                for (slot, distance) in DISTANCES.into_iter().enumerate() {
                    if !node.cell(neighbour(at, line, distance)).empty {
                        node.toggle_neighbour(at, line, OFF_BOARD << (2 * slot));
                    }
                }
            }
        }
        for &stone in game.stones() {
            node.make(point(stone));
        }
        node
    }

    fn cell(&self, at: Point) -> &Cell {
        &self.cells[usize::from(at) % (STRIDE * STRIDE)]
    }

    fn toggle_neighbour(&mut self, at: Point, line: usize, bits: Neighbours) {
        let cell = &mut self.cells[usize::from(at) % (STRIDE * STRIDE)];
        cell.neighbours[line] ^= bits;
        if !cell.empty {
            return;
        }
        for side in Side::BOTH {
            let shape = self.patterns[side].shape(cell.neighbours[line], side);
            if std::mem::replace(&mut cell.shapes[side][line], shape) != shape {
                self.totals[side].add(cell.prospects[side], -1);
                cell.prospects[side] = self.patterns[side].prospect(cell.shapes[side]);
                self.totals[side].add(cell.prospects[side], 1);
            }
        }
    }

    /// Puts a stone down or takes it up. A covered point keeps the shapes that it had, which are
    /// right again by the time it is uncovered.
    fn toggle_stone(&mut self, at: Point, side: Side) {
        let cell = &mut self.cells[usize::from(at)];
        cell.empty = !cell.empty;
        for side in Side::BOTH {
            self.totals[side].add(cell.prospects[side], if cell.empty { 1 } else { -1 });
        }
        self.key ^= stone_key(square(at), side);
        self.board.toggle(square(at), side);
        for line in 0..4 {
            for (slot, distance) in DISTANCES.into_iter().enumerate() {
                self.toggle_neighbour(
                    neighbour(at, line, -distance),
                    line,
                    (side as u32 + 1) << (2 * slot),
                );
            }
            if !self.rule.overline_wins(side) {
                for (slot, distance) in FAR_DISTANCES.into_iter().enumerate() {
                    self.toggle_neighbour(
                        neighbour(at, line, -distance),
                        line,
                        far_bit(side, slot),
                    );
                }
            }
        }
    }

    fn count(&self, side: Side, threat: Threat) -> i32 {
        self.totals[side].threats[threat as usize]
    }

    fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.points.iter().copied().filter(|&at| self.cell(at).empty)
    }

    /// The rules are asked only where the shapes, or a crowded line, leave room for a foul.
    fn is_allowed(&self, at: Point, side: Side) -> bool {
        let cell = self.cell(at);
        let is_suspect = || {
            let forcing =
                cell.shapes[side].iter().filter(|&&shape| shape >= Shape::OpenThree).count();
            let is_crowded = |line: &Neighbours| (line & !(line >> 1) & 0x5555).count_ones() >= 4;
            forcing > 1 || cell.neighbours.iter().any(is_crowded)
        };
        !(self.rule.restricts(side) && is_suspect() && self.board.foul(square(at)).is_some())
    }

    fn points_with(&self, side: Side, threat: Threat) -> impl Iterator<Item = Point> {
        let found =
            self.empty_points().filter(move |&at| self.cell(at).prospects[side].threat == threat);
        found.take(self.count(side, threat) as usize).filter(move |&at| self.is_allowed(at, side))
    }

    fn candidate(&self, at: Point) -> Candidate<Point> {
        let worth = |side| i32::from(self.cell(at).prospects[side].worth);
        Candidate { mv: at, promise: 3 * worth(self.turn()) + 2 * worth(!self.turn()) }
    }

    /// Every point that could spoil the opponent's unstoppable four at `threat`.
    fn defences(&self, threat: Point) -> impl Iterator<Item = Point> {
        let is_four =
            move |at, line: usize| self.cell(at).shapes[!self.turn()][line] >= Shape::Four;
        let lines = (0..4).filter(move |&line| is_four(threat, line));
        let along = lines.flat_map(move |line| {
            let points =
                DISTANCES.into_iter().map(move |distance| neighbour(threat, line, distance));
            points.filter(move |&at| self.cell(at).empty && is_four(at, line))
        });
        along.chain([threat])
    }

    fn push_quiet_moves(&self, candidates: &mut Vec<Candidate<Point>>) -> Breadth {
        let first = candidates.len();
        let allowed = || {
            self.empty_points()
                .filter(|&at| self.is_allowed(at, self.turn()))
                .map(|at| self.candidate(at))
        };
        candidates.extend(allowed().filter(|candidate| candidate.promise > 0));
        if candidates.len() == first {
            // Nothing to build on: the centre, or the last few points of a dead board.
            candidates.extend(allowed().take(5));
        } else if candidates.len() > first + QUIET_MOVES {
            candidates[first..].select_nth_unstable_by_key(QUIET_MOVES, |c| -c.promise);
            candidates.truncate(first + QUIET_MOVES);
        }
        let all = candidates.len() - first == self.points.len() - self.stones.len();
        if all { Breadth::Complete } else { Breadth::Selective }
    }
}

impl Totals {
    fn add(&mut self, prospect: Prospect, times: i32) {
        self.worth += i32::from(prospect.worth) * times;
        self.threats[prospect.threat as usize] += times;
    }
}

impl Node for GobangNode {
    type Move = Point;
    type Undo = Point;

    const UNIT: i32 = 120;

    fn turn(&self) -> Side {
        Side::BOTH[self.stones.len() % 2]
    }

    fn key(&self) -> u64 {
        self.key
    }

    fn verdict(&self) -> Option<i32> {
        let (us, them) = (self.turn(), !self.turn());
        if self.stones.last() == Some(&true) {
            Some(-WIN)
        } else if self.count(us, Threat::Five) > 0 {
            Some(WIN - 1)
        } else if self.count(them, Threat::Five) > 1
            || (self.rule.restricts(us)
                && self.points_with(them, Threat::Five).any(|at| !self.is_allowed(at, us)))
        {
            Some(2 - WIN)
        } else if self.count(them, Threat::Five) == 0
            && self.count(us, Threat::Unstoppable) > 0
            && (!self.rule.restricts(us)
                || self.points_with(us, Threat::Unstoppable).next().is_some())
        {
            Some(WIN - 3)
        } else {
            (self.stones.len() == self.points.len()).then_some(0)
        }
    }

    fn evaluate(&self) -> i32 {
        // The side to move gets to use its prospects first.
        self.totals[self.turn()].worth * 5 / 4 - self.totals[!self.turn()].worth * 3 / 4
    }

    fn is_forced(&self) -> bool {
        self.count(!self.turn(), Threat::Five) > 0
    }

    fn push_candidates(&self, candidates: &mut Vec<Candidate<Point>>) -> Breadth {
        let (us, them) = (self.turn(), !self.turn());
        for (side, threat) in [(us, Threat::Five), (them, Threat::Five), (us, Threat::Unstoppable)]
        {
            if let Some(at) = self.points_with(side, threat).next() {
                if !self.is_allowed(at, us) {
                    return self.push_quiet_moves(candidates);
                }
                candidates.push(self.candidate(at));
                return Breadth::Complete;
            }
        }
        let Some(threat) = self.points_with(them, Threat::Unstoppable).next() else {
            return self.push_quiet_moves(candidates);
        };
        let first = candidates.len();
        let is_new = |&at: &Point| {
            self.cell(at).prospects[us].threat != Threat::Four && self.is_allowed(at, us)
        };
        candidates.extend(self.defences(threat).filter(is_new).map(|at| self.candidate(at)));
        candidates.extend(self.points_with(us, Threat::Four).map(|at| self.candidate(at)));
        match candidates.len() - first {
            0 => self.push_quiet_moves(candidates),
            // A stone elsewhere might also turn Black's point into a foul.
            _ if self.rule.restricts(them) => Breadth::Selective,
            _ => Breadth::Complete,
        }
    }

    /// Fours that also build on another line: the ones that a win by fours is made of.
    fn push_tactics(&self, candidates: &mut Vec<Candidate<Point>>) {
        let builds = |&at: &Point| {
            let shapes = self.cell(at).shapes[self.turn()];
            shapes.iter().filter(|&&shape| shape >= Shape::Three).count() > 1
        };
        let fours = self.points_with(self.turn(), Threat::Four);
        candidates.extend(fours.filter(builds).map(|at| self.candidate(at)));
    }

    fn make(&mut self, at: Point) -> Point {
        let side = self.turn();
        self.stones.push(self.cell(at).prospects[side].threat == Threat::Five);
        self.toggle_stone(at, side);
        at
    }

    fn unmake(&mut self, at: Point) {
        self.stones.pop();
        self.toggle_stone(at, self.turn());
    }

    fn code(at: Point) -> u16 {
        at
    }

    fn spell(&self, at: Point) -> Move {
        Move::Place(square(at))
    }
}
