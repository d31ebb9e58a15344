//! The animals. Each is drawn from the back to the front.

use super::{BLUSH, CREAM, GOLD};
use crate::render::Color;
use crate::render::art::sketch::{INK, Sketch, blob, curve, dot, even, oval, polygon};

const ORANGE: Color = Color::hex(0xff8a2b);
const PINK: Color = Color::hex(0xff9db8);

#[rustfmt::skip]
pub fn chick(pen: &mut Sketch) {
    let down = Color::hex(0xffdc45);
    pen.tilted(-6.0, |pen| {
        pen.limb(down, 4.0, &[(0, 27), (-2, 18), (-9, 17)]);
        pen.limb(down, 4.5, &[(0, 27), (1, 15), (8, 12)]);
        pen.part(down, oval((0, 56), 32.0, 32.0));
        pen.eyes((14, 50), 5.6);
        pen.pair(|pen| pen.flat(BLUSH, oval((22, 60), 5.5, 3.6)));
        pen.part(ORANGE.lit(-0.15), even(&[(6, 59), (3, 68)]));
        pen.part(ORANGE, even(&[(2, 52), (9, 58), (9, 58), (1, 63)]));
    });
    pen.part(CREAM, polygon(&[
        (-37, 68), (-25, 79), (-14, 71), (-2, 81), (10, 72), (22, 79), (36, 66), (34, 104), (-34, 104),
    ]));
    for (spot, radius) in [((-15, 86), 2.0), ((12, 88), 2.6), ((19, 85), 1.3)] {
        pen.flat(Color::hex(0xd9b98c), dot(spot, radius));
    }
}

#[rustfmt::skip]
pub fn frog(pen: &mut Sketch) {
    let skin = Color::hex(0x68cc4e);
    pen.part(skin.lit(-0.1), oval((0, 100), 29.0, 28.0));
    pen.flat(Color::hex(0xe6f5b0), oval((0, 102), 17.0, 22.0));
    pen.pair(|pen| pen.part(skin, dot((19, 33), 14.0)));
    pen.part(skin, even(&[(24, 35), (41, 52), (38, 74), (14, 81)]));
    pen.pair(|pen| {
        pen.flat(skin.lit(0.14), dot((19, 34), 12.4));
        pen.part(Color::WHITE, dot((19, 33), 9.4));
        pen.flat(INK, oval((4, 49), 1.2, 1.6));
        pen.flat(PINK, oval((30, 61), 5.5, 4.0));
    });
    pen.eyes((17, 34), 5.2);
    pen.part(Color::hex(0x7c2246), even(&[(10, 59), (22, 55), (22, 55), (14, 74)]));
    pen.flat(PINK, oval((0, 69), 8.5, 3.8));
}

#[rustfmt::skip]
pub fn cat(pen: &mut Sketch) {
    let fur = Color::hex(0x8f9bbd);
    pen.part(fur.lit(-0.1), oval((0, 102), 27.0, 28.0));
    pen.line(Color::hex(0xe0405e), 6.0, curve(&[(-18, 81), (0, 90), (18, 81)]));
    pen.part(GOLD, dot((0, 89), 4.6));
    pen.pair(|pen| {
        pen.part(fur, blob(&[(5, 32), (27, 12), (32, 14), (33, 48)]));
        pen.flat(PINK, blob(&[(14, 31), (26, 19), (28, 21), (28, 40)]));
    });
    pen.part(fur, even(&[(20, 27), (35, 44), (38, 68), (16, 81)]));
    pen.line(fur.lit(-0.35), 3.0, curve(&[(0, 30), (0, 40)]));
    pen.pair(|pen| {
        pen.line(fur.lit(-0.35), 3.0, curve(&[(8, 31), (7, 37)]));
        pen.flat(CREAM, oval((6, 68), 10.0, 8.5));
        pen.part(Color::hex(0xc8ee6a), oval((16, 52), 8.0, 7.6));
        pen.line(INK, 1.8, curve(&[(0, 63), (1, 70), (7, 70), (9, 67)]));
        pen.line(CREAM, 1.4, curve(&[(21, 65), (32, 61), (43, 62)]));
        pen.line(CREAM, 1.4, curve(&[(21, 69), (31, 68), (40, 72)]));
    });
    pen.eyes((15, 52), 4.8);
    pen.part(PINK, even(&[(6, 59), (1, 65)]));
}

