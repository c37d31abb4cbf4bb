//! The analysis board: any line, either side, any position.

use coach::{Advice, Facts, Known, Query, Verdict};
use engine::Outcome;
use kalah::{Game, GameRecord, Line, Pit, Players, Position, Shared, Side, Sowing};

use super::{
    response::{Happening, Response, Study},
    review::move_to_open_on,
    screen::{KeySteps, News, Screen, Shows},
};
use crate::{
    model::{
        Arrow, Draft, Effect, Event, Mark, MarkKind, PlayableRows, Remark, Seats, Table, Target,
    },
    routes::{AnalysisRoute, GameRoute, Route},
};

/// The variations are kept in the address, which has a limit. Past this many, the oldest is dropped.
const MAX_VARIATIONS: usize = 20;

/// As much of the best line as leaves room for the other pits on a phone.
const LINE_MOVES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    ToStart,
    StepBack,
    /// Play the move that was taken back, or else the game's next.
    StepForward,
    /// Go back to where the moves left the game.
    Rejoin,
    /// Go to the end of this variation.
    Visit(usize),
    /// Explain the last move, or stop explaining it.
    Why(bool),
    /// Go back to just after this move, counted from 0, and explain it.
    Explain(usize),
    /// Choose what to analyse next.
    New,
    PlayFromHere,
    /// Add the followed game to the list of games.
    KeepGame,
    /// Review the followed game.
    Review,
    Edit,
    Share,
}

#[derive(Clone, Debug)]
pub struct Panel {
    /// The pit to sow, once one is proven to keep the result.
    pub advised: Option<Pit>,
    /// That pit's result and its line.
    pub advice: Vec<Remark>,
    pub other_pits: Remark,
    /// What is proven of the last move, while it is being explained.
    pub why: Option<Vec<Remark>>,
    pub can_keep_game: bool,
    pub can_step_forward: bool,
    pub has_left_game: bool,
    pub variations: Vec<Variation>,
}

/// A line that was tried, from where it leaves the game.
#[derive(Clone, Debug)]
pub struct Variation {
    /// How many of the game's moves come before the variation.
    pub after: usize,
    pub sowings: Vec<Sowing>,
    pub is_on_board: bool,
}

pub(super) struct Analysis {
    seats: Seats,
    game: Line,
    line: Line,
    /// Moves that were taken back, the next one last.
    ahead: Vec<Pit>,
    variations: Vec<Line>,
    is_explaining: bool,
    /// Whether the board leaves the end of a finished game for where it turned, once that is proven.
    seeks_turn: bool,
}

impl Analysis {
    pub fn new(AnalysisRoute { seats, game, line, variations }: AnalysisRoute) -> Self {
        let seeks_turn =
            line == game && !game.sowings().is_empty() && game.board().winner().is_some();
        let mut analysis = Self {
            seats,
            game,
            line,
            ahead: Vec::new(),
            variations,
            is_explaining: false,
            seeks_turn,
        };
        analysis.follow_or_keep_line();
        analysis
    }

    /// Makes Forward follow a variation that goes on from the board, or else keeps the line as a new variation.
    fn follow_or_keep_line(&mut self) {
        let moves = self.line.sowings();
        self.ahead.clear();
        if self.game.sowings().starts_with(moves) {
            return;
        }
        if let Some(known) = self.variations.iter().rfind(|it| it.sowings().starts_with(moves)) {
            return self
                .ahead
                .extend(known.sowings()[moves.len()..].iter().rev().map(|it| it.pit()));
        }
        self.variations.retain(|it| !moves.starts_with(it.sowings()));
        self.variations.push(self.line.clone());
        self.variations.drain(..self.variations.len().saturating_sub(MAX_VARIATIONS));
    }

    /// How many of a line's moves are the game's own.
    fn in_common(&self, line: &Line) -> usize {
        let pairs = line.sowings().iter().zip(self.game.sowings());
        pairs.take_while(|(tried, played)| tried == played).count()
    }

    fn has_left_game(&self) -> bool {
        !self.game.sowings().is_empty() && self.in_common(&self.line) < self.line.sowings().len()
    }

    fn next_pit(&self) -> Option<Pit> {
        let of_game =
            self.game.sowings().get(self.line.sowings().len()).filter(|_| !self.has_left_game());
        self.ahead.last().copied().or(of_game.map(|sowing| sowing.pit()))
    }

    fn rewind(&mut self, moves: usize) -> Response {
        if moves >= self.line.sowings().len() {
            return Response::NONE;
        }
        self.ahead.extend(self.line.sowings()[moves..].iter().rev().map(|it| it.pit()));
        self.line.truncate(moves);
        Response::of(Event::SteppedBack).and(Happening::Turn)
    }

