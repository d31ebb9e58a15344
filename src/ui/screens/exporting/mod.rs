//! Choosing what to export, and waiting for it.

mod games;
mod tournament;

use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use games::Written;
use tournament::TournamentExport;

use crate::disk::{unused_path, write_whole};
use crate::locale::{Localizer, say};
use crate::play::Record;
use crate::replay::{self, Format};
use crate::rules::Family;
use crate::storage::{DiskWriter, Source, file_name};
use crate::task::{Task, Worker};
use crate::ui::context::{Context, Effect, Options};
use crate::ui::export::Export;
use crate::ui::kit::{Dialog, Frame, Style, Weight};
use crate::ui::route::Go;
use crate::ui::screen::Screen;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// `None` for each game's usual one.
    File(Option<Format>),
    Gif,
    Png,
    Table,
    Copy,
    ShowFolder,
    Cancel,
}

enum Progress {
    Share(f32),
    Done(io::Result<Written>),
}

enum Subject {
    /// With the line that pictures are made of, and the position for a still one.
    One {
        record: Box<Record>,
        pictures: Box<Export>,
        ply: usize,
    },
    Many(Vec<(Source, Family)>),
    Tournament(Box<TournamentExport>),
}

pub struct Exporting {
    subject: Arc<Subject>,
    task: Task<Progress>,
    share: f32,
    written: Option<Written>,
}

impl Subject {
    fn formats(&self) -> Vec<Option<Format>> {
        match self {
            Self::One { record, .. } => games::formats(record.position().variant().family(), 1)
                .chain([Format::Parlour])
                .map(Some)
                .collect(),
            Self::Many(all) if all.iter().all(|(_, family)| *family == all[0].1) => {
                games::formats(all[0].1, all.len()).map(Some).collect()
            }
            Self::Many(_) => vec![None],
            Self::Tournament(export) if export.count() == 0 => Vec::new(),
            Self::Tournament(export) => export.formats(),
        }
    }

    fn write_games(
        &self,
        format: Option<Format>,
        stem: &Path,
        worker: &Worker<Progress>,
    ) -> io::Result<Written> {
        let all: Box<dyn Iterator<Item = _>> = match self {
            Self::Tournament(export) => return export.write_games(format, stem),
            Self::One { record, .. } => Box::new([Some(Record::clone(record))].into_iter()),
            Self::Many(all) => Box::new(all.iter().enumerate().map(|(done, (source, _))| {
                worker.send(Progress::Share(done as f32 / all.len() as f32));
                Some(source.open().ok()?.record)
            })),
        };
        games::write(all, format, stem, || worker.is_cancelled())
    }

    fn write_picture(
        &self,
        is_film: bool,
        stem: &Path,
        worker: &Worker<Progress>,
    ) -> io::Result<Written> {
        let Self::One { pictures, ply, .. } = self else { return Ok(Written::default()) };
        let report = |moves| {
            worker.send(Progress::Share(moves as f32 / pictures.record.plies().max(1) as f32));
            if worker.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let bytes = if is_film { pictures.gif(report)? } else { Some(pictures.png(*ply)?) };
        let mut written = Written::default();
        if let Some(bytes) = bytes
            && !worker.is_cancelled()
        {
            let path = unused_path(&stem.with_extension(if is_film { "gif" } else { "png" }));
            write_whole(&path, &bytes, false)?;
            written.paths.push(path);
        }
        Ok(written)
    }
}

impl Exporting {
    pub fn of_one(record: Record, pictures: Export, ply: usize) -> Self {
        Self::new(Subject::One { record: record.into(), pictures: pictures.into(), ply })
    }

    /// There is at least one.
    pub fn of_many(games: Vec<(Source, Family)>) -> Self {
        Self::new(Subject::Many(games))
    }

    pub fn of_tournament(id: u64, context: &Context) -> Option<Self> {
        Some(Self::new(Subject::Tournament(TournamentExport::new(id, context)?.into())))
    }

    fn new(subject: Subject) -> Self {
        Self { subject: subject.into(), task: Task::default(), share: 0.0, written: None }
    }

