//! `positions.json`: the positions that the player has saved, and what they think of them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::format::Version;
use super::{Document, Named, Shared};
use crate::disk::as_text;
use crate::rules::{Position, PositionError, Variant};

/// The field names are the file's format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Positions {
    version: Version<1>,
    /// Oldest first.
    positions: Vec<Saved>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Saved {
    pub position: Position,
    pub name: String,
    pub note: String,
    pub evaluation: Option<Evaluation>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(with = "as_text")]
    variant: Variant,
    size: u8,
    position: String,
    name: String,
    note: String,
    evaluation: Option<Evaluation>,
}

/// The player's own, for the side that moves first from the usual start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evaluation(f64);

#[derive(Debug, PartialEq)]
pub struct NotANumber;

impl FromStr for Evaluation {
    type Err = NotANumber;

    /// A plain number of up to nine digits, with a point or a comma.
    fn from_str(text: &str) -> Result<Self, NotANumber> {
        let text = text.trim().replace(',', ".").replace(['−', '–'], "-");
        let is_plain = text.chars().all(|sign| sign.is_ascii_digit() || "+-.".contains(sign));
        if !is_plain || text.matches(char::is_numeric).count() > 9 {
            return Err(NotANumber);
        }
        let number = text.parse::<f64>().ok();
        // Adding zero turns -0 into 0.
        number.map(|number| Self(number + 0.0)).ok_or(NotANumber)
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0.0 { f.write_str("0") } else { write!(f, "{:+}", self.0) }
    }
}

impl TryFrom<Stored> for Saved {
    type Error = PositionError;

    fn try_from(stored: Stored) -> Result<Self, PositionError> {
        let Stored { variant, size, position, name, note, evaluation } = stored;
        Ok(Self {
            position: variant.position(variant.sized(size), &position)?,
            name,
            note,
            evaluation,
        })
    }
}

impl From<Saved> for Stored {
    fn from(Saved { position, name, note, evaluation }: Saved) -> Self {
        let variant = position.variant();
        let size = position.size();
        Self { variant, size, position: position.to_string(), name, note, evaluation }
    }
}

impl Named for Positions {
    const FILE: &str = "positions.json";
}

impl Document for Positions {}

impl Shared for Positions {
    const ITEM_KEY: &[&str] = &["variant", "size", "position"];
}

impl Positions {
    pub fn all(&self) -> &[Saved] {
        &self.positions
    }

    pub fn find(&self, position: &Position) -> Option<&Saved> {
        self.positions.iter().rfind(|saved| saved.position.is_same_as(position))
    }

    pub fn edit(&mut self, position: &Position, change: impl FnOnce(&mut Saved)) {
        if let Some(saved) =
            self.positions.iter_mut().rfind(|saved| saved.position.is_same_as(position))
        {
            change(saved);
        }
    }

    /// Does nothing if the position is there already.
    pub fn add(&mut self, position: &Position, name: String) {
        if self.find(position).is_none() {
            self.positions.push(Saved {
                position: position.afresh(),
                name,
                note: String::new(),
                evaluation: None,
            });
        }
    }

    pub fn remove(&mut self, position: &Position) {
        self.positions.retain(|saved| !saved.position.is_same_as(position));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_evaluation_has_a_point_or_a_comma_and_nothing_else() {
        for (text, shown) in [
            ("0.5", "+0.5"),
            ("0,5", "+0.5"),
            (" −1,25 ", "-1.25"),
            ("+3", "+3"),
            (",5", "+0.5"),
            ("-0", "0"),
        ] {
            assert_eq!(text.parse::<Evaluation>().unwrap().to_string(), shown);
        }
        for text in ["", "-", "nan", "inf", "1e3", "1,000.5", "0.5 men", "٣", "1234567890"] {
            assert_eq!(text.parse::<Evaluation>(), Err(NotANumber), "{text}");
        }
    }
}
