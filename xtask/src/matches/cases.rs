//! Perfect's moves in the solved cases, which come from other players' games.

use anyhow::{Context, Result, ensure};
use engine::{PerfectMove, Seed};
use xshell::Shell;

use super::game::Table;
use crate::{solved_case::Case, workers};

pub fn run(shell: &Shell, tables: &mut [Table<'_>]) -> Result<()> {
    println!(
        "| Cases | Moves | Proven | In the normal budget | Best margin |\n|---|---|---|---|---|"
    );
    for stage in ["late", "middle", "early", "opening"] {
        let cases = Case::read_all(shell, stage)?;
        let (mut proven, mut in_budget, mut best) = (0, 0, 0);
        let think = |table: &mut Table<'_>, case: &Case| {
            let mut thinking = PerfectMove::new(case.position, Seed(0), Some(table.book))?;
            Some((thinking.advance(&mut table.player, u64::MAX)?, thinking.is_overtime()))
        };
        workers::run(
            tables,
            &cases,
            |table, case| (case, think(table, case)),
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
