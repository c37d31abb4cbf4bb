//! A match's score and its rematches, at a table and by link.

use app::{
    GamesAction, Message, SolverState,
    model::{Effect, Notice, Overlay},
    screens::{Kind, Section, play::Action},
};
use kalah::{Cell, GameId, Players, Side};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{
    device::{Device, GAME},
    friends::{ana_and_ben, assert_score, name, play_moves},
    page::{ENGLISH, language},
    properties::config,
    tab::{Tab, link_to},
};

/// Ben has won a game, and the next has not begun.
fn at_nil_one() -> Tab {
    let mut tab = ana_and_ben();
    play_moves(&mut tab, GAME);
    tab.press("play-again");
    tab
}

#[test]
fn going_back_to_an_earlier_game_rewinds_nothing() {
    let mut tab = at_nil_one();
    play_moves(&mut tab, GAME);
    tab.reads("Match: Ana 1, Ben 1");
    assert!(tab.last_said().ends_with("Match: Ana 1, Ben 1."));
    tab.press("play-again");
    tab.resume(1);
    tab.press("play-again");
    assert_score(&tab, "1–1");
    assert_eq!((&*tab.moves(), tab.app.game().game.first()), ("", Side::Bottom));
}

#[test]
fn a_win_stays_with_its_winner_whatever_names_are_typed() {
    let mut tab = at_nil_one();
    for (names, score) in [
        (["Ben", "Ana"], "1–0"),
        (["Cy", "Di"], "0–0"),
        (["Ana", "Cy"], "0–0"),
        (["Alex", "Bea"], "0–0"),
        (["Anna", "Ben"], "0–1"),
        (["ana", "Benjamin"], "0–1"),
    ] {
        name(&mut tab, names[0], names[1]);
        assert_score(&tab, score);
    }
}

#[test]
fn a_look_at_other_opponents_leaves_the_match() {
    let mut tab = at_nil_one();
    for opponent in ["against-link", "against-computer", "against-friend"] {
        tab.choose(opponent);
        tab.reload();
    }
    assert_score(&tab, "0–1");

    tab.choose("against-computer");
    tab.play(&[1]);
    tab.choose("against-friend");
    tab.press("new-game");
    assert_score(&tab, "0–1");

    tab.in_sheet(Overlay::Opponent, |tab| tab.press("reset-match"));
    tab.choose("against-link");
    tab.choose("against-friend");
    assert_score(&tab, "0–0");
}

#[test]
fn a_long_match_is_counted_from_the_archive_and_can_be_started_again_at_an_ending() {
    let mut tab = at_nil_one();
    for _ in 0..18 {
        play_moves(&mut tab, GAME);
        tab.press("play-again");
    }
    play_moves(&mut tab, GAME);
    tab.reload();
    tab.reads("Match: Ana 10, Ben 10");
    tab.press("reset-match");
    assert_score(&tab, "0–0");
    assert_eq!(tab.moves(), "");
}

#[test]
fn a_saved_match_opens_with_its_score_and_goes_on() {
    let mut tab = Tab::new();
    tab.send(Message::Load(include_str!("../../../../fixtures/save-v1-match.json").into()));
    let [bottom, top] = tab.app.game().series.wins;
    assert!(bottom + top > 0);
    tab.press("new-game");
    assert_score(&tab, &format!("{bottom}–{top}"));
}

#[test]
fn face_to_face_the_far_player_has_their_own_words_and_buttons() {
    let mut tab = ana_and_ben();
    tab.choose("face-to-face");
    tab.play(&[1]);
    assert_eq!(tab.text_in("far-seat"), "Ben’s turnUndoHint");
    tab.send(Message::Sow(Side::Bottom, kalah::Pit::ALL[1]));
    assert!(tab.text_in("far-seat").starts_with("It is Ben’s turn."));
}

fn by_link() -> [Tab; 2] {
    let (mut one, mut other) = (Tab::new(), Tab::new());
    one.choose("against-link");
    one.play(&[3, 6]);
    other.follow(&one.share());
    other.settle();
    [one, other]
}

/// Plays on by link until both devices have the finished game.
fn finish(tabs: &mut [Tab; 2]) {
    while tabs.iter().any(|tab| tab.app.game().game.board().winner().is_none()) {
        for mover in [0, 1] {
            let before = tabs[mover].moves();
            tabs[mover].play_out();
            if tabs[mover].moves() != before {
                let link = tabs[mover].share();
                tabs[1 - mover].follow(&link);
                tabs[1 - mover].pass_time();
            }
        }
    }
}

