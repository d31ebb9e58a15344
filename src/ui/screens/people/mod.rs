//! The household: who is playing, how they look, and how they have done.

mod editor;
mod medals;
mod page;
mod ratings;
mod rivals;
mod row;

pub use editor::PersonEditor;
pub use page::PersonPage;
pub use row::PeopleScreen;
