//! Gerd Stephan Rottwilm's Gobang (ST-Computer 4/87). Each *window* of five points in a line that
//! holds stones of only one side adds to the values of its empty points, and the highest value is
//! played. There is no test for a win or a forced block.

use crate::rules::games::gobang::{Gobang, LINES};
use crate::rules::{Game, Square};

type Window = [Square; 5];

/// By the number of stones in a window, from one to four.
const OWN_WEIGHTS: [u32; 4] = [20, 400, 3500, 25_000];
const ENEMY_WEIGHTS: [u32; 4] = [5, 200, 1700, 12_000];
/// With nothing to go by, it keeps off this many outer rings, up to this move.
const EDGE: u8 = 2;
const AVOIDS_EDGE_UNTIL: usize = 50;

/// The points that it may play, by file and then by rank, and their value.
pub(super) fn best_points(game: &Gobang, level: u8) -> (Vec<Square>, u32) {
    let scorer = Scorer { game, level, move_number: game.turns().len() + 1 };
    let size = game.size();
    let index =
        |point: Square| usize::from(point.file) * usize::from(size) + usize::from(point.rank);
    let mut values = vec![0; usize::from(size).pow(2)];
    for window in windows(size) {
        for (point, gift) in window.into_iter().zip(scorer.gifts(window).unwrap_or_default()) {
            values[index(point)] += gift;
        }
    }

    let mut points: Vec<_> = game.open_points().collect();
    let highest = points.iter().map(|&point| values[index(point)]).max().unwrap_or(0);
    points.retain(|&point| values[index(point)] == highest);
    let inner = EDGE..size - EDGE;
    let is_inner = |point: &Square| inner.contains(&point.file) && inner.contains(&point.rank);
    if highest == 0 && scorer.move_number <= AVOIDS_EDGE_UNTIL && points.iter().any(is_inner) {
        points.retain(is_inner);
    }
    (points, highest)
}

fn windows(size: u8) -> impl Iterator<Item = Window> {
    Square::all(size).flat_map(move |first| {
        LINES.into_iter().filter_map(move |line| {
            let mut window = [first; 5];
            for next in 1..window.len() {
                window[next] = window[next - 1].shifted(line, size)?;
            }
            Some(window)
        })
    })
}

struct Scorer<'a> {
    game: &'a Gobang,
    level: u8,
    move_number: usize,
}

impl Scorer<'_> {
    /// What a window gives each of its points. Nobody asks for the value of one with a stone.
    fn gifts(&self, window: Window) -> Option<[u32; 5]> {
        const X: bool = true;
        const O: bool = false;
        let stones = window.map(|point| self.game.stone_at(point));
        let owner = stones.into_iter().flatten().next()?;
        if stones.contains(&Some(!owner)) {
            return None;
        }
        let weights = if owner == self.game.turn() { OWN_WEIGHTS } else { ENEMY_WEIGHTS };
        let weight = *weights.get(stones.iter().flatten().count() - 1)?;
        let sees_pairs = self.level >= 4;
        let sees_lone_stones = self.level == 5 && self.move_number <= 9;
        match stones.map(|stone| stone.is_some()) {
            [_, _, X, _, _] => Some([weight, weight + 1, 0, weight + 1, weight]),
            _ if !self.looks_at_gap(window[2]) => None,
            [X, X, O, X, X] => Some([0, 0, weight, 0, 0]),
            [X, X, ..] | [.., X, X] if sees_pairs => {
                Some([weight, weight, weight + 1, weight, weight])
            }
            [X, O, O, O, O] if sees_lone_stones => Some([0, weight / 2, 0, 0, 0]),
            [O, O, O, O, X] if sees_lone_stones => Some([0, 0, 0, weight / 2, 0]),
            _ => None,
        }
    }

    /// Whether a window counts although its middle is empty.
    fn looks_at_gap(&self, middle: Square) -> bool {
        match (self.level, self.move_number) {
            (5, _) | (_, 8) => true,
            (1, _) | (_, ..8) => false,
            (2, _) => (middle.file + middle.rank).is_multiple_of(2),
            _ => true,
        }
    }
}
