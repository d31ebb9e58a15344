/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    pub rgb: [u8; 3],
    pub alpha: u8,
}

impl Color {
    pub const BLACK: Color = Color::hex(0);
    pub const WHITE: Color = Color::hex(0xff_ffff);

    pub const fn hex(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: u8::MAX }
    }

    /// The colour, `opacity` times as opaque.
    pub const fn faded(self, opacity: f32) -> Self {
        Self { alpha: (self.alpha as f32 * opacity + 0.5) as u8, ..self }
    }

    /// The colour `share` of the way to another.
    pub fn mix(self, other: Color, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8
        };
        Self {
            rgb: std::array::from_fn(|i| mix(self.rgb[i], other.rgb[i])),
            alpha: mix(self.alpha, other.alpha),
        }
    }

    /// Towards white above 0, and towards black below.
    pub fn lit(self, light: f32) -> Self {
        let rgb = self.mix(if light > 0.0 { Color::WHITE } else { Color::BLACK }, light.abs()).rgb;
        Self { rgb, ..self }
    }

    /// As a canvas keeps it: `0xAARRGGBB`, premultiplied.
    pub(super) fn pixel(self) -> u32 {
        let [red, green, blue] = self.rgb;
        super::pixel::scaled(u32::from_be_bytes([u8::MAX, red, green, blue]), self.alpha)
    }
}
