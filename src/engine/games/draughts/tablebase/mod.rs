//! The result of every position with few pieces, and how long it takes. Draw counts are ignored.
//!
//! The positions with the same forces make one table. The small tables take a second or two in all.
//! The large ones take a minute or so, and are built only in idle time, for a cache.

mod index;
mod retrograde;

use std::io;

use index::{Forces, Indexer, MOST_OF_A_KIND, opposite};
use retrograde::{Half, Length, Retrograde};

use super::is_plain;
use crate::engine::game::Growth;
use crate::engine::table_store::{TableName, TableStore};
use crate::rules::games::draughts::{Draughts, Geometry};
use crate::rules::{Bits, Game};

/// A search from so many pieces is likely to reach the tables.
const PIECES_NEARBY: u32 = 12;
const BASE: usize = MOST_OF_A_KIND + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Win(i32),
    Draw,
    Loss(i32),
}

/// Where the positions with some forces are.
#[derive(Clone, Copy)]
struct Place {
    table: usize,
    start: usize,
}

/// A table that is or will be built.
struct Plan {
    halves: [Half; 2],
    len: usize,
}

pub(in crate::engine) struct DraughtsTablebase {
    indexer: Indexer,
    /// In the order in which they are built.
    plans: Vec<Plan>,
    /// So many of the first are small.
    small: usize,
    /// By the code of the forces.
    places: Vec<Option<Place>>,
    store: TableStore,
    work: Option<Retrograde>,
}

const fn most_pieces<G: Geometry>() -> usize {
    if G::SIZE == 8 { 5 } else { 4 }
}

fn pieces(forces: Forces) -> usize {
    forces.iter().sum()
}

fn men(forces: Forces) -> usize {
    forces[0] + forces[2]
}

/// Four kings count as small on 10x10, since three against one is a common ending.
fn is_large<G: Geometry>(forces: Forces) -> bool {
    pieces(forces) == most_pieces::<G>() && (G::SIZE == 8 || men(forces) > 0)
}

fn code(forces: Forces) -> usize {
    forces.iter().fold(0, |code, count| code * BASE + count)
}

/// The forces of each table. A capture leads to fewer pieces, and a crowning to fewer men, so a table
/// needs only those before it. Kings alone come soonest.
fn build_order<G: Geometry>() -> Vec<Forces> {
    let all = (0..BASE.pow(4)).map(|code| [0, 1, 2, 3].map(|digit| code / BASE.pow(digit) % BASE));
    let is_wanted = |&forces: &Forces| {
        let has_both_sides = forces[0] + forces[1] > 0 && forces[2] + forces[3] > 0;
        has_both_sides && pieces(forces) <= most_pieces::<G>() && forces >= opposite(forces)
    };
    let mut order: Vec<_> = all.filter(is_wanted).collect();
    order.sort_by_key(|&forces| (is_large::<G>(forces), men(forces), pieces(forces), forces));
    order
}

impl Plan {
    fn new(indexer: &Indexer, forces: Forces) -> Self {
        let other = opposite(forces);
        let start = if other == forces { 0 } else { indexer.count(forces) };
        let halves = [Half { forces, start: 0 }, Half { forces: other, start }];
        Self { halves, len: start + indexer.count(other) }
    }

    fn name(&self) -> TableName {
        let name = self.halves[0].forces.map(|count| count.to_string()).concat();
        TableName { name, len: self.len }
    }
}

impl DraughtsTablebase {
    /// `None` for the boards and rules that have no tables.
    pub fn new<G: Geometry>(game: &Draughts<G>) -> Option<Self> {
        if !is_plain::<G>(game.rules) {
            return None;
        }
        let indexer = Indexer::new::<G>(most_pieces::<G>() - 1);
        let order = build_order::<G>();
        let small = order.partition_point(|&forces| !is_large::<G>(forces));
        let plans: Vec<_> = order.into_iter().map(|forces| Plan::new(&indexer, forces)).collect();
        let mut places = vec![None; BASE.pow(4)];
        for (table, plan) in plans.iter().enumerate() {
            for Half { forces, start } in plan.halves {
                places[code(forces)] = Some(Place { table, start });
            }
        }
        let store = TableStore::new(plans.iter().map(Plan::name).collect());
        Some(Self { indexer, plans, small, places, store, work: None })
    }

    pub fn is_near<G: Geometry>(game: &Draughts<G>) -> bool {
        game.occupied().count() <= PIECES_NEARBY
    }

    pub fn holds<G: Geometry>(&self, game: &Draughts<G>) -> bool {
        self.ending(game).is_some()
    }

    /// Whether a small table that is still to come holds this position.
    pub fn will_hold<G: Geometry>(&self, game: &Draughts<G>) -> bool {
        let to_come = self.store.len()..self.small;
        self.locate(game).is_some_and(|(table, _)| to_come.contains(&table))
    }

    #[inline(always)]
    pub(super) fn ending<G: Geometry>(&self, game: &Draughts<G>) -> Option<Ending> {
        if game.occupied().count() as usize > most_pieces::<G>() {
            return None;
        }
        Some(match i32::from(self.length(game)?) - 1 {
            -1 => Ending::Draw,
            plies if plies % 2 == 1 => Ending::Win(plies),
            plies => Ending::Loss(plies),
        })
    }

