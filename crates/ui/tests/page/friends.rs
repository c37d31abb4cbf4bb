//! Two friends at one device.

use app::{
    Message,
    model::Overlay,
    screens::{
        Kind, Section,
        play::{Action, Choice},
    },
};
use kalah::{Pit, Side};

use crate::{
    device::{DRAW, Device, GAME},
    page::{element, text_of},
    tab::Tab,
};

pub fn name(tab: &mut Tab, bottom: &str, top: &str) {
    let field = |field: &str| if field == "bottom" { bottom } else { top }.to_owned();
    tab.in_sheet(Overlay::Opponent, |tab| tab.type_in("names", &field));
}

pub fn ana_and_ben() -> Tab {
    let mut tab = Tab::between_friends(&Device::new());
    name(&mut tab, "Ana", "Ben");
    tab
}

pub fn play_moves(tab: &mut Tab, moves: &str) {
    tab.play(&moves.bytes().map(|digit| digit - b'0').collect::<Vec<_>>());
}

/// As the two plates give it.
#[track_caller]
pub fn assert_score(tab: &Tab, score: &str) {
    let wins =
        |id| tab.text_in(id).split_once("won: ").map_or('0', |it| it.1.chars().next().unwrap());
    assert_eq!(format!("{}–{}", wins("near-plate"), wins("far-plate")), score);
}

#[test]
fn names_stay_text() {
    for (typed, shown) in [
        ("<b>x</b>", "&lt;b&gt;x&lt;/b&gt;"),
        ("\" id=\"x", "&quot; id=&quot;x"),
        ("<!---->", "&lt;!----&gt;"),
        ("{ $who } *a*", "{ $who } *a*"),
        ("\u{202e}An\u{2067}a\n", "Ana"),
    ] {
        // A plain name gives the same page, but for the name.
        let [plain, odd] = ["Quux", typed].map(|typed| {
            let mut tab = Tab::between_friends(&Device::new());
            tab.choose("face-to-face");
            name(&mut tab, typed, "Ben");
            tab.play(&[5, 1, 1]);
            tab.reload();
            tab.click(Message::Show(Overlay::Opponent));
            tab.html()
        });
        assert!(text_of(&plain).contains("Quux sowed pit 1"));
        assert_eq!(plain.replace("Quux", shown), odd);
    }
}

#[test]
fn names_are_said_and_a_blank_one_is_no_name() {
    let mut tab = ana_and_ben();
    tab.play(&[1]);
    assert_eq!(tab.last_said(), "Ben’s turn.");
    name(&mut tab, "Ana", " ");
    assert_score(&tab, "0–0");
    tab.choose("against-computer");
    tab.press("new-game");
    assert!(!tab.text_in("screen").contains("Ana "));
    assert!(!tab.app.game().to_json().contains("\"match\""));
}

#[test]
fn names_and_the_score_stay_out_of_links_and_addresses() {
    let mut named = ana_and_ben();
    play_moves(&mut named, GAME);
    named.press("play-again");
    named.play(&[1, 2]);
    let mut record = named.app.game().clone();
    record.series = kalah::Series::default();
    let [named, nameless] = [named, Tab::playing(&record)].map(|mut tab| {
        let link = tab.share();
        tab.press("review");
        tab.press("story-all-moves");
        let review = tab.fragment();
        tab.press("review-analyse");
        assert_eq!(tab.screen(), Kind::Analysis);
        [link, review, tab.fragment()]
    });
    assert_eq!(named, nameless);
}

#[test]
fn a_link_to_a_later_turn_leaves_the_names() {
    let mut tab = ana_and_ben();
    tab.play(&[1]);
    let mut elsewhere = Tab::new();
    elsewhere.follow(&tab.share());
    elsewhere.settle();
    elsewhere.play(&[2]);
    elsewhere.reads("Player 1’s turn");
    tab.follow(&elsewhere.share());
    tab.settle();
    tab.reads("Ana’s turn");
}

#[test]
fn a_finished_game_keeps_its_names_and_new_names_start_a_new_match() {
    let mut tab = ana_and_ben();
    play_moves(&mut tab, GAME);
    name(&mut tab, "Cy", "Di");
    tab.reload();
    tab.reads("Ben wins 25–23");
    tab.press("play-again");
    assert_score(&tab, "0–0");
    tab.press("you");
    assert!(tab.text_in("games").contains("Ben wins 25–23"));
    let finished = tab.app.view().games.unwrap().listed.pop().unwrap();
    tab.click(app::Message::Games(app::GamesAction::Review(finished.slot)));
    tab.press("story-all-moves");
    assert!(tab.text_in("log").contains("Ana pit 5"));
}

