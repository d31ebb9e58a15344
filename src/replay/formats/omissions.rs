//! What is lost when a game is written in a format that cannot hold all of it.

use std::fmt;

use chrono::NaiveTime;

use super::conventions::Layout;
use super::tag_list::{is_named, name_in};
use super::{ggf, sgf, tags};
use crate::play::Record;
use crate::rules::{Dialect, GameTree, Move, Note, Sign, Tag};

/// Something about a game that a format has no place for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omission {
    /// So many moves: the first pass, and all after it.
    Moves(usize),
    /// That the first stones were set up, and not played.
    Start,
    /// The players' names.
    Names,
    /// A result that the board does not show.
    Result,
    /// The day, or as much of it as is known.
    Date,
    /// The time of day.
    TimeOfDay,
    /// The time that each move took.
    Clocks,
    /// The tags with these names.
    Tags(Vec<String>),
    /// So many comments.
    Comments(usize),
    /// So many variations.
    Variations(usize),
    /// So many marks, such as `!?`.
    Marks(usize),
    /// So many SGF properties, such as labels on the board.
    Properties(usize),
}

impl Omission {
    /// Whether it is something that was said about the moves.
    pub(crate) fn is_annotation(&self) -> bool {
        matches!(
            self,
            Self::Comments(_) | Self::Variations(_) | Self::Marks(_) | Self::Properties(_)
        )
    }
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted =
            |count: usize, one, many| format!("{count} {}", if count == 1 { one } else { many });
        f.write_str(&match self {
            Self::Moves(count) => counted(*count, "move", "moves") + " from the first pass on",
            Self::Start => "the start position (written as moves)".into(),
            Self::Names => "the names".into(),
            Self::Result => "the result".into(),
            Self::Date => "the date".into(),
            Self::TimeOfDay => "the time of day".into(),
            Self::Clocks => "the clocks".into(),
            Self::Tags(names) => {
                format!("{} ({})", counted(names.len(), "tag", "tags"), names.join(", "))
            }
            Self::Comments(count) => counted(*count, "comment", "comments"),
            Self::Variations(count) => counted(*count, "variation", "variations"),
            Self::Marks(count) => counted(*count, "mark", "marks"),
            Self::Properties(count) => counted(*count, "SGF property", "SGF properties"),
        })
    }
}

pub(super) fn of(record: &Record, layout: Layout) -> Vec<Omission> {
    let dialect = match layout {
        Layout::Replay => return Vec::new(),
        Layout::Pdn => Some(Dialect::Pdn),
        Layout::Sgf => Some(Dialect::Sgf),
        Layout::Psq | Layout::Ggf | Layout::Plain => None,
    };
    let empty = GameTree::new(Dialect::default(), Vec::new());
    let tree = record.annotations().unwrap_or(&empty);
    let mut omissions = of_moves(record, layout);
    omissions.extend(of_facts(record, tree, layout));

    let is_lost = |tag: &&Tag| {
        let is_fact = tags::is_fact(tree, &tag.name);
        let has_name = match layout {
            Layout::Ggf => {
                name_in(Dialect::Pdn, tag, tree.dialect).and_then(ggf::key_for).is_some()
            }
            _ => dialect.is_some_and(|dialect| name_in(dialect, tag, tree.dialect).is_some()),
        };
        !is_fact && !has_name && says_something(tag)
    };
    let tags: Vec<_> = tree.tags().iter().filter(is_lost).map(|tag| tag.name.clone()).collect();
    if !tags.is_empty() {
        omissions.push(Omission::Tags(tags));
    }

    let count = |is_wanted: fn(&Note) -> bool| tree.notes().filter(|note| is_wanted(note)).count();
    let mut add = |omission: fn(usize) -> Omission, count| {
        if count > 0 {
            omissions.push(omission(count));
        }
    };
    if dialect.is_none() {
        let line_comments = count(|note| matches!(note, Note::LineComment(_)));
        let evaluations = tree
            .main_line()
            .filter(|&id| tree[id].notes.iter().any(|note| ggf::evaluation_in(note).is_some()));
        let kept = if layout == Layout::Ggf { evaluations.count() } else { 0 };
        add(
            Omission::Comments,
            tree.comment_count() - kept + line_comments + record.logged_comments().len(),
        );
        add(Omission::Variations, tree.variation_count());
    }
    match dialect {
        Some(Dialect::Pdn) => {}
        Some(Dialect::Sgf) => add(
            Omission::Marks,
            count(|note| matches!(note, Note::Mark(_)) && Sign::of(note).is_none()),
        ),
        None => add(Omission::Marks, count(|note| matches!(note, Note::Mark(_)))),
    }
    if dialect != Some(Dialect::Sgf) {
        add(Omission::Properties, count(|note| matches!(note, Note::Property { .. })));
    }
    omissions
}

fn of_moves(record: &Record, layout: Layout) -> Vec<Omission> {
    let start = record.history().start();
    let moves = record.history().moves();
    let mut omissions = Vec::new();
    if layout == Layout::Psq {
        let before_pass = moves.iter().take_while(|&mv| *mv != Move::Pass).count();
        let written = if sgf::holds_start(start) { before_pass } else { 0 };
        if written < moves.len() {
            omissions.push(Omission::Moves(moves.len() - written));
        }
    }
    if layout == Layout::Psq && !start.is_a_start()
        || layout == Layout::Sgf && !sgf::holds_start(start)
    {
        omissions.push(Omission::Start);
    }
    omissions
}

fn of_facts(record: &Record, tree: &GameTree, layout: Layout) -> impl Iterator<Item = Omission> {
    let started = record.header().date();
    let has_date_tag =
        tree.tags().iter().any(|tag| is_named(tag, &["Date", "DT"]) && says_something(tag));
    let loses_date = match layout {
        Layout::Psq | Layout::Plain => started.is_some() || has_date_tag,
        Layout::Sgf => started.is_none() && has_date_tag && tree.dialect != Dialect::Sgf,
        Layout::Ggf => started.is_none() && has_date_tag,
        Layout::Pdn | Layout::Replay => false,
    };
    let has_time_of_day = started.is_some_and(|started| started.time() != NaiveTime::MIN);
    let has_names = record.players().0.iter().any(|player| !player.name.is_empty());

    let is_plain = layout == Layout::Plain;
    [
        (Omission::Names, is_plain && has_names),
        (Omission::Result, is_plain && record.outcome() != record.history().outcome()),
        (Omission::Date, loses_date),
        (
            Omission::TimeOfDay,
            layout == Layout::Sgf && has_time_of_day && tree.dialect != Dialect::Sgf,
        ),
        (Omission::Clocks, !matches!(layout, Layout::Psq | Layout::Ggf) && record.has_times()),
    ]
    .into_iter()
    .filter_map(|(omission, is_lost)| is_lost.then_some(omission))
}

/// Files fill what they do not know with `?`, `-` or `????.??.??`.
fn says_something(tag: &Tag) -> bool {
    tag.value.contains(char::is_alphanumeric)
}
