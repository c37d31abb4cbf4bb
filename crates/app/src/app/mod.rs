//! The app: it hands each message to one screen or service, then starts whatever work is due.

mod input;
mod navigation;
mod transfer;
mod view;
mod work;

use std::{mem, net::Ipv4Addr, rc::Rc};

use coach::Facts;
use kalah::{GameRecord, Line};
use worker::{Job, Request, WorkerKind};

use crate::{
    context::{Commons, Navigation},
    game::Games,
    message::Message,
    model::{Effect, Event, Names, Notice, Preferences, Route, Seats, Speed, Target},
    screens::{Stack, play::Play},
    services::{
        attention::Attention,
        bank::FetchedBank,
        computer::Computer,
        history::History,
        library::Library,
        outbox::Outbox,
        playback::Playback,
        preferences::StoredPreferences,
        progress::Progress,
        results::Results,
        storage::{Blank, Clock, Fallback, Storage},
        workers::Workers,
    },
};

/// What the page is given when it opens.
pub struct Visit {
    /// Shared by all tabs, and kept between visits.
    pub storage: Rc<dyn Storage>,
    /// This tab's own, kept over a reload.
    pub tab_storage: Rc<dyn Storage>,
    pub clock: Rc<dyn Clock>,
    /// Seeds the computer's choices.
    pub seed: u64,
    /// Random bits for games' ids. They must differ between visits, even if `seed` does not.
    pub entropy: u64,
    /// The page's address, without a query or a fragment.
    pub address: String,
    /// Its host, without a port.
    pub hostname: String,
    pub can_vibrate: bool,
}

/// A first visit that leaves no trace.
impl Default for Visit {
    fn default() -> Self {
        Self {
            storage: Rc::new(Blank),
            tab_storage: Rc::new(Blank),
            clock: Rc::new(Blank),
            seed: 0,
            entropy: 0,
            address: String::new(),
            hostname: String::new(),
            can_vibrate: false,
        }
    }
}

/// What one message gave rise to.
#[derive(Debug)]
pub struct Output {
    pub events: Vec<Event>,
    /// Who the sides in the events are.
    pub seats: Seats,
    pub names: Names,
    pub preferences: Preferences,
    pub is_on_loopback: bool,
    pub effects: Vec<Effect>,
    /// The message only took a sowing one step on, so nothing but the board has changed.
    pub is_step: bool,
    /// The message was a proof, and only led to another being asked for. Its drawing can wait.
    pub is_proving: bool,
}

pub struct App {
    stack: Stack,
    commons: Commons,
    storage: Rc<Fallback>,
    history: History,
    attention: Attention,
    computer: Computer,
    workers: Workers,
    device: Device,
}

#[expect(clippy::struct_excessive_bools, reason = "independent facts about the device")]
struct Device {
    can_vibrate: bool,
    is_on_loopback: bool,
    is_hidden: bool,
    reduces_motion: bool,
    has_new_release: bool,
    awaited_language: Option<&'static str>,
}

impl App {
    /// The page as it opens. Its first events and effects come with the first message.
    pub fn new(visit: Visit) -> Self {
        let library = Library::open(Rc::clone(&visit.storage), Rc::clone(&visit.clock));
        let (games, fault) = Games::open(library, visit.tab_storage, visit.entropy);
        let mut outbox = Outbox::default();
        if let Some(fault) = fault {
            outbox.notify(Notice::Unreadable(fault));
        }
        outbox.events.extend((!games.is_stored()).then_some(Event::NotKept));
        let is_on_loopback = is_loopback(&visit.hostname);
        let storage = Rc::new(Fallback::over(visit.storage));
        let preferences = StoredPreferences::open(Rc::clone(&storage));
        let mut app = Self {
            stack: Stack::new(Play::new(games, preferences.get())),
            commons: Commons {
                facts: Facts::default(),
                preferences,
                results: Results::open(Rc::clone(&storage)),
                progress: Progress::open(Rc::clone(&storage), visit.clock),
                bank: FetchedBank::default(),
                playback: Playback::default(),
                outbox,
                navigation: Vec::new(),
                said: Vec::new(),
                is_solver_lost: false,
                address: visit.address,
            },
            storage,
            history: History::default(),
            attention: Attention::default(),
            computer: Computer::new(visit.seed),
            workers: Workers::default(),
            device: Device {
                can_vibrate: visit.can_vibrate,
                is_on_loopback,
                is_hidden: false,
                reduces_motion: false,
                has_new_release: false,
                awaited_language: None,
            },
        };
        app.set_speed();
        app
    }

