//! Writes the man pages and shell completions under a folder that stands for `/usr/share`.

use std::fs::{self, File};
use std::path::PathBuf;

use clap_complete::Shell;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let share = PathBuf::from(std::env::args_os().nth(1).ok_or("expected a folder")?);
    let folder = |name| fs::create_dir_all(share.join(name)).map(|()| share.join(name));

    clap_mangen::generate_to(chessreel::command_line(), folder("man/man1")?)?;
    for (shell, place, name) in [
        (Shell::Bash, "bash-completion/completions", "chessreel"),
        (Shell::Zsh, "zsh/vendor-completions", "_chessreel"),
        (Shell::Fish, "fish/vendor_completions.d", "chessreel.fish"),
    ] {
        let mut file = File::create(folder(place)?.join(name))?;
        clap_complete::generate(shell, &mut chessreel::command_line(), "chessreel", &mut file);
    }
    Ok(())
}
