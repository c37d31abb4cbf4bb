//! A review as a short story: a few moments to learn from, and the player's best move.

use std::rc::Rc;

use coach::{Explanation, Facts, Judged, Known, Query, Reason, Theme, puzzles::practice_for};
use engine::turns;
use kalah::{GameRecord, Line, Pit, Position, Sowing};

use super::{
    response::{Happening, Progress, Response},
    screen::{KeySteps, News, Screen, Shows},
};
use crate::{
    model::{
        Arrow, Effect, Event, Mark, MarkKind, PlayableRows, PuzzleSet, Remark, Seats, Table,
        Target, Tone, lessons::LessonId,
    },
    routes::{GameRoute, RetryRoute, Route},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Go to this move, counted from 0.
    Open(usize),
    /// Play a line out on the board.
    Show(Branch),
    TryAgain,
    /// Open the graph and the list of all moves.
    AllMoves,
    Learn(Theme),
    /// Open the puzzles on a theme.
    Practise(Theme),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Played,
    Better,
}

/// A move, and what it shows.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub index: usize,
    pub sowing: Sowing,
    pub point: Point,
}

#[derive(Clone, Debug)]
pub enum Point {
    Error(Rc<Explanation>),
    Merit(Reason),
}

#[derive(Clone, Debug)]
pub struct Panel {
    /// The move on show, once it is explained.
    pub chapter: Option<Chapter>,
    /// The story as far as it is proven; empty if one move is explained alone.
    pub chapters: Vec<Chapter>,
    /// Whether no more chapters will come.
    pub is_whole: bool,
    pub is_alone: bool,
    /// The line that is being played out, or was last.
    pub shown: Option<Branch>,
}

pub(super) struct Story {
    /// With no move chosen, the story's first is shown as soon as it is known.
    route: GameRoute,
    /// Whether only one move is explained, without the rest of the game's story.
    is_alone: bool,
    /// The game up to the move, and then as much of a line as has been played out.
    line: Line,
    shown: Option<Branch>,
    /// The rest of that line, the next sowing last.
    script: Vec<Pit>,
}

/// The moves of a game that the player answers for.
pub(super) fn judged(record: &GameRecord) -> Judged {
    Judged { side: Seats::from(record.players).own_side(), after: record.fair_start.into() }
}

impl Chapter {
    fn of(facts: &Facts, game: &Line, index: usize) -> Known<Self> {
        let sowing = game.sowings()[index];
        let point = match facts.explain(sowing)? {
            Some(why) => Point::Error(why),
            None => Point::Merit(facts.reason(sowing)?),
        };
        Ok(Self { index, sowing, point })
    }

    pub fn remarks(&self) -> Vec<Remark> {
        let &Self { index, sowing, .. } = self;
        match &self.point {
            Point::Error(why) => vec![Remark::Why(Rc::clone(why))],
            Point::Merit(reason) => {
                vec![
                    Remark::Finest { index, sowing },
                    Remark::Reason(sowing.side(), reason.clone()),
                ]
            }
        }
    }

    fn line(&self, branch: Branch) -> Vec<Sowing> {
        match (&self.point, branch) {
            (Point::Error(why), Branch::Played) => why.told_part(&why.played),
            (Point::Error(why), Branch::Better) => why.told_part(&why.better),
            (Point::Merit(Reason::Takes(turn)), _) => turn.to_vec(),
            (Point::Merit(Reason::SetsUp(_)), _) => turns::line_from(self.sowing, 3),
            (Point::Merit(_), _) => turns::line_from(self.sowing, 2),
        }
    }
}

impl Story {
    pub fn of_game(route: GameRoute) -> Self {
        let mut line = (*route.record.game).clone();
        line.truncate(route.index.unwrap_or(usize::MAX));
        Self { route, is_alone: false, line, shown: None, script: Vec::new() }
    }

    pub fn of_move(route: GameRoute) -> Self {
        Self { is_alone: route.index.is_some(), ..Self::of_game(route) }
    }

