//! The HTML and CSS files, drawn when the page is built. They show the board and the rules before
//! any script has run.

use app::{
    App, Visit,
    model::{Preference, Switch},
};
use maud::{DOCTYPE, PreEscaped, html};
use words::{Words, key, t};

use crate::{board, chips, guide, view};

/// Allows the page its own files and nothing else.
pub const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";

/// The picture that a chat shows beside a link to the page.
pub const PREVIEW: &str = "preview.jpg";

/// The id and the inner HTML of each element of the document's body that has words. `boot.js`
/// translates the document by replacing these. Until the wasm starts, `game` shows a new game.
pub fn worded_parts(words: &Words) -> [(&'static str, String); 6] {
    let mut first_visit = App::new(Visit::default()).view();
    first_visit.preferences.set(Preference::Switch(Switch::Welcome, false));
    let text = |key| html! { (words.get(key)) }.into_string();
    // An empty address loads the page again without its fragment, which may name the failed screen.
    let stopped =
        html! { (t!(words, guide_stopped)) " " a #reload href="" { (t!(words, reload)) } };
    [
        ("stopped", stopped.into_string()),
        ("failed", text(key!(guide_no_wasm))),
        ("too-old", text(key!(guide_too_old))),
        ("from-file", text(key!(guide_from_file))),
        ("game", view::draw(&first_visit, words).html()),
        ("guide", chips::in_guide(guide::guide(words)).into_string()),
    ]
}

/// `index.html`, for a site whose other files are in the folder `assets`. `words` must be a whole
/// pack, with the guide.
pub fn html(assets: &str, words: &Words) -> String {
    let asset = |name: &str| format!("{assets}/{name}");
    let [failures @ .., (_, game), (_, guide)] =
        worded_parts(words).map(|(id, html)| (id, PreEscaped(html)));
    let page = html! {
        (DOCTYPE)
        html lang=(words.language()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                meta http-equiv="Content-Security-Policy" content=(CONTENT_SECURITY_POLICY);
                title { (t!(words, guide_title)) }
                meta name="description" content=(t!(words, guide_description));
                meta property="og:type" content="website";
                meta property="og:title" content=(t!(words, guide_title));
                meta property="og:description" content=(t!(words, guide_description));
                meta property="og:image" content=(asset(PREVIEW));
                meta property="og:image:alt" content=(t!(words, guide_preview));
                meta name="twitter:card" content="summary_large_image";
                meta name="color-scheme" content="light dark";
                meta name="theme-color" content="#f8f1e4" media="(prefers-color-scheme: light)";
                meta name="theme-color" content="#16201f" media="(prefers-color-scheme: dark)";
                // Without these three hints, each file would be asked for only after `boot.js` had come.
                link rel="preload" as="style" href=(asset("style.css"));
                link rel="modulepreload" href=(asset("page.js"));
                link rel="preload" as="fetch" fetchpriority="low" href=(asset("page_bg.wasm"));
                link rel="icon" href=(asset("icon.svg"));
                link rel="apple-touch-icon" href=(asset("icon-192.png"));
                link rel="manifest" href="manifest.webmanifest";
                // The script is not a module, as modules do not run in a page opened as a file.
                // Nor is it deferred, as it chooses the language and the theme of the first paint.
                script src=(asset("boot.js")) {}
                // A script waits for any stylesheet above it, so the stylesheet comes last.
                link rel="stylesheet" href=(asset("style.css"));
            }
            body {
                main {
                    noscript { p .card.problem { (t!(words, guide_no_scripts)) } }
                    // The stylesheet hides this warning, so it shows only if the files are not found.
                    p #unstyled { strong { (t!(words, guide_no_files)) } }
                    @for (id, why) in failures { p id=(id) .card.problem role="alert" hidden { (why) } }
                    div #game inert data-assets=(assets) { (game) }
                    div #live .unseen aria-live="polite" aria-atomic="true" {}
                    input #file type="file" accept=".json,.txt,application/json,text/plain" hidden;
                    div #guide { (guide) }
                }
            }
        }
    };
    page.into_string()
}

/// Makes the address of the preview picture absolute, given the site's public address.
pub fn hosted_at(page: &str, folder: &str) -> String {
    let attribute = r#""og:image" content=""#;
    page.replacen(attribute, &(attribute.to_owned() + &html! { (folder) }.into_string()), 1)
}

/// `style.css`.
pub fn stylesheet() -> String {
    // The dark colours apply when the device asks for them, and when the player does.
    let dark = include_str!("../styles/dark.css");
    let by_device = dark.replace("[data-theme=\"dark\"]", ":not([data-theme=\"light\"])");
    [
        include_str!("../styles/base.css"),
        &format!("@media (prefers-color-scheme: dark) {{ {by_device} }}"),
        dark,
        include_str!("../styles/controls.css"),
        include_str!("../styles/layout.css"),
        include_str!("../styles/wide.css"),
        include_str!("../styles/plates.css"),
        include_str!("../styles/board.css"),
        include_str!("../styles/marks.css"),
        include_str!("../styles/stones.css"),
        include_str!("../styles/moments.css"),
        include_str!("../styles/panels.css"),
        include_str!("../styles/coach.css"),
        include_str!("../styles/lists.css"),
        include_str!("../styles/learn.css"),
        include_str!("../styles/analysis.css"),
        include_str!("../styles/sheets.css"),
        include_str!("../styles/guide.css"),
        include_str!("../styles/languages.css"),
        &board::styles(),
    ]
    .concat()
}
