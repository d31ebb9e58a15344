//! The coach's part of the viewer: the review, and the ways on from a move.

use strum::VariantArray;

use super::{Action, Viewer};
use crate::coach::{self, Exercise, Mark, Puzzle, Review, Status, Verdict};
use crate::locale::say;
use crate::play::Record;
use crate::rules::{BySide, History, Move, Side};
use crate::storage::{Puzzles, ReviewFile};
use crate::task::Task;
use crate::ui::context::Context;
use crate::ui::kit::{Button, Control, Frame, Key, Pen, Rect, Style, Weight};
use crate::ui::panels::{Graph, RADIUS};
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
    review: Review,
    accuracy: BySide<f32>,
    task: Task<News>,
}

impl Coaching {
    fn begin(&mut self, record: &Record, context: &Context) {
        let record = record.clone();
        let folder = context.folder().clone();
        self.review = Review::default();
        self.task = coach::spawn(move |analyser, tell| {
            let file = ReviewFile::new(&folder, &record);
            // A review that cannot be kept is only worked out again.
            if let Some((review, _)) = file
                .review(analyser, |ply, verdict| tell(News::Verdict(ply, verdict.clone().into())))
            {
                tell(News::Puzzles(Puzzle::missed_in(&record, &review)));
            }
        });
    }

