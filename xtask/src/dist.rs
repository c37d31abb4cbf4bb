//! The release archive: the binary, the static site and the manual.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo build --locked --release --target-dir target").run()?;
    let binary = shell.current_dir().join(format!("target/release/mancala{EXE_SUFFIX}"));
    let name = format!("mancala-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staging = shell.create_temp_dir()?;
    let (parent, folder) = (staging.path(), staging.path().join(&name));

    cmd!(shell, "{binary} export {folder}/site").run()?;
    cmd!(shell, "cp -R {binary} README.md LICENSE-APACHE LICENSE-MIT docs {folder}").run()?;
    cmd!(shell, "tar -czf target/{name}.tar.gz -C {parent} {name}").run()?;
    println!("target/{name}.tar.gz");
    Ok(())
}
