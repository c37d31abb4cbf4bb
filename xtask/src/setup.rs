//! Installing what the tests need, or saying what to install.

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

/// Each program, and the Debian package that has it.
const PROGRAMS: [(&str, &str); 4] = [
    ("chromium", "chromium"),
    ("chromedriver", "chromium-driver"),
    ("firefox-esr", "firefox-esr"),
    ("npm", "npm"),
];

pub fn run(shell: &Shell) -> Result<()> {
    if has(shell, "rustup") {
        cmd!(shell, "rustup --quiet target add wasm32-unknown-unknown").run()?;
        if !has(shell, "rustfmt") || !has(shell, "cargo-clippy") {
            cmd!(shell, "rustup component add rustfmt clippy").run()?;
        }
    }
    let is_missing =
        |program| !(has(shell, program) || program == "firefox-esr" && has(shell, "firefox"));
    let missing: Vec<_> =
        PROGRAMS.into_iter().filter(|&(program, _)| is_missing(program)).collect();
    if !missing.is_empty() {
        install(shell, &missing)?;
    }
    if !has(shell, "geckodriver") {
        cmd!(shell, "cargo install --locked geckodriver").run()?;
    }
    Ok(cmd!(shell, "npm ci --prefix crates/ui --no-audit --no-fund --loglevel=error").run()?)
}

fn has(shell: &Shell, program: &str) -> bool {
    cmd!(shell, "{program} --version").quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

fn install(shell: &Shell, missing: &[(&str, &str)]) -> Result<()> {
    let (programs, packages): (Vec<_>, Vec<_>) = missing.iter().copied().unzip();
    let is_root = cmd!(shell, "id -u").read().is_ok_and(|user| user == "0");
    if !shell.path_exists("/etc/debian_version") || !(is_root || has(shell, "sudo")) {
        bail!(
            "the tests need these programs on the PATH: {}. On Debian: apt-get install {}",
            programs.join(", "),
            packages.join(" ")
        );
    }
    let apt = |arguments: &[&str]| {
        let (program, rest) = if is_root { ("apt-get", None) } else { ("sudo", Some("apt-get")) };
        cmd!(shell, "{program} {rest...} --quiet --yes {arguments...}")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()
    };
    apt(&["update"])?;
    Ok(apt(&[&["install"], &packages[..]].concat())?)
}
