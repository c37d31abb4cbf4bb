//! Builds the page into `$OUT_DIR/site`, for the binary to embed.

mod language;
mod site;
mod wasm;

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

/// The folders in `crates` that the page is built from.
const PAGE_CRATES: &[&str] = &[
    "kalah",
    "reader",
    "engine",
    "worker",
    "solver-worker",
    "app",
    "coach",
    "words-build",
    "words",
    "ui",
    "shell",
];
/// Tests are left out: they are no part of the page, and change often.
const WATCHED_PARTS: [&str; 10] = [
    "src",
    "static",
    "styles",
    "messages",
    "book.bin",
    "weights.bin",
    "fair-starts.txt",
    "puzzles.txt",
    "build.rs",
    "Cargo.toml",
];

fn main() -> Result<()> {
    let directory = |name| env::var_os(name).map(PathBuf::from).context(name);
    let out = directory("OUT_DIR")?;
    let manifest = directory("CARGO_MANIFEST_DIR")?;
    let root = manifest.ancestors().nth(2).context("the crate is outside its workspace")?;
    let parts = PAGE_CRATES
        .iter()
        .flat_map(|name| WATCHED_PARTS.map(|part| root.join("crates").join(name).join(part)));
    let workspace = ["Cargo.toml", "Cargo.lock"].map(|file| root.join(file));
    for path in parts.chain(workspace).filter(|path| path.exists()) {
        println!("cargo::rerun-if-changed={}", path.display());
    }
    println!("cargo::rustc-env=CONTENT_SECURITY_POLICY={}", ui::document::CONTENT_SECURITY_POLICY);
    let modules = wasm::build(root, &out)?;
    site::write(root, modules, &out.join("site"))
}

fn is_release() -> bool {
    env::var("PROFILE").is_ok_and(|profile| profile == "release")
}
