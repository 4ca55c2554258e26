//! Tests of the `lab` command-line tool, run as a separate process.

use std::fs::File;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use crate::support::fixture;
use crate::support::sweep;
use serde_json::{Value, json};
use tell_time::games::take_time::Clock;

fn lab(arguments: &str, input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // `lab` may stop reading at a bad line.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

fn lines(text: &[u8]) -> Vec<Value> {
    str::from_utf8(text).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn succeed(arguments: &str, input: &[u8]) -> Vec<Value> {
    let output = lab(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    lines(&output.stdout)
}

fn assert_refused(arguments: &str, input: &[u8], cause: &str) {
    let output = lab(arguments, input);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains(cause), "'{cause}' is not in: {message}");
}

fn passing_case() -> Value {
    lines(fixture("take-time-cases.jsonl").as_bytes()).swap_remove(0)
}

#[test]
fn judge_agrees_with_every_case() {
    let text = fixture("take-time-cases.jsonl");
    let (cases, rulings) = (lines(text.as_bytes()), succeed("judge", text.as_bytes()));
    assert_eq!((cases.len(), rulings.len()), (479, 479));
    for (case, ruling) in cases.iter().zip(&rulings) {
        assert_eq!(
            (&ruling["legal"], &ruling["passed"]),
            (&case["legal"], &case["passed"]),
            "{case}"
        );
    }
}

#[test]
fn judge_gives_the_same_rulings_when_a_symbol_that_always_holds_is_added() {
    let mut cases = lines(fixture("take-time-cases.jsonl").as_bytes());
    for case in &mut cases {
        let printed: Clock = case["clock"].as_str().unwrap().parse().unwrap();
        case["clock"] = format!("{}, sum 0-200", printed.written_out()).into();
    }
    let input: Vec<String> = cases.iter().map(Value::to_string).collect();
    let rulings = succeed("judge", input.join("\n").as_bytes());
    let outcome = |line: &Value| [line["legal"].clone(), line["passed"].clone()];
    assert!(cases.iter().map(outcome).eq(rulings.iter().map(outcome)));
    let unreadable = input[0].replace("sum 0-200", "sun");
    assert_refused("judge", unreadable.as_bytes(), "cell 7 (segment 6): 'sun'");
}

#[test]
fn judge_takes_a_byte_order_mark_crlf_and_blank_lines() {
    let input = format!("\u{feff}{0}\r\n\r\n{0}", passing_case());
    assert_eq!(succeed("judge", input.as_bytes()), vec![json!({"legal": true, "passed": true}); 2]);
}

#[test]
fn judge_finds_a_move_after_the_last_one_illegal() {
    let mut case = passing_case();
    let moves = case["moves"].as_array_mut().unwrap();
    moves.push(moves[0].clone());
    assert_eq!(succeed("judge", case.to_string().as_bytes())[0]["legal"], false);
}

#[test]
fn judge_names_the_line_and_the_cause_of_bad_input() {
    for (path, value, cause) in [
        ("/clock", json!("11-1"), "line 2: clock: invalid clock"),
        ("/players", json!(0), "line 2: players is 0"),
        ("/bonus", json!(4), "line 2: bonus: invalid bonus"),
        ("/deck/0", json!("L1"), "each of the 24 cards once"),
        ("/deck/3", json!("S13"), "deck[3]: invalid card"),
        ("/moves/2/segment", json!(7), "moves[2].segment: invalid segment"),
        ("/moves/0/seat", json!(2), "moves[0].seat: must be from 0 to 1"),
    ] {
        let mut case = passing_case();
        *case.pointer_mut(path).unwrap() = value;
        assert_refused("judge", format!("{}\n{case}\n", passing_case()).as_bytes(), cause);
    }
    assert_refused("judge", b"{}", "missing field `clock`");
    assert_refused("judge", b"\xff\xfe{", "not UTF-8");
    assert_refused("judge", &vec![b' '; 2 << 20], "longer than");
}

#[test]
fn arena_counts_alike_on_any_number_of_threads() {
    let counts = |threads| {
        let arguments = "arena --game office --seats normal,casual,random --games 200 --seed 5";
        let mut report = succeed(&format!("{arguments} --threads {threads}"), b"").remove(0);
        report["decision_ms_p95"].take().as_f64().unwrap();
        report
    };
    assert_eq!(counts(1), counts(3));
    assert_eq!((&counts(1)["games"], &counts(1)["unfinished"]), (&json!(200), &json!(0)));
}

#[test]
fn arena_records_attempts_that_judge_agrees_with() {
    let file = format!("{}/records.jsonl", env!("CARGO_TARGET_TMPDIR"));
    let arguments = "arena --game take-time --seats normal,normal --games 120 --seed 1 --bonus 2";
    let report = succeed(&format!("{arguments} --records records.jsonl"), b"").remove(0);
    let text = std::fs::read(file).unwrap();
    let (records, rulings) = (lines(&text), succeed("judge", &text));

    assert_eq!(records.len(), 120);
    for (record, ruling) in records.iter().zip(&rulings) {
        assert_eq!((&ruling["legal"], &ruling["passed"]), (&json!(true), &record["passed"]));
    }
    let passes = records.iter().filter(|record| record["passed"] == true).count();
    assert!(passes > 0);
    assert_eq!(report["wins"], json!([passes, passes]));
}

#[test]
fn tables_of_bots_finish_every_game() {
    for (game, sizes) in [
        ("bluff-chinese", [3, 5, 8]),
        ("bluff-american", [3, 5, 8]),
        ("office", [2, 6, 12]),
        ("time-bluff", [2, 4, 6]),
    ] {
        for players in sizes {
            let seats: Vec<_> =
                ["normal", "expert", "easy"].into_iter().cycle().take(players).collect();
            let (seats, games) = (seats.join(","), sweep(10, 100));
            let report = succeed(
                &format!("arena --game {game} --seats {seats} --games {games} --seed 1"),
                b"",
            )
            .remove(0);
            let wins: f64 = report["wins"]
                .as_array()
                .unwrap()
                .iter()
                .map(|share| share.as_f64().unwrap())
                .sum();
            assert_eq!(
                (&report["unfinished"], wins.round()),
                (&json!(0), f64::from(games)),
                "{game} with {players}"
            );
        }
    }
}

fn wins(arguments: &str) -> f64 {
    succeed(&format!("arena --seed 2 {arguments}"), b"")[0]["wins"][0].as_f64().unwrap()
}

#[test]
fn each_level_wins_a_third_of_its_games_among_three_of_the_level_below() {
    for game in ["bluff-chinese", "bluff-american", "office", "time-bluff"] {
        for seats in ["normal,easy,easy,easy", "expert,normal,normal,normal"] {
            let games = sweep(60, 200);
            let wins = wins(&format!("--game {game} --seats {seats} --games {games}"));
            assert!(wins >= 0.33 * f64::from(games), "{game}, {seats}: {wins}");
        }
    }
}

#[test]
fn the_ladder_starts_easy_ends_hard_and_its_last_habit_can_be_punished() {
    for game in ["bluff-chinese", "office", "time-bluff"] {
        let [first, last, taught] =
            [("casual", 1), ("casual", 8), ("taught-8", 8)].map(|(bot, rung)| {
                wins(&format!("--game {game} --seats {bot},rival-{rung},rival-{rung} --games 100"))
            });
        assert!(
            first >= 45.0 && last <= 15.0 && taught >= last + 10.0,
            "{game}: {first} {last} {taught}"
        );
    }
}

#[test]
fn each_level_passes_more_clocks_than_the_level_below() {
    let passes = |seats: &str, games: u32| {
        wins(&format!("--game take-time --clock 7-3 --seats {seats} --games {games}"))
            / f64::from(games)
    };
    let teams = ["easy,easy,easy", "easy,normal,normal", "normal,normal,normal"];
    let [easy, mixed, normal] = teams.map(|seats| passes(seats, sweep(150, 1000)));
    assert!(easy < mixed && mixed < normal, "{easy} {mixed} {normal}");
    // Beside someone who only follows the plan, a search makes the most difference. It takes a minute to show.
    if sweep(false, true) {
        let with_experts = passes("easy,expert,expert", 40);
        assert!(mixed < with_experts, "{mixed} {with_experts}");
    }
}

#[test]
fn wins_follow_the_entries_as_they_rotate_through_the_seats() {
    let arguments = "arena --game bluff-chinese --seats random,normal,random --games 90 --seed 1";
    assert!(succeed(arguments, b"")[0]["wins"][1].as_u64().unwrap() > 80);
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, cause) in [
        ("--game office --seats normal,home --games 1", "no bot 'home'"),
        ("--game bluff-chinese --seats normal,normal --games 1", "needs 3 to 8, not 2"),
        ("--game office --seats normal,normal --games 1 --clock 1-1", "for take-time alone"),
        ("--game chess --seats normal,normal --games 1", "chess"),
        ("--game take-time --seats normal --games 1", "needs 2 to 4, not 1"),
        ("--game take-time --seats normal,wizard --games 1", "no bot 'wizard'"),
        ("--game take-time --seats normal,normal --games 0", "--games"),
        ("--game take-time --seats normal,normal --games 1 --clock 1-5", "1-1 to 10-4"),
        ("--game take-time --seats normal,normal --games 1 --bonus 4", "--bonus"),
    ] {
        assert_refused(&format!("arena --seed 1 {arguments}"), b"", cause);
    }
}

#[test]
fn a_closed_output_ends_lab_quietly_and_a_full_one_is_reported() {
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/take-time-cases.jsonl");
    let run = |arguments: &str, stdout: Stdio, stderr: Stdio| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
        command.args(arguments.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
        let output =
            command.stdin(File::open(cases).unwrap()).stdout(stdout).stderr(stderr).output();
        output
            .map(|output| (output.status.code(), String::from_utf8(output.stderr).unwrap()))
            .unwrap()
    };
    let closed = || {
        let (_, writer) = std::io::pipe().unwrap();
        Stdio::from(writer)
    };
    for arguments in [
        "judge",
        "arena --game office --seats easy,easy --games 2 --seed 1",
        "backup tests/fixtures/saves/v1-backup.json",
    ] {
        let (status, _) = run(arguments, closed(), closed());
        assert_eq!(status, Some(0), "{arguments}");
        // Only Linux has a device that is always full.
        if let Ok(full) = File::options().write(true).open("/dev/full") {
            let (status, message) = run(arguments, full.into(), Stdio::piped());
            assert!(status == Some(2) && message.contains("No space left"), "{message}");
        }
    }
    let (status, _) = run("backup nowhere", closed(), closed());
    assert_eq!(status, Some(2));
}
