//! Fetching a language's words. `boot.js` picks the first language, and rewords the document.

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use words::{Language, Words};

use crate::{
    dom, intl::Intl, language_in_use, receive_language, receive_words, transfer::fetch_asset,
};

const ENGLISH: &str = "en";
/// The page stands still while it waits for words, so it does not wait long.
const PATIENCE_MILLIS: u32 = 5000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = mancala, js_name = firstPack)]
    static FIRST_PACK: Promise;
    #[wasm_bindgen(js_namespace = mancala, js_name = useLanguage)]
    fn use_language(tag: &str) -> Promise;
}

fn words(tag: &'static str, pack: Option<String>) -> Option<Words> {
    Words::from_pack(pack?, Intl::new(tag))
}

async fn first_english() -> Option<Words> {
    words(ENGLISH, use_language(ENGLISH).await.ok()?.as_string())
}

async fn first_choice() -> Option<Words> {
    let pack = FIRST_PACK.with(Promise::clone).await.ok()?.as_string();
    words(Language::known_tag(&dom::root().get_attribute("lang")?)?, pack)
}

/// A first game's words in the visitor's language, or else in English.
pub fn load(then: fn(Words)) {
    spawn_local(async move {
        let mut found = first_choice().await;
        if found.is_none() {
            found = first_english().await;
        }
        match found {
            Some(words) => then(words),
            None => drop(dom::element("failed").remove_attribute("hidden")),
        }
    });
}

/// Fetches a first game's words in another language. A later change overtakes this one.
pub fn change(tag: &str) {
    // A backup may name a language that this release does not have.
    let Some(tag) = Language::known_tag(tag) else { return };
    let pack = use_language(tag);
    spawn_local(async move {
        match pack.await {
            Ok(pack) if pack.is_undefined() => {}
            pack => receive_language(words(tag, pack.ok().and_then(|pack| pack.as_string()))),
        }
    });
}

/// Fetches all of a language's words, or else changes to English. If that is slow, the page hears
/// of a failure first and the words later.
pub fn complete(tag: &'static str) {
    spawn_local(async move {
        let _patience = Timeout::new(PATIENCE_MILLIS, move || receive_words(tag, None));
        let found = words(tag, fetch_asset(&format!("{tag}.pack")).await);
        if found.is_none()
            && tag != ENGLISH
            && tag == language_in_use()
            && let Some(english) = first_english().await
        {
            return receive_language(Some(english));
        }
        receive_words(tag, found);
    });
}
