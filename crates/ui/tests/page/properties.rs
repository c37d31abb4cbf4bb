//! No order of events loses a game, forks it, changes its players or leaves the computer stuck.

use std::collections::{BTreeMap, BTreeSet};

use app::{
    GamesAction, Message,
    model::{Effect, Offer, Overlay},
    screens::{
        Kind, Section,
        play::{Action, Choice, Guard},
    },
};
use kalah::{GameId, GameRecord, OpponentKind, Pit, Players, Side, Strength};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};
use worker::{Answer, Job, Report, Request, WorkerKind};

use crate::{
    device::{Device, GAME, record},
    tab::{Tab, link_to},
};

/// Something that happens in one tab.
#[derive(Clone, Debug)]
enum Step {
    /// Any control but a pit.
    Click(Index),
    Digit(Index),
    /// Any timer or reply, in any order, however stale.
    Deliver(Index),
    PassTime,
    Send(Message),
    /// Part of `GAME` against the computer, as a link or as a file.
    Load(Index, bool),
    /// Any link that was ever sent, whoever sent it.
    Follow(Index),
    FollowLatest,
    /// Play the rest of the turn in a game by link, and send its link.
    Answer(Index),
    Resume(Index),
    /// Every timer and reply, in order.
    Settle,
    /// Close the tab and open another.
    Reopen,
    Reload,
    Back,
    Forward,
    /// News of the other tab's writes, which may come late; `true` if the player turns to this tab.
    CatchUp(bool),
}

/// Two tabs on one device, a friend's tab on another, and the chat between them.
struct World {
    tabs: [Tab; 3],
    chat: Vec<String>,
    /// Every slot that storage has held, on either device.
    slots: BTreeSet<u64>,
}

const FRIEND: usize = 2;

impl World {
    fn new() -> Self {
        let device = Device::new();
        let tabs = [Tab::open(&device), Tab::open(&device), Tab::new()];
        let slots = tabs.iter().flat_map(|tab| tab.device.games()).map(|it| it.0).collect();
        Self { tabs, chat: Vec::new(), slots }
    }

    /// Takes a step, and checks all that must hold after any step.
    fn step(&mut self, which: usize, step: &Step) {
        let tab = &mut self.tabs[which];
        let (stored, drawn) = (tab.device.games(), tab.drawn());
        let (game, screen, whereabouts) = (tab.app.game().clone(), tab.screen(), tab.whereabouts());
        let step = resolve(tab, step);
        perform(tab, &step, &self.chat);
        self.chat.extend(tab.last_link());
        tab.done.clear();

        let now = tab.app.game();
        assert_eq!(GameRecord::from_json(&now.to_json()).as_ref(), Ok(now));
        let after = tab.device.games();
        if *now != game {
            assert!(after.iter().any(|(_, stored)| stored == now), "a change is not stored");
        }
        if matches!(step, Step::Reload | Step::CatchUp(true))
            && tab.screen() == Kind::Play
            && !now.game.sowings().is_empty()
        {
            assert!(after.iter().any(|(_, stored)| stored == now), "a tab's game is not stored");
        }
        check_none_lost(&stored, &after, &step);
        check_none_forked(&after, &mut self.slots, &step);

        if matches!(step, Step::Reload) {
            assert_eq!(tab.whereabouts(), whereabouts, "a reload changed the screen");
            assert!(game.id.is_none() || now.id == game.id || is_disowned(&after, &game));
        } else if screen != Kind::Play && tab.screen() != Kind::Play {
            assert!(
                matches!(step, Step::CatchUp(_)) || *now == game || screen == Kind::You,
                "{screen:?} changed the game"
            );
        }
        if !tab.is_going_back() {
            let elsewhere = Tab::open_at(&Device::new(), &tab.fragment());
            assert_eq!(elsewhere.whereabouts(), tab.whereabouts(), "the address is out of date");
        }

        let redrawn = tab.drawn();
        let html = redrawn.html();
        let stones = match tab.app.view().panel {
            app::screens::Panel::Editor(it) => it.draft.counts.into_iter().map(usize::from).sum(),
            _ if html.contains("boardless") => 0,
            _ => 48,
        };
        assert_eq!(html.matches("data-place=").count(), stones);
        for part in redrawn.changed_parts(&drawn).into_iter().flatten() {
            let tag = part.html.split('>').next().unwrap();
            assert!(tag.contains(&format!(" id=\"{}\"", part.id)), "{tag} is not {}", part.id);
        }
    }
}

