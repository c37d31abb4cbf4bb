//! The review as a story.

use app::{
    Message,
    model::{Attempt, MarkKind, Remark},
    screens::{
        Kind, Panel,
        story::{self, Branch, Point, Stage},
    },
};
use kalah::{GameRecord, Players, Shared, Side, Strength};

use crate::{
    device::{Device, GAME, record},
    page::language,
    tab::Tab,
};

/// The explanation of one move.
pub fn explaining(game: &GameRecord, index: usize) -> Tab {
    let address = format!("#/why.{}.{}", Shared::Game(game.clone()).fragment(), index + 1);
    let mut tab = Tab::open_at(&Device::new(), &address);
    tab.settle();
    tab
}

pub fn story_panel(tab: &Tab) -> story::Panel {
    let Panel::Story(panel) = tab.app.view().panel else { panic!("no story is on top") };
    panel
}

/// The end of a lost game, with its first moment proven.
pub fn lost() -> Tab {
    let mut tab = Tab::new();
    tab.proves_endings = true;
    tab.send(Message::Load(
        record(GAME, Side::Bottom, Players::Computer(Strength::Easy)).to_json(),
    ));
    tab.settle();
    tab
}

#[test]
fn the_ending_names_a_moment_that_can_be_read_watched_and_put_right() {
    let mut tab = lost();
    let Some(Remark::Moment { index, sowing, .. }) = tab.play_panel().moment else {
        panic!("no moment")
    };
    assert!(tab.has_said("theme-moment") && sowing.side() == Side::Bottom);

    tab.press("story-try");
    let chapter = story_panel(&tab).chapter.unwrap();
    let Point::Error(why) = chapter.point else { panic!("the story opens on a best move") };
    assert_eq!((chapter.index, tab.app.line().board()), (index, sowing.before()));
    let marks = |tab: &Tab| tab.app.view().table.marks.iter().map(|it| it.kind).collect::<Vec<_>>();
    for is_nudged in [false, true] {
        assert_eq!((marks(&tab), tab.has("theme-tip")), (vec![MarkKind::Played], is_nudged));
        assert!(!tab.has("story-better") && !tab.has("theme-title"));
        tab.press("hint");
    }

    tab.play(&[sowing.pit().number()]);
    assert_eq!(story_panel(&tab).attempt, Some(Attempt::Missed));
    tab.press("try-again");
    for sowing in why.key_sowings() {
        tab.play(&[sowing.pit().number()]);
    }
    assert!(story_panel(&tab).attempt.unwrap().is_right());
    tab.press("story-see-why");
    assert!(marks(&tab).contains(&MarkKind::Better));
    tab.shows("arrow-good");
    tab.shows("story-next-time");

    tab.press("review-show");
    tab.pass_time();
    assert_eq!(tab.app.line().sowings()[index..], why.better);
    for done in (1..=why.played.len()).chain([1]) {
        tab.told.clear();
        tab.click(story::Action::Step(Branch::Played));
        tab.pass_time();
        assert_eq!(tab.app.line().sowings()[index..], why.played[..done]);
        assert!(tab.speech(&language("en")).concat().contains("sowed pit"));
    }

    tab.press("try-again");
    assert_eq!(tab.screen(), Kind::Retry);
    tab.press("done");
    assert_eq!((tab.screen(), tab.moves().as_str()), (Kind::Story, GAME));

    tab.press("theme-lesson");
    assert_eq!(tab.screen(), Kind::Lesson);
}

#[test]
fn a_story_has_up_to_three_of_the_players_errors_then_their_best_move_in_plain_words() {
    let mut tab = lost();
    tab.press("review");
    tab.run_until(|tab| story_panel(tab).is_whole);
    let chapters = story_panel(&tab).chapters;
    let (last, errors) = chapters.split_last().unwrap();
    assert!((1..=3).contains(&errors.len()) && matches!(last.point, Point::Merit(_)));
    assert!(errors.iter().all(|it| matches!(it.point, Point::Error(_))));
    for chapter in &chapters {
        assert_eq!(
            (tab.app.line().board(), chapter.sowing.side()),
            (chapter.sowing.before(), Side::Bottom)
        );
        let text = tab.text_in("page").to_lowercase();
        assert!(!text.contains("margin") && !text.contains("bound"), "{text}");
        tab.press("next");
    }
    assert_eq!(story_panel(&tab).stage, Stage::Summary);
    tab.settle();
    tab.shows("theme-tip");
    tab.shows("story-given-away");
    tab.press("story-practise");
    assert_eq!(tab.screen(), Kind::Puzzle);
}

/// Plays a game out on this device, and reviews it to the end.
pub fn play_and_review(tab: &mut Tab) {
    tab.play_out();
    tab.press("review");
    tab.settle();
    tab.follow("");
}

#[test]
fn only_the_players_own_games_add_puzzles_and_costs_which_outlast_a_reload() {
    let own_puzzles = |tab: &Tab| {
        tab.device.entries().iter().filter(|it| it.0.starts_with("mancala.puzzle.")).count()
    };
    let mut tab = lost();
    tab.press("review");
    tab.settle();
    tab.follow("");
    assert_eq!((own_puzzles(&tab), tab.standing().costs), (0, Vec::new()));

    for _ in 0..2 {
        tab.press("play-again");
        play_and_review(&mut tab);
    }
    tab.reload();
    let costs = tab.standing().costs;
    assert!(own_puzzles(&tab) > 0 && costs.len() == 2 && costs[0] > 0, "{costs:?}");
    tab.press("you");
    tab.reads(&format!("about {} at first, and {} lately", costs[0], costs[1]));
    tab.press("record-commonest");
    assert_eq!(tab.screen(), Kind::Puzzle);
}
