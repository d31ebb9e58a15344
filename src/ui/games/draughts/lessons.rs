//! The steps of How to play, which follow from a variant's rules.

use crate::rules::games::draughts::rule_set::{Priority, RuleSet, Twist};
use crate::rules::{Position, Side, Square, Step, Variant};
use crate::ui::board::Lesson;

/// The learner's pieces and the other side's, on 8x8 with the learner at the bottom. `K` is a king.
type Diagram = [&'static str; 2];

pub fn lessons(variant: Variant, rules: &RuleSet) -> Vec<Lesson> {
    let task = |name, diagonal: Diagram, straight: Diagram| {
        let diagram = if variant == Variant::Turkish { straight } else { diagonal };
        let position = set_up(variant, rules, diagram);
        Lesson { name, answers: position.moves(), position }
    };
    let only = |mut lesson: Lesson, is_asked: fn(&Position, &Step) -> bool| {
        let position = &lesson.position;
        lesson.answers.retain(|mv| position.steps(mv).iter().any(|step| is_asked(position, step)));
        lesson
    };
    let is_own = |position: &Position, step: &Step| {
        matches!(step, &Step::Slide { from, .. }
            if position.piece_at(from).is_some_and(|piece| piece.side == Side::First))
    };
    let step = |name| task(name, ["c3 g3", "b6 f6"], ["c3 f3", "b6 g6"]);
    let mut lessons = vec![
        only(step("step"), is_own),
        task("jump", ["c3 g1", "d4 b8 h8"], ["d3 g2", "d4 b7 g7"]),
        task("jump-twice", ["e1 a1", "f2 f4 b8"], ["e2 b2", "e3 f4 b7"]),
    ];
    if rules.priority != Priority::Free {
        lessons.push(task("most", ["a3 e1", "b4 f2 f4 b8"], ["b3 e2", "b4 e3 f4 h7"]));
    }
    match rules.twist {
        Twist::EatsOwn => lessons.push(task("own", ["c3 d4 g1", "b8 h8"], [""; 2])),
        Twist::SharedPieces => {
            let mut lesson = step("either");
            lesson.answers.retain(|mv| !lessons[0].answers.contains(mv));
            lessons.push(lesson);
        }
        Twist::None | Twist::Giveaway => {}
    }
    let crown = task("crown", ["c7 g3", "h8 a5"], ["c7 g3", "h6 a5"]);
    lessons.push(only(crown, |_, step| matches!(step, Step::Crown(_))));
    lessons.push(match rules.kings_fly {
        true => task("king", ["Ka1 g1", "e5 a7"], ["Ka1 g2", "a5 h7"]),
        false => task("king-back", ["Ke5 g1", "d4 h8"], [""; 2]),
    });
    lessons
}

/// On a larger board the diagram lies at the far edge, so that its last row still crowns.
fn set_up(variant: Variant, rules: &RuleSet, diagram: Diagram) -> Position {
    let start = variant.start();
    let spare = start.size() - 8;
    let piece = |text: &str| {
        let (king, name) = text.split_at(usize::from(text.starts_with('K')));
        let Square { file, rank } = Square::parse(name).expect("the lessons are tested");
        let file = if rules.is_mirrored { 7 - file } else { file };
        let square = Square::new(file + spare / 4 * 2, rank + spare);
        match start.square_number(square) {
            Some(number) => format!("{king}{number}"),
            None => format!("{king}{square}"),
        }
    };
    let [own, other] = diagram.map(|list| list.split(' ').map(piece).collect::<Vec<_>>().join(","));
    let (us, them) = if rules.white == Side::First { ('W', 'B') } else { ('B', 'W') };
    let fen = format!("{us}:{us}{own}:{them}{other}");
    variant.position(Default::default(), &fen).expect("the lessons are tested")
}
