use crate::ui::kit::Rect;

const TRANSPORT: f32 = 156.0;
const VERDICT: f32 = 124.0;
/// A move list with less room than this is left out.
const LEAST_FOR_MOVES: f32 = 62.0;

/// Where everything goes. What has no room is `None`.
pub struct Layout {
    pub board: Rect,
    pub heading: Option<Rect>,
    pub cards: [Rect; 2],
    pub moves: Option<Rect>,
    pub transport: Rect,
    /// The graph, and the verdict on the last move.
    pub review: Option<[Rect; 2]>,
}

impl Layout {
    /// `aspect` is the board's width over its height.
    pub fn new(body: Rect, is_tall: bool, aspect: f32, has_review: bool) -> Self {
        match (is_tall, aspect > 1.2) {
            (true, _) => Self::tall(body, aspect, has_review),
            (false, true) => Self::rows(body, has_review),
            (false, false) => Self::columns(body, has_review),
        }
    }

    /// The review takes the places of the heading and the moves, so the board keeps its size, and
    /// need not be painted anew.
    fn rows(body: Rect, has_review: bool) -> Self {
        let mut board = body.middle((body.h * 2.0).max(1400.0), f32::MAX);
        let height = (body.h * 0.17).clamp(112.0, 134.0);
        let mut heading = board.cut_top(height, 6.0);
        let card = board.w * if has_review { 0.22 } else { 0.27 };
        let cards = [heading.cut_left(card, 20.0), heading.cut_right(card, 20.0)]
            .map(|card| card.middle(card.w, 120.0));
        let mut moves = board.cut_bottom(138.0, 6.0);
        let transport = moves.cut_right((moves.w * 0.46).max(540.0), 16.0);
        let review = has_review.then_some([heading, moves]);
        let [heading, moves] = [heading, moves].map(|place| (!has_review).then_some(place));
        Self { board, heading, cards, moves, transport, review }
    }

    fn tall(mut board: Rect, aspect: f32, has_review: bool) -> Self {
        let heading = board.cut_top(48.0, 10.0);
        let cards = board.cut_top(116.0, 20.0).columns(20.0);
        let transport = board.cut_bottom(TRANSPORT, 16.0);
        let spare = if aspect > 1.2 { 0.0 } else { board.h - board.w - 24.0 };
        let sheet =
            board.cut_bottom(spare.clamp(if has_review { 236.0 } else { 100.0 }, 420.0), 24.0);
        Self::with_sheet(board, heading, cards, sheet, transport, has_review)
    }

    fn columns(body: Rect, has_review: bool) -> Self {
        let column = (body.w - body.h - 48.0).clamp(470.0, 660.0);
        let side = body.h.min(body.w - column - 28.0);
        let mut board = body.middle(side + column + 48.0, side.max(700.0));
        let mut sheet = board.cut_right(column, 28.0);
        let (gap, card) = if has_review {
            (body.h * 0.017, body.h * 0.15)
        } else {
            (body.h * 0.024, body.h * 0.19)
        };
        let heading = sheet.cut_top(44.0, gap * 0.6);
        let cards = sheet.cut_top(card.min(128.0), gap).columns(gap);
        let transport = sheet.cut_bottom(if has_review { 138.0 } else { TRANSPORT }, gap);
        Self::with_sheet(board, heading, cards, sheet, transport, has_review)
    }

    /// Shares a sheet among the review and the moves.
    fn with_sheet(
        board: Rect,
        heading: Rect,
        cards: [Rect; 2],
        mut sheet: Rect,
        transport: Rect,
        has_review: bool,
    ) -> Self {
        const GAP: f32 = 12.0;
        let spare = sheet.h - VERDICT - GAP;
        let graph = if spare >= 180.0 + GAP + LEAST_FOR_MOVES { 180.0 } else { spare };
        let review = has_review.then(|| [sheet.cut_top(graph, GAP), sheet.cut_top(VERDICT, GAP)]);
        let moves = (!has_review || sheet.h >= LEAST_FOR_MOVES).then_some(sheet);
        Self { board, heading: Some(heading), cards, moves, transport, review }
    }
}
