use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::ui::{Direction, Edit, Key, Motion};

#[derive(Debug, PartialEq)]
pub enum Stroke {
    Key(Key),
    Paste,
    Quit,
}

pub fn translate(
    keycode: Option<Keycode>,
    scancode: Option<Scancode>,
    held: Mod,
    is_repeat: bool,
) -> Option<Stroke> {
    let key = key(keycode, scancode, held)?;
    if is_repeat && !key.repeats() {
        return None;
    }
    let command = held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
    let alt = held.intersects(Mod::LALTMOD | Mod::RALTMOD);
    Some(match key {
        Key::Enter if alt => Stroke::Key(Key::F11),
        // Alt belongs to the desktop, and AltGr to typing.
        _ if alt => return None,
        Key::Char('v') if command => Stroke::Paste,
        Key::Char('q') if command => Stroke::Quit,
        Key::Char(letter) if command => Stroke::Key(Key::Ctrl(letter)),
        key => Stroke::Key(key),
    })
}

/// What a key does in a text field, if anything.
pub fn edit(keycode: Option<Keycode>, scancode: Option<Scancode>, held: Mod) -> Option<Edit> {
    let control = held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD);
    let gui = held.intersects(Mod::LGUIMOD | Mod::RGUIMOD);
    let alt = held.intersects(Mod::LALTMOD | Mod::RALTMOD);
    let [back, forward] = match () {
        // As on a Mac.
        () if gui => [Motion::Start, Motion::End],
        () if control || alt => [Motion::WordBack, Motion::WordForward],
        () => [Motion::Back, Motion::Forward],
    };
    let motion = match key(keycode, scancode, held)? {
        Key::Arrow(Direction::Left) => back,
        Key::Arrow(Direction::Right) => forward,
        Key::Home => Motion::Start,
        Key::End => Motion::End,
        Key::Backspace => return Some(Edit::Delete(back)),
        Key::Delete => return Some(Edit::Delete(forward)),
        // Windows reports AltGr as Ctrl with Alt.
        _ if alt || !(control || gui) => return None,
        Key::Char('a') => return Some(Edit::SelectAll),
        Key::Char('c') => return Some(Edit::Copy),
        Key::Char('x') => return Some(Edit::Cut),
        _ => return None,
    };
    let shift = held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
    Some(if shift { Edit::Select(motion) } else { Edit::Move(motion) })
}

fn key(keycode: Option<Keycode>, scancode: Option<Scancode>, held: Mod) -> Option<Key> {
    // A Mac has no Num Lock.
    let has_digits = held.contains(Mod::NUMMOD) || cfg!(target_os = "macos");
    if !has_digits && let Some(keycode) = scancode.and_then(without_num_lock) {
        return named(keycode);
    }
    keycode.and_then(named).or_else(|| character(keycode, scancode).map(Key::Char))
}

fn without_num_lock(scancode: Scancode) -> Option<Keycode> {
    Some(match scancode {
        Scancode::Kp0 => Keycode::INSERT,
        Scancode::Kp1 => Keycode::END,
        Scancode::Kp2 => Keycode::DOWN,
        Scancode::Kp3 => Keycode::PAGEDOWN,
        Scancode::Kp4 => Keycode::LEFT,
        Scancode::Kp5 => Keycode::CLEAR,
        Scancode::Kp6 => Keycode::RIGHT,
        Scancode::Kp7 => Keycode::HOME,
        Scancode::Kp8 => Keycode::UP,
        Scancode::Kp9 => Keycode::PAGEUP,
        Scancode::KpPeriod => Keycode::DELETE,
        _ => return None,
    })
}

fn named(keycode: Keycode) -> Option<Key> {
    Some(match keycode {
        Keycode::UP => Key::Arrow(Direction::Up),
        Keycode::DOWN => Key::Arrow(Direction::Down),
        Keycode::LEFT => Key::Arrow(Direction::Left),
        Keycode::RIGHT => Key::Arrow(Direction::Right),
        Keycode::RETURN | Keycode::KP_ENTER => Key::Enter,
        Keycode::SPACE => Key::Space,
        Keycode::ESCAPE => Key::Escape,
        Keycode::TAB => Key::Tab,
        Keycode::BACKSPACE => Key::Backspace,
        Keycode::DELETE => Key::Delete,
        Keycode::HOME => Key::Home,
        Keycode::END => Key::End,
        Keycode::PAGEUP => Key::PageUp,
        Keycode::PAGEDOWN => Key::PageDown,
        Keycode::F1 => Key::F1,
        Keycode::F11 => Key::F11,
        _ => return None,
    })
}

/// A Latin letter goes by what is printed on its key, as on a French keyboard. Digits, and the
/// letters of other alphabets, go by the key's place on an American one.
fn character(keycode: Option<Keycode>, scancode: Option<Scancode>) -> Option<char> {
    let printed = keycode.and_then(|keycode| char::from_u32(keycode.into_i32() as u32));
    let placed = |first: Scancode, names: &str| {
        names.chars().nth(usize::try_from(scancode? as i32 - first as i32).ok()?)
    };
    let digit = placed(Scancode::Num1, "1234567890").or(placed(Scancode::Kp1, "1234567890"));
    let letter = match printed {
        Some(sign) if sign.is_ascii() => None,
        _ => placed(Scancode::A, "abcdefghijklmnopqrstuvwxyz"),
    };
    printed.filter(char::is_ascii_alphanumeric).or(digit).or(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn the_keypad_has_digits_only_with_num_lock() {
        let keys = [Mod::NUMMOD, Mod::NOMOD]
            .map(|held| [Scancode::Kp4, Scancode::Kp5].map(|place| key(None, Some(place), held)));
        assert_eq!(keys[0], [Some(Key::Char('4')), Some(Key::Char('5'))]);
        assert_eq!(keys[1], [Some(Key::Arrow(Direction::Left)), None]);
    }

    #[test]
    fn shortcuts_work_on_russian_and_french_layouts() {
        for (printed, place, meant) in [
            ('г', Scancode::U, Some('u')),
            ('a', Scancode::Q, Some('a')),
            ('m', Scancode::Semicolon, Some('m')),
            (',', Scancode::M, None),
            ('&', Scancode::Num1, Some('1')),
            ('à', Scancode::Num0, Some('0')),
            ('\0', Scancode::Kp0, Some('0')),
            ('é', Scancode::Num2, Some('2')),
        ] {
            let stroke =
                translate(Keycode::from_i32(printed as i32), Some(place), Mod::NUMMOD, false);
            assert_eq!(stroke, meant.map(|meant| Stroke::Key(Key::Char(meant))), "{printed}");
        }
    }
}
