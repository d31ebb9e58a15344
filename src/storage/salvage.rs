//! Reading all that is good in a damaged file, so that one bad entry costs that entry only.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use toml::Table;

/// Each line of a bad file costs a parse of those above it. Real files are an eighth of this.
const MOST_SALVAGED_BYTES: usize = 32 << 10;
const MOST_BAD_LINES: usize = 50;
/// The lines that one value can be spread over.
const LONGEST_STATEMENT: usize = 12;

/// What could not be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Damage {
    /// Where the text breaks its format, from 1.
    pub lines: Vec<usize>,
    /// Well-formed entries that make no sense, such as `volume` or `positions #4`.
    pub entries: Vec<String>,
}

impl Damage {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.entries.is_empty()
    }
}

pub(super) fn toml<T: DeserializeOwned + Default>(text: &str) -> (T, Damage) {
    let mut damage = Damage::default();
    let table = parse_toml(text, &mut damage.lines);
    let mut accepted = Table::new();
    accept::<T>(&table, &mut Vec::new(), &mut accepted, &mut damage.entries);
    (accepted.try_into().unwrap_or_default(), damage)
}

/// Parses the text without the lines that stop it from parsing. The parser's own error will not do
/// to find them, since it notices an open quote or bracket only further down.
fn parse_toml(text: &str, bad_lines: &mut Vec<usize>) -> Table {
    if let Ok(table) = text.parse() {
        return table;
    }
    let is_heading = |line: &str| line.trim_start().starts_with('[');
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let mut good = String::new();
    let mut next = 0;
    while next < lines.len() {
        if good.len() > MOST_SALVAGED_BYTES || bad_lines.len() == MOST_BAD_LINES {
            bad_lines.push(next + 1);
            break;
        }
        let with = |end: usize| good.clone() + &lines[next..end].concat();
        let mut ends = (next + 1..=lines.len()).take(LONGEST_STATEMENT);
        if let Some(end) = ends.find(|&end| with(end).parse::<Table>().is_ok()) {
            good = with(end);
            next = end;
        } else {
            bad_lines.push(next + 1);
            // Without their heading, its keys would fall to the table above.
            let under = lines[next + 1..].iter().take_while(|line| !is_heading(line)).count();
            next += 1 + if is_heading(lines[next]) { under } else { 0 };
        }
    }
    good.parse().unwrap_or_default()
}

/// Copies each value of `table`, which lies at `path`, unless it would spoil a `T`.
fn accept<T: DeserializeOwned>(
    table: &Table,
    path: &mut Vec<String>,
    accepted: &mut Table,
    refused: &mut Vec<String>,
) {
    for (key, value) in table {
        let with = |value: toml::Value| {
            let mut tried = accepted.clone();
            let parent = path
                .iter()
                .try_fold(&mut tried, |table, key| table.get_mut(key)?.as_table_mut())?;
            parent.insert(key.clone(), value);
            tried.clone().try_into::<T>().is_ok().then_some(tried)
        };
        let whole = with(value.clone());
        let emptied = with(Table::new().into());
        path.push(key.clone());
        match (whole, emptied.zip(value.as_table())) {
            (Some(tried), _) => *accepted = tried,
            (None, Some((tried, inner))) => {
                *accepted = tried;
                accept::<T>(inner, path, accepted, refused);
            }
            (None, None) => refused.push(path.join(".")),
        }
        path.pop();
    }
}

/// The entries of a JSON file whose fields are lists and maps. `empty` is such a file with none.
pub(super) fn json<T: DeserializeOwned>(text: &str, empty: &Map<String, Value>) -> (Value, Damage) {
    let mut damage = Damage::default();
    let parsed = serde_json::from_str::<Value>(text);
    damage.lines.extend(parsed.as_ref().err().map(|error| error.line().max(1)));
    let mut good = empty.clone();
    for (field, kept) in good.iter_mut().filter(|(_, kept)| kept.is_array() || kept.is_object()) {
        let fits = |entry: &Entry| {
            let mut alone = Value::from(empty.clone());
            entry.clone().add_to(&mut alone[field]);
            T::deserialize(alone).is_ok()
        };
        let entries = match parsed.as_ref().map(|file| Entry::all_of(&file[field], kept)) {
            Ok(Some(entries)) => entries,
            Ok(None) => {
                damage.entries.push(field.clone());
                continue;
            }
            Err(_) => scan(after_key(text, field, empty), kept.is_object(), fits),
        };
        for (index, entry) in entries.into_iter().enumerate() {
            if fits(&entry) {
                entry.add_to(kept);
            } else {
                let name = entry.key.unwrap_or_else(|| format!("#{}", index + 1));
                damage.entries.push(format!("{field} {name}"));
            }
        }
    }
    (good.into(), damage)
}

/// The number that a JSON file gives as its `version`, even if it does not parse.
pub(super) fn version(text: &str) -> Option<u64> {
    let (_, rest) = text.split_once("\"version\"")?;
    first_value(rest.trim_start().strip_prefix(':')?)?.0.as_u64()
}

#[derive(Clone)]
struct Entry {
    /// `None` in a list.
    key: Option<String>,
    value: Value,
}

impl Entry {
    /// `None` unless the field is of the same kind as `like`.
    fn all_of(field: &Value, like: &Value) -> Option<Vec<Self>> {
        let entry =
            |key: Option<&String>, value: &Value| Self { key: key.cloned(), value: value.clone() };
        match like {
            Value::Array(_) => {
                Some(field.as_array()?.iter().map(|value| entry(None, value)).collect())
            }
            _ => Some(
                field.as_object()?.iter().map(|(key, value)| entry(Some(key), value)).collect(),
            ),
        }
    }

    fn add_to(self, field: &mut Value) {
        match (field, self.key) {
            (Value::Array(list), None) => list.push(self.value),
            (Value::Object(map), Some(key)) => _ = map.insert(key, self.value),
            _ => {}
        }
    }
}

/// The text from a field's key up to the next field's.
fn after_key<'a>(text: &'a str, field: &str, fields: &Map<String, Value>) -> &'a str {
    let key = |field: &str| format!("\"{field}\":");
    let rest = text.split_once(&key(field)).map_or("", |(_, rest)| rest);
    let end = fields.keys().filter_map(|other| rest.find(&key(other))).min();
    &rest[..end.unwrap_or(rest.len())]
}

/// Finds the good entries in text that does not parse, by trying each place where one could begin.
fn scan(mut text: &str, has_keys: bool, fits: impl Fn(&Entry) -> bool) -> Vec<Entry> {
    let mut entries = Vec::new();
    while let Some(start) = text.find(['{', '"']) {
        let entry = first_value(&text[start..]).and_then(|(first, rest)| match first {
            Value::String(key) if has_keys => {
                let (value, rest) = first_value(rest.trim_start().strip_prefix(':')?)?;
                Some((Entry { key: Some(key), value }, rest))
            }
            _ if has_keys => None,
            value => Some((Entry { key: None, value }, rest)),
        });
        text = &text[start + 1..];
        if let Some((entry, rest)) = entry.filter(|(entry, _)| fits(entry)) {
            entries.push(entry);
            text = rest;
        }
    }
    entries
}

/// The value that a text begins with, and what follows it.
fn first_value(text: &str) -> Option<(Value, &str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next()?.ok()?;
    Some((value, &text[values.byte_offset()..]))
}
