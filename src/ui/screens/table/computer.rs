//! The computer's side of the table: asking the engine, and holding its answer until it is due.

use std::time::Duration;

use crate::engine::{Grounds, Proof, Report, Request, Score, Thinker, Thought};
use crate::play::{LiveGame, Phase, Record, Seat, Swap2};
use crate::rules::{Move, Position, Side, Square, scramble};

/// The computer plays on until the game has had time to take shape.
const PLIES_BEFORE_A_LEVEL_DRAW: usize = 30;
/// In hundredths of a stone or a man.
const LEVEL_WITHIN: i32 = 25;
const LOSING_BY: i32 = 90;
/// Sees enough, and takes no time to speak of.
const NODES_TO_WEIGH_AN_OFFER: u64 = 100_000;

/// What the computer made of the position when it last thought.
pub struct Opinion {
    pub side: Side,
    pub best: String,
    pub basis: Basis,
}

impl Opinion {
    fn new(position: &Position, best: &Move, basis: Basis) -> Self {
        Self { side: position.turn(), best: position.move_text(best), basis }
    }

    pub fn proof(&self) -> Option<Proof> {
        match self.basis {
            Basis::Search { score, .. } => score.proof(),
            Basis::Glance(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Basis {
    Search { score: Score, depth: u8 },
    Glance(Grounds),
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Thinking {
        since: Duration,
    },
    Decided(Decision),
}

pub enum Decision {
    Move(Move),
    Colour(Swap2),
}

pub enum News {
    AcceptsDraw,
    DeclinesDraw,
    Failed,
}

pub struct Computer {
    seed: u64,
    state: State,
    pub opinion: Option<Opinion>,
    /// It answers when it has next thought.
    pub is_offered_a_draw: bool,
}

/// A stone of a Swap2 opening. Black's second lies well away from its first, so that neither
/// colour is plainly the one to take.
fn opening_stone(position: &Position, seed: u64) -> Option<Move> {
    let (centre, reach) = (position.size() / 2, if position.turn() == Side::First { 3 } else { 1 });
    let is_first = position.is_a_start();
    let distance = |at: &Square| at.file.abs_diff(centre).max(at.rank.abs_diff(centre));
    let points =
        Square::all(position.size()).filter(|at| distance(at) == if is_first { 0 } else { reach });
    let moves = points
        .map(|at| (scramble(seed ^ u64::from(at.file) << 8 ^ u64::from(at.rank)), Move::Place(at)));
    moves
        .filter(|(_, mv)| position.try_play(mv).is_ok())
        .min_by_key(|(lot, _)| *lot)
        .map(|(_, mv)| mv)
        .or_else(|| position.moves().pop())
}

impl Computer {
    pub fn new(seed: u64) -> Self {
        Self { seed, state: State::Idle, opinion: None, is_offered_a_draw: false }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.state, State::Thinking { .. })
    }

    pub fn has_decided(&self) -> bool {
        matches!(self.state, State::Decided(_))
    }

    pub fn take_decision(&mut self) -> Option<Decision> {
        match std::mem::take(&mut self.state) {
            State::Decided(decision) => Some(decision),
            _ => None,
        }
    }

    /// Drops its search and its answer, because the game is no longer the one that it was asked about.
    pub fn forget(&mut self, thinker: &Thinker) {
        thinker.cancel();
        self.state = State::Idle;
    }

    pub fn update(
        &mut self,
        game: &mut LiveGame,
        thinker: &Thinker,
        now: Duration,
    ) -> Option<News> {
        if matches!(self.state, State::Idle) {
            self.begin(game, thinker, now);
            // A file can seat a classic at a game that it does not know.
            if matches!(self.state, State::Idle) && !game.record().seat_to_move().is_human() {
                return Some(News::Failed);
            }
        }
        while let State::Thinking { since } = self.state {
            match thinker.poll()? {
                Report::Progress(thought) => self.note(game, &thought),
                Report::Answer(thought) => return self.decide(game, thought, since, now),
                Report::Failed => {
                    self.state = State::Idle;
                    return Some(News::Failed);
                }
            }
        }
        None
    }

    fn begin(&mut self, game: &mut LiveGame, thinker: &Thinker, now: Duration) {
        let seat = game.record().seat_to_move();
        let at_once = match (game.record().swap2(), seat) {
            (_, Seat::Human) => None,
            (Some(Phase::Placing { .. }), _) => {
                opening_stone(game.record().position(), self.seed).map(Decision::Move)
            }
            (Some(Phase::Choosing { .. }), Seat::Random | Seat::Classic(_)) => {
                Some(Decision::Colour(Swap2::TakeWhite))
            }
            (None, Seat::Random | Seat::Classic(_)) => {
                self.glance(game.record()).map(Decision::Move)
            }
            (_, Seat::Computer(_)) => None,
        };
        if let Some(decision) = at_once {
            self.state = State::Decided(decision);
            return game.stop_clock(now);
        }
        let request = match seat {
            Seat::Human if self.is_offered_a_draw => {
                Some(Request::judgement(game.record().history().clone(), NODES_TO_WEIGH_AN_OFFER))
            }
            _ => game.request(self.seed, now),
        };
        if let Some(request) = request {
            thinker.ask(request);
            self.state = State::Thinking { since: now };
        }
    }

    /// The move of a seat that does not search.
    fn glance(&mut self, record: &Record) -> Option<Move> {
        let position = record.position();
        let shortlist = record.seat_to_move().shortlist(position)?;
        let mv = shortlist.pick(record.history(), self.seed)?;
        if shortlist.grounds != Grounds::Chance {
            self.opinion = Some(Opinion::new(position, &mv, Basis::Glance(shortlist.grounds)));
        }
        Some(mv)
    }

    fn note(&mut self, game: &LiveGame, thought: &Thought) {
        let position = game.record().position();
        if matches!(game.record().seat_to_move(), Seat::Computer(_)) {
            let basis = Basis::Search { score: thought.score, depth: thought.depth };
            self.opinion = Some(Opinion::new(position, &thought.best, basis));
        }
    }

    fn decide(
        &mut self,
        game: &mut LiveGame,
        thought: Thought,
        since: Duration,
        now: Duration,
    ) -> Option<News> {
        self.note(game, &thought);
        let seat = game.record().seat_to_move();
        self.state = State::Idle;
        if matches!(seat, Seat::Computer(_)) {
            // It pays for its thinking, and not for the window's delay in noticing the answer.
            game.stop_clock(now.min(since + thought.time));
            self.state = State::Decided(match game.record().swap2() {
                None => Decision::Move(thought.best),
                // White is to move whenever a colour is chosen.
                Some(_) if thought.score.value() >= 0 => Decision::Colour(Swap2::TakeWhite),
                Some(_) => Decision::Colour(Swap2::TakeBlack),
            });
        }
        let score = if seat.is_human() { -thought.score } else { thought.score };
        let is_level =
            score.value() <= LEVEL_WITHIN && game.record().plies() >= PLIES_BEFORE_A_LEVEL_DRAW;
        let accepts = score.proof() == Some(Proof::Draw) || is_level || score.value() <= -LOSING_BY;
        std::mem::take(&mut self.is_offered_a_draw).then_some(if accepts {
            News::AcceptsDraw
        } else {
            News::DeclinesDraw
        })
    }
}
