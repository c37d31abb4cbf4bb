//! Makes the page's module smaller to download, without changing what it does.

mod locals;
mod order;
mod panics;
mod unused;

use anyhow::Result;

/// For a module as it was linked, with its relocations.
pub fn before_bindings(wasm: &mut [u8]) -> Result<()> {
    let trapped = panics::trap_at_once(wasm)?;
    unused::blank(wasm, &trapped)
}

pub fn emit(module: &mut walrus::Module) -> Result<Vec<u8>> {
    for section in ["linking", "reloc.CODE", "reloc.DATA"] {
        module.customs.remove_raw(section);
    }
    walrus::passes::gc::run(module);
    order::alike_together(&module.emit_wasm())
}