/// Turns a click into its message, so that the checks know what the player asked for.
fn resolve(tab: &Tab, step: &Step) -> Step {
    let Step::Click(index) = step else { return step.clone() };
    let mut clicks = tab.clicks();
    clicks.retain(|message| !matches!(message, Message::Sow(..)));
    Step::Send(index.get(&clicks).clone())
}

fn perform(tab: &mut Tab, step: &Step, chat: &[String]) {
    match *step {
        Step::Digit(index) => tab.send(Message::Digit(*index.get(&Pit::ALL))),
        Step::Deliver(index) if !tab.pending.is_empty() => {
            let effect = tab.pending.remove(index.index(tab.pending.len())).unwrap();
            deliver_quickly(tab, &effect);
        }
        Step::Deliver(_) | Step::PassTime => tab.pass_time(),
        Step::Send(ref message) => tab.send(message.clone()),
        Step::Load(moves, as_link) => {
            let players = Players::Computer(*moves.get(Strength::ALL));
            let game = record(&GAME[..=moves.index(GAME.len())], Side::Bottom, players);
            tab.send(Message::Load(if as_link { link_to(&game) } else { game.to_json() }));
        }
        Step::Follow(index) if !chat.is_empty() => tab.follow(index.get::<String>(chat)),
        Step::FollowLatest if !chat.is_empty() => tab.follow(chat.last().unwrap()),
        Step::Answer(index) => answer(tab, index),
        Step::Resume(index) if tab.screen() == Kind::Play && tab.app.view().overlay.is_none() => {
            let recent = tab.other_games();
            if !recent.is_empty() {
                tab.send(Message::Games(GamesAction::Resume(index.get(&recent).slot)));
            }
        }
        Step::Settle => {
            while let Some(effect) = tab.pending.pop_front() {
                deliver_quickly(tab, &effect);
            }
        }
        Step::Reopen => *tab = Tab::open(&tab.device),
        Step::Reload => tab.reload(),
        Step::Back => _ = tab.back(),
        Step::Forward => _ = tab.forward(),
        Step::CatchUp(in_front) => tab.catch_up(in_front),
        Step::Click(_) | Step::Follow(_) | Step::FollowLatest | Step::Resume(_) => {}
    }
}

fn answer(tab: &mut Tab, index: Index) {
    if tab.screen() == Kind::Play && tab.app.game().players.link_seat().is_some() {
        tab.pass_time();
        while let playable @ [_, ..] = &tab.app.view().table.playable[..] {
            let kalah::Cell::Pit(side, pit) = *index.get(playable) else { unreachable!() };
            tab.send(Message::Sow(side, pit));
            tab.pass_time();
        }
        tab.send(Action::Share);
    }
}

/// Proofs of the opening would take seconds each. There Perfect answers with its lowest pit, and the
/// coach's answer never comes.
fn deliver_quickly(tab: &mut Tab, effect: &Effect) {
    match *effect {
        Effect::Ask(WorkerKind::Solver, Request { ticket, job: Job::Move { position, .. } })
            if position.stones_in_pits() > 22 =>
        {
            let answer = Answer::Move { pit: position.legal_pits().next().unwrap(), proven: false };
            tab.send(Message::Report(WorkerKind::Solver, Report::About(ticket, answer)));
        }
        Effect::Ask(_, Request { job: Job::Prove { query, .. }, .. })
            if query.position.stones_in_pits() > 22 => {}
        _ => tab.deliver(effect),
    }
}

/// Whether "Open it anyway" in another tab may have given this game a new id.
fn is_disowned(stored: &[(u64, GameRecord)], game: &GameRecord) -> bool {
    game.players.link_seat().is_some() && stored.iter().any(|(_, it)| it.game == game.game)
}

