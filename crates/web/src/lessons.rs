//! What a lesson is, and how the rules judge an attempt. The lessons themselves are in `text`.

use kalah::{Board, Cell, Line, Pit, Side, Then, Winner};

pub struct Lesson {
    /// Names its progress in storage, so it never changes.
    pub key: &'static str,
    pub title: &'static str,
    pub tasks: &'static [Task],
}

/// One thing to do on the board, from the bottom row.
pub struct Task {
    pub position: &'static str,
    pub goal: Goal,
    pub prompt: &'static str,
    /// Said after a miss.
    pub nudge: &'static str,
    /// Said after the goal is met.
    pub praise: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Goal {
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
    use crate::text::lessons::LESSONS;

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
        let tasks = LESSONS.iter().flat_map(|lesson| lesson.tasks);
        let found: Vec<_> = tasks
            .map(|task| {
                let board = Board::new(task.position.parse().unwrap(), Side::Bottom);
                solutions(task.goal, &Line::new(board)).join(" ")
            })
            .collect();
        assert_eq!(found.join(", "), "1 2 3 4 5 6, 2, 3, 2, 656, 65646, 2, 3, 5, 6, 5, 3, 2, 1");
    }
}
