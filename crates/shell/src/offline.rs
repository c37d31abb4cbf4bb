//! The service worker, and news of a new release.

use app::Message;
use gloo_timers::callback::Timeout;
use js_sys::Reflect;
use web_sys::Event;

use crate::{dom, send};

/// The game gets the network to itself for this long.
const DELAY_MILLIS: u32 = 2000;

pub fn install_later() {
    let navigator = dom::window().navigator();
    // Only secure origins have service workers.
    if Reflect::has(&navigator, &"serviceWorker".into()) != Ok(true) {
        return;
    }
    let container = navigator.service_worker();
    let mut had_controller = container.controller().is_some();
    dom::on(&container, "controllerchange", move |_: &Event| {
        if std::mem::replace(&mut had_controller, true) {
            send(Message::NewRelease);
        }
    });
    Timeout::new(DELAY_MILLIS, install).forget();
    // An installed game can stay open for weeks without being loaded again.
    dom::on(&dom::document(), "visibilitychange", |_: &Event| {
        if !dom::document().hidden() {
            install();
        }
    });
}

fn install() {
    wasm_bindgen_futures::spawn_local(async {
        // With no network this fails, and the release that is installed goes on working.
        if let Ok(registration) = dom::window().navigator().service_worker().register("sw.js").await
            && let Ok(update) = web_sys::ServiceWorkerRegistration::from(registration).update()
        {
            let _ = update.await;
        }
    });
}