#[rustfmt::skip]
pub fn fox(pen: &mut Sketch) {
    let fur = Color::hex(0xf5772a);
    pen.part(fur.lit(-0.1), oval((0, 102), 26.0, 30.0));
    pen.flat(CREAM, oval((0, 94), 13.0, 18.0));
    pen.pair(|pen| {
        pen.part(fur, blob(&[(4, 34), (16, 16), (29, 10), (29, 10), (35, 28), (30, 50)]));
        pen.flat(Color::hex(0x5a2a2a), blob(&[(13, 33), (26, 18), (26, 18), (29, 30), (26, 42)]));
    });
    let head = || even(&[(20, 28), (32, 44), (41, 59), (41, 59), (24, 74), (4, 84)]);
    pen.part(fur, head());
    pen.flat(CREAM, even(&[(2, 73), (8, 62), (22, 55), (41, 59), (41, 59), (24, 74), (4, 84)]));
    pen.line(INK, 2.2, head());
    pen.eyes((15, 51), 4.6);
    pen.pair(|pen| {
        pen.flat(fur.lit(0.07), polygon(&[(8, 49), (22, 46), (22, 42), (8, 42)]));
        pen.line(INK, 2.2, curve(&[(9, 50), (15, 47), (23, 46)]));
    });
    pen.line(INK, 2.0, curve(&[(10, 38), (16, 34), (21, 37)]));
    pen.line(INK, 1.8, curve(&[(-6, 76), (5, 79), (14, 70)]));
    pen.flat(INK, even(&[(7, 66), (3, 75)]));
    pen.flat(Color::WHITE.faded(0.7), oval((-1, 68), 1.8, 0.9));
}

#[rustfmt::skip]
pub fn octopus(pen: &mut Sketch) {
    let skin = Color::hex(0xd873e0);
    pen.pair(|pen| {
        pen.limb(skin.lit(-0.2), 7.0, &[(18, 64), (38, 72), (43, 56), (37, 51)]);
        pen.limb(skin.lit(-0.12), 8.0, &[(15, 68), (21, 86), (31, 80)]);
        pen.limb(skin.lit(-0.05), 8.0, &[(6, 70), (5, 88), (12, 93)]);
    });
    pen.part(skin, even(&[(18, 13), (34, 32), (30, 58), (22, 75)]));
    for (spot, radius) in [((-14, 25), 4.0), ((-5, 20), 2.2), ((-21, 33), 2.0)] {
        pen.flat(Color::WHITE.faded(0.45), dot(spot, radius));
    }
    pen.pair(|pen| {
        pen.part(Color::WHITE, oval((13, 49), 8.0, 8.6));
        pen.line(INK, 1.8, curve(&[(19, 43), (23, 40)]));
        pen.line(INK, 1.8, curve(&[(16, 41), (18, 37)]));
        pen.flat(BLUSH, oval((20, 62), 4.6, 3.0));
    });
    pen.eyes((12, 50), 5.0);
    pen.line(INK, 2.2, curve(&[(-7, 63), (0, 70), (7, 63)]));
    pen.tilted(24.0, |pen| {
        pen.pair(|pen| pen.part(GOLD, blob(&[(0, 16), (0, 16), (13, 6), (13, 26)])));
        pen.part(GOLD, dot((0, 16), 3.0));
    });
}

#[rustfmt::skip]
pub fn owl(pen: &mut Sketch) {
    let plumage = Color::hex(0xa8703f);
    pen.part(plumage.lit(-0.15), oval((0, 96), 35.0, 36.0));
    pen.flat(Color::hex(0xecd0a0), oval((0, 98), 21.0, 26.0));
    for (x, y) in [(-10, 84), (0, 85), (10, 84), (-5, 91), (5, 91)] {
        pen.line(plumage, 1.6, curve(&[(x - 3, y), (x, y + 4), (x + 3, y)]));
    }
    pen.part(plumage, even(&[(14, 23), (31, 14), (31, 14), (31, 30), (40, 48), (32, 73), (10, 79)]));
    pen.pair(|pen| pen.flat(CREAM, oval((15, 52), 18.0, 19.0)));
    pen.flat(plumage.lit(0.08), even(&[(26, 29), (26, 29), (8, 36), (0, 48)]));
    pen.pair(|pen| {
        pen.part(GOLD, dot((16, 51), 10.5));
        pen.line(INK, 2.0, curve(&[(27, 49), (36, 46)]));
        pen.limb(CREAM, 2.6, &[(6, 38), (18, 36), (28, 29)]);
    });
    pen.line(INK, 2.2, curve(&[(-5, 50), (0, 46), (5, 50)]));
    pen.eyes((15, 51), 5.8);
    pen.part(ORANGE, even(&[(4, 55), (6, 62), (0, 72)]));
}
