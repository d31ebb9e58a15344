//! The code keeps to the rules of `docs/architecture.md`.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use parlour::rules::{Family, Variant};
use source::{Name, Source};

/// The formats and protocols that belong to some games only, and `Hole`, which names Kalah's
/// stores in the library's interface.
const OWN_MODULES: [(&str, &[Family]); 10] = [
    ("replay/formats/pdn", &[Family::Draughts, Family::Gobang]),
    ("replay/formats/ggf", &[Family::Reversi]),
    ("replay/formats/wthor", &[Family::Reversi]),
    ("protocol/nboard", &[Family::Reversi]),
    ("replay/formats/psq", &[Family::Gobang]),
    ("replay/formats/rif", &[Family::Gobang]),
    ("replay/formats/c5", &[Family::Gobang]),
    ("protocol/gomocup", &[Family::Gobang]),
    ("protocol/hub", &[Family::Draughts]),
    ("rules/hole", &[Family::Kalah]),
];

#[test]
fn each_module_uses_exactly_the_earlier_ones_that_the_manual_lists() {
    let source = Source::of_parlour();
    let mut used: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (name, module) in &source.0 {
        let layers = module.paths.iter().filter_map(|path| path.first());
        used.entry(&name[0])
            .or_default()
            .extend(layers.filter(|&layer| *layer != name[0]).map(String::as_str));
    }
    let manual = include_str!("../../docs/architecture.md");
    let table = manual.lines().skip_while(|line| !line.starts_with("| Module")).skip(2);
    let mut listed = BTreeMap::new();
    for row in table.take_while(|line| line.starts_with('|')) {
        let cells: Vec<_> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        let below: BTreeSet<_> = cells[3].split(", ").filter(|&name| name != "nothing").collect();
        assert!(
            below.iter().all(|name| listed.contains_key(name)),
            "{} uses a later layer",
            cells[1]
        );
        listed.insert(cells[1], below);
    }
    assert_eq!(used, listed);
}

#[test]
fn no_modules_import_each_other_at_any_depth() {
    let cycles = cycles(&Source::of_parlour());
    assert!(cycles.is_empty(), "{cycles:#?}");
}

#[test]
fn a_game_is_named_only_in_its_own_modules_and_the_catalogues() {
    let strays = stray_names(&Source::of_parlour());
    assert!(strays.is_empty(), "{strays:#?}");
}

#[test]
fn the_kit_knows_nothing_of_games_the_coach_or_storage() {
    let source = Source::of_parlour();
    let is_in = |name: &Name, folder| name.join("/").starts_with(folder);
    let used = source.uses().filter(|(from, _)| is_in(from, "ui/kit"));
    let outside: Vec<_> = used
        .filter(|(_, to)| {
            !["ui/kit", "render", "locale", "rules/side"].iter().any(|folder| is_in(to, folder))
        })
        .collect();
    assert!(outside.is_empty(), "{outside:?}");
}

#[test]
fn a_cycle_is_found_through_a_re_export_and_a_stray_name_in_any_form() {
    let source = Source::new([
        ("a", "pub use b::B; pub use c::{inner::C};"),
        ("a/b", "fn f() { crate::a::C::new(Variant::Renju) }"),
        ("a/c", "/// Kalah\n#[cfg(test)] mod tests { use Family::Kalah; }"),
        ("a/c/inner", "use super::super::{B as Other};"),
        ("a/games/kalah", "const ID: [&str; 2] = [\"kalah\", \"draughts\"];"),
    ]);
    assert_eq!(cycles(&source).into_iter().collect::<Vec<_>>(), ["a/b -> a/c", "a/c -> a/b"]);
    assert_eq!(
        stray_names(&source).into_iter().collect::<Vec<_>>(),
        ["a/b: gobang", "a/games/kalah: draughts"]
    );
}

/// Every import between two siblings that lies on a cycle. A module counts with all that is in it.
fn cycles(source: &Source) -> BTreeSet<String> {
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (from, to) in source.uses() {
        if let Some(depth) = from.iter().zip(&to).position(|(one, other)| one != other) {
            imports.entry(from[..=depth].join("/")).or_default().insert(to[..=depth].join("/"));
        }
    }
    let reaches = |start: &String, goal: &String| {
        let mut seen = BTreeSet::new();
        let mut pending = vec![start];
        while let Some(module) = pending.pop() {
            pending.extend(
                imports.get(module).into_iter().flatten().filter(|&next| seen.insert(next)),
            );
        }
        seen.contains(goal)
    };
    let edges = imports.iter().flat_map(|(from, used)| used.iter().map(move |to| (from, to)));
    edges
        .filter(|(from, to)| reaches(to, from))
        .map(|(from, to)| format!("{from} -> {to}"))
        .collect()
}

fn stray_names(source: &Source) -> BTreeSet<String> {
    let mut strays = BTreeSet::new();
    for (name, module) in &source.0 {
        for &family in Family::ALL.iter().filter(|&&family| !may_name(name, family)) {
            let variants = || Variant::ALL.iter().filter(|variant| variant.family() == family);
            let is_word = |word: &String| {
                word.to_lowercase().replace("reversible", "").contains(family.id())
                    || variants().any(|variant| *word == format!("\"{variant}\""))
            };
            let is_variant = |path: &Name| {
                variants()
                    .any(|variant| path.ends_with(&["Variant".into(), format!("{variant:?}")]))
            };
            if module.words.iter().any(is_word) || module.paths.iter().any(is_variant) {
                strays.insert(format!("{}: {}", name.join("/"), family.id()));
            }
        }
    }
    strays
}

fn may_name(module: &Name, family: Family) -> bool {
    let is_catalogue = module.last().is_some_and(|last| last == "catalogue" || last == "games");
    let is_own_folder = module.windows(2).any(|pair| pair == ["games", family.id()]);
    let path = module.join("/");
    let is_own =
        |(own, families): &(&str, &[Family])| path.starts_with(own) && families.contains(&family);
    is_catalogue || is_own_folder || OWN_MODULES.iter().any(is_own)
}
