//! The worker for Easy, Medium and Hard. Their moves take milliseconds, so none is interrupted.

use engine::{Lookahead, Seed};
use wasm_bindgen::prelude::*;
use worker::{Answer, Job, Report, Request, host};

/// Smaller than the default allocator, and every first game downloads this module.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    host::listen(|Request { ticket, job }| {
        if let Job::Move { position, level, seed } = job
            && let Some(pit) =
                Lookahead::of(level).and_then(|player| player.choose(position, Seed(seed)))
        {
            host::report(Report::About(ticket, Answer::Move { pit, proven: false }));
        }
    });
}
