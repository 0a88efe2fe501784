//! Following addresses, against mock servers on loopback. Tests wait for requests, never for a time.
#![cfg(target_os = "linux")]

mod lichess;

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use chessreel::harness::Rig;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustls::pki_types::PrivateKeyDer;
use serde_json::{Value, json};

/// A wait gives up after this long, only so that a failure does not hang.
const PATIENCE: Duration = Duration::from_secs(300);

fn game(board: u32, moves: &str) -> String {
    format!("[Event \"Open\"]\n[Round \"1.{board}\"]\n[White \"W{board}\"]\n[Black \"B{board}\"]\n\n{moves}\n\n")
}

fn file(headers: &str, body: &str) -> String {
    format!("HTTP/1.1 200 OK\r\nConnection: close\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len())
}

fn status(code: u32, headers: &str) -> String {
    format!("HTTP/1.1 {code} X\r\nConnection: close\r\n{headers}Content-Length: 0\r\n\r\n")
}

fn chunk(text: &str) -> String {
    format!("{:x}\r\n{text}\r\n", text.len())
}

const STREAM_HEAD: &str = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n";

struct Server {
    listener: TcpListener,
    address: String,
}

impl Server {
    fn new() -> Server {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        Server { address: format!("http://{}", listener.local_addr().unwrap()), listener }
    }

    fn has_client_within(&self, time: Duration) -> bool {
        poll(&mut [PollFd::new(&self.listener, PollFlags::IN)], Some(&Timespec::try_from(time).unwrap())) == Ok(1)
    }

    /// Returns the next request, in lower case, and its connection.
    fn accept(&self) -> (String, TcpStream) {
        assert!(self.has_client_within(PATIENCE), "no request came");
        let (socket, _) = self.listener.accept().unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let lines = BufReader::new(&socket).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        (lines.collect::<Vec<_>>().join("\n").to_lowercase(), socket)
    }

    /// Answers each path as `respond` says, and keeps the connections open. Returns its address.
    fn serve(self, respond: impl Fn(&str) -> String + Send + 'static) -> String {
        let address = self.address.clone();
        thread::spawn(move || {
            let mut open = Vec::new();
            while self.has_client_within(PATIENCE) {
                let (request, mut socket) = self.accept();
                let _ = socket.write_all(respond(request.split(' ').nth(1).unwrap_or_default()).as_bytes());
                open.push(socket);
            }
        });
        address
    }
}

fn command(folder: &tempfile::TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chessreel"));
    command.args(arguments).current_dir(folder).stdin(Stdio::null());
    for home in ["XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
        command.env(home, folder.path().join(".home"));
    }
    command
}

/// Returns the plies of each game, or else the log.
fn check(address: &str) -> Result<Vec<u64>, String> {
    let output = command(&tempfile::tempdir().unwrap(), &["check", "--json", address]).output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8(output.stderr).unwrap());
    }
    let games = output.stdout.lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    Ok(games.map(|game| game["plies"].as_u64().unwrap()).collect())
}

/// Starts a show of a playlist that names the address. Its clock moves only when it is told to.
fn follow(address: &str, list_keys: &str) -> (Rig, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("show.toml");
    fs::write(&list, format!("{list_keys}\n[[item]]\npath = \"{address}\"\nlive = true")).unwrap();
    // The name of the link tells this show's children from those of other tests.
    let program = folder.path().join("chessreel");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_chessreel"), &program).unwrap();
    (Rig::with_program(&[&list], &program), folder)
}

fn run_until(rig: &mut Rig, mut is_reached: impl FnMut(&mut Rig) -> bool) {
    let started = Instant::now();
    while !is_reached(rig) {
        assert!(started.elapsed() < PATIENCE, "it never happened: {:?}", rig.take_log());
        thread::sleep(Duration::from_millis(5));
        rig.advance(Duration::from_millis(5));
    }
}

fn run_until_logged(rig: &mut Rig, words: &str) {
    run_until(rig, |rig| rig.take_log().iter().any(|line| line.contains(words)));
}

