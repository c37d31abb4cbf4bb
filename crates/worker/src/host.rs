//! A worker's side of `postMessage`.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::{Report, Request, Wire};

/// The worker's global object.
pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Sends a report to the page.
pub fn report(report: Report) {
    scope().post_message(&Uint8Array::from(&report.to_bytes()[..])).unwrap_throw();
}

/// Hands every request from now on to `handle`, and tells the page so.
pub fn listen(mut handle: impl FnMut(Request) + 'static) {
    let listener = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
        handle(Request::from_bytes(&Uint8Array::new(&event.data()).to_vec()).unwrap_throw());
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    report(Report::Ready);
}
