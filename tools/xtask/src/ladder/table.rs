//! Makes any opponent's moves, on one thread.

use std::{collections::HashMap, sync::Mutex};

use engine::{Book, Choice, Goal, Opponent, PerfectMove, Proof, Seed, Sizes, Solver};
use kalah::{Board, Pit, Position, Strength};

use crate::workers;

/// A move of the solver's, and whether it fitted the normal budget.
#[derive(Clone, Copy)]
pub struct Solved {
    pub choice: Choice,
    pub is_in_budget: bool,
}

/// A cache of searched moves that do not depend on the seed. The costly early moves recur in every
/// game.
#[derive(Default)]
pub struct MoveCache(Mutex<HashMap<Position, Solved>>);

pub struct Table<'a> {
    book: &'a Book,
    move_cache: &'a MoveCache,
    solver: Option<Solver>,
    /// Perfect's moves since this list was last emptied.
    pub perfect_moves: Vec<Solved>,
}

impl<'a> Table<'a> {
    pub const fn new(book: &'a Book, move_cache: &'a MoveCache) -> Self {
        Self { book, move_cache, solver: None, perfect_moves: Vec::new() }
    }

    /// The pit that the page would sow; `None` if the game is over.
    pub fn choose(&mut self, strength: Strength, board: Board, seed: Seed) -> Option<Pit> {
        let position = board.to_move().map(|_| board.position())?;
        Opponent::of(strength).choose(position, seed).or_else(|| {
            let solved = self.solve(position, seed)?;
            self.perfect_moves.extend((strength == Strength::Perfect).then_some(solved));
            Some(solved.choice.pit)
        })
    }

    /// A pit with the best margin.
    pub fn best_pit(&mut self, board: Board) -> Option<Pit> {
        let mut proof = Proof::new(board.position(), Goal::Margin).consulting(self.book);
        proof.advance(self.solver()?, u64::MAX);
        proof.pit()
    }

    fn solve(&mut self, position: Position, seed: Seed) -> Option<Solved> {
        if let Some(&known) = self.move_cache.0.lock().ok()?.get(&position) {
            return Some(known);
        }
        let mut thinking = PerfectMove::new(position, seed, Some(self.book))?;
        let choice = thinking.advance(self.solver()?, u64::MAX)?;
        let solved = Solved { choice, is_in_budget: !thinking.is_overtime() };
        if thinking.nodes() > 0 && !thinking.may_vary() {
            self.move_cache.0.lock().ok()?.insert(position, solved);
        }
        Some(solved)
    }

    fn solver(&mut self) -> Option<&mut Solver> {
        if self.solver.is_none() {
            self.solver = workers::warm_solver(Sizes::PAGE).ok();
        }
        self.solver.as_mut()
    }
}
