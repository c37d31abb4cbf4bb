use app::{
    Message,
    model::{Arrow, Attempt, Effect, MarkKind, Notice, Remark, Tone},
    screens::{Kind, Panel, Section, analysis, play, retry, review},
};
use engine::{Goal, Proof, Sizes, Solver};
use kalah::{GameRecord, Pit, Players, Position, Side};

use crate::{
    device::{GAME, record},
    page::{count_key, text_of},
    tab::Tab,
};

/// The review of a game, while another is in progress.
fn review_of(game: &GameRecord) -> Tab {
    let mut tab = Tab::playing(game);
    tab.choose("against-computer");
    tab.send(play::Action::NewGame);
    if tab.app.game().game.first() == Side::Top {
        tab.pick(play::Choice::First(Side::Bottom));
    }
    tab.play(&[3]);
    let slot = tab.other_games()[0].slot;
    tab.press("you");
    tab.send(Message::Games(app::GamesAction::Review(slot)));
    tab.press("story-all-moves");
    tab
}

fn review_panel(tab: &Tab) -> review::Panel {
    let Panel::Review(panel) = tab.app.view().panel else { panic!("no review is on top") };
    panel
}

/// Reviews `GAME` far enough to find where it turned.
pub fn reviewing(first: Side) -> Tab {
    let mut tab = review_of(&record(GAME, first, Players::Friends));
    tab.run_until(|tab| matches!(review_panel(tab).turning_point, Some(Remark::Turned { .. })));
    tab
}

/// Proves the margins of the moves from `first` on.
fn judge_moves(tab: &mut Tab, first: usize) {
    for index in (first..GAME.len()).rev() {
        tab.send(review::Action::Select(index));
        tab.run_until(|tab| !review_panel(tab).about_selected.contains(&Remark::MarginsUnproven));
    }
}

/// The first of several retries for Player 2.
pub fn retrying() -> Tab {
    let mut tab = reviewing(Side::Bottom);
    judge_moves(&mut tab, 20);
    tab.click(review::Action::Retry(Side::Top));
    tab
}

/// A game that really reaches a position.
pub fn game_reaching(position: &str) -> GameRecord {
    let games = [
        "35644623612521563443652614523344664124135",
        "21423461151343365633422454263165162234",
        "42151142662135641354331215332141533516426114352625213364456",
    ];
    let mut games = games.into_iter().map(|moves| record(moves, Side::Bottom, Players::Friends));
    games.find(|it| it.game.board().position().to_string() == position).unwrap()
}

/// The review of a game whose last move is `pit` in `position`, with that move selected.
fn reviewing_move(position: &str, pit: u8) -> Tab {
    let mut record = game_reaching(position);
    let index = record.game.sowings().len();
    record.game.sow(Pit::new(pit).unwrap()).unwrap();
    let mut tab = review_of(&record);
    tab.click(review::Action::Select(index));
    tab.run_until(|tab| {
        let panel = review_panel(tab);
        let ends = |line: &[kalah::Sowing]| line.last().unwrap().after().winner().is_some();
        matches!(panel.best_line, Some(Remark::BestLine(line)) if ends(&line))
            && !panel.about_selected.contains(&Remark::MarginsUnproven)
    });
    tab
}

/// How many pits are marked as best, which the view model and the page must agree on.
fn best_marks(tab: &Tab) -> usize {
    let count = tab.app.view().table.marks.iter().filter(|it| it.kind == MarkKind::Best).count();
    assert_eq!(count_key(&tab.keys(), "mark-best"), count);
    count
}

#[test]
fn a_hint_asks_a_question_then_gives_the_pit_in_words_and_goes_with_the_position() {
    for then in [play::Action::Undo.into(), Message::Digit(Pit::ALL[5])] {
        let mut tab = Tab::playing(&game_reaching("0,0,0,0,2,1,22,1,0,0,0,0,0,22"));
        let moves = tab.moves();
        tab.press("hint");
        tab.reads("would capture 3. Can you stop that, or gain more?");
        tab.settle();
        tab.lacks("pit-value");
        tab.press("hint-show-pit");
        tab.settle();
        tab.shows("pit-value");
        tab.reads(
            "Pit 6 wins by 2. No weaker pit stores as much this turn: 3, with 2 extra turns, starting with pit 6.",
        );
        tab.reads("Pit 5 draws.");
        assert_eq!(tab.moves(), moves);
        assert_eq!(
            tab.last_said(),
            "Pit 6 wins by 2. No weaker pit stores as much this turn: 3, with 2 extra turns, starting with pit 6."
        );
        tab.send(then);
        assert_eq!(tab.play_panel().hint.step, app::screens::hint::Hint::Hidden);
        tab.lacks("pit-value");
    }
}

