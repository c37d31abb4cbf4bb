//! The parts of a body that both versions write alike.

use crate::{Game, GameRecord, OpponentKind, Pit, Setup, Side, Strength};

/// A digit below this value holds two moves. The next six values hold a single move.
const LONE_MOVE: usize = 36;
/// This order is part of the format, so it only ever grows at the end.
const OPPONENTS: [(OpponentKind, Option<Side>); 4] = [
    (OpponentKind::Computer, None),
    (OpponentKind::Friend, None),
    (OpponentKind::ByLink, Some(Side::Bottom)),
    (OpponentKind::ByLink, Some(Side::Top)),
];

/// The digit that says who plays, and who opens this game and the next.
#[derive(Clone, Copy)]
pub(super) struct Seating {
    pub opponent: OpponentKind,
    link_seat: Option<Side>,
    next_first: Side,
    first: Side,
}

impl Seating {
    pub fn digit(record: &GameRecord) -> usize {
        4 * digit_of(&OPPONENTS, &(record.players.kind(), record.players.link_seat()))
            + 2 * digit_of(&Side::BOTH, &record.next.first)
            + digit_of(&Side::BOTH, &record.game.first())
    }

    pub fn read(digit: usize) -> Option<Self> {
        let (opponent, link_seat) = *OPPONENTS.get(digit / 4)?;
        let (next_first, first) = (Side::BOTH[digit / 2 % 2], Side::BOTH[digit % 2]);
        Some(Self { opponent, link_seat, next_first, first })
    }

    /// The record of a game with this seating; `None` if a move is illegal.
    pub fn record(self, strength: Strength, moves: &[usize]) -> Option<GameRecord> {
        let setup = Setup { opponent: self.opponent, strength, first: self.next_first };
        let link_seat = self.link_seat.unwrap_or(Side::Bottom);
        Some(GameRecord::with_setup(replay(self.first, moves)?, setup, link_seat))
    }
}

pub(super) fn digit_of<T: PartialEq>(choices: &[T], chosen: &T) -> usize {
    choices.iter().position(|choice| choice == chosen).expect("the format lists every choice")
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
fn replay(first: Side, moves: &[usize]) -> Option<Game> {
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
