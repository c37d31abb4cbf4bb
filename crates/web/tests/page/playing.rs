use std::collections::BTreeSet;

use kalah::{Cell, Level, Opponent, Pit, Side};
use web::{
    app::{Effect, Message, Setting},
    preferences::{Preference, Speed},
    view,
};
use worker::WorkerKind;

use crate::tab::{Memory, Tab, saved};

#[test]
fn each_kind_of_sowing_is_shown_and_said_for_what_it_is_from_both_rows() {
    for (position, pit, after, words, not_words) in [
        ("1,0,4,4,4,4,7,4,4,4,4,0,4,4", 1, "0,1,4,4,4,4,7,4,4,4,4,0,4,4", "ending in", "captured"),
        (
            "4,4,4,4,1,0,7,5,4,4,4,4,0,3",
            5,
            "4,4,4,4,0,0,13,0,4,4,4,4,0,3",
            "captured 6",
            "extra turn",
        ),
        (
            "13,0,0,0,0,1,10,2,2,2,2,2,2,12",
            1,
            "0,1,1,1,1,2,15,3,3,3,3,3,0,12",
            "captured 4",
            "extra turn",
        ),
        (
            "0,0,0,0,0,2,22,3,3,0,0,0,0,18",
            6,
            "0,0,0,0,0,0,23,0,0,0,0,0,0,25",
            "wins 25–23",
            "extra turn",
        ),
        (
            "0,0,0,0,0,1,23,1,0,2,0,0,1,20",
            6,
            "0,0,0,0,0,0,24,0,0,0,0,0,0,24",
            "A draw, 24–24",
            "extra turn",
        ),
    ] {
        for side in Side::BOTH {
            let mut tab = Tab::analysing(position, side);
            tab.sow(pit);
            let said = tab.said.last().unwrap().clone();
            tab.pass_time();
            assert_eq!(tab.app.line().board().seen_by(side).to_string(), after);
            assert!(said.contains(words) && !said.contains(not_words), "{said}");
            assert!(!tab.text().contains(not_words));
        }
    }
}

#[test]
fn a_capture_stays_marked_with_its_pits_until_the_next_move() {
    let mut tab = Tab::new();
    tab.press("A friend");
    tab.play(&[5, 1, 1]);
    tab.assert_shows(
        "Player 1 sowed pit 1 and captured 7: 1 from Player 1’s pit 5 and 6 from Player 2’s pit 2.",
    );
    let marks =
        |tab: &Tab| [">sown<", ">last<", ">lost 6<", ">+7<"].map(|mark| tab.html().contains(mark));
    assert_eq!(marks(&tab), [true; 4]);
    tab.play(&[3]);
    assert_eq!(marks(&tab), [true, true, false, false]);
}

#[test]
fn names_stores_and_keys_stay_with_their_row_when_the_computer_opens() {
    let mut tab = Tab::new();
    tab.send(Message::Set(Setting::First(Side::Top)));
    tab.settle();
    let opening = tab.app.saved().clone();
    tab.press("Undo");
    assert_eq!(*tab.app.saved(), opening);

    tab.play(&[1]);
    tab.press("Undo");
    assert_eq!(*tab.app.saved(), opening);
    let mut other = Tab::new();
    other.send(Message::Load(opening.to_json()));
    other.assert_shows(&format!("You: 0, Computer: {}", opening.game.board().store(Side::Top)));
    other.assert_shows("1. Computer pit");
    other.sow(2);
    assert_eq!(other.app.line().sowings().last().unwrap().side(), Side::Bottom);
}

#[test]
fn easy_does_not_open_every_game_alike() {
    let mut tab = Tab::new();
    tab.press("Easy");
    tab.send(Message::Set(Setting::First(Side::Top)));
    let openings: BTreeSet<_> = (0..20)
        .map(|_| {
            tab.press("New game");
            tab.settle();
            tab.moves().remove(0)
        })
        .collect();
    assert!(openings.len() > 1);
}

#[test]
fn a_reply_from_an_old_game_never_arrives() {
    let load = Message::Load(saved("3", Side::Bottom, Opponent::Computer).to_json());
    let friend = Message::Set(Setting::Opponent(Opponent::Friend));
    for (message, moves) in
        [(Message::NewGame, ""), (Message::Undo, ""), (load, "3"), (friend, "1")]
    {
        let mut tab = Tab::new();
        tab.sow(1);
        tab.pass_time();
        tab.send(message);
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
        tab.press("Undo");
        tab.settle();
        assert_eq!(tab.counts(), "4,4,0,5,5,5,1,4,4,4,4,4,4,0");
        assert!(tab.said.last().unwrap().ends_with("Your turn."));
    }
}

#[test]
fn undo_with_a_friend_takes_one_sowing_even_after_the_end() {
    let moves = "5525416145533152661222316436561516122335465661426536";
    let mut tab = Tab::new();
    tab.send(Message::Resume(saved(moves, Side::Bottom, Opponent::Friend)));
    for left in (0..moves.len()).rev() {
        tab.press("Undo");
        assert_eq!(tab.moves(), moves[..left]);
    }
    tab.assert_shows("No moves yet.");
}

#[test]
fn impatient_input_makes_one_move_and_never_the_computers() {
    let mut tab = Tab::new();
    let press_everything = |tab: &mut Tab| {
        for pit in Pit::ALL {
            tab.send(Message::Digit(pit));
            tab.send(Message::Sow(Side::Top, pit));
        }
    };
    tab.sow(3);
    press_everything(&mut tab);
    tab.settle();
    tab.sow(1);
    tab.pass_time();
    press_everything(&mut tab);
    assert_eq!(tab.moves(), "31");
    assert!(tab.said.contains(&"It is the computer’s turn.".to_owned()));
}

