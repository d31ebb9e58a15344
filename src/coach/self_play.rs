//! What the coach learns from the engine's games against itself: its curves and its puzzles.

use std::collections::HashSet;

use super::{Analyser, Assessment, Chance, Grade, Puzzle, best_lines, games};
use crate::engine::{Level, Openings, Request};
use crate::rules::{History, Position, splitmix64};

/// About a keen amateur. A stronger level would turn leads into wins that no person does.
const CALIBRATING_LEVEL: u8 = 5;
/// That of a review's first look at a long game.
const CALIBRATING_EFFORT: f32 = 8.0;
/// Neighbouring positions say much the same.
const PLIES_BETWEEN_SAMPLES: usize = 7;
/// It blunders often, from positions that look like real ones.
const MINING_LEVEL: u8 = 4;
const GLANCE: f32 = 3.0;
const CHECK: f32 = 400.0;
/// The rounds of `best_lines` that a puzzle's second-best move must fail in.
const RIVAL_ROUNDS: usize = 4;
/// In points of chance: a solution is this far above winning, and no other move comes this near,
/// so that a deeper search or `Exercise::rule` will not see it otherwise.
const MARGIN: f32 = 8.0;
/// Some draughts variants have no rule that ends a game.
const MOST_PLIES: usize = 400;

pub(super) fn play_games(start: &Position, level: u8, seed: u64) -> impl Iterator<Item = History> {
    let level = Level::new(level).unwrap_or(Level::LOWEST);
    Openings::new(start.clone(), seed).zip(0..).map(move |(mut game, number)| {
        let seed = splitmix64(seed).wrapping_add(number);
        while let Some(result) = (Request { seed, ..Request::new(game.clone(), level) }).think()
            && game.moves().len() < MOST_PLIES
            && game.try_play(result.best).is_ok()
        {}
        game
    })
}

/// The curve from score to winning chances that best fits some games.
pub struct Calibration {
    pub scale: f32,
    pub positions: usize,
    /// How far the curve is from the results, in points: the mean over ten bands of chance.
    pub error: f32,
}

impl Calibration {
    /// `None` if every position was decided.
    pub fn fit(
        start: &Position,
        count: usize,
        seed: u64,
        mut after_each: impl FnMut(),
    ) -> Option<Self> {
        let analyser = Analyser::new(&|| false).taking(CALIBRATING_EFFORT);
        let mut samples = Vec::new();
        for (number, game) in play_games(start, CALIBRATING_LEVEL, seed).take(count).enumerate() {
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            for ply in
                (number % PLIES_BETWEEN_SAMPLES..game.moves().len()).step_by(PLIES_BETWEEN_SAMPLES)
            {
                let score = analyser.assess(&game.up_to(ply))?.score;
                let result =
                    winner.map_or(0.5, |side| f32::from(side == game.positions()[ply].turn()));
                samples.extend((!score.is_settled()).then_some((score.value(), result)));
            }
            after_each();
        }
        Self::of_samples(&samples)
    }

    /// Each sample is a score, and the result for its side from 0 to 1.
    pub(super) fn of_samples(samples: &[(i32, f32)]) -> Option<Self> {
        samples.first()?;
        let surprise = |scale: f32| -> f32 {
            let each = samples.iter().map(|&(score, result)| {
                let expected = Chance::on_curve(score, scale).share().clamp(0.001, 0.999);
                -result * expected.ln() - (1.0 - result) * (1.0 - expected).ln()
            });
            each.sum()
        };
        let scales = (0..350).map(|step| 10.0 * 1.02f32.powi(step));
        let (_, scale) =
            scales.map(|scale| (surprise(scale), scale)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut bands = [0.0f32; 10];
        for &(score, result) in samples {
            let expected = Chance::on_curve(score, scale).share();
            bands[((10.0 * expected) as usize).min(9)] += result - expected;
        }
        let error = 100.0 * bands.iter().map(|band| band.abs()).sum::<f32>() / samples.len() as f32;
        Some(Self { scale, positions: samples.len(), error })
    }
}

/// Plays game after game, and gives each one's puzzle, until there are so many of `each` grade.
pub fn mine(start: &Position, each: usize, seed: u64) -> impl Iterator<Item = Option<Puzzle>> {
    let rules = games::of(start.variant()).puzzles();
    let is_common = move |puzzle: &Puzzle| (rules.is_common)(puzzle.goal, puzzle.position());
    let mut seen = HashSet::new();
    let mut found = Vec::<(Grade, bool)>::new();
    play_games(start, MINING_LEVEL, seed).map_while(move |game| {
        if found.len() / Grade::MINED.len() >= each {
            return None;
        }
        let is_wanted = |puzzle: &Puzzle| {
            let alike = || found.iter().filter(|(grade, _)| *grade == puzzle.grade);
            let common = alike().filter(|(_, is_common)| *is_common).count();
            alike().count() < each && (!is_common(puzzle) || common < each.div_ceil(2))
        };
        let mut positions = game.positions().iter().filter(|position| seen.insert(position.key()));
        let puzzle =
            positions.find_map(|position| puzzle_in(&History::new(position.afresh()), &is_wanted));
        Some(puzzle.inspect(|puzzle| found.push((puzzle.grade, is_common(puzzle)))))
    })
}

fn puzzle_in(game: &History, is_wanted: &impl Fn(&Puzzle) -> bool) -> Option<Puzzle> {
    let position = game.position();
    let analyser = Analyser::new(&|| false);
    let coach = games::of(position.variant());
    let least = coach.puzzles().least_moves;
    let found_by = |analyser: Analyser| {
        let best = analyser.play_out(game, analyser.assess(game)?)?;
        let is_clear = Chance::of(best.score, position.variant()) - Chance::WINNING >= MARGIN;
        Puzzle::of_line(position, &best)
            .filter(|puzzle| is_clear && puzzle.length() >= least && is_wanted(puzzle))
    };
    if !coach.has_a_choice(position) {
        return None;
    }
    let glimpsed = found_by(analyser.taking(GLANCE))?;
    let first = &glimpsed.solution.moves()[0];
    let is_the_only_way = |lines: Vec<Assessment>| {
        let mut rivals = lines.iter().filter(|rival| !position.are_one_move(&rival.line[0], first));
        rivals.all(|rival| Chance::WINNING - Chance::of(rival.score, position.variant()) >= MARGIN)
    };
    // The first round's glance can overrate a move.
    if !best_lines(analyser, game).take(RIVAL_ROUNDS).skip(1).all(is_the_only_way) {
        return None;
    }
    found_by(analyser.taking(CHECK))
        .filter(|puzzle| position.are_one_move(&puzzle.solution.moves()[0], first))
}
