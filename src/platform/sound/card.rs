//! Which ALSA device is the TV's.

use std::fs;
use std::path::Path;

const DEFAULT_DEVICE: &str = "default";
/// These are a Pi's HDMI cards, each with its socket. A Pi 2 or 3 has the first, and a 4 or 5 the others.
const HDMI_CARDS: [(&str, &str); 3] = [("vc4hdmi", "HDMI-A-1"), ("vc4hdmi0", "HDMI-A-1"), ("vc4hdmi1", "HDMI-A-2")];
pub const SYSTEM_CLASSES: &str = "/sys/class";

/// A desktop has its own choice of output, and so has whoever names a card.
pub fn choose_device() -> String {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_chosen = ["DISPLAY", "WAYLAND_DISPLAY", "ALSA_CARD"].into_iter().any(is_set);
    let card = if is_chosen { None } else { hdmi_card(Path::new(SYSTEM_CLASSES)) };
    // These cards take only IEC958 frames, which `sysdefault` makes and `plughw` does not.
    card.map_or_else(|| DEFAULT_DEVICE.to_owned(), |card| format!("sysdefault:CARD={card}"))
}

/// Returns the names by which ALSA knows the sound cards.
pub fn card_names(classes: &Path) -> Vec<String> {
    let cards = fs::read_dir(classes.join("sound")).into_iter().flatten().flatten();
    let ids = cards.filter_map(|card| fs::read_to_string(card.path().join("id")).ok());
    let mut names: Vec<String> = ids.map(|id| id.trim().to_owned()).collect();
    names.sort();
    names
}

/// With no TV awake it is still an HDMI card, which fails until one is. The default may be the jack, which never would.
fn hdmi_card(classes: &Path) -> Option<&'static str> {
    let names = card_names(classes);
    let present = HDMI_CARDS.into_iter().filter(|(card, _)| names.iter().any(|name| name == card));
    present.min_by_key(|(_, socket)| !has_tv(classes, socket)).map(|(card, _)| card)
}

/// A socket that is forced on counts as connected, but only a TV gives an EDID.
fn has_tv(classes: &Path, socket: &str) -> bool {
    let connectors = fs::read_dir(classes.join("drm")).into_iter().flatten().flatten();
    connectors
        .filter(|connector| connector.file_name().to_string_lossy().ends_with(socket))
        .any(|connector| fs::read(connector.path().join("edid")).is_ok_and(|edid| !edid.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_card_is_that_of_the_socket_with_a_tv() {
        let classes = tempfile::tempdir().unwrap();
        let card_after = |name: &str, text: &str| {
            let path = classes.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
            hdmi_card(classes.path())
        };
        assert_eq!(card_after("sound/card0/id", "Headphones\n"), None);
        assert_eq!(card_after("sound/card1/id", "vc4hdmi0\n"), Some("vc4hdmi0"));
        assert_eq!(card_after("sound/card2/id", "vc4hdmi1\n"), Some("vc4hdmi0"));
        assert_eq!(card_after("drm/card1-HDMI-A-1/edid", ""), Some("vc4hdmi0"));
        assert_eq!(card_after("drm/card1-HDMI-A-2/edid", "a TV"), Some("vc4hdmi1"));
    }
}
