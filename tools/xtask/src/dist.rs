//! The release archive (the binary, the static site and the manual), and a check of both ways to install.

use std::{
    env::consts::{ARCH, OS},
    path::Path,
};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::binary::{self, Profile};

pub fn run(shell: &Shell) -> Result<()> {
    let binary = binary::build(shell, Profile::Release)?;
    shell.create_dir("target")?;
    let archive = format!("target/{}.tar.gz", name());
    pack(shell, &binary, archive.as_ref())?;
    println!("{archive}");
    Ok(())
}

fn name() -> String {
    format!("mancala-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"))
}

fn pack(shell: &Shell, binary: &Path, archive: &Path) -> Result<()> {
    let (staging, name) = (shell.create_temp_dir()?, name());
    let (parent, folder) = (staging.path(), staging.path().join(&name));
    cmd!(shell, "{binary} export {folder}/site").run()?;
    cmd!(shell, "cp -R {binary} README.md CHANGELOG.md LICENSE-APACHE LICENSE-MIT docs {folder}")
        .run()?;
    Ok(cmd!(shell, "tar -czf {archive} -C {parent} {name}").run()?)
}

/// Installs from a git URL, packs and unpacks that binary, and runs both away from any source.
pub fn check(shell: &Shell) -> Result<()> {
    let scratch = shell.create_temp_dir()?;
    let root = scratch.path().join("root");
    // A new repository has the uncommitted work too, and is whole even if this clone is shallow.
    // With its path and its commit's date fixed, cargo compiles the same sources only once.
    let repository = shell.current_dir().join("target/install-check");
    shell.remove_path(&repository)?;
    cmd!(shell, "git init --quiet {repository}").run()?;
    let git = || {
        cmd!(
            shell,
            "git --git-dir={repository}/.git --work-tree=. -c user.name=check -c user.email= -c commit.gpgsign=false"
        )
        .envs(["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"].map(|name| (name, "2000-01-01T00:00:00Z")))
    };
    git().args(["add", "--all"]).run()?;
    git().args(["commit", "--quiet", "--message=check"]).run()?;
    // A debug build in the tests' own target folder finds its dependencies compiled already.
    cmd!(
        shell,
        "cargo install --locked --debug --git file://{repository} --root {root} --target-dir target"
    )
    .run()?;
    shell.remove_path(repository)?;

    let (installed, archive) = (root.join("bin/mancala"), scratch.path().join("release.tar.gz"));
    pack(shell, &installed, &archive)?;
    let _outside = shell.push_dir(scratch.path());
    cmd!(shell, "tar -xzf {archive}").run()?;
    let unpacked = scratch.path().join(name());
    for (binary, site) in [(installed, "first"), (unpacked.join("mancala"), "second")] {
        let solve = cmd!(shell, "{binary} solve 4 4 4 4 4 4 0 4 4 4 4 4 4 0");
        let answer = solve.env("MANCALA_CACHE_DIR", scratch.path()).read()?;
        ensure!(answer.contains("wins by 8"), "{} answered: {answer}", binary.display());
        cmd!(shell, "{binary} export {site}").run()?;
        cmd!(shell, "diff -r {site} {unpacked}/site").run()?;
    }
    Ok(())
}
