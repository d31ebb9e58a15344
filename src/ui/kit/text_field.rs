//! One paragraph of editable text, with a caret and a selection.

use std::ops::Range;
use std::time::Duration;

use tui_input::InputRequest;

use super::text::unbreakable_parts;
use super::{Edit, Input, Motion, Pen, Point, Rect, Style};

/// Characters with no width would otherwise all be in view.
const MOST_SHOWN: usize = 200;
const ROW: f32 = 32.0;
/// The usual setting of desktops.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Places in the text are counted in characters.
#[derive(Clone)]
pub struct TextField {
    editor: tui_input::Input,
    /// The end of the selection that the caret is not at.
    anchor: usize,
    /// An input method's unfinished text. It is shown in place of the selection.
    composition: String,
    /// The first character in view.
    first_shown: usize,
    /// As last drawn: the field, and where on the screen each caret in view would stand.
    rect: Rect,
    carets: Vec<Point>,
    is_dragged: bool,
    /// When and where it was last pressed.
    pressed: Option<(Duration, usize)>,
}

impl TextField {
    /// With the caret at the end.
    pub fn new(text: String) -> Self {
        let editor = tui_input::Input::new(text);
        Self {
            anchor: editor.cursor(),
            editor,
            composition: String::new(),
            first_shown: 0,
            rect: Rect::default(),
            carets: Vec::new(),
            is_dragged: false,
            pressed: None,
        }
    }

    pub fn text(&self) -> &str {
        self.editor.value()
    }

    pub fn selected_text(&self) -> &str {
        &self.text()[self.bytes(self.selection())]
    }

    /// Puts text in place of the selection. Line breaks and tabs become spaces.
    pub fn insert(&mut self, text: &str) {
        self.composition.clear();
        let selection = self.selection();
        let text = text.replace("\r\n", " ").replace(char::is_control, " ");
        let mut value = self.text().to_owned();
        value.replace_range(self.bytes(selection.clone()), &text);
        self.anchor = selection.start + text.chars().count();
        self.editor = tui_input::Input::new(value).with_cursor(self.anchor);
    }

    pub fn compose(&mut self, text: &str) {
        text.clone_into(&mut self.composition);
    }

    pub fn is_composing(&self) -> bool {
        !self.composition.is_empty()
    }

    /// What an edit puts on the clipboard.
    pub fn copied_by(&self, edit: Edit) -> Option<String> {
        let selected = self.selected_text();
        (matches!(edit, Edit::Copy | Edit::Cut) && !selected.is_empty()).then(|| selected.into())
    }

    /// The clipboard is the caller's work: a cut only deletes.
    pub fn edit(&mut self, edit: Edit) {
        let selection = self.selection();
        match edit {
            Edit::Move(Motion::Back) if !selection.is_empty() => self.place_caret(selection.start),
            Edit::Move(Motion::Forward) if !selection.is_empty() => self.place_caret(selection.end),
            Edit::Move(motion) => {
                self.select(motion);
                self.anchor = self.editor.cursor();
            }
            Edit::Select(motion) => self.select(motion),
            Edit::Delete(motion) => {
                if selection.is_empty() {
                    self.select(motion);
                }
                self.insert("");
            }
            Edit::SelectAll => {
                self.anchor = 0;
                self.select(Motion::End);
            }
            Edit::Cut => self.insert(""),
            Edit::Copy => {}
        }
    }

