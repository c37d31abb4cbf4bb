//! A hint in stages: a question, then a pit that keeps the result, then a best pit.

use engine::{Bounds, Margin, Outcome};
use kalah::{Board, Pit, Position, Then};

use crate::{Facts, Known, Turn};

/// With so few stones in the pits, the end of the game is the thing to think about.
const ENDING_STONES: u8 = 12;

/// A question that directs the player's attention. Choosing the question needs no solver, and gives
/// no answer away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The other side could play this turn, which captures. Can that be stopped, or outdone?
    Threat(Turn),
    /// Several pits earn an extra turn. Which goes first?
    Order,
    /// Where could an extra turn lead?
    ExtraTurn,
    /// Does a capture pay?
    Capture,
    /// Who will run out of moves?
    Ending,
    /// What does each pit let the other side do?
    Reply,
}

impl Question {
    /// The most pressing question on this board.
    pub fn about(board: Board) -> Self {
        let extra_turns = board.sowings().filter(|it| it.then() == Then::Again).count();
        match Turn::threat(board, board.mover().other()) {
            Some(threat) => Self::Threat(threat),
            None if extra_turns > 1 => Self::Order,
            None if extra_turns > 0 => Self::ExtraTurn,
            None if board.sowings().any(|it| it.capture().is_some()) => Self::Capture,
            None if board.position().stones_in_pits() <= ENDING_STONES => Self::Ending,
            None => Self::Reply,
        }
    }
}

/// A pit that is proved to keep the best result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The pit.
    pub pit: Pit,
    /// The mover's margin after sowing `pit`.
    pub bounds: Bounds,
}

impl Facts {
    /// A pit that keeps a win or a draw, though another may win by more. `None` if there is neither
    /// to keep.
    pub fn safe_advice(&self, position: Position) -> Known<Option<Advice>> {
        let margin = match self.outcome(position)? {
            Outcome::Win => Margin::NARROW_WIN,
            Outcome::Draw => Margin::DRAW,
            Outcome::Loss => return Ok(None),
        };
        Ok(self.pit_reaching(position, margin)?.and_then(|pit| self.advice(position, pit)))
    }

    /// A best pit, with its exact margin; `None` if the game is over. The quick
    /// [`safe_advice`](Self::safe_advice) is proven on the way.
    pub fn best_advice(&self, position: Position) -> Known<Option<Advice>> {
        self.safe_advice(position)?;
        let Some(pit) = self.best_pit(position)? else { return Ok(None) };
        let Some(played) = position.play(pit) else { return Ok(None) };
        self.margin_after(played)?;
        Ok(self.advice(position, pit))
    }

    fn advice(&self, position: Position, pit: Pit) -> Option<Advice> {
        Some(Advice { pit, bounds: self.pit_bounds(position, pit)? })
    }
}
