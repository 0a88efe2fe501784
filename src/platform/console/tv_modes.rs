//! The standard TV timings, for a socket that has been given a size but cannot read the TV's own modes.
//!
//! For `video=HDMI-A-1:1920x1080@60D` with no EDID, the kernel works out a monitor's timing of
//! 172.8 MHz, and a Pi 2 or 3 then drops it as too fast. The TV timing takes 148.5 MHz.

use drm::control::{Mode, ModeFlags, ModeTypeFlags};
use drm_ffi::drm_mode_modeinfo;

/// A timing follows CTA-861. Each way has the visible length, the start and end of the sync, and the total.
struct TvTiming {
    hertz: u32,
    kilohertz: u32,
    across: [u16; 4],
    down: [u16; 4],
}

const TIMINGS: [TvTiming; 4] = [
    TvTiming { hertz: 60, kilohertz: 148_500, across: [1920, 2008, 2052, 2200], down: [1080, 1084, 1089, 1125] },
    TvTiming { hertz: 50, kilohertz: 148_500, across: [1920, 2448, 2492, 2640], down: [1080, 1084, 1089, 1125] },
    TvTiming { hertz: 60, kilohertz: 74_250, across: [1280, 1390, 1430, 1650], down: [720, 725, 730, 750] },
    TvTiming { hertz: 50, kilohertz: 74_250, across: [1280, 1720, 1760, 1980], down: [720, 725, 730, 750] },
];

impl TvTiming {
    fn size_name(&self) -> String {
        format!("{}x{}", self.across[0], self.down[0])
    }

    fn mode(&self) -> Mode {
        let [hdisplay, hsync_start, hsync_end, htotal] = self.across;
        let [vdisplay, vsync_start, vsync_end, vtotal] = self.down;
        let mut name = [0; 32];
        for (letter, byte) in name.iter_mut().zip(self.size_name().bytes()) {
            *letter = byte as std::ffi::c_char;
        }
        Mode::from(drm_mode_modeinfo {
            clock: self.kilohertz,
            hdisplay,
            hsync_start,
            hsync_end,
            htotal,
            vdisplay,
            vsync_start,
            vsync_end,
            vtotal,
            vrefresh: self.hertz,
            flags: (ModeFlags::PHSYNC | ModeFlags::PVSYNC).bits(),
            type_: (ModeTypeFlags::USERDEF | ModeTypeFlags::PREFERRED).bits(),
            name,
            ..drm_mode_modeinfo::default()
        })
    }
}

/// The TV mode that the kernel's command line asks of a socket, and then the smaller one at that rate.
pub fn asked_for(command_line: &str, socket: &str) -> Vec<Mode> {
    let prefix = format!("video={socket}:");
    let Some(option) = command_line.split_whitespace().find_map(|word| word.strip_prefix(&prefix)) else {
        return Vec::new();
    };
    // D and e force the socket on. Any other letter asks for a timing that is not a TV's.
    let mode = option.split(',').next().unwrap_or_default().trim_end_matches(['D', 'e']);
    let (size, hertz) = mode.split_once('@').unwrap_or((mode, "60"));
    let size = size.split_once('-').map_or(size, |(size, _depth)| size);
    let at_rate = TIMINGS.iter().filter(|timing| hertz.parse() == Ok(timing.hertz));
    at_rate.skip_while(|timing| timing.size_name() != size).map(TvTiming::mode).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_timing_has_its_rate() {
        for TvTiming { hertz, kilohertz, across, down } in TIMINGS {
            assert_eq!(u32::from(across[3]) * u32::from(down[3]) * hertz, kilohertz * 1000);
        }
    }

    #[test]
    fn only_a_tv_size_asked_of_this_socket_counts() {
        for (line, expected) in [
            ("quiet video=HDMI-A-1:1920x1080@60D rootwait\n", "1920x1080@60 1280x720@60"),
            ("video=HDMI-A-2:1280x720 video=HDMI-A-1:1920x1080-32@50e,rotate=180", "1920x1080@50 1280x720@50"),
            ("video=HDMI-A-1:1280x720D", "1280x720@60"),
            ("video=HDMI-A-2:1920x1080@60D", ""),
            ("video=HDMI-A-1:1920x1080MR@60D", ""),
            ("video=HDMI-A-1:1920x1080@60i", ""),
            ("video=HDMI-A-1:1024x768@60D", ""),
            ("video=HDMI-A-1:D", ""),
            ("", ""),
        ] {
            let name = |mode: &Mode| format!("{}@{}", mode.name().to_string_lossy(), mode.vrefresh());
            let names: Vec<String> = asked_for(line, "HDMI-A-1").iter().map(name).collect();
            assert_eq!(names.join(" "), expected, "{line}");
        }
    }
}
