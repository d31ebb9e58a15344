use crate::render::{Art, Color, Finish, Wood};
use crate::rules::BySide;

/// All the colours. Every colour for text has a contrast of 4.5 or more on `panel`, `raised` and
/// the backdrop.
pub struct Theme {
    pub backdrop: Art,
    /// Dims a screen under a dialog.
    pub veil: Color,
    pub panel: Color,
    /// Key caps, tracks and chosen rows.
    pub raised: Color,
    pub border: Color,
    pub text: Color,
    pub dim: Color,
    pub cool: Color,
    pub warm: Color,
    pub hot: Color,
    pub fresh: Color,
    pub royal: Color,
    /// Text on a fill of `warm`.
    pub on_warm: Color,
    pub sign: [Color; 3],
    /// How strong glows and shadows are.
    pub glow: f32,
    pub finish: Finish,
    pub carved_wood: Wood,
    pub pit: Color,
    pub marbles: [Color; 5],
    pub frame_wood: Wood,
    pub light_squares: Wood,
    pub dark_squares: Wood,
    pub men: BySide<Color>,
    pub crowns: BySide<Color>,
    pub pale_wood: Wood,
    pub stones: BySide<Color>,
    pub baize: Wood,
    pub water: Color,
    /// Lettering on dark wood, and lines and lettering on light wood.
    pub inlay: Color,
    pub engraving: Color,
    /// On a board: routes and choices, and what needs attention.
    pub mark: Color,
    pub alert: Color,
    /// A move that the coach points out.
    pub advice: Color,
}

const fn hex(hex: u32) -> Color {
    Color::hex(hex)
}

const fn wood(near: u32, far: u32) -> Wood {
    Wood { near: hex(near), far: hex(far), finish: Finish::Lit }
}

const PAPER: Wood = Wood { near: Color::WHITE, far: Color::WHITE, finish: Finish::Inked };

pub const NIGHT: Theme = Theme {
    backdrop: Art::Backdrop { middle: hex(0x2c1f6b), edge: hex(0x090720), floor: None },
    veil: hex(0x090720).faded(0.8),
    panel: hex(0x1b1542),
    raised: hex(0x2f2670),
    border: hex(0x3b3184),
    text: hex(0xf4efff),
    dim: hex(0xa79fd0),
    cool: hex(0x3ee6ff),
    warm: hex(0xffc24b),
    hot: hex(0xff5fa2),
    fresh: hex(0x5fe08a),
    royal: hex(0xc3a6ff),
    on_warm: hex(0x1b1542),
    sign: [hex(0xfff0c4), hex(0xffc24b), hex(0xff5fa2)],
    glow: 1.0,
    finish: Finish::Lit,
    carved_wood: wood(0xba7a40, 0x7e4a22),
    pit: hex(0x6a3a1a),
    marbles: [hex(0x38c6ee), hex(0xf0559a), hex(0xf5b23c), hex(0x5fd070), hex(0x9d7cf5)],
    frame_wood: wood(0x774522, 0x573016),
    light_squares: wood(0xecd0a0, 0xe2c08a),
    dark_squares: wood(0x96603a, 0x885430),
    men: BySide([hex(0xf6ead0), hex(0x2a2830)]),
    crowns: BySide([hex(0x9a5a08), hex(0xffc24b)]),
    pale_wood: wood(0xeac07c, 0xd09c52),
    stones: BySide([hex(0x1c1c26), hex(0xfbfaf4)]),
    baize: wood(0x2b8f5a, 0x1d7447),
    water: hex(0x2f8fd0),
    inlay: hex(0xfff1d6),
    engraving: hex(0x3e2610),
    mark: hex(0x3ee6ff),
    alert: hex(0xff5fa2),
    advice: hex(0x4fe07a),
};

pub const DAY: Theme = Theme {
    backdrop: Art::Backdrop { middle: hex(0xfbf1dc), edge: hex(0xe2c99c), floor: None },
    veil: hex(0xe2c99c).faded(0.85),
    panel: hex(0xfffaf0),
    raised: hex(0xf0dfbe),
    border: hex(0xc2a070),
    text: hex(0x33200e),
    dim: hex(0x634a2e),
    cool: hex(0x085868),
    warm: hex(0x843c00),
    hot: hex(0x9a1c42),
    fresh: hex(0x145a28),
    royal: hex(0x54309a),
    on_warm: hex(0xfffaf0),
    sign: [hex(0x984c04), hex(0x843c00), hex(0x7c1436)],
    glow: 0.45,
    ..NIGHT
};

