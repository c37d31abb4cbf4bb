//! `mancala openings`: the repertoire that the page teaches.

use std::fmt;

use anyhow::Result;
use coach::openings::Repertoire;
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
    seat: &'static str,
    line: Vec<Pit>,
    position: String,
    pit: Pit,
    margin: i8,
    best_margin: i8,
}

pub fn run(args: &Args) -> Result<()> {
    let mut openings: Vec<_> = Repertoire::shipped().0.iter().collect();
    openings.sort_by_cached_key(|it| (it.seat(), it.line.digits()));
    for opening in openings {
        args.output.print(&Row {
            seat: opening.seat().word(),
            line: opening.line.sowings().iter().map(|it| it.pit()).collect(),
            position: opening.position().to_string(),
            pit: opening.sowing.pit(),
            margin: opening.margin.get(),
            best_margin: opening.best_margin.get(),
        })?;
    }
    Ok(())
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seat, line, pit, margin, best_margin, .. } = self;
        write!(f, "{seat:<6}  sow {pit}  margin {margin:+3} (best {best_margin:+3})  ")?;
        f.write_str(if line.is_empty() { "at the start" } else { "after" })?;
        line.iter().try_for_each(|pit| write!(f, " {pit}"))
    }
}
