//! Which rule an illegal move breaks.

use super::board::{self, HALF, HOME, LAST_ROW, SQUARES};
use super::{Kind, Shatra, ShatraMove};
use crate::rules::{Bits, Refusal, Rule, Side};

crate::rules::error::rules! {
    SQUARE_TAKEN: "refusal-square-taken", "the square is taken";
    WAY_BARRED: "refusal-way-barred", "a piece is in the way";
    SHATRA_STEPS: "refusal-shatra-steps", "before the ditch a shatra steps straight ahead, and from its first row one square or two";
    SHATRA_AT_THE_DITCH: "refusal-shatra-at-ditch", "at the ditch a shatra steps one square, ahead or diagonally forward";
    SHATRA_ACROSS: "refusal-shatra-across", "past the ditch a shatra steps one square, and never back";
    BIY_STEPS: "refusal-biy-steps", "the biy steps one square";
    TURA_SLIDES: "refusal-tura-slides", "a tura slides along a file or a rank";
    YALKYN_SLIDES: "refusal-yalkyn-slides", "a yalkyn slides along a diagonal";
    BATYR_SLIDES: "refusal-batyr-slides", "a batyr slides along a file, a rank or a diagonal";
    SHUT_IN: "refusal-shut-in", "a piece in its closed home can only capture, or be dropped on its own half";
    OTHER_HALF: "refusal-other-half", "a piece is dropped only on the half next to the home that it is in";
    DUE_FIRST: "refusal-due-first", "the piece that is due must be dropped first";
    HOME_CLOSED: "refusal-home-closed", "no piece enters its own closed home, but the biy its gate";
    SHATRA_HOME: "refusal-shatra-home", "a shatra never jumps into its own home";
    NEAREST_LANDING: "refusal-nearest-landing", "a slider lands on the nearest square from which it can jump on";
    JUMPED_ALREADY: "refusal-jumped-already", "a jumped piece stays until the move ends, and cannot be jumped again";
    BIY_ENDS_THE_MOVE: "refusal-biy-ends-move", "taking the biy ends the move";
    NOT_THE_ONLY_CAPTURE: "refusal-not-only-capture", "a piece may decline its capture only if no other can capture";
    ONLY_IT_MOVES: "refusal-only-it-moves", "only the piece that declines its capture may move instead";
    EN_PASSANT_FIRST: "refusal-en-passant-first", "a shatra that can take en passant may not jump that piece sideways";
    MUST_PROMOTE: "refusal-must-promote", "a shatra on its last row must become a missing slider";
    NOT_MISSING: "refusal-not-missing", "only a shatra on its last row is promoted, and only to a missing slider";
    NOTHING_TAKEN: "refusal-nothing-taken", "that move takes nothing, and is written with -";
    IS_A_CAPTURE: "refusal-is-a-capture", "that move is a capture, and is written with x";
    TOO_MANY: "impossible-too-many-of-a-kind", "a side has more pieces of one kind than at the start";
    NO_BIY: "impossible-no-biy", "the side that has just moved has no biy";
    CLOSED_AND_EMPTY: "impossible-closed-and-empty", "a closed home holds none of its owner's pieces";
    SHATRA_IN_OPEN_HOME: "impossible-shatra-at-home", "a shatra is in its own open home";
    CANNOT_BE_DUE: "impossible-due", "only a piece in its own closed home is due, and never the biy";
    UNPROMOTED: "impossible-unpromoted", "a shatra waits on its last row though a slider is missing";
    NOT_SKIPPED: "impossible-skipped", "no shatra has just passed the skipped square";
}