    fn tell_board(&self) -> Response {
        Response::of(Event::SetUp(self.line.board())).and(Happening::Turn)
    }

    fn as_route(&self) -> Route {
        let (game, line, variations) =
            (self.game.clone(), self.line.clone(), self.variations.clone());
        Route::Analysis(AnalysisRoute { seats: self.seats, game, line, variations })
    }

    /// Every change goes through here, so that the analysis that is kept follows it.
    fn change(&mut self, make: impl FnOnce(&mut Self) -> Response) -> Response {
        let before = self.as_route();
        let response = make(self);
        let after = self.as_route();
        if before == after {
            return response;
        }
        (self.is_explaining, self.seeks_turn) = (false, false);
        Response::of(Study::Changed([before, after].into())).and(response)
    }

    fn seek_turn(&mut self, facts: &Facts) -> Option<Response> {
        let index = self.seeks_turn.then(|| move_to_open_on(&facts.review(&self.game, 0)))??;
        Some(self.change(|analysis| {
            analysis.line.truncate(index);
            analysis.tell_board()
        }))
    }

    /// The game that is followed from the usual start, with any moves that were taken back.
    fn followed_game(&self) -> Option<GameRecord> {
        let start = self.line.start();
        if self.seats != Seats::Followed || start.position() != Position::START {
            return None;
        }
        let mut game = Game::new(start.mover());
        let on_board = self.line.sowings().iter().map(|it| it.pit());
        for pit in on_board.chain(self.ahead.iter().rev().copied()) {
            game.sow(pit).ok()?;
        }
        (!game.sowings().is_empty()).then(|| GameRecord::new(game, Players::Followed))
    }

    /// The pit to sow, and what is to be said of it.
    fn advice(&self, facts: &Facts) -> Option<(Pit, Vec<Remark>)> {
        let board = self.line.board();
        if let Ok(best) = facts.best_advice(board.position()) {
            let best @ Advice { pit, .. } = best?;
            let line = facts.best_line(board, LINE_MOVES).0.sowings().to_vec();
            return Some((pit, vec![Remark::Answer(board.mover(), best), Remark::BestLine(line)]));
        }
        let Advice { pit, bounds } = facts.safe_advice(board.position()).ok()??;
        let outcome = bounds.outcome().filter(|&it| it != Outcome::Loss)?;
        Some((pit, vec![Remark::Keeps(kalah::Cell::Pit(board.mover(), pit), outcome)]))
    }

    /// The verdict on the last move and its reason, if they are asked for.
    fn explanation(&self, facts: &Facts) -> Option<Known<Vec<Remark>>> {
        let sowing = *self.line.sowings().last().filter(|_| self.is_explaining)?;
        let reason = facts.explain(sowing).and_then(|why| match why {
            Some(why) => Ok(Remark::Why(why)),
            None => Ok(Remark::Reason(sowing.side(), facts.reason(sowing)?)),
        });
        let (index, judged) = (self.line.sowings().len() - 1, facts.judge(sowing));
        let still_wins = judged.margin.outcome() == Some(Outcome::Win);
        let verdict = Remark::Move { index, sowing, verdict: judged.verdict(), still_wins };
        Some(reason.map(|reason| vec![verdict, reason]))
    }

    fn perform(&mut self, action: Action) -> Response {
        let board = self.line.board();
        match action {
            Action::ToStart => self.rewind(0),
            Action::StepBack => self.rewind(self.line.sowings().len().saturating_sub(1)),
            Action::StepForward => self.next_pit().map(|pit| self.play(pit)).into(),
            Action::Rejoin => {
                let response = self.rewind(self.in_common(&self.line));
                self.ahead.clear();
                response
            }
            Action::Visit(index) => {
                let Some(variation) = self.variations.get(index) else { return Response::NONE };
                (self.line, self.ahead) = (variation.clone(), Vec::new());
                self.tell_board().and(Effect::ScrollTo(Target::Status))
            }
            Action::Why(is_explaining) => {
                self.is_explaining = is_explaining;
                Happening::CoachAsked.into()
            }
            Action::Explain(index) => self.rewind(index + 1).and(Effect::ScrollTo(Target::Status)),
            Action::New => Route::AnalysisStart(()).into(),
            Action::PlayFromHere => {
                board.to_move().map(|_| Study::PlayFrom(board, self.seats)).into()
            }
            Action::KeepGame => self.followed_game().map(|it| Study::KeepGame(it.into())).into(),
            Action::Review => self
                .followed_game()
                .map(|record| Route::Story(GameRoute { record, index: None }))
                .into(),
            Action::Edit => {
                // The editor's near row is always the bottom one.
                let near = self.table().near;
                let mover = if board.mover() == near { Side::Bottom } else { Side::Top };
                Route::Editor(Draft { counts: board.seen_by(near).counts(), mover }).into()
            }
            Action::Share => Happening::Shared(Shared::Position(board).fragment()).into(),
        }
    }

