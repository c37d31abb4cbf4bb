//! `mancala solve`: exact margins.

use std::{cmp::Reverse, fmt};

use anyhow::{Context, Result};
use engine::{Goal, Margin, Outcome};
use kalah::{Pit, Position};
use serde::{Serialize, Serializer};

use crate::{
    input::{Origin, Positions},
    output::Output,
    prover::{self, Prover},
};

#[derive(clap::Args)]
pub struct Args {
    /// Also give the margin after each pit
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    prover: prover::Options,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    positions: Positions,
}

pub fn run(args: &Args) -> Result<()> {
    let mut prover = Prover::new(&args.prover)?;
    for read in args.positions.read() {
        let (origin, position) = read?;
        let solution = if args.all {
            solve_each_pit(&mut prover, origin, position)
        } else {
            solve(&mut prover, origin, position)
        };
        args.output.print(&solution.context("the solver stopped short of an answer")?)?;
    }
    Ok(())
}

fn solve(prover: &mut Prover, origin: Origin, position: Position) -> Option<Solution> {
    let proof = prover.prove(position, Goal::Margin, origin);
    Some(Solution { position, margin: proof.bounds().exact()?, pit: proof.pit(), pits: None })
}

fn solve_each_pit(prover: &mut Prover, origin: Origin, position: Position) -> Option<Solution> {
    let pits = Pit::ALL.map(|pit| {
        let played = position.play(pit)?;
        let task = format_args!("{origin}, next mover after pit {pit}");
        prover.prove(played.next(), Goal::Margin, task).bounds().across(played).exact()
    });
    let pit = position.legal_pits().min_by_key(|pit| Reverse(pits[pit.index()]));
    let margin = pit.map_or_else(|| Margin::new(position.final_margin()?), |pit| pits[pit.index()]);
    Some(Solution { position, margin: margin?, pit, pits: Some(pits) })
}

struct Solution {
    position: Position,
    margin: Margin,
    pit: Option<Pit>,
    pits: Option<[Option<Margin>; 6]>,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            position: String,
            margin: i8,
            pit: Option<Pit>,
            #[serde(skip_serializing_if = "Option::is_none")]
            pits: Option<[Option<i8>; 6]>,
        }
        let pits = self.pits.map(|pits| pits.map(|margin| margin.map(Margin::get)));
        let (position, margin) = (self.position.to_string(), self.margin.get());
        Json { position, margin, pit: self.pit, pits }.serialize(serializer)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: the mover ", self.position)?;
        let stones = self.margin.get().abs();
        match self.margin.outcome() {
            Outcome::Win => write!(f, "wins by {stones}")?,
            Outcome::Draw => write!(f, "draws")?,
            Outcome::Loss => write!(f, "loses by {stones}")?,
        }
        match self.pit {
            Some(pit) => write!(f, ", with pit {pit}")?,
            None => write!(f, "; the game is over")?,
        }
        for (pit, margin) in Pit::ALL.iter().zip(self.pits.iter().flatten()) {
            if let Some(margin) = margin {
                write!(f, "\n  pit {pit}: {:>3}", margin.to_string())?;
            }
        }
        Ok(())
    }
}
