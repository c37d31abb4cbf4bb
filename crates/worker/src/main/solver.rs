//! The worker for Perfect and the coach.

use std::{cell::RefCell, rc::Rc};

use engine::{Book, Sizes};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, Response};
use worker::{Report, Thinker, host};

fn main() {
    wasm_bindgen_futures::spawn_local(async {
        let book = fetch_book().await;
        if book.is_none() {
            host::report(Report::NoBook);
        }
        serve(Thinker::new(Sizes::PAGE, book.unwrap_or_default()));
    });
}

async fn fetch_book() -> Option<Book> {
    let response: Response = host::scope().fetch_with_str("book.bin").await.ok()?.unchecked_into();
    let bytes = response.array_buffer().ok()?.await.ok()?;
    Book::from_bytes(&Uint8Array::new(&bytes).to_vec()).ok()
}

/// Each slice ends with a message to this worker itself. That lets the page's requests in between
/// slices, without the delay that browsers add to timers.
fn serve(thinker: Thinker) {
    let thinker = Rc::new(RefCell::new(thinker));
    let channel = MessageChannel::new().unwrap_throw();
    let next_slice = {
        let channel = channel.clone();
        move || channel.port2().post_message(&JsValue::NULL).unwrap_throw()
    };

    let (sliced, again) = (Rc::clone(&thinker), next_slice.clone());
    let slice = Closure::<dyn FnMut()>::new(move || {
        let mut thinker = sliced.borrow_mut();
        thinker.think().into_iter().for_each(host::report);
        if thinker.is_busy() {
            again();
        }
    });
    channel.port1().set_onmessage(Some(slice.into_js_value().unchecked_ref()));

    host::listen(move |request| {
        let mut thinker = thinker.borrow_mut();
        if !thinker.is_busy() {
            next_slice();
        }
        thinker.accept(request);
    });
}