    fn play(&mut self, pit: Pit) -> Response {
        let Ok(_) = self.line.sow(pit) else { return Response::NONE };
        if self.ahead.pop() != Some(pit) {
            self.follow_or_keep_line();
        }
        Response::of(Happening::Sown).and(Happening::Turn)
    }

    fn step_by(&mut self, key: Arrow) -> Response {
        match key {
            Arrow::Left => self.perform(Action::StepBack),
            Arrow::Right => self.perform(Action::StepForward),
            Arrow::Home => self.perform(Action::ToStart),
            Arrow::End => {
                while self.next_pit().is_some_and(|pit| self.line.sow(pit).is_ok()) {
                    self.ahead.pop();
                }
                self.tell_board()
            }
            Arrow::Up | Arrow::Down => Response::NONE,
        }
    }
}

impl Screen for Analysis {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = &'a Facts;

    fn panel(&self, facts: &Facts) -> Panel {
        let variation = |line: &Line| {
            let after = self.in_common(line);
            Variation {
                after,
                sowings: line.sowings()[after..].to_vec(),
                is_on_board: *line == self.line,
            }
        };
        let (advised, advice) = self.advice(facts).unzip();
        Panel {
            advised,
            advice: advice.unwrap_or_default(),
            other_pits: Remark::values(facts, self.line.board(), advised),
            why: self.explanation(facts).map(Result::unwrap_or_default),
            can_keep_game: self.followed_game().is_some(),
            can_step_forward: self.next_pit().is_some(),
            has_left_game: self.has_left_game(),
            variations: self.variations.iter().map(variation).collect(),
        }
    }

    fn act(&mut self, action: Action, _: &Facts) -> Response {
        let response = self.change(|analysis| analysis.perform(action));
        response.and(matches!(action, Action::Explain(_)).then(|| self.perform(Action::Why(true))))
    }

    fn sow(&mut self, pit: Pit, _: &Facts) -> Response {
        self.change(|analysis| analysis.play(pit))
    }

    fn step(&mut self, key: Arrow, _: &Facts) -> Response {
        self.change(|analysis| analysis.step_by(key))
    }

    fn hear(&mut self, _: &News, facts: &Facts) -> Response {
        self.seek_turn(facts).into()
    }

    fn arrive(&mut self, facts: &Facts) -> Response {
        self.seek_turn(facts).unwrap_or_else(|| Event::SetUp(self.line.board()).into())
    }
}

impl Shows for Analysis {
    fn table(&self) -> Table<'_> {
        Table { rows: PlayableRows::Both, ..Table::new(&self.line, self.seats) }
    }

    fn route(&self) -> Option<Route> {
        Some(self.as_route())
    }

    fn key_steps(&self) -> KeySteps {
        KeySteps::OffBoard
    }

    fn is_about(&self, position: Position) -> bool {
        [&self.game, &self.line].iter().any(|it| it.board().position() == position)
    }

    fn query(&self, facts: &Facts) -> Option<Query> {
        if self.seeks_turn {
            return facts.prove_review(&self.game).err();
        }
        if let Some(explanation) = self.explanation(facts) {
            return explanation.err();
        }
        let board = self.line.board();
        (facts.best_advice(board.position()).err())
            .or_else(|| facts.best_line(board, LINE_MOVES).1)
            .or_else(|| facts.pit_margins(board.position()).err())
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        if let Some(explanation) = self.explanation(facts) {
            return explanation.unwrap_or_default();
        }
        let advice = self.advice(facts).filter(|_| self.query(facts).is_none());
        let Some((pit, mut remarks)) = advice else { return Vec::new() };
        remarks.push(Remark::values(facts, self.line.board(), Some(pit)));
        remarks
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        if self.is_explaining {
            return Mark::of_turn(self.line.last_turn());
        }
        let mark = |sowing: Sowing| {
            let judged = facts.judge(sowing);
            let is_best = judged.verdict() == Some(Verdict::Best);
            Mark::new(sowing.origin(), MarkKind::Value { margin: judged.margin, is_best })
        };
        self.line.board().sowings().map(mark).collect()
    }
}
