use crate::rules::{Move, Position};

/// A step of How to play.
pub struct Lesson {
    /// Its texts in the catalogue are `lesson-<name>-title`, `-task` and `-done`.
    pub name: &'static str,
    pub position: Position,
    /// The moves that do what is asked. The first is shown to a player who misses.
    pub answers: Vec<Move>,
}

impl Lesson {
    /// `start` gives the variant and the board.
    pub fn new(start: &Position, name: &'static str, position: &str, answers: &[&str]) -> Self {
        let variant = start.variant();
        let position = variant
            .position(variant.sized(start.size()), position)
            .expect("the lessons are tested");
        let answers = answers.iter().flat_map(|text| position.parse_move(text)).collect();
        Self { name, position, answers }
    }
}
