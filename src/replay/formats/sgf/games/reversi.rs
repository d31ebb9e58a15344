use crate::replay::formats::Syntax;
use crate::replay::formats::sgf::game::{Setup, SgfGame};
use crate::replay::formats::sgf::syntax::COLOURS;
use crate::replay::formats::sheet::{PASS, Rules, Sheet, Word};
use crate::rules::{Move, Position, Side, Square, Variant};

pub(super) struct Reversi;

impl SgfGame for Reversi {
    fn number(&self) -> &'static str {
        "2"
    }

    fn rules(&self, value: Word) -> Rules {
        match value.text.to_lowercase().replace([' ', '-'], "").as_str() {
            "" | "?" | "reversi" | "othello" | "standard" | "japanese" => {
                Rules::Named(Variant::Reversi)
            }
            "reversigiveaway" | "giveaway" | "antireversi" | "anti" => {
                Rules::Named(Variant::ReversiGiveaway)
            }
            _ => Rules::Unknown(value),
        }
    }

    fn sets_turn(&self) -> bool {
        true
    }

    /// Programs write a square's own name. Two letters are its column and its row.
    fn move_text(&self, value: &str, size: u8) -> Option<String> {
        let square = match *value.as_bytes() {
            _ if ["", "pa", PASS, "tt"].contains(&value) => return Some(PASS.into()),
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Square::new(column - b'a', row - b'a'),
            _ => Square::parse(value)?,
        };
        square.is_within(size).then(|| square.to_string())
    }

    /// Without any discs it is the usual start, which is the rules' to give.
    fn set_up(&self, setup: Setup, size: u8, sheet: &mut Sheet) {
        let turn = setup.turn.or(sheet.movers.first().copied()).unwrap_or(Side::First);
        let mut squares = vec!['-'; usize::from(size).pow(2)];
        for (words, disc) in setup.stones.0.iter().zip(['X', 'O']) {
            for (word, square) in
                words.iter().filter_map(|word| Some((word, Square::parse(&word.text)?)))
            {
                let index = usize::from(square.rank) * usize::from(size) + usize::from(square.file);
                if ![disc, '-'].contains(&std::mem::replace(&mut squares[index], disc)) {
                    sheet.fail(word.line, Syntax::unexpected(&format!("AW[{square}]")));
                }
            }
        }
        squares.push(['X', 'O'][turn as usize]);
        let first = setup.stones.0.iter().flatten().next();
        sheet.setup =
            first.map(|first| Word { text: squares.into_iter().collect(), line: first.line });
    }

    fn write_move(&self, mv: &Move, _: u8) -> String {
        if let Move::Place(square) = mv { square.to_string() } else { "PA".into() }
    }

    fn write_start(&self, start: &Position) -> String {
        let arrangement = start.arrangement();
        let property = |side: Side| {
            let own = arrangement
                .cells()
                .filter(|(_, cell)| cell.top().is_some_and(|disc| disc.side == side));
            let squares: String = own.map(|(square, _)| format!("[{square}]")).collect();
            if squares.is_empty() { squares } else { format!("A{}{squares}", COLOURS[side]) }
        };
        format!("{}PL[{}]", Side::BOTH.map(property).concat(), COLOURS[start.turn()])
    }
}
