//! The analysis board: any line, either side, any position.

use coach::{Facts, Query, Verdict};
use kalah::{Line, Pit, Shared, Side, Sowing};

use super::{
    response::{Happening, Response},
    screen::{KeySteps, Screen, Shows},
};
use crate::{
    model::{
        Arrow, Draft, Effect, Event, Mark, MarkKind, PlayableRows, Remark, Seats, Table, Target,
    },
    routes::{AnalysisRoute, Route},
};

/// The variations are kept in the address, which has a limit. Past this many, the oldest is dropped.
const MAX_VARIATIONS: usize = 20;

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
    Edit,
    Share,
}

#[derive(Clone, Debug)]
pub struct Panel {
    pub values: Remark,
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
}

impl Analysis {
    pub fn new(AnalysisRoute { seats, game, line, variations }: AnalysisRoute) -> Self {
        let mut analysis = Self { seats, game, line, ahead: Vec::new(), variations };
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
        Panel {
            values: Remark::values(facts, self.line.board(), None),
            can_step_forward: self.next_pit().is_some(),
            has_left_game: self.has_left_game(),
            variations: self.variations.iter().map(variation).collect(),
        }
    }

    fn act(&mut self, action: Action, facts: &Facts) -> Response {
        let board = self.line.board();
        match action {
            Action::ToStart => self.rewind(0),
            Action::StepBack => self.rewind(self.line.sowings().len().saturating_sub(1)),
            Action::StepForward => self.next_pit().map(|pit| self.sow(pit, facts)).into(),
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
            Action::Edit => {
                let counts = board.seen_by(Side::Bottom).counts();
                Route::Editor(Draft { counts, mover: board.mover() }).into()
            }
            Action::Share => Happening::Shared(Shared::Position(board).fragment()).into(),
        }
    }

    fn sow(&mut self, pit: Pit, _: &Facts) -> Response {
        let Ok(_) = self.line.sow(pit) else { return Response::NONE };
        if self.ahead.pop() != Some(pit) {
            self.follow_or_keep_line();
        }
        Response::of(Happening::Sown).and(Happening::Turn)
    }

    fn step(&mut self, key: Arrow, facts: &Facts) -> Response {
        match key {
            Arrow::Left => self.act(Action::StepBack, facts),
            Arrow::Right => self.act(Action::StepForward, facts),
            Arrow::Home => self.act(Action::ToStart, facts),
            Arrow::End => {
                while self.next_pit().is_some_and(|pit| self.line.sow(pit).is_ok()) {
                    self.ahead.pop();
                }
                self.tell_board()
            }
            Arrow::Up | Arrow::Down => Response::NONE,
        }
    }

    fn arrive(&mut self, _: &Facts) -> Response {
        Event::SetUp(self.line.board()).into()
    }
}

impl Shows for Analysis {
    fn table(&self) -> Table<'_> {
        Table { rows: PlayableRows::Both, ..Table::new(&self.line, self.seats) }
    }

    fn route(&self) -> Option<Route> {
        let (game, line, variations) =
            (self.game.clone(), self.line.clone(), self.variations.clone());
        Some(Route::Analysis(AnalysisRoute { seats: self.seats, game, line, variations }))
    }

    fn key_steps(&self) -> KeySteps {
        KeySteps::OffBoard
    }

    fn query(&self, facts: &Facts) -> Option<Query> {
        facts.pit_margins(self.line.board().position()).err()
    }

    fn conclusion(&self, facts: &Facts) -> Vec<Remark> {
        let board = self.line.board();
        let is_proven = board.to_move().is_some() && self.query(facts).is_none();
        is_proven.then(|| Remark::values(facts, board, None)).into_iter().collect()
    }

    fn marks(&self, facts: &Facts) -> Vec<Mark> {
        let mark = |sowing: Sowing| {
            let judged = facts.judge(sowing);
            let is_best = judged.verdict() == Some(Verdict::Best);
            Mark::new(sowing.origin(), MarkKind::Value { margin: judged.margin, is_best })
        };
        self.line.board().sowings().map(mark).collect()
    }
}
