//! A position with a win or a shot in it.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::chapter::own_moves;
use super::goal::MOST_MOVES;
use super::{Assessment, Chance, Goal, Grade, Mark, Motif, Review, detect, games};
use crate::play::{PersonId, Record};
use crate::rules::{BySide, Family, History, Position, Side, Variant};

/// It displays as, and parses from, one line: variant, size, position, goal, grade and moves,
/// with tabs between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// With the replies. It has at least one move, and the solver makes the first.
    pub solution: History,
    pub goal: Goal,
    pub grade: Grade,
}

#[derive(Debug, thiserror::Error)]
#[error("not a puzzle")]
pub struct BadPuzzle;

impl Puzzle {
    /// The variants of a game that have puzzles of their own.
    pub fn sets(family: Family) -> Vec<Variant> {
        games::of(family.usual()).puzzles().shipped.iter().map(|&(set, _)| set).collect()
    }

    /// The set that a variant's players are given.
    pub fn set_for(variant: Variant) -> Variant {
        let sets = Self::sets(variant.family());
        if sets.contains(&variant) { variant } else { sets[0] }
    }

    /// Those of a set that comes with the program.
    pub fn shipped(set: Variant) -> &'static [Puzzle] {
        const VARIANTS: usize = Variant::ALL.len();
        static ALL: [OnceLock<Vec<Puzzle>>; VARIANTS] = [const { OnceLock::new() }; VARIANTS];
        let files = games::of(set).puzzles().shipped.iter().filter(|(variant, _)| *variant == set);
        let lines = files.flat_map(|(_, file)| file.lines());
        ALL[set as usize].get_or_init(|| lines.filter_map(|line| line.parse().ok()).collect())
    }

    /// The same for everyone on a day. None comes again until all have had their day.
    pub fn of_the_day(set: Variant, day: u32) -> Option<&'static Puzzle> {
        // A prime stride through the grades, so that hard and easy days take turns.
        const STRIDE: usize = 7919;
        let all = Self::shipped(set);
        all.get(((day as usize).checked_rem(all.len())? * STRIDE) % all.len())
    }

    /// The wins and shots that a person missed, by a mistake or worse, in a game played here.
    pub(crate) fn missed_in(record: &Record, review: &Review, person: PersonId) -> Vec<Self> {
        // A game from before there were people names none.
        let is_anybodys = record.people() == BySide::default();
        let is_own = |side| {
            record.header().origin.is_played_here()
                && record.players()[side].seat.is_human()
                && (is_anybodys || record.people()[side] == Some(person))
        };
        let mistakes = review.verdicts.iter().filter(|verdict| {
            is_own(verdict.position.turn()) && verdict.mark() >= Some(Mark::Mistake)
        });
        mistakes.filter_map(|verdict| Self::of_line(&verdict.position, &verdict.best)).collect()
    }

    pub(super) fn of_line(position: &Position, best: &Assessment) -> Option<Self> {
        if Chance::of(best.score, position.variant()) < Chance::WINNING {
            return None;
        }
        let line = History::of_line(&position.afresh(), &best.line);
        let side = position.turn();
        // A puzzle ends with its shot, wherever the line goes on to.
        let others = detect::motifs_but_shots(&line, side, best.score);
        let shot = games::of(position.variant()).first_shot(&line, side).map(Motif::Shot);
        let motifs: Vec<_> = shot.into_iter().chain(others).collect();
        let mut found = motifs.iter().rev().filter_map(|&motif| reaching(motif, &line, side));
        let (goal, solution) = found.find(|(_, solution)| own_moves(solution) <= MOST_MOVES)?;
        Some(Self { grade: grade(&solution), solution, goal })
    }

    pub fn position(&self) -> &Position {
        self.solution.start()
    }

    /// Tells it from every other puzzle, in every release.
    pub fn id(&self) -> String {
        format!("{} {} {}", self.position().variant(), self.position().size(), self.position())
    }

    /// How many moves the solver makes.
    pub fn length(&self) -> usize {
        own_moves(&self.solution)
    }
}

/// The goal that a motif makes, and the part of the line that reaches it.
fn reaching(motif: Motif, line: &History, side: Side) -> Option<(Goal, History)> {
    match motif {
        // If the line is shorter than the proof, its defence is not the best.
        Motif::Win { moves: Some(moves) } => (line.outcome().is_some() && moves == own_moves(line))
            .then(|| (Goal::Win, line.clone())),
        // In the middle of an exchange, a gain may only be taking back.
        Motif::Shot(_) if line.start().must_capture() => None,
        Motif::Shot(trade) => {
            let shot = line.up_to(trade.plies);
            let is_forcing = shot
                .plies()
                .all(|(position, _)| position.turn() == side || position.must_capture());
            is_forcing.then_some((Goal::Pieces(trade.gain() as u8), shot))
        }
        _ => games::of(line.start().variant()).goal(motif, line, side),
    }
}

fn grade(solution: &History) -> Grade {
    let [easy, medium] = games::of(solution.start().variant()).puzzles().most_moves;
    match own_moves(solution) {
        moves if moves <= easy => Grade::Easy,
        moves if moves <= medium => Grade::Medium,
        _ => Grade::Hard,
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let goal = match self.goal {
            Goal::Win => "win".into(),
            Goal::Pieces(count) => format!("pieces {count}"),
            Goal::Stones(count) => format!("stones {count}"),
            Goal::Chapter(chapter) => format!("chapter {}", chapter.name),
        };
        let position = self.position();
        let moves = self.solution.move_texts().join(" ");
        write!(
            f,
            "{}\t{}\t{position}\t{goal}\t{}\t{moves}",
            position.variant(),
            position.size(),
            self.grade
        )
    }
}

impl FromStr for Puzzle {
    type Err = BadPuzzle;

    fn from_str(line: &str) -> Result<Self, BadPuzzle> {
        let read = || {
            let [variant, size, position, goal, grade, moves] =
                line.split('\t').collect::<Vec<_>>().try_into().ok()?;
            let variant: Variant = variant.parse().ok()?;
            let position = variant.position(variant.sized(size.parse().ok()?), position).ok()?;
            let goal = match goal.split_once(' ') {
                None if goal == "win" => Goal::Win,
                Some(("pieces", count)) => Goal::Pieces(count.parse().ok()?),
                Some(("stones", count)) => Goal::Stones(count.parse().ok()?),
                Some(("chapter", name)) => Goal::Chapter(
                    games::of(variant)
                        .course()
                        .chapters
                        .iter()
                        .find(|chapter| chapter.name == name)?,
                ),
                _ => return None,
            };
            let mut solution = History::new(position);
            for text in moves.split(' ') {
                solution.try_play(solution.position().parse_move(text).ok()?).ok()?;
            }
            Some(Self { solution, goal, grade: grade.parse().ok()? })
        };
        read().ok_or(BadPuzzle)
    }
}
