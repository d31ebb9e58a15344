//! Constants and weights that are tried in place of the built-in ones.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use super::pruning::PruningParams;

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub pruning: PruningParams,
    pub weights: Option<Arc<TrialWeights>>,
}

/// They are for one game and board.
#[derive(Debug)]
pub(crate) struct TrialWeights {
    weights: Vec<i16>,
    evaluator: OnceLock<Box<dyn Any + Send + Sync>>,
}

impl TrialWeights {
    pub(super) fn new(weights: Vec<i16>) -> Arc<Self> {
        Arc::new(Self { weights, evaluator: OnceLock::new() })
    }

    /// What the game makes of them. It is built only once.
    pub(super) fn evaluator<T: Any + Clone + Send + Sync>(
        &self,
        build: impl FnOnce(Vec<i16>) -> T,
    ) -> T {
        let built = self.evaluator.get_or_init(|| Box::new(build(self.weights.clone())));
        built.downcast_ref::<T>().expect("the weights are tried in one game only").clone()
    }
}
