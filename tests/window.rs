//! The real program in a real window, under a virtual display of its own.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use parlour::play::{Event, Record};
use parlour::replay::Replay;

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Display {
    _server: Process,
    name: String,
    folder: tempfile::TempDir,
}

fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let pause = |_: &u32| std::thread::sleep(Duration::from_millis(50));
    (0..1200)
        .inspect(pause)
        .find_map(|_| look())
        .unwrap_or_else(|| panic!("waited in vain for {what}"))
}

impl Display {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb");
        server
            .args([
                "-displayfd",
                "1",
                "-screen",
                "0",
                "1600x900x24",
                "-nolisten",
                "tcp",
                "-noreset",
                "-fbdir",
            ])
            .arg(folder.path());
        let started = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(started.expect("Xvfb is missing; `make test` installs it"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, name: format!(":{number}"), folder }
    }

    fn xdotool(&self, line: &str) -> bool {
        Command::new("xdotool")
            .args(line.split(' '))
            .env("DISPLAY", &self.name)
            .output()
            .expect("xdotool is missing; `make test` installs it")
            .status
            .success()
    }

    /// Returns once the first frame is on the screen. With no window manager, the window fills
    /// the screen by its size, and the keys go to what is under the pointer.
    fn start(&self, arguments: &[&str]) -> Process {
        eventually("an empty screen", || (self.brightness(800, 20) == 0).then_some(()));
        let mut parlour = Command::new(env!("CARGO_BIN_EXE_parlour"));
        parlour
            .args(arguments)
            .args(["--window", "1600x900", "--lang", "en", "--data-dir"])
            .arg(self.folder.path());
        parlour.env("DISPLAY", &self.name).env("SDL_VIDEODRIVER", "x11");
        parlour.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", self.sound());
        let process = Process(parlour.spawn().unwrap());
        eventually("the first frame", || (self.brightness(800, 20) > 0).then_some(()));
        assert!(self.xdotool("search --name ^Parlour windowfocus mousemove 5 5"));
        process
    }

    /// Where SDL writes the sound, in place of a device.
    fn sound(&self) -> PathBuf {
        self.folder.path().join("sound.raw")
    }

    fn asks_to_bypass_the_compositor(&self) -> bool {
        let mut xprop = Command::new("xprop");
        xprop.args(["-name", "Parlour", "_NET_WM_BYPASS_COMPOSITOR"]).env("DISPLAY", &self.name);
        xprop
            .output()
            .expect("xprop is missing; `make test` installs it")
            .stdout
            .ends_with(b"= 1\n")
    }

    /// The sum of a pixel's channels, read from the server's own copy of the screen.
    fn brightness(&self, x: usize, y: usize) -> u32 {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let pixels = &dump[dump.len() - 1600 * 900 * 4..];
        pixels[(y * 1600 + x) * 4..][..3].iter().map(|&channel| u32::from(channel)).sum()
    }

    /// Waits until the recording of a variant has what is wanted.
    fn recording(
        &self,
        variant: &str,
        is_ready: impl Fn(&Record) -> bool,
    ) -> (PathBuf, Vec<String>) {
        let read = |path: &Path| {
            Some(Replay::open(path).ok()?.record)
                .filter(|record| record.position().variant().id() == variant)
        };
        eventually(variant, || {
            let mut paths = std::fs::read_dir(self.folder.path().join("replays"))
                .ok()?
                .flatten()
                .map(|file| file.path());
            paths.find_map(|path| {
                Some(path.clone())
                    .zip(read(&path).filter(&is_ready).map(|record| record.history().move_texts()))
            })
        })
    }
}

