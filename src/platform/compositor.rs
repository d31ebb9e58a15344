//! X11's request to be shown without the compositor, which SDL can make only for good.

use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use sdl2::video::Window;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
use x11rb::wrapper::ConnectionExt as _;

/// `None` if the request could not be made, which costs nothing but speed.
pub fn bypass(window: &Window, is_on: bool) -> Option<()> {
    if window.subsystem().current_video_driver() != "x11" {
        return None;
    }
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let (server, _) = x11rb::connect(None).ok()?;
    let name = server.intern_atom(false, b"_NET_WM_BYPASS_COMPOSITOR").ok()?.reply().ok()?.atom;
    let id = u32::try_from(handle.window).ok()?;
    let value = [u32::from(is_on)];
    let request = server.change_property32(PropMode::REPLACE, id, name, AtomEnum::CARDINAL, &value);
    request.ok()?.check().ok()
}