fn reported(rig: &Rig, list: &str, field: &str) -> Vec<String> {
    rig.report()[list].as_array().unwrap().iter().map(|row| row[field].as_str().unwrap().to_owned()).collect()
}

fn states(rig: &Rig) -> Vec<String> {
    reported(rig, "items", "state")
}

fn problems(rig: &Rig) -> Vec<String> {
    reported(rig, "problems", "message")
}

/// Finds the fetcher that a process has started, from a program whose path begins with `program`.
fn fetcher_of(parent: u32, program: &std::path::Path) -> i32 {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).unwrap().flatten();
    let ids: String = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    let is_it = |line: String| line.starts_with(program.to_str().unwrap()) && line.contains("--fetcher");
    let is_fetcher = |id: &&str| fs::read_to_string(format!("/proc/{id}/cmdline")).is_ok_and(is_it);
    ids.split_whitespace().find(is_fetcher).expect("there is a fetcher").parse().unwrap()
}

fn signal_fetcher(parent: u32, program: &std::path::Path, signal: Signal) {
    kill_process(Pid::from_raw(fetcher_of(parent, program)).unwrap(), signal).unwrap();
}

#[test]
fn a_file_is_asked_for_again_only_if_it_has_changed() {
    let server = Server::new();
    let (mut rig, _folder) = follow(&format!("{}/round.pgn", server.address), "");
    let (request, mut socket) = server.accept();
    assert!(request.contains("user-agent: chessreel/") && !request.contains("if-"), "{request}");
    let validators = "ETag: \"v1\"\r\nLast-Modified: Mon, 01 Mar 2027 19:00:00 GMT\r\n";
    socket.write_all(file(validators, &game(1, "1. e4 *")).as_bytes()).unwrap();
    run_until(&mut rig, |rig| rig.plies() == [1]);
    for response in [status(304, ""), file("", &game(1, "1. e4 e5 *"))] {
        let (request, mut socket) = server.accept();
        assert!(request.contains("if-none-match: \"v1\"") && request.contains("if-modified-since: mon, 01"));
        socket.write_all(response.as_bytes()).unwrap();
    }
    run_until(&mut rig, |rig| rig.plies() == [2]);
}

#[test]
fn an_empty_answer_or_a_stale_copy_takes_no_board_back() {
    let server = Server::new();
    let (mut rig, _folder) = follow(&format!("{}/round.pgn", server.address), "");
    let answer = |minute: Option<u32>, body: &str| {
        let date = minute.map(|minute| format!("Last-Modified: Mon, 01 Mar 2027 19:{minute}:00 GMT\r\n"));
        let headers = date.unwrap_or_default() + "Date: Mon, 01 Mar 2027 19:50:00 GMT\r\n";
        server.accept().1.write_all(file(&headers, body).as_bytes()).unwrap();
    };
    let round = |first: &str, second: &str| game(1, first) + &game(2, second);
    answer(Some(20), &round("1. e4 e5 2. f4 *", "1. d4 1-0"));
    run_until(&mut rig, |rig| rig.plies() == [3, 1]);
    assert_eq!(rig.badge().unwrap(), "NO NEWS FOR 30 MIN");
    for (minute, body) in [(Some(10), round("1. e4 *", "*")), (None, round("1. e4 e5 *", "1. d4 *")), (None, "".into())]
    {
        answer(minute, &body);
        // The next request shows that this answer has been passed on.
        assert!(server.has_client_within(PATIENCE));
        (0..3).for_each(|_| rig.advance(Duration::from_secs(30)));
        assert!(rig.plies() == [3, 1] && rig.badge().unwrap() != "LIVE", "{body}");
    }
    assert!(rig.is_feed_lost());
    answer(Some(30), &round("1. e4 e5 *", "1. d4 1-0"));
    run_until(&mut rig, |rig| rig.plies() == [2, 1]);
    assert_eq!(rig.badge().unwrap(), "LIVE", "a takeback with a later date is news");
}

