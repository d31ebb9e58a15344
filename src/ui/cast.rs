//! The characters who sit in the computer's seats, and the people: their faces and their names.

use super::games;
use super::kit::{Frame, Pen, Rect, Style};
use crate::engine::{Classic, Level};
use crate::locale::Localizer;
use crate::play::{Player, Seat};
use crate::render::{Art, Color, Face, Portrait};
use crate::rules::Family;
use crate::storage::{Avatar, Colour, Person};

/// From level 1 up.
const LADDER: [Face; 8] = [
    Face::Chick,
    Face::Frog,
    Face::Cat,
    Face::Tin,
    Face::Fox,
    Face::Octopus,
    Face::Owl,
    Face::Champion,
];

fn face_of(seat: Seat) -> Option<Face> {
    match seat {
        Seat::Human | Seat::Remote => None,
        Seat::Computer(level) => Some(LADDER[usize::from(level.number() - 1)]),
        Seat::Classic(classic) => Some(games::of(classic.family()).classic_face()),
        Seat::Random => Some(Face::Die),
        Seat::Guest(_) => Some(Face::Gear),
    }
}

/// A guest engine has a face, but its own name and nothing to say.
fn character_of(seat: Seat) -> Option<&'static str> {
    face_of(seat).filter(|&face| face != Face::Gear).map(Into::into)
}

pub fn paint(colour: Colour) -> Color {
    Color::hex(match colour {
        Colour::Grey => 0x8a86a8,
        Colour::Red => 0xe8504a,
        Colour::Orange => 0xff9440,
        Colour::Yellow => 0xf7d34a,
        Colour::Green => 0x58c060,
        Colour::Teal => 0x2cb8b0,
        Colour::Blue => 0x4a90f0,
        Colour::Purple => 0x9068e8,
        Colour::Pink => 0xf588c0,
    })
}

fn portrait(avatar: Avatar) -> Portrait {
    match avatar {
        Avatar::Guest => Portrait::Guest,
        Avatar::Girl => Portrait::Girl,
        Avatar::Boy => Portrait::Boy,
        Avatar::Woman => Portrait::Woman,
        Avatar::Man => Portrait::Man,
        Avatar::Grandma => Portrait::Grandma,
        Avatar::Grandpa => Portrait::Grandpa,
        Avatar::Curls => Portrait::Curls,
        Avatar::Dog => Portrait::Dog,
        Avatar::Bear => Portrait::Bear,
        Avatar::Rabbit => Portrait::Rabbit,
        Avatar::Panda => Portrait::Panda,
    }
}

/// The seats that a game has without any guest engine.
pub fn seats(family: Family) -> Vec<Seat> {
    let computers = Level::all().map(Seat::Computer).chain(Classic::all().map(Seat::Classic));
    let all = [Seat::Human].into_iter().chain(computers).chain([Seat::Random]);
    all.filter(|seat| seat.plays(family)).collect()
}

impl Localizer {
    /// `None` for a person or a guest engine.
    pub fn nickname(&self, seat: Seat) -> Option<String> {
        Some(self.get(&format!("name-{}", character_of(seat)?)))
    }

    pub fn person(&self, person: &Person) -> String {
        if person.is_guest() { self.get("guest") } else { person.name.clone() }
    }

    /// What a character says on an occasion. `None` for a person or a guest engine.
    pub fn remark(&self, seat: Seat, occasion: &str) -> Option<String> {
        Some(self.get(&format!("say-{}-{occasion}", character_of(seat)?)))
    }

    /// What kind of player sits in a seat. Only a guest engine goes by its name.
    pub fn occupant(&self, player: &Player) -> String {
        match player.seat {
            Seat::Guest(_) | Seat::Remote => self.player(player),
            seat => self.full_name(seat),
        }
    }

    /// Such as "Anna" or "Pip". The levels of a classic share a nickname, and so keep their numbers.
    pub fn short_name(&self, player: &Player) -> String {
        match (player.seat, self.nickname(player.seat)) {
            (Seat::Classic(classic), Some(name)) => {
                classic.level().map_or(name.clone(), |level| format!("{name} {level}"))
            }
            (_, Some(name)) => name,
            (_, None) => self.player(player),
        }
    }

    /// Such as "Pip (Level 1)".
    pub fn full_name(&self, seat: Seat) -> String {
        let rank = self.seat(seat);
        self.nickname(seat).map_or(rank.clone(), |name| self.with_aside(name, rank))
    }
}

