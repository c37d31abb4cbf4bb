//! The page in each language, and how it comes to be in one.

use std::{collections::HashSet, fs};

use serde_json::json;
use test_driver::{Browser, Host, Input, Page, Scene};
use words::{
    Language,
    build::{label_in, pack},
};

use crate::{BINARY, first_visit, first_visit_after};

/// The tag of every language but English.
pub fn translations() -> Vec<&'static str> {
    Language::tags().filter(|&tag| tag != "en").collect()
}

/// The Latin words of a text.
fn latin_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic() || letter > 'ſ').filter(|it| it.len() > 1)
}

/// The words that the page shows or says, but that its language's file does not have.
pub fn foreign_words(page: &Page, tag: &str) -> Vec<String> {
    let texts: Vec<String> = page.eval(
        "[...said, ...[...document.querySelectorAll(':not(noscript, #unstyled *, #language [lang])')].flatMap(element => [
             ...[...element.childNodes].filter(node => node instanceof Text).map(node => node.data),
             ...['aria-label', 'aria-description', 'aria-valuetext', 'title', 'alt', 'placeholder']
                 .map(name => element.getAttribute(name)),
             ...['::before', '::after'].flatMap(part => getComputedStyle(element, part).content.match(/\".*?\"/g)),
         ]), document.querySelector('[name=description]').content].filter(Boolean)",
    );
    assert!(texts.len() > 20, "{texts:#?}");
    // The scenes' players, and what `Intl` puts in dates.
    let others: String = page.eval(&format!(
        "'Amara Kwame ' + [...Array(12).keys()].map(month =>
             new Date(2000, month).toLocaleDateString({tag:?}, {{ dateStyle: 'medium' }}))"
    ));
    // A pack starts with its checksum.
    let words_of = |tag| latin_words(&pack(tag).unwrap()[8..]);
    let english: HashSet<_> = words_of("en").collect();
    let known: HashSet<_> = words_of(tag).chain(latin_words(&others)).collect();
    // A word may be put together from a stem and an ending that a selection picks.
    let is_own = |word: &str| {
        known.contains(word)
            || !english.contains(word) && known.iter().any(|it| word.starts_with(it))
    };
    latin_words(&texts.join(" ")).filter(|word| !is_own(word)).map(str::to_owned).collect()
}

#[track_caller]
fn assert_is_in(page: &Page, tag: &'static str) {
    page.wait_for_text("#actions", &label_in(tag, "new-game"));
    page.expect_language(tag);
    assert_eq!(page.eval::<String>("document.documentElement.lang"), tag);
    assert_eq!(page.eval::<String>("document.title"), page.label("guide-title"));
    assert_eq!(page.text("#rules"), page.label("guide-rules"));
}

/// Picks a language, and leaves the preferences open.
fn pick(page: &Page, tag: &str) {
    if page.count("#sheet") == 0 {
        page.click("#preferences");
    }
    page.press_labelled(&label_in(tag, "guide-language-name"));
}

#[test]
fn what_is_shown_and_said_in_a_game_follows_the_language_from_turn_to_turn() {
    let (page, _server) = first_visit();
    for &tag in translations().iter().cycle() {
        page.switch_language(tag);
        page.script(
            "said.length = 0; document.querySelector('#six [aria-disabled=false]').click()",
        );
        let goes_on = page.await_turn();
        page.wait_until("said.length");
        assert_eq!(foreign_words(&page, tag), [""; 0]);
        if !goes_on {
            break;
        }
    }
    page.assert_clean();
}

#[test]
fn the_check_for_english_finds_it() {
    let (page, _server) = first_visit_after(|page| page.set_languages("de", "de"));
    page.script("document.getElementById('sound').title = 'Your stones'");
    assert_eq!(foreign_words(&page, "de"), ["Your", "stones"]);
}

#[test]
fn the_first_paint_is_in_the_browsers_language_and_needs_no_wasm() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    host.stall("page_bg.wasm");
    page.before_each_load(
        "window.said = []; window.painted = new Set();
         (function look() {
             requestAnimationFrame(look);
             const heading = document.querySelector('#status h2');
             if (heading?.checkVisibility()) painted.add(heading.textContent);
         })()",
    );
    for (accepted, tag, turn) in [
        ("es-MX", "es", "Tu turno"),
        ("it-IT,fr-CA,en", "fr", "À toi de jouer"),
        ("pt-BR", "en", "Your turn"),
        ("en-GB,de", "en", "Your turn"),
    ] {
        page.set_languages(accepted, tag);
        page.visit(&format!("{}?{accepted}", host.url));
        page.wait_until("painted.size");
        assert_eq!(page.eval::<Vec<String>>("[...painted]"), [turn]);
        assert_is_in(&page, tag);
        assert_eq!(page.count("#game[inert]"), 1);
    }
}

