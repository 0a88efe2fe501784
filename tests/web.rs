//! The server for phones, as a script and as a stranger would meet it. All of it is on loopback.
#![cfg(target_os = "linux")]

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

const LOGIN: &str = "Authorization: Bearer kn1ght é\r\n";
const GAME: &str = "1. e4 e5 2. Nf3 Nc6 *";

struct Show {
    child: Child,
    host: String,
    outer: tempfile::TempDir,
}

impl Drop for Show {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// However busy the machine is, it comes in the end.
fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Show {
    fn start() -> Show {
        Show::with(&["--web-password-file", "password"])
    }

    fn with(flags: &[impl AsRef<OsStr>]) -> Show {
        let outer = tempfile::tempdir().unwrap();
        fs::create_dir(outer.path().join("club")).unwrap();
        fs::write(outer.path().join("club/first.txt"), "e2 e4 900000").unwrap();
        fs::write(outer.path().join("password"), "\u{feff}kn1ght é\r\n").unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_chessreel"));
        command
            .args(["club", "--output", "null", "--size", "320x200", "--language", "en", "--web", "127.0.0.1:0"])
            .args(flags);
        for home in ["XDG_RUNTIME_DIR", "XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
            command.env(home, outer.path().join("home"));
        }
        let child = command.current_dir(&outer).stderr(Stdio::piped()).spawn().unwrap();
        let mut show = Show { child, host: String::new(), outer };
        show.find_host();
        show
    }

    /// Waits for a server to start, and returns what was logged before that.
    fn find_host(&mut self) -> String {
        let mut log = String::new();
        for line in BufReader::new(self.child.stderr.as_mut().unwrap()).lines().map(Result::unwrap) {
            match line.split_once("http://") {
                Some((_, host)) => {
                    self.host = host.trim_end_matches('/').to_owned();
                    return log;
                }
                None => log += &line,
            }
        }
        panic!("the show has ended: {log}");
    }

    fn file(&self, name: &str) -> PathBuf {
        self.outer.path().join("club").join(name)
    }

    fn send(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    /// `route` is such as "GET /".
    fn request(&self, route: &str, headers: &str, body: &str) -> (u16, Value) {
        let (head, body) = self.exchange(route, headers, body);
        (head[9..12].parse().unwrap(), body)
    }

    /// Returns the head of the answer, and its body if that is JSON.
    fn exchange(&self, route: &str, headers: &str, body: &str) -> (String, Value) {
        let own = [format!("Host: {}", self.host), format!("Content-Length: {}", body.len())];
        let own: String =
            own.iter().filter(|line| !headers.contains(&line[..5])).map(|line| format!("{line}\r\n")).collect();
        let mut answer = Vec::new();
        let mut stream = self.send(&format!("{route} HTTP/1.1\r\nConnection: close\r\n{own}{headers}\r\n{body}"));
        // A refusal may come with a reset, after the answer.
        let _ = stream.read_to_end(&mut answer);
        let answer = String::from_utf8_lossy(&answer);
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head.to_owned(), serde_json::from_str(body).unwrap_or_default())
    }

    fn call(&self, route: &str, body: &str) -> (u16, Value) {
        self.request(route, LOGIN, body)
    }

    fn status(&self) -> Value {
        self.call("GET /api/status", "").1
    }

    fn wait_for_items(&self, expected: &[&str]) {
        let names = |status: Value| -> Vec<String> {
            status["items"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|item| item["state"] == "plays")
                .map(|item| item["path"].as_str().unwrap().replace("club/", ""))
                .collect()
        };
        eventually(|| (names(self.status()) == expected).then_some(()));
    }

    fn edit(&self, edit: Value) -> (u16, Value) {
        self.call("POST /api/items", &edit.to_string())
    }

    fn row(&self, file: &str) -> Value {
        let find = |items: Value| items["rows"].as_array()?.iter().find(|row| row["file"] == file).cloned();
        eventually(|| find(self.call("GET /api/items", "").1))
    }

    fn code(&self) -> String {
        eventually(|| Some(self.status()["join_address"].as_str()?.split_once("?c=")?.1.to_owned()))
    }

    fn phone(&self, number: u64, code: &str) -> Option<Phone> {
        let (socket, _) = tungstenite::client(format!("ws://{}/play", self.host), self.send("")).ok()?;
        let mut phone = Phone(socket);
        phone.say(json!({ "hello": { "token": format!("{number:016x}"), "code": code } }));
        Some(phone)
    }

    /// Waits for the next server, and returns what was logged meanwhile.
    fn signal_server(&mut self, signal: Signal) -> String {
        let children = fs::read_to_string(format!("/proc/{0}/task/{0}/children", self.child.id())).unwrap();
        let is_server = |child: &&str| {
            fs::read_to_string(format!("/proc/{child}/cmdline")).is_ok_and(|line| line.contains("--server"))
        };
        let server = children.split_whitespace().find(is_server).unwrap();
        kill_process(Pid::from_raw(server.parse().unwrap()).unwrap(), signal).unwrap();
        let log = self.find_host();
        eventually(|| (!fs::exists(format!("/proc/{server}")).unwrap()).then_some(()));
        log
    }
}

struct Phone(WebSocket<TcpStream>);

impl Phone {
    fn say(&mut self, message: Value) {
        let _ = self.0.send(Message::text(message.to_string()));
    }

