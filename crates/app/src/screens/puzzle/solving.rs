//! One puzzle on the board. Its answer comes with it, so no move waits for the solver.

use coach::{
    Facts, Known, Query, Question,
    puzzles::{self, Bank, refutation},
};
use kalah::{Board, Line, Pit, Side, Sowing};

use crate::{
    context::Context,
    model::{
        Attempt, Event, Mark, MarkKind, PlayableRows, PuzzleId, PuzzleNote, Remark, Route, Seats,
        Table, Tone,
    },
    screens::hint::Hint,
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

enum Answer {
    Line(puzzles::Puzzle),
    /// Any of these pits. There is at least one.
    AnyOf(Vec<Pit>),
}

pub struct Solving {
    id: PuzzleId,
    answer: Answer,
    line: Line,
    /// How many of the line's moves come before the player's first, and before their present one.
    given: usize,
    right: usize,
    /// What sows itself, the next pit last.
    script: Vec<Pit>,
    stage: Stage,
    hint: Hint,
    /// The latest wrong try at the present move.
    wrong: Option<Sowing>,
    is_back: bool,
    is_counted: bool,
}

impl Solving {
    /// `None` while an own mistake's best pits are unproven.
    pub fn new(id: PuzzleId, bank: &Bank, context: &Context) -> Option<Self> {
        let (line, answer) = match id {
            PuzzleId::Listed(number) => {
                let puzzle = bank.get(number)?;
                let mut line = puzzle.line.clone();
                line.truncate(1);
                (line, Answer::Line(puzzle.clone()))
            }
            PuzzleId::Own(position) => {
                let best = context.progress().best_pits(position);
                let best = best.or_else(|| context.facts().best_pits(position).ok())?;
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
            wrong: None,
            is_back: context.progress().is_due(id),
            is_counted: false,
        })
    }

    pub const fn line(&self) -> &Line {
        &self.line
    }

    pub const fn stage(&self) -> Stage {
        self.stage
    }

    pub const fn hint_step(&self) -> Hint {
        self.hint
    }

    pub const fn is_back(&self) -> bool {
        self.is_back
    }

    pub const fn grade(&self) -> Option<u8> {
        if let Answer::Line(puzzle) = &self.answer { Some(puzzle.grade) } else { None }
    }

    pub fn table(&self) -> Table<'_> {
        let table = Table::new(&self.line, Seats::Lesson);
        let rows = if self.stage == Stage::Open { table.rows } else { PlayableRows::AttemptOver };
        Table { rows, scripted: self.script.last().copied(), ..table }
    }

    pub fn sow(&mut self, pit: Pit, context: &mut Context) {
        let is_right = match &self.answer {
            Answer::Line(_) => self.rest().first() == Some(&pit),
            Answer::AnyOf(best) => best.contains(&pit),
        };
        let Some(sowing) = context.sow(&mut self.line, pit) else { return };
        if self.script.pop().is_some() {
            return;
        }
        self.hint = Hint::Hidden;
        context.ask_coach_again();
        if !is_right {
            (self.stage, self.wrong) = (Stage::Missed, Some(sowing));
            self.script = refutation(sowing).iter().skip(1).rev().map(|it| it.pit()).collect();
            return self.count(false, context);
        }
        if let Answer::Line(puzzle) = &self.answer
            && let rest @ [_, ..] = &puzzle.line.sowings()[self.right + 1..]
        {
            let reply = rest.iter().take_while(|it| it.side() == Side::Top).count();
            self.script = rest[..reply].iter().rev().map(|it| it.pit()).collect();
            (self.right, self.wrong) = (self.right + 1 + reply, None);
        } else {
            self.stage = Stage::Solved;
            self.count(true, context);
        }
    }

    /// The question is free, and the pit counts as a miss.
    pub fn hint(&mut self, context: &mut Context) {
        if self.stage != Stage::Open || !self.script.is_empty() {
            return context.tell(Event::NoHintNow);
        }
        self.hint.advance(Table::new(&self.line, Seats::Lesson), context);
        if self.hint == Hint::Pit {
            self.count(false, context);
        }
    }

    pub fn try_again(&mut self, context: &mut Context) {
        if self.stage == Stage::Missed {
            self.return_to_move(Stage::Open, context);
        }
    }

    pub fn reveal(&mut self, context: &mut Context) {
        // A reply that is still owed is played first.
        self.return_to_move(Stage::Shown, context);
        self.script = self.rest_from(self.line.sowings().len()).into_iter().rev().collect();
        self.count(false, context);
    }

    /// It opens on the puzzle's board, with the moves made since one step away.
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
                puzzle.map(|it| Remark::Tip(it.theme)),
                None,
            ],
            (Stage::Open, _) if !self.script.is_empty() => [None, None, None],
            (Stage::Open, Hint::Pit) => [Some(note(PuzzleNote::Sow(self.rest()[0]))), None, None],
            (Stage::Open, Hint::Question) => {
                let tip = puzzle.filter(|_| self.right == self.given).map(|it| it.theme);
                let question = || Remark::Question(Side::Bottom, Question::about(self.board()));
                [Some(tip.map_or_else(question, Remark::Tip)), None, None]
            }
            (Stage::Open, Hint::Hidden) if self.right > self.given => {
                [Some(Remark::Attempt(Attempt::SoFar)), reply, None]
            }
            (Stage::Open, Hint::Hidden) => [
                Some(note(last.map_or(PuzzleNote::FindBest, |it| PuzzleNote::FindWin(it.pit())))),
                puzzle.filter(|_| self.is_back).map(|_| note(PuzzleNote::IsBack)),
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

    /// The player's own wrong pit beside the right one, or else what sets the right one apart.
    fn explanation(&self, facts: &Facts) -> Known<Vec<Remark>> {
        let Ok(right) = self.board().sow(self.rest()[0]) else { return Ok(Vec::new()) };
        let why = self.wrong.map(|it| facts.explain(it)).transpose()?.flatten();
        Ok(match why.filter(|why| why.better[0] == right) {
            Some(why) => vec![Remark::Why(why)],
            None => vec![
                Remark::Puzzle(PuzzleNote::Sow(right.pit())),
                Remark::Reason(Side::Bottom, facts.reason(right)?),
            ],
        })
    }

    fn return_to_move(&mut self, stage: Stage, context: &mut Context) {
        self.line.truncate(self.right);
        self.script.clear();
        (self.stage, self.hint) = (stage, Hint::Hidden);
        context.cancel_sowing();
        context.tell(Event::SetUp(self.line.board()));
        context.ask_coach_again();
    }

    fn count(&mut self, is_solved: bool, context: &mut Context) {
        if !std::mem::replace(&mut self.is_counted, true) {
            context.progress().note(self.id, self.grade(), is_solved);
            context.keep_storage();
        }
    }
}
