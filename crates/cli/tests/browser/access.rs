use kalah::{Link, Opponent};
use test_driver::{Input, Key};

use crate::{assert_finished, first_visit, first_visit_after, game};

#[test]
fn bare_clicks_on_the_named_buttons_finish_a_game_and_each_sowing_is_said_once_in_order() {
    let (page, _server) = first_visit();
    assert_eq!(page.count("[aria-live]"), 1);
    assert_eq!(page.count("[aria-live=polite][aria-atomic=true]"), 1);
    assert!(page.text("#guide").contains("those shortcuts need focus mode"));
    page.play_out(Input::NamedButton);
    page.wait_until("/ wins? | draw/.test(said.at(-1))");

    let (said, stored) = (page.eval::<Vec<String>>("said"), page.stored());
    assert_eq!(said.len(), stored.game.sowings().len());
    for (sentence, sowing) in said.iter().zip(stored.game.sowings()) {
        let name = if sowing.side() == kalah::Side::Bottom { "You" } else { "Computer" };
        assert!(sentence.starts_with(&format!("{name} sowed pit {}", sowing.pit())), "{sentence}");
    }
    assert_finished(&page);
}

#[test]
fn an_unavailable_pit_keeps_focus_and_says_why_each_time() {
    let (page, _server) = first_visit();
    page.sow(3, Input::Arrows);
    page.await_turn();
    page.key(Key::Enter);
    page.key(Key::Space);
    page.wait_until("said.length === 3");
    assert_eq!(page.eval::<Vec<String>>("said.slice(1)"), ["Pit 3 is empty.", "Pit 3 is empty."]);
    assert_eq!(page.count("#cell-2[aria-disabled=true]:focus"), 1);
}

#[test]
fn the_board_is_one_tab_stop_and_arrows_move_as_seen_on_screen() {
    let (page, _server) = first_visit();
    page.tab_to("document.getElementById('cell-0')");
    for (key, name) in [
        (Key::Left, "You, pit 1, 4 stones"),
        (Key::Right, "You, pit 2, 4 stones"),
        (Key::Up, "Computer, pit 5, 4 stones"),
        (Key::Right, "Computer, pit 4, 4 stones"),
        (Key::Down, "You, pit 3, 4 stones"),
    ] {
        page.key(key);
        assert_eq!(page.text(":focus .unseen"), name);
    }
    page.key(Key::Tab);
    assert_eq!(page.count("#six :focus"), 1);
}

#[test]
fn marks_can_be_told_apart_in_forced_colours() {
    let (page, _server) = first_visit_after(|page| page.emulate("forced-colors", "active"));
    page.follow(&Link::Game(game("1", Opponent::Friend)));
    page.await_turn();
    page.press("landing-preview");
    page.tab_to("document.getElementById('cell-0')");
    let style = |selector: &str, property: &str| -> String {
        page.eval(&format!("getComputedStyle(document.querySelector({selector:?})).{property}"))
    };
    // Sown, landed in, legal and plain.
    let looks = [0, 4, 7, 5].map(|cell| {
        let ring: String = page.eval(&format!(
            "(ring => ring.visibility === 'visible' ? ring.borderTopWidth : 'no')(getComputedStyle(document.getElementById('cell-{cell}'), '::after'))"
        ));
        format!("{ring} ring, {}", style(&format!("#cell-{cell} .bowl"), "outlineStyle"))
    });
    assert_eq!(looks, ["no ring, dashed", "no ring, dotted", "4px ring, none", "no ring, none"]);
    assert_eq!([page.text("#cell-0 .marks"), page.text("#cell-4 .marks")], ["sown", "last"]);
    assert_eq!(style("#cell-0", "outlineStyle"), "solid");
    assert_ne!(style("#board .stone", "backgroundColor"), style("body", "backgroundColor"));
    assert_ne!(style("#cell-1 .count", "color"), style("body", "backgroundColor"));
}
