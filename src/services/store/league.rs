//! The robots' league, kept across a kiosk's restarts.

use std::io;
use std::path::Path;

use super::files;
use crate::show::league::League;

const FILE: &str = "league.json";

impl League {
    /// Returns None if the file is missing or damaged. The league then starts anew.
    pub fn load(folder: &Path) -> Option<League> {
        files::read_json(&folder.join(FILE)).filter(League::is_possible)
    }

    pub fn save(&self, folder: &Path) -> io::Result<()> {
        files::write_json(&folder.join(FILE), self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::kungfu::Robot;

    #[test]
    fn the_first_format_opens_and_a_damaged_file_is_ignored() {
        let folder = tempfile::tempdir().unwrap();
        let load = |text: &str| {
            std::fs::write(folder.path().join(FILE), text).unwrap();
            League::load(folder.path())
        };
        let duel = r#"{"white":"Turbo","black":"Radar","winner":"Radar"}"#;
        let stored = format!(r#"{{"past_seasons":2,"duels":[{duel}],"champions":["Omega"]}}"#);
        let league = load(&stored).unwrap();
        assert_eq!((league.season(), league.table()[0].robot), (3, Robot::Radar));
        assert_eq!(league.champions(), [Robot::Omega]);

        let too_long = stored.replace(duel, &[duel; League::SEASON_DUELS + 1].join(","));
        for damaged in [&stored[..40], &too_long, &stored.replace("Turbo", "Radar"), &stored.replace("Turbo", "Ann")] {
            assert_eq!(load(damaged), None, "{damaged}");
        }
    }
}
