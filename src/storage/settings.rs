//! `settings.toml`.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml::Table;

use super::format::{FileFormat, Newer, decode_toml, encode_toml};
use super::{Damage, Named, Shared};
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// A language code, or `system`.
    pub language: String,
    pub theme: ThemeName,
    pub animation: Pace,
    pub volume: Volume,
    pub music: Volume,
    pub mute: bool,
    pub fullscreen: bool,
    pub import_folder: Option<PathBuf>,
    /// What another release or the player added. It is written back as it was.
    #[serde(flatten)]
    unknown: Table,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", prefix = "theme-")]
pub enum ThemeName {
    Night,
    Day,
    Mono,
    Contrast,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", prefix = "pace-")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    None,
}

impl Pace {
    /// How many times faster than usual animations run.
    pub fn rate(self) -> f32 {
        match self {
            Pace::Slow => 0.6,
            Pace::Normal => 1.0,
            Pace::Fast => 1.8,
            Pace::None => f32::INFINITY,
        }
    }
}

/// Per cent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Volume(u8);

impl Volume {
    pub fn percent(self) -> u8 {
        self.0
    }

    pub fn plus(self, percent: i8) -> Self {
        Self(self.0.saturating_add_signed(percent).min(100))
    }
}

impl TryFrom<u8> for Volume {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        (percent <= 100).then_some(Self(percent)).ok_or("above 100")
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Self::SYSTEM_LANGUAGE.into(),
            theme: ThemeName::Night,
            animation: Pace::Normal,
            volume: Volume(70),
            music: Volume(50),
            mute: false,
            fullscreen: true,
            import_folder: None,
            unknown: Table::new(),
        }
    }
}

impl Settings {
    pub const SYSTEM_LANGUAGE: &str = "system";

    /// The keys that are no settings, as TOML.
    pub(super) fn other_keys(&self) -> String {
        self.unknown.to_string()
    }
}

impl FileFormat for Settings {
    const IS_EDITED: bool = true;

    fn decode(bytes: &[u8]) -> Result<(Self, Damage), Newer> {
        Ok(decode_toml(bytes))
    }

    fn encode(&self) -> std::io::Result<Vec<u8>> {
        encode_toml(self)
    }
}

impl Shared for Settings {}

impl Named for Settings {
    const FILE: &str = "settings.toml";
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::{Damage, DiskWriter, FileFault, Folder, Store};

    fn load(bytes: &[u8]) -> (Settings, Option<FileFault>, tempfile::TempDir) {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join(Settings::FILE), bytes).unwrap();
        let settings = Store::<Settings>::load(&Folder::new(home.path()));
        (settings.clone(), settings.fault().map(|(_, fault)| fault), home)
    }

    #[test]
    fn one_bad_value_leaves_the_rest() {
        let text = "volume = 900\ntheme = 'day'\nlater = 1\nmute = 'cat'";
        let (settings, fault, _home) = load(text.as_bytes());
        assert_eq!((settings.theme, settings.volume), (ThemeName::Day, Volume(70)));

        assert_eq!(settings.unknown["later"], toml::Value::Integer(1));
        let Some(FileFault::Damaged { damage, kept_at }) = fault else { panic!("{fault:?}") };
        assert_eq!(damage.entries, ["mute", "volume"]);
        assert_eq!(std::fs::read_to_string(kept_at).unwrap(), text);
    }

    #[test]
    fn a_bad_line_is_named_and_its_file_is_left_to_be_mended() {
        for bad in
            ["volume = 5 0", "language = \"de", "names = ['A', 'B'", "names = ['A', 'B]", "mute"]
        {
            let text = format!("theme = 'day'\n{bad}\n\nfullscreen = false\n[setups.kalah]\n");
            let (settings, fault, home) = load(text.as_bytes());
            assert_eq!((settings.theme, settings.fullscreen), (ThemeName::Day, false), "{bad}");
            let damage = Damage { lines: vec![2], entries: Vec::new() };
            assert_eq!(fault, Some(FileFault::ToBeMended(damage)), "{bad}");

            let folder = Folder::new(home.path());
            Store::<Settings>::load(&folder).change(&DiskWriter::new(&folder), |it| it.mute = true);
            assert_eq!(std::fs::read_to_string(home.path().join(Settings::FILE)).unwrap(), text);
        }
    }

    #[test]
    fn a_file_saved_by_notepad_is_read() {
        let text = "\u{feff}mute = true\r\nlanguage = 'Зоя'\r\n";
        let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &wide] {
            let (settings, fault, _home) = load(bytes);
            assert_eq!((settings.mute, settings.language.as_str(), fault), (true, "Зоя", None));
        }
    }
}
