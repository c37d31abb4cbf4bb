//! Counting by trying everything.

use kalah::{Board, Cell, Sowing, Then};

/// The sower's lead in the stores after so many turns of minimax, this sowing's included.
pub fn lead(sowing: Sowing, turns: u8) -> i16 {
    let (after, side) = (sowing.after(), sowing.side());
    let best = |turns| after.sowings().map(|it| lead(it, turns)).max().unwrap_or(0);
    match sowing.then() {
        Then::Again => best(turns),
        Then::Pass if turns > 1 => -best(turns - 1),
        _ => i16::from(after.store(side)) - i16::from(after.store(side.other())),
    }
}

pub fn end(line: &[Sowing]) -> Board {
    line[line.len() - 1].after()
}

/// What some sowings add to their sowers' stores, without a final sweep.
pub fn stored(sowings: &[Sowing]) -> u8 {
    let gain = |it: &Sowing| {
        let swept = it.sweep().filter(|sweep| sweep.0 == it.side()).map_or(0, |sweep| sweep.1);
        it.after().store(it.side()) - it.before().store(it.side()) - swept
    };
    sowings.iter().map(gain).sum()
}

pub fn captured(sowings: &[Sowing]) -> u8 {
    sowings.iter().filter_map(|it| it.capture()).map(|it| it.total).sum()
}

/// The maximum of `measure` over `turns`.
pub fn most(turns: &[Vec<Sowing>], measure: fn(&[Sowing]) -> u8) -> u8 {
    turns.iter().map(|it| measure(it)).max().unwrap_or(0)
}

/// How many of a sowing's stones fall in the other row.
pub fn given(sowing: Sowing) -> u8 {
    sowing
        .path()
        .map(|it| u8::from(matches!(it, Cell::Pit(side, _) if side != sowing.side())))
        .sum()
}

pub fn split(line: &[Sowing]) -> Vec<&[Sowing]> {
    line.chunk_by(|one, next| one.side() == next.side()).collect()
}
