//! Every empty point's evaluation, kept up to date stone by stone.

use std::sync::Arc;

use super::Knowledge;
use super::point_eval::{Crossing, MOST_SETS, PointEval, SETS, Tally, Threat, Worth};
use super::points::{Point, Points, STRIDE};
use super::shape::{SHAPES, Shape, Shapes, WALL};
use crate::rules::games::gobang::{FiveRule, Stones, stone_key};
use crate::rules::{BySide, Side, Square};

/// The points around a stone that are candidate moves, as rows: all within two steps, and those
/// three steps along a line.
const AROUND: [u32; 7] =
    [0b100_1001, 0b011_1110, 0b011_1110, 0b111_1111, 0b011_1110, 0b011_1110, 0b100_1001];
/// The low bit of each point of a line.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Cell {
    crossings: BySide<Crossing>,
    sets: BySide<u16>,
}

/// One side's point evaluations, over all the empty points.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub threats: Tally,
    pub worth: Worth,
}

/// What is put back when a stone is taken up.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub totals: BySide<Totals>,

    pub key: u64,
    pub turn: Side,
    /// The last two stones, the newer first.
    pub last: [Point; 2],
    pub has_five: bool,
    /// How long the two journals were, and the ranks of `near` around the stone.
    changes: usize,
    toggles: usize,
    near: [u32; AROUND.len()],
}

#[derive(Clone)]
pub(super) struct ThreatBoard {
    pub knowledge: Arc<Knowledge>,
    pub now: State,
    pub empty: Points,
    /// Where each side can make a four, or better.
    pub fours: BySide<Points>,
    /// The points around the stones.
    pub near: Points,
    pub room: usize,
    shapes: &'static Shapes,
    numbers: &'static [u16; 1 << 16],
    lines: [[u64; 2 * STRIDE]; 4],
    cells: Box<[Cell; STRIDE * STRIDE]>,
    before: Vec<State>,
    /// The cells that stones have changed, as they were.
    changes: Vec<(Point, Cell)>,
    /// The points that have entered or left `fours`.
    toggles: Vec<(Point, Side)>,
    /// For the rules to judge fouls on.
    stones: Stones,
}

impl ThreatBoard {
    /// An empty board. Nobody can use the points that are walled off.
    pub fn new(knowledge: Arc<Knowledge>, size: u8, walls: &[Square]) -> Self {
        let open = || Square::all(size).filter(|at| !walls.contains(at)).map(Point::of);
        let mut board = Self {
            shapes: Shapes::of(knowledge.rule),
            numbers: &SETS.numbers,
            knowledge,
            now: State {
                totals: BySide::default(),
                key: 0,
                turn: Side::First,
                last: Default::default(),
                has_five: false,
                changes: 0,
                toggles: 0,
                near: Default::default(),
            },
            empty: open().collect(),
            room: open().count(),
            lines: [[u64::MAX; 2 * STRIDE]; 4],
            cells: Box::new([Cell::default(); STRIDE * STRIDE]),
            before: Vec::new(),
            changes: Vec::new(),
            toggles: Vec::new(),
            fours: BySide::default(),
            near: Points::default(),
            stones: Stones::new(size),
        };
        open().for_each(|at| board.toggle_in_lines(at, WALL));
        for at in open() {
            let mut cell = Cell::default();
            for line in 0..4 {
                let (which, along) = at.on(line);
                cell.put(
                    line,
                    board.shapes.at(board.lines[line][which] >> (2 * (along - 5))),
                    board.numbers,
                );
            }
            // With no stone near, a point is worth nothing and threatens nothing.
            board.cells[at.index()] = cell;
        }
        board
    }

    pub fn rule(&self) -> FiveRule {
        self.knowledge.rule
    }

    #[inline(always)]
    pub fn point_eval(&self, at: Point, side: Side) -> &PointEval {
        &self.knowledge.point_evals[side][self.set(at, side)]
    }

    #[inline(always)]
    pub fn set(&self, at: Point, side: Side) -> usize {
        usize::from(self.cells[at.index()].sets[side]) % MOST_SETS
    }

    pub fn makes(&self, at: Point, side: Side, least: Threat) -> bool {
        self.point_eval(at, side).threat.reaches(least)
    }

    pub fn shape(&self, at: Point, side: Side, line: usize) -> Shape {
        SHAPES[usize::from(self.cells[at.index()].crossings[side] >> (4 * line) & 15)]
    }

    pub fn threats(&self, side: Side) -> Tally {
        self.now.totals[side].threats
    }

    /// Whether the shapes, or a crowded line, leave room for a foul.
    pub fn is_suspect(&self, at: Point, side: Side) -> bool {
        let is_crowded = |line: usize| {
            let (which, along) = at.on(line);
            let near = self.lines[line][which] >> (2 * (along - 4)) & 0x3_ffff;
            (near & !(near >> 1) & LOW_BITS).count_ones() >= 4
        };
        self.rule().restricts(side)
            && (SETS.shapes[self.set(at, side)][1] >= Shape::OpenThree || (0..4).any(is_crowded))
    }