    pub fn update(&mut self, message: Message) -> Output {
        let was_stored = self.stack.play.is_stored();
        let stepped =
            self.commons.playback.in_flight().filter(|_| matches!(message, Message::Elapsed(_)));
        let is_report = matches!(message, Message::Report(WorkerKind::Solver, _));
        self.handle(message);
        // The rest is derived from the state after every message, so no path can forget it.
        self.navigate();
        self.let_screen_reflect();
        self.commons.playback.stop_unless_leading_to(self.line().board());
        self.drive_computer();
        self.drive_workers();
        self.announce_conclusion();
        self.attention.expire_refusal(self.stack.top().table(), self.is_travelling());
        let outbox = &mut self.commons.outbox;
        let steps = self.history.follow(&self.stack.routes());
        // First, so that the entry being left remembers where the page was scrolled to.
        outbox.effects.splice(..0, steps.into_iter().map(Effect::History));
        outbox
            .events
            .extend((was_stored && !self.stack.play.is_stored()).then_some(Event::NotKept));
        let is_proving = is_report
            && outbox.events.is_empty()
            && outbox.effects.iter().all(|it| matches!(it, Effect::Ask(..) | Effect::Watch(..)))
            && outbox
                .effects
                .iter()
                .any(|it| matches!(it, Effect::Ask(_, Request { job: Job::Prove { .. }, .. })));
        Output {
            is_proving,
            events: mem::take(&mut outbox.events),
            seats: self.stack.top().table().seats,
            names: self.stack.top().table().names.clone(),
            preferences: self.commons.preferences.get().clone(),
            is_on_loopback: self.device.is_on_loopback,
            effects: mem::take(&mut outbox.effects),
            is_step: stepped.is_some() && stepped == self.commons.playback.in_flight(),
        }
    }

    /// The game in progress, whatever is on the board.
    pub const fn game(&self) -> &GameRecord {
        self.stack.play.record()
    }

    /// The moves that led to the board on show.
    pub fn line(&self) -> &Line {
        self.stack.top().table().line
    }

