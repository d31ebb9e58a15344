use crate::play::Record;
use crate::replay::formats::conventions::{Conventions, Fit, Layout};
use crate::replay::formats::sheet::{Notation, PASS, Sheet, Word};
use crate::replay::formats::{Format, Warning};
use crate::rules::games::reversi::SIZES;
use crate::rules::{BySide, Move, Position, PositionError, Reason, Variant};

pub(super) struct Reversi;

impl Conventions for Reversi {
    fn formats(&self) -> &'static [Format] {
        &[Format::Pgn, Format::Ggf, Format::Sgf]
    }

    fn text_layout(&self) -> Layout {
        Layout::Plain
    }

    fn has_one_game_a_line(&self) -> bool {
        true
    }

    /// Nearly any list of squares is a game of five in a row, and hardly any is Reversi by chance.
    /// Giveaway has the same moves, and needs a tag.
    fn fit(&self, notation: Notation, variant: Variant) -> Fit {
        match notation {
            _ if variant != Variant::Reversi => Fit::Never,
            Notation::Points | Notation::Pairs => Fit::First,
            Notation::Squares | Notation::Pits => Fit::Possible,
            Notation::Blank | Notation::Numbers => Fit::Never,
        }
    }

    fn other_names(&self) -> &'static [(&'static str, Variant)] {
        &[
            ("othello", Variant::Reversi),
            ("xot", Variant::Reversi),
            ("anti-reversi", Variant::ReversiGiveaway),
            ("antireversi", Variant::ReversiGiveaway),
        ]
    }

    fn start(
        &self,
        sheet: &Sheet,
        variant: Variant,
        _: &mut Vec<Warning>,
    ) -> Result<Position, PositionError> {
        let text = from_fen(sheet.start_text());
        let text = text.as_deref().unwrap_or(sheet.start_text());
        if sheet.setup.is_some() || sheet.size.is_some() {
            return variant.position(sheet.board_options(variant), text);
        }
        // A transcript has no size. It is the one on which the most moves are legal, and else the usual.
        let starts =
            SIZES.into_iter().rev().flat_map(|size| variant.position(variant.sized(size), text));
        let best =
            starts.map(|start| (legal_moves(&start, sheet), start)).max_by_key(|(legal, _)| *legal);
        Ok(best.filter(|(legal, _)| *legal > 0).map_or_else(|| variant.start(), |(_, start)| start))
    }

    fn joins_moves(&self) -> bool {
        true
    }

    /// In giveaway the larger count loses, and would be read as a win.
    fn score(&self, record: &Record) -> Option<String> {
        let position = record.position();
        let is_counted =
            record.outcome()?.reason == Reason::DiscCount && position.variant() == Variant::Reversi;
        let BySide([black, white]) = position.final_count()?;
        is_counted.then(|| format!("{black}-{white}"))
    }
}

/// How many of a sheet's first moves can be played. By the end of these, the size is plain.
fn legal_moves(start: &Position, sheet: &Sheet) -> usize {
    const ENOUGH: usize = 16;
    let mut position = start.clone();
    let play = |text: &&str| {
        let before = position.try_play(&Move::Pass).unwrap_or_else(|_| position.clone());
        let played = before.parse_move(text).and_then(|mv| before.try_play(&mv));
        played.map(|next| position = next).is_ok()
    };
    sheet
        .moves
        .iter()
        .flat_map(Word::points)
        .filter(|&text| text != PASS)
        .take(ENOUGH)
        .take_while(play)
        .count()
}

/// Edax writes a start as chess does: row 8 first, with `p` for Black and `P` for White.
fn from_fen(fen: &str) -> Option<String> {
    let mut fields = fen.split_whitespace();
    let rows = fields.next().filter(|rows| rows.contains('/'))?;
    let squares = |letter: char| match letter {
        'p' => Some("X".into()),
        'P' => Some("O".into()),
        _ => Some("-".repeat(letter.to_digit(10)? as usize)),
    };
    let board: String =
        rows.rsplit('/').flat_map(str::chars).map(squares).collect::<Option<_>>()?;
    match fields.next()? {
        "b" => Some(board + " X"),
        "w" => Some(board + " O"),
        _ => None,
    }
}
