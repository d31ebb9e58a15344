//! Infinite analysis with several lines.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::Duration;

use super::analyser::Meter;
use super::lines::rank;
use super::{Analyser, Assessment, games};
use crate::engine::{Engine, is_near_tablebase};
use crate::rules::{History, Move, Position};

/// The first round takes a few milliseconds, and each other so many times the one before.
const FIRST_EFFORT: f32 = 0.5;
const GROWTH: f32 = 1.7;
/// Of the moves that were not among the best, so many get a full search in each round.
const CHALLENGERS: usize = 2;
/// The tablebases take a second or two, so they wait until there is something to show.
const EFFORT_BEFORE_TABLEBASES: f32 = 30.0;

/// The engine's opinion after a round.
#[derive(Clone, Debug, Default)]
pub struct Analysis {
    /// Best first.
    pub lines: Vec<Assessment>,
    pub depth: u8,
    pub nodes: u64,
    pub time: Duration,
}

impl Analysis {
    /// Tells ever deeper opinions on the `count` best moves, until the analyser is cancelled or a
    /// longer search could change nothing.
    pub fn run(
        analyser: Analyser,
        engine: &RefCell<Engine>,
        game: &History,
        count: usize,
        mut tell: impl FnMut(Self),
    ) -> Option<()> {
        let position = game.position();
        let pace = games::of(position.variant()).nodes_a_millisecond(position.variant());
        let meter = Cell::new(Meter::default());
        let analyser = analyser.remembering(engine).metered(&meter);
        let mut best = Vec::new();
        let mut depth = 0;
        for effort in std::iter::successors(Some(FIRST_EFFORT), |effort| Some(effort * GROWTH)) {
            if effort > EFFORT_BEFORE_TABLEBASES && is_near_tablebase(position) {
                while !analyser.is_cancelled() && engine.borrow_mut().prepare(position) {}
            }
            let before = meter.get().nodes;
            let favourite = analyser.taking(effort).assess(game)?.line.into_iter().next()?;
            depth = meter.get().depth.max(depth);
            best.retain(|mv| key_after(position, mv) != key_after(position, &favourite));
            best.insert(0, favourite);
            let mut lines = round(analyser, effort, game, best, count)?;
            best = lines.iter().map(|found| found.line[0].clone()).collect();
            add_images(position, &mut lines, count);
            let Meter { nodes, time, .. } = meter.get();
            let is_exhausted = ((nodes - before) as f32) < effort * pace / 100.0;
            tell(Self { lines, depth, nodes, time });
            if is_exhausted {
                break;
            }
        }
        Some(())
    }

    pub fn nodes_a_second(&self) -> f64 {
        self.nodes as f64 / self.time.as_secs_f64().max(1e-6)
    }
}

/// Weighs the best moves so far alike, with those of the others that look best at a glance.
fn round(
    analyser: Analyser,
    effort: f32,
    game: &History,
    mut moves: Vec<Move>,
    count: usize,
) -> Option<Vec<Assessment>> {
    let position = game.position();
    let weigh = |moves: &[Move], effort| {
        let weighed = moves.iter().map(|mv| analyser.taking(effort).weigh(game, mv));
        let mut lines: Vec<_> = weighed.collect::<Option<_>>()?;
        rank(&mut lines);
        Some(lines)
    };
    if count > 1 {
        let mut others = position.moves();
        let mut seen: HashSet<_> = moves.iter().map(|mv| key_after(position, mv)).collect();
        others.retain(|other| seen.insert(key_after(position, other)));
        let wanted = count.saturating_sub(moves.len()) + CHALLENGERS;
        if others.len() > wanted {
            let glanced = weigh(&others, effort / others.len() as f32)?;
            others = glanced
                .into_iter()
                .take(wanted)
                .map(|mut found| found.line.swap_remove(0))
                .collect();
        }
        moves.extend(others);
    } else {
        moves.truncate(1);
    }
    let mut lines = weigh(&moves, effort)?;
    lines.truncate(count);
    Some(lines)
}

/// The same for moves that are mirror images, which must get one score.
fn key_after(position: &Position, mv: &Move) -> Option<u64> {
    Some(position.try_play(mv).ok()?.symmetric_key())
}

/// Fills up too short a list with the mirror images of its lines.
fn add_images(position: &Position, lines: &mut Vec<Assessment>, count: usize) {
    for first in position.moves() {
        let is_alike =
            |found: &Assessment| key_after(position, &found.line[0]) == key_after(position, &first);
        if lines.len() < count
            && !lines.iter().any(|found| position.are_one_move(&found.line[0], &first))
            && let Some(place) = lines.iter().rposition(is_alike)
            && let Some(line) = image(position, &lines[place].line, first)
        {
            lines.insert(place + 1, Assessment { line, ..lines[place].clone() });
        }
    }
}

/// A line as it runs after the mirror image of its first move.
fn image(position: &Position, line: &[Move], first: Move) -> Option<Vec<Move>> {
    let mut original = position.try_play(line.first()?).ok()?;
    let mut mirrored = position.try_play(&first).ok()?;
    let mut image = vec![first];
    for mv in &line[1..] {
        original = original.try_play(mv).ok()?;
        let is_alike = |mv: &Move| key_after(&mirrored, mv) == Some(original.symmetric_key());
        let Some(mv) = mirrored.moves().into_iter().find(is_alike) else { break };
        mirrored = mirrored.try_play(&mv).ok()?;
        image.push(mv);
    }
    Some(image)
}
