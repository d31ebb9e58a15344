//! What the commands that draw answer in a build without the `gui` feature.

use std::io::Write;

use anyhow::Result;

use super::BadUsage;
use super::args::{Bench, DesktopFiles, GameFile, Global, Play};
use crate::net::Session;
use crate::play::Record;

fn refuse<T>(what: &str) -> Result<T> {
    Err(BadUsage(format!("{what} needs the feature gui, which this Parlour was built without"))
        .into())
}

pub fn hall(_: &Global) -> Result<()> {
    refuse("the arcade")
}

pub fn play(_: &Play, _: &Global) -> Result<()> {
    refuse("play")
}

pub fn watch(_: &GameFile, _: &Global) -> Result<()> {
    refuse("watch")
}

pub fn bench(_: &Bench, _: &Global, _: &mut dyn Write) -> Result<()> {
    refuse("bench")
}

pub fn desktop_files(_: &DesktopFiles) -> Result<()> {
    refuse("desktop-files")
}

pub fn film(_: Record, _: &Global) -> Result<Vec<u8>> {
    refuse("a GIF")
}

pub fn picture(_: Record, _: &Global) -> Result<Vec<u8>> {
    refuse("a PNG")
}

pub fn network(_: &Global, _: impl FnOnce() -> Result<Session>) -> Result<()> {
    refuse("a person's seat")
}
