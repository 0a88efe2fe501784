//! What the doctor's report says of the computer itself. It names no person, host or serial number.

use std::fs;
use std::path::Path;

pub fn survey_machine() -> Vec<String> {
    machine_under(Path::new("/"))
}

/// Heat and a weak power supply both slow a Pi down, so ask after the speed test.
pub fn survey_health() -> Vec<String> {
    health_under(Path::new("/"))
}

/// The text of a small file of the system's, if it has any.
pub(super) fn read(folder: &Path, name: &str) -> Option<String> {
    let text = fs::read_to_string(folder.join(name)).ok()?;
    // The device tree's strings end in a zero.
    Some(text.trim_matches(|c: char| c.is_whitespace() || c == '\0').to_owned()).filter(|text| !text.is_empty())
}

fn machine_under(root: &Path) -> Vec<String> {
    let field = |file: &str, start: &str| {
        let text = read(root, file)?;
        text.lines().find_map(|line| line.strip_prefix(start)).map(|value| value.trim_matches([' ', '"']).to_owned())
    };
    let model = read(root, "proc/device-tree/model").or_else(|| read(root, "sys/class/dmi/id/product_name"));
    let cores = std::thread::available_parallelism().ok().map(|count| format!("cores: {count}"));
    let kibibytes =
        field("proc/meminfo", "MemTotal:").and_then(|text| text.trim_end_matches(" kB").parse::<u64>().ok());
    let memory = kibibytes.map(|size| format!("memory: {} MiB", size / 1024));
    let system = field("etc/os-release", "PRETTY_NAME=").unwrap_or_else(|| std::env::consts::OS.to_owned());
    let kernel = read(root, "proc/sys/kernel/osrelease").map(|release| format!("kernel {release}"));
    let command_line = read(root, "proc/cmdline").unwrap_or_default();
    let video = command_line.split_whitespace().filter(|word| word.starts_with("video=")).map(str::to_owned);
    let machine: Vec<String> = [model, cores, memory].into_iter().flatten().collect();
    let system: Vec<String> = [system].into_iter().chain(kernel).chain(video).collect();
    vec![format!("machine: {}", machine.join(", ")), format!("system: {}", system.join(", "))]
}

fn health_under(root: &Path) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(thousandths) =
        read(root, "sys/class/thermal/thermal_zone0/temp").and_then(|text| text.parse::<i32>().ok())
    {
        lines.push(format!("temperature: {} C", thousandths / 1000));
    }
    for sensor in fs::read_dir(root.join("sys/class/hwmon")).into_iter().flatten().flatten() {
        if read(&sensor.path(), "name").as_deref() == Some("rpi_volt") {
            match read(&sensor.path(), "in0_lcrit_alarm").as_deref() {
                Some("0") => lines.push("power: the voltage is high enough".to_owned()),
                Some(_) => lines.push("power: the voltage is too low; use a stronger supply".to_owned()),
                None => {}
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::folder_with;

    #[test]
    fn a_pi_is_described_without_what_identifies_it() {
        let root = folder_with(&[
            ("proc/device-tree/model", "Raspberry Pi 3 Model B Rev 1.2\0"),
            ("proc/meminfo", "MemTotal:         929792 kB\nMemFree: 1 kB\n"),
            ("proc/cmdline", "smsc95xx.macaddr=B8:27:EB:00:00:01 video=HDMI-A-1:1920x1080@60D rootwait\n"),
            ("etc/os-release", "PRETTY_NAME=\"Debian 12\"\nID=debian\n"),
            ("sys/class/thermal/thermal_zone0/temp", "61224\n"),
            ("sys/class/hwmon/hwmon1/name", "rpi_volt\n"),
            ("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n"),
        ]);
        let lines = machine_under(root.path());
        assert!(lines[0].starts_with("machine: Raspberry Pi 3 Model B Rev 1.2, ") && lines[0].ends_with(" 908 MiB"));
        assert_eq!(lines[1], "system: Debian 12, video=HDMI-A-1:1920x1080@60D");
        assert_eq!(
            health_under(root.path()),
            ["temperature: 61 C", "power: the voltage is too low; use a stronger supply"]
        );
        assert_eq!(health_under(folder_with(&[]).path()), [""; 0]);
    }
}
