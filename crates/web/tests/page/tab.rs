//! A tab: the real state, views, shelf and thinking, with timers and replies under the test's control.

use std::{
    cell::RefCell,
    collections::{BTreeMap, VecDeque},
    rc::Rc,
};

use engine::{Book, Lookahead, Seed, Sizes};
use kalah::{Board, Game, Link, Opponent, Pit, SavedGame, Settings, Side};
use web::{
    app::{App, Effect, Message, Visit},
    shelf::{Refused, Shelf, Storage},
    view::{self, Handler},
};
use worker::{Answer, Job, Report, Request, Thinker, WorkerKind};

pub const ADDRESS: &str = "https://example.org/mancala/";

#[derive(Clone, Default)]
pub struct Memory {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<RefCell<bool>>,
}

impl Storage for Memory {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        if *self.is_full.borrow() {
            return Err(Refused);
        }
        self.entries.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    /// A clock that stands still is the worst that a browser's can be.
    fn now(&self) -> u64 {
        1
    }

    fn date(&self, _: u64) -> String {
        "today".into()
    }
}

thread_local! {
    static THINKER: RefCell<Thinker> = RefCell::new(Thinker::new(Sizes::within(4 << 20).unwrap(), Book::default()));
}

pub struct Tab {
    pub app: App,
    pub shelf: Shelf<Memory>,
    /// Timers and requests that have not come back yet, oldest first.
    pub pending: VecDeque<Effect>,
    pub said: Vec<String>,
    /// Every other effect.
    pub done: Vec<Effect>,
}

impl Tab {
    pub fn new() -> Self {
        Self::open(&Memory::default(), 1)
    }

    pub fn open(memory: &Memory, seed: u64) -> Self {
        let mut shelf = Shelf::new(memory.clone());
        let app = App::new(Visit { stored: shelf.open(), seed, address: ADDRESS.into() });
        let mut tab =
            Self { app, shelf, pending: VecDeque::new(), said: Vec::new(), done: Vec::new() };
        tab.send(Message::ReduceMotion(false));
        tab
    }

    pub fn analysing(position: &str, mover: Side) -> Self {
        let mut tab = Self::new();
        tab.follow(&Link::Position(Board::new(position.parse().unwrap(), mover)));
        tab
    }

    /// As in the shell, news of a write waits for the rest of the message's effects.
    pub fn send(&mut self, message: Message) {
        let mut inbox = VecDeque::from([message]);
        while let Some(message) = inbox.pop_front() {
            for effect in self.app.update(message) {
                match effect {
                    Effect::Wait { .. } | Effect::Ask(..) => self.pending.push_back(effect),
                    Effect::Announce(sentence) => self.said.push(sentence),
                    Effect::Store(change) => {
                        inbox.extend(self.shelf.apply(&change).into_iter().map(Message::Shelf));
                    }
                    effect => self.done.push(effect),
                }
            }
        }
    }

    pub fn follow(&mut self, link: &Link) {
        self.send(Message::OpenFragment(format!("#{}", link.fragment())));
    }

    pub fn catch_up(&mut self, in_front: bool) {
        for news in self.shelf.catch_up(in_front) {
            self.send(Message::Shelf(news));
        }
    }

    /// Lets a timer run out or a worker answer, whether or not that is still wanted.
    pub fn deliver(&mut self, effect: &Effect) {
        match *effect {
            Effect::Wait { ticket, .. } => self.send(Message::Elapsed(ticket)),
            Effect::Ask(
                WorkerKind::Levels,
                Request { ticket, job: Job::Move { position, level, seed } },
            ) => {
                let pit = Lookahead::of(level).unwrap().choose(position, Seed(seed)).unwrap();
                self.send(Message::Report(
                    WorkerKind::Levels,
                    Report::About(ticket, Answer::Move { pit, proven: false }),
                ));
            }
            Effect::Ask(WorkerKind::Solver, request) if request.job != Job::Rest => {
                THINKER.with_borrow_mut(|thinker| thinker.accept(request));
                while let Some(report) =
                    THINKER.with_borrow_mut(|thinker| thinker.is_busy().then(|| thinker.think()))
                {
                    if let Some(report) = report {
                        self.send(Message::Report(WorkerKind::Solver, report));
                    }
                }
            }
            _ => {}
        }
    }

    /// Delivers what is pending, oldest first, until `done` or until nothing is left.
    pub fn run_until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self)
            && let Some(effect) = self.pending.pop_front()
        {
            self.deliver(&effect);
        }
    }

    pub fn settle(&mut self) {
        self.run_until(|_| false);
    }

    /// Lets the timers run out, while the workers stay silent.
    pub fn pass_time(&mut self) {
        while let Some(index) =
            self.pending.iter().position(|effect| matches!(effect, Effect::Wait { .. }))
        {
            let timer = self.pending.remove(index).unwrap();
            self.deliver(&timer);
        }
    }

    pub fn sow(&mut self, number: u8) {
        self.send(Message::Digit(Pit::new(number).unwrap()));
    }

    /// Sows each pit, and lets everything finish after each.
    pub fn play(&mut self, numbers: &[u8]) {
        for &number in numbers {
            self.sow(number);
            self.settle();
        }
    }

    /// Plays the lowest legal pit until the game is over.
    pub fn play_out(&mut self) {
        while let Some(pit) = self.app.line().board().position().legal_pits().next() {
            self.play(&[pit.number()]);
        }
    }

    /// Clicks the first control with this label.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let (drawn, html) = (view::draw(&self.app), self.html());
        let mut controls = html.split("data-on=\"").skip(1).filter_map(|rest| rest.split_once('"'));
        let has_label =
            |rest: &str| rest.split("</").next().unwrap().ends_with(&format!(">{label}"));
        let found = controls.find(|(_, rest)| has_label(rest));
        let (id, _) = found.unwrap_or_else(|| panic!("no {label:?} in {}", self.text()));
        let Some(Handler::Click(message)) = drawn.handler(id) else { panic!("{label} is a form") };
        self.send(message.clone());
    }

    pub fn html(&self) -> String {
        view::draw(&self.app).html()
    }

    /// The page's words, without its tags.
    pub fn text(&self) -> String {
        self.html().split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).collect()
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.text().contains(words), "no {words:?} in {}", self.text());
    }

    /// The moves of the game in progress, a digit each.
    pub fn moves(&self) -> String {
        self.app.saved().game.sowings().iter().map(|sowing| sowing.pit().to_string()).collect()
    }

    /// The board on show, from the bottom side.
    pub fn counts(&self) -> String {
        self.app.line().board().seen_by(Side::Bottom).to_string()
    }
}

pub fn saved(moves: &str, first: Side, opponent: Opponent) -> SavedGame {
    let mut game = Game::new(first);
    for digit in moves.bytes() {
        game.sow(Pit::new(digit - b'0').unwrap()).unwrap();
    }
    SavedGame { game, settings: Settings { opponent, first, ..Settings::default() } }
}
