//! The HTML and CSS files, drawn when the page is built. They show the board and the rules before
//! any script has run.

use maud::{DOCTYPE, PreEscaped, html};

use crate::{
    app::{App, Visit},
    text::{guide, notices},
    view,
};

/// Allows the page its own files and nothing else.
pub const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'";

/// `index.html`, for a site whose other files are in the folder `assets`.
pub fn html(assets: &str) -> String {
    let asset = |name: &str| format!("{assets}/{name}");
    let mut first_visit = App::new(Visit::default());
    first_visit.preferences.welcome = false;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(CONTENT_SECURITY_POLICY);
                title { (guide::TITLE) }
                meta name="description" content=(guide::DESCRIPTION);
                meta name="color-scheme" content="light dark";
                meta name="theme-color" content="#f7f0e4" media="(prefers-color-scheme: light)";
                meta name="theme-color" content="#1b1511" media="(prefers-color-scheme: dark)";
                link rel="stylesheet" href=(asset("style.css"));
                link rel="modulepreload" href=(asset("page.js"));
                link rel="icon" href=(asset("icon.svg"));
                link rel="apple-touch-icon" href=(asset("icon-192.png"));
                link rel="manifest" href="manifest.webmanifest";
                script type="module" src=(asset("boot.js")) {}
            }
            body {
                main {
                    noscript { p .card.problem { (notices::NO_SCRIPTS) } }
                    p #failed .card.problem role="alert" hidden { (notices::NO_WASM) }
                    div #game inert data-assets=(assets) { (PreEscaped(view::draw(&first_visit).html())) }
                    div #live .unseen aria-live="polite" aria-atomic="true" {}
                    input #file type="file" accept=".json,.txt,application/json,text/plain" hidden;
                    div #guide { (guide::guide()) }
                }
            }
        }
    };
    page.into_string()
}

/// `style.css`.
pub fn stylesheet() -> String {
    [
        include_str!("../styles/base.css"),
        include_str!("../styles/layout.css"),
        include_str!("../styles/board.css"),
        include_str!("../styles/stones.css"),
        include_str!("../styles/panels.css"),
        include_str!("../styles/guide.css"),
        &view::stone_styles(),
    ]
    .concat()
}