#[test]
fn both_friends_play_again_into_one_game_that_the_other_opens_whatever_was_played_between() {
    let mut tabs = by_link();
    tabs[0].choose("against-computer");
    tabs[0].press("new-game");
    tabs[0].play(&[1]);
    tabs[1].play_out();
    let link = tabs[1].share();
    tabs[0].follow(&link);
    finish(&mut tabs);
    for tab in &mut tabs {
        tab.shows("match-score");
        tab.shows("review");
        tab.press("play-again");
    }
    let [one, other] = &mut tabs;
    assert_eq!((one.app.game().id, one.app.game().game.first()), (other.app.game().id, Side::Top));
    other.play(&[1]);
    one.follow(&other.share());
    assert_eq!((&*one.moves(), one.play_panel().scores), ("1", other.play_panel().scores));
    assert_eq!(one.device.stored().len(), 3);
}

#[test]
fn a_turn_is_sent_with_a_sentence_in_the_senders_language_and_only_once_asked_for() {
    let mut tab = Tab::new();
    tab.choose("against-link");
    tab.in_sheet(Overlay::Opponent, |tab| tab.type_in("names", &|_| "Zoë".into()));
    tab.play(&[3, 6]);
    tab.reload();
    tab.reads("Zoë’s turn");
    tab.press("send-link");
    let Some(Effect::Share { url, turn: Some(turn) }) = tab.done.last().cloned() else {
        panic!("not sent")
    };
    let sentence = ENGLISH.with(|english| ui::sentence_to_send(&turn, english));
    assert_eq!(sentence, "Mancala: I sowed pits 3 and 6. I have 2, you have 0. Your turn!");
    assert!(ui::sentence_to_send(&turn, &language("de")).contains("Du bist dran"));

    tab.send(Message::NotShared(app::model::Export::Link(url.clone())));
    tab.shows("send-turn");
    tab.share();
    tab.lacks("send-turn");
    tab.press("undo");
    assert_eq!(tab.notice(), Some(Notice::UndoneAfterSending));

    let mut friend = Tab::new();
    friend.send(Message::Load(format!("{sentence}\n{url}")));
    assert_eq!((&*friend.moves(), friend.html().contains("Zoë")), ("36", false));
}

#[test]
fn a_newcomer_is_told_what_to_do_and_can_learn_without_losing_the_game() {
    let [_, mut newcomer] = by_link();
    assert!(newcomer.has_said("sowed-again"));
    newcomer.shows("notice-invited");
    newcomer.accept();
    newcomer.press("next-start");
    newcomer.play(&[1]);
    newcomer.press("play");
    assert_eq!((newcomer.screen(), &*newcomer.moves()), (Kind::Play, "36"));
}

#[test]
fn games_that_wait_for_the_player_are_counted_and_listed_first() {
    let [mut first, mut tab] = by_link();
    let [mut second, _] = by_link();
    tab.follow(&second.share());
    tab.choose("against-computer");
    tab.press("new-game");
    assert_eq!(tab.app.view().waiting, 2);
    tab.press("you");
    let waiting = tab.app.view().games.unwrap().waiting;
    tab.click(Message::Games(GamesAction::Resume(waiting[1].slot)));
    tab.play(&[1]);
    first.follow(&tab.share());
    tab.press("new-game");
    assert_eq!((tab.app.view().waiting, &*first.moves()), (1, "361"));
}

#[test]
fn there_is_no_help_by_link_until_it_is_allowed() {
    let [_, mut tab] = by_link();
    assert!(!tab.clicks().contains(&Action::Hint.into()));
    tab.analyse("analysis-of-game");
    tab.follow("");
    for is_allowed in [false, true] {
        let looks: [fn(&mut Tab); 2] =
            [|tab| tab.click(Message::Section(Section::Analysis)), |tab| tab.press("review")];
        for look in looks {
            look(&mut tab);
            tab.settle();
            assert_eq!(
                (tab.app.view().solver == SolverState::Withheld, tab.has("withheld")),
                (!is_allowed, !is_allowed)
            );
            assert!(is_allowed || !tab.has("analysis-sow") && !tab.has("story-finest"));
            tab.follow("");
        }
        tab.choose("friend-hints");
    }
}

#[test]
fn links_and_files_out_of_turn_get_true_words() {
    let [mut one, mut other] = by_link();
    let mut stranger = Tab::new();
    stranger.follow(&other.share());
    stranger.settle();
    stranger.shows("send-waiting");
    stranger.lacks("notice-invited");

    other.play(&[1]);
    other.press("save");
    one.send(Message::Load(other.downloaded()));
    assert_eq!(
        (&*one.moves(), one.app.game().players),
        ("361", Players::ByLink { seat: Side::Bottom })
    );
}

#[test]
fn setting_up_from_the_top_seat_keeps_the_players_row_nearest() {
    let [_, mut tab] = by_link();
    tab.analyse("analysis-of-game");
    tab.press("editor");
    assert_eq!(tab.counts(), "5,5,5,5,4,4,0,4,4,0,5,5,0,2");
}

