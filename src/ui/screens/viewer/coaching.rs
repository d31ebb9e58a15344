//! The coach's part of the viewer: the review, and the ways on from a move.

use super::{Action, Viewer};
use crate::coach::{self, Exercise, Highlights, Puzzle, Review, Verdict};
use crate::locale::say;
use crate::play::Record;
use crate::rules::{BySide, History, Move, Side};
use crate::storage::{Puzzles, ReviewFile};
use crate::task::Task;
use crate::ui::context::Context;
use crate::ui::kit::{Button, Frame, Key};

use crate::ui::route::Route;

/// Further on, a line is more guess than plan. One that ends the game is shown whole.
const MOST_PLIES_SHOWN: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Advice {
    /// Shows the review, or hides it.
    Review,
    NextMark,
    PreviousMark,
    TryAgain,
    BetterLine,
    /// The line that follows the move that was played.
    Punishment,
    Analyse,
    Save,
}

enum News {
    /// With the index of its move.
    Verdict(usize, Box<Verdict>),
    Puzzles(Vec<Puzzle>),
}

#[derive(Default)]
pub struct Coaching {
    is_shown: bool,
    pub review: Review,
    pub accuracy: BySide<f32>,
    /// Empty until the review is complete.
    pub highlights: Highlights,
    /// The place in their tour that was shown last.
    stop: Option<usize>,
    task: Task<News>,
}

impl Coaching {
    fn begin(&mut self, record: &Record, context: &Context) {
        let record = record.clone();
        let folder = context.folder().clone();
        let person = context.person_id();
        self.review = Review::default();
        self.task = coach::spawn(move |analyser, tell| {
            let file = ReviewFile::new(&folder, &record);
            // A review that cannot be kept is only worked out again.
            if let Some((review, _)) = file
                .review(analyser, |ply, verdict| tell(News::Verdict(ply, verdict.clone().into())))
            {
                tell(News::Puzzles(Puzzle::missed_in(&record, &review, person)));
            }
        });
    }

    /// True as the review is completed.
    fn update(&mut self, player: Option<Side>, context: &mut Context) -> bool {
        let mut is_completed = false;
        while let Some(news) = self.task.poll() {
            match news {
                News::Verdict(ply, verdict) => match self.review.verdicts.get_mut(ply) {
                    Some(revised) => *revised = *verdict,
                    None => self.review.verdicts.push(*verdict),
                },
                News::Puzzles(found) => {
                    self.accuracy = BySide::from_fn(|side| self.review.accuracy(side));
                    self.highlights = Highlights::of(&self.review, player);
                    is_completed = true;
                    if let count @ 1.. = context.change(|puzzles: &mut Puzzles| puzzles.add(found))
                    {
                        context.notify(say!(context.words, "new-puzzles", count = count));
                    }
                }
            }
        }
        is_completed
    }

    /// The move to go to from the position after `ply` moves: along the tour, or else along the game.
    fn step(&mut self, ply: usize, is_forwards: bool) -> Option<usize> {
        let tour = &self.highlights.tour;
        if tour.is_empty() {
            let mut marked = (0..self.review.verdicts.len())
                .filter(|&at| self.review.verdicts[at].mark().is_some());
            return if is_forwards {
                marked.find(|&at| at >= ply)
            } else {
                marked.rfind(|&at| at + 1 < ply)
            };
        }
        let last = if ply > 0 { self.stop } else { None };
        let here = tour.iter().position(|&at| at + 1 == ply).or(last);
        self.stop = match (here, is_forwards) {
            (Some(here), true) => Some(here + 1),
            (Some(here), false) => here.checked_sub(1),
            (None, _) => is_forwards.then_some(0),
        }
        .map(|stop| stop.min(tour.len()));
        tour.get(self.stop?).copied()
    }

    pub fn is_waiting(&self) -> bool {
        self.task.is_running()
    }
}

impl Viewer {
    /// As far as it has come, if it is shown.
    pub fn review(&self) -> Option<&Review> {
        self.coaching.as_ref().filter(|coaching| coaching.is_shown).map(|coaching| &coaching.review)
    }

