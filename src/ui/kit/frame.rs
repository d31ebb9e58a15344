use std::ops::{Deref, DerefMut};

use super::{Button, Control, Controls, Device, Key, Pen, Rect, Shortcut};

/// What a screen draws on: a pen, and the list of controls that it adds to as it goes.
pub struct Frame<'f, 'p, A> {
    pen: &'f mut Pen<'p>,
    pub(super) controls: &'f mut Controls<A>,
    pub device: Device,
}

impl<'p, A> Deref for Frame<'_, 'p, A> {
    type Target = Pen<'p>;

    fn deref(&self) -> &Pen<'p> {
        self.pen
    }
}

impl<'p, A> DerefMut for Frame<'_, 'p, A> {
    fn deref_mut(&mut self) -> &mut Pen<'p> {
        self.pen
    }
}

impl<'f, 'p, A: Clone + PartialEq> Frame<'f, 'p, A> {
    pub fn new(pen: &'f mut Pen<'p>, controls: &'f mut Controls<A>, device: Device) -> Self {
        controls.begin_frame();
        Self { pen, controls, device }
    }

    /// The window less its margins and the hints at its foot.
    pub fn body(&self) -> Rect {
        let margin = (self.area.w.min(self.area.h) * 0.04).min(44.0);
        let mut body = self.area.inset(margin, 0.0);
        body.cut_top(margin * 0.9, 0.0);
        body.cut_bottom(self.hint_area().h, margin * 0.25);
        body
    }

    /// Adds a control, and says whether it has the focus or the pointer.
    pub fn add(&mut self, mut control: Control<A>) -> bool {
        control.rect = control.rect.within(self.clip);
        let lit = if control.takes_focus { &self.controls.focus } else { &self.controls.hovered };
        let is_lit = lit.as_ref() == Some(&control.action);
        if control.rect.h > 0.0 {
            self.controls.all.push(control);
        }
        is_lit
    }

    pub fn is_pointed_at(&self, action: &A) -> bool {
        self.controls.hovered.as_ref() == Some(action)
    }

    pub fn focus(&self) -> Option<&A> {
        self.controls.focus.as_ref()
    }

    /// Names the control that gets the focus if none has it.
    pub fn prefer(&mut self, action: A) {
        self.controls.preferred = Some(action);
    }

    pub fn move_focus(&mut self, action: A) {
        self.controls.focus = Some(action);
    }

    pub fn shortcut(
        &mut self,
        key: Key,
        label: &'static str,
        action: impl Into<Option<A>>,
    ) -> &mut Shortcut<A> {
        let shortcuts = &mut self.controls.shortcuts;
        let index = shortcuts.len();
        shortcuts.push(Shortcut {
            key,
            button: None,
            label,
            action: action.into(),
            is_hinted: false,
            is_in_menu: false,
        });
        &mut shortcuts[index]
    }

    /// The most usual thing to do: Space, or a pad's A, which arrives as Enter.
    pub fn main_shortcut(&mut self, label: &'static str, action: A) {
        let key = if matches!(self.device, Device::Pad(_)) { Key::Enter } else { Key::Space };
        self.shortcut(key, label, action).pad(Button::A).hint();
    }

    /// Leaves each of a pad's buttons to the first shortcut that has it.
    pub(super) fn share_out_buttons(&mut self) {
        let mut taken = Vec::new();
        for shortcut in
            self.controls.shortcuts.iter_mut().filter(|shortcut| shortcut.action.is_some())
        {
            shortcut.button.take_if(|button| taken.contains(button));
            taken.extend(shortcut.button);
        }
    }

    /// Takes some of the shortcuts so far out of the hints. Their keys still answer.
    pub fn withdraw_hints(&mut self, is_withdrawn: impl Fn(&A) -> bool) {
        for shortcut in &mut self.controls.shortcuts {
            shortcut.is_hinted &= !shortcut.action.as_ref().is_some_and(&is_withdrawn);
        }
    }

    /// Dims all that has been drawn, and switches off its controls.
    pub fn veil(&mut self) {
        let area = self.area;
        let veil = self.theme.veil;
        self.fill(area, 0.0, veil);
        self.cover(area);
        self.controls.veil();
    }

    /// Drops all controls and shortcuts so far.
    pub fn switch_off(&mut self) {
        self.controls.clear();
    }
}
