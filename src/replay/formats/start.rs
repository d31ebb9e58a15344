//! The position that a sheet begins from.

use super::Warning;
use super::sheet::{Sheet, Word};
use crate::rules::{BoardOptions, Position, PositionError, Variant};

pub(super) fn read(
    sheet: &Sheet,
    variant: Variant,
    warnings: &mut Vec<Warning>,
) -> Result<Position, PositionError> {
    let options = match sheet.size {
        Some(size) => variant.sized(size),
        None if variant == Variant::Gobang && needs_twenty(sheet) => variant.sized(20),
        None => BoardOptions::default(),
    };
    let given = sheet.setup.as_ref().map_or("start", |setup| &setup.text);
    let mut text = given.strip_prefix('?').map_or(given.into(), |pieces| format!("W{pieces}"));
    let position = loop {
        // Collections of problems leave the K off a piece that can only be a king.
        match variant.position(options, &text) {
            Err(PositionError::Uncrowned(square)) => {
                text = crowned(&text, &square).ok_or(PositionError::Uncrowned(square.clone()))?;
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

/// Whether the score has first the points of the side that is second in Parlour's rules.
pub(super) fn is_opened_by_second(sheet: &Sheet, start: &Position) -> bool {
    let white_moves = start.turn() == start.variant().white();
    sheet.white_opens && start.variant() == Variant::Pool && (white_moves || sheet.setup.is_some())
}

/// The FEN with a king on a square, if it lists a man there by that name.
fn crowned(fen: &str, square: &str) -> Option<String> {
    let ends_item = |rest: &str| rest.is_empty() || rest.starts_with([',', ':', '.', ' ']);
    let (at, _) = fen.match_indices(square).find(|&(at, _)| {
        fen[..at].ends_with([',', ' ', 'W', 'B']) && ends_item(&fen[at + square.len()..])
    })?;
    Some(format!("{}K{}", &fen[..at], &fen[at..]))
}

/// The plain string has no size, but its points can show that the usual board is too small.
fn needs_twenty(sheet: &Sheet) -> bool {
    let mut points = sheet.moves.iter().flat_map(Word::points);
    points.any(|point| point.starts_with('t') || point.ends_with("20"))
}
