//! The commands, as a script sees them.

mod library;
mod network;
mod tournaments;
mod training;

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    errors: String,
}

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    // An underscore stands for a space inside an argument.
    command.args(line.split_whitespace().map(|word| word.replace('_', " "))).current_dir(folder);
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("SDL_VIDEODRIVER")
        .env("XDG_RUNTIME_DIR", folder)
        .env("XDG_DATA_HOME", folder);
    command
}

fn run_in(folder: &Path, line: &str) -> Run {
    let output = command(folder, line).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, errors }
}

fn succeed(folder: &Path, line: &str) -> String {
    let run = run_in(folder, line);
    assert_eq!((run.status, run.errors.as_str()), (0, ""), "{line}");
    run.out
}

fn json(folder: &Path, line: &str) -> Value {
    serde_json::from_str(&succeed(folder, line)).unwrap()
}

/// A folder with `game.parlour` in it.
fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.parlour"), include_bytes!("../data/version-1.parlour"))
        .unwrap();
    folder
}

#[test]
fn questions_about_positions() {
    let folder = folder();
    let ids: Vec<_> = succeed(folder.path(), "variants")
        .lines()
        .map(|line| line.split(' ').next().unwrap().to_owned())
        .collect();
    assert_eq!(ids.len(), 24);
    assert!(["kalah", "gobang", "russian"].iter().all(|&id| ids.contains(&id.into())));
    for (line, out) in [
        ("moves kalah --pits 4 --mute", "1\n2\n3\n4\n"),
        ("--lang de moves russian --position W:Wc3:Bd4,d6", "c3:c7\n"),
        ("moves kalah --position 0,0,0,0,9/1,0,0,0,0_2", ""),
        (
            "moves reversi --position --------------OX----XO--------------_X --mute",
            "c2\nb3\ne4\nd5\n",
        ),
        ("perft russian 5", "7482\n"),
        ("perft gobang 2 --size 9", "6480\n"),
        ("perft kalah 0", "1\n"),
        ("best russian --position W:Wc3:Bd4,d6 --level random", "c3:c7\n"),
    ] {
        assert_eq!(succeed(folder.path(), line), out, "{line}");
    }
    let best =
        json(folder.path(), "best gobang --position h8_a1_i8_a3_j8_a5_k8_g8 --threads 1 --json");
    assert_eq!(
        [&best["move"], &best["pv"], &best["proven"]],
        [&json!("l8"), &json!(["l8"]), &json!("win")]
    );
    assert!(["score", "depth", "nodes", "ms"].iter().all(|&key| best[key].is_number()));
}

#[test]
fn the_classics_give_their_grounds_and_keep_to_their_own_games() {
    let folder = folder();
    let best = |line| json(folder.path(), &format!("best {line} --json"));
    let gobang = best("gobang --position e5_k10_f5_l10_g5_m10_h5_n10 --level classic5");
    assert_eq!([&gobang["score"], &gobang["shortlist"]], [&json!(28912), &json!(["d5", "i5"])]);
    let kalah = best("kalah --level classic");
    assert_eq!([&kalah["move"], &kalah["rule"]], ["1", "extra-turn"]);
    let random = best("kalah --pits 4 --level random");
    assert_eq!(random["shortlist"], json!(["1", "2", "3", "4"]));
    for answer in [gobang, kalah, random] {
        assert_eq!([&answer["depth"], &answer["nodes"]], [0, 0]);
        assert_eq!([&answer["pv"][0], &answer["proven"]], [&answer["move"], &Value::Null]);
    }
    let score = json(folder.path(), "match renju --first classic3 --second random --json");
    assert_eq!(score["first_wins"], 1);
    for line in [
        "best russian --level classic",
        "play gobang --second classic",
        "match kalah --first 1 --second classic2",
    ] {
        let run = run_in(folder.path(), line);
        assert!(run.status == 2 && run.errors.contains("does not play"), "{line}: {}", run.errors);
    }
}

