use crate::rules::Position;
use crate::ui::games;
use crate::ui::kit::{Button, Frame, Key, Rect, Style};

/// A board with a heading and two panels, which is how all the coach's boards are laid out.
/// Each panel is at least 300 wide and 200 high.
pub struct BoardLayout {
    pub board: Rect,
    pub main: Rect,
    pub side: Rect,
}

impl BoardLayout {
    /// Draws the heading: `title` is a key of the catalogue.
    pub fn new<A: Clone + PartialEq>(
        frame: &mut Frame<'_, '_, A>,
        position: &Position,
        title: &str,
        detail: &str,
    ) -> Self {
        const GAP: f32 = 16.0;
        let body = frame.body();
        let is_wide = games::aspect(position) > 1.2;
        let (board, mut heading, [main, side]) = if frame.is_tall() || is_wide {
            let mut board = body.middle((body.h * 1.8).max(1300.0), f32::MAX);
            let heading = board.cut_top(44.0, 10.0);
            let panels =
                board.cut_bottom(if frame.is_tall() { 290.0 } else { 212.0 }, 14.0).columns(GAP);
            (board, heading, panels)
        } else {
            let column = (body.w - body.h - 48.0).clamp(420.0, 560.0);
            let side = body.h.min(body.w - column - 28.0);
            let mut board = body.middle(side + column + 40.0, side.max(700.0));
            let mut sheet = board.cut_right(column, 28.0).middle(column, 680.0);
            (board, sheet.cut_top(44.0, 12.0), sheet.rows(GAP))
        };
        let theme = frame.theme;
        let title = frame.words.get(title).to_uppercase();
        let width = frame.text(
            Rect { w: heading.w * 0.55, ..heading },
            &title,
            Style::title(34.0, theme.warm),
        );
        heading.cut_left(width, 16.0);
        frame.text(heading, detail, Style::plain(20.0, theme.dim).right());
        Self { board, main, side }
    }
}

impl<A: Clone + PartialEq> Frame<'_, '_, A> {
    /// The last hints of a screen with a board and a menu.
    pub(super) fn menu_keys_and_back(&mut self, [menu, keys, back]: [A; 3]) {
        self.shortcut(Key::Tab, "do-menu", menu).pad(Button::Start).hint();
        self.shortcut(Key::F1, "do-keys", keys).pad(Button::Select).hint();
        self.back(back);
    }
}