    fn go_to(&mut self, index: Option<usize>) {
        let route = GameRoute { index, record: self.route.record.clone() };
        *self = Self { is_alone: self.is_alone, ..Self::of_game(route) };
    }

    /// Opens the first chapter once it is proven, and reports what the review has found so far.
    fn follow_proofs(&mut self, facts: &Facts) -> Response {
        let chapters = self.chapters(facts).0;
        if let (None, Some(first)) = (self.route.index, chapters.first()) {
            self.go_to(Some(first.index));
        }
        let themes = chapters.iter().filter_map(|it| match &it.point {
            Point::Error(why) => Some(why.theme),
            Point::Merit(_) => None,
        });
        let finished =
            self.route.record.id.filter(|_| self.route.record.game.board().winner().is_some());
        let found = finished.map(|id| Progress::ThemesFound(id, themes.collect()));
        let mistake = |position| {
            facts.best_pits(position).ok().map(|best| Progress::MistakeFound(position, best))
        };
        self.mistakes(facts).into_iter().map(mistake).fold(found.into(), Response::and)
    }

    fn chapter(&self, facts: &Facts) -> Known<Option<Chapter>> {
        self.route.index.map(|it| Chapter::of(facts, &self.route.record.game, it)).transpose()
    }

    /// The chapters that are proven, and the proof that the next chapter needs.
    fn chapters(&self, facts: &Facts) -> (Vec<Chapter>, Option<Query>) {
        let (record, mut chapters) = (&self.route.record, Vec::new());
        if self.is_alone {
            return (chapters, None);
        }
        let story = facts.story(&record.game, judged(record));
        for index in story.moments.into_iter().chain(story.best) {
            match Chapter::of(facts, &record.game, index) {
                Ok(chapter) => chapters.push(chapter),
                Err(query) => return (chapters, Some(query)),
            }
        }
        (chapters, story.next)
    }

    /// The positions of the story's errors, which come back as puzzles.
    fn mistakes(&self, facts: &Facts) -> Vec<Position> {
        let errors = self.chapters(facts).0.into_iter();
        let errors = errors.filter(|it| matches!(it.point, Point::Error(_)));
        errors.map(|it| it.sowing.before().position()).collect()
    }

    /// The list of all moves is one press away, so it is proven while the story is read.
    fn rest_of_review(&self, facts: &Facts) -> Option<Query> {
        facts.prove_review(&self.route.record.game).err()
    }
}

impl Screen for Story {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = &'a Facts;

    fn panel(&self, facts: &Facts) -> Panel {
        let (chapters, next) = self.chapters(facts);
        let chapter = self.chapter(facts).ok().flatten();
        Panel {
            chapter,
            chapters,
            is_whole: next.is_none(),
            is_alone: self.is_alone,
            shown: self.shown,
        }
    }

    fn act(&mut self, action: Action, facts: &Facts) -> Response {
        let record = self.route.record.clone();
        match (action, self.chapter(facts)) {
            (Action::Open(index), _) if index < record.game.sowings().len() => {
                self.go_to(Some(index));
                Response::of(Happening::CoachAsked).and(Effect::ScrollTo(Target::Status))
            }
            (Action::Show(branch), Ok(Some(chapter))) => {
                let line = chapter.line(branch);
                self.go_to(Some(chapter.index));
                self.script = line.iter().rev().map(|it| it.pit()).collect();
                let is_merit = matches!(chapter.point, Point::Merit(_));
                self.shown = Some(if is_merit { Branch::Better } else { branch });
                Response::of(Event::Showing(line[0])).and(Effect::ScrollTo(Target::Status))
            }
            (Action::TryAgain, Ok(Some(Chapter { index, .. }))) => {
                let (earlier, later) = Default::default();
                Route::Retry(RetryRoute { record, index, earlier, later }).into()
            }
            (Action::AllMoves, _) => Route::Review(GameRoute { record, index: None }).into(),
            (Action::Learn(theme), _) => {
                Route::Lesson(LessonId::teaching(theme).first_task()).into()
            }
            (Action::Practise(theme), _) => {
                Route::Puzzle(PuzzleSet::Theme(practice_for(theme)).into()).into()
            }
            _ => Response::NONE,
        }
    }

