//! Opening rules, which take away the advantage of beginning.

use crate::rules::Side;

/// What a player says during Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Swap2 {
    /// The game opens this way. The player at Black places the first three stones.
    Begin,
    /// The chooser plays on as Black.
    TakeBlack,
    /// The chooser plays on as White, and so moves next.
    TakeWhite,
    /// After three stones: the chooser places two more, and leaves the choice to the other.
    PlaceTwo,
}

/// Where a game stands under its opening rule. Until that is settled, the players go by the sides
/// that they sat down at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    /// There is no such rule.
    Free,
    /// One player places stones of both colours, until there are so many.
    Placing {
        by: Side,
        until: usize,
    },
    Choosing {
        by: Side,
    },
    /// So many moves were drawn for the players.
    Drawn {
        plies: usize,
    },
    /// After so many stones, and perhaps with the colours traded.
    Settled {
        plies: usize,
        is_traded: bool,
    },
}

impl Opening {
    /// The player who is to act, while that is not decided by the position.
    pub fn actor(self) -> Option<Side> {
        match self {
            Self::Placing { by, .. } | Self::Choosing { by } => Some(by),
            Self::Free | Self::Drawn { .. } | Self::Settled { .. } => None,
        }
    }

    pub fn is_under_way(self) -> bool {
        self.actor().is_some()
    }

    /// The moves that belong to it. `None` while it is under way.
    pub fn plies(self) -> Option<usize> {
        match self {
            Self::Free => Some(0),
            Self::Drawn { plies } | Self::Settled { plies, .. } => Some(plies),
            Self::Placing { .. } | Self::Choosing { .. } => None,
        }
    }

    pub fn is_traded(self) -> bool {
        matches!(self, Self::Settled { is_traded: true, .. })
    }

    /// Its moves cannot be taken back.
    pub fn can_go_back_to(self, plies: usize) -> bool {
        self.plies().is_some_and(|own| plies >= own)
    }

    /// Those that are due in place of a move.
    pub fn choices(self) -> &'static [Swap2] {
        match self {
            Self::Choosing { by: Side::First } => &[Swap2::TakeBlack, Swap2::TakeWhite],
            Self::Choosing { by: Side::Second } => {
                &[Swap2::TakeBlack, Swap2::TakeWhite, Swap2::PlaceTwo]
            }
            _ => &[],
        }
    }

    /// `plies` counts the new move.
    pub fn after_move(self, plies: usize) -> Self {
        match self {
            Self::Placing { by, until } if plies == until => Self::Choosing { by: !by },
            other => other,
        }
    }

    /// `None` if the choice is not due.
    pub fn after_choice(self, choice: Swap2, plies: usize, may_begin: bool) -> Option<Self> {
        if choice == Swap2::Begin {
            return may_begin.then_some(Self::Placing { by: Side::First, until: 3 });
        }
        let by = self.actor()?;
        let is_traded = matches!(
            (by, choice),
            (Side::First, Swap2::TakeWhite) | (Side::Second, Swap2::TakeBlack)
        );
        self.choices().contains(&choice).then_some(match choice {
            Swap2::PlaceTwo => Self::Placing { by, until: 5 },
            _ => Self::Settled { plies, is_traded },
        })
    }
}
