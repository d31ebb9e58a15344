//! What screens share. One asks the context for a service by its type.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use crate::engine::EngineThread;
use crate::play::LiveGame;
use crate::rules::{Draft, Family};
use crate::storage::runs::Runs;
use crate::storage::{DiskWriter, Folder, Library, Positions, Puzzles, Recorder, Settings, Store};

/// What the command line chose. It overrides the settings for one run, and is not saved.
#[derive(Clone, Debug)]
pub struct Options {
    pub folder: Folder,
    pub language: Option<String>,
    pub fullscreen: Option<bool>,
    pub mute: bool,
    pub seed: Option<u64>,
}

/// A game, and what writes it down.
pub struct OpenGame {
    pub game: LiveGame,
    pub recorder: Recorder,
}

/// The game that was left for the hall. It goes on even if it could not be written.
pub type Parked = Option<OpenGame>;

/// What the editor last had on each game's board.
pub type Drafts = HashMap<Family, Draft>;

/// How many are plugged in.
pub struct Pads(pub usize);

/// A message that shows over any screen for a while.
pub struct Notice {
    pub text: String,
    pub since: Duration,
    pub until: Duration,
    /// Whether it stays through input and changes of screen.
    pub is_warning: bool,
}

pub trait Service {
    fn of(services: &Services) -> &Self;
    fn of_mut(services: &mut Services) -> &mut Self;
}

macro_rules! services {
    ($($field:ident: $service:ty,)*) => {
        pub struct Services {
            $(pub(super) $field: $service,)*
        }

        $(impl Service for $service {
            fn of(services: &Services) -> &Self {
                &services.$field
            }

            fn of_mut(services: &mut Services) -> &mut Self {
                &mut services.$field
            }
        })*
    };
}

services! {
    options: Options,
    settings: Store<Settings>,
    runs: Store<Runs>,
    puzzles: Store<Puzzles>,
    positions: Store<Positions>,
    library: Library,
    engine: Rc<EngineThread>,
    parked: Parked,
    drafts: Drafts,
    pads: Pads,
    notice: Option<Notice>,
    writer: DiskWriter,
}

impl Services {
    pub(super) fn new(options: Options) -> Self {
        let folder = &options.folder;
        let writer = DiskWriter::new(folder);
        Self {
            settings: Store::load(folder),
            runs: Store::load(folder),
            puzzles: Store::load(folder),
            positions: Store::load(folder),
            library: Library::new(writer.clone()),
            engine: Rc::new(EngineThread::new()),
            parked: None,
            drafts: Drafts::new(),
            pads: Pads(0),
            notice: None,
            writer,
            options,
        }
    }
}