#[derive(Clone, Debug)]
enum Step {
    PlayTurn(Index),
    Send,
    /// Open any link that the friend ever sent, and accept other moves if told to.
    Open(Index, bool),
    OpenLatest,
    Rename,
    Undo,
    PlayComputer,
    PlayAgain,
}

/// Two devices, and the links that each has sent.
struct Friends {
    tabs: [Tab; 2],
    sent: [Vec<String>; 2],
    first: GameId,
}

impl Friends {
    /// The games of the match on one device that have a move, in order.
    fn games(&self, who: usize) -> Vec<(GameId, String, Side)> {
        let mut games: Vec<_> = (self.tabs[who].device.games().into_iter())
            .filter_map(|(_, it)| Some((it.id?, it.game.digits(), it.game.first())))
            .filter(|it| it.0.first_of_match() == self.first && !it.1.is_empty())
            .collect();
        games.sort_by_key(|it| it.0.round());
        games
    }

    /// Puts a game of the match on the board by its id.
    fn resume(&mut self, who: usize, id: GameId) {
        let tab = &mut self.tabs[who];
        let known = tab.device.games().into_iter().find(|it| it.1.id == Some(id)).unwrap().1;
        if tab.app.game().id != Some(id) {
            tab.follow(&link_to(&known));
        }
        tab.pass_time();
    }

    fn step(&mut self, who: usize, step: &Step) {
        let tab = &mut self.tabs[who];
        let is_in_match = tab.app.game().id.is_some_and(|id| id.first_of_match() == self.first);
        let is_over = tab.app.game().game.board().winner().is_some();
        match *step {
            Step::PlayTurn(index) if is_in_match => {
                while let playable @ [_, ..] = &tab.app.view().table.playable[..] {
                    let Cell::Pit(_, pit) = *index.get(playable) else { unreachable!() };
                    tab.sow(pit.number());
                    tab.pass_time();
                }
            }
            Step::Send if is_in_match => self.sent[who].push(tab.share()),
            Step::Open(index, accepts) if !self.sent[1 - who].is_empty() => {
                tab.follow(index.get::<String>(&self.sent[1 - who]));
                if accepts && matches!(tab.notice(), Some(Notice::OtherMoves(_))) {
                    tab.accept();
                }
            }
            Step::OpenLatest if let Some(link) = self.sent[1 - who].last() => {
                tab.follow(link);
                if matches!(tab.notice(), Some(Notice::OtherMoves(_))) {
                    tab.accept();
                }
            }
            Step::Rename if is_in_match => tab.send(Action::NameFriend("Zoë".into())),
            Step::Undo if is_in_match => tab.send(Action::Undo),
            Step::PlayComputer => {
                tab.send(Message::Challenge(kalah::Strength::Easy));
                tab.play(&[1]);
            }
            Step::PlayAgain if is_in_match && is_over => tab.press("play-again"),
            _ => {}
        }
        self.tabs[who].pass_time();
    }
}

/// Mostly whole exchanges, so that games end and rematches begin.
fn any_run() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let odd = prop_oneof![
        any::<Index>().prop_map(Step::PlayTurn),
        Just(Step::Send),
        any::<(Index, bool)>().prop_map(|(index, accepts)| Step::Open(index, accepts)),
        Just(Step::Rename),
        Just(Step::Undo),
        Just(Step::PlayAgain),
        Just(Step::PlayComputer),
    ];
    let exchange = |index| {
        let turn = [Step::OpenLatest, Step::PlayAgain, Step::PlayTurn(index), Step::Send];
        [0, 1, 0, 1].into_iter().flat_map(|who| turn.clone().map(|step| (who, step))).collect()
    };
    prop_oneof![2 => (0..2_usize, odd).prop_map(|step| vec![step]), 1 => any::<Index>().prop_map(exchange)]
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn two_devices_end_with_the_same_games_and_the_same_score(runs in vec(any_run(), 20..60)) {
        let mut tabs = [Tab::open(&Device::new()), Tab::open(&Device::new())];
        tabs[0].choose("against-link");
        tabs[0].play(&[1]);
        let (link, first) = (tabs[0].share(), tabs[0].app.game().id.unwrap());
        let mut friends = Friends { tabs, sent: [vec![link], Vec::new()], first };
        for (who, step) in runs.iter().flatten() {
            friends.step(*who, step);
        }

        // Each sends every game as it stands, and the other opens those links.
        for who in [0, 1] {
            for (id, ..) in friends.games(who) {
                friends.resume(who, id);
                friends.step(who, &Step::Send);
                friends.step(1 - who, &Step::OpenLatest);
            }
        }
        prop_assert_eq!(friends.games(0), friends.games(1));
        let scores = [0, 1].map(|who| {
            friends.resume(who, first);
            friends.tabs[who].play_panel().scores
        });
        prop_assert_eq!(scores[0], scores[1]);
    }
}
