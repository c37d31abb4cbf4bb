//! The positions that a command is given.

use std::{
    fmt,
    io::{self, Write},
    iter,
    path::{Path, PathBuf},
};

use anyhow::Result;
use kalah::{LinkError, LoadError, Position, PositionError, Quoted, Side};
use reader::Refusal;

use super::{
    game::names_file,
    source::{STANDARD_INPUT, Source},
};
use crate::failure::Refused;

/// Far longer than any position, however it is spaced.
const MAX_LINE_BYTES: usize = 4096;
/// An argument with more numbers than one side's pits and store is taken for a whole position.
const MOST_IN_A_PART: usize = 7;
/// Enough lines to tell a list from a mail.
const LINES_TO_JUDGE: usize = 100;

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
        let are_files = self.arguments.iter().all(|it| it.is_file());
        let groups =
            self.arguments.chunk_by(move |one, next| !are_files && is_part(one) && is_part(next));
        let given = (1..).zip(groups).flat_map(|(number, group)| read_group(number, group));
        let unnamed = self.arguments.is_empty().then(|| read_file(None));
        given.chain(unnamed.into_iter().flatten())
    }
}

/// Whether an argument is a piece of a position that the shell split: a few counts, or a mistyped
/// count.
fn is_part(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    let is_short = text.chars().count() <= "48,".len();
    text != STANDARD_INPUT && reader::numbers_in(&text).map_or(is_short, |it| it <= MOST_IN_A_PART)
}

fn read_group(number: usize, group: &[PathBuf]) -> Box<dyn Iterator<Item = Found>> {
    let (origin, words) = (Origin::Argument(number), group.iter().map(|it| it.to_string_lossy()));
    let found = match (reader::position(&words.collect::<Vec<_>>().join(" ")), group) {
        (Ok((position, _)), _) => Ok((origin, position)),
        (Err(_), [path]) if path == STANDARD_INPUT || path.exists() => {
            return read_file(Some(path));
        }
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

fn read_file(path: Option<&Path>) -> Box<dyn Iterator<Item = Found>> {
    match Source::open(path.unwrap_or(Path::new(STANDARD_INPUT))) {
        Ok(source) => {
            let mut lines = Lines {
                source,
                number: 0,
                is_named: path.is_some(),
                has_answered: false,
                has_title: false,
            };
            Box::new(iter::from_fn(move || lines.next_position().transpose()))
        }
        Err(error) => Box::new(iter::once(Err(error))),
    }
}

struct Lines {
    source: Source,
    number: usize,
    /// Whether the source was named in an argument. Unnamed standard input is never read ahead,
    /// because the sender may be waiting for each answer.
    is_named: bool,
    has_answered: bool,
    has_title: bool,
}

impl Lines {
    fn next_position(&mut self) -> Result<Option<(Origin, Position)>> {
        while let Some(line) = self.source.line(MAX_LINE_BYTES + 1)? {
            self.number += 1;
            let origin = Origin::Line(self.number);
            if line.len() > MAX_LINE_BYTES {
                return Err(
                    Refused::at(origin, format!("it is over {MAX_LINE_BYTES} bytes long")).into()
                );
            }
            let read = match reader::position(&line) {
                Err(Refusal::Game(LoadError::Empty)) => continue,
                Err(_) if reader::is_title(&line) && self.is_above_list()? => {
                    self.has_title = true;
                    // A position mistyped beyond recognition must not vanish in silence.
                    let _ = writeln!(io::stderr(), "mancala: {origin}: passed over as a title");
                    continue;
                }
                Err(_) if reader::is_title(&line) && (self.has_answered || !self.is_named) => {
                    let cause = format!(
                        "{} is words, not a position; a title is passed over only at the top of a file that is named, or given as -",
                        Quoted::new(&line)
                    );
                    return Err(Refused::at(origin, cause).into());
                }
                Err(cause) if !self.has_answered && self.may_go_on(&line, &cause) => {
                    read_as_one(&line, &self.source.rest()?, cause)
                }
                read => read,
            };
            self.has_answered = true;
            return Ok(Some((origin, read.map_err(|cause| Refused::at(origin, cause))?.0)));
        }
        Ok(None)
    }

    /// Whether a list of positions is yet to begin, rather than a mail with a single link in it.
    fn is_above_list(&mut self) -> Result<bool> {
        if self.has_answered || !self.is_named {
            return Ok(false);
        }
        Ok(self.has_title || is_list(&self.source.peek()?))
    }

    /// Whether a first line that was refused may be the start of a save, a mail or a wrapped link.
    fn may_go_on(&self, line: &str, cause: &Refusal) -> bool {
        match cause {
            Refusal::Game(LoadError::Syntax { .. }) | Refusal::Link(LinkError::CutShort) => true,
            Refusal::Position(PositionError::Count { .. }) => false,
            _ => self.is_named && !has_many_numbers(line),
        }
    }
}

/// Whether the lines below any further titles begin with counts, or are all positions.
fn is_list(text: &str) -> bool {
    let is_blank = |line: &&str| reader::numbers_in(line) == Some(0);
    let lines = text.split(['\n', '\r']).filter(|it| !is_blank(it)).take(LINES_TO_JUDGE);
    let mut rows = lines.skip_while(|it| reader::is_title(it)).peekable();
    rows.peek()
        .copied()
        .is_some_and(|first| has_many_numbers(first) || rows.all(|it| reader::position(it).is_ok()))
}

/// Reads the whole input as a single position, after its first line alone was refused with `cause`.
fn read_as_one(line: &str, rest: &str, cause: Refusal) -> Result<(Position, Side), Refusal> {
    let has_counts = rest
        .split(['\n', '\r'])
        .any(|it| reader::numbers_in(it).is_some() && reader::position(it).is_ok());
    match reader::position(&format!("{line}\n{rest}")) {
        Ok(found) if !has_counts => Ok(found),
        Ok(_) | Err(Refusal::Position(_) | Refusal::Unknown) => Err(cause),
        Err(whole) => Err(whole),
    }
}

fn has_many_numbers(line: &str) -> bool {
    reader::numbers_in(line).is_some_and(|it| it > MOST_IN_A_PART)
}
