//! `settings.toml`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml::Table;

use super::format::{FileFormat, Newer, decode_toml, encode_toml};
use super::{Damage, Named, Shared, as_text};
use crate::engine::Level;
use crate::play::{Seat, TimeControl};
use crate::rules::{BoardOption, BoardOptions, BySide, Family, Position, Side, Variant};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    /// A language code, or `system`.
    pub language: String,
    pub theme: ThemeName,
    pub animation: Pace,
    pub large_text: bool,
    pub volume: Volume,
    pub mute: bool,
    pub fullscreen: bool,
    /// The owner's name, and that of the second person at a board.
    pub names: [String; 2],
    pub import_folder: Option<PathBuf>,
    /// The variant on each cabinet, by the ids of both.
    variants: BTreeMap<String, String>,
    /// The last set-up of each variant, by its id.
    setups: BTreeMap<String, Setup>,
    /// What a later release or the player added. It is written back as it was.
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

/// The choices of the match set-up screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Setup {
    #[serde(with = "as_text")]
    pub first: Seat,
    #[serde(with = "as_text")]
    pub second: Seat,
    #[serde(with = "as_text")]
    pub first_clock: TimeControl,
    #[serde(with = "as_text")]
    pub second_clock: TimeControl,
    /// 0 plays on without end.
    pub games: u32,
    /// `None` is the usual board.
    pub size: Option<u8>,
    pub stones: Option<u8>,
    pub swap2: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub balanced: bool,
}

impl Setup {
    pub fn seats(self) -> BySide<Seat> {
        BySide([self.first, self.second])
    }

    pub fn with_seat(self, side: Side, seat: Seat) -> Self {
        match side {
            Side::First => Self { first: seat, ..self },
            Side::Second => Self { second: seat, ..self },
        }
    }

    pub fn set_option(&mut self, option: BoardOption, value: u8) {
        match option {
            BoardOption::Size | BoardOption::Pits => self.size = Some(value),
            BoardOption::Stones => self.stones = Some(value),
        }
    }

    pub fn start(self, variant: Variant) -> Position {
        let sized = self.size.map(|size| variant.sized(size)).unwrap_or_default();
        variant
            .position(BoardOptions { stones: self.stones, ..sized }, "start")
            .unwrap_or_else(|_| variant.start())
    }
}

impl Default for Setup {
    /// A newcomer's first game.
    fn default() -> Self {
        Self {
            first: Seat::Human,
            second: Seat::Computer(Level::LOWEST),
            first_clock: TimeControl::Untimed,
            second_clock: TimeControl::Untimed,
            games: 0,
            size: None,
            stones: None,
            swap2: false,
            balanced: false,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Self::SYSTEM_LANGUAGE.into(),
            theme: ThemeName::Night,
            animation: Pace::Normal,
            large_text: false,
            volume: Volume(70),
            mute: false,
            fullscreen: true,
            names: Default::default(),
            import_folder: None,
            variants: BTreeMap::new(),
            setups: BTreeMap::new(),
            unknown: Table::new(),
        }
    }
}

impl Settings {
    pub const SYSTEM_LANGUAGE: &str = "system";

    /// If the file seats another game's classic, the usual opponent takes its place.
    pub fn setup(&self, variant: Variant) -> Setup {
        let setup = self.setups.get(variant.id()).copied().unwrap_or_default();
        let [first, second] = setup
            .seats()
            .0
            .map(|seat| if seat.plays(variant.family()) { seat } else { Setup::default().second });
        Setup { first, second, ..setup }
    }

    /// The variant that a game's cabinet offers.
    pub fn variant(&self, family: Family) -> Variant {
        let chosen = self.variants.get(family.id()).and_then(|id| id.parse::<Variant>().ok());
        chosen.filter(|variant| variant.family() == family).unwrap_or(family.usual())
    }

    pub fn set_variant(&mut self, variant: Variant) {
        self.variants.insert(variant.family().id().into(), variant.id().into());
    }

    pub fn set_setup(&mut self, variant: Variant, setup: Setup) {
        self.setups.insert(variant.id().into(), setup);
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
        let text =
            "volume = 900\ntheme = 'day'\nlater = 1\n[setups.kalah]\nfirst = 'cat'\nsecond = '5'";
        let (settings, fault, _home) = load(text.as_bytes());
        assert_eq!((settings.theme, settings.volume), (ThemeName::Day, Volume(70)));
        assert_eq!(settings.setup(Variant::Kalah).second.to_string(), "5");
        assert_eq!(settings.unknown["later"], toml::Value::Integer(1));
        let Some(FileFault::Damaged { damage, kept_at }) = fault else { panic!("{fault:?}") };
        assert_eq!(damage.entries, ["setups.kalah.first", "volume"]);
        assert_eq!(std::fs::read_to_string(kept_at).unwrap(), text);
    }

    #[test]
    fn a_classic_is_seated_only_at_its_own_game() {
        let text = "[setups.kalah]\nsecond = 'classic'\n[setups.russian]\nsecond = 'classic'";
        let (settings, _, _home) = load(text.as_bytes());
        let seats = [Variant::Kalah, Variant::Russian].map(|game| settings.setup(game).second);
        assert_eq!(seats.map(|seat| seat.to_string()), ["classic", "1"]);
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
        let text = "\u{feff}mute = true\r\nnames = ['Зоя', '']\r\n";
        let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &wide] {
            let (settings, fault, _home) = load(bytes);
            assert_eq!((settings.mute, settings.names[0].as_str(), fault), (true, "Зоя", None));
        }
    }
}
