//! Two tabs of one profile.

use kalah::Side;
use test_driver::Input;

use crate::first_visit;

#[test]
fn each_tab_reloads_its_own_game() {
    let (page, server) = first_visit();
    page.choose("against-friend");
    page.sow(1, Input::Pointer);
    let first = page.new_tab();
    page.open(&server.url);
    page.press("new-game");
    page.sow(3, Input::Pointer);

    let second = page.switch_to(first).unwrap();
    page.reload();
    assert_eq!(page.counts(), "0,5,5,5,5,4,0,4,4,4,4,4,4,0");
    page.sow(1, Input::Pointer);
    page.switch_to(second);
    page.reload();
    assert_eq!(page.counts(), "4,4,0,5,5,5,1,4,4,4,4,4,4,0");
    page.assert_clean();
}

#[test]
fn one_game_in_two_tabs_gets_one_reply() {
    let (page, server) = first_visit();
    // The first tab's short timers stand still, so the computer has yet to reply when the second opens.
    page.script(
        "window.held = [];
         window.setTimeout = (run, millis) => millis < 1500 ? (held.push(run), 0) : unhurried(run, millis)",
    );
    page.sow(1, Input::Pointer);
    assert_eq!(page.stored().game.board().to_move(), Some(Side::Top));
    let first = page.new_tab();
    page.open(&server.url);
    page.await_turn();
    let (answered, counts) = (page.stored(), page.counts());
    assert_eq!(answered.game.board().to_move(), Some(Side::Bottom));

    page.switch_to(first);
    page.script("window.setTimeout = unhurried; held.forEach(run => run())");
    page.await_turn();
    assert_eq!((page.stored(), page.counts()), (answered, counts));
    let games = "Object.keys(localStorage).filter(key => key.startsWith('mancala.game.')).length";
    assert_eq!(page.eval::<usize>(games), 1);
    page.assert_clean();
}
