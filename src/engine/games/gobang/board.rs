//! Every empty point's threats, kept up to date stone by stone.

use super::crossing::{Crossing, Grade, Tally, Threat};
use super::lines::{LOW_BITS, Lines};
use super::points::{Point, Points, STRIDE};
use super::shape::{SHAPES, Shape, Shapes};
use crate::rules::games::gobang::{FiveRule, Stones, stone_key};
use crate::rules::{BySide, Side, Square};

/// The points around a stone that are candidate moves, as rows: all within two steps, and those
/// three steps along a line.
const AROUND: [u32; 7] =
    [0b100_1001, 0b011_1110, 0b011_1110, 0b111_1111, 0b011_1110, 0b011_1110, 0b100_1001];

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Cell {
    crossings: BySide<Crossing>,
    grades: BySide<Grade>,
}

/// What is put back when a stone is taken up.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub threats: BySide<Tally>,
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
    pub rule: FiveRule,
    pub now: State,
    pub empty: Points,
    /// Where each side can make a four, or better.
    pub fours: BySide<Points>,
    /// The points around the stones.
    pub near: Points,
    pub room: usize,
    shapes: &'static Shapes,
    grades: BySide<&'static [Grade; 1 << 16]>,
    pub lines: Lines,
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
    pub fn new(rule: FiveRule, size: u8, walls: &[Square]) -> Self {
        let open = || Square::all(size).filter(|at| !walls.contains(at)).map(Point::of);
        let mut board = Self {
            shapes: Shapes::of(rule),
            grades: BySide::from_fn(|side| Grade::table(rule.restricts(side))),
            rule,
            now: State {
                threats: BySide::default(),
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
            lines: Lines::new(open()),
            cells: Box::new([Cell::default(); STRIDE * STRIDE]),
            before: Vec::new(),
            changes: Vec::new(),
            toggles: Vec::new(),
            fours: BySide::default(),
            near: Points::default(),
            stones: Stones::new(size),
        };
        for at in open() {
            let mut cell = Cell::default();
            for line in 0..4 {
                cell.put(line, board.shapes.at(board.lines.around(at, line)), board.grades);
            }
            // With no stone near, a point threatens nothing.
            board.cells[at.index()] = cell;
        }
        board
    }

    pub fn makes(&self, at: Point, side: Side, least: Threat) -> bool {
        self.cells[at.index()].grades[side].reaches(least)
    }

    pub fn shape(&self, at: Point, side: Side, line: usize) -> Shape {
        SHAPES[usize::from(self.cells[at.index()].crossings[side] >> (4 * line) & 15)]
    }

    pub fn threats(&self, side: Side) -> Tally {
        self.now.threats[side]
    }

    /// Whether the shapes, or a crowded line, leave room for a foul.
    pub fn is_suspect(&self, at: Point, side: Side) -> bool {
        let is_crowded = |line: usize| {
            let near = self.lines.around(at, line) >> 2 & 0x3_ffff;
            (near & !(near >> 1) & LOW_BITS).count_ones() >= 4
        };
        self.rule.restricts(side)
            && (self.cells[at.index()].grades[side].is_double() || (0..4).any(is_crowded))
    }

    #[inline(always)]
    pub fn is_allowed(&self, at: Point, side: Side) -> bool {
        !self.rule.restricts(side)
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

    #[inline(always)]
    fn refresh_around(&mut self, stone: Point) {
        let Self { shapes, grades, cells, changes, toggles, fours, .. } = self;
        let shapes = *shapes;
        let grades = *grades;
        let cells = &mut **cells;
        let mut threats = self.now.threats;
        let mut exchange = |at: Point, old: Cell, new: Cell| {
            for side in Side::BOTH {
                let [old, new] = [old.grades[side], new.grades[side]];
                threats[side].0 = threats[side].0 - old.one() + new.one();
                if old.reaches(Threat::Four) != new.reaches(Threat::Four) {
                    toggle_four(fours, toggles, at, side);
                }
            }
        };
        // A covered point keeps its shapes, which are right again when it is uncovered.
        exchange(stone, cells[stone.index()], Cell::default());
        for line in 0..4 {
            for (at, around) in self.lines.empty_near(stone, line, shapes.reach) {
                let old = cells[at.index()];
                let mut new = old;
                new.put(line, shapes.at(around), grades);
                cells[at.index()] = new;
                changes.push((at, old));
                exchange(at, old, new);
            }
        }
        self.now.threats = threats;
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

    #[inline(always)]
    fn toggle(&mut self, at: Point, side: Side) {
        self.empty.toggle(at);
        self.stones.toggle(at.square(), side);
        self.lines.toggle(at, side);
    }
}

impl Cell {
    #[inline(always)]
    fn put(&mut self, line: usize, shapes: BySide<Shape>, grades: BySide<&[Grade; 1 << 16]>) {
        for side in Side::BOTH {
            let others = self.crossings[side] & !(15 << (4 * line));
            self.crossings[side] = others | (shapes[side] as u16) << (4 * line);
            self.grades[side] = grades[side][usize::from(self.crossings[side])];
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
