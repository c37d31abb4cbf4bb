//! The game that a command is given.

use std::path::{Path, PathBuf};

use anyhow::Result;
use kalah::GameRecord;
use reader::Refusal;

use super::source::{STANDARD_INPUT, Source};
use crate::failure::Refused;

#[derive(clap::Args)]
pub struct GameArguments {
    /// A saved game, a link or a list of pits; a file that holds one; or - for standard input
    /// [default: -]
    #[arg(value_name = "GAME", allow_negative_numbers = true)]
    arguments: Vec<PathBuf>,
}

impl GameArguments {
    /// Reads and checks the game.
    pub fn load(&self) -> Result<GameRecord> {
        let words: Vec<_> = self.arguments.iter().map(|it| it.to_string_lossy()).collect();
        let path = match &self.arguments[..] {
            [] => Path::new(STANDARD_INPUT),
            [path] if names_file(path) => path,
            _ => {
                return Ok(reader::game(&words.join(" "))
                    .map_err(|cause| Refused::at("the argument", cause))?);
            }
        };
        let mut source = Source::open(path)?;
        Ok(reader::game(&source.rest()?).map_err(|cause| Refused::at(source.name, cause))?)
    }
}

/// Whether an argument is a file's name, even if there is no such file, rather than the input itself.
pub fn names_file(argument: &Path) -> bool {
    let text = argument.to_string_lossy();
    let is_input = || match reader::anything(&text) {
        Ok(_) => true,
        Err(_) if text.contains(' ') && !text.contains(['.', '/']) => true,
        Err(Refusal::Unknown) => false,
        // A name such as game-2.json has digits too.
        Err(_) => {
            reader::numbers_in(&text).is_some()
                || text.contains([',', '{', '#', '%'])
                || text.contains("://")
        }
    };
    argument == STANDARD_INPUT || argument.exists() || !is_input()
}
