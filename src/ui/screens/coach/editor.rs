//! The position editor.

use super::layout::BoardLayout;
use crate::locale::say;
use crate::rules::{BoardOptions, Draft, History, Position, PositionError, SetupError, Variant};
use crate::storage::Positions;
use crate::ui::board::View;
use crate::ui::context::{Context, Drafts, Effect};
use crate::ui::kit::{
    Button, Control, Device, Direction, Frame, Input, Key, Rect, Style, Weight, cycle,
};
use crate::ui::panels::RADIUS;
use crate::ui::route::{Go, Route, answer};
use crate::ui::screen::Screen;
use crate::ui::sound::Sound;
use crate::ui::widget::{EditorBoard, Tool};

/// Far beyond the text of any position.
const MOST_PASTED_BYTES: usize = 8192;
/// So many changes can be taken back.
const MOST_UNDOS: usize = 500;

const LEAST_TOOL_WIDTH: f32 = 44.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Take(Tool),
    NextTool(i8),
    Erase,
    Turn,
    Size,
    Clear,
    Reset,
    Undo,
    Flip,
    ChooseVariant,
    Variant(Variant),
    Copy,
    Paste,
    Save,
    Analyse,
    Play,
    Menu,
    Keys,
    Back,
}

pub struct Editor {
    editor_board: EditorBoard,
    /// What the draft comes to.
    position: Result<Position, SetupError>,
    earlier: Vec<Draft>,
    /// The saved position that Save replaces.
    original: Option<Position>,
}

impl Editor {
    pub fn new(position: &Position, view: View) -> Self {
        Self::of_draft(Draft::of(position), view)
    }

    /// With what was last set up in this game, so that leaving by mistake loses nothing.
    pub fn as_it_was_left(start: &Position, context: &Context) -> Self {
        let left = context.get::<Drafts>().get(&start.variant().family()).cloned();
        Self::of_draft(left.unwrap_or_else(|| Draft::of(start)), View::FULL)
    }

    fn of_draft(draft: Draft, view: View) -> Self {
        let editor_board = EditorBoard::new(draft, View { numbers: false, ..view });
        Self {
            position: editor_board.draft.finish(),
            editor_board,
            earlier: Vec::new(),
            original: None,
        }
    }

    pub fn of_saved(position: &Position) -> Self {
        Self { original: Some(position.clone()), ..Self::new(position, View::FULL) }
    }

    #[cfg(test)]
    pub fn editor_board(&self) -> &EditorBoard {
        &self.editor_board
    }

    fn variant(&self) -> Variant {
        self.editor_board.draft.board().variant()
    }

    fn change<R>(&mut self, change: impl FnOnce(&mut EditorBoard) -> R) -> R {
        let before = self.editor_board.draft.clone();
        let result = change(&mut self.editor_board);
        if self.editor_board.draft != before {
            self.position = self.editor_board.draft.finish();
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
            self.earlier.push(before);
        }
        result
    }

    fn set_up(&mut self, position: &Position) {
        self.change(|editor_board| editor_board.draft = Draft::of(position));
    }

    fn apply(&mut self, tool: Tool, context: &mut Context) {
        let fits = self.change(|editor_board| editor_board.apply(tool));
        context.play([if fits { Sound::Knock } else { Sound::Refusal }]);
        if !fits {
            context.notify(context.words.get("impossible-square"));
        }
    }

    /// Reads a position under some rules: on the present board if it fits, or else on their usual.
    fn read(&self, variant: Variant, text: &str) -> Result<Position, PositionError> {
        let on_this_board =
            variant.position(variant.sized(self.editor_board.draft.board().size()), text);
        on_this_board.or_else(|_| variant.position(BoardOptions::default(), text))
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        // An empty text can be a position, but it is not what anyone means to paste.
        let text = Some(text.trim()).filter(|text| (1..=MOST_PASTED_BYTES).contains(&text.len()));
        match self.read(self.variant(), text.unwrap_or("?")) {
            Ok(position) => self.set_up(&position),
            Err(error) => {
                context.notify(context.words.position_error(&error, self.variant()));
                context.play([Sound::Refusal]);
            }
        }
    }

