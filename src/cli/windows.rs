//! Windows opens no console for the arcade, so its commands use that of whatever started them.
#![allow(unsafe_code)]

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE,
    STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

fn is_open(stream: STD_HANDLE) -> bool {
    // SAFETY: neither call takes a pointer, and the second accepts a handle that is not valid.
    unsafe { GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN }
}

pub fn attach_console() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].into_iter();
    // SAFETY: none of the calls takes a pointer, and the handles that are put back stay open.
    unsafe {
        // Attaching would take the place of a redirection.
        let redirected: Vec<_> =
            streams.filter(|&it| is_open(it)).map(|it| (it, GetStdHandle(it))).collect();
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in redirected {
            SetStdHandle(stream, handle);
        }
    }
}

/// Tells of a panic that ends the program. A panic hook would also tell of those that are caught.
pub struct PanicAlert;

impl Drop for PanicAlert {
    fn drop(&mut self) {
        if std::thread::panicking() {
            alert_if_unseen(
                "Parlour has met an internal error. In a terminal, it prints the cause.",
            );
        }
    }
}

/// After a double click there is nowhere else to say why the program ends. A program that reads
/// its output, such as an engine's manager, must not be kept waiting by a message box.
pub fn alert_if_unseen(text: &str) {
    if !is_open(STD_OUTPUT_HANDLE) && !is_open(STD_ERROR_HANDLE) {
        let [text, title] =
            [text, "Parlour"].map(|it| it.encode_utf16().chain([0]).collect::<Vec<_>>());
        // SAFETY: both texts end in a zero, and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR) };
    }
}
