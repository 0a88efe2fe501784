//! The worker as a real process: what it is sent, and what is said of its death.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;

use image::{Rgb, RgbImage};

/// Runs a line of shell, in which `$0` is chessreel. Returns whether it succeeded, and its log.
fn shell(folder: &Path, line: &str) -> (bool, String) {
    let mut command = Command::new("sh");
    let output = command.args(["-c", line, env!("CARGO_BIN_EXE_chessreel")]).current_dir(folder).output().unwrap();
    (output.status.success(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
}

#[test]
fn piped_input_that_is_larger_than_a_pipe_reaches_the_worker_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut state = 1_u32;
    let noise = RgbImage::from_fn(1200, 900, |_, _| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let [_, red, green, blue] = state.to_le_bytes();
        Rgb([red, green, blue])
    });
    noise.save(folder.path().join("noise.png")).unwrap();
    assert!(shell(folder.path(), "$0 check - <noise.png").0);
    let (is_fine, log) = shell(folder.path(), "head -c 2500000 noise.png | $0 check -");
    assert!(!is_fine && log.contains("damaged"), "{log}");
}

/// The readers refuse all that they know to be too large, so the shell lowers the cap.
#[test]
fn a_worker_that_runs_out_of_memory_is_said_to_have_done_so() {
    let folder = tempfile::tempdir().unwrap();
    RgbImage::new(3500, 3000).save(folder.path().join("large.webp")).unwrap();
    assert!(shell(folder.path(), "$0 check large.webp").0);
    let (is_fine, log) = shell(folder.path(), "ulimit -d 24000; $0 check large.webp");
    assert!(!is_fine && log.contains("reading it passed the limit of 200 MiB of memory"), "{log}");
}