/// After the Atari ST's monochrome monitor.
pub const MONO: Theme = Theme {
    backdrop: Art::Backdrop { middle: Color::WHITE, edge: Color::WHITE, floor: None },
    veil: Color::WHITE.faded(0.88),
    panel: Color::WHITE,
    raised: hex(0xdddddd),
    border: Color::BLACK,
    text: Color::BLACK,
    dim: hex(0x484848),
    cool: Color::BLACK,
    warm: Color::BLACK,
    hot: Color::BLACK,
    fresh: Color::BLACK,
    royal: Color::BLACK,
    on_warm: Color::WHITE,
    sign: [Color::BLACK; 3],
    glow: 0.0,
    finish: Finish::Inked,
    carved_wood: Wood { near: hex(0xdddddd), far: hex(0xdddddd), ..PAPER },
    pit: Color::WHITE,
    marbles: [Color::BLACK, Color::WHITE, hex(0x555555), hex(0xbbbbbb), hex(0x888888)],
    frame_wood: PAPER,
    light_squares: PAPER,
    dark_squares: Wood { near: hex(0xcccccc), far: hex(0x777777), ..PAPER },
    men: BySide([Color::WHITE, Color::BLACK]),
    crowns: BySide([Color::BLACK, Color::WHITE]),
    pale_wood: PAPER,
    stones: BySide([Color::BLACK, Color::WHITE]),
    baize: Wood { near: hex(0xdddddd), far: hex(0xdddddd), ..PAPER },
    water: hex(0x777777),
    inlay: Color::BLACK,
    engraving: Color::BLACK,
    mark: Color::BLACK,
    alert: Color::BLACK,
    advice: Color::WHITE,
};

/// For weak eyes: black behind, and boards whose parts differ as much as they can.
pub const CONTRAST: Theme = Theme {
    backdrop: Art::Backdrop { middle: Color::BLACK, edge: Color::BLACK, floor: None },
    veil: Color::BLACK.faded(0.9),
    panel: Color::BLACK,
    raised: hex(0x303030),
    border: hex(0xd0d0d0),
    text: Color::WHITE,
    dim: hex(0xdcdcdc),
    cool: hex(0x5ff0ff),
    warm: hex(0xffe600),
    hot: hex(0xffa8d0),
    fresh: hex(0x7dff9c),
    royal: hex(0xdcc8ff),
    on_warm: Color::BLACK,
    sign: [hex(0xffe600); 3],
    glow: 0.0,
    carved_wood: wood(0x6c6c6c, 0x646464),
    pit: hex(0x101010),
    marbles: [hex(0x5ff0ff), hex(0xffa8d0), hex(0xffe600), hex(0x7dff9c), Color::WHITE],
    frame_wood: wood(0x2c2c2c, 0x282828),
    light_squares: wood(0xdcdcdc, 0xdcdcdc),
    dark_squares: wood(0x3c78b4, 0x3c78b4),
    men: BySide([Color::WHITE, hex(0x080808)]),
    crowns: BySide([Color::BLACK, hex(0xffe600)]),
    pale_wood: wood(0xc08a30, 0xc08a30),
    stones: BySide([hex(0x080808), Color::WHITE]),
    baize: wood(0x148a46, 0x148a46),
    inlay: Color::WHITE,
    engraving: Color::BLACK,
    mark: hex(0xffe600),
    alert: hex(0xff2a6a),
    ..NIGHT
};

impl Theme {
    /// With no glow to help it, the edge of what has the focus is thicker.
    pub fn lit_edge(&self) -> f32 {
        if self.glow > 0.0 { 3.0 } else { 6.0 }
    }

    /// The backdrop with the hall's floor.
    pub fn hall(&self) -> Art {
        match self.backdrop {
            Art::Backdrop { middle, edge, .. } => {
                Art::Backdrop { middle, edge, floor: Some(self.hot.faded(0.2)) }
            }
            ref other => other.clone(),
        }
    }
}
