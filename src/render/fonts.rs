//! The program's own fonts, and the system's for the letters that those lack.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, Style, Weight};
use swash::{CacheKey, FontRef};

pub(super) const OWN: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/Inter-Medium.otf"),
    include_bytes!("../../assets/fonts/Inter-Bold.otf"),
    include_bytes!("../../assets/fonts/RussoOne-Regular.ttf"),
];

/// Sans-serif families with the mainland's forms of the ideographs. Another font that has them may
/// draw them the Japanese way, or lack the simplified ones.
const CHINESE: [&str; 7] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Microsoft YaHei",
    "PingFang SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
];

/// Listed only when a letter is wanted that our own lack.
static SYSTEM: LazyLock<Mutex<Database>> = LazyLock::new(|| {
    let mut system = Database::new();
    system.load_system_fonts();
    Mutex::new(system)
});

type Data = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub(super) struct Face {
    data: Data,
    offset: u32,
    key: CacheKey,
}

impl Face {
    fn new(data: Data, index: u32) -> Option<Self> {
        let FontRef { offset, key, .. } = FontRef::from_index((*data).as_ref(), index as usize)?;
        Some(Self { data, offset, key })
    }

    pub fn own() -> impl Iterator<Item = Self> {
        OWN.into_iter().filter_map(|file| Self::new(Arc::new(file), 0))
    }

    /// The one of the system's faces with this letter that is most like our text's.
    pub fn of_system(letter: char) -> Option<Self> {
        let mut system = SYSTEM.lock().unwrap_or_else(PoisonError::into_inner);
        let has_it = |data: &[u8], index| {
            FontRef::from_index(data, index as usize).is_some_and(|font| has(font, letter))
        };
        let mut faces: Vec<_> = system.faces().collect();
        faces.sort_by_cached_key(|info| unlikeness(info));
        let id = faces.iter().find(|info| system.with_face_data(info.id, has_it) == Some(true))?.id;
        // SAFETY: a font's file is replaced, never changed in place. A copy would take 20 MB.
        #[allow(unsafe_code)]
        let (data, index) = unsafe { system.make_shared_face_data(id) }?;
        Self::new(data, index)
    }

    pub fn font(&self) -> FontRef<'_> {
        FontRef { data: (*self.data).as_ref(), offset: self.offset, key: self.key }
    }

    pub fn has(&self, letter: char) -> bool {
        has(self.font(), letter)
    }
}

fn has(font: FontRef<'_>, letter: char) -> bool {
    font.charmap().map(letter) != 0
}

fn unlikeness(info: &FaceInfo) -> impl Ord + use<> {
    let is_named = |name: &&str| info.families.iter().any(|(family, _)| family == name);
    let family = CHINESE.iter().position(is_named).unwrap_or(CHINESE.len());
    (family, info.style != Style::Normal, info.weight.0.abs_diff(Weight::MEDIUM.0))
}

/// Whether every letter of a text can be drawn.
pub fn has_font_for(text: &str) -> bool {
    let own: Vec<_> = Face::own().collect();
    text.chars()
        .all(|letter| own.iter().any(|face| face.has(letter)) || Face::of_system(letter).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_can_be_drawn_only_if_some_font_has_each_letter() {
        assert!(has_font_for("Português, Русский"));
        assert!(has_font_for("中文"), "a Chinese font is missing; `make test` installs one");
        assert!(!has_font_for("a\u{50000}"));
    }
}