#[test]
fn a_match_ends_with_its_score_and_margin() {
    let line = "match gomoku --first 8 --second random --games 2 --seed 1 --time 20 --threads 2";
    let report = succeed(folder().path(), line);
    assert_eq!(report.lines().last(), Some("first scored 100.0% ± 86.7, Elo -325 or more"));
}

#[test]
fn a_match_alternates_sides_records_each_game_and_repeats_with_its_seed() {
    let folder = folder();
    let games = |out: &str| {
        let score = json(
            folder.path(),
            &format!(
                "match russian --first 4 --second random --games 4 --seed 7 --json --out {out}"
            ),
        );
        assert_eq!(
            score,
            json!({
                "first_wins": 4, "second_wins": 0, "draws": 0, "time_losses": 0, "forfeits": 0,
                "score_percent": 100.0, "margin_percent": 67.4,
                "elo": null, "elo_low": -126, "elo_high": null,
            })
        );
        let files =
            std::fs::read_dir(folder.path().join(out)).unwrap().map(|file| file.unwrap().path());
        let info = |path| {
            serde_json::from_slice::<Value>(
                &command(folder.path(), "info --json").arg(path).output().unwrap().stdout,
            )
            .unwrap()
        };
        let mut games: Vec<_> = files
            .map(info)
            .map(|game| (game["result"].to_string(), game["moves"].to_string()))
            .collect();
        games.sort();
        games.dedup();
        games
    };
    let first = games("one");
    assert_eq!(
        first.iter().map(|game| game.0.as_str()).collect::<Vec<_>>(),
        ["\"first\"", "\"first\"", "\"second\"", "\"second\""]
    );
    assert_eq!(first, games("two"));
}

#[test]
fn openings_are_played_with_both_colours() {
    let folder = folder();
    std::fs::write(
        folder.path().join("openings.txt"),
        "\u{feff}# Black wins at once\r\n\r\nH8 a1 i8 a3 j8 a5 k8 a7\r\n",
    )
    .unwrap();
    let score = json(
        folder.path(),
        "match gobang --size 15 --first 1 --second 5 --games 2 --openings openings.txt --json",
    );
    assert_eq!((&score["first_wins"], &score["second_wins"]), (&json!(1), &json!(1)));
}

#[test]
fn info_describes_a_game_and_convert_never_overwrites_unasked() {
    let folder = folder();
    let info = json(folder.path(), "info game.parlour --json");
    let wanted = json!({
        "variant": "russian", "players": ["Level 5", "Зоя \"Z\""], "moves": ["c3-d4", "f6-e5", "d4:f6"],
        "result": "draw", "reason": "agreement", "used_ms": [4000, 5500],
    });
    wanted.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&info[key], value));
    assert_eq!(
        succeed(
            folder.path(),
            &format!("moves russian --position {}", info["position"].as_str().unwrap())
        )
        .lines()
        .count(),
        2
    );

    for (name, start) in [
        ("a.GIF", &b"GIF89a"[..]),
        ("a.png", b"\x89PNG"),
        ("a.txt", b"[Event"),
        ("a.parlour", b"PARLOUR"),
    ] {
        std::fs::write(folder.path().join(name), "mine").unwrap();
        assert_eq!(run_in(folder.path(), &format!("convert game.parlour {name}")).status, 1);
        assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), b"mine");
        let run = run_in(folder.path(), &format!("convert game.parlour {name} --force"));
        let lost = if name == "a.txt" {
            "parlour: a.txt: left out what text cannot hold: the clocks\n"
        } else {
            ""
        };
        assert_eq!((run.status, run.errors.as_str()), (0, lost));
        assert!(std::fs::read(folder.path().join(name)).unwrap().starts_with(start));
    }
}

#[test]
fn annotations_are_counted_kept_and_missed() {
    let folder = folder();
    let sgf = "(;RU[renju]EV[Cup]PB[Anna];B[hh]C[Centre](;W[ig])(;W[ih]C[Direct]))";
    std::fs::write(folder.path().join("game.sgf"), sgf).unwrap();
    succeed(folder.path(), "convert game.sgf study.parlour");
    let game = json(folder.path(), "info study.parlour --json");
    assert_eq!(game["tags"], serde_json::json!({"RU": "renju", "EV": "Cup", "PB": "Anna"}));
    assert_eq!([&game["comments"], &game["variations"]], [2, 1]);
    let run = run_in(folder.path(), "convert study.parlour game.psq");
    let lost =
        "parlour: game.psq: left out what PSQ cannot hold: 1 tag (EV), 2 comments, 1 variation\n";
    assert_eq!((run.status, run.errors.as_str()), (0, lost));
}