impl Pen<'_> {
    /// As large as fits in the middle of `rect`.
    pub fn face(&mut self, rect: Rect, seat: Seat) {
        if let Some(face) = face_of(seat) {
            let side = rect.w.min(rect.h);
            self.sprite(rect.middle(side, side), Art::Face(face, self.theme.finish));
        }
    }

    /// As large as fits in the middle of `rect`.
    pub fn avatar(&mut self, rect: Rect, avatar: Avatar, colour: Colour) {
        let side = rect.w.min(rect.h);
        self.sprite(
            rect.middle(side, side),
            Art::Portrait(portrait(avatar), paint(colour), self.theme.finish),
        );
    }

    /// Somebody who is not of the household has a guest's.
    pub fn portrait(&mut self, rect: Rect, person: Option<&Person>) {
        let (face, colour) = person.map(|person| (person.face, person.colour)).unwrap_or_default();
        self.avatar(rect, face, colour);
    }

    /// The face of whoever sits in a seat.
    pub fn occupant(&mut self, rect: Rect, seat: Seat, person: Option<&Person>) {
        if seat.is_person() { self.portrait(rect, person) } else { self.face(rect, seat) }
    }

    /// Takes the room for a face from the left of a row, if the seat has one.
    pub fn face_before(&mut self, row: &mut Rect, size: f32, seat: Seat) {
        if !seat.is_person() {
            let place = row.cut_left(size, size * 0.16);
            self.face(Rect::around(place.centre(), size / 2.0), seat);
        }
    }

    /// What is on a player's tile. One who is chosen has a tick.
    pub fn name_tile(
        &mut self,
        tile: Rect,
        player: &Player,
        person: Option<&Person>,
        is_chosen: bool,
    ) {
        let theme = self.theme;
        let words = self.words;
        let seat = player.seat;
        let mut inner = tile.inset(8.0, 10.0);
        let [upper, lower] = inner.cut_bottom(52.0, 6.0).rows(0.0);
        self.occupant(inner.inset(4.0, 0.0), seat, person);
        let name = match words.nickname(seat) {
            Some(nickname) => nickname,
            None if !player.name.is_empty() => player.name.clone(),
            None => words.get(if seat.is_human() { "a-person" } else { "an-engine" }),
        };
        let (mark, color) = if is_chosen { ("✓ ", theme.warm) } else { ("", theme.text) };
        self.text(upper, &format!("{mark}{name}"), Style::bold(21.0, color).centred());
        if !seat.is_human() {
            let rank = if matches!(seat, Seat::Guest(_)) {
                words.get("seat-guest-short")
            } else {
                words.seat(seat)
            };
            self.text(lower, &rank, Style::plain(18.0, theme.dim).centred());
        }
    }

    /// A face with its name, its level and its character.
    pub fn introduce(&mut self, mut rect: Rect, seat: Seat) {
        let theme = self.theme;
        let words = self.words;
        let (Some(face), Some(name)) = (face_of(seat), words.nickname(seat)) else {
            return;
        };
        // In a narrow place, the name runs above the face as well.
        let above = (rect.w < 320.0).then(|| rect.cut_top(32.0, 4.0));
        let size = rect.h.min(rect.w * 0.28);
        self.face_before(&mut rect, size, seat);
        let character = words.get(&format!("character-{}", <&str>::from(face)));
        let style = Style::plain(19.0, theme.dim);
        let mut lines =
            rect.middle(rect.w, 40.0 + self.paragraph_height(&character, rect.w, style));
        let mut row = above.unwrap_or_else(|| lines.cut_top(36.0, 4.0));
        let rank = self.text(row, &words.seat(seat), Style::bold(18.0, theme.text).right());
        row.cut_right(rank, 10.0);
        self.text(row, &name.to_uppercase(), Style::title(28.0, theme.warm));
        self.paragraph(lines, &character, style);
    }
}

impl<A: Clone + PartialEq> Frame<'_, '_, A> {
    /// A stepper for who sits at a side.
    pub fn seat_stepper(&mut self, rect: Rect, player: &Player, step: impl Fn(i8) -> A) {
        let seat = player.seat;
        let mut inner = self.stepper_face(rect, step);
        self.face_before(&mut inner, rect.h * 0.8, seat);
        let style = Style::bold((rect.h * 0.42).min(21.0), self.theme.text).centred();
        let full = self.words.occupant(player);
        let fits = 0.8 * self.width(&full, style) <= inner.w;
        let label = if fits { full } else { self.words.seat(seat) };
        self.text(inner, &label, style);
    }
}
