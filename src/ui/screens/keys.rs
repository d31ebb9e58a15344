//! The list of all keys, made from the shortcuts of the screen below.

use crate::ui::context::Context;
use crate::ui::kit::{Device, Frame, Input, Key, Style};
use crate::ui::route::Go;
use crate::ui::screen::{Binding, Screen};

const ROW: f32 = 42.0;

pub struct KeyList {
    bindings: Vec<Binding>,
    letters_are_text: bool,
}

impl KeyList {
    pub fn new(bindings: Vec<Binding>, letters_are_text: bool) -> Self {
        Self { bindings, letters_are_text }
    }
}

impl Screen for KeyList {
    type Action = ();

    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, ()>, _: &Context) {
        let words = frame.words;
        let is_pad = matches!(frame.device, Device::Pad(_));
        let mut bindings = self.bindings.clone();
        for (key, label) in
            [(Key::Char('m'), "do-mute"), (Key::F11, "fullscreen"), (Key::F1, "do-keys")]
        {
            let is_text = self.letters_are_text && matches!(key, Key::Char(_));
            if !is_pad && !is_text && bindings.iter().all(|binding| binding.key != key) {
                bindings.push(Binding { key, is_group: false, label });
            }
        }
        let columns = if bindings.len() > 10 && !frame.is_tall() { 3 } else { 2 };
        let rows = bindings.len().div_ceil(columns).max(1);
        let inner = frame.sheet(&words.get("do-keys"), 380.0 * columns as f32, rows as f32 * ROW);
        let cells = inner.grid(columns, 1, 14.0).flat_map(|column| column.grid(1, rows, 0.0));
        for (mut cell, binding) in cells.zip(bindings) {
            let name = frame.key_name(binding.key, binding.is_group);
            let width = frame.key_cap(cell, &name, 17.0, is_pad);
            cell.cut_left(width.max(72.0), 10.0);
            let style = Style::plain(19.0, frame.theme.text);
            frame.text(cell, &words.get(binding.label), style);
        }
        frame.back(());
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        if matches!(input, Input::Key(_) | Input::Press(_)) {
            self.act((), context);
        }
        true
    }

    fn act(&mut self, (): (), context: &mut Context) {
        context.go(Go::Back);
    }
}
