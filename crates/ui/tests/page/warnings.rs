//! "Warn me".

use app::{
    Message,
    screens::{Kind, play::Guard},
};
use kalah::{Players, Side, Strength};
use worker::WorkerKind;

use crate::{coaching::game_reaching, device::record, tab::Tab};

/// A game against the computer in which pit 6 wins, and pit 5 misses an extra turn and draws.
fn guarded() -> Tab {
    let moves = game_reaching("0,0,0,0,2,1,22,1,0,0,0,0,0,22").game.digits();
    let game = record(&moves, Side::Top, Players::Computer(Strength::Easy));
    let mut tab = Tab::playing(&game);
    tab.choose("warn-me");
    tab
}

pub fn warned() -> Tab {
    let mut tab = guarded();
    tab.play(&[5]);
    assert!(matches!(tab.play_panel().guard, Guard::Raised(_)), "{}", tab.keys());
    tab
}

#[test]
fn a_warning_outlasts_a_reload() {
    let mut tab = warned();
    let moves = tab.moves();
    tab.reload();
    tab.settle();
    tab.shows("warning-take-back");
    assert_eq!(tab.moves(), moves);
}

#[test]
fn a_refuted_move_can_be_taken_back_and_its_fault_is_left_to_be_found() {
    let (before, mut tab) = (guarded().moves(), warned());
    assert!(tab.has_said("warning"));
    assert_eq!(tab.moves(), format!("{before}5"));
    tab.press("warning-take-back");
    tab.settle();
    assert_eq!(tab.moves(), before);
    tab.shows("warning");
    tab.lacks("mark-better");

    tab.press("warning-show-why");
    tab.settle();
    assert_eq!(tab.screen(), Kind::Story);
    tab.shows("mark-better");
    tab.press("done");
    tab.play(&[6]);
    tab.lacks("warning");
}

#[test]
fn the_computer_waits_for_a_warning_but_not_for_a_lost_solver_or_one_switched_off() {
    let ways_on: [fn(&mut Tab); 3] = [
        |tab| tab.press("skip"),
        |tab| tab.choose("warn-me"),
        |tab| (0..3).for_each(|_| tab.send(Message::WorkerFailed(WorkerKind::Solver))),
    ];
    for go_on in ways_on {
        let mut tab = guarded();
        tab.sow(5);
        tab.pass_time();
        assert!(matches!(tab.play_panel().guard, Guard::Checking(_)));
        go_on(&mut tab);
        tab.settle();
        assert!(matches!(tab.play_panel().guard, Guard::Idle));
    }
    let mut tab = warned();
    tab.press("retry-play-on");
    tab.play_out();
    assert!(tab.app.line().board().winner().is_some());
}
