//! Opponents who err as people do: each picks what looks best, and does not see everything.

use kalah::{Pit, Played, Position, Then};

use crate::{seed::Dice, turns};

/// The smallest pile that a player can miscount.
const HARD_TO_COUNT: u8 = 3;

/// How far a player looks ahead, and the percentage of moves in which they make each kind of error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// How many whole turns the player looks ahead, starting with their own.
    pub(crate) turns: u8,
    /// The chance of looking one turn less far.
    pub(crate) short_sighted: u32,
    /// The chance of overlooking extra turns in the last turn that the player considers.
    pub(crate) misses_chain: u32,
    /// The chance of not noticing that the player's own sowing captures.
    pub(crate) misses_capture: u32,
    /// The chance, for each pile, of counting one stone too few.
    pub(crate) miscounts: u32,
}

impl Habits {
    /// The pit to sow; `None` if the game is over.
    pub(crate) fn choose(self, position: Position, dice: &mut Dice) -> Option<Pit> {
        let turns = self.turns - u8::from(dice.percent(self.short_sighted));
        let sees_chain = !dice.percent(self.misses_chain);
        let sees_capture = !dice.percent(self.misses_capture);
        let (mut best, mut most) = (Vec::new(), i8::MIN);
        for pit in position.legal_pits() {
            let is_short =
                position.pits()[pit.index()] >= HARD_TO_COUNT && dice.percent(self.miscounts);
            let played = if is_short { one_short(position, pit)? } else { position }.play(pit)?;
            let lead = if sees_chain || turns > 2 {
                turns::lead(played, turns)
            } else {
                hasty_lead(played, turns)
            };
            let unseen = if sees_capture { 0 } else { played.captured() };
            let worth = match turns {
                // A player who looks no turns ahead prefers the fullest pit, as a child does.
                0 => position.pits()[pit.index()].cast_signed(),
                _ => lead - i8::from(is_short) - unseen.cast_signed(),
            };
            if worth > most {
                (best, most) = (Vec::new(), worth);
            }
            best.extend((worth == most).then_some(pit));
        }
        dice.pick(&best)
    }
}

/// The position with one of a pit's stones moved to the mover's store, where it changes nothing
/// but the lead.
fn one_short(position: Position, pit: Pit) -> Option<Position> {
    let mut counts = position.counts();
    counts[pit.index()] -= 1;
    counts[Pit::ALL.len()] += 1;
    Position::new(counts).ok()
}

/// The sower's lead after `turns` turns, counting only the first sowing of the last turn.
fn hasty_lead(played: Played, turns: u8) -> i8 {
    let next = played.next();
    let best = |turns| {
        next.legal_pits()
            .filter_map(|pit| next.play(pit))
            .map(|it| hasty_lead(it, turns))
            .max()
            .unwrap_or(0)
    };
    match played.then() {
        Then::Again if turns > 1 => best(turns),
        Then::Pass if turns > 1 => -best(turns - 1),
        _ => played.after().lead(),
    }
}
