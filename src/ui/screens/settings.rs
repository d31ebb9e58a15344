use strum::VariantArray;

use crate::locale::{languages, say};
use crate::storage::{Pace, Settings, ThemeName};
use crate::ui::context::{Context, Options};
use crate::ui::kit::{Frame, cycle};
use crate::ui::route::Go;
use crate::ui::screen::Screen;
use crate::ui::sound::Sound;

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Language,
    Theme,
    Animation,
    LargeText,
    Sound,
    Volume,
    Fullscreen,
}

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
        Setting::Theme => words.get(settings.theme.into()),
        Setting::Animation => words.get(settings.animation.into()),
        Setting::LargeText => switch(settings.large_text),
        Setting::Sound => switch(!context.is_muted()),
        Setting::Volume => say!(words, "percent", number = settings.volume.percent()),
        Setting::Fullscreen => switch(context.is_fullscreen()),
    }
}

impl Screen for SettingsScreen {
    type Action = Action;

    fn draw(&mut self, frame: &mut Frame<'_, '_, Action>, context: &Context) {
        let words = frame.words;
        let mut body = frame.body().middle(820.0, 640.0);
        frame.heading(&mut body, &words.get("settings"));
        frame.panel(body, 24.0);
        for (row, &setting) in body
            .inset(32.0, 28.0)
            .grid(1, Setting::VARIANTS.len(), body.h * 0.03)
            .zip(Setting::VARIANTS)
        {
            let place = frame.field(row, &words.get(setting.into()));
            frame.stepper(place, &value(setting, context), |steps| Action::Change(setting, steps));
        }
        frame.choose_and_back(Action::Back);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let Action::Change(setting, steps) = action else {
            return context.go(Go::Back);
        };
        match setting {
            Setting::Language => {
                let choices: Vec<_> =
                    [Settings::SYSTEM_LANGUAGE].into_iter().chain(languages()).collect();
                let next = cycle(&choices, &language(context), steps).to_owned();
                context.get_mut::<Options>().language = None;
                context.change_settings(|settings| settings.language = next);
            }
            Setting::Theme => {
                context.change_settings(|s| s.theme = cycle(ThemeName::VARIANTS, &s.theme, steps))
            }
            Setting::Animation => context
                .change_settings(|s| s.animation = cycle(Pace::VARIANTS, &s.animation, steps)),
            Setting::LargeText => context.change_settings(|s| s.large_text = !s.large_text),
            Setting::Sound => context.toggle_mute(),
            Setting::Volume => context.change_settings(|s| s.volume = s.volume.plus(10 * steps)),
            Setting::Fullscreen => context.toggle_fullscreen(),
        }
        context.play(matches!(setting, Setting::Sound | Setting::Volume).then_some(Sound::Again));
    }
}
