//! `parlour tablebase`: builds a variant's endings into the data folder.

use std::io::Write;

use anyhow::{Context, Result};

use super::args::{Global, Tablebase};
use super::{BadUsage, printable, progress_bar};
use crate::engine::{Engine, has_cached_tablebase};

pub fn run(args: &Tablebase, global: &Global, out: &mut dyn Write) -> Result<()> {
    let start = args.variant.start();
    if !has_cached_tablebase(&start) {
        return Err(BadUsage(format!("{} has no endings to keep on disk", args.variant)).into());
    }
    let folder = global.folder()?.tablebases();
    let mut engine = Engine::with_cache(Some(folder.clone()));
    let bar = progress_bar(1).with_message("this takes about a minute");
    let cannot_write = || format!("cannot write to {}", folder.display());
    while engine.try_prepare(&start).with_context(cannot_write)? {}
    drop(bar);
    Ok(writeln!(out, "{}", printable(&folder.display().to_string()))?)
}
