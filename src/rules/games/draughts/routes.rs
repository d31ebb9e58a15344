//! Moves as players make them: square by square.

use super::generate::Rank;
use super::rule_set::Twist;
use super::{Draughts, DraughtsMove, Geometry};
use crate::rules::{Bits, Game, Refusal, Square, Step};

/// The rule behind each part of a [`Rank`].
const PRIORITIES: [Refusal; 4] = [
    Refusal::MustTakeMost,
    Refusal::MustTakeWithKing,
    Refusal::MustTakeMostKings,
    Refusal::MustTakeKingsFirst,
];

impl<G: Geometry> Draughts<G> {
    /// Every complete capture, also those that a priority rule forbids.
    fn captures(&self) -> Vec<(Rank, DraughtsMove<G>, Vec<Square>)> {
        let mut captures = Vec::new();
        self.each_capture(self.due_to_capture(), |mv, trail| {
            let mut route: Vec<_> =
                trail.squares_backwards().map(|index| self.square(index)).collect();
            route.reverse();
            captures.push((self.rank(mv, trail), mv, route));
        });
        captures
    }

    /// Every legal route, with the move that it makes.
    pub fn routes(&self) -> Vec<(DraughtsMove<G>, Vec<Square>)> {
        let captures = self.captures();
        let Some(best) = captures.iter().map(|capture| capture.0).max() else {
            return self.moves().into_iter().map(|mv| (mv, self.route_of(mv))).collect();
        };
        captures
            .into_iter()
            .filter(|capture| capture.0 == best)
            .map(|(_, mv, route)| (mv, route))
            .collect()
    }

    /// Of several routes, the one that lands right behind each jumped piece, as PDN wants.
    pub(super) fn route_of(&self, mv: DraughtsMove<G>) -> Vec<Square> {
        let first =
            mv.taken.any().then(|| self.routes().into_iter().find(|&(legal, _)| legal == mv));
        first
            .flatten()
            .map_or_else(|| vec![self.square(mv.from), self.square(mv.to)], |(_, route)| route)
    }

    /// The move that a route makes, if it is legal.
    pub(super) fn follow(&self, route: &[Square]) -> Option<DraughtsMove<G>> {
        if self.must_capture() {
            let mut best = Rank::default();
            let mut followed = None;
            self.each_capture(self.due_to_capture(), |mv, trail| {
                let rank = self.rank(mv, trail);
                best = best.max(rank);
                let squares = trail.squares_backwards().map(|index| self.square(index));
                if squares.eq(route.iter().rev().copied()) {
                    followed = Some((rank, mv));
                }
            });
            return followed.filter(|&(rank, _)| rank == best).map(|(_, mv)| mv);
        }
        let [from, to] = <[Square; 2]>::try_from(route).ok()?.map(|square| self.index(square));
        let mut slide = None;
        self.each_slide_to(G::Bits::bit(to?), |mv| {
            slide = slide.or((Some(mv.from) == from).then_some(mv));
        });
        slide
    }

    /// The rule that an illegal route breaks, or the beginning of one.
    pub(super) fn refusal(&self, route: &[Square]) -> Refusal {
        let Some(&from) = route.first() else {
            return Refusal::NoSuchMove;
        };
        let is_shared = self.rules.twist == Twist::SharedPieces;
        let Some(piece) = self.piece_at(from).filter(|piece| piece.side == self.turn || is_shared)
        else {
            return Refusal::NotYours;
        };
        let captures = self.captures();
        let meant = |legal: &[Square]| {
            legal.starts_with(route) || (legal[0] == from && legal.last() == route.last())
        };
        let own =
            captures.iter().filter(|capture| meant(&capture.2)).map(|capture| capture.0).max();
        let over_a_king = || {
            let over = route
                .windows(2)
                .last()
                .and_then(|leg| self.first_piece_between(leg[0], leg[1], &[from]));
            over.and_then(|over| self.piece_at(over))
                .is_some_and(|over| over.king && over.side != piece.side)
        };
        match (own, captures.iter().map(|capture| capture.0).max()) {
            (Some(own), Some(best)) => (0..4)
                .find(|&rule| own[rule] < best[rule])
                .map_or(Refusal::MustGoOn, |rule| PRIORITIES[rule]),
            _ if !self.rules.men_take_kings && !piece.king && over_a_king() => {
                Refusal::ManCannotTakeKing
            }
            (_, Some(_)) if piece.side != self.turn && self.due_to_capture().1 == self.turn => {
                Refusal::OwnColourFirst
            }
            (_, Some(_)) => Refusal::MustCapture,
            (_, None) => Refusal::CannotGoThere,
        }
    }

    /// Along a line, passing over the squares in `vacated`.
    fn first_piece_between(&self, from: Square, to: Square, vacated: &[Square]) -> Option<Square> {
        let direction = (to.file.cmp(&from.file) as i8, to.rank.cmp(&from.rank) as i8);
        let line = std::iter::successors(Some(from), |at| at.shifted(direction, G::SIZE));
        line.take_while(|&at| at != to)
            .skip(1)
            .find(|at| self.piece_at(*at).is_some() && !vacated.contains(at))
    }

    pub(super) fn steps_along(&self, route: &[Square]) -> Vec<Step> {
        let Some(mut piece) = self.piece_at(route[0]) else {
            return Vec::new();
        };
        let mut steps = Vec::new();
        let mut vacated = vec![route[0]];
        for (leg, (&from, &to)) in (2..).zip(route.iter().zip(&route[1..])) {
            let over = self.first_piece_between(from, to, &vacated);
            steps.push(over.map_or(Step::Slide { from, to }, |over| Step::Hop { from, over, to }));
            if G::IS_STRAIGHT {
                steps.extend(over.map(Step::Take));
            }
            vacated.extend(over);
            let is_far = self
                .index(to)
                .is_some_and(|to| G::Bits::bit(to).meets(G::FAR_ROWS[piece.side as usize]));
            if is_far && !piece.king && (self.rules.crowns_at_once || leg == route.len()) {
                steps.push(Step::Crown(to));
                piece.king = true;
            }
        }
        if !G::IS_STRAIGHT {
            steps.extend(vacated[1..].iter().map(|&over| Step::Take(over)));
        }
        steps
    }
}
