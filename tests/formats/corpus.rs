//! Real collections cannot be shipped. `PARLOUR_CORPUS` names a folder of them, whose `SOURCES.md`
//! tables say what each file holds.

use super::trees::assert_round_trip;
use super::*;

fn corpus() -> PathBuf {
    std::env::var_os("PARLOUR_CORPUS")
        .expect("PARLOUR_CORPUS names the folder of real files")
        .into()
}

/// Every file with this extension, at any depth.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found
}

/// Each game that can be read at all: by itself, or else under the first variant that allows it.
fn readable_games(path: &Path) -> Vec<Game> {
    let read = |variant| Games::open(path, variant).into_iter().flatten();
    let or_told = |(index, game): (usize, Result<Game, _>)| {
        game.ok().or_else(|| {
            Variant::ALL.iter().find_map(|&variant| read(Some(variant)).nth(index)?.ok())
        })
    };
    read(None).enumerate().filter_map(or_told).collect()
}

#[test]
#[ignore = "needs the real files that PARLOUR_CORPUS names"]
fn real_files_lose_nothing_on_the_way_through_a_replay() {
    for (format, least) in
        [(Format::Pdn, 500), (Format::Sgf, 10), (Format::Pgn, 16), (Format::Ggf, 14)]
    {
        let mut count = 0;
        for path in files(&corpus(), format.extension()) {
            println!("{path:?}");
            for game in readable_games(&path)
                .iter()
                .filter(|game| format.fits(game.record.position().variant().family()))
            {
                assert_round_trip(&game.record, format);
                count += 1;
            }
        }
        assert!(count >= least, "{count} games of {format}");
    }
    let annotated = readable_games(&corpus().join("draughts/pdn/succeed/nk_ronde_01.pdn"));
    let total = |count: fn(&GameTree) -> usize| {
        annotated.iter().map(|game| count(&game.record.tree())).sum::<usize>()
    };
    assert_eq!([total(GameTree::variation_count), total(GameTree::comment_count)], [51, 98]);
}

#[test]
#[ignore = "needs the real files that PARLOUR_CORPUS names"]
fn real_files_read_as_their_tables_say() {
    let corpus = corpus();
    let rows = |folder: &Path| -> Vec<(PathBuf, Vec<String>)> {
        let table = std::fs::read_to_string(folder.join("SOURCES.md")).unwrap();
        let cells = |row: &str| row.split('|').skip(1).map(|cell| cell.trim().into()).collect();
        let rows = table.lines().filter(|line| line.starts_with("| `"));
        rows.map(|row| (folder.join(row.split('`').nth(1).unwrap()), cells(row))).collect()
    };
    let read = |path: &Path, variant| -> Vec<_> { Games::open(path, variant).unwrap().collect() };
    let mut draughts = rows(&corpus.join("draughts/pdn"));
    for name in ["draw15", "draw113"] {
        let path = corpus.join(format!("draughts/pdn/hcheckers/{name}.pdn"));
        draughts.push((path, ["", "", "1", "russian"].map(String::from).into()));
    }
    let gobang = rows(&corpus.join("gobang/files"));
    assert!(draughts.len() > 30 && gobang.len() > 5);
    for (path, cells) in draughts {
        let variant = cells[3].parse().ok();
        let told = read(&path, variant);
        let untold = read(&path, None);
        assert_eq!([told.len(), untold.len()], [cells[2].parse::<usize>().unwrap(); 2], "{path:?}");
        if variant.is_none() {
            continue;
        }
        for (told, untold) in told.into_iter().zip(untold) {
            let told = told.unwrap_or_else(|error| panic!("{path:?}: {error}"));
            assert_eq!(gist(&one(replay::to_text(&told.record))), gist(&told), "{path:?}");
            match untold {
                Ok(found) => assert_eq!(gist(&found), gist(&told), "{path:?}"),
                Err(error) => assert!(matches!(error.fault, Fault::WhichVariant(_)), "{error}"),
            }
        }
    }
    for (path, cells) in gobang {
        let games: Vec<_> = read(&path, None).into_iter().map(Result::unwrap).collect();
        let plies: Vec<_> = games.iter().map(|game| game.record.plies().to_string()).collect();
        assert_eq!(plies.join(", "), cells[5].replace(" in the main line", ""), "{path:?}");
        assert_eq!(games[0].record.position().size().to_string(), cells[4]);
        let opening = cells[6].strip_prefix('`').and_then(|note| note.split('`').next());
        assert!(moves(&games[0]).starts_with(opening.unwrap_or("")), "{path:?}");
    }
}

#[test]
#[ignore = "needs the real files that PARLOUR_CORPUS names"]
fn real_reversi_files_read_as_their_table_says() {
    let read = |name: &str| -> Vec<_> {
        Games::open(&corpus().join("reversi/files").join(name), None).unwrap().collect()
    };
    let good = |name| -> Vec<_> { read(name).into_iter().map(Result::unwrap).collect() };
    let score = |game: &Game| {
        let pgn = String::from_utf8(Format::Pgn.write(&game.record).unwrap()).unwrap();
        one(pgn).record.tree().tag("Result").unwrap().to_owned()
    };
    for (name, count, first_score) in [
        ("WTH_1977.wtb", 12, "34-30"),
        ("WTH_2025.wtb", 2010, ""),
        ("wthor-1977.pgn", 12, "34-30"),
        ("nboard-one-game.wtb", 1, "31-33"),
        ("ggs-2003.ggf", 12, "32-32"),
        ("playok.pgn", 1, "47-17"),
        ("playok-xot.pgn", 1, "33-31"),
        ("flyordie.pgn", 1, "0-1"),
        ("edax.sgf", 1, "47-17"),
        ("edax.pgn", 1, "47-17"),
        ("edax.txt", 1, "47-17"),
    ] {
        let games = good(name);
        assert!(games.len() == count && score(&games[0]).contains(first_score), "{name}");
        for game in &games {
            assert!(!game.warnings.contains(&Warning::ResultDiffers), "{name}");
            assert!(
                !name.ends_with(".wtb") || game.record.tree().tag("Result") == Some(&score(game)),
                "{name}"
            );
        }
    }
    let first = &good("WTH_1977.wtb")[0];
    assert_eq!(
        (names(&first.record), first.event.as_str()),
        (["Inoue Hiroshi", "Heiberg Thomas"], "World Championship")
    );
    assert_eq!(score(&good("ggs-2003.ggf")[6]), "33-31");
    assert_eq!(good("flyordie.pgn")[0].record.plies(), 54);
    let [small, komi, drawn] = <[_; 3]>::try_from(read("ggs-mixed.ggf")).unwrap();
    assert!(matches!(small.unwrap_err().fault, Fault::Position(_)));
    assert_eq!([komi, drawn].map(|game| score(&game.unwrap())), ["19-45", "32-32"]);
}
