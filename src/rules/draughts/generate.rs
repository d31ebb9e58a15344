//! The move generator.

use super::{Bits, Draughts, DraughtsMove, Geometry};

/// The squares of a capture so far, newest first. It lives on the call stack, so the search pays
/// nothing for routes that it never reads.
pub(super) struct Trail<'a> {
    at: u8,
    before: Option<&'a Trail<'a>>,
}

impl Trail<'_> {
    pub fn backwards(&self) -> impl Iterator<Item = u8> {
        std::iter::successors(Some(self), |trail| trail.before).map(|trail| trail.at)
    }
}

/// What stays the same through one piece's capture.
struct Capture<G: Geometry> {
    from: u8,
    /// Includes the origin. Jumped pieces stay until the move ends, so they are never in it.
    empty: G::Bits,
    enemies: G::Bits,
    far_row: G::Bits,
    crowns_at_once: bool,
}

impl<G: Geometry> Capture<G> {
    /// Reports every complete capture that goes on from the trail. False if none does.
    fn go_on(
        &self,
        trail: &Trail<'_>,
        taken: G::Bits,
        king: bool,
        found: &mut impl FnMut(DraughtsMove<G>, &Trail<'_>),
    ) -> bool {
        let mut jumped = false;
        for direction in G::DIRECTIONS {
            let mut over = G::Bits::bit(trail.at).shift(direction);
            while king && over.meets(self.empty) {
                over = over.shift(direction);
            }
            if !over.meets(self.enemies & !taken) || !over.shift(direction).meets(self.empty) {
                continue;
            }
            jumped = true;
            let taken = taken | over;
            let landings = || {
                let next = move |at: &G::Bits| king.then(|| at.shift(direction));
                std::iter::successors(Some(over.shift(direction)), next)
                    .take_while(|at| at.meets(self.empty))
                    .map(|at| {
                        let trail = Trail { at: at.lowest(), before: Some(trail) };
                        (trail, at.meets(self.far_row))
                    })
            };
            let mut went_on = false;
            for (trail, far) in landings() {
                went_on |= self.go_on(&trail, taken, king || (far && self.crowns_at_once), found);
            }
            // A king may stop only if no landing square lets it go on.
            if !went_on {
                for (trail, far) in landings() {
                    let (from, to, king) = (self.from, trail.at, king || far);
                    found(DraughtsMove { taken, from, to, king }, &trail);
                }
            }
        }
        jumped
    }
}

impl<G: Geometry> Draughts<G> {
    fn empty(&self) -> G::Bits {
        G::SQUARES & !self.occupied()
    }

    /// The mover's pieces that can capture.
    fn capturers(&self) -> G::Bits {
        let (ours, empty) = (self.pieces[self.turn], self.empty());
        let kings = ours & self.kings;
        let mut capturers = G::Bits::NONE;
        for direction in G::DIRECTIONS {
            let victims = empty.shift(-direction) & self.pieces[!self.turn];
            let mut from = victims.shift(-direction);
            capturers = capturers | (from & ours);
            while kings.any() && from.meets(empty) {
                from = (from & empty).shift(-direction);
                capturers = capturers | (from & kings);
            }
        }
        capturers
    }

    pub fn must_capture(&self) -> bool {
        self.capturers().any()
    }

    pub fn can_move(&self) -> bool {
        let (ours, empty) = (self.pieces[self.turn], self.empty());
        let steps = |pieces: G::Bits, ways: [i8; 2]| {
            (pieces.shift(ways[0]) | pieces.shift(ways[1])).meets(empty)
        };
        steps(ours, G::forward(self.turn))
            || steps(ours & self.kings, G::forward(!self.turn))
            || self.must_capture()
    }

    /// Reports every capture by every route, nearer landing squares first. False if there is none.
    pub(super) fn each_capture(&self, mut found: impl FnMut(DraughtsMove<G>, &Trail<'_>)) -> bool {
        let capturers = self.capturers();
        for from in capturers.indices() {
            let origin = G::Bits::bit(from);
            let capture = Capture::<G> {
                from,
                empty: self.empty() | origin,
                enemies: self.pieces[!self.turn],
                far_row: G::FAR_ROWS[self.turn as usize],
                crowns_at_once: self.rules.crowns_at_once,
            };
            let trail = Trail { at: from, before: None };
            capture.go_on(&trail, G::Bits::NONE, origin.meets(self.kings), &mut found);
        }
        capturers.any()
    }

    /// Reports every move that captures nothing, whether or not a capture is due.
    pub(super) fn each_slide(&self, mut found: impl FnMut(DraughtsMove<G>)) {
        let (ours, empty, taken) = (self.pieces[self.turn], self.empty(), G::Bits::NONE);
        for direction in G::forward(self.turn) {
            for to in ((ours & !self.kings).shift(direction) & empty).indices() {
                let from = to.wrapping_add_signed(-direction);
                let king = G::Bits::bit(to).meets(G::FAR_ROWS[self.turn as usize]);
                found(DraughtsMove { taken, from, to, king });
            }
        }
        for from in (ours & self.kings).indices() {
            for direction in G::DIRECTIONS {
                let mut at = G::Bits::bit(from).shift(direction);
                while at.meets(empty) {
                    found(DraughtsMove { taken, from, to: at.lowest(), king: true });
                    at = at.shift(direction);
                }
            }
        }
    }
}
