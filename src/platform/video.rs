//! Finding a display.

use anyhow::{Result, anyhow};
use sdl2::hint::{self, Hint};
use sdl2::{Sdl, VideoSubsystem};

use super::quiet::quietly;

const HINTS: [(&str, &str); 10] = [
    ("SDL_APP_NAME", "Parlour"),
    // A Wayland desktop finds the icon by this. It is for sdl2-compat; SDL 2 takes the program's name.
    ("SDL_APP_ID", "parlour"),
    // These two are switched on only while they are wanted.
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // Otherwise Windows stretches the window on a dense display, which blurs it.
    ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
    // An input method shows its own list of candidates, and sends a long composition whole.
    ("SDL_IME_SHOW_UI", "1"),
    ("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"),
    // Otherwise a window's surface passes through OpenGL, which without a GPU is ten times slower.
    ("SDL_FRAMEBUFFER_ACCELERATION", "0"),
];

pub fn connect(sdl: &Sdl) -> Result<VideoSubsystem> {
    for (name, value) in HINTS {
        hint::set(name, value);
    }
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos"))) && !is_set("SDL_VIDEODRIVER") {
        // Left alone, SDL prefers XWayland, which is blurred on a dense display. With no display at
        // all it would fall back to a driver that runs unseen.
        let drivers = if is_set("WAYLAND_DISPLAY") { "wayland,x11" } else { "x11,kmsdrm" };
        hint::set_with_priority("SDL_VIDEODRIVER", drivers, &Hint::Override);
    }
    quietly(|| sdl.video()).map_err(|cause| anyhow!("no display: {cause}"))
}
