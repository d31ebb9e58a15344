use super::draughts::{self, Draughts};
use super::gobang::Gobang;
use super::kalah::Kalah;
use super::{Board, Position, PositionError};

/// One of the three games. Its variants share a board and a way of moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Family {
    /// Sowing stones round pits.
    Kalah,
    /// Jumping pieces on a chequered board.
    Draughts,
    /// Five in a row.
    Gobang,
}

impl Family {
    /// The name in settings and translations, such as `draughts`.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A rule set. It parses from, and displays as, its id.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Variant {
    /// Kalah, won by holding more than half of the stones.
    Kalah,
    /// Five or more in a row.
    Gobang,
    /// Russian draughts.
    Russian,
}

/// Changes to a variant's usual board. `None` keeps what is usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardOptions {
    /// Gobang: points along an edge, 9 to 20.
    pub size: Option<u8>,
    /// Kalah: pits a side, 4 to 6.
    pub pits: Option<u8>,
    /// Kalah: stones a pit, 1 to 6.
    pub stones: Option<u8>,
}

impl Variant {
    /// The whole catalogue.
    pub const ALL: &[Variant] = <Self as strum::VariantArray>::VARIANTS;

    /// The name in commands and files, such as `russian`. It never changes.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The game that this is a variant of.
    pub fn family(self) -> Family {
        match self {
            Variant::Kalah => Family::Kalah,
            Variant::Gobang => Family::Gobang,
            Variant::Russian => Family::Draughts,
        }
    }

    /// The usual start, on the usual board.
    pub fn start(self) -> Position {
        self.position(BoardOptions::default(), "start")
            .expect("the usual board is within its own limits")
    }

    /// Reads a position: Kalah's rows, Gobang's moves, a draughts FEN, or `start`.
    ///
    /// # Errors
    /// If the text or an option does not fit the variant.
    pub fn position(self, options: BoardOptions, text: &str) -> Result<Position, PositionError> {
        for (option, value, family) in [
            ("size", options.size, Family::Gobang),
            ("number of pits", options.pits, Family::Kalah),
            ("number of stones", options.stones, Family::Kalah),
        ] {
            if value.is_some() && family != self.family() {
                let variant = self;
                return Err(PositionError::NoSuchOption { variant, option });
            }
        }
        let text = Some(text.trim()).filter(|text| !text.eq_ignore_ascii_case("start"));
        let board = match self {
            Variant::Kalah => Board::Kalah(match text {
                Some(text) => Kalah::parse(text, options.pits)?,
                None => Kalah::new(options.pits.unwrap_or(6), options.stones.unwrap_or(6))?,
            }),
            Variant::Gobang => {
                Board::Gobang(Gobang::parse(options.size.unwrap_or(19), text.unwrap_or(""))?)
            }
            Variant::Russian => Board::Draughts(Draughts::parse(&draughts::RUSSIAN, text)?),
        };
        Ok(Position::new(self, board))
    }

    /// The options for a board whose [`Position::size`] is `size`.
    pub fn sized(self, size: u8) -> BoardOptions {
        let only_in = |family| (self.family() == family).then_some(size);
        BoardOptions { size: only_in(Family::Gobang), pits: only_in(Family::Kalah), stones: None }
    }
}
