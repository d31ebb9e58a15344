//! The coach's part of the study: the review, and the ways on from a move.

use super::navigation::Way;
use super::{Panel, Study};
use crate::coach::{self, Exercise, Highlights, Puzzle, Review, Verdict};
use crate::locale::say;
use crate::play::Record;
use crate::rules::{BySide, History, Move, NodeId, Side};
use crate::storage::{Puzzles, ReviewFile};
use crate::task::Task;
use crate::ui::context::{Context, DeepReview};
use crate::ui::route::Route;

/// Further on, a line is more guess than plan. One that ends the game is shown whole.
const MOST_PLIES_SHOWN: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Advice {
    /// Begins a deep review, goes on with one, or pauses it.
    Deep,
    /// Puts the marks, the sentences and the better lines into the tree.
    AddToGame,
    NextMark,
    PreviousMark,
    TryAgain,
    BetterLine,
    /// The line that follows the move that was played.
    Punishment,
}

enum News {
    /// With the index of its move.
    Verdict(usize, Box<Verdict>),
    Puzzles(Vec<Puzzle>),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Depth {
    #[default]
    Quick,
    /// A deep review is under way.
    Deepening,
    /// One was begun, and left.
    Paused,
    Deep,
}

#[derive(Default)]
pub struct Coaching {
    /// As its [`ReviewFile`] names it. Empty until a review is asked for.
    pub game: String,
    pub depth: Depth,
    pub review: Review,
    pub accuracy: BySide<f32>,
    /// Empty until the review is complete.
    pub highlights: Highlights,
    /// The revision of the game that it was last checked against.
    revision: u64,
    /// The place in their tour that was shown last.
    stop: Option<usize>,
    task: Task<News>,
}

impl Coaching {
    /// Unless it has this game's review, or is at work on it.
    pub fn begin(&mut self, record: &Record, context: &Context) {
        let file = ReviewFile::new(context.folder(), record);
        if file.name() == self.game {
            return;
        }
        let depth = if file.is_deep() {
            Depth::Deep
        } else if file.is_deep_begun() {
            Depth::Paused
        } else {
            Depth::Quick
        };
        *self = Self { game: file.name().into(), depth, ..Self::default() };
        let record = record.clone();
        let folder = context.folder().clone();
        let person = context.person_id();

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

    pub fn is_complete(&self) -> bool {
        !self.is_waiting() && !self.review.verdicts.is_empty()
    }

    pub fn is_waiting(&self) -> bool {
        self.task.is_running()
    }
}

impl Study {
    /// As far as it has come, if it is shown.
    pub fn review(&self) -> Option<&Review> {
        (self.panel == Some(Panel::Review)).then_some(&self.coaching.review)
    }

    /// On the last move that is on the board.
    pub(super) fn verdict(&self) -> Option<&Verdict> {
        self.review()?.verdicts.get(self.ply_in_game()?.checked_sub(1)?)
    }

    /// The side that the review is for: that of the person who is present, or of the only person.
    fn players_side(&self, context: &Context) -> Option<Side> {
        let is_present = |&side: &Side| self.record().people()[side] == Some(context.person_id());
        Side::BOTH.into_iter().find(is_present).or(self.record().lone_human())
    }

    /// A review opens on the player's best move, unless they have begun to look for themselves.
    pub(super) fn follow_review(&mut self, context: &mut Context) {
        let is_deepening = context.get::<DeepReview>().share_of(&self.coaching.game).is_some();
        let has_ended = self.coaching.depth == Depth::Deepening && !is_deepening;
        if has_ended {
            self.coaching.game.clear();
        }
        // The main line of an analysis can change under its review.
        if self.review().is_some()
            && (self.coaching.game.is_empty() || self.coaching.revision != self.game.revision())
        {
            self.coaching.begin(self.game.record(), context);
            self.coaching.revision = self.game.revision();
        }
        if is_deepening {
            self.coaching.depth = Depth::Deepening;
        }
        if self.coaching.update(self.players_side(context), context)
            && self.review().is_some()
            && self.coaching.highlights.best.is_some()
            && self.widget.animator.ply() == 0
        {
            self.advise(Advice::NextMark, context);
        }
    }

    pub(super) fn advise(&mut self, advice: Advice, context: &mut Context) {
        let ply = self.plies_of_game();
        let view = self.widget.animator.view;
        let game = self.game.record().history();
        match advice {
            Advice::Deep => {
                let review = match self.coaching.depth {
                    Depth::Deepening => DeepReview::default(),
                    _ => DeepReview::begin(self.record().clone(), context.folder().clone()),
                };
                self.coaching.depth =
                    if review.is_running() { Depth::Deepening } else { Depth::Paused };
                *context.get_mut() = review;
            }
            Advice::AddToGame => self.add_review(context),
            Advice::NextMark | Advice::PreviousMark => {
                let is_forwards = advice == Advice::NextMark;
                let end = if is_forwards { game.moves().len() } else { 0 };
                let target = self.coaching.step(ply, is_forwards).map_or(end, |at| at + 1);
                // The move is played, so that it is plain which one is meant.
                self.visit(
                    self.game.tree().main_positions()[target.saturating_sub(1)],
                    false,
                    context,
                );
                self.go(Way::Ply(target), context);
            }
            Advice::TryAgain | Advice::BetterLine | Advice::Punishment => {
                let Some(verdict) = self.verdict() else { return };
                let recite = |title, line| Route::Analysis {
                    game: with_line(game.up_to(ply - 1), line),
                    ply: ply - 1,
                    view,
                    recital: Some(title),
                };
                context.open(match advice {
                    Advice::TryAgain => {
                        Route::Retry(Exercise::retry(game, ply - 1, verdict).into(), view)
                    }
                    Advice::BetterLine => recite("better-line", &verdict.best.line),
                    _ => recite("punishment", &verdict.played.line),
                });
            }
        }
    }

    /// What the tree has already stays, and nothing is added twice.
    fn add_review(&mut self, context: &mut Context) {
        let game = self.record().history().clone();
        let nodes: Vec<NodeId> = self.game.tree().main_positions();
        let remarks: Vec<_> = (0..)
            .zip(&self.coaching.review.verdicts)
            .filter_map(|(ply, verdict): (usize, _)| {
                let sentence = context.words.why(verdict.why()?, &verdict.position);
                let better = with_line(History::new(verdict.position.clone()), &verdict.best.line);
                Some((ply, verdict.mark()?.as_sign(), sentence, better))
            })
            .collect();
        self.change(context, |edition| {
            for (ply, sign, sentence, better) in &remarks {
                let node = nodes[ply + 1];
                let tree = &mut edition.tree;
                if tree[node].sign().is_none() {
                    tree[node].set_sign(Some(*sign));
                }
                let comment = tree.comment(node);
                if !comment.contains(sentence) {
                    tree.set_comment(node, format!("{comment} {sentence}").trim_start());
                }
                edition.add_line(nodes[*ply], game.up_to(*ply), better.moves());
            }
        });
        context.notify(say!(context.words, "review-added", count = remarks.len()));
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
