use crate::replay::formats::conventions::{Conventions, Fit, Layout};
use crate::replay::formats::sheet::{Notation, Sheet};
use crate::replay::formats::{Format, Warning};
use crate::rules::{Outcome, Position, PositionError, Square, Variant};

pub(super) struct Draughts;

impl Conventions for Draughts {
    fn formats(&self) -> &'static [Format] {
        &[Format::Pdn]
    }

    fn text_layout(&self) -> Layout {
        Layout::Pdn
    }

    fn fit(&self, notation: Notation, variant: Variant) -> Fit {
        use Variant::{
            Canadian, English, International, InternationalGiveaway, Italian, Pool, Spanish,
        };
        let is_numbered = matches!(
            variant,
            International | InternationalGiveaway | Canadian | English | Pool | Italian | Spanish
        );
        match notation {
            Notation::Numbers if is_numbered => Fit::Usual,
            Notation::Squares | Notation::Pairs if !is_numbered => Fit::Usual,
            Notation::Numbers | Notation::Squares | Notation::Pairs => Fit::Possible,
            _ => Fit::Never,
        }
    }

    fn other_names(&self) -> &'static [(&'static str, Variant)] {
        &[
            ("antidraughts", Variant::InternationalGiveaway),
            ("american", Variant::English),
            ("american-pool", Variant::Pool),
        ]
    }

    fn start(
        &self,
        sheet: &Sheet,
        variant: Variant,
        warnings: &mut Vec<Warning>,
    ) -> Result<Position, PositionError> {
        let options = sheet.board_options(variant);
        let given = sheet.start_text();
        let mut text = given.strip_prefix('?').map_or(given.into(), |pieces| format!("W{pieces}"));
        let position = loop {
            // Collections of problems leave the K off a piece that can only be a king.
            match variant.position(options, &text) {
                Err(PositionError::Uncrowned(square)) => {
                    text =
                        crowned(&text, &square).ok_or(PositionError::Uncrowned(square.clone()))?;
                    warnings.push(Warning::Crowned(square));
                }
                read => break read?,
            }
        };
        match sheet.moves.first() {
            Some(first) if sheet.setup.is_none() && variant == Variant::Pool => {
                if sheet.white_opens && position.readings(&first.text).is_empty() {
                    return variant.position(options, &position.to_string().replacen('B', "W", 1));
                }
            }
            _ if !given.starts_with('?') => {}
            Some(first) if position.readings(&first.text).is_empty() => {
                return variant.position(options, &text.replacen('W', "B", 1));
            }
            Some(_) => {}
            None => warnings.push(Warning::TurnUnknown),
        }
        Ok(position)
    }

    /// Pool as PDN's own table has it is opened by White, whose points then stand first.
    fn stated_result(&self, sheet: &Sheet, start: &Position) -> Option<Outcome> {
        let result = sheet.result?;
        let white_moves = start.turn() == start.variant().white();
        let is_reversed = sheet.white_opens
            && start.variant() == Variant::Pool
            && (white_moves || sheet.setup.is_some());
        Some(Outcome {
            winner: result.winner.map(|side| if is_reversed { !side } else { side }),
            ..result
        })
    }

    fn same_moves_as(&self, variant: Variant) -> Option<Variant> {
        match variant {
            Variant::RussianGiveaway => Some(Variant::Russian),
            Variant::InternationalGiveaway => Some(Variant::International),
            _ => None,
        }
    }

    /// The same numbers are other squares on another board.
    fn is_same_board(&self, one: &Position, other: &Position) -> bool {
        one.size() == other.size()
            && Square::all(one.size()).all(|at| one.piece_at(at) == other.piece_at(at))
    }
}

/// The FEN with a king on a square, if it lists a man there by that name.
fn crowned(fen: &str, square: &str) -> Option<String> {
    let ends_item = |rest: &str| rest.is_empty() || rest.starts_with([',', ':', '.', ' ']);
    let (at, _) = fen.match_indices(square).find(|&(at, _)| {
        fen[..at].ends_with([',', ' ', 'W', 'B']) && ends_item(&fen[at + square.len()..])
    })?;
    Some(format!("{}K{}", &fen[..at], &fen[at..]))
}