    pub fn update(&mut self, context: &mut Context) {
        while let Some(news) = self.task.poll() {
            match news {
                News::Verdict(ply, verdict) => match self.review.verdicts.get_mut(ply) {
                    Some(revised) => *revised = *verdict,
                    None => self.review.verdicts.push(*verdict),
                },
                News::Puzzles(found) => {
                    self.accuracy = BySide::from_fn(|side| self.review.accuracy(side));
                    if let count @ 1.. = context.change(|puzzles: &mut Puzzles| puzzles.add(found))
                    {
                        context.notify(say!(context.words, "new-puzzles", count = count));
                    }
                }
            }
        }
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
    fn verdict(&self) -> Option<&Verdict> {
        self.review()?.verdicts.get(self.animator.ply().checked_sub(1)?)
    }

    /// The positions after the marked moves.
    fn marked_plies(&self) -> impl DoubleEndedIterator<Item = usize> {
        let verdicts = self.review().map_or(&[][..], |review| &review.verdicts).iter().enumerate();
        verdicts.filter(|(_, verdict)| verdict.mark().is_some()).map(|(ply, _)| ply + 1)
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
                let next = self.marked_plies().find(|&at| at > ply);
                let previous = self.marked_plies().rfind(|&at| at < ply);
                let target = if advice == Advice::NextMark {
                    next.unwrap_or(game.moves().len())
                } else {
                    previous.unwrap_or(0)
                };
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

    pub(super) fn draw_review(
        &self,
        frame: &mut Frame<'_, '_, Action>,
        board: Rect,
        graph: Rect,
        panel: Rect,
    ) {
        let Some(coaching) = &self.coaching else { return };
        self.draw_graph(frame, graph, coaching);
        frame.panel(panel, RADIUS);
        let inner = panel.inset(20.0, 12.0);
        match self.verdict() {
            Some(verdict) => self.draw_verdict(frame, inner, verdict),
            None if self.animator.ply() == 0 => self.draw_tally(frame, inner, &coaching.review),
            None => {
                let text = frame.words.get("review-coming");
                let style = Style::plain(20.0, frame.theme.dim);
                frame.paragraph(inner, &text, style);
            }
        }
        if let Some(mark) = self.verdict().and_then(Verdict::mark) {
            self.animator.mark_last_move(frame, board, mark);
        }
    }

    fn draw_graph(&self, frame: &mut Frame<'_, '_, Action>, rect: Rect, coaching: &Coaching) {
        let theme = frame.theme;
        let words = frame.words;
        let verdicts = &coaching.review.verdicts;
        let plies = self.record.plies();
        frame.panel(rect, RADIUS);
        let mut inner = rect.inset(20.0, (rect.h * 0.08).min(14.0));
        let mut row = inner.cut_top(24.0, 10.0);
        let small = Style::plain(17.0, theme.dim).right();
        if coaching.is_waiting() || verdicts.len() < plies {
            let taken = frame.text(row, &format!("{} / {plies} …", verdicts.len()), small);
            row.cut_right(taken, 12.0);
        } else {
            for side in [Side::Second, Side::First] {
                let text = format!("{:.0}%", coaching.accuracy[side]);
                let taken = frame.text(row, &text, Style::bold(20.0, theme.side(side)).right());
                row.cut_right(taken, 10.0);
            }
            let taken = frame.text(row, &words.get("accuracy"), small);
            row.cut_right(taken, 16.0);
        }
        frame.text(
            row,
            &words.get("winning-chances").to_uppercase(),
            Style::title(19.0, theme.dim),
        );
        inner.cut_bottom(2.0, 0.0);
        Graph { verdicts, plies, ply: self.animator.ply() }.draw(
            frame,
            inner,
            Action::Seek,
            Action::GoTo,
        );
    }

    fn draw_verdict(&self, frame: &mut Frame<'_, '_, Action>, mut inner: Rect, verdict: &Verdict) {
        let theme = frame.theme;
        let words = frame.words;
        let position = &verdict.position;
        let mut row = inner.cut_top(38.0, 4.0);
        let width = (row.w * 0.27).min(160.0);
        let (title, color, text) = if let Some((mark, why)) = verdict.mark().zip(verdict.why()) {
            let [again, better] = row.cut_right(2.0 * width + 8.0, 10.0).columns(8.0);
            frame
                .key_button(
                    again,
                    Key::Char('g'),
                    "do-try-again",
                    Weight::Filled,
                    Action::Coach(Advice::TryAgain),
                )
                .pad(Button::Y)
                .hint();
            frame
                .key_button(
                    better,
                    Key::Char('b'),
                    "do-better-line",
                    Weight::Plain,
                    Action::Coach(Advice::BetterLine),
                )
                .pad(Button::LT);
            let title =
                format!("{} {}", mark.sign(), words.get(&format!("mark-{}", <&str>::from(mark))));
            (title, theme.marked(mark), words.why(why, position))
        } else {
            let kind = match verdict.status {
                Status::Opening => "opening",
                _ if verdict.is_forced() => "forced",
                _ if verdict.is_best() => "best",
                _ if verdict.is_in_doubt() => "unclear",
                _ => "good",
            };
            let best = words.lone_move(position, &verdict.best.line[0]);
            (
                words.get(&format!("mark-{kind}")),
                theme.cool,
                say!(words, &format!("mark-{kind}-text"), best = best),
            )
        };
        frame.text(row, &title.to_uppercase(), Style::title(23.0, color));
        let shows_more = verdict.mark().is_some()
            && frame.add(Control::clickable(inner, Action::Coach(Advice::Punishment)));
        frame.paragraph(
            inner,
            &text,
            Style::plain(20.0, if shows_more { theme.warm } else { theme.text }),
        );
    }

    /// Each side's marks, for the start of the game.
    fn draw_tally(&self, pen: &mut Pen<'_>, inner: Rect, review: &Review) {
        let theme = pen.theme;
        let words = pen.words;
        let variant = self.record.position().variant();
        let [head, first, second] =
            inner.rows(0.0).map(|mut row| (row.cut_left(row.w * 0.25, 4.0), row.columns::<3>(6.0)));
        for (&mark, cell) in Mark::VARIANTS.iter().zip(head.1) {
            pen.text(
                cell,
                &words.get(&format!("marks-{}", <&str>::from(mark))),
                Style::plain(17.0, theme.marked(mark)).centred(),
            );
        }
        for (side, (name, cells)) in Side::BOTH.into_iter().zip([first, second]) {
            pen.text(
                name,
                &words.player_at(self.record.players(), variant, side),
                Style::bold(19.0, theme.side(side)),
            );
            for (&mark, cell) in Mark::VARIANTS.iter().zip(cells) {
                pen.text(
                    cell,
                    &review.count(side, mark).to_string(),
                    Style::bold(21.0, theme.text).centred(),
                );
            }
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
