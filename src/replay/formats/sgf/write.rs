use std::collections::HashMap;

use super::facts::{APPLICATION, Facts, ORIGINAL};
use super::syntax::{COLOURS, OF_THE_ROOT, escape, raw_value};
use super::{games, markup};
use crate::play::Record;
use crate::replay::formats::cursor::Cursor;
use crate::replay::formats::sheet::{Sheet, name};
use crate::replay::formats::tag_list::TagList;
use crate::rules::{Content, Dialect, GameTree, Node, NodeId, Note, Outcome, Reason, Side, Tag};

const NODES_A_LINE: usize = 12;

enum Step {
    Node(NodeId),
    Open,
    Close,
}

pub fn write(record: &Record) -> String {
    let tree = record.tree();
    let start = record.history().start();
    let game = games::of(start.variant().family());
    let mut moves = HashMap::new();
    let played = tree.play_out(start, (), |id, position, mv, ()| {
        moves.insert(
            id,
            format!("{}[{}]", COLOURS[position.turn()], game.write_move(mv, start.size())),
        );
    });
    played.expect("a record checks its tree");

    let mut text = format!("(;{}{}", heading(record, &tree), game.write_start(start));
    let mut steps = vec![Step::Node(GameTree::ROOT)];
    let mut nodes_in_line = NODES_A_LINE;
    while let Some(step) = steps.pop() {
        let id = match step {
            Step::Node(id) => id,
            Step::Open => {
                text += "\n(";
                nodes_in_line = 0;
                continue;
            }
            Step::Close => {
                text.push(')');
                continue;
            }
        };
        let node = &tree[id];
        if id != GameTree::ROOT {
            if nodes_in_line == NODES_A_LINE {
                text.push('\n');
                nodes_in_line = 0;
            }
            nodes_in_line += 1;
            text.push(';');
        }
        text += &properties(&markup::as_properties(node, start), moves.get(&id));
        match node.children() {
            &[only] => steps.push(Step::Node(only)),
            children => {
                let branch = |&child| [Step::Close, Step::Node(child), Step::Open];
                steps.extend(children.iter().rev().flat_map(branch));
            }
        }
    }
    // Control characters would make the file look like something other than text.
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', " ") + ")\n"
}

/// The source's tags, changed only where they would be misread.
fn heading(record: &Record, tree: &GameTree) -> String {
    let start = record.history().start();
    let variant = start.variant();
    let mut tags = TagList::of(tree, Dialect::Sgf);
    tags.0.retain(|tag| is_name(&tag.name));
    let number = games::of(variant.family()).number();
    let said = read(&tags);
    let has_own_tags = tree.dialect == Dialect::Sgf && !tags.0.is_empty();
    tags.add_opening(record, Dialect::Sgf);
    for (at, (name, value)) in [("FF", "4"), ("GM", number)].into_iter().enumerate() {
        if tags.get(&[name]).is_none() {
            tags.0.insert(at, Tag::new(name, value));
        }
    }
    tags.set("CA", "UTF-8");
    if tags.get(&["SZ"]).is_none() || said.size != Some(start.size()) {
        tags.set("SZ", &start.size().to_string());
    }
    if !said.names_variant(variant) {
        overrule(&mut tags, "RU", Some(variant.id().into()));
    }
    if !read(&tags).names_variant(variant) {
        overrule(&mut tags, "GM", Some(number.into()));
    }
    let rules_end = tags.0.iter().position(|tag| tag.name == "RU");
    for side in Side::BOTH {
        if !has_own_tags || said.name(side, variant) != record.players()[side].name {
            tags.set(&format!("P{}", COLOURS[side]), &name(record, side));
        }
    }
    if said.started != record.header().started {
        let day = record.header().date();
        tags.replace(&["DT"], day.map(|day| Tag::new("DT", day.format("%F").to_string())));
    }
    if !said.scores_as(record.outcome()) {
        overrule(&mut tags, "RE", record.outcome().map(|outcome| result(outcome, record)));
    }
    let written = tags.0.iter().enumerate().map(|(index, tag)| {
        let gap = if Some(index) == rules_end { "\n" } else { "" };
        // A node has each property once, with all its values.
        let is_further_value = index > 0 && tags.0[index - 1].name == tag.name;
        let name = if is_further_value { "" } else { &tag.name };
        let value = if tag.name == APPLICATION {
            verbatim(&tag.value)
        } else {
            format!("[{}]", escape(&tag.value))
        };
        format!("{name}{value}{gap}")
    });
    written.collect()
}

/// Replaces a tag, and keeps what it said under another name.
fn overrule(tags: &mut TagList, name: &str, value: Option<String>) {
    let given = tags.get(&[name]).filter(|given| given.contains(char::is_alphanumeric));
    let original = given.map(|given| Tag::new(format!("{ORIGINAL}{name}"), given));
    tags.replace(&[name], value.map(|value| Tag::new(name, value)).into_iter().chain(original));
}

/// What a reader makes of these tags.
fn read(tags: &TagList) -> Sheet {
    let mut sheet = Sheet::default();
    let mut facts = Facts::default();
    tags.0.iter().for_each(|tag| facts.add(tag.clone(), 0, &mut sheet));
    facts.finish(&mut sheet);
    sheet
}

fn properties(node: &Node, mv: Option<&String>) -> String {
    let mut text = mv.cloned().unwrap_or_default();
    let mut unread = None;
    if let Content::Text(written) = &node.content {
        let value = COLOURS.0.iter().find_map(|colour| written.strip_prefix(colour));
        match value {
            Some(value) if is_value(value) => text += written,
            _ => unread = Some(Note::Comment(written.clone())),
        }
    }
    let mut has_comment = false;
    for note in unread.iter().chain(node.all_notes()) {
        match note {
            Note::Comment(comment) | Note::LineComment(comment) => {
                // A node can have one comment, so any more get nodes of their own.
                if std::mem::replace(&mut has_comment, true) {
                    text.push(';');
                }
                text += &format!("C[{}]", escape(comment));
            }
            Note::GameComment(comment) => text += &format!("GC[{}]", escape(comment)),
            Note::Property { name, values } if is_name(name) && !values.is_empty() => {
                // An empty name for the node keeps it from passing for the root of another game.
                if text.is_empty() && OF_THE_ROOT.contains(&name.as_str()) {
                    text += "N[]";
                }
                text += name;
                text.extend(values.iter().map(|raw| verbatim(raw)));
            }
            Note::Property { .. } | Note::Mark(_) => {}
        }
    }
    text
}

/// A value that has its escapes already, in brackets.
fn verbatim(raw: &str) -> String {
    let value = format!("[{raw}]");
    if is_value(&value) { value } else { format!("[{}]", escape(raw)) }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric())
}

/// Whether a text is one value, with its brackets.
fn is_value(text: &str) -> bool {
    let mut cursor = Cursor::new(text);
    text.starts_with('[') && raw_value(&mut cursor).is_some() && cursor.rest.is_empty()
}

fn result(outcome: Outcome, record: &Record) -> String {
    let margin =
        record.position().final_count().map(|count| count.0[0].abs_diff(count.0[1]).to_string());
    let how = match outcome.reason {
        Reason::Resignation => "R",
        Reason::Time => "T",
        Reason::Forfeit => "F",
        Reason::DiscCount => margin.as_deref().unwrap_or_default(),
        // SGF has no form of its own for it.
        Reason::DoubleForfeit => return "0-0".into(),
        _ => "",
    };
    outcome.winner.map_or("0".into(), |side| format!("{}+{how}", COLOURS[side]))
}
