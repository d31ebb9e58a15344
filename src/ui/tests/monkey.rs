//! A seeded monkey at the real screens. The seed fixes its input; what level 8 and the coach have
//! found by a given event still depends on the machine.

use std::any::Any;
use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;
use strum::IntoEnumIterator;

use super::importing::THREE_GAMES;
use super::rig::{Rig, header};
use crate::engine::Level;
use crate::locale::languages;
use crate::play::{Event, LiveGame, Record, Seat};
use crate::render::Painter;
use crate::replay::Replay;
use crate::rules::{Family, Hole, Move, Position, Step, Variant};
use crate::storage::{DiskWriter, Library};
use crate::tournament::System;
use crate::ui::context::{Notice, Parked};
use crate::ui::route::{Import, Route, Viewing, answer};
use crate::ui::screen::{Host, Screen};
use crate::ui::screens::{Browser, GameScreen, JoinScreen, Practice, Study, Tutor};
use crate::ui::widget::BoardWidget;
use crate::ui::{Button, Device, Direction, Effect, Input, Key, Point};
use crate::ui::{Edit, Motion};

const EVENTS_A_VISIT: usize = 200;
const DOORS: usize = 14;
const SIZES: [(i32, i32); 6] =
    [(320, 320), (640, 400), (800, 600), (1280, 720), (400, 900), (1500, 330)];
const TEXTS: [&str; 9] = [
    "",
    "0,5",
    "Зоя \"{ $x }\"",
    "\u{202e}\0\n",
    "h8 i9 j10",
    "W:Wa1,Kc3:Bb8",
    "1,0,0,2,3/0,4,0,0,1 2",
    "1. 32-28 19-23 * 1. 32-22 *",
    "1. 22-18 *",
];
#[rustfmt::skip]
const KEYS: [Key; 17] = [
    Key::Enter, Key::Enter, Key::Space, Key::Escape, Key::Tab, Key::Backspace, Key::Delete, Key::Home, Key::End,
    Key::PageUp, Key::PageDown, Key::F1, Key::F11,
    Key::Arrow(Direction::Up), Key::Arrow(Direction::Down), Key::Arrow(Direction::Left), Key::Arrow(Direction::Right),
];
#[rustfmt::skip]
const BUTTONS: [Button; 10] = [
    Button::A, Button::B, Button::X, Button::Y, Button::LB, Button::RB, Button::LT, Button::RT, Button::Select, Button::Start,
];

struct Monkey {
    rig: Rig,
    rng: ChaCha8Rng,
    painter: Painter,
    clipboard: String,
    events: usize,
    screens: BTreeSet<&'static str>,
    /// Those in which it has made a move.
    variants: BTreeSet<Variant>,
}

/// All that is on a board, or has left it for good.
fn material(position: &Position) -> usize {
    let pieces: usize = position.arrangement().piece_counts().0.iter().sum();
    pieces
        + Hole::all(position.size())
            .map(|hole| usize::from(position.stones_in(hole)))
            .sum::<usize>()
}

