//! Each variant's levels. The same faults cost more on a large board, or with a better evaluation.

use crate::engine::strength::{Levels, Strength, limits};
use crate::rules::Variant;

// A second ply makes a player with many oversights worse: it plans on the replies that it misses.
const GRADES: [Strength; 8] = [
    limits(1, 200, 4000, 100),
    limits(1, 200, 800, 100),
    limits(1, 200, 500, 43),
    limits(1, 200, 240, 17),
    limits(1, 200, 90, 2),
    limits(3, 1500, 155, 2),
    limits(4, 3000, 115, 0),
    limits(8, 10_000, 50, 0),
];

pub(super) fn of(variant: Variant) -> Levels {
    let places = match variant {
        Variant::International => [40, 220, 315, 400, 500, 562, 635],
        Variant::Canadian => [100, 165, 220, 290, 365, 440, 515],
        Variant::English => [40, 200, 295, 370, 455, 540, 625],
        Variant::Italian => [100, 240, 340, 420, 500, 570, 640],
        Variant::Spanish => [100, 205, 315, 425, 510, 615, 700],
        Variant::Turkish => [100, 180, 260, 360, 455, 535, 640],
        Variant::RussianGiveaway => [100, 190, 315, 415, 470, 585, 700],
        Variant::InternationalGiveaway => [100, 165, 250, 325, 395, 445, 490],
        Variant::Samoedy => [100, 200, 310, 425, 515, 625, 700],
        Variant::Stavropol => [100, 180, 380, 455, 492, 610, 700],
        Variant::Bashni => [100, 180, 275, 400, 480, 565, 650],
        // Russian, and those that share its network.
        _ => [40, 220, 325, 420, 520, 605, 700],
    };
    Levels { grades: &GRADES, places }
}
