//! Results on standard output, for people or for programs.

use std::{
    ffi::OsStr,
    fmt::Display,
    io::{self, Write},
};

use serde::Serialize;

/// The `--json` flag.
#[derive(Clone, Copy, clap::Args)]
pub struct Output {
    /// Print one JSON object per line
    #[arg(long)]
    pub json: bool,
}

impl Output {
    /// Prints one result in the chosen form.
    pub fn print(self, result: &(impl Serialize + Display)) -> io::Result<()> {
        if self.json { line(serde_json::to_string(result)?) } else { line(result) }
    }
}

/// Prints a line. Unlike `println!`, it returns an error when the pipe is closed.
pub fn line(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

/// A path or an argument with nothing in it that could steer a terminal.
pub fn printable(text: impl AsRef<OsStr>) -> String {
    text.as_ref().to_string_lossy().replace(char::is_control, "\u{fffd}")
}
