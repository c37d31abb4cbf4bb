//! 2,000 seeded random actions.

use engine::Seeds;
use kalah::{Players, Shared, Side, Strength};
use serde_json::json;
use test_driver::{Page, label};

use crate::{first_visit, game};

/// Controls that would wait for a person outside the page.
const LEFT_ALONE: [&str; 5] = ["load", "save", "everything-load", "everything-save", "rules"];

fn act(page: &Page, seeds: &mut Seeds, may_reload: bool) {
    let [kind, choice] = [seeds.draw().0 % 100, seeds.draw().0 % 1_000_000];
    // Controls are told apart by their English labels, so the language stays.
    let left_alone = LEFT_ALONE.map(label);
    let click_one_of = |selector: &str| {
        page.script(&format!(
            "const controls = [...document.querySelectorAll({selector:?})].filter(c => !c.closest('[inert], #language') && !{left_alone:?}.includes(c.textContent));
             controls[{choice} % controls.length]?.click()"
        ));
    };
    let mut loaded = game(
        "5525416145533152661222316436561516122335465661426536",
        Players::Computer(Strength::Medium),
    );
    loaded.game.truncate(usize::try_from(choice % 60).unwrap());
    match kind {
        0 if may_reload => {
            page.reload();
            page.hurry();
        }
        1..3 => page.follow(&Shared::Game(loaded)),
        3..5 => {
            let text = json!(
                loaded.to_json()[..if choice % 3 == 0 { 90 } else { loaded.to_json().len() }]
            );
            page.script(&format!("const field = document.querySelector('#paste textarea'); if (field) {{ field.value = {text}; field.form.requestSubmit() }}"));
        }
        5..45 => click_one_of("#six [aria-disabled=false], #board button"),
        45..60 => click_one_of("#six [aria-disabled=false]"),
        _ => click_one_of(
            "#game :is(button:not(.cell, .move, #six *, #games li + li *), input[data-on], li:nth-child(7n) > .move)",
        ),
    }
}

/// Returns to the game by its address. The driver keeps any element that it clicks, which would
/// look like a leak.
fn go_home(page: &Page) {
    page.set_fragment("");
    page.await_depth(0);
}

/// DOM nodes, event listeners, script heap and wasm memory, on an empty board.
fn footprint(page: &Page) -> [f64; 4] {
    // The page must stand still, as each drawing leaves hundreds of nodes until they are collected.
    // A link gives one board whatever was chosen before; "New game" might play out a fair start.
    page.follow(&Shared::Game(game("", Players::Friends)));
    page.await_depth(0);
    page.script("document.querySelector('#paste textarea').value = ''; said.length = 0");
    page.wait_until("document.getAnimations().length === 0");
    page.cdp("Performance.enable", json!({}));
    for _ in 0..3 {
        page.cdp("HeapProfiler.collectGarbage", json!({}));
    }
    let metrics = page.cdp("Performance.getMetrics", json!({}));
    let metric = |name| {
        metrics["metrics"].as_array().unwrap().iter().find(|metric| metric["name"] == name).unwrap()
            ["value"]
            .as_f64()
            .unwrap()
    };
    let wasm = "(await (await import(document.querySelector('[rel=modulepreload]').href)).default()).memory.buffer.byteLength";
    [metric("Nodes"), metric("JSEventListeners"), metric("JSHeapUsedSize"), page.eval(wasm)]
}

#[test]
fn random_actions_leave_a_legal_game_a_clean_console_and_no_growth() {
    let (page, _server) = first_visit();
    let mut seeds = Seeds::new(2000);
    // A reload frees everything, so growth is measured over a stretch without one.
    (0..800).for_each(|_| act(&page, &mut seeds, true));
    (0..400).for_each(|_| act(&page, &mut seeds, false));
    let before = footprint(&page);
    (0..800).for_each(|_| act(&page, &mut seeds, false));

    go_home(&page);
    // A warning holds the computer's reply back until it is answered.
    page.script(&format!(
        "const answer = () => [...document.querySelectorAll('#actions button')].find(it => it.textContent === {:?})?.click();
         window.answering = new MutationObserver(answer);
         answering.observe(document.getElementById('game'), {{ childList: true, subtree: true }});
         answer()",
        label("retry-play-on")
    ));
    page.await_turn();
    // A finished game's last turn may be being shown again. The ending waits for its stones to land.
    page.wait_until("!document.querySelector('#status.over') || document.getElementById('ending')");
    page.script("answering.disconnect()");
    assert_eq!(page.counts(), page.stored().game.board().seen_by(Side::Bottom).to_string());
    page.assert_clean();

    let after = footprint(&page);
    // 120 nodes are under a quarter of one game's log, and far fewer than one for each action.
    let allowed = [120.0, 5.0, 1_000_000.0, 1_000_000.0];
    assert!(
        (0..4).all(|index| after[index] <= before[index] + allowed[index]),
        "{before:?} grew to {after:?}"
    );
}
