//! The shelf's storage in a browser.

use std::cell::RefCell;

use js_sys::{Array, Date, Function, Intl::DateTimeFormat, JSON, Object};
use wasm_bindgen::prelude::*;
use web::{
    app::Message,
    shelf::{Change, News, Refused, Shelf, Storage},
};
use web_sys::Event;

use crate::{dom, send};

thread_local! {
    static SHELF: RefCell<Shelf<LocalStorage>> = const { RefCell::new(Shelf::new(LocalStorage)) };
    /// Made once: making a formatter costs far more than using it, and the list has 20 dates.
    static FORMAT_DATE: Function = {
        let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_throw();
        DateTimeFormat::new(&Array::new(), style.unchecked_ref()).format()
    };
}

pub fn with_shelf<T>(action: impl FnOnce(&mut Shelf<LocalStorage>) -> T) -> T {
    SHELF.with_borrow_mut(action)
}

pub fn apply(change: &Change) {
    pass_on(with_shelf(|shelf| shelf.apply(change)));
}

fn pass_on(news: Vec<News>) {
    news.into_iter().map(Message::Shelf).for_each(send);
}

/// Follows what other tabs do.
pub fn listen() {
    for (event, in_front) in [("storage", false), ("focus", true), ("pageshow", true)] {
        dom::on(&dom::window(), event, move |_: &Event| {
            pass_on(with_shelf(|shelf| shelf.catch_up(in_front)));
        });
    }
}

pub struct LocalStorage;

/// Even asking for the storage throws where it is blocked.
fn storage() -> Option<web_sys::Storage> {
    dom::window().local_storage().ok()?
}

impl Storage for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let keys = storage().map(|storage| Object::keys(storage.unchecked_ref::<Object>()));
        keys.into_iter().flatten().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        storage().and_then(|storage| storage.set_item(key, value).ok()).ok_or(Refused)
    }

    fn remove(&mut self, key: &str) {
        let _ = storage().map(|storage| storage.remove_item(key));
    }

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "whole milliseconds"
    )]
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    #[expect(clippy::cast_precision_loss, reason = "exact for 285,000 years")]
    fn date(&self, millis: u64) -> String {
        let date = FORMAT_DATE.with(|format| format.call1(&JsValue::NULL, &(millis as f64).into()));
        date.ok().and_then(|date| date.as_string()).unwrap_or_default()
    }
}
