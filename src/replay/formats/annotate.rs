//! Making a sheet's annotations into a tree, once its main line has been played.

use std::borrow::Cow;
use std::sync::Arc;

use super::ambiguity::MoveReader;
use super::error::excerpt;
use super::games::conventions;
use super::sheet::{Annotation, NULL_MOVE, PASS, Sheet, VariationMove, Word};
use super::{Game, Limit, Warning, sgf};
use crate::play::{Entry, Event};
use crate::rules::{
    Content, Dialect, GameTree, History, Move, NodeId, Note, Position, Side, Strictness,
};

/// How far ahead a variation is searched for the moves that decide a short capture.
const LOOKAHEAD: usize = 200;

/// Gives a game the tags, notes and variations of the sheet that it was played from.
pub(super) fn annotate(mut game: Game, sheet: Sheet) -> Game {
    if sheet.tags.is_empty() && sheet.annotations.is_empty() {
        return game;
    }
    let history = game.record.history();
    let mut builder = Builder {
        tree: GameTree::new(sheet.dialect, sheet.tags),
        history,
        joins_moves: conventions(history.start().variant().family()).joins_moves(),
        main_plies: 0,
        line: Line::new(Place {
            node: GameTree::ROOT,
            position: Some(Cow::Borrowed(history.start())),
        }),
        outer_lines: Vec::new(),
        reader: MoveReader::new(),
        warnings: &mut game.warnings,
    };
    let mut words = 0;
    for (index, (words_before, annotation)) in sheet.annotations.iter().enumerate() {
        // A word that proved to be the score has been taken off the end.
        let words_before = sheet.moves.len().min(*words_before);
        sheet.moves[words..words_before].iter().for_each(|word| builder.add_main_word(word));
        words = words_before;
        builder.add(annotation, &sheet.annotations[index + 1..]);
    }
    // Passes after the end are not in the record, so the tree has to reach them.
    if sheet.moves.last().is_some_and(|last| last.text == PASS) {
        sheet.moves[words..].iter().for_each(|word| builder.add_main_word(word));
    }
    let event = Event::Annotate(Arc::new(builder.tree));
    let entry = Entry { event, clocks: game.record.clocks() };
    game.record.apply(entry).expect("the tree was built by playing this game's moves");
    game
}

struct Builder<'a> {
    tree: GameTree,
    history: &'a History,
    joins_moves: bool,
    /// The moves of the main line so far, with any passes after its end.
    main_plies: usize,
    line: Line<'a>,
    /// The lines that go on after each open bracket is closed.
    outer_lines: Vec<Line<'a>>,
    reader: MoveReader,
    warnings: &'a mut Vec<Warning>,
}

/// A node, and the position after it if that is known.
#[derive(Clone)]
struct Place<'a> {
    node: NodeId,
    position: Option<Cow<'a, Position>>,
}

/// A line as far as it has been read.
#[derive(Clone)]
struct Line<'a> {
    end: Place<'a>,
    /// Where an alternative to its last move would begin.
    parent: Option<Place<'a>>,
    phase: Phase,
    /// Whether a warning has named one of its moves.
    is_reported: bool,
}

/// Where the next note of a line belongs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// The line's node is there, to keep its place among its siblings, and its move is to come.
    BeforeFirstMove,
    AfterMove,
    AfterVariations,
}

impl<'a> Line<'a> {
    fn new(end: Place<'a>) -> Self {
        Self { end, parent: None, phase: Phase::AfterMove, is_reported: false }
    }
}

impl<'a> Builder<'a> {
    fn add(&mut self, annotation: &Annotation, later: &[(usize, Annotation)]) {
        match annotation {
            Annotation::Note(note) => self.add_note(note.clone()),
            Annotation::Move(mv) => self.add_variation_move(mv, later),
            Annotation::EmptyNode => self.add_node(Content::Empty, self.line.end.position.clone()),
            Annotation::Filler(text) if self.line.end.position.is_none() => {
                self.add_node(Content::Text(text.clone()), None)
            }
            Annotation::Filler(_) => {}
            Annotation::Setup => self.line.end.position = None,
            Annotation::Alternative => self.open_alternative(),
            Annotation::Branch => self.outer_lines.push(self.line.clone()),
            Annotation::Close => self.close(),
        }
    }

    fn add_note(&mut self, note: Note) {
        let node = &mut self.tree[self.line.end.node];
        match self.line.phase {
            Phase::BeforeFirstMove => node.before.push(note),
            Phase::AfterMove => node.notes.push(note),
            Phase::AfterVariations => node.after_variations.push(note),
        }
    }

