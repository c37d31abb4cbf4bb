//! A tab: the real app and thinking, with timers, replies and history under the test's control.

use std::{cell::RefCell, collections::VecDeque, mem, rc::Rc};

use app::{
    App, Message, Output, Visit,
    model::{Effect, Event, HistoryStep, Notice, Preference, Speed},
    screens::{Kind, Panel, play},
};
use engine::{Book, Sizes};
use kalah::{Board, Cell, GameRecord, Pit, Shared, Side};
use worker::{Report, Request, Thinker, WorkerKind, answer_without_solver};

use crate::device::{Device, Memory};

pub const ADDRESS: &str = "https://example.org/mancala/";

pub const PUZZLES: &str = include_str!("../../../coach/puzzles.txt");

thread_local! {
    static THINKER: RefCell<Thinker> = RefCell::new(Thinker::new(Sizes::within(4 << 20).unwrap(), Book::from_bytes(include_bytes!("../../../engine/book.bin")).unwrap()));
}

/// An entry of the browser's history.
#[derive(Clone, Debug)]
struct Entry {
    fragment: String,
    depth: Option<usize>,
}

pub struct Tab {
    pub app: App,
    pub device: Device,
    pub own_storage: Rc<Memory>,
    /// Timers, requests and steps back that have not come back yet, oldest first.
    pub pending: VecDeque<Effect>,
    /// Every other effect.
    pub done: Vec<Effect>,
    /// The outputs that had events.
    pub told: Vec<Output>,
    /// Whether the solver looks for a finished game's lesson, which most tests can do without.
    pub proves_endings: bool,
    /// Whether work with the archive is left pending, instead of being done at once.
    pub holds_archive: bool,
    history: Vec<Entry>,
    place: usize,
}

impl Tab {
    pub fn new() -> Self {
        Self::open(&Device::new())
    }

    pub fn open(device: &Device) -> Self {
        Self::open_at(device, "")
    }

    pub fn open_at(device: &Device, fragment: &str) -> Self {
        Self::open_with(device, fragment, false)
    }

    pub fn open_with(device: &Device, fragment: &str, holds_archive: bool) -> Self {
        let own_storage = Rc::default();
        let mut tab = Self {
            app: visit(device, &own_storage),
            device: device.clone(),
            own_storage,
            pending: VecDeque::new(),
            done: Vec::new(),
            told: Vec::new(),
            proves_endings: false,
            holds_archive,
            history: vec![Entry { fragment: fragment.into(), depth: None }],
            place: 0,
        };
        tab.arrive();
        tab
    }

    pub fn between_friends(device: &Device) -> Self {
        let mut tab = Self::open(device);
        tab.choose("against-friend");
        tab
    }

    pub fn playing(record: &GameRecord) -> Self {
        let mut tab = Self::new();
        tab.send(Message::Load(record.to_json()));
        tab
    }

    pub fn analysing(position: &str, mover: Side) -> Self {
        let board = Board::new(position.parse().unwrap(), mover);
        Self::open_at(&Device::new(), &format!("#{}", Shared::Position(board).fragment()))
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        let mut output = self.app.update(message.into());
        for effect in mem::take(&mut output.effects) {
            match effect {
                Effect::Wait { .. }
                | Effect::Ask(..)
                | Effect::Archive(_)
                | Effect::FetchPuzzles
                | Effect::History(HistoryStep::Back(_)) => {
                    self.pending.push_back(effect);
                }
                Effect::History(HistoryStep::Push { depth, fragment }) => {
                    self.push(Entry { fragment, depth: Some(depth) });
                }
                Effect::History(HistoryStep::Replace { depth, fragment }) => {
                    self.history[self.place] = Entry { fragment, depth: Some(depth) };
                }
                effect => self.done.push(effect),
            }
        }
        if !output.events.is_empty() {
            self.told.push(output);
        }
        if !self.holds_archive {
            self.deliver_all(is_archive);
        }
    }

    pub fn catch_up(&mut self, in_front: bool) {
        self.send(Message::StorageChanged { in_front });
    }

