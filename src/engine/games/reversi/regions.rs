//! Sets of squares that a solver reasons with.

use crate::rules::games::reversi::{Discs, Reversi, Word};
use crate::rules::{Game, Square};

pub(super) struct Regions<W> {
    pub corners: W,
    /// The squares diagonally next to the corners.
    pub x_squares: W,
    pub count: i32,
    /// Each square's quarter of the board.
    quadrants: [W; 128],
    /// For each of the four lines, the squares at which it ends.
    line_ends: [W; 4],
}

impl<W: Word> Regions<W> {
    pub fn new(game: &Reversi) -> Self {
        let last = game.size() - 1;
        let all = |is_in: &dyn Fn(Square) -> bool| {
            let members = game.squares().filter(|&square| is_in(square));
            members.fold(W::NONE, |set, square| set | W::bit(game.index(square)))
        };
        let side_files = all(&|square| square.file == 0 || square.file == last);
        let end_ranks = all(&|square| square.rank == 0 || square.rank == last);
        let is_second = |line: u8| line == 1 || line == last - 1;
        let quadrant_of = |square: Square| {
            usize::from(2 * square.file > last) + 2 * usize::from(2 * square.rank > last)
        };
        let four = [0, 1, 2, 3].map(|quadrant| all(&|square| quadrant_of(square) == quadrant));
        Self {
            corners: side_files & end_ranks,
            x_squares: all(&|square| is_second(square.file) && is_second(square.rank)),
            count: i32::from(game.size()).pow(2),
            quadrants: std::array::from_fn(|index| four[quadrant_of(game.square(index as u8))]),
            line_ends: [side_files, end_ranks, side_files | end_ranks, side_files | end_ranks],
        }
    }

    #[inline(always)]
    pub fn quadrant(&self, index: u8) -> W {
        self.quadrants[usize::from(index) % 128]
    }

    /// The quadrants with an odd number of empty squares. Who moves there first also moves last.
    #[inline(always)]
    pub fn odd_quadrants(&self, empty: W) -> W {
        let mut odd = W::NONE;
        for index in empty.indices() {
            odd = odd ^ self.quadrant(index);
        }
        odd
    }

    /// Some of the other side's discs that can never be turned: on each line they have a wall or
    /// another such disc beside them, or the line is full.
    #[inline(always)]
    pub fn stable(&self, Discs { other, empty, .. }: Discs<W>) -> W {
        let mut open = [W::NONE; 4];
        for index in empty.indices() {
            let [up, down] = W::rays(index);
            for line in 0..4 {
                open[line] = open[line] | up[line] | down[line];
            }
        }
        let mut stable = W::NONE;
        loop {
            let mut next = other;
            for ((open, ends), shift) in open.into_iter().zip(self.line_ends).zip(W::SHIFTS) {
                next = next & (!open | ends | stable << shift | stable >> shift);
            }
            if next == stable {
                return stable;
            }
            stable = next;
        }
    }
}