/// Every stored game keeps its moves and its players, unless the player asked otherwise.
fn check_none_lost(before: &[(u64, GameRecord)], after: &[(u64, GameRecord)], step: &Step) {
    let is = |message: Message| matches!(step, Step::Send(sent) if *sent == message);
    let has_begun = |record: &GameRecord| record.game.sowings().len() > record.fair_start.into();
    for (slot, old) in before.iter().filter(|(_, old)| has_begun(old)) {
        let Some((_, new)) = after.iter().find(|(kept, _)| kept == slot) else {
            let is_removed = matches!(step, Step::Send(Message::Games(GamesAction::Remove(_))));
            assert!(is_removed || is(Message::Accept(Offer::ClearGames)), "a game is lost");
            continue;
        };
        let has_moves = new.game.sowings().starts_with(old.game.sowings());
        assert!(has_moves || is(Action::Undo.into()), "moves are lost");
        let may_change_level = is(Action::ChangeLevel.into())
            && new.players.kind() == OpponentKind::Computer
            && old.players.kind() == OpponentKind::Computer
            && old.game.board().winner().is_none();
        assert!(new.players == old.players || may_change_level, "a game has other players");
    }
}

/// No game is stored twice, and only the player's own act makes a new one.
fn check_none_forked(after: &[(u64, GameRecord)], slots: &mut BTreeSet<u64>, step: &Step) {
    let mut seen = BTreeSet::new();
    for (slot, game) in after {
        let seat = game.players.link_seat().map(|seat| seat == Side::Top);
        assert!(game.id.is_none() || seen.insert((game.id, seat)), "a game is stored twice");
        let is_unasked = matches!(
            step,
            Step::Deliver(_)
                | Step::PassTime
                | Step::Settle
                | Step::Reopen
                | Step::Reload
                | Step::Back
                | Step::Forward
                | Step::CatchUp(_)
                | Step::Resume(_)
                | Step::Answer(_)
        );
        assert!(!(slots.insert(*slot) && is_unasked), "a game forked by itself");
    }
}

fn browsing() -> impl Strategy<Value = Step> {
    prop_oneof![
        2 => Just(Step::Reload),
        2 => Just(Step::Back),
        2 => Just(Step::Forward),
        3 => any::<bool>().prop_map(Step::CatchUp),
        2 => any::<Index>().prop_map(Step::Follow),
        1 => any::<Index>().prop_map(Step::Resume),
    ]
}

fn any_step() -> impl Strategy<Value = Step> {
    let against = |opponent| Action::Choose(Choice::Opponent(opponent)).into();
    let messages = vec![
        Action::Undo.into(),
        Action::Share.into(),
        Action::ChangeLevel.into(),
        Action::Choose(Choice::Level(Strength::Perfect)).into(),
        against(OpponentKind::Computer),
        against(OpponentKind::ByLink),
        Message::Back,
        Message::Section(Section::Play),
        Message::Section(Section::Learn),
        Message::Show(Overlay::Opponent),
        Message::Hurry,
        Message::Load("{".into()),
        Message::WorkerFailed(WorkerKind::Levels),
        Message::WorkerFailed(WorkerKind::Solver),
        Message::ReduceMotion(true),
    ];
    prop_oneof![
        8 => any::<Index>().prop_map(Step::Click),
        6 => any::<Index>().prop_map(Step::Digit),
        6 => any::<Index>().prop_map(Step::Deliver),
        4 => Just(Step::PassTime),
        1 => any::<(Index, bool)>().prop_map(|(moves, as_link)| Step::Load(moves, as_link)),
        4 => prop::sample::select(messages).prop_map(Step::Send),
        1 => any::<Index>().prop_map(Step::Answer),
        1 => Just(Step::FollowLatest),
        7 => browsing(),
    ]
}

/// A player stays in one tab for a while, or makes a move and has a second tab race the first to
/// the reply, which single steps would seldom bring about.
fn any_run() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let stay = (0..=FRIEND, vec(any_step(), 1..12))
        .prop_map(|(which, steps)| steps.into_iter().map(|step| (which, step)).collect());
    let race = (0..FRIEND, 0..FRIEND, any::<Index>()).prop_map(|(mover, quicker, pit)| {
        let (reopen, settle) = ((1 - mover, Step::Reopen), |which| (which, Step::Settle));
        vec![(mover, Step::Digit(pit)), reopen, settle(quicker), settle(1 - quicker)]
    });
    prop_oneof![5 => stay, 1 => race]
}

