//! What is said and written keeps pace with what the board shows.

use app::{
    Message,
    model::{Arrow, Preference, Speed, Switch},
    screens::play::Action,
};
use kalah::{Cell, Pit, Players, Side, Strength};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    device::{Device, GAME, record},
    page::{ENGLISH, count_key, element, text_of},
    properties::config,
    tab::{Tab, link_to},
};

/// `None` delivers the oldest timer or reply.
fn any_input() -> impl Strategy<Value = Option<Message>> {
    let link = link_to(&record("361", Side::Bottom, Players::Computer(Strength::Easy)));
    let others = vec![
        Message::Hurry,
        Message::RepeatTurn,
        Message::ReduceMotion(true),
        Message::ReduceMotion(false),
        Message::Load(link),
        Action::Undo.into(),
        Action::NewGame.into(),
    ];
    prop_oneof![
        12 => Just(None),
        3 => select(&Pit::ALL[..]).prop_map(|pit| Some(Message::Digit(pit))),
        2 => select(others).prop_map(Some),
    ]
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn your_turn_is_said_when_a_move_is_accepted_and_only_then(
        speed in select(Speed::ALL),
        inputs in vec(any_input(), 0..200),
    ) {
        let mut tab = Tab::new();
        tab.choose("level-easy");
        tab.set_speed(speed);
        let is_open = |tab: &Tab| !tab.app.view().table.playable.is_empty();
        for input in inputs {
            let was_open = is_open(&tab);
            tab.told.clear();
            if let Some(message) = input {
                tab.send(message);
            } else if let Some(effect) = tab.pending.pop_front() {
                tab.deliver(&effect);
            }
            let said = ENGLISH.with(|english| tab.speech(english)).concat();
            if said.contains("Your turn") {
                prop_assert!(is_open(&tab), "too early: {said}");
            } else {
                prop_assert!(was_open || !is_open(&tab), "not said: {said}");
            }
        }
    }
}

#[test]
fn a_capture_stays_readable_beside_the_reply() {
    let mut tab = Tab::playing(&record("51", Side::Bottom, Players::Computer(Strength::Easy)));
    tab.sow(1);
    tab.run_until(|tab| tab.app.view().table.in_flight.is_none());
    let own = "You sowed pit 1 and captured 7";
    tab.each_frame(|tab| assert!(tab.text_in("last-turn").contains(own)));
    let turns = tab.text_in("last-turn");
    assert!(turns.starts_with(own) && turns.contains("Computer sowed"), "{turns}");
}

#[test]
fn the_log_the_buttons_and_the_sentence_agree_with_the_board_in_every_frame() {
    let mut tab = Tab::between_friends(&Device::new());
    let outcomes = |tab: &Tab| ["log", "whole-board"].map(|id| tab.text_in(id));
    for (earlier, digit) in GAME.bytes().enumerate() {
        let before = outcomes(&tab);
        tab.sow(digit - b'0');
        tab.each_frame(|tab| {
            let (table, html) = (tab.app.view().table, tab.html());
            let (side, six) = (table.button_side, element(&html, "six"));
            let who = if side == Side::Bottom { "Player 1" } else { "Player 2" };
            for (pit, button) in Pit::ALL.into_iter().zip(six.split("<button").skip(1)) {
                let count = table.piles.resting_in(Cell::Pit(side, pit)).len();
                assert!(button.contains(&format!("\"{who}, pit {pit}, {count} stone")), "{button}");
                assert_eq!(text_of(button), count.to_string());
            }
            let logged = element(&html, "log").matches("<li").count();
            if let Some(sowing) = table.in_flight {
                assert_eq!((side, logged), (sowing.side(), earlier));
                assert_eq!(outcomes(tab), before);
            } else {
                assert_eq!(logged, earlier + 1);
                assert_ne!(outcomes(tab)[1], before[1]);
            }
        });
    }
}

#[test]
fn arrowing_to_a_pit_says_its_preview_unless_previews_are_off() {
    let from = |pit: usize| Cell::Pit(Side::Bottom, Pit::ALL[pit]);
    let mut tab = Tab::new();
    tab.send(Message::Arrow(from(1), Arrow::Right));
    tab.send(Message::Focus(Some(from(2))));
    assert_eq!(count_key(&tab.last_said_keys(), "preview-again"), 1);
    assert_eq!(tab.last_said(), tab.text_in("pit-note") + ".");

    tab.told.clear();
    tab.send(Message::Arrow(from(2), Arrow::Up));
    tab.send(Message::Prefer(Preference::Switch(Switch::Preview, false)));
    tab.send(Message::Arrow(from(1), Arrow::Right));
    assert_eq!(tab.events().next(), None);
}

#[test]
fn a_landing_patches_one_count_and_the_stones_that_move_and_nothing_else_is_seen_to_change() {
    let mut tab = Tab::new();
    tab.play(&[3, 6]);
    let mut landings = 0;
    let seen = |html: &str| {
        let ids = (0..48)
            .map(|it| format!("stone-{it}"))
            .chain((0..14).map(|it| format!("rim-count-{it}")));
        let board = ids.map(|id| (crate::page::element(html, &id).to_owned(), id));
        let rest = ["bar", "status", "messages", "actions", "moment"]
            .map(|id| crate::page::element(html, id).to_owned());
        (board.collect::<Vec<_>>(), rest)
    };
    for pit in [5, 1] {
        tab.sow(pit);
        while let Some(effect) = tab.pending.pop_front() {
            let ((mut board, rest), told) = (seen(&tab.html()), tab.told.len());
            tab.deliver(&effect);
            if let [app::Output { redraw: app::Redraw::Stones(landing), .. }] = &tab.told[told..] {
                let patches = ui::patches(landing);
                assert_eq!(patches.iter().filter(|it| it.id.starts_with("rim-")).count(), 1);
                for (html, id) in &mut board {
                    patches.iter().find(|it| it.id == *id).inspect(|it| html.clone_from(&it.html));
                }
                assert_eq!((board, rest), seen(&tab.html()));
                landings += 1;
            }
        }
    }
    assert!(landings > 10, "{landings}");
}
