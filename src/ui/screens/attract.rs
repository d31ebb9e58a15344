//! What the arcade shows to passers-by: the showcase games, one after another.

use super::hall::{CABINETS, draw_sign};
use super::reel::Reel;
use crate::render::Art;
use crate::ui::arcade::{Arcade, Go};
use crate::ui::board::View;
use crate::ui::kit::{Frame, Input, Style, Theme};
use crate::ui::screen::Screen;

pub struct Attract {
    cabinet: usize,
    reel: Reel,
}

impl Attract {
    pub fn new(cabinet: usize, arcade: &Arcade) -> Self {
        let mut reel = Reel::new(CABINETS[cabinet].usual(), View::FULL, 0.0);
        reel.stage.jump(0, arcade.now);
        Self { cabinet, reel }
    }
}

impl Screen for Attract {
    type Action = ();

    fn draw(&mut self, frame: &mut Frame<'_, '_, ()>, _: &Arcade) {
        let (theme, words, variant) = (frame.theme, frame.words, CABINETS[self.cabinet].usual());
        let mut body = frame.area.inset(40.0, 24.0);
        draw_sign(frame, body.cut_top(body.h * 0.12, 12.0));
        let [name, invitation] = body.cut_bottom(84.0, 20.0).rows(0.0);
        self.reel.draw(frame, body);
        frame.text(
            name,
            &words.variant(variant).to_uppercase(),
            Style::title(36.0, theme.family(variant.family())).centred(),
        );
        frame.text(
            invitation,
            &words.get("attract").to_uppercase(),
            Style::caption(21.0, theme.text).centred(),
        );
    }

    fn act(&mut self, (): (), _: &mut Arcade) {}

    fn update(&mut self, arcade: &mut Arcade) {
        if self.reel.update(arcade.now, arcade.rate()) {
            *self = Self::new((self.cabinet + 1) % CABINETS.len(), arcade);
        }
    }

    fn input(&mut self, input: &Input, arcade: &mut Arcade) -> bool {
        if !matches!(input, Input::FocusLost | Input::Away) {
            arcade.go(Go::Back);
        }
        true
    }

    fn backdrop(theme: &Theme) -> Art {
        theme.hall()
    }
}
