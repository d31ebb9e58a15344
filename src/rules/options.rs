//! What can be chosen about a board.

use std::ops::{Index, IndexMut};

/// Changes to a variant's usual board. `None` keeps what is usual.
///
/// ```
/// use parlour::rules::{BoardOptions, Variant};
///
/// let mut options = BoardOptions::default();
/// options.pits = Some(4);
/// options.stones = Some(3);
/// assert_eq!(Variant::Kalah.position(options, "start")?.to_string(), "3,3,3,3,0/3,3,3,3,0 1");
/// # Ok::<(), parlour::rules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardOptions {
    /// Squares or points along an edge.
    pub size: Option<u8>,
    /// Pits a side.
    pub pits: Option<u8>,
    /// Stones a pit.
    pub stones: Option<u8>,
}

/// A field of [`BoardOptions`]. It converts to its flag on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum BoardOption {
    Size,
    Pits,
    Stones,
}

impl BoardOption {
    pub fn name(self) -> &'static str {
        match self {
            Self::Size => "size",
            Self::Pits => "number of pits",
            Self::Stones => "number of stones",
        }
    }
}

impl Index<BoardOption> for BoardOptions {
    type Output = Option<u8>;

    fn index(&self, option: BoardOption) -> &Option<u8> {
        match option {
            BoardOption::Size => &self.size,
            BoardOption::Pits => &self.pits,
            BoardOption::Stones => &self.stones,
        }
    }
}

impl IndexMut<BoardOption> for BoardOptions {
    fn index_mut(&mut self, option: BoardOption) -> &mut Option<u8> {
        match option {
            BoardOption::Size => &mut self.size,
            BoardOption::Pits => &mut self.pits,
            BoardOption::Stones => &mut self.stones,
        }
    }
}

/// An option that a game offers.
#[derive(Clone, Debug)]
pub(crate) struct OptionSpec {
    pub option: BoardOption,
    /// For the command line's help, such as `pits a side`.
    pub meaning: &'static str,
    /// From the least up.
    pub values: Vec<u8>,
}