impl Monkey {
    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.rng).unwrap().clone()
    }

    fn top<S: Screen>(&self) -> Option<&S> {
        let top = self.rig.app.screens.last().unwrap().as_ref() as &dyn Any;
        top.downcast_ref::<Host<S>>().map(|host| &host.screen)
    }

    fn widget(&self) -> Option<&BoardWidget> {
        let in_play =
            self.top::<GameScreen>().map(|table| &table.widget).or(self.top().map(Tutor::widget));
        in_play
            .or(self.top().map(Study::widget))
            .or(self.top::<Practice>().map(|it| &it.attempt().widget))
    }

    /// One frame. It waits for the library, and for any level but 8.
    fn frame(&mut self) {
        let is_due = |table: &GameScreen| {
            table.runner.is_busy()
                && table.record().seat_to_move() != Seat::Computer(Level::HIGHEST)
        };
        self.rig.app.update(self.rig.now);
        while self.rig.app.context.get::<Library>().is_loading() || self.top().is_some_and(is_due) {
            std::thread::sleep(Duration::from_micros(100));
            self.rig.app.update(self.rig.now);
        }
        let scene = self.rig.app.scene();
        if self.events.is_multiple_of(499) {
            self.painter.paint(scene, self.rig.app.typesetter());
        }
        self.events += 1;
        self.screens.insert(self.rig.app.screens.last().unwrap().name());
        self.check();
        for effect in self.rig.app.take_effects() {
            match effect {
                Effect::Copy(text) => self.clipboard = text,
                Effect::Paste => self.send(Input::Pasted(self.clipboard.clone()), Device::Keyboard),
                Effect::Warn(text) => panic!("{text}"),
                _ => {}
            }
        }
    }

    fn send(&mut self, input: Input, device: Device) {
        // It must never pick one of this machine's programs, which would be run.
        let is_at_programs = self.top().is_some_and(Browser::wants_a_program);
        // Nor may it dial an address that it has made up.
        let is_at_a_host = self.top().is_some_and(JoinScreen::has_a_host);
        let input = if is_at_programs || is_at_a_host { Input::Key(Key::Escape) } else { input };
        self.rig.now += Duration::from_millis(self.rng.random_range(0..120));
        self.rig.app.input(input, device, self.rig.now);
        self.frame();
    }

    /// Places are in layout units.
    fn drag(&mut self, from: Point, to: Point) {
        let scale = self.rig.app.viewport().scale;
        let device = self.pick(&[Device::Mouse, Device::Mouse, Device::Touch]);
        self.send(Input::Press(from * scale), device);
        if from != to {
            self.send(Input::PointAt(to * scale), device);
        }
        self.send(Input::Release(to * scale), device);
    }

    fn anywhere(&mut self) -> Point {
        let viewport = self.rig.app.viewport();
        let [x, y] = [viewport.width, viewport.height]
            .map(|side| self.rng.random_range(-20..side + 20) as f32);
        Point::new(x, y) * viewport.scale.recip()
    }

    fn make_a_legal_move(&mut self) {
        let lot: usize = self.rng.random_range(0..1 << 20);
        let Some(widget) = self.widget() else { return };
        let moves = widget.animator.position().moves();
        let places =
            moves.get(lot % moves.len().max(1)).map(|mv| widget.places_of(mv)).unwrap_or_default();
        places.into_iter().for_each(|place| self.drag(place.centre(), place.centre()));
    }

    fn act(&mut self) {
        match self.rng.random_range(0..100) {
            0..25 => self.make_a_legal_move(),
            25..42 => {
                let labels = self.rig.labels();
                if let Some(place) = labels.choose(&mut self.rng).map(|label| label.rect.centre()) {
                    self.drag(place, place);
                }
            }
            lot @ 42..52 => {
                let from = self.anywhere();
                let to = self.anywhere();
                self.drag(from, if lot < 48 { from } else { to });
            }
            52..64 => {
                let key = self.pick(&KEYS);
                let device = if matches!(key, Key::Arrow(_)) {
                    self.pick(&[Device::Keyboard, Device::Pad(0)])
                } else {
                    Device::Keyboard
                };
                self.send(Input::Key(key), device);
            }
            64..76 => {
                let letter = self.pick(b"abcdefghijklmnopqrstuvwxyz1234567");
                let key = self.pick(&[Key::Char, Key::Char, Key::Char, Key::Ctrl])(letter.into());
                self.send(Input::Key(key), Device::Keyboard);
            }
            76..84 => {
                let button = self.pick(&BUTTONS);
                let pad = self.pick(&[0, 0, 1]);
                self.send(Input::Key(Key::Pad(button)), Device::Pad(pad));
            }
            84..88 => {
                let text = self.pick(&TEXTS).to_owned();
                let point = self.anywhere();
                let inputs = [
                    Input::Scroll(1.0),
                    Input::Scroll(-3.0),
                    Input::PointAt(point),
                    Input::Press(point),
                    Input::SecondaryPress(point),
                    Input::SecondaryRelease(point),
                    Input::Text(text.clone()),
                    Input::Composition(text.clone()),
                    Input::Pasted(text),
                    Input::Pasted(self.clipboard.clone()),
                    Input::from(Edit::SelectAll),
                    Input::from(Edit::Cut),
                    Input::from(Edit::Select(Motion::WordBack)),
                    Input::from(Edit::Move(Motion::Back)),
                    Input::from(Edit::Delete(Motion::Forward)),
                    Input::FocusLost,
                    Input::Away,
                ];
                let input = self.pick(&inputs);
                self.send(input, Device::Mouse);
            }
            88..90 => {
                let (width, height) = self.pick(&SIZES);
                let pads = self.pick(&[0, 1, 2]);
                self.rig.app.resize(width, height);
                self.rig.app.set_pads(pads);
                self.frame();
            }
            _ => {
                let millis = self.pick(&[20, 300, 300, 1000, 1000, 3000, 40_000, 4_000_000]);
                self.rig.now += Duration::from_millis(millis);
                self.frame();
            }
        }
    }

    fn check(&mut self) {
        let Some(table) = self.rig.find::<GameScreen>() else { return };
        let game = table.runner.game();
        let record = table.record();
        let now = self.rig.now;
        let start = material(record.history().start());
        let variant = record.position().variant();
        match (variant.family(), material(record.position())) {
            (Family::Gobang, stones) => assert_eq!(stones, start + record.plies()),
            (Family::Reversi, discs) => {
                let placed = record.history().moves().iter().filter(|&mv| *mv != Move::Pass);
                assert_eq!(discs, start + placed.count());
            }
            (Family::Draughts | Family::Shatra, pieces) if variant != Variant::Bashni => {
                let steps = record.history().plies().flat_map(|(position, mv)| position.steps(mv));
                assert_eq!(
                    pieces + steps.filter(|step| matches!(step, Step::Hop { .. })).count(),
                    start
                );
            }
            (_, all) => assert_eq!(all, start),
        }
        let parked = self.rig.app.context.get::<Parked>().as_ref().map(|parked| &parked.game);
        let readings = [game].into_iter().chain(parked).flat_map(|game| {
            game.clocks(now).0.into_iter().zip(game.clocks(now + Duration::from_secs(1)).0)
        });
        let running = readings.filter(|(now, later)| now != later).count();
        assert!(
            running
                <= usize::from(record.outcome().is_none() && self.top::<GameScreen>().is_some())
        );
        if record.plies() > 0 {
            self.variants.insert(variant);
        }
        if record.is_worth_keeping()
            && (self.events.is_multiple_of(7) || record.outcome().is_some())
        {
            self.rig.app.context.get::<DiskWriter>().flush();
            let path = table.log.recorder.path().unwrap();
            let mut stored = Replay::open(&path).unwrap().record.entries().to_vec();
            stored.retain(|entry| !matches!(entry.event, Event::Annotate(_)));
            let played =
                record.entries().iter().filter(|entry| !matches!(entry.event, Event::Annotate(_)));
            assert!(stored.iter().map(|entry| &entry.event).eq(played.map(|entry| &entry.event)));
        }
    }

    /// Puts it at some screen of a variant, from where it finds the others.
    fn enter(&mut self, variant: Variant, door: usize) {
        let seats = [
            self.pick(&["human", "human", "human", "random"]),
            self.pick(&["human", "1", "3", "random"]),
        ];
        let game = header(
            variant,
            "start",
            seats,
            self.pick(&["none", "none", "5+3", "0.2d1", "3s/move"]),
        );
        let mut played = LiveGame::new(game.clone());
        for _ in 0..self.pick(&[1, 20, 300]) {
            played.random_move(self.rng.random()).map(|mv| played.try_play(mv, Duration::ZERO));
        }
        let language = self.pick(&Vec::from_iter(languages()));
        let is_unusual = self.rng.random_bool(0.3);
        let is_serious = self.rng.random_bool(0.2);
        let system = self.pick(&Vec::from_iter(System::iter()));
        let is_helped = self.rng.random_bool(0.2);
        let home = self.rig.home.path().to_owned();
        let context = &mut self.rig.app.context;
        context.choose_language(language);
        context.change_settings(|settings| settings.import_folder = Some(home.join("replays")));
        context.change_person(|person| {
            person.set_variant(variant);
            person.guide = is_helped;
            person.confirm_to_place = is_helped && door == 0;
        });
        match door {
            0 => {
                let record = Record::new(game).serious_if(is_serious);
                let rule = variant.opening_rules().choose(&mut self.rng);
                context.open(Route::game(match rule {
                    Some(&rule) if is_unusual => record.with_opening_rule(rule, 1),
                    _ => record,
                }));
            }
            9 => {
                let id = self.rig.add_tournament(
                    system,
                    &[variant],
                    &["Anna", "Ben", "Cleo", "random", "1"],
                );
                self.rig.app.context.open(if is_unusual {
                    Route::TournamentSetup(id)
                } else {
                    Route::Tournament(id)
                });
            }
            11 => context.open(if is_unusual { Route::Joining } else { Route::Hosting }),
            10 => context.open(if is_unusual {
                Route::Engines(variant.start(), answer(drop))
            } else {
                Route::Tournaments
            }),
            1 => context.open(Route::game(played.record().clone())),
            2 => {
                context.open(Route::Study {
                    replay: Replay { record: played.record().clone(), flaw: None }.into(),
                    source: None,
                    viewing: Viewing::Plain,
                });
            }
            7 => context.open(Route::Import(Import::Pasted(THREE_GAMES.into()), None)),
            8 => context.open(Route::analysis_of(played.record().position())),
            3 => context.open(Route::EditorOfSaved(played.record().position().clone())),
            4 => self.rig.open_coach(variant.family()),
            5 => self.rig.show_run(variant.family()),
            6 => context.open(if is_unusual {
                Route::Course(variant.family())
            } else {
                Route::PersonPage
            }),
            _ => {
                let key = self.pick(&[
                    Key::Tab,
                    Key::Tab,
                    Key::Char('r'),
                    Key::Char('h'),
                    Key::Char('c'),
                    Key::Char('w'),
                    Key::Char('l'),
                    Key::Char('2'),
                    Key::Home,
                ]);
                self.send(Input::Key(key), Device::Keyboard);
            }
        }
        self.frame();
    }

    /// No screen is a dead end: Escape, and a game's own menu, lead back to the hall.
    fn find_the_way_out(&mut self) {
        for _ in 0..4 * self.rig.app.screens.len() + 4 {
            if self.rig.app.screens.len() == 1 {
                return;
            }
            *self.rig.app.context.get_mut::<Option<Notice>>() = None;
            let way_out = self.rig.app.context.words.get("do-hall");
            match self.rig.labels().iter().find(|label| label.text == way_out) {
                Some(label) => self.drag(label.rect.centre(), label.rect.centre()),
                None => self.send(Input::Key(Key::Escape), Device::Keyboard),
            }
        }
        panic!("there is no way out of {:?}", self.rig.texts());
    }
}

