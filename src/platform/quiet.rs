/// Opens a device with standard error shut. ALSA and Wayland's libraries print there when they
/// find none, which is nothing that a player needs to read.
pub fn quietly<T>(open: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    // The binding panics on an error that is not UTF-8, as one that quotes the environment can be.
    let open = || {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(open))
            .unwrap_or_else(|_| Err("SDL's reason is not text".into()))
    };
    #[cfg(unix)]
    if let (Ok(kept), Ok(nowhere)) =
        (rustix::io::dup(std::io::stderr()), std::fs::File::create("/dev/null"))
    {
        let _ = rustix::stdio::dup2_stderr(nowhere);
        let found = open();
        let _ = rustix::stdio::dup2_stderr(kept);
        return found;
    }
    open()
}
