use std::collections::BTreeSet;

use app::{
    Message,
    model::{Effect, Event, Mark, MarkKind, Obstacle, Preference, Speed, Switch},
    screens::play::{Action, Choice},
};
use kalah::{Cell, OpponentKind, Pit, Players, Side, Strength};

use crate::{
    device::{Device, GAME, record},
    page::{ENGLISH, count_key, element},
    tab::Tab,
};

#[test]
fn each_kind_of_sowing_is_shown_and_said_for_what_it_is_from_both_rows() {
    let (capture, again) = (["sowed-capture", "log-capture"], ["sowed-again", "log-again"]);
    for (position, pit, after, words, not_keys) in [
        ("1,0,4,4,4,4,7,4,4,4,4,0,4,4", 1, "0,1,4,4,4,4,7,4,4,4,4,0,4,4", "ending in", capture),
        ("4,4,4,4,1,0,7,5,4,4,4,4,0,3", 5, "4,4,4,4,0,0,13,0,4,4,4,4,0,3", "captured 6", again),
        ("13,0,0,0,0,1,10,2,2,2,2,2,2,12", 1, "0,1,1,1,1,2,15,3,3,3,3,3,0,12", "captured 4", again),
        ("0,0,0,0,0,2,22,3,3,0,0,0,0,18", 6, "0,0,0,0,0,0,23,0,0,0,0,0,0,25", "wins 25–23", again),
        ("0,0,0,0,0,1,23,1,0,2,0,0,1,20", 6, "0,0,0,0,0,0,24,0,0,0,0,0,0,24", "draw, 24–24", again),
    ] {
        for side in Side::BOTH {
            let mut tab = Tab::analysing(position, side);
            tab.sow(pit);
            tab.pass_time();
            let said = ENGLISH.with(|english| tab.speech(english)).concat();
            assert_eq!(tab.app.line().board().seen_by(side).to_string(), after);
            assert!(said.contains(words), "{said}");
            for key in not_keys {
                assert!(!tab.has_said(key));
                tab.lacks(key);
            }
        }
    }
}

#[test]
fn a_capture_stays_marked_with_its_pits_until_the_next_move() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.play(&[5, 1, 1]);
    tab.reads("Player 1 sowed pit 1 and captured 7, from pit 5 and Player 2’s pit 2.");
    let ends = |side, began: usize, ended| {
        let began = Mark::new(Cell::Pit(side, Pit::ALL[began - 1]), MarkKind::Began);
        [began, Mark::new(ended, MarkKind::Ended)]
    };
    let lost = Mark::new(Cell::Pit(Side::Top, Pit::ALL[1]), MarkKind::Lost(6));
    let gained = |side, stones| Mark::new(Cell::Store(side), MarkKind::Gained(stones));
    let [began, ended] = ends(Side::Bottom, 1, Cell::Pit(Side::Bottom, Pit::ALL[4]));
    assert_eq!(tab.app.view().table.marks, [began, ended, lost, gained(Side::Bottom, 7)]);
    assert!(["−6", "+7"].iter().all(|label| tab.text_in("field").contains(label)));
    tab.play(&[3]);
    let [began, ended] = ends(Side::Top, 3, Cell::Pit(Side::Bottom, Pit::ALL[0]));
    assert_eq!(tab.app.view().table.marks, [began, ended, gained(Side::Top, 1)]);
    assert!(!tab.text_in("field").contains('−'));
}

#[test]
fn names_stores_and_keys_stay_with_their_row_when_the_computer_opens() {
    let mut tab = Tab::new();
    tab.pick(Choice::First(Side::Top));
    tab.settle();
    let opening = tab.app.game().clone();
    tab.press("undo");
    assert_eq!(*tab.app.game(), opening);

    tab.play(&[1]);
    tab.press("undo");
    assert_eq!(*tab.app.game(), opening);
    let mut other = Tab::playing(&opening);
    other.reads(&format!("You: 0, Computer: {}", opening.game.board().store(Side::Top)));
    other.reads("1. Computer pit");
    other.sow(2);
    assert_eq!(other.app.line().sowings().last().unwrap().side(), Side::Bottom);
}

#[test]
fn easy_does_not_open_every_game_alike() {
    let mut tab = Tab::new();
    tab.choose("level-easy");
    tab.pick(Choice::First(Side::Top));
    let openings: BTreeSet<_> = (0..20)
        .map(|_| {
            tab.press("new-game");
            tab.settle();
            tab.moves().remove(0)
        })
        .collect();
    assert!(openings.len() > 1);
}

