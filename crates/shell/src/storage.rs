//! The browser's two storages, and its clock.

use app::{Clock, Message, Refused, Storage};
use js_sys::{Date, Object};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::{dom, send};

/// Follows what other tabs do.
pub fn listen() {
    for (event, in_front) in [("storage", false), ("focus", true), ("pageshow", true)] {
        dom::on(&dom::window(), event, move |_: &Event| send(Message::StorageChanged { in_front }));
    }
}

/// Asks the browser not to evict the page's storage. A refusal is ignored.
pub fn ask_to_keep() {
    if dom::navigator_has("storage")
        && let Ok(asking) = dom::window().navigator().storage().persist()
    {
        wasm_bindgen_futures::spawn_local(async { drop(asking.await) });
    }
}

pub enum WebStorage {
    Local,
    Session,
}

impl WebStorage {
    /// Even asking for the storage throws where it is blocked.
    fn open(&self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => dom::window().local_storage().ok()?,
            Self::Session => dom::window().session_storage().ok()?,
        }
    }
}

impl Storage for WebStorage {
    fn keys(&self) -> Vec<String> {
        let keys = self.open().map(|storage| Object::keys(storage.unchecked_ref::<Object>()));
        keys.into_iter().flatten().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.open().and_then(|storage| storage.set_item(key, value).ok()).ok_or(Refused)
    }

    fn remove(&self, key: &str) {
        let _ = self.open().map(|storage| storage.remove_item(key));
    }
}

pub struct DeviceClock;

impl Clock for DeviceClock {
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "whole milliseconds"
    )]
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    #[expect(clippy::cast_possible_truncation, reason = "whole minutes")]
    fn minutes_ahead(&self) -> i32 {
        -Date::new_0().get_timezone_offset() as i32
    }
}
