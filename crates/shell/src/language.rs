//! The words of the document's language, with the browser's plurals, numbers, lists and dates.

use std::cell::OnceCell;

use gloo_timers::callback::Timeout;
use js_sys::{Array, JSON, Reflect, global};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use words::{Locale, Words};

use crate::dom;
use crate::transfer::fetch_asset;

const ENGLISH: &str = "en";
/// The page stands still while it waits for words, so it does not wait long.
const PATIENCE_MILLIS: u32 = 5000;
const PLURAL_CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];
/// Every drawing asks for dozens of counts and move numbers, so the answers below this are kept.
const SMALL_NUMBERS: usize = 100;

/// English is at hand, and any other language is fetched first.
pub fn load(then: fn(Words)) {
    let root = dom::document().document_element();
    let Some(tag) = root.and_then(|root| root.get_attribute("lang")).filter(|tag| tag != ENGLISH)
    else {
        return then(english());
    };
    spawn_local(async move {
        let pack = fetch_asset(&format!("{tag}.pack")).await;
        let words = pack.and_then(|pack| Words::from_pack(pack, Intl::new(tag)));
        then(words.unwrap_or_else(|| {
            // The rules below the game stay in the document's language.
            for id in ["game", "live"] {
                let _ = dom::element(id).set_attribute("lang", ENGLISH);
            }
            english()
        }));
    });
}

fn english() -> Words {
    Words::first_english(Intl::new(ENGLISH.to_owned()))
}

/// Fetches all of English. If that is slow, `then` hears of a failure first and the words later.
pub fn complete_english(then: fn(Option<Words>)) {
    spawn_local(async move {
        let _patience = Timeout::new(PATIENCE_MILLIS, move || then(None));
        let pack = fetch_asset("en.pack").await;
        then(pack.and_then(|pack| Words::from_pack(pack, Intl::new(ENGLISH.to_owned()))));
    });
}

/// Making a formatter costs far more than using it, so each is made once, when first needed.
struct Intl {
    tag: String,
    plurals: OnceCell<Formatter>,
    numbers: OnceCell<Formatter>,
    lists: OnceCell<Formatter>,
    dates: OnceCell<Formatter>,
    days: OnceCell<Formatter>,
    small_plurals: Vec<OnceCell<&'static str>>,
    small_numbers: Vec<OnceCell<String>>,
}

impl Intl {
    fn new(tag: String) -> Self {
        Self {
            tag,
            plurals: OnceCell::new(),
            numbers: OnceCell::new(),
            lists: OnceCell::new(),
            dates: OnceCell::new(),
            days: OnceCell::new(),
            small_plurals: vec![OnceCell::new(); SMALL_NUMBERS],
            small_numbers: vec![OnceCell::new(); SMALL_NUMBERS],
        }
    }

    /// `new Intl[class](locale, options)`. An English of `None` is the browser's own locale.
    fn formatter(&self, class: &str, english: Option<&str>, options: &str) -> Formatter {
        let locale = if self.tag == ENGLISH { english } else { Some(self.tag.as_str()) };
        let locale = locale.map_or(JsValue::UNDEFINED, JsValue::from);
        let make = || {
            let class = Reflect::get(&Reflect::get(&global(), &"Intl".into())?, &class.into())?;
            let arguments = Array::of2(&locale, &JSON::parse(options)?);
            Reflect::construct(class.unchecked_ref::<js_sys::Function>(), &arguments)
        };
        make().unwrap_throw().unchecked_into()
    }
}

impl Locale for Intl {
    fn plural(&self, n: i32) -> &'static str {
        cached(&self.small_plurals, n, || {
            let rules =
                self.plurals.get_or_init(|| self.formatter("PluralRules", Some("en"), "{}"));
            let category = rules.select(n);
            PLURAL_CATEGORIES.into_iter().find(|&known| known == category).unwrap_or("other")
        })
    }

    fn number(&self, n: i32) -> String {
        cached(&self.small_numbers, n, || {
            let make = || self.formatter("NumberFormat", Some("en"), "{}");
            self.numbers.get_or_init(make).format(&n.into())
        })
    }

    fn list(&self, items: &[String]) -> String {
        // British English has no comma before "and".
        let lists = self.lists.get_or_init(|| self.formatter("ListFormat", Some("en-GB"), "{}"));
        lists.format(&items.iter().map(JsValue::from).collect::<Array>())
    }

    #[expect(clippy::cast_precision_loss, reason = "exact for 285,000 years")]
    fn date(&self, millis: u64) -> String {
        let style = r#"{"dateStyle":"medium","timeStyle":"short"}"#;
        let dates = self.dates.get_or_init(|| self.formatter("DateTimeFormat", None, style));
        dates.format(&(millis as f64).into())
    }

    fn day(&self, days: u32) -> String {
        let style = r#"{"dateStyle":"medium","timeZone":"UTC"}"#;
        let formatter = self.days.get_or_init(|| self.formatter("DateTimeFormat", None, style));
        formatter.format(&(f64::from(days) * 86_400_000.0).into())
    }
}

fn cached<T: Clone>(cache: &[OnceCell<T>], n: i32, make: impl FnOnce() -> T) -> T {
    match usize::try_from(n).ok().and_then(|n| cache.get(n)) {
        Some(cell) => cell.get_or_init(make).clone(),
        None => make(),
    }
}

#[wasm_bindgen]
extern "C" {
    /// An instance of any of the `Intl` classes.
    type Formatter;
    #[wasm_bindgen(method)]
    fn format(this: &Formatter, value: &JsValue) -> String;
    #[wasm_bindgen(method)]
    fn select(this: &Formatter, n: i32) -> String;
}
