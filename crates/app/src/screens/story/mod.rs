//! A review as a short story. Each moment asks for a better move before it shows one, and the end says
//! what to take from the game.

mod chapter;

use coach::{Facts, Query, openings::Opening};
use kalah::{Line, Pit, Position, Sowing};

pub use self::chapter::{Branch, Chapter, Point};
pub(super) use self::chapter::{cost_found, judged};
use super::{
    response::{Happening, Response},
    screen::{KeySteps, News, Screen, Shows},
};
use crate::{
    model::{
        Arrow, Attempt, Effect, Event, Mark, MarkKind, PlayableRows, Remark, Table, Target, Tone,
    },
    routes::{GameRoute, RetryRoute, Route},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Go to this move, counted from 0.
    Open(usize),
    /// Go to this stage, with the board as it was before the move.
    Go(Stage),
    /// Play a line out on the board.
    Show(Branch),
    /// Play a line's next sowing, or start it again.
    Step(Branch),
    /// Try the move on a screen of its own, from which the game can be played on.
    Retry,
    /// Open the graph and the list of all moves.
    AllMoves,
    Learn(coach::Theme),
    /// Open the puzzles on a theme.
    Practise(coach::Theme),
    /// Open the explorer where the player left the repertoire.
    Explore(&'static Opening),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Question,
    /// The question, with a word on where to look.
    Nudge,
    Answer,
    /// The end of the story.
    Summary,
}

#[derive(Clone, Debug)]
pub struct Panel {
    /// The move on show, once it is explained.
    pub chapter: Option<Chapter>,
    pub stage: Stage,
    /// The story as far as it is proven; empty if one move is explained alone.
    pub chapters: Vec<Chapter>,
    /// Whether no more chapters will come.
    pub is_whole: bool,
    pub is_alone: bool,
    pub remarks: Vec<Remark>,
    pub is_tried: bool,
    pub attempt: Option<Attempt>,
    /// The line that is on the board, and how many of its sowings.
    pub shown: Option<(Branch, usize)>,
}

pub(super) struct Story {
    /// With no move chosen, the story's first is shown as soon as it is known.
    route: GameRoute,
    /// Whether only one move is explained, without the rest of the game's story.
    is_alone: bool,
    chapter: Option<Chapter>,
    stage: Stage,
    /// The game up to the move, and then the player's try or as much of a line as has been played out.
    line: Line,
    attempt: Option<Attempt>,
    shown: Option<Branch>,
    /// What the page is about to sow, the next sowing last.
    script: Vec<Pit>,
}

impl Story {
    pub fn of_game(route: GameRoute) -> Self {
        let mut line = (*route.record.game).clone();
        line.truncate(route.index.unwrap_or(usize::MAX));
        let (chapter, attempt, shown, script) = Default::default();
        Self {
            route,
            is_alone: false,
            chapter,
            stage: Stage::Question,
            line,
            attempt,
            shown,
            script,
        }
    }

    pub fn of_move(route: GameRoute) -> Self {
        let is_alone = route.index.is_some();
        let stage = if is_alone { Stage::Answer } else { Stage::Question };
        Self { is_alone, stage, ..Self::of_game(route) }
    }

    fn go_to(&mut self, index: Option<usize>, stage: Stage, facts: &Facts) {
        let route = GameRoute {
            index: index.filter(|_| stage != Stage::Summary),
            record: self.route.record.clone(),
        };
        *self = Self { is_alone: self.is_alone, stage, ..Self::of_game(route) };
        self.assess(facts);
    }

    /// Takes in what is proven of the move and of the player's try.
    fn assess(&mut self, facts: &Facts) {
        self.chapter =
            self.route.index.and_then(|it| Chapter::of(facts, &self.route.record.game, it).ok());
        let Some(chapter) = &self.chapter else { return };
        // A good move leaves nothing to ask.
        if chapter.error().is_none() {
            self.stage = Stage::Answer;
        }
        self.attempt = Attempt::of(self.tried(), chapter.sowing, facts).ok().flatten();
    }

    /// Opens the first chapter once it is proven, and reports what the review has found so far.
    fn follow_proofs(&mut self, facts: &Facts) -> Response {
        if self.is_alone {
            self.assess(facts);
            return Response::NONE;
        }
        let (chapters, next) = self.chapters(facts);
        match (self.route.index, chapters.first()) {
            (None, Some(first)) if self.stage != Stage::Summary => {
                self.go_to(Some(first.index), Stage::Question, facts);
            }
            (None, None) if next.is_none() => self.stage = Stage::Summary,
            _ => self.assess(facts),
        }
        chapter::findings(&chapters, &self.route.record, facts)
    }

    fn chapters(&self, facts: &Facts) -> (Vec<Chapter>, Option<Query>) {
        if self.is_alone { (Vec::new(), None) } else { Chapter::all(facts, &self.route.record) }
    }

    const fn is_asking(&self) -> bool {
        self.chapter.is_some() && matches!(self.stage, Stage::Question | Stage::Nudge)
    }

    /// What has been sown on the board since the move in question.
    fn since(&self) -> &[Sowing] {
        self.route.index.map_or(&[], |index| &self.line.sowings()[index..])
    }

    fn tried(&self) -> &[Sowing] {
        if self.is_asking() { self.since() } else { &[] }
    }

    /// Puts the first `done` sowings of a line on the board, and has the page sow up to `more` others.
    fn play(&mut self, branch: Branch, done: usize, more: usize, facts: &Facts) -> Response {
        let line = self.chapter.as_ref().map(|it| it.line(branch)).unwrap_or_default();
        let Some(&first) = line.first() else { return Response::NONE };
        let done = done % line.len();
        if done == 0 {
            self.go_to(self.route.index, Stage::Answer, facts);
        }
        self.script = line[done..].iter().take(more).rev().map(|it| it.pit()).collect();
        self.shown = Some(branch);
        (done == 0).then_some(Event::Showing(first)).into()
    }

    fn remarks(&self, facts: &Facts) -> Vec<Remark> {
        let Some(chapter) = &self.chapter else {
            return if self.stage == Stage::Summary { self.summary(facts) } else { Vec::new() };
        };
        let &Chapter { index, sowing, .. } = chapter;
        match (self.stage, self.attempt) {
            (Stage::Answer | Stage::Summary, _) => chapter.remarks(),
            (_, Some(attempt)) => vec![Remark::Attempt(attempt)],
            _ if !self.tried().is_empty() => Vec::new(),
            (stage, None) => {
                let nudge = chapter.theme().filter(|_| stage == Stage::Nudge).map(Remark::Tip);
                [Remark::RetryPrompt { index, sowing, verdict: None }]
                    .into_iter()
                    .chain(nudge)
                    .collect()
            }
        }
    }

    fn summary(&self, facts: &Facts) -> Vec<Remark> {
        let record = &self.route.record;
        let theme = self.chapters(facts).0.first().and_then(Chapter::theme);
        let review = facts.review(&record.game, record.fair_start.into());
        let turned = review.turning_move().and_then(|index| {
            let judged = review.moves[index];
            let (from, to) = (judged.best_margin.outcome()?, judged.margin.outcome()?);
            Some(Remark::Turned { index, sowing: judged.sowing, from, to })
        });
        let cost = facts.stones_given_away(&record.game, judged(record)).ok();
        // Two friends' moves are not added together.
        let cost = cost.filter(|_| judged(record).side.is_some()).map(Remark::GivenAway);
        [
            Some(theme.map_or(Remark::NoStory, Remark::Tip)),
            chapter::followed(record).map(Remark::Followed),
            turned,
            cost,
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl Screen for Story {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = &'a Facts;

    fn panel(&self, facts: &Facts) -> Panel {
        let (chapters, next) = self.chapters(facts);
        Panel {
            chapter: self.chapter.clone(),
            stage: self.stage,
            chapters,
            is_whole: next.is_none(),
            is_alone: self.is_alone,
            remarks: self.remarks(facts),
            is_tried: !self.tried().is_empty(),
            attempt: self.attempt,
            shown: self.shown.map(|branch| (branch, self.since().len())),
        }
    }

    fn act(&mut self, action: Action, facts: &Facts) -> Response {
        let record = self.route.record.clone();
        let (index, stage) = match (action, self.route.index) {
            (Action::Open(index), _) if index < record.game.sowings().len() => {
                (Some(index), Stage::Question)
            }
            (Action::Go(stage), index @ Some(_)) => (index, stage),
            (Action::Show(branch), _) => {
                return self
                    .play(branch, 0, usize::MAX, facts)
                    .and(Effect::ScrollTo(Target::Status));
            }
            (Action::Step(branch), _) => {
                let done = if self.shown == Some(branch) { self.since().len() } else { 0 };
                return self.play(branch, done, 1, facts);
            }
            (Action::Retry, Some(index)) => {
                let (earlier, later) = Default::default();
                return Route::Retry(RetryRoute { record, index, earlier, later }).into();
            }
            (Action::AllMoves, _) => {
                return Route::Review(GameRoute { record, index: None }).into();
            }
            (Action::Learn(theme), _) => return Route::lesson_on(theme).into(),
            (Action::Practise(theme), _) => return Route::puzzles_on(theme).into(),
            (Action::Explore(opening), _) => return Route::explorer(opening.line.clone()).into(),
            _ => return Response::NONE,
        };
        self.go_to(index, stage, facts);
        Response::of(Happening::BoardReplaced)
            .and(Happening::CoachAsked)
            .and(Effect::ScrollTo(Target::Status))
    }

    fn sow(&mut self, pit: Pit, facts: &Facts) -> Response {
        self.script.pop();
        let Ok(_) = self.line.sow(pit) else { return Response::NONE };
        self.assess(facts);
        Response::of(Happening::Sown).and(self.is_asking().then_some(Happening::CoachAsked))
    }

    fn arrive(&mut self, facts: &Facts) -> Response {
        self.go_to(self.route.index, self.stage, facts);
        Response::of(Event::ReviewStarted).and(self.follow_proofs(facts))
    }

    fn step(&mut self, key: Arrow, facts: &Facts) -> Response {
        let chapters = self.chapters(facts).0;
        let at = chapters.iter().position(|it| Some(it.index) == self.route.index);
        let wanted = match key {
            Arrow::Left => at.map_or(chapters.last(), |at| chapters.get(at.checked_sub(1)?)),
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
        let table = Table::of_game(&self.line, &self.route.record);
        let rows = match &self.chapter {
            Some(chapter) if self.is_asking() => {
                let may_sow = self.tried().is_empty() || self.attempt == Some(Attempt::SoFar);
                if may_sow {
                    PlayableRows::Only(chapter.sowing.side())
                } else {
                    PlayableRows::AttemptOver
                }
            }
            _ => PlayableRows::Neither,
        };
        Table { rows, scripted: self.script.last().copied(), ..table }
    }

    fn route(&self) -> Option<Route> {
        let route = self.route.clone();
        Some(if self.is_alone { Route::Why(route) } else { Route::Story(route) })
    }

    /// The findings go with the game, wherever that is.
    fn reads_archive(&self) -> bool {
        true
    }

    /// While a pit is to be chosen, the arrows on the board choose it.
    fn key_steps(&self) -> KeySteps {
        if self.is_asking() { KeySteps::OffBoard } else { KeySteps::Everywhere }
    }

    fn is_about(&self, position: Position) -> bool {
        self.route.record.game.board().position() == position
    }

    /// What is on show comes first. The list of all moves is one press away, so it is proven last.
    fn query(&self, facts: &Facts) -> Option<Query> {
        let game = &self.route.record.game;
        let on_show = self.route.index.and_then(|index| {
            (Chapter::of(facts, game, index).err())
                .or_else(|| Attempt::of(self.tried(), game.sowings()[index], facts).err())
        });
        if self.is_alone || on_show.is_some() {
            return on_show;
        }
        let (chapters, next) = self.chapters(facts);
        next.or_else(|| chapter::mistakes(&chapters).find_map(|it| facts.best_pits(it).err()))
            .or_else(|| facts.prove_review(game).err())
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        self.remarks(facts)
    }

    fn marks(&self, _: &Facts) -> Vec<Mark> {
        let next = self.script.last().and_then(|&pit| self.line.board().sow(pit).ok());
        let Some(chapter) =
            self.chapter.as_ref().filter(|_| next.is_some() || self.since().is_empty())
        else {
            return Mark::of_turn(self.line.last_turn());
        };
        let played = chapter.sowing;
        match (next, chapter.error()) {
            (Some(next), error) => {
                let is_good = error.is_none() || self.shown == Some(Branch::Better);
                let tone = match (is_good, next.side() == played.side()) {
                    (true, true) => Tone::Good,
                    (false, false) => Tone::Bad,
                    _ => Tone::Plain,
                };
                vec![Mark::trail(next, tone)]
            }
            (None, Some(_)) if self.is_asking() => {
                vec![Mark::new(played.origin(), MarkKind::Played)]
            }
            (None, Some(why)) => Mark::of_explanation(why),
            (None, None) => {
                vec![Mark::new(played.origin(), MarkKind::Best), Mark::trail(played, Tone::Good)]
            }
        }
    }
}
