use std::num::NonZeroU32;

use chrono::{DateTime, FixedOffset, SubsecRound};

use super::{PersonId, Player, TimeControl, is_demo};
use crate::rules::{BySide, Odds, Outcome, Position, Side};

/// All that is settled before the first move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// The first position, which also names the variant.
    pub start: Position,
    /// Who sits down at each side.
    pub players: BySide<Player>,
    /// Each side's time.
    pub controls: BySide<TimeControl>,
    /// The local date and time.
    pub started: DateTime<FixedOffset>,
    /// The match that the game belongs to.
    pub series: Series,
    /// How the game came about.
    pub origin: Origin,
    /// Which person of the household each player is, if any.
    pub(crate) people: BySide<Option<PersonId>>,
    /// Those that `start` was made with.
    pub(crate) odds: Option<Odds>,
}

impl Header {
    /// `None` for an imported game with no date, which has the Unix epoch.
    pub(crate) fn date(&self) -> Option<DateTime<FixedOffset>> {
        (self.started.timestamp() != 0).then_some(self.started)
    }

    /// An untimed game that opens a new series. With no person in it, it is a demo.
    pub fn new(start: Position, players: BySide<Player>, started: DateTime<FixedOffset>) -> Self {
        let watched = is_demo(&players);
        Self {
            start,
            players,
            controls: BySide::default(),
            started: started.trunc_subsecs(3),
            series: Series::new(None),
            origin: if watched { Origin::Demo } else { Origin::Played },
            people: BySide::default(),
            odds: None,
        }
    }

    /// Whether either side can lose on time.
    pub fn is_timed(&self) -> bool {
        self.controls != BySide::default()
    }
}

/// How a game came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// A person sat down to it.
    Played,
    /// The computer played itself.
    Demo,
    /// It was taken up from the middle of another game.
    Branched,
    /// It was read from another program's file.
    Imported,
    /// It is a game of an arcade run.
    Arcade,
    /// It was entered on the analysis board, and its moves can still be changed there.
    Analysis,
}

impl Origin {
    /// Whether Parlour recorded the game as it was played.
    pub(crate) fn is_played_here(self) -> bool {
        !matches!(self, Self::Imported | Self::Analysis)
    }
}

/// Games between the same two players, and the score so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Series {
    /// The same in all its games.
    pub id: u64,
    /// The games in a match; `None` if play goes on as long as the players like.
    pub length: Option<NonZeroU32>,
    /// The wins of whoever now sits at each side.
    pub wins: BySide<u32>,
    /// Drawn games.
    pub draws: u32,
}

impl Series {
    /// A series with no games played.
    pub fn new(length: Option<NonZeroU32>) -> Self {
        Self { id: rand::random(), length, wins: BySide::default(), draws: 0 }
    }

    /// Games with a result.
    pub fn played(self) -> u32 {
        self.wins.0.into_iter().fold(self.draws, u32::saturating_add)
    }

    pub(crate) fn leader(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.wins[side] > self.wins[!side])
    }

    /// Whether all the games of the match have been played.
    pub fn is_over(self) -> bool {
        self.length.is_some_and(|length| self.played() >= length.get())
    }

    pub(super) fn with(mut self, outcome: Outcome) -> Self {
        let tally = outcome.winner.map_or(&mut self.draws, |side| &mut self.wins[side]);
        *tally = tally.saturating_add(1);
        self
    }
}
