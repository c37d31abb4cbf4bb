//! Every screen has an address, and the browser's history is the stack of screens.

use app::{
    Message,
    model::{
        Notice, Overlay, QuizTopic,
        lessons::{LessonId, TaskId},
        path::{Practice, Stage},
    },
    screens::{
        Kind, Section, analysis, analysis_start, editor, explorer, learn, lesson, play, puzzle,
        quiz, repertoire, retry, review,
    },
};
use coach::{openings::Seat, seeing::Drill};
use kalah::{Board, Position, Shared, Side};

use crate::{
    coaching::{retrying, reviewing},
    device::Device,
    tab::Tab,
};

const POSITION: &str = "1,0,0,0,0,1,23,0,0,0,0,0,1,22";

/// Goes through every kind of screen and every part of an address, calling `look` at each.
pub fn tour(look: &mut dyn FnMut(&mut Tab)) {
    let mut tab = retrying();
    let steps: [Message; 50] = [
        retry::Action::Reveal.into(),
        retry::Action::Next.into(),
        Message::Back,
        review::Action::Select(50).into(),
        review::Action::Analyse.into(),
        analysis::Action::StepBack.into(),
        analysis::Action::Edit.into(),
        editor::Action::Paste(POSITION.into()).into(),
        Message::Digit(kalah::Pit::ALL[5]),
        Message::Back,
        review::Action::Why.into(),
        Message::Section(Section::Play),
        Message::Section(Section::Analysis),
        analysis::Action::New.into(),
        analysis_start::Action::Follow(Side::Top).into(),
        Message::Digit(kalah::Pit::ALL[0]),
        analysis::Action::Why(true).into(),
        analysis::Action::PlayFromHere.into(),
        app::screens::side_choice::Action::Side(Side::Top).into(),
        Message::Section(Section::Play),
        Message::Section(Section::Learn),
        learn::Action::Toggle(Stage::HowToPlay).into(),
        learn::Action::Practise(Practice::Quiz(QuizTopic::Seeing(Drill::Landing))).into(),
        quiz::Action::Show.into(),
        quiz::Action::Next.into(),
        Message::NextForYou,
        learn::Action::Explore(Seat::Second).into(),
        explorer::Action::Open(6).into(),
        explorer::Action::Repertoire.into(),
        repertoire::Action::Test.into(),
        Message::NextForYou,
        learn::Action::Rules.into(),
        Message::Back,
        learn::Action::Lesson(LessonId::Sweep).into(),
        lesson::Action::Open(TaskId::new(LessonId::Sweep, 1).unwrap()).into(),
        Message::Section(Section::You),
        Message::Section(Section::You),
        Message::Section(Section::Play),
        Message::Show(Overlay::Opponent),
        Message::Back,
        Message::Show(Overlay::Preferences),
        Message::Section(Section::Learn),
        Message::Show(Overlay::Preferences),
        Message::Section(Section::Puzzles),
        app::screens::puzzles::Action::Open(app::model::PuzzleSet::Rated.into()).into(),
        puzzle::Action::Hint.into(),
        puzzle::Action::Next.into(),
        puzzle::Action::Analyse.into(),
        Message::Section(Section::Play),
        play::Action::Hint.into(),
    ];
    look(&mut tab);
    tab.send(retry::Action::PlayOn);
    look(&mut tab);
    tab.sow(tab.app.line().board().position().legal_pits().next().unwrap().number());
    look(&mut tab);
    tab.send(Message::Back);
    for step in steps {
        tab.send(step);
        tab.pass_time();
        look(&mut tab);
    }
}

#[test]
fn every_address_opens_its_screen_again_after_a_reload_and_on_another_device() {
    let mut seen = Vec::new();
    tour(&mut |tab| {
        let (fragment, whereabouts) = (tab.fragment(), tab.whereabouts());
        let mut elsewhere = Tab::open_at(&Device::new(), &fragment);
        for _ in 0..2 {
            assert_eq!(elsewhere.whereabouts(), whereabouts, "{fragment}");
            assert_eq!((elsewhere.fragment(), elsewhere.notice()), (fragment.clone(), None));
            elsewhere.reload();
        }
        // However it was reached, Back leads down to the game and only then off the page.
        let steps = std::iter::from_fn(|| elsewhere.back().then_some(())).count();
        assert_eq!((steps, elsewhere.screen()), (fragment.matches('/').count(), Kind::Play));
        seen.push(tab.screen());
    });
    assert_eq!(Kind::ALL.iter().find(|kind| !seen.contains(kind)), None);
}

#[test]
fn a_position_that_was_set_up_or_linked_outlasts_reload_back_and_forward() {
    let mut set_up = Tab::new();
    set_up.analyse("analysis-set-up");
    set_up.send(editor::Action::Paste(POSITION.into()));
    for mut tab in [set_up, Tab::analysing(POSITION, Side::Bottom)] {
        tab.reload();
        assert_eq!((tab.screen(), tab.counts().as_str()), (Kind::Analysis, POSITION));
        assert!(tab.back());
        assert_eq!(tab.screen(), Kind::Play);
        assert!(tab.forward());
        assert_eq!((tab.screen(), tab.counts().as_str()), (Kind::Analysis, POSITION));
    }
}

