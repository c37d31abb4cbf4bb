//! The commands as a person or a script runs them. `solve` has a file of its own.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    process::{self, Stdio},
};

use assert_cmd::Command;
use kalah::{GameRecord, Shared};
use serde_json::{Value, json};
use tempfile::TempDir;
use test_driver::Server;
use wasmparser::{Validator, WasmFeatures};

const BINARY: &str = env!("CARGO_BIN_EXE_mancala");
const SAVE: &str = include_str!("../../../fixtures/save-v1.json");
const START: &str = "4,4,4,4,4,4,0,4,4,4,4,4,4,0";

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let home = TempDir::new().unwrap();
    let mut command = Command::new(BINARY);
    command.args(arguments).env("HOME", home.path()).env("XDG_CACHE_HOME", home.path());
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn link_to(save: &str) -> String {
    format!(
        "https://example.org/#{}",
        Shared::Game(GameRecord::from_json(save).unwrap()).fragment()
    )
}

#[test]
fn replay_gives_the_same_answer_for_every_form_of_a_game() {
    let board = &serde_json::from_str::<Value>(SAVE).unwrap()["board"];
    let expected = [json!({ "moves": 2, "board": board, "to_move": "top", "winner": null })];
    let utf16: Vec<_> =
        format!("\u{feff}{SAVE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let link = link_to(SAVE);
    for (file, input) in [
        ("-", SAVE.into()),
        ("-", utf16),
        ("-", format!("Your turn: {link}.\n").into()),
        (&link, Vec::new()),
        (concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/save-v1.json"), Vec::new()),
    ] {
        let (status, output, _) = run(&["replay", "--json", file], input);
        assert_eq!((status, objects(&output)), (0, expected.to_vec()), "{file}");
    }
    assert!(run(&["replay", "-"], SAVE).1.contains("1. bottom pit 3, extra turn"));
}

#[test]
fn replay_refuses_bad_input_with_status_2_and_fails_on_a_missing_file_with_1() {
    let link = link_to(SAVE);
    for (file, input, status, cause) in [
        ("-", SAVE.replace("[3, 6]", "[3, 3]"), 2, "move 2 cannot be played"),
        ("-", " ".repeat(1_000_001), 2, "over the limit"),
        (&link[..link.len() - 1], String::new(), 2, "cut short"),
        ("no-such-file", String::new(), 1, "cannot read no-such-file"),
        ("my game 2.json", String::new(), 1, "cannot read my game 2.json"),
    ] {
        let (code, output, error) = run(&["replay", file], input);
        assert_eq!((code, output.as_str()), (status, ""));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn move_repeats_with_a_seed_and_varies_within_a_run() {
    let easy = |seed| {
        run(
            &["move", "--level", "Easy", "--seed", seed, "--json"],
            format!("{START}\r\n\r\n").repeat(30),
        )
        .1
    };
    assert_eq!(easy("5"), easy("5"));
    assert_ne!(easy("5"), easy("6"));
    let choices = objects(&easy("5"));
    assert_eq!(choices.len(), 30);
    assert!(choices.iter().all(|choice| choice["position"] == START && choice["proven"] == false));
    assert!(choices.iter().any(|choice| choice["pit"] != choices[0]["pit"]));
}

#[test]
fn a_bad_position_stops_the_run_and_earlier_answers_stand() {
    for (bad, cause) in [
        ("4,4", "line 3: a position is 14 counts"),
        ("0,0,0,0,0,0,24,4,4,4,4,4,4,0", "line 3: a row is empty"),
    ] {
        let (status, output, error) =
            run(&["move", "--level=hard"], format!("{START}\n\n{bad}\n{START}\n"));
        assert_eq!((status, output.lines().count()), (2, 1));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    for arguments in [&["move", "--level=easy", START][..], &["completions", "bash"]] {
        let mut command = process::Command::new(BINARY);
        let output = command
            .args(arguments)
            .stdout(writer.try_clone().unwrap())
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn review_judges_each_move_from_the_movers_side() {
    let opening = r#"{"format":"mancala-game","version":1,"rules":"kalah-6-4","first":"top","moves":[6],
        "board":{"bottom":{"pits":[5,5,5,4,4,4],"store":0},"top":{"pits":[4,4,4,4,4,0],"store":1}}}"#;
    let (status, output, _) = run(&["review", "--json", "--memory=8", "-"], opening);
    let judged = json!({ "move": 1, "side": "top", "pit": 6, "margin": 4, "best_margin": 8, "best": [3], "verdict": "slip" });
    let mut rows = objects(&output);
    let why = rows[0].as_object_mut().unwrap().remove("why").unwrap();
    assert_eq!((status, rows), (0, vec![judged]));
    assert_eq!(
        [&why["played"][0], &why["better"][0], &why["theme"]],
        [&json!(6), &json!(3), &json!("long_game")]
    );
    assert!(why["turns"].is_null() || (1..=3).contains(&why["turns"].as_u64().unwrap()), "{why}");
    let report = run(&["review", "--memory=8", &link_to(opening)], "").1;
    assert!(
        report.contains("slip     pit 3 (+8)")
            && report.contains(why["text"].as_str().unwrap())
            && report.contains("No move changed the result."),
        "{report}"
    );
}

#[test]
fn replay_and_review_read_games_with_an_id() {
    let save = include_str!("../../../fixtures/save-v1-identified.json");
    let link = include_str!("../../../fixtures/links-v2.txt").lines().next().unwrap();
    for command in [&["replay"][..], &["review", "--memory=8"]] {
        let answer = |file, input| run(&[command, &["--json", file]].concat(), input);
        let expected = answer("-", SAVE);
        assert_eq!(expected.0, 0);
        for (file, input) in [("-", save), ("-", link), (link, "")] {
            let (status, output, _) = answer(file, input);
            assert_eq!((status, &output), (0, &expected.1), "{command:?} {file}");
        }
    }
}

#[test]
fn there_is_a_version_and_there_are_completions() {
    assert_eq!(run(&["--version"], "").1.trim(), concat!("mancala ", env!("CARGO_PKG_VERSION")));
    assert!(run(&["completions", "fish"], "").1.contains("replay"));
    assert_eq!(run(&["move"], "").0, 2);
}

/// The head of the response, in lower case.
fn request(server: &Server, line: &str) -> String {
    exchange(server, line, "gzip").0
}

/// The head of the response, in lower case, and its body.
fn exchange(server: &Server, line: &str, encodings: &str) -> (String, Vec<u8>) {
    let mut stream = TcpStream::connect(server.url.split('/').nth(2).unwrap()).unwrap();
    write!(
        stream,
        "{line} HTTP/1.1\r\nHost: test\r\nAccept-Encoding: {encodings}\r\nConnection: close\r\n\r\n"
    )
    .unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();
    let body =
        response.split_off(response.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
    (String::from_utf8_lossy(&response).to_lowercase(), body)
}

#[test]
fn serve_gives_the_exported_files_compressed_and_typed_and_nothing_else() {
    let (server, folder) = (Server::start(BINARY), TempDir::new().unwrap());
    let site = folder.path().join("new/parents");
    assert_eq!(run(&["export", site.to_str().unwrap()], "").0, 0);
    let build = fs::read_dir(site.join("assets")).unwrap().next().unwrap().unwrap().file_name();
    let asset = |name| format!("/assets/{}/{name}", build.display());
    for (path, kind, caching) in [
        ("/".to_owned(), "text/html", "no-cache"),
        ("/sw.js".to_owned(), "text/javascript", "no-cache"),
        ("/manifest.webmanifest".to_owned(), "application/manifest+json", "no-cache"),
        (asset("style.css"), "text/css", "immutable"),
        (asset("page_bg.wasm"), "application/wasm", "immutable"),
    ] {
        let head = request(&server, &format!("GET {path}"));
        for expected in ["200 ok", kind, caching, "content-encoding: gzip", "default-src 'self'"] {
            assert!(head.contains(expected), "{path}: {head}");
        }
    }
    for path in ["/Cargo.toml", "/../Cargo.toml", "/assets", "//index.html"] {
        assert!(request(&server, &format!("GET {path}")).contains("404"), "{path}");
    }
    assert!(request(&server, "GET /%23k1g0301hhj63").contains("location: /#k1g0301hhj63"));
    assert!(request(&server, "POST /").contains("405"));

    let wasm = fs::read(site.join(&asset("page_bg.wasm")[1..])).unwrap();
    let checkout = env!("CARGO_MANIFEST_DIR").strip_suffix("cli").unwrap();
    assert!(!String::from_utf8_lossy(&wasm).contains(checkout));
}

#[test]
fn a_browser_that_takes_brotli_gets_the_copy_that_export_writes() {
    let (server, site) = (Server::start(BINARY), TempDir::new().unwrap());
    assert_eq!(run(&["export", site.path().to_str().unwrap()], "").0, 0);
    let build = fs::read_dir(site.path().join("assets")).unwrap().next().unwrap().unwrap();
    for name in ["page_bg.wasm", "style.css", "ar.json"] {
        let line = format!("GET /assets/{}/{name}", build.file_name().display());
        let (head, body) = exchange(&server, &line, "gzip, deflate, br, zstd");
        assert!(head.contains("content-encoding: br") && head.contains("vary: accept-encoding"));
        assert!(body == fs::read(build.path().join(format!("{name}.br"))).unwrap());
        let mut plain = Vec::new();
        brotli::BrotliDecompress(&mut &body[..], &mut plain).unwrap();
        assert!(plain == fs::read(build.path().join(name)).unwrap());
        assert!(exchange(&server, &line, "br;q=0, gzip").0.contains("content-encoding: gzip"));
    }
}

#[test]
fn serve_says_when_its_port_is_busy() {
    let server = Server::start(BINARY);
    let port = server.url.rsplit(':').next().unwrap().trim_end_matches('/');
    let (status, _, error) = run(&["--port", port, "--no-open"], "");
    assert_eq!(status, 1);
    assert!(error.contains(&format!("port {port} is busy")), "{error}");
}

#[test]
fn export_replaces_an_earlier_export_but_no_file_of_someone_elses() {
    let folder = TempDir::new().unwrap();
    let export = ["export", folder.path().to_str().unwrap()];
    for name in ["index.html", "sw.js", "manifest.webmanifest"] {
        let path = folder.path().join(name);
        fs::write(&path, "mine, with assets/").unwrap();
        let (status, _, error) = run(&export, "");
        assert!(status == 2 && error.contains(&format!("its own {name}")), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine, with assets/");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        fs::remove_file(path).unwrap();
    }
    assert_eq!([run(&export, "").0, run(&export, "").0], [0, 0]);
}

#[test]
fn export_gives_a_chats_preview_its_picture() {
    let folder = TempDir::new().unwrap();
    let export = |url| run(&["export", folder.path().to_str().unwrap(), "--url", url], "").0;
    assert_eq!([export("example.org"), export("https://example.org/a&b")], [2, 0]);
    let page = fs::read_to_string(folder.path().join("index.html")).unwrap();
    let (_, rest) = page.split_once(r#""og:image" content="https://example.org/a&amp;b/"#).unwrap();
    let picture = fs::read(folder.path().join(rest.split('"').next().unwrap())).unwrap();
    assert!(picture.starts_with(b"\xff\xd8"));
    assert!(page.contains("og:title") && page.contains("og:description"));
}

#[test]
fn the_page_needs_no_simd() {
    let folder = TempDir::new().unwrap();
    run(&["export", folder.path().to_str().unwrap()], "");
    let build = fs::read_dir(folder.path().join("assets")).unwrap().next().unwrap().unwrap().path();
    let runs_without = |name| {
        let mut old_browser =
            Validator::new_with_features(WasmFeatures::WASM2 - WasmFeatures::SIMD);
        old_browser.validate_all(&fs::read(build.join(name)).unwrap()).is_ok()
    };
    assert_eq!(["page_bg.wasm", "solver_bg.wasm"].map(runs_without), [true, false]);
}

#[test]
fn a_refused_argument_cannot_steer_the_terminal() {
    for arguments in [&["\u{1b}]0;x\u{7}"][..], &["solve", "--\u{1b}]0;x"], &["--port", "\u{9b}2J"]]
    {
        let output =
            Command::new(BINARY).args(arguments).env("CLICOLOR_FORCE", "1").output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            error.contains('\u{fffd}') && !error.contains("\u{1b}]") && !error.contains('\u{9b}'),
            "{error:?}"
        );
    }
}

/// The binary under a shell's `ulimit`.
fn limited(limit: &str, arguments: &str) -> process::Command {
    let mut command = process::Command::new("sh");
    command.args(["-c", &format!("ulimit {limit}; exec \"$0\" {arguments}"), BINARY]);
    command
}

#[test]
fn idle_connections_do_not_shut_others_out() {
    let server = Server::run(limited("-n 40", "serve --port=0 --no-open"));
    let address = server.url.split('/').nth(2).unwrap();
    let _idle: Vec<_> = (0..45).map(|_| TcpStream::connect(address).unwrap()).collect();
    assert!(request(&server, "GET /").contains("200 ok"));
}

#[test]
fn refused_memory_is_named_in_full_with_its_flag() {
    let output = limited("-v 400000", &format!("solve --memory 900 {START}")).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(error.contains("900 MiB") && error.contains("--memory"), "{error}");
}

#[test]
fn solve_and_move_take_a_position_from_anywhere() {
    const AFTER: &str = "5,5,5,5,4,4,0,4,4,0,5,5,0,2";
    let (folder, link) = (TempDir::new().unwrap(), link_to(SAVE));
    let file = folder.path().join("position 1.txt");
    fs::write(&file, format!("\u{feff}\r[{}]\r", AFTER.replace(',', " "))).unwrap();
    let (spaced, wrapped) =
        (AFTER.replace(',', ", "), format!("My move:\n{}", link.replace("03", "0\n3")));
    for command in [&["solve", "--json", "--memory=2"], &["move", "--json", "--level=hard"]] {
        for (arguments, input) in [
            (AFTER.split(',').collect(), ""),
            (spaced.split(' ').collect(), ""),
            (vec![file.to_str().unwrap()], ""),
            (vec![&link], ""),
            (vec![SAVE], ""),
            (vec!["-"], AFTER),
            (vec![], SAVE),
            (vec!["-"], &wrapped),
            (vec!["-"], "5 5 5 5 4 4 0\n4 4 0 5 5 0 2\n"),
        ] {
            let (_, output, error) = run(&[&command[..], &arguments].concat(), input);
            let positions: Vec<_> =
                objects(&output).iter().map(|it| it["position"].clone()).collect();
            assert_eq!(positions, [AFTER], "{arguments:?} {input}: {error}");
        }
    }
}

#[test]
fn a_list_of_positions_reads_the_same_with_any_line_ends_and_encoding() {
    let choose = |input: Vec<u8>| run(&["move", "--level=hard", "--seed=1"], input);
    let list = format!("{START}\n\n{}\n4,4,-4\n", link_to(SAVE));
    let clean = choose(list.clone().into());
    assert!(
        clean.1.lines().count() == 2 && clean.2.contains(r#"line 4: count 3 is "-4""#),
        "{clean:?}"
    );
    let utf16 = format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for input in [
        list.replace('\n', "\r\n").into(),
        list.replace('\n', "\r").into(),
        list.replace(',', "\t").into(),
        utf16,
    ] {
        assert_eq!(choose(input), clean);
    }
}

#[test]
fn a_near_miss_among_the_arguments_names_its_cause() {
    for (line, cause) in [
        ("solve 4 4 4 4 4 4 0 4 4 4 4 4 4", "this has 13"),
        ("solve 4 4 4 4 4 4 0 4 4 4 4 4 4 0 0", "this has 15"),
        ("solve 4 4 4 4 4 -4 0 4 4 4 4 4 4 0", r#"count 6 is "-4""#),
        ("solve 4 4 O 5 5 5 1 4 4 4 4 4 4 0", r#"count 3 is "O""#),
        ("solve list-2.txt", "no such file"),
        ("replay 3 3", "move 2 cannot be played"),
        ("replay 4,4,4,4,4,4,0,4,4,4,4,4,4,0", "no moves, only the position"),
    ] {
        let (status, output, error) = run(&line.split(' ').collect::<Vec<_>>(), "");
        assert!(status == 2 && output.is_empty() && error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn a_bad_first_line_is_refused_without_waiting() {
    let mut command = process::Command::new(BINARY);
    let piped = command.args(["move", "--level=easy"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut child = piped.spawn().unwrap();
    let mut still_open = child.stdin.take().unwrap();
    still_open.write_all(b"4,4,4\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_title_above_positions_is_passed_over_and_words_elsewhere_are_named() {
    let choose = |input: String| run(&["move", "--level=hard", "--seed=1", "-"], input);
    let link = link_to(SAVE);
    for list in [format!("{START}\n{link}\n"), format!("{link}\n{START}\n")] {
        let clean = choose(list.clone()).1;
        assert_eq!(clean.lines().count(), 2);
        for title in ["positions", "Club night, 2024-03-01\r\n,,,\r\np1,p2,p3,p4,p5,p6,store"] {
            let (status, output, error) = choose(format!("{title}\n{list}"));
            assert_eq!((status, &output), (0, &clean), "{title}: {error}");
            assert!(error.contains("line 1: passed over as a title"), "{error}");
        }
    }
    for (input, answers, cause) in [
        (format!("{START}\nmore of them\n{START}"), 1, r#"line 2: "more of them" is words"#),
        (format!("title\n{START},0\n"), 0, "line 2: a position is 14 counts"),
        (format!("{}\n{START}", START.replacen('4', "four", 1)), 0, "line 1: count 1"),
        ("only a title\n".into(), 0, "line 1: it is not"),
    ] {
        let (status, output, error) = choose(input);
        assert!(
            status == 2 && output.lines().count() == answers && error.contains(cause),
            "{error}"
        );
    }
    let (status, _, error) = run(&["move", "--level=easy"], format!("title\n{START}\n"));
    assert!(status == 2 && error.contains("given as -"), "{error}");
}

#[test]
fn replay_names_pits_that_are_numbered_round_the_board() {
    let (status, _, error) = run(&["replay"], "3 6 9 13 1 8 ".repeat(6));
    assert!(status == 2 && error.contains("8 to 13"), "{error}");
}

#[test]
fn a_game_is_printed_and_read_as_its_list_of_pits() {
    assert_eq!(run(&["replay", "--pits", "-"], SAVE).1, "3 6\n");
    let expected = run(&["replay", "-"], SAVE);
    for (arguments, input) in
        [(&["replay", "3", "6"][..], ""), (&["replay", "3,6"], ""), (&["replay"], "3 6\n")]
    {
        assert_eq!(run(arguments, input), expected);
    }
}

#[test]
fn move_knows_all_nine_levels() {
    for level in kalah::Strength::ALL {
        let (status, output, _) = run(&["move", "--json", "--level", level.word(), START], "");
        assert!(status == 0 && objects(&output)[0]["pit"].is_u64(), "{level:?}");
    }
}

#[test]
fn review_does_not_judge_a_fair_start() {
    let save = include_str!("../../../fixtures/save-v1-fair.json");
    assert_eq!(
        run(&["review", "--json", "--memory=8", "-"], save),
        (0, String::new(), String::new())
    );
}

#[test]
fn puzzles_are_listed_with_solutions_that_win() {
    let rows = objects(&run(&["puzzles", "--json"], "").1);
    assert_eq!(run(&["puzzles"], "").1.lines().count(), rows.len());
    let row = &rows[1999];
    assert!(row["id"] == "2000" && row["theme"].is_string() && row["difficulty"].is_u64(), "{row}");
    let solved = run(&["solve", "--json", "--memory=8", row["position"].as_str().unwrap()], "").1;
    assert_eq!(objects(&solved)[0]["pit"], row["solution"][0]);
}

#[test]
fn openings_are_listed_with_lines_that_reach_their_positions() {
    let printed = run(&["openings", "--json"], "").1;
    let (rows, text) = (objects(&printed), run(&["openings"], "").1);
    assert_eq!(
        printed.lines().nth(1).unwrap(),
        r#"{"seat":"first","line":[3],"position":"4,4,0,5,5,5,1,4,4,4,4,4,4,0","pit":6,"margin":8,"best_margin":8}"#
    );
    assert_eq!(
        (text.lines().nth(1), text.lines().count()),
        (Some("first   sow 6  margin  +8 (best  +8)  after 3"), rows.len())
    );
    for row in rows {
        let mut game = kalah::Game::new(kalah::Side::Bottom);
        for pit in row["line"].as_array().unwrap() {
            game.sow(serde_json::from_value(pit.clone()).unwrap()).unwrap();
        }
        assert_eq!(row["position"], game.board().position().to_string());
        assert_eq!(row["seat"] == "first", game.board().mover() == kalah::Side::Bottom);
    }
}
