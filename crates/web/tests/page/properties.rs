//! No order of events reaches an illegal state or leaves the computer stuck.

use kalah::{Level, Link, Opponent, Pit, SavedGame, Side};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use web::{
    app::{Effect, Message, Setting},
    view::{self, Handler},
};
use worker::{Job, WorkerKind};

use crate::tab::{Memory, Tab, saved};

const GAME: &str = "5525416145533152661222316436561516122335465661426536";

#[derive(Clone, Debug)]
enum Event {
    Click(Index),
    Digit(Index),
    /// Any timer or reply, in any order, however stale.
    Deliver(Index),
    PassTime,
    Load(Index, bool),
    Send(Message),
    Reload,
}

fn events() -> impl Strategy<Value = Event> {
    let messages = vec![
        Message::Undo,
        Message::Leave,
        Message::Load("{".into()),
        Message::WorkerFailed(WorkerKind::Levels),
        Message::WorkerFailed(WorkerKind::Solver),
        Message::ReduceMotion(true),
        Message::Set(Setting::Opponent(Opponent::Computer)),
    ];
    prop_oneof![
        8 => any::<Index>().prop_map(Event::Click),
        6 => any::<Index>().prop_map(Event::Digit),
        6 => any::<Index>().prop_map(Event::Deliver),
        4 => Just(Event::PassTime),
        1 => any::<(Index, bool)>().prop_map(|(moves, as_link)| Event::Load(moves, as_link)),
        2 => prop::sample::select(messages).prop_map(Event::Send),
        1 => Just(Event::Reload),
    ]
}

/// Proofs of the opening would take seconds each; here they are replies that never come.
fn is_slow(effect: &Effect) -> bool {
    let Effect::Ask(WorkerKind::Solver, request) = effect else { return false };
    match request.job {
        Job::Move { position, .. } => position.stones_in_pits() > 22,
        Job::Prove { query, .. } => query.position.stones_in_pits() > 22,
        Job::Rest => false,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        cases: 96,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_events_leave_a_legal_stored_game_and_a_computer_that_moves(events in vec(events(), 0..150)) {
        let memory = Memory::default();
        let mut tab = Tab::open(&memory, 1);
        for event in events {
            let (before, was_away) = (tab.app.saved().clone(), tab.text().contains("Back to game"));
            let drawn = view::draw(&tab.app);
            match event {
                Event::Click(index) => {
                    if let (_, Handler::Click(message)) = index.get(&drawn.handlers) {
                        tab.send(message.clone());
                    }
                }
                Event::Digit(index) => tab.send(Message::Digit(*index.get(&Pit::ALL))),
                Event::Deliver(index) if !tab.pending.is_empty() => {
                    let effect = tab.pending.remove(index.index(tab.pending.len())).unwrap();
                    tab.deliver(&effect);
                }
                Event::Deliver(_) | Event::PassTime => tab.pass_time(),
                Event::Load(moves, as_link) => {
                    let game = saved(&GAME[..=moves.index(GAME.len())], Side::Bottom, Opponent::Computer);
                    tab.send(Message::Load(if as_link { format!("#{}", Link::Game(game).fragment()) } else { game.to_json() }));
                }
                Event::Send(message) => tab.send(message),
                Event::Reload => tab = Tab::open(&memory, 2),
            }
            tab.pending.retain(|effect| !is_slow(effect));

            let now = tab.app.saved();
            prop_assert_eq!(&SavedGame::from_json(&now.to_json()).unwrap(), now);
            prop_assert_eq!(&web::shelf::Shelf::new(memory.clone()).open().game.unwrap().unwrap(), now);
            prop_assert_eq!(tab.html().matches("data-place=").count(), 48);
            for part in view::draw(&tab.app).changed_parts(&drawn).into_iter().flatten() {
                let tag = part.html.split('>').next().unwrap();
                prop_assert!(tag.contains(&format!(" id=\"{}\"", part.id)), "{tag} is not {}", part.id);
            }
            if was_away && tab.text().contains("Back to game") {
                prop_assert_eq!(now, &before);
            }
        }

        tab.send(Message::Leave);
        if tab.app.saved().settings.level == Level::Perfect {
            tab.send(Message::Set(Setting::Level(Level::Hard)));
        }
        while let Some(effect) = tab.pending.pop_front() {
            if !is_slow(&effect) {
                tab.deliver(&effect);
            }
        }
        let SavedGame { game, settings } = tab.app.saved();
        prop_assert!(settings.opponent != Opponent::Computer || game.board().to_move() != Some(Side::Top));
    }
}
