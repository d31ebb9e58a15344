//! `settings.toml`.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::files::put_aside;
use super::shared::Contents;
use super::{Folder, Scribe, SharedFile, as_text, decode_text};
use crate::engine::Level;
use crate::play::{Seat, TimeControl};
use crate::rules::{BoardOptions, BySide, Family, Position, Side, Variant};

const NAME: &str = "settings.toml";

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

/// What was wrong with the file.
#[derive(Debug, PartialEq, Eq)]
pub struct SettingsFault {
    /// The keys whose values were not used; none if the whole file was unreadable.
    pub keys: Vec<String>,
    /// Where the file is now, as it was.
    pub kept_at: PathBuf,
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

    /// Reads all that can be read. A file with a fault is put aside, and a clean one written.
    pub fn load(folder: &Folder, scribe: &Scribe) -> (Self, SharedFile, Option<SettingsFault>) {
        let path = folder.path().join(NAME);
        let table = match std::fs::read(&path) {
            Ok(bytes) => decode_text(&bytes).and_then(|text| text.parse::<Table>().ok()),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Some(Table::new())
            }
            // It may be a good file, and readable again later.
            Err(_) => {
                let (settings, fault) =
                    (Self::default(), SettingsFault { keys: Vec::new(), kept_at: path });
                return (settings.clone(), SharedFile::new(NAME, &settings), Some(fault));
            }
        };
        let (mut accepted, mut keys) = (Table::new(), Vec::new());
        accept(table.as_ref().unwrap_or(&Table::new()), &mut Vec::new(), &mut accepted, &mut keys);
        let settings: Self = accepted.try_into().unwrap_or_default();
        let file = SharedFile::new(NAME, &settings);
        if table.is_some() && keys.is_empty() {
            return (settings, file, None);
        }
        let kept_at = put_aside(&path).inspect(|_| file.save(&settings, scribe)).unwrap_or(path);
        (settings, file, Some(SettingsFault { keys, kept_at }))
    }
}

impl Contents for Settings {}

/// Copies each value of `table`, which lies at `path`, unless it would spoil the settings.
fn accept(table: &Table, path: &mut Vec<String>, accepted: &mut Table, refused: &mut Vec<String>) {
    for (key, value) in table {
        let with = |value: Value| {
            let mut tried = accepted.clone();
            let parent = path
                .iter()
                .try_fold(&mut tried, |table, key| table.get_mut(key)?.as_table_mut())?;
            parent.insert(key.clone(), value);
            tried.clone().try_into::<Settings>().is_ok().then_some(tried)
        };
        let (whole, emptied) = (with(value.clone()), with(Table::new().into()));
        path.push(key.clone());
        match (whole, emptied.zip(value.as_table())) {
            (Some(tried), _) => *accepted = tried,
            (None, Some((tried, inner))) => {
                *accepted = tried;
                accept(inner, path, accepted, refused);
            }
            (None, None) => refused.push(path.join(".")),
        }
        path.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(bytes: &[u8]) -> (Settings, Option<SettingsFault>, tempfile::TempDir) {
        let home = tempfile::tempdir().unwrap();
        let folder = Folder::new(home.path());
        std::fs::write(folder.path().join(NAME), bytes).unwrap();
        let load = || {
            let (settings, _, fault) = Settings::load(&folder, &Scribe::new(&folder));
            (settings, fault)
        };
        let (settings, fault) = load();
        assert_eq!(load(), (settings.clone(), None));
        (settings, fault, home)
    }

    #[test]
    fn one_bad_value_leaves_the_rest() {
        let text =
            "volume = 900\ntheme = 'day'\nlater = 1\n[setups.kalah]\nfirst = 'cat'\nsecond = '5'";
        let (settings, fault, _home) = load(text.as_bytes());
        assert_eq!((settings.theme, settings.volume), (ThemeName::Day, Volume(70)));
        assert_eq!(settings.setup(Variant::Kalah).second.to_string(), "5");
        assert_eq!(settings.unknown["later"], Value::Integer(1));
        let fault = fault.unwrap();
        assert_eq!(fault.keys, ["setups.kalah.first", "volume"]);
        assert_eq!(std::fs::read_to_string(fault.kept_at).unwrap(), text);
    }

    #[test]
    fn a_classic_is_seated_only_at_its_own_game() {
        let text = "[setups.kalah]\nsecond = 'classic'\n[setups.russian]\nsecond = 'classic'";
        let (settings, _, _home) = load(text.as_bytes());
        let seats = [Variant::Kalah, Variant::Russian].map(|game| settings.setup(game).second);
        assert_eq!(seats.map(|seat| seat.to_string()), ["classic", "1"]);
    }

    #[test]
    fn a_damaged_file_is_kept_aside() {
        let (settings, fault, _home) = load(b"theme = \xff");
        assert_eq!(settings, Settings::default());
        assert_eq!(std::fs::read(fault.unwrap().kept_at).unwrap(), b"theme = \xff");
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