    fn add_node(&mut self, content: Content, position: Option<Cow<'a, Position>>) {
        let line = &mut self.line;
        if line.phase == Phase::BeforeFirstMove {
            self.tree[line.end.node].content = content;
            line.end.position = position;
        } else {
            let node = self.tree.add(line.end.node, content);
            line.parent = Some(std::mem::replace(&mut line.end, Place { node, position }));
        }
        line.phase = Phase::AfterMove;
    }

    fn add_main_word(&mut self, word: &Word) {
        let history = self.history;
        for text in word.moves(self.joins_moves) {
            if text != PASS
                && history.positions().get(self.main_plies).is_some_and(Position::must_pass)
            {
                self.add_main_move();
            }
            let ply = self.main_plies;
            if self.add_main_move() {
                continue;
            }
            let written = match self.tree.dialect {
                Dialect::Pdn => text.into(),
                Dialect::Sgf => sgf::pass(Side::BOTH[(history.start().turn() as usize + ply) % 2]),
            };
            self.add_node(Content::Text(written), None);
        }
    }

    /// False past the end of the game.
    fn add_main_move(&mut self) -> bool {
        let history = self.history;
        self.main_plies += 1;
        let Some(mv) = history.moves().get(self.main_plies - 1) else { return false };
        let position = Cow::Borrowed(&history.positions()[self.main_plies]);
        self.add_node(Content::Move(mv.clone()), Some(position));
        true
    }

    fn add_variation_move(&mut self, mv: &VariationMove, later: &[(usize, Annotation)]) {
        let mut texts: Vec<_> = mv.word.moves(self.joins_moves).collect();
        let mut played = Vec::new();
        let mut position = self.line.end.position.clone();
        if mv.word.text.is_empty()
            && mv.written.ends_with(NULL_MOVE)
            && position.as_ref().is_some_and(|position| position.must_pass())
        {
            texts = vec![PASS];
        }
        if texts.is_empty() {
            position = None;
        }
        for text in texts {
            let Some(mut before) = position.take() else { break };
            if text != PASS
                && let Ok(passed) = before.try_play(&Move::Pass)
            {
                before = Cow::Owned(passed);
                played.push((Content::Move(Move::Pass), Some(before.clone())));
            }
            if mv.side.is_some_and(|side| side != before.turn()) {
                break;
            }
            let read =
                self.reader.read(&before, text, mv.word.line, rest_of_line(later), self.warnings);
            if let Ok(read) = read
                && let Ok(after) = before.play_on(&read, Strictness::Recorded)
            {
                position = Some(Cow::Owned(after));
                played.push((Content::Move(read), position.clone()));
            }
        }
        if position.is_some() {
            return played.into_iter().for_each(|(content, after)| self.add_node(content, after));
        }
        if !self.line.is_reported && self.warnings.len() < Limit::Tags.most() {
            let text = excerpt(&mv.written);
            self.warnings.push(Warning::IllegalVariation { line: mv.word.line, text });
        }
        self.line.is_reported = true;
        self.add_node(Content::Text(mv.written.clone()), None);
    }

    fn open_alternative(&mut self) {
        // Before the first move of a game, there is nothing yet to be an alternative to.
        if self.line.parent.is_none() {
            self.add_node(Content::Empty, self.line.end.position.clone());
        }
        let Some(parent) = self.line.parent.clone() else { return };
        let node = self.tree.add(parent.node, Content::Empty);
        let variation = Line {
            end: Place { node, position: parent.position.clone() },
            phase: Phase::BeforeFirstMove,
            is_reported: self.line.is_reported && parent.position.is_none(),
            parent: Some(parent),
        };
        self.outer_lines.push(std::mem::replace(&mut self.line, variation));
    }

    fn close(&mut self) {
        let Some(mut outer) = self.outer_lines.pop() else { return };
        if self.line.end.node == outer.end.node && self.tree[outer.end.node].children().is_empty() {
            // An empty branch keeps its place, or the next would be taken for the main line.
            self.tree.add(outer.end.node, Content::Empty);
        }
        // The alternatives to a variation's first move are written after that whole variation.
        let is_first_child =
            |parent: &Place<'_>| self.tree[parent.node].children()[0] == outer.end.node;
        if self.tree.dialect == Dialect::Pdn && outer.parent.as_ref().is_some_and(is_first_child) {
            outer.phase = Phase::AfterVariations;
        }
        self.line = outer;
    }
}

/// The words that are still to come in the present line.
fn rest_of_line(later: &[(usize, Annotation)]) -> impl Iterator<Item = &Word> + Clone {
    let words = later.iter().take(LOOKAHEAD).scan(0usize, |depth, (_, annotation)| {
        match annotation {
            Annotation::Alternative | Annotation::Branch => *depth += 1,
            Annotation::Close => *depth = depth.checked_sub(1)?,
            Annotation::Move(mv) if *depth == 0 => return Some(Some(&mv.word)),
            _ => {}
        }
        Some(None)
    });
    words.flatten()
}
