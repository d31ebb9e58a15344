//! Which recordings the library shows.

use std::collections::BTreeSet;

use crate::locale::Localizer;
use crate::play::{Player, lone_human};
use crate::rules::{Side, Variant};
use crate::storage::{Card, Summary};
use crate::ui::kit::cycle;

#[derive(Clone, Copy, PartialEq)]
pub enum Facet {
    Game,
    Player,
    Result,
    Shelf,
}

impl Facet {
    pub const ALL: [Facet; 4] = [Facet::Game, Facet::Player, Facet::Result, Facet::Shelf];
}

/// Won and lost are for the chosen player, or else for the only person in the game.
#[derive(Clone, Copy, Default, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "filter-")]
enum Ending {
    #[default]
    AnyResult,
    Won,
    Lost,
    Drawn,
    Unfinished,
}

#[derive(Clone, Copy, Default, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "filter-")]
enum Shelf {
    #[default]
    AllReplays,
    Starred,
    Deleted,
}

#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    game: Option<Variant>,
    player: Option<Player>,
    ending: Ending,
    shelf: Shelf,
}

fn any_or<T>(choices: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    [None].into_iter().chain(choices.into_iter().map(Some)).collect()
}

impl Filter {
    pub fn step(&mut self, facet: Facet, steps: i8, cards: &[Card]) {
        match facet {
            Facet::Game => {
                let games: BTreeSet<_> =
                    cards.iter().filter_map(Card::summary).map(|summary| summary.variant).collect();
                self.game = cycle(&any_or(games), &self.game, steps);
            }
            Facet::Player => {
                let players: BTreeSet<_> = cards
                    .iter()
                    .filter_map(Card::summary)
                    .flat_map(|summary| summary.players().0)
                    .collect();
                self.player = cycle(&any_or(players), &self.player, steps);
            }
            Facet::Result => {
                self.ending = cycle(strum::VariantArray::VARIANTS, &self.ending, steps)
            }
            Facet::Shelf => self.shelf = cycle(strum::VariantArray::VARIANTS, &self.shelf, steps),
        }
    }

    pub fn label(&self, facet: Facet, words: &Localizer) -> String {
        match facet {
            Facet::Game => {
                self.game.map_or_else(|| words.get("filter-any-game"), |game| words.variant(game))
            }
            Facet::Player => self
                .player
                .as_ref()
                .map_or_else(|| words.get("filter-any-player"), |player| words.player(player)),
            Facet::Result => words.get(self.ending.into()),
            Facet::Shelf => words.get(self.shelf.into()),
        }
    }

    pub fn admits(&self, card: &Card) -> bool {
        let is_on_shelf = card.is_deleted == (self.shelf == Shelf::Deleted)
            && (card.notes.starred || self.shelf != Shelf::Starred);
        let asks_nothing = *self == Filter { shelf: self.shelf, ..Filter::default() };
        is_on_shelf
            && (asks_nothing || card.summary().is_some_and(|summary| self.admits_game(summary)))
    }

    fn admits_game(&self, summary: &Summary) -> bool {
        let players = summary.players();
        let is_subject = |side: Side| match &self.player {
            Some(player) => players[side] == *player,
            None => lone_human(&players).is_none_or(|human| human == side),
        };
        let ending_fits = match (self.ending, summary.outcome()) {
            (Ending::AnyResult, _) | (Ending::Unfinished, None) => true,
            (Ending::Drawn, Some(outcome)) => outcome.is_draw(),
            (Ending::Won, Some(outcome)) => outcome.winner.is_some_and(is_subject),
            (Ending::Lost, Some(outcome)) => {
                outcome.winner.map_or(!outcome.is_draw(), |winner| is_subject(!winner))
            }
            _ => false,
        };
        ending_fits
            && Side::BOTH.into_iter().any(is_subject)
            && self.game.is_none_or(|game| game == summary.variant)
    }
}