    /// A click places the caret, and a drag or a double click selects. False for other input.
    pub fn point(&mut self, input: &Input, now: Duration) -> bool {
        match *input {
            Input::Press(point) if self.rect.contains(point) => {
                let index = self.index_at(point);
                let is_double = self
                    .pressed
                    .replace((now, index))
                    .is_some_and(|(then, before)| before == index && now < then + DOUBLE_CLICK);
                self.is_dragged = !is_double;
                if is_double { self.select_word(index) } else { self.place_caret(index) }
            }
            Input::PointAt(point) if self.is_dragged => {
                self.editor.handle(InputRequest::SetCursor(self.index_at(point)));
            }
            Input::Release(_) | Input::FocusLost => {
                self.is_dragged = false;
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Where there is room for several rows, the text is wrapped. Otherwise it scrolls sideways.
    pub fn draw(&mut self, pen: &mut Pen<'_>, rect: Rect) {
        if !self.is_composing() {
            return self.draw_text(pen, rect, 0..0);
        }
        let mut preview = self.clone();
        preview.insert(&self.composition);
        preview.draw_text(pen, rect, self.selection().start..preview.anchor);
    }

    fn draw_text(&mut self, pen: &mut Pen<'_>, rect: Rect, underlined: Range<usize>) {
        let mut inner = rect.inset(20.0, 0.0);
        let room = (inner.h / ROW) as usize;
        let style = Style::plain(if room > 1 { 22.0 } else { 26.0 }, pen.theme.text);
        let widths: Vec<_> =
            pen.spans(self.text(), style).iter().map(|[start, end]| (end - start).abs()).collect();
        let rows = if room > 1 {
            self.wrap(&widths, inner.w, room)
        } else {
            vec![self.scroll(&widths, inner.w)]
        };
        inner = inner.middle(inner.w, room.max(1) as f32 * ROW);
        self.rect = rect;
        self.carets.clear();
        pen.fill(rect, 14.0, pen.theme.raised);
        for shown in rows {
            // The end of a row is the beginning of the next.
            self.carets.pop();
            self.draw_row(pen, inner.cut_top(ROW, 0.0), shown, &underlined, style);
        }
        let caret = self.carets[self.editor.cursor() - self.first_shown];
        let caret = Rect::centred(caret, 2.5, ROW);
        pen.fill(caret, 0.0, pen.theme.warm);
        pen.drawing.caret = Some(pen.snap(caret));
    }

    fn draw_row(
        &mut self,
        pen: &mut Pen<'_>,
        line: Rect,
        shown: Range<usize>,
        underlined: &Range<usize>,
        style: Style,
    ) {
        let theme = pen.theme;
        let text = &self.editor.value()[self.bytes(shown.clone())];
        let spans = pen.spans(text, style);
        let last = spans.last().map_or(0.0, |[_, end]| *end);
        let places = spans.iter().map(|[start, _]| *start).chain([last]);
        self.carets.extend(places.map(|x| Point::new(line.x + x, line.centre().y)));
        let mut mark = |letters: &Range<usize>, band: Rect, color| {
            let marked = shown.clone().zip(&spans).filter(|(index, _)| letters.contains(index));
            let mut parts: Vec<_> =
                marked.map(|(_, &[start, end])| [start.min(end), start.max(end)]).collect();
            parts.sort_by(|a, b| a[0].total_cmp(&b[0]));
            // Neighbours are filled as one, or rounding would leave seams.
            for run in parts.chunk_by(|a, b| b[0] - a[1] < 0.5) {
                let left = run[0][0];
                let width = run[run.len() - 1][1] - left;
                pen.fill(Rect { x: line.x + left, w: width, ..band }, 3.0, color);
            }
        };
        mark(&self.selection(), line, theme.warm.faded(0.35));
        mark(underlined, Rect { y: line.bottom() - 2.0, h: 2.0, ..line }, theme.text);
        pen.text(line, text.trim_end(), style);
    }

    /// The rows in view, at most `count`. They include the caret.
    fn wrap(&mut self, widths: &[f32], room: f32, count: usize) -> Vec<Range<usize>> {
        let mut rows = Vec::new();
        let mut row = 0..0;
        let fits =
            |row: Range<usize>| row.len() <= MOST_SHOWN && widths[row].iter().sum::<f32>() <= room;
        for word in unbreakable_parts(self.text()) {
            let word = row.end..row.end + word.chars().count();
            for index in word.clone() {
                // A word that is longer than a row is broken anywhere.
                let end = if index == word.start { word.end } else { index + 1 };
                if !row.is_empty() && !fits(row.start..end) {
                    rows.push(std::mem::replace(&mut row, index..index));
                }
                row.end += 1;
            }
        }
        rows.push(row);
        let row_of = |index| rows.iter().rposition(|row| row.start <= index).unwrap_or_default();
        let caret = row_of(self.editor.cursor());
        let first = row_of(self.first_shown)
            .min(rows.len().saturating_sub(count))
            .clamp((caret + 1).saturating_sub(count), caret);
        self.first_shown = rows[first].start;
        rows.into_iter().skip(first).take(count).collect()
    }

    /// The characters in view. They include the caret, and leave no room unused on the right.
    fn scroll(&mut self, widths: &[f32], room: f32) -> Range<usize> {
        let fitting = |widths: &mut dyn Iterator<Item = &f32>| {
            let totals = widths.scan(0.0, |total, width| {
                *total += width;
                Some(*total)
            });
            totals.take(MOST_SHOWN).take_while(|&total| total <= room).count()
        };
        let first_before = |end: usize| end - fitting(&mut widths[..end].iter().rev());
        let caret = self.editor.cursor();
        let first =
            self.first_shown.min(first_before(widths.len())).clamp(first_before(caret), caret);
        self.first_shown = first;
        first..caret.max(first + fitting(&mut widths[first..].iter()))
    }

    /// Past either end of the field it is one character more, so that a drag scrolls.
    fn index_at(&self, point: Point) -> usize {
        // The row comes first.
        let distance =
            |&(_, at): &(usize, &Point)| (at.x - point.x).abs() + 1000.0 * (at.y - point.y).abs();
        let nearest =
            self.carets.iter().enumerate().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let index = self.first_shown + nearest.map_or(0, |(index, _)| index);
        (index + usize::from(point.x > self.rect.right()))
            .saturating_sub(usize::from(point.x < self.rect.x))
    }

    fn place_caret(&mut self, index: usize) {
        self.editor.handle(InputRequest::SetCursor(index));
        self.anchor = self.editor.cursor();
    }

    fn select_word(&mut self, index: usize) {
        let letters: Vec<_> = self.text().chars().collect();
        let (before, after) = letters.split_at(index.min(letters.len()));
        let is_in_word = |letter: &&char| !letter.is_whitespace() && !letter.is_ascii_punctuation();
        self.place_caret(before.len() + after.iter().take_while(is_in_word).count());
        self.anchor = before.len() - before.iter().rev().take_while(is_in_word).count();
    }

    fn select(&mut self, motion: Motion) {
        self.editor.handle(match motion {
            Motion::Back => InputRequest::GoToPrevChar,
            Motion::Forward => InputRequest::GoToNextChar,
            Motion::WordBack => InputRequest::GoToPrevWord,
            Motion::WordForward => InputRequest::GoToNextWord,
            Motion::Start => InputRequest::GoToStart,
            Motion::End => InputRequest::GoToEnd,
        });
    }

    fn selection(&self) -> Range<usize> {
        let caret = self.editor.cursor();
        self.anchor.min(caret)..self.anchor.max(caret)
    }

    fn bytes(&self, characters: Range<usize>) -> Range<usize> {
        let text = self.text();
        let byte = |index| text.char_indices().nth(index).map_or(text.len(), |(byte, _)| byte);
        byte(characters.start)..byte(characters.end)
    }
}
