//! The legal moves. The rules' numbers are those of `docs/rules.md`.

use super::board::{self, DIRECTIONS, DITCH_ROW, FIRST_ROW, FORTRESS, FORWARD, GATE, HALF, HOME};
use super::board::{LAST_ROW, RAYS, SQUARES};
use super::{Kind, Shatra, ShatraMove};
use crate::rules::{Bits, Side};

/// One way to jump on.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub victim: u8,
    pub landings: u128,
    direction: usize,
}

/// A capture so far, with its origin and every square that it has landed on.
pub(super) type Visit<'a> = &'a mut dyn FnMut(ShatraMove, &[u8]);

/// A piece takes at most all but one of 17, and then the biy.
const LONGEST_ROUTE: usize = 18;

impl Shatra {
    /// The sliders that a side lacks, the strongest first, each as often as it is missing.
    pub fn missing(&self, side: Side) -> impl Iterator<Item = Kind> + use<> {
        let counts =
            Kind::SLIDERS.map(|kind| (kind, kind.full_set() - self.of(side, kind).count()));
        counts.into_iter().flat_map(|(kind, count)| std::iter::repeat_n(kind, count as usize))
    }

    /// Rule 15: tells each kind that a piece can be once it has arrived on a square.
    #[inline(always)]
    fn on_arrival(&self, kind: Kind, to: u8, mut tell: impl FnMut(Kind)) {
        let mut last = None;
        if kind == Kind::Shatra && LAST_ROW[self.turn].meets(u128::bit(to)) {
            self.missing(self.turn)
                .filter(|&new| last.replace(new) != Some(new))
                .for_each(&mut tell);
        }
        if last.is_none() {
            tell(kind);
        }
    }

    /// Rules 6 and 11: where one step, slide or jump of the mover's may end.
    #[inline(always)]
    pub(super) fn open_to(&self, kind: Kind, from: u8) -> u128 {
        let side = self.turn;
        if FORTRESS[side].meets(u128::bit(from)) || kind != Kind::Shatra && !self.closed[side] {
            SQUARES
        } else {
            SQUARES ^ if kind == Kind::Biy { FORTRESS[side] } else { HOME[side] }
        }
    }

    /// Rules 12 and 13: whether a piece there need not jump.
    pub(super) fn may_decline(&self, kind: Kind, at: u8) -> bool {
        kind == Kind::Biy || kind == Kind::Shatra && GATE[!self.turn] == u128::bit(at)
    }

    /// Rules 2 and 3: the squares that a piece could step or slide to, were no home closed.
    #[inline(always)]
    pub fn reach(&self, side: Side, kind: Kind, from: u8, occupied: u128) -> u128 {
        let bit = u128::bit(from);
        let empty = SQUARES & !occupied;
        match kind {
            Kind::Shatra => {
                let ahead = bit.shift(FORWARD[side]);
                let is_across = (HALF[!side] | HOME[!side]).meets(bit);
                let spreading =
                    ahead.when(is_across || DITCH_ROW[side].meets(bit)) | bit.when(is_across);
                let double = (ahead & empty).shift(FORWARD[side]).when(FIRST_ROW[side].meets(bit));
                (ahead | double | spreading << 1 | spreading >> 1) & empty
            }
            Kind::Biy => {
                DIRECTIONS.into_iter().fold(0, |steps, step| steps | bit.shift(step)) & empty
            }
            _ => kind
                .directions()
                .fold(0, |runs, direction| runs | board::run(from, direction, occupied).0),
        }
    }

    /// Where a piece of the mover's may step or slide.
    #[inline(always)]
    pub(super) fn walks(&self, kind: Kind, from: u8) -> u128 {
        if self.is_shut_in(from) {
            return 0;
        }
        self.reach(self.turn, kind, from, self.occupied()) & self.open_to(kind, from)
    }

    /// Rule 4: whether a square is in the mover's closed home.
    pub(super) fn is_shut_in(&self, index: u8) -> bool {
        self.closed[self.turn] && HOME[self.turn].meets(u128::bit(index))
    }

    /// Rules 4 and 7.
    #[inline(always)]
    pub(super) fn drops(&self, from: u8) -> u128 {
        let half = |side| HALF[side].when(HOME[side].meets(u128::bit(from)));
        (half(Side::First) | half(Side::Second)) & !self.occupied()
    }

    pub(super) fn push_quiet_moves(&self, pieces: u128, moves: &mut Vec<ShatraMove>) {
        for from in pieces.indices() {
            let kind = self.kind_at(from);
            for to in (self.walks(kind, from) | self.drops(from)).indices() {
                self.on_arrival(kind, to, |kind| {
                    moves.push(ShatraMove { taken: 0, from, to, kind })
                });
            }
        }
    }

    /// Rule 14: the jump that a shatra of the mover's has on this square.
    pub(super) fn en_passant(&self, from: u8) -> Option<Jump> {
        let skipped = self.skipped?;
        let step = skipped as i8 - from as i8;
        if (step - FORWARD[self.turn]).abs() != 1 {
            return None;
        }
        let landings = u128::bit(skipped).shift(step) & SQUARES & !self.occupied();
        let victim = skipped.wrapping_add_signed(-FORWARD[self.turn]);
        landings.any().then_some(Jump { victim, landings, direction: 0 })
    }

