use crate::ui::kit::Rect;

const BUTTON_GAP: f32 = 8.0;

/// Where the parts of a cabinet go: one under another, or side by side in a tall window.
pub struct Cabinet {
    /// What takes the focus. The buttons lie inside the cabinet, so the arrows need telling that
    /// they are beyond this.
    pub face: Rect,
    pub board: Rect,
    pub title: Rect,
    pub chooser: Rect,
    /// The variant in a few words, where the board has room to spare.
    pub about: Option<Rect>,
    /// The set-up, and How to play.
    pub buttons: [Rect; 2],
}

impl Cabinet {
    pub fn new(rect: Rect, is_tall: bool) -> Self {
        if is_tall { Self::lying(rect) } else { Self::upright(rect) }
    }

    fn upright(rect: Rect) -> Self {
        let margin = (rect.w * 0.055).min(16.0);
        let mut board = rect.inset(margin, margin);
        let is_roomy = board.h >= 450.0;
        let buttons = board.cut_bottom(if is_roomy { 96.0 } else { 88.0 }, 6.0).rows(BUTTON_GAP);
        let about = is_roomy.then(|| board.cut_bottom(54.0, 0.0));
        let chooser = board.cut_bottom(40.0, 0.0);
        let title = board.cut_bottom((rect.w * 0.15).min(42.0), 8.0);
        Self { face: Rect { h: chooser.y - rect.y, ..rect }, board, title, chooser, about, buttons }
    }

    fn lying(rect: Rect) -> Self {
        let mut inner = rect.inset(18.0, (rect.h * 0.08).min(16.0));
        let buttons = inner
            .cut_right((inner.w * 0.32).min(260.0), 12.0)
            .middle(f32::MAX, 96.0)
            .rows(BUTTON_GAP);
        let board = inner.cut_left(inner.w * 0.42, 12.0);
        let is_roomy = inner.h >= 136.0;
        let mut card = inner.middle(f32::MAX, if is_roomy { 136.0 } else { 80.0 });
        let title = card.cut_top(42.0, 0.0);
        let chooser = card.cut_top(38.0, 0.0);
        let face = Rect { w: title.x - rect.x, ..rect };
        Self { face, board, title, chooser, about: is_roomy.then_some(card), buttons }
    }
}