    fn length<G: Geometry>(&self, game: &Draughts<G>) -> Option<Length> {
        if !game.pieces[game.turn()].any() {
            return Some(1);
        }
        let (table, index) = self.locate(game)?;
        Some(self.store.get(table)?[index])
    }

    /// A position's table, and its index there.
    #[inline(always)]
    fn locate<G: Geometry>(&self, game: &Draughts<G>) -> Option<(usize, usize)> {
        let placing = self.indexer.placing(game);
        let forces = placing.map(|set| set.count_ones() as usize);
        if forces.iter().any(|&count| count > MOST_OF_A_KIND) {
            return None;
        }
        let Place { table, start } = self.places[code(forces)]?;
        Some((table, start + self.indexer.index(forces, placing)))
    }

    /// Loads, works out or saves a little more, under the rules of `game`. False once all is done.
    pub fn grow<G: Geometry>(&mut self, game: &Draughts<G>, growth: Growth) -> io::Result<bool> {
        if growth.cache.is_some_and(|cache| self.store.load(cache)) {
            return Ok(true);
        }
        // The small tables never wait for the cache, which may be unwritable. A large one is begun
        // only when all before it are saved, which bounds the memory.
        if self.store.len() >= self.small {
            let Growth { cache: Some(cache), is_idle: true } = growth else { return Ok(false) };
            if self.store.save(cache)? {
                return Ok(true);
            }
        }
        let Some(plan) = self.plans.get(self.store.len()) else { return Ok(false) };
        let mut work = self.work.take().unwrap_or_else(|| Retrograde::new(plan.halves, plan.len));
        match work.step(&self.indexer, game, |next| self.length(next).unwrap_or(0)) {
            Some(table) => self.store.push(table),
            None => self.work = Some(work),
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;
    use rand::rngs::ChaCha8Rng;

    use super::index::set_up;
    use super::*;
    use crate::engine::table_store::Cache;
    use crate::rules::Variant;
    use crate::rules::games::draughts::Eight;

    /// Whether each length is what the lengths after its moves make it, in some positions of a table.
    fn assert_consistent(tablebase: &DraughtsTablebase, like: &Draughts<Eight>, table: usize) {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for Half { forces, .. } in tablebase.plans[table].halves.repeat(300) {
            let index = rng.random_range(0..tablebase.indexer.count(forces));
            let game = set_up(like, tablebase.indexer.placing_at(forces, index));
            if (game.occupied().count() as usize) < pieces(forces) {
                continue;
            }
            let replies = game.moves().into_iter().map(|mv| {
                let mut next = game;
                next.play_ignoring_draws(mv);
                tablebase.ending(&next).unwrap()
            });
            let best = replies.map(|reply| match reply {
                Ending::Loss(plies) => (2, -plies, Ending::Win(plies + 1)),
                Ending::Draw => (1, 0, Ending::Draw),
                Ending::Win(plies) => (0, plies, Ending::Loss(plies + 1)),
            });
            let best = best.max_by_key(|it| (it.0, it.1)).map_or(Ending::Loss(0), |it| it.2);
            assert_eq!(tablebase.ending(&game), Some(best), "{game:?}");
        }
    }

    #[test]
    fn idle_time_caches_large_tables_that_agree_with_their_moves() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: folder.path().into(), variant: Variant::Russian };
        let start = cache.variant.start();
        let game = start.game::<Draughts<Eight>>().unwrap();
        let grown = |is_idle, large: usize| {
            let mut tablebase = DraughtsTablebase::new(game).unwrap();
            let growth = Growth { cache: Some(&cache), is_idle };
            while tablebase.store.len() < tablebase.small + large
                && tablebase.grow(game, growth).unwrap()
            {}
            tablebase
        };
        // The second is built only once the first is saved.
        let built = grown(true, 2);
        (0..built.store.len()).for_each(|table| assert_consistent(&built, game, table));

        let loaded = grown(false, 2);
        assert_eq!(loaded.store.len(), loaded.small + 1);
        assert_eq!(loaded.store.get(loaded.small), built.store.get(built.small));

        let mut sum = crc32fast::Hasher::new();
        (0..built.store.len()).for_each(|table| sum.update(built.store.get(table).unwrap()));
        assert_eq!(
            sum.finalize(),
            0x9a34_959f,
            "cached tables are now wrong: raise `table_store::VERSION`"
        );
    }

    #[test]
    fn the_small_tables_are_built_even_if_the_cache_cannot_be_written() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let cache = Cache { folder: file.path().into(), variant: Variant::English };
        let start = cache.variant.start();
        let game = start.game::<Draughts<Eight>>().unwrap();
        let mut tablebase = DraughtsTablebase::new(game).unwrap();
        let growth = Growth { cache: Some(&cache), is_idle: true };
        while let Ok(goes_on) = tablebase.grow(game, growth) {
            assert!(goes_on);
        }
        assert_eq!(tablebase.store.len(), tablebase.small);
    }
}
