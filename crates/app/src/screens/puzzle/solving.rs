//! One puzzle on the board. Its answer comes with it, so no move waits for the solver.

use coach::{
    Facts, Known, Query, Question,
    puzzles::{self, Bank, refutation},
};
use kalah::{Board, Cell, Line, Pit, Side};

use crate::{
    model::{
        Attempt, Event, Mark, MarkKind, PlayableRows, PuzzleId, PuzzleNote, Remark, Seats, Table,
        Tone,
    },
    routes::Route,
    screens::{
        hint::Hint,
        response::{Happening, Progress, Response},
    },
    storage::progress::PuzzleProgress,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Open,
    /// A wrong pit is on the board, with its refutation.
    Missed,
    Solved,
    /// The page is playing the solution, or has played it.
    Shown,
}

impl Stage {
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Solved | Self::Shown)
    }
}

enum Answer {
    Line(puzzles::Puzzle),
    /// Any of these pits. There is at least one.
    AnyOf(Vec<Pit>),
}

pub struct Solving {
    id: PuzzleId,
    answer: Answer,
    line: Line,
    /// How many of the line's moves come before the player's first.
    given: usize,
    /// How many come before the move that the player must find now.
    right: usize,
    /// The pits that the page is about to sow by itself, the next one last.
    script: Vec<Pit>,
    stage: Stage,
    hint: Hint,
    /// Whether the player missed this puzzle on an earlier day.
    is_repeat: bool,
    /// Whether this try has been entered in the player's progress.
    is_counted: bool,
    /// Whether the progress has the puzzle as missed, so that it will be set again.
    pub will_return: bool,
}

impl Solving {
    /// `None` while an own mistake's best pits are unproven.
    pub fn new(
        id: PuzzleId,
        bank: &Bank,
        progress: &PuzzleProgress,
        facts: &Facts,
    ) -> Option<Self> {
        let (line, answer) = match id {
            PuzzleId::Listed(number) => {
                let puzzle = bank.get(number)?;
                let mut line = puzzle.line.clone();
                line.truncate(1);
                (line, Answer::Line(puzzle.clone()))
            }
            PuzzleId::Own(position) => {
                let best = progress.best_pits(position);
                let best = best.or_else(|| facts.best_pits(position).ok())?;
                (Line::new(Board::new(position, Side::Bottom)), Answer::AnyOf(best))
            }
        };
        let given = line.sowings().len();
        Some(Self {
            id,
            answer,
            line,
            given,
            right: given,
            script: Vec::new(),
            stage: Stage::Open,
            hint: Hint::Hidden,
            is_repeat: progress.is_due(id),
            is_counted: false,
            will_return: false,
        })
    }

    pub const fn stage(&self) -> Stage {
        self.stage
    }

    pub const fn hint_step(&self) -> Hint {
        self.hint
    }

    pub const fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    pub const fn grade(&self) -> Option<u8> {
        if let Answer::Line(puzzle) = &self.answer { Some(puzzle.grade) } else { None }
    }

