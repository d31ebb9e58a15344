//! Every game and every variant.

use std::any::Any;

use super::games::draughts::{self, Draughts, rule_set};
use super::games::gobang::{FiveRule, Gobang};
use super::games::kalah::{Kalah, KalahRule};
use super::games::reversi::{Aim, Reversi};
use super::games::shatra::Shatra;
use super::{BoardOptions, Game, PositionError, Traits};

/// A game. Its variants share a way of moving, and a cabinet in the hall.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Family {
    /// Turning discs over.
    Reversi,
    /// Sowing stones round pits.
    Kalah,
    /// Jumping pieces on a chequered board.
    Draughts,
    /// Five in a row.
    Gobang,

    /// Jumping with the pieces of chess, between two fortresses.
    Shatra,
}

impl Family {
    /// Every game, in the order of the hall.
    pub const ALL: &[Family] = <Self as strum::VariantArray>::VARIANTS;

    /// The name in settings and translations, such as `draughts`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The name within an English sentence.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Family::Kalah => "Kalah",
            Family::Draughts => "draughts",
            Family::Gobang => "Gobang",
            Family::Reversi => "Reversi",
            Family::Shatra => "Shatra",
        }
    }

    /// The variant that it is shown in: its first.
    pub(crate) fn usual(self) -> Variant {
        self.variants().next().expect("every game has a variant")
    }

    pub(crate) fn variants(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.iter().copied().filter(move |variant| variant.family() == self)
    }
}

type Eight = Draughts<draughts::Eight>;
type Ten = Draughts<draughts::Ten>;
type Twelve = Draughts<draughts::Twelve>;
type Straight = Draughts<draughts::Straight>;
type Stacked = Draughts<draughts::Stacked>;

/// A position of any [`Game`]. The large ones are boxed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnyGame {
    Kalah(Kalah),
    Gobang(Box<Gobang>),
    Eight(Eight),
    Ten(Ten),
    Twelve(Twelve),
    Straight(Straight),
    Stacked(Box<Stacked>),
    Reversi(Reversi),
    Shatra(Box<Shatra>),
}

/// Runs generic code on whichever [`Game`] an [`AnyGame`] holds.
macro_rules! with_game {
    ($any:expr, $game:ident => $body:expr) => {{
        use $crate::rules::AnyGame;
        match $any {
            AnyGame::Kalah($game) => $body,
            AnyGame::Gobang($game) => $body,
            AnyGame::Eight($game) => $body,
            AnyGame::Ten($game) => $body,
            AnyGame::Twelve($game) => $body,
            AnyGame::Straight($game) => $body,
            AnyGame::Stacked($game) => $body,
            AnyGame::Reversi($game) => $body,
            AnyGame::Shatra($game) => $body,
        }
    }};
}
pub(crate) use with_game;

/// Each line is a variant, its family, its type of position and its [`Game::Rules`].
macro_rules! variants {
    ($($(#[$doc:meta])* $variant:ident: $family:ident, $game:ident($rules:expr);)*) => {
        /// A rule set. It parses from, and displays as, its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$doc])* $variant,)*
        }

        impl Variant {
            /// The whole catalogue.
            pub const ALL: &[Variant] = &[$(Self::$variant),*];

            /// The game that this is a variant of.
            pub fn family(self) -> Family {
                match self {
                    $(Self::$variant => Family::$family,)*
                }
            }

            pub(crate) fn traits(self) -> Traits {
                match self {
                    $(Self::$variant => $game::traits(&$rules),)*
                }
            }

            /// Its rules, if they are of this type. It is for a game's own code in other layers.
            pub(crate) fn rules<R: 'static>(self) -> Option<&'static R> {
                let rules: &dyn Any = match self {
                    $(Self::$variant => &$rules,)*
                };
                rules.downcast_ref()
            }

            pub(super) fn read(
                self,
                options: BoardOptions,
                text: Option<&str>,
            ) -> Result<AnyGame, PositionError> {
                Ok(match self {
                    $(Self::$variant => AnyGame::$game($game::read(&$rules, options, text)?.into()),)*
                })
            }
        }
    };
}

variants! {
    /// Kalah, won by holding more than half of the stones.
    Kalah: Kalah, Kalah(KalahRule::Book);
    /// Kalah, with the stones counted when a side is empty.
    KalahStandard: Kalah, Kalah(KalahRule::Standard);
    /// Standard Kalah in which a last stone is captured even with none opposite.
    KalahEmptyCapture: Kalah, Kalah(KalahRule::EmptyCapture);
    /// Five or more in a row.
    Gobang: Gobang, Gobang(FiveRule::FiveOrMore);
    /// Exactly five in a row.
    Gomoku: Gobang, Gobang(FiveRule::ExactlyFive);
    /// Five in a row, with forbidden points for Black.
    Renju: Gobang, Gobang(FiveRule::Renju);
    /// Russian draughts.
    Russian: Draughts, Eight(rule_set::RUSSIAN);
    /// 10x10 draughts.
    International: Draughts, Ten(rule_set::INTERNATIONAL);
    /// International rules on 8x8.
    Brazilian: Draughts, Eight(rule_set::BRAZILIAN);
    /// International rules on 12x12.
    Canadian: Draughts, Twelve(rule_set::CANADIAN);
    /// Checkers.
    English: Draughts, Eight(rule_set::ENGLISH);
    /// American pool checkers.
    Pool: Draughts, Eight(rule_set::POOL);
    /// Italian draughts.
    Italian: Draughts, Eight(rule_set::ITALIAN);
    /// Spanish draughts.
    Spanish: Draughts, Eight(rule_set::SPANISH);
    /// Turkish draughts, along files and ranks.
    Turkish: Draughts, Straight(rule_set::TURKISH);
    /// Russian draughts, played to lose.
    RussianGiveaway: Draughts, Eight(rule_set::RUSSIAN_GIVEAWAY);
    /// International draughts, played to lose.
    InternationalGiveaway: Draughts, Ten(rule_set::INTERNATIONAL_GIVEAWAY);
    /// Russian draughts from a start along the diagonal.
    Diagonal: Draughts, Eight(rule_set::DIAGONAL);
    /// Russian draughts in which pieces take their own colour too.
    Samoedy: Draughts, Eight(rule_set::SAMOEDY);
    /// Russian draughts in which a player moves either colour.
    Stavropol: Draughts, Eight(rule_set::STAVROPOL);
    /// Russian draughts in which prisoners are stacked under their captors.
    Bashni: Draughts, Stacked(rule_set::BASHNI);
    /// Reversi, won with the most discs.
    Reversi: Reversi, Reversi(Aim::MostDiscs);
    /// Reversi, won with the fewest.
    ReversiGiveaway: Reversi, Reversi(Aim::FewestDiscs);
    /// Shatra, in its form of 1985.
    Shatra: Shatra, Shatra(());
}
