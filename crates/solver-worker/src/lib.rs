//! The worker for Perfect and the coach.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use engine::{Book, Sizes};
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{future_to_promise, spawn_local};
use web_sys::{MessageChannel, Response};
use worker::{Report, Thinker, host};

/// How long the first job waits for the book. A stalled download must not hold up the game.
const BOOK_WAIT_MILLIS: i32 = 4_000;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    let thinker = Rc::new(RefCell::new(Thinker::new(Sizes::PAGE, Book::default())));
    // The download goes on after the wait, so a late book still serves later jobs.
    let loading = future_to_promise(load_book(Rc::clone(&thinker)));
    spawn_local(async move {
        let in_time = Promise::race(&Array::of2(&loading, &reject_after(BOOK_WAIT_MILLIS)));
        if in_time.await.is_err() {
            host::report(Report::NoBook);
        }
        serve(thinker);
    });
}

fn reject_after(millis: i32) -> Promise {
    Promise::new(&mut |_, reject| {
        host::scope()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&reject, millis)
            .unwrap_throw();
    })
}

async fn load_book(thinker: Rc<RefCell<Thinker>>) -> Result<JsValue, JsValue> {
    let book = fetch_book().await.ok_or(JsValue::UNDEFINED)?;
    thinker.borrow_mut().set_book(book);
    Ok(JsValue::UNDEFINED)
}

async fn fetch_book() -> Option<Book> {
    let response: Response = host::scope().fetch_with_str("book.bin").await.ok()?.unchecked_into();
    let bytes = response.array_buffer().ok()?.await.ok()?;
    Book::from_bytes(&Uint8Array::new(&bytes).to_vec()).ok()
}

/// Each slice ends with a message to this worker itself. That lets the page's requests in between
/// slices, without the delay that browsers add to timers.
fn serve(thinker: Rc<RefCell<Thinker>>) {
    let channel = MessageChannel::new().unwrap_throw();
    let is_queued = Rc::new(Cell::new(false));
    let next_slice = {
        let (channel, is_queued) = (channel.clone(), Rc::clone(&is_queued));
        move || {
            if !is_queued.replace(true) {
                channel.port2().post_message(&JsValue::NULL).unwrap_throw();
            }
        }
    };

    let (sliced, again) = (Rc::clone(&thinker), next_slice.clone());
    let slice = Closure::<dyn FnMut()>::new(move || {
        is_queued.set(false);
        let mut thinker = sliced.borrow_mut();
        thinker.think().into_iter().for_each(host::report);
        if thinker.is_busy() {
            again();
        }
    });
    channel.port1().set_onmessage(Some(slice.into_js_value().unchecked_ref()));

    host::listen(move |request| {
        thinker.borrow_mut().accept(request);
        next_slice();
    });
}
