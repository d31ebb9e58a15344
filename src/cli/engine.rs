//! `parlour engine`: level 8 for other programs.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::args::Global;
use crate::protocol::{Protocol, serve_gomocup, serve_hub, serve_nboard};

pub fn run(protocol: Protocol, global: &Global, out: &mut dyn Write) -> Result<()> {
    Ok(match protocol {
        Protocol::Gomocup => serve_gomocup(io::stdin(), out),
        Protocol::Hub => serve_hub(io::stdin(), out, global.tablebases()),
        Protocol::Nboard => serve_nboard(io::stdin(), out),
    }?)
}

/// Piskvork knows a Gomocup engine by its name, and starts it with no arguments.
pub fn is_named_as_a_brain() -> bool {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let name = program.file_name().unwrap_or_default().to_ascii_lowercase();
    name.as_encoded_bytes().starts_with(b"pbrain-")
}
