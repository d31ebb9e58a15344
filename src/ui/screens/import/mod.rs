//! Opening other programs' games: from a file, a drop or the clipboard.

mod browser;
mod list;

use std::path::PathBuf;
use std::sync::Arc;

use encoding_rs::UTF_8;

pub use browser::Browser;
use list::GameList;

use super::picker::Picker;
use super::viewer::Viewer;
use crate::replay::{
    Fault, FileError, Game, GameError, Games, Limit, MOST_FILE_BYTES, ReadOptions, Syntax, Warning,
};
use crate::rules::Variant;
use crate::ui::arcade::Arcade;
use crate::ui::board::Objection;
use crate::ui::kit::{Words, say};

/// Where games come from. It can be read again, to reach one game or to try another variant.
#[derive(Clone, Debug)]
pub enum Import {
    File(PathBuf, ReadOptions),
    Pasted(Arc<str>),
}

impl Import {
    pub fn file(path: PathBuf) -> Self {
        Self::File(path, ReadOptions::default())
    }

    fn games(&self, variant: Option<Variant>) -> Result<Games, FileError> {
        match self {
            Import::File(path, options) => {
                Games::open_with(path, ReadOptions { variant, ..*options })
            }
            // It is text already, whatever encoding an SGF game in it names.
            Import::Pasted(text) => {
                Games::decode(text.as_bytes(), ReadOptions { variant, encoding: Some(UTF_8) })
            }
        }
    }

    fn name(&self, words: &Words) -> String {
        match self {
            Import::File(path, _) => path.file_name().unwrap_or_default().to_string_lossy().into(),
            Import::Pasted(_) => words.get("clipboard"),
        }
    }

    /// Opens one game in the viewer, and many as a list.
    pub fn open(self, variant: Option<Variant>, arcade: &mut Arcade) {
        let Some(mut games) = self.read(variant, arcade) else {
            return;
        };
        match games.next() {
            Some(_) if games.has_more() => arcade.open(GameList::new(self, variant)),
            only => self.show(0, only, arcade),
        }
    }

    fn read(&self, variant: Option<Variant>, arcade: &mut Arcade) -> Option<Games> {
        let cause = match self.games(variant) {
            Ok(games) => return Some(games),
            Err(FileError::Replay(error)) => arcade.words.replay_error(&error),
            Err(FileError::Io(cause)) => cause.to_string(),
            Err(FileError::TooLarge) => {
                say!(arcade.words, "file-too-large", mebibytes = MOST_FILE_BYTES >> 20)
            }
            Err(FileError::NotText) => arcade.words.get("file-not-text"),
            Err(FileError::NoGames) => arcade.words.get("file-no-games"),
        };
        arcade.notify(say!(
            arcade.words,
            "cannot-open",
            name = self.name(&arcade.words),
            cause = cause
        ));
        None
    }

    fn open_game(self, index: usize, variant: Option<Variant>, arcade: &mut Arcade) {
        if let Some(mut games) = self.read(variant, arcade) {
            self.show(index, games.nth(index), arcade);
        }
    }

    fn show(self, index: usize, game: Option<Result<Game, GameError>>, arcade: &mut Arcade) {
        match game {
            Some(Ok(game)) => {
                let warnings: Vec<_> = game
                    .warnings
                    .iter()
                    .map(|warning| describe_warning(warning, &arcade.words))
                    .collect();
                if !warnings.is_empty() {
                    arcade.notify(warnings[..warnings.len().min(3)].join(" "));
                }
                let viewer = Viewer::new(game.into(), arcade).not_yet_kept();
                arcade.open(viewer);
            }
            Some(Err(error)) => {
                arcade.notify(describe_error(&error, &arcade.words));
                ask_for_variant(&error.fault, arcade, move |variant, arcade| {
                    self.open_game(index, Some(variant), arcade)
                });
            }
            None => arcade.notify(arcade.words.get("file-no-games")),
        }
    }
}

/// Opens the list of variants, if choosing one could mend the fault.
fn ask_for_variant(
    fault: &Fault,
    arcade: &mut Arcade,
    chosen: impl FnOnce(Variant, &mut Arcade) + 'static,
) {
    let candidates = match fault {
        Fault::WhichVariant(candidates) => candidates.clone(),
        _ if fault.asks_for_variant() => Variant::ALL.into(),
        _ => return,
    };
    arcade.open(Picker::among("which-variant".into(), candidates, None, chosen));
}

fn describe_error(error: &GameError, words: &Words) -> String {
    let illegal = |text: &str, refusal| {
        say!(words, "fault-illegal", text = text, rule = words.get(Objection::from(refusal).into()))
    };
    let cause = match &error.fault {
        Fault::IllegalMove { text, refusal } => illegal(text, *refusal),
        Fault::WhichVariant(_) => words.get("fault-which-variant"),
        Fault::NoVariant { nearest, text, refusal } => say!(
            words,
            "fault-no-variant",
            variant = words.variant(*nearest),
            cause = illegal(text, *refusal)
        ),
        Fault::UnknownRules(name) => say!(words, "fault-unknown-rules", name = name.as_str()),
        Fault::OtherVariant { named, .. } => {
            say!(words, "fault-other-variant", variant = words.variant(*named))
        }
        Fault::Position(_) | Fault::Syntax(Syntax::NotSquare(_) | Syntax::OutOfTurn) => {
            words.get("fault-position")
        }
        Fault::Syntax(Syntax::Unexpected(text)) => {
            say!(words, "fault-unreadable", text = text.as_str())
        }
        Fault::Syntax(Syntax::Unclosed(bracket)) => {
            say!(words, "fault-unclosed", bracket = bracket.to_string())
        }
        Fault::Syntax(Syntax::Limit(limit)) => {
            let most = match limit {
                Limit::GameBytes => limit.most() >> 20,
                Limit::TagValue => limit.most() >> 10,
                _ => limit.most(),
            };
            say!(words, &format!("fault-limit-{}", <&str>::from(limit)), most = most)
        }
    };
    say!(words, "fault-at", game = error.game, line = error.line, cause = cause)
}

fn describe_warning(warning: &Warning, words: &Words) -> String {
    match warning {
        Warning::VariantFound(variant) => {
            say!(words, "warning-variant", variant = words.variant(*variant))
        }
        Warning::TagOverruled(variant) => {
            say!(words, "fault-other-variant", variant = words.variant(*variant))
        }
        Warning::AmbiguousCapture { text, chosen, .. } => {
            say!(words, "warning-capture", text = text.as_str(), chosen = chosen.as_str())
        }
        Warning::ResultDiffers => words.get("warning-result"),
        Warning::TwoResults { .. } => words.get("warning-two-results"),
        Warning::Unused { line, text } | Warning::OutsideGames { line, text, .. } => {
            say!(words, "warning-passed-over", line = *line, text = text.as_str())
        }
        Warning::Split(line) => say!(words, "warning-split", line = *line),
        Warning::Garbled => words.get("warning-garbled"),
        Warning::Crowned(square) => say!(words, "warning-crowned", square = square.as_str()),
        Warning::TurnUnknown => words.get("warning-turn"),
        Warning::Continued => words.get("warning-continued"),
    }
}
