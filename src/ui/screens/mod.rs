//! One module for each screen. None knows another: they lead on through routes.

mod attract;
mod branching;
mod clock_editor;
mod coach;
mod exporting;
pub mod file_faults;
mod hall;
mod import;
mod keys;

mod library;
mod menu;
mod picker;
mod prompt;

mod game;
mod roster;
mod rules;
mod run;
mod scores;
mod settings;
mod setup;
mod tutor;
mod viewer;

pub use attract::Attract;
pub use branching::Branching;
pub use clock_editor::ClockEditor;
pub use coach::{Analysis, Bookmark, CoachScreen, Editor, PositionsScreen, Practice};
pub use exporting::Exporting;
pub use file_faults::FileFaults;
pub use game::GameScreen;
pub use hall::Hall;
pub use import::{Browser, GameList, Imported};
pub use keys::KeyList;
pub use library::LibraryScreen;
pub use menu::Menu;
pub use picker::Picker;
pub use prompt::Prompt;
pub use roster::Roster;
pub use rules::RulesPage;
pub use run::RunScreen;
pub use scores::ScoresScreen;
pub use settings::SettingsScreen;
pub use setup::SetupScreen;
pub use tutor::Tutor;
pub use viewer::Viewer;
