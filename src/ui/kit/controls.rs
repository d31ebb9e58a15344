//! Turns clicks, keys and pad buttons into a screen's actions, and keeps its focus.

use super::{Button, Direction, Input, Key, Point, Rect};

/// A place on the screen that does something.
pub struct Control<A> {
    pub rect: Rect,
    /// What a click does. It also tells this control from the others.
    pub action: A,
    pub takes_focus: bool,
    /// What the arrows do while it has the focus, instead of moving the focus.
    pub arrows: Vec<(Direction, A)>,
    /// What pressing or dragging at a share of its width does.
    pub slide: Option<fn(f32) -> A>,
}

impl<A> Control<A> {
    pub fn new(rect: Rect, action: A) -> Self {
        Self { rect, action, takes_focus: true, arrows: Vec::new(), slide: None }
    }

    /// One for the pointer only, because a key does the same.
    pub fn clickable(rect: Rect, action: A) -> Self {
        Self { takes_focus: false, ..Self::new(rect, action) }
    }
}

/// A key, the pad button that does the same, and the name of what they do.
#[derive(Clone)]
pub struct Shortcut<A> {
    pub key: Key,
    pub button: Option<Button>,
    /// A key of the catalogue.
    pub label: &'static str,
    /// `None` for a key that the screen handles itself, and that is only listed.
    pub action: Option<A>,
    /// Whether it is shown at the foot of the screen, and not just under F1.
    pub is_hinted: bool,
    /// Whether the screen's menu has it, for those who have no key for it.
    pub is_in_menu: bool,
}

impl<A> Shortcut<A> {
    pub fn pad(&mut self, button: Button) -> &mut Self {
        self.button = Some(button);
        self
    }

    pub fn in_menu(&mut self) -> &mut Self {
        self.is_in_menu = true;
        self
    }

    pub fn hint(&mut self) -> &mut Self {
        self.is_hinted = true;
        self
    }
}

/// The controls of the latest frame, and the state that outlives frames.
pub struct Controls<A> {
    pub all: Vec<Control<A>>,
    pub shortcuts: Vec<Shortcut<A>>,
    pub focus: Option<A>,
    /// Where the focus goes when what had it is gone.
    pub(super) preferred: Option<A>,
    pub(super) hovered: Option<A>,
    pressed: Option<A>,
    /// Whether a veil lies over the screen in this frame, and did in the one before.
    is_veiled: bool,
    was_veiled: bool,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            shortcuts: Vec::new(),
            focus: None,
            preferred: None,
            hovered: None,
            pressed: None,
            is_veiled: false,
            was_veiled: false,
        }
    }
}

impl<A: Clone + PartialEq> Controls<A> {
    pub(super) fn begin_frame(&mut self) {
        self.was_veiled = std::mem::take(&mut self.is_veiled);
        self.clear();
    }

    /// A sheet that opens takes no focus from beneath it, even for a button with the same action.
    pub(super) fn veil(&mut self) {
        if !self.was_veiled {
            self.focus = None;
        }
        self.is_veiled = true;
        self.clear();
    }

    pub(super) fn clear(&mut self) {
        self.all.clear();
        self.shortcuts.clear();
        self.preferred = None;
    }

    fn focusable(&self) -> impl Iterator<Item = &Control<A>> {
        self.all.iter().filter(|control| control.takes_focus)
    }

    fn focused(&self) -> Option<&Control<A>> {
        self.focusable().find(|control| Some(&control.action) == self.focus.as_ref())
    }

    fn at(&self, point: Point) -> Option<&Control<A>> {
        self.all.iter().rfind(|control| control.rect.contains(point))
    }

    /// Gives the focus to a control that exists. True if it had to move.
    pub fn settle(&mut self) -> bool {
        let before = self.focus.clone();
        if self.focused().is_none() {
            self.focus = self.preferred.clone();
        }
        if self.focused().is_none() {
            let first = self.focusable().next().map(|control| control.action.clone());
            self.focus = first;
        }
        self.focus != before
    }

