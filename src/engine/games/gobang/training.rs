//! What the network is shown of its own games.

use rand::rngs::ChaCha8Rng;

use super::GobangNode;
use super::network::{NetworkModel, Sample, SamplePoint, role};
use super::points::{Point, Points};
use crate::engine::node::Node;
use crate::engine::train::{Errors, Label, Model, PackedMove, Trainable};
use crate::rules::games::gobang::Gobang;
use crate::rules::{BySide, Variant};

/// One network plays under every rule and on every board, so it learns from a mixture of them.
pub(super) fn starts(given: &Gobang) -> Vec<Gobang> {
    let others = [
        (Variant::Gomoku, 15),
        (Variant::Gomoku, 15),
        (Variant::Renju, 15),
        (Variant::Renju, 15),
        (Variant::Gobang, 20),
        (Variant::Gobang, 11),
    ];
    let others = others.into_iter().filter_map(|(variant, size)| {
        variant.position(variant.sized(size), "start").ok()?.game::<Gobang>().cloned()
    });
    std::iter::repeat_n(given.clone(), 4).chain(others).collect()
}

impl Trainable for GobangNode {
    const ODDS: f32 = super::ODDS as f32;

    fn unpack(&mut self, mv: PackedMove) -> Option<Point> {
        let at = Point(mv.0);
        (at.index() == usize::from(at.0) && self.board.empty.has(at)).then_some(at)
    }
}

impl GobangNode {
    pub(super) fn sample(&mut self, label: Label<Point>) -> Sample {
        let us = self.turn();
        self.hidden();
        let choices = if self.only_move().is_none() { self.choices().0 } else { Points::default() };
        let best = label.best.filter(|&best| choices.has(best));
        let moves = if best.is_some() { choices } else { Points::default() };
        let rivals = moves.iter().filter(|&at| Some(at) != best);
        let others =
            self.board.empty.iter().filter(|&at| !moves.has(at) && self.accumulator.is_touched(at));
        let point = |at| SamplePoint {
            patterns: self.accumulator.point(at).map(|views| BySide([views[us], views[!us]])),
            nearness: self.nearness(at),
        };
        let mut points = Vec::with_capacity(self.board.room);
        points.extend(best.into_iter().chain(rivals).map(point));
        let moves = points.len();
        points.extend(others.map(point));
        let role = role(self.board.rule, us);
        Sample { role, threats: self.threat_counts(), points, moves, chance: label.chance }
    }
}

impl Model<GobangNode> for NetworkModel {
    type Sample = Sample;

    fn weights(&self) -> Vec<i16> {
        self.quantised()
    }

    fn push_samples(
        &self,
        node: &mut GobangNode,
        label: Label<Point>,
        _: &mut ChaCha8Rng,
        samples: &mut Vec<Sample>,
    ) {
        samples.push(node.sample(label));
    }

    fn learn(&mut self, samples: &[Sample], progress: f32) {
        self.descend(samples, progress);
    }

    fn measure(&self, sample: &Sample, errors: &mut Errors) {
        self.add_errors(sample, errors);
    }
}
