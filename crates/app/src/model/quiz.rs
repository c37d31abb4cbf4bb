//! Questions that are answered on the board with no solver: the drills in seeing, and the repertoire.

use coach::{
    openings::{Opening, Seat},
    seeing::{self, Drill, Sight},
};
use kalah::{Cell, Line, Sowing};

/// What a round of questions is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizTopic {
    Seeing(Drill),
    Repertoire(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizQuestion {
    Seeing(Sight),
    Opening(&'static Opening),
}

/// Where a question stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizState {
    Open,
    /// The sowings so far are right, and there are more to make.
    SoFar,
    Missed,
    Right,
    /// The page is playing the answer, or has played it.
    Shown,
}

impl QuizTopic {
    /// The topic's name in addresses and storage.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Seeing(drill) => drill.word(),
            Self::Repertoire(seat) => seat.word(),
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        let mut all =
            Drill::ALL.map(Self::Seeing).into_iter().chain(Seat::BOTH.map(Self::Repertoire));
        all.find(|it| it.word() == word)
    }
}

impl QuizQuestion {
    /// The moves that lead to the board on which the question is put.
    pub(crate) fn line(&self) -> Line {
        match self {
            Self::Seeing(sight) => Line::new(sight.solution()[0].before()),
            Self::Opening(opening) => opening.line.clone(),
        }
    }

    pub fn solution(&self) -> Vec<Sowing> {
        match self {
            Self::Seeing(sight) => sight.solution(),
            Self::Opening(opening) => vec![opening.sowing],
        }
    }

    /// The hollow to point at; `None` if the question is answered by sowing.
    pub fn cell(&self) -> Option<Cell> {
        if let Self::Seeing(sight) = self { sight.cell() } else { None }
    }

    /// Where the question stands after the player's `number`th sowing.
    pub(crate) fn judge(&self, sowing: Sowing, number: usize) -> QuizState {
        let is_right = match self {
            Self::Seeing(_) => seeing::keeps_longest_chain(sowing),
            Self::Opening(opening) => sowing == opening.sowing,
        };
        match (is_right, number < self.solution().len()) {
            (false, _) => QuizState::Missed,
            (true, true) => QuizState::SoFar,
            (true, false) => QuizState::Right,
        }
    }
}

impl QuizState {
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Right | Self::Shown)
    }
}
