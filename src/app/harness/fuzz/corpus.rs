//! What a target starts from: its seeds and its dictionary.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::{MEMBER_DIVIDER, Target};

/// libFuzzer takes no longer word.
const MAX_WORD_BYTES: usize = 64;

impl Target {
    /// `root` is the project's folder.
    pub fn seeds(&self, root: &Path) -> io::Result<Vec<Vec<u8>>> {
        let mut seeds = Vec::new();
        for pattern in self.seeds {
            let (path, ending) = pattern.split_once('*').unwrap_or((pattern, ""));
            for file in files(&root.join(path), ending)? {
                seeds.push(if self.members.is_empty() { fs::read(file)? } else { unpacked(&file, self.members)? });
            }
        }
        Ok(seeds)
    }

    /// In libFuzzer's format. With no sanitizer, it cannot see the strings that a parser compares with.
    pub fn dictionary(&self, root: &Path) -> io::Result<String> {
        let mut words = BTreeSet::new();
        for path in self.code {
            for file in files(&root.join("src").join(path), ".rs")? {
                let code = fs::read_to_string(file)?;
                let strings = code.lines().flat_map(|line| line.split('"').skip(1).step_by(2));
                let is_word = |word: &&str| (1..=MAX_WORD_BYTES).contains(&word.len());
                words.extend(strings.flat_map(str::split_whitespace).filter(is_word).map(str::to_owned));
                words.extend(code.chars().filter(|c| !c.is_ascii()).map(String::from));
            }
        }
        let escaped = |word: &str| word.bytes().map(|byte| format!("\\x{byte:02x}")).collect::<String>();
        Ok(words.iter().map(|word| format!("\"{}\"\n", escaped(word))).collect())
    }
}

/// At least one, so that a file that has moved is noticed.
fn files(path: &Path, ending: &str) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut unseen = vec![path.to_owned()];
    while let Some(next) = unseen.pop() {
        if next.is_dir() {
            for child in fs::read_dir(next)? {
                unseen.push(child?.path());
            }
        } else if next.is_file() && next.to_string_lossy().ends_with(ending) {
            files.push(next);
        }
    }
    if files.is_empty() {
        return Err(io::Error::other(format!("there is no file {}*{ending}", path.display())));
    }
    files.sort();
    Ok(files)
}

/// A member that is missing is an empty part.
fn unpacked(path: &Path, members: &[&str]) -> io::Result<Vec<u8>> {
    if path.extension().is_some_and(|extension| extension == "xls") {
        let mut stream = Vec::new();
        cfb::open(path)?.open_stream(members[0])?.read_to_end(&mut stream)?;
        return Ok(stream);
    }
    let mut archive = ZipArchive::new(File::open(path)?)?;
    let mut parts = vec![Vec::new(); members.len()];
    for (name, part) in members.iter().zip(&mut parts) {
        if let Ok(mut member) = archive.by_name(name) {
            member.read_to_end(part)?;
        }
    }
    Ok(parts.join(MEMBER_DIVIDER))
}
