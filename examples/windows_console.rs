//! `parlour.com`, which runs the `parlour.exe` beside it.
//!
//! A Windows shell does not wait for a program that has a window, and prefers `.com` to `.exe`. So
//! with this one, `parlour` ends before the next prompt, and gives its exit status.

use std::env;
use std::process::{Command, exit};

fn main() -> std::io::Result<()> {
    let program = env::current_exe()?.with_file_name("parlour.exe");
    exit(Command::new(program).args(env::args_os().skip(1)).status()?.code().unwrap_or(1))
}
