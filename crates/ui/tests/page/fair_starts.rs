//! Games that open with a few given sowings.

use std::collections::BTreeSet;

use app::{
    Message,
    model::Remark,
    screens::{Panel, review},
};
use kalah::Side;

use crate::{
    device::Device,
    page::count_key,
    tab::{Tab, link_to},
};

fn start_of(tab: &Tab) -> (String, Side) {
    let record = tab.app.game();
    (tab.moves()[..record.fair_start.into()].to_owned(), record.game.first())
}

fn fair(opponent: &str) -> Tab {
    let mut tab = Tab::new();
    tab.choose(opponent);
    tab.choose("fair-start");
    tab
}

#[test]
fn a_fair_start_is_shown_logged_kept_and_different_each_time() {
    let (mut tab, mut seen) = (fair("against-friend"), BTreeSet::new());
    for _ in 0..12 {
        tab.press("new-game");
        assert!(tab.app.view().table.seen.sowings().is_empty());
        tab.settle();
        assert!(engine::fair_starts(Side::Bottom).any(|it| it == tab.app.game().game));
        assert_eq!(count_key(&tab.keys(), "log-given"), tab.moves().len());
        let start = start_of(&tab);
        tab.reload();
        assert_eq!(start_of(&tab), start);
        seen.insert(start);
    }
    assert!(seen.len() > 8 && tab.other_games().is_empty());
}

#[test]
fn undo_stops_at_the_start_and_a_rematch_changes_sides() {
    for opponent in ["against-computer", "against-friend"] {
        let mut tab = fair(opponent);
        let (pits, first) = start_of(&tab);
        tab.settle();
        tab.play_out();
        tab.press("rematch");
        assert_eq!(start_of(&tab), (pits.clone(), first.other()));
        tab.settle();
        tab.play_out();
        while tab.play_panel().can_undo {
            tab.press("undo");
        }
        assert!(tab.moves().starts_with(&pits));
    }
}

#[test]
fn a_rematch_leaves_the_choice_of_who_sows_first() {
    let mut tab = fair("against-computer");
    tab.settle();
    tab.play_out();
    tab.press("rematch");
    assert_eq!((start_of(&tab).1, tab.play_panel().next.first), (Side::Top, Side::Bottom));
    tab.lacks("choice-waits");
    tab.reload();
    tab.press("new-game");
    assert_eq!(start_of(&tab).1, Side::Bottom);
}

#[test]
fn with_reduced_motion_it_is_nobodys_turn_until_the_start_is_shown() {
    let mut tab = fair("against-friend");
    tab.send(Message::ReduceMotion(true));
    tab.press("new-game");
    tab.shows("sowing-now");
    tab.each_frame(|tab| {
        assert_eq!(tab.has("sowing-now"), tab.app.view().table.playable.is_empty());
    });
}

#[test]
fn the_switch_waits_once_a_move_is_made() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.play(&[1]);
    tab.choose("fair-start");
    assert_eq!(tab.moves(), "1");
    tab.shows("choice-waits");
}

#[test]
fn a_friend_by_link_gets_the_same_start() {
    let mut tab = fair("against-link");
    tab.play_out();
    let mut friend = Tab::new();
    friend.follow(&tab.share());
    assert_eq!(start_of(&friend), start_of(&tab));
}

#[test]
fn the_review_does_not_judge_the_start() {
    let mut tab = fair("against-friend");
    tab.play_out();
    let given = tab.app.game().fair_start.into();
    let link = link_to(tab.app.game());
    let mut tab = Tab::new();
    tab.follow(&format!("#/review.{}", link.split_once('#').unwrap().1));
    for index in 0..given {
        tab.send(Message::from(review::Action::Select(index)));
        tab.run_until(|tab| matches!(tab.app.view().panel, Panel::Review(it) if it.judged.moves[index].verdict().is_some()));
        let Panel::Review(panel) = tab.app.view().panel else { panic!("no review is on top") };
        assert_eq!(
            (panel.judged.verdict(index), &panel.about_selected[..]),
            (None, &[Remark::Given][..])
        );
        assert!(Side::BOTH.iter().flat_map(|&it| panel.judged.to_retry(it)).all(|it| it >= given));
    }
}