    /// Rules 8 and 9: each way to jump on after `so_far`, to a square of `open`.
    #[inline(always)]
    pub(super) fn jumps(&self, so_far: ShatraMove, open: u128) -> impl Iterator<Item = Jump> {
        let ShatraMove { taken, from, to: at, kind } = so_far;
        let en_passant =
            if kind == Kind::Shatra && taken == 0 { self.en_passant(at) } else { None };
        let occupied = self.occupied() ^ u128::bit(from);
        let barred = taken | en_passant.map_or(0, |jump| u128::bit(jump.victim));
        let prey = self.pieces[!self.turn] & !barred;
        let jump = move |direction: usize| {
            let ray = RAYS[usize::from(at)][direction];
            let victim =
                board::nearest(ray & if kind.slides() { occupied } else { ray }, direction)?;
            if !prey.meets(u128::bit(victim)) {
                return None;
            }
            let behind = if kind.slides() {
                board::run(victim, direction, occupied).0
            } else {
                u128::bit(victim).shift(DIRECTIONS[direction]) & !occupied
            };
            (behind & open).any().then_some(Jump { victim, landings: behind & open, direction })
        };
        en_passant.into_iter().chain(kind.directions().filter_map(jump))
    }

    /// Whether a piece that has come so far has a jump. Taking the biy ends a move.
    #[inline(always)]
    pub(super) fn can_jump(&self, so_far: ShatraMove) -> bool {
        !so_far.taken.meets(self.kinds[Kind::Biy as usize])
            && self.jumps(so_far, self.open_to(so_far.kind, so_far.to)).next().is_some()
    }

    /// A piece of the mover's that has not moved yet.
    pub(super) fn standing(&self, at: u8) -> ShatraMove {
        ShatraMove { taken: 0, from: at, to: at, kind: self.kind_at(at) }
    }

    /// The mover's pieces that can capture.
    pub fn capturers(&self) -> u128 {
        let own = self.pieces[self.turn];
        let empty = SQUARES & !self.occupied();
        let short = self.kinds[Kind::Shatra as usize] | self.kinds[Kind::Biy as usize];
        // Only these are worth asking one by one.
        let mut likely = !short;
        for step in DIRECTIONS {
            likely |= (empty.shift(step) & self.pieces[!self.turn]).shift(step);
        }
        if let Some(skipped) = self.skipped {
            let passer = u128::bit(skipped).shift(-FORWARD[self.turn]);
            likely |= passer << 1 | passer >> 1;
        }
        (own & likely).indices().filter(|&at| self.can_jump(self.standing(at))).map(u128::bit).sum()
    }

    /// Whether the mover may make a quiet move with its only capturer.
    pub fn is_capture_optional(&self, capturers: u128) -> bool {
        capturers.count() == 1
            && self.may_decline(self.kind_at(capturers.lowest()), capturers.lowest())
    }

    /// Rules 5, 12 and 13: the pieces that may make a quiet move.
    pub(super) fn quiet_movers(&self, capturers: u128) -> u128 {
        let own = self.pieces[self.turn];
        if capturers.any() {
            capturers.when(self.is_capture_optional(capturers))
        } else if self.due.meets(own) && HALF[self.turn].meets(!self.occupied()) {
            self.due & own
        } else {
            own
        }
    }

    /// Rule 10: a slider lands on the nearest square from which it can go on, if there is one.
    pub(super) fn landings(&self, so_far: ShatraMove, jump: Jump) -> u128 {
        let taken = so_far.taken | u128::bit(jump.victim);
        let mut untried = jump.landings.when(so_far.kind.slides());
        while let Some(to) = board::nearest(untried, jump.direction) {
            if self.can_jump(ShatraMove { taken, to, ..so_far }) {
                return u128::bit(to);
            }
            untried ^= u128::bit(to);
        }
        jump.landings
    }

    /// Visits every complete capture, once for each of its routes.
    pub(super) fn each_capture(&self, capturers: u128, visit: Visit<'_>) {
        for from in capturers.indices() {
            self.jump_on(self.standing(from), &mut [from; LONGEST_ROUTE], visit);
        }
    }

    fn jump_on(&self, so_far: ShatraMove, route: &mut [u8; LONGEST_ROUTE], visit: Visit<'_>) {
        for jump in self.jumps(so_far, self.open_to(so_far.kind, so_far.to)) {
            let taken = so_far.taken | u128::bit(jump.victim);
            let legs = taken.count() as usize;
            for to in self.landings(so_far, jump).indices() {
                route[legs] = to;
                self.on_arrival(so_far.kind, to, |kind| {
                    let longer = ShatraMove { taken, to, kind, ..so_far };
                    let goes_on = self.can_jump(longer);
                    if !goes_on || self.may_decline(kind, to) {
                        visit(longer, &route[..=legs]);
                    }
                    if goes_on {
                        self.jump_on(longer, route, visit);
                    }
                });
            }
        }
    }

    /// Routes with one result are one move.
    pub fn push_captures(&self, capturers: u128, moves: &mut Vec<ShatraMove>) {
        let first = moves.len();
        self.each_capture(capturers, &mut |mv, _| {
            if !moves[first..].contains(&mv) {
                moves.push(mv);
            }
        });
    }

    /// All the legal moves, for a caller that knows the [`capturers`](Self::capturers).
    pub fn push_moves_with(&self, capturers: u128, moves: &mut Vec<ShatraMove>) {
        self.push_captures(capturers, moves);
        self.push_quiet_moves(self.quiet_movers(capturers), moves);
    }

    /// The mover's pieces that the other side could take, if it were to move.
    pub fn endangered(&self) -> u128 {
        let passed = Self { turn: !self.turn, skipped: None, ..*self };
        let mut victims = 0;
        passed.each_capture(passed.capturers(), &mut |mv, _| victims |= mv.taken);
        victims
    }

    pub fn can_move(&self, capturers: u128) -> bool {
        let is_free = |from| (self.drops(from) | self.walks(self.kind_at(from), from)).any();
        capturers.any() || self.pieces[self.turn].indices().any(is_free)
    }
}
