//! `mancala puzzles`: the list of the page's puzzles.

use std::fmt;

use anyhow::{Context, Result};
use coach::puzzles::Bank;
use kalah::Pit;
use serde::Serialize;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Row {
    id: String,
    position: String,
    theme: &'static str,
    difficulty: u8,
    solution: Vec<Pit>,
}

pub fn run(args: &Args) -> Result<()> {
    let bank = Bank::read(include_str!("../../../coach/puzzles.txt"));
    for (id, puzzle) in bank.context("the puzzles are damaged")?.numbered() {
        args.output.print(&Row {
            id: id.to_string(),
            position: puzzle.board().position().to_string(),
            theme: puzzle.theme.word(),
            difficulty: puzzle.grade,
            solution: puzzle.solution().iter().map(|it| it.pit()).collect(),
        })?;
    }
    Ok(())
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, position, theme, difficulty, solution } = self;
        write!(f, "{id:>4}  grade {difficulty}  {theme:<14}  {position:<32} ")?;
        solution.iter().try_for_each(|pit| write!(f, " {pit}"))
    }
}
