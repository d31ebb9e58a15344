//! The position editor.

use std::rc::Rc;

use super::desk::Desk;
use super::{Analysis, Bookmark};
use crate::rules::{
    BoardOptions, Draft, Family, History, Impossible, Position, PositionError, Variant,
};
use crate::rules::{gobang, kalah};
use crate::ui::arcade::{Arcade, Effect, Go};
use crate::ui::board::{Easel, Tool, View};
use crate::ui::kit::{
    Button, Control, Device, Direction, Frame, Input, Key, Rect, Style, Weight, cycle, say,
};
use crate::ui::panels::RADIUS;
use crate::ui::screen::Screen;
use crate::ui::screens::branching::Branching;
use crate::ui::screens::picker::Picker;
use crate::ui::sound::Sound;

/// Far beyond the text of any position.
const MOST_PASTED_BYTES: usize = 8192;
/// So many changes can be taken back.
const MOST_UNDOS: usize = 500;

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
    easel: Easel,
    /// What the draft comes to.
    position: Result<Position, Impossible>,
    earlier: Vec<Draft>,
    /// The saved position that Save replaces.
    original: Option<Position>,
}

impl Editor {
    pub fn new(position: &Position, view: View) -> Self {
        Self::of_draft(Draft::of(position), view)
    }

    /// With what was last set up in this game, so that leaving by mistake loses nothing.
    pub fn as_it_was_left(start: &Position, arcade: &Arcade) -> Self {
        let left = arcade.drafts.get(&start.variant().family()).cloned();
        Self::of_draft(left.unwrap_or_else(|| Draft::of(start)), View::FULL)
    }

    fn of_draft(draft: Draft, view: View) -> Self {
        let easel = Easel::new(draft, View { numbers: false, ..view });
        Self { position: easel.draft.finish(), easel, earlier: Vec::new(), original: None }
    }

    pub fn of_saved(position: &Position) -> Self {
        Self { original: Some(position.clone()), ..Self::new(position, View::FULL) }
    }

    #[cfg(test)]
    pub fn easel(&self) -> &Easel {
        &self.easel
    }

    fn variant(&self) -> Variant {
        self.easel.draft.board().variant()
    }

    fn change<R>(&mut self, change: impl FnOnce(&mut Easel) -> R) -> R {
        let before = self.easel.draft.clone();
        let result = change(&mut self.easel);
        if self.easel.draft != before {
            self.position = self.easel.draft.finish();
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
            self.earlier.push(before);
        }
        result
    }

    fn set_up(&mut self, position: &Position) {
        self.change(|easel| easel.draft = Draft::of(position));
    }

    fn apply(&mut self, tool: Tool, arcade: &mut Arcade) {
        let fits = self.change(|easel| easel.apply(tool));
        arcade.play([if fits { Sound::Knock } else { Sound::Refusal }]);
        if !fits {
            arcade.notify(arcade.words.get("impossible-square"));
        }
    }

    /// Reads a position under some rules: on the present board if it fits, or else on their usual.
    fn read(&self, variant: Variant, text: &str) -> Result<Position, PositionError> {
        let on_this_board = variant.position(variant.sized(self.easel.draft.board().size()), text);
        on_this_board.or_else(|_| variant.position(BoardOptions::default(), text))
    }

    fn paste(&mut self, text: &str, arcade: &mut Arcade) {
        // An empty text is a Gobang position, but it is not what anyone means to paste.
        let text = Some(text.trim()).filter(|text| (1..=MOST_PASTED_BYTES).contains(&text.len()));
        match self.read(self.variant(), text.unwrap_or("?")) {
            Ok(position) => self.set_up(&position),
            Err(error) => {
                arcade.notify(arcade.words.position_error(&error, self.variant()));
                arcade.play([Sound::Refusal]);
            }
        }
    }

    /// Does what needs a possible position, or says why it cannot.
    fn finish(&mut self, action: Action, arcade: &mut Arcade) {
        let position = match &self.position {
            Ok(position) => position,
            Err(why) => {
                arcade.notify(arcade.words.impossible(why, self.variant()));
                return arcade.play([Sound::Refusal]);
            }
        };
        match action {
            Action::Copy => arcade.copy_position(position),
            Action::Analyse => {
                arcade.open(Analysis::new(History::new(position.clone()), 0, self.easel.view))
            }
            Action::Play => arcade.open(Branching::from_position(position, arcade)),
            _ => {
                if let Some(original) =
                    self.original.as_mut().filter(|_| arcade.positions().find(position).is_none())
                {
                    let original = std::mem::replace(original, position.clone());
                    arcade.change_positions(|positions| {
                        positions.edit(&original, |saved| saved.position = position.clone())
                    });
                }
                Bookmark::open(position, arcade);
            }
        }
    }

