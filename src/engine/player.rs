//! What the engine keeps from one move to the next, and how it sets a search going.

use std::any::Any;
use std::io;
use std::path::PathBuf;

use super::budget::Budget;
use super::game::{EngineGame, Growth, TablebaseNeed};
use super::score::{Score, unproven};
use super::search::{SearchJob, SearchParams};
use super::table_store::Cache;
use super::training::built_in_pruning;
use super::transposition::TranspositionTable;
use super::{Level, Request, SearchResult, book};
use crate::rules::{History, Position, splitmix64, with_game};

/// More would gain little, and each needs its own stack and history table.
const MOST_THREADS: usize = 64;
/// The share of a move's time that may go into building the tablebase.
const SHARE_IF_NEEDED_SOON: f32 = 0.2;
const SHARE_IF_NEEDED_NOW: f32 = 0.7;

/// A game's `Option<EngineGame::Tablebase>`, with its type hidden.
struct TablebaseSlot(Box<dyn Any + Send + Sync>);

impl TablebaseSlot {
    fn of<G: EngineGame>(&mut self) -> &mut Option<G::Tablebase> {
        if !self.0.is::<Option<G::Tablebase>>() {
            self.0 = Box::new(None::<G::Tablebase>);
        }
        self.0.downcast_mut().expect("it has just been given this type")
    }
}

/// What the engine does with a game and its slot. They are methods, so that a boxed game has them.
trait WithTablebase: EngineGame {
    fn grow_in(&self, slot: &mut TablebaseSlot, growth: Growth) -> io::Result<bool> {
        self.grow_tablebase(slot.of::<Self>(), growth)
    }

    fn need_of(&self, slot: &mut TablebaseSlot) -> TablebaseNeed {
        self.tablebase_need(slot.of::<Self>().as_ref())
    }

    fn search_with(&self, slot: &mut TablebaseSlot, job: SearchJob) -> Option<SearchResult> {
        self.search(slot.of::<Self>().as_ref(), job)
    }
}

impl<G: EngineGame> WithTablebase for G {}

/// What level 8 has worked out for one board and set of rules.
struct Memory {
    /// Any position of that game.
    game: Position,
    table: TranspositionTable,
    tablebase: TablebaseSlot,
    cache: Option<Cache>,
}

/// A player that remembers its searches and its tablebases, which makes level 8 stronger
/// over a game. The other levels always start afresh, so that a seed repeats their moves.
///
/// ```
/// use std::time::Duration;
/// use parlour::engine::{Engine, Level, Request};
/// use parlour::rules::{History, Variant};
///
/// let mut engine = Engine::new();
/// let mut game = History::new(Variant::English.start());
/// for _ in 0..4 {
///     let mut request = Request::new(game.clone(), Level::HIGHEST);
///     request.time = Some(Duration::from_millis(10));
///     game.try_play(engine.think(&request).expect("the game is not over").best)?;
/// }
/// # Ok::<(), parlour::rules::Refusal>(())
/// ```
#[derive(Default)]
pub struct Engine {
    memory: Option<Memory>,
    /// The folder for tablebases.
    cache: Option<PathBuf>,
}

impl Engine {
    /// An engine with an empty table.
    pub fn new() -> Self {
        Self::default()
    }

    /// One that finds tablebases in a folder. [`prepare`](Self::prepare) keeps them there, and goes
    /// on to larger ones.
    pub(crate) fn with_cache(cache: Option<PathBuf>) -> Self {
        Self { memory: None, cache }
    }

    /// Thinks on this thread. `None` if the game is over.
    pub fn think(&mut self, request: &Request) -> Option<SearchResult> {
        self.think_aloud(request, &|| false, &mut |_| ())
    }

    /// Like [`think`](Self::think), but reports after each depth, and answers within a few
    /// milliseconds once `cancelled` returns true.
    pub fn think_aloud(
        &mut self,
        request: &Request,
        cancelled: &dyn Fn() -> bool,
        report: &mut dyn FnMut(&SearchResult),
    ) -> Option<SearchResult> {
        let history = &request.history;
        let position = request.history.position();
        if history.outcome().is_some() {
            return None;
        }
        if let Some(result) = book::choose(request) {
            return Some(result);
        }
        let budget = Budget::new(request.strength().nodes, request.time, cancelled);
        let mut afresh = None;
        let is_highest = request.level == Level::HIGHEST;
        let remembers = is_highest || request.judging.is_some();
        let kept = if remembers { &mut self.memory } else { &mut afresh };
        let memory = Memory::of(position, kept, self.cache.as_ref());
        memory.fit_table(request);
        while is_highest
            && memory.share_for_tablebase(position).is_some_and(|share| !budget.is_past(share))
            && memory.grow(false).unwrap_or(false)
        {}

        let mut report = |result| report(&checked(result, history));
        let result = memory.think(request, budget, &mut report)?;
        Some(checked(result, history))
    }

