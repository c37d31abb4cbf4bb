//! The explorer, the repertoire and its test.

use app::{
    Message,
    model::{QuizQuestion, QuizState},
    screens::{Kind, Panel, Section, explorer},
};
use coach::openings::{Opening, Repertoire, Seat};
use kalah::{Players, Side};
use worker::{Job, Request};

use crate::{
    device::{Device, record},
    puzzles::{device, opened},
    quizzes,
    tab::Tab,
};

fn panel(tab: &Tab) -> explorer::Panel {
    let Panel::Explorer(panel) = tab.app.view().panel else { panic!("the explorer is not on top") };
    panel
}

pub fn asked(tab: &Tab) -> &'static Opening {
    let QuizQuestion::Opening(opening) = quizzes::question(tab) else { panic!("not an opening") };
    opening
}

pub fn miss(tab: &mut Tab) -> &'static Opening {
    let opening = asked(tab);
    let wrong = opening.line.board().sowings().find(|&it| it != opening.sowing).unwrap();
    tab.play(&[wrong.pit().number()]);
    assert_eq!(quizzes::panel(tab).state, QuizState::Missed);
    tab.press("try-again");
    opening
}

#[test]
fn two_presses_say_how_to_open_with_each_pits_proof_and_its_simulated_games() {
    let mut tab = Tab::new();
    tab.click(Message::Section(Section::Learn));
    tab.press("openings-first");
    assert_eq!(tab.text_in("status"), "Sow 3");
    tab.settle();
    let rows = panel(&tab).rows;
    let margins: Vec<_> = rows.iter().map(|it| it.bounds.exact().unwrap().get()).collect();
    assert_eq!(margins, [-14, -10, 8, -2, -8, 4]);
    let won: Vec<_> = rows.iter().map(|it| it.simulated.unwrap().won).collect();
    assert!(won[2] > won[0] && won[5] > won[1], "{won:?}");
    tab.reads("Pit 3 wins by 8. In simulated games: ");
    tab.play(&[3]);
    let then_six = panel(&tab).rows.pop().unwrap();
    assert_eq!(
        then_six.simulated, rows[2].simulated,
        "the extra turn is followed up as it is taught"
    );
}

#[test]
fn two_presses_from_learn_answer_every_way_in_which_a_friend_can_open() {
    let mut tab = opened(&Device::new(), "learn");
    tab.press("openings-second");
    let turns = panel(&tab).first_turns;
    assert_eq!(turns.len(), 10);
    for (place, turn) in turns.iter().enumerate() {
        tab.click(explorer::Action::Open(place));
        assert_eq!(tab.app.line().sowings(), turn);
        assert!(panel(&tab).opening.is_some() && tab.has("story-sow"), "{turn:?}");
        tab.press("openings-second");
    }
}

#[test]
fn outside_the_repertoire_a_best_pit_is_advised_and_a_game_starts_from_the_board() {
    let mut tab = opened(&Device::new(), "openings.first.11");
    assert_eq!(panel(&tab).advised, None);
    tab.settle();
    let explorer::Panel { rows, advised, opening, .. } = panel(&tab);
    let best = rows.iter().map(|it| it.bounds.lower()).max();
    assert_eq!(
        (rows.iter().find(|it| Some(it.sowing) == advised).map(|it| it.bounds.lower()), opening),
        (best, None)
    );
    let counts = tab.counts();
    tab.press("analysis-play");
    tab.press("analysis-start-game");
    assert_eq!((tab.screen(), tab.counts()), (Kind::SideGame, counts));
}

#[test]
fn a_pit_is_simulated_once_and_only_while_it_is_on_show() {
    let is_simulation = |it: &app::model::Effect| {
        matches!(it, app::model::Effect::Ask(_, Request { job: Job::Simulate { .. }, .. }))
    };
    let mut tab = opened(&Device::new(), "openings.first");
    assert_eq!(tab.pending.iter().filter(|it| is_simulation(it)).count(), 1);
    tab.settle();
    tab.play(&[3]);
    tab.press("undo");
    assert!(!tab.pending.iter().any(is_simulation));
}

#[test]
fn the_explorer_keeps_back_the_answers_to_a_game_by_link() {
    let mut tab = Tab::playing(&record("36", Side::Bottom, Players::ByLink { seat: Side::Top }));
    tab.follow("#/openings.second.36");
    tab.settle();
    tab.shows("withheld");
    assert_eq!(
        (panel(&tab).advised, tab.has("explorer-proven"), tab.has_said("opening-to-learn")),
        (None, false, false)
    );
}

#[test]
fn a_test_asks_what_was_missed_then_what_is_new_and_the_list_shows_what_is_known() {
    let (device, all) = (device(), Repertoire::shipped().of(Seat::First).collect::<Vec<_>>());
    let mut tab = opened(&device, "repertoire.first");
    tab.press("repertoire-test");
    quizzes::answer(&mut tab);
    tab.press("next");
    assert_eq!(miss(&mut tab), all[1]);
    quizzes::finish(&mut tab);

    let (mut tab, known) =
        (opened(&device, "learn"), format!("Positions you know: 9 of {}", all.len()));
    tab.reads(&known);
    tab.click(app::screens::learn::Action::Repertoire(Seat::First));
    tab.reads(&known);
    tab.press("repertoire-test");
    assert_eq!(asked(&tab), all[1]);
    quizzes::answer(&mut tab);
    tab.press("next");
    assert_eq!(asked(&tab), all[10]);
}

#[test]
fn a_review_says_where_the_player_left_the_repertoire_and_opens_that_position() {
    let review = |moves: &str, fair_start| {
        let mut game = record(moves, Side::Bottom, Players::Computer(kalah::Strength::Easy));
        (game.id, game.fair_start) = (Some(kalah::GameId::from_entropy(1)), fair_start);
        let mut tab =
            opened(&Device::new(), &format!("story.{}", kalah::Shared::Game(game).fragment()));
        tab.settle();
        while !tab.has("story-summary") {
            tab.press("next");
        }
        tab
    };
    let mut tab = review("35", 0);
    tab.reads("On move 2 you sowed pit 5, where the opening to learn has pit 6.");
    tab.press("story-see-opening");
    assert_eq!((tab.app.line().digits().as_str(), tab.screen()), ("3", Kind::Explorer));
    review("35", 2).lacks("story-left-opening");
}
