//! A Wayland desktop's own blanking, which a window on XWayland cannot hold off.

use std::fs;
use std::path::Path;

const WARNING: &str = "swayidle is running, and may blank the screen during the show: on a Pi, turn off \
    Screen Blanking under Display Options in \"sudo raspi-config\", and restart";

pub fn warning() -> Option<&'static str> {
    (std::env::var_os("WAYLAND_DISPLAY").is_some() && is_running("swayidle", Path::new("/proc"))).then_some(WARNING)
}

fn is_running(program: &str, processes: &Path) -> bool {
    let mut folders = fs::read_dir(processes).into_iter().flatten().flatten();
    folders.any(|folder| fs::read_to_string(folder.path().join("comm")).is_ok_and(|name| name.trim_end() == program))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_found_by_its_whole_name() {
        let processes = tempfile::tempdir().unwrap();
        fs::create_dir(processes.path().join("812")).unwrap();
        fs::write(processes.path().join("812/comm"), "swayidle\n").unwrap();
        assert_eq!(["swayidle", "sway"].map(|name| is_running(name, processes.path())), [true, false]);
    }
}
