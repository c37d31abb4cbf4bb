use std::collections::BTreeSet;

use engine::{Goal, Margin, Proof, Sizes, Solver};
use kalah::{Opponent, Pit, Position, SavedGame, Side};
use web::app::{AnalysisStep, Message, RetryStep, ReviewStep};

use crate::tab::{Tab, saved};

const GAME: &str = "5525416145533152661222316436561516122335465661426536";

/// Reviews `GAME` far enough to find where it turned, while another game is in progress.
fn reviewing(first: Side) -> Tab {
    let mut tab = Tab::new();
    tab.play(&[3]);
    tab.send(Message::OpenReview(Some(saved(GAME, first, Opponent::Friend))));
    tab.run_until(|tab| tab.text().contains("The game turned"));
    tab
}

/// A game that really reaches a position.
fn game_reaching(position: &str) -> SavedGame {
    let games = [
        "35644623612521563443652614523344664124135",
        "21423461151343365633422454263165162234",
        "42151142662135641354331215332141533516426114352625213364456",
    ];
    let mut games = games.into_iter().map(|moves| saved(moves, Side::Bottom, Opponent::Friend));
    games.find(|saved| saved.game.board().position().to_string() == position).unwrap()
}

/// The review of a game whose last move is `pit` in `position`, with that move selected.
fn reviewing_move(position: &str, pit: u8) -> Tab {
    let mut saved = game_reaching(position);
    let index = saved.game.sowings().len();
    saved.game.sow(Pit::new(pit).unwrap()).unwrap();
    let mut tab = Tab::new();
    tab.send(Message::OpenReview(Some(saved)));
    tab.send(Message::Review(ReviewStep::Select(index)));
    tab.run_until(|tab| {
        tab.text().contains("and the game ends") && !tab.text().contains("not proven yet")
    });
    tab
}

#[test]
fn a_hint_gives_the_idea_then_the_pit_in_words_and_goes_with_the_position() {
    for then in [Message::Undo, Message::Digit(Pit::ALL[5])] {
        let mut tab = Tab::new();
        tab.send(Message::Resume(game_reaching("0,0,0,0,2,1,22,1,0,0,0,0,0,22")));
        let moves = tab.moves();
        tab.press("Hint");
        tab.assert_shows("An extra turn is there.");
        tab.settle();
        assert!(!tab.text().contains("wins by"));
        tab.press("Show pit");
        tab.settle();
        tab.assert_shows("Pit 6 wins by 2. It earns an extra turn.Pit 5 draws.");
        assert_eq!(
            (tab.moves(), tab.said.last().unwrap().as_str()),
            (moves, "Pit 6 wins by 2. It earns an extra turn.")
        );
        tab.send(then);
        assert!(!tab.html().contains("id=\"hint\"") && !tab.text().contains("wins by"));
    }
}

#[test]
fn the_sign_does_not_flip_on_an_extra_turn() {
    for side in Side::BOTH {
        let mut tab = Tab::analysing("1,0,0,0,0,1,23,0,0,0,0,0,1,22", side);
        tab.settle();
        tab.assert_shows("Pit 6 wins by 2.");
        tab.play(&[6]);
        tab.assert_shows("Pit 1 wins by 2.");
    }
}

#[test]
fn a_review_accepts_either_of_two_equal_moves() {
    for pit in [1, 2] {
        let tab = reviewing_move("1,1,0,0,0,0,23,0,0,0,0,0,1,22", pit);
        tab.assert_shows(&format!("sowed pit {pit}, a best move. It wins by 2."));
    }
}

#[test]
fn a_winning_move_is_a_slip_and_only_the_best_pit_is_suggested() {
    let tab = reviewing_move("1,0,0,0,0,2,26,0,0,0,0,3,0,16", 6);
    tab.assert_shows(
        "sowed pit 6, a slip that still wins. It wins by 10. Pit 1 is best, and wins by 16.",
    );
    assert_eq!(tab.html().matches("class=\"advice\"").count(), 1);
}

#[test]
fn the_graph_is_from_player_1s_side_whoever_opened() {
    // The opener loses this game by 2.
    for (first, last_figure, last_bar) in
        [(Side::Bottom, "best −2", "bar behind"), (Side::Top, "best +2", "bar\"")]
    {
        let tab = reviewing(first);
        tab.assert_shows("from Player 1’s side");
        assert!(tab.text().ends_with(last_figure), "{}", tab.text());
        assert!(
            tab.html()
                .rsplit("class=\"bar")
                .next()
                .is_some_and(|rest| format!("bar{rest}").starts_with(last_bar))
        );
    }
}

#[test]
fn a_review_marks_what_is_unproven_and_can_be_cancelled() {
    let mut tab = Tab::new();
    tab.send(Message::OpenReview(Some(saved(GAME, Side::Bottom, Opponent::Friend))));
    assert!(!tab.html().contains("verdict mistake") && !tab.html().contains("verdict slip"));
    tab.press("Cancel");
    let before = tab.text();
    tab.pending.retain(|effect| matches!(effect, web::app::Effect::Ask(_, request) if request.job == worker::Job::Rest));
    assert!(!tab.pending.is_empty());
    tab.settle();
    assert_eq!(tab.text(), before);
    tab.press("Continue");
    tab.run_until(|tab| tab.text().contains("≥"));
    tab.assert_shows("A hollow bar is only a bound so far");
}