/// Returns the screens and the variants that it has been through.
fn let_loose(seed: u64, events: usize) -> (BTreeSet<&'static str>, BTreeSet<Variant>) {
    let (screens, variants, clipboard, painter) = Default::default();
    let rng = ChaCha8Rng::seed_from_u64(seed);
    let mut monkey =
        Monkey { rig: Rig::hall(), rng, painter, clipboard, events: 0, screens, variants };

    for (visit, &variant) in Variant::ALL.iter().cycle().enumerate() {
        if monkey.events >= events {
            break;
        }
        println!("seed {seed}, visit {visit}, event {}", monkey.events);
        match visit % 50 {
            24 => monkey.rig = monkey.rig.after_a_crash(),
            36 => {
                monkey.rig.app.context.get::<DiskWriter>().flush();
                std::fs::write(monkey.rig.home.path().join("positions.json"), "{").unwrap();
                monkey.rig = monkey.rig.after_a_crash();
                monkey.frame();
                (0..10).for_each(|_| monkey.act());
                monkey.find_the_way_out();
            }
            49 => monkey.rig = Rig::hall(),
            _ => {}
        }
        // Each round of the variants brings each to its next door.
        let round = visit / Variant::ALL.len();
        monkey.enter(
            variant,
            if round == 0 { 1 } else { (round + visit % Variant::ALL.len()) % DOORS },
        );
        let end = monkey.events + EVENTS_A_VISIT;
        while monkey.events < end {
            monkey.act();
        }
        monkey.find_the_way_out();
    }
    (monkey.screens, monkey.variants)
}

