//! Makes the page's module smaller to download, with no change to what it does until it panics.

mod locals;
mod order;
mod panics;
mod unused;

use anyhow::Result;
use wasmparser::{Validator, WasmFeatures};

/// For a module as it was linked, with its relocations.
pub fn before_bindings(wasm: &mut [u8]) -> Result<()> {
    // Later kinds of instruction could jump in ways that `panics` does not know.
    Validator::new_with_features(WasmFeatures::WASM2).validate_all(wasm)?;
    let trapped = panics::trap_at_once(wasm)?;
    unused::blank(wasm, &trapped)
}

pub fn emit(module: &mut walrus::Module) -> Result<Vec<u8>> {
    for section in ["linking", "reloc.CODE", "reloc.DATA", "target_features"] {
        module.customs.remove_raw(section);
    }
    walrus::passes::gc::run(module);
    // The second pass sees the numbers that the first gave, and the twins that it made.
    order::alike_together(&order::alike_together(&module.emit_wasm())?)
}
