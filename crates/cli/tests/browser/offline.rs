use std::fs;

use serde_json::json;
use test_driver::{Browser, Host, Input, Page, Server};

use crate::{BINARY, CASUAL, assert_finished, assert_stored};

/// After one visit, with `host` gone: a game against Perfect, and its review.
pub fn play_and_review_offline(browser: Browser, url: &str, host: impl Sized) {
    let page = &Page::new(browser);
    if browser == Browser::Chromium {
        page.stop_painting();
    }
    page.open(url);
    page.await_offline_ready();
    drop(host);
    // Not a reload: Firefox's driver makes a reload bypass the service worker.
    page.visit("about:blank");
    page.open(url);
    page.hurry();
    page.choose("level-perfect");
    page.play_out(Input::NamedButton);
    assert!(!page.text("#messages").contains(&page.label("notice-estimated")));
    assert_eq!(page.count("#notice.problem"), 0);
    assert_finished(page);
    page.press("review");
    page.wait_for("#task");
    page.activate("story-all-moves");
    page.wait_for_text(
        "#turning-point",
        "The game turned on move 1, when your pit 1 changed a win into a loss.",
    );
}

#[test]
fn everything_works_with_the_server_stopped() {
    let server = Server::start(BINARY);
    play_and_review_offline(Browser::Chromium, &server.url.clone(), server);
}

#[test]
fn the_export_is_installable_under_a_sub_path() {
    let (page, host) = (Page::new(Browser::FullChromium), Host::start(BINARY));
    page.open(&host.url);
    page.await_offline_ready();
    assert_eq!(
        page.cdp("Page.getInstallabilityErrors", json!({}))["installabilityErrors"],
        json!([])
    );
    let (inside, outside): (Vec<_>, Vec<_>) =
        host.take_requests().into_iter().partition(|path| path.starts_with("/games/mancala/"));
    assert!(inside.iter().any(|path| path.ends_with("book.bin")), "{inside:?}");
    assert_eq!(outside, [""; 0]);
    page.assert_clean();
}

/// Replaces the hosted build with another, leaving nothing of the first.
fn release_build_b(host: &Host) {
    let old = host.assets();
    let old_name = old.file_name().unwrap().to_str().unwrap();
    fs::rename(&old, old.with_file_name("build-b")).unwrap();
    for name in ["index.html", "manifest.webmanifest", "de.webmanifest", "sw.js"] {
        let path = host.site().join(name);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(old_name, "build-b")).unwrap();
    }
}

#[test]
fn a_new_release_is_offered_keeps_the_game_never_mixes_and_then_starts_offline() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    let assert_files_are_of_b = |expected: bool| {
        let files: Vec<String> = page.eval("performance.getEntriesByType('resource').map(r => r.name).filter(n => n.includes('/assets/'))");
        assert!(files.iter().any(|file| file.ends_with("page_bg.wasm")), "{files:?}");
        assert!(files.iter().all(|file| file.contains("build-b") == expected), "{files:?}");
    };
    page.open(&host.url);
    page.await_offline_ready();
    page.sow(3, Input::Pointer);
    release_build_b(&host);

    page.reload();
    page.wait_for_text("#release", "A new version is ready.");
    // Build A is gone from the host, yet the page that runs it can still start its own solver.
    page.press("analysis");
    page.press("analysis-of-game");
    page.wait_for_text("#values", "is best, and wins by 8.");
    assert_files_are_of_b(false);

    page.press("reload");
    page.wait_for("#game[data-assets$=build-b]");
    page.await_start();
    assert_files_are_of_b(true);
    page.press("play");
    page.await_depth(0);
    drop(host);
    page.reload();
    assert_eq!(page.count("#game[data-assets$=build-b]"), 1);
    assert_stored(&page, "3", CASUAL);
    page.sow(6, Input::Pointer);
    page.await_turn();
    assert!(page.stored().game.sowings().len() > 2);
}

#[test]
fn a_new_release_keeps_the_language_for_offline_use() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    page.set_languages("de", "de");
    page.open(&host.url);
    page.wait_until("navigator.serviceWorker.controller && await caches.match('de.webmanifest')");
    release_build_b(&host);
    // So that the new worker hears nothing from the page.
    page.script("ServiceWorker.prototype.postMessage = () => {}");
    page.script("(await navigator.serviceWorker.ready).update()");
    page.wait_for("#release");
    drop(host);
    page.reload();
    assert_eq!(page.count("#game[data-assets$=build-b]:lang(de)"), 1);
    page.press("new-game");
}
