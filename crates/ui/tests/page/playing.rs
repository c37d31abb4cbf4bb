use std::collections::BTreeSet;

use app::{
    Message,
    model::{Effect, Event, MarkKind, Obstacle, Preference, Speed},
    screens::play::{Action, Choice},
};
use kalah::{Cell, OpponentKind, Pit, Players, Side, Strength};

use crate::{
    device::{Device, GAME, record},
    page::{count_key, text_of},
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
            let said = tab.last_said();
            tab.pass_time();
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
    tab.reads(
        "Player 1 sowed pit 1 and captured 7: 1 from Player 1’s pit 5 and 6 from Player 2’s pit 2.",
    );
    let kinds = |tab: &Tab| tab.app.view().table.marks.iter().map(|it| it.kind).collect::<Vec<_>>();
    let labels = |tab: &Tab| ["mark-sown", "mark-landed", "mark-lost"].map(|it| tab.has(it));
    assert_eq!(
        kinds(&tab),
        [MarkKind::Sown, MarkKind::Landed, MarkKind::Lost(6), MarkKind::Gained(7)]
    );
    assert_eq!(labels(&tab), [true; 3]);
    tab.reads("lost 6");
    tab.reads("+7");
    tab.play(&[3]);
    assert_eq!(labels(&tab), [true, true, false]);
    assert_eq!(kinds(&tab).last(), Some(&MarkKind::Landed));
}

#[test]
fn names_stores_and_keys_stay_with_their_row_when_the_computer_opens() {
    let mut tab = Tab::new();
    tab.click(Action::Choose(Choice::First(Side::Top)));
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
    tab.click(Action::Choose(Choice::Level(Strength::Easy)));
    tab.click(Action::Choose(Choice::First(Side::Top)));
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
    tab.sow(3);
    press_everything(&mut tab);
    tab.settle();
    tab.sow(1);
    tab.pass_time();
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
        tab.click(Action::Choose(Choice::Level(Strength::Hard)));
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
        assert_eq!(text_of(&tab.html()).matches("Computer sowed pit").count(), chain.len());
        tab.press("repeat-turn");
        assert_eq!(tab.last_said().matches("Computer sowed pit").count(), chain.len());
    }
}

#[test]
fn the_six_buttons_show_the_counts_in_their_names_while_stones_travel() {
    let mut tab = Tab::new();
    tab.sow(3);
    while let Some(timer) = tab.pending.pop_front() {
        let html = tab.html();
        for (pit, count) in (1..).zip([4, 4, 0, 5, 5, 5]) {
            assert!(html.contains(&format!("aria-label=\"You, pit {pit}, {count} stones\"")));
            assert!(text_of(&html).contains(&format!("Pit {pit} {count}")));
        }
        tab.deliver(&timer);
    }
}

#[test]
fn the_last_turn_is_told_once_its_stones_have_landed_and_stays_for_a_repeat() {
    let mut tab = Tab::new();
    tab.sow(3);
    tab.lacks("sowed-again");
    tab.settle();
    tab.shows("sowed-again");
    tab.press("repeat-turn");
    assert_eq!(count_key(&tab.keys(), "sowed-again"), 1);
    tab.reads("You sowed pit 3");
}

#[test]
fn a_step_of_a_sowing_redraws_the_board_alone() {
    let mut tab = Tab::new();
    tab.sow(3);
    let lifted = tab.drawn();
    tab.run_until(|tab| tab.drawn().html() != lifted.html());
    let stepped = tab.drawn();
    let changed: Vec<_> = stepped.changed_parts(&lifted).unwrap().map(|part| part.id).collect();
    assert_eq!(changed, ["board"]);
}

#[test]
fn a_button_that_comes_or_goes_redraws_no_later_part() {
    let mut tab = Tab::new();
    let before = tab.drawn();
    tab.click(Message::Prefer(Preference::Welcome(false)));
    let after = tab.drawn();
    let changed: Vec<_> = after.changed_parts(&before).unwrap().map(|part| part.id).collect();
    assert_eq!(changed, ["below"]);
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
fn whatever_cuts_a_sowing_short_frees_the_board() {
    let instant = Message::Prefer(Preference::Speed(Speed::Instant));
    for message in [Action::Hint.into(), instant, Message::ReduceMotion(true)] {
        let mut tab = Tab::new();
        tab.sow(3);
        tab.sow(4);
        tab.shows("obstacle-travelling");
        tab.send(message);
        tab.lacks("obstacle-travelling");
        tab.sow(4);
        assert_eq!(tab.moves(), "34");
    }
}
