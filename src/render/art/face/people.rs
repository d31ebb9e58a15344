//! The faces that people choose from. Each is drawn from the back to the front.

use super::{BLUSH, CREAM, GOLD};
use crate::render::art::sketch::{INK, Sketch, blob, curve, dot, even, oval};
use crate::render::{Canvas, Color, Finish};

const FAIR: Color = Color::hex(0xffd5b0);
const TAN: Color = Color::hex(0xe0a474);
const BROWN: Color = Color::hex(0xa96c44);
const SILVER: Color = Color::hex(0xe4e4ee);
const PINK: Color = Color::hex(0xff9db8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Portrait {
    Guest,
    Girl,
    Boy,
    Woman,
    Man,
    Grandma,
    Grandpa,
    Curls,
    Dog,
    Bear,
    Rabbit,
    Panda,
}

impl Portrait {
    /// `None` for an empty canvas.
    pub(in crate::render::art) fn draw(
        self,
        width: i32,
        height: i32,
        ground: Color,
        finish: Finish,
    ) -> Option<Canvas> {
        let portrait = match self {
            Self::Guest => guest,
            Self::Girl => girl,
            Self::Boy => boy,
            Self::Woman => woman,
            Self::Man => man,
            Self::Grandma => grandma,
            Self::Grandpa => grandpa,
            Self::Curls => curls,
            Self::Dog => dog,
            Self::Bear => bear,
            Self::Rabbit => rabbit,
            Self::Panda => panda,
        };
        let mut sketch = Sketch::new(width, height, finish)?;
        sketch.ground(ground);
        portrait(&mut sketch);
        sketch.finish()
    }
}

fn head(pen: &mut Sketch, skin: Color, shirt: Color) {
    pen.part(shirt, oval((0, 104), 31.0, 24.0));
    pen.pair(|pen| pen.part(skin, dot((27, 56), 5.5)));
    pen.part(skin, oval((0, 53), 27.0, 29.0));
    pen.pair(|pen| pen.flat(BLUSH, oval((17, 64), 5.0, 3.4)));
    pen.eyes((11, 54), 4.2);
    pen.line(skin.lit(-0.35), 1.8, curve(&[(-2, 62), (0, 64), (2, 62)]));
    smile(pen, 68);
}

fn smile(pen: &mut Sketch, y: i8) {
    pen.line(INK, 2.2, curve(&[(-8, y), (0, y + 8), (8, y)]));
}

fn glasses(pen: &mut Sketch) {
    pen.pair(|pen| {
        pen.flat(Color::WHITE.faded(0.25), dot((12, 54), 9.0));
        pen.line(INK, 2.0, dot((12, 54), 9.0));
        pen.line(INK, 2.0, curve(&[(0, 52), (3, 53)]));
        pen.line(INK, 2.0, curve(&[(21, 53), (27, 51)]));
    });
}

/// Parted in the middle.
fn fringe(pen: &mut Sketch, hair: Color) {
    pen.pair(|pen| {
        pen.part(
            hair,
            blob(&[
                (0, 21),
                (0, 21),
                (26, 20),
                (32, 44),
                (27, 53),
                (22, 41),
                (6, 38),
                (0, 30),
                (0, 30),
            ]),
        )
    });
}

fn guest(pen: &mut Sketch) {
    pen.part(CREAM.lit(-0.08), oval((0, 100), 33.0, 28.0));
    pen.part(CREAM, dot((0, 46), 26.0));
    pen.eyes((10, 45), 3.8);
    smile(pen, 56);
}

fn girl(pen: &mut Sketch) {
    let hair = Color::hex(0xe06a28);
    pen.pair(|pen| {
        pen.part(hair, blob(&[(26, 34), (44, 34), (45, 62), (36, 70), (36, 70), (33, 50)]));
        pen.part(GOLD, dot((30, 37), 4.5));
    });
    head(pen, FAIR, Color::hex(0x4fc3a1));
    fringe(pen, hair);
}

fn boy(pen: &mut Sketch) {
    let cap = Color::hex(0xe0405e);
    head(pen, TAN, GOLD);
    pen.pair(|pen| pen.part(Color::hex(0x4a2c1c), blob(&[(18, 38), (29, 36), (27, 53), (27, 53)])));
    pen.part(cap, even(&[(20, 14), (30, 30), (29, 41), (29, 41)]));
    pen.part(cap.lit(-0.2), blob(&[(-24, 37), (20, 33), (46, 36), (40, 46), (-24, 43)]));
    pen.flat(CREAM, dot((0, 26), 4.5));
}

fn woman(pen: &mut Sketch) {
    let hair = Color::hex(0x3d2a48);
    pen.part(hair, even(&[(24, 16), (37, 44), (38, 88), (20, 92)]));
    head(pen, TAN, Color::hex(0xf0559a));
    fringe(pen, hair);
    pen.pair(|pen| pen.part(GOLD, dot((27, 66), 3.2)));
}

fn man(pen: &mut Sketch) {
    let hair = Color::hex(0x6e4426);
    head(pen, FAIR, Color::hex(0x3f74d8));
    pen.part(hair, even(&[(8, 63), (21, 68), (27, 56), (27, 56), (27, 78), (9, 88)]));
    pen.part(Color::WHITE, even(&[(9, 70), (9, 70), (5, 78)]));
    pen.part(
        hair,
        blob(&[
            (-27, 50),
            (-27, 50),
            (-33, 26),
            (-8, 14),
            (30, 18),
            (27, 50),
            (27, 50),
            (22, 34),
            (0, 40),
            (-21, 34),
        ]),
    );
}

fn grandma(pen: &mut Sketch) {
    pen.part(SILVER.lit(-0.1), dot((0, 18), 12.0));
    head(pen, FAIR, Color::hex(0x9d7cf5));
    fringe(pen, SILVER);
    glasses(pen);
    for bead in [(-13, 85), (-7, 88), (0, 89), (7, 88), (13, 85)] {
        pen.flat(CREAM, dot(bead, 2.8));
    }
}

fn grandpa(pen: &mut Sketch) {
    head(pen, TAN, Color::hex(0x5a8f4e));
    pen.pair(|pen| {
        pen.part(SILVER, blob(&[(19, 31), (33, 32), (34, 50), (24, 50)]));
        pen.limb(SILVER, 2.4, &[(6, 41), (12, 38), (17, 41)]);
        pen.part(SILVER, blob(&[(0, 64), (0, 64), (12, 62), (19, 72), (19, 72), (3, 72)]));
    });
    glasses(pen);
}

fn curls(pen: &mut Sketch) {
    let hair = Color::hex(0x45302c);
    pen.pair(|pen| {
        [(29, 48), (28, 33), (18, 22)].into_iter().for_each(|curl| pen.part(hair, dot(curl, 11.0)))
    });
    pen.part(hair, dot((0, 19), 12.0));
    head(pen, BROWN, Color::hex(0xff8a2b));
    pen.pair(|pen| [(20, 34), (7, 29)].into_iter().for_each(|curl| pen.flat(hair, dot(curl, 9.5))));
}

fn muzzle(pen: &mut Sketch, nose: Color) {
    pen.flat(CREAM, oval((0, 67), 15.0, 12.0));
    pen.pair(|pen| pen.line(INK, 1.8, curve(&[(0, 64), (1, 72), (7, 72), (9, 69)])));
    pen.part(nose, even(&[(7, 58), (2, 66)]));
}

fn dog(pen: &mut Sketch) {
    let fur = Color::hex(0xe8b878);
    pen.part(fur.lit(-0.1), oval((0, 102), 27.0, 28.0));
    pen.part(fur, oval((0, 52), 29.0, 30.0));
    pen.flat(fur.lit(-0.25), oval((13, 47), 9.0, 10.0));
    pen.pair(|pen| {
        pen.part(Color::hex(0x8a5430), blob(&[(16, 22), (38, 24), (46, 66), (28, 68), (28, 40)]))
    });
    pen.eyes((12, 48), 4.4);
    muzzle(pen, INK);
    pen.part(PINK, even(&[(4, 73), (4, 73), (5, 84)]));
}

fn round_animal(pen: &mut Sketch, fur: Color, ears: Color) {
    pen.part(ears.lit(-0.1), oval((0, 102), 30.0, 28.0));
    pen.pair(|pen| pen.part(ears, dot((23, 27), 11.0)));
    pen.part(fur, oval((0, 54), 33.0, 29.0));
}

fn bear(pen: &mut Sketch) {
    round_animal(pen, BROWN, BROWN);
    pen.pair(|pen| pen.flat(TAN, dot((25, 25), 5.0)));
    pen.eyes((14, 49), 4.4);
    muzzle(pen, INK);
}

fn panda(pen: &mut Sketch) {
    let dark = Color::hex(0x4a4458);
    round_animal(pen, Color::WHITE, dark);
    pen.pair(|pen| {
        pen.flat(dark, oval((15, 51), 9.0, 10.5));
        pen.flat(Color::WHITE, dot((14, 50), 5.2));
    });
    pen.eyes((14, 50), 3.6);
    muzzle(pen, INK);
}

fn rabbit(pen: &mut Sketch) {
    pen.part(SILVER.lit(-0.1), oval((0, 104), 26.0, 26.0));
    pen.pair(|pen| {
        pen.part(SILVER, oval((13, 25), 8.5, 20.0));
        pen.flat(PINK, oval((13, 25), 3.8, 14.0));
    });
    pen.part(SILVER, oval((0, 60), 29.0, 25.0));
    pen.pair(|pen| pen.flat(BLUSH, oval((20, 65), 5.0, 3.4)));
    pen.eyes((13, 53), 4.4);
    muzzle(pen, PINK);
}
