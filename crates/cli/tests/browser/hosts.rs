//! Hosts and browsers that are not as the manual would like them.

use std::fs;

use test_driver::{Browser, Folders, Host, Input, Page, label};

use crate::BINARY;

/// The messages that stand in for the game.
fn failures(page: &Page) -> Vec<String> {
    page.eval("[...document.querySelectorAll('main > p')].filter(it => it.checkVisibility()).map(it => it.id)")
}

fn assert_plays_offline(page: &Page, url: &str, host: Host) {
    drop(host);
    page.cdp("Network.clearBrowserCache", serde_json::json!({}));
    page.visit("about:blank");
    page.open(url);
    page.sow(3, Input::Pointer);
    assert_eq!(page.stored().game.sowings().len(), 1);
}

#[test]
fn a_page_that_cannot_start_says_why() {
    let (page, host) = (Page::new(Browser::Chromium), Host::serving(Folders::NoRedirect, BINARY));
    page.disable_service_worker();
    page.visit(host.url.trim_end_matches('/'));
    assert_eq!(failures(&page), ["unstyled"]);
    page.visit(&format!("file://{}/index.html", host.site().display()));
    assert_eq!(failures(&page), ["from-file"]);
    page.open(&host.url);
    assert_eq!(failures(&page), [""; 0]);
    page.before_each_load("delete window.WebAssembly");
    page.visit(&format!("{}?again", host.url));
    assert_eq!(failures(&page), ["too-old"]);
}

#[test]
fn safari_before_16_4_is_told_that_it_is_too_old() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    // A media query that a browser cannot read matches nothing.
    page.before_each_load(
        "window.matchMedia = (real => query => real(/[<>]/.test(query) ? 'not all' : query))(matchMedia)",
    );
    page.visit(&host.url);
    assert_eq!(failures(&page), ["too-old"]);
}

#[test]
fn with_no_folder_index_it_still_works_offline() {
    let (page, host) = (Page::new(Browser::Chromium), Host::serving(Folders::NoIndex, BINARY));
    let url = format!("{}index.html", host.url);
    page.open(&url);
    page.await_offline_ready();
    assert_plays_offline(&page, &url, host);
}

#[test]
fn caches_that_another_app_deleted_are_refilled() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    page.open(&host.url);
    page.await_offline_ready();
    page.script("for (const name of await caches.keys()) await caches.delete(name)");
    page.visit("about:blank");
    page.open(&host.url);
    page.wait_until("await caches.match(location.href)");
    assert_plays_offline(&page, &host.url.clone(), host);
}

#[test]
fn caches_that_fail_give_way_to_the_network() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    let fail_once_installed = "
        for (const name of ['match', 'open', 'keys', 'delete']) {
            const working = caches[name].bind(caches);
            caches[name] = (...given) =>
                serviceWorker.state.startsWith('activat') ? Promise.reject(new TypeError('Internal error')) : working(...given);
        }";
    let worker = host.site().join("sw.js");
    fs::write(&worker, fs::read_to_string(&worker).unwrap() + fail_once_installed).unwrap();
    page.open(&host.url);
    page.await_offline_ready();
    page.visit("about:blank");
    page.open(&host.url);
    assert!(page.eval::<bool>("navigator.serviceWorker.controller !== null"));
    page.sow(3, Input::Pointer);
    assert_eq!(page.stored().game.sowings().len(), 1);
}

#[test]
fn a_page_sent_for_a_missing_file_is_not_cached() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    let puzzles = fs::read_to_string(host.assets().join("puzzles.txt")).unwrap();
    host.answer_with_page(Some("puzzles.txt"));
    page.open(&host.url);
    let outcome = page.script(
        "const { installing } = await navigator.serviceWorker.register('sw.js');
         return new Promise(done => installing.onstatechange = () => done(installing.state))",
    );
    assert_eq!(outcome, "redundant");

    host.answer_with_page(None);
    page.reload();
    page.await_offline_ready();
    drop(host);
    let cached: String =
        page.eval("await (await fetch(`${game.dataset.assets}/puzzles.txt`)).text()");
    assert!(cached == puzzles, "{cached:.80}");
}

#[test]
fn at_a_sites_root_other_apps_files_are_left_alone() {
    let (page, _server) = crate::first_visit();
    page.await_offline_ready();
    for path in ["/other/data", "/assets/other.js"] {
        page.script(&format!(
            "await (await caches.open('other')).put({path:?}, new Response('1'))"
        ));
        assert_eq!(page.eval::<u16>(&format!("(await fetch('{path}?page=2')).status")), 404);
    }
}

#[test]
fn a_host_that_refuses_unusual_extensions_costs_only_the_manifests() {
    let ordinary = ["bin", "css", "html", "jpg", "js", "json", "png", "svg", "txt", "wasm"];
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    let files = [host.site(), host.assets()].into_iter().flat_map(|it| fs::read_dir(it).unwrap());
    for path in files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        let extension = path.extension().unwrap().to_str().unwrap();
        if !ordinary.contains(&extension) {
            assert!(["br", "webmanifest"].contains(&extension), "{extension}");
            fs::remove_file(&path).unwrap();
        }
    }
    page.set_languages("de", "de");
    page.open(&host.url);
    page.await_offline_ready();
    page.wait_until("await caches.match(`${game.dataset.assets}/de.json`)");
    assert_plays_offline(&page, &host.url.clone(), host);
    assert_eq!(page.count("#game:lang(de)"), 1);
}

#[test]
fn taking_over_from_a_wider_service_worker_is_no_new_version() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    let parent = host.site().join("..");
    fs::write(parent.join("sw.js"), "onactivate = () => clients.claim()").unwrap();
    fs::write(
        parent.join("index.html"),
        "<script>navigator.serviceWorker.register('sw.js')</script>",
    )
    .unwrap();
    page.visit(&format!("{}../", host.url));
    page.await_offline_ready();
    page.before_each_load("window.first = navigator.serviceWorker?.controller?.scriptURL");
    page.open(&host.url);
    page.wait_until("navigator.serviceWorker.controller.scriptURL !== first");
    assert!(page.eval::<String>("first").ends_with("/games/sw.js"));
    page.sow(3, Input::Pointer);
    assert_eq!(page.count("#release"), 0);
}

#[test]
fn a_solver_that_does_not_compile_costs_only_the_solver() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    fs::write(host.assets().join("solver_bg.wasm"), b"\0asm\x01\0\0\0\xfd").unwrap();
    page.open(&host.url);
    page.sow(3, Input::Pointer);
    page.press("analysis");
    page.press("analysis-you-start");
    page.wait_for_text("#notice", &label("notice-solver-broken"));
}

#[test]
fn a_link_whose_hash_was_encoded_opens_once() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    page.open(&format!("{}?x=1%23k1g0301hhj63", host.url));
    page.wait_for_text("#notice", "Game opened from a link: 2 moves");
    assert_eq!(page.eval::<String>("location.href"), format!("{}?x=1", host.url));
}
