//! The player's record.

use app::{
    Message,
    model::{GameResult, Tally},
    screens::Kind,
};
use coach::Theme;
use kalah::{Players, Side, Strength};

use crate::{
    device::{Device, GAME, record},
    tab::Tab,
};

fn tallies(tab: &mut Tab) -> Vec<(Strength, Tally)> {
    tab.tallies()
}

fn games(tab: &mut Tab) -> u32 {
    tallies(tab).iter().map(|(_, it)| it.won + it.won_with_help + it.drawn + it.lost).sum()
}

/// Beats Novice, by looking three turns ahead.
pub fn win(tab: &mut Tab) {
    tab.settle();
    while let Some(best) = engine::turns::best_sowing(tab.app.line().board(), 3) {
        tab.play(&[best.pit().number()]);
    }
    assert_eq!(tab.app.view().table.result, Some(GameResult::Won));
}

#[test]
fn the_fixture_opens_whole_and_each_theme_leads_to_its_lesson() {
    let mut tab = Tab::open(&Device::holding(include_str!("../../../../fixtures/record-v1.json")));
    tab.press("you");
    tab.reads("Casual Won 2 (1 with help), drew 0, lost 1.");
    tab.reads("Hard Won 0, drew 1, lost 0.");
    assert_eq!(games(&mut tab), 4);
    assert_eq!(tab.standing().themes, [(Theme::LeftOpen, 2), (Theme::Bait, 1), (Theme::SetUp, 1)]);
    tab.press("you");
    tab.press("theme-lesson");
    assert_eq!((tab.screen(), tab.fragment().as_str()), (Kind::Lesson, "#/you/lesson.reply.1"));
}

#[test]
fn a_win_is_told_apart_by_any_help_also_over_a_reload() {
    let helps: [fn(&mut Tab); 4] = [
        |_| {},
        |tab| tab.press("hint"),
        |tab| {
            tab.play(&[3]);
            tab.press("undo");
        },
        |tab| {
            tab.choose("warn-me");
            tab.play(&[1]);
            tab.shows("warning-headline");
            tab.choose("warn-me");
        },
    ];
    for (index, help) in helps.into_iter().enumerate() {
        let mut tab = Tab::new();
        tab.choose("level-novice");
        help(&mut tab);
        tab.reload();
        win(&mut tab);
        let helped = u32::from(index > 0);
        let tally = Tally { won: 1 - helped, won_with_help: helped, ..Tally::default() };
        assert_eq!(tallies(&mut tab), [(Strength::Novice, tally)], "help {index}");
    }
}

#[test]
fn a_game_counts_once_through_undo_reloads_and_two_tabs_until_the_record_is_cleared() {
    let device = Device::new();
    let (mut tab, mut other) = (Tab::open(&device), Tab::open(&device));
    tab.play_out();
    for tab in [&mut tab, &mut other] {
        tab.catch_up(true);
        tab.press("undo");
        tab.play_out();
        tab.reload();
        assert_eq!(games(tab), 1);
    }
    other.in_you(|tab| {
        tab.press("record-clear");
        tab.accept();
    });
    tab.catch_up(true);
    assert_eq!([games(&mut tab), games(&mut other)], [0, 0]);
}

#[test]
fn a_game_that_was_not_all_played_here_at_one_level_does_not_count() {
    let mut tab =
        Tab::playing(&record(&GAME[..20], Side::Bottom, Players::Computer(Strength::Easy)));
    tab.settle();
    tab.play_out();

    tab.press("play-again");
    tab.play(&[3]);
    let mut elsewhere = Tab::new();
    elsewhere.send(Message::Load(tab.app.game().to_json()));
    elsewhere.play(&[6]);
    tab.send(Message::Load(elsewhere.app.game().to_json()));
    tab.play_out();

    tab.press("play-again");
    tab.play(&[3]);
    tab.choose("level-hard");
    tab.choose("change-level");
    tab.play_out();
    assert_eq!(games(&mut tab), 0);
}

#[test]
fn a_result_stands_when_its_game_is_undone_and_played_on_at_another_level() {
    let mut tab = Tab::new();
    tab.choose("level-hard");
    tab.play_out();
    while tab.moves().len() > 4 {
        tab.press("undo");
    }
    tab.choose("level-novice");
    tab.choose("change-level");
    win(&mut tab);
    assert_eq!(tallies(&mut tab), [(Strength::Hard, Tally { lost: 1, ..Tally::default() })]);
}

#[test]
fn the_record_lasts_for_the_visit_when_storage_is_full() {
    let mut tab = Tab::new();
    tab.device.set_full(true);
    tab.play_out();
    tab.press("play-again");
    assert_eq!(games(&mut tab), 1);
}

#[test]
fn a_win_stands_whatever_is_tried_after_undo() {
    let mut tab = Tab::new();
    tab.choose("level-novice");
    win(&mut tab);
    let won = tab.moves();
    tab.press("undo");
    tab.play_out();
    tab.press("play-again");
    assert_eq!(tallies(&mut tab), [(Strength::Novice, Tally { won: 1, ..Tally::default() })]);
    assert_eq!(tab.device.stored().last(), Some(&won));
}
