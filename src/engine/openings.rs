//! Openings for matches: all different, and about level.

use std::collections::HashSet;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::game::{EngineGame, OpeningParams};
use super::{Request, Score, SearchResult};
use crate::rules::{History, Position, with_game};

/// After each this many failures the openings get a ply longer, which gives more to choose from.
const TRIES_A_LENGTH: usize = 12;
/// Some starts have no level opening, and tiny boards have few of any kind.
const MOST_TRIES: usize = 60;

/// An endless supply of openings, the same for the same start and seed.
pub(crate) struct Openings {
    start: Position,
    rng: ChaCha8Rng,
    /// The keys of the positions that have been given out.
    given: HashSet<u64>,
    /// The lines of a ballot that are still to be given out.
    listed: Vec<&'static str>,
}

impl Openings {
    pub fn new(start: Position, seed: u64) -> Self {
        Self {
            start,
            rng: ChaCha8Rng::seed_from_u64(seed),
            given: HashSet::new(),
            listed: Vec::new(),
        }
    }

    /// Those of the variant's ballot come first, if it has one for this start.
    pub fn ballot(start: Position, seed: u64) -> Self {
        let mut openings = Self::new(start, seed);
        let start = &openings.start;
        if start.is_a_start() {
            openings.listed = with_game!(start.any_game(), game => game.ballot(start.variant()))
                .lines()
                .collect();
            openings.listed.shuffle(&mut openings.rng);
        }
        openings
    }
}

impl Iterator for Openings {
    type Item = History;

    /// A game that has begun and is not over. If no new and level one turns up, it is the best of
    /// those tried: new if possible, and then as level as possible.
    fn next(&mut self) -> Option<History> {
        if let Some(line) = self.listed.pop() {
            return History::read(&self.start, line.split(' ')).ok();
        }
        let mut best: Option<((bool, i32), History)> = None;
        let OpeningParams { plies, nodes } =
            with_game!(self.start.any_game(), game => game.opening_params());
        for tried in 0..MOST_TRIES {
            let plies = (plies.start() + tried / TRIES_A_LENGTH).min(*plies.end());
            let Some(game) = random_opening(&self.start, plies, &mut self.rng) else { continue };
            let is_repeat = self.given.contains(&game.position().key());
            let Some(SearchResult { score, .. }) = Request::judgement(game.clone(), nodes).think()
            else {
                continue;
            };
            let faults = (is_repeat, score.value().abs());
            let will_do = !is_repeat && is_about_level(game.position(), score);
            if best.as_ref().is_none_or(|(least, _)| faults < *least) {
                best = Some((faults, game));
            }
            if will_do {
                break;
            }
        }
        let game = best.map_or_else(|| History::new(self.start.clone()), |(_, game)| game);
        self.given.insert(game.position().key());
        Some(game)
    }
}

/// Whether a score is too small to say who will win.
pub(crate) fn is_about_level(position: &Position, score: Score) -> bool {
    score.value().abs() <= level_margin(position)
}

pub(super) fn level_margin(position: &Position) -> i32 {
    with_game!(position.any_game(), game => game.level_margin())
}

/// So many moves at random. `None` if they end the game.
pub(crate) fn random_opening(
    start: &Position,
    plies: usize,
    rng: &mut impl Rng,
) -> Option<History> {
    let mut game = History::new(start.clone());
    for _ in 0..plies {
        let moves = with_game!(game.position().any_game(), start => start.opening_moves());
        game.try_play(moves.choose(rng)?.clone()).ok()?;
    }
    game.outcome().is_none().then_some(game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{BoardOptions, Variant};

    fn drawn(start: Position, seed: u64, count: usize) -> Vec<History> {
        Openings::new(start, seed).take(count).collect()
    }

    #[test]
    fn a_hundred_openings_are_all_different_and_nearly_all_level() {
        for variant in [Variant::Kalah, Variant::Russian, Variant::Gobang, Variant::Reversi] {
            let games = drawn(variant.start(), 1, 100);
            let keys: HashSet<_> = games.iter().map(|game| game.position().key()).collect();
            assert_eq!(keys.len(), 100, "{variant}");
            let nodes = with_game!(variant.start().any_game(), game => game.opening_params().nodes);
            let score =
                |game: &History| Request::judgement(game.clone(), nodes).think().unwrap().score;
            let is_level = |game: &&History| is_about_level(game.position(), score(game));
            assert!(games.iter().filter(is_level).count() >= 95, "{variant}");
        }
    }

    #[test]
    fn a_seed_repeats_its_openings_in_every_variant() {
        for variant in Variant::ALL {
            let [one, again, other] = [1, 1, 2].map(|seed| drawn(variant.start(), seed, 2));
            assert!(one == again && one != other, "{variant}");
        }
    }

    #[test]
    fn a_ballot_has_dozens_of_different_openings_of_three_plies() {
        for variant in [Variant::Russian, Variant::International, Variant::English] {
            let mut ballot = Openings::ballot(variant.start(), 1);
            let count = ballot.listed.len();
            let lines: Vec<_> = ballot.by_ref().take(count).collect();
            let keys: HashSet<_> = lines.iter().map(|line| line.position().key()).collect();
            assert!(count >= 50 && keys.len() == count, "{variant}");
            assert!(lines.iter().all(|line| line.moves().len() == 3) && ballot.next().is_some());
        }
    }

    #[test]
    fn the_smallest_board_never_runs_out() {
        let tiny = BoardOptions { size: None, pits: Some(4), stones: Some(1) };
        let games = drawn(Variant::Kalah.position(tiny, "start").unwrap(), 1, 200);
        assert!(games.iter().all(|game| game.outcome().is_none()));
    }
}
