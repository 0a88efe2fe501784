//! libFuzzer on the target that `FUZZ_TARGET` names. `run` drives it.
//!
//! With no target, it writes each one's seeds and dictionary to the present folder, and prints their names.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs, io, process};

use chessreel::harness::fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let Ok(name) = env::var("FUZZ_TARGET") else {
        write_corpora().expect("the seeds can be copied");
        process::exit(0);
    };
    TARGETS.iter().find(|target| target.name == name).expect("FUZZ_TARGET names a target")
});

fn write_corpora() -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for target in TARGETS {
        let name = target.name;
        fs::create_dir_all(name)?;
        for (number, seed) in target.seeds(&root)?.iter().enumerate() {
            fs::write(format!("{name}/seed-{number}"), seed)?;
        }
        fs::write(format!("{name}.dict"), target.dictionary(&root)?)?;
        println!("{name}");
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&TARGET), |bytes: &[u8]| (TARGET.run)(bytes));
