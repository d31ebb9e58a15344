//! The one place where screens are made.

use super::context::Context;
use super::export::Export;
use super::route::{Route, Viewing};
use super::screen::{AnyScreen, host};
use super::screens::*;

/// `below` is the screen that is on top so far. `None` if there is nothing to show; the player has
/// then been told why, if they need to be.
pub fn open(
    route: Route,
    below: &dyn AnyScreen,
    context: &mut Context,
) -> Option<Box<dyn AnyScreen>> {
    Some(match route {
        Route::Analysis { game, ply, view, recital } => {
            host(Study::of_line(&game, ply, view, recital, context))
        }
        Route::Attract(family) => host(Attract::new(family, context)),
        Route::Bookmark(position) => host(Bookmark::in_the_library(position)),
        Route::SavePosition(position) => host(Bookmark::saving(position, context)),
        Route::Branching(record, ply) => host(Branching::new(*record, ply, context)),
        Route::PlayFrom(position) => host(Branching::from_position(&position, context)),
        Route::ClockEditor { controls, sides_of, then } => {
            host(ClockEditor::new(controls, sides_of, then))
        }
        Route::Coach(family) => host(CoachScreen::new(family, context)),
        Route::Editor(position, view) => host(Editor::new(&position, view)),
        Route::EditorAsLeft(start) => host(Editor::as_it_was_left(&start, context)),
        Route::EditorOfSaved(position) => host(Editor::of_saved(&position)),
        Route::Export { record, line, view, ply } => {
            let export = Export::new(*line, context.locales(), context.theme());
            host(Exporting::of_one(*record, Export { view, ..export }, ply))
        }
        Route::ExportAll(games) => host(Exporting::of_many(games)),
        Route::ExportTournament(id) => host(Exporting::of_tournament(id, context)?),
        Route::Engines(start, then) => host(EnginesScreen::new(start, then)?),
        Route::FileBrowser => host(Browser::of_games(context)),
        Route::ProgramBrowser(then) => host(Browser::of_programs(then, context)),
        Route::FileFaults => host(FileFaults::new(context)?),
        Route::Game(record) => host(GameScreen::new(*record, context)),
        Route::Resume(source) => host(GameScreen::resume(source.as_ref(), context)?),
        Route::Import(import, variant) => match import.open(variant, context)? {
            Imported::Many => host(GameList::new(import, variant)),
            Imported::One(replay) => host(Study::new(*replay, None, Viewing::NotYetKept, context)),
        },
        Route::ImportedGame { import, index, variant } => {
            let replay = import.open_game(index, variant, context)?;
            host(Study::new(replay, None, Viewing::NotYetKept, context))
        }
        Route::Keys => host(KeyList::new(below.bindings(context), below.takes_text())),
        Route::Menu => host(Menu::new("do-menu", below.menu())),
        Route::Choice(title, lines) => host(Menu::new(title, lines)),
        Route::Hosting => host(SetupScreen::for_hosting(context)),
        Route::Joining => host(JoinScreen::new(context)),
        Route::Lobby(session) => host(Lobby::new(session, context)),
        Route::NetworkGame(record, session) => {
            host(GameScreen::over_network(*record, *session, context))
        }
        Route::Library => host(LibraryScreen::new(context)),
        Route::Collection(folder) => host(LibraryScreen::of_collection(folder, context)),
        Route::GamesReaching(games, position) => {
            host(LibraryScreen::reaching(games, position, context))
        }
        Route::KeepAll(keep) => host(Keeping::new(*keep, context)),
        Route::Picker { title, variants, current, then } => {
            host(Picker::new(title, variants, current, then))
        }
        Route::People => host(PeopleScreen::new(None)),
        Route::Partner(then) => host(PeopleScreen::new(Some(then))),
        Route::PersonEditor(id) => host(PersonEditor::new(id)),
        Route::PersonPage => host(PersonPage::new(context)),
        Route::Ladder(family) => host(LadderScreen::new(family)),
        Route::Course(family) => host(CourseScreen::new(family)),
        Route::CourseTask(family, index) => host(Practice::of_the_course(family, index)?),
        Route::Positions => host(PositionsScreen::default()),
        Route::Prompt { title, text, rows, then } => host(Prompt::new(title, text, rows, then)),
        Route::Puzzles(shelf) => host(Practice::from_shelf(shelf, context)?),
        Route::PuzzleOfTheDay(set) => host(Practice::of_the_day(set, context)?),
        Route::Rush(set) => host(Practice::rush(set, context)?),
        Route::Retry(exercise, view) => host(Practice::retry(*exercise, view)),
        Route::Roster { start, current, then } => host(Roster::new(start, current, then)),
        Route::Rules(variant) => host(RulesPage::new(variant)),
        Route::Run { family, is_counting: false } => host(RunScreen::new(family)),
        Route::Run { family, is_counting: true } => host(RunScreen::new(family).counting(context)),
        Route::Scores => host(ScoresScreen::new(context)),
        Route::Settings => host(SettingsScreen),
        Route::Setup(family) => host(SetupScreen::new(family)),
        Route::Tournaments => host(TournamentList::default()),
        Route::Tournament(id) => host(TournamentScreen::new(id, context)),
        Route::TournamentSetup(id) => host(TournamentSetup::new(id)),
        Route::Candidates(id) => host(Candidates::new(id)),
        Route::Tutor { variant, leads_to_a_game } => host(Tutor::new(variant, leads_to_a_game)),
        Route::Study { replay, source, viewing } => {
            host(Study::new(*replay, source, viewing, context))
        }
        Route::Recording(source, position) => {
            host(Study::open(source, position.as_ref(), context)?)
        }
    })
}
