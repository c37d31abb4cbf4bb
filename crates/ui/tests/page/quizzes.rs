//! The drills in seeing.

use app::{
    Message,
    model::{QuizQuestion, QuizState, Remark},
    screens::{Panel, quiz},
};
use coach::seeing::Drill;
use kalah::{Cell, Side};

use crate::{device::Device, tab::Tab};

pub fn panel(tab: &Tab) -> quiz::Panel {
    let Panel::Quiz(panel) = tab.app.view().panel else { panic!("no quiz is on top") };
    panel
}

pub fn question(tab: &Tab) -> QuizQuestion {
    let [Remark::Quiz(question, _)] = &panel(tab).remarks[..] else { panic!("nothing is asked") };
    question.clone()
}

pub fn answer(tab: &mut Tab) {
    let question = question(tab);
    let cells = question
        .cell()
        .map_or_else(|| question.solution().iter().map(|it| it.origin()).collect(), |it| vec![it]);
    for cell in cells {
        tab.tap(cell);
        tab.pass_time();
    }
    assert_eq!(panel(tab).state, QuizState::Right);
}

/// Answers the rest of the round.
pub fn finish(tab: &mut Tab) {
    answer(tab);
    while !tab.has("next-for-you") {
        tab.press("next");
        answer(tab);
    }
}

fn drill(drill: Drill, seed: u64) -> Tab {
    Tab::open_at(&Device::new(), &format!("#/quiz.{}.1-5.{seed}", drill.word()))
}

#[test]
fn a_drill_is_five_questions_that_need_no_solver_and_ends_with_its_answer_on_the_board() {
    for kind in Drill::ALL {
        let mut tab = drill(kind, 7);
        finish(&mut tab);
        assert_eq!(
            (panel(&tab).round.number(), tab.app.line().sowings()),
            (5, &question(&tab).solution()[..])
        );
        assert!(
            tab.pending.is_empty()
                && tab.device.value(&format!("mancala.practice.{}", kind.word())).is_some()
        );
    }
}

#[test]
fn a_wrong_hollow_can_be_put_right_and_a_question_cannot_be_skipped() {
    let mut tab = drill(Drill::Landing, 1);
    let (asked, board) = (question(&tab), tab.counts());
    tab.tap(Cell::Store(Side::Top));
    tab.press("next");
    assert_eq!(
        (panel(&tab).state, question(&tab), tab.counts()),
        (QuizState::Missed, asked, board)
    );
    assert!(tab.has_said("quiz-landing-missed"));
    answer(&mut tab);
}

#[test]
fn a_chain_is_missed_by_the_first_sowing_that_shortens_it() {
    let mut tab = drill(Drill::Chain, 1);
    let board = tab.app.line().board();
    let spoiler = board.sowings().find(|it| it.then() == kalah::Then::Again).unwrap();
    tab.play(&[spoiler.pit().number()]);
    assert_eq!((panel(&tab).state, tab.app.view().table.playable), (QuizState::Missed, Vec::new()));
    tab.press("lesson-show");
    tab.settle();
    assert_eq!(
        (panel(&tab).state, tab.app.line().sowings()),
        (QuizState::Shown, &question(&tab).solution()[..])
    );
}

#[test]
fn no_preview_gives_an_answer_away_and_a_reload_keeps_the_question() {
    for kind in Drill::ALL {
        let device = Device::new();
        device.clock.millis.set(12_345);
        let mut tab = Tab::open_at(&device, &format!("#/quiz.{}.2-5", kind.word()));
        let asked = question(&tab);
        tab.send(Message::Point(Some(asked.solution()[0].origin())));
        assert_eq!(tab.app.view().table.pit_note, None);
        device.clock.millis.set(99_999);
        tab.reload();
        assert_eq!(question(&tab), asked);
    }
}
