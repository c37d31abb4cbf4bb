use std::fs;

use kalah::{GameRecord, Players, Shared};
use serde_json::json;
use tempfile::TempDir;
use test_driver::{Browser, Host, Input, Page, label};

use crate::{BINARY, CASUAL, START, assert_stored, first_visit, first_visit_after, game};

const SAVE: &str = include_str!("../../../../fixtures/save-v1.json");

fn load_bytes(page: &Page, folder: &TempDir, bytes: &[u8]) {
    let path = folder.path().join("game.json");
    fs::write(&path, bytes).unwrap();
    page.fill("#file", path.to_str().unwrap());
}

pub fn download_and_load_back(page: &Page) {
    page.follow(&Shared::Game(game("3612", Players::Friends)));
    assert_stored(page, "3612", Players::Friends);
    let saved = page.stored();
    page.press("save");
    let file = page.downloaded("mancala-game.json");
    assert_eq!(GameRecord::from_json(&fs::read_to_string(&file).unwrap()).unwrap(), saved);
    page.press("new-game");
    assert_eq!(page.counts(), START);
    page.fill("#file", file.to_str().unwrap());
    page.wait_for_text("#notice", "Game loaded: 4 moves");
    assert_eq!(page.stored(), saved);
    page.assert_clean();
}

#[test]
fn a_real_download_loads_back() {
    let (page, _server) = first_visit();
    download_and_load_back(&page);
}

#[test]
fn files_with_byte_order_marks_load_as_clean_ones_do() {
    let ((page, _server), folder) = (first_visit(), TempDir::new().unwrap());
    let saved = game("36", Players::Friends);
    let text = format!("\u{feff}{}", saved.to_json().replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [text.as_bytes(), &utf16(u16::to_le_bytes), &utf16(u16::to_be_bytes)] {
        page.press("new-game");
        load_bytes(&page, &folder, bytes);
        page.wait_for_text("#notice", "Game loaded");
        assert_stored(&page, "36", Players::Friends);
    }
}

#[test]
fn a_damaged_file_is_refused_as_text_and_the_game_stands() {
    let ((page, _server), folder) = (first_visit(), TempDir::new().unwrap());
    page.sow(3, Input::Pointer);
    let damaged = [
        (SAVE[..SAVE.len() / 2].to_owned(), "it is cut short"),
        (String::new(), "It is empty"),
        (SAVE.replace(": 1,", ": 9,"), "Its version is 9"),
        (" ".repeat(1_000_001), "over the limit"),
        (SAVE.replace("medium", "<img src=x>"), "\"<img src=x>\""),
    ];
    for (text, cause) in damaged {
        load_bytes(&page, &folder, text.as_bytes());
        page.wait_for_text("#notice", cause);
        assert_stored(&page, "3", CASUAL);
    }
    page.assert_accessible();
    page.assert_clean();
}

#[test]
fn with_storage_refused_a_whole_game_and_saving_still_work() {
    for refusal in [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ] {
        let (page, _server) = first_visit_after(|page| page.before_each_load(refusal));
        page.play_out(Input::NamedButton);
        assert!(page.text("#not-kept").contains("storage is full or blocked"));
        assert_eq!(page.count("#kept"), 0);
        page.press("save");
        let saved = GameRecord::from_json(
            &fs::read_to_string(page.downloaded("mancala-game.json")).unwrap(),
        )
        .unwrap();
        assert!(saved.game.board().winner().is_some());
        page.assert_clean();
    }
}

#[test]
fn an_idle_tab_never_wipes_progress() {
    let (page, server) = first_visit();
    let playing = page.new_tab();
    page.open(&server.url);
    let idle = page.switch_to(playing.clone()).unwrap();
    page.sow(3, Input::Pointer);
    page.switch_to(idle);
    page.wait_for("#log li");
    page.close_tab();
    page.switch_to(playing);
    page.reload();
    assert_eq!(page.counts(), "4,4,0,5,5,5,1,4,4,4,4,4,4,0");
}

#[test]
fn a_replaced_game_can_be_resumed_and_the_list_cleared() {
    let (page, _server) = first_visit();
    page.sow(3, Input::Pointer);
    page.press("new-game");
    page.sow(6, Input::Pointer);
    page.reload();
    page.press("you");
    page.wait_for_text("#games li + li", "Casual · Unfinished");
    page.assert_accessible();
    page.click("#games li + li button");
    assert_stored(&page, "3", CASUAL);
    assert_eq!(page.count("#status:focus"), 1);
    page.await_depth(0);
    page.press("you");
    page.press("games-clear");
    page.press("offer-clear");
    page.reload();
    assert_eq!(page.count("#games li"), 1);
}

#[test]
fn copied_text_pastes_back() {
    let (page, _server) = first_visit();
    page.cdp(
        "Browser.grantPermissions",
        json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] }),
    );
    page.sow(3, Input::Pointer);
    // The log grows as the last stone lands, which moves the buttons below it.
    page.await_turn();
    page.press("copy");
    page.wait_for_text("#notice", "is copied");
    let text: String = page.eval("navigator.clipboard.readText()");
    page.press("new-game");
    page.press("paste");
    for (pasted, left) in [("no game", "no game"), (text.as_str(), "")] {
        page.fill("#pasted", pasted);
        page.press("paste-submit");
        assert_eq!(page.eval::<String>("document.getElementById('pasted').value"), left);
    }
    assert_stored(&page, "3", CASUAL);
}

