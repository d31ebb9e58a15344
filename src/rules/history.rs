use std::ops::Range;

use super::{BySide, Game, Move, Outcome, Position, Reason, Refusal, Side, Strictness, with_game};

/// A start position and the moves played from it. It knows the results that need a past.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// Always one more than there are moves.
    positions: Vec<Position>,
    keys: Vec<u64>,
    moves: Vec<Move>,
}

impl History {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { keys: vec![start.key()], positions: vec![start], moves: Vec::new() }
    }

    /// A line from a position, as far as it is legal.
    pub(crate) fn of_line(start: &Position, moves: &[Move]) -> Self {
        let mut line = Self::new(start.clone());
        let _ = moves.iter().try_for_each(|mv| line.play_on(mv.clone(), Strictness::Recorded));
        line
    }

    /// Reads what [`move_texts`](Self::move_texts) wrote.
    pub(crate) fn read<'a>(
        start: &Position,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, Refusal> {
        let mut line = Self::new(start.clone());
        for text in texts {
            line.play_on(line.position().read_on(text)?.swap_remove(0), Strictness::Recorded)?;
        }
        Ok(line)
    }

    /// The game as it stood after so many moves.
    pub(crate) fn up_to(&self, plies: usize) -> Self {
        let plies = plies.min(self.moves.len());
        Self {
            positions: self.positions[..=plies].to_vec(),
            keys: self.keys[..=plies].to_vec(),
            moves: self.moves[..plies].to_vec(),
        }
    }

    /// Where the game began.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// Where it stands.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The key of each of its positions.
    pub(crate) fn keys(&self) -> &[u64] {
        &self.keys
    }

    /// This game with each move that can follow it.
    pub(crate) fn continuations(&self) -> impl Iterator<Item = Self> {
        let moves = if self.outcome().is_none() { self.position().moves() } else { Vec::new() };
        moves.into_iter().filter_map(|mv| {
            let mut next = self.clone();
            next.try_play(mv).ok().map(|()| next)
        })
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move with the position that it was played in.
    pub fn plies(&self) -> impl Iterator<Item = (&Position, &Move)> {
        self.positions.iter().zip(&self.moves)
    }

    /// The text of each move.
    pub fn move_texts(&self) -> Vec<String> {
        let texts = self.plies().map(|(position, mv)| position.move_text(mv));
        texts.collect()
    }

    /// The numbered lines of a score sheet: each side's turn, as indices of moves. A turn can be
    /// several moves, and a game can begin with the second side.
    pub(crate) fn rounds(&self) -> Vec<BySide<Range<usize>>> {
        let mut rounds: Vec<BySide<Range<usize>>> = Vec::new();
        for (ply, (position, _)) in self.plies().enumerate() {
            let side = position.turn();
            if rounds
                .last()
                .is_none_or(|last| side == Side::First && !last[Side::Second].is_empty())
            {
                rounds.push(BySide::default());
            }
            let last = rounds.len() - 1;
            let turn = &mut rounds[last][side];
            *turn = ply - turn.len()..ply + 1;
        }
        rounds
    }

    /// The turns that a side has finished.
    pub(crate) fn turns_of(&self, side: Side) -> usize {
        self.positions
            .windows(2)
            .filter(|pair| pair[0].turn() == side && pair[1].turn() != side)
            .count()
    }

    /// The number of the move that is due in each position.
    pub(crate) fn move_numbers(&self) -> impl Iterator<Item = usize> {
        let numbers_each = self.start().variant().traits().numbers_each_move;
        let set_up = if numbers_each { self.start().arrangement().cells().count() } else { 0 };
        let first = set_up + 1;
        let turns = self.positions().windows(2).map(|pair| [pair[0].turn(), pair[1].turn()]);
        let later = turns.scan(first, move |number, turns| {
            *number += usize::from(numbers_each || turns == [Side::Second, Side::First]);
            Some(*number)
        });
        [first].into_iter().chain(later)
    }

    /// The result on the board, if there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let key = self.keys[self.moves.len()];
        let times = self.keys.iter().filter(|&&earlier| earlier == key).count();
        let is_repeated = times >= with_game!(position.any_game(), game => game.repetitions());
        position.outcome().or(is_repeated.then_some(Outcome::draw(Reason::Repetition)))
    }

    /// Whether a position that might still come back has already stood twice.
    pub(crate) fn may_repeat_again(&self) -> bool {
        !self.keys_that_have_stood(2).is_empty()
    }

    /// Of the positions that draw the game if they come back once more.
    pub(crate) fn drawing_keys(&self) -> Vec<u64> {
        let repetitions = with_game!(self.position().any_game(), game => game.repetitions());
        self.keys_that_have_stood(repetitions - 1)
    }

    /// Only of positions that might still come back.
    fn keys_that_have_stood(&self, times: usize) -> Vec<u64> {
        let reach = with_game!(self.position().any_game(), game => game.reversible_plies());
        let mut recent = self.keys[self.moves.len().saturating_sub(reach)..].to_vec();
        recent.sort_unstable();
        let runs = recent.chunk_by(u64::eq).filter(|run| run.len() >= times);
        runs.map(|run| run[0]).collect()
    }

    /// Adds a move.
    ///
    /// # Errors
    /// The rule that it breaks. The history is then unchanged.
    pub fn try_play(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.play_on(mv, Strictness::Live)
    }

    /// Adds a move without asking whether the game is over.
    pub(crate) fn play_on(&mut self, mv: Move, strictness: Strictness) -> Result<(), Refusal> {
        let next = self.position().play_on(&mv, strictness)?;
        self.keys.push(next.key());
        self.positions.push(next);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back all but the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.positions.truncate(self.moves.len() + 1);
        self.keys.truncate(self.moves.len() + 1);
    }
}
