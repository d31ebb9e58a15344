//! Every screen, in every language, size and theme. `PARLOUR_SHOTS=DIR` saves them as pictures,
//! and `PARLOUR_ONLY=TEXT` just those with that in their names.

use std::collections::BTreeMap;

use super::rig::Rig;
use super::tour::tour;
use crate::locale::languages;
use crate::render::{Art, Color, Font, Ink, Painter, Shape};
use crate::storage::ThemeName;
use crate::ui::is_offered;

/// In pixels of a 1280x720 window: a line that need not grow with large text.
const LARGE_ALREADY: f32 = 24.0;

fn rig(language: &str, (width, height): (i32, i32), theme: ThemeName, large_text: bool) -> Rig {
    let mut rig = Rig::hall();
    rig.app.context.choose_language(language);
    rig.app.context.change_settings(|settings| settings.theme = theme);
    rig.app.context.change_person(|person| person.large_text = large_text);
    rig.app.resize(width, height);
    rig
}

fn save(rig: &mut Rig, name: &str) {
    if let Some(folder) = std::env::var_os("PARLOUR_SHOTS")
        && name.contains(&std::env::var("PARLOUR_ONLY").unwrap_or_default())
    {
        let mut painter = Painter::default();
        painter.paint(rig.app.scene(), rig.app.typesetter());
        std::fs::write(
            std::path::Path::new(&folder).join(format!("{name}.png")),
            painter.canvas().png().unwrap(),
        )
        .unwrap();
    }
}

fn text_faults(rig: &mut Rig, language: &str) -> Vec<String> {
    let labels = rig.labels();
    let viewport = rig.app.viewport();
    let mut faults = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        let rect = label.rect;
        let scale = viewport.scale;
        let is_inside = rect.x >= 0.0
            && rect.y >= 0.0
            && rect.right() * scale <= viewport.width as f32
            && rect.bottom() * scale <= viewport.height as f32;
        let overlapped =
            labels[..index].iter().find(|other| other.rect.overlaps(rect.inset(0.5, 0.1 * rect.h)));
        faults.extend(
            [
                label.is_cut.then(|| "is cut short".to_owned()),
                (!is_inside).then(|| "is outside the window".to_owned()),
                (rect.h * scale < 7.0).then(|| format!("is {:.1} pixels high", rect.h * scale)),
                (!rig.app.typesetter().has_glyphs(&label.text, label.font, language == "zh"))
                    .then(|| "lacks a glyph".to_owned()),
                overlapped.map(|other| format!("overlaps {:?}", other.text)),
            ]
            .into_iter()
            .flatten()
            .map(|fault| format!("{:?} {fault}", label.text)),
        );
    }
    faults
}

/// A missing translation stops the test where it is asked for.
#[test]
fn all_text_fits_in_every_language_and_size() {
    let mut faults = Vec::new();
    for language in languages() {
        assert!(is_offered(language), "{language} has no font; `make test` installs one");
        for (size, large_text) in [
            ((640, 400), false),
            ((640, 400), true),
            ((1600, 900), false),
            ((1024, 768), true),
            ((2560, 1080), false),
            ((720, 1280), false),
            ((720, 1080), true),
        ] {
            let case = format!(
                "{language}-{}x{}{}",
                size.0,
                size.1,
                if large_text { "-large" } else { "" }
            );
            tour(&mut rig(language, size, ThemeName::Night, large_text), &mut |rig, name| {
                save(rig, &format!("{case}-{name}"));
                let out_of_reach = rig.app.screens.last().unwrap().out_of_reach();
                faults.extend(
                    (out_of_reach > 0).then(|| {
                        format!("{case} {name}: a pad cannot reach {out_of_reach} controls")
                    }),
                );
                faults.extend(
                    text_faults(rig, language)
                        .into_iter()
                        .map(|fault| format!("{case} {name}: {fault}")),
                );
            });
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// As WCAG defines it.
fn contrast(a: Color, b: Color) -> f32 {
    let luminance = |color: Color| {
        let linear = color
            .rgb
            .map(|channel| f32::from(channel) / 255.0)
            .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

/// Paints each screen without its text, and compares each ink with the pixel that is under it.
#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    let mut faults = Vec::new();
    for theme in [ThemeName::Night, ThemeName::Day, ThemeName::Mono, ThemeName::Contrast] {
        let mut painter = Painter::default();
        tour(&mut rig("en", (1280, 720), theme, false), &mut |rig, name| {
            save(rig, &format!("{theme:?}-{name}"));
            let mut drawing = rig.app.compose();
            drawing
                .scene
                .items
                .retain(|item| !matches!(item.shape, Shape::Sprite { art: Art::Text(_), .. }));
            painter.paint(drawing.scene, rig.app.typesetter());
            // Confetti passes over text for a moment.
            if name.ends_with("banner") {
                return;
            }
            for label in &drawing.labels {
                let centre = label.rect.centre() * rig.app.viewport().scale;
                let ground = Color::hex(
                    painter.canvas().row(centre.y as i32, centre.x as i32..centre.x as i32 + 1)[0],
                );
                let inks = match label.ink {
                    Ink::Plain(color) => vec![color],
                    Ink::Neon(colors, _) => colors.into(),
                };
                let least =
                    inks.into_iter().map(|ink| contrast(ink, ground)).fold(f32::MAX, f32::min);
                faults.extend(
                    (least < 4.5)
                        .then(|| format!("{theme:?} {name}: {:?} has {least:.1}", label.text)),
                );
            }
        });
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn large_text_enlarges_every_line() {
    let [usual, large] = [false, true].map(|is_large| {
        let mut heights = BTreeMap::new();
        tour(&mut rig("en", (1280, 720), ThemeName::Night, is_large), &mut |rig, name| {
            let scale = rig.app.viewport().scale;
            for label in rig.labels().into_iter().filter(|label| label.font != Font::Sign) {
                let least = heights.entry((name.to_owned(), label.text)).or_insert(f32::MAX);
                *least = least.min(label.rect.h * scale);
            }
        });
        heights
    });
    let is_small = |(line, &usual): (_, &f32)| {
        let large = *large.get(line)?;
        (large < 1.05 * usual && large < LARGE_ALREADY)
            .then(|| format!("{line:?} is {large:.1} against {usual:.1}"))
    };
    let faults: Vec<_> = usual.iter().filter_map(is_small).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