#[test]
fn a_lichess_round_outlasts_a_cut_and_silence_with_an_honest_badge() {
    let server = Server::new();
    let (mut rig, _folder) = follow(&format!("{}/broadcast/open/round-1/roundone/gamegame", server.address), "");
    let (request, mut socket) = server.accept();
    assert!(request.starts_with("get /api/broadcast/round/roundone.pgn "), "{request}");
    socket.write_all(file("", &(game(1, "*") + &game(2, "*"))).as_bytes()).unwrap();
    run_until(&mut rig, |rig| rig.plies() == [0, 0]);

    let (request, mut socket) = server.accept();
    assert!(request.starts_with("get /api/stream/broadcast/round/roundone.pgn "), "{request}");
    write!(socket, "{STREAM_HEAD}{}{}", chunk(" "), chunk(&game(2, "1. d4 *"))).unwrap();
    run_until(&mut rig, |rig| rig.plies() == [0, 1]);
    write!(socket, "{}", chunk(&game(1, "1. e4 *")[..40])).unwrap();
    drop(socket);
    run_until_logged(&mut rig, "the connection failed");

    server.accept().1.write_all(status(500, "").as_bytes()).unwrap();
    let (_, mut socket) = server.accept();
    assert_eq!(problems(&rig), [""; 0]);
    rig.advance(Duration::from_secs(21));
    assert!(rig.is_feed_lost() && rig.plies() == [0, 1] && problems(&rig).len() == 1);
    write!(socket, "{STREAM_HEAD}{}", chunk(&game(1, "1. e4 e5 *"))).unwrap();
    run_until(&mut rig, |rig| rig.plies() == [2, 1] && !rig.is_feed_lost());
}

#[test]
fn a_fetcher_that_is_stopped_or_killed_is_replaced_and_stale_boards_are_not_live() {
    let server = Server::new();
    let (mut rig, folder) = follow(&format!("{}/round.pgn", server.address), "");
    let mut moves = String::new();
    let mut connections = Vec::new();
    for (plies, next_move) in [(1, "1. e4"), (2, " e5"), (3, " 2. f4")] {
        run_until(&mut rig, |_| server.has_client_within(Duration::ZERO));
        let (_, mut socket) = server.accept();
        moves += next_move;
        write!(socket, "{STREAM_HEAD}{}", chunk(&game(1, &format!("{moves} *")))).unwrap();
        connections.push(socket);
        run_until(&mut rig, |rig| rig.plies() == [plies] && !rig.is_feed_lost());
        if plies == 1 {
            // The badge can go back by no more than the time for which the show has run.
            rig.advance(Duration::from_secs(20));
            signal_fetcher(std::process::id(), folder.path(), Signal::STOP);
            run_until_logged(&mut rig, "was silent for the limit of 20 seconds");
            assert!(rig.is_feed_lost());
        } else if plies == 2 {
            signal_fetcher(std::process::id(), folder.path(), Signal::KILL);
            run_until_logged(&mut rig, "has ended with signal 9 (SIGKILL)");
        }
    }
}

#[test]
fn a_response_that_is_cut_at_any_byte_gives_whole_games_or_a_failure() {
    let body = "[White \"A\"]\n\n1. e4 e5 *\n\n[White \"B\"]\n\n1. d4 *\n";
    for response in [file("", body), format!("{STREAM_HEAD}{}0\r\n\r\n", chunk(body))] {
        let server = Server::new();
        for at in 0..=response.len() {
            let outcome = thread::scope(|scope| {
                scope.spawn(|| server.accept().1.write_all(&response.as_bytes()[..at]).unwrap());
                check(&server.address)
            });
            match outcome {
                Ok(plies) => assert!(plies == [2, 1] || (plies == [2] && at < response.len()), "{at}: {plies:?}"),
                Err(log) => assert!(log.contains("the connection failed") && at < response.len(), "{at}: {log}"),
            }
        }
    }
}

