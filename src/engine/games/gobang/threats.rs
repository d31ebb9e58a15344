//! What threats decide: games that are as good as over, wins by fours, and the only defences.

use super::board::ThreatBoard;
use super::crossing::Threat;
use super::points::{Point, Points};
use super::shape::Shape;
use crate::engine::score::WIN;
use crate::rules::Side;
use crate::rules::games::gobang::FiveRule;

/// A search for a win by continuous fours (VCF) gives up after so many. Nearly all end within ten.
const MOST_FOURS: u64 = 100;

/// A search for a win by continuous fours (VCF).
#[derive(Default)]
pub(super) struct VcfSearch {
    pub fours: u64,
    /// If asked for: the points where one more defending stone might have spoilt the win.
    pub spoilers: Option<Points>,
}

impl ThreatBoard {
    /// The points where a side may make this threat, which is a four at the least.
    #[inline(always)]
    pub fn points_for(&self, side: Side, least: Threat) -> impl Iterator<Item = Point> {
        let fours = self.fours[side].iter();
        fours.filter(move |&at| self.makes(at, side, least) && self.is_allowed(at, side))
    }

    /// The score for the side to move, if the next three plies are sure to end the game.
    #[inline(always)]
    pub fn verdict(&self) -> Option<i32> {
        let us = self.now.turn;
        let them = !self.now.turn;
        let has_fouls = self.rule.restricts(us);
        if self.now.has_five {
            return Some(-WIN);
        }
        if self.threats(us).reaches(Threat::Five) {
            return Some(WIN - 1);
        }
        if self.room == 0 || (has_fouls && !self.empty.iter().any(|at| self.is_allowed(at, us))) {
            return Some(0);
        }
        match self.threats(them).of(Threat::Five) {
            0 => (self.threats(us).reaches(Threat::Unstoppable)
                && (!has_fouls || self.points_for(us, Threat::Unstoppable).next().is_some())
                && self.will_have_a_move(them))
            .then_some(WIN - 3),
            1 if !has_fouls => None,
            1 if self.points_for(them, Threat::Five).all(|at| self.is_allowed(at, us)) => None,
            _ => Some(2 - WIN),
        }
    }

    /// Whether a side has a point left after any one stone. With nothing but fouls, it draws.
    fn will_have_a_move(&self, side: Side) -> bool {
        let mut free = self.empty.iter().filter(|&at| !self.is_suspect(at, side));
        !self.rule.restricts(side) || free.nth(1).is_some()
    }

    /// The plies to a win in which every move is a four. Each must build on the one before.
    pub fn win_by_fours(&mut self, vcf: &mut VcfSearch, before: Option<Point>) -> Option<i32> {
        let us = self.now.turn;
        let them = !self.now.turn;
        let (plies, used) = if let Some(score) = self.verdict() {
            (score.is_positive().then_some(WIN - score)?, self.fours[us])
        } else if self.threats(them).reaches(Threat::Five) {
            let block = self.points_for(them, Threat::Five).next()?;
            let plies =
                self.makes(block, us, Threat::Four).then(|| self.try_four(block, vcf))??;
            (plies, Points::default())
        } else if self.threats(us).reaches(Threat::FourAndThree) {
            let plies = self.fours[us].iter().find_map(|at| {
                let builds = self.makes(at, us, Threat::FourAndOpenThree)
                    || (self.makes(at, us, Threat::FourAndThree)
                        && before.is_none_or(|before| at.is_in_line_with(before)));
                (builds && self.is_allowed(at, us)).then(|| self.try_four(at, vcf))?
            })?;
            (plies, Points::default())
        } else {
            return None;
        };
        // A stone spoils the win by standing in its way, or by making a four with the blocks.
        if let Some(spoilers) = &mut vcf.spoilers {
            *spoilers = spoilers.or(&used).or(&self.fours[them]);
        }
        Some(plies)
    }

    fn try_four(&mut self, at: Point, vcf: &mut VcfSearch) -> Option<i32> {
        if vcf.fours >= MOST_FOURS {
            return None;
        }
        vcf.fours += 1;
        let us = self.now.turn;
        self.place(at);
        let block = self.points_for(us, Threat::Five).next();
        let plies = match (self.verdict(), block) {
            (Some(score), _) => score.is_negative().then_some(WIN + score + 1),
            (None, None) => None,
            (None, Some(block)) => {
                self.place(block);
                let plies = self.win_by_fours(vcf, Some(at));
                self.take_back();
                plies.map(|plies| plies + 2)
            }
        };
        if plies.is_some()
            && let Some(spoilers) = &mut vcf.spoilers
        {
            self.points_for(us, Threat::Five).chain([at]).for_each(|at| spoilers.add(at));
        }
        self.take_back();
        plies
    }

    /// If the other side threatens to win by fours: the only points that might save the game.
    /// In renju a stone anywhere can make or clear a foul, so these are only the likely ones.
    pub fn defences(&mut self) -> Option<Points> {
        let us = self.now.turn;
        let them = !self.now.turn;
        if self.threats(them).reaches(Threat::Unstoppable) {
            let threats = self.points_for(them, Threat::Unstoppable);
            if let Some(blocks) = threats.map(|at| self.blocks(at)).reduce(|a, b| a.and(&b)) {
                return Some(blocks.or(&self.fours[us]));
            }
        }
        let mut vcf = VcfSearch { fours: 0, spoilers: Some(Points::default()) };
        self.pass();
        let plies = self.win_by_fours(&mut vcf, None);
        self.pass();
        plies.and(vcf.spoilers)
    }

    /// Whether `defences` leaves out nothing that could help.
    pub fn are_defences_certain(&self) -> bool {
        let them = !self.now.turn;
        let are_plain = || {
            let mut threats = self.points_for(them, Threat::Unstoppable).peekable();
            threats.peek().is_some() && threats.all(|at| !self.is_suspect(at, them))
        };
        self.rule != FiveRule::Renju || are_plain()
    }

    /// Every point that could spoil the other side's unstoppable four at `threat`.
    fn blocks(&self, threat: Point) -> Points {
        let is_four = move |at, line| self.shape(at, !self.now.turn, line) >= Shape::Four;
        let along = (0..4).filter(|&line| is_four(threat, line)).flat_map(|line| {
            let points = (-4..=4).map(move |steps| threat.along(line, steps));
            points.filter(move |&at| self.empty.has(at) && is_four(at, line))
        });
        along.collect()
    }
}
