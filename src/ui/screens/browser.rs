//! Finding a game file or a program, folder by folder.

use std::io;
use std::path::{MAIN_SEPARATOR, MAIN_SEPARATOR_STR, Path, PathBuf};

use is_executable::is_executable;

use crate::locale::say;
use crate::replay::is_game_file;
use crate::ui::context::{Context, Effect};
use crate::ui::kit::{Button, Frame, Input, Key, List, ListAction, Scroll, Style, Weight};
use crate::ui::route::{Go, Route, Then};
use crate::ui::screen::Screen;

const ROW: f32 = 62.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Row(ListAction),
    Up,
    Paste,
    Back,
}

enum Wanted {
    Games,
    Program(Option<Then<PathBuf>>),
}

pub struct Browser {
    wanted: Wanted,
    folder: PathBuf,
    /// Whether it is a file, and its path. Folders come first.
    entries: Vec<(bool, PathBuf)>,
    list: List,
}

fn name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    name.trim_end_matches(MAIN_SEPARATOR).into()
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if cfg!(windows) && folder.as_os_str().is_empty() {
        return Ok(('A'..='Z').map(|letter| format!("{letter}:\\").into()).collect());
    }
    Ok(std::fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
}

impl Browser {
    /// Starts where the last import was, or else at home.
    pub fn of_games(context: &mut Context) -> Self {
        Self::new(Wanted::Games, context.settings().import_folder.clone(), context)
    }

    /// Starts above the engine that was added last, or else at home.
    pub fn of_programs(then: Then<PathBuf>, context: &mut Context) -> Self {
        let last =
            context.programs().filter_map(|program| program.folder.as_deref()?.parent()).last();
        Self::new(Wanted::Program(Some(then)), last.map(Path::to_owned), context)
    }

    fn new(wanted: Wanted, last: Option<PathBuf>, context: &mut Context) -> Self {
        let mut browser =
            Self { wanted, folder: PathBuf::new(), entries: Vec::new(), list: List::default() };
        let last = last.filter(|folder| folder.is_dir());
        browser.enter(last.or_else(std::env::home_dir).unwrap_or_else(|| "/".into()), context);
        browser
    }

    #[cfg(test)]
    pub fn wants_a_program(&self) -> bool {
        matches!(self.wanted, Wanted::Program(_))
    }

    fn choose(&mut self, file: PathBuf, context: &mut Context) {
        match &mut self.wanted {
            Wanted::Games => {
                // The settings file can hold only a path that is text.
                let folder = self.folder.to_str().map(PathBuf::from);
                context.change_settings(|settings| settings.import_folder = folder);
                context.open(Route::file(file));
            }
            Wanted::Program(_) if file.to_str().is_none() => {
                context.notify(context.words.get("path-is-no-text"))
            }
            Wanted::Program(then) => context.answer(then.take(), file),
        }
    }

    /// Above the top of each of Windows' drives is the list of them all, whose path is empty.
    fn parent(&self) -> Option<&Path> {
        let has_drives_above = cfg!(windows) && self.folder.has_root();
        self.folder.parent().or(has_drives_above.then_some(Path::new("")))
    }

    fn enter(&mut self, folder: PathBuf, context: &mut Context) {
        let found = match paths_in(&folder) {
            Ok(found) => found.into_iter(),
            Err(cause) => {
                return context.notify(say!(
                    context.words,
                    "cannot-open",
                    name = name(&folder),
                    cause = cause.to_string()
                ));
            }
        };
        let fits: fn(&Path) -> bool = match self.wanted {
            Wanted::Games => is_game_file,
            Wanted::Program(_) => |path| is_executable(path),
        };
        let is_wanted = |path: &PathBuf| {
            !name(path).starts_with('.') && (path.is_dir() || (path.is_file() && fits(path)))
        };
        let mut entries: Vec<_> =
            found.filter(is_wanted).map(|path| (path.is_file(), path)).collect();
        entries.sort_by_cached_key(|(is_file, path)| (*is_file, name(path).to_lowercase()));
        self.folder = folder;
        self.entries = entries;
        self.list = List::default();
    }
}

impl Screen for Browser {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, _: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let mut body = frame.body().middle(1100.0, f32::MAX);
        let [title, empty] = match self.wanted {
            Wanted::Games => ["import", "import-empty"],
            Wanted::Program(_) => ["do-add-engine", "no-programs"],
        };
        let mut top = Scroll::inner(frame.heading(&mut body, &words.get(title)));
        if matches!(self.wanted, Wanted::Games) {
            frame.button(
                top.cut_right(280.0, 0.0),
                &words.get("do-paste"),
                Weight::Plain,
                Action::Paste,
            );
            frame.shortcut(Key::Char('v'), "do-paste", Action::Paste).pad(Button::Y).hint();
        }
        let mut bar = Scroll::inner(body.cut_top(48.0, 14.0));
        frame.button(
            bar.cut_left(190.0, 18.0),
            &words.get("do-up"),
            Weight::enabled_if(self.parent().is_some()),
            Action::Up,
        );
        frame.text(bar, &self.folder.to_string_lossy(), Style::plain(20.0, theme.dim));
        if self.entries.is_empty() {
            frame.paragraph(
                body.middle(620.0, 160.0),
                &words.get(empty),
                Style::plain(23.0, theme.dim).centred(),
            );
        }
        self.list.draw(frame, body, self.entries.len(), ROW, Action::Row, |pen, rect, index| {
            let (is_file, path) = &self.entries[index];
            let (text, style) = if *is_file {
                (name(path), Style::bold(21.0, theme.text))
            } else {
                (name(path) + MAIN_SEPARATOR_STR, Style::plain(21.0, theme.cool))
            };
            pen.text(rect, &text, style);
        });
        frame.shortcut(Key::Backspace, "do-up", Action::Up).pad(Button::X).hint();
        frame.choose_and_back(Action::Back);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.list.scroll.pointer(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Row(action) => {
                match self.list.act(action).map(|index| self.entries[index].clone()) {
                    Some((true, file)) => self.choose(file, context),
                    Some((false, folder)) => self.enter(folder, context),
                    None => {}
                }
            }
            Action::Up => {
                if let Some(parent) = self.parent().map(Path::to_owned) {
                    self.enter(parent, context);
                }
            }
            Action::Paste => context.effects.push(Effect::Paste),
            Action::Back => context.go(Go::Back),
        }
    }
}
