//! The arcade run between its games: the ladder, the last tally and the high scores.

mod ladder;
mod tally;
mod view;

use std::time::Duration;

use super::prompt::Prompt;
use super::table::Table;
use crate::profile::runs::Run;
use crate::profile::{Card, Source};
use crate::rules::{Family, Variant};
use crate::ui::arcade::{Arcade, Go};
use crate::ui::kit::Frame;
use crate::ui::screen::Screen;
use crate::ui::sound::Sound;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Family),
    /// Begins a run, or goes on with it.
    Play,
    Sign,
    /// Shows the game's other run.
    Switch,
    AskToRetire(bool),
    Retire,
    Back,
}

pub struct RunScreen {
    family: Family,
    /// When the last game's points began to be counted up.
    counting_since: Option<Duration>,
    lines_sounded: usize,
    /// The library's revision when it was last searched for results.
    searched: Option<u64>,
    /// Play waits until the library has told whether the game is already begun.
    wants_to_play: bool,
    is_asking_to_retire: bool,
    /// The place in the high scores that was last offered.
    signed: Option<(Variant, usize)>,
}

/// The recording of the game that is due, if it was begun. Deleting it does not undo the game.
fn recording<'a>(run: &Run, arcade: &'a Arcade) -> Option<&'a Card> {
    let is_due = |card: &&Card| {
        card.contents
            .as_ref()
            .is_ok_and(|game| game.is_arcade && run.is_due(game.series, game.number))
    };
    // A game that was taken up from a damaged recording has two.
    arcade
        .library
        .cards()
        .iter()
        .filter(is_due)
        .max_by_key(|card| (has_result(card), card.can_continue))
}

fn has_result(card: &Card) -> bool {
    card.summary().is_some_and(|summary| summary.outcome().is_some())
}

fn is_parked(run: &Run, arcade: &Arcade) -> bool {
    arcade.parked.as_ref().is_some_and(|parked| run.awaits(parked.game.record()))
}

impl RunScreen {
    pub fn new(family: Family) -> Self {
        Self {
            family,
            counting_since: None,
            lines_sounded: 0,
            searched: None,
            wants_to_play: false,
            is_asking_to_retire: false,
            signed: None,
        }
    }

    /// Opens it over the hall.
    pub fn open(self, arcade: &mut Arcade) {
        arcade.go(Go::Hall);
        arcade.open(self);
    }

    /// Counts up the points of the game that has just ended.
    pub fn counting(self, arcade: &Arcade) -> Self {
        Self { counting_since: arcade.is_lively().then_some(arcade.now), ..self }
    }

    fn run<'a>(&self, arcade: &'a Arcade) -> Option<&'a Run> {
        arcade.runs().of(self.family)
    }

    fn variant(&self, arcade: &Arcade) -> Variant {
        let variant = self.run(arcade).map(|run| run.variant);
        variant.unwrap_or_else(|| arcade.settings().variant(self.family))
    }

    fn is_in_mid_game(&self, arcade: &Arcade) -> bool {
        self.run(arcade)
            .is_some_and(|run| is_parked(run, arcade) || recording(run, arcade).is_some())
    }

    /// Counts the games whose results reached their recordings but not the run, as after a crash.
    fn catch_up(&self, arcade: &mut Arcade) {
        while let Some(run) = self.run(arcade)
            && let Some(card) = recording(run, arcade).filter(|card| has_result(card))
            && let Ok(replay) = card.source.open()
            && run.awaits(&replay.record)
            && replay.record.outcome().is_some()
        {
            arcade.change_runs(|runs| runs.count(&replay.record));
        }
    }

    fn play(&self, arcade: &mut Arcade) {
        let is_unsigned = |run: &Run| arcade.runs().place_of(run).is_some();
        if self.run(arcade).is_none_or(|run| run.opponent().is_none() && !is_unsigned(run)) {
            let variant = arcade.settings().variant(self.family);
            arcade.change_runs(|runs| runs.begin(variant));
        }
        let Some(run) = self.run(arcade) else {
            return;
        };
        if is_parked(run, arcade) {
            Table::resume(None, arcade);
        } else if let Some(card) = recording(run, arcade) {
            let is_damaged = card.contents.as_ref().is_ok_and(|contents| contents.is_damaged);
            take_up(card.source.clone(), card.is_deleted, is_damaged, arcade);
        } else if let Some(header) = run.next_game(&arcade.settings().names[0], arcade.date()) {
            Table::new(header, arcade).enter(arcade);
        }
    }

    fn sign(&mut self, arcade: &mut Arcade) {
        let family = self.family;
        self.signed =
            self.run(arcade).and_then(|run| Some((run.variant, arcade.runs().place_of(run)?)));
        let done = move |name, arcade: &mut Arcade| {
            let date = arcade.date();
            arcade.change_runs(|runs| runs.sign(family, name, date));
            arcade.play([Sound::Crown]);
        };
        let name = arcade.runs().last_name().unwrap_or(&arcade.settings().names[0]);
        arcade.open(Prompt::new("name", name, done));
    }
}

/// A damaged recording is never changed, so its game goes on in a new one.
fn take_up(source: Source, is_deleted: bool, is_damaged: bool, arcade: &mut Arcade) {
    if is_damaged {
        match source.open() {
            Ok(replay) => {
                Table::from_record(replay.record, arcade).enter(arcade);
                arcade.notify(arcade.words.get("opened-damaged"));
            }
            Err(error) => arcade.notify(arcade.words.replay_error(&error)),
        }
    } else {
        let restored =
            is_deleted.then(|| arcade.library.delete_or_restore(&source, &arcade.scribe));
        Table::resume(Some(&restored.flatten().unwrap_or(source)), arcade);
    }
}

impl Screen for RunScreen {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, arcade: &Arcade) {
        self.draw_run(frame, arcade);
    }

    fn update(&mut self, arcade: &mut Arcade) {
        if let Some(since) = self.counting_since {
            let lines = tally::lines_shown(arcade.now.saturating_sub(since));
            if std::mem::replace(&mut self.lines_sounded, lines) != lines {
                arcade.play([Sound::Stone(2 * lines as u8)]);
            }
        }
        if arcade.library.is_loading() {
            return;
        }
        if self.searched.replace(arcade.library.revision()) != Some(arcade.library.revision()) {
            self.catch_up(arcade);
        }
        if std::mem::take(&mut self.wants_to_play) {
            self.play(arcade);
        }
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        match action {
            Action::Show(family) => *self = Self::new(family),
            Action::Play => self.wants_to_play = true,
            Action::Sign => self.sign(arcade),
            Action::Switch => {
                arcade.change_runs(|runs| runs.switch(self.family));
                *self = Self::new(self.family);
            }
            Action::AskToRetire(is_asking) => self.is_asking_to_retire = is_asking,
            Action::Retire => {
                arcade.change_runs(|runs| runs.retire(self.family));
                self.is_asking_to_retire = false;
            }
            Action::Back => arcade.go(Go::Back),
        }
    }
}
