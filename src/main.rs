//! The `parlour` program.

// No console opens beside the arcade.
#![cfg_attr(feature = "gui", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    parlour::run()
}
