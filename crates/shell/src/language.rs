//! Loading a language's words. `boot.js` fetches the language's file and translates the document.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use words::{Language, Words};

use crate::{dom, intl::Intl, receive_language};

const ENGLISH: &str = "en";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = mancala, js_name = visitorsPack)]
    static VISITORS_PACK: Promise;
    #[wasm_bindgen(js_namespace = mancala, js_name = useLanguage)]
    fn use_language(tag: &str) -> Promise;
}

fn words(tag: &'static str, pack: Option<String>) -> Option<Words> {
    Words::from_pack(pack?, Intl::new(tag))
}

async fn english() -> Option<Words> {
    words(ENGLISH, use_language(ENGLISH).await.ok()?.as_string())
}

async fn visitors_language() -> Option<Words> {
    let pack = VISITORS_PACK.with(Promise::clone).await.ok()?.as_string();
    words(Language::known_tag(&dom::root().get_attribute("lang")?)?, pack)
}

/// Calls `then` with the words of the visitor's language, or of English if those fail to load.
pub fn load(then: fn(Words)) {
    spawn_local(async move {
        let mut found = visitors_language().await;
        if found.is_none() {
            found = english().await;
        }
        match found {
            Some(words) => then(words),
            None => drop(dom::element("failed").remove_attribute("hidden")),
        }
    });
}

/// Fetches another language while play goes on. If several are asked for, the last one wins.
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
