//! The browser's plurals, numbers, lists and dates.

use std::cell::OnceCell;

use js_sys::{Array, JSON, Reflect, global};
use wasm_bindgen::prelude::*;
use words::Locale;

use crate::dom;

const PLURAL_CATEGORIES: [&str; 5] = ["zero", "one", "two", "few", "many"];
/// Every drawing asks for dozens of counts and move numbers, so results for small numbers are cached.
const SMALL_NUMBERS: usize = 100;

/// Making a formatter costs far more than using it, so each is made once, when first needed.
pub struct Intl {
    tag: &'static str,
    /// The browser's variant of the language, if it has one.
    regional: String,
    plurals: OnceCell<Formatter>,
    numbers: OnceCell<Formatter>,
    lists: OnceCell<Formatter>,
    dates: OnceCell<Formatter>,
    days: OnceCell<Formatter>,
    small_plurals: Vec<OnceCell<&'static str>>,
    small_numbers: Vec<OnceCell<String>>,
}

impl Intl {
    pub fn new(tag: &'static str) -> Self {
        // Browsers may add more than a region, and then not always in a form that `Intl` takes.
        let is_regional = |own: &String| {
            own.strip_prefix(tag).is_some_and(|rest| rest.starts_with('-') && rest.len() <= 4)
        };
        let own = dom::window().navigator().language().filter(is_regional);
        Self {
            // The board, the keys and the texts have Western digits, so all numbers do.
            regional: own.unwrap_or_else(|| tag.into()) + "-u-nu-latn",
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

    /// `new Intl[class](locale, options)`.
    fn formatter(&self, class: &str, options: &str) -> Formatter {
        // British English has no comma before "and".
        let is_english_list = self.tag == "en" && class == "ListFormat";
        let locale = JsValue::from(if is_english_list { "en-GB" } else { &self.regional });
        let make = || {
            let class = Reflect::get(&Reflect::get(&global(), &"Intl".into())?, &class.into())?;
            let arguments = Array::of2(&locale, &JSON::parse(options)?);
            Reflect::construct(class.unchecked_ref::<js_sys::Function>(), &arguments)
        };
        make().unwrap_throw().unchecked_into()
    }
}

impl Locale for Intl {
    fn tag(&self) -> &'static str {
        self.tag
    }

    fn plural(&self, n: i32) -> &'static str {
        cached(&self.small_plurals, n, || {
            let rules = self.plurals.get_or_init(|| self.formatter("PluralRules", "{}"));
            let category = rules.select(n);
            PLURAL_CATEGORIES.into_iter().find(|&known| known == category).unwrap_or("other")
        })
    }

    fn number(&self, n: i32) -> String {
        cached(&self.small_numbers, n, || {
            let make = || self.formatter("NumberFormat", "{}");
            self.numbers.get_or_init(make).format(&n.into())
        })
    }

    fn list(&self, items: &[String]) -> String {
        let lists = self.lists.get_or_init(|| self.formatter("ListFormat", "{}"));
        lists.format(&items.iter().map(JsValue::from).collect::<Array>())
    }

    #[expect(clippy::cast_precision_loss, reason = "exact for 285,000 years")]
    fn date(&self, millis: u64) -> String {
        let style = r#"{"dateStyle":"medium","timeStyle":"short"}"#;
        let dates = self.dates.get_or_init(|| self.formatter("DateTimeFormat", style));
        dates.format(&(millis as f64).into())
    }

    fn day(&self, days: u32) -> String {
        let style = r#"{"dateStyle":"medium","timeZone":"UTC"}"#;
        let formatter = self.days.get_or_init(|| self.formatter("DateTimeFormat", style));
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
