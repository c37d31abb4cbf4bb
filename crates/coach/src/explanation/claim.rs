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
        /// Whether that gave the reply's first pit its count, and the better turn leaves it alone.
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
    /// In the better line, the reply stores this many, which is less than in the played line.
    Hinders {
        /// The better turn.
        turn: Turn,
        /// What it does about the reply that punishes the move.
        defence: Defence,
        /// What the reply stores.
        stored: u8,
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
    /// How many stones the mover's row holds after the reply.
    Holds {
        /// In the played line.
        played: u8,
        /// In the better line.
        better: u8,
    },
    /// How many pits the mover can then sow without reaching the other row.
    SpareMoves {
        /// After the move.
        played: usize,
        /// After the better pit.
        better: usize,
    },

    /// What the choice has to do with the later turn that is told next.
    Cause(Cause),
    /// With best play after the move, the other side gets a turn that stores more than any of
    /// theirs does by then after the better pit.
    LosesLater {
        /// That turn.
        turn: Turn,
        /// How many of that side's turns come before it.
        later: usize,
    },
    /// With best play after the better pit, the mover gets a turn that stores more than any of
    /// theirs does by then after the move.
    WinsLater {
        /// That turn.
        turn: Turn,
        /// How many of the mover's turns come before it.
        later: usize,
    },
    /// With best play after the move, the mover's row runs empty.
    RunsDry {
        /// How many turns the mover has until then, this one included.
        turns: usize,
        /// What the other side sweeps.
        stones: u8,
    },
    /// With best play after the move, the mover sweeps so many, and the other side none.
    SweepsOnly(u8),
    /// How best play ends after the better pit.
    SweepsInstead {
        /// The final sweep, which is better for the mover.
        sweep: Option<Sweep>,
        /// Whether the mover has more turns before it than after the move.
        lasts: bool,
    },
    /// Where most of the difference between the two lines arises.
    Costs(Loss),
}

/// How the choice between two pits bears on a later turn, whose key pit is not sown until then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The mover later captures by ending in the better pit, which that emptied.
    Trap,
    /// The pit that was played makes the mover's later turn, if it waits.
    TooSoon,
    /// Only the better pit drops a stone in this pit, which makes the mover's later turn.
    Loads(Pit),
    /// Only the move drops a stone in this pit, which without it makes the mover's later turn.
    Overfills(Pit),
    /// The other side later captures the better pit's stones.
    Stays,
    /// Only the move drops a stone in this pit of the other side's, which makes their later turn.
    Arms(Pit),
    /// Only the better pit drops a stone in this pit of the other side's, which without it makes
    /// their later turn.
    Spares(Pit),
    /// Only the move drops a stone in this pit of the mover's, which is later captured.
    Exposes(Pit),
}

/// A way in which stones reach the stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// One at a time, as with extra turns.
    Sowings,
    /// By captures.
    Captures,
    /// By the final sweep.
    Sweep,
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
