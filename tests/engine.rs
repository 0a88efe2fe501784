//! `--engine`, with shell scripts that stand in for good and bad engines.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use tempfile::TempDir;

/// Each notes its process, greets, and then does this when it is told to search.
const ENGINES: [(&str, &str); 5] = [
    ("good", r"printf 'info string \033[31m\377\ninfo depth 1 score cp 250\r\nbestmove e7e5\n'"),
    ("hangs", "echo >searching; exec sleep 1000"),
    ("floods", "exec cat /dev/zero"),
    ("dies", "exit"),
    ("dies-once", "[ -e died ] || { echo >died; exit; }; echo >answered; echo bestmove e7e5"),
];

/// Written before any test starts a process, which could inherit a script that is still open and so make it busy.
static SCRIPTS: LazyLock<String> = LazyLock::new(|| {
    let folder = format!("{}/engines", env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(&folder).unwrap();
    for (name, search) in ENGINES {
        let script = format!(
            "#!/bin/sh\necho $$ >pid\nnice >priority\nwhile read -r word rest; do case $word in\n\
             uci) echo uciok;;\nisready) echo readyok;;\ngo) {search};;\nesac; done\n"
        );
        fs::write(format!("{folder}/{name}"), script).unwrap();
        fs::set_permissions(format!("{folder}/{name}"), fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
});

struct Trial(TempDir);

impl Trial {
    fn new() -> Trial {
        let trial = Trial(tempfile::tempdir().unwrap());
        for (name, moves) in [("plain.pgn", "1. e4 *"), ("judged.pgn", "1. e4 {[%eval -2.5]} *")] {
            fs::write(trial.0.path().join(name), format!("[Event \"E\"]\n[White \"A\"]\n[Black \"B\"]\n\n{moves}\n"))
                .unwrap();
        }
        trial
    }

    /// `@` stands for the folder of the engines.
    fn command(&self, arguments: &str) -> Command {
        let scripts = format!("{}/", *SCRIPTS);
        let mut command = Command::new(env!("CARGO_BIN_EXE_chessreel"));
        command.args(arguments.split(' ').map(|word| word.replace('@', &scripts))).current_dir(&self.0);
        for home in ["XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
            command.env(home, self.0.path().join(".home"));
        }
        command
    }

    /// Returns the picture and the log.
    fn still(&self, arguments: &str) -> (Vec<u8>, String) {
        let output = self.command(&format!("render {arguments} --size 480x320 -o out.png")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        (fs::read(self.0.path().join("out.png")).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    fn play_until(&self, engine: &str, file: &str) -> Child {
        let arguments = format!("--live plain.pgn --output null --size 96x64 --engine @{engine}");
        let mut show = self.command(&arguments).stderr(Stdio::null()).spawn().unwrap();
        if !comes_true(|| self.0.path().join(file).exists()) {
            show.kill().unwrap();
            panic!("the engine never wrote {file}");
        }
        show
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap().trim().to_owned()
    }

    /// Returns the letter of its process's state: T is suspended, and Z dead.
    fn engine_state(&self) -> char {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.read("pid"))).unwrap_or_default();
        stat.rsplit_once(") ").and_then(|(_, rest)| rest.chars().next()).unwrap_or('Z')
    }
}

/// It gives up only so that a failure does not hang.
fn comes_true(condition: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        condition()
    })
}

#[test]
fn an_answer_looks_like_the_file_s_own_evaluation() {
    let trial = Trial::new();
    for how in ["", "--live "] {
        let answered = trial.still(&format!("{how}plain.pgn --engine @good"));
        assert!(answered == trial.still(&format!("{how}judged.pgn --live-eval")));
        assert!(answered != trial.still(&format!("{how}plain.pgn")));
    }
    assert!(trial.still("--live judged.pgn") == trial.still("--live plain.pgn"));
    assert_eq!(trial.read("priority"), "19");
}

#[test]
fn a_bad_engine_is_ended_and_costs_only_the_bar() {
    let trial = Trial::new();
    let (plain, _) = trial.still("plain.pgn");
    for (engine, cause) in [("hangs", "limit of 10 seconds"), ("floods", "limit of 1 MiB"), ("dies", "it has ended")] {
        let (picture, log) = trial.still(&format!("plain.pgn --engine @{engine}"));
        assert!(picture == plain && log.contains(cause), "{engine}: {log}");
        assert!(comes_true(|| trial.engine_state() == 'Z'));
    }
}

#[test]
fn an_engine_that_died_is_started_again_and_rests_suspended() {
    let trial = Trial::new();
    let mut show = trial.play_until("dies-once", "answered");
    let was_suspended = comes_true(|| trial.engine_state() == 'T');
    show.kill().unwrap();
    show.wait().unwrap();
    assert!(was_suspended && comes_true(|| trial.engine_state() == 'Z'));
}

#[test]
fn a_hung_engine_does_not_outlive_a_show_that_is_killed() {
    let trial = Trial::new();
    let mut show = trial.play_until("hangs", "searching");
    show.kill().unwrap();
    show.wait().unwrap();
    assert!(comes_true(|| trial.engine_state() == 'Z'));
}

#[test]
fn only_a_flag_names_an_engine_and_it_must_exist() {
    let trial = Trial::new();
    let list = format!("engine = \"{0}/good\"\n[[item]]\npath = \"plain.pgn\"\nengine = \"{0}/good\"", *SCRIPTS);
    fs::write(trial.0.path().join("show.toml"), list).unwrap();
    let output = trial.command("render show.toml -o out.png").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("there is no key \"engine\""));
    assert!(!trial.0.path().join("pid").exists());
    let output = trial.command("render plain.pgn -o out.png --engine @missing").output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("no such program"));
}
