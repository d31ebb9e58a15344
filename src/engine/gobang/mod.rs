//! What the engine knows about Gobang: every empty point's prospects, kept up to date stone by
//! stone, and which moves a threat leaves.

mod pattern;

use pattern::{DISTANCES, Neighbours, OFF_BOARD, PATTERNS, Patterns, Prospect, Shape, Threat};

use super::node::{Breadth, Candidate, Node};
use super::score::WIN;
use crate::rules::gobang::{Gobang, stone_key};
use crate::rules::{BySide, Game, Move, Side, Square};

/// The board lies in a 32x32 grid with a margin, so that no neighbour needs a bounds check.
const STRIDE: usize = 32;
const MARGIN: usize = 4;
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
    patterns: &'static Patterns,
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
            patterns: &PATTERNS,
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
        let shapes = self.patterns.shapes(cell.neighbours[line]);
        for side in Side::BOTH {
            if std::mem::replace(&mut cell.shapes[side][line], shapes[side]) != shapes[side] {
                self.totals[side].add(cell.prospects[side], -1);
                cell.prospects[side] = self.patterns.prospect(cell.shapes[side]);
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
        for line in 0..4 {
            for (slot, distance) in DISTANCES.into_iter().enumerate() {
                self.toggle_neighbour(
                    neighbour(at, line, -distance),
                    line,
                    (side as u16 + 1) << (2 * slot),
                );
            }
        }
    }

    fn count(&self, side: Side, threat: Threat) -> i32 {
        self.totals[side].threats[threat as usize]
    }

    fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.points.iter().copied().filter(|&at| self.cell(at).empty)
    }

    fn points_with(&self, side: Side, threat: Threat) -> impl Iterator<Item = Point> {
        let found =
            self.empty_points().filter(move |&at| self.cell(at).prospects[side].threat == threat);
        found.take(self.count(side, threat) as usize)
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
        candidates
            .extend(self.empty_points().map(|at| self.candidate(at)).filter(|c| c.promise > 0));
        if candidates.len() == first {
            // Nothing to build on: the centre, or the last few points of a dead board.
            candidates.extend(self.empty_points().take(5).map(|at| self.candidate(at)));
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
        } else if self.count(them, Threat::Five) > 1 {
            Some(2 - WIN)
        } else if self.count(them, Threat::Five) == 0 && self.count(us, Threat::Unstoppable) > 0 {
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
                candidates.push(self.candidate(at));
                return Breadth::Complete;
            }
        }
        let Some(threat) = self.points_with(them, Threat::Unstoppable).next() else {
            return self.push_quiet_moves(candidates);
        };
        let not_a_four = |&at: &Point| self.cell(at).prospects[us].threat != Threat::Four;
        candidates.extend(self.defences(threat).filter(not_a_four).map(|at| self.candidate(at)));
        candidates.extend(self.points_with(us, Threat::Four).map(|at| self.candidate(at)));
        Breadth::Complete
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
