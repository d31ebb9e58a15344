use crate::ui::kit::Rect;

const GAP: f32 = 8.0;

/// Where the parts of a cabinet go: one under another, or side by side in a tall window.
pub struct Layout {
    pub board: Rect,
    pub title: Rect,
    /// The game's everyday name.
    pub alias: Rect,
    pub unfinished: Option<Rect>,
    pub play: Rect,
    pub two_players: Rect,
    /// The ladder, the course and the set-up.
    pub tools: [Rect; 3],
}

impl Layout {
    pub fn new(rect: Rect, is_tall: bool, has_unfinished: bool) -> Self {
        if is_tall {
            Self::lying(rect, has_unfinished)
        } else {
            Self::upright(rect, has_unfinished)
        }
    }

    /// An unfinished game takes its room from the board, so that all cabinets stay in line.
    fn upright(rect: Rect, has_unfinished: bool) -> Self {
        let margin = (rect.w * 0.05).min(16.0);
        let mut board = rect.inset(margin, margin);
        let button = (board.h * 0.1).clamp(42.0, 58.0);
        let tools = board.cut_bottom(button + 6.0, GAP).columns(2.0);
        let two_players = board.cut_bottom(button - 6.0, GAP + 2.0);
        let play = board.cut_bottom(button + 4.0, 2.0 * GAP);
        let alias = board.cut_bottom(28.0, 0.0);
        let title = board.cut_bottom((rect.w * 0.16).min(44.0), GAP);
        let unfinished = has_unfinished.then(|| board.cut_bottom(button, GAP + 2.0));
        Self { board, title, alias, unfinished, play, two_players, tools }
    }

    fn lying(rect: Rect, has_unfinished: bool) -> Self {
        let mut inner = rect.inset(14.0, (rect.h * 0.06).min(14.0));
        let count = 2 + usize::from(has_unfinished);
        let buttons = inner
            .cut_right((inner.w * 0.35).min(280.0), 12.0)
            .middle(f32::MAX, 58.0 * count as f32);
        let buttons: Vec<_> = buttons.grid(1, count, GAP).collect();
        let board = inner.cut_left(inner.w * 0.4, 12.0);
        let mut card = inner.middle(f32::MAX, 140.0);
        let title = card.cut_top(card.h * 0.3, 0.0);
        let alias = card.cut_top(24.0, 2.0);
        Self {
            board,
            title,
            alias,
            unfinished: has_unfinished.then_some(buttons[0]),
            play: buttons[count - 2],
            two_players: buttons[count - 1],
            tools: card.columns(2.0),
        }
    }
}
