//! A board on a screen: animated, played on, set up, or playing by itself.

mod advice;
mod animator;
mod board_widget;
mod demo;
mod editor_board;
mod effects;
mod move_input;
mod offers;

pub use animator::BoardAnimator;
pub use board_widget::BoardWidget;
pub use demo::DemoPlayer;
pub use editor_board::{EditorBoard, Tool};
pub use effects::{banner, confetti};
pub use move_input::Reply;
