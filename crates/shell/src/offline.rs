//! The service worker, and news of a new release.

use app::Message;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, ServiceWorkerRegistration, Url};

use crate::{dom, language_in_use, send};

const SCRIPT: &str = "sw.js";
/// Caching for offline play waits this long, so as not to slow the start of the game.
const DELAY_MILLIS: u32 = 2000;

pub fn install_later() {
    if !dom::navigator_has("serviceWorker") {
        return;
    }
    let mut was_ours = is_controller_ours();
    dom::on(&dom::window().navigator().service_worker(), "controllerchange", move |_: &Event| {
        if std::mem::replace(&mut was_ours, is_controller_ours()) {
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

/// Until our service worker is installed, another app's worker with a wider scope may be in control.
fn is_controller_ours() -> bool {
    let ours = dom::window().location().href().and_then(|page| Url::new_with_base(SCRIPT, &page));
    let controller = dom::window().navigator().service_worker().controller();
    ours.is_ok_and(|ours| controller.is_some_and(|it| it.script_url() == ours.href()))
}

/// Has this release and the language in use cached, and looks for a newer release.
pub fn install() {
    if !dom::navigator_has("serviceWorker") {
        return;
    }
    let is_controlled = is_controller_ours();
    wasm_bindgen_futures::spawn_local(async move {
        // With no network this fails, and the release that is installed goes on working.
        let Ok(registration) = dom::window().navigator().service_worker().register(SCRIPT).await
        else {
            return;
        };
        // Software that blocks service workers may answer with nothing, instead of refusing.
        let Ok(registration) = registration.dyn_into::<ServiceWorkerRegistration>() else { return };
        // A worker that controls the page has seen the language's fetch, and a message to it could
        // delay the installation of the next release. After a hard reload, no worker is in control.
        let bypassed = registration.active().filter(|_| !is_controlled);
        for worker in [registration.installing(), bypassed].into_iter().flatten() {
            let _ = worker.post_message(&language_in_use().into());
        }
        if let Ok(update) = registration.update() {
            let _ = update.await;
        }
    });
}
