//! Who plays this game, and who is to play the next.

use crate::{Side, Strength};

/// Who plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    /// A person on the bottom row, and the computer on the top.
    Computer(Strength),
    /// Two people at one device.
    Friends,
    /// A person on the bottom row, who enters both sides' moves from a game on another board.
    /// A link has no place for this, and gives [`Friends`](Self::Friends).
    Followed,
    /// Two people who send each other each turn as a link.
    ByLink {
        /// The side that is played on this device.
        seat: Side,
    },
}

impl Players {
    /// The kind of opponent, without its details.
    pub const fn kind(self) -> OpponentKind {
        match self {
            Self::Computer(_) => OpponentKind::Computer,
            Self::Friends | Self::Followed => OpponentKind::Friend,
            Self::ByLink { .. } => OpponentKind::ByLink,
        }
    }

    /// The side that is played on this device, in a game by link.
    pub const fn link_seat(self) -> Option<Side> {
        match self {
            Self::ByLink { seat } => Some(seat),
            Self::Computer(_) | Self::Friends | Self::Followed => None,
        }
    }

    /// The computer's strength, if it plays.
    pub const fn strength(self) -> Option<Strength> {
        match self {
            Self::Computer(strength) => Some(strength),
            Self::Friends | Self::Followed | Self::ByLink { .. } => None,
        }
    }
}

/// Who a player may choose to face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpponentKind {
    /// The computer.
    Computer,
    /// A friend at the same device.
    Friend,
    /// A friend far away, who gets each turn as a link.
    ByLink,
}

/// The choices for the next game. Changing them leaves the game in progress as it is.
///
/// ```
/// use kalah::{OpponentKind, Players, Setup, Side, Strength};
///
/// let mut setup = Setup::default();
/// assert_eq!(setup.players(Side::Top), Players::Computer(Strength::Medium));
/// setup.opponent = OpponentKind::ByLink;
/// assert_eq!(setup.players(Side::Top), Players::ByLink { seat: Side::Top });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Who the player will face.
    pub opponent: OpponentKind,
    /// How well the computer will play, if it does.
    pub strength: Strength,
    /// Who will open.
    pub first: Side,
}

impl Setup {
    /// The players of a game begun with these choices. Only a game by link uses `link_seat`.
    pub const fn players(self, link_seat: Side) -> Players {
        match self.opponent {
            OpponentKind::Computer => Players::Computer(self.strength),
            OpponentKind::Friend => Players::Friends,
            OpponentKind::ByLink => Players::ByLink { seat: link_seat },
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self { opponent: OpponentKind::Computer, strength: Strength::Medium, first: Side::Bottom }
    }
}
