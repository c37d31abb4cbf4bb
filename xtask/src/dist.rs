//! The release archive: the binary, the static site and the manual.

use std::env::consts::{ARCH, OS};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::binary::{self, Profile};

pub fn run(shell: &Shell) -> Result<()> {
    let binary = binary::build(shell, Profile::Release)?;
    shell.create_dir("target")?;
    let name = format!("mancala-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staging = shell.create_temp_dir()?;
    let (parent, folder) = (staging.path(), staging.path().join(&name));

    cmd!(shell, "{binary} export {folder}/site").run()?;
    cmd!(shell, "cp -R {binary} README.md LICENSE-APACHE LICENSE-MIT docs {folder}").run()?;
    cmd!(shell, "tar -czf target/{name}.tar.gz -C {parent} {name}").run()?;
    println!("target/{name}.tar.gz");
    Ok(())
}
