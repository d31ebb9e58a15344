//! Learns an evaluation from the engine's games against itself.
//!
//! Each round plays quick games with the weights so far. Every quiet position becomes a lesson,
//! whose answer blends the scores that followed it with the result. The weights are then fitted to
//! the latest lessons by logistic regression.

mod fit;
mod games;

use std::collections::VecDeque;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::draughts::{DraughtsEndings, DraughtsNode, Patterns};
use super::gobang::{GobangNode, Knowledge};
use super::weights::{self, Pupil, Term};
use crate::rules::draughts::{Draughts, Geometry};
use crate::rules::{Board, Position, with_draughts};

const PASSES: usize = 2;

/// A sum of weights, and the chance of winning that it should give.
struct Lesson {
    terms: Box<[Term]>,
    /// The part that is not learned, as log odds.
    given: f32,
    answer: f32,
}

/// How much to train.
pub(crate) struct Course {
    pub rounds: u32,
    pub games_a_round: u32,
    pub nodes_a_move: u64,
    /// How many are kept to learn from. A million take about 600 MB.
    pub most_lessons: usize,
    pub seed: u64,
    /// A file of weights to go on from. Empty to start from nothing.
    pub start: Vec<u8>,
}

/// Where training stands after a round.
pub(crate) struct Round {
    pub number: u32,
    pub lessons: usize,
    /// The mean squared error on this round's lessons, before they were learned.
    pub error: f32,
    /// A file for `assets/weights/`.
    pub weights: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CourseError {
    #[error("this variant has no learned evaluation")]
    NothingToLearn,
    #[error("the weights to start from are not for this board")]
    WrongWeights,
    #[error(transparent)]
    Report(#[from] std::io::Error),
}

type Report<'a> = &'a mut dyn FnMut(Round) -> std::io::Result<()>;

impl Course {
    pub fn run(&self, start: &Position, report: Report) -> Result<(), CourseError> {
        with_draughts!(start.board(),
            game => self.teach_draughts(game, report),
            Board::Gobang(game) => {
                let pupil = |weights| GobangNode::new(game, Knowledge::new(game.rule, weights), &[]);
                self.teach(&self.first_weights(Knowledge::WEIGHTS)?, pupil, report)
            },
            Board::Kalah(_) => Err(CourseError::NothingToLearn),
        )
    }

    fn teach_draughts<G: Geometry>(
        &self,
        game: &Draughts<G>,
        report: Report,
    ) -> Result<(), CourseError> {
        let mut endings = DraughtsEndings::new(game).ok_or(CourseError::NothingToLearn)?;
        let weights = self.first_weights(Patterns::weights::<G>())?;
        while endings.grow(game) {}
        let pupil =
            |weights| DraughtsNode::new(game, Some(Patterns::new::<G>(weights)), Some(&endings));
        self.teach(&weights, pupil, report)
    }

    fn first_weights(&self, count: usize) -> Result<Vec<i16>, CourseError> {
        let fits = [0, 2 * count].contains(&self.start.len());
        fits.then(|| weights::decode(&self.start, count)).ok_or(CourseError::WrongWeights)
    }

    fn teach<N: Pupil>(
        &self,
        start: &[i16],
        pupil: impl Fn(Vec<i16>) -> N,
        report: Report,
    ) -> Result<(), CourseError> {
        let mut fit = fit::Fit::new(start, N::ODDS);
        let (mut lessons, mut rng) = (VecDeque::new(), ChaCha8Rng::seed_from_u64(self.seed));
        for number in 1..=self.rounds {
            let (start, known) = (pupil(fit.weights()), lessons.len());
            for _ in 0..self.games_a_round {
                games::play(start.clone(), self.nodes_a_move, rng.random(), &mut lessons);
            }
            let error = fit.error(lessons.range(known..).filter(|lesson| lesson.answer < 1.0));
            // Early games are poor, so the older a lesson, the sooner it goes.
            let stale = (known / 10).max(lessons.len().saturating_sub(self.most_lessons));
            lessons.drain(..stale);
            for _ in 0..PASSES {
                fit.learn(lessons.make_contiguous(), &mut rng);
            }
            report(Round {
                number,
                lessons: lessons.len(),
                error,
                weights: weights::encode(&fit.weights()),
            })?;
        }
        Ok(())
    }
}
