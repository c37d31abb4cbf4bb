//! Reload, Back and Forward on the screens above the game.

use test_driver::{Input, Page};

use crate::{first_visit, return_to_game};

/// What tells one screen from another.
#[derive(Debug, PartialEq)]
struct Place {
    address: String,
    heading: String,
    counts: String,
}

fn place(page: &Page, depth: usize) -> Place {
    page.await_depth(depth);
    Place {
        address: page.eval("location.href"),
        // A story's heading changes as the solver finds chapters, so it is left out.
        heading: page.eval(r"document.querySelector('#screen.story') ? '' : document.querySelector('#panel-heading')?.textContent ?? ''"),
        counts: page.counts(),
    }
}

/// Goes back through `places`, which are from the game up, and forward again, reloading at each.
#[track_caller]
fn assert_history_is(page: &Page, places: &[Place]) {
    let assert_at = |depth| {
        assert_eq!(place(page, depth), places[depth]);
        page.reload();
        assert_eq!(place(page, depth), places[depth]);
    };
    let top = places.len() - 1;
    assert_at(top);
    for depth in (0..top).rev() {
        page.back();
        assert_at(depth);
    }
    for depth in 1..=top {
        page.forward();
        assert_at(depth);
    }
    page.assert_clean();
}

/// From a lost game, opens three screens in turn, and checks that each is one step of the history.
pub fn go_through_review_retry_and_play_on(page: &Page) {
    page.await_depth(0);
    let (lost, mut places) = (page.stored(), vec![place(page, 0)]);
    page.press("review");
    page.wait_for("#task");
    page.press("retry-reveal");
    places.push(place(page, 1));
    assert!(places[1].address.contains("#/story."), "{places:#?}");
    page.press("try-again");
    places.push(place(page, 2));
    page.press("retry-play-on");
    page.await_turn();
    places.push(place(page, 3));
    assert_history_is(page, &places);

    return_to_game(page);
    assert_eq!(place(page, 0), places[0]);
    assert_eq!(page.stored(), lost);
}

#[test]
fn review_retry_and_play_on_are_one_step_each() {
    let (page, _server) = first_visit();
    page.play_out(Input::NamedButton);
    go_through_review_retry_and_play_on(&page);
}

#[test]
fn a_lesson_is_one_step_and_keeps_its_task() {
    let (page, server) = first_visit();
    let game = place(&page, 0);
    assert_eq!(game.address, format!("{}?seed=1", server.url));
    page.press("welcome-accept");
    let learn = place(&page, 1);
    page.press("next-start");
    let first_task = place(&page, 2);
    // Pit 1 is picked up, and a stone is dropped in each of the next four.
    (1..=5).for_each(|number| page.sow(number, Input::Pointer));
    page.wait_for("#feedback.met");
    page.click("#actions .primary");
    let second_task = place(&page, 2);
    assert_ne!(second_task.heading, first_task.heading);
    assert_history_is(&page, &[game, learn, second_task]);
}

#[test]
fn an_entry_left_by_the_first_release_opens_on_the_game() {
    let (page, _server) = first_visit();
    page.script("history.pushState(true, '')");
    page.reload();
    page.await_depth(0);
    assert_eq!(page.count("#plate"), 1);
    page.assert_clean();
}

/// Until `flooded` is cleared, every new or changed entry of the history meets this refusal.
fn flood(page: &Page, refusal: &str) {
    page.await_depth(0);
    page.script(&format!(
        "Object.assign(window, {{ flooded: true, taken: [] }});
         for (const name of ['pushState', 'replaceState']) history[name] = (...given) => {{
             if (flooded) {{ {refusal} }}
             taken.push(name);
             History.prototype[name].apply(history, given);
         }}"
    ));
}

#[test]
fn closing_a_sheet_whose_entry_was_refused_stays_on_the_site() {
    let (page, _server) = first_visit();
    let game = place(&page, 0);
    flood(&page, "throw new DOMException('Too many calls', 'SecurityError')");
    page.click("#preferences");
    page.press("done");
    assert_eq!(page.count("#plate"), 1);
    page.script("await new Promise(done => { onpopstate = done; flooded = false })");
    assert_eq!(place(&page, 0), game);
    page.click("#preferences");
    page.await_depth(1);
    page.back();
    page.wait_until("!document.querySelector('#sheet')");
    assert_eq!(place(&page, 0), game);
}

#[test]
fn the_address_catches_up_after_changes_were_ignored() {
    let (page, _server) = first_visit();
    flood(&page, "return");
    page.press("analysis");
    page.press("analysis-you-start");
    for pit in [1, 2, 3] {
        page.sow(pit, Input::NamedButton);
    }
    page.await_turn();
    let counts = page.counts();
    page.script("flooded = false");
    page.await_depth(1);
    assert_eq!(page.eval::<Vec<String>>("taken"), ["pushState", "replaceState"]);
    page.reload();
    assert_eq!(page.counts(), counts);
}
