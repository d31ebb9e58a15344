crate::rules::error::rules! {
    SQUARE_TAKEN: "refusal-square-taken", "the square is taken";
    NOTHING_TURNED: "refusal-nothing-turned", "a move must turn at least one disc";
    MUST_MOVE: "refusal-must-move", "a side that has a move may not pass";
}