#[test]
fn the_sign_does_not_flip_on_an_extra_turn() {
    for side in Side::BOTH {
        let mut tab = Tab::analysing("1,0,0,0,0,1,23,0,0,0,0,0,1,22", side);
        tab.settle();
        tab.reads("Pit 6 is best, and wins by 2.");
        tab.play(&[6]);
        tab.reads("Pit 1 is best, and wins by 2.");
    }
}

#[test]
fn a_review_accepts_either_of_two_equal_moves() {
    for pit in [1, 2] {
        let tab = reviewing_move("1,1,0,0,0,0,23,0,0,0,0,0,1,22", pit);
        tab.reads(&format!("sowed pit {pit}, a best move. It wins by 2."));
    }
}

#[test]
fn a_winning_move_is_a_slip_and_only_the_best_pit_is_suggested() {
    let tab = reviewing_move("1,0,0,0,0,2,26,0,0,0,0,3,0,16", 6);
    tab.reads("sowed pit 6, a slip that still wins. It wins by 10. Pit 1 is best, and wins by 16.");
    assert_eq!(best_marks(&tab), 1);
}

#[test]
fn the_graph_is_from_player_1s_side_whoever_opened() {
    for (first, last_figure, is_behind) in
        [(Side::Bottom, "best −2", true), (Side::Top, "best +2", false)]
    {
        let tab = reviewing(first);
        tab.reads("from Player 1’s side");
        let html = tab.html();
        let last_move = text_of(html.rsplit_once("class=\"move\"").unwrap().1);
        assert!(last_move.contains(last_figure), "{last_move}");
        assert_eq!(html.rsplit_once("class=\"bar").unwrap().1.starts_with(" behind"), is_behind);
    }
}

#[test]
fn a_review_marks_what_is_unproven_and_can_be_cancelled() {
    let mut tab = review_of(&record(GAME, Side::Bottom, Players::Friends));
    tab.lacks("verdict-mistake");
    tab.lacks("verdict-slip");
    tab.click(review::Action::Pause(true));
    let before = tab.keys();
    tab.pending.retain(|it| matches!(it, Effect::Ask(_, ask) if ask.job == worker::Job::Rest));
    assert!(!tab.pending.is_empty());
    tab.settle();
    assert_eq!(tab.keys(), before);
    tab.click(review::Action::Pause(false));
    tab.run_until(|tab| tab.keys().contains('≥'));
    tab.reads("A pale bar is not exact yet");
}

/// Each legal pit's margin, from proofs that the coach had no part in.
pub fn margins(position: Position) -> Vec<(Pit, i8)> {
    let mut solver = Solver::new(Sizes::within(4 << 20).unwrap()).unwrap();
    let mut solve = |pit| {
        let played = position.play(pit).unwrap();
        let mut proof = Proof::new(played.next(), Goal::Margin);
        while !proof.advance(&mut solver, 1 << 20) {}
        (pit, proof.bounds().across(played).exact().unwrap().get())
    };
    position.legal_pits().map(&mut solve).collect()
}

pub fn retry_panel(tab: &Tab) -> retry::Panel {
    let Panel::Retry(panel) = tab.app.view().panel else { panic!("no retry is on top") };
    panel
}

