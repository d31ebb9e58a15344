//! A record as a tree: its moves, with what was said about them.

use super::Record;
use crate::play::{BadEvent, Event};
use crate::rules::{Dialect, GameTree, Note};

impl Record {
    /// The whole game, with its tags, comments and variations.
    pub fn tree(&self) -> GameTree {
        let mut tree = match self.annotations() {
            Some(annotations) => annotations.clone(),
            None => GameTree::new(Dialect::default(), Vec::new()),
        };
        tree.extend_main_line(&self.history.moves()[self.annotated_plies..]);
        let comments = self.logged_comments();
        if !comments.is_empty() {
            let positions = tree.main_positions();
            for (plies, text) in comments {
                tree[positions[plies]].notes.push(Note::Comment(text.into()));
            }
        }
        tree
    }

    /// The comments on the position after `plies` moves, in order, without their `[%commands]`.
    pub fn comments(&self, plies: usize) -> Vec<String> {
        self.tree().main_comments().into_iter().nth(plies).unwrap_or_default()
    }

    /// Like [`tree`](Self::tree) but at no cost, since it lacks the moves after the last note.
    pub(crate) fn annotations(&self) -> Option<&GameTree> {
        self.entries.iter().rev().find_map(|entry| match &entry.event {
            Event::Annotate(tree) => Some(&**tree),
            _ => None,
        })
    }

    /// Each comment event that has not been undone, after the number of moves before it.
    pub(crate) fn logged_comments(&self) -> Vec<(usize, &str)> {
        let mut comments: Vec<(usize, &str)> = Vec::new();
        let mut plies = 0;
        for entry in &self.entries {
            match &entry.event {
                Event::Move(_) => plies += 1,
                Event::Comment(text) => comments.push((plies, text)),
                Event::Undo(undone) => {
                    plies -= undone;
                    comments.truncate(comments.partition_point(|&(at, _)| at <= plies));
                }
                _ => {}
            }
        }
        comments
    }

    /// The length of the tree's main line, if that begins this game and all its lines are legal.
    pub(super) fn check_annotations(&self, tree: &GameTree) -> Result<usize, BadEvent> {
        let plies = tree.main_moves().count();
        if !tree.main_moves().eq(self.history.moves().iter().take(plies)) {
            return Err(BadEvent::OtherGame);
        }
        tree.play_out(self.history.start(), (), |_, _, _, ()| ())?;
        Ok(plies)
    }
}
