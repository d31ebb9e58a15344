use super::{Button, Control, Direction, Frame, Key, Pen, Rect, Scroll};

const RADIUS: f32 = 16.0;
/// Between columns.
const GAP: f32 = 14.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ListAction {
    Open(usize),
    /// Moves the focus to a row that may be out of sight.
    Select(usize),
}

/// A scrolling list that keeps its focus in sight.
pub struct List {
    pub scroll: Scroll,
    to_focus: Option<usize>,
}

impl Default for List {
    fn default() -> Self {
        Self::at(Some(0))
    }
}

impl List {
    /// Returns the row to open, if that is what was asked.
    pub fn act(&mut self, action: ListAction) -> Option<usize> {
        match action {
            ListAction::Open(index) => return Some(index),
            ListAction::Select(index) => self.to_focus = Some(index),
        }
        None
    }

    /// A list whose focus begins at this item, if at any.
    pub fn at(index: Option<usize>) -> Self {
        Self { scroll: Scroll::default(), to_focus: index }
    }

    /// Scrolls to the selected item and focuses its `open` action. Gives the index and the place of
    /// each item that shows. The caller draws them, and ends with [`Pen::unclip`].
    pub fn cells<A: Clone + PartialEq>(
        &mut self,
        frame: &mut Frame<'_, '_, A>,
        window: Rect,
        (count, columns): (usize, usize),
        step: f32,
        open: impl Fn(usize) -> A,
    ) -> Vec<(usize, Rect)> {
        if count > 0
            && let Some(index) = self.to_focus.take()
        {
            self.scroll.reveal((index / columns) as f32 * step, step, window.h);
            frame.move_focus(open(index));
        }
        let rows = self.scroll.rows(frame, window, count.div_ceil(columns), step).into_iter();
        rows.flat_map(|(row, rect)| (row * columns..count).zip(rect.grid(columns, 1, GAP)))
            .collect()
    }

    /// For a list whose rows are each one button.
    pub fn draw<A: Clone + PartialEq>(
        &mut self,
        frame: &mut Frame<'_, '_, A>,
        window: Rect,
        count: usize,
        step: f32,
        wrap: fn(ListAction) -> A,
        mut draw_row: impl FnMut(&mut Pen<'_>, Rect, usize),
    ) {
        let select = |index: usize| wrap(ListAction::Select(index.min(count.saturating_sub(1))));
        let rows =
            self.cells(frame, window, (count, 1), step, |index| wrap(ListAction::Open(index)));
        for &(index, rect) in &rows {
            let arrows = grid_arrows(index, count, 1, select);
            let rect = rect.inset(0.0, 4.0);
            frame.panel(rect, RADIUS);
            if frame.add(Control { arrows, ..Control::new(rect, wrap(ListAction::Open(index))) }) {
                frame.focus_ring(rect, RADIUS);
            }
            draw_row(frame, rect.inset(18.0, 8.0), index);
        }
        frame.unclip();
        if let Some(&(first, _)) = rows.first() {
            frame.prefer(wrap(ListAction::Open(first)));
            frame
                .shortcut(Key::PageUp, "do-page-up", select(first.saturating_sub(rows.len())))
                .pad(Button::LB);
            frame
                .shortcut(Key::PageDown, "do-page-down", select(first + 2 * rows.len() - 2))
                .pad(Button::RB);
            frame.shortcut(Key::Home, "do-to-start", select(0));
            frame.shortcut(Key::End, "do-to-end", select(usize::MAX));
        }
    }
}

/// Up and Down within a scrolling grid. At its top and its bottom they lead out of it.
pub fn grid_arrows<A>(
    index: usize,
    count: usize,
    columns: usize,
    select: impl Fn(usize) -> A,
) -> Vec<(Direction, A)> {
    let above = index.checked_sub(columns).map(|above| (Direction::Up, select(above)));
    let has_row_below = index / columns < (count - 1) / columns;
    let below = has_row_below.then(|| (Direction::Down, select((index + columns).min(count - 1))));
    above.into_iter().chain(below).collect()
}
