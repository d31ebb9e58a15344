//! Choosing the rules to read a game by.

use super::conventions::Fit;
use super::error::excerpt;
use super::games::{COMMONEST, conventions};
use super::play::{Stop, play};
use super::sheet::{Notation, Placed, Rules, Sheet};
use super::{Fault, Game, Warning};
use crate::rules::{Position, Strictness, Variant};

/// More legal moves than this under a variant of [`Fit::First`] are no accident.
const MOVES_BY_CHANCE: usize = 6;

pub(super) fn game(
    sheet: &Sheet,
    wanted: Option<Variant>,
    previous: Option<Variant>,
) -> Result<Game, Placed> {
    if let Some(fault) = &sheet.fault {
        return Err(fault.clone());
    }
    let under = |variant| play(sheet, variant).map_err(|stop| (stop.line, stop.fault));
    match (&sheet.rules, wanted) {
        (&Rules::Named(named), Some(wanted)) if named != wanted => match under(wanted) {
            Ok(game) if named.family() == wanted.family() => {
                Ok(warned(game, Warning::TagOverruled(named)))
            }
            Err(fault) if named.family() == wanted.family() && under(named).is_err() => Err(fault),
            _ => Err((sheet.line, Fault::OtherVariant { named, wanted })),
        },
        (_, Some(variant)) | (&Rules::Named(variant), None) => under(variant),
        (Rules::Unknown(tag), None) => Err((tag.line, Fault::UnknownRules(excerpt(&tag.text)))),
        (Rules::Unsaid, None) => {
            let game = match previous {
                Some(variant) if sheet.notation == Notation::Blank => under(variant),
                _ => search(sheet),
            }?;
            let variant = game.record.position().variant();
            Ok(warned(game, Warning::VariantFound(variant)))
        }
    }
}

fn warned(mut game: Game, warning: Warning) -> Game {
    game.warnings.insert(0, warning);
    game
}

/// Tries the variants that are written as the sheet is, then those that only could be.
fn search(sheet: &Sheet) -> Result<Game, Placed> {
    let mut furthest: Option<(Variant, Stop)> = None;
    for rank in [Fit::First, Fit::Usual, Fit::Possible] {
        let mut games: Vec<Game> = Vec::new();
        let fits =
            |&variant: &Variant| conventions(variant.family()).fit(sheet.notation, variant) == rank;
        let mut variants = candidates().filter(fits);
        // Only then does a move's text mean the same squares in each.
        let shares_routes = sheet.notation == Notation::Squares && rank == Fit::Usual;
        while let Some(variant) = variants.next() {
            if !needs_trying(variant, &games) {
                continue;
            }
            match play(sheet, variant) {
                Ok(game) => {
                    games.push(game);
                    let mut others = variants.clone().filter(|&other| needs_trying(other, &games));
                    if shares_routes && others.all(|other| is_no_rival(other, &games[0], sheet)) {
                        break;
                    }
                }
                Err(stop) if furthest.as_ref().is_none_or(|best| stop.reach > best.1.reach) => {
                    furthest = Some((variant, stop));
                }
                Err(_) => {}
            }
        }
        if !games.is_empty() {
            return choose(games).map_err(|variants| (sheet.line, Fault::WhichVariant(variants)));
        }
        if rank == Fit::First {
            furthest.take_if(|(_, stop)| stop.reach <= MOVES_BY_CHANCE);
            // A slip in such a game must not make it another one.
            if furthest.is_some() {
                break;
            }
        }
    }
    Err(match furthest {
        Some((nearest, Stop { line, fault: Fault::IllegalMove { text, refusal }, .. })) => {
            (line, Fault::NoVariant { nearest, text, refusal })
        }
        Some((_, stop)) => (stop.line, stop.fault),
        None => (sheet.line, Fault::WhichVariant(Variant::ALL.into())),
    })
}

/// The commonest first, since of several that give the same game the first is taken.
fn candidates() -> impl Iterator<Item = Variant> + Clone {
    COMMONEST
        .into_iter()
        .chain(Variant::ALL.iter().copied().filter(|other| !COMMONEST.contains(other)))
}

/// A variant with another's moves gives another game only if that one was won on the board.
fn needs_trying(variant: Variant, games: &[Game]) -> bool {
    let Some(parent) = conventions(variant.family()).same_moves_as(variant) else {
        return true;
    };
    games.iter().any(|game| game.record.position().variant() == parent && is_won(game))
}

fn is_won(game: &Game) -> bool {
    game.record.history().outcome().is_some_and(|outcome| outcome.winner.is_some())
}

/// The first game if all are the same, or else their variants.
fn choose(mut games: Vec<Game>) -> Result<Game, Vec<Variant>> {
    let belied = |game: &Game| is_won(game) && game.warnings.contains(&Warning::ResultDiffers);
    // Files get results wrong far more often than they hold untagged giveaway games, so a result
    // can vouch only for the commonest variant.
    if !belied(&games[0]) {
        games.retain(|game| !belied(game));
    }
    if games.windows(2).all(|pair| is_same(pair[0].record.position(), pair[1].record.position())) {
        return Ok(games.swap_remove(0));
    }
    Err(games.iter().map(|game| game.record.position().variant()).collect())
}

/// Draw counts are left out: players did not always claim them, and they change no move.
fn is_same(one: &Position, other: &Position) -> bool {
    let winner = |position: &Position| position.outcome().and_then(|outcome| outcome.winner);
    winner(one) == winner(other)
        && conventions(one.variant().family()).is_same_board(one, other)
        && one.to_string() == other.to_string()
}

/// Whether a variant surely refuses a game's moves or ends as the game does. Most 8x8 games
/// fit three variants, and following routes takes a fraction of the time of reading them again.
fn is_no_rival(variant: Variant, game: &Game, sheet: &Sheet) -> bool {
    let Ok(mut position) = conventions(variant.family()).start(sheet, variant, &mut Vec::new())
    else {
        return true;
    };
    for (mv, word) in game.record.history().moves().iter().zip(&sheet.moves) {
        match position.play_on(mv, Strictness::Recorded) {
            Ok(next) => position = next,
            Err(_) => return position.read_on(&word.text).is_err(),
        }
    }
    is_same(&position, game.record.position())
}
