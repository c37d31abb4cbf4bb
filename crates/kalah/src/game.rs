//! A game's history.

use std::ops::Deref;

use crate::{Board, IllegalMove, Pit, Position, Side, Sowing};

/// Legal moves played one after another from any board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Board,
    sowings: Vec<Sowing>,
}

impl Line {
    /// A line with no moves yet.
    pub const fn new(start: Board) -> Self {
        Self { start, sowings: Vec::new() }
    }

    /// The line with a digit for each pit sown; `None` unless all are legal.
    ///
    /// ```
    /// use kalah::{Board, Line, Position, Side};
    ///
    /// let start = Board::new(Position::START, Side::Bottom);
    /// assert_eq!(Line::from_digits(start, "36").unwrap().digits(), "36");
    /// assert_eq!(Line::from_digits(start, "33"), None);
    /// ```
    pub fn from_digits(start: Board, digits: &str) -> Option<Self> {
        let mut line = Self::new(start);
        for digit in digits.bytes() {
            line.sow(Pit::new(digit.checked_sub(b'0')?)?).ok()?;
        }
        Some(line)
    }

    /// The line of these sowings; `None` if there are none, or one does not follow from the last.
    pub fn of_sowings(sowings: &[Sowing]) -> Option<Self> {
        let is_unbroken = sowings.windows(2).all(|pair| pair[0].after() == pair[1].before());
        Some(Self { start: sowings.first()?.before(), sowings: sowings.to_vec() })
            .filter(|_| is_unbroken)
    }

    /// A digit for each pit sown.
    pub fn digits(&self) -> String {
        self.sowings.iter().map(|sowing| sowing.pit().to_string()).collect()
    }

    /// The board before the first move.
    pub const fn start(&self) -> Board {
        self.start
    }

    /// The board after the last move.
    pub fn board(&self) -> Board {
        self.board_after(self.sowings.len())
    }

    /// The board after the first `moves` moves, or after all of them if there are fewer.
    pub fn board_after(&self, moves: usize) -> Board {
        let played = &self.sowings[..moves.min(self.sowings.len())];
        played.last().map_or(self.start, |sowing| sowing.after())
    }

    /// The moves in order.
    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    /// The latest turn: the last move, and the moves before it that earned extra turns.
    pub fn last_turn(&self) -> &[Sowing] {
        self.sowings.chunk_by(|one, next| one.side() == next.side()).next_back().unwrap_or_default()
    }

    /// Sows a pit of the side to move.
    ///
    /// # Errors
    /// If the pit is empty or the game is over; the line is then unchanged.
    pub fn sow(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let sowing = self.board().sow(pit)?;
        self.sowings.push(sowing);
        Ok(sowing)
    }

    /// Takes back every move but the first `moves`.
    pub fn truncate(&mut self, moves: usize) {
        self.sowings.truncate(moves);
    }
}

/// A [`Line`] that began at [`Position::START`], and so can be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(Line);

impl Game {
    /// A game that `first` is about to open.
    pub fn new(first: Side) -> Self {
        Self(Line::new(Board::new(Position::START, first)))
    }

    /// The side that opened.
    pub const fn first(&self) -> Side {
        self.0.start.mover()
    }

    /// As [`Line::sow`].
    ///
    /// # Errors
    /// If the pit is empty or the game is over.
    pub fn sow(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        self.0.sow(pit)
    }

    /// As [`Line::truncate`].
    pub fn truncate(&mut self, moves: usize) {
        self.0.truncate(moves);
    }
}

impl Deref for Game {
    type Target = Line;

    fn deref(&self) -> &Line {
        &self.0
    }
}
