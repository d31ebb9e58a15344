//! Going through a game: a quick verdict on each move, a closer look that confirms the marks, and
//! then backwards with the proofs.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use super::{Analyser, Assessment, Mark, Review, Status, Verdict, games};
use crate::engine::{Engine, Proof, can_be_solved, is_near_tablebase};
use crate::play::Record;
use crate::rules::{History, Move};

/// Shared among the positions for a first look, so that a short game is searched more deeply.
const EFFORT_A_GAME: f32 = 1000.0;
const LEAST_EFFORT: f32 = 4.0;
const MOST_EFFORT: f32 = 30.0;
/// The least and most for a position's second look, in first looks.
const SECOND_LOOK: [f32; 2] = [3.0, 14.0];
/// A move that seems to lose this many points is checked, and then confirmed.
const SUSPECT: f32 = 4.0;
/// The share of the fund that is kept for each suspect move, and the least and most for all.
const SHARE_A_SUSPECT: f32 = 0.08;
const SHARE_FOR_SUSPECTS: [f32; 2] = [0.25, 0.6];
/// The least and most for a search that confirms, in second looks.
const TO_CONFIRM: [f32; 2] = [2.0, 6.0];
/// A check takes this share of that.
const TO_CHECK: f32 = 0.6;
/// A deeper search can differ from these by a few points, so a loss that is not proven must be
/// this large to be marked.
const BEYOND_DOUBT: f32 = 8.0;
/// Chances this near to 0 or 100 nearly always end there when searched further, and a small loss
/// between two of them with it.
const DECIDED: f32 = 30.0;
/// Late in Kalah an estimate can be far out, so a blunder is solved before it is blamed: with at
/// most this effort for a position, and this for a game.
const TO_SOLVE: f32 = 1500.0;
const FUND_TO_SOLVE: f32 = 2400.0;

/// A deep review takes this many times the effort.
const DEEP: f32 = 30.0;

/// A game to review.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub game: &'a History,
    /// The moves of an opening rule. They are meant to be level, not good, and are not judged.
    pub opening_plies: usize,
}

impl<'a> From<&'a Record> for Subject<'a> {
    fn from(record: &'a Record) -> Self {
        Self { game: record.history(), opening_plies: record.opening_plies() }
    }
}

impl<'a> From<&'a History> for Subject<'a> {
    fn from(game: &'a History) -> Self {
        Self { game, opening_plies: 0 }
    }
}

/// The deepest search of a position so far.
struct Deepest {
    assessment: Assessment,
    effort: f32,
    is_solving_tried: bool,
    /// The moves from it that have been tried for a proof, each with the proof if it got one.
    solved_moves: HashMap<Move, Option<Assessment>>,
}

struct Reviewer<'a> {
    analyser: Analyser<'a>,
    subject: Subject<'a>,
    /// For a position's second look.
    effort: f32,
    effort_to_confirm: f32,
    fund_to_solve: f32,
    /// For each position so far.
    found: Vec<Deepest>,
}

impl Review {
    /// Tells each verdict with the index of its move: all of them in order, and then any that it
    /// has revised. `None` if the analyser is cancelled.
    pub fn of<'a>(
        analyser: Analyser,
        subject: impl Into<Subject<'a>>,
        tell: impl FnMut(usize, &Verdict),
    ) -> Option<Self> {
        let subject = subject.into();
        Self::with_effort(analyser, subject, usual_effort(subject.game), tell)
    }

    /// As [`of`](Self::of), in minutes instead of seconds.
    pub fn deep(analyser: Analyser, subject: Subject<'_>) -> Option<Self> {
        Self::with_effort(analyser, subject, DEEP * usual_effort(subject.game), |_, _| ())
    }

    /// About what the searches of a deep review add up to.
    pub fn deep_effort(game: &History) -> f32 {
        let first_looks = usual_effort(game) * game.positions().len() as f32;
        let fund = games::of(game.start().variant()).review_fund();
        DEEP * (first_looks + fund.min(first_looks * SECOND_LOOK[1]))
    }

    /// `effort` is for the first look at each position.
    pub fn with_effort<'a>(
        analyser: Analyser,
        subject: impl Into<Subject<'a>>,
        effort: f32,
        mut tell: impl FnMut(usize, &Verdict),
    ) -> Option<Self> {
        let subject = subject.into();
        let plies = subject.game.moves().len();
        let engine = RefCell::new(Engine::new());
        let mut reviewer = Reviewer {
            analyser: analyser.remembering(&engine),
            subject,
            effort,
            effort_to_confirm: 0.0,
            fund_to_solve: FUND_TO_SOLVE * (effort / LEAST_EFFORT).min(1.0),
            found: Vec::new(),
        };
        let mut verdicts = Vec::new();
        for ply in 0..=plies {
            let assessment = analyser.taking(effort).assess(&standing(subject.game, ply))?;
            reviewer.found.push(Deepest {
                assessment,
                effort,
                is_solving_tried: false,
                solved_moves: HashMap::new(),
            });
            if let Some(ply) = ply.checked_sub(1) {
                verdicts.push(reviewer.as_found(ply).settled());
                tell(ply, &verdicts[ply]);
            }
        }
        // Without the tables, a drawn ending that is a king up looks won.
        let last = subject.game.position();
        if is_near_tablebase(last) && effort >= usual_effort(subject.game) {
            while !analyser.is_cancelled() && engine.borrow_mut().prepare(last) {}
        }
        reviewer.look_again(effort)?;
        for (ply, verdict) in verdicts.iter_mut().enumerate() {
            *verdict = reviewer.verdict(ply)?;
            tell(ply, verdict);
        }
        // From the end, where proofs are cheapest. Each bears on the moves before and after it.
        let mut due = BTreeSet::from_iter(0..plies);
        let mut stale = BTreeSet::new();
        while let Some(ply) = due.pop_last() {
            if let Some(proven) = reviewer.prove_around(ply, verdicts[ply].mark())? {
                let near = (proven.saturating_sub(1)..=proven).filter(|&ply| ply < plies);
                due.extend(near.clone());
                stale.extend(near);
            } else if stale.remove(&ply) {
                verdicts[ply] = reviewer.verdict(ply)?;
                tell(ply, &verdicts[ply]);
            }
        }
        Some(Self { verdicts })
    }
}

