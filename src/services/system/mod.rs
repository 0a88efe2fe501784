//! The settings of a Raspberry Pi, from the text file on its card: Wi-Fi, phones, the share and SSH.
//!
//! Root applies them once at each start. They become files in memory, which the package's services read, so a line
//! that is deleted leaves nothing behind. Only the passwords are kept.

mod configuration;
mod notices;
mod passwords;
mod settings;
#[cfg(test)]
mod tests;
mod values;

use std::fs;
use std::io::{self, ErrorKind};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};

use self::passwords::Passwords;
use self::settings::{Key, Settings};
use crate::show::content::Source;
use crate::text::Unplayable;

const FILE_NAME: &str = "chessreel-settings.txt";
const MAX_FILE_MIB: u64 = 1;
/// The passwords are kept here. `chessreel-web` keeps the organiser's in the same file.
const PASSWORD_FOLDER: &str = "etc/chessreel";
const OUTPUT_FOLDER: &str = "run/chessreel-settings";

/// The computer that the settings are for. Tests give it a folder in the place of `/`.
pub struct System {
    pub root: PathBuf,
}

impl System {
    fn has(&self, path: &str) -> bool {
        self.root.join(path).symlink_metadata().is_ok()
    }

    fn is_chessreel_web_on(&self) -> bool {
        self.has("etc/systemd/system/chessreel.service.d/web.conf")
    }

    /// Applies the settings, and returns the problems that the TV will name.
    pub fn apply_settings(&self) -> io::Result<Vec<String>> {
        let file = self.root.join("boot/firmware").join(FILE_NAME);
        let mut settings = Settings::default();
        if file.exists() {
            match Source::File(file.clone()).read_text(MAX_FILE_MIB, "settings file") {
                Ok(text) => settings = self.read(&file, &text),
                Err(why) => settings.mistakes.push(why),
            }
        }
        settings.mistakes.sort_by_key(|mistake| mistake.line);

        // The card's own start leaves a line here for a broken update or drive.
        let card_problems = fs::read_to_string(self.root.join("run/chessreel-card/problems")).unwrap_or_default();
        let problems = notices::problems(&card_problems, &settings);
        let mut files = configuration::files(&settings, self.is_chessreel_web_on());
        files.extend(notices::files(&settings, &problems));
        self.write_output(&files)?;
        Ok(problems)
    }

    fn read(&self, file: &Path, text: &str) -> Settings {
        let mut settings = Settings::parse(text);
        let passwords = Passwords { folder: self.root.join(PASSWORD_FOLDER) };
        passwords.recall(&mut settings);
        settings.check_together(self.is_chessreel_web_on());
        if !self.has("usr/sbin/smbd") {
            settings.refuse(Key::SharePassword, "the share needs Samba; type: sudo apt install samba");
        }
        if !self.has("usr/sbin/sshd") {
            settings.refuse(Key::SshLogin, "it needs an SSH server; type: sudo apt install openssh-server");
        } else if self.has("etc/systemd/system/multi-user.target.wants/ssh.service") {
            settings.refuse(Key::SshLogin, "this system's own SSH server is on, so give the key to that");
        }
        if settings.mistakes.is_empty() {
            passwords.forget_unused(&settings, self.is_chessreel_web_on());
        }
        if let Err(error) = passwords.take_out_of(file, text, &settings) {
            settings.mistakes.push(Unplayable::new(format!("the passwords work, but are still in the file: {error}")));
        }
        settings
    }

    fn write_output(&self, files: &[OutputFile]) -> io::Result<()> {
        let folder = self.root.join(OUTPUT_FOLDER);
        match fs::remove_dir_all(&folder) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        // Nobody else can look in until each file has its own permissions.
        fs::DirBuilder::new().recursive(true).mode(0o700).create(&folder)?;
        fs::create_dir(folder.join("notices"))?;
        for OutputFile { name, text } in files {
            // The show reads the notices. Only root reads the rest.
            let mode = if name.ends_with(".md") { 0o644 } else { 0o600 };
            fs::write(folder.join(name), text)?;
            fs::set_permissions(folder.join(name), fs::Permissions::from_mode(mode))?;
        }
        fs::set_permissions(folder, fs::Permissions::from_mode(0o755))
    }
}

/// A file in [`OUTPUT_FOLDER`]. The service that reads it starts only if it is there.
struct OutputFile {
    name: &'static str,
    text: String,
}
