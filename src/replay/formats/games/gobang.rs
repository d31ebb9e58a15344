use crate::replay::formats::conventions::{Conventions, Fit, Layout};
use crate::replay::formats::sheet::{Notation, Sheet, Word};
use crate::replay::formats::{Format, Warning};
use crate::rules::games::gobang;
use crate::rules::{Position, PositionError, Square, Variant};

pub(super) struct Gobang;

impl Conventions for Gobang {
    fn formats(&self) -> &'static [Format] {
        &[Format::Sgf, Format::Psq]
    }

    fn text_layout(&self) -> Layout {
        Layout::Plain
    }

    fn fit(&self, notation: Notation, _: Variant) -> Fit {
        if matches!(notation, Notation::Points | Notation::Pairs) { Fit::Usual } else { Fit::Never }
    }

    fn start(
        &self,
        sheet: &Sheet,
        variant: Variant,
        _: &mut Vec<Warning>,
    ) -> Result<Position, PositionError> {
        let options = match sheet.size {
            None if variant == Variant::Gobang && needs_twenty(sheet) => variant.sized(20),
            _ => sheet.board_options(variant),
        };
        variant.position(options, sheet.start_text())
    }

    fn joins_moves(&self) -> bool {
        true
    }
}

/// The plain string has no size, but its points can show that the usual board is too small.
fn needs_twenty(sheet: &Sheet) -> bool {
    let mut points = sheet.moves.iter().flat_map(Word::points);
    points.any(|point| point.starts_with('t') || point.ends_with("20"))
}

/// Each turn so far, Black's first. `None` is a pass.
pub fn turns(position: &Position) -> &[Option<Square>] {
    position.game::<gobang::Gobang>().map_or(&[], gobang::Gobang::turns)
}
