//! The page of the person who is present.

use strum::VariantArray;

use super::{medals, ratings, rivals};
use crate::rules::Family;
use crate::ui::context::Context;
use crate::ui::kit::{Button, Frame, Input, Key, Scroll, Style, cycle};
use crate::ui::route::{Go, Route};
use crate::ui::screen::Screen;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    Ratings,
    Medals,
    Rivals,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Tab),
    Game(Family),
    Scores,
    Edit,
    Back,
}

pub struct PersonPage {
    tab: Tab,
    /// The game whose rating is drawn.
    family: Family,
    scroll: Scroll,
}

impl PersonPage {
    pub fn new(context: &Context) -> Self {
        Self {
            tab: Tab::Ratings,
            family: context.person().last_game().unwrap_or(Family::ALL[0]),
            scroll: Scroll::default(),
        }
    }
}

impl Screen for PersonPage {
    type Action = Action;
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let person = context.person();
        let mut body = frame.body().middle(1400.0, if frame.is_tall() { 1300.0 } else { 800.0 });
        let mut head = body.cut_top((body.h * 0.13).clamp(72.0, 100.0), 12.0);
        frame.portrait(head.cut_left(head.h, 20.0), Some(person));
        frame.text(
            head.cut_top(head.h * 0.58, 0.0),
            &words.person(person).to_uppercase(),
            Style::title(40.0, theme.warm),
        );
        frame.text(head, &words.tally(&context.career().overall), Style::plain(22.0, theme.text));
        let pages = Tab::VARIANTS.iter().map(|&tab| (tab.into(), Action::Show(tab)));
        let edit = if person.is_guest() { "name" } else { "do-change" };
        let tabs: Vec<_> =
            pages.chain([("scores", Action::Scores), (edit, Action::Edit)]).collect();
        let tabs = tabs
            .into_iter()
            .map(|(label, action)| (words.get(label), action == Action::Show(self.tab), action));
        frame.tabs(body.cut_top(50.0, 16.0), tabs);
        match self.tab {
            Tab::Ratings => {
                if let Some(&Action::Game(family)) = frame.focus() {
                    self.family = family;
                }
                ratings::draw(frame, body, self.family, context.career(), Action::Game);
            }
            Tab::Medals => context
                .achievements(context.person_id())
                .iter()
                .for_each(|achievements| medals::draw(frame, body, achievements)),
            Tab::Rivals => rivals::draw(frame, body, &mut self.scroll, context),
        }
        frame.prefer(Action::Show(self.tab));
        let [previous, next] =
            [-1, 1].map(|steps| Action::Show(cycle(Tab::VARIANTS, &self.tab, steps)));
        frame.shortcut(Key::Char('q'), "do-previous-page", previous).pad(Button::LB);
        frame.shortcut(Key::Char('e'), "do-next-page", next).pad(Button::RB);
        frame.choose_and_back(Action::Back);
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        self.tab == Tab::Rivals && self.scroll.input(input, context.now)
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show(tab) => self.tab = tab,
            Action::Game(family) => self.family = family,
            Action::Scores => context.open(Route::Scores),
            Action::Edit => context.open(Route::PersonEditor(context.person_id())),
            Action::Back => context.go(Go::Back),
        }
    }
}