impl Shatra {
    /// The rule that an illegal route breaks, or the beginning of one.
    pub(super) fn refusal(&self, route: &[u8], promotion: Option<Kind>) -> Refusal {
        let Some((&from, landings)) = route.split_first() else { return Refusal::NoSuchMove };
        if !self.has_both_biys() {
            return Refusal::GameOver;
        }
        if !self.pieces[self.turn].meets(u128::bit(from)) {
            return Refusal::NotYours;
        }
        if self.routes().iter().any(|(_, legal)| legal == route) {
            return if promotion.is_some() { NOT_MISSING } else { MUST_PROMOTE }.into();
        }
        let mut so_far = self.standing(from);
        for &to in landings {
            so_far = match self.jump_to(so_far, to) {
                Ok(Some(longer)) => longer,
                Ok(None) if so_far.taken == 0 => return self.quiet_refusal(from, Some(to)),
                Ok(None) if self.can_jump(so_far) => return Refusal::MustGoOn,
                Ok(None) => return Refusal::CannotGoThere,
                Err(rule) => return rule.into(),
            };
            if so_far.kind == Kind::Shatra && LAST_ROW[self.turn].meets(u128::bit(to)) {
                so_far.kind = promotion.or(self.missing(self.turn).next()).unwrap_or(Kind::Shatra);
            }
        }
        if landings.is_empty() { self.quiet_refusal(from, None) } else { Refusal::MustGoOn }
    }

    /// The capture with one more jump. `None` if no jump of this piece could end there.
    fn jump_to(&self, so_far: ShatraMove, to: u8) -> Result<Option<ShatraMove>, &'static Rule> {
        let bit = u128::bit(to);
        let find = |game: &Self, so_far, open| {
            game.jumps(so_far, open).find(|jump| jump.landings.meets(bit))
        };
        let open = self.open_to(so_far.kind, so_far.to);
        if so_far.taken.meets(self.kinds[Kind::Biy as usize]) {
            Err(BIY_ENDS_THE_MOVE)
        } else if let Some(jump) = find(self, so_far, open) {
            let taken = so_far.taken | u128::bit(jump.victim);
            let is_allowed = self.landings(so_far, jump).meets(bit);
            is_allowed.then_some(Some(ShatraMove { taken, to, ..so_far })).ok_or(NEAREST_LANDING)
        } else if find(self, so_far, SQUARES).is_some() {
            Err(if so_far.kind == Kind::Shatra { SHATRA_HOME } else { HOME_CLOSED })
        } else if find(&Self { skipped: None, ..*self }, ShatraMove { taken: 0, ..so_far }, SQUARES)
            .is_some()
        {
            Err(if so_far.taken.any() { JUMPED_ALREADY } else { EN_PASSANT_FIRST })
        } else {
            Ok(None)
        }
    }

    /// Why a piece may not step, slide or be dropped: to a square, or else at all.
    fn quiet_refusal(&self, from: u8, to: Option<u8>) -> Refusal {
        let kind = self.kind_at(from);
        let capturers = self.capturers();
        let origin = u128::bit(from);
        if !self.quiet_movers(capturers).meets(origin) {
            return match capturers {
                0 => DUE_FIRST.into(),
                _ if capturers.meets(origin) && self.may_decline(kind, from) => {
                    NOT_THE_ONLY_CAPTURE.into()
                }
                _ if self.is_capture_optional(capturers) => ONLY_IT_MOVES.into(),
                _ => Refusal::MustCapture,
            };
        }
        let Some(target) = to.map(u128::bit) else { return Refusal::CannotGoThere };
        let reaches = |occupied| self.reach(self.turn, kind, from, occupied).meets(target);
        let is_in = |area: [u128; 2], bit| (area[0] | area[1]).meets(bit);
        Refusal::from(match kind {
            _ if self.occupied().meets(target) => SQUARE_TAKEN,
            _ if self.is_shut_in(from) => SHUT_IN,
            _ if reaches(self.occupied()) => HOME_CLOSED,
            _ if reaches(0) => WAY_BARRED,
            _ if is_in(HOME.0, origin) && is_in(HALF.0, target) => OTHER_HALF,
            Kind::Shatra => shatra_steps(self.turn, origin),
            Kind::Yalkyn => YALKYN_SLIDES,
            Kind::Tura => TURA_SLIDES,
            Kind::Batyr => BATYR_SLIDES,
            Kind::Biy => BIY_STEPS,
        })
    }
}

fn shatra_steps(side: Side, origin: u128) -> &'static Rule {
    if board::DITCH_ROW[side].meets(origin) {
        SHATRA_AT_THE_DITCH
    } else if HALF[side].meets(origin) {
        SHATRA_STEPS
    } else {
        SHATRA_ACROSS
    }
}