    /// On the last move that is on the board.
    pub(super) fn verdict(&self) -> Option<&Verdict> {
        self.review()?.verdicts.get(self.animator.ply().checked_sub(1)?)
    }

    /// The side that the review is for: that of the person who is present, or of the only person.
    fn players_side(&self, context: &Context) -> Option<Side> {
        let is_present = |&side: &Side| self.record.people()[side] == Some(context.person_id());
        Side::BOTH.into_iter().find(is_present).or(self.record.lone_human())
    }

    /// A review opens on the player's best move, unless they have begun to look for themselves.
    pub(super) fn follow_review(&mut self, context: &mut Context) {
        let player = self.players_side(context);
        if let Some(coaching) = &mut self.coaching
            && coaching.update(player, context)
            && coaching.is_shown
            && coaching.highlights.best.is_some()
            && self.animator.ply() == 0
        {
            self.advise(Advice::NextMark, context);
        }
    }

    pub(super) fn advise(&mut self, advice: Advice, context: &mut Context) {
        let ply = self.animator.ply();
        let view = self.animator.view;
        let game = self.record.history();
        let Some(coaching) = &mut self.coaching else { return };
        match advice {
            Advice::Review => {
                coaching.is_shown = !coaching.is_shown;
                if !coaching.is_waiting() && coaching.review.verdicts.len() < game.moves().len() {
                    coaching.begin(&self.record, context);
                }
                self.playback.is_playing = false;
            }
            Advice::NextMark | Advice::PreviousMark => {
                let is_forwards = advice == Advice::NextMark;
                let end = if is_forwards { game.moves().len() } else { 0 };
                let target = coaching.step(ply, is_forwards).map_or(end, |at| at + 1);
                // The move is played, so that it is plain which one is meant.
                self.animator.jump(target.saturating_sub(1), context.now);
                self.go_to(target, context);
            }
            Advice::Analyse => context.open(Route::analysis(game.clone(), ply, view)),
            Advice::Save => context.open(Route::SavePosition(self.animator.position().clone())),
            Advice::TryAgain | Advice::BetterLine | Advice::Punishment => {
                let Some(verdict) = self.verdict() else { return };
                if advice == Advice::TryAgain {
                    return context
                        .open(Route::Retry(Exercise::retry(game, ply - 1, verdict).into(), view));
                }
                let (title, line) = match advice {
                    Advice::BetterLine => ("better-line", &verdict.best.line),
                    _ => ("punishment", &verdict.played.line),
                };
                let game = with_line(game.up_to(ply - 1), line);
                context.open(Route::Analysis { game, ply: ply - 1, view, recital: Some(title) });
            }
        }
    }

    pub(super) fn add_coachs_shortcuts(&self, frame: &mut Frame<'_, '_, Action>) {
        if self.coaching.is_none() {
            return;
        }
        let mut add = |letter, label, advice| {
            frame.shortcut(Key::Char(letter), label, Action::Coach(advice)).in_menu().is_hinted =
                letter == 'r';
        };
        if self.record.plies() > 0 {
            add(
                'r',
                if self.review().is_some() { "do-hide-review" } else { "do-review" },
                Advice::Review,
            );
        }
        if self.verdict().and_then(Verdict::mark).is_some() {
            add('w', "do-punishment", Advice::Punishment);
        }
        add('a', "do-analyse", Advice::Analyse);
        add('s', "do-save-position", Advice::Save);
        if self.review().is_some() {
            frame
                .shortcut(Key::Char('j'), "do-previous-mark", Action::Coach(Advice::PreviousMark))
                .pad(Button::LB);
            frame
                .shortcut(Key::Char('l'), "do-next-mark", Action::Coach(Advice::NextMark))
                .pad(Button::RB)
                .hint();
        }
    }
}

fn with_line(mut game: History, line: &[Move]) -> History {
    let start = game.moves().len();
    let _ = line.iter().try_for_each(|mv| game.try_play(mv.clone()));
    if game.outcome().is_none() {
        game.truncate(start + MOST_PLIES_SHOWN);
    }
    game
}
