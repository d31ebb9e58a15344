//! A closed terminal ends the program as SIGTERM does, which SDL turns into a quit event.
#![allow(unsafe_code)]

use libc::{SIG_IGN, SIGHUP, SIGTERM, c_int, sighandler_t};

extern "C" fn terminate(_: c_int) {
    // SAFETY: `raise` may be called in a signal handler.
    unsafe { libc::raise(SIGTERM) };
}

pub fn treat_as_terminate() {
    // SAFETY: the handler touches none of the program's state.
    unsafe {
        // Under `nohup` the signal is ignored, and must stay so.
        if libc::signal(SIGHUP, terminate as *const () as sighandler_t) == SIG_IGN {
            libc::signal(SIGHUP, SIG_IGN);
        }
    }
}
