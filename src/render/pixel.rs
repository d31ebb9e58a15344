//! Arithmetic on premultiplied `0xAARRGGBB`.

/// A pixel with every channel times `opacity / 255`. Two channels share each multiplication.
#[inline(always)]
pub(super) fn scaled(pixel: u32, opacity: u8) -> u32 {
    let pair = |channels: u32| {
        let product = (channels & 0x00ff_00ff) * u32::from(opacity) + 0x0080_0080;
        (product + (product >> 8 & 0x00ff_00ff)) >> 8 & 0x00ff_00ff
    };
    pair(pixel) | pair(pixel >> 8) << 8
}

#[inline(always)]
pub(super) fn over(top: u32, under: u32) -> u32 {
    top + scaled(under, !(top >> 24) as u8)
}

/// From 0..=1.
#[inline(always)]
pub(super) fn opacity(share: f32) -> u8 {
    /// A float this large has its whole number in its low bits. A cast would not be vectorised.
    const ROUNDER: f32 = (1 << 23) as f32;
    (share.clamp(0.0, 1.0) * 255.0 + ROUNDER).to_bits() as u8
}
