//! Everything that CI checks, and the quick part of it for everyday use.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{dist, setup};

/// Leaves out the `mancala` package, whose build makes the wasm and whose tests drive browsers.
pub fn quick(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    Ok(cmd!(shell, "cargo test --locked --workspace --exclude=mancala").run()?)
}

pub fn run(shell: &Shell) -> Result<()> {
    setup::run(shell)?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "npm run --prefix crates/ui --silent lint").run()?;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    let modules = ["--package=shell", "--package=solver-worker"];
    let wasm = ["--all-features", "--target=wasm32-unknown-unknown"];
    cmd!(shell, "cargo clippy --locked --lib {modules...} {wasm...} -- -D warnings").run()?;
    let fuzz = "--manifest-path=.fuzz/Cargo.toml";
    cmd!(shell, "cargo fmt {fuzz} --check").run()?;
    cmd!(
        shell,
        "cargo clippy --locked {fuzz} --no-default-features --target-dir=target -- -D warnings"
    )
    .run()?;
    cmd!(shell, "cargo test --locked --workspace").run()?;
    dist::check(shell)
}
