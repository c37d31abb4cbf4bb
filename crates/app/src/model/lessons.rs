//! The lessons' boards and goals, and how the rules judge an attempt.

use kalah::{Board, Cell, Line, Pit, Position, Side, Then, Winner};

pub struct Lesson {
    /// Names it in storage and in addresses, so it never changes.
    pub name: &'static str,
    /// Each is a position, played from the bottom row, and what to do in it.
    tasks: &'static [([u8; 14], Goal)],
}

const START: [u8; 14] = Position::START.counts();

pub const LESSONS: [Lesson; 7] = [
    Lesson {
        name: "sowing",
        tasks: &[
            (START, Goal::Sow),
            ([2, 3, 1, 5, 2, 1, 10, 3, 2, 4, 1, 3, 2, 9], Goal::LandIn(5)),
        ],
    },
    Lesson {
        name: "extra-turn",
        tasks: &[
            (START, Goal::ExtraTurns(1)),
            ([2, 5, 1, 4, 1, 3, 8, 3, 4, 2, 0, 5, 1, 9], Goal::ExtraTurns(1)),
        ],
    },
    Lesson {
        name: "chaining",
        tasks: &[
            ([3, 0, 2, 1, 2, 1, 15, 2, 3, 1, 4, 2, 2, 10], Goal::ExtraTurns(3)),
            ([2, 1, 0, 3, 2, 1, 15, 2, 3, 1, 4, 2, 2, 10], Goal::ExtraTurns(5)),
        ],
    },
    Lesson {
        name: "capturing",
        tasks: &[
            ([4, 1, 0, 4, 4, 4, 3, 4, 4, 4, 8, 3, 2, 3], Goal::Capture { at_least: 9 }),
            ([1, 0, 2, 3, 0, 2, 14, 3, 7, 1, 2, 2, 1, 10], Goal::Capture { at_least: 8 }),
        ],
    },
    Lesson {
        name: "defending",
        tasks: &[
            ([1, 2, 1, 0, 6, 0, 14, 1, 0, 3, 4, 4, 3, 9], Goal::Defend),
            ([1, 1, 3, 1, 1, 4, 13, 1, 0, 1, 0, 4, 3, 15], Goal::Defend),
        ],
    },
    Lesson {
        name: "going-round",
        tasks: &[
            ([2, 3, 1, 2, 10, 1, 7, 3, 2, 3, 2, 2, 2, 8], Goal::LandIn(2)),
            ([1, 1, 13, 2, 1, 2, 6, 2, 1, 3, 5, 2, 1, 8], Goal::Capture { at_least: 7 }),
        ],
    },
    Lesson {
        name: "sweep",
        tasks: &[
            ([0, 1, 0, 2, 0, 3, 18, 0, 0, 0, 2, 0, 0, 22], Goal::Win),
            ([1, 0, 0, 0, 0, 3, 21, 0, 0, 0, 0, 0, 1, 22], Goal::Win),
        ],
    },
];

/// One task of one lesson, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskId {
    lesson: usize,
    step: usize,
}

impl TaskId {
    pub const FIRST: Self = Self { lesson: 0, step: 0 };

    pub fn new(lesson: usize, step: usize) -> Option<Self> {
        (step < LESSONS.get(lesson)?.tasks.len()).then_some(Self { lesson, step })
    }

    pub const fn lesson(self) -> usize {
        self.lesson
    }

    pub const fn step(self) -> usize {
        self.step
    }

    /// How many tasks its lesson has.
    pub const fn steps(self) -> usize {
        LESSONS[self.lesson].tasks.len()
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.lesson, self.step + 1).or(Self::new(self.lesson + 1, 0))
    }

    pub(crate) fn board(self) -> Board {
        let position = Position::new(LESSONS[self.lesson].tasks[self.step].0);
        Board::new(position.unwrap_or(Position::START), Side::Bottom)
    }

    pub(crate) const fn goal(self) -> Goal {
        LESSONS[self.lesson].tasks[self.step].1
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Goal {
    Sow,
    /// End in the pit of your own with this number.
    LandIn(u8),
    ExtraTurns(usize),
    Capture {
        at_least: u8,
    },
    /// Leave the other side nothing to capture.
    Defend,
    /// Have won, now or after any reply.
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Met,
    Missed,
}

impl Goal {
    /// `None` while the attempt is still going on.
    pub fn judge(self, attempt: &Line) -> Option<Verdict> {
        let last = *attempt.sowings().last()?;
        let after = last.after();
        let is_won = |board: Board| board.winner() == Some(Winner::Side(Side::Bottom));
        let met = match self {
            Self::ExtraTurns(turns)
                if last.then() == Then::Again && attempt.sowings().len() < turns =>
            {
                return None;
            }
            Self::Defend | Self::Win if last.then() == Then::Again => return None,
            Self::Sow => true,
            Self::LandIn(number) => {
                Pit::new(number).is_some_and(|pit| last.landing() == Cell::Pit(Side::Bottom, pit))
            }
            Self::ExtraTurns(_) => last.then() == Then::Again,
            Self::Capture { at_least } => {
                last.capture().is_some_and(|capture| capture.total >= at_least)
            }
            Self::Defend => after.sowings().all(|reply| reply.capture().is_none()),
            Self::Win if last.then() == Then::Over => is_won(after),
            Self::Win => after.sowings().all(|reply| is_won(reply.after())),
        };
        Some(if met { Verdict::Met } else { Verdict::Missed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every sequence of pits that meets the goal.
    fn solutions(goal: Goal, attempt: &Line) -> Vec<String> {
        match goal.judge(attempt) {
            Some(Verdict::Met) => {
                vec![attempt.sowings().iter().map(|sowing| sowing.pit().to_string()).collect()]
            }
            Some(Verdict::Missed) => Vec::new(),
            None => (attempt.board().sowings())
                .flat_map(|sowing| {
                    let mut longer = attempt.clone();
                    longer.sow(sowing.pit()).unwrap();
                    solutions(goal, &longer)
                })
                .collect(),
        }
    }

    #[test]
    fn the_rules_give_each_task_the_answers_that_its_words_describe() {
        let tasks = std::iter::successors(Some(TaskId::FIRST), |task| task.next());
        let found: Vec<_> =
            tasks.map(|task| solutions(task.goal(), &Line::new(task.board())).join(" ")).collect();
        assert_eq!(found.join(", "), "1 2 3 4 5 6, 2, 3, 2, 656, 65646, 2, 3, 5, 6, 5, 3, 2, 1");
    }
}
