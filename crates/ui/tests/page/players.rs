//! A game keeps its own players, and choices are for the next game.

use app::{
    Message,
    model::{Event, Notice, Overlay},
    screens::play::{Action, Choice},
};
use kalah::{Players, Side, Strength};

use crate::{
    device::{Device, GAME, record},
    tab::Tab,
};

#[test]
fn who_sows_first_changes_at_once_or_waits_and_says_so() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.pick(Choice::First(Side::Top));
    tab.reads("Player 2’s turn");
    tab.lacks("choice-waits");
    tab.play(&[1]);
    tab.pick(Choice::First(Side::Bottom));
    assert_eq!(tab.app.game().game.first(), Side::Top);
    tab.shows("choice-waits");
    tab.click(Message::Show(Overlay::Opponent));
    tab.shows("choice-waits");
    tab.press("new-game");
    assert_eq!(tab.app.view().overlay, None);
    assert_eq!(tab.app.game().game.first(), Side::Bottom);
}

#[test]
fn a_change_of_opponent_keeps_the_game_and_waits_for_the_next() {
    let device = Device::new();
    let mut tab = Tab::between_friends(&device);
    tab.play(&[1]);
    tab.choose("against-computer");
    tab.choose("level-hard");
    tab.settle();
    assert_eq!(tab.events().last(), Some(&Event::ChoiceWaits));
    tab.in_sheet(Overlay::Opponent, |tab| tab.lacks("change-level"));

    let mut later = Tab::open(&device);
    assert_eq!((later.moves().as_str(), later.app.game().players), ("1", Players::Friends));
    later.shows("choice-waits");
    later.press("new-game");
    assert_eq!(later.app.game().players, Players::Computer(Strength::Hard));
}

#[test]
fn an_unfinished_game_goes_on_at_another_level_only_when_asked() {
    let mut tab = Tab::new();
    tab.sow(1);
    tab.choose("level-hard");
    assert_eq!(tab.app.game().players, Players::Computer(Strength::Casual));
    tab.choose("change-level");
    tab.settle();
    tab.reload();
    assert!(tab.moves().starts_with('1') && tab.moves().len() > 1);
    assert_eq!(tab.app.game().players, Players::Computer(Strength::Hard));
    tab.lacks("choice-waits");
}

#[test]
fn a_finished_game_keeps_its_players() {
    for players in [Players::Computer(Strength::Easy), Players::Friends] {
        let mut tab = Tab::playing(&record(GAME, Side::Top, players));
        tab.choose("against-computer");
        tab.choose("level-perfect");
        tab.send(Action::ChangeLevel);
        assert_eq!(tab.app.game().players, players);
        tab.in_sheet(app::model::Overlay::Opponent, |tab| tab.press("new-game"));
        tab.reload();
        assert_eq!(tab.app.game().players, Players::Computer(Strength::Perfect));
        let recent = tab.other_games();
        assert_eq!(recent.iter().map(|game| game.players).collect::<Vec<_>>(), [players]);
    }
}

#[test]
fn a_link_made_before_a_change_of_level_does_not_change_it_back() {
    let mut tab = Tab::new();
    tab.play(&[3]);
    let link = tab.share();
    tab.choose("level-hard");
    tab.choose("change-level");
    let id = tab.app.game().id;
    tab.press("new-game");
    tab.follow(&link);
    let games = tab.device.games();
    let (_, kept) = games.iter().find(|(_, game)| game.id == id).unwrap();
    assert_eq!(kept.players, Players::Computer(Strength::Hard));
}

#[test]
fn a_friends_link_leaves_your_level() {
    for opponent in ["against-computer", "against-friend", "against-link"] {
        let mut friend = Tab::new();
        friend.choose("level-easy");
        friend.choose(opponent);
        friend.play(&[3]);
        let mut tab = Tab::new();
        tab.choose("level-hard");
        tab.follow(&friend.share());
        tab.reload();
        assert_eq!(tab.moves(), "3");
        tab.choose("against-computer");
        tab.press("new-game");
        assert_eq!(tab.app.game().players, Players::Computer(Strength::Hard));
    }
}

#[test]
fn a_new_game_by_accident_offers_the_way_back() {
    // A double click must not take the offer away again.
    for presses in [1, 2] {
        let mut tab = Tab::new();
        tab.play(&[3, 6]);
        let before = tab.app.game().clone();
        for _ in 0..presses {
            tab.press("new-game");
        }
        assert!(matches!(tab.notice(), Some(Notice::Abandoned(_))));
        tab.accept();
        assert_eq!(*tab.app.game(), before);
        assert_eq!(tab.device.games().len(), 1);
    }
}

#[test]
fn the_way_back_outlasts_a_second_new_game_and_a_change_of_level() {
    let mut tab = Tab::new();
    tab.play(&[3]);
    tab.press("new-game");
    tab.press("new-game");
    tab.choose("level-hard");
    tab.accept();
    assert_eq!((tab.moves().as_str(), tab.app.game().next.strength), ("3", Strength::Hard));
}

#[test]
fn the_computer_waits_behind_a_sheet_and_digits_sow_nothing_there() {
    for sheet in [Overlay::Opponent, Overlay::Preferences] {
        let mut tab = Tab::new();
        tab.in_sheet(sheet, |tab| tab.play(&[1]));
        assert_eq!(tab.moves(), "");
        tab.sow(1);
        tab.click(Message::Show(sheet));
        tab.settle();
        assert_eq!(tab.moves(), "1");
        assert!(tab.back());
        tab.settle();
        assert_eq!(tab.app.line().board().to_move(), Some(Side::Bottom));
    }
}

#[test]
fn the_level_can_still_be_chosen_after_giving_the_computer_the_first_move() {
    let mut tab = Tab::new();
    tab.in_sheet(Overlay::Opponent, |tab| {
        tab.click(Action::Choose(Choice::First(Side::Top)));
        tab.settle();
        tab.press("level-easy");
        tab.press("done");
    });
    tab.settle();
    assert_eq!(tab.app.game().players, Players::Computer(Strength::Easy));
    assert_ne!(tab.moves(), "");
}
