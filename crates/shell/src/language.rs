//! Fetching a language's words. `boot.js` picks the first language, and rewords the document.

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use words::{LANGUAGES, Words};

use crate::{dom, intl::Intl, transfer::fetch_asset};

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

/// The tag of the document's language.
pub fn current() -> String {
    dom::root().get_attribute("lang").unwrap_or_default()
}

fn words(pack: Option<String>) -> Option<Words> {
    Words::from_pack(pack?, Intl::new(current()))
}

async fn first_words(pack: Promise) -> Option<Words> {
    words(pack.await.ok()?.as_string())
}

/// A first game's words in the visitor's language, or else in English.
pub fn load(then: fn(Words)) {
    spawn_local(async move {
        let mut found = first_words(FIRST_PACK.with(Promise::clone)).await;
        if found.is_none() {
            found = first_words(use_language(ENGLISH)).await;
        }
        match found {
            Some(words) => then(words),
            None => drop(dom::element("failed").remove_attribute("hidden")),
        }
    });
}

/// A first game's words in another language. `then` hears nothing if a later change overtakes it.
pub fn change(tag: &str, then: fn(Option<Words>)) {
    // A backup may name a language that this release does not have.
    if !LANGUAGES.iter().any(|it| it.0 == tag) {
        return;
    }
    let pack = use_language(tag);
    spawn_local(async move {
        match pack.await {
            Ok(pack) if pack.is_undefined() => {}
            pack => then(words(pack.ok().and_then(|pack| pack.as_string()))),
        }
    });
}

/// All of the current language's words, or else all of English. If that is slow, `then` hears of a
/// failure first and the words later.
pub fn complete(then: fn(Option<Words>)) {
    spawn_local(async move {
        let _patience = Timeout::new(PATIENCE_MILLIS, move || then(None));
        let tag = current();
        let pack = fetch_asset(&format!("{tag}.pack")).await;
        if tag != current() {
            return;
        }
        let mut found = words(pack);
        if found.is_none() && tag != ENGLISH {
            // The document changes only once the game can follow it.
            let english = fetch_asset("en.pack").await;
            found = english.and_then(|pack| Words::from_pack(pack, Intl::new(ENGLISH.into())));
            if found.is_some() {
                let _ = use_language(ENGLISH).await;
            }
        }
        then(found);
    });
}
