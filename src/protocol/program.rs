//! Another program that plays, and how it is started.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::client::Client;
use super::{gomocup, hub, nboard, words};
use crate::play::{Guest, Player, Seat};
use crate::rules::{Family, Variant};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Protocol {
    /// Five in a row, under Piskvork and the like
    Gomocup,
    /// Draughts, under Hub and pydraughts
    Hub,
    /// Reversi, under NBoard
    Nboard,
}

impl Protocol {
    /// The one that a game's engines speak, if there is one.
    pub fn of(family: Family) -> Option<Self> {
        <Self as strum::VariantArray>::VARIANTS.iter().copied().find(|own| own.family() == family)
    }

    pub fn family(self) -> Family {
        match self {
            Self::Gomocup => gomocup::FAMILY,
            Self::Hub => hub::FAMILY,
            Self::Nboard => nboard::FAMILY,
        }
    }

    /// As its authors spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gomocup => "Gomocup",
            Self::Hub => "Hub",
            Self::Nboard => "NBoard",
        }
    }

    /// Stands for its engines, before one is chosen.
    pub fn any_player(self) -> Player {
        Player::unnamed(Seat::Guest(Guest { family: self.family(), id: 0 }))
    }

    pub(super) fn client(self, variant: Variant) -> Box<dyn Client> {
        match self {
            Self::Gomocup => Box::new(gomocup::GomocupClient::default()),
            Self::Hub => Box::new(hub::HubClient::new(variant)),
            Self::Nboard => Box::new(nboard::NBoardClient::default()),
        }
    }
}

/// The field names are part of the format of `engines.json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    pub name: String,
    pub protocol: Protocol,
    pub path: PathBuf,
    pub arguments: Vec<String>,
    /// Where it runs. `None` is where Parlour was started.
    pub folder: Option<PathBuf>,
}

impl Program {
    /// A file that is run in its own folder, where engines keep their weights.
    pub fn at(path: &Path, protocol: Protocol) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Self {
            name: stem.trim_start_matches("pbrain-").into(),
            protocol,
            path: path.into(),
            arguments: Vec::new(),
            folder: path.parent().map(Path::to_owned),
        }
    }

    /// `command` is split into [`words`]. `None` if it is empty, or has an open quote.
    pub fn of_command(command: &str, protocol: Protocol) -> Option<Self> {
        let mut parts = words::split(command)?.into_iter();
        let path = PathBuf::from(parts.next()?);
        Some(Self { arguments: parts.collect(), folder: None, ..Self::at(&path, protocol) })
    }

    /// Its arguments, as they are typed.
    pub fn argument_line(&self) -> String {
        words::join(&self.arguments)
    }

    /// `None` if a quote is left open.
    pub fn with_argument_line(&self, line: &str) -> Option<Self> {
        Some(Self { arguments: words::split(line)?, ..self.clone() })
    }

    /// For showing.
    pub fn command(&self) -> String {
        format!("{} {}", self.path.display(), self.argument_line())
    }

    pub fn seat(&self) -> Seat {
        let command = format!("{}\0{}", self.path.display(), self.arguments.join("\0"));
        Seat::Guest(Guest {
            family: self.protocol.family(),
            id: crc32fast::hash(command.as_bytes()),
        })
    }

    pub fn player(&self) -> Player {
        Player::named(self.seat(), &self.name)
    }
}
