//! The move generator.

use super::rule_set::{Priority, Twist};
use super::towers::Under;
use super::{Draughts, DraughtsMove, Geometry};
use crate::rules::{Bits, Side};

/// Runs a block once for each direction, with the direction a constant in each.
macro_rules! each_direction {
    ($geometry:ty, |$direction:ident| $body:block) => {
        each_direction!(@ $geometry, $direction, $body, 0 1 2 3)
    };
    (@ $geometry:ty, $direction:ident, $body:block, $($index:literal)*) => {{
        $({
            let $direction = <$geometry>::DIRECTIONS[$index];
            $body
        })*
    }};
}

/// The jumps of a capture so far, newest first. It lives on the call stack, so the search pays
/// nothing for routes that it never reads.
pub(super) struct Trail<'a> {
    at: u8,
    /// The square that was jumped to get here, and the trail before that.
    before: Option<(u8, &'a Trail<'a>)>,
}

impl Trail<'_> {
    fn backwards(&self) -> impl Iterator<Item = &Trail<'_>> {
        std::iter::successors(Some(self), |trail| trail.before.map(|(_, before)| before))
    }

    pub fn squares_backwards(&self) -> impl Iterator<Item = u8> {
        self.backwards().map(|trail| trail.at)
    }

    fn victims_backwards(&self) -> impl Iterator<Item = u8> {
        self.backwards().filter_map(|trail| trail.before.map(|(over, _)| over))
    }
}

/// How a capture ranks: by pieces taken, then by the three finer rules of [`Priority::Italian`].
pub(super) type Rank = [u8; 4];

/// What stays the same through one piece's capture.
struct Capture<'a, G: Geometry, F> {
    position: &'a Draughts<G>,
    colour: Side,
    from: u8,
    /// Includes the origin.
    empty: G::Bits,
    /// What it may jump as a man, and as a king.
    prey: [G::Bits; 2],
    found: &'a mut F,
}

