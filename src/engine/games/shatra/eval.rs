//! The learned evaluation and move order. Each side sees the board as White does.

use std::sync::{Arc, OnceLock};

use crate::engine::weights::{self, FINENESS, Layout};
use crate::rules::games::shatra::board::{FILES, HOME, RANKS, SQUARES, STRIDE};
use crate::rules::games::shatra::{Kind, Shatra, ShatraMove};
use crate::rules::{Bits, Game, Side};

const LEARNED: &[u8] = include_bytes!("../../../../assets/weights/shatra.bin");

/// Each kind's worth before anything is learned. The biy's loss ends the game.
const MATERIAL: [i32; 5] = [100, 250, 300, 500, 0];
const KINDS: usize = Kind::ALL.len();
/// The mover's pieces, and the other side's.
const ROLES: usize = 2;
/// The left half of the board stands for the right one too.
const PLACES: usize = RANKS as usize * 4;
/// How far one piece is from another: up to six files either way, and six ranks ahead or behind.
const OFFSETS: usize = 7 * 13;
/// The eight squares round a piece, which are empty, blocked or the other side's.
const SURROUNDINGS: usize = 3usize.pow(8);
const SHATRAS: usize = 12;

/// While its home is closed, and after.
const PLACE: Layout = Layout::first(ROLES * 2 * KINDS * PLACES);
/// From each side's biy.
const OFFSET: Layout = PLACE.then(ROLES * 2 * KINDS * OFFSETS);
/// Of a shatra, a slider and the biy.
const SURROUNDING: Layout = OFFSET.then(ROLES * 3 * SURROUNDINGS);
const REACH: Layout = SURROUNDING.then(ROLES * KINDS * 16);
const COUNT: Layout = REACH.then(KINDS * SHATRAS);
/// Both sides' numbers of pieces.
const MATCH_UP: Layout = COUNT.then(18 * 18);
/// The pieces that keep a home closed, and whether one is due.
const RESERVE: Layout = MATCH_UP.then(ROLES * 11 * 2);
const ENDANGERED: Layout = RESERVE.then(KINDS);

const MOVE_FROM: Layout = ENDANGERED.then(2 * KINDS * PLACES);
const MOVE_TO: Layout = MOVE_FROM.then(KINDS * PLACES);
const MOVE_OFFSET: Layout = MOVE_TO.then(KINDS * OFFSETS);
const MOVE_SURROUNDING: Layout = MOVE_OFFSET.then(3 * SURROUNDINGS);
pub(super) const WEIGHTS: usize = MOVE_SURROUNDING.end();

/// Three rows of three bits as a ternary number without their middle, and its mirror image.
const TERNARY: [[u16; 2]; 512] = {
    const DIGITS: [u16; 9] = [1, 3, 9, 27, 0, 81, 243, 729, 2187];
    let mut table = [[0; 2]; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let [bits, at] = [entry / 9, entry % 9];
        if bits >> at & 1 == 1 {
            table[bits][0] += DIGITS[at];
            table[bits][1] += DIGITS[at / 3 * 3 + 2 - at % 3];
        }
        entry += 1;
    }
    table
};

/// The board from one side's end.
pub(super) struct View {
    side: Side,
    /// Its own pieces and the walls, and the other side's pieces. Both lie a rank and a file
    /// higher than on the board, so that every square has neighbours.
    blocked: u128,
    prey: u128,
    /// Its own, and the other side's.
    biys: [u8; 2],
}

const LAST: u8 = (RANKS - 1) * STRIDE + FILES - 1;

impl View {
    /// Both biys are on the board.
    #[inline(always)]
    pub fn new(game: &Shatra, side: Side) -> Self {
        let seen = |bits: u128| {
            (if side == Side::First { bits } else { bits.reverse_bits() >> (127 - LAST) })
                << (STRIDE + 1)
        };
        let mut view = Self {
            side,
            blocked: !seen(SQUARES ^ game.pieces[side]),
            prey: seen(game.pieces[!side]),
            biys: [0; 2],
        };
        view.biys = [side, !side].map(|owner| view.seen(game.of(owner, Kind::Biy).lowest()));
        view
    }

    fn seen(&self, index: u8) -> u8 {
        if self.side == Side::First { index } else { LAST.wrapping_sub(index) }
    }

    fn place(&self, kind: Kind, index: u8) -> usize {
        let at = self.seen(index);
        let file = (at % STRIDE).min(FILES - 1 - at % STRIDE);
        kind as usize * PLACES + usize::from(at / STRIDE * 4 + file)
    }

