//! The targets of `convert` that are drawn.

use std::ops::ControlFlow;

use anyhow::Result;

use crate::cli::args::Global;
use crate::cli::progress_bar;
use crate::play::Record;
use crate::storage::ThemeName;
use crate::ui::export::Export;

/// The last position, as a PNG.
pub fn picture(record: Record, global: &Global) -> Result<Vec<u8>> {
    let plies = record.plies();
    Ok(export(record, global).png(plies)?)
}

/// Nothing is written before it is complete, so Ctrl+C cancels it cleanly.
pub fn film(record: Record, global: &Global) -> Result<Vec<u8>> {
    let export = export(record, global);
    let bar = progress_bar(export.record.plies() as u64);
    let progress = |done| {
        bar.set_position(done as u64);
        ControlFlow::Continue(())
    };
    Ok(export.gif(progress)?.unwrap_or_default())
}

fn export(record: Record, global: &Global) -> Export {
    Export::new(record, global.lang.iter().cloned().collect(), ThemeName::Night)
}
