//! Builds the wasm modules with cargo, and the scripts that load them with wasm-bindgen.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{is_release, site::Files};

const TARGET: &str = "wasm32-unknown-unknown";
/// No module's memory can grow past this size.
const MAX_MEMORY_BYTES: u32 = 95 << 20;

/// A wasm module of the site.
struct Module {
    name: &'static str,
    package: &'static str,
    rustflags: &'static [&'static str],
}

const MODULES: [Module; 2] = [
    Module { name: "page", package: "shell", rustflags: &[] },
    // Older browsers lack SIMD, so only the solver may use it.
    Module {
        name: "solver",
        package: "solver-worker",
        // SIMD speeds up the endgame table's loops, but slows the search's straight-line code.
        rustflags: &["-Ctarget-feature=+simd128", "-Cno-vectorize-slp"],
    },
];

pub fn build(root: &Path, out: &Path) -> Result<Files> {
    add_target()?;
    let profile = if is_release() { "wasm-release" } else { "wasm-dev" };
    // Cargo locks the outer build's folder, so the wasm is built in `target/page`.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("page");
    let mut files = Files::new();
    for module in MODULES {
        // In a shared folder, the modules' different flags would rebuild each other's dependencies.
        let wasm = module.compile(root, profile, &target_dir.join(module.name))?;
        let mut output = Bindgen::new()
            .input_path(wasm)
            .out_name(module.name)
            .web(true)?
            .omit_default_module_path(false)
            // Function names make a debug build's stack traces readable.
            .remove_name_section(is_release())
            .remove_producers_section(true)
            .generate_output()?;
        files.insert(format!("{}.js", module.name), output.js().into());
        files.insert(format!("{}_bg.wasm", module.name), output.wasm_mut().emit_wasm());
    }
    Ok(files)
}

impl Module {
    fn compile(&self, root: &Path, profile: &str, target_dir: &Path) -> Result<PathBuf> {
        let mut rustflags = common_rustflags()?;
        rustflags.extend(self.rustflags.iter().map(|&flag| flag.to_owned()));
        let mut cargo = Command::new(env::var_os("CARGO").context("CARGO")?);
        cargo
            .current_dir(root)
            .args(["build", "--locked", "--lib", "--profile", profile, "--target", TARGET])
            .args(["--package", self.package, "--target-dir"])
            .arg(target_dir)
            .env("CARGO_BUILD_BUILD_DIR", target_dir)
            // The outer build's flags are for another target, so they are replaced.
            .env("CARGO_ENCODED_RUSTFLAGS", rustflags.join("\x1f"))
            .env_remove("RUSTC_WORKSPACE_WRAPPER");
        ensure!(cargo.status()?.success(), "the page did not build");
        let built = format!("{}.wasm", self.package.replace('-', "_"));
        Ok(target_dir.join(TARGET).join(profile).join(built))
    }
}

fn common_rustflags() -> Result<Vec<String>> {
    // Panic messages name source files, and must not give away the folders of the build machine.
    let folders = [(home::cargo_home()?, "cargo"), (sysroot()?, "rust")];
    let remaps = folders.map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()));
    Ok([format!("-Clink-arg=--max-memory={MAX_MEMORY_BYTES}")].into_iter().chain(remaps).collect())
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
