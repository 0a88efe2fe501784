//! `chessreel init`.

use std::path::Path;

use super::terminal::{Failure, print};
use crate::services::store::template;

const FILES: [(&str, &[u8]); 3] = [
    ("chessreel.toml", include_bytes!("../../../assets/starter/chessreel.toml")),
    ("welcome.md", include_bytes!("../../../assets/starter/welcome.md")),
    ("standings.csv", include_bytes!("../../../assets/starter/standings.csv")),
];

pub fn run(folder: &Path) -> Result<(), Failure> {
    let refusal = |error| Failure::unwritable_folder(folder, "nothing", &error);
    std::fs::create_dir_all(folder).map_err(refusal)?;
    for (name, bytes) in FILES {
        print(&template::write_new(folder, name, bytes).map_err(refusal)?.report(folder))?;
    }
    print(&format!("Edit these, add your own files, and watch the result with: chessreel \"{}\"", folder.display()))
}