    fn draw_tools(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect) {
        let (theme, words, draft, variant) =
            (frame.theme, frame.words, &self.easel.draft, self.variant());
        frame.panel(rect, RADIUS);
        let mut inner = rect.inset(18.0, 14.0).middle(f32::MAX, 270.0);
        let (tools, gap) = (Tool::all(variant.family()), inner.h * 0.055);
        let row = inner.cut_top((inner.h * 0.3).min(76.0), gap);
        for ((cell, &tool), digit) in row.grid(tools.len(), 1, 8.0).zip(&tools).zip('1'..) {
            let is_lit = frame.add(Control::clickable(cell, Action::Take(tool)));
            frame.fill(cell, 14.0, theme.raised);
            if tool == self.easel.tool {
                frame.highlight(cell, 14.0, theme.warm);
            } else if is_lit {
                frame.outline(cell, 14.0, 2.0, theme.dim);
            }
            tool.draw(frame, cell, variant, theme.text);
            if tool == Tool::Erase {
                frame.shortcut(Key::Char(digit), "do-choose-tool", None).hint();
            }
        }
        let mut row = inner.cut_top(42.0, gap);
        let size = draft.board().size();
        let size = match variant.family() {
            Family::Kalah => Some(say!(words, "pit-count", count = size)),
            Family::Gobang => Some(format!("{size} × {size}")),
            Family::Draughts => None,
        };
        let size = size.map(|text| (row.cut_right(row.w * 0.36, 8.0), text, Action::Size));
        for (place, text, action) in
            size.into_iter().chain([(row, words.to_move(variant, draft.turn), Action::Turn)])
        {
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

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Arcade) {
        let detail = frame.words.variant(self.variant());
        let desk = Desk::new(frame, self.easel.draft.board(), "editor", &detail);
        self.easel.draw(frame, desk.board);
        self.draw_tools(frame, desk.main);
        self.draw_buttons(frame, desk.side);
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
        if self.variant().family() != Family::Draughts {
            frame.shortcut(Key::Char('b'), "do-size", Action::Size).in_menu();
        }
        frame.menu_keys_and_back([Action::Menu, Action::Keys, Action::Back]);
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        match input {
            Input::Pasted(text) => self.paste(text, arcade),
            &Input::Key(Key::Char(digit @ '1'..='9')) => {
                let tool = Tool::all(self.variant().family())
                    .get(usize::from(digit as u8 - b'1'))
                    .copied();
                self.easel.tool = tool.unwrap_or(self.easel.tool);
            }
            _ if self.easel.aim(input) => self.apply(self.easel.tool, arcade),
            _ => return false,
        }
        true
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        let (variant, board) = (self.variant(), self.easel.draft.board().clone());
        match action {
            Action::Take(tool) => self.easel.tool = tool,
            Action::NextTool(steps) => {
                self.easel.tool = cycle(&Tool::all(variant.family()), &self.easel.tool, steps)
            }
            Action::Erase if variant.family() == Family::Kalah => {
                self.apply(Tool::Stones(-1), arcade)
            }
            Action::Erase => self.apply(Tool::Erase, arcade),
            Action::Turn => self.change(|easel| easel.draft.turn = !easel.draft.turn),
            Action::Size => {
                let sizes = Vec::from_iter(if variant.family() == Family::Gobang {
                    gobang::SIZES
                } else {
                    kalah::PITS
                });
                let sized = variant.sized(cycle(&sizes, &board.size(), 1));
                self.set_up(&variant.position(sized, "start").unwrap_or(board));
            }
            Action::Clear => self.change(|easel| easel.draft.clear()),
            Action::Reset => self.set_up(&board),
            Action::Undo => {
                if let Some(draft) = self.earlier.pop() {
                    (self.position, self.easel.draft) = (draft.finish(), draft);
                }
            }
            Action::Flip => self.easel.view.bottom = !self.easel.view.bottom,
            Action::ChooseVariant => {
                let chosen = |variant, arcade: &mut Arcade| {
                    arcade.go(Go::Act(Rc::new(Action::Variant(variant))))
                };
                arcade.open(Picker::within_its_game(variant, chosen));
            }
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
            Action::Paste => arcade.effects.push(Effect::Paste),
            Action::Copy | Action::Save | Action::Analyse | Action::Play => {
                self.finish(action, arcade)
            }
            Action::Menu => arcade.go(Go::Menu),
            Action::Keys => arcade.go(Go::Keys),
            Action::Back => arcade.go(Go::Back),
        }
    }

    fn close(self, arcade: &mut Arcade) {
        if !self.earlier.is_empty() {
            arcade.drafts.insert(self.variant().family(), self.easel.draft);
        }
    }
}
