//! The files of one language.

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use serde_json::{Map, json};
use ui::document::worded_parts;
use words::{
    English, Locale, Words,
    build::{Extent, pack},
    t,
};
use words_build::Plurals;

/// Finds the texts in our HTML, here and in `boot.js`: a point of the guide with its emphasis, a
/// label, or text that is more than a number. The rest is alike in every language, so it is
/// fetched only once, in `index.html`.
pub const TEXT_PATTERN: &str =
    r#"<li>.+?<\/li>|(?:aria-label|title)="[^"]*"|(?:^|>)[^<>]*[^<>0-9 ][^<>]*"#;

/// English keeps the name that installed apps know it by.
pub const ENGLISH_MANIFEST: &str = "manifest.webmanifest";

pub struct LanguageFiles {
    tag: &'static str,
    pub words: Words,
}

impl LanguageFiles {
    pub fn new(tag: &'static str) -> Result<Self> {
        let whole = pack(tag, Extent::Whole).context(tag)?;
        let english_rules = Words::from_pack(whole.into(), English).context(tag)?;
        let words = if tag == "en" {
            english_rules
        } else {
            let comma = t!(english_rules, comma_pair, first = "", second = "");
            let locale = WithoutIntl { tag, plurals: Plurals::of(tag).context(tag)?, comma };
            Words::from_pack(whole.into(), locale).context(tag)?
        };
        Ok(Self { tag, words })
    }

    /// All that the language needs up to the end of a first game.
    pub fn first_file(&self, english: &Words) -> Result<String> {
        let (pattern, mut texts) = (Regex::new(TEXT_PATTERN)?, Map::new());
        for ((id, html), (_, base)) in worded_parts(&self.words).iter().zip(worded_parts(english)) {
            let is_alike = pattern.replace_all(html, "…") == pattern.replace_all(&base, "…");
            ensure!(is_alike, "{}: a message in #{id} is empty, or only a number", self.tag);
            texts.insert((*id).into(), pattern.find_iter(html).map(|it| it.as_str()).collect());
        }
        let file = json!({
            "dir": if words_build::is_right_to_left(self.tag) { "rtl" } else { "ltr" },
            "title": t!(self.words, guide_title),
            "about": t!(self.words, guide_description),
            "manifest": self.manifest_name(),
            "texts": texts,
            "pack": pack(self.tag, Extent::FirstGame),
        });
        Ok(file.to_string())
    }

    pub fn manifest_name(&self) -> String {
        match self.tag {
            "en" => ENGLISH_MANIFEST.into(),
            tag => format!("{tag}.webmanifest"),
        }
    }

    /// Every language's has the same start address, so they are one app to a browser.
    pub fn manifest(&self, template: &str) -> String {
        let fields = [
            ("LANGUAGE", self.tag.to_owned()),
            ("NAME", t!(self.words, app_name)),
            ("DESCRIPTION", t!(self.words, guide_app_description)),
        ];
        fields.iter().fold(template.to_owned(), |text, (name, value)| {
            text.replace(&format!("{name:?}"), &json!(value).to_string())
        })
    }
}

/// A build has no `Intl`, so its lists do without "and". The game is drawn again once it starts;
/// the rules below it are not.
struct WithoutIntl {
    tag: &'static str,
    plurals: Plurals,
    comma: String,
}

impl Locale for WithoutIntl {
    fn tag(&self) -> &'static str {
        self.tag
    }

    fn plural(&self, n: i32) -> &'static str {
        self.plurals.form(n)
    }

    fn number(&self, n: i32) -> String {
        n.to_string()
    }

    fn list(&self, items: &[String]) -> String {
        items.join(&self.comma)
    }

    fn date(&self, millis: u64) -> String {
        English.date(millis)
    }
}
