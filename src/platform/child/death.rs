//! Why a child is gone.

use std::fmt;
use std::process::ExitStatus;

use super::{ChildKind, MAX_MEMORY_MIB, MAX_SILENCE, MAX_UNSENT_MIB};
use crate::text::printable;

const MAX_QUOTED_CHARACTERS: usize = 200;

/// It is displayed as the rest of a sentence that begins with the child's name.
#[derive(Debug, PartialEq, Eq)]
pub enum Death {
    /// It has exited, or a signal has killed it. `errors` is the end of its standard error.
    Ended { status: ExitStatus, errors: String },
    /// It asked for more memory than its cap allows.
    OutOfMemory,
    /// It has sent no heartbeat for too long.
    Silent,
    /// It does not read what it is sent.
    Deaf,
    /// What it has sent is no message.
    Garbled,
}

impl Death {
    pub(super) fn of(status: ExitStatus, errors: &[u8], kind: ChildKind) -> Death {
        let errors = String::from_utf8_lossy(errors).into_owned();
        // Rust writes this line and then aborts. The signal alone could as well mean a stack overflow.
        if kind == ChildKind::Ours && errors.lines().any(|line| line.starts_with("memory allocation of ")) {
            Death::OutOfMemory
        } else {
            Death::Ended { status, errors }
        }
    }
}

impl fmt::Display for Death {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Death::Ended { status, errors } => {
                write!(out, "has ended with {}", status.to_string().replacen(':', "", 1))?;
                // After a panic's message, Rust adds a note on backtraces.
                let last_line =
                    errors.lines().map(str::trim).rfind(|line| !line.is_empty() && !line.starts_with("note: "));
                last_line.map_or(Ok(()), |line| write!(out, ": {:.MAX_QUOTED_CHARACTERS$}", printable(line)))
            }
            Death::OutOfMemory => write!(out, "passed the limit of {MAX_MEMORY_MIB} MiB of memory"),
            Death::Silent => write!(out, "was silent for the limit of {} seconds", MAX_SILENCE.as_secs()),
            Death::Deaf => write!(out, "left more than the limit of {MAX_UNSENT_MIB} MiB unread"),
            Death::Garbled => write!(out, "sent something that is no message"),
        }
    }
}
