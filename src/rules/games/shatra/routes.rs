//! Moves as players make and write them: square by square.

use super::board::{self, LAST_ROW};
use super::generate::Jump;
use super::{Kind, Shatra, ShatraMove, refusal};
use crate::rules::{Bits, Game, Move, Refusal, Step};

/// A legal move, with its origin and each square that it lands on.
pub(super) type Routed = (ShatraMove, Vec<u8>);

impl Shatra {
    /// Every legal route. Of those that make one move, the lowest comes first.
    pub(super) fn routes(&self) -> Vec<Routed> {
        if !self.has_both_biys() {
            return Vec::new();
        }
        let capturers = self.capturers();
        let mut routes = Vec::new();
        self.each_capture(capturers, &mut |mv, route| routes.push((mv, route.to_vec())));
        routes.sort_by(|one, other| one.1.cmp(&other.1));
        let mut quiet = Vec::new();
        self.push_quiet_moves(self.quiet_movers(capturers), &mut quiet);
        routes.extend(quiet.into_iter().map(|mv| (mv, vec![mv.from, mv.to])));
        routes
    }

    pub(super) fn route_of(&self, mv: ShatraMove) -> Vec<u8> {
        let mut routes = Vec::new();
        self.each_capture(u128::bit(mv.from).when(mv.taken.any()), &mut |found, route| {
            routes.extend((found == mv).then(|| route.to_vec()));
        });
        routes.into_iter().min().unwrap_or_else(|| vec![mv.from, mv.to])
    }

    /// What a move's piece becomes, if it is promoted.
    fn promotion(&self, mv: ShatraMove) -> Option<Kind> {
        (mv.kind != self.kind_at(mv.from)).then_some(mv.kind)
    }

    /// A move that could be either is a slide.
    fn is_drop(&self, mv: ShatraMove) -> bool {
        mv.taken == 0 && !self.walks(self.kind_at(mv.from), mv.from).meets(u128::bit(mv.to))
    }

    pub(super) fn spell_along(&self, mv: ShatraMove, route: &[u8]) -> Move {
        let squares = route.iter().copied().map(board::square).collect();
        match self.promotion(mv) {
            Some(kind) => Move::Promote(squares, kind.id()),
            None if self.is_drop(mv) => Move::Drop([mv.from, mv.to].map(board::square)),
            None => Move::Route(squares),
        }
    }

    /// A `Route` is a capture where there is one, and else any quiet move. A `Drop` is never one.
    pub(super) fn follow(&self, mv: &Move) -> Result<Routed, Refusal> {
        let (squares, promotion) = match mv {
            Move::Route(route) => (&route[..], None),
            Move::Drop(ends) => (&ends[..], None),
            Move::Promote(route, kind) => {
                (&route[..], Some(Kind::of(*kind).ok_or(Refusal::NoSuchMove)?))
            }
            _ => return Err(Refusal::NoSuchMove),
        };
        let route: Option<Vec<_>> = squares.iter().copied().map(board::index).collect();
        let route = route.ok_or(Refusal::NoSuchMove)?;
        let is_meant = |(legal, squares): &Routed| {
            *squares == route
                && self.promotion(*legal) == promotion
                && !(matches!(mv, Move::Drop(_)) && legal.taken.any())
        };
        self.routes().into_iter().find(is_meant).ok_or_else(|| self.refusal(&route, promotion))
    }

    pub(super) fn steps_along(&self, mv: ShatraMove, route: &[u8]) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut so_far = self.standing(mv.from);
        for &landing in &route[1..] {
            let [from, to] = [so_far.to, landing].map(board::square);
            let is_made = |jump: &Jump| {
                mv.taken.meets(u128::bit(jump.victim)) && jump.landings.meets(u128::bit(landing))
            };
            let victim = self.jumps(so_far, board::SQUARES).find(is_made).map(|jump| jump.victim);
            steps.push(match victim {
                Some(victim) => Step::Hop { from, over: board::square(victim), to },
                None if self.is_drop(mv) => Step::Drop { from, to },
                None => Step::Slide { from, to },
            });
            so_far.to = landing;
            so_far.taken |= victim.map_or(0, u128::bit);
            if so_far.kind != mv.kind && LAST_ROW[self.turn].meets(u128::bit(landing)) {
                so_far.kind = mv.kind;
                steps.push(Step::Promote(to, mv.kind.piece(self.turn)));
            }
        }
        steps.extend(mv.taken.indices().map(board::square).map(Step::Take));
        let mut after = *self;
        after.play_unchecked(mv);
        let waiting = self.of(!self.turn, Kind::Shatra) & after.pieces[!self.turn];
        for at in (waiting & !after.of(!self.turn, Kind::Shatra)).indices() {
            steps.push(Step::Promote(board::square(at), after.kind_at(at).piece(!self.turn)));
        }
        steps
    }

    pub(super) fn write_move(&self, mv: ShatraMove) -> String {
        self.write_route(mv, &self.route_of(mv))
    }

    /// The move, with just these of its squares.
    pub(super) fn write_route(&self, mv: ShatraMove, squares: &[u8]) -> String {
        let numbers: Vec<_> = squares.iter().map(|&at| board::number(at).to_string()).collect();
        let route = numbers.join(if mv.taken.any() { "x" } else { "-" });
        match self.promotion(mv) {
            Some(kind) => format!("{route}={}", kind.letter()),
            None => route,
        }
    }

    /// The legal moves that a text can mean. A whole route means only that; a capture can also be
    /// given by its ends.
    pub(super) fn read_move(&self, text: &str) -> Result<Vec<Move>, Refusal> {
        const CAPTURE_SIGNS: [char; 3] = ['x', 'X', ':'];
        let (numbers, promotion) = match text.split_once('=') {
            Some((numbers, letter)) => {
                let kind = letter.parse().ok().and_then(Kind::of_letter);
                (numbers, Some(kind.ok_or(Refusal::NoSuchMove)?))
            }
            None => (text, None),
        };
        let is_capture = numbers.contains(CAPTURE_SIGNS);
        let numbers = numbers
            .split(|sign| if is_capture { CAPTURE_SIGNS.contains(&sign) } else { sign == '-' });
        let written: Option<Vec<_>> =
            numbers.map(|number| board::numbered(number.parse().ok()?)).collect();
        let written = written.filter(|written| written.len() > 1).ok_or(Refusal::NoSuchMove)?;

        let mut routes = self.routes();
        let is_other_sign =
            routes.iter().any(|(mv, route)| *route == written && mv.taken.any() != is_capture);
        routes.retain(|&(mv, _)| mv.taken.any() == is_capture && self.promotion(mv) == promotion);
        if let Some((mv, route)) = routes.iter().find(|(_, route)| *route == written) {
            return Ok(vec![self.spell_along(*mv, route)]);
        }
        let mut meant = Vec::new();
        for (mv, _) in routes {
            if written == [mv.from, mv.to] && !meant.contains(&mv) {
                meant.push(mv);
            }
        }
        match meant[..] {
            [] if is_other_sign => Err(if is_capture {
                refusal::NOTHING_TAKEN.into()
            } else {
                refusal::IS_A_CAPTURE.into()
            }),
            [] => Err(self.refusal(&written, promotion)),
            _ => Ok(meant.into_iter().map(|mv| self.spell(mv)).collect()),
        }
    }
}
