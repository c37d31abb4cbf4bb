//! Installing what the tests need, or saying what to install.

use std::env;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

/// The fonts that phones show, and their Debian packages. Whether text fits depends on them.
const FONTS: [(&str, &str); 3] = [
    ("Roboto", "fonts-roboto-unhinted"),
    ("Noto Naskh Arabic UI", "fonts-noto-ui-core"),
    ("Noto Sans CJK JP", "fonts-noto-cjk"),
];

/// Each program, and the Debian package that has it.
const PROGRAMS: [(&str, &str); 8] = [
    ("chromium", "chromium"),
    ("chromium-headless-shell", "chromium-headless-shell"),
    ("chromedriver", "chromium-driver"),
    ("firefox-esr", "firefox-esr"),
    ("npm", "npm"),
    ("WebKitWebDriver", "webkit2gtk-driver"),
    ("xauth", "xauth"),
    ("xvfb-run", "xvfb"),
];

pub fn run(shell: &Shell) -> Result<()> {
    if has(shell, "rustup") {
        cmd!(shell, "rustup --quiet target add wasm32-unknown-unknown").run()?;
        if !has(shell, "rustfmt") || !has(shell, "cargo-clippy") {
            cmd!(shell, "rustup component add rustfmt clippy").run()?;
        }
    }
    let is_missing =
        |program| !(on_path(program) || program == "firefox-esr" && on_path("firefox"));
    let mut missing: Vec<_> =
        PROGRAMS.into_iter().filter(|&(program, _)| is_missing(program)).collect();
    let lacks_font = |font: &str| cmd!(shell, "fc-list --quiet {font}").quiet().run().is_err();
    missing.extend(FONTS.into_iter().filter(|&(font, _)| lacks_font(font)));
    if !missing.is_empty() {
        install(shell, &missing)?;
    }
    if !has(shell, "geckodriver") {
        // Debian has no package of geckodriver. Unoptimised, it compiles sooner and is fast enough.
        cmd!(shell, "cargo install --locked --debug geckodriver").run()?;
    }
    Ok(cmd!(shell, "npm ci --prefix crates/ui --no-audit --no-fund --loglevel=error").run()?)
}

/// Looks for the file, since not every program answers `--version`.
fn on_path(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

fn has(shell: &Shell, program: &str) -> bool {
    cmd!(shell, "{program} --version").quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

fn install(shell: &Shell, missing: &[(&str, &str)]) -> Result<()> {
    let (programs, packages): (Vec<_>, Vec<_>) = missing.iter().copied().unzip();
    let is_root = cmd!(shell, "id -u").read().is_ok_and(|user| user == "0");
    if !shell.path_exists("/etc/debian_version") || !(is_root || has(shell, "sudo")) {
        bail!(
            "the tests need {}. On Debian: apt-get install {}",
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
