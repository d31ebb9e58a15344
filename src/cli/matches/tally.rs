//! A match's score, and how far it can be trusted.

use crate::engine::elo_of_score;
use std::fmt;

/// The standard deviations that hold 95% of a normal distribution.
const CONFIDENCE: f64 = 1.96;

/// How a game went for the first seat. The numbers are half points.
#[derive(Clone, Copy)]
pub enum GameResult {
    Loss = 0,
    Draw = 1,
    Win = 2,
}

/// The games so far. They come in pairs that share an opening.
#[derive(Default)]
pub struct Tally {
    /// How many games, and how many pairs, gave each number of half points.
    games: [u32; 3],
    pairs: [u32; 5],
    unpaired: Option<GameResult>,
}

/// The first seat's share of the points, from 0 to 1, within its 95% interval.
pub struct Estimate {
    pub score: f64,
    pub low: f64,
    pub high: f64,
}

impl Tally {
    pub fn add(&mut self, verdict: GameResult) {
        self.games[verdict as usize] += 1;
        match self.unpaired.take() {
            Some(earlier) => self.pairs[earlier as usize + verdict as usize] += 1,
            None => self.unpaired = Some(verdict),
        }
    }

    pub fn count(&self, verdict: GameResult) -> u32 {
        self.games[verdict as usize]
    }

    /// How many pairs gave each number of half points.
    pub fn pairs(&self) -> [u32; 5] {
        self.pairs
    }

    /// Wins, draws and losses.
    pub fn counts(&self) -> [u32; 3] {
        [GameResult::Win, GameResult::Draw, GameResult::Loss].map(|verdict| self.count(verdict))
    }

    /// The two games of an opening are not independent, so the spread is that of the pairs. As in
    /// Agresti and Coull's interval, two wins and two losses are added first. Without them a
    /// clean sweep, or nothing but draws, would claim to have no error at all.
    pub fn estimate(&self) -> Estimate {
        let [wins, draws, losses] = self.counts().map(f64::from);
        let points = wins + draws / 2.0;
        let games = wins + draws + losses;
        let centre = (points + 2.0) / (games + 4.0);
        let square = |halves: u8, games: f64| (f64::from(halves) / 2.0 - centre * games).powi(2);
        let pairs = (0..).zip(self.pairs).map(|(halves, n)| f64::from(n) * square(halves, 2.0));
        let unpaired = self.unpaired.map(|verdict| square(verdict as u8, 1.0));
        let added = [square(0, 2.0), square(4, 2.0)];
        let squares: f64 = pairs.chain(unpaired).chain(added).sum();
        let reach = CONFIDENCE * squares.sqrt() / (games + 4.0);
        let score = if games > 0.0 { points / games } else { centre };
        Estimate {
            score,
            low: (centre - reach).clamp(0.0, score),
            high: (centre + reach).clamp(score, 1.0),
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = self.counts();
        write!(f, "+{wins} ={draws} -{losses}  {}", self.estimate().percent())
    }
}

impl Estimate {
    /// The distance to the farther end of the interval.
    pub fn margin(&self) -> f64 {
        (self.score - self.low).max(self.high - self.score)
    }

    fn percent(&self) -> String {
        format!("{:.1}% ± {:.1}", self.score * 100.0, self.margin() * 100.0)
    }
}

/// The difference in rating at which this score is expected. `None` for 0 and 1.
pub fn elo(score: f64) -> Option<i32> {
    let elo = elo_of_score(score);
    elo.is_finite().then(|| elo.round() as i32)
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, Elo ", self.percent())?;
        let interval = match (elo(self.low), elo(self.high)) {
            (Some(low), Some(high)) => format!("{low:+} to {high:+}"),
            (Some(low), None) => format!("{low:+} or more"),
            (None, Some(high)) => format!("{high:+} or less"),
            (None, None) => "too few games to tell".into(),
        };
        match elo(self.score) {
            Some(elo) => write!(f, "{elo:+} ({interval})"),
            None => f.write_str(&interval),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::GameResult::*;
    use super::*;

    fn estimate(games: &[GameResult], times: usize) -> String {
        let mut tally = Tally::default();
        games.repeat(times).into_iter().for_each(|game| tally.add(game));
        tally.estimate().to_string()
    }

    #[test]
    fn independent_games_have_about_the_binomial_margin() {
        // For 192 games at 75% that is 6.1, and 75% is 191 Elo.
        let pairs = [[Win, Win]; 9].into_iter().chain([[Win, Loss]; 6]).chain([[Loss, Loss]]);
        let games: Vec<_> = pairs.flatten().collect();
        assert_eq!(estimate(&games, 6), "75.0% ± 6.7, Elo +191 (+133 to +248)");
    }

    #[test]
    fn openings_that_decide_both_their_games_add_no_doubt() {
        assert_eq!(estimate(&[Win, Loss], 100), estimate(&[Draw], 200));
        assert_eq!(estimate(&[Win, Loss], 100), "50.0% ± 1.4, Elo +0 (-9 to +9)");
        assert_eq!(estimate(&[Win, Win, Loss, Loss], 50), "50.0% ± 9.7, Elo +0 (-68 to +68)");
    }

    #[test]
    fn a_clean_sweep_still_has_a_margin() {
        assert_eq!(estimate(&[Win], 200), "100.0% ± 2.9, Elo +610 or more");
        assert_eq!(estimate(&[Loss], 200), "0.0% ± 2.9, Elo -610 or less");
        assert_eq!(estimate(&[Draw], 1), "50.0% ± 50.0, Elo +0 (too few games to tell)");
    }
}
