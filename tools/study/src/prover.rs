//! A solver that answers the coach.

use coach::{Facts, Known};
use engine::{Book, Goal, Proof, Solver};
use kalah::{Board, Side, Sowing};

/// A solver and a book, with the facts that they have proven.
pub struct Prover {
    solver: Solver,
    book: Book,
    /// All that has been proven for the coach.
    pub facts: Facts,
}

impl Prover {
    /// Nothing is proven yet.
    pub fn new(solver: Solver, book: Book) -> Self {
        Self { solver, book, facts: Facts::default() }
    }

    /// The solver, with its tables, for another prover.
    pub fn into_solver(self) -> Solver {
        self.solver
    }

    /// Proves what a question needs.
    pub fn ask<T>(&mut self, question: impl Fn(&Facts) -> Known<T>) -> T {
        self.ask_watching(question, |_| {})
    }

    /// As [`ask`](Self::ask), calling `watch` before each step.
    ///
    /// # Panics
    /// If the coach asks again for what it has just been told.
    pub fn ask_watching<T>(
        &mut self,
        question: impl Fn(&Facts) -> Known<T>,
        mut watch: impl FnMut(&Facts),
    ) -> T {
        let mut last = None;
        loop {
            watch(&self.facts);
            let query = match question(&self.facts) {
                Ok(answer) => return answer,
                Err(query) => query,
            };
            assert_ne!(last.replace(query), Some(query), "a query was asked again");
            let proof =
                Proof::new(query.position, query.goal).knowing(self.facts.bounds(query.position));
            let proof = self.finish(proof);
            self.facts.learn(query.position, (&proof).into());
        }
    }

    /// The sower's margin after a move, from a proof in which the coach's facts have no part.
    pub fn margin_of(&mut self, sowing: Sowing) -> i8 {
        self.margin_for(sowing.after(), sowing.side())
    }

    /// A side's margin on a board, from a proof in which the coach's facts have no part.
    pub fn margin_for(&mut self, board: Board, side: Side) -> i8 {
        let margin = self.finish(Proof::new(board.position(), Goal::Margin)).bounds().lower().get();
        if board.mover() == side { margin } else { -margin }
    }

    fn finish(&mut self, proof: Proof) -> Proof {
        let mut proof = proof.consulting(&self.book);
        while !proof.advance_eagerly(&mut self.solver, 1 << 18) {}
        proof
    }
}