    /// Does what needs a possible position, or says why it cannot.
    fn finish(&mut self, action: Action, context: &mut Context) {
        let position = match &self.position {
            Ok(position) => position,
            Err(why) => {
                context.notify(context.words.impossible(why, self.variant()));
                return context.play([Sound::Refusal]);
            }
        };
        match action {
            Action::Copy => context.copy_position(position),
            Action::Analyse => context.open(Route::analysis(
                History::new(position.clone()),
                0,
                self.editor_board.view,
            )),
            Action::Play => context.open(Route::PlayFrom(position.clone())),
            _ => {
                if let Some(original) = &mut self.original
                    && context.stored::<Positions>().find(position).is_none()
                {
                    let original = std::mem::replace(original, position.clone());
                    context.change(|positions: &mut Positions| {
                        positions.edit(&original, |saved| saved.position = position.clone())
                    });
                }
                context.open(Route::SavePosition(position.clone()));
            }
        }
    }

    fn draw_tools(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect) {
        let theme = frame.theme;
        let words = frame.words;
        let draft = &self.editor_board.draft;
        let variant = self.variant();
        frame.panel(rect, RADIUS);
        let mut inner = rect.inset(18.0, 14.0).middle(f32::MAX, 270.0);
        let tools = Tool::all(variant);
        let gap = inner.h * 0.055;
        let rows = tools.len().div_ceil((inner.w / LEAST_TOOL_WIDTH).max(1.0) as usize);
        let height = if rows > 1 { inner.h * 0.4 } else { (inner.h * 0.3).min(76.0) };
        let cells = inner.cut_top(height, gap).grid(tools.len().div_ceil(rows), rows, 8.0);
        for (cell, &tool) in cells.zip(&tools) {
            let is_lit = frame.add(Control::clickable(cell, Action::Take(tool)));
            frame.fill(cell, 14.0, theme.raised);
            if tool == self.editor_board.tool {
                frame.highlight(cell, 14.0, theme.warm);
            } else if is_lit {
                frame.outline(cell, 14.0, 2.0, theme.dim);
            }
            tool.draw(frame, cell, variant, theme.text);
        }
        let last_digit = ('1'..='9').take(tools.len()).last().unwrap_or('1');
        frame.shortcut(Key::Char(last_digit), "do-choose-tool", None).hint();
        let mut row = inner.cut_top(42.0, gap);

        let size = variant
            .traits()
            .options
            .first()
            .map(|spec| words.board_option(spec.option, draft.board().size()));
        let size = size.map(|text| (row.cut_right(row.w * 0.36, 8.0), text, Action::Size));
        for (place, text, action) in size.into_iter().chain([(
            row,
            words.to_move(variant, draft.arrangement.turn),
            Action::Turn,
        )]) {
            let color = frame.button_face(Control::clickable(place, action), Weight::Plain);
            frame.text(place.inset(10.0, 0.0), &text, Style::bold(19.0, color).centred());
        }
        let (text, style) = match &self.position {
            Ok(_) => (
                say!(words, "editor-help", game = variant.family().id()),
                Style::plain(18.0, theme.dim),
            ),
            Err(why) => (words.impossible(why, variant), Style::bold(18.0, theme.warm)),
        };
        frame.paragraph(inner, &text, style);
    }

    fn draw_buttons(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect) {
        let main = Weight::filled_if(self.position.is_ok());
        let buttons = [
            ('x', "do-clear", Weight::Plain, Action::Clear),
            ('r', "do-reset", Weight::Plain, Action::Reset),
            ('c', "do-copy-short", Weight::Plain, Action::Copy),
            ('v', "do-paste-short", Weight::Plain, Action::Paste),
            ('g', "do-variant", Weight::Plain, Action::ChooseVariant),
            ('s', "do-save", Weight::Plain, Action::Save),
            ('a', "do-analyse", main, Action::Analyse),
            ('p', "do-play", main, Action::Play),
        ];
        for (cell, (letter, label, weight, action)) in
            rect.middle(rect.w, 260.0).grid(2, 4, 10.0).zip(buttons)
        {
            frame.key_button(cell, Key::Char(letter), label, weight, action);
        }
    }
}

