//! Real processes, with shell scripts for children. Silence is measured on a clock that the test moves.

use std::path::PathBuf;

use super::*;
use crate::platform::sleep;

type Script<Out = Packet<u8>> = Child<Vec<u8>, Out>;

fn start<Out: Decode>(script: &str, kind: ChildKind) -> Script<Out> {
    Child::start(Command::new("sh").args(["-c", script]), kind).unwrap()
}

/// Receives with a clock that stands at `now`. It gives up only so that a failure does not hang.
fn next<Out: Decode>(child: &mut Script<Out>, now: Instant) -> Result<Out, Death> {
    while child.age() < Duration::from_secs(300) {
        if let Some(result) = child.receive(now).transpose() {
            return result;
        }
        sleep(child.waker().as_slice(), WRITE_PAUSE);
    }
    panic!("the child neither spoke nor died");
}

#[test]
fn a_death_is_reported_by_its_true_cause() {
    for (script, cause) in [
        ("exit 3", "has ended with exit status 3"),
        ("kill -KILL $$", "has ended with signal 9 (SIGKILL)"),
        (r"printf 'at a.rs\nit broke\nnote: more\n' >&2; exit 101", "has ended with exit status 101: it broke"),
        ("yes | head -c 300000 >&2; echo last >&2; exit 1", "has ended with exit status 1: last"),
        ("echo 'memory allocation of 9 bytes failed' >&2; exit 134", "passed the limit of 200 MiB of memory"),
        ("echo warning; exec sleep 600", "sent something that is no message"),
    ] {
        let mut child: Script = start(script, ChildKind::Ours);
        let now = child.started;
        assert_eq!(next(&mut child, now).unwrap_err().to_string(), cause, "{script}");
    }
}

#[test]
fn a_heartbeat_puts_off_the_deadline_and_silence_is_a_death_only_for_our_own() {
    let mut child: Script = start("exec cat", ChildKind::Ours);
    let late = child.started + 5 * MAX_SILENCE;
    child.send(&packet::HEARTBEAT.to_vec());
    while sleep(child.waker().as_slice(), Duration::from_secs(1)) {}
    assert_eq!(child.receive(late), Ok(None));
    assert_eq!(child.next_look(late), MAX_SILENCE);
    assert_eq!(child.receive(late + MAX_SILENCE - WRITE_PAUSE), Ok(None));
    assert_eq!(child.receive(late + MAX_SILENCE), Err(Death::Silent));

    let mut foreign: Script = start("exec cat", ChildKind::Foreign);
    assert_eq!(foreign.receive(late + MAX_SILENCE), Ok(None));
}

#[test]
fn sending_never_waits_and_what_was_queued_arrives_in_order() {
    let mut child: Script = start("exec cat", ChildKind::Foreign);
    let now = child.started;
    child.set_suspended(true);
    let packets = [1, 2, 3].map(|number| Packet::with_block(number, DataBlock::of_words(vec![number.into(); 300_000])));
    for packet in &packets {
        let mut bytes = Vec::new();
        packet.encode(&mut bytes).unwrap();
        child.send(&bytes);
    }
    assert!(child.has_queue());
    child.set_suspended(false);
    assert!(packets.into_iter().all(|packet| next(&mut child, now) == Ok(packet)));

    let mut deaf: Script = start("exec sleep 600", ChildKind::Foreign);
    deaf.send(&vec![0; (MAX_UNSENT_MIB + 2) << 20]);
    assert_eq!(deaf.receive(now), Err(Death::Deaf));
}

#[test]
fn a_dropped_child_leaves_no_zombie_and_takes_its_own_children_with_it() {
    let mut child: Script<Vec<u8>> = start("sleep 600 & echo $$ $!; wait", ChildKind::Background);
    let started = child.started;
    let ids = String::from_utf8(next(&mut child, started).unwrap()).unwrap();
    let folders: Vec<PathBuf> = ids.split_whitespace().map(|id| format!("/proc/{id}").into()).collect();
    child.set_suspended(true);
    drop(child);
    // The grandchild is for init to collect, and a process that has died has no program.
    while folders[0].exists() || folders[1].join("exe").exists() {
        assert!(started.elapsed() < Duration::from_secs(300), "a process is left");
        thread::sleep(WRITE_PAUSE);
    }
}