    pub fn table(&self) -> Table<'_> {
        let table = Table::new(&self.line, Seats::Lesson);
        let rows = if self.stage == Stage::Open { table.rows } else { PlayableRows::AttemptOver };
        Table { rows, scripted: self.script.last().copied(), ..table }
    }

    pub fn sow(&mut self, pit: Pit) -> Response {
        let is_right = match &self.answer {
            Answer::Line(_) => self.rest().first() == Some(&pit),
            Answer::AnyOf(best) => best.contains(&pit),
        };
        let Ok(sowing) = self.line.sow(pit) else { return Response::NONE };
        if self.script.pop().is_some() {
            return Happening::Sown.into();
        }
        self.hint = Hint::Hidden;
        let sown = Response::of(Happening::Sown).and(Happening::CoachAsked);
        if !is_right {
            self.stage = Stage::Missed;
            self.script = refutation(sowing).iter().skip(1).rev().map(|it| it.pit()).collect();
            return sown.and(self.count(false));
        }
        if let Answer::Line(puzzle) = &self.answer
            && let rest @ [_, ..] = &puzzle.line.sowings()[self.right + 1..]
        {
            let reply = rest.iter().take_while(|it| it.side() == Side::Top).count();
            self.script = rest[..reply].iter().rev().map(|it| it.pit()).collect();
            self.right += 1 + reply;
            sown
        } else {
            self.stage = Stage::Solved;
            sown.and(self.count(true))
        }
    }

    /// The question is free, and the pit counts as a miss.
    pub fn hint(&mut self) -> Response {
        let may_ask = self.stage == Stage::Open && self.script.is_empty();
        let response = self.hint.advance(may_ask);
        response.and((may_ask && self.hint == Hint::Pit).then(|| self.count(false)))
    }

    pub fn try_again(&mut self) -> Response {
        (self.stage == Stage::Missed).then(|| self.return_to_move(Stage::Open)).into()
    }

    pub fn reveal(&mut self) -> Response {
        let response = self.return_to_move(Stage::Shown);
        // The script starts with any reply that the opponent has yet to make.
        self.script = self.rest_from(self.line.sowings().len()).into_iter().rev().collect();
        response.and(self.count(false))
    }

    /// The analysis opens on the puzzle's board, with the moves made since one step away.
    pub fn analysis(&self) -> Route {
        let mut start = self.line.clone();
        start.truncate(self.given);
        Route::analysis(Seats::Lesson, self.line.clone(), start)
    }

    /// What there is to say now, and what must be proven to say more.
    pub fn remarks(&self, facts: &Facts) -> (Vec<Remark>, Option<Query>) {
        let note = Remark::Puzzle;
        let puzzle = if let Answer::Line(puzzle) = &self.answer { Some(puzzle) } else { None };
        let last = self.line.sowings().last().copied();
        let reply = last.filter(|it| it.side() == Side::Top).map(PuzzleNote::Reply).map(note);
        let is_missed = self.will_return;
        let remarks = match (self.stage, self.hint) {
            (Stage::Shown, _) => {
                return match self.explanation(facts) {
                    Ok(remarks) => (remarks, None),
                    Err(query) => (Vec::new(), Some(query)),
                };
            }
            (Stage::Missed, _) if !self.script.is_empty() => {
                [Some(Remark::Attempt(Attempt::Missed)), None, None]
            }
            (Stage::Missed, _) => {
                let loss = puzzle.map_or(PuzzleNote::AnotherIsBetter, |_| PuzzleNote::WinIsGone);
                [Some(Remark::Attempt(Attempt::Missed)), reply, Some(note(loss))]
            }
            (Stage::Solved, _) => [
                Some(puzzle.map_or(Remark::Attempt(Attempt::Best), |_| note(PuzzleNote::Wins))),
                puzzle.filter(|_| !is_missed).map(|it| Remark::Tip(it.theme)),
                is_missed.then(|| note(PuzzleNote::Returns)),
            ],
            (Stage::Open, _) if !self.script.is_empty() => [None, None, None],
            (Stage::Open, Hint::Pit) => {
                [Some(note(PuzzleNote::Sow(Cell::Pit(Side::Bottom, self.rest()[0])))), None, None]
            }
            (Stage::Open, Hint::Question) => {
                let tip = puzzle.filter(|_| self.right == self.given).map(|it| it.theme);
                let question = || Remark::Question(Side::Bottom, Question::about(self.board()));
                [Some(tip.map_or_else(question, Remark::Tip)), None, None]
            }
            (Stage::Open, Hint::Hidden) if self.right > self.given => {
                [Some(Remark::Attempt(Attempt::SoFar)), reply, None]
            }
            (Stage::Open, Hint::Hidden) => [
                Some(note(
                    last.map_or(PuzzleNote::FindBest, |it| PuzzleNote::FindWin(it.origin())),
                )),
                puzzle.filter(|_| self.is_repeat).map(|_| note(PuzzleNote::IsBack)),
                None,
            ],
        };
        (remarks.into_iter().flatten().collect(), None)
    }

    pub fn marks(&self) -> Vec<Mark> {
        let sowing = |pit: Option<&Pit>| self.line.board().sow(*pit?).ok();
        match (self.stage, sowing(self.script.last()), sowing(self.rest().first())) {
            (Stage::Shown, Some(next), _) if next.side() == Side::Bottom => {
                vec![Mark::trail(next, Tone::Good)]
            }
            (Stage::Missed, Some(next), _) if next.side() == Side::Top => {
                vec![Mark::trail(next, Tone::Bad)]
            }
            (Stage::Open, _, Some(right)) if self.hint == Hint::Pit => {
                vec![Mark::new(right.origin(), MarkKind::Hint), Mark::trail(right, Tone::Good)]
            }
            _ => Mark::of_turn(self.line.last_turn()),
        }
    }

    /// The board on which the present move is to be found.
    fn board(&self) -> Board {
        match &self.answer {
            Answer::Line(puzzle) => puzzle.line.board_after(self.right),
            Answer::AnyOf(_) => self.line.start(),
        }
    }

    /// The solution from the present move on.
    fn rest(&self) -> Vec<Pit> {
        self.rest_from(self.right)
    }

    fn rest_from(&self, moves: usize) -> Vec<Pit> {
        match &self.answer {
            Answer::Line(it) => it.line.sowings()[moves..].iter().map(|it| it.pit()).collect(),
            Answer::AnyOf(best) => best[..1].to_vec(),
        }
    }

    /// The solution that the board plays, whatever was tried.
    fn explanation(&self, facts: &Facts) -> Known<Vec<Remark>> {
        if let Answer::Line(puzzle) = &self.answer {
            let rest = puzzle.line.sowings()[self.right..].to_vec();
            return Ok(vec![Remark::Puzzle(PuzzleNote::Solution(rest))]);
        }
        let Ok(right) = self.board().sow(self.rest()[0]) else { return Ok(Vec::new()) };
        let sow = Remark::Puzzle(PuzzleNote::Sow(right.origin()));
        Ok(vec![sow, Remark::Reason(Side::Bottom, facts.reason(right)?)])
    }

    fn return_to_move(&mut self, stage: Stage) -> Response {
        self.line.truncate(self.right);
        self.script.clear();
        (self.stage, self.hint) = (stage, Hint::Hidden);
        Response::of(Happening::BoardReplaced)
            .and(Event::SetUp(self.line.board()))
            .and(Happening::CoachAsked)
    }

    /// Only the first outcome of a try counts.
    fn count(&mut self, is_solved: bool) -> Option<Progress> {
        let is_first = !std::mem::replace(&mut self.is_counted, true);
        is_first.then(|| Progress::PuzzleTried { id: self.id, grade: self.grade(), is_solved })
    }
}