    /// Forgets its searches, as for a new game. It keeps its tablebases.
    pub fn forget(&mut self) {
        if let Some(memory) = &mut self.memory {
            memory.table = TranspositionTable::new(0);
        }
    }

    /// Spends about a millisecond on the tablebases for this position's game. False once
    /// they are whole. Without this, level 8 builds them on its own time, as it comes to need them.
    pub fn prepare(&mut self, position: &Position) -> bool {
        self.try_prepare(position).unwrap_or(false)
    }

    /// It fails if the cache cannot be written.
    pub(crate) fn try_prepare(&mut self, position: &Position) -> io::Result<bool> {
        Memory::of(position, &mut self.memory, self.cache.as_ref()).grow(true)
    }
}

impl Memory {
    fn of<'a>(
        position: &Position,
        kept: &'a mut Option<Self>,
        cache: Option<&PathBuf>,
    ) -> &'a mut Self {
        let kind = |game: &Position| (game.variant(), game.size());
        kept.take_if(|memory| kind(&memory.game) != kind(position));
        kept.get_or_insert_with(|| Self {
            game: position.clone(),
            table: TranspositionTable::new(0),
            tablebase: TablebaseSlot(Box::new(())),
            cache: cache
                .map(|folder| Cache { folder: folder.clone(), variant: position.variant() }),
        })
    }

    fn grow(&mut self, is_idle: bool) -> io::Result<bool> {
        let growth = Growth { cache: self.cache.as_ref(), is_idle };
        with_game!(self.game.any_game(), game => game.grow_in(&mut self.tablebase, growth))
    }

    /// A clock's budget changes with every move, so a table that is near enough is kept.
    fn fit_table(&mut self, request: &Request) {
        let wanted = request.table_bytes();
        let most = request.memory.unwrap_or(usize::MAX).clamp(wanted, 4 * wanted);
        if !(wanted / 2..=most).contains(&self.table.bytes()) {
            // The old table is freed first, so that the two are never in memory together.
            self.table = TranspositionTable::new(0);
            self.table = TranspositionTable::new(wanted);
        }
        self.table.grow_older();
    }

    /// How much of the time for this position is best spent on the tablebase.
    fn share_for_tablebase(&mut self, position: &Position) -> Option<f32> {
        match with_game!(position.any_game(), game => game.need_of(&mut self.tablebase)) {
            TablebaseNeed::None => None,
            TablebaseNeed::Soon => Some(SHARE_IF_NEEDED_SOON),
            TablebaseNeed::Now => Some(SHARE_IF_NEEDED_NOW),
        }
    }

    fn think(
        &mut self,
        request: &Request,
        budget: Budget,
        report: &mut dyn FnMut(SearchResult),
    ) -> Option<SearchResult> {
        let position = request.history.position();
        let strength = request.strength();
        let past = &request.history.keys()[..request.history.moves().len()];
        // Level 8 must add the same noise to a position from move to move, or its table would be of no use.
        let variation = if request.level == Level::HIGHEST { 0 } else { position.key() };
        let seed = splitmix64(request.seed ^ variation);
        let trial = request.trial.as_ref();
        let params = SearchParams {
            table: &self.table,
            pruning: trial.map_or_else(|| built_in_pruning(position), |trial| trial.pruning),
            strength,
            seed,
            past,
            drawing_keys: &request.history.drawing_keys(),
            is_analysis: request.is_analysis,
        };
        let helpers = if request.level == Level::HIGHEST {
            request.threads.get().min(MOST_THREADS) - 1
        } else {
            0
        };
        let weights = trial.and_then(|trial| trial.weights.as_deref());
        let job = SearchJob { params, weights, helpers, budget, report };
        with_game!(position.any_game(), game => game.search_with(&mut self.tablebase, job))
    }
}

/// Whether a second or so of search might settle a game, however long it has yet to run.
pub(crate) fn can_be_solved(position: &Position) -> bool {
    with_game!(position.any_game(), game => game.can_be_solved())
}

/// Whether a search from here may misjudge an ending unless it is given the whole tablebase.
pub(crate) fn is_near_tablebase(position: &Position) -> bool {
    with_game!(position.any_game(), game => game.is_near_tablebase())
}

pub(crate) fn has_cached_tablebase(position: &Position) -> bool {
    with_game!(position.any_game(), game => game.has_cached_tablebase())
}

/// A tablebase knows nothing of repetitions. So a line can run past the end of the game, and a win
/// is not certain once a position has stood twice.
fn checked(mut result: SearchResult, history: &History) -> SearchResult {
    let mut game = history.clone();
    let legal = result.line.iter().take_while(|&mv| game.try_play(mv.clone()).is_ok()).count();
    result.line.truncate(legal);
    if result.score.is_decisive() && history.may_repeat_again() {
        result.score = Score::searched(unproven(result.score.value()));
    }
    result
}
