use crate::replay::formats::Syntax;
use crate::replay::formats::games::gobang::turns;
use crate::replay::formats::sgf::game::{Setup, SgfGame};
use crate::replay::formats::sgf::syntax::COLOURS;
use crate::replay::formats::sheet::{PASS, Rules, Sheet, Word};
use crate::rules::{BySide, Move, Position, Side, Square, Variant};

pub(super) struct FiveInARow;

impl SgfGame for FiveInARow {
    fn number(&self) -> &'static str {
        "4"
    }

    /// The property is free text: a name, one of renju's opening rules, or Gomocup's number.
    fn rules(&self, value: Word) -> Rules {
        const RENJU: &str =
            "2 4 renju rif soosyrv soosorv soosõrv taraguchi tarannikov yamaguchi sakata";
        const GOBANG: &str = "0 gobang freestyle free";
        const GOMOKU: &str = "1 gomoku standard swap";
        // Editors for Go write its rules into any game.
        const GO: &str = "? japanese chinese korean aga goe ing nz";
        let text = value.text.to_lowercase();
        let is_one_of = |names: &str| {
            let words = text.split(|c: char| !c.is_alphabetic()).chain([text.as_str()]);
            words.into_iter().any(|word| names.split(' ').any(|name| name == word))
        };
        match () {
            () if is_one_of("caro") => Rules::Unknown(value),
            () if is_one_of(RENJU) => Rules::Named(Variant::Renju),
            () if is_one_of(GOBANG) => Rules::Named(Variant::Gobang),
            () if is_one_of(GOMOKU) => Rules::Named(Variant::Gomoku),
            () if is_one_of(GO) || text.is_empty() => Rules::Unsaid,
            () => Rules::Unknown(value),
        }
    }

    fn sets_turn(&self) -> bool {
        false
    }

    /// FF[3] wrote a pass as the point `tt`.
    fn move_text(&self, letters: &str, size: u8) -> Option<String> {
        if letters.is_empty() || letters == "tt" && size < 20 {
            return Some(PASS.into());
        }
        point(letters, size).map(|point| point.to_string())
    }

    /// A position is its moves, so the stones have to alternate.
    fn set_up(&self, setup: Setup, _: u8, sheet: &mut Sheet) {
        let BySide([black, white]) = setup.stones;
        if black.len() != white.len() && black.len() != white.len() + 1 {
            sheet.fail(sheet.line, Syntax::OutOfTurn);
        }
        let in_turn = (0..black.len()).flat_map(|index| [black.get(index), white.get(index)]);
        let text = in_turn.flatten().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
        sheet.setup = black.first().map(|first| Word { text, line: first.line });
    }

    fn write_move(&self, mv: &Move, size: u8) -> String {
        if let Move::Place(point) = *mv { letters(point, size) } else { String::new() }
    }

    /// Stones that are set up have no order, and so leave no room for a pass.
    fn holds_start(&self, start: &Position) -> bool {
        turns(start).iter().all(Option::is_some)
    }

    fn write_start(&self, start: &Position) -> String {
        let size = start.size();
        if !self.holds_start(start) {
            let turns = COLOURS.0.into_iter().cycle().zip(turns(start));
            let node = |(colour, point): (&str, &Option<Square>)| {
                format!(
                    ";{colour}[{}]",
                    point.map(|point| letters(point, size)).unwrap_or_default()
                )
            };
            return turns.map(node).collect();
        }
        let property = |side: Side| {
            let own = turns(start).iter().flatten().skip(side as usize).step_by(2);
            let points: String = own.map(|&point| format!("[{}]", letters(point, size))).collect();
            if points.is_empty() { points } else { format!("A{}{points}", COLOURS[side]) }
        };
        Side::BOTH.map(property).concat()
    }
}

fn point(letters: &str, size: u8) -> Option<Square> {
    let &[column, row] = letters.as_bytes() else {
        return None;
    };
    let on_board = |letter: u8| letter.checked_sub(b'a').filter(|&index| index < size.min(26));
    Some(Square::new(on_board(column)?, size - 1 - on_board(row)?))
}

fn letters(point: Square, size: u8) -> String {
    [point.file, size - 1 - point.rank].map(|index| char::from(b'a' + index)).into_iter().collect()
}
