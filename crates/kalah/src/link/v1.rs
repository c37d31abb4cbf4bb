//! Version 1: a game with no id, or a position.

use super::{
    envelope::{self, Kind},
    fields::{self, Seating, digit_of},
};
use crate::{Board, Cell, Game, Level, Position, SavedGame, Settings, Side};

/// This order is part of the format.
const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

pub(super) fn game_fragment(game: &Game, settings: Settings) -> String {
    let seating =
        Seating { opponent: settings.opponent, next_first: settings.first, first: game.first() };
    let mut body = vec![seating.digit(), digit_of(&LEVELS, &settings.level)];
    fields::push_moves(&mut body, game);
    envelope::wrap(Kind::Game, &body)
}

pub(super) fn read_game(body: &[usize]) -> Option<SavedGame> {
    let (&[seating, level], moves) = body.split_first_chunk()?;
    let Seating { opponent, next_first, first } = Seating::read(seating)?;
    let settings = Settings { opponent, level: *LEVELS.get(level)?, first: next_first };
    Some(SavedGame { game: fields::replay(first, moves)?, settings })
}

pub(super) fn board_fragment(board: Board) -> String {
    let mut body = vec![digit_of(&Side::BOTH, &board.mover())];
    for cell in Cell::all() {
        body.push(board.stones(cell).into());
    }
    envelope::wrap(Kind::Position, &body)
}

pub(super) fn read_board(body: &[usize]) -> Option<Board> {
    let (&mover, counts) = body.split_first()?;
    let counts: Vec<u8> = counts.iter().filter_map(|&count| count.try_into().ok()).collect();
    let from_bottom = Position::new(counts.try_into().ok()?).ok()?;
    Some(Board::from_bottom(from_bottom, *Side::BOTH.get(mover)?))
}
