//! The levels' worker's jobs. Each takes milliseconds, so none is ever interrupted.

use engine::{Opponent, Seed, Simulated};

use crate::{Answer, Job};

/// The answer to a job that needs no solver; `None` for any other.
pub fn answer_without_solver(job: Job) -> Option<Answer> {
    match job {
        Job::Move { position, level, seed } => Some(Answer::Move {
            pit: Opponent::of(level).choose(position, Seed(seed))?,
            proven: false,
        }),
        Job::Simulate { position, pit } => Simulated::after(position, pit).map(Answer::Simulated),
        Job::Rest | Job::WarmUp | Job::Prove { .. } => None,
    }
}