#[test]
fn what_is_not_a_round_is_named() {
    let address = Server::new().serve(|path| match path {
        "/moved" => status(302, "Location: /round.pgn\r\n"),
        "/round.pgn" => file("", &game(1, "1. e4 *")),
        "/circle" => status(301, "Location: /circle\r\n"),
        "/busy" => status(429, "Retry-After: 90\r\n"),
        "/login" => file("", "\n<!DOCTYPE html><pre>1. e4 e5 2. Nf3 Nc6 *</pre>"),
        "/json" => file("", "Try again later."),
        "/vast" => "HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\n".to_owned(),
        _ => status(404, ""),
    });
    assert_eq!(check(&format!("{address}/moved")), Ok(vec![1]));
    for (path, words) in [
        ("circle", "limit of 5 redirects"),
        ("busy", "429"),
        ("login", "web page"),
        ("json", "no chess game"),
        ("vast", "limit of 8 MiB"),
        ("missing", "404"),
    ] {
        let log = check(&format!("{address}/{path}")).unwrap_err();
        assert!(log.contains(words), "{log}");
    }
}

#[test]
fn a_livechess_page_gives_its_current_round() {
    let pairing = |name: &str| json!({"white": {"lname": name}, "black": {"lname": "B"}, "result": "*"});
    let address = Server::new().serve(move |path| {
        let body = match path {
            "/get/0a-1b/tournament.json" => json!({"rounds": [{"count": 2}, {"count": 2, "live": 1}, {"count": 0}]}),
            "/get/0a-1b/round-2/index.json" => json!({"date": null, "pairings": [pairing("A"), pairing("C")]}),
            "/get/0a-1b/round-2/game-2.json" => json!({"moves": ["e4 60+1", "c5"], "chess960": 518, "clock": null}),
            _ => return status(404, ""),
        };
        file("", &body.to_string())
    });
    for page in ["#0a-1b", "#0a-1b/2"] {
        assert_eq!(check(&format!("{address}/{page}")), Ok(vec![0, 2]));
    }
}

#[test]
fn a_bad_livechess_file_costs_no_other_board_and_takes_none_back() {
    let pairing = |name: &str| json!({"white": {"lname": name}, "black": {"lname": "B"}, "result": "*"});
    let index =
        json!({"pairings": [pairing("A"), {"white": null, "black": null}, pairing("C"), pairing("D"), pairing("E")]});
    let passes = std::cell::Cell::new(0);
    let address = Server::new().serve(move |path| {
        let moves = |moves: &[&str]| file("", &json!({ "moves": moves }).to_string());
        passes.set(passes.get() + u32::from(path.ends_with("index.json")));
        match (path.rsplit('/').next().unwrap(), passes.get()) {
            ("index.json", _) => file("", &index.to_string()),
            (_, 1) => moves(&["e4", "e5"]),
            ("game-1.json", _) => file("", ""),
            ("game-3.json", _) => moves(&["e4"]),
            ("game-5.json", _) => moves(&["e4", "e5", "f4"]),
            _ => status(500, ""),
        }
    });
    let (mut rig, _folder) = follow(&format!("{address}/#0a-1b/1"), "");
    run_until(&mut rig, |rig| rig.plies().contains(&3));
    assert_eq!(rig.plies(), [2, 2, 2, 3]);
}

