//! Lichess's broadcasts and studies, against a mock that follows its API's description and its source.

use std::sync::{Mutex, MutexGuard};

use super::*;

const TOURNAMENT: &str = "opentour";
const MAX_STREAMS: usize = 2;

#[derive(Default)]
struct Service {
    name: &'static str,
    /// Each round has its id, and each game its id and its moves.
    rounds: Vec<(String, Vec<(String, String)>)>,
    /// Each stream knows only the rounds that there were when it began.
    streams: Vec<(Vec<String>, TcpStream)>,
    requests: Vec<String>,
    /// Whether someone else on the network has the one download that is allowed.
    is_downloading: bool,
}

impl Service {
    fn pgn(&self, round: &str, id: &str, moves: &str) -> String {
        let page = format!("https://lichess.org/broadcast/{}/round/{round}/{id}", self.name);
        let players =
            if moves.is_empty() { String::new() } else { format!("[White \"W {id}\"]\n[Black \"B {id}\"]\n") };
        let moves = if moves.is_empty() { " *" } else { moves };
        format!("[Event \"{}\"]\n{players}[GameURL \"{page}\"]\n\n{moves}\n\n\n", self.name)
    }

    /// A round that has no games exports a nameless one. A stream begins only with the rounds that have started.
    fn games(&self, ids: &[String], is_export: bool) -> String {
        let mut text = String::new();
        for (round, games) in self.rounds.iter().filter(|(round, _)| ids.contains(round)) {
            if is_export && games.is_empty() {
                text += &self.pgn(round, "chapter1", "");
            } else if is_export || games.iter().any(|(_, moves)| moves != "*") {
                text.extend(games.iter().map(|(id, moves)| self.pgn(round, id, moves)));
            }
        }
        text
    }

    fn answer(&mut self, path: &str, mut socket: TcpStream) {
        self.requests.push(path.to_owned());
        let id = path.rsplit('/').next().unwrap().trim_end_matches(".pgn");
        let ids = self.rounds.iter().map(|(round, _)| round.clone());
        let ids: Vec<String> = ids.filter(|round| round == id || id == TOURNAMENT).collect();
        let is_stream = path.starts_with("/api/stream/");
        let response = match is_stream {
            _ if id == "privates" => status(401, ""),
            _ if ids.is_empty() => status(404, ""),
            false if self.is_downloading => status(429, ""),
            false => file("", &self.games(&ids, true)),
            true if self.streams.len() == MAX_STREAMS => status(429, ""),
            true => format!("{STREAM_HEAD}{}", chunk(&format!(" {}", self.games(&ids, false)))),
        };
        if socket.write_all(response.as_bytes()).is_ok() && response.starts_with(STREAM_HEAD) {
            self.streams.push((ids, socket));
        }
    }

    fn round(&mut self, id: &str) -> &mut Vec<(String, String)> {
        &mut self.rounds.iter_mut().find(|(round, _)| round == id).unwrap().1
    }

    fn play(&mut self, round: &str, id: &str, moves: &str) {
        let games = self.round(round);
        match games.iter_mut().find(|(own, _)| own == id) {
            Some(game) => game.1 = moves.to_owned(),
            None => games.push((id.to_owned(), moves.to_owned())),
        }
        let text = chunk(&self.pgn(round, id, moves));
        for (_, socket) in self.streams.iter_mut().filter(|(ids, _)| ids.iter().any(|own| own == round)) {
            let _ = socket.write_all(text.as_bytes());
        }
    }
}

struct Mock {
    address: String,
    service: Arc<Mutex<Service>>,
}

impl Mock {
    /// The rounds are `round001` and on, and their games `game0001` and on.
    fn of(rounds: &[&[&str]]) -> Mock {
        let games =
            |moves: &[&str]| (1..).zip(moves).map(|(id, moves)| (format!("game{id:04}"), moves.to_string())).collect();
        let rounds = (1..).zip(rounds).map(|(id, moves)| (format!("round{id:03}"), games(moves))).collect();
        let service = Arc::new(Mutex::new(Service { name: "open", rounds, ..Service::default() }));
        let (server, shared) = (Server::new(), Arc::downgrade(&service));
        let address = server.address.clone();
        thread::spawn(move || {
            while let Some(service) = shared.upgrade() {
                // The real keep-alive comes once a minute.
                if server.has_client_within(Duration::from_millis(100)) {
                    let (request, socket) = server.accept();
                    service.lock().unwrap().answer(request.split(' ').nth(1).unwrap_or_default(), socket);
                } else {
                    service
                        .lock()
                        .unwrap()
                        .streams
                        .retain_mut(|(_, socket)| socket.write_all(chunk(" ").as_bytes()).is_ok());
                }
            }
        });
        Mock { address, service }
    }

    fn service(&self) -> MutexGuard<'_, Service> {
        self.service.lock().unwrap()
    }

    fn round_page(&self, number: usize) -> String {
        format!("{}/broadcast/open/round/round{number:03}", self.address)
    }
}

fn follow_all(addresses: &[String]) -> (Rig, tempfile::TempDir) {
    let item = |address| format!("[[item]]\npath = \"{address}\"\nlive = true\n");
    let (last, others) = addresses.split_last().unwrap();
    follow(last, &others.iter().map(item).collect::<String>())
}

