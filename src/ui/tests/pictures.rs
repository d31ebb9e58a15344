//! A few screens, compared with the pictures in `tests/data/screens`. After a change that is meant,
//! `PARLOUR_BLESS=1` writes those anew.

use std::path::Path;

use tiny_skia::Pixmap;

use super::rig::{HUMANS, Rig, header};
use crate::render::Painter;
use crate::rules::Variant;
use crate::ui::Key;

/// Processors and maths libraries round a little differently.
const CHANNEL_TOLERANCE: u8 = 8;
/// Less than one letter.
const MOST_DIFFERENT_PIXELS: usize = 12;

fn compare(rig: &mut Rig, name: &str) {
    rig.app.resize(640, 400);
    rig.wait(1000);
    let mut painter = Painter::default();
    painter.paint(rig.app.scene(), rig.app.typesetter());
    let canvas = painter.canvas();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/screens/{name}.png"));
    if std::env::var_os("PARLOUR_BLESS").is_some() {
        std::fs::write(&path, canvas.png().unwrap()).unwrap();
    }
    let expected = Pixmap::load_png(&path).unwrap();
    let actual = canvas.rgba();
    assert_eq!(actual.len(), expected.data().len());
    let differs = |(one, other): &(&[u8], &[u8])| {
        one.iter().zip(*other).any(|(a, b)| a.abs_diff(*b) > CHANNEL_TOLERANCE)
    };
    let different = actual.chunks(4).zip(expected.data().chunks(4)).filter(differs).count();
    if different > MOST_DIFFERENT_PIXELS {
        let seen = tempfile::tempdir().unwrap().keep().join(format!("{name}.png"));
        std::fs::write(&seen, canvas.png().unwrap()).unwrap();
        panic!("{seen:?} differs from {path:?} in {different} pixels");
    }
}

#[test]
fn each_board_looks_as_it_did() {
    for (variant, moves) in [
        (Variant::Kalah, "1 2 1 3"),
        (Variant::Russian, "c3-d4 f6-e5 d4:f6"),
        (Variant::Gobang, "j10 k11 j11"),
        (Variant::Reversi, "f5 d6 c3"),
        (Variant::Shatra, "48-34 16-30 61-39"),
    ] {
        let mut rig = Rig::game(header(variant, "start", HUMANS, "none"));
        rig.play(moves);
        compare(&mut rig, variant.id());
    }
}

#[test]
fn the_set_up_screen_looks_as_it_did() {
    let mut rig = Rig::hall();
    rig.key(Key::Tab);
    compare(&mut rig, "setup");
}
