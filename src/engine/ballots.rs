//! Lists of three-move openings that a long search finds level.

use std::collections::HashSet;

use super::{Request, is_about_level};
use crate::rules::{History, Position};

const PLIES: usize = 3;
const NODES: u64 = 1_000_000;

/// Every opening of a ballot's length. Of those that transpose, the first stands for all.
pub(crate) fn ballot_candidates(start: &Position) -> Vec<History> {
    let mut lines = vec![History::new(start.clone())];
    for _ in 0..PLIES {
        let mut seen = HashSet::new();
        let longer = lines.iter().flat_map(History::continuations);
        lines = longer.filter(|line| seen.insert(line.position().symmetric_key())).collect();
    }
    lines
}

pub(crate) fn is_fit_for_a_ballot(line: &History) -> bool {
    let result = Request::judgement(line.clone(), NODES).think();
    result.is_some_and(|result| is_about_level(line.position(), result.score))
}
