//! Moving passwords from the settings file, which any computer can read, to files that only root can.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::settings::{Key, SAVED, Settings};
use super::values;
use crate::text;

pub struct Passwords {
    pub folder: PathBuf,
}

fn password_keys() -> impl Iterator<Item = Key> {
    Key::ALL.into_iter().filter(|key| key.is_password())
}

impl Passwords {
    fn path(&self, key: Key) -> PathBuf {
        self.folder.join(if key == Key::OrganiserPassword { "web_password" } else { key.name() }.replace('_', "-"))
    }

    /// Gives each line that says [`SAVED`] its password.
    pub fn recall(&self, settings: &mut Settings) {
        for key in password_keys() {
            if settings.get(key) == Some(SAVED) {
                let kept = fs::read_to_string(self.path(key)).unwrap_or_default();
                match values::check(key, kept.lines().next().unwrap_or_default()) {
                    Ok(password) => settings.fill_in(key, password),
                    Err(_) => settings.refuse(key, "this card has no such password saved; type it again"),
                }
            }
        }
    }

    pub fn forget_unused(&self, settings: &Settings, is_chessreel_web_on: bool) {
        let is_unused =
            |&key: &Key| settings.get(key).is_none() && !(key == Key::OrganiserPassword && is_chessreel_web_on);
        for key in password_keys().filter(is_unused) {
            let _ = fs::remove_file(self.path(key));
        }
    }

    /// Saves the new passwords, and only then takes them out of `file`, so that no power cut loses one.
    pub fn take_out_of(&self, file: &Path, text: &str, settings: &Settings) -> io::Result<()> {
        if settings.new_passwords().next().is_none() {
            return Ok(());
        }
        fs::create_dir_all(&self.folder)?;
        let mut lines: Vec<String> = text::lines(text).map(str::to_owned).collect();
        for (key, line, password) in settings.new_passwords() {
            replace_privately(&self.path(key), &format!("{password}\n"))?;
            lines[line as usize - 1] = format!("{} = \"{SAVED}\"", key.name());
        }
        if self.is_forgotten_at_restart() {
            return Err(io::Error::other("this system forgets what it saves"));
        }
        let rewrite = || replace_privately(file, &lines.join("\r\n"));
        match rewrite() {
            Err(error) if error.kind() == ErrorKind::ReadOnlyFilesystem => while_writable(file, rewrite),
            outcome => outcome,
        }
    }

    /// Raspberry Pi OS can lay a file system in memory over the card. A trial in some other folder is never taken for that.
    fn is_forgotten_at_restart(&self) -> bool {
        const OVERLAY: rustix::fs::FsWord = 0x794c_7630;
        self.folder.starts_with("/etc") && rustix::fs::statfs(&self.folder).is_ok_and(|disk| disk.f_type == OVERLAY)
    }
}

/// A pulled plug leaves the old file or the new one, and once this returns it leaves the new one.
fn replace_privately(path: &Path, text: &str) -> io::Result<()> {
    let draft = path.with_extension("new");
    let mut file = File::options().write(true).create(true).truncate(true).mode(0o600).open(&draft)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    fs::rename(draft, path)?;
    // FAT writes a renamed file's size and place with the file, and not with its folder.
    file.sync_all()?;
    File::open(path.parent().unwrap_or(path))?.sync_all()
}

/// The drive that starts the Pi is kept read-only, so that a power cut cannot harm it.
fn while_writable(file: &Path, write: impl Fn() -> io::Result<()>) -> io::Result<()> {
    let remount = |options| Command::new("mount").args(["-o", options]).arg(file.parent().unwrap_or(file)).status();
    remount("remount,rw")?;
    let outcome = write();
    remount("remount,ro")?;
    outcome
}
