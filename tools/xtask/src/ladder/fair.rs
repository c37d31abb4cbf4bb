//! The ladder from the fair starts.

use anyhow::Result;
use engine::{Glance, Opponent, play};
use kalah::{Line, Side, Strength};

use super::{
    games::{BaseSeed, report},
    table::Table,
};
use crate::workers;

/// How many games are played from each fair start, in each seat.
const ROUNDS: usize = 2;

pub fn steps(tables: &mut [Table], ladder: &[Strength], base: BaseSeed) -> Result<bool> {
    for table in &mut *tables {
        table.perfect_moves.clear();
    }
    let mut is_met = true;
    for &[lower, upper] in ladder.array_windows() {
        let games = workers::in_order(tables, fair_games(ROUNDS), |table, (number, start)| {
            let seat = |side| if side == Side::Bottom { upper } else { lower };
            play(start, &mut base.seeds(number), |board, seed| {
                table.choose(seat(board.mover()), board, seed)
            })
        })?;
        let percent = report(&format!("{} against {}", upper.word(), lower.word()), &games);
        is_met &= (60.0..=85.0).contains(&percent);
    }
    let moves: Vec<_> = tables.iter().flat_map(|it| &it.perfect_moves).collect();
    let proven = || moves.iter().filter(|it| it.choice.proven);
    let in_budget = proven().filter(|it| it.is_in_budget).count();
    println!(
        "Perfect's moves: {}, {} proven, {in_budget} within the normal budget",
        moves.len(),
        proven().count()
    );
    Ok(is_met)
}

pub fn casual(tables: &mut [Table], ladder: &[Strength], base: BaseSeed) -> Result<()> {
    for &strength in ladder {
        let rounds = if Opponent::of(strength).needs_solver() { 1 } else { ROUNDS };
        let games = workers::in_order(tables, fair_games(rounds), |table, (number, start)| {
            play(start, &mut base.seeds(number), |board, seed| match board.mover() {
                Side::Bottom => Glance::CASUAL.choose(board, seed),
                Side::Top => table.choose(strength, board, seed),
            })
        })?;
        report(&format!("A casual player against {}", strength.word()), &games);
    }
    Ok(())
}

/// A start and a number for each game: every fair start in both seats, `rounds` times.
fn fair_games(rounds: usize) -> impl Iterator<Item = (u32, Line)> {
    let starts = Side::BOTH.repeat(rounds).into_iter().flat_map(engine::fair_starts);
    (0..).zip(starts.map(|game| (*game).clone()))
}
