//! The opening books of Gomocup.

use anyhow::{Context, Result, ensure};

use crate::rules::{Family, Position, Square};

/// The points of a Gomocup opening such as `0,0, 1,-1`, which counts right and down from the centre.
/// `None` if the line is not one.
pub fn from_offsets(line: &str, board: &Position) -> Result<Option<String>> {
    let is_offset = |c: char| c.is_ascii_digit() || c == '-';
    if board.variant().family() != Family::Gobang
        || !line.starts_with(is_offset)
        || !line.contains(',')
    {
        return Ok(None);
    }
    let fields = line.split([',', ' ', '\t']).filter(|field| !field.is_empty());
    let Ok(offsets) = fields.map(str::parse).collect::<Result<Vec<i8>, _>>() else {
        return Ok(None);
    };
    let (pairs, odd) = offsets.as_chunks();
    ensure!(odd.is_empty(), "the last offset has no partner");
    let size = board.size();
    let point = |&[x, y]: &[i8; 2]| {
        let index = |offset| (size / 2).checked_add_signed(offset).filter(|&index| index < size);
        let point = index(x).zip(index(y)).map(|(file, row)| Square::new(file, size - 1 - row));
        point.map(|point| point.to_string()).with_context(|| format!("{x},{y} is off the board"))
    };
    Ok(Some(pairs.iter().map(point).collect::<Result<Vec<_>>>()?.join(" ")))
}
