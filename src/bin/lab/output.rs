//! Standard output and standard error, either of which may be closed or full.

use std::fmt::Display;
use std::io::{ErrorKind, Write, stderr, stdout};

/// Prints a line of results. If the reader has closed the pipe, as `head` does, the program ends
/// quietly.
pub fn result(line: impl Display) -> Result<(), String> {
    match writeln!(stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        written => written.map_err(|error| format!("cannot write the result: {error}")),
    }
}

/// Prints a line on standard error. If that fails, there is nowhere left to say so.
pub fn note(line: impl Display) {
    let _ = writeln!(stderr(), "{line}");
}