    fn sow(&mut self, pit: Pit, _: &Facts) -> Response {
        self.script.pop();
        self.line.sow(pit).is_ok().then_some(Happening::Sown).into()
    }

    fn arrive(&mut self, facts: &Facts) -> Response {
        self.go_to(self.route.index);
        Response::of(Event::ReviewStarted).and(self.follow_proofs(facts))
    }

    fn step(&mut self, key: Arrow, facts: &Facts) -> Response {
        let chapters = self.chapters(facts).0;
        let at = chapters.iter().position(|it| Some(it.index) == self.route.index);
        let wanted = match key {
            Arrow::Left => at.and_then(|at| chapters.get(at.checked_sub(1)?)),
            Arrow::Right => at.and_then(|at| chapters.get(at + 1)),
            Arrow::Home => chapters.first(),
            Arrow::End => chapters.last(),
            Arrow::Up | Arrow::Down => None,
        };
        wanted.map(|chapter| self.act(Action::Open(chapter.index), facts)).into()
    }

    fn hear(&mut self, news: &News, facts: &Facts) -> Response {
        matches!(news, News::Proven | News::Archive).then(|| self.follow_proofs(facts)).into()
    }
}

impl Shows for Story {
    fn table(&self) -> Table<'_> {
        let scripted = self.script.last().copied();
        Table {
            rows: PlayableRows::Neither,
            scripted,
            ..Table::of_game(&self.line, &self.route.record)
        }
    }

    fn route(&self) -> Option<Route> {
        let route = self.route.clone();
        Some(if self.is_alone { Route::Why(route) } else { Route::Story(route) })
    }

    /// The findings go with the game, wherever that is.
    fn reads_archive(&self) -> bool {
        true
    }

    fn key_steps(&self) -> KeySteps {
        KeySteps::Everywhere
    }

    fn is_about(&self, position: Position) -> bool {
        self.route.record.game.board().position() == position
    }

    fn query(&self, facts: &Facts) -> Option<Query> {
        let query = self.chapter(facts).err();
        if self.is_alone {
            return query;
        }
        query
            .or_else(|| self.chapters(facts).1)
            .or_else(|| self.mistakes(facts).into_iter().find_map(|it| facts.best_pits(it).err()))
            .or_else(|| self.rest_of_review(facts))
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        let is_complete = !self.is_alone && self.query(facts).is_none();
        let mut remarks = match self.chapter(facts) {
            Ok(Some(chapter)) => chapter.remarks(),
            _ => Vec::from_iter(is_complete.then_some(Remark::NoStory)),
        };
        remarks.extend(is_complete.then_some(Remark::ReviewComplete));
        remarks
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        let next = self.script.last().and_then(|&pit| self.line.board().sow(pit).ok());
        match (next, self.chapter(facts).ok().flatten().filter(|_| self.shown.is_none())) {
            (Some(next), _) => {
                let is_own = self
                    .route
                    .index
                    .is_some_and(|it| self.route.record.game.sowings()[it].side() == next.side());
                let tone = match (self.shown, is_own) {
                    (Some(Branch::Better), true) => Tone::Good,
                    (Some(Branch::Played), false) => Tone::Bad,
                    _ => Tone::Plain,
                };
                vec![Mark::trail(next, tone)]
            }
            (None, Some(Chapter { point: Point::Error(why), .. })) => Mark::of_explanation(&why),
            (None, Some(Chapter { sowing, .. })) => {
                vec![Mark::new(sowing.origin(), MarkKind::Best), Mark::trail(sowing, Tone::Good)]
            }
            (None, None) => Mark::of_turn(self.line.last_turn()),
        }
    }
}
