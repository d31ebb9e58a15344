//! The people, and what is the present one's.

use strum::VariantArray;

use super::Context;
use crate::locale::say;
use crate::play::{PersonId, Record, Seat};
use crate::rules::{Family, Variant};
use crate::storage::runs::Slot;
use crate::storage::{
    Achievements, Career, Careers, Medal, People, Person, Puzzles, Setup, ThemeName, Topic,
};
use crate::ui::games;
use crate::ui::route::Route;
use crate::ui::sound::Sound;

impl Context {
    pub fn people(&self) -> &People {
        &self.services.people
    }

    pub fn person(&self) -> &Person {
        self.people().present()
    }

    pub fn person_id(&self) -> PersonId {
        self.people().present_id()
    }

    pub fn career(&self) -> &Career {
        self.career_of(self.person_id())
    }

    pub fn career_of(&self, id: PersonId) -> &Career {
        self.services.careers.of(id)
    }

    /// The game that they are taken to be interested in: their last, or else the middle cabinet's.
    pub fn favourite(&self) -> Family {
        self.person().last_game().unwrap_or(Family::ALL[Family::ALL.len() / 2])
    }

    pub fn run_slot(&self, family: Family) -> Slot {
        Slot { person: self.person_id(), family }
    }

    pub fn theme(&self) -> ThemeName {
        self.person().theme.unwrap_or(self.settings().theme)
    }

    /// Applies a change at once, and saves it.
    pub fn change_person(&mut self, change: impl FnOnce(&mut Person)) {
        self.change(|people: &mut People| change(people.present_mut()));
    }

    /// For a change to who there is, what they are called, or who is present.
    pub fn change_people(&mut self, change: impl FnOnce(&mut People)) {
        let before = self.person_id();
        self.change(change);
        self.add_up_careers();
        let present = self.person_id();
        if present != before {
            let kept = self.services.others_puzzles.remove(&present);
            let puzzles = kept.unwrap_or_else(|| Puzzles::load(self.folder(), present));
            if puzzles.fault().is_some() {
                self.open(Route::FileFaults);
            }
            let left = std::mem::replace(&mut self.services.puzzles, puzzles);
            self.services.others_puzzles.insert(before, left);
        }
    }

    /// Their last, or else a game against their even match. That also stands in for a guest
    /// engine that has been removed.
    pub fn setup(&self, variant: Variant) -> Setup {
        let size = games::of(variant.family()).cabinet_size();
        let first =
            || Setup { size, ..Setup::default().against(self.even_match(variant.family())) };
        let setup = self.person().setup(variant).unwrap_or_else(first);
        let known =
            |seat| if self.can_fill(seat) { seat } else { self.even_match(variant.family()) };
        setup.with_seats(setup.seats().map(known))
    }

    pub fn set_setup(&mut self, variant: Variant, setup: Setup) {
        self.change_person(|person| person.set_setup(variant, setup));
    }

    pub fn even_match(&self, family: Family) -> Seat {
        Seat::Computer(self.career().even_match(family))
    }

    /// Adds a finished game to the scores, if it counts.
    pub fn count_game(&mut self, record: &Record, topic: Topic) {
        self.services.scores.count(record, topic, &self.services.writer);
        self.add_up_careers();
    }

    pub fn retract_game(&mut self, record: &Record, topic: Topic) {
        self.services.scores.retract(record, topic, &self.services.writer);
        self.add_up_careers();
    }

    fn add_up_careers(&mut self) {
        self.services.careers = Careers::new(&self.services.scores, &self.services.people);
    }

    /// `None` for a person who has been removed. Only the present one's puzzles are counted.
    pub fn achievements(&self, id: PersonId) -> Option<Achievements<'_>> {
        Some(Achievements {
            id,
            person: self.people().get(id)?,
            career: self.career_of(id),
            runs: &self.services.runs,
            puzzles_solved: if id == self.person_id() {
                self.services.puzzles.count_solved()
            } else {
                0
            },
        })
    }

    /// Gives these people the medals that are due, and says so.
    pub fn award_medals(&mut self, people: impl IntoIterator<Item = PersonId>) {
        let news: Vec<_> = people.into_iter().filter_map(|id| self.award_medals_to(id)).collect();
        if !news.is_empty() {
            self.notify(news.join("\n"));
            self.play([Sound::Again]);
        }
    }

    /// What there is to tell, if any were due.
    fn award_medals_to(&mut self, id: PersonId) -> Option<String> {
        let achievements = self.achievements(id)?;
        let is_due = |medal: &&Medal| {
            !achievements.person.medals.contains_key(medal.id()) && medal.is_won(&achievements)
        };
        let due: Vec<_> = Medal::VARIANTS.iter().filter(is_due).collect();
        if due.is_empty() {
            return None;
        }
        let names = due.iter().map(|medal| self.words.get(&format!("medal-{}", medal.id())));
        let news = say!(
            self.words,
            "medals-won",
            count = due.len(),
            name = self.words.person(achievements.person),
            medals = self.words.list(names)
        );
        let today = self.date().date_naive();
        self.change(|people: &mut People| {
            let dated = due.iter().map(|medal| (medal.id().into(), today));
            people.get_mut(id).map(|person| person.medals.extend(dated))
        })?;
        Some(news)
    }
}
