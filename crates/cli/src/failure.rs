//! How a run that went wrong ends.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

/// Input that the user can correct. It ends the run with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refused(String);

impl Refused {
    /// Refuses the input at `place`, such as a file or a line.
    pub fn at(place: impl Display, cause: impl Display) -> Self {
        Self(format!("{place}: {cause}"))
    }
}

/// Explains a failure on standard error, and gives its exit status.
pub fn report(error: &anyhow::Error) -> ExitCode {
    let io_error = error.downcast_ref::<io::Error>();
    if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // With standard error gone too, the status is all that is left to report with.
    let _ = writeln!(io::stderr(), "mancala: {error:#}");
    ExitCode::from(if error.is::<Refused>() { 2 } else { 1 })
}
