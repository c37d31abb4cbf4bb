//! The moments that sound and vibration are made from.

use app::{
    Message,
    model::{Cue, Event, GameResult, Speed},
};
use kalah::{Cell, Players, Side, Strength};

use crate::{
    device::{DRAW, Device, GAME, record},
    tab::Tab,
};

const TRAVELLING: [Speed; 3] = [Speed::Slow, Speed::Normal, Speed::Fast];

fn cues(tab: &Tab) -> Vec<Cue> {
    let cue = |event: &Event| if let Event::Cue(cue) = *event { Some(cue) } else { None };
    tab.events().filter_map(cue).collect()
}

/// The cues of one sowing.
fn heard(tab: &mut Tab, pit: u8) -> Vec<Cue> {
    tab.told.clear();
    tab.sow(pit);
    tab.pass_time();
    cues(tab)
}

const fn drop_on(onto: u8, in_store: bool) -> Cue {
    Cue::Drop { onto, in_store }
}

/// A game with one move to go, and that move.
fn before_the_end(moves: &str, first: Side, players: impl Fn(Side) -> Players) -> (Tab, u8) {
    let (earlier, last) = moves.split_at(moves.len() - 1);
    let side = record(earlier, first, Players::Friends).game.board().mover();
    (Tab::playing(&record(earlier, first, players(side))), last.parse().unwrap())
}

#[test]
fn each_stone_sounds_once_in_order_as_it_lands() {
    for speed in TRAVELLING {
        let mut tab = Tab::between_friends(&Device::new());
        tab.set_speed(speed);
        for digit in GAME.bytes() {
            tab.told.clear();
            tab.sow(digit - b'0');
            let sowing = *tab.app.line().sowings().last().unwrap();
            let (mut path, mut told) = (sowing.path(), cues(&tab).len());
            assert_eq!(cues(&tab), [Cue::Lift(sowing.before().stones(sowing.origin()))]);
            // A stone flies during the frame that puts it in its cell, and lands as that ends.
            let mut flying = tab.app.view().table.piles;
            tab.each_frame(|tab| {
                for &cue in &cues(tab)[told..] {
                    if let Cue::Drop { onto, in_store } = cue {
                        let cell = path.next().expect("a drop too many");
                        assert_eq!(flying.resting_in(cell).len(), usize::from(onto) + 1);
                        assert_eq!(in_store, matches!(cell, Cell::Store(_)));
                    }
                }
                (told, flying) = (cues(tab).len(), tab.app.view().table.piles);
            });
            assert_eq!(path.next(), None);
        }
    }
}

#[test]
fn a_capture_and_the_sweep_sound_after_the_last_drop() {
    for side in Side::BOTH {
        let mut tab = Tab::analysing("0,0,0,0,1,0,20,5,1,0,2,0,0,19", side);
        assert_eq!(
            heard(&mut tab, 5),
            [Cue::Lift(1), drop_on(0, false), Cue::Capture(6), Cue::Sweep(3)]
        );
    }
}

#[test]
fn extra_turns_rise_through_a_chain_and_start_again_with_the_next() {
    for &speed in Speed::ALL {
        let mut tab = Tab::analysing("1,0,0,0,2,1,20,1,0,0,0,0,1,22", Side::Bottom);
        tab.set_speed(speed);
        let runs = [6, 5, 6, 1, 6].map(|pit| match heard(&mut tab, pit).pop() {
            Some(Cue::ExtraTurn(run)) => run,
            _ => 0,
        });
        assert_eq!(runs, [1, 2, 3, 0, 1]);
    }
}

#[test]
fn where_nothing_travels_a_sowing_is_one_sound() {
    let mut tab = Tab::between_friends(&Device::new());
    tab.send(Message::ReduceMotion(true));
    assert_eq!(heard(&mut tab, 5), [drop_on(4, false)]);
    assert_eq!(heard(&mut tab, 1), [drop_on(4, false)]);
    assert_eq!(heard(&mut tab, 1), [Cue::Capture(7)]);
}

#[test]
fn a_game_ends_once_in_the_mood_of_its_player_however_the_last_sowing_is_watched() {
    let own_seat: fn(Side) -> Players = |seat| Players::ByLink { seat };
    let friends: fn(Side) -> Players = |_| Players::Friends;
    for (moves, players, result) in [
        (GAME, friends, GameResult::Won),
        (DRAW, friends, GameResult::Drawn),
        (DRAW, own_seat, GameResult::Drawn),
    ] {
        for (speed, hurries) in Speed::ALL.iter().flat_map(|&it| [(it, false), (it, true)]) {
            let (mut tab, pit) = before_the_end(moves, Side::Bottom, players);
            tab.set_speed(speed);
            tab.sow(pit);
            if hurries {
                tab.send(Message::Hurry);
            }
            tab.settle();
            assert_eq!(cues(&tab).last(), Some(&Cue::Ending(result)));
            tab.press("repeat-turn");
            tab.settle();
            tab.reload();
            tab.settle();
            assert_eq!(cues(&tab).iter().filter(|it| matches!(it, Cue::Ending(_))).count(), 1);
        }
    }
}

#[test]
fn against_the_computer_a_win_is_won_and_a_loss_lost_whoever_sows_last() {
    for (first, result) in [(Side::Bottom, GameResult::Lost), (Side::Top, GameResult::Won)] {
        let (mut tab, pit) = before_the_end(GAME, first, |_| Players::Computer(Strength::Hard));
        tab.play(&[pit]);
        assert_eq!(tab.moves(), GAME);
        assert_eq!(cues(&tab).last(), Some(&Cue::Ending(result)));
    }
}

#[test]
fn a_move_that_is_undone_in_flight_makes_no_more_sound() {
    let ending = before_the_end(GAME, Side::Bottom, |_| Players::Friends);
    for (mut tab, pit) in [ending, (Tab::new(), 3)] {
        tab.sow(pit);
        tab.told.clear();
        tab.press("undo");
        tab.settle();
        tab.send(Message::Hurry);
        assert_eq!(cues(&tab), []);
        assert_eq!(tab.events().filter(|it| matches!(it, Event::Turn(_))).count(), 1);
    }
}