    /// Returns the first message that has something at this place, or None if the connection ends before.
    fn hear(&mut self, pointer: &str) -> Option<Value> {
        loop {
            let message: Value = serde_json::from_str(self.0.read().ok()?.to_text().ok()?).ok()?;
            if let Some(found) = message.pointer(pointer).filter(|found| !found.is_null()) {
                return Some(found.clone());
            }
        }
    }
}

#[test]
fn every_route_needs_the_password_and_with_none_set_all_are_off() {
    let [show, open] = [Show::start(), Show::with(&[""; 0])];
    let routes = "GET status,GET screen,POST actions/pause,GET files,PUT files/a.pgn,DELETE files/first.txt,GET items,\
        POST items,POST names,POST undo/1,POST bin/1,GET bin,DELETE bin,PUT settings/phone_play,POST preview,POST clock,\
        GET records,PUT records/0,DELETE records/0,POST records/0";
    for route in routes.split(',').map(|route| route.replace(' ', " /api/")) {
        let (status, body) = show.request(&route, "", "");
        assert_eq!((status, body["message"].is_string(), open.call(&route, "").0), (401, true, 403), "{route}");
    }
    assert_eq!(show.request("GET /api/status", "Authorization: Bearer kn1ght\r\n", "").0, 401);
    assert_eq!((show.call("GET /api/status", "").0, open.request("GET /", "", "").0), (200, 200));
}

#[test]
fn other_sites_are_refused() {
    let show = Show::start();
    for header in ["Origin: http://other.example", "Origin: null", "Origin: http://127.0.0.1:1", "Host: other.example"]
    {
        for route in ["GET /", "GET /play", "POST /api/actions/pause"] {
            assert_eq!(show.request(route, &format!("{LOGIN}{header}\r\n"), "").0, 403, "{route} {header}");
        }
    }
    assert_eq!(show.request("GET /", "Host: club.local:8064\r\nOrigin: http://club.local:8064\r\n", "").0, 200);
    assert_eq!(show.status()["paused"], false);
}

#[test]
fn actions_work_but_none_quits() {
    let show = Show::start();
    let statuses = ["back", "back", "quit", "open", "nonsense", "pause"]
        .map(|name| show.call(&format!("POST /api/actions/{name}"), "").0);
    assert_eq!(statuses, [200, 200, 403, 403, 404, 200]);
    let status = show.status();
    assert_eq!(
        [&status["item"], &status["paused"], &status["problems"]],
        [&json!("club/first.txt"), &json!(true), &json!([])]
    );
}

#[test]
fn an_upload_is_stored_whole_or_refused_and_nothing_is_lost() {
    let show = Show::start();
    assert_eq!(show.call("PUT /api/files/round%201/%C3%A9.pgn", GAME).0, 201);
    assert_eq!(show.call("PUT /api/files/round%201/%C3%A9.pgn", "1. d4 *").0, 409);
    let (status, body) = show.call("PUT /api/files/round%201/%C3%A9.pgn?replace=true", "\0\0\0\0\0\0");
    assert_eq!((status, body["problems"].as_array().unwrap().len()), (422, 1));
    let (status, body) = show.request("PUT /api/files/b.pgn", &format!("{LOGIN}Content-Length: 268435457\r\n"), "");
    assert_eq!((status, body["message"].as_str().unwrap().contains("limit of 256 MiB")), (413, true));
    let (status, body) =
        show.call("PUT /api/files/round%201/%C3%A9.pgn?replace=true", "[Event \"A\"]\n1. d4 d5 2. d5 *");
    assert_eq!((status, &body["problems"][0]["line"]), (200, &json!(2)));
    assert_eq!(show.call("GET /api/files", "").1, json!(["first.txt", "round 1/é.pgn"]));
    assert_eq!(show.call("GET /api/files/first.txt", "").0, 404);

    assert_eq!(show.call("DELETE /api/files/first.txt", "").0, 200);
    assert_eq!(show.call("DELETE /api/files/first.txt", "").0, 404);
    show.wait_for_items(&["round 1/é.pgn"]);
    assert_eq!([1, 2].map(|number| show.call(&format!("POST /api/bin/{number}"), "").0), [200; 2]);
    assert_eq!(fs::read_to_string(show.file("round 1/é.pgn")).unwrap(), GAME);
    assert_eq!(
        show.call("GET /api/bin", "").1,
        json!([{ "number": 3, "label": "round 1/é.pgn", "was_replaced": true }])
    );
    assert!(show.file("first.txt").exists());
}

#[test]
fn the_answer_to_an_upload_has_the_state_and_reason_of_the_plan() {
    let show = Show::start();
    let put = |name: &str, text: &str| {
        let (status, body) = show.call(&format!("PUT /api/files/{name}"), text);
        assert_eq!(status, 201, "{body}");
        ["name", "state", "reason"].map(|key| body[key].as_str().unwrap().to_owned())
    };
    assert_eq!(put("a.pgn", GAME), ["a.pgn", "plays", "plays"]);
    assert_eq!(put("a.pgn?keep_both=true", GAME), ["a (2).pgn", "plays", "plays"]);
    assert_eq!(put("b-until-2020-03-05.pgn", GAME)[1..], ["expired", "expired after 5 March 2020"]);
    assert_eq!(put("c-until-5.3.2027.pgn", GAME)[1], "refused");
    assert_eq!(put("_drafts/d.pgn", GAME)[1], "private");
    assert_eq!(put("e.pgn.bak", GAME)[1], "unlisted");
    assert_eq!(put("CHESSREEL.TOML", "[[item]]\npath = 'f.pgn'\nfrom = 2999-03-05\n")[1], "plays");
    assert_eq!(put("f.pgn", GAME)[1..], ["waits", "waits until 5 March 2999, 00:00"]);
    assert_eq!(show.call("PUT /api/files/chessreel.toml?keep_both=true", "title = 'A'").0, 409);
}

#[test]
fn no_name_and_no_link_leads_out_of_the_folder() {
    let show = Show::start();
    std::os::unix::fs::symlink(show.outer.path(), show.file("out")).unwrap();
    std::os::unix::fs::symlink(show.outer.path().join("password"), show.file("link.pgn")).unwrap();
    let absolute = show.outer.path().join("x.pgn").display().to_string();
    let names = [
        "../x.pgn",
        "%2e%2e%2fx.pgn",
        "..%5cx.pgn",
        "a/../../x.pgn",
        &absolute,
        "out/x.pgn",
        "out/password",
        "link.pgn",
        ".bin/x.pgn",
        "x%00.pgn",
        "%ff",
    ];
    for name in names {
        let statuses =
            ["PUT", "DELETE"].map(|method| show.call(&format!("{method} /api/files/{name}?replace=true"), GAME).0);
        assert_eq!(statuses, [400; 2], "{name}");
    }
    assert_eq!(show.call("POST /api/preview", r#"{"file": "link.pgn"}"#).0, 400);
    // An item may name any file, but neither its words nor its deletion reach outside the folder.
    fs::write(show.outer.path().join("secret.md"), "# kn1ght").unwrap();
    fs::write(show.file("chessreel.toml"), "[[item]]\npath = '../secret.md'\n[[item]]\npath = 'out/secret.md'\n")
        .unwrap();
    for _ in 0..2 {
        let items = show.call("GET /api/items", "").1;
        assert!(!items.to_string().contains("kn1ght"), "{items}");
        assert_eq!(show.edit(json!({ "remove": { "id": items["rows"][0]["id"], "for_good": true } })).0, 200);
    }
    assert!(show.outer.path().join("secret.md").exists());
    assert!(!show.outer.path().join("x.pgn").exists());
    assert!(fs::read_to_string(show.outer.path().join("password")).unwrap().contains("kn1ght"));
}

#[test]
fn scheduling_one_file_hides_no_other_and_plays_none_twice() {
    let show = Show::start();
    fs::write(show.file("chessreel.toml"), "# Ours\ntitle = \"Club\" # on top\n").unwrap();
    show.call("PUT /api/files/second.pgn", GAME);
    let set = |fields| show.edit(json!({ "set": { "id": show.row("second.pgn")["id"], "fields": fields } }));
    let (status, body) = set(json!({ "until": "04/03/2027" }));
    assert_eq!(status, 422, "{body}");
    assert_eq!(set(json!({ "until": "2999-03-05", "seconds": "7,5" })).0, 200);
    let (id, before) = (&show.row("second.pgn")["id"], &show.row("first.txt")["key"]);
    assert_eq!(show.edit(json!({ "move": { "id": id, "before": before } })).0, 200);
    assert_eq!(show.edit(json!({ "remove": { "id": "0", "for_good": false } })).0, 409);
    show.call("PUT /api/files/a.pgn", GAME);
    show.wait_for_items(&["second.pgn", "a.pgn", "first.txt"]);
    let list = fs::read_to_string(show.file("chessreel.toml")).unwrap();
    assert!(list.starts_with("# Ours\ntitle = \"Club\" # on top\n") && list.contains("seconds = 7.5"), "{list}");

    fs::write(show.file("chessreel.toml"), "[[item]]\npath = \"first.txt\"").unwrap();
    show.call("PUT /api/files/z.pgn", GAME);
    show.wait_for_items(&["first.txt", "z.pgn"]);
}

#[test]
fn the_list_that_the_show_reads_is_the_one_that_is_changed() {
    let show = Show::start();
    fs::write(show.file("Chessreel.toml"), "# ours\n").unwrap();
    assert_eq!(show.call("PUT /api/settings/phone_play", "false").0, 200);
    assert!(!show.file("chessreel.toml").exists());
    eventually(|| (show.status()["phone_play"] == false).then_some(()));
}

#[test]
fn a_folder_whose_name_is_not_utf8_is_served_with_its_pack() {
    let outer = tempfile::tempdir().unwrap();
    let folder = outer.path().join(OsStr::from_bytes(b"caf\xe9"));
    fs::create_dir_all(folder.join("pack")).unwrap();
    let pack = folder.join("pack");
    let flags = [OsStr::new("--web-password-file"), OsStr::new("password"), OsStr::new("--pack")];
    let show = Show::with(&[&flags[..], &[pack.as_os_str(), folder.as_os_str()]].concat());
    eventually(|| show.request("GET /style.json", "", "").1["language"].is_string().then_some(()));
    assert_eq!(show.call("PUT /api/settings/phone_play", "false").0, 200);
    assert!(folder.join("chessreel.toml").exists());
}

#[test]
fn a_kill_in_mid_upload_leaves_nothing_and_the_server_comes_back() {
    let mut show = Show::start();
    let head = format!("PUT /api/files/big.pgn HTTP/1.1\r\nHost: localhost\r\n{LOGIN}Content-Length: 90000000\r\n\r\n");
    // More than the sockets' buffers hold, so it has begun to write.
    let _upload = show.send(&(head + &GAME.repeat(1_000_000)));
    assert!(show.signal_server(Signal::KILL).contains("has ended with signal 9 (SIGKILL)"));
    assert_eq!(show.status()["item"], "club/first.txt");
    assert_eq!(fs::read_dir(show.file("")).unwrap().count(), 1);
}

#[test]
fn a_server_that_is_stopped_is_replaced() {
    let mut show = Show::start();
    assert!(show.signal_server(Signal::STOP).contains("was silent for the limit of 20 seconds"));
    assert_eq!(show.status()["item"], "club/first.txt");
}

#[test]
fn every_answer_has_the_safety_headers_and_every_refusal_a_message() {
    let show = Show::start();
    let too_long = format!("\"{}\"", "a".repeat(70_000));
    for (route, body, status) in [
        ("GET /organiser", "", 200),
        ("HEAD /page.js", "", 200),
        ("GET /art/whiterook.png", "", 200),
        ("GET /art/nothing.png", "", 404),
        ("GET /nothing", "", 404),
        ("POST /", "", 405),
        ("POST /nothing", "", 405),
        ("GET /play", "", 400),
        ("GET /api/screen", "", 200),
        ("GET /api/files/", "", 200),
        ("PUT /api/files/", GAME, 400),
        ("PUT /api/files/a.pgn?replace=true&replace=true&%ff", GAME, 201),
        ("GET /api/nothing", "", 404),
        ("PUT /api/status", "", 404),
        ("POST /api/undo/1", "", 409),
        ("POST /api/items", r#"{"settings": {"locked": "false"}}"#, 400),
        ("POST /api/bin/x", "", 404),
        ("PUT /api/settings/locked", "false", 404),
        ("PUT /api/settings/phone_play", "maybe", 400),
        ("POST /api/items", &too_long, 413),
        ("POST /api/preview", r#"{"text": "Club night"}"#, 200),
    ] {
        let (head, answer) = show.exchange(route, LOGIN, body);
        assert_eq!(head[9..12], status.to_string(), "{route}: {answer}");
        for header in ["content-security-policy: default-src 'none'", "nosniff", "no-store", "referrer-policy"] {
            assert!(head.contains(header), "{route}: {head}");
        }
        assert!(status < 400 || answer["message"].is_string(), "{route}");
    }
    for route in ["GET /api/nothing", "PUT /api/status"] {
        let (head, _) = show.exchange(route, "", "");
        assert!(head.contains(" 401 ") && head.contains("www-authenticate: Bearer"), "{route}: {head}");
    }
}

#[test]
fn the_clock_can_be_corrected() {
    let show = Show::start();
    assert_eq!(show.call("POST /api/clock", r#"{"seconds": 5}"#).0, 422);
    assert_eq!(show.call("POST /api/clock", r#"{"seconds": 1931774400}"#).0, 200);
    let status = show.status();
    assert!(status["clock"].as_str().unwrap().contains("March 2031") && status["clock_in_doubt"] == false, "{status}");
    eventually(|| show.outer.path().join("home/chessreel/clock.json").exists().then_some(()));
}

#[test]
fn a_seat_needs_the_code_and_a_visitor_can_only_play() {
    let mut show = Show::start();
    // A phone that joins before the first item waits some seconds, and these silent ones count as lost by then.
    eventually(|| show.status()["item"].is_string().then_some(()));
    let code = show.code();
    let mut stranger = show.phone(1, "AAAAAA").unwrap();
    assert_eq!(stranger.hear("/admitted"), Some(json!(false)));
    stranger.say(json!({ "join": "gentle" }));
    assert_eq!(stranger.hear("/lobby"), None);

    for message in [json!({ "act": "pause" }), json!({ "join": "<b>" }), json!("x".repeat(300))] {
        let mut visitor = show.phone(2, &code).unwrap();
        visitor.say(message);
        assert_eq!(visitor.hear("/game/names"), None);
    }
    let mut visitor = show.phone(2, &code).unwrap();
    visitor.say(json!({ "join": "gentle" }));
    assert_eq!(visitor.hear("/game/names"), Some(json!(["Fox", "Mochi"])));
    assert_eq!(show.phone(2, "").unwrap().hear("/lobby/you/side"), Some(json!("white")));
    show.signal_server(Signal::KILL);
    let code = show.code();
    let mut seated = show.phone(2, "").unwrap();
    assert_eq!(seated.hear("/lobby/you/side"), Some(json!("white")));

    // The new server knows it only by its seat, as the old one would once the hour is over.
    for (code, is_admitted) in [("", false), (code.as_str(), true)] {
        let mut scanned = show.phone(2, code).unwrap();
        assert_eq!(scanned.hear("/admitted"), Some(json!(true)));
        scanned.say(json!({ "join": "gentle" }));
        scanned.say(json!({ "hello": { "token": format!("{:016x}", 2), "code": "" } }));
        assert_eq!(scanned.hear("/admitted"), Some(json!(is_admitted)));
    }
}

#[test]
fn a_line_of_plain_requests_has_the_guards_of_a_socket() {
    let show = Show::start();
    let hello = |code: &str| json!({ "hello": { "token": "0000000000000001", "code": code } }).to_string();
    let (join, act) = (json!({ "join": "gentle" }), json!({ "act": "pause" }));
    let endings = [
        format!("{}\n{join}", hello("AAAAAA")),
        format!("{}\n{act}", hello(&show.code())),
        format!("{}\n\"disconnect\"", hello(&show.code())),
    ];
    for messages in endings {
        let line = format!("/line/{}", show.request("POST /line", "", "").1.as_str().unwrap());
        assert_eq!(show.request(&format!("POST {line}"), "Origin: http://elsewhere.test\r\n", "").0, 403);
        assert_eq!(show.request(&format!("POST {line}"), "", &"x".repeat(300)).0, 413);
        show.request(&format!("POST {line}"), "", &messages);
        eventually(|| (show.request(&format!("GET {line}"), "", "").0 == 404).then_some(()));
    }
    assert_eq!(show.request("POST /line/0123456789abcdef", "", &join.to_string()).0, 404);
    assert_eq!((&show.status()["paused"], show.status()["item"].is_string()), (&json!(false), true));
}

#[test]
fn flooding_and_silent_clients_are_dropped_and_lock_nobody_out() {
    let show = Show::start();
    let code = show.code();
    let mut flooder = show.phone(1, &code).unwrap();
    for _ in 0..5000 {
        flooder.say(json!({ "ping": 0 }));
    }
    assert!(std::iter::from_fn(|| flooder.hear("/pong")).count() < 5000);

    let mut silent: Vec<TcpStream> = (0..400).map(|_| show.send("GET / HTTP/1.1\r\nHo")).collect();
    assert_eq!(show.call("GET /api/status", "").0, 200);
    let mut quiet = show.phone(2, &code).unwrap();
    assert_eq!(quiet.hear("/admitted"), Some(json!(true)));
    // Neither of these would return if it were not dropped.
    assert_eq!(quiet.hear("/pong"), None);
    let _ = silent.last_mut().unwrap().read_to_end(&mut Vec::new());
    assert_eq!(show.request("GET /", &format!("X-Long: {}\r\n", "a".repeat(17_000)), "").0, 431);
}
