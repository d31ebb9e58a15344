use super::draughts::Draughts;
use super::draughts::rule_set::{self, RuleSet};
use super::gobang::{FiveRule, Gobang};
use super::kalah::{Kalah, KalahRule};
use super::{Board, Position, PositionError, Side, Square};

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
    /// The variant that it is taught and shown in.
    pub(crate) fn usual(self) -> Variant {
        match self {
            Family::Kalah => Variant::Kalah,
            Family::Draughts => Variant::Russian,
            Family::Gobang => Variant::Gobang,
        }
    }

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
    /// Kalah, with the stones counted when a side is empty.
    KalahStandard,
    /// Standard Kalah in which a last stone is captured even with none opposite.
    KalahEmptyCapture,
    /// Five or more in a row.
    Gobang,
    /// Exactly five in a row.
    Gomoku,
    /// Five in a row, with forbidden points for Black.
    Renju,
    /// Russian draughts.
    Russian,
    /// 10x10 draughts.
    International,
    /// International rules on 8x8.
    Brazilian,
    /// International rules on 12x12.
    Canadian,
    /// Checkers.
    English,
    /// American pool checkers.
    Pool,
    /// Italian draughts.
    Italian,
    /// Spanish draughts.
    Spanish,
    /// Turkish draughts, along files and ranks.
    Turkish,
    /// Russian draughts, played to lose.
    RussianGiveaway,
    /// International draughts, played to lose.
    InternationalGiveaway,
    /// Russian draughts from a start along the diagonal.
    Diagonal,
    /// Russian draughts in which pieces take their own colour too.
    Samoedy,
    /// Russian draughts in which a player moves either colour.
    Stavropol,
    /// Russian draughts in which prisoners are stacked under their captors.
    Bashni,
}

enum Rules {
    Kalah(KalahRule),
    /// With the usual size.
    Gobang(FiveRule, u8),
    Draughts(&'static RuleSet, Reader),
}

/// Reads a FEN onto a board of the right shape.
type Reader = fn(&'static RuleSet, Option<&str>) -> Result<Board, PositionError>;

/// Changes to a variant's usual board. `None` keeps what is usual.
///
/// ```
/// use parlour::rules::{BoardOptions, Variant};
///
/// let mut options = BoardOptions::default();
/// (options.pits, options.stones) = (Some(4), Some(3));
/// assert_eq!(Variant::Kalah.position(options, "start")?.to_string(), "3,3,3,3,0/3,3,3,3,0 1");
/// # Ok::<(), parlour::rules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
        match self.rules() {
            Rules::Kalah(_) => Family::Kalah,
            Rules::Gobang(..) => Family::Gobang,
            Rules::Draughts(..) => Family::Draughts,
        }
    }

    /// The side that plays White. In Kalah, which has no colours, it is the first.
    pub fn white(self) -> Side {
        match self.rules() {
            Rules::Kalah(_) => Side::First,
            Rules::Gobang(..) => Side::Second,
            Rules::Draughts(rules, _) => rules.white,
        }
    }

    pub(crate) fn draughts_rules(self) -> Option<&'static RuleSet> {
        match self.rules() {
            Rules::Draughts(rules, _) => Some(rules),
            _ => None,
        }
    }

    fn rules(self) -> Rules {
        let eight: Reader = |rules, fen| Draughts::parse(rules, fen).map(Board::Eight);
        let ten: Reader = |rules, fen| Draughts::parse(rules, fen).map(Board::Ten);
        match self {
            Self::Kalah => Rules::Kalah(KalahRule::Book),
            Self::KalahStandard => Rules::Kalah(KalahRule::Standard),
            Self::KalahEmptyCapture => Rules::Kalah(KalahRule::EmptyCapture),
            Self::Gobang => Rules::Gobang(FiveRule::FiveOrMore, 19),
            Self::Gomoku => Rules::Gobang(FiveRule::ExactlyFive, 15),
            Self::Renju => Rules::Gobang(FiveRule::Renju, 15),
            Self::Russian => Rules::Draughts(&rule_set::RUSSIAN, eight),
            Self::International => Rules::Draughts(&rule_set::INTERNATIONAL, ten),
            Self::Brazilian => Rules::Draughts(&rule_set::BRAZILIAN, eight),
            Self::Canadian => Rules::Draughts(&rule_set::CANADIAN, |rules, fen| {
                Draughts::parse(rules, fen).map(Board::Twelve)
            }),
            Self::English => Rules::Draughts(&rule_set::ENGLISH, eight),
            Self::Pool => Rules::Draughts(&rule_set::POOL, eight),
            Self::Italian => Rules::Draughts(&rule_set::ITALIAN, eight),
            Self::Spanish => Rules::Draughts(&rule_set::SPANISH, eight),
            Self::Turkish => Rules::Draughts(&rule_set::TURKISH, |rules, fen| {
                Draughts::parse(rules, fen).map(Board::Straight)
            }),
            Self::RussianGiveaway => Rules::Draughts(&rule_set::RUSSIAN_GIVEAWAY, eight),
            Self::InternationalGiveaway => Rules::Draughts(&rule_set::INTERNATIONAL_GIVEAWAY, ten),
            Self::Diagonal => Rules::Draughts(&rule_set::DIAGONAL, eight),
            Self::Samoedy => Rules::Draughts(&rule_set::SAMOEDY, eight),
            Self::Stavropol => Rules::Draughts(&rule_set::STAVROPOL, eight),
            Self::Bashni => Rules::Draughts(&rule_set::BASHNI, |rules, fen| {
                Ok(Board::Stacked(Draughts::parse(rules, fen)?.into()))
            }),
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
        let board = match (self.rules(), text) {
            (Rules::Kalah(rule), Some(text)) => {
                Board::Kalah(Kalah::parse(rule, text, options.pits)?)
            }
            (Rules::Kalah(rule), None) => Board::Kalah(Kalah::new(
                rule,
                options.pits.unwrap_or(6),
                options.stones.unwrap_or(6),
            )?),
            (Rules::Gobang(rule, size), _) => Board::Gobang(
                Gobang::parse(rule, options.size.unwrap_or(size), text.unwrap_or(""))?.into(),
            ),
            (Rules::Draughts(rules, read), _) => read(rules, text)?,
        };
        Ok(Position::new(self, board))
    }

    /// A Gobang board with stones on these different points: Black's and White's by turns, but
    /// not necessarily in the order in which they were played.
    pub(crate) fn with_stones(
        self,
        size: u8,
        points: &[Square],
    ) -> Result<Position, PositionError> {
        let Rules::Gobang(rule, _) = self.rules() else {
            return Err(PositionError::NoSuchOption { variant: self, option: "size" });
        };
        let mut game = Gobang::parse(rule, size, "")?;
        game.set_up(points);
        Ok(Position::new(self, Board::Gobang(game.into())))
    }

    /// The options for a board whose [`Position::size`] is `size`.
    pub fn sized(self, size: u8) -> BoardOptions {
        let only_in = |family| (self.family() == family).then_some(size);
        BoardOptions { size: only_in(Family::Gobang), pits: only_in(Family::Kalah), stones: None }
    }
}
