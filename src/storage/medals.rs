//! What a medal is given for.

use strum::VariantArray;

use super::runs::Runs;
use super::{Career, Person, Rival, Star};
use crate::coach::Course;
use crate::engine::Level;
use crate::play::PersonId;
use crate::rules::Family;

// Each medal's text says its number.
const GAMES_OF_A_REGULAR: u32 = 25;
const WINS_OF_A_HAT_TRICK: u32 = 3;
const LEVEL_HALFWAY_UP: u8 = 4;
const PUZZLES_OF_A_SOLVER: usize = 25;
const DAYS_OF_A_WEEK: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Medal {
    FirstWin,
    ThreeStars,
    Company,
    Regular,
    HatTrick,
    AllRounder,
    Halfway,
    Champion,
    Scholar,
    Solver,
    Week,
    HighScore,
}

/// All that a person has done.
pub struct Achievements<'a> {
    pub id: PersonId,
    pub person: &'a Person,
    pub career: &'a Career,
    pub runs: &'a Runs,
    pub puzzles_solved: usize,
}

impl Medal {
    /// It is stored under this.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether it has been given, or is due.
    pub fn is_won(self, achievements: &Achievements<'_>) -> bool {
        achievements.person.medals.contains_key(self.id()) || self.is_earned(achievements)
    }

    fn is_earned(
        self,
        &Achievements { id, person, career, runs, puzzles_solved }: &Achievements<'_>,
    ) -> bool {
        let has_stars = |lowest: u8, count: usize| {
            let levels = || Level::all().filter(move |level| level.number() >= lowest);
            Family::ALL
                .iter()
                .any(|&family| levels().any(|level| career.stars(family, level).count() >= count))
        };
        match self {
            Self::FirstWin => career.overall.wins > 0,
            Self::ThreeStars => has_stars(Level::LOWEST.number(), Star::VARIANTS.len()),
            Self::Company => career.rivals.keys().any(|rival| !matches!(rival, Rival::Computer(_))),
            Self::Regular => career.overall.games() >= GAMES_OF_A_REGULAR,
            Self::HatTrick => career.overall.best_streak >= WINS_OF_A_HAT_TRICK,
            Self::AllRounder => career.won_at.len() == Family::ALL.len(),
            Self::Halfway => has_stars(LEVEL_HALFWAY_UP, 1),
            Self::Champion => has_stars(Level::HIGHEST.number(), 1),
            Self::Scholar => Family::ALL.iter().any(|&family| {
                Course::of(family).tasks.iter().all(|task| person.stars_at(&task.id) > 0)
            }),
            Self::Solver => puzzles_solved >= PUZZLES_OF_A_SOLVER,
            Self::Week => person.streak.best >= DAYS_OF_A_WEEK,
            Self::HighScore => runs.high_scores().iter().any(|row| {
                row.person.map_or_else(|| person.has_played_as(&row.name), |owner| owner == id)
            }),
        }
    }
}
