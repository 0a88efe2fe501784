//! Lists the built-in movies and playlists, and cuts the text faces down to their common characters.

use std::error::Error;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("builtin.rs"), builtin_table()?)?;
    fs::write(out.join("regular.ttf"), subset(ttf_noto_sans::REGULAR)?)?;
    fs::write(out.join("bold.ttf"), subset(ttf_noto_sans::BOLD)?)?;
    Ok(())
}

/// fontdue builds every glyph as it loads a font, which is 7 MB for Noto Sans. So it gets only those of western text.
fn subset(file: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = font_subset::Font::opentype(file)?;
    let common = (' '..='ÿ').chain('\u{2010}'..='\u{2026}').chain(['−']);
    Ok(font.subset(&common.filter(|&c| font.contains_char(c)).collect())?.to_opentype())
}

/// A file that is added to `movies/` or `playlists/` is compiled in with no change to the code.
fn builtin_table() -> Result<String, Box<dyn Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let mut files = Vec::new();
    for folder in ["movies", "playlists"] {
        println!("cargo::rerun-if-changed={folder}");
        collect(&root.join(folder), &mut files)?;
    }
    files.sort();

    let mut table = String::from("&[\n");
    for file in &files {
        let name = file.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
        // A full path would go stale when the checkout moves, since this script is not run again then.
        writeln!(table, r#"    ({name:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {name:?}))),"#)?;
    }
    table.push(']');
    Ok(table)
}

fn collect(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            collect(&entry.path(), files)?;
        } else {
            files.push(entry.path());
        }
    }
    Ok(())
}
