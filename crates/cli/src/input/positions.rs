//! The positions that a command is given.

use std::{
    fmt,
    io::{self, IsTerminal},
    iter,
    path::{Path, PathBuf},
};

use anyhow::Result;
use kalah::{LoadError, Position, Quoted, Side};
use reader::Refusal;

use super::{
    game::names_file,
    source::{STANDARD_INPUT, Source},
};
use crate::failure::Refused;

/// Far longer than any position, however it is spaced.
const MAX_LINE_BYTES: usize = 4096;
/// More numbers than a side's pits and store are meant as a whole position.
const MOST_IN_A_PART: usize = 7;

/// Where a position came from, counted from 1.
#[derive(Clone, Copy)]
pub enum Origin {
    Argument(usize),
    Line(usize),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Argument(number) => write!(f, "position {number}"),
            Self::Line(number) => write!(f, "line {number}"),
        }
    }
}

type Found = Result<(Origin, Position)>;

#[derive(clap::Args)]
pub struct Positions {
    /// Fourteen counts (the mover's pits and store, then the other side's), a link or a saved game;
    /// a file of these, one a line; or - for standard input [default: -]
    #[arg(value_name = "POSITION", allow_negative_numbers = true)]
    arguments: Vec<PathBuf>,
}

impl Positions {
    /// The positions in order, each read only when it is asked for.
    pub fn read(&self) -> impl Iterator<Item = Found> {
        // The shell splits a position that is written with spaces.
        let groups = self.arguments.chunk_by(|one, next| is_part(one) && is_part(next));
        let given = (1..).zip(groups).flat_map(|(number, group)| read_group(number, group));
        given.chain(
            self.arguments
                .is_empty()
                .then(|| read_file(Path::new(STANDARD_INPUT)))
                .into_iter()
                .flatten(),
        )
    }
}

fn is_part(argument: &Path) -> bool {
    let numbers = reader::numbers_in(&argument.to_string_lossy());
    argument != STANDARD_INPUT && numbers.is_some_and(|it| it <= MOST_IN_A_PART)
}

fn read_group(number: usize, group: &[PathBuf]) -> Box<dyn Iterator<Item = Found>> {
    let (origin, words) = (Origin::Argument(number), group.iter().map(|it| it.to_string_lossy()));
    let found = match (reader::position(&words.collect::<Vec<_>>().join(" ")), group) {
        (Ok((position, _)), _) => Ok((origin, position)),
        (Err(_), [path]) if path == STANDARD_INPUT || path.exists() => return read_file(path),
        (Err(_), [path]) if names_file(path) => Err(Refused::at(
            origin,
            format!(
                "{} is not a position, and there is no such file",
                Quoted::new(&path.to_string_lossy())
            ),
        )
        .into()),
        (Err(cause), _) => Err(Refused::at(origin, cause).into()),
    };
    Box::new(iter::once(found))
}

fn read_file(path: &Path) -> Box<dyn Iterator<Item = Found>> {
    match Source::open(path) {
        Ok(source) => {
            let is_typed = path == STANDARD_INPUT && io::stdin().is_terminal();
            let mut lines = Lines { source, number: 0, may_be_one_text: !is_typed };
            Box::new(iter::from_fn(move || lines.next_position().transpose()))
        }
        Err(error) => Box::new(iter::once(Err(error))),
    }
}

struct Lines {
    source: Source,
    number: usize,
    /// Until a line has been a position, it may all be one: a save, or a link in a mail.
    may_be_one_text: bool,
}

impl Lines {
    fn next_position(&mut self) -> Result<Option<(Origin, Position)>> {
        while let Some(line) = self.source.line(MAX_LINE_BYTES + 1)? {
            self.number += 1;
            let (origin, numbers) = (Origin::Line(self.number), reader::numbers_in(&line));
            if line.len() > MAX_LINE_BYTES {
                return Err(
                    Refused::at(origin, format!("it is over {MAX_LINE_BYTES} bytes long")).into()
                );
            }
            let (position, _) = match reader::position(&line) {
                Ok(found) => found,
                Err(Refusal::Game(LoadError::Empty)) => continue,
                Err(cause)
                    if self.may_be_one_text && numbers.is_none_or(|it| it <= MOST_IN_A_PART) =>
                {
                    self.read_as_one(&line, cause).map_err(|cause| Refused::at(origin, cause))?
                }
                Err(cause) => return Err(Refused::at(origin, cause).into()),
            };
            self.may_be_one_text = false;
            return Ok(Some((origin, position)));
        }
        Ok(None)
    }

    /// Reads on from a first line that is no position by itself, for this reason.
    fn read_as_one(&mut self, line: &str, cause: Refusal) -> Result<(Position, Side), Refusal> {
        let Ok(rest) = self.source.rest() else { return Err(cause) };
        reader::position(&format!("{line}\n{rest}")).map_err(|whole| match whole {
            // It is a list after all, and its first line is at fault.
            Refusal::Position(_) | Refusal::Unknown => cause,
            whole => whole,
        })
    }
}
