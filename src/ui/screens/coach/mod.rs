//! The coach's screens: puzzles, the courses, the editor and saved positions.

mod attempt;
mod bookmark;
mod corner;
mod course;
mod editor;
mod layout;
mod positions;
mod practice;
mod rush;

pub use bookmark::Bookmark;
pub use corner::CoachScreen;
pub use course::CourseScreen;
pub use editor::Editor;
pub use positions::PositionsScreen;
pub use practice::Practice;
