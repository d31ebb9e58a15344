//! A line to search by, which takes all that is typed.

use std::time::Duration;

use crate::locale::Localizer;
use crate::render::Icon;
use crate::storage::Search;
use crate::ui::context::{Context, Effect};
use crate::ui::kit::{
    Button, Control, Direction, Edit, Frame, Input, Key, Motion, Rect, Style, TextField,
};
use crate::ui::route::{Import, Route};

/// Far beyond any search.
const MOST_BYTES: usize = 200;
const LONGEST_PASTED: usize = 60;

/// What came of an input.
pub enum Typed {
    Ignored,
    Used,
    /// The text is another.
    Changed,
}

pub struct SearchBox {
    field: TextField,
    /// Whether Left, Right and Delete are the text's. After Up or Down they are the list's.
    is_editing: bool,
}

impl Default for SearchBox {
    fn default() -> Self {
        Self::new(String::new())
    }
}

impl SearchBox {
    pub fn new(text: String) -> Self {
        Self { field: TextField::new(text), is_editing: false }
    }

    pub fn text(&self) -> &str {
        self.field.text()
    }

    /// Whether Delete and the side arrows belong to the text.
    pub fn is_editing(&self) -> bool {
        self.is_editing
    }

    pub fn search(&self, words: &Localizer) -> Search {
        Search::new(self.text(), |variant| words.variant(variant))
    }

    /// What is pasted opens as a game, unless it looks like something to search for.
    pub fn input(&mut self, input: &Input, context: &mut Context) -> Typed {
        if let Input::Pasted(text) = input
            && (text.len() > LONGEST_PASTED || text.trim().contains(['\n', '[', '(']))
        {
            context.open(Route::Import(Import::Pasted(text.as_str().into()), None));
            return Typed::Used;
        }
        if let Input::Edit { edit, .. } = *input {
            context.effects.extend(self.field.copied_by(edit).map(Effect::Copy));
        }
        let before = self.text().to_owned();
        match self.edit(input, context.now) {
            false => Typed::Ignored,
            true if self.text() == before => Typed::Used,
            true => Typed::Changed,
        }
    }

    /// True if it has used the input.
    fn edit(&mut self, input: &Input, now: Duration) -> bool {
        match *input {
            Input::Text(ref text) | Input::Pasted(ref text) => {
                self.field.compose("");
                if self.text().len() + text.len() <= MOST_BYTES {
                    self.field.insert(text);
                }
            }
            Input::Composition(ref text) => self.field.compose(text),
            Input::Edit { edit, .. } => match edit {
                Edit::Move(Motion::Start | Motion::End) => return false,
                Edit::Move(_) | Edit::Delete(Motion::Forward) if !self.is_editing => return false,
                _ => self.field.edit(edit),
            },
            // The space comes as text too.
            Input::Key(Key::Space) => return true,
            Input::Key(Key::Escape | Key::Pad(Button::B)) if !self.text().is_empty() => {
                *self = Self::default()
            }
            Input::Key(Key::Arrow(Direction::Up | Direction::Down)) => {
                self.is_editing = false;
                return false;
            }
            _ if self.field.point(input, now) => {}
            _ => return false,
        }
        self.is_editing = !self.text().is_empty();
        true
    }

    /// `count` stands at its right end. `ask` opens a keyboard on the screen.
    pub fn draw<A: Clone + PartialEq>(
        &mut self,
        frame: &mut Frame<'_, '_, A>,
        rect: Rect,
        count: &str,
        ask: A,
    ) {
        let theme = frame.theme;
        let small = Style::plain(19.0, theme.dim);
        frame.fill(rect, 14.0, theme.raised);
        let mut inner = rect;
        let lens = inner.cut_left(46.0, -18.0);
        let taken = frame.text(inner.inset(16.0, 0.0), count, small.right());
        inner.cut_right(taken + 20.0, 0.0);
        self.field.draw(frame, inner);
        frame.outline(rect, 14.0, 1.5, theme.border);
        if self.text().is_empty() && !self.field.is_composing() {
            let hint = ["search-by", "do-search"].map(|key| frame.words.get(key));
            let place = inner.inset(26.0, 0.0);
            let fitting = &hint[usize::from(frame.width(&hint[0], small) > place.w)];
            frame.text(place, fitting, small);
        }
        let is_lit = frame.add(Control::clickable(lens, ask.clone()));
        frame.icon(lens.centre(), 22.0, Icon::Lens, if is_lit { theme.warm } else { theme.dim });
        frame.shortcut(Key::Ctrl('f'), "do-search", ask).pad(Button::LT).in_menu();
    }
}