    /// Follows a link to this page, or types its address.
    pub fn follow(&mut self, link: &str) {
        self.finish_going_back();
        let fragment = link.strip_prefix(ADDRESS).unwrap_or(link).into();
        self.push(Entry { fragment, depth: None });
        self.arrive();
    }

    pub fn reload(&mut self) {
        self.finish_going_back();
        self.pending.clear();
        self.app = visit(&self.device, &self.own_storage);
        self.arrive();
    }

    /// The browser's Back button. Returns false where it would leave the page.
    pub fn back(&mut self) -> bool {
        self.traverse(-1)
    }

    pub fn forward(&mut self) -> bool {
        self.traverse(1)
    }

    /// What the address bar holds after `ADDRESS`.
    pub fn fragment(&mut self) -> String {
        self.finish_going_back();
        self.history[self.place].fragment.clone()
    }

    pub fn is_going_back(&self) -> bool {
        self.pending.iter().any(is_history)
    }

    /// A browser takes its steps through history in the order asked.
    pub fn finish_going_back(&mut self) {
        self.deliver_all(is_history);
    }

    fn traverse(&mut self, steps: isize) -> bool {
        self.finish_going_back();
        let place = self.place.checked_add_signed(steps).filter(|&it| it < self.history.len());
        if let Some(place) = place {
            self.place = place;
            self.arrive();
        }
        place.is_some()
    }

    fn push(&mut self, entry: Entry) {
        self.place += 1;
        self.history.truncate(self.place);
        self.history.push(entry);
    }

    fn arrive(&mut self) {
        let Entry { fragment, depth } = self.history[self.place].clone();
        self.send(Message::Navigated { fragment, depth });
    }