    fn start(&mut self, action: Action, context: &Context) {
        let subject = Arc::clone(&self.subject);
        let Options { pictures, documents, .. } = context.get();
        let folder: &PathBuf =
            if matches!(action, Action::Gif | Action::Png) { pictures } else { documents };
        let today = context.date().format("%F");
        let stem = folder.join(match &*subject {
            Subject::One { record, .. } if record.header().date().is_none() => {
                format!("{today}_{}", record.position().variant())
            }
            Subject::One { record, .. } => replay::file_stem(record.header()),
            Subject::Many(games) => format!("{today}_{}-games", games.len()),
            Subject::Tournament(export) => format!("{today}_{}", export.stem()),
        });
        let wait_for_writes = context.get::<DiskWriter>().barrier();
        self.task = Task::spawn(move |worker| {
            wait_for_writes();
            worker.send(Progress::Done(match (action, &*subject) {
                (Action::Table, Subject::Tournament(export)) => export.write_table(&stem),
                (Action::File(format), _) => subject.write_games(format, &stem, worker),
                _ => subject.write_picture(action == Action::Gif, &stem, worker),
            }));
        });
    }

    fn draw_choice(&self, frame: &mut Frame<'_, '_, Action>) {
        let words = frame.words;
        let name = |format| match format {
            None if matches!(*self.subject, Subject::Tournament(_)) => {
                words.get("export-all-games")
            }
            None => words.get("do-export"),
            Some(Format::Parlour) => words.get("replay"),
            Some(format) => Format::extension(format).to_uppercase(),
        };
        let files =
            self.subject.formats().into_iter().map(|format| (name(format), Action::File(format)));
        let mut rows = vec![files.collect::<Vec<_>>()];
        let text = match &*self.subject {
            Subject::One { .. } => {
                let others = [
                    ("export-gif", Action::Gif),
                    ("export-png", Action::Png),
                    ("export-text", Action::Copy),
                ];
                rows.push(others.map(|(label, action)| (words.get(label), action)).into());
                words.get("export-what")
            }
            Subject::Many(games) => say!(words, "export-games", count = games.len()),
            Subject::Tournament(export) => {
                rows[0].push((words.get("export-table"), Action::Table));
                say!(words, "export-tournament", count = export.count())
            }
        };
        rows.push(vec![(words.get("do-cancel"), Action::Cancel)]);
        let mut inner =
            frame.sheet(&words.get("do-export"), 800.0, 84.0 + 66.0 * rows.len() as f32);
        let style = Style::plain(22.0, frame.theme.text).centred();
        frame.paragraph(inner.cut_top(84.0, 0.0), &text, style);
        for buttons in rows {
            let row = inner.cut_top(66.0, 0.0).middle(240.0 * buttons.len() as f32, 52.0);
            for (place, (label, action)) in row.grid(buttons.len(), 1, 14.0).zip(buttons) {
                frame.button(place, &label, Weight::Plain, action);
            }
        }
        frame.choose_and_back(Action::Cancel);
    }
}

fn describe(written: &Written, words: &Localizer) -> String {
    // The first names the folder of all.
    let paths =
        written.paths.iter().enumerate().map(|(index, path)| {
            if index == 0 { path.display().to_string() } else { file_name(path) }
        });
    let mut lines = vec![say!(words, "exported", path = words.list(paths))];
    lines.extend(written.lacks_annotations.then(|| words.get("export-lacks-annotations")));
    lines.extend(
        (written.unread > 0).then(|| say!(words, "import-refused", count = written.unread)),
    );
    lines.join("\n")
}

impl Screen for Exporting {
    type Action = Action;

    const IS_OVERLAY: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let words = frame.words;
        match &self.written {
            Some(written) => frame.dialog(Dialog {
                title: words.get("do-export"),
                text: describe(written, words),
                answers: vec![("do-open-folder", Action::ShowFolder), ("do-done", Action::Cancel)],
            }),
            None if self.task.is_running() => {
                frame.progress(&words.get("exporting"), self.share, Action::Cancel)
            }
            None => self.draw_choice(frame),
        }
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
                Some(Progress::Share(share)) => self.share = share,
                Some(Progress::Done(done)) => break done,
                None if self.task.is_running() => return,
                None => break Err(io::ErrorKind::Other.into()),
            }
        };
        self.task = Task::default();
        let cause = match done {
            Ok(written) if !written.paths.is_empty() => return self.written = Some(written),
            Ok(written) => say!(context.words, "import-refused", count = written.unread),
            Err(cause) => cause.to_string(),
        };
        context.notify(say!(context.words, "export-failed", cause = cause));
        context.go(Go::Back);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, &*self.subject) {
            (Action::File(_) | Action::Gif | Action::Png | Action::Table, _) => {
                return self.start(action, context);
            }
            (Action::Copy, Subject::One { record, .. }) => context.copy(record),
            (Action::ShowFolder, _) => {
                let folder =
                    self.written.as_ref().and_then(|written| written.paths.first()?.parent());
                context.effects.extend(folder.map(|folder| Effect::Open(folder.into())));
            }
            (Action::Copy | Action::Cancel, _) => {}
        }
        context.go(Go::Back);
    }
}
