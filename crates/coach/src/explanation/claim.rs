//! What an explanation can state. Each claim is one sentence, and can be checked by the rules.

use kalah::{Pit, Side, Sowing};

use crate::Turn;

/// One fact about the move that was played, the better one, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// No turn that begins with the move stores more than this.
    StoresAtMost(u8),
    /// The move captures only this many.
    CapturesOnly(u8),
    /// The move drops a stone in the better pit, which had the right count for an extra turn or a
    /// capture.
    SpoilsCount,
    /// The move drops a stone in this empty pit, where the better turn ends to capture.
    FillsOwn(Pit),
    /// The reply to the played turn captures from a pit in which that left `stones`.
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
        /// Whether that gave the reply's first pit its count.
        is_caused: bool,
        /// The reply.
        reply: Turn,
    },
    /// The move puts more stones in the other row than the better one.
    Feeds {
        /// How many it puts there.
        played: u8,
        /// How many the better one does.
        better: u8,
    },
    /// In the played line, the mover's next turn stores this many.
    NextStores(u8),
    /// The played line ends the game.
    Ends(Sweep),

    /// The better turn.
    Takes(Turn),
    /// After the better turn, no reply captures more than `most`.
    Guards {
        /// The better turn.
        turn: Turn,
        /// What it does about the reply that punishes the move.
        defence: Defence,
        /// The biggest capture that it leaves.
        most: u8,
    },
    /// After the better turn, no reply stores more than `most`.
    Denies {
        /// The better turn.
        turn: Turn,
        /// What it does about the reply that punishes the move.
        defence: Defence,
        /// The most that a reply can store.
        most: u8,
    },
    /// The three turns of the better line.
    SetsUp([Turn; 3]),
    /// The better line ends the game.
    Finishes(Sweep),
    /// The better line leaves the game going on, with this many stones in the mover's row.
    KeepsGoing(u8),
    /// What each side stores in the two lines, the mover first.
    Counts {
        /// In the played line.
        played: [u8; 2],
        /// In the better line.
        better: [u8; 2],
    },

    /// The better pit earns an extra turn, and the move does not.
    SkipsExtraTurn,
    /// The move earns an extra turn or captures this many, and the better pit does neither.
    Grabs(u8),
    /// The better pit readies this turn for the mover. The move readies none that stores as much.
    Readies(Turn),
    /// How many pits the mover can then sow without reaching the other row.
    SpareMoves {
        /// After the move.
        played: usize,
        /// After the better pit.
        better: usize,
    },
    /// The better pit puts more stones in the other row than the move, and fills empty pits there.
    Fills(usize),
    /// The better pit holds this many, more than the pit that was sown.
    Unloads(u8),

    /// With best play after the move, the other side makes a capture that is bigger than any of
    /// theirs after the better pit.
    LosesLater {
        /// The capture.
        sowing: Sowing,
        /// Which of that side's turns makes it, from 1.
        turn: usize,
        /// Their biggest after the better pit.
        otherwise: u8,
    },
    /// With best play after the better pit, the mover makes a capture that is bigger than any of
    /// theirs after the move.
    WinsLater {
        /// The capture.
        sowing: Sowing,
        /// How many of the mover's turns come before it.
        turn: usize,
        /// Their biggest after the move.
        otherwise: u8,
    },
    /// The final sweeps that best play leads to.
    Sweeps {
        /// After the move.
        played: Option<Sweep>,
        /// After the better pit.
        better: Option<Sweep>,
    },
    /// The extra turns that best play gives each side from here on, the mover first.
    ExtraTurns {
        /// After the move.
        played: [u8; 2],
        /// After the better pit.
        better: [u8; 2],
    },
    /// The stones that best play has each side capture from here on, the mover first.
    Captures {
        /// After the move.
        played: [u8; 2],
        /// After the better pit.
        better: [u8; 2],
    },
}

/// How a turn stops a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// It sows the pit that the reply would take.
    Moves,
    /// It drops a stone in this empty pit of the other row, where the reply would end.
    Fills(Pit),
    /// It drops a stone in this pit of the other row, which the reply would sow.
    Spoils(Pit),
    /// None of those.
    Avoids,
}

/// The stones that are left in one row when the other runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sweep {
    /// Who stores them.
    pub side: Side,
    /// How many.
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
