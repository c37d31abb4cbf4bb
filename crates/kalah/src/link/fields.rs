//! The parts of a body that both versions write alike.

use crate::{Game, Opponent, Pit, Side};

/// Digits below this hold two moves; the six from here on hold one.
const LONE_MOVE: usize = 36;
/// This order is part of the format, so it only ever grows at the end.
const OPPONENTS: [Opponent; 4] = [
    Opponent::Computer,
    Opponent::Friend,
    Opponent::ByLink { seat: Side::Bottom },
    Opponent::ByLink { seat: Side::Top },
];

/// The digit that says who plays, and who opens this game and the next.
#[derive(Clone, Copy)]
pub(super) struct Seating {
    pub opponent: Opponent,
    pub next_first: Side,
    pub first: Side,
}

impl Seating {
    pub fn digit(self) -> usize {
        4 * digit_of(&OPPONENTS, &self.opponent)
            + 2 * digit_of(&Side::BOTH, &self.next_first)
            + digit_of(&Side::BOTH, &self.first)
    }

    pub fn read(digit: usize) -> Option<Self> {
        Some(Self {
            opponent: *OPPONENTS.get(digit / 4)?,
            next_first: Side::BOTH[digit / 2 % 2],
            first: Side::BOTH[digit % 2],
        })
    }
}

pub(super) fn digit_of<T: PartialEq>(choices: &[T], chosen: &T) -> usize {
    choices.iter().take_while(|&choice| choice != chosen).count()
}

pub(super) fn push_moves(digits: &mut Vec<usize>, game: &Game) {
    let (pairs, lone) = game.sowings().as_chunks();
    for [first, second] in pairs {
        digits.push(6 * first.pit().index() + second.pit().index());
    }
    if let [last] = lone {
        digits.push(LONE_MOVE + last.pit().index());
    }
}

/// The game that these moves make, if they are legal.
pub(super) fn replay(first: Side, moves: &[usize]) -> Option<Game> {
    let mut game = Game::new(first);
    let mut sow = |index: usize| game.sow(*Pit::ALL.get(index)?).ok();
    for &digit in moves {
        if digit < LONE_MOVE {
            sow(digit / 6)?;
            sow(digit % 6)?;
        } else {
            sow(digit - LONE_MOVE)?;
        }
    }
    Some(game)
}
