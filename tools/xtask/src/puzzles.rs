//! `cargo xtask puzzles`: draws the puzzles from simulated games, and proves them all again.

use anyhow::{Context, Result, bail};
use coach::puzzles::{Bank, GRADES, Puzzle, THEMES};
use engine::{Book, Glance, Sizes, Solver};
use study::{Prover, puzzles};
use xshell::Shell;

use crate::workers;

const PATH: &str = "crates/coach/puzzles.txt";
/// The puzzle file is written after each batch of this many games, so a stopped run loses at most
/// one batch.
const BATCH: u32 = 1000;
const MOST_OF_A_GRADE: usize = 500;
/// The most puzzles of one theme in one grade, so that no theme crowds out the others.
const MOST_OF_A_KIND: usize = 250;
/// A theme with fewer puzzles than this takes more even in a full grade.
const FEW_OF_A_THEME: usize = 150;

#[derive(clap::Args)]
pub struct PuzzlesArgs {
    /// Go on until so many games have been searched [default: only prove the puzzles there are]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    games: u32,
}

pub fn run(shell: &Shell, args: &PuzzlesArgs) -> Result<()> {
    let mut bank = Bank::read(&shell.read_file(PATH)?).context("the puzzles are damaged")?;
    let solvers =
        (0..workers::cores().get().min(4)).map(|_| workers::warm_solver(Sizes::PAGE).map(Some));
    let mut solvers = solvers.collect::<Result<Vec<_>>>()?;
    while bank.games < args.games {
        let numbers = bank.games..args.games.min(bank.games + BATCH);
        bank.games = numbers.end;
        for found in each(&mut solvers, numbers, puzzles::in_game)? {
            // Take at most one puzzle from each game, because a game's positions are much alike.
            let wanted =
                found.into_iter().filter(|it| is_wanted(&bank, it)).max_by_key(|it| it.grade);
            bank.puzzles.extend(wanted);
        }
        shell.write_file(PATH, bank.write())?;
        eprintln!("{} puzzles from {} games", bank.puzzles.len(), bank.games);
    }
    report(&bank);
    let faults = each(&mut solvers, &bank.puzzles, puzzles::fault)?;
    if let Some((id, fault)) = (1..).zip(faults).find_map(|(id, fault)| Some((id, fault?))) {
        bail!("puzzle {id}: {fault}");
    }
    println!("All {} puzzles are proven.", bank.puzzles.len());
    Ok(())
}

/// A prover cannot leave its thread, so each job makes one around that thread's solver.
fn each<J: Send, R: Send>(
    solvers: &mut [Option<Solver>],
    jobs: impl IntoIterator<Item = J, IntoIter: Send>,
    work: impl Fn(&mut Prover, J) -> R + Sync,
) -> Result<Vec<R>> {
    let results = workers::in_order(solvers, jobs, |solver, job| {
        let mut prover = Prover::new(solver.take()?, Book::default());
        let result = work(&mut prover, job);
        *solver = Some(prover.into_solver());
        Some(result)
    })?;
    results.into_iter().collect::<Option<_>>().context("a solver was lost")
}

fn is_wanted(bank: &Bank, new: &Puzzle) -> bool {
    let of_grade = || bank.puzzles.iter().filter(|it| it.grade == new.grade);
    let has_room = of_grade().count() < MOST_OF_A_GRADE
        && of_grade().filter(|it| it.theme == new.theme).count() < MOST_OF_A_KIND;
    let is_rare = bank.puzzles.iter().filter(|it| it.theme == new.theme).count() < FEW_OF_A_THEME;
    (has_room || is_rare) && !bank.puzzles.iter().any(|it| puzzles::is_near(it, new))
}

fn report(bank: &Bank) {
    for theme in THEMES {
        let count =
            |grade| bank.puzzles.iter().filter(|it| (it.theme, it.grade) == (theme, grade)).count();
        println!("{:16} by grade: {:?}", theme.word(), (1..=GRADES).map(count).collect::<Vec<_>>());
    }
    for turns in 1..=3 {
        let (rating, solved) = puzzles::solve_many(bank, Glance::seeing(turns));
        println!("Looking {turns} turns ahead: rated {rating}, then {solved}% solved");
    }
}
