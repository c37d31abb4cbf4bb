//! Building the `mancala` binary.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

#[derive(Clone, Copy)]
pub enum Profile {
    /// Quicker to build, but its page is larger and slower than the page that players get.
    Debug,
    Release,
}

/// Builds the binary, and gives its path.
pub fn build(shell: &Shell, profile: Profile) -> Result<PathBuf> {
    let release = matches!(profile, Profile::Release).then_some("--release");
    let messages =
        cmd!(shell, "cargo build --locked {release...} --message-format=json-render-diagnostics")
            .read()?;
    let executable = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    messages.lines().rev().find_map(executable).context("cargo built no binary")
}
