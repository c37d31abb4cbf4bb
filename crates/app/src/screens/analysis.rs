//! The analysis board: any line, either side, any position.

use coach::{Facts, Query, Verdict};
use kalah::{Line, Pit, Shared, Side, Sowing};

use super::screen::Screen;
use crate::{
    context::Context,
    model::{
        Arrow, Draft, Effect, Event, Mark, MarkKind, PlayableRows, Remark, Route, Seats, Table,
        Target,
    },
};

/// The variations are kept in the address, which has a limit. Past this, the oldest is let go.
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
    /// How many of the game's moves come before it.
    pub after: usize,
    pub sowings: Vec<Sowing>,
    pub is_on_board: bool,
}

pub(super) struct Analysis {
    seats: Seats,
    /// The game being analysed; it has no moves if a position was set up.
    game: Line,
    line: Line,
    /// Moves that were taken back, the next one last.
    ahead: Vec<Pit>,
    /// Every line that was tried, oldest first. None is the beginning of another, or of the game.
    variations: Vec<Line>,
}

impl Analysis {
    pub fn new(seats: Seats, game: Line, line: Line, variations: Vec<Line>) -> Self {
        let mut analysis = Self { seats, game, line, ahead: Vec::new(), variations };
        analysis.follow_or_keep_line();
        analysis
    }

    pub fn route(&self) -> Route {
        let (game, line) = (self.game.clone(), self.line.clone());
        Route::Analysis { seats: self.seats, game, line, variations: self.variations.clone() }
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::ToStart => self.rewind(0, context),
            Action::StepBack => self.rewind(self.line.sowings().len().saturating_sub(1), context),
            Action::StepForward => self.next_pit().into_iter().for_each(|it| self.sow(it, context)),
            Action::Rejoin => {
                self.rewind(self.in_common(&self.line), context);
                self.ahead.clear();
            }
            Action::Visit(index) => {
                if let Some(variation) = self.variations.get(index) {
                    (self.line, self.ahead) = (variation.clone(), Vec::new());
                    context.tell_with_turn(Event::SetUp(self.line.board()), &self.line);
                    context.perform(Effect::ScrollTo(Target::Status));
                }
            }
            Action::Edit => {
                let board = self.line.board();
                let counts = board.seen_by(Side::Bottom).counts();
                context.open(Route::Editor(Draft { counts, mover: board.mover() }));
            }
            Action::Share => context.share(&Shared::Position(self.line.board())),
        }
    }

    pub fn panel(&self, facts: &Facts) -> Panel {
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

    /// Has Forward follow a variation that goes on from the board; or else keeps the line as one.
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

    fn rewind(&mut self, moves: usize, context: &mut Context) {
        if moves < self.line.sowings().len() {
            self.ahead.extend(self.line.sowings()[moves..].iter().rev().map(|it| it.pit()));
            self.line.truncate(moves);
            context.tell_with_turn(Event::SteppedBack, &self.line);
        }
    }
}

impl Screen for Analysis {
    fn table(&self) -> Table<'_> {
        Table { rows: PlayableRows::Both, ..Table::new(&self.line, self.seats) }
    }

    fn sow(&mut self, pit: Pit, context: &mut Context) {
        context.sow_and_pass(&mut self.line, pit);
        if self.ahead.pop() != Some(pit) {
            self.follow_or_keep_line();
        }
    }

    fn step(&mut self, key: Arrow, context: &mut Context) {
        match key {
            Arrow::Left => self.act(Action::StepBack, context),
            Arrow::Right => self.act(Action::StepForward, context),
            Arrow::Home => self.act(Action::ToStart, context),
            Arrow::End => {
                while self.next_pit().is_some_and(|pit| self.line.sow(pit).is_ok()) {
                    self.ahead.pop();
                }
                context.tell_with_turn(Event::SetUp(self.line.board()), &self.line);
            }
            Arrow::Up | Arrow::Down => {}
        }
    }

    fn arrive(&mut self, context: &mut Context) {
        context.tell(Event::SetUp(self.line.board()));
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
