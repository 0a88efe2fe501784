//! What the tests of several modules share.

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, so that a failure can be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2005), failure_persistence: None, ..Config::default() }
}

/// Makes a folder that holds these files, each with its text.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = root.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    root
}

/// The files of a folder in `tests/data` that have this extension.
pub fn data_files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(folder);
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> = paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
    files.sort();
    assert!(!files.is_empty());
    files
}

/// Stands in for a bug that a file named like `panic-in-load.txt` sets off at that `step`.
pub fn panic_if_named(step: &str, source: &crate::show::content::Source) {
    assert!(!source.name().contains(&format!("panic-in-{step}")), "a bug in {step}");
}