impl Reviewer<'_> {
    fn is_proven(&self, ply: usize) -> bool {
        self.found[ply].assessment.score.proof().is_some()
    }

    /// What the searches so far say of a move.
    fn as_found(&self, ply: usize) -> Verdict {
        let game = self.subject.game;
        let position = &game.positions()[ply];
        let next = self.found[ply + 1].assessment.clone();
        let played = next.after(&game.moves()[ply], position, &game.positions()[ply + 1]);
        // An imported game can go on from a position that is drawn whatever the counts.
        let best = match &self.found[ply].assessment {
            found if found.line.is_empty() => played.clone(),
            found => found.clone(),
        };
        let is_opening = ply < self.subject.opening_plies;
        let status = if is_opening { Status::Opening } else { Status::Unconfirmed };
        Verdict { position: position.clone(), best, played, status }
    }

    fn is_suspect(&self, ply: usize) -> bool {
        let verdict = self.as_found(ply);
        verdict.status != Status::Opening && verdict.loss() >= SUSPECT && !verdict.is_forced()
    }

    /// Searches a position again, unless that has been done as deeply. A position with one move
    /// is worth what the next one is.
    fn deepen(&mut self, ply: usize, effort: f32) -> Option<()> {
        let game = self.subject.game;
        let has_choice = |&at: &usize| game.positions()[at].moves().len() != 1;
        let choice = (ply..game.moves().len()).find(has_choice).unwrap_or(game.moves().len());
        for at in (ply..=choice).rev() {
            if !self.is_proven(at) && self.found[at].effort < effort {
                self.found[at].assessment = if at == choice {
                    self.analyser.taking(effort).assess(&standing(game, at))?
                } else {
                    self.as_found(at).played
                };
                self.found[at].effort = effort;
            }
        }
        Some(())
    }

    /// Gives every position its second look, with what the suspect moves can spare of the fund.
    fn look_again(&mut self, first_look: f32) -> Option<()> {
        let game = self.subject.game;
        let fund = games::of(game.start().variant()).review_fund();
        let fund = fund * first_look / usual_effort(game);
        let within = |effort: f32, [least, most]: [f32; 2], unit: f32| {
            effort.clamp(least * unit, most * unit)
        };
        let kept = within(self.suspects() * SHARE_A_SUSPECT * fund, SHARE_FOR_SUSPECTS, fund);
        let plies = self.subject.opening_plies..self.found.len();
        let is_open =
            |&ply: &usize| !self.is_proven(ply) && game.positions()[ply].moves().len() > 1;
        let open = plies.clone().filter(is_open).count().max(1);
        self.effort = within((fund - kept) / open as f32, SECOND_LOOK, first_look);
        // From the end, so that the transposition table carries each finding to the moves before.
        for ply in plies.rev() {
            self.deepen(ply, self.effort)?;
        }
        // About half of the suspects get past their check.
        let searches = self.suspects().max(1.0) * (2.0 * TO_CHECK + 1.0);
        self.effort_to_confirm = within(kept / searches, TO_CONFIRM, self.effort);
        Some(())
    }

    fn suspects(&self) -> f32 {
        (0..self.found.len() - 1).filter(|&ply| self.is_suspect(ply)).count() as f32
    }

    fn verdict(&mut self, ply: usize) -> Option<Verdict> {
        if self.is_suspect(ply) {
            let effort = TO_CHECK * self.effort_to_confirm;
            self.deepen(ply + 1, effort)?;
            self.deepen(ply, effort)?;
        }
        let checked = self.as_found(ply).settled();
        if checked.status == Status::Opening || Mark::for_loss(checked.loss()).is_none() {
            return Some(checked);
        }
        let before = standing(self.subject.game, ply);
        self.deepen(ply + 1, self.effort_to_confirm)?;
        let mut verdict = self.as_found(ply);
        if !self.is_proven(ply) {
            let deep = self.analyser.taking(self.effort_to_confirm);
            verdict.best = deep.weigh(&before, &verdict.best.line[0])?;
        }
        if is_solved(&verdict.played) && verdict.best.score.proof().is_none() {
            verdict.best = self.solve_move(ply, &verdict.best.line[0])?.unwrap_or(verdict.best);
        }
        let mut verdict = verdict.settled();
        if is_beyond_doubt(&verdict, checked.loss()) {
            verdict.status = Status::Confirmed;
        }
        if verdict.mark().is_some() {
            let analyser = self.analyser.taking(self.effort);
            verdict.best = analyser.play_out(&before, verdict.best)?;
            verdict.played = analyser.play_out(&before, verdict.played)?;
        }
        Some(verdict)
    }

    /// Tries for a proof of the position before a move or after it, and says which has got one.
    fn prove_around(&mut self, ply: usize, mark: Option<Mark>) -> Option<Option<usize>> {
        let verdict = self.as_found(ply);
        let settles_it = verdict.played.score.proof() == Some(Proof::Win)
            || self.is_proven(ply + 1) && verdict.is_forced();
        if settles_it && !self.is_proven(ply) {
            self.found[ply].assessment = verdict.played;
            return Some(Some(ply));
        }
        // A steep fall is somebody's blunder, even where the move seemed the best.
        if mark.max(Mark::for_loss(verdict.loss())) == Some(Mark::Blunder) {
            for at in [ply + 1, ply] {
                if self.solve(at)? {
                    return Some(Some(at));
                }
            }
        }
        Some(None)
    }

    /// Whether it has found a new proof.
    fn solve(&mut self, ply: usize) -> Option<bool> {
        if self.is_proven(ply) || self.found[ply].is_solving_tried {
            return Some(false);
        }
        self.found[ply].is_solving_tried = true;
        if let Some(found) = self.proof_of(&standing(self.subject.game, ply))? {
            self.found[ply].assessment = found;
        }
        Some(self.is_proven(ply))
    }

    /// What a move is proven to be worth, if a proof is found.
    fn solve_move(&mut self, ply: usize, mv: &Move) -> Option<Option<Assessment>> {
        if !self.found[ply].solved_moves.contains_key(mv) {
            let before = &self.subject.game.positions()[ply];
            let after = History::of_line(before, std::slice::from_ref(mv));
            let proof =
                self.proof_of(&after)?.map(|found| found.after(mv, before, after.position()));
            self.found[ply].solved_moves.insert(mv.clone(), proof);
        }
        Some(self.found[ply].solved_moves[mv].clone())
    }

    fn proof_of(&mut self, game: &History) -> Option<Option<Assessment>> {
        if self.fund_to_solve <= 0.0 || !can_be_solved(game.position()) {
            return Some(None);
        }
        let analyser = self.analyser.taking(TO_SOLVE.min(self.fund_to_solve));
        let (found, spent) = analyser.search(game, true)?;
        self.fund_to_solve -= spent;
        Some(found.score.proof().map(|_| found))
    }
}