/// What a retry should say of each legal pit, from proofs that the coach had no part in.
fn deserved(position: Position) -> Vec<(Pit, &'static str)> {
    let mut solver = Solver::new(Sizes::within(4 << 20).unwrap()).unwrap();
    let mut solve = |pit| {
        let played = position.play(pit).unwrap();
        let mut proof = Proof::new(played.next(), Goal::Margin);
        while !proof.advance(&mut solver, 1 << 20) {}
        (pit, proof.bounds().across(played).exact().unwrap())
    };
    let margins: Vec<_> = position.legal_pits().map(&mut solve).collect();
    let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();
    let words = |margin: Margin| match (margin == best, margin.outcome() == best.outcome()) {
        (true, _) => "Right!",
        (false, true) => "Not the best.",
        (false, false) => "Not that one.",
    };
    margins.into_iter().map(|(pit, margin)| (pit, words(margin))).collect()
}

#[test]
fn a_retry_accepts_every_best_pit_and_tells_a_lower_margin_so() {
    let (mut heard, mut most_right) = (BTreeSet::new(), 0);
    for side in Side::BOTH {
        let mut tab = reviewing(Side::Bottom);
        for index in (20..GAME.len()).rev() {
            tab.send(Message::Review(ReviewStep::Select(index)));
            tab.run_until(|tab| !tab.text().contains("not proven yet"));
        }
        tab.press("Cancel");
        tab.send(Message::Review(ReviewStep::Retry(side)));
        while tab.text().contains("Retry (") {
            assert!(!tab.html().contains("advice"));
            let deserved = deserved(tab.app.line().board().position());
            for &(pit, words) in &deserved {
                tab.assert_shows("Legal pits");
                tab.play(&[pit.number()]);
                assert!(!tab.text().contains("Legal pits"));
                assert!(tab.said.last().unwrap().starts_with(words), "{:?}", tab.said.last());
                heard.insert(words);
                tab.send(Message::Retry(RetryStep::TryAgain));
            }
            tab.press("Show answer");
            let right = deserved.iter().filter(|(_, words)| *words == "Right!").count();
            assert_eq!(tab.html().matches("<b class=\"advice\"").count(), right);
            most_right = most_right.max(right);
            tab.press("Next");
        }
        assert_eq!(tab.moves(), "3");
    }
    assert!(heard.len() == 3 && most_right > 1, "{heard:?}");
}

#[test]
fn a_side_game_seats_the_retrying_player_at_the_bottom_and_is_never_saved() {
    let mut tab = reviewing(Side::Bottom);
    tab.run_until(|tab| tab.text().contains("Retry Player 2’s moves"));
    tab.press("Retry Player 2’s moves");
    let position = tab.app.line().board().position();
    tab.press("Play on");
    assert_eq!(tab.counts(), position.to_string());
    tab.pending.clear();
    tab.play_out();
    tab.send(Message::Leave);
    assert_eq!((tab.moves().as_str(), tab.counts().as_str()), ("3", "4,4,0,5,5,5,1,4,4,4,4,4,4,0"));
    tab.assert_shows("Recent gamesA game that you leave");
}

#[test]
fn the_analysis_board_steps_through_a_game_branches_and_rejoins() {
    let mut tab = Tab::new();
    tab.send(Message::Resume(saved("361", Side::Bottom, Opponent::Friend)));
    let mut press = |label: &str| {
        match label.parse() {
            Ok(pit) => tab.sow(pit),
            Err(_) => tab.press(label),
        }
        tab.pass_time();
        tab.app.line().sowings().iter().map(|sowing| sowing.pit().to_string()).collect::<String>()
    };
    let steps = [
        "Analysis",
        "To start",
        "Step forward",
        "1",
        "2",
        "Step back",
        "Step forward",
        "Undo tried moves",
        "Step forward",
        "Back to game",
    ];
    assert_eq!(steps.map(&mut press), ["361", "", "3", "31", "312", "31", "312", "3", "36", "361"]);
}

#[test]
fn the_analysis_board_asks_for_a_move_only_where_there_is_one() {
    let mut tab = Tab::analysing("0,0,0,0,0,1,23,0,0,0,0,0,1,23", Side::Bottom);
    tab.assert_shows("Sow for either side");
    tab.play(&[6]);
    tab.assert_shows("The game is over here");
    assert!(!tab.text().contains("Sow for either side"));
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let mut tab = Tab::analysing("1,0,0,0,0,1,23,0,0,0,0,0,1,22", Side::Bottom);
    tab.press("Set up a position");
    for (step, cause) in [
        (
            AnalysisStep::SetNotation("4,4,4".into()),
            "14 counts separated by commas, but this has 3",
        ),
        (
            AnalysisStep::SetCounts("4,4,4,4,4,4,,4,x,4,4,4,4,".into()),
            "The bottom pit 2 holds &quot;x&quot;",
        ),
        (
            AnalysisStep::SetCounts("4,4,4,4,4,4,,4,4,4,4,4,4,1".into()),
            "The counts total 49, not 48",
        ),
    ] {
        tab.send(Message::Analysis(step));
        tab.assert_shows(cause);
        assert_eq!(tab.counts(), "1,0,0,0,0,1,23,0,0,0,0,0,1,22");
    }
}
