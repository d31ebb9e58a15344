//! What screens share. One asks the context for a service by its type.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::computer_games::ComputerGames;
use super::deep_review::DeepReview;
use crate::engine::EngineThread;
use crate::net::Venue;
use crate::play::{LiveGame, PersonId};
use crate::protocol::Program;
use crate::rules::{Draft, Family};
use crate::storage::runs::Runs;
use crate::storage::{
    Careers, DiskWriter, Engines, Folder, Library, People, Positions, Puzzles, Recorder, Scores,
    Settings, Store, Tickets, Tournaments,
};

/// What the command line chose. It overrides the settings for one run, and is not saved.
#[derive(Clone, Debug)]
pub struct Options {
    pub folder: Folder,
    /// Where exported pictures go.
    pub pictures: PathBuf,
    /// Where exported games go.
    pub documents: PathBuf,
    pub language: Option<String>,
    pub fullscreen: Option<bool>,
    pub mute: bool,
    pub seed: Option<u64>,
    /// The guest engines that it named.
    pub programs: Vec<Program>,
    /// Where a table is hosted. Others are looked for only if that is the local network.
    pub venue: Venue,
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

/// Those of the people who have been present. Their files may not have had all their changes yet.
type OthersPuzzles = HashMap<PersonId, Store<Puzzles>>;

/// How many are plugged in.
pub struct Pads(pub usize);

/// A message that shows over any screen for a while.
pub struct Notice {
    pub text: String,
    pub since: Duration,
    pub until: Duration,
    /// Input takes longer to dismiss one.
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
    people: Store<People>,
    scores: Scores,
    careers: Careers,
    puzzles: Store<Puzzles>,
    others_puzzles: OthersPuzzles,
    positions: Store<Positions>,
    engines: Store<Engines>,
    tickets: Store<Tickets>,
    tournaments: Store<Tournaments>,
    computer_games: ComputerGames,
    library: Library,
    deep_review: DeepReview,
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
        let settings = Store::<Settings>::load(folder);
        let scores = Scores::load(folder);
        let people = People::load(folder, &settings, scores.games());
        Self {
            settings,
            runs: Store::load(folder),
            careers: Careers::new(&scores, &people),
            scores,
            puzzles: Puzzles::load(folder, people.present_id()),
            others_puzzles: HashMap::new(),
            people,
            positions: Store::load(folder),
            engines: Store::load(folder),
            tickets: Store::load(folder),
            tournaments: Store::load(folder),
            computer_games: ComputerGames::default(),
            library: Library::new(writer.clone()),
            deep_review: DeepReview::default(),
            engine: Rc::new(EngineThread::new(Some(folder.tablebases()))),
            parked: None,
            drafts: Drafts::new(),
            pads: Pads(0),
            notice: None,
            writer,
            options,
        }
    }
}
