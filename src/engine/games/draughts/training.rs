//! What the network is shown of its own games.

use rand::rngs::ChaCha8Rng;

use super::network::{NetworkModel, Sample};
use super::{DraughtsNode, State};
use crate::engine::node::Node;
use crate::engine::train::{Errors, Label, Model, Trainable};
use crate::rules::Bits;
use crate::rules::games::draughts::{DraughtsMove, Geometry};

impl<G: Geometry> Trainable for DraughtsNode<'_, G> {
    const ODDS: f32 = super::ODDS as f32;
    const LAMBDA: f32 = 0.88;
    // Most moves at random lose a man, and would leave few level games.
    const SLIPS: f64 = 0.04;
    const BLUNDERS_DROPPED: f64 = 0.93;
    const DECIDED_GAMES_ENDED: f64 = 0.15;

    fn chance_if_stalled(&self) -> Option<f32> {
        let game = &self.now().game;
        let [ours, theirs] =
            [self.turn(), !self.turn()].map(|side| game.pieces[side].count() as i32);
        // One more piece usually beats short kings. A flying king needs four to catch it.
        let enough = match ours.min(theirs) {
            _ if !game.rules.kings_fly => 1,
            1 => 3,
            _ => 4,
        };
        let (plies, chance) = match ours - theirs {
            lead if lead >= enough => (8, 0.97),
            lead if lead <= -enough => (8, 0.03),
            _ => (20, 0.5),
        };
        (game.king_plies() >= plies && !self.now().must_capture && !game.is_threatened())
            .then_some(chance)
    }
}

impl<G: Geometry> Model<DraughtsNode<'_, G>> for NetworkModel {
    type Sample = Sample;

    fn weights(&self) -> Vec<i16> {
        self.quantised()
    }

    fn push_samples(
        &self,
        node: &mut DraughtsNode<'_, G>,
        label: Label<DraughtsMove<G>>,
        _: &mut ChaCha8Rng,
        samples: &mut Vec<Sample>,
    ) {
        let State { game, accumulator, .. } = node.now();
        samples.push(Sample::new(game, accumulator, label.chance));
    }

    fn learn(&mut self, samples: &[Sample], progress: f32) {
        self.descend(samples, progress);
    }

    fn measure(&self, sample: &Sample, errors: &mut Errors) {
        errors.value.add(self.miss(sample).powi(2));
    }
}
