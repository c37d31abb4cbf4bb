//! `mancala review`: every move of a game, judged exactly.

use std::fmt;

use anyhow::{Context, Result};
use coach::{Explanation, Facts, Known, Review, Verdict};
use kalah::{GameRecord, Line, Pit, Side, Sowing};
use serde::Serialize;
use words::{English, Words};

use crate::{
    input::GameArguments,
    output::{self, Output},
    prover::{self, Prover},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    prover: prover::Options,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    game: GameArguments,
}

pub fn run(args: &Args) -> Result<()> {
    let GameRecord { game, fair_start, .. } = args.game.load()?;
    let mut prover = Prover::new(&args.prover)?;
    let mut facts = Facts::default();
    let sowings = game.sowings();
    let mut rows = Vec::new();
    // Moves are proven from last to first, because each proof makes the previous move's cheaper.
    for (index, &sowing) in sowings.iter().enumerate().skip(fair_start.into()).rev() {
        rows.push(loop {
            match judge(&facts, index, sowing) {
                Ok(row) => break row.context("the solver stopped short of a verdict")?,
                Err(query) => {
                    let task = format_args!(
                        "move {} ({} of {} judged)",
                        index + 1,
                        rows.len(),
                        sowings.len()
                    );
                    facts.learn(
                        query.position,
                        (&prover.prove(query.position, query.goal, task)).into(),
                    );
                }
            }
        });
    }
    if !args.output.json {
        output::line("Move  Side    Pit  Margin  Verdict  Best")?;
    }
    rows.iter().rev().try_for_each(|row| args.output.print(row))?;
    if !args.output.json {
        output::line(summary(&facts.review(&game, fair_start.into()), &game))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Row {
    #[serde(rename = "move")]
    number: usize,
    side: Side,
    pit: Pit,
    margin: i8,
    best_margin: i8,
    best: Vec<Pit>,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Why>,
}

#[derive(Serialize)]
struct Why {
    theme: &'static str,
    text: String,
    played: Vec<Pit>,
    better: Vec<Pit>,
    turns: Option<u8>,
}

impl From<&Explanation> for Why {
    fn from(why: &Explanation) -> Self {
        let [played, better] =
            [&why.played, &why.better].map(|line| line.iter().map(|it| it.pit()).collect());
        let text = ui::explanation(why, &Words::english(English));
        Self { theme: why.theme.word(), text, played, better, turns: why.turns }
    }
}

fn judge(facts: &Facts, index: usize, sowing: Sowing) -> Known<Option<Row>> {
    let position = sowing.before().position();
    facts.margin(sowing.after().position())?;
    let (best, best_margin) = (facts.best_pits(position)?, facts.margin(position)?.get());
    let why = facts.explain(sowing)?.map(|why| Why::from(&*why));
    let judgement = facts.judge(sowing);
    Ok(judgement.margin.exact().zip(judgement.verdict()).map(|(margin, verdict)| Row {
        number: index + 1,
        side: sowing.side(),
        pit: sowing.pit(),
        margin: margin.get(),
        best_margin,
        best,
        verdict,
        why,
    }))
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, side, pit, margin, best_margin, verdict, .. } = self;
        write!(f, "{number:>4}  {side:<6}  {pit:>3}  {margin:>+6}  ")?;
        if *verdict == Verdict::Best {
            return f.write_str(verdict.word());
        }
        let best: Vec<_> = self.best.iter().map(Pit::to_string).collect();
        write!(f, "{:<7}  pit {} ({best_margin:+})", verdict.word(), best.join(" or "))?;
        self.why.iter().try_for_each(|why| write!(f, "\n      {}", why.text))
    }
}

fn summary(review: &Review, game: &Line) -> String {
    let tallies = Side::BOTH.map(|side| {
        let [best, slips, mistakes] =
            Verdict::ALL.map(|verdict| review.with_verdict(side, verdict).count());
        format!("{side:<6}  best {best}, slips {slips}, mistakes {mistakes}")
    });
    let turn = match review.turning_move() {
        Some(index) => {
            let sowing = game.sowings()[index];
            format!(
                "The game turned on move {}, when {} sowed pit {}.",
                index + 1,
                sowing.side(),
                sowing.pit()
            )
        }
        None => "No move changed the result.".to_owned(),
    };
    format!(
        "\nMargins are the mover's, with best play from there on.\n{}\n{turn}",
        tallies.join("\n")
    )
}
