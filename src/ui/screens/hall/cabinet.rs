//! One game's place in the hall.

use super::layout::Layout;
use super::unfinished::Unfinished;
use super::{Action, Choice};
use crate::render::Icon;
use crate::rules::Family;
use crate::ui::context::Context;
use crate::ui::kit::{Control, Frame, Rect, Style, Weight};
use crate::ui::widget::DemoPlayer;
use crate::ui::{games, new_game};

const RADIUS: f32 = 26.0;

pub fn draw(
    frame: &mut Frame<'_, '_, Action>,
    rect: Rect,
    family: Family,
    demo: &DemoPlayer,
    is_chosen: bool,
    context: &Context,
) {
    let theme = frame.theme;
    let words = frame.words;
    let variant = context.person().variant(family);
    let unfinished = Unfinished::latest(Some(family), context);
    let layout = Layout::new(rect, frame.is_tall(), unfinished.is_some());
    let action = |choice| Action::Cabinet(family, choice);
    let color = games::of(family).accent(theme);
    frame.panel(rect, RADIUS);
    if is_chosen {
        frame.highlight(rect, RADIUS, color);
    }
    frame.add(Control::clickable(layout.board, action(Choice::Play)));
    demo.draw(frame, layout.board);
    let name = words.family(family).to_uppercase();
    frame.add(Control::clickable(layout.title, action(Choice::Play)));
    frame.text(layout.title, &name, Style::title(layout.title.h * 0.9, color).centred());
    let alias = match variant == family.usual() {
        true => words.get(&format!("alias-{}", family.id())),
        false => words.variant(variant),
    };
    frame.text_or_lines(
        layout.alias.inset(0.0, -5.0),
        &alias,
        Style::plain(21.0, theme.text).centred(),
    );

    let would_continue = frame.focus() == Some(&action(Choice::Continue));
    if let Some((place, game)) = layout.unfinished.zip(unfinished) {
        let ink = frame.button_face(
            Control::new(place, action(Choice::Continue)),
            Weight::filled_if(would_continue),
        );
        frame.two_lines(place, [&words.get("do-continue"), &game.name(context)], ink);
    }
    let weight = Weight::filled_if(is_chosen && !would_continue);
    let ink = frame.button_face(Control::new(layout.play, action(Choice::Play)), weight);
    let mut inner = layout.play.inset(5.0, 5.0);
    if let Some(opponent) =
        new_game::alone(variant, context).seats().0.into_iter().find(|seat| !seat.is_human())
    {
        frame.face(inner.cut_left(inner.h, 0.0), opponent);
    }
    inner.cut_right(inner.h * 0.5, 0.0);
    frame.text(inner, &words.get("do-play"), Style::bold((inner.h * 0.6).min(27.0), ink).centred());
    let ink = frame
        .button_face(Control::new(layout.two_players, action(Choice::TwoPlayers)), Weight::Plain);
    frame.two_lines(layout.two_players, [&words.get("do-two-players"), ""], ink);

    let tools = [
        (Icon::Stairs, "ladder", Choice::Ladder),
        (Icon::Book, "do-learn-short", Choice::Course),
        (Icon::Sliders, "setup-short", Choice::SetUp),
    ];
    for (mut place, (icon, label, choice)) in layout.tools.into_iter().zip(tools) {
        let is_lit = frame.add(Control::new(place, action(choice)));
        if is_lit {
            frame.highlight(place, 14.0, theme.warm);
        }
        let ink = if is_lit { theme.text } else { theme.dim };
        place = place.inset(1.0, 4.0);
        frame.text(
            place.cut_bottom(20.0, 1.0),
            &words.get(label),
            Style::plain(17.0, ink).centred(),
        );
        frame.icon(place.centre(), place.h.min(28.0), icon, ink);
    }
}
