//! Long or timed tasks need a release build, which `cargo xtask` is not.

use anyhow::Result;
use xshell::{Shell, cmd};

/// Runs the task, if need be by giving this command line to a release build.
pub fn run(shell: &Shell, task: impl FnOnce() -> Result<()>) -> Result<()> {
    if !cfg!(debug_assertions) {
        return task();
    }
    let arguments = std::env::args_os().skip(1);
    let manifest = shell.current_dir().join("tools/xtask/Cargo.toml");
    // Paths among the arguments are relative to where the user is.
    let _folder = shell.push_dir(std::env::current_dir()?);
    Ok(cmd!(shell, "cargo run --quiet --release --manifest-path {manifest} --example xtask")
        .arg("--")
        .args(arguments)
        .quiet()
        .run()?)
}
