//! The wasm modules and the scripts that load them.

use std::{
    env, fs, mem,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Error, Result, ensure};
use wasm_bindgen_cli_support::{Bindgen, Output};

use crate::{shrink, site::Files};

const TARGET: &str = "wasm32-unknown-unknown";
/// No module can grow past this, whatever it is asked.
const MAX_MEMORY_BYTES: u32 = 95 << 20;

/// A module of the site.
struct Module {
    name: &'static str,
    package: &'static str,
    rustflags: &'static [&'static str],
    /// Every first game downloads it.
    is_shrunk: bool,
}

const MODULES: [Module; 2] = [
    Module {
        name: "page",
        package: "shell",
        is_shrunk: true,
        rustflags: &[
            // The data lies above the stack, and lower addresses are shorter to write.
            "-Clink-arg=-zstack-size=524288",
            // `shrink` follows them.
            "-Clink-arg=--emit-relocs",
            // One `memory.copy` in place of many loads and stores saves a twentieth of the download.
            "-Cllvm-args=-max-store-memcpy=1 -max-store-memmove=1 -max-store-memset=1",
            // These passes make loops longer, and the browser compiles them again anyway.
            "-Cllvm-args=-disable-lsr -disable-machine-licm -replexitval=never",
            // Large frames merged into their callers have offsets that compress badly.
            "-Cllvm-args=-inline-max-stacksize=112 -inline-call-penalty=15 -enable-pre=false",
        ],
    },
    // Older browsers lack SIMD, so only the solver may use it.
    Module {
        name: "solver",
        package: "solver-worker",
        is_shrunk: false,
        // SIMD speeds the table's loops up, but slows the search's straight code down.
        rustflags: &["-Ctarget-feature=+simd128", "-Cno-vectorize-slp"],
    },
];

pub fn build(root: &Path, out: &Path) -> Result<Files> {
    add_target()?;
    // Cargo holds a lock on the outer build's folder. This one is beside it, so that debug, release
    // and lint builds share one wasm build.
    let target_dir = out.ancestors().nth(4).unwrap_or(out).join("page");
    let mut files = Files::new();
    for module in MODULES {
        // In one folder, their different flags would make each rebuild the other's dependencies.
        let mut wasm = fs::read(module.compile(root, &target_dir.join(module.name))?)?;
        if module.is_shrunk {
            shrink::before_bindings(&mut wasm)?;
        }
        let mut output = Bindgen::new()
            .input_bytes(module.name, wasm)
            .out_name(module.name)
            .web(true)?
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        let script = shorten_imports(&mut output);
        let script = minifier::js::minify(&script).map_err(Error::msg)?;
        files.insert(format!("{}.js", module.name), script.to_string().into());
        let wasm = output.wasm_mut();
        let wasm = if module.is_shrunk { shrink::emit(wasm)? } else { wasm.emit_wasm() };
        files.insert(format!("{}_bg.wasm", module.name), wasm);
    }
    Ok(files)
}

impl Module {
    fn compile(&self, root: &Path, target_dir: &Path) -> Result<PathBuf> {
        let mut rustflags = common_rustflags(root)?;
        rustflags.extend(self.rustflags.iter().map(|&flag| flag.to_owned()));
        let mut cargo = Command::new(env::var_os("CARGO").context("CARGO")?);
        cargo
            .current_dir(root)
            .args(["build", "--locked", "--profile=wasm", "--lib", "--target", TARGET])
            .args(["--package", self.package, "--target-dir"])
            .arg(target_dir)
            .env("CARGO_BUILD_BUILD_DIR", target_dir)
            .env("CARGO_ENCODED_RUSTFLAGS", rustflags.join("\x1f"))
            .env_remove("RUSTC_WORKSPACE_WRAPPER");
        ensure!(cargo.status()?.success(), "the page did not build");
        let built = format!("{}.wasm", self.package.replace('-', "_"));
        Ok(target_dir.join(TARGET).join("wasm").join(built))
    }
}

/// Numbers the imports, and gives the script that then provides them. Their own names end in
/// hashes, which do not compress.
fn shorten_imports(output: &mut Output) -> String {
    let mut script = output.js().to_owned();
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let name = mem::replace(&mut import.name, number.to_string());
        script = script.replace(&format!("{name}: "), &format!("{number}: "));
    }
    script
}

/// The outer build's flags are for another target, so these replace them.
fn common_rustflags(root: &Path) -> Result<Vec<String>> {
    let folders = [(home::cargo_home()?, "cargo"), (sysroot()?, "rust"), (root.into(), "mancala")];
    // Or the builder's folders would end up in the page.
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