    pub fn interpret(&mut self, input: &Input) -> Option<A> {
        match *input {
            Input::PointAt(point) => self.point_at(point),
            Input::Press(point) => {
                self.pressed = self.at(point).map(|control| control.action.clone());
                self.point_at(point)
            }
            Input::Release(point) => {
                let pressed = self.pressed.take()?;
                self.at(point)
                    .filter(|control| control.action == pressed && control.slide.is_none())?;
                Some(pressed)
            }
            Input::Key(key) => self.key(key),
            Input::FocusLost | Input::Away => {
                self.pressed = None;
                self.hovered = None;
                None
            }
            _ => None,
        }
    }

    fn point_at(&mut self, point: Point) -> Option<A> {
        let held = self.all.iter().find(|control| Some(&control.action) == self.pressed.as_ref());
        if let Some(&Control { rect, slide: Some(slide), .. }) = held {
            return Some(slide(((point.x - rect.x) / rect.w).clamp(0.0, 1.0)));
        }
        self.hovered = self.at(point).map(|control| control.action.clone());
        let under = self.focusable().filter(|control| control.rect.contains(point)).last();
        self.focus = under.map(|control| control.action.clone()).or(self.focus.take());
        None
    }

    /// A stepper keeps Left and Right for itself, so Up and Down lead through a group of steppers in
    /// the order in which they were drawn.
    fn neighbour(&self, from: &Control<A>, direction: Direction) -> Option<&Control<A>> {
        let is_stepper = |control: &Control<A>| {
            control.arrows.iter().any(|(arrow, _)| *arrow == Direction::Left)
        };
        let all: Vec<_> = self.focusable().collect();
        let index = all.iter().position(|control| control.action == from.action)?;
        let next =
            all.get(index.wrapping_add_signed(if direction == Direction::Up { -1 } else { 1 }));
        match next {
            Some(&next) if is_stepper(from) && is_stepper(next) => Some(next),
            _ => {
                let others = all.iter().filter(|control| !is_stepper(from) || !is_stepper(control));
                direction.nearest(from.rect, others.map(|&control| (control.rect, control)))
            }
        }
    }

    /// How many controls the arrows cannot bring the focus to. A list with arrows of its own
    /// counts as reached.
    #[cfg(test)]
    pub fn out_of_reach(&self) -> usize {
        let is_in_list = |control: &&Control<A>| {
            control.arrows.iter().any(|(arrow, _)| matches!(arrow, Direction::Up | Direction::Down))
        };
        let mut reached: Vec<_> =
            self.focused().into_iter().chain(self.focusable().filter(is_in_list)).collect();
        for index in 0.. {
            let Some(&from) = reached.get(index) else { break };
            let free = [Direction::Up, Direction::Down, Direction::Left, Direction::Right]
                .into_iter()
                .filter(|way| from.arrows.iter().all(|(arrow, _)| arrow != way));
            for next in free.filter_map(|way| self.neighbour(from, way)) {
                if reached.iter().all(|control| control.action != next.action) {
                    reached.push(next);
                }
            }
        }
        self.focusable()
            .filter(|control| reached.iter().all(|other| other.action != control.action))
            .count()
    }

    fn key(&mut self, key: Key) -> Option<A> {
        self.hovered = None;
        let pressed = |shortcut: &&Shortcut<A>| {
            shortcut.key == key || shortcut.button.map(Key::Pad) == Some(key)
        };
        if let Some(action) =
            self.shortcuts.iter().filter(pressed).find_map(|shortcut| shortcut.action.clone())
        {
            return Some(action);
        }
        let focused = self.focused()?;
        let next = match key {
            Key::Enter | Key::Space => return Some(focused.action.clone()),
            Key::Arrow(direction) => {
                if let Some((_, action)) =
                    focused.arrows.iter().find(|(arrow, _)| *arrow == direction)
                {
                    return Some(action.clone());
                }
                self.neighbour(focused, direction)
            }
            Key::Tab => {
                let after =
                    self.focusable().skip_while(|control| control.action != focused.action).skip(1);
                after.chain(self.focusable()).next()
            }
            _ => None,
        };
        self.focus = Some(next?.action.clone());
        None
    }
}
