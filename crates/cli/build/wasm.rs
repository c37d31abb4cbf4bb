//! The wasm modules and the scripts that load them.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Error, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::site::Files;

const TARGET: &str = "wasm32-unknown-unknown";
/// No module can grow past this, whatever it is asked.
const MAX_MEMORY_BYTES: u32 = 95 << 20;

/// Each module's name in the site, and its package.
const MODULES: [(&str, &str); 3] =
    [("page", "shell"), ("levels", "levels-worker"), ("solver", "solver-worker")];

pub fn build(root: &Path, out: &Path) -> Result<Files> {
    add_target()?;
    // Cargo holds a lock on the outer build's folder. This one is beside it, so that debug, release
    // and lint builds share one wasm build.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("page");
    let mut cargo = Command::new(env::var_os("CARGO").context("CARGO")?);
    cargo
        .current_dir(root)
        .args(["build", "--locked", "--profile=wasm", "--lib", "--target", TARGET, "--target-dir"])
        .arg(&target_dir)
        .args(MODULES.map(|(_, package)| format!("--package={package}")))
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", rustflags(root)?.join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER");
    ensure!(cargo.status()?.success(), "the page did not build");

    let mut files = Files::new();
    for (name, package) in MODULES {
        let built = format!("{}.wasm", package.replace('-', "_"));
        let mut output = Bindgen::new()
            .input_path(target_dir.join(TARGET).join("wasm").join(built))
            .out_name(name)
            .web(true)?
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        let script = minifier::js::minify(output.js()).map_err(Error::msg)?;
        files.insert(format!("{name}.js"), script.to_string().into());
        files.insert(format!("{name}_bg.wasm"), output.wasm_mut().emit_wasm());
    }
    Ok(files)
}

/// The outer build's flags are for another target, so these replace them.
fn rustflags(root: &Path) -> Result<Vec<String>> {
    let folders = [(home::cargo_home()?, "cargo"), (sysroot()?, "rust"), (root.into(), "mancala")];
    // Or the builder's folders would end up in the page.
    let remaps = folders.map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()));
    let own = [
        "-Ctarget-feature=+simd128".to_owned(),
        format!("-Clink-arg=--max-memory={MAX_MEMORY_BYTES}"),
    ];
    Ok(own.into_iter().chain(remaps).collect())
}

fn sysroot() -> Result<PathBuf> {
    let rustc =
        Command::new(env::var_os("RUSTC").context("RUSTC")?).arg("--print=sysroot").output()?;
    Ok(String::from_utf8(rustc.stdout)?.trim().into())
}

fn add_target() -> Result<()> {
    if !sysroot()?.join("lib/rustlib").join(TARGET).exists() {
        let added = Command::new("rustup").args(["target", "add", TARGET]).status();
        ensure!(
            added.is_ok_and(|status| status.success()),
            "Rust's {TARGET} target is missing, and `rustup target add {TARGET}` could not add it"
        );
    }
    Ok(())
}
