//! The review as a story.

use app::{
    Message,
    model::{Attempt, MarkKind, Remark},
    screens::{
        Kind, Panel,
        story::{self, Point},
    },
};
use kalah::{GameRecord, Players, Shared, Side, Strength};

use crate::{
    coaching::retry_panel,
    device::{Device, GAME, record},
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

    tab.press("story-see-why");
    let chapter = story_panel(&tab).chapter.unwrap();
    let Point::Error(why) = chapter.point else { panic!("the story opens on a best move") };
    assert_eq!((chapter.index, tab.app.line().board()), (index, sowing.before()));
    let marks = tab.app.view().table.marks;
    assert!(
        [MarkKind::Played, MarkKind::Better]
            .iter()
            .all(|&kind| marks.iter().any(|it| it.kind == kind))
    );
    tab.shows("arrow-good");

    for (key, line) in [("review-show", &why.played), ("story-show-better", &why.better)] {
        tab.press(key);
        tab.pass_time();
        assert_eq!(tab.app.line().sowings()[index..], why.told_part(line));
    }

    tab.press("try-again");
    tab.play(&[sowing.pit().number()]);
    assert_eq!(retry_panel(&tab).attempt, Some(Attempt::Missed));
    tab.press("try-again");
    for sowing in why.key_sowings() {
        tab.play(&[sowing.pit().number()]);
    }
    assert!(retry_panel(&tab).attempt.unwrap().is_right());
    tab.shows("theme-tip");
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
        assert!(
            text.contains("show it") && !text.contains("margin") && !text.contains("bound"),
            "{text}"
        );
        tab.press("next");
    }
}
