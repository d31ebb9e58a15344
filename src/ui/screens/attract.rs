//! What the arcade shows to passers-by: the showcase games, one after another.

use std::time::Duration;

use crate::render::Art;
use crate::rules::Family;
use crate::ui::board::View;
use crate::ui::context::Context;
use crate::ui::games;
use crate::ui::kit::{Frame, Input, Style, Theme, cycle};
use crate::ui::panels::draw_sign;
use crate::ui::route::Go;
use crate::ui::screen::Screen;
use crate::ui::widget::DemoPlayer;

pub struct Attract {
    family: Family,
    demo: DemoPlayer,
}

impl Attract {
    pub fn new(family: Family, context: &Context) -> Self {
        let demo = DemoPlayer::new(family.usual(), View::FULL, 0.0, context.now);
        Self { family, demo }
    }
}

impl Screen for Attract {
    type Action = ();
    const HAS_MUSIC: bool = true;

    fn draw(&mut self, frame: &mut Frame<'_, '_, ()>, _: &Context) {
        let theme = frame.theme;
        let words = frame.words;
        let variant = self.family.usual();
        let mut body = frame.area.inset(40.0, 24.0);
        draw_sign(frame, body.cut_top(body.h * 0.12, 12.0));
        let [name, invitation] = body.cut_bottom(84.0, 20.0).rows(0.0);
        self.demo.draw(frame, body);
        if let Some(wake) = self.demo.wake(frame.now) {
            frame.wake_at(wake);
        }
        frame.text(
            name,
            &words.variant(variant).to_uppercase(),
            Style::title(36.0, games::of(variant.family()).accent(theme)).centred(),
        );
        frame.text(
            invitation,
            &words.get("attract").to_uppercase(),
            Style::caption(21.0, theme.text).centred(),
        );
    }

    fn act(&mut self, (): (), _: &mut Context) {}

    fn update_covered(&mut self, context: &mut Context) -> Option<Duration> {
        self.update(context);
        None
    }

    fn update(&mut self, context: &mut Context) {
        if self.demo.update(context.now, context.rate()) {
            *self = Self::new(cycle(Family::ALL, &self.family, 1), context);
        }
    }

    fn keeps_screen_on(&self, _: bool) -> bool {
        false
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> bool {
        if !matches!(input, Input::FocusLost | Input::Away) {
            context.go(Go::Back);
        }
        true
    }

    fn backdrop(theme: &Theme) -> Art {
        theme.hall()
    }
}
