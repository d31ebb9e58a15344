//! Finding the motifs of a line.

use super::{Motif, games};
use crate::engine::{Proof, Score};
use crate::rules::{History, Side};

/// `score` is the line's, for `side`. The captures of its first `uncounted` moves are left out.
pub(super) fn motifs(line: &History, side: Side, score: Score, uncounted: usize) -> Vec<Motif> {
    let mut motifs = games::of(line.start().variant()).motifs(line, side, uncounted);
    motifs.extend(score.is_winning().then_some(Motif::Attack));
    motifs.extend(win(line, side, score));
    motifs
}

pub(super) fn motifs_but_shots(line: &History, side: Side, score: Score) -> Vec<Motif> {
    let mut motifs = motifs(line, side, score, 0);
    motifs.retain(|motif| !matches!(motif, Motif::Shot(_)));
    motifs
}

fn win(line: &History, side: Side, score: Score) -> Option<Motif> {
    if score.proof() != Some(Proof::Win) {
        return None;
    }
    // The line's defence may not be the longest, and the proof's attack may be quicker than the
    // line's. With extra turns, the proof does not say whose its plies are.
    let has_extra_turns = line.start().variant().traits().has_extra_turns;
    let proven = if has_extra_turns { None } else { score.plies_to_the_end() };
    let shown = if line.outcome().is_some() { line.moves().len() } else { 0 };
    let own = |plies: usize| (plies + usize::from(line.start().turn() == side)) / 2;
    let moves = proven.map(|plies| own(plies.max(shown)));
    Some(Motif::Win { moves: moves.filter(|&moves| moves > 0) })
}