#[test]
fn each_game_is_played_continued_and_watched_in_a_window() {
    let display = Display::new();

    let kalah = display.start(&["play", "kalah"]);
    display.xdotool("key 1 mousemove 570 520 click 1");
    assert_eq!(display.recording("kalah", |game| game.plies() > 2).1[..2], ["1", "2"]);
    let sound = std::fs::read(display.sound()).unwrap();
    let peak = sound
        .as_chunks()
        .0
        .iter()
        .map(|&sample| f32::from_ne_bytes(sample).abs())
        .fold(0.0, f32::max);
    assert!((0.05..1.0).contains(&peak), "{peak}");
    drop(kalah);

    let draughts = display.start(&["play", "russian", "--second", "human"]);
    display.xdotool("mousemove 900 560 mousedown 1 mousemove 935 520 mousemove 990 470 mouseup 1");
    display.xdotool("mousemove 1170 290 click 1 mousemove 1080 380 click 1");
    assert_eq!(display.recording("russian", |game| game.plies() == 2).1, ["c3-d4", "f6-e5"]);
    // Killed outright, and then continued from the hall.
    drop(draughts);
    let hall = display.start(&[]);
    eventually("Continue", || (display.brightness(677, 412) > 400).then_some(()));
    display.xdotool("key c Return mousemove 990 470 click 1 mousemove 1170 290 click 1");
    assert_eq!(display.recording("russian", |game| game.plies() == 3).1[2], "d4:f6");
    drop(hall);

    let gobang = display.start(&["play", "gobang"]);
    display.xdotool("key Up Return");
    let (path, moves) = display.recording("gobang", |game| game.plies() == 2);
    assert_eq!(moves[0], "j10");
    drop(gobang);

    let mut viewer = display.start(&["watch", path.to_str().unwrap()]);
    let has_black_stone = || display.brightness(466, 432) < 200;
    eventually("the replay's first stone", || has_black_stone().then_some(()));
    display.xdotool("key Home");
    eventually("the empty board", || (!has_black_stone()).then_some(()));
    display.xdotool("key ctrl+q");
    assert!(eventually("the end", || viewer.0.try_wait().unwrap()).success());
}

#[test]
fn sigterm_and_sighup_end_the_program_cleanly_with_its_game_put_away() {
    for signal in ["TERM", "HUP"] {
        let display = Display::new();
        let mut parlour = display.start(&["play", "kalah", "--second", "human", "--clock", "none"]);
        display.xdotool("key 2");
        let (path, _) = display.recording("kalah", |game| game.plies() == 1);
        let kill = format!("kill -{signal} {}", parlour.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(eventually("the end", || parlour.0.try_wait().unwrap()).success());
        let Replay { record, flaw, .. } = Replay::open(&path).unwrap();
        assert_eq!((flaw, &record.entries().last().unwrap().event), (None, &Event::Pause));
    }
}

/// X11 hands over so much in pieces.
#[test]
fn a_paste_may_be_large_and_need_not_be_utf_8() {
    let display = Display::new();
    let _parlour = display.start(&[]);
    let mut game = b"[White \"M\xfcller\"][GameType \"20\"] 1. 32-28 *".to_vec();
    game.resize(1_400_000, b'\n');
    let file = display.folder.path().join("clipboard");
    std::fs::write(&file, game).unwrap();
    let mut xclip = Command::new("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).arg(file).env("DISPLAY", &display.name);
    let mut owner = Process(xclip.stderr(Stdio::piped()).spawn().unwrap());
    // It says when it has taken the selection.
    let mut said = BufReader::new(owner.0.stderr.take().unwrap()).lines();
    said.find(|line| line.as_ref().unwrap().contains("Waiting")).unwrap().unwrap();
    display.xdotool("key ctrl+v k");
    display.recording("international", |game| game.players().0[0].name == "Müller");
}

#[test]
fn no_sound_stream_is_opened_while_muted_and_a_lost_one_is_opened_again() {
    let display = Display::new();
    let parlour = display.start(&["play", "kalah", "--mute"]);
    display.xdotool("key 2");
    display.recording("kalah", |game| game.plies() > 1);
    assert!(!display.sound().exists());

    // Once this is closed, SDL's writes fail and it takes the device for lost.
    assert!(Command::new("mkfifo").arg(display.sound()).status().unwrap().success());
    display.xdotool("key m");
    let device = std::fs::File::open(display.sound()).unwrap();
    std::fs::remove_file(display.sound()).unwrap();
    drop(device);
    eventually("another stream", || display.sound().metadata().ok().filter(|it| it.len() > 0));
    drop(parlour);
}

#[test]
fn the_compositor_is_bypassed_only_in_full_screen() {
    let display = Display::new();
    let _parlour = display.start(&[]);
    assert!(!display.asks_to_bypass_the_compositor());
    for is_full in [true, false] {
        display.xdotool("key F11");
        eventually("F11", || (display.asks_to_bypass_the_compositor() == is_full).then_some(()));
    }
}
