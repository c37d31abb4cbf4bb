//! The Learn tab: what to do next, the stages of the path, the openings and the rules.

mod advice;
mod progress;

use coach::{Facts, openings::Seat};
use kalah::Line;

use self::progress::Achievements;
use super::{
    response::{Happening, Response},
    screen::{News, Screen, Shows, Sources},
};
use crate::{
    model::{
        ArchiveState, Preference, Preferences, QuizTopic, Remark, Standing, Switch,
        lessons::LessonId,
        path::{Next, NextReason, Practice, Stage, StageProgress, Step},
    },
    routes::Route,
    services::bank::FetchedBank,
    storage::{practice::PracticeLog, progress::PuzzleProgress},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Lesson(LessonId),
    Practise(Practice),
    /// List a stage's steps, or stop listing them.
    Toggle(Stage),
    Explore(Seat),
    Repertoire(Seat),
    Rules,
}

#[derive(Clone, Debug, Default)]
pub struct Panel {
    /// `None` until all that it rests on has been read.
    pub next: Option<Next>,
    pub stages: Vec<StageProgress>,
    /// How many positions of each seat's repertoire the player knows.
    pub known: [usize; 2],
    /// The stage whose steps are listed.
    pub open: Option<Stage>,
}

#[derive(Clone, Copy)]
pub(super) struct Needs<'a> {
    preferences: &'a Preferences,
    standing: &'a Standing,
    progress: &'a PuzzleProgress,
    practice: &'a PracticeLog,
    bank: &'a FetchedBank,
    archive: ArchiveState,
}

impl<'a> From<Sources<'a>> for Needs<'a> {
    fn from(
        Sources { preferences, standing, progress, practice, bank, archive, .. }: Sources<'a>,
    ) -> Self {
        Self { preferences, standing, progress, practice, bank, archive }
    }
}

/// The panel is kept, as making it reads all of the player's progress.
#[derive(Default)]
pub(super) struct Learn(Panel);

impl Learn {
    fn refresh(&mut self, needs: Needs) -> Response {
        // A newcomer has no puzzles to count, and so need not wait for the bank.
        let awaits_bank = matches!(needs.bank, FetchedBank::Unasked | FetchedBank::Asked)
            && needs.progress.earned_rating().is_some();
        if needs.archive == ArchiveState::Unread || awaits_bank {
            self.0 = Panel { open: self.0.open, ..Panel::default() };
            return Response::NONE;
        }
        let achieved = Achievements::of(needs);
        self.0.stages = Stage::ALL.iter().map(|&stage| achieved.in_stage(stage)).collect();
        self.0.known = Seat::BOTH.map(|seat| needs.practice.known(seat));
        self.0.next = Some(advice::next(&achieved, &self.0.stages));
        Response::NONE
    }

    fn practise(&self, practice: Practice) -> Route {
        let reason =
            self.0.next.filter(|it| it.step == Step::Practice(practice)).map(|it| it.reason);
        match (practice, reason) {
            (Practice::Missed, Some(NextReason::Due(count))) => {
                Route::practice(practice, Some(count))
            }
            // The rules come before the test, unless it is being taken again for a miss.
            (Practice::Quiz(QuizTopic::Repertoire(seat)), None | Some(NextReason::Path(_))) => {
                Route::Repertoire(seat)
            }
            _ => Route::practice(practice, None),
        }
    }
}

impl Screen for Learn {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = Needs<'a>;

    fn panel(&self, _: Needs) -> Panel {
        self.0.clone()
    }

    fn act(&mut self, action: Action, _: Needs) -> Response {
        match action {
            Action::Lesson(lesson) => Route::Lesson(lesson.first_task().into()).into(),
            Action::Practise(practice) => self.practise(practice).into(),
            Action::Toggle(stage) => {
                self.0.open = Some(stage).filter(|_| self.0.open != Some(stage));
                Response::NONE
            }
            Action::Explore(seat) => Route::explorer(Line::new(seat.start())).into(),
            Action::Repertoire(seat) => Route::Repertoire(seat).into(),
            Action::Rules => Route::Rules(()).into(),
        }
    }

    /// The lessons need no longer be offered to someone who has found them.
    fn arrive(&mut self, needs: Needs) -> Response {
        let wanted = needs.progress.earned_rating().map(|_| Happening::PuzzlesWanted);
        self.refresh(needs).and(wanted).and(Preference::Switch(Switch::Welcome, false))
    }

    fn hear(&mut self, news: &News, needs: Needs) -> Response {
        matches!(news, News::Puzzles | News::Standing).then(|| self.refresh(needs)).into()
    }
}

impl Shows for Learn {
    fn route(&self) -> Option<Route> {
        Some(Route::Learn(()))
    }

    fn reads_archive(&self) -> bool {
        true
    }

    fn conclusion(&self, _: &Facts) -> Vec<Remark> {
        self.0.next.map(Remark::Next).into_iter().collect()
    }
}
