//! Choosing what to export, and waiting for it.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use crate::disk::write_whole;
use crate::locale::say;
use crate::replay;
use crate::storage::unused_path;
use crate::task::Task;
use crate::ui::context::{Context, Effect, Options};
use crate::ui::export::Export;
use crate::ui::kit::{Dialog, Frame, Weight};
use crate::ui::route::Go;
use crate::ui::screen::Screen;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Gif,
    Png,
    Text,
    ShowFolder,
    Cancel,
}

enum Progress {
    /// So many moves are done.
    Moves(usize),
    Done(io::Result<PathBuf>),
}

pub struct Exporting {
    export: Arc<Export>,
    /// The position for a picture.
    ply: usize,
    task: Task<Progress>,
    moves_done: usize,
    saved: Option<PathBuf>,
}

impl Exporting {
    pub fn new(export: Export, ply: usize) -> Self {
        Self { export: Arc::new(export), ply, task: Task::default(), moves_done: 0, saved: None }
    }

    fn start(&mut self, is_film: bool, context: &Context) {
        let export = Arc::clone(&self.export);
        let ply = self.ply;
        let name = format!(
            "{}.{}",
            replay::file_stem(export.record.header()),
            if is_film { "gif" } else { "png" }
        );
        let path = context.get::<Options>().pictures.join(name);
        self.task = Task::spawn(move |worker| {
            let report = |moves| {
                worker.send(Progress::Moves(moves));
                if worker.is_cancelled() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            let bytes =
                if is_film { export.gif(report).transpose() } else { Some(export.png(ply)) };
            if let Some(bytes) = bytes
                && !worker.is_cancelled()
            {
                let path = unused_path(&path);
                let written = bytes.and_then(|bytes| write_whole(&path, &bytes, false));
                worker.send(Progress::Done(written.map(|()| path)));
            }
        });
    }
}

impl Screen for Exporting {
    type Action = Action;

    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        if let Some(path) = &self.saved {
            return frame.dialog(Dialog {
                title: words.get("do-export"),
                text: say!(words, "exported", path = path.display().to_string()),
                answers: vec![("do-open-folder", Action::ShowFolder), ("do-done", Action::Cancel)],
            });
        }
        if !self.task.is_running() {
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
        }
        let [bar, button] = frame.sheet(&words.get("exporting"), 620.0, 124.0).rows(16.0);
        frame.bar(
            bar.middle(bar.w, 14.0),
            self.moves_done as f32 / self.export.record.plies().max(1) as f32,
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
        self.task.is_running()
    }

    fn update(&mut self, context: &mut Context) {
        if !self.task.is_running() {
            return;
        }
        let done = loop {
            match self.task.poll() {
                Some(Progress::Moves(moves)) => self.moves_done = moves,
                Some(Progress::Done(done)) => break done,
                None if self.task.is_running() => return,
                None => break Err(io::ErrorKind::Other.into()),
            }
        };
        self.task = Task::default();
        match done {
            Ok(path) => self.saved = Some(path),
            Err(cause) => {
                context.notify(say!(context.words, "export-failed", cause = cause.to_string()));
                context.go(Go::Back);
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Gif | Action::Png => return self.start(action == Action::Gif, context),
            Action::Text => context.copy(&self.export.record),
            Action::ShowFolder => {
                context.effects.push(Effect::Open(context.get::<Options>().pictures.clone()))
            }
            Action::Cancel => {}
        }
        context.go(Go::Back);
    }
}
