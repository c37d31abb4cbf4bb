//! The browser's two storages, and its clock.

use std::cell::Cell;

use app::{Clock, Message, Refused, Storage};
use gloo_timers::callback::Timeout;
use js_sys::{Date, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::{dom, send};

/// A browser sends an event for each key, and another tab may have changed thousands.
const GATHERING_MILLIS: u32 = 30;

thread_local! {
    static IS_GATHERING: Cell<bool> = const { Cell::new(false) };
}

/// Follows what other tabs do.
pub fn listen() {
    dom::on(&dom::window(), "storage", |_: &Event| {
        if !IS_GATHERING.replace(true) {
            let catch_up = || {
                IS_GATHERING.set(false);
                send(Message::StorageChanged { in_front: false });
            };
            Timeout::new(GATHERING_MILLIS, catch_up).forget();
        }
    });
    for event in ["focus", "pageshow"] {
        dom::on(&dom::window(), event, |_: &Event| {
            send(Message::StorageChanged { in_front: true });
        });
    }
}

pub fn ask_to_keep() {
    let asking =
        dom::navigator_has("storage").then(|| dom::window().navigator().storage().persist());
    wasm_bindgen_futures::spawn_local(async {
        let is_kept = match asking {
            Some(Ok(asking)) => asking.await.is_ok_and(|answer| answer.is_truthy()),
            _ => false,
        };
        send(Message::StorageKept(is_kept));
    });
}

/// Apple's browser engine deletes a site's storage after a week without a visit, unless the site is on the home screen.
pub fn is_wiped_weekly() -> bool {
    let vendor = Reflect::get(&dom::window().navigator(), &"vendor".into());
    let is_webkit =
        vendor.ok().and_then(|it| it.as_string()).is_some_and(|it| it.starts_with("Apple"));
    is_webkit && !dom::navigator_has("standalone")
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
