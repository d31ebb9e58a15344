//! Requests that are answered by an engine of their own.

use std::cell::Cell;

use super::{Engine, Level, Request, SearchResult, is_near_tablebase};

/// A win that is still there at this depth is worth proving.
const SETTLED_DEPTH: u8 = 24;

impl Request {
    /// Thinks on this thread, with no memory of earlier moves. `None` if the game is over.
    pub fn think(&self) -> Option<SearchResult> {
        Engine::new().think(self)
    }

    /// [`Engine::think_aloud`], with no memory of earlier moves.
    pub fn think_aloud(
        &self,
        cancelled: &dyn Fn() -> bool,
        report: &mut dyn FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        Engine::new().think_aloud(self, cancelled, report)
    }

    /// Thinks for the sake of the score. A slow win that a tablebase gives is no proof, since
    /// it knows nothing of draw counts, so the rest of the time then goes to a search without it.
    pub(crate) fn analyse(&self, engine: &mut Engine) -> Option<SearchResult> {
        let request = Self { is_analysis: true, ..self.clone() };
        let uses_tables =
            self.level == Level::HIGHEST && is_near_tablebase(self.history.position());
        let time = match self.time {
            Some(time) if uses_tables => time,
            _ => return engine.think(&request),
        };
        let wants_proof = |it: &SearchResult| it.score.is_decisive() && it.score.proof().is_none();
        let is_settled = Cell::new(false);
        let found = engine.think_aloud(&request, &|| is_settled.get(), &mut |so_far| {
            is_settled.set(wants_proof(so_far) && so_far.depth >= SETTLED_DEPTH);
        })?;
        if !wants_proof(&found) {
            return Some(found);
        }
        let left = Some(time.saturating_sub(found.time));
        let proof =
            Self { time: left, ..Self::scrutiny(self.history.clone(), u64::MAX) }.think()?;
        let time = found.time + proof.time;
        let nodes = found.nodes + proof.nodes;
        Some(SearchResult {
            time,
            nodes,
            ..if proof.score.proof().is_some() { proof } else { found }
        })
    }
}