#[test]
fn a_chain_of_three_is_shown_apart_and_can_be_read_afterwards() {
    for reduce_motion in [false, true] {
        let mut tab = Tab::new();
        tab.send(Message::ReduceMotion(reduce_motion));
        tab.press("Hard");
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
        assert_eq!(tab.text().matches("Computer sowed pit").count(), chain.len());
        tab.press("Repeat last turn");
        assert_eq!(tab.said.last().unwrap().matches("Computer sowed pit").count(), chain.len());
    }
}

#[test]
fn who_sows_first_changes_at_once_or_waits_and_says_so() {
    let mut tab = Tab::new();
    tab.press("A friend");
    tab.press("Player 2");
    tab.assert_shows("Player 2’s turn");
    tab.play(&[1]);
    tab.press("Player 1");
    assert_eq!(tab.app.saved().game.first(), Side::Top);
    tab.assert_shows("Who sows first changes when you press New game.");
    tab.press("New game");
    assert_eq!(tab.app.saved().game.first(), Side::Bottom);
}

#[test]
fn a_change_of_opponent_keeps_the_game_and_applies_to_the_next_move() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory, 1);
    tab.press("A friend");
    tab.play(&[1]);
    tab.press("Computer");
    tab.press("Hard");
    tab.settle();
    assert!(tab.moves().starts_with('1') && tab.moves().len() > 1);
    assert_eq!(Tab::open(&memory, 1).app.saved().settings.level, Level::Hard);
}

#[test]
fn play_goes_on_when_no_worker_will_start() {
    let mut tab = Tab::new();
    tab.press("Perfect");
    tab.sow(1);
    while let Some(effect) = tab.pending.pop_front() {
        match effect {
            Effect::Ask(module, _) => tab.send(Message::WorkerFailed(module)),
            timer => tab.deliver(&timer),
        }
    }
    assert_eq!(tab.app.line().board().to_move(), Some(Side::Bottom));
    assert!(tab.said.iter().any(|sentence| sentence.contains("Hard standing in for Perfect")));
    tab.press("New game");
    tab.assert_shows("Hard is standing in for Perfect");
    tab.press("Try again");
    assert!(matches!(tab.pending.back(), Some(Effect::Ask(WorkerKind::Solver, _))));
}

#[test]
fn the_six_buttons_show_the_counts_in_their_names_while_stones_travel() {
    let mut tab = Tab::new();
    tab.sow(3);
    while let Some(timer) = tab.pending.pop_front() {
        let html = tab.html();
        for (pit, count) in (1..).zip([4, 4, 0, 5, 5, 5]) {
            assert!(html.contains(&format!("aria-label=\"You, pit {pit}, {count} stones\"")));
            assert!(html.contains(&format!("<b>Pit {pit}</b> <small>{count}</small>")));
        }
        tab.deliver(&timer);
    }
}

#[test]
fn the_last_turn_is_told_once_its_stones_have_landed_and_stays_for_a_repeat() {
    let mut tab = Tab::new();
    tab.sow(3);
    assert!(!tab.text().contains("You sowed pit 3"));
    tab.settle();
    tab.assert_shows("You sowed pit 3");
    tab.press("Repeat last turn");
    tab.assert_shows("You sowed pit 3");
}

#[test]
fn a_step_of_a_sowing_redraws_the_board_alone() {
    let mut tab = Tab::new();
    tab.sow(3);
    let lifted = view::draw(&tab.app);
    tab.run_until(|tab| tab.html() != lifted.html());
    let stepped = view::draw(&tab.app);
    let changed: Vec<_> = stepped.changed_parts(&lifted).unwrap().map(|part| part.id).collect();
    assert_eq!(changed, ["board"]);
}

#[test]
fn a_button_that_comes_or_goes_redraws_no_later_part() {
    let mut tab = Tab::new();
    let before = view::draw(&tab.app);
    tab.press("No thanks");
    let after = view::draw(&tab.app);
    let changed: Vec<_> = after.changed_parts(&before).unwrap().map(|part| part.id).collect();
    assert_eq!(changed, ["below"]);
}

#[test]
fn a_refusal_outlasts_a_lifted_finger_and_gives_way_to_the_next_pit() {
    let cell = |number| Some(Cell::Pit(Side::Bottom, Pit::new(number).unwrap()));
    for attend in [Message::Point, Message::Focus] {
        let mut tab = Tab::new();
        tab.play(&[3]);
        tab.send(attend(cell(3)));
        tab.sow(3);
        tab.send(attend(cell(3)));
        tab.send(attend(None));
        tab.assert_shows("Pit 3 is empty");
        tab.send(attend(cell(4)));
        assert!(!tab.text().contains("Pit 3 is empty"));
    }
}

#[test]
fn whatever_cuts_a_sowing_short_frees_the_board() {
    let instant = Message::Prefer(Preference::Speed(Speed::Instant));
    for message in [Message::Hint, instant, Message::ReduceMotion(true)] {
        let mut tab = Tab::new();
        tab.sow(3);
        tab.sow(4);
        tab.assert_shows("Wait for the stones");
        tab.send(message);
        assert!(!tab.text().contains("Wait for the stones"));
        tab.sow(4);
        assert_eq!(tab.moves(), "34");
    }
}
