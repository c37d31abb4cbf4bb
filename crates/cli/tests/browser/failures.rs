//! The page after its wasm has failed, which these tests provoke by breaking a browser API.

use test_driver::{Input, Page};

use crate::first_visit_after;

fn stored(page: &Page) -> String {
    page.eval("JSON.stringify(Object.entries(localStorage).sort())")
}

/// The page shows only its apology and the rules, ignores input, and resumes the game on a reload.
fn assert_stops_and_recovers(page: &Page) {
    assert_eq!(page.count("#stopped:not([hidden])"), 1, "{:?}", page.eval::<Vec<String>>("errors"));
    assert!(page.text("#stopped").starts_with(&page.label("guide-stopped")));
    let shown: Vec<String> = page.eval(
        "[...document.querySelectorAll('main > *')].filter(it => it.checkVisibility()).map(it => it.id)",
    );
    assert_eq!(shown, ["stopped", "guide"]);
    assert_eq!(page.eval::<String>("document.activeElement.textContent"), page.label("reload"));

    let before = stored(page);
    page.script("document.getElementById('sound').click()");
    page.key('2');
    assert_eq!(stored(page), before);
    assert_eq!(page.stored().game.sowings().len(), 1);

    page.click("#reload");
    page.wait_for("#stopped[hidden]");
    page.await_start();
    page.await_turn();
    assert_eq!(page.stored().game.sowings()[0].pit().number(), 1);
    assert!(page.stored().game.sowings().len() > 1, "the computer answers the kept move");
}

#[test]
fn a_panic_is_logged_and_stops_the_page_with_the_game_kept() {
    let (page, _server) = first_visit_after(Page::disable_service_worker);
    // No browser reports a worker's error in the middle of posting to that worker. The move is made in the
    // same task, as a worker that becomes ready is posted to as well.
    page.script(
        "console.error = message => window.logged ??= message;
         Worker.prototype.postMessage = function () { this.dispatchEvent(new Event('error')) };
         document.querySelector('#six button').click()",
    );
    page.wait_until("window.logged");
    let logged: String = page.eval("logged");
    assert!(logged.contains("panicked at") && logged.contains("already borrowed"), "{logged}");
    assert_stops_and_recovers(&page);
}

#[test]
fn an_exception_while_drawing_stops_the_page_in_the_players_language() {
    let (page, _server) = first_visit_after(|page| page.set_languages("de", "de"));
    // Given text for a node, the browser's own `appendChild` throws.
    page.script(
        "addEventListener('keydown', () => Object.defineProperty(Element.prototype, 'innerHTML', {
             set: Node.prototype.appendChild
         }), { capture: true, once: true })",
    );
    page.sow(1, Input::Digit);
    assert_stops_and_recovers(&page);
}

#[test]
fn an_error_of_another_script_does_not_stop_the_game() {
    let (page, _server) = first_visit_after(Page::disable_service_worker);
    page.script(
        "dispatchEvent(new ErrorEvent('error', { error: new Error('from an extension') }))",
    );
    page.sow(3, Input::Pointer);
    assert_eq!((page.count("#stopped[hidden]"), page.stored().game.sowings().len()), (1, 1));
}
