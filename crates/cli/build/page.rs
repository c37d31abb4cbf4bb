//! One language's page. The browser tests use this too, for their made-up language.

use words::{English, Locale, Words};

/// `None` if `pack` is not of this build.
pub fn html(assets: &str, tag: &str, pack: &str) -> Option<String> {
    let words = match tag {
        "en" => Words::from_pack(pack.into(), English),
        _ => Words::from_pack(pack.into(), WithoutIntl),
    };
    Some(ui::document::html(assets, &words?, tag))
}

/// A build has no `Intl`, so its lists do without "and", and its plurals and digits are those of
/// English. The game is drawn again once it starts; the rules below it are not.
struct WithoutIntl;

impl Locale for WithoutIntl {
    fn plural(&self, n: i32) -> &'static str {
        English.plural(n)
    }

    fn number(&self, n: i32) -> String {
        n.to_string()
    }

    fn list(&self, items: &[String]) -> String {
        items.join(", ")
    }

    fn date(&self, millis: u64) -> String {
        English.date(millis)
    }
}
