//! What `chessreel doctor` finds. It changes nothing on screen.

mod machine;
mod network;

pub use self::machine::{survey_health, survey_machine};
pub use self::network::survey_network;
use super::gamepad::Gamepads;

/// Returns the report's lines, for a person to read.
#[cfg(target_os = "linux")]
pub fn diagnose() -> Vec<String> {
    use super::console;

    let mut lines = vec![format!("window: {}", survey_desktop())];
    lines.extend(super::blanking::warning().map(|warning| format!("blanking: {warning}")));
    lines.extend(console::survey_drm().into_iter().map(|line| format!("drm: {line}")));
    lines.push(format!("fbdev: {}", console::survey_fbdev()));

    let input = console::survey_input();
    if input.found.is_empty() {
        let why = input.refusal.as_deref().unwrap_or("none is plugged in");
        lines.push(format!("keyboard and mouse on the console: {why}"));
    }
    lines.extend(input.found);

    let pads = Gamepads::connect().descriptions();
    lines.extend(pads.iter().map(|pad| format!("pad: {pad}")));
    if pads.len() < input.pads.len() {
        lines.push(format!(
            "pad: of those plugged in ({}), udev has not marked every one as a joystick; if udev is not running, set GILRS_DISABLE_UDEV=1",
            input.pads.join(", ")
        ));
    } else if pads.is_empty() {
        lines.push(format!("pad: {}", input.refusal.as_deref().unwrap_or("none is plugged in")));
    }
    lines.push(format!("clock: {}", survey_clock()));
    lines
}

fn survey_clock() -> String {
    let zone = jiff::tz::TimeZone::system();
    let now = jiff::Timestamp::now().to_zoned_datetime(zone.clone());
    let source = match super::clock::time_source() {
        Some(source) => format!("set by {source}"),
        None => "in doubt, since neither the network nor a battery clock has set it".to_owned(),
    };
    format!("{} in {}, {source}", now.strftime("%Y-%m-%d %H:%M"), zone.iana_name().unwrap_or("the system's zone"))
}

#[cfg(windows)]
pub fn diagnose() -> Vec<String> {
    use super::windows::displays;

    let pads = Gamepads::connect().descriptions();
    let pads = if pads.is_empty() { vec!["none is plugged in".to_owned()] } else { pads };
    displays::use_true_pixels();
    let mut lines = vec![format!("window: {}", displays::list().describe())];
    lines.extend(pads.into_iter().map(|pad| format!("pad: {pad}")));
    lines.push(format!("clock: {}", survey_clock()));
    lines
}

#[cfg(target_os = "linux")]
fn survey_desktop() -> String {
    use x11rb::connection::Connection;

    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let Some(name) = variable("DISPLAY") else {
        return match variable("WAYLAND_DISPLAY") {
            Some(_) => "DISPLAY is not set; on a Wayland desktop, install and turn on XWayland".to_owned(),
            None => "DISPLAY is not set, so there is no desktop".to_owned(),
        };
    };
    let (connection, screen) = match x11rb::connect(None) {
        Ok((connection, number)) => {
            let screen = connection.setup().roots[number].clone();
            (connection, screen)
        }
        Err(error) => return format!("the X display {name} does not answer ({error})"),
    };
    if !matches!(screen.root_depth, 24 | 32) {
        format!("the X display {name} has {}-bit colour; set it to 24-bit", screen.root_depth)
    } else if x11_dl::xlib::Xlib::open().is_err() || x11_dl::xcursor::Xcursor::open().is_err() {
        "a library is missing: install libx11-6 and libxcursor1".to_owned()
    } else {
        let displays = super::x11::list_displays(&connection, screen.root);
        let parts = if displays.area(2).is_some() { format!(" ({})", displays.describe()) } else { String::new() };
        format!("the X display {name}: {}x{}{parts}", screen.width_in_pixels, screen.height_in_pixels)
    }
}
