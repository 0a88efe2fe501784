use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::services::readers::notice::read_markdown;

const TEMPLATE: &str = include_str!("../../../packaging/system/chessreel-settings.txt");
const KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";

/// A folder that stands for a Pi with Samba and SSH installed.
struct Pi(TempDir);

impl Pi {
    fn new() -> Pi {
        let pi = Pi(tempfile::tempdir().unwrap());
        pi.put("usr/sbin/smbd", "");
        pi.put("usr/sbin/sshd", "");
        pi
    }

    fn put(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn start(&self) -> Vec<String> {
        System { root: self.0.path().to_owned() }.apply_settings().unwrap()
    }

    fn start_with(&self, content: impl AsRef<[u8]>) -> Vec<String> {
        self.put("boot/firmware/chessreel-settings.txt", content);
        self.start()
    }

    fn file(&self) -> String {
        fs::read_to_string(self.0.path().join("boot/firmware").join(FILE_NAME)).unwrap()
    }

    fn output(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(OUTPUT_FOLDER).join(name)).ok()
    }

    fn outputs(&self) -> [Option<String>; 6] {
        ["show.env", "phones.env", "country", "wifi.nmconnection", "share-password", "ssh-key"]
            .map(|name| self.output(name))
    }
}

fn filled_in() -> String {
    let values = [
        ("country", "de"),
        ("timezone", "europe/berlin"),
        ("language", "Deutsch"),
        ("wifi_name", "Bürgerhaus Süd"),
        ("wifi_password", "secret of the hall"),
        ("organiser_password", "secret & $pawn %d"),
        ("share_password", "secret#bishop"),
        ("ssh_key", &format!("{KEY} me@laptop")),
    ];
    let fill = |text: String, (key, value): &(&str, &str)| {
        text.replace(&format!("\n{key} = \"\""), &format!("\n{key} = \"{value}\""))
    };
    values.iter().fold(TEMPLATE.replace("\"off\"", "\"on\""), fill)
}

#[test]
fn the_untouched_file_has_every_key_and_turns_nothing_on() {
    let manual = include_str!("../../../docs/raspberry-pi.md");
    for name in Key::ALL.map(Key::name) {
        assert!(TEMPLATE.contains(&format!("\n{name} = ")) && manual.contains(&format!("`{name}`")), "{name}");
    }
    let pi = Pi::new();
    assert_eq!((pi.start(), pi.start_with(TEMPLATE)), (vec![], vec![]));
    assert_eq!(pi.outputs()[1..], [None, None, None, None, None]);
    assert_eq!(pi.file(), TEMPLATE);
}

#[test]
fn passwords_leave_the_file_and_still_work_at_the_next_start() {
    let pi = Pi::new();
    assert_eq!(pi.start_with(filled_in()), [""; 0]);
    let first = pi.outputs();
    let [show, phones, country, wifi, share, ssh] = first.clone().map(Option::unwrap);
    assert!(show.ends_with("/boards\nTZ=Europe/Berlin\nLANGUAGE=de_DE\n"), "{show}");
    assert!(phones.contains("--web-password-file") && wifi.contains("\npsk=secret\\sof\\sthe\\shall\n"));
    assert_eq!([country, share, ssh], ["DE\n", "secret#bishop\nsecret#bishop\n", &format!("{KEY}\n")]);

    assert!(!pi.file().contains("secret") && pi.file().contains("\r\nwifi_password = \"(saved)\"\r\n"));
    assert_eq!(pi.file().lines().count(), TEMPLATE.lines().count());
    for path in ["etc/chessreel/web-password", "run/chessreel-settings/wifi.nmconnection"] {
        assert_eq!(pi.0.path().join(path).metadata().unwrap().permissions().mode() & 0o777, 0o600, "{path}");
    }
    assert_eq!((pi.start(), pi.outputs()), (vec![], first));
}

#[test]
fn each_way_in_which_notepad_saves_reads_alike() {
    let clean = Pi::new();
    clean.start_with(filled_in());
    let text = filled_in().replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.clone().into_bytes(), utf16, encoding_rs::WINDOWS_1252.encode(&text).0.into_owned()] {
        let pi = Pi::new();
        assert_eq!((pi.start_with(bytes), pi.outputs(), pi.file()), (vec![], clean.outputs(), clean.file()));
    }
}

