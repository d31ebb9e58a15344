//! Tells the player at the start what is wrong with the stored files.

use crate::locale::{Localizer, say};
use crate::storage::{Damage, FileFault, Library};
use crate::ui::context::{Context, Effect};
use crate::ui::kit::{Dialog, Frame};
use crate::ui::route::Go;
use crate::ui::screen::Screen;

/// Enough to find the place by, and few enough to fit.
const MOST_NAMED: usize = 4;

/// One message at a time, the last first.
pub struct FileFaults(Vec<String>);

impl FileFaults {
    /// `None` if all is well.
    pub fn new(context: &mut Context) -> Option<Self> {
        let faults = context.file_faults();
        let tell = |(file, fault): &(String, FileFault)| describe(file, fault, &context.words);
        let mut messages: Vec<_> = faults.iter().map(tell).collect();
        context.effects.extend(messages.iter().cloned().map(Effect::Warn));
        messages.reverse();
        (!messages.is_empty()).then_some(Self(messages))
    }
}

/// The library finds these after the start, and too little is at stake to stop the player for it.
pub fn report_side_files(context: &mut Context) {
    while let Some((file, fault)) = context.get_mut::<Library>().repair_notes() {
        context.warn(describe(&file, &fault, &context.words));
    }
}

fn describe(file: &str, fault: &FileFault, words: &Localizer) -> String {
    match fault {
        FileFault::Newer => say!(words, "stored-newer", file = file),
        FileFault::Stuck => say!(words, "stored-stuck", file = file),
        FileFault::ToBeMended(damage) => {
            say!(words, "stored-to-mend", file = file, places = places(damage, words))
        }
        FileFault::Damaged { damage, kept_at } => say!(
            words,
            "stored-damaged",
            file = file,
            places = places(damage, words),
            path = kept_at.display().to_string()
        ),
    }
}

fn places(damage: &Damage, words: &Localizer) -> String {
    let lines = damage.lines.iter().map(|line| say!(words, "stored-line", line = line.to_string()));
    let entries = damage.entries.iter().map(|entry| entry.chars().take(60).collect());
    let mut places: Vec<String> = lines.chain(entries).take(MOST_NAMED + 1).collect();
    if let Some(more) = places.get_mut(MOST_NAMED) {
        *more = "…".into();
    }
    words.list(places)
}

impl Screen for FileFaults {
    type Action = ();

    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, ()>, _: &Context) {
        frame.dialog(Dialog {
            title: frame.words.get("stored-title"),
            text: self.0.last().cloned().unwrap_or_default(),
            answers: vec![("do-ok", ())],
        });
        frame.prefer(());
    }

    fn act(&mut self, (): (), context: &mut Context) {
        self.0.pop();
        if self.0.is_empty() {
            context.repair_files();
            context.go(Go::Back);
        }
    }
}
