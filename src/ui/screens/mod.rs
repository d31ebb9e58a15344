//! One module for each screen.

mod attract;
mod branching;
mod clock_editor;
mod coach;
mod exporting;
pub mod file_faults;
mod hall;
mod import;
mod keys;
mod lessons;
mod library;
mod menu;
mod picker;
mod prompt;
mod reel;
mod roster;
mod rules;
mod run;
mod scores;
mod settings;
mod setup;
mod table;
mod tutor;
mod viewer;

#[cfg(test)]
pub use coach::{Analysis, CoachScreen, Editor, Practice};
pub use hall::Hall;
pub use import::Import;
pub use keys::KeyList;
pub use menu::Menu;
#[cfg(test)]
pub use picker::Picker;
#[cfg(test)]
pub use run::RunScreen;
#[cfg(test)]
pub use setup::SetupScreen;
pub use setup::players;
pub use table::Table;
#[cfg(test)]
pub use tutor::Tutor;
pub use viewer::Viewer;
