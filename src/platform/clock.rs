//! Whether the system's date can be believed. A Pi has no clock of its own, and starts from the time at which it stopped.

use std::path::Path;

/// A battery clock may be kept in local time.
const MAX_ZONE_OFFSET_SECONDS: u64 = 15 * 3600;

/// What vouches for the date, if anything does.
pub fn time_source() -> Option<&'static str> {
    if cfg!(target_os = "linux") { time_source_under(Path::new("/")) } else { Some("the system") }
}

/// Returns a name that changes each time the machine starts.
pub fn boot_id() -> String {
    std::fs::read_to_string("/proc/sys/kernel/random/boot_id").unwrap_or_default().trim().to_owned()
}

fn time_source_under(root: &Path) -> Option<&'static str> {
    if root.join("run/systemd/timesync/synchronized").exists() {
        return Some("the network");
    }
    // A clock without a battery starts again from 1970, far from the time that the system has saved.
    let seconds: i64 =
        std::fs::read_to_string(root.join("sys/class/rtc/rtc0/since_epoch")).ok()?.trim().parse().ok()?;
    (seconds.abs_diff(jiff::Timestamp::now().as_second()) <= MAX_ZONE_OFFSET_SECONDS).then_some("a battery clock")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_network_or_a_clock_that_agrees_vouches_for_the_date() {
        let root = tempfile::tempdir().unwrap();
        let after_writing = |name: &str, seconds: i64| {
            let path = root.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, format!("{seconds}\n")).unwrap();
            time_source_under(root.path())
        };
        assert_eq!(time_source_under(root.path()), None);
        let clock = "sys/class/rtc/rtc0/since_epoch";
        assert_eq!(after_writing(clock, jiff::Timestamp::now().as_second()), Some("a battery clock"));
        assert_eq!(after_writing(clock, 42), None);
        assert_eq!(after_writing("run/systemd/timesync/synchronized", 0), Some("the network"));
    }
}
