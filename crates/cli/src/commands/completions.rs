//! `mancala completions`: a completion script for a shell.

use std::io::{self, Write};

use anyhow::Result;
use clap_complete::Shell;

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<()> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "mancala", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