#[test]
fn a_file_of_many_games_keeps_its_good_ones() {
    let folder = folder();
    let games = ["32-28 19-23 2-0", "32-28\n19-28 *", "31-26 *"]
        .map(|moves| format!("[GameType \"20\"]\n1. {moves}\n"));
    std::fs::write(folder.path().join("club.PDN"), games.concat()).unwrap();
    for (line, printed) in [("info club.PDN --json", 2), ("convert club.PDN good.pdn", 0)] {
        let run = run_in(folder.path(), line);
        assert_eq!(
            (run.status, run.out.lines().count(), run.errors.lines().count()),
            (1, printed, 1)
        );
        assert!(run.errors.contains("game 2, line 5: illegal move 19-28"), "{}", run.errors);
    }
    assert_eq!(succeed(folder.path(), "info good.pdn --json").lines().count(), 2);
    assert_eq!(run_in(folder.path(), "convert good.pdn one.parlour").status, 2);
    succeed(folder.path(), "convert club.PDN one.parlour --game 3");
    assert_eq!(json(folder.path(), "info one.parlour --json")["moves"], json!(["31-26"]));
}

#[test]
fn a_game_goes_through_every_format_that_fits() {
    let folder = folder();
    std::fs::write(folder.path().join("a.txt"), "H8i9j10").unwrap();
    for files in
        ["a.txt b.sgf --variant renju", "b.sgf c.PSQ", "c.PSQ d.parlour", "d.parlour e.txt"]
    {
        succeed(folder.path(), &format!("convert {files}"));
    }
    let info = json(folder.path(), "info e.txt --json");
    assert_eq!((&info["variant"], &info["position"]), (&json!("renju"), &json!("h8 i9 j10")));
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let folder = folder();
    let mut bytes = std::fs::read(folder.path().join("game.parlour")).unwrap();
    std::fs::write(folder.path().join("torn.parlour"), &bytes[..bytes.len() - 3]).unwrap();
    bytes[200] ^= 1;
    std::fs::write(folder.path().join("damaged.parlour"), bytes).unwrap();
    std::fs::write(folder.path().join("newer.parlour"), b"PARLOUR\x1a\x09\x00").unwrap();
    std::fs::write(folder.path().join("foreign.parlour"), "h8\nh8 h8").unwrap();
    std::fs::write(folder.path().join("bare.pdn"), "1. c3-d4 f6-e5 2. d4:f6").unwrap();
    std::fs::write(folder.path().join("letter.txt"), "Dear Anna").unwrap();
    for (line, status, cause) in [
        ("dance", 2, "dance"),
        ("moves chess", 2, "chess"),
        ("perft kalah", 2, "DEPTH"),
        ("moves gobang --size 21", 2, "9 to 20, not 21"),
        ("moves kalah --size 9", 2, "kalah has no size"),
        ("play kalah --clock 0+0", 2, "above zero"),
        ("play kalah --clock NaN+1", 2, "--clock"),
        ("play kalah --first 9", 2, "--first"),
        ("--window 10x10", 2, "320 to 8192"),
        ("best kalah --level human", 2, "--level"),
        ("best kalah --level remote", 2, "--level"),
        ("match kalah --first human --second 1", 2, "--first and --second"),
        ("convert game.parlour a.doc", 2, ".gif"),
        ("moves russian --position W:Wa2:B", 1, "\"a2\""),
        ("best kalah --position 0,0,0,0,9/1,0,0,0,0_2", 1, "the game is over"),
        ("match gobang --first 1 --second 1 --openings foreign.parlour", 1, "not a Parlour replay"),
        ("info missing\u{1b}[2J", 1, "missing\\u{1b}[2J"),
        ("info foreign.parlour", 1, "not a Parlour replay"),
        ("info newer.parlour", 1, "format version 9"),
        ("info damaged.parlour", 1, "damaged at byte"),
        ("info torn.parlour", 0, "cut off"),
        ("info game.parlour --variant kalah", 1, "russian, not kalah"),
        ("info game.parlour --game 2", 1, "only 1 game"),
        ("info bare.pdn", 1, "--variant"),
        ("info letter.txt", 1, "no game found"),
        ("convert game.parlour a.sgf", 1, "SGF cannot hold a game of russian"),
        ("convert game.parlour game.parlour --force", 1, "is the input"),
    ] {
        let run = run_in(folder.path(), line);
        assert_eq!((run.status, run.errors.lines().count()), (status, 1), "{line}: {}", run.errors);
        assert!(run.errors.contains(cause), "{line}: {}", run.errors);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so() {
    let folder = folder();
    for line in
        ["--data-dir data", "play kalah --data-dir data", "watch game.parlour --data-dir data"]
    {
        let run = run_in(folder.path(), line);
        assert_eq!(
            (run.status, run.errors.as_str()),
            (1, "parlour: no display: x11,kmsdrm not available\n")
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = folder();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(folder.path(), "moves gobang")
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn review_marks_a_blunder_and_is_computed_once() {
    let folder = folder();
    let path = folder.path();
    std::fs::write(path.join("slips.txt"), "j10 j11 k10 k11 l10 l11 a1 m11 a3 n11").unwrap();
    let line = "review slips.txt --variant gobang --data-dir data --lang en";
    let review = json(path, &format!("{line} --json"));
    let slip = &review["moves"][6];
    let last = &review["moves"][9];
    assert_eq!(
        [&slip["move"], &slip["judgement"], &slip["why"]],
        ["a1", "blunder", "There was a forced win in 2."]
    );
    assert!(["i10", "m10"].map(Value::from).contains(&slip["best"]));
    assert_eq!(
        (&last["best"], &last["judgement"], &last["chance"]),
        (&json!("n11"), &Value::Null, &json!(0.0))
    );
    assert!(
        review["accuracy"].as_array().unwrap().iter().all(|side| side.as_f64().unwrap() < 80.0)
    );

    let kept = path.join("data/reviews").read_dir().unwrap().next().unwrap().unwrap().path();
    let written = || kept.metadata().unwrap().modified().unwrap();
    let before = written();
    assert!(succeed(path, line).contains("blunder: This leaves an open three."));
    assert_eq!(written(), before);
    std::fs::write(&kept, "{\"version\": 1, \"game").unwrap();
    assert_eq!(json(path, &format!("{line} --json")), review);
}

#[test]
fn mining_repeats_with_its_seed_and_calibrating_finds_a_curve() {
    let folder = folder();
    let [run, again] = [(); 2].map(|()| run_in(folder.path(), "mine russian --seed 1 --games 20"));
    let fields: Vec<_> = run.out.lines().next().unwrap().split('\t').collect();
    assert_eq!((run.status, fields[0], fields.len(), &run.out), (1, "russian", 6, &again.out));
    assert!(run.errors.contains("of 120 puzzles"), "{}", run.errors);
    assert_eq!(run_in(folder.path(), "mine gobang --size 9 --book").status, 2);
    assert!(succeed(folder.path(), "calibrate gobang --games 3 --seed 1").starts_with("scale "));
}

#[cfg(unix)]
#[test]
fn installing_adds_the_desktops_files_and_removing_leaves_none() {
    fn files(folder: &Path) -> Vec<String> {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths
            .flat_map(
                |path| if path.is_dir() { files(&path) } else { vec![path.display().to_string()] },
            )
            .collect()
    }
    let root = tempfile::tempdir().unwrap();
    let install = |argument: &str| {
        let mut script = Command::new("sh");
        script.args(["scripts/install.sh", argument]).current_dir(env!("CARGO_MANIFEST_DIR"));
        assert!(
            script
                .env("DESTDIR", root.path())
                .env("PREFIX", "/мои $игры")
                .output()
                .unwrap()
                .status
                .success()
        );
    };
    install(env!("CARGO_BIN_EXE_parlour"));
    let read = |name| std::fs::read(root.path().join("мои $игры/share").join(name)).unwrap();
    for (name, part) in [
        ("applications/parlour-watch.desktop", r#"Exec="/мои \\$игры/bin/parlour" watch %f"#),
        ("mime/packages/parlour.xml", "*.parlour"),
        (
            "metainfo/games.parlour.Parlour.metainfo.xml",
            concat!("<release version=\"", env!("CARGO_PKG_VERSION")),
        ),
        ("icons/hicolor/48x48/apps/parlour.png", "PNG"),
        ("man/man1/parlour.1", "review"),
        ("man/man1/parlour-match.1", "openings"),
        ("bash-completion/completions/parlour", "kalah-standard"),
        ("doc/parlour/copyright", "SIL OPEN FONT LICENSE"),
    ] {
        assert!(String::from_utf8_lossy(&read(name)).contains(part), "{name}");
    }
    install("--remove");
    assert_eq!(files(root.path()), [""; 0]);
}

#[cfg(unix)]
#[test]
fn convert_reads_a_pipe_and_never_replaces_its_input() {
    let folder = folder();
    let at = folder.path();
    let game = "[GameType \"20\"] 1. 32-28 *";
    for (input, output) in [("-", "dash.pdn"), ("/dev/stdin", "device.pdn")] {
        let line = format!("convert {input} {output}");
        let mut child = command(at, &line).stdin(Stdio::piped()).spawn().unwrap();
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), game.as_bytes()).unwrap();
        assert!(child.wait().unwrap().success());
        assert_eq!(json(at, &format!("info {output} --json"))["moves"], json!(["32-28"]));
    }
    std::fs::write(at.join("in.pdn"), game).unwrap();
    std::fs::hard_link(at.join("in.pdn"), at.join("hard.pdn")).unwrap();
    std::os::unix::fs::symlink("in.pdn", at.join("soft.pdn")).unwrap();
    let files = || at.read_dir().unwrap().count();
    let before = files();
    for spelling in ["in.pdn", "./in.pdn", "hard.pdn", "soft.pdn", "new/../in.pdn"] {
        assert_eq!(run_in(at, &format!("convert in.pdn {spelling} --force")).status, 1);
        assert_eq!(std::fs::read_to_string(at.join("in.pdn")).unwrap(), game, "{spelling}");
    }
    assert_eq!(files(), before);
}

#[test]
fn an_encoding_can_be_named() {
    let folder = folder();
    let text = "[GameType \"20\"][White \"Bērziņš\"] 1. 32-28 *";
    std::fs::write(folder.path().join("a.pdn"), encoding_rs::WINDOWS_1257.encode(text).0).unwrap();
    let game = json(folder.path(), "info a.pdn --json --encoding windows-1257");
    assert_eq!(game["players"][0], "Bērziņš");
    assert_eq!(run_in(folder.path(), "info a.pdn --encoding klingon").status, 2);
}

#[test]
fn a_match_begins_from_offsets_to_the_centre() {
    let folder = folder();
    std::fs::write(folder.path().join("offsets.txt"), "0,0, 1,-1, 2,2\n").unwrap();
    let line =
        "match gobang --size 20 --first 1 --second 1 --games 1 --openings offsets.txt --out games";
    assert_eq!(run_in(folder.path(), line).status, 0);
    let recording = folder.path().join("games").read_dir().unwrap().next().unwrap().unwrap();
    let replay = parlour::replay::Replay::open(&recording.path()).unwrap();
    assert_eq!(replay.record.header().start.to_string(), "k10 l11 m8");
}

#[test]
fn best_searches_an_only_move_if_it_is_given_a_time() {
    let line = "best russian --position B:Wa5,c1,b4,e3,e5:Ba3,b6,c7,e7,g7 --time 30000 --json";
    assert_eq!(json(folder().path(), line)["proven"], "loss");
}