#[test]
fn a_feed_plays_only_once_it_is_there_and_a_dead_address_is_a_problem() {
    let [server, expired] = [Server::new(), Server::new()];
    let missing = "[[item]]\npath = \"round.pgn\"\nlive = true";
    let others = format!("{missing}\n[[item]]\npath = \"{}\"\nlive = true\nuntil = 2001-01-01", expired.address);
    let (mut rig, folder) = follow(&format!("{}/round.pgn", server.address), &others);
    let plan = || {
        let output = command(&folder, &["plan", "--json", "show.toml"]).output().unwrap().stdout;
        let rows = output.lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        rows.skip(1).map(|row| row["state"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    run_until(&mut rig, |_| server.has_client_within(Duration::ZERO));
    assert_eq!([states(&rig), plan()], [["waits", "expired", "waits"]; 2]);
    server.accept().1.write_all(status(404, "").as_bytes()).unwrap();
    run_until(&mut rig, |rig| states(rig) == ["waits", "expired", "refused"]);
    assert_eq!(problems(&rig), ["the server answers 404 Not Found"]);

    fs::write(folder.path().join("round.pgn"), game(1, "*")).unwrap();
    server.accept().1.write_all(file("", &game(1, "*")).as_bytes()).unwrap();
    run_until(&mut rig, |rig| states(rig) == ["plays", "expired", "plays"]);
    assert_eq!(plan(), ["plays", "expired", "waits"]);
    assert!(problems(&rig).is_empty() && !expired.has_client_within(Duration::ZERO));
}

#[test]
fn a_certificate_that_no_authority_has_signed_is_refused() {
    let certificate = include_bytes!("../data/network/self-signed.der").to_vec().into();
    let key = PrivateKeyDer::Pkcs8(include_bytes!("../data/network/self-signed-key.der").to_vec().into());
    let builder = rustls::ServerConfig::builder_with_provider(rustls::crypto::aws_lc_rs::default_provider().into());
    let config = builder
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![certificate], key);
    let mut connection = rustls::ServerConnection::new(Arc::new(config.unwrap())).unwrap();
    let server = Server::new();
    let address = server.address.replace("http:", "https:");
    thread::spawn(move || connection.complete_io(&mut server.listener.accept().unwrap().0));
    let log = check(&address).unwrap_err();
    assert!(log.contains("certificate is refused"), "{log}");
}

#[test]
fn render_ends_though_the_stream_stays_open_and_fails_without_a_round() {
    let address = Server::new().serve(|path| match path {
        "/stream" => format!("{STREAM_HEAD}{}", chunk(&game(1, "1. e4 *"))),
        _ => status(500, ""),
    });
    let folder = tempfile::tempdir().unwrap();
    for (path, is_drawn) in [("broken", false), ("stream", true)] {
        let arguments = ["render", "--live", &format!("{address}/{path}"), "--size", "160x90", "-o", "wall.png"];
        let output = command(&folder, &arguments).output().unwrap();
        assert_eq!((output.status.success(), folder.path().join("wall.png").exists()), (is_drawn, is_drawn));
    }
}

#[test]
fn a_locked_playlist_reaches_loopback_neither_by_number_nor_by_name() {
    let server = Server::new();
    for host in ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"] {
        let (mut rig, _folder) = follow(&server.address.replace("127.0.0.1", host), "locked = true");
        run_until_logged(&mut rig, "--allow-private-addresses");
    }
    assert!(!server.has_client_within(Duration::ZERO));
}

#[test]
fn a_kiosk_needs_the_flag_and_its_fetcher_is_restarted_and_ends_with_it() {
    let server = Server::new();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.toml"), format!("[[item]]\npath = \"{}\"\nlive = true", server.address)).unwrap();
    let kiosk = || command(&folder, &["a.toml", "--kiosk", "--output", "null", "--size", "160x90"]);
    let mut show = kiosk().stderr(Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(show.stderr.take().unwrap()).lines();
    assert!(log.any(|line| line.unwrap().contains("private address")));
    show.kill().unwrap();
    show.wait().unwrap();

    let mut show = kiosk().arg("--allow-private-addresses").stderr(Stdio::null()).spawn().unwrap();
    let _first = server.accept();
    signal_fetcher(show.id(), "".as_ref(), Signal::KILL);
    let (_, mut socket) = server.accept();
    socket.write_all(STREAM_HEAD.as_bytes()).unwrap();
    show.kill().unwrap();
    show.wait().unwrap();
    assert_eq!(BufReader::new(socket).lines().map_while(Result::ok).count(), 0, "the connection closes");
}