#[test]
fn the_match_counts_each_game_once_through_undo_and_reload() {
    let mut tab = ana_and_ben();
    play_moves(&mut tab, GAME);
    for _ in 0..2 {
        tab.reload();
        assert_score(&tab, "0–1");
        tab.press("undo");
        assert_score(&tab, "0–0");
        tab.play(&[6]);
    }
    tab.press("play-again");
    tab.press("new-game");
    tab.reload();
    assert_score(&tab, "0–1");

    // The opener of `GAME` loses. A draw and an abandoned game count for neither.
    for (moves, next) in [(GAME, "play-again"), (DRAW, "play-again"), ("1", "new-game")] {
        play_moves(&mut tab, moves);
        assert_score(&tab, "1–1");
        tab.press(next);
        assert_score(&Tab::open(&tab.device), "1–1");
    }
    tab.choose("reset-match");
    tab.reload();
    assert_score(&tab, "0–0");
}

#[test]
fn the_score_waits_for_the_last_stone() {
    let mut tab = ana_and_ben();
    play_moves(&mut tab, &GAME[..GAME.len() - 1]);
    tab.sow(6);
    tab.each_frame(|tab| assert_score(tab, if tab.has("ending-winner") { "0–1" } else { "0–0" }));
}

#[test]
fn friends_take_turns_to_sow_first_after_each_finished_game_unless_they_choose_not_to() {
    let mut tab = ana_and_ben();
    let next_opener = |tab: &mut Tab, moves| {
        play_moves(tab, moves);
        tab.send(Action::NewGame);
        tab.lacks("choice-waits");
        tab.app.game().game.first()
    };
    assert_eq!(next_opener(&mut tab, GAME), Side::Top);
    assert_eq!(next_opener(&mut tab, "1"), Side::Top);
    assert_eq!(next_opener(&mut tab, DRAW), Side::Bottom);
    tab.play(&[5]);
    tab.pick(Choice::First(Side::Top));
    assert_eq!(next_opener(&mut tab, &GAME[1..]), Side::Top);
    tab.choose("take-turns");
    assert_eq!(next_opener(&mut tab, GAME), Side::Top);
}

#[test]
fn hints_can_be_switched_off_between_friends_alone() {
    let mut tab = ana_and_ben();
    tab.press("hint");
    tab.choose("friend-hints");
    assert!(!tab.clicks().contains(&Action::Hint.into()));
    assert!(!tab.html().contains("id=\"hint\""), "the hint that was showing stays");
    tab.choose("against-computer");
    tab.press("hint");
    assert_ne!(tab.text_in("hint"), "");
}

#[test]
fn face_to_face_each_has_a_seat_and_the_buttons_go_to_the_mover() {
    let has_seats = |tab: &Tab| tab.html().contains(" facing");
    let mut tab = ana_and_ben();
    assert!(!has_seats(&tab));
    tab.choose("face-to-face");
    assert!(tab.text_in("near-plate").contains("Ana"));
    assert!(tab.text_in("far-plate").contains("Ben"));
    for (side, end, to_move) in [(Side::Bottom, "near", [1, 0]), (Side::Top, "far", [0, 1])] {
        let html = tab.drawn().html();
        let seats = ["near-plate", "far-plate"]
            .map(|id| element(&html, id).matches("player-plate lit").count());
        assert_eq!(seats, to_move);
        assert!(element(&html, "six").split('>').next().unwrap().contains(end));
        assert_eq!(tab.app.view().table.button_side, side);
        tab.click(Message::Sow(side, Pit::ALL[0]));
        tab.settle();
    }
    tab.analyse("analysis-of-game");
    assert!(!has_seats(&tab));
    tab.click(Message::Section(Section::Play));
    tab.choose("against-computer");
    tab.press("new-game");
    assert!(!has_seats(&tab));
}

#[test]
fn a_match_outlasts_one_corrected_name_and_goes_on_from_a_saved_game() {
    let mut tab = ana_and_ben();
    play_moves(&mut tab, GAME);
    tab.press("save");
    let mut elsewhere = Tab::new();
    elsewhere.send(Message::Load(tab.downloaded()));
    elsewhere.press("play-again");
    assert_score(&elsewhere, "0–1");
    name(&mut tab, "Anna", "Ben");
    tab.press("play-again");
    assert_score(&tab, "0–1");
}

#[test]
fn asking_for_the_same_opener_after_a_game_is_obeyed() {
    let mut tab = ana_and_ben();
    play_moves(&mut tab, GAME);
    tab.pick(Choice::First(Side::Bottom));
    tab.press("play-again");
    assert_eq!(tab.app.game().game.first(), Side::Bottom);
}

#[test]
fn a_friend_has_no_level_and_is_named_in_the_log_and_the_review() {
    let mut tab = ana_and_ben();
    tab.in_sheet(Overlay::Opponent, |tab| tab.lacks("computer-level"));
    play_moves(&mut tab, GAME);
    let is_named = |text: String| text.contains("Ana") && text.contains("Ben");
    assert!(is_named(tab.text_in("log")));
    tab.press("review");
    tab.press("story-all-moves");
    assert!(is_named(tab.text_in("tallies")));
}
