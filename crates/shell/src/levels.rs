//! The worker for all that needs no solver, as a second instance of the page's wasm.

use worker::{Report, Request, answer_without_solver, host};

pub fn serve() {
    host::listen(|Request { ticket, job }| {
        if let Some(answer) = answer_without_solver(job) {
            host::report(Report::About(ticket, answer));
        }
    });
}