/// Whether a solver has proven it. Such a proof has no length: it shows who wins, and not that the
/// end is any nearer than after a move that has only been estimated.
fn is_solved(assessment: &Assessment) -> bool {
    let score = assessment.score;
    matches!(score.proof(), Some(Proof::Win | Proof::Loss)) && score.plies_to_the_end().is_none()
}

fn usual_effort(game: &History) -> f32 {
    (EFFORT_A_GAME / game.moves().len() as f32).clamp(LEAST_EFFORT, MOST_EFFORT)
}

/// Whether a deeper search is unlikely to take a move's loss away. `earlier_loss` is by the search
/// before.
fn is_beyond_doubt(verdict: &Verdict, earlier_loss: f32) -> bool {
    let sides = [&verdict.best, &verdict.played];
    let [best, played] = sides.map(|assessment| verdict.chance(assessment).points());
    let is_decided = best <= DECIDED || played >= 100.0 - DECIDED;
    if sides.iter().all(|assessment| assessment.score.proof().is_some())
        || verdict.misses_a_short_win()
    {
        true
    } else if is_solved(&verdict.played) && best < 50.0 || is_solved(&verdict.best) && played > 50.0
    {
        // Both moves most likely lead to the same result.
        false
    } else if is_decided {
        Mark::for_loss(verdict.loss()) == Some(Mark::Blunder)
    } else {
        verdict.loss().midpoint(earlier_loss) >= BEYOND_DOUBT
    }
}

/// The game after so many moves. Where an imported game went on past a draw that nobody claimed,
/// the counts start again.
pub(super) fn standing(game: &History, plies: usize) -> History {
    let so_far = game.up_to(plies);
    match so_far.outcome() {
        Some(_) if plies < game.moves().len() => History::new(so_far.position().afresh()),
        _ => so_far,
    }
}
