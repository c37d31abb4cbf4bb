//! The ways into an analysis, what is kept of it, and the editor.

use app::{
    Message,
    model::{Arrow, MarkKind, Notice, Seats},
    screens::{Kind, Panel, Section, analysis, editor, play, review, side_choice, story},
};
use kalah::{Board, Cell, Players, Shared, Side, Strength};

use crate::{
    coaching::reviewing,
    device::{Device, GAME, record},
    page::element,
    tab::Tab,
};

const KEY: &str = "mancala.analysis";
/// Pit 1 wins by 16, and pit 6 by 10.
const POSITION: &str = "1,0,0,0,0,2,26,0,0,0,0,3,0,16";

/// Sows without waiting for proofs, which are slow early in a game.
fn enter_moves(tab: &mut Tab, moves: &str) {
    for digit in moves.bytes() {
        tab.sow(digit - b'0');
        tab.pass_time();
    }
}

fn setting_up(device: &Device) -> Tab {
    let mut tab = Tab::open(device);
    tab.analyse("analysis-set-up");
    tab
}

fn set_up(device: &Device) -> Tab {
    let mut tab = setting_up(device);
    tab.send(editor::Action::Paste(POSITION.into()));
    tab
}

fn editor_panel(tab: &Tab) -> editor::Panel {
    let Panel::Editor(panel) = tab.app.view().panel else { panic!("no editor is on top") };
    panel
}

#[test]
fn the_tab_opens_on_a_choice_that_has_the_game_only_once_it_has_moves() {
    let mut tab = Tab::new();
    tab.click(Message::Section(Section::Analysis));
    for key in ["analysis-you-start", "analysis-they-start", "analysis-set-up"] {
        tab.shows(key);
    }
    tab.lacks("analysis-of-game");
    tab.lacks("analysis-replaces");
    tab.click(Message::Section(Section::Play));
    tab.play(&[3]);
    tab.analyse("analysis-of-game");
    assert_eq!((tab.screen(), &*tab.app.line().digits()), (Kind::Analysis, "3"));
}

#[test]
fn only_analysing_the_game_itself_is_help() {
    for (key, is_help) in
        [("analysis-you-start", false), ("analysis-set-up", false), ("analysis-of-game", true)]
    {
        let mut tab = Tab::new();
        tab.play(&[3]);
        tab.analyse(key);
        let notes = tab.device.value(&format!("mancala.record.{}", tab.app.game().id.unwrap()));
        assert_eq!(notes.unwrap().contains("helped"), is_help, "{key}");
    }
}

#[test]
fn a_followed_game_has_your_row_nearest_whoever_starts() {
    for (key, headline) in
        [("analysis-you-start", "Sow 3"), ("analysis-they-start", "Opponent should sow 3")]
    {
        let mut tab = Tab::new();
        tab.analyse(key);
        tab.run_until(|tab| tab.has("analysis-sow"));
        assert!(tab.text_in("status").starts_with(headline), "{}", tab.text_in("status"));
        assert_eq!(tab.app.view().table.near, Side::Bottom);
    }
}

#[test]
fn the_best_pit_and_its_line_come_before_the_other_pits() {
    let mut tab = Tab::analysing(POSITION, Side::Bottom);
    tab.settle();
    tab.reads("Bottom should sow 1");
    let text = tab.text_in("values");
    assert!(text.starts_with("Pit 1 is best, and wins by 16. Best play from here: "), "{text}");
    assert_eq!(tab.text_in("other-pits"), "Pit 6 wins by 10.");
}

#[test]
fn the_last_move_is_explained_whether_it_was_best_or_not() {
    for (pit, is_best) in [(1, true), (6, false)] {
        let mut tab = Tab::analysing(POSITION, Side::Bottom);
        tab.lacks("analysis-why");
        tab.play(&[pit]);
        tab.press("analysis-why");
        tab.settle();
        let text = tab.text_in("last-move-why");
        assert_eq!(text.contains("a best move"), is_best, "{text}");
        assert!(tab.last_said().contains(&text));
        tab.press("analysis-back");
        tab.lacks("review-move");
    }
}

#[test]
fn the_position_and_its_lines_are_there_on_the_next_visit() {
    let device = Device::new();
    let mut tab = set_up(&device);
    tab.play(&[6]);
    tab.press("analysis-back");
    tab.reload();
    tab.play(&[1]);
    let counts = tab.counts();

    let mut later = Tab::open(&device);
    later.click(Message::Section(Section::Analysis));
    assert_eq!(later.counts(), counts);
    later.click(analysis::Action::Visit(0));
    assert_eq!(later.app.line().digits(), "6");
}

