//! The stored form of a game tree.

use serde::{Deserialize, Serialize};

use super::{
    StoredRoute, StoredSquare, Unreadable, malformed, read_route, read_square, write_route,
    write_square,
};
use crate::rules::{Content, Dialect, GameTree, Move, Node, Note, PieceKind, Pit, Tag};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTree {
    dialect: StoredDialect,
    tags: Vec<(String, String)>,
    /// In preorder, from the root.
    nodes: Vec<StoredNode>,
}

#[derive(Serialize, Deserialize)]
enum StoredDialect {
    Pdn,
    Sgf,
}

#[derive(Serialize, Deserialize)]
struct StoredNode {
    content: StoredContent,
    before: Vec<StoredNote>,
    notes: Vec<StoredNote>,
    after_variations: Vec<StoredNote>,
    children: u32,
}

#[derive(Serialize, Deserialize)]
enum StoredContent {
    Sow(u8),
    Place(StoredSquare),
    Route(StoredRoute),
    Promote(StoredRoute, u8),
    Pass,
    Empty,
    Text(String),
    Drop([StoredSquare; 2]),
}

#[derive(Serialize, Deserialize)]
enum StoredNote {
    Comment(String),
    GameComment(String),
    LineComment(String),
    Mark(String),
    Property(String, Vec<String>),
}

pub(super) fn write(tree: &GameTree) -> StoredTree {
    StoredTree {
        dialect: match tree.dialect {
            Dialect::Pdn => StoredDialect::Pdn,
            Dialect::Sgf => StoredDialect::Sgf,
        },
        tags: tree.tags().iter().map(|tag| (tag.name.clone(), tag.value.clone())).collect(),
        nodes: tree.preorder().map(write_node).collect(),
    }
}

pub(super) fn read(stored: StoredTree) -> Result<GameTree, Unreadable> {
    let misshapen = || malformed("the nodes do not make one tree");
    let dialect = match stored.dialect {
        StoredDialect::Pdn => Dialect::Pdn,
        StoredDialect::Sgf => Dialect::Sgf,
    };
    let tags = stored.tags.into_iter().map(|(name, value)| Tag::new(name, value));
    let mut tree = GameTree::new(dialect, tags.collect());
    // Each node that still lacks children, and how many.
    let mut parents = Vec::new();
    for (index, node) in stored.nodes.into_iter().enumerate() {
        let id = match (parents.pop(), read_content(node.content)) {
            (None, Content::Empty) if index == 0 => GameTree::ROOT,
            (None, _) => return Err(misshapen()),
            (Some((parent, lacking)), content) => {
                if lacking > 1 {
                    parents.push((parent, lacking - 1));
                }
                tree.add(parent, content)
            }
        };
        tree[id].before = read_notes(node.before);
        tree[id].notes = read_notes(node.notes);
        tree[id].after_variations = read_notes(node.after_variations);
        if node.children > 0 {
            parents.push((id, node.children));
        }
    }
    if parents.is_empty() { Ok(tree) } else { Err(misshapen()) }
}

fn write_node(node: &Node) -> StoredNode {
    StoredNode {
        content: match &node.content {
            Content::Move(Move::Sow(pit)) => StoredContent::Sow(pit.0),
            Content::Move(Move::Place(point)) => StoredContent::Place(write_square(*point)),
            Content::Move(Move::Route(route)) => StoredContent::Route(write_route(route)),
            Content::Move(Move::Promote(route, kind)) => {
                StoredContent::Promote(write_route(route), kind.0)
            }
            Content::Move(Move::Drop(ends)) => StoredContent::Drop(ends.map(write_square)),
            Content::Move(Move::Pass) => StoredContent::Pass,
            Content::Empty => StoredContent::Empty,
            Content::Text(text) => StoredContent::Text(text.clone()),
        },
        before: write_notes(&node.before),
        notes: write_notes(&node.notes),
        after_variations: write_notes(&node.after_variations),
        children: node.children().len() as u32,
    }
}

fn read_content(stored: StoredContent) -> Content {
    Content::Move(match stored {
        StoredContent::Sow(pit) => Move::Sow(Pit(pit)),
        StoredContent::Place(point) => Move::Place(read_square(point)),
        StoredContent::Route(route) => Move::Route(read_route(route)),
        StoredContent::Promote(route, kind) => Move::Promote(read_route(route), PieceKind(kind)),
        StoredContent::Pass => Move::Pass,
        StoredContent::Drop(ends) => Move::Drop(ends.map(read_square)),
        StoredContent::Empty => return Content::Empty,
        StoredContent::Text(text) => return Content::Text(text),
    })
}

fn write_notes(notes: &[Note]) -> Vec<StoredNote> {
    let write = |note| match note {
        Note::Comment(text) => StoredNote::Comment(text),
        Note::GameComment(text) => StoredNote::GameComment(text),
        Note::LineComment(text) => StoredNote::LineComment(text),
        Note::Mark(text) => StoredNote::Mark(text),
        Note::Property { name, values } => StoredNote::Property(name, values),
    };
    notes.iter().cloned().map(write).collect()
}

fn read_notes(notes: Vec<StoredNote>) -> Vec<Note> {
    let read = |note| match note {
        StoredNote::Comment(text) => Note::Comment(text),
        StoredNote::GameComment(text) => Note::GameComment(text),
        StoredNote::LineComment(text) => Note::LineComment(text),
        StoredNote::Mark(text) => Note::Mark(text),
        StoredNote::Property(name, values) => Note::Property { name, values },
    };
    notes.into_iter().map(read).collect()
}