#[test]
fn a_reply_from_an_old_game_never_arrives() {
    let load =
        Message::Load(record("3", Side::Bottom, Players::Computer(Strength::Medium)).to_json());
    let friend = Action::Choose(Choice::Opponent(OpponentKind::Friend));
    for (messages, moves) in [
        (vec![Action::NewGame.into()], ""),
        (vec![Action::Undo.into()], ""),
        (vec![load], "3"),
        (vec![friend.into(), Action::NewGame.into(), Message::Digit(Pit::ALL[0])], "1"),
    ] {
        let mut tab = Tab::new();
        tab.sow(1);
        tab.pass_time();
        for message in messages {
            tab.send(message);
        }
        tab.settle();
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn undo_goes_back_to_before_your_latest_sowing() {
    for reply_arrives in [false, true] {
        let mut tab = Tab::new();
        tab.play(&[3]);
        tab.sow(6);
        tab.run_until(|_| !reply_arrives);
        tab.press("undo");
        tab.settle();
        assert_eq!(tab.counts(), "4,4,0,5,5,5,1,4,4,4,4,4,4,0");
        assert!(tab.last_said().ends_with("Your turn."));
    }
}

#[test]
fn undo_with_a_friend_takes_one_sowing_even_after_the_end() {
    let mut tab = Tab::playing(&record(GAME, Side::Bottom, Players::Friends));
    for left in (0..GAME.len()).rev() {
        tab.press("undo");
        assert_eq!(tab.moves(), GAME[..left]);
    }
    tab.shows("log-empty");
}

#[test]
fn impatient_input_makes_one_move_and_never_the_computers() {
    let mut tab = Tab::new();
    let press_everything = |tab: &mut Tab| {
        for pit in Pit::ALL {
            tab.send(Message::Sow(Side::Top, pit));
            tab.send(Message::Digit(pit));
        }
    };
    tab.play(&[3]);
    tab.sow(1);
    press_everything(&mut tab);
    assert_eq!(tab.moves(), "31");
    assert_eq!(tab.events().last(), Some(&Event::Refused(Obstacle::TurnOf(Side::Top))));
    assert_eq!(tab.last_said(), "It is the computer’s turn.");
}

#[test]
fn a_chain_of_three_is_shown_apart_and_can_be_read_afterwards() {
    for reduce_motion in [false, true] {
        let mut tab = Tab::new();
        tab.send(Message::ReduceMotion(reduce_motion));
        tab.choose("level-hard");
        let mut since_last_move = 0;
        while tab.app.line().last_turn().len() < 3
            || tab.app.line().board().to_move() == Some(Side::Top)
        {
            let moves = tab.moves().len();
            if let Some(effect) = tab.pending.pop_front() {
                since_last_move +=
                    if let Effect::Wait { millis, .. } = effect { millis } else { 0 };
                tab.deliver(&effect);
                assert!(
                    tab.moves().len() == moves
                        || (tab.moves().len() == moves + 1 && since_last_move >= 900)
                );
            } else {
                let lowest = tab.app.line().board().position().legal_pits().next().unwrap();
                tab.sow(lowest.number());
            }
            since_last_move *= u32::from(tab.moves().len() == moves);
        }
        tab.settle();
        let chain = tab.app.line().last_turn().to_vec();
        assert_eq!(chain[0].side(), Side::Top);
        let pits: Vec<_> = chain.iter().map(|sowing| sowing.pit().to_string()).collect();
        tab.reads(&format!("Computer sowed pits {} in a row", ENGLISH.with(|it| it.list(&pits))));
        tab.press("repeat-turn");
        assert_eq!(tab.last_said().matches("Computer sowed pit").count(), chain.len());
    }
}

#[test]
fn the_last_turn_is_told_once_its_stones_have_landed_and_stays_for_a_repeat() {
    let mut tab = Tab::new();
    tab.sow(3);
    tab.lacks("brief-again");
    tab.settle();
    tab.shows("brief-again");
    tab.press("repeat-turn");
    assert_eq!(count_key(&tab.keys(), "brief-again"), 1);
    tab.reads("You sowed pit 3");
}

#[test]
fn a_step_of_a_sowing_redraws_the_board_alone() {
    let mut tab = Tab::new();
    tab.sow(3);
    let (lifted, mut changed) = (tab.drawn(), BTreeSet::new());
    tab.each_frame(|tab| {
        if tab.app.view().table.in_flight.is_some() {
            let stepped = tab.drawn();
            changed.extend(stepped.changed_parts(&lifted).unwrap().map(|part| part.id));
        }
    });
    assert_eq!(changed, BTreeSet::from(["field", "near-rim", "six"]));
}

#[test]
fn a_button_that_comes_or_goes_redraws_no_later_part() {
    let mut tab = Tab::new();
    let before = tab.drawn();
    tab.click(Message::Prefer(Preference::Switch(Switch::Welcome, false)));
    let after = tab.drawn();
    let changed: Vec<_> = after.changed_parts(&before).unwrap().map(|part| part.id).collect();
    assert_eq!(changed, ["messages"]);
}

#[test]
fn a_refusal_stays_when_the_pointer_leaves_and_goes_at_the_next_pit() {
    let cell = |number| Some(Cell::Pit(Side::Bottom, Pit::new(number).unwrap()));
    for attend in [Message::Point, Message::Focus] {
        let mut tab = Tab::new();
        tab.play(&[3]);
        tab.send(attend(cell(3)));
        tab.sow(3);
        tab.send(attend(cell(3)));
        tab.send(attend(None));
        tab.shows("obstacle-empty");
        tab.reads("Pit 3 is empty");
        tab.send(attend(cell(4)));
        tab.lacks("obstacle-empty");
    }
}

#[test]
fn whatever_cuts_a_sowing_short_frees_the_board_and_sows_nothing() {
    for message in [
        Action::Hint.into(),
        Message::Prefer(Preference::Speed(Speed::Instant)),
        Message::ReduceMotion(true),
        Message::Hurry,
        Message::Digit(Pit::ALL[3]),
        Message::Sow(Side::Bottom, Pit::ALL[3]),
        Message::Sow(Side::Top, Pit::ALL[3]),
        Message::Held(Side::Bottom, Pit::ALL[3]),
    ] {
        let mut tab = Tab::new();
        tab.sow(3);
        assert_eq!(tab.app.view().table.playable, []);
        tab.send(message);
        assert_eq!((tab.moves().as_str(), tab.app.view().table.in_flight), ("3", None));
        assert!(tab.has_said("turn"));
        tab.sow(4);
        assert_eq!(tab.moves(), "34");
    }
}

#[test]
fn where_nothing_travels_a_key_pressed_twice_is_not_both_friends_moves() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.set_speed(Speed::Instant);
    tab.sow(1);
    tab.sow(1);
    assert_eq!(tab.moves(), "1");
}

#[test]
fn with_reduced_motion_a_tap_sows_as_soon_as_it_says_whose_turn_it_is() {
    for (mut tab, side) in
        [(Tab::new(), Side::Bottom), (Tab::between_friends(&Device::new()), Side::Top)]
    {
        tab.send(Message::ReduceMotion(true));
        tab.sow(1);
        tab.run_until(|tab| tab.app.line().board().mover() == side);
        assert_eq!(count_key(element(&tab.drawn().html(), "status"), "turn"), 1);
        let (moves, pit) =
            (tab.moves(), tab.app.line().board().position().legal_pits().last().unwrap());
        for _ in 0..2 {
            tab.send(Message::Sow(side, pit));
        }
        assert_eq!(tab.moves(), format!("{moves}{pit}"));
    }
}

#[test]
fn a_resumed_game_stops_saying_that_it_is_the_computers_turn() {
    let mut tab = Tab::playing(&record("1", Side::Bottom, Players::Computer(Strength::Easy)));
    tab.press("new-game");
    tab.play(&[3]);
    tab.resume(0);
    tab.reads("Game resumed: 1 move. Computer’s turn.");
    tab.settle();
    tab.shows("notice-resumed");
    assert_eq!(count_key(&tab.keys(), "turn"), 1, "only the headline says whose turn it is");
    tab.accept();
    assert_eq!(tab.moves(), "3");
}

#[test]
fn a_pit_that_is_held_and_let_go_says_why_it_was_not_sown() {
    let mut tab = Tab::new();
    tab.play(&[3]);
    for (side, pit, key) in [
        (Side::Bottom, 0, "obstacle-held"),
        (Side::Bottom, 2, "obstacle-empty"),
        (Side::Top, 0, "obstacle-row"),
    ] {
        tab.send(Message::Point(Some(Cell::Pit(side, Pit::ALL[pit]))));
        tab.send(Message::Held(side, Pit::ALL[pit]));
        tab.send(Message::Point(None));
        tab.shows(key);
        assert_eq!((count_key(&tab.last_said_keys(), key), tab.moves().as_str()), (1, "3"));
    }
    tab.send(Message::Held(Side::Bottom, Pit::ALL[0]));
    tab.sow(1);
    tab.lacks("obstacle-held");
    assert_eq!(tab.moves(), "31");
}

#[test]
fn the_ending_waits_for_the_last_stone() {
    let mut tab = Tab::playing(&record(GAME, Side::Bottom, Players::Friends));
    tab.press("undo");
    tab.sow(6);
    tab.each_frame(|tab| {
        let has_landed = tab.app.view().table.in_flight.is_none();
        assert_eq!(
            ["ending-winner", "play-again", "result-win"].map(|it| tab.has(it)),
            [has_landed; 3]
        );
    });
    tab.shows("ending-winner");
}
