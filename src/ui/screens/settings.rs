use strum::VariantArray;

use crate::locale::{languages, say};
use crate::storage::{Pace, Settings, ThemeName};
use crate::ui::context::{Context, Options};
use crate::ui::kit::{Frame, Rect, Style, cycle};
use crate::ui::language::is_offered;
use crate::ui::route::Go;
use crate::ui::screen::Screen;
use crate::ui::sound::Sound;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Language,
    Animation,
    Sound,
    Volume,
    Music,
    Fullscreen,
    Theme,
    LargeText,
    Guide,
    ConfirmToPlace,
    Remarks,
}

const HOUSEHOLD: [Setting; 6] = [
    Setting::Language,
    Setting::Animation,
    Setting::Sound,
    Setting::Volume,
    Setting::Music,
    Setting::Fullscreen,
];
const PERSONAL: [Setting; 5] =
    [Setting::Theme, Setting::LargeText, Setting::Guide, Setting::ConfirmToPlace, Setting::Remarks];

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Change(Setting, i8),
    Back,
}

pub struct SettingsScreen;

fn language(context: &Context) -> &str {
    context.get::<Options>().language.as_ref().unwrap_or(&context.settings().language)
}

fn value(setting: Setting, context: &Context) -> String {
    let words = &context.words;
    let settings = context.settings();
    let switch = |is_on| words.get(if is_on { "on" } else { "off" });
    match setting {
        // Each language goes by its own name, so that a stranger to the present one can find it.
        Setting::Language if languages().any(|code| code == language(context)) => {
            words.get("language-name")
        }
        Setting::Language => say!(words, "language-system", name = words.get("language-name")),
        Setting::Theme => words.get(context.theme().into()),
        Setting::Animation => words.get(settings.animation.into()),
        Setting::LargeText => switch(context.person().large_text),
        Setting::Guide => switch(context.person().guide),
        Setting::ConfirmToPlace => switch(context.person().confirm_to_place),
        Setting::Remarks => switch(!context.person().quiet_opponents),
        Setting::Music => say!(words, "percent", number = settings.music.percent()),
        Setting::Sound => switch(!context.is_muted()),
        Setting::Volume => say!(words, "percent", number = settings.volume.percent()),
        Setting::Fullscreen => switch(context.is_fullscreen()),
    }
}

/// Returns the row that is left over.
fn draw_group(
    frame: &mut Frame<'_, '_, Action>,
    panel: Rect,
    title: &str,
    settings: &[Setting],
    context: &Context,
) -> Option<Rect> {
    let theme = frame.theme;
    frame.panel(panel, 24.0);
    let mut inner = panel.inset(24.0, 18.0);
    frame.text(inner.cut_top(32.0, 10.0), &title.to_uppercase(), Style::title(22.0, theme.dim));
    let mut rows = inner.grid(1, HOUSEHOLD.len(), inner.h * 0.03);
    for (&setting, row) in settings.iter().zip(&mut rows) {
        let label = frame.words.get(setting.into());
        let place = frame.field(row, &label);
        frame.stepper(place, &value(setting, context), |steps| Action::Change(setting, steps));
    }
    rows.next()
}

impl Screen for SettingsScreen {
    type Action = Action;
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let mut body = if frame.is_tall() {
            frame.body().middle(820.0, 1100.0)
        } else {
            frame.body().middle(1400.0, 620.0)
        };
        frame.heading(&mut body, &words.get("settings"));
        let [personal, household] =
            if frame.is_tall() { body.rows(16.0) } else { body.columns(20.0) };
        let title = say!(words, "settings-of", name = words.person(context.person()));
        let spare = draw_group(frame, personal, &title, &PERSONAL, context);
        if let Some(row) = spare
            && let Some(&Action::Change(setting, _)) = frame.focus()
            && PERSONAL[2..].contains(&setting)
        {
            frame.paragraph(
                row.inset(0.0, -4.0),
                &words.get(&format!("{}-about", <&str>::from(setting))),
                Style::plain(19.0, theme.dim),
            );
        }
        draw_group(frame, household, &words.get("settings-of-all"), &HOUSEHOLD, context);
        frame.choose_and_back(Action::Back);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let Action::Change(setting, steps) = action else {
            return context.go(Go::Back);
        };
        match setting {
            Setting::Language => {
                let offered = languages().filter(|language| is_offered(language));
                let choices: Vec<_> =
                    [Settings::SYSTEM_LANGUAGE].into_iter().chain(offered).collect();
                let next = cycle(&choices, &language(context), steps).to_owned();
                context.choose_language(&next);
            }
            Setting::Theme => {
                let theme = cycle(ThemeName::VARIANTS, &context.theme(), steps);
                if context.people().all().len() == 1 && context.person().theme.is_none() {
                    context.change_settings(|settings| settings.theme = theme);
                } else {
                    context.change_person(|person| person.theme = Some(theme));
                }
            }
            Setting::Animation => context
                .change_settings(|s| s.animation = cycle(Pace::VARIANTS, &s.animation, steps)),
            Setting::LargeText => context.change_person(|person| person.large_text ^= true),
            Setting::Guide => context.change_person(|person| person.guide ^= true),
            Setting::ConfirmToPlace => {
                context.change_person(|person| person.confirm_to_place ^= true)
            }
            Setting::Remarks => context.change_person(|person| person.quiet_opponents ^= true),
            Setting::Music => context.change_settings(|s| s.music = s.music.plus(10 * steps)),
            Setting::Sound => context.toggle_mute(),
            Setting::Volume => context.change_settings(|s| s.volume = s.volume.plus(10 * steps)),
            Setting::Fullscreen => context.toggle_fullscreen(),
        }
        context.play(matches!(setting, Setting::Sound | Setting::Volume).then_some(Sound::Again));
    }
}
