//! Who has the two rows.

use kalah::{Players, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    /// You below, and the computer above.
    Computer,
    /// Player 1 below and Player 2 above.
    Friends,
    /// You on this side, and a friend elsewhere.
    ByLink(Side),
    /// You below, and an opponent who never moves.
    Lesson,
    /// You below, and your opponent in a game on another board.
    Followed,
    /// Nobody: the sides are named after their rows.
    Rows,
}

impl Seats {
    /// The side that is called "you", if one is.
    pub const fn own_side(self) -> Option<Side> {
        match self {
            Self::Computer | Self::Lesson | Self::Followed => Some(Side::Bottom),
            Self::ByLink(seat) => Some(seat),
            Self::Friends | Self::Rows => None,
        }
    }
}

impl From<Players> for Seats {
    fn from(players: Players) -> Self {
        match players {
            Players::Computer(_) => Self::Computer,
            Players::ByLink { seat } => Self::ByLink(seat),
            Players::Friends => Self::Friends,
            Players::Followed => Self::Followed,
        }
    }
}