#[test]
fn without_a_clipboard_the_text_is_shown_selected() {
    let (page, _server) = first_visit();
    page.sow(3, Input::Pointer);
    page.await_turn();
    for failure in [
        "navigator.clipboard.writeText = () => Promise.reject(new Error())",
        "delete Navigator.prototype.clipboard",
    ] {
        page.script(failure);
        page.press("copy");
        page.wait_for("#notice textarea:focus");
        let selected: String = page
            .eval("(f => f.value.slice(f.selectionStart, f.selectionEnd))(document.activeElement)");
        assert_eq!(GameRecord::from_json(&selected), Ok(page.stored()));
        assert_eq!(page.text("#notice p"), label("notice-copy-by-hand"));
        page.press("close");
    }
    page.assert_clean();
}

#[test]
fn a_crashed_worker_is_restarted_and_the_move_asked_again() {
    // The first worker throws, and the second dies without a word.
    let sabotage = "window.started = 0; window.Worker = class extends Worker {
        constructor(...given) { super(...given); this.number = ++started }
        postMessage(bytes) {
            if (this.number > 2 || !(bytes.length >= 14)) super.postMessage(bytes);
            else if (this.number === 1) super.postMessage(new Uint8Array());
            else { this.terminate(); window.isDead = true }
        }
    }";
    let (page, _server) = first_visit_after(|page| page.before_each_load(sabotage));
    page.script(
        "const plain = setTimeout;
         window.setTimeout = (run, millis) => {
             const timer = plain(run, millis);
             if (millis >= 5000) window.bringForward = () => { clearTimeout(timer); run() };
             return timer;
         }",
    );
    page.sow(1, Input::Pointer);
    // The page would give a worker that has only just started a minute to answer.
    page.wait_until("window.isDead && (bringForward(), true)");
    page.await_turn();
    assert_eq!((page.eval::<u8>("started"), page.count("#notice")), (3, 0));
    assert!(page.stored().game.sowings().len() > 1);
}

#[test]
fn without_wasm_or_scripts_the_page_says_so_and_the_rules_can_be_read() {
    let (page, host) = (Page::new(Browser::Chromium), Host::start(BINARY));
    fs::remove_file(host.assets().join("page_bg.wasm")).unwrap();
    page.visit(&host.url);
    page.wait_until("document.body.innerText.includes('The game could not be loaded')");
    page.cdp("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    page.visit(&host.url);
    let shown = page
        .cdp("Runtime.evaluate", json!({ "expression": "document.body.innerText" }))
        .to_string();
    assert!(
        shown.contains("The game needs JavaScript") && !shown.contains(&label("guide-no-wasm"))
    );
    assert!(shown.contains("If the last stone falls in your store"));
}

#[test]
fn everything_moves_to_another_browser_in_one_file() {
    let ((first, server), folder) = (first_visit(), TempDir::new().unwrap());
    first.follow(&Shared::Game(game("3612", Players::Friends)));
    first.prefer("colours-dark");
    first.press("you");
    first.press("everything-save");
    let text = fs::read_to_string(first.downloaded("mancala-backup.json")).unwrap();

    let second = Page::new(test_driver::Browser::Chromium);
    second.open(&server.url);
    second.script("navigator.storage.persist = async () => window.asked = true");
    let utf16 = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    load_bytes(
        &second,
        &folder,
        &utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    second.wait_for_text("#notice", "New games: 1");
    assert_eq!(second.stored(), first.stored());
    assert!(second.eval::<bool>("asked && document.documentElement.dataset.theme === 'dark'"));
    second.press("you");
    second.assert_accessible();
    second.assert_clean();
}
