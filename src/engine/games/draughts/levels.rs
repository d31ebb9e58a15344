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

/// Where few games are drawn, more depth wins nearly all of them. Only with lapses do seven steps
/// reach from level 1 to level 8.
const LAPSING_GRADES: [Strength; 8] = [
    GRADES[0],
    GRADES[1],
    GRADES[2],
    GRADES[3],
    limits(3, 1500, 120, 2).lapsing(32),
    limits(6, 4000, 70, 0).lapsing(17),
    limits(9, 10_000, 40, 0).lapsing(6),
    limits(16, 25_000, 15, 0),
];

pub(super) fn of(variant: Variant) -> Levels {
    let steady = |places| Levels { grades: &GRADES, places };
    let lapsing = |places| Levels { grades: &LAPSING_GRADES, places };
    match variant {
        Variant::International => lapsing([40, 218, 318, 428, 512, 603, 700]),
        Variant::Canadian => lapsing([100, 162, 228, 305, 400, 485, 565]),
        Variant::English => lapsing([40, 215, 320, 428, 497, 597, 700]),
        Variant::Italian => lapsing([100, 225, 315, 415, 515, 600, 690]),
        Variant::Turkish => lapsing([100, 170, 275, 420, 510, 605, 700]),
        Variant::RussianGiveaway => lapsing([100, 200, 320, 425, 535, 637, 700]),
        Variant::InternationalGiveaway => lapsing([100, 165, 255, 340, 440, 555, 660]),
        Variant::Bashni => lapsing([100, 180, 288, 425, 535, 632, 690]),
        Variant::Spanish => steady([100, 205, 315, 425, 510, 615, 700]),
        Variant::Samoedy => steady([100, 200, 310, 425, 515, 625, 700]),
        Variant::Stavropol => steady([100, 180, 380, 455, 492, 610, 700]),
        // Russian, and those that share its network.
        _ => steady([40, 220, 325, 420, 520, 605, 700]),
    }
}
