//! Puzzles: which one is on the board, and the way to the next.

mod solving;

use coach::{Facts, Query, puzzles::Bank};
use kalah::Pit;

use self::solving::Solving;
pub use self::solving::Stage;
use super::{
    hint::Hint,
    response::{Happening, Progress, Response},
    screen::{News, Screen, Shows, Sources},
};
use crate::{
    model::{
        ArchiveState, Day, Effect, Event, Mark, Notice, PlayableRows, PuzzleChoice, PuzzleId,
        PuzzleSet, Remark, Seats, Table, Target, path::Round,
    },
    routes::Route,
    services::bank::FetchedBank,
    storage::progress::PuzzleProgress,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hint,
    /// Take a wrong pit back, or fetch the puzzles again if they did not come.
    TryAgain,
    /// Play the rest of the solution out.
    Reveal,
    Analyse,
    Share,
    Next,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub choice: PuzzleChoice,
    /// `None` until there is a puzzle.
    pub stage: Option<Stage>,
    /// `None` for one of the player's own mistakes.
    pub grade: Option<u8>,
    pub hint: Hint,
    pub remarks: Vec<Remark>,
    pub is_unavailable: bool,
    pub today: Day,
}

#[derive(Clone, Copy)]
pub(super) struct Needs<'a> {
    facts: &'a Facts,
    progress: &'a PuzzleProgress,
    bank: &'a FetchedBank,
    archive: ArchiveState,
}

impl<'a> From<Sources<'a>> for Needs<'a> {
    fn from(Sources { facts, progress, bank, archive, .. }: Sources<'a>) -> Self {
        Self { facts, progress, bank, archive }
    }
}

pub(super) struct Puzzle {
    choice: PuzzleChoice,
    /// The puzzle before this one.
    last: Option<PuzzleId>,
    /// The latest missed puzzle to have been set again. Two such repeats never follow each other.
    last_repeat: Option<PuzzleId>,
    solving: Option<Solving>,
    /// Whether the bank and the archive have come.
    is_ready: bool,
}

impl Puzzle {
    pub const fn new(choice: PuzzleChoice) -> Self {
        Self { choice, last: None, last_repeat: None, solving: None, is_ready: false }
    }

    /// A round's puzzles cannot be skipped: those that are due would only be advised again.
    fn move_on(&mut self, needs: Needs) -> Response {
        let PuzzleChoice { id: last, set, round } = self.choice;
        if round.is_some() && !self.is_over() {
            return Response::NONE;
        }
        let round = round.and_then(Round::next);
        let is_repeat = self.solving.as_ref().is_some_and(Solving::is_repeat);
        let last_repeat = self.choice.id.filter(|_| is_repeat).or(self.last_repeat);
        *self = Self { last, last_repeat, ..Self::new(PuzzleChoice { round, ..set.into() }) };
        Response::of(Happening::BoardReplaced)
            .and(Happening::NoticeDismissed)
            .and(Effect::Focus(Target::Panel))
            .and(Effect::ScrollTo(Target::Status))
            .and(self.refresh(needs))
    }

    fn is_over(&self) -> bool {
        self.solving.as_ref().is_some_and(|it| it.stage().is_over())
    }

    fn finished_practice(&self) -> Option<Progress> {
        let is_last = self.choice.round.is_some_and(Round::is_last);
        self.choice
            .set
            .practice()
            .filter(|_| is_last && self.is_over())
            .map(Progress::PracticeFinished)
    }

    /// Sets a puzzle if none is set and the bank and the archive have come.
    fn refresh(&mut self, needs: Needs) -> Response {
        let FetchedBank::Ready(bank) = needs.bank else { return Response::NONE };
        if needs.archive == ArchiveState::Unread {
            return Response::NONE;
        }
        self.is_ready = true;
        self.solving.is_none().then(|| self.pose(bank, needs)).into()
    }

