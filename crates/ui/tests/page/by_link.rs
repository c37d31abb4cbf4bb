//! Games by link, between two devices.

use app::{
    Message,
    model::{Arrival, Notice},
    screens::play::{Action, Choice},
};
use kalah::{OpponentKind, Players, Side};

use crate::{
    device::{GAME, record},
    tab::{ADDRESS, Tab, link_to},
};

const TOP: Players = Players::ByLink { seat: Side::Top };
const BOTTOM: Players = Players::ByLink { seat: Side::Bottom };

/// Opens a link, sows these pits, and returns the link to send back.
fn answer(tab: &mut Tab, link: &str, pits: &[u8]) -> String {
    tab.follow(link);
    tab.settle();
    tab.play(pits);
    tab.share()
}

/// A tab that has opened a game by link with 3 and 6, and the link that it sent.
fn opener() -> (Tab, String) {
    let mut tab = Tab::new();
    tab.choose("against-link");
    tab.play(&[3, 6]);
    let link = tab.share();
    (tab, link)
}

fn start_a_game_between_friends(tab: &mut Tab) {
    tab.choose("against-friend");
    tab.press("new-game");
    tab.play(&[5]);
}

#[test]
fn a_turn_link_seats_the_friend_opposite_and_your_own_link_changes_nothing() {
    let mut sender = Tab::new();
    sender.choose("against-link");
    sender.play(&[3, 6, 1]);
    assert_eq!(sender.moves(), "36");
    sender.press("send-link");
    let link = sender.last_link().unwrap();
    assert!(link.starts_with(&format!("{ADDRESS}#k2")));

    sender.send(Message::Load(link.clone()));
    sender.reads("Your friend’s turn");
    let mut receiver = Tab::new();
    receiver.send(Message::Load(link));
    receiver.settle();
    receiver.reads("Your friend sowed pits 3 and 6 in a row.");
    assert!(receiver.has_said("sowed-again") && receiver.has_said("notice-link-opened"));
    receiver.press("undo");
    receiver.play(&[1]);
    assert_eq!(receiver.moves(), "361");
}

#[test]
fn choosing_the_computer_while_waiting_is_for_the_next_game() {
    let (mut tab, link) = opener();
    tab.choose("against-computer");
    tab.send(Action::ChangeLevel);
    tab.settle();
    assert_eq!((tab.moves().as_str(), tab.app.game().players), ("36", BOTTOM));

    tab.follow(&answer(&mut Tab::new(), &link, &[1]));
    assert_eq!((tab.moves().as_str(), tab.app.game().players), ("361", BOTTOM));
    assert_eq!(tab.play_panel().next.opponent, OpponentKind::Computer);
}

#[test]
fn a_seat_by_link_survives_a_look_at_the_other_opponents() {
    for link in [opener().1, link_to(&record("1", Side::Bottom, TOP))] {
        let mut tab = Tab::new();
        tab.follow(&link);
        let linked = tab.app.game().clone();
        tab.choose("against-friend");
        assert_eq!(tab.play_panel().next.opponent, OpponentKind::Friend);
        tab.reload();
        assert_eq!(tab.app.game().players, TOP);
        tab.choose("against-link");
        assert_eq!(*tab.app.game(), linked);
    }
}

#[test]
fn a_rematch_is_a_new_game_that_the_other_friend_opens_whatever_was_chosen() {
    for first in Side::BOTH {
        let ((mut friend, mut link), mut tab) = (opener(), Tab::new());
        while friend.app.line().board().winner().is_none() {
            for player in [&mut tab, &mut friend] {
                player.follow(&link);
                player.play_out();
                link = player.share();
            }
        }
        tab.follow(&link);
        let finished = tab.app.game().clone();
        assert!(finished.game.board().winner().is_some());

        friend.pick(Choice::First(first));
        friend.press("play-again");
        tab.follow(&friend.share());
        assert!(matches!(tab.notice(), Some(Notice::Arrived { how: Arrival::Link, .. })));
        assert_eq!((tab.moves().as_str(), tab.app.game().players), ("", TOP));
        assert_eq!(tab.app.line().board().to_move(), Some(Side::Top));
        assert_eq!(tab.device.games()[1].1.game, finished.game);
    }
}

#[test]
fn two_games_that_open_alike_stay_apart() {
    let ((mut one, first), (mut other, second), mut tab) = (opener(), opener(), Tab::new());
    let replies = [answer(&mut tab, &first, &[1]), answer(&mut tab, &second, &[1])];
    tab.follow(&answer(&mut one, &replies[0], &[2]));
    assert_eq!(tab.device.stored(), ["3612", "361"]);
    tab.follow(&answer(&mut other, &replies[1], &[4]));
    assert_eq!(tab.device.stored(), ["3614", "3612"]);
}