/// What two people do who never take a move back, accept no doubtful link and clear nothing.
fn fair_step() -> impl Strategy<Value = Step> {
    let choices = [
        Choice::Opponent(OpponentKind::Computer),
        Choice::Opponent(OpponentKind::Friend),
        Choice::Level(Strength::Easy),
        Choice::First(Side::Top),
    ];
    let mut messages = choices.map(|choice| Action::Choose(choice).into()).to_vec();
    messages.extend([
        Action::NewGame.into(),
        Action::ChangeLevel.into(),
        Message::Section(Section::Analysis),
    ]);
    prop_oneof![
        4 => any::<Index>().prop_map(Step::Answer),
        3 => Just(Step::FollowLatest),
        3 => any::<Index>().prop_map(Step::Follow),
        2 => prop::sample::select(messages).prop_map(Step::Send),
        1 => any::<Index>().prop_map(Step::Deliver),
        4 => browsing(),
    ]
}

/// The moves and seats of the games by link with these ids, as one device has them.
fn seated(tab: &Tab, ids: &[GameId]) -> BTreeMap<GameId, (String, Option<Side>)> {
    let games = tab.device.games().into_iter().filter_map(|(_, it)| Some((it.id?, it)));
    let games = games.filter(|(id, _)| ids.contains(id));
    games.map(|(id, it)| (id, (it.game.digits(), it.players.link_seat()))).collect()
}

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        cases,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn any_steps_keep_every_game_and_a_computer_that_moves(
        runs in vec(any_run(), 0..24),
    ) {
        let mut world = World::new();
        for (which, step) in runs.iter().flatten() {
            world.step(*which, step);
        }
        for (which, tab) in world.tabs.iter_mut().enumerate() {
            while tab.screen() != Kind::Play || tab.app.view().overlay.is_some() {
                tab.send(Message::Back);
            }
            // A tab that is alone on its device has no other to take the turn from.
            if which != FRIEND {
                tab.catch_up(true);
            }
            perform(tab, &Step::Settle, &[]);
            let GameRecord { game, players, .. } = tab.app.game();
            let is_computers = players.strength().is_some() && game.board().to_move() == Some(Side::Top);
            // With "Warn me" on, the computer waits for the coach or for the player's answer.
            prop_assert!(!is_computers || matches!(tab.play_panel().guard, Guard::Checking(_) | Guard::Raised(_)));
        }
    }
}

proptest! {
    #![proptest_config(config(16))]

    /// Each side opens one of the games, and both open alike.
    #[test]
    fn two_games_by_link_reach_the_same_end_on_both_devices(
        steps in vec((prop::sample::select(&[0, 1, FRIEND, FRIEND][..]), fair_step()), 0..100),
        pit in any::<Index>(),
    ) {
        let mut world = World::new();
        let ids = [0, FRIEND].map(|which| {
            world.step(which, &Step::Send(Action::Choose(Choice::Opponent(OpponentKind::ByLink)).into()));
            world.step(which, &Step::Answer(pit));
            world.tabs[which].app.game().id.unwrap()
        });
        for (which, step) in &steps {
            world.step(*which, step);
        }

        // Whatever went before, the links that were sent are enough to finish both games.
        let mut unread = world.chat.clone();
        while !unread.is_empty() {
            let link = unread.remove(0);
            for which in [0, FRIEND] {
                let tab = &mut world.tabs[which];
                tab.follow(&link);
                let moves = tab.moves();
                answer(tab, pit);
                unread.extend(tab.last_link().filter(|_| tab.moves() != moves));
            }
        }
        let (own, friends) = (seated(&world.tabs[0], &ids), seated(&world.tabs[FRIEND], &ids));
        for (id, seat) in ids.into_iter().zip(Side::BOTH) {
            let moves = own[&id].0.clone();
            prop_assert!(record(&moves, Side::Bottom, Players::Friends).game.board().winner().is_some());
            prop_assert_eq!(&own[&id], &(moves.clone(), Some(seat)));
            prop_assert_eq!(&friends[&id], &(moves, Some(seat.other())));
        }
    }
}