    /// A set that has run out gives way to the rated set.
    fn choose(&mut self, bank: &Bank, progress: &PuzzleProgress) -> Option<PuzzleId> {
        let last = self.last;
        if self.choice.set != PuzzleSet::Rated
            && let Some(id) = progress.next(bank, self.choice.set, last)
        {
            return Some(id);
        }
        self.choice.set = PuzzleSet::Rated;
        let due = progress
            .due(bank, self.last_repeat)
            .filter(|&id| Some(id) != last && (last.is_none() || last != self.last_repeat));
        due.or_else(|| progress.next(bank, PuzzleSet::Rated, last))
    }

    fn pose(&mut self, bank: &Bank, Needs { facts, progress, .. }: Needs) -> Response {
        let exists = |id| match id {
            PuzzleId::Listed(number) => bank.get(number).is_some(),
            PuzzleId::Own(position) => !position.is_finished(),
        };
        let unknown = self.choice.id.take_if(|id| !exists(*id)).map(|_| Notice::UnknownPuzzle);
        self.choice.id = self.choice.id.or_else(|| self.choose(bank, progress));
        self.solving = self.choice.id.and_then(|id| Solving::new(id, bank, progress, facts));
        let set_up = self.solving.as_ref().map(|it| Event::SetUp(it.table().line.board()));
        Response::of(unknown).and(set_up).and(Happening::CoachAsked)
    }
}

impl Screen for Puzzle {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = Needs<'a>;

    fn panel(&self, needs: Needs) -> Panel {
        let solving = self.solving.as_ref();
        Panel {
            choice: self.choice,
            stage: solving.map(Solving::stage),
            grade: solving.and_then(Solving::grade),
            hint: solving.map_or(Hint::Hidden, Solving::hint_step),
            remarks: self.conclusion(needs.facts),
            is_unavailable: matches!(needs.bank, FetchedBank::Failed),
            today: needs.progress.today(),
        }
    }

    fn act(&mut self, action: Action, needs: Needs) -> Response {
        match (action, &mut self.solving) {
            (_, None) => Happening::PuzzlesWanted.into(),
            (Action::Next, _) => self.move_on(needs),
            (Action::Hint, Some(solving)) => solving.hint(),
            (Action::TryAgain, Some(solving)) => solving.try_again(),
            (Action::Reveal, Some(solving)) => solving.reveal().and(self.finished_practice()),
            (Action::Analyse, Some(solving)) => solving.analysis().into(),
            (Action::Share, _) => {
                let route =
                    Route::Puzzle(PuzzleChoice { id: self.choice.id, ..PuzzleSet::Rated.into() });
                Happening::Shared(format!("/{}", route.segment())).into()
            }
        }
    }

    fn sow(&mut self, pit: Pit, _: Needs) -> Response {
        let was_over = self.is_over();
        let sown = self.solving.as_mut().map(|solving| solving.sow(pit));
        Response::of(sown).and(self.finished_practice().filter(|_| !was_over))
    }

    fn arrive(&mut self, needs: Needs) -> Response {
        Response::of(Happening::PuzzlesWanted).and(self.refresh(needs))
    }

    fn hear(&mut self, _: &News, needs: Needs) -> Response {
        if let Some((solving, id)) = self.solving.as_mut().zip(self.choice.id) {
            solving.will_return = needs.progress.will_return(id);
        }
        self.refresh(needs)
    }
}

impl Shows for Puzzle {
    fn table(&self) -> Table<'_> {
        let blank =
            Table { rows: PlayableRows::AttemptOver, seats: Seats::Lesson, ..Table::none() };
        self.solving.as_ref().map_or(blank, Solving::table)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Puzzle(self.choice))
    }

    fn reads_archive(&self) -> bool {
        true
    }

    /// The solver is needed only for a mistake from a game: to explain it, or if it was someone else's.
    fn query(&self, facts: &Facts) -> Option<Query> {
        match (&self.solving, self.choice.id) {
            (Some(solving), _) => solving.remarks(facts).1,
            (None, Some(PuzzleId::Own(position))) if self.is_ready => {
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
