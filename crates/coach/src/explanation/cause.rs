//! How the choice between two pits bears on a later turn.

use kalah::{Cell, Sowing};

use super::Cause;
use crate::Turn;

/// How the choice between `played` and `better` causes a later turn, through a pit that stays
/// unsown until that turn.
pub fn find(played: Sowing, better: Sowing, earlier: &[Turn], turn: &Turn) -> Option<Cause> {
    let key = turn.key();
    let lead_in = turn.iter().take_while(|&&it| it != key);
    let between = earlier.iter().flat_map(|it| it.iter()).skip(1).chain(lead_in);
    let waits = |cell: Cell| !earlier.is_empty() && between.clone().all(|it| it.origin() != cell);
    let only = |one, other, cell| reaches(one, cell) && !reaches(other, cell) && waits(cell);
    let (from, victim) = (key.origin(), turn.victim());
    Some(if key.side() == played.side() {
        match () {
            () if victim.is_some() && key.landing() == better.origin() && waits(key.landing()) => {
                Cause::Trap
            }
            () if from == played.origin() && waits(from) => Cause::TooSoon,
            () if only(better, played, from) => Cause::Loads(key.pit()),
            () if only(played, better, from)
                && key.before().stones(from) == played.before().stones(from) =>
            {
                Cause::Overfills(key.pit())
            }
            () => return None,
        }
    } else {
        match (victim, turn.capture()) {
            (Some(victim), _) if victim == better.origin() && waits(victim) => Cause::Stays,
            _ if only(played, better, from) => Cause::Arms(key.pit()),
            (Some(victim), Some(capture)) if only(played, better, victim) => {
                Cause::Exposes(capture.pit.facing())
            }
            _ if only(better, played, from) => Cause::Spares(key.pit()),
            _ => return None,
        }
    })
}

pub fn reaches(sowing: Sowing, cell: Cell) -> bool {
    sowing.path().any(|it| it == cell)
}