#[test]
fn a_linked_position_leaves_the_kept_analysis_even_if_it_is_played_and_edited() {
    let device = Device::new();
    let mut tab = set_up(&device);
    let kept = device.value(KEY).unwrap();
    let board = Board::new(POSITION.parse().unwrap(), Side::Top);
    tab.follow(&format!("#{}", Shared::Position(board).fragment()));
    tab.play(&[1]);
    tab.press("editor");
    tab.press("editor-submit");
    assert_eq!(device.value(KEY).unwrap(), kept);
    tab.press("analysis-new");
    tab.shows("analysis-replaces");
    tab.press("analysis-resume");
    assert_eq!(tab.fragment(), format!("#/{kept}"));
}

#[test]
fn new_replaces_the_kept_analysis_only_once_something_is_chosen() {
    let device = Device::new();
    let mut tab = set_up(&device);
    let kept = device.value(KEY);
    tab.press("analysis-new");
    assert_eq!((tab.screen(), device.value(KEY)), (Kind::AnalysisStart, kept));
    tab.press("analysis-they-start");
    assert!(device.value(KEY).unwrap().starts_with("analysis.followed."));
    assert_eq!(tab.app.view().screens, [Kind::Play, Kind::Analysis]);
}

#[test]
fn a_kept_value_that_is_no_analysis_gives_the_choice() {
    for value in ["analysis.rows.?", "you"] {
        let device = Device::new();
        device.put(KEY, value);
        let mut tab = Tab::open(&device);
        tab.click(Message::Section(Section::Analysis));
        assert_eq!(tab.screen(), Kind::AnalysisStart);
    }
}

#[test]
fn a_followed_game_is_listed_once_and_leaves_the_game_in_progress_and_the_record() {
    let mut tab = Tab::new();
    tab.play(&[3]);
    let standing = format!("{:?}", tab.standing());
    tab.analyse("analysis-you-start");
    tab.lacks("analysis-keep");
    for moves in [&GAME[..9], &GAME[9..], ""] {
        enter_moves(&mut tab, moves);
        tab.press("analysis-keep");
        assert_eq!(tab.notice(), Some(Notice::FollowedKept));
    }
    tab.press("review");
    assert_eq!((tab.screen(), &*tab.app.line().digits()), (Kind::Story, GAME));

    let mut later = Tab::open(&tab.device);
    assert_eq!(later.moves(), "3");
    assert_eq!(later.other_games().iter().map(|it| it.moves).collect::<Vec<_>>(), [GAME.len()]);
    assert_eq!(later.other_games()[0].players, Players::Followed);
    assert_eq!(format!("{:?}", later.standing()), standing);
}

#[test]
fn an_unfinished_followed_game_is_resumed_in_analysis() {
    let mut tab = Tab::new();
    tab.analyse("analysis-you-start");
    enter_moves(&mut tab, &GAME[..9]);
    tab.press("analysis-keep");
    tab.resume(0);
    assert_eq!(
        (tab.screen(), tab.app.line().digits(), tab.moves()),
        (Kind::Analysis, GAME[..9].into(), String::new())
    );
}

#[test]
fn any_followed_move_can_be_asked_about_and_the_review_is_of_the_players_whole_game() {
    let mut tab = Tab::new();
    tab.analyse("analysis-you-start");
    enter_moves(&mut tab, GAME);
    tab.click(analysis::Action::Explain(4));
    assert_eq!(tab.app.line().digits(), GAME[..5]);
    tab.reads("Move 5");
    tab.press("review");
    tab.reload();
    assert_eq!(tab.app.view().table.seats, Seats::Followed);
    tab.click(story::Action::AllMoves);
    tab.reads(&format!("{}. ", GAME.len()));
}

#[test]
fn a_review_is_still_open_after_a_look_at_another_tab_but_not_after_going_back_to_the_game() {
    let mut tab = Tab::new();
    tab.play(&[3, 6]);
    tab.press("review");
    let review = tab.screen();
    for (section, screen) in [
        (Section::Learn, Kind::Learn),
        (Section::Play, review),
        (Section::Play, Kind::Play),
        (Section::Learn, Kind::Learn),
        (Section::Play, Kind::Play),
    ] {
        tab.click(Message::Section(section));
        assert_eq!(tab.screen(), screen);
    }
}

