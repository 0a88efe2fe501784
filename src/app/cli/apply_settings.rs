//! `chessreel apply-settings`, which a service of the package runs as root at each start.

use std::path::PathBuf;

use super::terminal::{Failure, print};
use crate::services::system::System;

pub fn run(root: PathBuf) -> Result<(), Failure> {
    let problems = System { root }.apply_settings();
    let problems = problems.map_err(|error| Failure::Input(format!("the settings cannot be applied: {error}")))?;
    problems.iter().try_for_each(|problem| print(problem))
}
