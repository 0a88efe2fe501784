//! Which of a display's modes to use.

use crate::raster::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeInfo {
    pub size: Size,
    pub hertz: u32,
    pub is_interlaced: bool,
    /// The preferred mode has the panel's own size.
    pub is_preferred: bool,
}

/// The index of the best mode.
///
/// With a size wanted, that is the smallest mode that holds it, or else the largest. Otherwise it is
/// the panel's own if that is at most 1080p, or else the largest such mode of the panel's shape.
pub fn choose(infos: &[ModeInfo], wanted: Option<Size>) -> Option<usize> {
    let panel = infos.iter().find(|info| info.is_preferred).map(|info| info.size);
    let score = |info: &ModeInfo| {
        let Size { width, height } = info.size;
        let area = info.size.area() as i64;
        // The show is drawn 60 times a second.
        let refresh = (-i64::from(info.hertz.abs_diff(60)), info.is_preferred);
        if let Some(wanted) = wanted {
            let holds = width >= wanted.width && height >= wanted.height;
            return ([holds, !info.is_interlaced, false, false, false], if holds { -area } else { area }, refresh);
        }
        let fits_full_hd = width.max(height) <= Size::FULL_HD.width && width.min(height) <= Size::FULL_HD.height;
        let is_smooth = info.hertz >= 50;
        let has_shape = panel.is_some_and(|panel| (shape(panel) / shape(info.size) - 1.0).abs() < 0.07);
        let criteria = [fits_full_hd, !info.is_interlaced, is_smooth, panel == Some(info.size), has_shape];
        (criteria, if fits_full_hd { area } else { -area }, refresh)
    };
    // Among equal modes the last wins, and the kernel lists the best first.
    (0..infos.len()).rev().max_by_key(|&index| score(&infos[index]))
}

fn shape(size: Size) -> f64 {
    f64::from(size.width) / f64::from(size.height)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TV_4K: &str = "3840x2160@60* 4096x2160@24 1920x1080@120 1920x1080@60i 1920x1080@50 1920x1080@60 1280x720@60";

    /// Modes are written `WxH@HZ`, then `i` if interlaced and `*` if preferred.
    fn chosen(modes: &str, wanted: Option<(i32, i32)>) -> Option<&str> {
        let info = |mode: &&str| {
            let numbers: Vec<i32> = mode.split(['x', '@', 'i', '*']).filter_map(|part| part.parse().ok()).collect();
            ModeInfo {
                size: Size { width: numbers[0], height: numbers[1] },
                hertz: numbers[2] as u32,
                is_interlaced: mode.contains('i'),
                is_preferred: mode.contains('*'),
            }
        };
        let modes: Vec<&str> = modes.split_whitespace().collect();
        let infos: Vec<ModeInfo> = modes.iter().map(info).collect();
        choose(&infos, wanted.map(|(width, height)| Size { width, height })).map(|index| modes[index])
    }

    #[test]
    fn unless_told_it_is_at_most_1080p() {
        for (modes, expected) in [
            (TV_4K, "1920x1080@60"),
            ("1366x768@60* 1920x1080@60 1280x720@60", "1366x768@60*"),
            ("1920x1080@60i* 1920x1080@24 1280x720@50 720x576@50", "1280x720@50"),
            ("1920x1200@60* 1920x1080@60 1680x1050@60", "1680x1050@60"),
            ("1080x1920@60* 640x480@60", "1080x1920@60*"),
            ("1024x768@60 800x600@60", "1024x768@60"),
            ("3840x2160@60* 2560x1440@60", "3840x2160@60*"),
            ("720x576@50i*", "720x576@50i*"),
        ] {
            assert_eq!(chosen(modes, None), Some(expected), "{modes}");
        }
        assert_eq!(chosen("", None), None);
    }

    #[test]
    fn a_wanted_size_gets_the_smallest_mode_that_holds_it() {
        assert_eq!(chosen(TV_4K, Some((3840, 2160))), Some("3840x2160@60*"));
        assert_eq!(chosen(TV_4K, Some((1280, 720))), Some("1280x720@60"));
        assert_eq!(chosen(TV_4K, Some((1000, 1000))), Some("1920x1080@60"));
        assert_eq!(chosen("1024x768@60* 800x600@60", Some((1920, 1080))), Some("1024x768@60*"));
    }
}
