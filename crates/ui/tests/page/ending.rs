//! What the end of a game says, and where it leads.

use app::model::Feat;
use kalah::{Players, Side, Strength};

use crate::{
    device::{GAME, record},
    page::{element, text_of},
    record::win,
    tab::Tab,
};

/// The label of the one action that stands out.
pub fn main_action(tab: &Tab) -> String {
    let html = tab.html();
    let [_, main] = html.split("class=\"primary\"").collect::<Vec<_>>()[..] else {
        panic!("not one")
    };
    text_of(&format!("<{}", main.split("</button>").next().unwrap()))
}

fn novice_beaten() -> Tab {
    let mut tab = Tab::new();
    tab.choose("level-novice");
    win(&mut tab);
    tab
}

#[test]
fn a_first_win_is_celebrated_once_with_no_criticism_and_leads_to_the_next_opponent() {
    let mut tab = novice_beaten();
    tab.proves_endings = true;
    tab.reload();
    tab.settle();
    tab.reads("You beat Novice!");
    tab.shows("ending-first");
    tab.lacks("theme-moment");
    assert!(!element(&tab.html(), "ending").contains("data-on"), "nothing over the pits is live");

    tab.press("play-again");
    win(&mut tab);
    assert_eq!((tab.app.view().feat, main_action(&tab)), (Some(Feat::Win), "Play Easy".into()));
    tab.press("ending-play");
    assert_eq!((tab.app.game().players, &*tab.moves()), (Players::Computer(Strength::Easy), ""));
}

#[test]
fn a_learners_win_leads_along_the_path_and_every_ending_against_the_computer_can() {
    let mut tab = novice_beaten();
    tab.shows("next-for-you");
    tab.device.put("mancala.lesson.sowing", "done");
    tab.reload();
    assert_eq!(main_action(&tab), "Next for you");
    tab.reads("Play Easy");

    Tab::playing(&record(GAME, Side::Bottom, Players::Computer(Strength::Hard)))
        .shows("next-for-you");
    Tab::playing(&record(GAME, Side::Bottom, Players::Friends)).lacks("next-for-you");
}

#[test]
fn a_win_from_the_first_seat_offers_the_second_or_a_fair_start_and_the_record_has_both_seats() {
    let mut tab = novice_beaten();
    tab.press("ending-go-second");
    assert_eq!(tab.app.game().game.first(), Side::Top);
    win(&mut tab);
    tab.lacks("ending-go-second");
    let rung = tab.standing().against(Strength::Novice);
    assert_eq!([rung.going_first.won, rung.going_second.won], [1, 1]);

    let mut tab = novice_beaten();
    tab.press("ending-fair-start");
    assert!(tab.app.game().fair_start > 0 && !tab.play_panel().choice_waits);
}

#[test]
fn a_close_loss_leads_to_another_try_and_a_heavy_one_to_its_review() {
    let mut tab = Tab::playing(&record(GAME, Side::Bottom, Players::Computer(Strength::Hard)));
    assert_eq!(main_action(&tab), "Play again");
    tab.lacks("ending-next");

    tab.press("play-again");
    tab.proves_endings = true;
    tab.play_out();
    assert_eq!(main_action(&tab), "Review");
    tab.reads("Try Strong next");
    assert_eq!(tab.standing().themes.len(), 1);
}

#[test]
fn an_opponent_who_only_took_over_is_not_said_to_be_beaten() {
    let mut tab = Tab::new();
    tab.choose("level-novice");
    while tab.app.line().board().store(Side::Bottom) < 25 {
        tab.play(&[engine::turns::best_sowing(tab.app.line().board(), 3).unwrap().pit().number()]);
    }
    tab.choose("level-perfect");
    tab.choose("change-level");
    win(&mut tab);
    tab.lacks("ending-beaten");
}

#[test]
fn a_loss_with_only_best_moves_is_called_flawless() {
    let mut tab = Tab::new();
    tab.proves_endings = true;
    tab.choose("level-perfect");
    tab.pick(app::screens::play::Choice::First(Side::Top));
    tab.settle();
    while tab.app.view().table.result.is_none() {
        tab.press("hint");
        tab.press("hint-show-pit");
        tab.run_until(|tab| tab.play_panel().hint.remarks.len() > 1);
        let marks = tab.app.view().table.marks;
        let kalah::Cell::Pit(_, pit) = marks[0].cell else { panic!("no pit is hinted") };
        tab.play(&[pit.number()]);
    }
    tab.shows("ending-flawless");
}
