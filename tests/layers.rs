//! The code keeps to the layers of `docs/architecture.md`.

use std::collections::BTreeSet;
use std::path::Path;

/// The top-level modules that the code in a folder names. Tests may reach anywhere.
fn uses(folder: &Path) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().unwrap() == "tests" {
            continue;
        } else if path.is_dir() {
            found.extend(uses(&path));
        } else {
            let code = std::fs::read_to_string(path).unwrap();
            let module = |rest: &str| rest.chars().take_while(char::is_ascii_lowercase).collect();
            found.extend(code.split("crate::").skip(1).map(module));
        }
    }
    found
}

#[test]
fn each_module_uses_exactly_the_earlier_ones_that_the_manual_lists() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let manual = include_str!("../docs/architecture.md");
    let table = manual.lines().skip_while(|line| !line.starts_with("| Module")).skip(2);
    let mut earlier = BTreeSet::new();
    for row in table.take_while(|line| line.starts_with('|')) {
        let cells: Vec<_> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        let listed: BTreeSet<_> =
            cells[3].split(", ").filter(|&name| name != "nothing").map(String::from).collect();
        let mut used = uses(&source.join(cells[1]));
        used.remove(cells[1]);
        assert_eq!(used, listed, "{}", cells[1]);
        assert!(listed.is_subset(&earlier), "{} uses a later layer", cells[1]);
        earlier.insert(cells[1].to_owned());
    }
    let folders =
        source.read_dir().unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), earlier.len());
}
