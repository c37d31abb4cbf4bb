//! What the players are called.

use std::fmt;

use kalah::{Opponent, Side};

use super::capitalised;
use crate::app::Seats;

/// A player's name. It displays as a label, such as "Computer".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name(&'static str);

const YOU: Name = Name("you");

impl Name {
    pub fn of(side: Side, seats: Seats) -> Self {
        match (seats, side) {
            _ if seats.own_side() == Some(side) => YOU,
            (Seats::Facing(Opponent::Computer), _) => Self("the computer"),
            (Seats::Facing(Opponent::ByLink { .. }), _) => Self("your friend"),
            (Seats::Facing(_), Side::Bottom) => Self("Player 1"),
            (Seats::Facing(_), Side::Top) => Self("Player 2"),
            (Seats::Rows, Side::Bottom) => Self("Bottom"),
            (Seats::Rows, Side::Top) => Self("Top"),
            (Seats::Lesson, _) => Self("the opponent"),
        }
    }

    /// The name inside a sentence: "the computer".
    pub const fn within(self) -> &'static str {
        self.0
    }

    /// "your", "the computer’s".
    pub fn whose(self) -> String {
        if self == YOU { "your".to_owned() } else { format!("{}’s", self.0) }
    }

    /// The name and a regular verb, to start a sentence: "You win", "Computer wins".
    pub fn does(self, verb: &str) -> String {
        format!("{self} {verb}{}", if self == YOU { "" } else { "s" })
    }

    /// "Your", "Computer’s".
    pub fn label_whose(self) -> String {
        if self == YOU { "Your".to_owned() } else { format!("{self}’s") }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&capitalised(self.0.strip_prefix("the ").unwrap_or(self.0)))
    }
}
