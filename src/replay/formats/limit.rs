use std::fmt;

/// A limit on one game. A game within all of them fits a replay file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Limit {
    /// The length of its text.
    GameBytes,
    /// Its moves.
    Moves,
    /// Its comments.
    Comments,
    /// Its marks, comments, SGF properties and variations, with the moves in those.
    Annotations,
    /// Its tags.
    Tags,
    /// The length of a PDN tag's value.
    TagValue,
    /// Variations inside one another.
    Depth,
    /// The stones that SGF sets up.
    Stones,
}

impl Limit {
    /// The most that is allowed.
    pub const fn most(self) -> usize {
        match self {
            // A game with a book's worth of notes is a tenth of this.
            Self::GameBytes => 4 << 20,
            // The longest real games have a few hundred.
            Self::Moves => 10_000,
            Self::Comments => 50_000,
            Self::Annotations => 100_000,
            // Real games have up to thirty.
            Self::Tags => 500,
            // The FEN of a full board takes a tenth of this.
            Self::TagValue => 4 << 10,
            // Some editors nest once for every move, and a Gobang game can have 400.
            Self::Depth => 1_000,
            // SGF has letters for no more points.
            Self::Stones => 26 * 26,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.most();
        match self {
            Self::GameBytes => write!(f, "{} MiB in a game", most >> 20),
            Self::Moves => write!(f, "{most} moves in a game"),
            Self::Comments => write!(f, "{most} comments in a game"),
            Self::Annotations => write!(f, "{most} annotations in a game"),
            Self::Tags => write!(f, "{most} tags in a game"),
            Self::TagValue => write!(f, "{} KiB in a tag", most >> 10),
            Self::Depth => write!(f, "{most} variations inside one another"),
            Self::Stones => write!(f, "{most} stones set up"),
        }
    }
}
