//! What the engine keeps from one move to the next, and how it sets a search going.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::budget::Budget;
use super::draughts::{DraughtsEndings, DraughtsNode, Patterns};
use super::gobang::GobangNode;
use super::kalah::{KalahEndings, KalahNode};
use super::node::Node;
use super::score::{Score, unproven};
use super::search::{Brief, Search};
use super::table::Table;
use super::{Level, Request, Thought};
use crate::rules::{Board, History, Position, scramble, with_draughts};

/// More would gain little, and each needs its own stack and experience.
const MOST_THREADS: usize = 64;
/// The share of a move's time that may go into tables of endings that will soon be needed, and
/// into one that is needed now.
const SHARE_FOR_ENDINGS: f32 = 0.2;
const SHARE_FOR_THIS_ENDING: f32 = 0.7;

enum Endings {
    None,
    Kalah(KalahEndings),
    Draughts(Box<DraughtsEndings>),
}

/// What level 8 has worked out for one board and set of rules.
struct Memory {
    /// Any position of that game.
    game: Position,
    table: Table,
    endings: Endings,
}

/// A player that remembers its searches and its tables of endings, which makes level 8 stronger
/// over a game. The other levels always start afresh, so that a seed repeats their moves.
///
/// ```
/// use std::time::Duration;
/// use parlour::engine::{Engine, Level, Request};
/// use parlour::rules::{History, Variant};
///
/// let (mut engine, mut game) = (Engine::new(), History::new(Variant::English.start()));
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
}

impl Engine {
    /// One that has not thought yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Thinks on this thread. `None` if the game is over.
    pub fn think(&mut self, request: &Request) -> Option<Thought> {
        self.think_aloud(request, &|| false, &mut |_| ())
    }

    /// Like [`think`](Self::think), but reports after each depth, and answers within a few
    /// milliseconds once `cancelled` returns true.
    pub fn think_aloud(
        &mut self,
        request: &Request,
        cancelled: &dyn Fn() -> bool,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        let (history, position) = (&request.history, request.history.position());
        if history.outcome().is_some() {
            return None;
        }
        let budget = Budget::new(request.strength().nodes, request.time, cancelled);
        let mut afresh = None;
        let is_highest = request.level == Level::HIGHEST;
        let remembers = is_highest || request.judging.is_some();
        let memory = Memory::of(position, if remembers { &mut self.memory } else { &mut afresh });
        memory.fit_table(request);
        while is_highest
            && memory.share_for_endings(position).is_some_and(|share| !budget.is_past(share))
            && memory.grow()
        {}

        let mut report = |thought| report(&checked(thought, history));
        let thought = memory.think(request, budget, &mut report)?;
        Some(checked(thought, history))
    }

    /// Forgets its searches, as for a new game. It keeps its tables of endings.
    pub fn forget(&mut self) {
        if let Some(memory) = &mut self.memory {
            memory.table = Table::new(0);
        }
    }

    /// Spends about a millisecond on the tables of endings for this position's game. False once
    /// they are whole. Without this, level 8 builds them on its own time, as it comes to need them.
    pub fn prepare(&mut self, position: &Position) -> bool {
        Memory::of(position, &mut self.memory).grow()
    }
}

