//! The worker that plays the levels that need no solver, as a second instance of the page's wasm.
//! Their moves take milliseconds, so a move is never interrupted.

use engine::{Opponent, Seed};
use worker::{Answer, Job, Report, Request, host};

pub fn serve() {
    host::listen(|Request { ticket, job }| {
        if let Job::Move { position, level, seed } = job
            && let Some(pit) = Opponent::of(level).choose(position, Seed(seed))
        {
            host::report(Report::About(ticket, Answer::Move { pit, proven: false }));
        }
    });
}
