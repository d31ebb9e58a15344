//! The cells of a board, and what is on them.

use std::collections::{BTreeMap, BTreeSet};

use super::{BySide, Cell, Side, Square};

/// The cells that are played on. They lie on a grid, and need not fill it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout(Vec<Square>);

impl FromIterator<Square> for Layout {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().collect())
    }
}

impl Layout {
    pub fn squares(&self) -> &[Square] {
        &self.0
    }

    pub fn contains(&self, square: Square) -> bool {
        self.0.contains(&square)
    }
}

/// The contents of a board and the side to move, whether or not a game could have them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub turn: Side,
    /// Where a marker lies, in a game that has state besides its pieces. That need not be a cell.
    pub marks: BTreeSet<Square>,
    /// Those that are not empty.
    cells: BTreeMap<Square, Cell>,
}

impl Arrangement {
    pub fn new(turn: Side, cells: impl IntoIterator<Item = (Square, Cell)>) -> Self {
        let cells = cells.into_iter().filter(|(_, cell)| *cell != Cell::Empty).collect();
        Self { turn, marks: BTreeSet::new(), cells }
    }

    /// Those that are not empty, by file and then by rank.
    pub fn cells(&self) -> impl Iterator<Item = (Square, &Cell)> {
        self.cells.iter().map(|(&square, cell)| (square, cell))
    }

    pub fn cell(&self, square: Square) -> &Cell {
        self.cells.get(&square).unwrap_or(&Cell::Empty)
    }

    pub fn set(&mut self, square: Square, cell: Cell) {
        match cell {
            Cell::Empty => self.cells.remove(&square),
            _ => self.cells.insert(square, cell),
        };
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Each side's pieces, with those under others.
    pub fn piece_counts(&self) -> BySide<usize> {
        let pieces = || self.cells.values().flat_map(Cell::pieces);
        BySide::from_fn(|side| pieces().filter(|piece| piece.side == side).count())
    }
}