    #[inline(always)]
    pub fn is_allowed(&self, at: Point, side: Side) -> bool {
        !self.rule().restricts(side)
            || !self.is_suspect(at, side)
            || self.stones.foul(at.square()).is_none()
    }

    /// Brings the points around one into play, and returns those ranks of `near` as they were.
    #[inline(always)]
    pub fn surround(&mut self, at: Point) -> [u32; AROUND.len()] {
        std::array::from_fn(|rank| {
            let row = &mut self.near.0[at.y() - 3 + rank];
            std::mem::replace(row, *row | AROUND[rank] << (at.x() - 3))
        })
    }

    pub fn place(&mut self, at: Point) {
        let side = self.now.turn;
        self.now.near = self.surround(at);
        self.now.changes = self.changes.len();
        self.now.toggles = self.toggles.len();
        self.before.push(self.now);
        self.now.has_five = self.makes(at, side, Threat::Five);
        self.now.key ^= stone_key(at.square(), side);
        self.now.last = [at, self.now.last[0]];
        self.now.turn = !side;
        self.toggle(at, side);
        self.room -= 1;
        self.refresh_around(at);
    }

    /// This is where the search spends most of its time.
    #[inline(always)]
    fn refresh_around(&mut self, stone: Point) {
        let Self { shapes, numbers, cells, changes, toggles, fours, .. } = self;
        let shapes = *shapes;
        let numbers = *numbers;
        let cells = &mut **cells;
        let point_evals =
            BySide([&*self.knowledge.point_evals.0[0], &*self.knowledge.point_evals.0[1]]);
        let mut totals = self.now.totals;
        let mut exchange = |at: Point, old: Cell, new: Cell| {
            for side in Side::BOTH {
                let old = &point_evals[side][usize::from(old.sets[side]) % MOST_SETS];
                let new = &point_evals[side][usize::from(new.sets[side]) % MOST_SETS];
                totals[side].threats.0 = totals[side].threats.0 - old.threat.0 + new.threat.0;
                totals[side].worth.0 += new.worth.0 - old.worth.0;
                if old.threat.reaches(Threat::Four) != new.threat.reaches(Threat::Four) {
                    toggle_four(fours, toggles, at, side);
                }
            }
        };
        // A covered point keeps its shapes, which are right again when it is uncovered.
        exchange(stone, cells[stone.index()], Cell::default());
        let within = LOW_BITS & ((1 << (4 * shapes.reach + 2)) - 1);

        for line in 0..4 {
            let (which, along) = stone.on(line);
            let points = self.lines[line][which];
            let mut empty = !(points | points >> 1) & within << (2 * (along - shapes.reach));
            while empty != 0 {
                let bit = empty.trailing_zeros() as usize;
                empty &= empty - 1;
                let at = stone.along(line, (bit / 2) as isize - along as isize);
                let old = cells[at.index()];
                let mut new = cells[at.index()];
                new.put(line, shapes.at(points >> (bit - 10)), numbers);
                cells[at.index()] = new;
                changes.push((at, old));
                exchange(at, old, new);
            }
        }

        self.now.totals = totals;
    }

    pub fn take_back(&mut self) {
        let at = self.now.last[0];
        self.now = self.before.pop().unwrap_or(self.now);
        for (at, cell) in self.changes.drain(self.now.changes..) {
            self.cells[at.index()] = cell;
        }
        for (at, side) in self.toggles.drain(self.now.toggles..) {
            self.fours[side].toggle(at);
        }
        self.near.0[at.y() - 3..][..AROUND.len()].copy_from_slice(&self.now.near);
        self.toggle(at, self.now.turn);
        self.room += 1;
    }

    /// Lets the other side move instead.
    pub fn pass(&mut self) {
        self.now.turn = !self.now.turn;
    }

    fn toggle(&mut self, at: Point, side: Side) {
        self.empty.toggle(at);
        self.stones.toggle(at.square(), side);
        self.toggle_in_lines(at, side as u64 + 1);
    }

    #[inline(always)]
    fn toggle_in_lines(&mut self, at: Point, bits: u64) {
        for line in 0..4 {
            let (which, along) = at.on(line);
            self.lines[line][which] ^= bits << (2 * along);
        }
    }
}

impl Cell {
    #[inline(always)]
    fn put(&mut self, line: usize, shapes: BySide<Shape>, numbers: &[u16; 1 << 16]) {
        for side in Side::BOTH {
            let others = self.crossings[side] & !(15 << (4 * line));
            self.crossings[side] = others | (shapes[side] as u16) << (4 * line);
            self.sets[side] = numbers[usize::from(self.crossings[side])];
        }
    }
}

#[cold]
fn toggle_four(
    fours: &mut BySide<Points>,
    toggles: &mut Vec<(Point, Side)>,
    at: Point,
    side: Side,
) {
    fours[side].toggle(at);
    toggles.push((at, side));
}
