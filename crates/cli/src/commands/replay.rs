//! `mancala replay`: check a saved game and show it.

use std::fmt;

use anyhow::Result;
use kalah::{Board, Game, Side, Sowing, Then, Winner};
use serde::Serialize;

use crate::{
    input::GameArguments,
    output::{self, Output},
};

#[derive(clap::Args)]
pub struct Args {
    /// Print only the list of its pits, which every command that takes a game reads
    #[arg(long, conflicts_with = "json")]
    pits: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    game: GameArguments,
}

#[derive(Serialize)]
struct Replay {
    moves: usize,
    board: Board,
    to_move: Option<Side>,
    winner: Option<&'static str>,
    #[serde(skip)]
    game: Game,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.game.load()?.game;
    if args.pits {
        return Ok(output::line(reader::pit_list(&game))?);
    }
    let board = game.board();
    let winner = board.winner().map(|winner| match winner {
        Winner::Side(side) => side.word(),
        Winner::Draw => "draw",
    });
    let moves = game.sowings().len();
    Ok(args.output.print(&Replay { moves, board, to_move: board.to_move(), winner, game })?)
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves == 0 {
            writeln!(f, "No moves yet.")?;
        }
        for (number, &sowing) in (1..).zip(self.game.sowings()) {
            write_sowing(f, number, sowing)?;
        }
        writeln!(f)?;
        write_board(f, self.board)?;
        writeln!(f)?;
        let store = |side| self.board.store(side);
        match self.board.winner() {
            None => write!(f, "The {} side is to move.", self.board.mover()),
            Some(Winner::Draw) => write!(f, "A draw, 24–24."),
            Some(Winner::Side(side)) => {
                write!(f, "The {side} side wins {}–{}.", store(side), store(side.other()))
            }
        }
    }
}

fn write_sowing(f: &mut fmt::Formatter<'_>, number: usize, sowing: Sowing) -> fmt::Result {
    write!(f, "{number:>3}. {:<6} pit {}", sowing.side(), sowing.pit())?;
    if let Some(capture) = sowing.capture() {
        write!(f, ", captures {}", capture.total)?;
    }
    if sowing.then() == Then::Again {
        write!(f, ", extra turn")?;
    }
    if let Some((side, stones)) = sowing.sweep() {
        write!(f, ", {side} sweeps {stones}")?;
    }
    writeln!(f)
}

fn write_board(f: &mut fmt::Formatter<'_>, board: Board) -> fmt::Result {
    let row = |pits: [u8; 6]| pits.map(|count| format!("{count:>4}")).concat();
    let mut top = board.pits(Side::Top);
    top.reverse();
    writeln!(f, "   pit     {}", row([6, 5, 4, 3, 2, 1]))?;
    writeln!(f, "   top [{:>2}]{}", board.store(Side::Top), row(top))?;
    writeln!(
        f,
        "bottom     {}  [{:>2}]",
        row(board.pits(Side::Bottom)),
        board.store(Side::Bottom)
    )?;
    writeln!(f, "   pit     {}", row([1, 2, 3, 4, 5, 6]))
}
