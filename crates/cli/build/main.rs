//! Builds the page into `$OUT_DIR/site`, for the binary to embed.

mod site;
mod wasm;

use std::{env, path::PathBuf};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let directory = |name| env::var_os(name).map(PathBuf::from).context(name);
    let out = directory("OUT_DIR")?;
    let manifest = directory("CARGO_MANIFEST_DIR")?;
    let root = manifest.ancestors().nth(2).context("the crate is outside its workspace")?;
    for input in
        ["Cargo.toml", "Cargo.lock", "crates/kalah", "crates/engine", "crates/web", "crates/worker"]
    {
        let input = root.join(input);
        // Tests are no part of the page, and change often.
        let parts =
            ["src", "static", "styles", "book.bin", "Cargo.toml"].map(|part| input.join(part));
        for path in
            parts.iter().filter(|part| part.exists()).chain(input.is_file().then_some(&input))
        {
            println!("cargo::rerun-if-changed={}", path.display());
        }
    }
    println!("cargo::rustc-env=CONTENT_SECURITY_POLICY={}", web::document::CONTENT_SECURITY_POLICY);
    let modules = wasm::build(root, &out)?;
    site::write(root, modules, &out.join("site"))
}