#[test]
fn an_older_link_finds_its_game_among_the_recent_ones() {
    let ((mut friend, first), mut tab) = (opener(), Tab::new());
    let own = answer(&mut tab, &first, &[1]);
    answer(&mut tab, &answer(&mut friend, &own, &[2]), &[3]);
    let current = tab.moves();
    for link in [first, own] {
        start_a_game_between_friends(&mut tab);
        tab.follow(&link);
        tab.shows("notice-old-link");
        assert_eq!(tab.app.game().players, Players::Friends);
        tab.accept();
        assert_eq!((tab.moves(), tab.app.game().players), (current.clone(), TOP));
        assert_eq!(tab.device.stored().iter().filter(|moves| moves.starts_with("36")).count(), 1);
    }
}

#[test]
fn a_reply_to_a_move_that_was_taken_back_is_offered_and_loses_neither_line() {
    let (mut tab, link) = opener();
    let mut friend = Tab::new();
    let reply = answer(&mut friend, &link, &[1]);
    tab.press("undo");
    tab.play(&[5]);
    tab.follow(&reply);
    assert!(matches!(tab.notice(), Some(Notice::OtherMoves(_))));
    assert_eq!(tab.moves(), "35");
    tab.accept();
    tab.settle();
    tab.play(&[2]);
    friend.follow(&tab.share());
    assert_eq!(tab.device.stored(), ["3612", "35"]);
    assert_eq!(friend.device.stored(), ["3612"]);
}

#[test]
fn a_waiting_game_outlasts_any_number_of_short_ones() {
    let (mut tab, link) = opener();
    for _ in 0..25 {
        start_a_game_between_friends(&mut tab);
    }
    tab.reload();
    tab.in_you(|tab| tab.press("games-more"));
    let waiting = tab.other_games().pop().unwrap();
    assert_eq!((waiting.players, waiting.board.to_move()), (BOTTOM, Some(Side::Top)));
    tab.in_you(|tab| tab.reads("Your friend’s turn"));
    tab.follow(&answer(&mut Tab::new(), &link, &[1]));
    assert_eq!(tab.device.stored().iter().filter(|moves| moves.starts_with("36")).count(), 1);
}

#[test]
fn a_version_1_link_replaces_only_the_game_that_it_answers() {
    for (own_move, kept) in [(Some(1), vec!["3611"]), (None, vec!["3611", "36"])] {
        let mut tab = Tab::new();
        answer(&mut tab, &link_to(&record("36", Side::Bottom, TOP)), own_move.as_slice());
        tab.follow(&link_to(&record("3611", Side::Bottom, TOP)));
        assert_eq!(tab.device.stored(), kept);
    }
}

#[test]
fn an_old_version_1_link_from_the_chat_changes_neither_the_game_nor_the_seat() {
    let current = record("3611", Side::Bottom, BOTTOM);
    let mut tab = Tab::playing(&current);
    for old in [record("36", Side::Bottom, TOP), record("361", Side::Bottom, BOTTOM)] {
        tab.follow(&link_to(&old));
        tab.shows("notice-earlier-turn");
        assert_eq!(*tab.app.game(), current);
    }
    tab.press("new-game");
    tab.follow(&link_to(&record("3611", Side::Bottom, TOP)));
    assert_eq!(*tab.app.game(), current);
}

#[test]
fn a_version_1_link_that_opens_like_a_finished_game_is_a_rematch() {
    let mut tab = Tab::playing(&record(GAME, Side::Bottom, TOP));
    tab.follow(&link_to(&record(&GAME[..1], Side::Bottom, TOP)));
    assert_eq!(tab.device.stored(), [&GAME[..1], GAME]);
}

#[test]
fn a_look_at_an_earlier_turn_leaves_the_id_with_the_game_that_goes_on() {
    let (mut tab, first) = opener();
    let mut friend = Tab::new();
    let reply = answer(&mut friend, &first, &[1]);
    answer(&mut tab, &reply, &[1]);
    let live = tab.app.game().clone();
    tab.follow(&reply);
    tab.accept();
    assert_ne!(tab.app.game().id, live.id);
    tab.press("offer-go-back");
    assert_eq!(tab.app.game(), &live);
}

#[test]
fn a_reply_leaves_the_choice_for_the_next_game() {
    let (mut tab, first) = opener();
    tab.choose("against-computer");
    let next = tab.app.game().next;
    tab.follow(&answer(&mut Tab::new(), &first, &[1]));
    assert_eq!((tab.app.game().next, tab.moves().as_str()), (next, "361"));
}

#[test]
fn a_version_1_rematch_that_opens_alike_is_a_new_game() {
    let by_link = |moves| record(moves, Side::Bottom, Players::ByLink { seat: Side::Top });
    let mut tab = Tab::playing(&by_link(crate::device::GAME));
    tab.follow(&link_to(&by_link("5")));
    assert_eq!(tab.moves(), "5");
}
