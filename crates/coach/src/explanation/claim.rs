//! What an explanation can state. Each claim is one sentence, and can be checked by the rules.

use kalah::{Pit, Side, Sowing};

use crate::Turn;

/// One fact about the move that was played, the better one, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// No turn that begins with the played move stores more than this many stones.
    StoresAtMost(u8),
    /// The played move captures only this many stones.
    CapturesOnly(u8),
    /// The move drops a stone in the better pit, which had the right count for an extra turn or a
    /// capture.
    SpoilsCount,
    /// The move drops a stone in this empty pit, where the better turn ends to capture.
    FillsOwn(Pit),
    /// The played turn leaves `stones` in a pit, and the reply captures that pit.
    LeavesOpen {
        /// The played turn.
        turn: Turn,
        /// The stones left in the pit that the reply takes.
        stones: u8,
        /// The reply.
        reply: Turn,
    },
    /// The reply to the played turn earns extra turns.
    GivesChain {
        /// The played turn.
        turn: Turn,
        /// Whether the played turn gave the reply's first pit the count for an extra turn, while
        /// the better turn leaves that pit alone.
        is_caused: bool,
        /// The reply.
        reply: Turn,
    },
    /// The move puts more stones in the other row than the better one.
    Feeds {
        /// The stones that the played move puts in the other row.
        played: u8,
        /// The stones that the better move puts in the other row.
        better: u8,
    },
    /// The move drops a stone in this pit of the other row, from which the reply captures.
    Arms(Pit),
    /// The better pit is emptied, and the mover's next sowing captures by ending there.
    Empties,
    /// Only the better pit drops a stone in this pit, from which the mover's next turn starts.
    Loads(Pit),
    /// The mover's next turn starts from this pit as it is now, and the move changes its count.
    Disturbs(Pit),
    /// In the played line, the mover's next turn stores this many stones.
    NextStores(u8),
    /// The played line ends the game.
    Ends(Sweep),

    /// The better turn.
    Takes(Turn),
    /// After the better turn, no reply captures more than `most`.
    Guards {
        /// The better turn.
        turn: Turn,
        /// How the better turn stops the reply that punishes the played move.
        defence: Defence,
        /// The biggest capture that the better turn allows.
        most: u8,
    },
    /// After the better turn, no reply stores more than `most`.
    Denies {
        /// The better turn.
        turn: Turn,
        /// How the better turn stops the reply that punishes the played move.
        defence: Defence,
        /// The most that a reply can store.
        most: u8,
    },
    /// The three turns of the better line.
    SetsUp([Turn; 3]),
    /// The better line ends the game.
    Finishes(Sweep),
    /// The better line leaves the game going on.
    KeepsGoing,
    /// What each side stores in the two lines, the mover first.
    Counts {
        /// In the played line.
        played: [u8; 2],
        /// In the better line.
        better: [u8; 2],
    },
    /// The played move captures this many stones, and the better turn gains nothing at once.
    Grabs(u8),
    /// No line that a person could follow shows the difference.
    TooFar,
}

impl Claim {
    /// Whether this says what the move does for the first sowing of the mover's next turn.
    pub const fn is_preparation(&self) -> bool {
        matches!(self, Self::Empties | Self::Loads(_) | Self::Disturbs(_))
    }
}

/// How a turn stops a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// The turn sows the pit that the reply would capture.
    Moves,
    /// The turn drops a stone in this empty pit of the other row, where the reply would end.
    Fills(Pit),
    /// The turn drops a stone in this pit of the other row, which the reply would sow.
    Spoils(Pit),
    /// The turn avoids the reply in some other way.
    Avoids,
}

/// The stones that are left in one row when the other runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sweep {
    /// The side that stores the swept stones.
    pub side: Side,
    /// How many stones are swept.
    pub stones: u8,
}

impl Sweep {
    /// The sweep that a line ends in, if it does.
    pub(super) fn ending(line: &[Sowing]) -> Option<Self> {
        line.last()?.sweep().map(|(side, stones)| Self { side, stones })
    }

    /// What a line's sweep adds to a side's lead.
    pub(super) fn worth(line: &[Sowing], to: Side) -> i8 {
        Self::ending(line).map_or(0, |Self { side, stones }| {
            if side == to { stones.cast_signed() } else { -stones.cast_signed() }
        })
    }
}
