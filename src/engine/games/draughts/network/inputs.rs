//! What the network is shown of a position. Each side has a view, from its own end of the board.

use crate::engine::weights::Layout;
use crate::rules::games::draughts::{Draughts, Geometry};
use crate::rules::{Bits, Game, Side, Square};

/// A window is four files by four ranks: eight squares, each empty or with either side's man.
pub(super) const PATTERNS: usize = 3usize.pow(8);
/// Room for the windows of any board, in one vector.
pub(super) const MOST_WINDOWS: usize = 16;

/// A view has the windows on the two leftmost pairs of files. The other view has the rest.
pub(super) const fn windows(size: u8) -> usize {
    2 * (size as usize - 3)
}

/// A side's men, up to 7, and its kings, up to 3.
const FORCES: usize = 8 * 4;
const MOST_SAFE_MOVES: usize = 15;
const MOST_PIECES: usize = 40;

/// The inputs other than patterns.
const PIECES: Layout = Layout::first(4 * 64);
const MATCH_UP: Layout = PIECES.then(FORCES * FORCES);
/// Every view has one of these, so they are its bias too.
pub(super) const SAFE_MOVES: Layout = MATCH_UP.then(MOST_SAFE_MOVES + 1);
const KING_REACH: Layout = SAFE_MOVES.then(18);
const OPPOSITION: Layout = KING_REACH.then(2 * (MOST_PIECES + 1));
pub(super) const FACTS: usize = OPPOSITION.end();
pub(super) const PIECE_FACTS: usize = PIECES.end();

/// A piece in one view.
#[derive(Clone, Copy)]
pub(super) struct SeenPiece {
    index: u8,
    is_own: bool,
    king: bool,
}

impl SeenPiece {
    pub fn new<G: Geometry>(viewer: Side, at: u8, owner: Side, king: bool) -> Self {
        let index = if viewer == Side::First { at } else { G::LAST - at };
        Self { index, is_own: owner == viewer, king }
    }

    pub fn fact(self) -> usize {
        let kind = 2 * usize::from(self.king) + usize::from(self.is_own);
        PIECES.at(64 * kind + usize::from(self.index))
    }

    /// What it adds to the number of each window's pattern. A short king fights at a man's range,
    /// and counts as one there.
    pub fn digits<G: Geometry>(self, kings_fly: bool) -> [u16; MOST_WINDOWS] {
        let Square { file, rank } = G::square(self.index);
        let ranks = G::SIZE - 3;
        let digit = |window: u8| {
            let x = file.checked_sub(2 * (window / ranks))?;
            let y = rank.checked_sub(window % ranks)?;
            let colour = if self.is_own { 1 } else { 2 };
            (x < 4 && y < 4).then(|| colour * 3u16.pow(u32::from(4 * y + x) / 2))
        };
        let mut digits = [0; MOST_WINDOWS];
        if !(self.king && kings_fly) {
            for (window, slot) in (0..).zip(&mut digits[..windows(G::SIZE)]) {
                *slot = digit(window).unwrap_or(0);
            }
        }
        digits
    }
}

/// Reports a view's facts about the whole board.
#[inline(always)]
pub(super) fn each_fact<G: Geometry>(
    game: &Draughts<G>,
    viewer: Side,
    mut fact: impl FnMut(usize),
) {
    let force = |side: Side| {
        let [men, kings] = [!game.kings, game.kings].map(|kind| (game.pieces[side] & kind).count());
        (4 * men.min(7) + kings.min(3)) as usize
    };
    if viewer == game.turn() {
        fact(MATCH_UP.at(force(viewer) * FORCES + force(!viewer)));
    } else {
        // With level forces, this parity says who will have to give way first.
        let ranks = if viewer == Side::First { G::ODD_RANKS } else { !G::ODD_RANKS };
        let odd = (game.occupied() & ranks).count() as usize;
        let pieces = (game.occupied().count() as usize).min(MOST_PIECES);
        fact(OPPOSITION.at(2 * pieces + odd % 2));
    }
    fact(SAFE_MOVES.at(safe_moves(game, viewer).min(MOST_SAFE_MOVES)));
    for at in (game.pieces[viewer] & game.kings).indices() {
        fact(KING_REACH.at(game.king_reach(at).count() as usize));
    }
}

/// How many moves a side's men have that no man can take at once.
#[inline(always)]
fn safe_moves<G: Geometry>(game: &Draughts<G>, side: Side) -> usize {
    let [left, right] = game.steps_and_offers(side).map(|(steps, offers)| steps & !offers);
    (left.count() + right.count()) as usize
}