#[test]
fn finished_rounds_give_up_their_streams_and_their_places() {
    let finished = &["1. e4 1-0"][..];
    let mock = Mock::of(&[finished, finished, finished, finished, finished, &["1. d4 d5 *"]]);
    let (mut rig, _folder) = follow_all(&(1..=6).map(|round| mock.round_page(round)).collect::<Vec<_>>());
    run_until(&mut rig, |rig| states(rig) == ["plays"; 6] && mock.service().streams.len() == 1);
    run_until(&mut rig, |rig| {
        rig.next_item();
        assert_eq!(rig.plies().len(), 1, "each round keeps its board");
        rig.plies() == [2]
    });
    mock.service().play("round006", "game0001", "1. d4 d5 2. c4 1-0");
    run_until(&mut rig, |rig| rig.plies() == [3] && mock.service().streams.is_empty());
    assert_eq!(mock.service().requests.iter().filter(|path| path.contains("stream")).count(), 1);
    assert_eq!(rig.take_log(), [""; 0]);
}

#[test]
fn a_third_round_in_play_goes_by_exports_and_a_fifth_is_refused() {
    let mock = Mock::of(&[&["1. e4 *"][..]; 5]);
    let (mut rig, _folder) = follow_all(&(1..=5).map(|round| mock.round_page(round)).collect::<Vec<_>>());
    run_until_logged(&mut rig, "--lichess-token-file");
    run_until(&mut rig, |rig| states(rig) == ["plays", "plays", "plays", "plays", "refused"]);
    rig.advance(Duration::from_secs(30));
    assert!(matches!(&problems(&rig)[..], [why] if why.contains("limit of 4 addresses")));
}

#[test]
fn a_round_comes_by_its_stream_while_the_download_is_taken() {
    let mock = Mock::of(&[&["1. e4 *", "*"]]);
    mock.service().is_downloading = true;
    assert_eq!(check(&mock.round_page(1)), Ok(vec![1, 0]));
    let (mut rig, _folder) = follow(&mock.round_page(1), "");
    run_until(&mut rig, |rig| rig.plies() == [1, 0]);
}

#[test]
fn a_round_that_is_reset_leaves_no_ghost_boards() {
    let mock = Mock::of(&[&["1. a3 *", "1. h3 *"]]);
    let (mut rig, _folder) = follow(&mock.round_page(1), "");
    run_until(&mut rig, |rig| rig.plies() == [1, 1] && mock.service().streams.len() == 1);
    mock.service().round("round001").clear();
    mock.service().play("round001", "newgame1", "1. e4 e5 *");
    mock.service().play("round001", "newgame2", "1. d4 d5 *");
    run_until(&mut rig, |rig| {
        assert!(rig.plies().len() <= 2);
        rig.plies() == [2, 2]
    });
}

#[test]
fn a_tournament_keeps_its_final_results_and_outlasts_an_outage_and_a_new_name() {
    let mock = Mock::of(&[&["1. c4 1-0"], &["1. e4 *", "1. d4 d5 0-1"], &[], &[]]);
    let (mut rig, _folder) = follow(&format!("{}/broadcast/open/{TOURNAMENT}", mock.address), "");
    run_until(&mut rig, |rig| rig.plies() == [1, 2] && mock.service().requests.len() >= 2);
    let mut service = mock.service();
    service.streams.clear();
    service.name = "renamed";
    service.play("round002", "game0001", "1. e4 e5 2. f4 1-0");
    drop(service);
    run_until(&mut rig, |rig| rig.plies() == [3, 2] && rig.badge().unwrap() == "RESULTS");
    mock.service().play("round003", "game0001", "*");
    run_until(&mut rig, |rig| rig.plies() == [0]);
}

#[test]
fn a_study_is_followed_and_refusals_name_their_remedy() {
    let mock = Mock::of(&[&["1. e4 *", "1. d4 d5 *"], &[]]);
    let look = |page: &str| check(&format!("{}/{page}", mock.address));
    assert_eq!(look("study/round001/game0002"), Ok(vec![1, 2]));
    assert_eq!(mock.service().requests, ["/api/study/round001.pgn"]);
    assert_eq!(look(&format!("broadcast/open/{TOURNAMENT}")), Ok(vec![1, 2]));
    for (page, words) in [
        ("study/privates", "--lichess-token-file"),
        ("broadcast/open/round/privates", "--lichess-token-file"),
        ("broadcast/festival/thegroup", "group of tournaments"),
    ] {
        assert!(look(page).unwrap_err().contains(words), "{page}");
    }
}

#[test]
fn the_token_reaches_no_other_server_no_log_and_no_command_line() {
    let (server, folder) = (Server::new(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("token.txt"), "lip_secret\n").unwrap();
    let page = format!("{}/broadcast/open/round/round001", server.address);
    let arguments = ["--live", &page, "--output", "null", "--size", "160x90", "--lichess-token-file", "token.txt"];
    let mut show = command(&folder, &arguments).stderr(Stdio::piped()).spawn().unwrap();
    let mut seen = String::new();
    for _ in ["export", "stream"] {
        let (request, mut socket) = server.accept();
        seen += &request;
        socket.write_all(status(401, "").as_bytes()).unwrap();
    }
    for part in ["cmdline", "environ"] {
        seen += &fs::read_to_string(format!("/proc/{}/{part}", fetcher_of(show.id(), "".as_ref()))).unwrap();
    }
    let log = BufReader::new(show.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(log.inspect(|line| seen += line).any(|line| line.contains("must be valid")));
    show.kill().unwrap();
    show.wait().unwrap();
    assert!(!seen.contains("lip_secret") && !seen.contains("authorization"));

    fs::write(folder.path().join("show.toml"), "[[item]]\npath = \"token.txt\"").unwrap();
    for (path, file, words) in
        [(".", "token.txt", "outside"), ("show.toml", "token.txt", "outside"), (".", "lip_secret", "")]
    {
        let output = command(&folder, &["render", path, "-o", "a.png", "--lichess-token-file", file]).output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && log.contains(words) && !log.contains("lip_secret"), "{log}");
    }
}
