//! The steps of How to play, which follow from a variant's rules.

use crate::rules::draughts::rule_set::{Priority, RuleSet, Twist};
use crate::rules::{Family, Move, Position, Side, Square, Step, Variant};
use crate::ui::kit::{Words, say};

pub struct Lesson {
    /// Its texts in the catalogue are `lesson-<name>-title`, `-task` and `-done`.
    name: &'static str,
    pub position: Position,
    /// The moves that do what is asked. The first is shown to a player who misses.
    pub answers: Vec<Move>,
}

impl Lesson {
    /// `part` is `title`, `task` or `done`. A text can choose its words by the rules.
    pub fn text(&self, part: &str, words: &Words) -> String {
        let variant = self.position.variant();
        let key = format!("lesson-{}-{part}", self.name);
        let Some(rules) = variant.draughts_rules() else {
            return say!(words, &key, variant = variant.id());
        };
        say!(
            words,
            &key,
            variant = variant.id(),
            colour = if rules.white == Side::First { "white" } else { "black" },
            men = if rules.men_take_backwards { "backwards" } else { "forwards" },
            kings = if rules.kings_fly { "fly" } else { "step" },
            aim = if rules.twist == Twist::Giveaway { "lose" } else { "take" }
        )
    }
}

pub fn lessons(variant: Variant) -> Vec<Lesson> {
    match variant.draughts_rules() {
        Some(rules) => draughts(variant, rules),
        None if variant.family() == Family::Kalah => kalah(variant),
        None => gobang(variant),
    }
}

fn lesson(variant: Variant, name: &'static str, position: &str, answers: &[&str]) -> Lesson {
    // A small board keeps a beginner's eye on the few stones that matter.
    let options =
        if variant.family() == Family::Gobang { variant.sized(9) } else { Default::default() };
    let position = variant.position(options, position).expect("the lessons are tested");
    let answers = answers.iter().flat_map(|text| position.parse_move(text)).collect();
    Lesson { name, position, answers }
}

fn kalah(variant: Variant) -> Vec<Lesson> {
    let lesson = |name, position, answers| lesson(variant, name, position, answers);
    vec![
        lesson("sow", "4,4,4,4,5,4,0/4,4,4,4,5,4,0 1", &["5", "1", "2", "3", "4", "6"]),
        lesson("extra-turn", "2,0,1,3,0,4,2/2,3,0,4,1,2,3 1", &["4"]),
        lesson("capture", "0,2,0,0,3,3,5/1,2,6,1,3,2,4 1", &["2"]),
        match variant {
            Variant::Kalah => lesson("majority", "1,0,2,0,0,1,36/2,1,0,0,1,0,28 1", &["6"]),
            _ => lesson("count", "0,0,0,0,0,2,36/2,1,0,0,1,0,30 1", &["6"]),
        },
    ]
}

fn gobang(variant: Variant) -> Vec<Lesson> {
    const SIX_OR_FIVE: &str = "b5 a9 c5 a1 d5 c1 f5 e1 g5 g1 b9 i1 c9 a3 d9 i3 e9 i7";
    let lesson = |name, position, answers| lesson(variant, name, position, answers);
    let mut lessons = vec![lesson("five", "c5 b5 d5 d4 e5 e6 f5 f3", &["g5"])];
    lessons.extend((variant != Variant::Gobang).then(|| lesson("exact", SIX_OR_FIVE, &["f9"])));
    lessons.push(lesson("block", "f4 d4 c6 e5 g3 f6", &["g7", "c3"]));
    lessons.push(lesson("open-four", "d5 d3 e5 g7 f5 f2", &["g5", "c5"]));
    lessons
}

/// The learner's pieces and the other side's, on 8x8 with the learner at the bottom. `K` is a king.
type Diagram = [&'static str; 2];

fn draughts(variant: Variant, rules: &RuleSet) -> Vec<Lesson> {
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
        match start.number_of(square) {
            Some(number) => format!("{king}{number}"),
            None => format!("{king}{square}"),
        }
    };
    let [own, other] = diagram.map(|list| list.split(' ').map(piece).collect::<Vec<_>>().join(","));
    let (us, them) = if rules.white == Side::First { ('W', 'B') } else { ('B', 'W') };
    let fen = format!("{us}:{us}{own}:{them}{other}");
    variant.position(Default::default(), &fen).expect("the lessons are tested")
}