impl Memory {
    fn of<'a>(position: &Position, kept: &'a mut Option<Self>) -> &'a mut Self {
        let kind = |game: &Position| (game.variant(), game.size());
        kept.take_if(|memory| kind(&memory.game) != kind(position));
        kept.get_or_insert_with(|| Self {
            game: position.clone(),
            table: Table::new(0),
            endings: Endings::None,
        })
    }

    fn grow(&mut self) -> bool {
        with_draughts!(self.game.board(),
            game => match &mut self.endings {
                Endings::Draughts(endings) => endings.grow(game),
                none => DraughtsEndings::new(game).map(|new| *none = Endings::Draughts(new.into())).is_some(),
            },
            Board::Kalah(game) => match &mut self.endings {
                Endings::Kalah(endings) => endings.grow(),
                none => {
                    *none = Endings::Kalah(KalahEndings::new(game));
                    true
                }
            },
            Board::Gobang(_) => false,
        )
    }

    /// A clock's budget changes with every move, so a table that is near enough is kept.
    fn fit_table(&mut self, request: &Request) {
        let wanted = request.table_bytes();
        let most = request.memory.unwrap_or(usize::MAX).clamp(wanted, 4 * wanted);
        if !(wanted / 2..=most).contains(&self.table.bytes()) {
            // The old one goes first, or both would count.
            self.table = Table::new(0);
            self.table = Table::new(wanted);
        }
        self.table.grow_older();
    }

    /// How much of the time for this position is best spent on endings.
    fn share_for_endings(&self, position: &Position) -> Option<f32> {
        with_draughts!(position.board(),
            game => match &self.endings {
                Endings::Draughts(endings) if endings.will_hold(game) => Some(SHARE_FOR_THIS_ENDING),
                Endings::Draughts(endings) if endings.holds(game) => None,
                _ => DraughtsEndings::are_near(game).then_some(SHARE_FOR_ENDINGS),
            },
            Board::Kalah(game) => match &self.endings {
                Endings::Kalah(endings) if !endings.would_help(game) => None,
                _ => Some(SHARE_FOR_ENDINGS),
            },
            Board::Gobang(_) => None,
        )
    }

    fn think(
        &self,
        request: &Request,
        budget: Budget,
        report: &mut dyn FnMut(Thought),
    ) -> Option<Thought> {
        let (position, strength) = (request.history.position(), request.strength());
        let past: Vec<_> = request.history.plies().map(|(position, _)| position.key()).collect();
        // Level 8 must blur a position alike from move to move, or its table would be of no use.
        let variation = if request.level == Level::HIGHEST { 0 } else { position.key() };
        let seed = scramble(request.seed ^ variation);
        let brief = Brief {
            table: &self.table,
            strength,
            seed,
            past: &past,
            is_analysis: request.is_analysis,
        };
        let helpers = if request.level == Level::HIGHEST {
            request.threads.get().min(MOST_THREADS) - 1
        } else {
            0
        };
        with_draughts!(position.board(),
            game => {
                let endings = match &self.endings {
                    Endings::Draughts(endings) => Some(&**endings),
                    _ => None,
                };
                let node = DraughtsNode::new(game, Patterns::learned(game), endings);
                search(node, brief, helpers, budget, report)
            },
            Board::Kalah(game) => {
                let shared = strength.is_thorough.then(|| KalahEndings::shared(game)).flatten();
                let endings = match (&self.endings, shared) {
                    (Endings::Kalah(endings), _) | (_, Some(endings)) => endings,
                    _ => &KalahEndings::new(game),
                };
                search(KalahNode::new(game, endings), brief, helpers, budget, report)
            },
            Board::Gobang(game) => {
                let node = GobangNode::as_seen(game, |thing| strength.overlooks(seed ^ thing));
                search(node, brief, helpers, budget, report)
            },
        )
    }
}

/// Whether a second or so of search might settle a game, however long it has yet to run.
pub(crate) fn can_be_solved(position: &Position) -> bool {
    matches!(position.board(), Board::Kalah(game) if KalahEndings::is_in_reach(game))
}

/// Whether a search from here is likely to reach the tables of draughts endings.
pub(crate) fn is_near_endings(position: &Position) -> bool {
    with_draughts!(position.board(), game => DraughtsEndings::are_near(game), _ => false)
}

/// Helpers search the same position in another order, and help only through the table.
fn search<N: Node>(
    node: N,
    brief: Brief,
    helpers: usize,
    budget: Budget,
    report: &mut dyn FnMut(Thought),
) -> Option<Thought> {
    /// Stops the helpers, also if the search panics.
    struct Dismissal<'a>(&'a AtomicBool);
    impl Drop for Dismissal<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }

    let (is_done, helpers_nodes) = (AtomicBool::new(false), AtomicU64::new(0));
    let thought = std::thread::scope(|scope| {
        let _dismissal = Dismissal(&is_done);
        for helper in 1..=helpers as u64 {
            let (node, is_done, nodes) = (node.clone(), &is_done, &helpers_nodes);
            let help = move || {
                let cancelled = || is_done.load(Relaxed);
                let brief = Brief { seed: scramble(brief.seed ^ helper), ..brief };
                let mut search = Search::new(node, brief, Budget::new(u64::MAX, None, &cancelled));
                search.deepen(|_, _| ());
                nodes.fetch_add(search.nodes(), Relaxed);
            };
            // The search does not depend on a helper that the system refuses.
            let _ = std::thread::Builder::new().spawn_scoped(scope, help);
        }
        let mut search = Search::new(node, brief, budget);
        let finding = search.deepen(|search, finding| report(search.thought(finding)))?;
        Some(search.thought(finding))
    })?;
    Some(Thought { nodes: thought.nodes + helpers_nodes.into_inner(), ..thought })
}

/// The tables know nothing of repetitions. So a line can run past the end of the game, and a win
/// is not certain once a position has stood twice.
fn checked(mut thought: Thought, history: &History) -> Thought {
    let mut game = history.clone();
    let legal = thought.line.iter().take_while(|&mv| game.try_play(mv.clone()).is_ok()).count();
    thought.line.truncate(legal);
    if thought.score.is_decisive() && history.may_repeat_again() {
        thought.score = Score::searched(unproven(thought.score.value()));
    }
    thought
}
