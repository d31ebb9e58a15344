//! A guest engine's best line, in place of our own.

use crate::coach::{Analysis, Assessment};
use crate::engine::Score;
use crate::play::Misconduct;
use crate::protocol::{GuestEngine, Patience, Program, Report};
use crate::rules::{History, Position};

pub struct GuestAnalysis {
    pub name: String,
    /// Not every program tells its scores.
    pub gives_scores: bool,
    engine: GuestEngine,
}

impl GuestAnalysis {
    /// For the games that begin at `start`.
    pub fn start(program: &Program, start: &Position) -> Self {
        let engine = GuestEngine::start(program.clone(), start.clone(), Patience::default());
        Self { name: program.name.clone(), gives_scores: false, engine }
    }

    pub fn turn_to(&self, game: &History) {
        if game.outcome().is_none() && !game.position().must_pass() {
            self.engine.analyse(game.clone());
        }
    }

    pub fn stop(&self) {
        self.engine.cancel();
    }

    /// Brings `found` up to date. Each search begins shallow again, which is not shown.
    pub fn update(&mut self, found: &mut Analysis) -> Result<(), Misconduct> {
        while let Some(report) = self.engine.poll() {
            match report {
                Report::SearchInfo(info, time)
                    if !info.line.is_empty() && info.depth >= found.depth =>
                {
                    self.gives_scores = info.score.is_some();
                    let best = Assessment {
                        score: info.score.unwrap_or(Score::claimed(0, false)),
                        line: info.line,
                    };
                    *found =
                        Analysis { lines: vec![best], depth: info.depth, nodes: info.nodes, time };
                }
                Report::Failed(misconduct) => return Err(misconduct),
                Report::Ready | Report::SearchInfo(..) | Report::Moved(..) => {}
            }
        }
        Ok(())
    }
}