    fn handle(&mut self, message: Message) {
        let outbox = &mut self.commons.outbox;
        match message {
            Message::Sow(side, pit) => self.try_pit(side, pit),
            Message::Digit(pit) => self.try_digit(pit),
            Message::Held(side, pit) => self.explain_hold(side, pit),
            Message::Hurry => self.commons.playback.finish(outbox),
            Message::RepeatTurn => {
                let (line, mut context) = (self.stack.top().table().line, self.commons.lend());
                context.repeat_turn(line);
                context.tell_at_end(Event::Turn(line.board()));
            }
            Message::Point(cell) => self.attention.point(cell),
            Message::Focus(cell) => self.attention.focus(cell),
            Message::Arrow(from, arrow) => self.move_focus(from, arrow),
            Message::Step(key) => self.stack.top_mut().step(key, &mut self.commons.lend()),

            Message::Screen(action) => self.stack.act(action, &mut self.commons.lend()),
            Message::Show(overlay) => self.commons.lend().open(Route::Overlay(overlay)),
            Message::Learn => self.open_lessons(),
            Message::Puzzle => self.open_puzzles(),
            Message::Analyse => self.open_analysis(),
            Message::Challenge(level) => {
                self.commons.lend().go(Navigation::Home);
                self.navigate();
                self.stack.play.challenge(level, &mut self.commons.lend());
            }
            Message::PlayFromHere => self.open_side_game(),
            Message::Back => self.commons.lend().go(Navigation::Back),
            Message::Home => self.commons.lend().go(Navigation::Home),
            Message::Navigated { fragment, depth } => self.follow_browser(&fragment, depth),

            Message::Prefer(preference) => {
                self.commons.preferences.set(preference);
                self.set_speed();
            }
            Message::RestartWorkers => {
                self.workers.allow_restart();
                outbox.notice = None;
            }
            Message::Accept(offer) if self.stack.is_on_game() => {
                self.stack.play.accept(offer, &mut self.commons.lend());
            }
            Message::Accept(_) | Message::DismissNotice => outbox.notice = None,

            Message::PickFile => outbox.effects.push(Effect::PickFile),
            Message::SaveBackup => self.save_backup(),
            Message::Load(text) => self.load(&text),
            Message::NotLoaded(fault) => outbox.notify(Notice::NotLoaded(fault)),
            Message::Copy(export) => outbox.effects.push(Effect::Copy(export)),
            Message::Copied(export) => outbox.notify(Notice::Copied(export)),
            Message::CopyRefused(export) => {
                outbox.notify(Notice::CopyByHand(export));
                outbox.effects.push(Effect::Focus(Target::NoticeText));
            }
            Message::Shared => outbox.notify(Notice::Shared),
            Message::NotShared(export) => outbox.notify(Notice::NotShared(export)),

            Message::StorageChanged { in_front } => {
                self.commons.results.refresh();
                // A tab that shows another screen would take the computer's turn and not play it.
                let is_on_game = self.stack.is_on_game();
                if self.stack.play.catch_up(in_front && is_on_game) && is_on_game {
                    self.stack.play.tell_overtaken(&mut self.commons.lend());
                }
            }
            Message::PuzzlesFetched(text) => self.commons.bank.receive(text.as_deref()),
            Message::ChooseLanguage(tag) => {
                self.device.awaited_language = Some(tag);
                outbox.effects.push(Effect::UseLanguage(tag.to_owned()));
            }
            Message::LanguageFetched(tag) => {
                // Not stored sooner, or a pick that failed offline would spoil the next visit too.
                if let Some(picked) =
                    self.device.awaited_language.take().filter(|&it| Some(it) == tag)
                {
                    self.commons.preferences.set_language(picked);
                }
                outbox.notify_while(Notice::NoLanguage, tag.is_none());
            }
            Message::Elapsed(ticket) => {
                self.commons.playback.advance(ticket, outbox);
                self.computer.end_pause(ticket);
            }
            Message::Report(kind, report) => self.hear_worker(kind, report),
            Message::WorkerFailed(kind) => self.workers.note_failure(kind, outbox),
            Message::ReduceMotion(reduce) => {
                self.device.reduces_motion = reduce;
                self.set_speed();
            }
            Message::Hidden(is_hidden) => self.device.is_hidden = is_hidden,
            Message::Redraw => {}
            Message::NewRelease => self.device.has_new_release = true,
            Message::Reload => outbox.effects.push(Effect::Reload),
        }
    }

    fn is_travelling(&self) -> bool {
        self.commons.playback.current().is_some()
    }

    fn set_speed(&mut self) {
        let chosen = self.commons.preferences.get().speed;
        let speed = if self.device.reduces_motion { Speed::Instant } else { chosen };
        self.commons.playback.set_speed(speed, &mut self.commons.outbox);
    }
}

fn is_loopback(hostname: &str) -> bool {
    hostname.rsplit('.').next() == Some("localhost")
        || hostname == "[::1]"
        || hostname.parse().is_ok_and(|address: Ipv4Addr| address.is_loopback())
}