    fn offset(&self, kind: Kind, index: u8, biy: usize) -> usize {
        let [at, biy] = [self.seen(index), self.biys[biy]];
        let ranks = (6 + at / STRIDE).saturating_sub(biy / STRIDE).min(12);
        kind as usize * OFFSETS + usize::from(7 * ranks + (at % STRIDE).abs_diff(biy % STRIDE))
    }

    #[inline(always)]
    fn surrounding(&self, kind: Kind, index: u8) -> usize {
        let [blocked, prey] = [self.blocked, self.prey].map(|bits| {
            let rows = (bits >> self.seen(index)) as usize;
            TERNARY[rows & 7 | rows >> 5 & 0o70 | rows >> 10 & 0o700]
        });
        let class = usize::from(kind != Kind::Shatra) + usize::from(kind == Kind::Biy);
        class * SURROUNDINGS + usize::from((blocked[0] + 2 * prey[0]).min(blocked[1] + 2 * prey[1]))
    }

    /// The weights of a quiet move's order score.
    #[inline(always)]
    pub fn move_terms(&self, mv: ShatraMove, endangered: u128) -> [usize; 4] {
        let flees = usize::from(endangered.meets(u128::bit(mv.from)));
        [
            MOVE_FROM.at(flees * KINDS * PLACES + self.place(mv.kind, mv.from)),
            MOVE_TO.at(self.place(mv.kind, mv.to)),
            MOVE_OFFSET.at(self.offset(mv.kind, mv.to, 1)),
            MOVE_SURROUNDING.at(self.surrounding(mv.kind, mv.to)),
        ]
    }
}

/// What some pieces of either side are worth.
pub(super) fn material(game: &Shatra, pieces: u128) -> i32 {
    pieces.indices().map(|index| MATERIAL[game.kind_at(index) as usize]).sum()
}

/// Reports each weight that counts for the mover with its sign, and returns the lead in material.
/// `endangered` are the mover's pieces that the other side could take.
#[inline(always)]
pub(super) fn terms(game: &Shatra, endangered: u128, mut term: impl FnMut(usize, i32)) -> i32 {
    let mut lead = 0;
    let counts = game.pieces.map(|pieces| pieces.count() as usize);
    for (role, side, sign) in [(0, game.turn(), 1), (1, !game.turn(), -1)] {
        let view = View::new(game, side);
        let is_closed = usize::from(game.closed[side]);
        let reserve = game.pieces[side] & HOME[side].when(game.closed[side]);
        for kind in Kind::ALL {
            let mut count = 0;
            for index in game.of(side, kind).indices() {
                count += 1;
                term(
                    PLACE.at((2 * role + is_closed) * KINDS * PLACES + view.place(kind, index)),
                    sign,
                );
                if kind != Kind::Biy && reserve.meets(u128::bit(index)) {
                    continue;
                }
                for biy in 0..2 {
                    term(
                        OFFSET
                            .at((2 * role + biy) * KINDS * OFFSETS + view.offset(kind, index, biy)),
                        sign,
                    );
                }
                term(SURROUNDING.at(role * 3 * SURROUNDINGS + view.surrounding(kind, index)), sign);
                if kind != Kind::Shatra {
                    let reach = game.reach(side, kind, index, game.occupied()).count() as usize;
                    term(REACH.at((role * KINDS + kind as usize) * 16 + reach.min(15)), sign);
                }
            }
            lead += sign * MATERIAL[kind as usize] * count as i32;
            term(COUNT.at(kind as usize * SHATRAS + count), sign);
        }
        term(MATCH_UP.at(18 * counts[side] + counts[!side]), sign);
        let is_due = usize::from(game.due.meets(reserve));
        term(RESERVE.at((11 * role + reserve.count() as usize) * 2 + is_due), sign);
    }
    endangered.indices().for_each(|index| term(ENDANGERED.at(game.kind_at(index) as usize), 1));
    lead
}

#[derive(Clone)]
pub(super) struct Weights(pub Arc<[i16]>);

impl Weights {
    pub fn learned() -> Self {
        static LOADED: OnceLock<Weights> = OnceLock::new();
        LOADED.get_or_init(|| Self(weights::decode(LEARNED).into())).clone()
    }

    #[inline(always)]
    pub fn evaluate(&self, game: &Shatra, endangered: u128) -> i32 {
        let weights = &self.0[..WEIGHTS];
        let mut sum = 0;
        terms(game, endangered, |index, sign| sum += sign * i32::from(weights[index]))
            + sum / FINENESS
    }
}