#[test]
fn a_position_takes_a_press_for_each_count_and_its_last_store_takes_none() {
    use editor::Action::{Digit, Ten};

    let mut tab = setting_up(&Device::new());
    assert!(!element(&tab.html(), "board").contains("<input"));
    let presses = [1, 0, 0, 0, 0, 2].map(Digit).into_iter().chain([Ten, Ten, Digit(6)]);
    for press in presses.chain([0, 0, 0, 0, 3, 0].map(Digit)) {
        tab.click(press);
    }
    assert_eq!(tab.last_said(), "Top, pit 6, 0 stones. Top, store: how many?");
    tab.press("editor-submit");
    assert_eq!((tab.screen(), &*tab.counts()), (Kind::Analysis, POSITION));
}

#[test]
fn any_count_can_be_selected_and_a_slip_taken_back() {
    let (mut tab, store) = (setting_up(&Device::new()), Cell::Store(Side::Bottom));
    tab.click(editor::Action::Select(store));
    let marks = tab.app.view().table.marks;
    assert_eq!((marks.len(), marks[0].cell, marks[0].kind), (1, store, MarkKind::Selected));
    tab.click(editor::Action::Ten);
    tab.reads("Total 58: 10 more than 48.");
    tab.press("editor-previous");
    assert_eq!((editor_panel(&tab).selected, editor_panel(&tab).draft.counts[6]), (store, 0));
    tab.press("editor-previous");
    assert_eq!(editor_panel(&tab).selected.index(Side::Bottom), 5);
}

#[test]
fn a_bad_position_is_refused_with_its_cause_until_it_is_changed() {
    let mut tab = setting_up(&Device::new());
    tab.send(editor::Action::Paste("4,4,4".into()));
    tab.reads("14 counts, but this has 3");
    tab.click(editor::Action::Digit(5));
    assert_eq!(tab.notice(), None);
    tab.press("editor-submit");
    tab.reads("The counts total 49, not 48");
    assert_eq!(tab.screen(), Kind::Editor);
}

#[test]
fn a_pasted_position_has_the_chosen_mover_unless_it_names_its_own() {
    let link = Shared::Position(Board::new(POSITION.parse().unwrap(), Side::Bottom)).fragment();
    for (text, mover) in [(POSITION.to_owned(), Side::Top), (format!("#{link}"), Side::Bottom)] {
        let mut tab = setting_up(&Device::new());
        tab.press("editor-mover");
        tab.send(editor::Action::Paste(text));
        assert_eq!(tab.app.line().board(), Board::new(POSITION.parse().unwrap(), mover));
    }
}

#[test]
fn play_from_here_asks_for_a_side_and_a_level() {
    for (own, mover) in [(Side::Top, Side::Bottom), (Side::Bottom, Side::Top)] {
        let mut tab = Tab::analysing(POSITION, Side::Top);
        let seen = tab.app.line().board().seen_by(own).to_string();
        tab.press("analysis-play");
        tab.click(side_choice::Action::Side(own));
        tab.press("level-strong");
        assert_eq!(tab.has("analysis-turns-round"), own == Side::Top);
        tab.press("analysis-start-game");
        let Panel::SideGame(panel) = tab.app.view().panel else { panic!("no side game") };
        assert_eq!((panel.level, tab.counts()), (Strength::Strong, seen));
        assert_eq!(tab.app.line().board().mover(), mover);
        assert_eq!(tab.app.view().beneath(), Some(Kind::Analysis));
    }
}

#[test]
fn all_moves_and_the_analysis_of_a_finished_game_open_where_it_turned() {
    let review = reviewing(Side::Bottom);
    let Panel::Review(panel) = review.app.view().panel else { panic!("no review") };
    let turn = panel.judged.turning_move().unwrap();
    assert_eq!(panel.selected, Some(turn));

    let mut tab = Tab::playing(&record(GAME, Side::Bottom, Players::Friends));
    tab.analyse("analysis-of-game");
    tab.run_until(|tab| tab.app.line().sowings().len() < GAME.len());
    assert_eq!(tab.app.line().digits(), GAME[..turn]);
    tab.send(Message::Step(Arrow::End));
    tab.settle();
    assert_eq!(tab.app.line().digits(), GAME);
}

#[test]
fn an_error_in_the_list_of_moves_shows_what_it_cost() {
    let mut tab = Tab::playing(&crate::coaching::game_reaching(POSITION));
    let index = tab.app.line().sowings().len();
    tab.sow(6);
    tab.send(play::Action::Review);
    tab.press("story-all-moves");
    tab.click(review::Action::Show(index));
    tab.run_until(|tab| tab.has("pit-is-best"));
    assert!(tab.text_in("log").contains("slip −6 ("), "{}", tab.text_in("log"));
}
