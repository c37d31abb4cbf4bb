//! The files of one language.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::json;
use ui::document::worded_parts;
use words::{
    English, Locale, Words,
    build::{pack, pack_without_guide},
    t,
};
use words_build::Plurals;

/// The English manifest has no language tag in its name, which installed apps already refer to.
pub const ENGLISH_MANIFEST: &str = "manifest.webmanifest";

pub struct LanguageFiles {
    tag: &'static str,
    pub words: Words,
}

impl LanguageFiles {
    pub fn new(tag: &'static str) -> Result<Self> {
        let whole = pack(tag).context(tag)?;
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

    /// `TAG.json`: the translated parts of the document, and the messages for the running game.
    pub fn words_file(&self) -> Result<String> {
        let file = json!({
            "dir": if words_build::is_right_to_left(self.tag) { "rtl" } else { "ltr" },
            "title": t!(self.words, guide_title),
            "description": t!(self.words, guide_description),
            "manifest": self.manifest_name(),
            "parts": BTreeMap::from(worded_parts(&self.words)),
            "pack": pack_without_guide(self.tag).context(self.tag)?,
        });
        Ok(file.to_string())
    }

    pub fn manifest_name(&self) -> String {
        match self.tag {
            "en" => ENGLISH_MANIFEST.into(),
            tag => format!("{tag}.webmanifest"),
        }
    }

    /// The web app manifest. All languages share a start address, so a browser sees a single app.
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

/// A locale for drawing the document at build time, where the browser's `Intl` is missing. Its
/// lists are joined by commas alone, with no "and".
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
