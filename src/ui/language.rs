//! Which languages can be shown. The program's own fonts have no Chinese.

use crate::locale::Localizer;
use crate::render::has_font_for;

fn can_be_shown(words: &Localizer) -> bool {
    has_font_for(&words.get("language-name"))
}

pub fn is_offered(language: &str) -> bool {
    can_be_shown(&Localizer::new([language.into()]))
}

/// In the first of the wanted locales that can be shown.
pub(super) fn words_for(wanted: Vec<String>) -> Localizer {
    Localizer::first_usable(wanted, can_be_shown)
}