    /// Lets a timer run out or a worker answer, whether or not that is still wanted.
    pub fn deliver(&mut self, effect: &Effect) {
        match *effect {
            Effect::Wait { ticket, .. } => self.send(Message::Elapsed(ticket)),
            Effect::Archive(ref request) => {
                self.send(Message::Archive(self.device.archive.answer(request)));
            }
            Effect::FetchPuzzles => self.send(Message::PuzzlesFetched(Some(PUZZLES.into()))),
            Effect::History(HistoryStep::Back(steps)) => {
                self.place = self.place.checked_sub(steps).expect("the app left its own page");
                self.arrive();
            }
            Effect::Ask(WorkerKind::Levels, Request { ticket, job }) => {
                if let Some(answer) = answer_without_solver(job) {
                    self.send(Message::Report(WorkerKind::Levels, Report::About(ticket, answer)));
                }
            }
            Effect::Ask(WorkerKind::Solver, _) if self.is_at_ending() && !self.proves_endings => {}
            Effect::Ask(WorkerKind::Solver, request) if request.job.is_answered() => {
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

    fn is_at_ending(&self) -> bool {
        self.app.line().board().winner().is_some() && self.screen() == Kind::Play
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

    /// Settles, and looks at the tab before anything is delivered and after each delivery.
    pub fn each_frame(&mut self, mut look: impl FnMut(&Self)) {
        look(self);
        while let Some(effect) = self.pending.pop_front() {
            self.deliver(&effect);
            look(self);
        }
    }

    /// Lets the timers run out, while the workers stay silent.
    pub fn pass_time(&mut self) {
        self.deliver_all(|effect| !matches!(effect, Effect::Ask(..)));
    }

    fn deliver_all(&mut self, is_due: fn(&Effect) -> bool) {
        while let Some(index) = self.pending.iter().position(is_due) {
            let effect = self.pending.remove(index).unwrap();
            self.deliver(&effect);
        }
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.send(Message::Prefer(Preference::Speed(speed)));
    }

    pub fn sow(&mut self, number: u8) {
        self.send(Message::Digit(Pit::new(number).unwrap()));
    }

    /// Presses a pit or a store on the board.
    #[track_caller]
    pub fn tap(&mut self, cell: Cell) {
        self.click(match cell {
            Cell::Pit(side, pit) => Message::Sow(side, pit),
            Cell::Store(side) => Message::Store(side),
        });
    }

    /// Sows each pit, and lets everything finish after each.
    pub fn play(&mut self, numbers: &[u8]) {
        for &number in numbers {
            self.sow(number);
            self.settle();
        }
    }

    /// Plays the lowest legal pit for as long as one may be sown: to the end of the game, or of the
    /// turn in a game by link.
    pub fn play_out(&mut self) {
        self.pass_time();
        while !self.app.view().table.playable.is_empty() {
            let lowest = self.app.line().board().position().legal_pits().next().unwrap();
            self.play(&[lowest.number()]);
        }
    }

    /// The link to the game in progress.
    pub fn share(&mut self) -> String {
        self.click(play::Action::Share);
        self.send(Message::Shared);
        self.send(Message::DismissNotice);
        self.last_link().expect("nothing was shared")
    }

    pub fn last_link(&self) -> Option<String> {
        self.done.iter().rev().find_map(|effect| match effect {
            Effect::Share { url, .. } => Some(url.clone()),
            _ => None,
        })
    }

    pub fn screen(&self) -> Kind {
        self.app.view().screen()
    }

    /// All that an address has to keep, read from the view model.
    pub fn whereabouts(&self) -> String {
        let view = self.app.view();
        let (line, seats) = (&view.table.line, view.table.seats);
        let detail = match &view.panel {
            Panel::Lesson(lesson) => format!("{:?}", lesson.task),
            // Which move a story opens on is known only once that is proven.
            Panel::Story(story) => format!("{} {seats:?}", story.is_alone),
            Panel::Review(review) => {
                format!("{:?} of {} {seats:?}", review.selected, review.judged.moves.len())
            }
            Panel::Retry(retry) => format!("{} {:?} {seats:?}", retry.number, view.table.near),
            Panel::SideGame(side) => {
                format!("{:?} {:?} {}", side.level, line.start(), line.digits())
            }
            Panel::Quiz(quiz) => format!("{:?} {:?}", quiz.topic, quiz.round),
            Panel::Repertoire(repertoire) => format!("{:?}", repertoire.seat),
            Panel::Analysis(_) | Panel::Editor(_) | Panel::Explorer(_) => {
                format!("{:?} {} {seats:?}", line.start(), line.digits())
            }
            // Which puzzle a set gives is known only once the puzzles are fetched.
            _ => String::new(),
        };
        format!("{:?} {detail}, over {:?}, under {:?}", self.screen(), view.beneath(), view.overlay)
    }

    #[track_caller]
    pub fn play_panel(&self) -> play::Panel {
        let Panel::Play(panel) = self.app.view().panel else { panic!("the game is not on top") };
        panel
    }

    pub fn notice(&self) -> Option<Notice> {
        self.app.view().notice
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.told.iter().flat_map(|output| &output.events)
    }

    /// The moves of the game in progress, a digit each.
    pub fn moves(&self) -> String {
        self.app.game().game.digits()
    }

    /// The board on show, from the bottom side.
    pub fn counts(&self) -> String {
        self.app.line().board().seen_by(Side::Bottom).to_string()
    }
}

/// A link to a game: version 2 if it has an id, and otherwise version 1.
pub fn link_to(record: &GameRecord) -> String {
    format!("{ADDRESS}#{}", Shared::Game(record.clone()).fragment())
}

fn visit(device: &Device, own_storage: &Rc<Memory>) -> App {
    App::new(Visit {
        storage: device.storage.clone(),
        tab_storage: own_storage.clone(),
        clock: device.clock.clone(),
        seed: 1,
        entropy: device.fresh_entropy(),
        address: ADDRESS.into(),
        hostname: "example.org".into(),
        can_vibrate: true,
        wipes_weekly: device.wipes_weekly,
    })
}

const fn is_history(effect: &Effect) -> bool {
    matches!(effect, Effect::History(_))
}

pub const fn is_archive(effect: &Effect) -> bool {
    matches!(effect, Effect::Archive(_) | Effect::Wait { millis: 0, .. })
}
