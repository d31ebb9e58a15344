use std::path::PathBuf;

use super::{Direction, Point};

/// What the player or the system did. The platform gives places in pixels; screens get them in
/// layout units.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    PointAt(Point),
    Press(Point),
    Release(Point),
    /// The right button. Where a screen has no use for it, it is Backspace.
    SecondaryPress(Point),
    SecondaryRelease(Point),
    /// Notches of the wheel; down is positive.
    Scroll(f32),
    Key(Key),
    Text(String),
    /// What an input method has composed so far, in place of the last. It ends as `Text`, or empty.
    Composition(String),
    Pasted(String),
    /// A key, while a text field is open. It repeats while it is held.
    Edit {
        edit: Edit,
        is_repeat: bool,
    },
    /// The window lost the keyboard.
    FocusLost,
    /// The window was hidden, or the machine slept.
    Away,
    Dropped(PathBuf),
}

impl Input {
    /// The key that it counts as, if the screen has no use for it as it is.
    pub fn as_key(&self) -> Option<Key> {
        match *self {
            Self::SecondaryPress(_) => Some(Key::Backspace),
            Self::Edit { edit, is_repeat } => edit.key().filter(|key| !is_repeat || key.repeats()),
            _ => None,
        }
    }
}

impl From<Edit> for Input {
    fn from(edit: Edit) -> Self {
        Self::Edit { edit, is_repeat: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Move(Motion),
    /// Moves the caret, and selects what it passes.
    Select(Motion),
    /// Deletes the selection, or else what the caret would pass.
    Delete(Motion),
    SelectAll,
    Copy,
    Cut,
}

impl Edit {
    fn key(self) -> Option<Key> {
        Some(match self {
            Self::Move(Motion::Back) => Key::Arrow(Direction::Left),
            Self::Move(Motion::Forward) => Key::Arrow(Direction::Right),
            Self::Move(Motion::Start) => Key::Home,
            Self::Move(Motion::End) => Key::End,
            Self::Delete(Motion::Forward) => Key::Delete,
            _ => return None,
        })
    }
}

/// Where a caret goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Back,
    Forward,
    WordBack,
    WordForward,
    Start,
    End,
}

/// Where an input came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Touch,
    Keyboard,
    /// With the number that tells it from other pads.
    Pad(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Also a pad's cross or stick.
    Arrow(Direction),
    /// Also a pad's A.
    Enter,
    Space,
    Escape,
    Tab,

    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F11,
    /// A lower-case Latin letter or a digit, whatever the layout.
    Char(char),
    /// The same, with Ctrl or Cmd.
    Ctrl(char),
    Pad(Button),
}

impl Key {
    /// Holding any other must not play move after move, delete game after game, or answer a
    /// question as it opens.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Arrow(_) | Self::Backspace | Self::PageUp | Self::PageDown)
    }
}

/// A pad's buttons, by their names on an Xbox pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    Select,
    Start,
}
