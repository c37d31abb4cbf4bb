use kalah::{Players, Shared};
use test_driver::{Input, Key, Page, Scene};

use crate::{assert_finished, first_visit, first_visit_after, game};

#[test]
fn bare_clicks_on_the_named_buttons_finish_a_game_and_each_sowing_is_said_once_in_order() {
    let (page, _server) = first_visit();
    assert_eq!(page.count("[aria-live]"), 1);
    assert_eq!(page.count("[aria-live=polite][aria-atomic=true]"), 1);
    assert!(page.text("#guide").contains("those shortcuts need focus mode"));
    page.play_out(Input::NamedButton);
    // The result need not be the last thing said: the coach follows it once its proof is in.
    page.wait_until("said.some(it => / wins? | draw/.test(it))");

    let (mut said, stored) = (page.eval::<Vec<String>>("said"), page.stored());
    // Whose turn it is gets a sentence of its own, which is left out here.
    said.retain(|sentence| sentence.contains(" sowed "));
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
    page.wait_until("said.filter(it => it === 'Pit 3 is empty.').length === 2");
    assert_eq!(page.eval::<Vec<String>>("said.slice(-2)"), ["Pit 3 is empty.", "Pit 3 is empty."]);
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
        assert_eq!(page.text(":focus .unseen").trim(), name);
    }
    page.key(Key::Tab);
    assert_eq!(page.count("#six :focus"), 1);
}

#[test]
fn marks_can_be_told_apart_in_forced_colours() {
    let (page, server) = first_visit_after(|page| page.emulate("forced-colors", "active"));
    page.follow(&Shared::Game(game("1", Players::Friends)));
    page.await_turn();
    page.prefer("landing-preview");
    page.tab_to("document.getElementById('cell-0')");
    let style = |selector: &str, part: &str, property: &str| -> String {
        page.eval(&format!(
            "getComputedStyle(document.querySelector({selector:?}), {part:?}).{property}"
        ))
    };
    let paper = style("body", "", "backgroundColor");
    // A legal pit and its button, then a plain pit. Shadows and gradients are gone, so all is in borders.
    assert_eq!(style("#cell-7", "::after", "borderTopWidth"), "3px");
    assert_eq!(style("#six button", "", "borderTopWidth"), "3px");
    assert_eq!(style("#cell-5", "::after", "content"), "none");
    for outlined in ["#board", "#cell-5", "#board .store", "#actions button"] {
        assert_ne!(style(outlined, "", "borderTopWidth"), "0px", "{outlined}");
        assert_ne!(style(outlined, "", "borderTopColor"), paper, "{outlined}");
    }
    assert_eq!(style("#cell-0", "", "outlineStyle"), "solid");
    assert_ne!(style("#board .stone", "::before", "backgroundColor"), paper);
    assert_ne!(style("#near-rim .count", "", "color"), paper);
    assert_ne!(style("#near-rim .direction", "::before", "backgroundColor"), paper);
    assert_ne!(style("#board .began", "", "borderTopColor"), paper);

    page.click("#preferences");
    let choices = [":checked", ":not(:checked)"]
        .map(|state| style(&format!("#speed {state} + span"), "", "borderTop"));
    assert_ne!(choices[0], choices[1]);
    assert_eq!(style("#switches input", "", "appearance"), "auto");

    Scene::named("won").show(&page, &server.url);
    let pips = ["near", "far"].map(|end| style(&format!(".pips .{end} i"), "", "backgroundColor"));
    assert_ne!(pips[0], pips[1]);
    Scene::named("review-move").show(&page, &server.url);
    assert_ne!(style("#graph .bar", "", "fill"), paper);
    assert_eq!(style("#log [aria-current=true]", "", "outlineStyle"), "solid");
}

#[test]
fn a_sheet_holds_focus_and_gives_it_back_however_it_is_closed() {
    let (page, _server) = first_visit();
    let ways_out: [fn(&Page); 3] =
        [|page| page.key(Key::Escape), Page::back, |page| page.press("done")];
    for opener in ["#plate", "#preferences"] {
        for close in ways_out {
            page.click(opener);
            page.await_depth(1);
            assert_eq!(page.count("#sheet:focus, #page[inert], #guide[inert]"), 3);
            close(&page);
            page.await_depth(0);
            page.wait_for(&format!("#page:not([inert]) {opener}:focus"));
            assert_eq!(page.count("#sheet"), 0);
        }
    }
}

/// `VoiceOver` ignores everything outside an `aria-modal` dialog, live regions included.
#[test]
fn a_sheet_shuts_off_the_page_but_not_the_live_region() {
    let (page, _server) = first_visit();
    page.click("#preferences");
    page.wait_for("#sheet[role=dialog]");
    assert_eq!(page.count("#page[inert], #guide[inert]"), 2);
    assert_eq!(page.count("[aria-modal], [inert] #live, #live[inert]"), 0);
}
