//! The steps of How to play.

use crate::rules::{Family, Position, Variant};

pub struct Lesson {
    /// Its title, task and praise in the catalogue are `lesson-<name>`, `-task` and `-done`.
    pub name: &'static str,
    position: &'static str,
    /// The moves that do what is asked. The first is shown to a player who misses.
    pub answers: &'static [&'static str],
}

const fn lesson(
    name: &'static str,
    position: &'static str,
    answers: &'static [&'static str],
) -> Lesson {
    Lesson { name, position, answers }
}

const KALAH: &[Lesson] = &[
    lesson("sow", "4,4,4,4,5,4,0/4,4,4,4,5,4,0 1", &["5", "1", "2", "3", "4", "6"]),
    lesson("extra-turn", "2,0,1,3,0,4,2/2,3,0,4,1,2,3 1", &["4"]),
    lesson("capture", "0,2,0,0,3,3,5/1,2,6,1,3,2,4 1", &["2"]),
    lesson("majority", "1,0,2,0,0,1,36/2,1,0,0,1,0,28 1", &["6"]),
];

const DRAUGHTS: &[Lesson] = &[
    lesson("step", "W:Wc3,g3:Bb6,f6", &["c3-d4", "c3-b4", "g3-f4", "g3-h4"]),
    lesson("jump", "W:Wc3,g1:Bd4,b8,h8", &["c3:e5"]),
    lesson("jump-twice", "W:We1,a1:Bf2,f4,b8", &["e1:e5"]),
    lesson("crown", "W:Wc7,g3:Bh8,a5", &["c7-d8", "c7-b8"]),
    lesson("king", "W:WKa1,g1:Be5,a7", &["a1:g7", "a1:f6", "a1:h8"]),
];

const GOBANG: &[Lesson] = &[
    lesson("five", "c5 b5 d5 d4 e5 e6 f5 f3", &["g5"]),
    lesson("block", "f4 d4 c6 e5 g3 f6", &["g7", "c3"]),
    lesson("open-four", "d5 d3 e5 g7 f5 f2", &["g5", "c5"]),
];

pub fn lessons(variant: Variant) -> &'static [Lesson] {
    match variant.family() {
        Family::Kalah => KALAH,
        Family::Draughts => DRAUGHTS,
        Family::Gobang => GOBANG,
    }
}

impl Lesson {
    pub fn position(&self, variant: Variant) -> Position {
        // A small board keeps a beginner's eye on the few stones that matter.
        let options =
            if variant.family() == Family::Gobang { variant.sized(9) } else { Default::default() };
        variant.position(options, self.position).expect("the lessons' positions are tested")
    }
}
