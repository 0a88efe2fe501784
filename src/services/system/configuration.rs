//! The settings as the system's services read them. Each value is escaped for its file, or can hold nothing to escape.

use super::OutputFile;
use super::settings::{Key, Settings};

pub fn files(settings: &Settings, is_chessreel_web_on: bool) -> Vec<OutputFile> {
    let files = [
        ("show.env", Some(show_variables(settings))),
        ("phones.env", settings.has_phones().then(|| phone_variables(settings, is_chessreel_web_on))),
        ("country", settings.get(Key::Country).map(|code| format!("{code}\n"))),
        ("wifi.nmconnection", connection(settings)),
        // smbpasswd asks twice.
        ("share-password", settings.get(Key::SharePassword).map(|password| format!("{password}\n{password}\n"))),
        ("ssh-key", settings.get(Key::SshLogin).map(|key| format!("{key}\n"))),
    ];
    files.into_iter().filter_map(|(name, text)| Some(OutputFile { name, text: text? })).collect()
}

fn show_variables(settings: &Settings) -> String {
    let mut lines = String::from("SETTINGS_PATHS=/run/chessreel-settings/notices");
    if settings.get(Key::SharePassword).is_some() {
        lines += " --live=/srv/chessreel-uploads/boards";
    }
    if let Some(zone) = settings.get(Key::Timezone) {
        lines += &format!("\nTZ={zone}");
    }
    // The country tells which code page an old text file is likely to have.
    match (settings.get(Key::Language), settings.get(Key::Country)) {
        (Some(language), Some(country)) => lines += &format!("\nLANGUAGE={language}_{country}"),
        (Some(language), None) => lines += &format!("\nLANGUAGE={language}"),
        (None, _) => {}
    }
    lines + "\n"
}

fn phone_variables(settings: &Settings, is_chessreel_web_on: bool) -> String {
    let has_organiser = settings.get(Key::OrganiserPassword).is_some() || is_chessreel_web_on;
    let password = " --web-password-file=/run/credentials/chessreel.service/web-password";
    format!("WEB_OPTIONS=--web=0.0.0.0:8064{}\n", if has_organiser { password } else { "" })
}

/// A profile for NetworkManager, which tries it for ever.
fn connection(settings: &Settings) -> Option<String> {
    const HEAD: &str = "[connection]\nid=chessreel\ntype=wifi\n\
                        autoconnect-priority=100\nautoconnect-retries=0\nauth-retries=0\n";
    // Power saving, here turned off, makes a phone's moves late.
    let radio = |name: &str| {
        let bytes: String = name.bytes().map(|byte| format!("{byte};")).collect();
        format!("[wifi]\nssid={bytes}\npowersave=2\n")
    };
    let security = |password: &str| {
        format!("[wifi-security]\nkey-mgmt=wpa-psk\npsk={}\n", password.replace('\\', "\\\\").replace(' ', "\\s"))
    };
    if let Some(name) = settings.get(Key::WifiName) {
        let security = settings.get(Key::WifiPassword).map(security).unwrap_or_default();
        return Some(format!("{HEAD}{}hidden=true\n{security}", radio(name)));
    }
    let (name, password) = settings.get(Key::HotspotName).zip(settings.get(Key::HotspotPassword))?;
    // Every country allows channel 6. The older radios refuse protected management frames, which pmf=1 turns off.
    Some(format!(
        "{HEAD}{}mode=ap\nband=bg\nchannel=6\n{}proto=rsn\npairwise=ccmp\ngroup=ccmp\npmf=1\n\
         [ipv4]\nmethod=shared\naddress1=10.42.0.1/24\n[ipv6]\nmethod=disabled\n",
        radio(name),
        security(password),
    ))
}
