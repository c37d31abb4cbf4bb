//! Pits' numbers in words.

use app::{
    Message,
    model::{
        MarkKind,
        lessons::{TaskId, Verdict},
    },
    screens::{Panel, lesson},
};
use kalah::{Cell, Pit, Players, Side};
use words::Language;

use crate::{
    device::{GAME, record},
    page::{element, language},
    story::explaining,
    tab::Tab,
};

/// The chips in some HTML, such as "near 3".
fn chips(html: &str) -> Vec<String> {
    let chip = |rest: &str| {
        let (end, number) =
            (rest.split('"').next().unwrap(), rest.split(['>', '<']).nth(1).unwrap());
        format!("{end} {number}")
    };
    html.split("class=\"chip ").skip(1).map(chip).collect()
}

fn sorted_chips(html: &str) -> Vec<String> {
    let mut chips = chips(html);
    chips.sort();
    chips
}

#[track_caller]
fn assert_no_bare_pit(html: &str) {
    let texts = html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1.to_lowercase()));
    for text in texts {
        let mut bare = (1..=6).flat_map(|it| [format!("pit {it}"), format!("pits {it}")]);
        assert!(!bare.any(|it| text.contains(&it)), "a pit has no chip in {text:?}");
    }
}

fn lit(tab: &Tab) -> Vec<Cell> {
    let marks = tab.app.view().table.marks.into_iter();
    marks.filter(|it| it.kind == MarkKind::Lit).map(|it| it.cell).collect()
}

#[test]
fn a_turn_names_each_pit_in_its_owners_style_from_either_seat() {
    let game = record(GAME, Side::Bottom, Players::Friends).game;
    let mut captures = 0;
    for (index, sowing) in game.sowings()[..GAME.len() - 1].iter().enumerate() {
        let Some(capture) = sowing.capture() else { continue };
        captures += 1;
        for seat in Side::BOTH {
            let mut view =
                Tab::playing(&record(&GAME[..=index], Side::Bottom, Players::Friends)).app.view();
            (view.table.near, view.notice) = (seat, None);
            let html = ui::draw(&view, &language("en")).html();
            let [own, other] =
                if sowing.side() == seat { ["near", "far"] } else { ["far", "near"] };
            assert!(chips(element(&html, "messages")).ends_with(&[
                format!("{own} {}", sowing.pit()),
                format!("{own} {}", capture.pit),
                format!("{other} {}", capture.pit.facing()),
            ]));
            assert_no_bare_pit(element(&html, "log"));
        }
    }
    assert!(captures > 0);
}

#[test]
fn the_coach_leaves_no_pit_bare() {
    let game = record(GAME, Side::Bottom, Players::Friends);
    let told: String = (20..GAME.len())
        .map(|index| element(&explaining(&game, index).html(), "messages").to_owned())
        .collect();
    assert_no_bare_pit(&told);
    assert!(told.contains("chip near") && told.contains("chip far"));
}

#[test]
fn every_language_has_the_chips_of_the_english_lessons() {
    let (english, mut tab, mut seen) = (language("en"), Tab::new(), 0);
    let languages = Language::ALL.iter().map(|it| (it.tag, language(it.tag))).collect::<Vec<_>>();
    tab.follow("#/lesson.sowing.1");
    for task in std::iter::successors(Some(TaskId::FIRST), |task| task.next()) {
        tab.send(lesson::Action::Open(task));
        for verdict in [None, Some(Verdict::Missed), Some(Verdict::Met)] {
            let mut view = tab.app.view();
            let Panel::Lesson(panel) = &mut view.panel else { panic!("no lesson is on top") };
            panel.verdict = verdict;
            let told = |words| element(&ui::draw(&view, words).html(), "messages").to_owned();
            assert_no_bare_pit(&told(&english));
            let wanted = sorted_chips(&told(&english));
            seen += wanted.len();
            for (tag, words) in &languages {
                assert_eq!(sorted_chips(&told(words)), wanted, "{tag} {task:?} {verdict:?}");
            }
        }
    }
    assert!(seen > 50, "{seen}");
}

#[test]
fn every_language_has_the_chips_of_the_english_guide_and_they_light_nothing() {
    let guide = |tag| element(&ui::document::html("assets", &language(tag)), "guide").to_owned();
    let english = guide("en");
    assert_no_bare_pit(&english.replace("<span>pit ", "<span>"));
    assert!(
        english.contains("<span class=\"chip far\">5</span>") && !english.contains("data-lights")
    );
    for it in Language::ALL {
        assert_eq!(sorted_chips(&guide(it.tag)), sorted_chips(&english), "{}", it.tag);
    }
}

#[test]
fn a_touched_chip_lights_its_pit_until_the_pointer_or_the_game_moves_on() {
    let (mut tab, cell) = (Tab::new(), Cell::Pit(Side::Bottom, Pit::ALL[1]));
    tab.send(Message::Point(Some(cell)));
    tab.send(Message::Light(cell));
    assert_eq!((lit(&tab), tab.app.view().table.pit_note), (vec![cell], None));
    tab.send(Message::Point(None));
    assert_eq!(lit(&tab), []);
    tab.send(Message::Light(cell));
    tab.play(&[3]);
    tab.press("undo");
    assert_eq!(lit(&tab), []);
}