/// The name of every screen in the source.
fn screens_in(folder: &Path) -> BTreeSet<String> {
    let in_file = |path: &Path| {
        let code = std::fs::read_to_string(path).unwrap();
        code.lines()
            .filter_map(|line| {
                Some(line.strip_prefix("impl Screen for ")?.trim_end_matches(" {").into())
            })
            .collect()
    };
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { screens_in(&path) } else { in_file(&path) }).collect()
}

#[test]
fn a_monkey_breaks_nothing() {
    let (screens, variants) = let_loose(1, 12_000);
    assert!(
        screens.len() >= 14
            && screens.contains("FileFaults")
            && variants.len() == Variant::ALL.len(),
        "{screens:?} {variants:?}"
    );
}

#[test]
#[ignore = "takes five to fifteen minutes"]
fn a_million_events_reach_every_screen_and_break_nothing() {
    let events = std::env::var("PARLOUR_EVENTS").map_or(1_000_000, |text| text.parse().unwrap());
    let monkeys = [2, 3].map(|seed| std::thread::spawn(move || let_loose(seed, events / 2).0));
    let seen: BTreeSet<_> =
        monkeys.into_iter().flat_map(|monkey| monkey.join().unwrap()).map(String::from).collect();
    assert_eq!(seen, screens_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ui/screens")));
}