#[test]
fn a_password_is_taken_as_it_was_typed() {
    for (typed, meant) in [
        ("00123456", "00123456"),
        ("0x1234abcd # new", "0x1234abcd"),
        ("1_000_000.50", "1_000_000.50"),
        ("2027-03-05", "2027-03-05"),
        ("“curly quotes”", "curly quotes"),
        (r#""back\slash""#, r"back\slash"),
        (r#"'a"b\n#c=d'"#, r#"a"b\n#c=d"#),
    ] {
        assert_eq!(Settings::parse(&format!("Wi-Fi Password={typed}")).get(Key::WifiPassword), Some(meant), "{typed}");
    }
}

#[test]
fn a_mistake_costs_only_its_line_and_is_never_quoted() {
    for (line, cause) in [
        ("wifi_pasword = \"hush-hush\"", "did you mean wifi_password?"),
        ("hush-hush", "expected a name"),
        ("hush = hush", "no such setting"),
        ("organiser_password = \"hush\"", "8 to 100"),
        ("organiser_password = \"hush-hush", "two quotes"),
        ("organiser_password = hush-hush#1", "two quotes"),
        (r#"organiser_password = "hush\nhush""#, "two quotes"),
        ("share_password = \"(saved)\"", "type it again"),
        ("hotspot_name = \"hush\"", "fill in hotspot_password"),
        ("wifi_password = \"hush-hush\"", "fill in wifi_name"),
        ("timezone = \"../hush\"", "Europe/London"),
        ("country = \"XQ\"", "two letters"),
        ("phones = \"off\"", "line 1 already"),
        (&format!("ssh_key = 'command=\"hush\" {KEY}'"), ".pub file"),
        (&"hush".repeat(2000), "limit"),
    ] {
        let pi = Pi::new();
        let problems = pi.start_with(format!("phones = on\n{line}\nlanguage = en\n"));
        let [problem] = &problems[..] else { panic!("{line}: {problems:?}") };
        assert!(problem.starts_with("chessreel-settings.txt, line 2: ") && problem.contains(cause), "{problem}");
        assert!(!pi.output("notices/problems.md").unwrap().contains("hush"), "{problem}");
        assert_eq!(pi.output("phones.env").unwrap(), "WEB_OPTIONS=--web=0.0.0.0:8064\n");
        assert!(pi.output("show.env").unwrap().ends_with("\nLANGUAGE=en\n"));
    }
}

#[test]
fn a_network_whose_password_has_a_mistake_is_not_left_open() {
    for kind in ["wifi", "hotspot"] {
        let pi = Pi::new();
        assert_eq!(pi.start_with(format!("{kind}_name = Club\n{kind}_password = short")).len(), 1);
        assert_eq!((pi.output("wifi.nmconnection"), pi.output("notices/hotspot.md")), (None, None));
    }
}

#[test]
fn the_password_on_the_tv_opens_nothing_else() {
    let pi = Pi::new();
    let passwords = ["hotspot", "organiser", "share"].map(|kind| format!("{kind}_password = knight2f3\n")).concat();
    assert_eq!(pi.start_with(format!("hotspot_name = Club\nphones = on\n{passwords}")).len(), 2);
    assert!(!pi.output("phones.env").unwrap().contains("password") && pi.output("share-password").is_none());
    assert!(pi.output("wifi.nmconnection").unwrap().contains("\npmf=1\n"));
}

#[test]
fn a_saved_password_outlasts_a_slip_but_not_its_line() {
    let pi = Pi::new();
    pi.start_with("share_password = bishop-c4");
    assert_eq!(pi.start_with("shar_password = \"(saved)\"").len(), 1);
    assert_eq!(pi.start_with("share_password = \"(saved)\""), [""; 0]);
    pi.start_with("share_password = \"\"");
    assert_eq!(fs::read_dir(pi.0.path().join(PASSWORD_FOLDER)).unwrap().count(), 0);
}

#[test]
fn what_chessreel_web_has_set_stays() {
    let pi = Pi::new();
    pi.put("etc/systemd/system/chessreel.service.d/web.conf", "");
    pi.put("etc/chessreel/web-password", "rook-to-d1\n");
    pi.start_with(TEMPLATE);
    assert!(pi.output("phones.env").is_none() && pi.0.path().join("etc/chessreel/web-password").exists());
}

proptest! {
    #![proptest_config(crate::testing::seeded(100))]

    #[test]
    fn the_tv_gives_the_hotspot_as_it_is(name in "[!-~é]{1,12}( [!-~]{1,5})?", password in "[!-~]{8,20}") {
        let pi = Pi::new();
        let [typed_name, typed_password] = [&name, &password].map(|text| toml_edit::Value::from(text.as_str()));
        let problems = pi.start_with(format!("hotspot_name = {typed_name}\nhotspot_password = {typed_password}"));
        prop_assert_eq!(problems, [""; 0]);
        let blocks = read_markdown(&pi.output("notices/hotspot.md").unwrap()).unwrap().blocks;
        prop_assert!(blocks[1].text.ends_with(&name) && blocks[2].text.ends_with(&password));
        let unescaped = blocks[2].links[0].split("\\\\").map(|part| part.replace('\\', "")).collect::<Vec<_>>();
        prop_assert_eq!(unescaped.join("\\"), format!("WIFI:T:WPA;S:{name};P:{password};;"));
    }

    #[test]
    fn no_value_adds_a_line_to_any_file(
        key in prop::sample::select(&Key::ALL[..]),
        value in r#"(\\n|\\r|\\u000a|\\|"|'|\u{2028}|\u{85}|\x00|\[ipv4\]|EVIL=1|\$\(id\)|#| |long-enough){1,6}"#,
    ) {
        let pi = Pi::new();
        let others = filled_in().replace(&format!("\n{} =", key.name()), "\n#");
        pi.start_with(format!("{others}\n{} = \"{value}\"", key.name()));
        for text in pi.outputs().into_iter().take(4).flatten() {
            let mut lines = text.split(crate::text::is_unprintable).filter(|line| !line.starts_with("psk="));
            prop_assert!(!lines.any(|line| ["EVIL", "[ipv4]", "$"].iter().any(|word| line.contains(word))), "{text}");
        }
        prop_assert!(pi.output("share-password").is_none_or(|text| text.lines().count() == 2));
    }
}