impl Screen for Editor {
    type Action = Action;
    const TAKES_PASTE: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let detail = frame.words.variant(self.variant());
        let layout = BoardLayout::new(frame, self.editor_board.draft.board(), "editor", &detail);
        self.editor_board.draw(frame, layout.board);
        self.draw_tools(frame, layout.main);
        self.draw_buttons(frame, layout.side);
        let is_pad = matches!(frame.device, Device::Pad(_));
        frame.shortcut(Key::Arrow(Direction::Up), "do-point", None);
        frame.shortcut(Key::Enter, "do-choose", None).pad(Button::A).is_hinted = is_pad;
        frame.shortcut(Key::PageUp, "do-previous-tool", Action::NextTool(-1)).pad(Button::LB);
        frame
            .shortcut(Key::PageDown, "do-next-tool", Action::NextTool(1))
            .pad(Button::RB)
            .is_hinted = is_pad;
        frame.shortcut(Key::Backspace, "do-remove", Action::Erase).pad(Button::X).is_hinted =
            is_pad;
        frame.shortcut(Key::Char('t'), "do-turn", Action::Turn).pad(Button::Y).hint();
        frame.shortcut(Key::Char('u'), "do-undo", Action::Undo).pad(Button::LT).in_menu().hint();
        frame.shortcut(Key::Char('f'), "do-flip", Action::Flip).pad(Button::RT).in_menu();
        if !self.variant().traits().options.is_empty() {
            frame.shortcut(Key::Char('b'), "do-size", Action::Size).in_menu();
        }
        frame.menu_keys_and_back([Action::Menu, Action::Keys, Action::Back]);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        match input {
            Input::Pasted(text) => self.paste(text, context),
            &Input::Key(Key::Char(digit @ '1'..='9')) => {
                let tool = Tool::all(self.variant()).get(usize::from(digit as u8 - b'1')).copied();
                self.editor_board.tool = tool.unwrap_or(self.editor_board.tool);
            }
            _ if self.editor_board.aim(input) => self.apply(self.editor_board.tool, context),
            _ => return false,
        }
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let variant = self.variant();
        let board = self.editor_board.draft.board().clone();
        match action {
            Action::Take(tool) => self.editor_board.tool = tool,
            Action::NextTool(steps) => {
                self.editor_board.tool = cycle(&Tool::all(variant), &self.editor_board.tool, steps)
            }
            Action::Erase => self.apply(Tool::remove_one(variant), context),
            Action::Turn => self.change(|editor_board| {
                editor_board.draft.arrangement.turn = !editor_board.draft.arrangement.turn
            }),
            Action::Size => {
                if let Some(spec) = variant.traits().options.first() {
                    let sized = variant.sized(cycle(&spec.values, &board.size(), 1));
                    self.set_up(&variant.position(sized, "start").unwrap_or(board));
                }
            }
            Action::Clear => self.change(|editor_board| editor_board.draft.clear()),
            Action::Reset => self.set_up(&board),
            Action::Undo => {
                if let Some(draft) = self.earlier.pop() {
                    self.position = draft.finish();
                    self.editor_board.draft = draft;
                }
            }
            Action::Flip => self.editor_board.view.bottom = !self.editor_board.view.bottom,
            Action::ChooseVariant => context.open(Route::picker(variant, answer(Action::Variant))),
            Action::Variant(other) if other != variant => {
                // What has been set up stays, if it is a position on the same board there too.
                let is_set_up = |position: &&Position| !position.is_same_as(&board);
                let carried = self
                    .position
                    .as_ref()
                    .ok()
                    .filter(is_set_up)
                    .and_then(|position| self.read(other, &position.to_string()).ok());
                self.set_up(
                    &carried
                        .filter(|position| position.size() == board.size())
                        .unwrap_or_else(|| other.start()),
                );
            }
            Action::Variant(_) => {}
            Action::Paste => context.effects.push(Effect::Paste),
            Action::Copy | Action::Save | Action::Analyse | Action::Play => {
                self.finish(action, context)
            }
            Action::Menu => context.open(Route::Menu),
            Action::Keys => context.open(Route::Keys),
            Action::Back => context.go(Go::Back),
        }
    }

    fn close(self, context: &mut Context) {
        if !self.earlier.is_empty() {
            context.get_mut::<Drafts>().insert(self.variant().family(), self.editor_board.draft);
        }
    }
}
