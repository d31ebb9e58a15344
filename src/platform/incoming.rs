//! What comes from other programs as bytes. The SDL binding panics where they are not UTF-8, and
//! on a pad button that is newer than itself, so these calls go to SDL directly.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::path::PathBuf;
use std::time::Duration;

use sdl2::event::{Event, EventType};
use sdl2::{EventPump, VideoSubsystem, sys};

use crate::disk::text;

pub enum Incoming {
    Text(String),
    /// What an input method has so far. Empty when it has finished.
    Composition(String),
    File(PathBuf),
    Event(Event),
    Nothing,
}

/// The next event, or `None` once the time is up.
pub fn wait(_events: &mut EventPump, time: Duration) -> Option<Incoming> {
    let mut raw = MaybeUninit::zeroed();
    let millis = i32::try_from(time.as_micros().div_ceil(1000)).unwrap_or(i32::MAX);
    // SAFETY: the pump shows that SDL's events are set up on this thread, and SDL has filled `raw`
    // if it returns 1.
    unsafe {
        (sys::SDL_WaitEventTimeout(raw.as_mut_ptr(), millis) == 1).then(|| read(raw.assume_init()))
    }
}

/// # Safety
/// `raw` must be as SDL gave it.
unsafe fn read(raw: sys::SDL_Event) -> Incoming {
    let buttons = sys::SDL_GameControllerButton::SDL_CONTROLLER_BUTTON_MAX as u8;
    // SAFETY: the type says which field of the union is set. A dropped name and a long
    // composition are ours to free.
    unsafe {
        match EventType::try_from(raw.type_) {
            _ if raw.type_ == sys::SDL_EventType::SDL_TEXTEDITING_EXT as u32 => {
                Incoming::Composition(String::from_utf8_lossy(&take(raw.editExt.text)).into())
            }
            Ok(EventType::TextEditing) => Incoming::Composition(typed(raw.edit.text)),
            Ok(EventType::TextInput) => Incoming::Text(typed(raw.text.text)),
            Ok(EventType::DropFile) => Incoming::File(path(take(raw.drop.file))),
            Ok(EventType::ControllerButtonDown | EventType::ControllerButtonUp)
                if raw.cbutton.button >= buttons =>
            {
                Incoming::Nothing
            }
            _ => Incoming::Event(Event::from_ll(raw)),
        }
    }
}

fn typed(field: [c_char; 32]) -> String {
    let bytes = field.map(|byte| byte as u8);
    String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default()).into()
}

/// The text on the clipboard; empty if there is none.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn clipboard(video: &VideoSubsystem, events: &mut EventPump) -> String {
    #[cfg(target_os = "linux")]
    if video.current_video_driver() == "x11" {
        return text::decode(&x11_clipboard(events).unwrap_or_default(), None);
    }
    // SAFETY: `video` shows that SDL's video is set up, and the text is ours to free.
    text::decode(&unsafe { take(sys::SDL_GetClipboardText()) }, None)
}

/// SDL cannot take a selection that comes in pieces, as any of a megabyte does.
#[cfg(target_os = "linux")]
fn x11_clipboard(events: &mut EventPump) -> Option<Vec<u8>> {
    /// For an owner that never answers. A longer wait would be taken for a suspend.
    const PATIENCE: Duration = Duration::from_secs(1);
    let asking = std::thread::spawn(|| {
        let clipboard = x11_clipboard::Clipboard::new().ok()?;
        let atoms = &clipboard.getter.atoms;
        let load = |target| clipboard.load(atoms.clipboard, target, atoms.property, PATIENCE).ok();
        load(atoms.utf8_string).filter(|bytes| !bytes.is_empty()).or_else(|| load(atoms.string))
    });
    // This program may be the owner, and SDL answers only while it is pumped.
    while !asking.is_finished() {
        events.pump_events();
        std::thread::sleep(Duration::from_millis(1));
    }
    asking.join().ok()?
}

/// # Safety
/// `string` must be null, or a C string of SDL's that nothing else will free.
unsafe fn take(string: *mut c_char) -> Vec<u8> {
    if string.is_null() {
        return Vec::new();
    }
    // SAFETY: as the caller has promised.
    unsafe {
        let bytes = CStr::from_ptr(string).to_bytes().to_vec();
        sys::SDL_free(string.cast());
        bytes
    }
}

#[cfg(unix)]
fn path(name: Vec<u8>) -> PathBuf {
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(name).into()
}

#[cfg(not(unix))]
fn path(name: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&name).into_owned().into()
}
