//! The page in a made-up language that has no ASCII letters.

use std::fs;

use test_driver::{Browser, Host, Input, Page};
use words::{English, Words, build::pack, key};

use crate::{BINARY, return_to_game};

/// `Intl` needs a real language in the tag. Greek dates and lists have no ASCII letters either.
const TAG: &str = "el-x-pseudo";

/// Adds the language to a hosted site as the build adds a real one.
fn host_with_language() -> (Host, Words, String) {
    let (host, pack) = (Host::start(BINARY), pack("x-pseudo").unwrap());
    let words = Words::from_pack(pack.into(), English).unwrap();
    let assets = format!("assets/{}", host.assets().file_name().unwrap().display());
    fs::write(host.assets().join(format!("{TAG}.pack")), pack).unwrap();
    let html = crate::page::html(&assets, TAG, pack).unwrap();
    fs::write(host.site().join(format!("{TAG}.html")), html).unwrap();
    let worker = fs::read_to_string(host.site().join("sw.js")).unwrap();
    let worker = worker.replace("LANGUAGES = [", &format!("LANGUAGES = [{TAG:?},"));
    fs::write(host.site().join("sw.js"), worker).unwrap();
    let url = format!("{}{TAG}.html?seed=1", host.url);
    (host, words, url)
}

#[track_caller]
fn assert_no_english(page: &Page) {
    let texts: Vec<String> = page.eval(
        "[...said, ...[...document.querySelectorAll(':not(noscript)')].flatMap(element => [
             ...[...element.childNodes].filter(node => node instanceof Text).map(node => node.data),
             ...['aria-label', 'aria-description', 'aria-valuetext', 'title', 'alt', 'placeholder']
                 .map(name => element.getAttribute(name)),
             ...['::before', '::after'].flatMap(part => getComputedStyle(element, part).content.match(/\".*?\"/g)),
         ]), document.querySelector('[name=description]').content].filter(Boolean)",
    );
    assert!(texts.len() > 100, "{texts:#?}");
    let english: Vec<_> =
        texts.iter().filter(|text| text.contains(|c: char| c.is_ascii_alphabetic())).collect();
    assert!(english.is_empty(), "{english:#?}");
}

#[test]
fn no_english_is_left_outside_the_catalogue() {
    let (page, (host, words, url)) = (Page::new(Browser::Chromium), host_with_language());
    let press = |key| page.press_labelled(&words.get(key));
    page.open(&url);
    page.hurry();
    page.hover("#cell-2");
    assert_no_english(&page);
    press(key!(hint));
    press(key!(hint_show_pit));
    page.wait_for("#board .cell.good");
    assert_no_english(&page);
    page.play_out(Input::NamedButton);
    assert_no_english(&page);

    press(key!(review));
    page.wait_for("#why");
    assert_no_english(&page);
    press(key!(try_again));
    press(key!(retry_reveal));
    page.wait_for("#feedback");
    assert_no_english(&page);
    return_to_game(&page);

    page.click("#plate");
    assert_no_english(&page);
    for opponent in [key!(against_link), key!(against_friend), key!(against_computer)] {
        press(opponent);
        assert_no_english(&page);
    }
    press(key!(done));
    page.await_depth(0);
    page.click("#preferences");
    assert_no_english(&page);
    press(key!(done));

    press(key!(play_again));
    page.wait_for("#recent li");
    let file = host.site().join("cut.json");
    fs::write(&file, "{").unwrap();
    page.fill("#file", file.to_str().unwrap());
    page.wait_for("#notice.problem");
    assert_no_english(&page);

    press(key!(lessons));
    page.sow(1, Input::Pointer);
    page.wait_for("#feedback.met");
    assert_no_english(&page);
    press(key!(back_to_game));

    press(key!(analysis));
    page.wait_for("#cell-2 .marks b");
    assert_no_english(&page);
    press(key!(editor));
    page.wait_for("#board input");
    assert_no_english(&page);
    assert!(page.eval::<usize>("said.length") > 10);
    page.assert_clean();
}

#[test]
fn a_language_is_fetched_only_by_those_who_use_it_and_then_works_offline() {
    let (host, words, url) = host_with_language();
    let (convert, native) = (Page::new(Browser::Chromium), Page::new(Browser::Chromium));
    convert.open(&host.url);
    convert.await_offline_ready();
    let requests = host.take_requests();
    assert!(requests.iter().any(|path| path.ends_with("book.bin")), "{requests:?}");
    assert!(!requests.iter().any(|path| path.contains(TAG)), "{requests:?}");

    for page in [&convert, &native] {
        page.open(&url);
        page.await_offline_ready();
        page.wait_until(&format!("await caches.match('{TAG}.html')"));
    }
    drop(host);
    for page in [convert, native] {
        page.reload();
        page.press_labelled(&words.get(key!(new_game)));
        assert_no_english(&page);
    }
}

#[test]
fn without_its_pack_the_game_is_in_english() {
    let (page, (host, _, url)) = (Page::new(Browser::Chromium), host_with_language());
    fs::remove_file(host.assets().join(format!("{TAG}.pack"))).unwrap();
    page.open(&url);
    page.press("new-game");
    assert_eq!(page.count("#game:lang(en), #live:lang(en)"), 2);
}
