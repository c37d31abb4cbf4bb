//! Version 1: a game with no id, or a position.

use super::{
    envelope::{self, Kind},
    fields::{self, Seating, digit_of},
};
use crate::{Board, Cell, GameRecord, Position, Side, stored_level};

pub(super) fn game_fragment(record: &GameRecord) -> String {
    let level = stored_level::nearest(record.strength());
    let mut body = vec![Seating::digit(record), digit_of(&stored_level::ALL, &level)];
    fields::push_moves(&mut body, &record.game);
    envelope::wrap(Kind::Game, &body)
}

pub(super) fn read_game(body: &[usize]) -> Option<GameRecord> {
    let (&[seating, level], moves) = body.split_first_chunk()?;
    Seating::read(seating)?.record(*stored_level::ALL.get(level)?, moves)
}

pub(super) fn board_fragment(board: Board) -> String {
    let mut body = vec![digit_of(&Side::BOTH, &board.mover())];
    body.extend(Cell::all().map(|cell| usize::from(board.stones(cell))));
    envelope::wrap(Kind::Position, &body)
}

pub(super) fn read_board(body: &[usize]) -> Option<Board> {
    let (&mover, counts) = body.split_first()?;
    let counts: Vec<u8> = counts.iter().filter_map(|&count| count.try_into().ok()).collect();
    let from_bottom = Position::new(counts.try_into().ok()?).ok()?;
    Some(Board::from_bottom(from_bottom, *Side::BOTH.get(mover)?))
}
