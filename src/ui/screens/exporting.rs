//! Choosing what to export, and waiting for it.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::JoinHandle;

use crate::disk::write_whole;
use crate::profile::unused_path;
use crate::replay;
use crate::ui::arcade::{Arcade, Go};
use crate::ui::export::Export;
use crate::ui::kit::{Dialog, Frame, Weight, say};
use crate::ui::screen::Screen;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Gif,
    Png,
    Text,
    Cancel,
}

struct Job {
    /// The moves done. The thread stops when it is the last to hold this.
    progress: Arc<AtomicUsize>,
    thread: JoinHandle<io::Result<Option<PathBuf>>>,
}

pub struct Exporting {
    export: Arc<Export>,
    /// The position for a picture.
    ply: usize,
    job: Option<Job>,
}

impl Exporting {
    pub fn new(export: Export, ply: usize) -> Self {
        Self { export: Arc::new(export), ply, job: None }
    }

    fn start(&mut self, is_film: bool, arcade: &Arcade) {
        let (export, ply, progress) =
            (Arc::clone(&self.export), self.ply, Arc::new(AtomicUsize::new(0)));
        let name = format!(
            "{}.{}",
            replay::file_stem(export.record.header()),
            if is_film { "gif" } else { "png" }
        );
        let (path, done) = (arcade.options.folder.exports().join(name), Arc::clone(&progress));
        let thread = std::thread::spawn(move || {
            let is_wanted = || Arc::strong_count(&done) > 1;
            let report = |moves| {
                done.store(moves, Relaxed);
                if is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let bytes = if is_film { export.gif(report)? } else { Some(export.png(ply)?) };
            let path = unused_path(&path);
            bytes
                .filter(|_| is_wanted())
                .map(|bytes| write_whole(&path, &bytes, false).map(|()| path))
                .transpose()
        });
        self.job = Some(Job { progress, thread });
    }
}

impl Screen for Exporting {
    type Action = Action;

    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Arcade) {
        let (theme, words) = (frame.theme, frame.words);
        let Some(job) = &self.job else {
            let answers = vec![
                ("export-gif", Action::Gif),
                ("export-png", Action::Png),
                ("export-text", Action::Text),
                ("do-cancel", Action::Cancel),
            ];
            return frame.dialog(Dialog {
                title: words.get("do-export"),
                text: words.get("export-what"),
                answers,
            });
        };
        let [bar, button] = frame.sheet(&words.get("exporting"), 620.0, 124.0).rows(16.0);
        frame.bar(
            bar.middle(bar.w, 14.0),
            job.progress.load(Relaxed) as f32 / self.export.record.plies().max(1) as f32,
            theme.warm,
        );
        frame.button(
            button.middle(240.0, button.h),
            &words.get("do-cancel"),
            Weight::Plain,
            Action::Cancel,
        );
        frame.choose_and_back(Action::Cancel);
    }

    fn is_waiting(&self) -> bool {
        self.job.is_some()
    }

    fn update(&mut self, arcade: &mut Arcade) {
        if let Some(job) = self.job.take_if(|job| job.thread.is_finished()) {
            match job.thread.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into())) {
                Ok(path) => arcade.notify(say!(
                    arcade.words,
                    "exported",
                    path = path.unwrap_or_default().display().to_string()
                )),
                Err(cause) => {
                    arcade.notify(say!(arcade.words, "export-failed", cause = cause.to_string()))
                }
            }
            arcade.go(Go::Back);
        }
    }

    fn act(&mut self, action: Action, arcade: &mut Arcade) {
        match action {
            Action::Gif | Action::Png => return self.start(action == Action::Gif, arcade),
            Action::Text => arcade.copy(&self.export.record),
            Action::Cancel => {}
        }
        arcade.go(Go::Back);
    }
}
