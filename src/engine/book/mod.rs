//! Opening books. A line of one is a score for the mover, and the moves up to the one that has it.

mod mining;

use std::collections::HashMap;
use std::sync::OnceLock;
use std::time::Duration;

pub(crate) use mining::{BOOK_POSITIONS, mine_book};

use super::openings::level_margin;
use super::{Grounds, Level, Request, Score, SearchResult, Shortlist};
use crate::rules::{History, Move, Position, Variant};

/// Each with the id of its variant.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/books.rs"));

/// The score of each move, by the symmetric keys of the positions before and after it.
struct Book(HashMap<u64, HashMap<u64, i32>>);

impl Book {
    fn of(variant: Variant) -> Option<&'static Self> {
        static ALL: [OnceLock<Option<Book>>; FILES.len()] = [const { OnceLock::new() }; _];
        let index = FILES.iter().position(|&(id, _)| id == variant.id())?;
        ALL[index].get_or_init(|| Self::parse(&variant.start(), FILES[index].1)).as_ref()
    }

    fn parse(start: &Position, text: &str) -> Option<Self> {
        let mut book = HashMap::<_, HashMap<_, _>>::new();
        for line in text.lines() {
            let mut words = line.split(' ');
            let score = words.next()?.parse().ok()?;
            let game = History::read(start, words).ok()?;
            let [before, after] = game.positions().last_chunk()?;
            book.entry(before.symmetric_key()).or_default().insert(after.symmetric_key(), score);
        }
        Some(Self(book))
    }

    /// The moves that are good enough for a level.
    fn choices(&self, position: &Position, level: Level) -> Vec<(Move, i32)> {
        let Some(scores) = self.0.get(&position.symmetric_key()) else { return Vec::new() };
        let best = scores.values().copied().max().unwrap_or(0);
        let scored = position.moves().into_iter().filter_map(|mv| {
            let score = *scores.get(&position.try_play(&mv).ok()?.symmetric_key())?;
            (best - score <= tolerance(position, level)).then_some((mv, score))
        });
        scored.collect()
    }
}

/// How much worse than the best a level's book move may be.
fn tolerance(position: &Position, level: Level) -> i32 {
    level_margin(position) * (10 - i32::from(level.number())) / 8
}

/// A move at random, where the book gives the level a choice. A single move is left to the search,
/// so that a book only ever adds variety.
pub(super) fn choose(request: &Request) -> Option<SearchResult> {
    let Request { history, level, .. } = request;
    let variant = history.position().variant();
    // A weak level knows little theory.
    let is_known = *level == Level::HIGHEST || history.moves().len() < level.number().into();
    if !request.uses_book || request.is_analysis || !is_known || *history.start() != variant.start()
    {
        return None;
    }
    let choices = Book::of(variant)?.choices(history.position(), *level);
    if choices.len() < 2 {
        return None;
    }
    let moves = choices.iter().map(|(mv, _)| mv.clone()).collect();
    let best = Shortlist::new(moves, Grounds::Chance)?.pick(history, request.seed)?;
    let &(_, score) = choices.iter().find(|(mv, _)| *mv == best)?;
    Some(SearchResult {
        line: vec![best.clone()],
        best,
        score: Score::searched(score),
        depth: 0,
        nodes: 0,
        time: Duration::ZERO,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn request(game: &History, level: Level, seed: u64) -> Request {
        Request { uses_book: true, seed, ..Request::new(game.clone(), level) }
    }

    #[test]
    fn every_book_is_legal_and_has_all_its_positions() {
        for &(id, _) in FILES {
            assert_eq!(Book::of(id.parse().unwrap()).unwrap().0.len(), BOOK_POSITIONS, "{id}");
        }
    }

    #[test]
    fn a_weaker_level_has_more_choices_and_no_level_a_bad_one() {
        let start = Variant::Russian.start();
        let book = Book::parse(&start, "5 c3-d4\n-5 g3-f4\n-30 a3-b4\n-50 e3-f4").unwrap();
        let choices = |level| book.choices(&start, level).len();
        assert_eq!([Level::HIGHEST, Level::LOWEST].map(choices), [2, 3]);
    }

    #[test]
    fn a_line_stands_for_its_mirror_images() {
        let start = Variant::Reversi.start();
        assert_eq!(Book::parse(&start, "0 f5").unwrap().choices(&start, Level::HIGHEST).len(), 4);
    }

    #[test]
    fn level_8_opens_in_many_ways_and_a_seed_repeats_its_way() {
        let opening = |seed| {
            let mut game = History::new(Variant::International.start());
            while let Some(result) = choose(&request(&game, Level::HIGHEST, seed)) {
                game.try_play(result.best).unwrap();
            }
            game.position().key()
        };
        assert!((0..30).map(opening).collect::<HashSet<_>>().len() >= 15);
        assert_eq!(opening(1), opening(1));
    }

    #[test]
    fn there_is_no_book_unasked_in_analysis_or_past_a_weak_levels_theory() {
        let mut game = History::new(Variant::International.start());
        let asked = request(&game, Level::LOWEST, 1);
        assert!(choose(&Request { uses_book: false, ..asked.clone() }).is_none());
        assert!(choose(&Request { is_analysis: true, ..asked.clone() }).is_none());
        game.try_play(choose(&asked).unwrap().best).unwrap();
        assert!(choose(&request(&game, Level::LOWEST, 1)).is_none());
        assert!(choose(&request(&game, Level::new(2).unwrap(), 1)).is_some());
    }
}