#[test]
fn the_picker_changes_all_at_once_mid_game_and_is_remembered() {
    let (page, _server) = first_visit();
    page.sow(1, Input::Pointer);
    page.await_turn();
    let guide = || page.eval::<String>("document.getElementById('guide').innerHTML");
    let saved = || {
        page.eval::<String>(
            "Object.entries(localStorage).filter(([key]) => key.includes('.game.')).join()",
        )
    };
    let link = || {
        page.script(
            "navigator.share = async ({ url }) => { window.shared = url }; window.shared = ''",
        );
        page.activate("share");
        page.wait_until("shared");
        page.eval::<String>("shared")
    };
    let before = (guide(), saved(), link(), page.counts());

    for tag in ["ja", "ar"] {
        pick(&page, tag);
        assert_is_in(&page, tag);
    }
    page.wait_for_text("#live", &page.label("said-language"));
    page.press("done");
    page.script("said.length = 0");
    assert_eq!(foreign_words(&page, "ar"), [""; 0]);
    assert_eq!((&saved(), &link(), &page.counts()), (&before.1, &before.2, &before.3));
    let manifest = page.cdp("Page.getAppManifest", json!({}));
    assert_eq!(manifest["manifest"]["name"], page.label("app-name"));
    assert_eq!(manifest["manifest"]["id"], page.eval::<String>("new URL('.', location).href"));

    page.set_languages("de", "ar");
    page.reload();
    assert_is_in(&page, "ar");
    page.press("learn");
    pick(&page, "en");
    page.wait_for_text("#panel-heading", &label_in("en", "learn"));
    assert_eq!(guide(), before.0);
    page.assert_clean();
}

#[test]
fn arabic_runs_from_the_right_but_the_board_and_the_scores_do_not() {
    let (page, server) = first_visit();
    let lefts = |selector: &str| -> Vec<i32> {
        page.eval(&format!(
            "[...document.querySelectorAll({selector:?})].map(it => Math.round(it.getBoundingClientRect().left))"
        ))
    };
    let on_board = "#board :is(.cell, .plate, .stone), #ending .tally > *";
    page.resize(390, 664);
    Scene::named("lost").show(&page, &server.url);
    let (board, tabs) = (lefts(on_board), lefts("#tabs button"));
    page.set_languages("ar-EG", "ar");
    Scene::named("lost").show(&page, &server.url);
    assert_eq!(lefts(on_board), board);
    assert!(tabs.is_sorted() && lefts("#tabs button").iter().rev().is_sorted());

    let [more, fewer] = ["31", "17"].map(|score| -> f64 {
        page.eval(&format!(
            "(text => {{ const range = new Range(), at = text.data.indexOf({score:?});
                 range.setStart(text, at); range.setEnd(text, at + 2); return range.getBoundingClientRect().left
             }})(document.querySelector('#status h2').firstChild)"
        ))
    });
    assert!(more < fewer);
}

#[test]
fn a_language_is_fetched_only_by_those_who_use_it_and_then_works_offline() {
    let host = Host::start(BINARY);
    let (convert, native) = (Page::new(Browser::Chromium), Page::new(Browser::Chromium));
    let fetched = || {
        let requests = host.take_requests();
        assert!(requests.iter().any(|path| path.ends_with("book.bin")), "{requests:?}");
        let is_fetched = |tag: &&str| requests.iter().any(|it| it.contains(&format!("/{tag}.")));
        Language::tags().filter(is_fetched).collect::<Vec<_>>()
    };
    convert.open(&host.url);
    convert.await_offline_ready();
    assert_eq!(fetched(), ["en"]);
    native.set_languages("ja", "ja");
    native.open(&host.url);
    native.await_offline_ready();
    assert_eq!(fetched(), ["en", "ja"]);

    pick(&convert, "ja");
    assert_is_in(&convert, "ja");
    for page in [&convert, &native] {
        page.wait_until("await caches.match('ja.webmanifest')");
    }
    drop(host);
    for page in [convert, native] {
        page.cdp("Network.clearBrowserCache", json!({}));
        page.reload();
        assert_is_in(&page, "ja");
        pick(&page, "fr");
        page.wait_for_text("#language-note", &page.label("notice-language-failed"));
        assert_eq!(page.text("#language :checked + span"), page.label("guide-language-name"));
        page.reload();
        assert_is_in(&page, "ja");
        page.press("done");
        page.activate("learn");
        page.wait_for_text("#panel-heading", &page.label("learn"));
    }
}

#[test]
fn a_language_picked_after_a_hard_reload_works_offline() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    page.open(&host.url);
    page.await_offline_ready();
    page.cdp("Page.reload", json!({ "ignoreCache": true }));
    page.wait_until("!navigator.serviceWorker.controller");
    page.await_start();
    pick(&page, "ja");
    page.wait_until("await caches.match('ja.webmanifest')");
    let url = host.url.clone();
    drop(host);
    page.cdp("Network.clearBrowserCache", json!({}));
    page.visit("about:blank");
    page.open(&url);
    assert_is_in(&page, "ja");
}

#[test]
fn without_its_files_a_language_gives_way_to_english() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    page.disable_service_worker();
    fs::remove_file(host.assets().join("ar.json")).unwrap();
    host.edit_asset("de.json", "Neues Spiel", "Altes Spiel");
    host.stall("fr.json");
    for tag in ["ar", "de", "fr"] {
        page.set_languages(tag, "en");
        page.open(&format!("{}?{tag}", host.url));
        assert_is_in(&page, "en");
        assert_eq!(page.count("[dir=rtl]"), 0);
        page.press("new-game");
    }
}

#[test]
fn play_goes_on_while_a_picked_language_is_on_its_way() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    page.disable_service_worker();
    page.set_languages("de", "de");
    page.open(&host.url);
    // English has no time limit, so this fetch never ends.
    host.stall("en.json");
    pick(&page, "en");
    page.press("done");
    page.sow(3, Input::Pointer);
    page.activate("learn");
    page.wait_for_text("#panel-heading", &page.label("learn"));
}