#[test]
fn back_goes_up_one_step_and_forward_down_one() {
    for uses_browser in [true, false] {
        let mut tab = retrying();
        tab.click(retry::Action::PlayOn);
        for kind in [Kind::Retry, Kind::Review, Kind::Story, Kind::You, Kind::Play] {
            if uses_browser {
                assert!(tab.back());
            } else {
                tab.send(Message::Back);
            }
            assert_eq!(tab.screen(), kind);
        }
        assert!(!tab.back());
        for kind in [Kind::You, Kind::Story, Kind::Review, Kind::Retry, Kind::SideGame] {
            assert!(tab.forward());
            assert_eq!(tab.screen(), kind);
        }
        assert_eq!(tab.moves(), "3");
    }
}

#[test]
fn the_address_is_put_right_after_a_step_forward_to_an_outdated_entry() {
    let mut tab = reviewing(Side::Bottom);
    tab.send(review::Action::Select(50));
    tab.send(review::Action::Analyse);
    tab.back();
    tab.send(review::Action::Select(49));
    tab.forward();
    tab.send(Message::Back);
    let whereabouts = tab.whereabouts();
    tab.reload();
    assert_eq!(tab.whereabouts(), whereabouts);
}

#[test]
fn a_screen_that_closes_itself_takes_the_sheet_above_it_along() {
    let mut tab = Tab::analysing(POSITION, Side::Bottom);
    let whereabouts = tab.whereabouts();
    tab.click(analysis::Action::Edit);
    tab.send(Message::Show(Overlay::Preferences));
    tab.send(editor::Action::Paste(POSITION.into()));
    assert_eq!(tab.whereabouts(), whereabouts);
}

#[test]
fn a_games_link_leaves_the_address_so_that_a_reload_does_not_open_it_again() {
    let mut friend = Tab::between_friends(&Device::new());
    friend.play(&[1]);
    let mut tab = Tab::new();
    tab.follow(&friend.share());
    tab.settle();
    tab.play(&[2]);
    assert_eq!(tab.fragment(), "");
    tab.reload();
    assert_eq!(tab.device.stored(), ["12"]);
}

#[test]
fn a_bad_address_gives_a_notice_and_changes_nothing() {
    let start = Shared::Position(Board::new(Position::START, Side::Bottom)).fragment();
    let game = "k1g0301hhj63";
    for address in [
        "#/".to_owned(),
        "#/nowhere".into(),
        "#//".into(),
        "#/lesson".into(),
        "#/lesson.sowing.0".into(),
        "#/lesson.sowing.3".into(),
        "#/lesson.sowing.99999999999999999999".into(),
        "#/lesson.säen.１".into(),
        format!("#/review.{start}"),
        format!("#/review.{game}.3"),
        format!("#/review.{}", &game[..10]),
        format!("#/story.{game}.3"),
        format!("#/retry.{game}.1..3"),
        format!("#/retry.{game}"),
        format!("#/retry.{game}.1.7"),
        format!("#/side.genius.{start}"),
        format!("#/side.easy.{start}.33"),
        format!("#/analysis.rows.{start}.7"),
        format!("#/analysis.rows.{start}..é"),
        format!("#/analysis.nobody.{start}"),
        format!("#/setup.{game}"),
        format!("#{}", "/lesson.sowing.1".repeat(9)),
        format!("#/lesson.sowing.1.{}", "1".repeat(5000)),
    ] {
        let mut tab = Tab::new();
        tab.play(&[3]);
        tab.follow(&address);
        for mut tab in [Tab::open_at(&tab.device, &address), tab] {
            assert_eq!(tab.notice(), Some(Notice::UnknownAddress), "{address}");
            tab.shows("notice-unknown-address");
            assert_eq!((tab.screen(), tab.moves().as_str()), (Kind::Play, "3"));
            assert_eq!(tab.fragment(), "");
        }
    }
}

#[test]
fn an_address_that_is_cut_short_anywhere_opens_or_is_refused() {
    let mut fragments = Vec::new();
    tour(&mut |tab| fragments.push(tab.fragment()));
    let longest = |kind| fragments.iter().filter(|it| it.contains(kind)).max_by_key(|it| it.len());
    for fragment in ["side.", "setup.", "lesson."].map(|kind| longest(kind).unwrap()) {
        for end in 2..fragment.len() {
            let tab = Tab::open_at(&Device::new(), &fragment[..end]);
            assert_eq!(tab.screen() == Kind::Play, tab.has("notice-unknown-address"));
        }
    }
}

#[test]
fn a_position_that_is_half_set_up_outlasts_a_reload() {
    let mut tab = Tab::analysing("1,0,0,0,0,1,23,0,0,0,0,0,1,22", kalah::Side::Bottom);
    tab.press("editor");
    for _ in 0..14 {
        tab.click(editor::Action::Digit(9));
    }
    tab.reload();
    tab.reads("Total 126");
}

#[test]
fn the_sheets_have_the_documented_addresses() {
    for (address, screen, overlay) in [
        ("#/opponent", Kind::Play, Some(Overlay::Opponent)),
        ("#/preferences", Kind::Play, Some(Overlay::Preferences)),
        ("#/lesson.sowing.1/preferences", Kind::Lesson, Some(Overlay::Preferences)),
        ("#/lesson.sowing.1/opponent", Kind::Lesson, None),
    ] {
        let tab = Tab::open_at(&Device::new(), address);
        assert_eq!((tab.screen(), tab.app.view().overlay), (screen, overlay), "{address}");
    }
}

#[test]
fn a_retry_opens_at_the_address_that_an_earlier_release_gave_it() {
    for switch in ["on", "off"] {
        let address = format!("#/review.k1g0301hhj63/retry.k1g0301hhj63.2.1.{switch}");
        Tab::open_at(&Device::new(), &address).reads("Retry (2 of 2)");
    }
}
