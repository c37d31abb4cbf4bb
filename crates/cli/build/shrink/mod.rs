//! Makes the page's module smaller to download, without changing what it does.

mod order;
mod panics;

use anyhow::Result;

pub fn emit(module: &mut walrus::Module) -> Result<Vec<u8>> {
    panics::trap_at_once(module);
    panics::blank_locations(module);
    order::alike_together(&module.emit_wasm())
}
