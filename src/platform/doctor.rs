//! What `chessreel doctor` finds.

use super::Gamepads;

/// Lines for a person to read.
pub fn diagnose() -> Vec<String> {
    Gamepads::connect().names().into_iter().map(|name| format!("pad: {name}")).collect()
}
