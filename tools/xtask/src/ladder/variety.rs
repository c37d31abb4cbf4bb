//! How much an opponent's games vary.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use engine::{Lookahead, Opponent, play};
use kalah::{Line, Pit, Side, Strength};

use super::{
    games::{BaseSeed, report, usual_start},
    table::Table,
};
use crate::{tally::result, workers};

const VARIETY_GAMES: u32 = 200;
const WINNING_LINES: u32 = 10;
const REPLAYS: u32 = 10;

pub fn different_games(tables: &mut [Table], ladder: &[Strength], base: BaseSeed) -> Result<bool> {
    let mut is_met = true;
    let is_measured = |strength| {
        strength != Strength::Perfect && !matches!(Opponent::of(strength), Opponent::Searches(_))
    };
    for &strength in ladder.iter().filter(|&&strength| is_measured(strength)) {
        let games =
            workers::in_order(tables, 0..VARIETY_GAMES, |table, number| {
                pits(&play(usual_start(Side::Bottom), &mut base.seeds(number), |board, seed| {
                    match board.mover() {
                        Side::Bottom => Lookahead::MEDIUM.best_pits(board.position()).pop(),
                        Side::Top => table.choose(strength, board, seed),
                    }
                }))
            })?;
        let different = BTreeSet::from_iter(games).len();
        println!("{}: {different} different games of {VARIETY_GAMES}", strength.word());
        is_met &= different >= 50;
    }
    Ok(is_met)
}

/// Measures how often replaying a winning line beats Perfect again. Where the line's pit is empty
/// or the line has ended, the player sows the pit nearest the store.
pub fn replays(tables: &mut [Table], base: BaseSeed) -> Result<()> {
    let lines = workers::in_order(tables, 0..WINNING_LINES, |table, number| {
        play(usual_start(Side::Bottom), &mut base.seeds(number), |board, seed| {
            match board.mover() {
                Side::Bottom => table.best_pit(board),
                Side::Top => table.choose(Strength::Perfect, board, seed),
            }
        })
    })?;
    ensure!(lines.iter().all(|it| result(it).is_gt()), "best play did not beat Perfect");
    let jobs = lines.iter().flat_map(|line| (0..REPLAYS).map(move |_| line)).zip(WINNING_LINES..);
    let games = workers::in_order(tables, jobs, |table, (line, number)| {
        let mut list = line.sowings().iter().filter(|it| it.side() == Side::Bottom);
        play(usual_start(Side::Bottom), &mut base.seeds(number), |board, seed| {
            match board.mover() {
                Side::Bottom => {
                    let listed = list.next().and_then(|it| board.sow(it.pit()).ok());
                    Some(listed.or(board.sowings().next_back())?.pit())
                }
                Side::Top => table.choose(Strength::Perfect, board, seed),
            }
        })
    })?;
    report("A line that has beaten Perfect, played again", &games);
    Ok(())
}

fn pits(line: &Line) -> Vec<Pit> {
    line.sowings().iter().map(|it| it.pit()).collect()
}
