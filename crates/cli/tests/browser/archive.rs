//! The archive in a real `IndexedDB`. What goes into it is tested in `crates/ui/tests/page`.

use std::fs;

use serde_json::json;
use test_driver::Page;

use crate::{first_visit, first_visit_after};

const OLD_STORAGE: &str = include_str!("../../../../fixtures/storage-v2-played.json");
const OLD_BACKUP: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/backup-v1-played.json");

fn assert_all_listed(page: &Page) {
    page.set_fragment("/you");
    page.wait_for_text("#games h3", "(22)");
    assert!(page.text("#record").contains("Won 3 (1 with help), drew 0, lost 2."));
}

/// Moves the storage of release 0.1 to the archive, and reads it back from there.
pub fn migrate(page: &Page) {
    page.script(&format!(
        "localStorage.clear(); sessionStorage.clear(); Object.assign(localStorage, {OLD_STORAGE})"
    ));
    page.reload();
    page.wait_until("!Object.keys(localStorage).some(key => key.startsWith('mancala.puzzle.'))");
    page.reload();
    assert_all_listed(page);
}

#[test]
fn old_storage_is_migrated_and_a_game_is_removed_for_good() {
    let (page, _server) = first_visit();
    migrate(&page);
    page.press("everything-save");
    let backup = fs::read_to_string(page.downloaded("mancala-backup.json")).unwrap();
    assert!(backup.contains("mancala.puzzle.3 missed"));

    page.script(
        "const plain = IDBObjectStore.prototype.delete;
        IDBObjectStore.prototype.delete = function (key) {
            this.transaction.addEventListener('complete', () => window.isRemoved = true);
            return plain.call(this, key);
        }",
    );
    page.click("#games li:last-child button:last-child");
    page.wait_until("window.isRemoved");
    page.reload();
    page.wait_for_text("#games h3", "(21)");
    page.assert_clean();
}

#[test]
fn an_import_that_the_quota_refuses_brings_nothing_in_until_there_is_room() {
    let (page, server) = first_visit();
    let origin = server.url.trim_end_matches('/');
    page.cdp("Storage.overrideQuotaForOrigin", json!({ "origin": origin, "quotaSize": 1 }));
    page.fill("#file", fs::canonicalize(OLD_BACKUP).unwrap().to_str().unwrap());
    page.wait_for_text("#notice", "Nothing was brought in");
    assert_eq!(page.eval::<Option<String>>("localStorage['mancala.theme'] ?? null"), None);

    page.cdp("Storage.overrideQuotaForOrigin", json!({ "origin": origin }));
    page.fill("#file", fs::canonicalize(OLD_BACKUP).unwrap().to_str().unwrap());
    page.wait_for_text("#notice", "New games: 22");
    assert_all_listed(&page);
}

#[test]
fn without_indexed_db_nothing_leaves_storage() {
    let (page, _server) = first_visit_after(|page| {
        page.before_each_load(
            "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
        );
    });
    page.script(&format!(
        "localStorage.clear(); sessionStorage.clear(); Object.assign(localStorage, {OLD_STORAGE})"
    ));
    page.reload();
    assert_all_listed(&page);
    assert_eq!(page.count("#no-archive"), 1);
    page.assert_clean();
}

#[test]
fn thousands_of_storage_events_are_caught_up_with_once() {
    let (page, _server) = first_visit();
    page.script(
        "const plain = Storage.prototype.getItem;
         window.readings = 0;
         Storage.prototype.getItem = function (key) { readings += key === 'mancala.theme'; return plain.call(this, key) };
         localStorage['mancala.theme'] = 'dark';
         for (let key = 0; key < 8000; key++) dispatchEvent(new StorageEvent('storage'))",
    );
    page.wait_until("document.documentElement.dataset.theme === 'dark'");
    assert_eq!(page.eval::<u32>("readings"), 1);
}

/// Safari names Apple as its vendor, and refuses `persist()` outside the home screen.
#[test]
fn a_player_in_safari_is_told_in_view_and_led_to_a_backup() {
    let (page, _server) = first_visit_after(|page| {
        page.before_each_load(
            "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
             navigator.storage.persist = async () => false",
        );
    });
    page.resize(390, 664);
    page.play_out(test_driver::Input::NamedButton);
    page.wait_for_text("#notice", "if you stay away for a week");
    assert!(
        page.eval::<bool>("scrollY === 0 && notice.getBoundingClientRect().bottom < innerHeight")
    );
    page.press("offer-safeguard");
    page.wait_for("#everything:focus #safeguard");
}