impl<G: Geometry, F: FnMut(DraughtsMove<G>, &Trail<'_>)> Capture<'_, G, F> {
    /// Reports every complete capture that goes on from the trail. False if none does.
    #[inline(always)]
    fn go_on(&mut self, trail: &Trail<'_>, taken: G::Bits, king: bool, came: i8) -> bool {
        // Most captures end after one jump, and this tells so without a call or a branch.
        let at = G::Bits::bit(trail.at);
        let prey = self.prey[1] & !taken;
        let behind = |way: i8| (at.shift(way) & prey).shift(way);
        let landings = G::DIRECTIONS.into_iter().fold(G::Bits::NONE, |all, way| all | behind(way));
        (king || landings.meets(self.empty | taken)) && self.jump(trail, taken, king, came)
    }

    #[inline(never)]
    fn jump(&mut self, trail: &Trail<'_>, taken: G::Bits, king: bool, came: i8) -> bool {
        let rules = self.position.rules;
        let empty = self.empty | taken.when(G::IS_STRAIGHT);
        let prey = self.prey[usize::from(king)] & !taken;
        let flies = king && rules.kings_fly;
        let goes_any_way = king || rules.men_take_backwards;
        let mut jumped = false;
        each_direction!(G, |direction| {
            let mut over = G::Bits::bit(trail.at).shift(direction);
            while flies && over.meets(empty) {
                over = over.shift(direction);
            }
            if (over & prey).shift(direction).meets(empty)
                && (goes_any_way || G::is_forward(self.colour, direction))
                && !(G::IS_STRAIGHT && direction == -came)
            {
                jumped = true;
                self.land(trail, over, taken | over, king, direction);
            }
        });
        jumped
    }

    /// Tries each square behind a jumped piece.
    #[inline(always)]
    fn land(
        &mut self,
        trail: &Trail<'_>,
        over: G::Bits,
        taken: G::Bits,
        king: bool,
        direction: i8,
    ) {
        let position = self.position;
        let empty = self.empty | taken.when(G::IS_STRAIGHT);
        let far_row = G::FAR_ROWS[self.colour as usize];
        let first = over.shift(direction);
        let trail_to =
            |at: G::Bits| Trail { at: at.lowest(), before: Some((over.lowest(), trail)) };
        let next =
            |at: G::Bits| (at.shift(direction) & empty).when(king && position.rules.kings_fly);
        let mut at = first;
        let mut went_on = false;
        while at.any() {
            let king = king || (position.rules.crowns_at_once && at.meets(far_row));
            went_on |= self.go_on(&trail_to(at), taken, king, direction);
            at = next(at);
        }
        // A king may stop only if no landing square lets it go on.
        at = first.when(!went_on);
        while at.any() {
            let trail = trail_to(at);
            let prisoners = G::Under::prisoners(
                trail.victims_backwards().filter_map(|index| position.piece(index)),
            );
            (self.found)(
                DraughtsMove {
                    taken,
                    prisoners,
                    from: self.from,
                    to: trail.at,
                    king: king || at.meets(far_row),
                },
                &trail,
            );
            at = next(at);
        }
    }
}

impl<G: Geometry> Draughts<G> {
    #[inline(always)]
    pub(super) fn empty(&self) -> G::Bits {
        G::SQUARES & !self.occupied()
    }

    /// What a colour's men may jump, and what its kings may.
    #[inline(always)]
    pub(super) fn prey(&self, colour: Side) -> [G::Bits; 2] {
        let prey =
            self.pieces[!colour] | self.pieces[colour].when(self.rules.twist == Twist::EatsOwn);
        [prey & !self.kings.when(!self.rules.men_take_kings), prey]
    }

    /// The pieces of a colour that can capture.
    #[inline(always)]
    fn capturers(&self, colour: Side) -> G::Bits {
        let empty = self.empty();
        let [men_prey, kings_prey] = self.prey(colour);
        let men = self.pieces[colour] & !self.kings;
        let kings = self.pieces[colour] & self.kings;
        let mut capturers = G::Bits::NONE;
        each_direction!(G, |direction| {
            let men = men.when(self.rules.men_take_backwards || G::is_forward(colour, direction));
            capturers = capturers | (empty.shift(-direction) & men_prey).shift(-direction) & men;
        });
        if kings.any() {
            each_direction!(G, |direction| {
                let mut from = (empty.shift(-direction) & kings_prey).shift(-direction);
                while from.any() {
                    capturers = capturers | from & kings;
                    from = (from & empty).shift(-direction).when(self.rules.kings_fly);
                }
            });
        }
        capturers
    }

    /// The pieces that have to capture, and their colour. One's own come first.
    #[inline(always)]
    pub(super) fn due_to_capture(&self) -> (G::Bits, Side) {
        let own = self.capturers(self.turn);
        if own.any() || self.rules.twist != Twist::SharedPieces {
            (own, self.turn)
        } else {
            self.others_due_to_capture()
        }
    }

    #[cold]
    fn others_due_to_capture(&self) -> (G::Bits, Side) {
        (self.capturers(!self.turn), !self.turn)
    }

    /// Whether the side that waits could capture, if it were to move.
    #[inline(always)]
    pub fn is_threatened(&self) -> bool {
        self.capturers(!self.turn).any()
    }

    /// With shared pieces, the game ends when either colour is gone.
    #[inline(always)]
    pub(super) fn lost_colour(&self) -> Option<Side> {
        let is_gone = |side| {
            !self.pieces[side].any()
                && (side == self.turn || self.rules.twist == Twist::SharedPieces)
        };
        [self.turn, !self.turn].into_iter().find(|&side| is_gone(side))
    }

    /// Reports every capture of these pieces by every route, nearer landing squares first.
    pub(super) fn each_capture(
        &self,
        (capturers, colour): (G::Bits, Side),
        mut found: impl FnMut(DraughtsMove<G>, &Trail<'_>),
    ) {
        for from in capturers.indices() {
            let origin = G::Bits::bit(from);
            let empty = self.empty() | origin;
            let prey = self.prey(colour).map(|prey| prey & !origin);
            let mut capture =
                Capture { position: self, colour, from, empty, prey, found: &mut found };
            capture.jump(
                &Trail { at: from, before: None },
                G::Bits::NONE,
                origin.meets(self.kings),
                0,
            );
        }
    }

    /// Only the captures of the highest rank are legal.
    #[inline(always)]
    pub(super) fn rank(&self, mv: DraughtsMove<G>, trail: &Trail<'_>) -> Rank {
        let is_king = |index| u8::from(self.kings.meets(G::Bits::bit(index)));
        let pieces = || trail.victims_backwards().count() as u8;
        let kings = || (mv.taken & self.kings).count() as u8;
        match self.rules.priority {
            Priority::Free => [0; 4],
            Priority::MostPieces => [pieces(), 0, 0, 0],
            Priority::Spanish => [pieces(), 0, kings(), 0],
            // The first victim ends in the top bit. Short kings take at most nine, and the
            // number of kings settles what the ninth is.
            Priority::Italian => {
                let order = trail
                    .victims_backwards()
                    .fold(0, |order, victim| order >> 1 | is_king(victim) << 7);
                [pieces(), is_king(mv.from), kings(), order]
            }
        }
    }

    /// Reports every move that captures nothing, whether or not a capture is due, as sets of
    /// destinations.
    #[inline(always)]
    fn each_slide(&self, mut found: impl FnMut(G::Bits, Slider)) {
        for colour in Side::BOTH {
            if colour == self.turn || self.rules.twist == Twist::SharedPieces {
                self.each_slide_of(colour, &mut found);
            }
        }
    }

    #[inline(always)]
    fn each_slide_of(&self, colour: Side, found: &mut impl FnMut(G::Bits, Slider)) {
        let ours = self.pieces[colour];
        let empty = self.empty();
        each_direction!(G, |direction| {
            if G::is_forward(colour, direction) {
                found(
                    (ours & !self.kings).shift(direction) & empty,
                    Slider::Men(colour, direction),
                );
            }
        });
        for from in (ours & self.kings).indices() {
            found(self.king_reach(from), Slider::King(from));
        }
    }

    /// Where a king on this square can go without capturing.
    #[inline(always)]
    pub fn king_reach(&self, from: u8) -> G::Bits {
        let empty = self.empty();
        let mut reach = G::Bits::NONE;
        each_direction!(G, |direction| {
            let mut at = G::Bits::bit(from).shift(direction);
            while at.meets(empty) {
                reach = reach | at;
                at = at.shift(direction).when(self.rules.kings_fly);
            }
        });
        reach
    }

    /// For each of a side's two diagonals forwards: where its men can step, and the squares on which
    /// such a man would stand next to a piece that can jump it.
    #[inline(always)]
    pub fn steps_and_offers(&self, side: Side) -> [(G::Bits, G::Bits); 2] {
        let men = self.pieces[side] & !self.kings;
        let foes = self.pieces[!side];
        let empty = self.empty();
        let behind = if self.rules.men_take_backwards { foes } else { foes & self.kings };
        let along = |way: i8, across: i8| {
            let flanked = foes.shift(-across) & empty.shift(across)
                | behind.shift(across) & empty.shift(-across);
            (men.shift(way) & empty, foes.shift(-way) | flanked)
        };
        let [left, right, ..] = G::DIRECTIONS;
        match side {
            Side::First => [along(left, right), along(right, left)],
            Side::Second => [along(-left, -right), along(-right, -left)],
        }
    }

    /// Whether or not a capture is due.
    #[inline(always)]
    pub fn each_quiet_move(&self, found: impl FnMut(DraughtsMove<G>)) {
        self.each_slide_to(!G::Bits::NONE, found);
    }

    #[inline(always)]
    pub(super) fn each_slide_to(&self, squares: G::Bits, mut found: impl FnMut(DraughtsMove<G>)) {
        self.each_slide(|targets, slider| {
            for to in (targets & squares).indices() {
                let (from, king) = match slider {
                    Slider::Men(colour, direction) => (
                        to.wrapping_add_signed(-direction),
                        G::Bits::bit(to).meets(G::FAR_ROWS[colour as usize]),
                    ),
                    Slider::King(from) => (from, true),
                };
                found(DraughtsMove {
                    taken: G::Bits::NONE,
                    prisoners: Default::default(),
                    from,
                    to,
                    king,
                });
            }
        });
    }

    #[inline(always)]
    pub fn count_slides(&self) -> u32 {
        let mut count = 0;
        self.each_slide(|targets, _| count += targets.count());
        count
    }

    #[inline(always)]
    pub(super) fn can_slide(&self) -> bool {
        let mut all = G::Bits::NONE;
        self.each_slide(|targets, _| all = all | targets);
        all.any()
    }
}

#[derive(Clone, Copy)]
enum Slider {
    /// A colour's men, one step in a direction.
    Men(Side, i8),
    King(u8),
}
