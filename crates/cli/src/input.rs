//! Reading positions and saved games.

use std::{
    fmt,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    iter,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use kalah::{GameRecord, Link, LinkError, LoadError, MAX_SAVE_BYTES, Position, Shared};

use crate::failure::Refused;

/// Far longer than any position, however it is spaced.
const MAX_LINE_BYTES: usize = 4096;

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

/// The `POSITION…` arguments.
#[derive(clap::Args)]
pub struct Positions {
    /// Fourteen counts: the mover's pits and store, then the other side's
    /// [default: one a line from standard input]
    #[arg(value_name = "POSITION")]
    arguments: Vec<String>,
}

impl Positions {
    /// The positions in order, each read only when it is asked for.
    pub fn read(&self) -> impl Iterator<Item = Result<(Origin, Position)>> {
        let texts: Box<dyn Iterator<Item = Result<(Origin, String)>>> = if self.arguments.is_empty()
        {
            Box::new(standard_input_lines())
        } else {
            Box::new((1..).map(Origin::Argument).zip(self.arguments.clone()).map(Ok))
        };
        texts.map(|read| {
            let (origin, text) = read?;
            Ok((origin, text.parse().map_err(|cause| Refused::at(origin, cause))?))
        })
    }
}

fn standard_input_lines() -> impl Iterator<Item = Result<(Origin, String)>> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    let mut input = BufReader::new(
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(io::stdin()),
    );
    let mut number = 0;
    iter::from_fn(move || {
        loop {
            number += 1;
            let origin = Origin::Line(number);
            let mut bytes = Vec::new();
            let read = input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes);
            let text = String::from_utf8_lossy(&bytes);
            return Some(match read.context("cannot read standard input") {
                Ok(0) => return None,
                Ok(length) if length > MAX_LINE_BYTES => {
                    Err(Refused::at(origin, format!("it is over {MAX_LINE_BYTES} bytes long"))
                        .into())
                }
                Ok(_) if text.trim().is_empty() => continue,
                Ok(_) => Ok((origin, text.into_owned())),
                Err(error) => Err(error),
            });
        }
    })
}

/// The `FILE` argument.
#[derive(clap::Args)]
pub struct GameFile {
    /// A saved game, a link to a game, or - for standard input
    #[arg(value_name = "FILE")]
    path: PathBuf,
}

impl GameFile {
    /// Reads and checks the game.
    pub fn load(&self) -> Result<GameRecord> {
        let link = self.path.to_str().filter(|text| Link::is_meant_by(text) && !self.path.exists());
        if let Some(link) = link {
            return game_in("the argument", link);
        }
        let (name, source): (_, io::Result<Box<dyn Read>>) = if self.path == Path::new("-") {
            ("standard input".to_owned(), Ok(Box::new(io::stdin())))
        } else {
            (printable(&self.path), File::open(&self.path).map(|file| Box::new(file) as _))
        };
        let mut bytes = Vec::new();
        source
            .and_then(|source| source.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(Refused::at(name, LoadError::TooLarge).into());
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        game_in(&name, &text)
    }
}

fn game_in(name: &str, text: &str) -> Result<GameRecord> {
    if !Link::is_meant_by(text) {
        return Ok(GameRecord::from_json(text).map_err(|cause| Refused::at(name, cause))?);
    }
    match Shared::read(text).map_err(|cause| Refused::at(name, cause))? {
        Shared::Game(record) => Ok(record),
        Shared::Position(board) => {
            let cause = format!("the link holds no moves, only the position {}", board.position());
            Err(Refused::at(name, cause).into())
        }
        _ => Err(Refused::at(name, LinkError::NoGame).into()),
    }
}

/// A path with nothing in it that could steer a terminal.
pub fn printable(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, "\u{fffd}")
}