#[test]
fn a_retry_accepts_every_best_pit_and_none_that_does_no_better() {
    let (mut attempts, mut most_right) = (Vec::new(), 0);
    for side in Side::BOTH {
        let mut tab = reviewing(Side::Bottom);
        judge_moves(&mut tab, 20);
        tab.send(Message::Step(Arrow::End));
        tab.click(review::Action::Pause(true));
        tab.click(review::Action::Retry(side));
        while tab.screen() == Kind::Retry {
            assert_eq!(best_marks(&tab), 0);
            let margins = margins(tab.app.line().board().position());
            let played = GAME.as_bytes()[tab.app.line().sowings().len()] - b'0';
            let kept = margins.iter().find(|it| it.0.number() == played).unwrap().1;
            let best = margins.iter().map(|it| it.1).max().unwrap();
            for &(pit, margin) in &margins {
                tab.play(&[pit.number()]);
                let attempt = retry_panel(&tab).attempt.unwrap();
                let is_deserved = match attempt {
                    Attempt::Best => margin == best,
                    Attempt::Better(_) => {
                        kept < margin && margin < best && margin.signum() == best.signum()
                    }
                    Attempt::SoFar => kept < margin,
                    Attempt::FallsShort(_) => margin > kept && margin.signum() < best.signum(),
                    Attempt::Missed => margin <= kept,
                };
                assert!(is_deserved, "{attempt:?} for pit {pit} of {margins:?}");
                attempts.push(attempt);
                tab.click(retry::Action::TryAgain);
            }
            tab.click(retry::Action::Reveal);
            tab.settle();
            let [Remark::Why(why)] = &retry_panel(&tab).feedback[..] else { panic!("no answer") };
            assert!(
                margins.iter().any(|&(pit, margin)| pit == why.better[0].pit() && margin > kept)
            );
            most_right = most_right.max(margins.iter().filter(|it| it.1 == best).count());
            tab.click(retry::Action::Next);
        }
        assert_eq!((tab.screen(), tab.moves().as_str()), (Kind::Review, "3"));
    }
    assert!([Attempt::Best, Attempt::Missed].iter().all(|it| attempts.contains(it)));
    assert!(most_right > 1);
}

#[test]
fn a_retry_begun_during_a_review_has_a_steady_list_in_order_and_an_ending() {
    let mut tab = retrying();
    let (total, mut moves) = (retry_panel(&tab).total, Vec::new());
    while tab.screen() == Kind::Retry {
        tab.settle();
        tab.reload();
        let panel = retry_panel(&tab);
        moves.push(tab.app.line().sowings().len());
        assert_eq!((panel.number, panel.total), (moves.len(), total));
        tab.click(retry::Action::Next);
    }
    assert!(total > 1 && moves.len() == total && moves.is_sorted(), "{moves:?}");
    assert_eq!(tab.notice(), Some(Notice::RetryDone(total)));
}

/// A side game in this position.
fn playing_from(position: &str) -> Tab {
    let mut tab = Tab::analysing(position, Side::Top);
    tab.press("analysis-play");
    tab.press("analysis-start-game");
    assert_eq!((tab.screen(), tab.counts().as_str()), (Kind::SideGame, position));
    tab
}

#[test]
fn a_hint_names_the_attacker_of_a_whole_turn_and_draws_the_threat() {
    let mut tab = playing_from("2,1,11,1,1,0,11,0,0,1,3,4,0,13");
    tab.press("hint");
    tab.reads("Your pit 3 is in danger: the computer’s pit 4, then 3, would capture 12.");
    let marks = tab.app.view().table.marks;
    assert!(marks.iter().any(|it| matches!(it.kind, MarkKind::Trail(_, Tone::Bad))));
    assert!(tab.text_in("whole-board").contains("An arrow warns of the computer’s pit 3."));
}

#[test]
fn in_a_lost_position_a_hint_helps_and_does_not_open_with_the_defeat() {
    let mut tab = playing_from("1,0,0,0,0,2,16,0,0,0,0,3,0,26");
    tab.press("hint");
    tab.press("hint-show-pit");
    tab.settle();
    assert!(
        tab.text_in("hint").starts_with("Pit 1 is the best try. It "),
        "{}",
        tab.text_in("hint")
    );
}

#[test]
fn analysis_keeps_every_line_that_was_tried_also_over_a_reload() {
    let mut tab = Tab::playing(&record("361", Side::Bottom, Players::Friends));
    tab.analyse("analysis-of-game");
    for line in [[1, 2], [2, 4], [1, 3]] {
        tab.click(analysis::Action::ToStart);
        for pit in line {
            tab.sow(pit);
            tab.pass_time();
        }
    }
    tab.reload();
    for (index, moves) in ["12", "24", "13"].into_iter().enumerate() {
        tab.click(analysis::Action::Visit(index));
        assert_eq!(tab.app.line().digits(), moves);
    }
    assert!(!tab.clicks().contains(&analysis::Action::Visit(3).into()));
}

