//! The arcade run between its games: the ladder, the last tally and the high scores.

mod ladder;
mod tally;
mod view;

use std::time::Duration;

use crate::play::Record;
use crate::rules::{Family, Variant};
use crate::storage::runs::{Run, Runs};
use crate::storage::{Card, Library, Source};
use crate::ui::context::{Context, Parked};
use crate::ui::kit::Frame;
use crate::ui::route::{Go, Route, answer};
use crate::ui::screen::Screen;
use crate::ui::sound::Sound;

#[derive(Clone, PartialEq)]
pub enum Action {
    Show(Family),
    /// Begins a run, or goes on with it.
    Play,
    Sign,
    Signed(String),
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
fn recording<'a>(run: &Run, context: &'a Context) -> Option<&'a Card> {
    let is_due = |card: &&Card| {
        card.contents
            .as_ref()
            .is_ok_and(|game| game.is_arcade && run.is_due(game.series, game.number))
    };
    // A game that was taken up from a damaged recording has two.
    context
        .get::<Library>()
        .cards()
        .iter()
        .filter(is_due)
        .max_by_key(|card| (card.has_result(), card.can_continue))
}

fn is_parked(run: &Run, context: &Context) -> bool {
    context.get::<Parked>().as_ref().is_some_and(|parked| run.awaits(parked.game.record()))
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

    /// Counts up the points of the game that has just ended.
    pub fn counting(self, context: &Context) -> Self {
        Self { counting_since: context.is_lively().then_some(context.now), ..self }
    }

    fn run<'a>(&self, context: &'a Context) -> Option<&'a Run> {
        context.stored::<Runs>().of(context.run_slot(self.family))
    }

    fn variant(&self, context: &Context) -> Variant {
        let variant = self.run(context).map(|run| run.variant);
        variant.unwrap_or_else(|| context.person().variant(self.family))
    }

    fn is_in_mid_game(&self, context: &Context) -> bool {
        self.run(context)
            .is_some_and(|run| is_parked(run, context) || recording(run, context).is_some())
    }

    /// Counts the games whose results reached their recordings but not the run, as after a crash.
    fn catch_up(&self, context: &mut Context) {
        while let Some(run) = self.run(context)
            && let Some(card) = recording(run, context).filter(|card| card.has_result())
            && let Ok(replay) = card.source.open()
            && run.awaits(&replay.record)
            && replay.record.outcome().is_some()
        {
            context.change(|runs: &mut Runs| runs.count(&replay.record));
        }
    }

    fn play(&self, context: &mut Context) {
        let is_unsigned = |run: &Run| context.stored::<Runs>().place_of(run).is_some();
        if self.run(context).is_none_or(|run| run.opponent().is_none() && !is_unsigned(run)) {
            let variant = context.person().variant(self.family);
            let person = context.person_id();
            context.change(|runs: &mut Runs| runs.begin(person, variant));
        }
        let Some(run) = self.run(context) else {
            return;
        };
        if is_parked(run, context) {
            context.open(Route::Resume(None));
        } else if let Some(card) = recording(run, context) {
            let is_damaged = card.contents.as_ref().is_ok_and(|contents| contents.is_damaged);
            take_up(card.source.clone(), card.is_deleted, is_damaged, context);
        } else if let Some(header) = run.next_game(&context.person().name, context.date()) {
            context.open(Route::game(Record::new(header)));
        }
    }

    fn sign(&mut self, context: &mut Context) {
        self.signed = self
            .run(context)
            .and_then(|run| Some((run.variant, context.stored::<Runs>().place_of(run)?)));
        match context.person() {
            person if person.is_guest() => {
                context.open(Route::prompt("name", "", answer(Action::Signed)))
            }
            person => self.act(Action::Signed(person.name.clone()), context),
        }
    }
}

/// A damaged recording is never changed, so its game goes on in a new one.
fn take_up(source: Source, is_deleted: bool, is_damaged: bool, context: &mut Context) {
    if is_damaged {
        match source.open() {
            Ok(replay) => {
                context.open(Route::game(replay.record));
                context.notify(context.words.get("opened-damaged"));
            }
            Err(error) => context.notify(context.words.replay_error(&error)),
        }
    } else {
        let restored = is_deleted.then(|| context.get_mut::<Library>().delete_or_restore(&source));
        context.open(Route::Resume(restored.flatten().or(Some(source))));
    }
}

impl Screen for RunScreen {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        self.draw_run(frame, context);
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(since) = self.counting_since {
            let lines = tally::lines_shown(context.now.saturating_sub(since));
            if std::mem::replace(&mut self.lines_sounded, lines) != lines {
                context.play([Sound::Stone(2 * lines as u8)]);
            }
        }
        if context.get::<Library>().is_loading() {
            return;
        }
        if self.searched.replace(context.get::<Library>().revision())
            != Some(context.get::<Library>().revision())
        {
            self.catch_up(context);
        }
        if std::mem::take(&mut self.wants_to_play) {
            self.play(context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let slot = context.run_slot(self.family);
        match action {
            Action::Show(family) => *self = Self::new(family),
            Action::Play => self.wants_to_play = true,
            Action::Sign => self.sign(context),
            Action::Signed(name) => {
                let date = context.date();
                context.change(|runs: &mut Runs| runs.sign(slot, name, date));
                context.play([Sound::Crown]);
                context.award_medals([slot.person]);
            }
            Action::Switch => {
                context.change(|runs: &mut Runs| runs.switch(slot));
                *self = Self::new(self.family);
            }
            Action::AskToRetire(is_asking) => self.is_asking_to_retire = is_asking,
            Action::Retire => {
                context.change(|runs: &mut Runs| runs.retire(slot));
                self.is_asking_to_retire = false;
            }
            Action::Back => context.go(Go::Back),
        }
    }
}
