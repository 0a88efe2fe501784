//! Each folder of `src/` may use only those before it.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 9] = ["text", "chess", "raster", "sound", "show", "view", "platform", "services", "app"];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// A file without its tests, which may read their data with the help of any layer.
fn product_code(file: &Path) -> String {
    let is_test = file.iter().any(|part| part == "tests" || part == "tests.rs");
    let text = if is_test { String::new() } else { fs::read_to_string(file).unwrap() };
    text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
}

#[test]
fn no_layer_uses_a_later_one() {
    // Tests run in the project's folder.
    let source = Path::new("src");
    let mut folders: Vec<PathBuf> = fs::read_dir(source).unwrap().map(|entry| entry.unwrap().path()).collect();
    folders.retain(|path| path.is_dir());
    assert_eq!(folders.len(), LAYERS.len(), "{folders:?}");

    for (place, layer) in LAYERS.iter().enumerate() {
        for file in files_in(&source.join(layer)) {
            let code = product_code(&file);
            assert!(!code.contains("crate::{"), "{} hides its layers in a group", file.display());
            for later in &LAYERS[place + 1..] {
                let paths = ["crate", "super::super"].map(|start| format!("{start}::{later}"));
                assert!(!paths.iter().any(|path| code.contains(path)), "{} uses {later}", file.display());
            }
        }
    }
}
