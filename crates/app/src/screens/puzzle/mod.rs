//! Puzzles: which one is on the board, and the way to the next.

mod solving;

use std::rc::Rc;

use coach::{Facts, Query, puzzles::Bank};
use kalah::{Board, Line, Pit, Position, Side};

use self::solving::Solving;
pub use self::solving::Stage;
use super::{hint::Hint, screen::Screen};
use crate::{
    context::Context,
    model::{
        Effect, Event, Mark, Notice, Overview, PlayableRows, PuzzleId, PuzzleRoute, PuzzleSet,
        Remark, Route, Seats, Table, Target,
    },
    services::bank::FetchedBank,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hint,
    /// Take a wrong pit back, or fetch the puzzles if that failed.
    TryAgain,
    /// Play the rest of the solution out.
    Reveal,
    Analyse,
    Share,
    Next,
    Open(PuzzleSet),
    /// Open the puzzle of whatever day it has become.
    Today,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub route: PuzzleRoute,
    /// `None` until there is a puzzle.
    pub stage: Option<Stage>,
    /// Own mistakes have none.
    pub grade: Option<u8>,
    pub hint: Hint,
    pub remarks: Vec<Remark>,
    pub is_unavailable: bool,
    /// `None` until the puzzles have been fetched.
    pub overview: Option<Overview>,
}

pub(super) struct Puzzle {
    route: PuzzleRoute,
    /// The puzzle before this one.
    last: Option<PuzzleId>,
    /// The latest that had come back. Two of those never follow each other.
    last_back: Option<PuzzleId>,
    /// Whether the player has yet to ask for any puzzle in particular.
    is_first: bool,
    solving: Option<Solving>,
    /// On the board until there is a puzzle.
    blank: Line,
    is_unavailable: bool,
    overview: Option<Overview>,
    /// Making it reads all of the player's progress, which is too much for every frame.
    is_overview_stale: bool,
}

impl Puzzle {
    pub fn new(route: PuzzleRoute) -> Self {
        Self {
            route,
            last: None,
            last_back: None,
            is_first: true,
            solving: None,
            blank: Line::new(Board::new(Position::START, Side::Bottom)),
            is_unavailable: false,
            overview: None,
            is_overview_stale: true,
        }
    }

    pub const fn route(&self) -> Route {
        Route::Puzzle(self.route)
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.solving) {
            (Action::Open(set), _) => self.move_on(set, None, context),
            (Action::Today, _) => {
                self.move_on(PuzzleSet::Daily(context.progress().today()), None, context);
            }
            (_, None) => context.request_bank(),
            (Action::Next, _) => self.move_on(self.route.set, self.route.id, context),
            (Action::Hint, Some(solving)) => solving.hint(context),
            (Action::TryAgain, Some(solving)) => solving.try_again(context),
            (Action::Reveal, Some(solving)) => solving.reveal(context),
            (Action::Analyse, Some(solving)) => context.open(solving.analysis()),
            (Action::Share, _) => {
                let route = PuzzleRoute { set: PuzzleSet::Rated, ..self.route };
                context.share_route(&Route::Puzzle(route));
            }
        }
        self.is_overview_stale = true;
    }

    pub fn panel(&self, facts: &Facts) -> Panel {
        let solving = self.solving.as_ref();
        Panel {
            route: self.route,
            stage: solving.map(Solving::stage),
            grade: solving.and_then(Solving::grade),
            hint: solving.map_or(Hint::Hidden, Solving::hint_step),
            remarks: self.conclusion(facts),
            is_unavailable: self.is_unavailable,
            overview: self.overview.clone(),
        }
    }

    fn move_on(&mut self, set: PuzzleSet, last: Option<PuzzleId>, context: &mut Context) {
        let is_back = self.solving.as_ref().is_some_and(Solving::is_back);
        let last_back = self.route.id.filter(|_| is_back).or(self.last_back);
        *self = Self { last, last_back, is_first: false, ..Self::new(set.into()) };
        context.cancel_sowing();
        context.dismiss_notice();
        context.perform(Effect::Focus(Target::Panel));
        context.perform(Effect::ScrollTo(Target::Status));
    }

    /// A set that has run out gives way to the rated one, which a visit begins with today's puzzle.
    fn choose(&mut self, bank: &Bank, context: &Context) -> Option<PuzzleId> {
        let (progress, last) = (context.progress(), self.last);
        if self.route.set != PuzzleSet::Rated
            && let Some(id) = progress.next(bank, self.route.set, last)
        {
            return Some(id);
        }
        self.route.set = PuzzleSet::Rated;
        let today = PuzzleSet::Daily(progress.today());
        if self.is_first
            && let Some(id) = progress.next(bank, today, None).filter(|&id| !progress.has_tried(id))
        {
            self.route.set = today;
            return Some(id);
        }
        let due = progress
            .due(bank, self.last_back)
            .filter(|&id| Some(id) != last && (last.is_none() || last != self.last_back));
        due.or_else(|| progress.next(bank, PuzzleSet::Rated, last))
    }

    fn pose(&mut self, bank: &Bank, context: &mut Context) {
        let exists = |id| match id {
            PuzzleId::Listed(number) => bank.get(number).is_some(),
            PuzzleId::Own(position) => !position.is_finished(),
        };
        if self.route.id.take_if(|id| !exists(*id)).is_some() {
            context.notify(Notice::UnknownPuzzle);
        }
        self.route.id = self.route.id.or_else(|| self.choose(bank, context));
        self.solving = self.route.id.and_then(|id| Solving::new(id, bank, context));
        if let Some(solving) = &self.solving {
            context.tell(Event::SetUp(solving.line().board()));
            context.ask_coach_again();
        }
    }
}

impl Screen for Puzzle {
    fn table(&self) -> Table<'_> {
        let blank =
            Table { rows: PlayableRows::AttemptOver, ..Table::new(&self.blank, Seats::Lesson) };
        self.solving.as_ref().map_or(blank, Solving::table)
    }

    fn sow(&mut self, pit: Pit, context: &mut Context) {
        if let Some(solving) = &mut self.solving {
            solving.sow(pit, context);
            self.is_overview_stale = true;
        }
    }

    fn arrive(&mut self, context: &mut Context) {
        context.request_bank();
        self.is_overview_stale = true;
    }

    fn reflect(&mut self, context: &mut Context) {
        self.is_unavailable = matches!(context.bank(), FetchedBank::Failed);
        let FetchedBank::Ready(bank) = context.bank() else { return };
        let bank = Rc::clone(bank);
        if self.solving.is_none() {
            self.pose(&bank, context);
        }
        if std::mem::take(&mut self.is_overview_stale) {
            self.overview = Some(context.progress().overview(&bank, self.route.set));
        }
    }

    /// Only an explanation needs the solver, or a mistake from someone else's game.
    fn query(&self, facts: &Facts) -> Option<Query> {
        match (&self.solving, self.route.id) {
            (Some(solving), _) => solving.remarks(facts).1,
            (None, Some(PuzzleId::Own(position))) if self.overview.is_some() => {
                facts.best_pits(position).err()
            }
            (None, _) => None,
        }
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        self.solving.as_ref().map(|it| it.remarks(facts).0).unwrap_or_default()
    }

    fn marks(&self, _: &Facts) -> Vec<Mark> {
        self.solving.as_ref().map(Solving::marks).unwrap_or_default()
    }
}
