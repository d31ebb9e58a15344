//! The 62 squares, as bits of a grid 8 wide. They rise in the order of the squares' numbers, so
//! Black's fortress comes first. The spare file and the walls keep a shift from wrapping round.

use crate::rules::{Bits, BySide, Side, Square};

pub(crate) const FILES: u8 = 7;
pub(crate) const RANKS: u8 = 14;
pub(crate) const STRIDE: u8 = 8;

/// Along files and ranks, and then along diagonals. Each is followed by its opposite.
pub(crate) const DIRECTIONS: [i8; 8] = [8, -8, 1, -1, 9, -9, 7, -7];
pub(crate) const FORWARD: BySide<i8> = BySide([-8, 8]);

/// The middle `width` squares of some rows, which are counted from Black's end.
const fn rows(first: u8, count: u8, width: u8) -> u128 {
    let mut bits = 0;
    let mut row = first;
    while row < first + count {
        bits |= ((1 << width) - 1) << (row * STRIDE + (FILES - width) / 2);
        row += 1;
    }
    bits
}

/// The same rows for each side, counted from its own end.
const fn own_rows(first: u8, count: u8, width: u8) -> BySide<u128> {
    BySide([rows(RANKS - first - count, count, width), rows(first, count, width)])
}

pub(crate) const FORTRESS: BySide<u128> = own_rows(0, 3, 3);
pub(crate) const GATE: BySide<u128> = own_rows(3, 1, 1);
pub(crate) const HOME: BySide<u128> =
    BySide([FORTRESS.0[0] | GATE.0[0], FORTRESS.0[1] | GATE.0[1]]);
pub(crate) const HALF: BySide<u128> = own_rows(4, 3, FILES);
pub(crate) const FIRST_ROW: BySide<u128> = own_rows(4, 1, FILES);
pub(crate) const DITCH_ROW: BySide<u128> = own_rows(6, 1, FILES);
/// The far row of the other side's fortress.
pub(crate) const LAST_ROW: BySide<u128> = own_rows(RANKS - 1, 1, 3);
pub(crate) const SQUARES: u128 = HOME.0[0] | HALF.0[0] | HALF.0[1] | HOME.0[1];

/// The squares beyond one in each of the [`DIRECTIONS`], as far as a wall.
pub(super) static RAYS: [[u128; 8]; 128] = {
    let mut rays = [[0; 8]; 128];
    let mut entry = 0;
    while entry < 128 * 8 {
        let step = DIRECTIONS[entry % 8] as i32;
        let mut at = (entry / 8) as i32 + step;
        while 0 <= at && at < 128 && SQUARES >> at & 1 == 1 {
            rays[entry / 8][entry % 8] |= 1 << at;
            at += step;
        }
        entry += 1;
    }
    rays
};

pub(crate) fn square(index: u8) -> Square {
    Square::new(index % STRIDE, RANKS - 1 - index / STRIDE)
}

/// `None` off the board.
pub(crate) fn index(square: Square) -> Option<u8> {
    let row = (RANKS - 1).checked_sub(square.rank)?;
    let index = (square.file < FILES).then(|| row * STRIDE + square.file)?;
    SQUARES.meets(u128::bit(index)).then_some(index)
}

/// From 1 to 62.
pub(crate) fn number(index: u8) -> u8 {
    (SQUARES & u128::below(index)).count() as u8 + 1
}

pub(super) fn numbered(number: u8) -> Option<u8> {
    SQUARES.indices().nth(usize::from(number).checked_sub(1)?)
}

/// Where the marker of a closed home lies: on the wall beside its gate.
pub(crate) fn temdek(side: Side) -> Square {
    let gate = square(GATE[side].lowest());
    Square::new(gate.file - 1, gate.rank)
}

/// The first of some squares that lie on one ray.
#[inline(always)]
pub(super) fn nearest(squares: u128, direction: usize) -> Option<u8> {
    squares
        .any()
        .then(|| if DIRECTIONS[direction] > 0 { squares.lowest() } else { squares.highest() })
}

/// The empty squares that follow one in a direction, and the piece that ends them.
#[inline(always)]
pub(super) fn run(from: u8, direction: usize, occupied: u128) -> (u128, Option<u8>) {
    let ray = RAYS[usize::from(from)][direction];
    match nearest(ray & occupied, direction) {
        Some(end) => (ray ^ RAYS[usize::from(end)][direction] ^ u128::bit(end), Some(end)),
        None => (ray, None),
    }
}
