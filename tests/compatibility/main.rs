//! What earlier releases stored still opens, and what they offered to scripts still works.
//! Never edit the files in `tests/data/release-*`.

mod release_0_1;
mod release_0_2;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// Names a release's folder in `tests/data`.
struct Release(&'static str);

impl Release {
    fn file(&self, name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(self.0).join(name)
    }

    fn lines_of(&self, name: &str) -> Vec<String> {
        fs::read_to_string(self.file(name)).unwrap().lines().map(str::to_owned).collect()
    }

    /// Runs among the stored files, with `home_files` in its own folders. It must succeed with no complaint.
    fn run_with(&self, home_files: &[(&str, &str)], arguments: &str) -> String {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("chessreel")).unwrap();
        for (name, text) in home_files {
            fs::write(home.path().join("chessreel").join(name), text).unwrap();
        }
        let output = chessreel(home.path(), arguments).current_dir(self.file("")).output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{arguments}");
        String::from_utf8(output.stdout).unwrap()
    }

    fn run(&self, arguments: &str) -> String {
        self.run_with(&[], arguments)
    }
}

fn chessreel(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chessreel"));
    command.args(arguments.split_whitespace());
    for variable in ["XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
        command.env(variable, home);
    }
    command
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
