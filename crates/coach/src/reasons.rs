//! What can be said of a position or a move in plain words. All of it follows from the rules.

use kalah::{Board, Capture, Pit, Position, Side, Then};

use crate::facts::moves;

/// Something to notice in a position, without naming a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// The mover can earn an extra turn.
    ExtraTurn,
    /// The mover can capture.
    Capture,
    /// The other side could capture if it were their turn.
    Threat,
    /// The mover can end the game.
    End,
}

impl Idea {
    /// Every idea that is true of a position.
    pub fn all_in(position: Position) -> Vec<Self> {
        let can = |then| moves(position).any(|(_, played)| played.then() == then);
        let ideas = [
            (Self::ExtraTurn, can(Then::Again)),
            (Self::Capture, biggest_capture(position).is_some()),
            (Self::Threat, biggest_capture(position.flipped()).is_some()),
            (Self::End, can(Then::Over)),
        ];
        ideas.into_iter().filter_map(|(idea, holds)| holds.then_some(idea)).collect()
    }
}

/// The plainest thing that a move achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// No other pit can be sown.
    OnlyMove,
    /// It captures this many.
    Captures(u8),
    /// It ends the game.
    Ends,
    /// It earns an extra turn, and the best use of that turn is a capture.
    ExtraTurnThenCapture {
        /// The pit to sow next.
        pit: Pit,
        /// What that captures.
        total: u8,
    },
    /// It earns an extra turn.
    ExtraTurn,
    /// This pit of the mover's was under threat, and no reply can capture it now.
    Defends(Pit),
    /// It threatens to capture this many, more than could be captured before.
    Threatens(u8),
}

impl Reason {
    /// The reason for sowing `pit`, if it has a simple one. `follow_up` is the next move of the
    /// solver's line.
    pub fn of(position: Position, pit: Pit, follow_up: Option<Pit>) -> Option<Self> {
        let played = position.play(pit)?;
        if position.legal_pits().count() == 1 {
            return Some(Self::OnlyMove);
        }
        if played.captured() > 0 {
            return Some(Self::Captures(played.captured()));
        }
        match played.then() {
            Then::Over => Some(Self::Ends),
            Then::Again => {
                let next =
                    follow_up.and_then(|pit| Some((pit, played.next().play(pit)?.captured())));
                Some(match next {
                    Some((pit, total @ 1..)) => Self::ExtraTurnThenCapture { pit, total },
                    _ => Self::ExtraTurn,
                })
            }
            Then::Pass => {
                defence(position, played.next()).or_else(|| threat(position, played.after()))
            }
        }
    }
}

/// `replying` is the position that the other side faces after the move.
fn defence(before: Position, replying: Position) -> Option<Reason> {
    let feared = biggest_capture(before.flipped())?;
    // Trading one threat for another as big is no defence.
    let averted =
        captures(replying).all(|capture| capture.pit != feared.pit && capture.total < feared.total);
    averted.then_some(Reason::Defends(feared.pit.facing()))
}

fn threat(before: Position, after: Position) -> Option<Reason> {
    let total = biggest_capture(after)?.total;
    captures(before).all(|capture| capture.total < total).then_some(Reason::Threatens(total))
}

fn captures(position: Position) -> impl Iterator<Item = Capture> {
    Board::new(position, Side::Bottom).sowings().filter_map(kalah::Sowing::capture)
}

fn biggest_capture(position: Position) -> Option<Capture> {
    captures(position).max_by_key(|capture| capture.total)
}
