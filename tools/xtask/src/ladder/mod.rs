//! `cargo xtask ladder`: the steps between the opponents, and how much their games vary.

mod table;

use std::{cmp::Ordering, collections::BTreeSet, mem};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use engine::{Lookahead, Opponent, Seeds};
use kalah::{Game, Line, Pit, Side, Strength};
use study::{Glance, play};
use xshell::Shell;

use self::table::{MoveCache, Table};
use crate::{book, workers};

/// How many games are played from each fair start, in each seat.
const ROUNDS: usize = 2;
const VARIETY_GAMES: u64 = 200;
const WINNING_LINES: u64 = 10;
const REPLAYS: u64 = 10;

#[derive(clap::Args)]
pub struct LadderArgs {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// Leave out the opponents above this one. The top two take minutes
    #[arg(long, value_name = "LEVEL", default_value = "perfect", value_parser = |word: &str| Strength::named(word).ok_or("no such level"))]
    up_to: Strength,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    /// Each opponent against the one below
    Steps,
    /// A casual player against each
    Casual,
    /// How many different games each gives a player who always answers alike
    Variety,
    /// How often a line that has beaten Perfect does so again
    Replays,
}

pub fn run(shell: &Shell, args: &LadderArgs) -> Result<()> {
    let (book, move_cache) = (book::load(shell)?, MoveCache::default());
    let mut tables: Vec<_> =
        (0..workers::cores().get().min(4)).map(|_| Table::new(&book, &move_cache)).collect();
    let ladder = Strength::ALL.split_inclusive(|&it| it == args.up_to).next().unwrap_or_default();
    let mut is_met = true;
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        is_met &= match part {
            Part::Steps => steps(&mut tables, ladder)?,
            Part::Casual => casual(&mut tables, ladder)?,
            Part::Variety => variety(&mut tables, ladder)?,
            Part::Replays => replays(&mut tables)?,
        };
    }
    ensure!(is_met, "a target is missed");
    Ok(())
}

fn steps(tables: &mut [Table], ladder: &[Strength]) -> Result<bool> {
    let mut is_met = true;
    for &[lower, upper] in ladder.array_windows() {
        let games = workers::in_order(tables, fair_games(ROUNDS), |table, (seed, start)| {
            let seat = |side| if side == Side::Bottom { upper } else { lower };
            play(start, &mut Seeds::new(seed), |board, seed| {
                table.choose(seat(board.mover()), board, seed)
            })
        })?;
        let percent = report(&format!("{} against {}", upper.word(), lower.word()), &games);
        is_met &= (60..=85).contains(&percent);
    }
    let moves: Vec<_> = tables.iter_mut().flat_map(|it| mem::take(&mut it.perfect_moves)).collect();
    let proven = || moves.iter().filter(|it| it.choice.proven);
    let in_budget = proven().filter(|it| it.is_in_budget).count();
    println!(
        "Perfect's moves: {}, {} proven, {in_budget} within the normal budget",
        moves.len(),
        proven().count()
    );
    Ok(is_met)
}

fn casual(tables: &mut [Table], ladder: &[Strength]) -> Result<bool> {
    for &strength in ladder {
        let rounds = if Opponent::of(strength).needs_solver() { 1 } else { ROUNDS };
        let games = workers::in_order(tables, fair_games(rounds), |table, (seed, start)| {
            play(start, &mut Seeds::new(seed), |board, seed| match board.mover() {
                Side::Bottom => Glance::CASUAL.choose(board, seed),
                Side::Top => table.choose(strength, board, seed),
            })
        })?;
        report(&format!("A casual player against {}", strength.word()), &games);
    }
    Ok(true)
}

fn variety(tables: &mut [Table], ladder: &[Strength]) -> Result<bool> {
    let mut is_met = true;
    let has_habits =
        |strength| matches!(Opponent::of(strength), Opponent::Glances(_) | Opponent::Lapses(..));
    for &strength in ladder.iter().filter(|&&strength| has_habits(strength)) {
        let games = workers::in_order(tables, 0..VARIETY_GAMES, |table, seed| {
            pits(&play(usual_start(), &mut Seeds::new(seed), |board, seed| match board.mover() {
                Side::Bottom => Lookahead::MEDIUM.best_pits(board.position()).pop(),
                Side::Top => table.choose(strength, board, seed),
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
fn replays(tables: &mut [Table]) -> Result<bool> {
    let lines = workers::in_order(tables, 0..WINNING_LINES, |table, seed| {
        play(usual_start(), &mut Seeds::new(seed), |board, seed| match board.mover() {
            Side::Bottom => table.best_pit(board),
            Side::Top => table.choose(Strength::Perfect, board, seed),
        })
    })?;
    ensure!(lines.iter().all(|it| result(it).is_gt()), "best play did not beat Perfect");
    let jobs = lines.iter().flat_map(|line| (0..REPLAYS).map(move |_| line)).zip(WINNING_LINES..);
    let games = workers::in_order(tables, jobs, |table, (line, seed)| {
        let mut list = line.sowings().iter().filter(|it| it.side() == Side::Bottom);
        play(usual_start(), &mut Seeds::new(seed), |board, seed| match board.mover() {
            Side::Bottom => {
                let listed = list.next().and_then(|it| board.sow(it.pit()).ok());
                Some(listed.or(board.sowings().next_back())?.pit())
            }
            Side::Top => table.choose(Strength::Perfect, board, seed),
        })
    })?;
    report("A line that has beaten Perfect, played again", &games);
    Ok(5 * games.iter().filter(|it| result(it).is_gt()).count() < games.len())
}

/// A start and a seed for each game: every fair start in both seats, `rounds` times.
fn fair_games(rounds: usize) -> impl Iterator<Item = (u64, Line)> {
    let starts = Side::BOTH.repeat(rounds).into_iter().flat_map(engine::fair_starts);
    (0..).zip(starts.map(|game| (*game).clone()))
}

fn usual_start() -> Line {
    (*Game::new(Side::Bottom)).clone()
}

fn pits(line: &Line) -> Vec<Pit> {
    line.sowings().iter().map(|it| it.pit()).collect()
}

/// The game's result for the bottom side.
fn result(game: &Line) -> Ordering {
    game.board().store(Side::Bottom).cmp(&game.board().store(Side::Top))
}

/// Prints the bottom side's results, and gives its score in per cent. A draw counts half.
fn report(name: &str, games: &[Line]) -> usize {
    let [won, drawn, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less]
        .map(|wanted| games.iter().filter(|it| result(it) == wanted).count());
    let percent = (100 * won + 50 * drawn + games.len() / 2) / games.len();
    println!("{name}: {won}–{drawn}–{lost}, {percent}%");
    percent
}
