use crate::rules::Position;
use crate::ui::games;
use crate::ui::kit::{Frame, Rect};

/// Where everything goes. The board gets all that the rest can spare.
pub struct Layout {
    pub board: Rect,
    pub far_card: Rect,
    pub near_card: Rect,
    /// Whose turn it is, and what else the player needs to know.
    pub status: Rect,
    /// The move list and the computer's thoughts, if they are shown.
    pub sheet: Option<Rect>,
    /// In place of the status, and of whatever else it needs.
    pub result: Rect,
    /// Whether the cards stand side by side, the far one on the left.
    pub is_stacked: bool,
}

const LEAST_COLUMN: f32 = 228.0;
const NARROW_COLUMN: f32 = 320.0;
/// Of the margin above the body.
const SPARE_MARGIN: f32 = 17.0;
const LEAST_RESULT: f32 = 116.0;
const GAP: f32 = 12.0;

impl Layout {
    pub fn new<A: Clone + PartialEq>(
        frame: &Frame<'_, '_, A>,
        position: &Position,
        has_sheet: bool,
    ) -> Self {
        let body = frame.body();
        let aspect = games::aspect(position);
        match (frame.is_tall(), aspect > 1.2) {
            (true, true) if games::of_position(position).is_played_lengthways() => {
                Self::one_column(body, aspect, has_sheet)
            }
            (true, _) => Self::tall(body, aspect, has_sheet),
            (false, true) => Self::rows(body, aspect, frame.zoom, has_sheet),
            (false, false) => Self::columns(body, has_sheet),
        }
    }

    fn columns(body: Rect, has_sheet: bool) -> Self {
        let gap = body.w * 0.022;
        let (count, widths) = match has_sheet {
            true => (2.0, [(body.w * 0.21).clamp(LEAST_COLUMN, 380.0), 380.0]),
            false => (1.0, [350.0, 440.0]),
        };
        let column = ((body.w - body.h) / count - gap).clamp(widths[0], widths[1]);
        let side = body.h.min(body.w - count * (column + gap));
        let mut board = body.middle(side + count * (column + gap), side.max(640.0));
        let mut status = board.cut_left(column, gap);
        let sheet = has_sheet.then(|| board.cut_right(column, gap));
        let card = (body.h * 0.18).min(132.0);
        let far_card = status.cut_top(card, GAP);
        let near_card = status.cut_bottom(card, GAP);
        // A narrow column has room for the result only at its full height.
        let result = match sheet {
            Some(sheet) if column < NARROW_COLUMN => sheet,
            _ => status,
        };
        Self { board, far_card, near_card, status, sheet, result, is_stacked: false }
    }

    fn rows(body: Rect, aspect: f32, zoom: f32, has_sheet: bool) -> Self {
        // Large text must not take its room from the board, so the panels give up theirs.
        let is_tight = zoom > 1.0 && body.h - 246.0 < body.w / aspect;
        let top = if is_tight { 92.0 } else { (body.h * 0.17).clamp(LEAST_RESULT, 140.0) };
        let bottom = match has_sheet {
            true if is_tight => 56.0,
            true => 102.0,
            false => 0.0,
        };
        let width = body.w.min(((body.h - top - bottom) * aspect).max(1400.0));
        let mut board = body.middle(width, width / aspect + top + bottom + 60.0);
        let mut status = board.cut_top(top, 8.0);
        // It grows into the window's margin, and not over the board.
        let result = Rect {
            y: status.y - (LEAST_RESULT - top).clamp(0.0, SPARE_MARGIN),
            h: top.max(LEAST_RESULT),
            ..status
        };
        let sheet = has_sheet.then(|| board.cut_bottom(bottom, 8.0));
        let card = (width * 0.27).min(380.0);
        let far_card = status.cut_left(card, 16.0);
        let near_card = status.cut_right(card, 16.0);
        Self { board, far_card, near_card, status, sheet, result, is_stacked: true }
    }

    /// A long board stands upright, with all else beside it.
    fn one_column(mut board: Rect, aspect: f32, has_sheet: bool) -> Self {
        let width = (board.w - board.h / aspect - GAP).clamp(LEAST_COLUMN, 380.0);
        let height = board.h.min((board.w - width - GAP) * aspect).max(860.0);
        let mut result = board.cut_right(width, GAP).middle(width, height);
        let far_card = result.cut_top(112.0, GAP);
        let near_card = result.cut_bottom(112.0, GAP);
        let mut status = result;
        let sheet = has_sheet.then(|| status.cut_bottom(status.h - 250.0, GAP));
        Self { board, far_card, near_card, status, sheet, result, is_stacked: false }
    }

    fn tall(body: Rect, aspect: f32, has_sheet: bool) -> Self {
        let mut board =
            if has_sheet || aspect > 1.2 { body } else { body.middle(body.w, body.w + 300.0) };
        let result = board.cut_top(250.0, 10.0);
        let mut status = result;
        let [far_card, near_card] = status.cut_top(120.0, 8.0).columns(20.0);
        let spare = if aspect > 1.2 { 0.0 } else { board.h - board.w - 24.0 };
        let sheet = has_sheet.then(|| board.cut_bottom(spare.clamp(136.0, 460.0), 24.0));
        Self { board, far_card, near_card, status, sheet, result, is_stacked: true }
    }
}
