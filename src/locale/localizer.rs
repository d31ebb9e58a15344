//! Translations.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// Each language's code and its Fluent text.
const CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
const DEFAULT: &str = "en";

pub fn languages() -> impl Iterator<Item = &'static str> {
    CATALOGUES.iter().map(|&(code, _)| code)
}

/// A message with arguments: `say!(words, "moves", count = 3)`.
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($key, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

pub struct Localizer {
    bundle: FluentBundle<FluentResource>,
}

impl Localizer {
    /// The first of the wanted locales, such as `de-AT` or `ru_RU`, that there is a catalogue for.
    pub fn new(wanted: impl IntoIterator<Item = String>) -> Self {
        Self::first_usable(wanted, |_| true)
    }

    pub fn first_usable(
        wanted: impl IntoIterator<Item = String>,
        is_usable: impl Fn(&Self) -> bool,
    ) -> Self {
        let catalogue = |locale: String| {
            let language = locale.split(['-', '_', '.']).next()?;
            CATALOGUES.iter().find(|(code, _)| code.eq_ignore_ascii_case(language))
        };
        let mut found =
            wanted.into_iter().chain([DEFAULT.into()]).filter_map(catalogue).map(Self::of);
        found.find(is_usable).unwrap_or_else(|| Self::of(&CATALOGUES[0]))
    }

    fn of((code, text): &(&str, &str)) -> Self {
        let mut bundle = FluentBundle::new(
            code.parse::<unic_langid::LanguageIdentifier>().into_iter().collect(),
        );
        // The isolation marks would be drawn as boxes.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new((*text).into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        Self { bundle }
    }

    pub fn get(&self, key: &str) -> String {
        self.format(key, [])
    }

    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(items).join(&self.get("list-separator"))
    }

    /// A text with more in brackets after it.
    pub fn with_aside(&self, text: String, aside: String) -> String {
        self.format("with-aside", [("text", text.into()), ("aside", aside.into())])
    }

    /// A missing message or argument stops a test, and shows as its key in a release.
    pub fn format<const N: usize>(
        &self,
        key: &str,
        arguments: [(&str, FluentValue<'_>); N],
    ) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let arguments = FluentArgs::from_iter(arguments);
        let mut errors = Vec::new();
        let text = pattern
            .map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.map_or_else(|| key.into(), Into::into)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn keys(catalogue: &str) -> BTreeSet<&str> {
        let messages =
            catalogue.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
        messages.filter_map(|line| Some(line.split_once('=')?.0.trim())).collect()
    }

    #[test]
    fn a_language_that_cannot_be_used_gives_way_to_the_next() {
        let name = |wanted: &[&str]| {
            let is_usable = |words: &Localizer| words.get("language-name") != "中文";
            Localizer::first_usable(wanted.iter().map(|&it| it.into()), is_usable)
                .get("language-name")
        };
        assert_eq!([name(&["zh_CN", "xx", "de-AT"]), name(&["zh"])], ["Deutsch", "English"]);
    }

    #[test]
    fn a_list_has_its_languages_commas() {
        let list = |code: &str| Localizer::new([code.into()]).list(["a".into(), "b".into()]);
        assert_eq!([list("en"), list("zh")], ["a, b", "a、b"]);
    }

    #[test]
    fn every_catalogue_parses_and_has_every_message() {
        for (code, text) in CATALOGUES {
            assert!(FluentResource::try_new((*text).into()).is_ok(), "{code}");
            let own = keys(text);
            let others = keys(CATALOGUES[0].1);
            let different: Vec<_> = own.symmetric_difference(&others).collect();
            assert!(different.is_empty(), "{code}: {different:?}");
        }
    }
}
