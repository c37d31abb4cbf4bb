//! Perfect's moves in the solved cases, which come from other players' games.

use anyhow::{Context, Result, ensure};
use engine::{PerfectMove, Seed};
use xshell::Shell;

use super::game::MatchRunner;
use crate::{solved_case::SolvedCase, workers};

pub fn run(shell: &Shell, runners: &mut [MatchRunner<'_>]) -> Result<()> {
    println!(
        "| Cases | Moves | Proven | In the normal budget | Best margin |\n|---|---|---|---|---|"
    );
    for stage in ["late", "middle", "early", "opening"] {
        let cases = SolvedCase::read_all(shell, stage)?;
        let (mut proven, mut in_budget, mut best) = (0, 0, 0);
        let think = |runner: &mut MatchRunner<'_>, case: &SolvedCase| {
            let mut thinking = PerfectMove::new(case.position, Seed(0), Some(runner.book))?;
            Some((thinking.advance(&mut runner.player, u64::MAX)?, thinking.is_overtime()))
        };
        workers::run(
            runners,
            &cases,
            |runner, case| (case, think(runner, case)),
            |(case, thought)| {
                let (choice, is_overtime) = thought.context("Perfect gave no move")?;
                let margin = case.pits[choice.pit.index()];
                let keeps_outcome = margin.map(i64::signum) == case.margin().map(i64::signum);
                ensure!(keeps_outcome || !choice.proven, "{}: a false proof", case.position);
                proven += u32::from(choice.proven);
                in_budget += u32::from(!is_overtime);
                best += u32::from(margin == case.margin());
                Ok(())
            },
        )?;
        println!("| {stage} | {} | {proven} | {in_budget} | {best} |", cases.len());
    }
    println!();
    Ok(())
}
