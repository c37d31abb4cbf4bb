//! Light or dark, for the page and for the browser's bars.

use app::model::ColourScheme;

use crate::dom;

pub fn apply(scheme: ColourScheme) {
    let name = match scheme {
        ColourScheme::System => None,
        ColourScheme::Light => Some("light"),
        ColourScheme::Dark => Some("dark"),
    };
    let _ = match name {
        Some(name) => dom::root().set_attribute("data-theme", name),
        None => dom::root().remove_attribute("data-theme"),
    };
    // The document has a colour for each scheme, the light one first.
    for (scheme, selector) in
        [("light", "[name=theme-color]"), ("dark", "[name=theme-color] ~ [name=theme-color]")]
    {
        let media = match name {
            None => &format!("(prefers-color-scheme: {scheme})"),
            Some(name) if name == scheme => "all",
            Some(_) => "not all",
        };
        let _ = dom::select(selector).map(|meta| meta.set_attribute("media", media));
    }
}
