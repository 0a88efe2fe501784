//! What this process holds, and the killing of its children.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};

/// The show starts its children through this script.
pub const LAUNCHER: &str = "./launcher";
/// While this file exists, the next worker for the shelf is killed once it has sent as many bytes as the file says.
const KILL_ORDER: &str = "kill-order";

pub fn write_launcher() {
    let program = env!("CARGO_BIN_EXE_chessreel");
    // The show remembers a failure that was slow to come. The pause makes each one so, on any machine.
    let script = format!(
        r#"#!/bin/sh
[ "${{2#*/shelf/}}" != "$2" ] && [ -e {KILL_ORDER} ] || exec '{program}' "$@"
mkfifo reply
exec 3<&0
'{program}' "$@" <&3 >reply &
{{ head -c "$(cat {KILL_ORDER})"; kill -KILL $!; }} <reply
rm reply {KILL_ORDER}
sleep 0.4
"#
    );
    fs::write(LAUNCHER, script).unwrap();
    fs::set_permissions(LAUNCHER, fs::Permissions::from_mode(0o755)).unwrap();
}

pub fn kill_next_worker(after_bytes: u64) {
    fs::write(KILL_ORDER, after_bytes.to_string()).unwrap();
}

pub fn has_killed_worker() -> bool {
    !Path::new(KILL_ORDER).exists()
}

/// Those that have ended count until they are reaped.
pub fn children() -> Vec<Pid> {
    let threads = fs::read_dir("/proc/self/task").unwrap().flatten();
    let list: String = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children"))).collect();
    list.split_whitespace().map(|number| Pid::from_raw(number.parse().unwrap()).unwrap()).collect()
}

/// Returns once it is dead, and leaves the reaping to the show.
pub fn kill(child: Pid) {
    kill_process(child, Signal::KILL).unwrap();
    waitid(WaitId::Pid(child), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT).unwrap();
}

/// It gives up only so that a failure does not hang.
pub fn all_children_end() -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        children().is_empty()
    })
}

pub fn descriptors() -> usize {
    fs::read_dir("/proc/self/fd").unwrap().count()
}

/// The bytes that the store's thread has written. This thread changes the club's files, and the first one prints.
pub fn stored_bytes() -> u64 {
    let this_thread = fs::read_link("/proc/thread-self").unwrap();
    let first_thread = std::process::id().to_string();
    let mut bytes = 0;
    for thread in fs::read_dir("/proc/self/task").unwrap().flatten() {
        if !this_thread.ends_with(thread.file_name()) && thread.file_name() != *first_thread {
            // A thread that collects a child may end at any moment, and has written nothing.
            let Ok(figures) = fs::read_to_string(thread.path().join("io")) else { continue };
            bytes += figures.lines().find_map(|line| line.strip_prefix("wchar: ")).unwrap().parse::<u64>().unwrap();
        }
    }
    bytes
}
