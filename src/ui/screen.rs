use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use super::context::Context;
use super::kit::{Controls, Frame, Input, Key, Pen, Theme};
use super::route::AnyAction;
use crate::play::PersonId;
use crate::render::Art;

/// One screen of the arcade. It draws itself afresh from its state, and says as it goes which
/// places and keys mean which of its actions.
pub trait Screen: Sized + 'static {
    type Action: Clone + PartialEq;

    /// Whether the screen below shows through.
    const IS_OVERLAY: bool = false;
    /// Whether the hall's music goes on under it.
    const HAS_MUSIC: bool = Self::IS_OVERLAY;
    const TAKES_TEXT: bool = false;
    /// Elsewhere, what is pasted opens as a game.
    const TAKES_PASTE: bool = Self::TAKES_TEXT;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Self::Action>, context: &Context);

    fn act(&mut self, action: Self::Action, context: &mut Context);

    /// Lets time pass.
    fn update(&mut self, _context: &mut Context) {}

    /// Lets time pass while another screen is on top. Returns when it is next due.
    fn update_covered(&mut self, _context: &mut Context) -> Option<Duration> {
        None
    }

    /// Whether another thread is yet to bring it news.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Whether the display must not blank. The desktop does not count a pad's presses as activity.
    fn keeps_screen_on(&self, is_pad_in_use: bool) -> bool {
        is_pad_in_use
    }

    /// The people who are playing on it.
    fn players(&self) -> Vec<PersonId> {
        Vec::new()
    }

    /// Sees input before the controls do. True keeps it from them.
    fn input(&mut self, _input: &Input, _context: &mut Context) -> bool {
        false
    }

    /// Another screen opens over this one.
    fn cover(&mut self, _context: &mut Context) {}

    fn close(self, _context: &mut Context) {}

    fn backdrop(theme: &Theme) -> Art {
        theme.backdrop.clone()
    }
}

/// A line of the list of keys.
#[derive(Clone)]
pub struct Binding {
    pub key: Key,
    pub is_group: bool,
    pub label: &'static str,
}

/// A [`Screen`] with its action type hidden, so that a stack can hold any.
pub trait AnyScreen: Any {
    fn is_overlay(&self) -> bool;
    fn has_music(&self) -> bool;
    fn players(&self) -> Vec<PersonId>;
    fn takes_text(&self) -> bool;
    fn takes_paste(&self) -> bool;
    fn is_waiting(&self) -> bool;
    fn keeps_screen_on(&self, is_pad_in_use: bool) -> bool;
    fn act(&mut self, action: &AnyAction, context: &mut Context);
    /// Each line's key in the catalogue, and what it does.
    fn menu(&self) -> Vec<(&'static str, AnyAction)>;
    fn backdrop(&self, theme: &Theme) -> Art;
    fn draw(&mut self, pen: &mut Pen<'_>, context: &Context, is_top: bool);
    fn update(&mut self, context: &mut Context);
    fn update_covered(&mut self, context: &mut Context) -> Option<Duration>;
    fn input(&mut self, input: &Input, context: &mut Context);
    fn cover(&mut self, context: &mut Context);
    fn close(self: Box<Self>, context: &mut Context);
    fn bindings(&self, context: &Context) -> Vec<Binding>;
    #[cfg(test)]
    fn out_of_reach(&self) -> usize;
    #[cfg(test)]
    fn name(&self) -> &'static str;
}

pub struct Host<S: Screen> {
    pub screen: S,
    pub controls: Controls<S::Action>,
}

pub fn host<S: Screen>(screen: S) -> Box<dyn AnyScreen> {
    Box::new(Host { screen, controls: Controls::default() })
}

impl<S: Screen> AnyScreen for Host<S> {
    fn is_overlay(&self) -> bool {
        S::IS_OVERLAY
    }

    fn has_music(&self) -> bool {
        S::HAS_MUSIC
    }

    fn players(&self) -> Vec<PersonId> {
        self.screen.players()
    }

    fn takes_text(&self) -> bool {
        S::TAKES_TEXT
    }

    fn takes_paste(&self) -> bool {
        S::TAKES_PASTE
    }

    fn is_waiting(&self) -> bool {
        self.screen.is_waiting()
    }

    fn keeps_screen_on(&self, is_pad_in_use: bool) -> bool {
        self.screen.keeps_screen_on(is_pad_in_use)
    }

    fn act(&mut self, action: &AnyAction, context: &mut Context) {
        if let Some(action) = action.downcast_ref::<S::Action>() {
            self.screen.act(action.clone(), context);
        }
    }

    fn menu(&self) -> Vec<(&'static str, AnyAction)> {
        let listed = self.controls.shortcuts.iter().filter(|shortcut| shortcut.is_in_menu);
        listed
            .filter_map(|shortcut| {
                Some((shortcut.label, Rc::new(shortcut.action.clone()?) as AnyAction))
            })
            .collect()
    }

    fn backdrop(&self, theme: &Theme) -> Art {
        S::backdrop(theme)
    }

    fn draw(&mut self, pen: &mut Pen<'_>, context: &Context, is_top: bool) {
        let items = pen.drawing.scene.items.len();
        let labels = pen.drawing.labels.len();
        // Only drawing shows that the focused control is gone, and then its heir must be lit.
        for is_last_try in [false, true] {
            pen.drawing.scene.items.truncate(items);
            pen.drawing.labels.truncate(labels);
            let mut frame = Frame::new(pen, &mut self.controls, context.device);
            self.screen.draw(&mut frame, context);
            if is_top {
                frame.draw_hints();
            }
            if is_last_try || !self.controls.settle() {
                break;
            }
        }
    }

    fn update(&mut self, context: &mut Context) {
        self.screen.update(context);
    }

    fn update_covered(&mut self, context: &mut Context) -> Option<Duration> {
        self.screen.update_covered(context)
    }

    fn input(&mut self, input: &Input, context: &mut Context) {
        if self.screen.input(input, context) {
            return;
        }
        if let Some(key) = input.as_key() {
            self.input(&Input::Key(key), context);
        } else if let Some(action) = self.controls.interpret(input) {
            self.screen.act(action, context);
        }
    }

    fn cover(&mut self, context: &mut Context) {
        self.screen.cover(context);
    }

    fn close(self: Box<Self>, context: &mut Context) {
        self.screen.close(context);
    }

    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let shortcuts = self.controls.shortcuts.iter();
        let bindings = shortcuts.filter_map(|shortcut| {
            let key = shortcut.key_on(context.device)?;
            Some(Binding { key, is_group: shortcut.action.is_none(), label: shortcut.label })
        });
        bindings.collect()
    }

    #[cfg(test)]
    fn out_of_reach(&self) -> usize {
        self.controls.out_of_reach()
    }

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<S>().rsplit("::").next().unwrap_or_default()
    }
}
