//! The engine protocols, as a manager sees them.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use parlour::rules::{BoardOptions, History, Move, Square, Variant};

const PARLOUR: &str = env!("CARGO_BIN_EXE_parlour");
const HUB_START: &str = "Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww";
const HUB_START_8X8: &str = "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";

struct Engine {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Engine {
    fn spawn(program: impl AsRef<Path>, args: &[&str]) -> Self {
        let mut command = Command::new(program.as_ref());
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
        // No tablebases are there.
        command.env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
        let mut process = command.spawn().unwrap();
        Self { replies: BufReader::new(process.stdout.take().unwrap()), process }
    }

    /// On an empty board, searching two plies deep.
    fn gomocup(size: u8, rule: u8) -> Self {
        let mut engine = Self::spawn(PARLOUR, &["engine", "gomocup"]);
        assert_eq!(engine.ask(&format!("INFO rule {rule};INFO max_depth 2;START {size}")), "OK");
        engine
    }

    /// Searching two plies deep.
    fn hub(variant: &str) -> Self {
        let mut engine = Self::spawn(PARLOUR, &["engine", "hub"]);
        engine.tell(&format!("set-param name=variant value={variant};level depth=2"));
        assert_eq!(engine.ask("init"), "ready");
        engine
    }

    fn write(&mut self, bytes: &[u8]) {
        self.process.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    /// A semicolon stands for the end of a line.
    fn tell(&mut self, lines: &str) {
        self.write(format!("{lines};").replace(';', "\r\n").as_bytes());
    }

    fn line(&mut self) -> String {
        (&mut self.replies).lines().next().expect("the engine has ended").unwrap()
    }

    /// The next line that is not about a search's progress.
    fn reply(&mut self) -> String {
        let is_progress = |line: &String| line.starts_with("MESSAGE ") || line.starts_with("info ");
        std::iter::repeat_with(|| self.line()).find(|line| !is_progress(line)).unwrap()
    }

    fn ask(&mut self, lines: &str) -> String {
        self.tell(lines);
        self.reply()
    }

    /// The move of Hub's `done`.
    fn done(&mut self, lines: &str) -> String {
        let reply = self.ask(lines);
        reply.strip_prefix("done move=").expect(&reply).split(' ').next().unwrap().into()
    }

    /// Waits for it to end, with its input still open.
    /// All that it writes until it exits.
    fn rest(&mut self) -> String {
        std::io::read_to_string(&mut self.replies).unwrap()
    }

    fn ends_well(&mut self) -> bool {
        let _input = self.process.stdin.take();
        self.process.wait().unwrap().success()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// `BOARD` with all of the engine's stones, then all of its opponent's.
fn board(own: &str, other: &str) -> String {
    let stones = |points: &str, who| points.split(' ').map(|at| format!("{at},{who};")).collect();
    let [own, other]: [String; 2] = [stones(own, 1), stones(other, 2)];
    format!("BOARD;{own}{other}DONE")
}

const CORNERS: &str = "0,0 14,0 0,14 14,14";

#[test]
fn gomocup_plays_a_legal_game_to_its_end_under_each_rule() {
    for (rule, variant, size) in
        [(0, Variant::Gobang, 20), (1, Variant::Gomoku, 9), (4, Variant::Renju, 15)]
    {
        let mut engines = [(); 2].map(|()| Engine::gomocup(size, rule));
        let mut game = History::new(variant.position(variant.sized(size), "start").unwrap());
        let mut command = "BEGIN".to_owned();
        while game.outcome().is_none() {
            let reply = engines[game.moves().len() % 2].ask(&command);
            let (x, y) = reply.split_once(',').expect(&reply);
            let point = Square::new(x.parse().unwrap(), size - 1 - y.parse::<u8>().unwrap());
            assert_eq!(game.try_play(Move::Place(point)), Ok(()), "{variant}: {reply}");
            command = format!("TURN {reply}");
        }
    }
}

#[test]
fn gomocup_tells_its_depth_and_score_and_takes_stones_back() {
    let mut engine = Engine::gomocup(15, 0);
    engine.tell(&board("3,5 4,5 5,5 6,5", "2,5 0,0 14,0 0,14"));
    let message = engine.line();
    assert!(
        message.starts_with("MESSAGE depth ") && message.contains(" score 29999 "),
        "{message}"
    );
    assert_eq!(engine.reply(), "7,5");
    assert_eq!(engine.ask("TURN 9,9"), "ERROR the game is over");
    assert_eq!(engine.ask("TAKEBACK 7,5"), "OK");
    assert_eq!(engine.ask("TAKEBACK 7,5"), "ERROR 7,5 is empty");
    assert_eq!(engine.ask("TAKEBACK 0,0"), "OK");
    assert_eq!(engine.ask("TURN 9,9"), "7,5");
    assert_eq!(engine.ask("RESTART"), "OK");
    assert_eq!(engine.ask("PLAY 7,5"), "7,5");
}

#[test]
fn a_board_may_be_listed_through_a_five_that_never_was() {
    let overline = board("2,2 3,2 4,2 5,2 6,2 7,2 0,8", "1,8 2,8 3,8 4,8 0,0 14,0 0,14");
    assert_eq!(Engine::gomocup(15, 1).ask(&overline), "5,8");
    assert_eq!(Engine::gomocup(15, 0).ask(&overline), "ERROR the game is over");
}

#[test]
fn renju_shows_its_forbidden_points() {
    let double_three = board("5,3 6,3 7,4 7,5", CORNERS);
    for (rule, forbidden) in [(4, "FORBID 0703."), (1, "FORBID .")] {
        let reply = Engine::gomocup(15, rule).ask(&format!("YX{double_three};YXSHOWFORBID"));
        assert_eq!(reply, forbidden);
    }
}

#[test]
fn swap2_opens_and_takes_the_better_colour() {
    let mut engine = Engine::gomocup(15, 1);
    let mut points = |lines: &str| {
        let reply = engine.ask(lines);
        assert!(reply.split(' ').all(|point| point.contains(',')), "{reply}");
        reply.split(' ').count()
    };
    assert_eq!(points("SWAP2BOARD;DONE"), 3);
    assert_eq!(points("TURN 0,0"), 1);
    assert_eq!(points("SWAP2BOARD;0,0;7,7;14,0;7,8;0,14;DONE"), 1);
    assert_eq!(points("TURN 14,14"), 1);
    assert_eq!(engine.ask("SWAP2BOARD;7,7;0,0;7,8;14,0;8,7;DONE"), "SWAP");
    assert!(engine.ask("SWAP2BOARD;7,7;DONE").starts_with("ERROR "));
}

#[test]
fn gomocup_answers_each_bad_line_once_and_goes_on() {
    let mut engine = Engine::spawn(PARLOUR, &["engine", "gomocup"]);
    assert_eq!(engine.ask("BEGIN"), "ERROR there is no board: START comes first");
    assert_eq!(engine.ask("start 15;PLAY 1,1"), "OK");
    assert_eq!(engine.reply(), "1,1");
    let enormous = "A".repeat(1 << 20);
    for bad in [
        "START 21",
        "START -1",
        "RECTSTART 15,20",
        "TURN 1,1",
        "TURN 15,0",
        "TURN",
        "BEGIN",
        "BOARD;1,1,3;2,2,1;DONE",
        "BOARD;1,1,1;1,1,2;DONE",
        "BOARD;1,1,2;2,2,2;DONE",
        "INFO rule 8;TURN 2,2",
        "TURN 2,2",
        "INFO timeout_turn soon;BOARD;1,1,2;DONE",
        &enormous,
    ] {
        assert!(engine.ask(bad).starts_with("ERROR "), "{bad:.40}");
    }
    engine.write(b"INFO folder C:\\\xc8\xe3\xf0\xfb\n\n\xff\0\n");
    assert_eq!(engine.reply(), "UNKNOWN command ??");
    assert_eq!(engine.ask("TAKEBACK 1,1"), "OK");
}

#[test]
fn a_search_without_end_heeds_yxstop_and_end() {
    let mut engine = Engine::gomocup(15, 0);
    assert!(engine.ask("INFO max_depth 100;TURN 7,7;YXSTOP").contains(','));
    engine.tell("TURN 0,0;END");
    assert!(engine.rest().lines().all(|line| line.starts_with("MESSAGE")));
    assert!(engine.ends_well());
}

#[cfg(unix)]
#[test]
fn a_binary_named_as_a_brain_speaks_gomocup() {
    let folder = tempfile::tempdir().unwrap();
    let brain = folder.path().join("pbrain-parlour");
    std::os::unix::fs::symlink(PARLOUR, &brain).unwrap();
    assert!(Engine::spawn(brain, &[]).ask("ABOUT").starts_with(r#"name="Parlour", version=""#));
}

#[test]
fn hub_plays_every_variant_that_it_lists() {
    let mut engine = Engine::spawn(PARLOUR, &["engine", "hub"]);
    assert!(engine.ask("hub").starts_with("id name=Parlour "));
    let listed = engine.reply();
    assert!(engine.reply().starts_with("param name=threads "));
    assert_eq!(engine.reply(), "wait");
    let names: Vec<_> = listed.split('"').nth(1).unwrap().split(' ').collect();
    assert!(["normal", "losing", "russian", "turkish"].iter().all(|name| names.contains(name)));
    for name in names {
        engine.tell(&format!("set-param name=variant value={name};level depth=1"));
        let mut moves = String::new();
        for _ in 0..12 {
            moves += &(engine.done(&format!(r#"pos start moves="{moves}";go think"#)) + " ");
        }
    }
}

#[test]
fn hub_numbers_the_squares_as_its_managers_do() {
    let turkish =
        format!("W{}", ["e", "b", "b", "e", "e", "w", "w", "e"].map(|s| s.repeat(8)).concat());
    for (variant, start, moves, capture) in [
        ("normal", HUB_START, "32-28 19-23", "28x19x23"),
        ("russian", HUB_START_8X8, "10-14 23-19", "14x23x19"),
        ("english", HUB_START_8X8, "11-15 22-18", "15x22x18"),
        ("italian", HUB_START_8X8, "22-19 11-15 21-17", "15x22x19"),
        ("turkish", &turkish, "17-25 41-33", "25x57x33x49"),
    ] {
        let lines = format!(r#"pos pos={start} moves="{moves}";go think"#);
        assert_eq!(Engine::hub(variant).done(&lines), capture, "{variant}");
    }
}

/// An international position from the letter of each square that is not empty.
fn hub_position(pieces: &[(usize, char)]) -> String {
    let letter =
        |square| pieces.iter().find(|piece| piece.0 == square).map_or('e', |piece| piece.1);
    format!("W{}", (1..=50).map(letter).collect::<String>())
}

#[test]
fn hub_scores_a_win_on_scans_scale_and_refuses_to_play_after_it() {
    let mut engine = Engine::hub("normal");
    let position = hub_position(&[(28, 'w'), (23, 'b'), (14, 'b')]);
    engine.tell(&format!("pos pos={position};go analyze"));
    let info = engine.line();
    assert!(info.contains(" score=99.99 ") && info.ends_with(r#" pv="28x10x14x23""#), "{info}");
    assert_eq!(engine.reply(), "done move=28x10x14x23");
    let reply = engine.ask(&format!("pos pos={position} moves=28x10x23x14;go think"));
    assert_eq!(reply, r#"error message="the game is over""#);
}

#[test]
fn hub_plays_on_where_its_own_rules_say_draw() {
    let position = hub_position(&[(49, 'W'), (2, 'B')]);
    let moves = "49-44 2-8 44-49 8-2 ".repeat(5);
    let mv = Engine::hub("normal").done(&format!(r#"pos pos={position} moves="{moves}";go think"#));
    let kings = Variant::International.position(BoardOptions::default(), "W:WK49:BK2").unwrap();
    assert!(kings.parse_move(&mv).is_ok(), "{mv}");
}

#[test]
fn hub_listens_while_it_thinks() {
    let mut engine = Engine::hub("normal");
    assert_eq!(engine.ask("level infinite;go analyze;ping"), "pong");
    assert!(engine.done("stop").contains('-'));
    assert_eq!(engine.ask("level move-time=0;go ponder;ping"), "pong");
    assert!(engine.done("ponder-hit").contains('-'));
    for level in ["nodes=100", "time=-0.1 inc=0.2", "moves=40 time=1"] {
        assert!(engine.done(&format!("stop;level {level};go think")).contains('-'));
    }
    engine.tell("level infinite;go analyze;quit");
    assert!(engine.ends_well());
}

#[test]
fn hub_answers_each_bad_line_once_and_goes_on() {
    let mut engine = Engine::hub("normal");
    for bad in [
        "set-param name=threads value=many",
        "level move-time=NaN",
        "level depth=-1",
        "pos",
        "pos start moves=\"32-28",
        "pos start moves=32-21",
        &format!("pos pos={HUB_START_8X8}"),
        &format!("pos pos={}", HUB_START.replace('e', "é")),
        &format!("pos pos={}", hub_position(&[(1, 'w'), (20, 'b')])),
        "go think",
    ] {
        let reply = engine.ask(bad);
        assert!(
            reply.starts_with("error message=\"") && reply.matches('"').count() == 2,
            "{reply}"
        );
    }
    assert!(engine.done("set-param name=book value=false;pos start new=1;go think").contains('-'));
}

#[test]
fn hub_ignores_unknown_commands_and_gives_no_move_under_a_refused_variant() {
    let mut engine = Engine::hub("normal");
    assert_eq!(engine.ask("castle side=long;init"), "ready");
    for line in ["set-param name=variant value=frisian", "pos start;go think"] {
        assert_eq!(engine.ask(line), "error message=\"there is no variant 'frisian'\"");
    }
    assert!(engine.done("set-param name=variant value=normal;go think").contains('-'));
}

#[test]
fn yixin_board_can_start_a_game_of_renju() {
    let mut engine = Engine::spawn(PARLOUR, &["engine", "gomocup"]);
    assert_eq!(engine.ask("start 15 15;INFO rule 2"), "OK");
    let double_three = "yxboard;6,7,1;0,0,2;8,7,1;0,2,2;7,6,1;0,4,2;7,8,1;0,6,2;done;yxshowforbid";
    assert_eq!(engine.ask(double_three), "FORBID 0707.");
}

#[test]
fn either_pipe_closing_ends_a_search_and_the_engine() {
    let mut engine = Engine::hub("normal");
    engine.tell("level infinite;go analyze");
    drop(engine.process.stdin.take());
    assert!(engine.reply().starts_with("done move=") && engine.ends_well());

    let (unread, output) = std::io::pipe().unwrap();
    drop(unread);
    let mut command = Command::new(PARLOUR);
    command.args(["engine", "hub"]).stdin(Stdio::piped()).stdout(output);
    let mut process = command.spawn().unwrap();
    let mut input = process.stdin.take().unwrap();
    input.write_all(b"level infinite\ngo analyze\n").unwrap();
    assert!(process.wait().unwrap().success());
}

/// The next line that is no count of nodes.
fn nboard_reply(engine: &mut Engine, lines: &str) -> String {
    engine.write(format!("{lines}\n").as_bytes());
    std::iter::repeat_with(|| engine.line()).find(|line| !line.starts_with("nodestats")).unwrap()
}

#[test]
fn nboard_plays_a_whole_game_with_its_passes() {
    let mut engine = Engine::spawn(PARLOUR, &["engine", "nboard"]);
    assert!(
        nboard_reply(&mut engine, "nboard 2\nset depth 2\nset contempt 0")
            .starts_with("set myname Parlour")
    );
    let opening = "B[f5]W[f6]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]";
    assert_eq!(
        nboard_reply(
            &mut engine,
            &format!("set game (;GM[Othello]TI[5:00]TY[8]{opening};)\nping 7")
        ),
        "pong 7"
    );
    let mut game = History::new(Variant::Reversi.start());
    for text in "f5 f6 d3 g5 h5 h4 f7 h6".split(' ') {
        game.try_play(game.position().parse_move(text).unwrap()).unwrap();
    }
    while game.outcome().is_none() {
        let reply = nboard_reply(&mut engine, "go");
        let answer = reply.strip_prefix("=== ").expect(&reply);
        let text = answer[..2].replace("PA", "pass");
        game.try_play(game.position().parse_move(&text).unwrap()).unwrap();
        engine.write(format!("move {answer}\n").as_bytes());
    }
    assert_eq!(game.moves()[8], Move::Pass);
    assert!(nboard_reply(&mut engine, "go").starts_with("status error: the game is over"));
    assert_eq!(nboard_reply(&mut engine, "learn"), "learned");
}

#[test]
fn nboard_hints_exact_margins_and_a_ping_stops_a_search() {
    let mut engine = Engine::spawn(PARLOUR, &["engine", "nboard"]);
    let board = "OOOOOO--O*****-*O*OO****OOOOO*O*OO*OOOO*O*OOOOO*O-O**OO-OOOOOOO- *";
    engine
        .write(format!("set depth 8\nset game (;GM[Othello]BO[8 {board}];)\nhint 2\n").as_bytes());
    let lines: Vec<_> =
        std::iter::repeat_with(|| engine.line()).take_while(|line| line != "status").collect();
    for square in ["H7", "H8"] {
        let is_exact = |line: &String| {
            line.starts_with(&format!("search {square}")) && line.ends_with(" -36.00 0 100%")
        };
        assert!(lines.iter().any(is_exact), "{lines:?}");
    }
    engine.write(b"set depth 60\nset game (;GM[Othello]TY[8];)\nhint 1\nping 2\n");
    assert!(std::iter::repeat_with(|| engine.line()).any(|line| line == "pong 2"));
}

#[test]
fn nboard_gives_no_move_after_a_bad_one() {
    let mut engine = Engine::spawn(PARLOUR, &["engine", "nboard"]);
    assert!(nboard_reply(&mut engine, "move A1").contains("must turn at least one disc"));
    assert!(nboard_reply(&mut engine, "go").contains("there is no position"));
}
