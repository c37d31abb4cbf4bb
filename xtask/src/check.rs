//! Everything that CI checks.

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo test --locked --workspace").run()?;
    Ok(())
}
