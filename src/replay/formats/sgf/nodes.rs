//! What the properties of each node mean.

use super::facts::{APPLICATION, Facts, READ_ONCE, is_tag};
use super::game::Setup;
use super::games;
use super::syntax::{COLOURS, is_standard, rectangle, swallowed_property, unescape};
use crate::replay::formats::cursor::folded;
use crate::replay::formats::error::excerpt;
use crate::replay::formats::sheet::{Annotation, Notation, PASS, Sheet, VariationMove, Word};
use crate::replay::formats::{Fault, Limit, Syntax, Warning};
use crate::rules::{Dialect, Note, Refusal, Side, Tag};

/// One value of a property.
struct Value<'a> {
    name: String,
    raw: &'a str,
    line: usize,
}

impl Value<'_> {
    fn mover(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| COLOURS[side] == self.name)
    }

    fn is_setup(&self) -> bool {
        ["AB", "AW", "AE"].contains(&self.name.as_str())
    }

    fn notation(&self) -> String {
        folded(&unescape(self.raw)).to_ascii_lowercase()
    }

    fn written(&self) -> String {
        format!("{}[{}]", self.name, self.raw)
    }
}

/// A sheet in the making. Its points stay letters to the end, since the size may come late.
pub(super) struct Nodes<'a> {
    pub sheet: Sheet,
    facts: Facts,
    setup: Setup,
    /// Whether `GM` has named a game whose start has a `PL`.
    sets_turn: bool,
    /// The node that is being read.
    values: Vec<Value<'a>>,
    value_count: usize,
    semicolons: usize,
    /// Whether the tree has yet to be given a node for it.
    needs_node: bool,
    has_comment: bool,
    /// The main line ends at the first `)`.
    is_main_line: bool,
}

impl<'a> Nodes<'a> {
    pub fn new(line: usize) -> Self {
        Self {
            sheet: Sheet {
                line,
                notation: Notation::Points,
                dialect: Dialect::Sgf,
                ..Sheet::default()
            },
            facts: Facts::default(),
            setup: Setup::default(),
            sets_turn: false,
            values: Vec::new(),
            value_count: 0,
            semicolons: 0,
            needs_node: false,
            has_comment: false,
            is_main_line: true,
        }
    }

    pub fn add_value(&mut self, name: &str, raw: &'a str, line: usize) {
        self.value_count += 1;
        if self.value_count > Limit::Annotations.most() {
            self.sheet.fail(line, Limit::Annotations.into());
            return;
        }
        let value = Value { name: name.into(), raw, line };
        let is_before_moves = self.is_main_line && self.sheet.moves.is_empty();
        if name == "GM" && is_before_moves {
            self.sets_turn =
                games::numbered(&value.notation()).is_some_and(|(game, _)| game.sets_turn());
        }
        let turn =
            Side::BOTH.into_iter().find(|&side| COLOURS[side].eq_ignore_ascii_case(raw.trim()));
        if name == "PL" && is_before_moves && self.sets_turn && turn.is_some() {
            self.setup.turn = turn;
        } else {
            self.values.push(value);
        }
    }

    pub fn begin_node(&mut self, line: usize) {
        self.end_node(line);
        self.semicolons += 1;
        self.needs_node = self.semicolons > 1;
    }

    pub fn open_branch(&mut self, line: usize) {
        self.end_node(line);
        self.sheet.annotate(Annotation::Branch, line);
    }

    pub fn close_branch(&mut self, line: usize) {
        self.end_node(line);
        self.is_main_line = false;
        self.sheet.annotate(Annotation::Close, line);
    }

    pub fn end_node(&mut self, line: usize) {
        let mut values = std::mem::take(&mut self.values);
        // Properties have no order, so a comment is on its node's move even if it comes first.
        if values.iter().filter(|value| value.mover().is_some()).count() == 1 {
            values.sort_by_key(|value| (!value.is_setup(), value.mover().is_none()));
        }
        // A bracket with no semicolon after it begins a node too.
        self.needs_node |= !values.is_empty() && self.follows_bracket();
        for value in values {
            if self.sheet.fault.is_none() {
                self.read(value);
            }
        }
        self.ensure_node(line);
    }

    fn follows_bracket(&self) -> bool {
        matches!(self.sheet.annotations.last(),
            Some((words, Annotation::Branch | Annotation::Close)) if *words == self.sheet.moves.len())
    }

    fn ensure_node(&mut self, line: usize) {
        if std::mem::take(&mut self.needs_node) {
            self.sheet.annotate(Annotation::EmptyNode, line);
            self.has_comment = false;
        }
    }

