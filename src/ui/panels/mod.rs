//! Parts that several screens draw.

mod bookmark;
mod graph;
mod lives;
mod move_list;
mod player_card;
mod search_box;
mod sign;
mod stairs;
mod stars;

pub use bookmark::draw_bookmark;
pub use graph::Graph;
pub use lives::draw_lives;
pub use move_list::MoveList;
pub use player_card::PlayerCard;
pub use search_box::{SearchBox, Typed};
pub use sign::draw_sign;
pub use stairs::{Stair, stairs};
pub use stars::{draw_stars, draw_task_stars};

pub const RADIUS: f32 = 20.0;
