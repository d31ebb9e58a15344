use crate::rules::Position;
use crate::ui::games;
use crate::ui::kit::Rect;

/// Where everything goes. The board gets all that the rest can spare.
pub struct Layout {
    pub board: Rect,
    pub far_card: Rect,
    pub near_card: Rect,
    /// The variant, the score and whose turn it is.
    pub status: Rect,
    /// The move list, with the computer's thoughts or the result.
    pub sheet: Rect,
    /// Whether the cards stand side by side, the far one on the left.
    pub is_stacked: bool,
}

/// A sheet that is lower than this holds one line.
pub const ONE_LINE: f32 = 90.0;

const LEAST_COLUMN: f32 = 228.0;

impl Layout {
    /// `zoom` is that of large text.
    pub fn new(body: Rect, is_tall: bool, position: &Position, zoom: f32) -> Self {
        let aspect = games::aspect(position);

        match (is_tall, aspect > 1.2) {
            (true, true) if games::of(position.variant().family()).is_played_lengthways() => {
                Self::one_column(body, aspect)
            }
            (true, _) => Self::tall(body, aspect),

            (false, true) => Self::rows(body, aspect, zoom),
            (false, false) => Self::columns(body),
        }
    }

    fn columns(body: Rect) -> Self {
        let gap = body.w * 0.022;
        let column = ((body.w - body.h) / 2.0 - gap)
            .clamp((body.w * 0.21).clamp(LEAST_COLUMN, 380.0), 380.0);
        let side = body.h.min(body.w - 2.0 * (column + gap));
        let mut board = body.middle(side + 2.0 * (column + gap), side.max(640.0));
        let mut status = board.cut_left(column, gap);
        let sheet = board.cut_right(column, gap);
        let card = (body.h * 0.2).min(132.0);
        let far_card = status.cut_top(card, 12.0);
        let near_card = status.cut_bottom(card, 12.0);
        Self { board, far_card, near_card, status, sheet, is_stacked: false }
    }

    fn rows(body: Rect, aspect: f32, zoom: f32) -> Self {
        let mut top = (body.h * 0.16).clamp(112.0, 132.0);
        let mut bottom = 102.0;
        // Large text must not take its room from the board, so the panels give up theirs.
        if zoom > 1.0 && body.h - top - bottom - 20.0 < body.w / aspect {
            top = 92.0;
            bottom = 56.0;
        }
        let gap = bottom / 10.0;
        let width = body.w.min(((body.h - top - bottom) * aspect).max(1400.0));
        let mut board = body.middle(width, width / aspect + top + bottom + 60.0);
        let mut status = board.cut_top(top, gap);
        let sheet = board.cut_bottom(bottom, gap);
        let card = (width * 0.28).min(400.0);
        let far_card = status.cut_left(card, 16.0);
        let near_card = status.cut_right(card, 16.0);
        Self { board, far_card, near_card, status, sheet, is_stacked: true }
    }

    /// A long board stands upright, with all else beside it.
    fn one_column(mut board: Rect, aspect: f32) -> Self {
        const GAP: f32 = 12.0;
        let width = (board.w - board.h / aspect - GAP).clamp(LEAST_COLUMN, 380.0);
        let height = board.h.min((board.w - width - GAP) * aspect).max(860.0);
        let mut sheet = board.cut_right(width, GAP).middle(width, height);
        let far_card = sheet.cut_top(112.0, GAP);
        let near_card = sheet.cut_bottom(112.0, GAP);
        let status = sheet.cut_top(240.0, GAP);
        Self { board, far_card, near_card, status, sheet, is_stacked: false }
    }

    fn tall(mut board: Rect, aspect: f32) -> Self {
        let [far_card, near_card] = board.cut_top(120.0, 8.0).columns(20.0);
        let status = board.cut_top(112.0, 10.0);
        let spare = if aspect > 1.2 { 0.0 } else { board.h - board.w - 24.0 };
        let sheet = board.cut_bottom(spare.clamp(136.0, 460.0), 24.0);
        Self { board, far_card, near_card, status, sheet, is_stacked: true }
    }
}

/// Takes a panel out of the sheet: `height` from its foot, or `share` of a wide one's width. It
/// takes all of a sheet that would be left with no room for a line.
pub fn cut_panel(sheet: &mut Rect, height: f32, share: f32) -> Rect {
    if sheet.w > sheet.h {
        sheet.cut_right(sheet.w * share, 16.0)
    } else if sheet.h < height + ONE_LINE {
        sheet.cut_right(sheet.w, 0.0)
    } else {
        sheet.cut_bottom(height, 20.0)
    }
}