#[test]
fn a_side_game_seats_the_retrying_player_at_the_bottom_and_is_never_saved() {
    let mut tab = retrying();
    let (position, stored) = (tab.app.line().board().position(), tab.device.games());
    tab.click(retry::Action::PlayOn);
    assert_eq!(tab.counts(), position.to_string());
    tab.pending.clear();
    tab.play_out();
    assert!(tab.app.line().board().winner().is_some());
    tab.click(Message::Section(Section::Play));
    assert_eq!((tab.moves().as_str(), tab.counts().as_str()), ("3", "4,4,0,5,5,5,1,4,4,4,4,4,4,0"));
    assert_eq!((tab.device.games(), tab.other_games().len()), (stored, 1));
}

#[test]
fn the_analysis_board_steps_through_a_game_branches_and_rejoins() {
    use analysis::Action::{Rejoin, StepBack, StepForward, ToStart};

    let mut tab = Tab::playing(&record("361", Side::Bottom, Players::Friends));
    let sow = |number| Message::Sow(Side::Bottom, Pit::new(number).unwrap());
    tab.analyse("analysis-of-game");
    for (message, moves) in [
        (ToStart.into(), ""),
        (StepForward.into(), "3"),
        (sow(1), "31"),
        (Message::Sow(Side::Top, Pit::ALL[1]), "312"),
        (StepBack.into(), "31"),
        (StepForward.into(), "312"),
        (Rejoin.into(), "3"),
        (StepForward.into(), "36"),
        (Message::Section(Section::Play), "361"),
    ] {
        tab.click(message);
        tab.pass_time();
        assert_eq!(tab.app.line().digits(), moves);
    }
}

#[test]
fn the_analysis_board_asks_for_a_move_only_where_there_is_one() {
    let mut tab = Tab::analysing("0,0,0,0,0,1,23,0,0,0,0,0,1,23", Side::Bottom);
    tab.shows("analysis-help");
    tab.play(&[6]);
    tab.shows("analysis-over");
    tab.lacks("analysis-help");
}

#[test]
fn keys_step_through_a_review_and_back_to_its_final_board() {
    let mut tab = review_of(&record(GAME, Side::Bottom, Players::Friends));
    let end = GAME.len();
    for (key, moves) in [
        (Arrow::Right, end),
        (Arrow::Left, end - 1),
        (Arrow::Left, end - 2),
        (Arrow::Home, 0),
        (Arrow::Left, 0),
        (Arrow::Right, 1),
        (Arrow::Down, 1),
        (Arrow::End, end),
        (Arrow::Left, end - 1),
        (Arrow::Right, end),
    ] {
        tab.send(Message::Step(key));
        assert_eq!(tab.app.line().digits(), GAME[..moves], "{key:?}");
        assert_eq!(review_panel(&tab).selected, (moves < end).then_some(moves));
    }
    tab.press("review-previous");
    assert_eq!(tab.app.line().digits(), GAME[..end - 1]);
    tab.press("next");
    tab.reload();
    assert_eq!(tab.app.line().digits(), GAME);
}

#[test]
fn keys_step_through_an_analysis_and_its_tried_moves_but_not_the_game() {
    let mut tab = Tab::playing(&record("361", Side::Bottom, Players::Friends));
    let step = Message::Step;
    for (message, moves) in [
        (step(Arrow::Left), "361"),
        (Message::Section(Section::Analysis), ""),
        (app::screens::analysis_start::Action::Game.into(), "361"),
        (step(Arrow::Left), "36"),
        (step(Arrow::Home), ""),
        (step(Arrow::Left), ""),
        (step(Arrow::Right), "3"),
        (step(Arrow::End), "361"),
        (step(Arrow::Right), "361"),
        (step(Arrow::Home), ""),
        (Message::Digit(Pit::ALL[0]), "1"),
        (Message::Digit(Pit::ALL[0]), "11"),
        (step(Arrow::Home), ""),
        (step(Arrow::End), "11"),
    ] {
        tab.send(message.clone());
        tab.pass_time();
        assert_eq!(tab.app.line().digits(), moves, "{message:?}");
    }
    assert_eq!(tab.moves(), "361");
}