    fn read(&mut self, value: Value<'_>) {
        let line = value.line;
        if self.is_main_line {
            self.report_slips(&value);
        }
        if let Some(side) = value.mover() {
            return self.read_move(side, &value);
        }
        match value.name.as_str() {
            "" if self.is_main_line => self.sheet.fail(line, Syntax::unexpected(&value.written())),
            "" => self.sheet.report_unused(line, &value.written()),
            _ if self.is_main_line && value.is_setup() => self.read_setup(&value),
            name if self.is_main_line && is_tag(name) => {
                if self.sheet.tags.len() == Limit::Tags.most() {
                    self.sheet.fail(line, Limit::Tags.into());
                }
                let text = if name == APPLICATION { value.raw.into() } else { unescape(value.raw) };
                self.facts.add(Tag::new(name, text), line, &mut self.sheet);
            }
            "C" => {
                // A node can have one comment, so any more get nodes of their own.
                self.needs_node |= self.has_comment;
                self.ensure_node(line);
                self.has_comment = true;
                self.sheet.push_note(Note::Comment(unescape(value.raw)), line);
            }
            "GC" => {
                self.ensure_node(line);
                self.sheet.push_note(Note::GameComment(unescape(value.raw)), line);
            }
            _ => self.keep(value),
        }
    }

    /// Keeps a property that changes nothing in the record.
    fn keep(&mut self, value: Value<'_>) {
        self.ensure_node(value.line);
        let words = self.sheet.moves.len();
        if let Some((at, Annotation::Note(Note::Property { name, values }))) =
            self.sheet.annotations.last_mut()
            && *at == words
            && *name == value.name
        {
            return values.push(value.raw.into());
        }
        if value.is_setup() {
            self.sheet.annotate(Annotation::Setup, value.line);
        }
        let property = Note::Property { name: value.name, values: vec![value.raw.into()] };
        self.sheet.push_note(property, value.line);
    }

    fn read_move(&mut self, side: Side, value: &Value<'_>) {
        self.needs_node = false;
        self.has_comment = false;
        let word = Word { text: value.notation(), line: value.line };
        if !self.is_main_line {
            let mv = VariationMove { word, written: value.written(), side: Some(side) };
            return self.sheet.annotate(Annotation::Move(mv), value.line);
        }
        self.sheet.movers.push(side);
        self.sheet.push_move(word.text, word.line);
    }

    fn read_setup(&mut self, value: &Value<'_>) {
        let line = value.line;
        let side = match value.name.as_str() {
            "AB" if self.sheet.moves.is_empty() => Side::First,
            "AW" if self.sheet.moves.is_empty() => Side::Second,
            _ => return self.sheet.fail(line, Syntax::OutOfTurn),
        };
        let points = rectangle(value.notation()).into_iter().map(|text| Word { text, line });
        self.setup.stones[side].extend(points);
        if self.setup.stones[side].len() > Limit::Stones.most() {
            self.sheet.fail(line, Limit::Stones.into());
        }
    }

    /// Reports a lost bracket, and a name that is one slip of the finger from one that is read.
    fn report_slips(&mut self, value: &Value<'_>) {
        if let Some(swallowed) = swallowed_property(&unescape(value.raw)) {
            self.sheet.report_unused(value.line, swallowed);
        }
        let is_near =
            |read: &&str| value.name.len() < 4 && strsim::osa_distance(read, &value.name) == 1;
        let mut read = READ_ONCE.iter().chain(&COLOURS.0).chain(&["AB", "AW"]);
        if value.mover().is_none() && !is_standard(&value.name) && read.any(is_near) {
            let text = excerpt(&value.written());
            let is_said = |warning: &Warning| {
                let Warning::Unused { text: said, .. } = warning else { return false };
                said.split('[').next() == Some(&value.name)
            };
            if !self.sheet.warnings.iter().any(is_said) {
                self.sheet.report_unused(value.line, &text);
            }
        }
    }

    pub fn finish(self) -> Sheet {
        let Self { mut sheet, facts, mut setup, .. } = self;
        let (game, size) = facts.finish(&mut sheet);
        let stones = setup.stones.0.iter_mut().flatten().map(|word| (word, false));
        let mut no_point = None;
        for (word, may_pass) in stones.chain(sheet.moves.iter_mut().map(|word| (word, true))) {
            match game.move_text(&word.text, size).filter(|text| may_pass || text != PASS) {
                Some(text) => word.text = text,
                None => {
                    let text = excerpt(&format!("[{}]", std::mem::take(&mut word.text)));
                    no_point.get_or_insert((
                        word.line,
                        Fault::IllegalMove { text, refusal: Refusal::NoSuchMove },
                    ));
                }
            }
        }
        for (_, annotation) in &mut sheet.annotations {
            if let Annotation::Move(mv) = annotation {
                mv.word.text = game.move_text(&mv.word.text, size).unwrap_or_default();
            }
        }
        game.set_up(setup, size, &mut sheet);
        sheet.fault = sheet.fault.or(no_point);
        sheet
    }
}
