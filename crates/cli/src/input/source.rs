//! The text of a file or of standard input.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    mem,
    path::Path,
};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use kalah::{LoadError, MAX_SAVE_BYTES};

use crate::{failure::Refused, output::printable};

pub const STANDARD_INPUT: &str = "-";

pub struct Source {
    /// The source's name in error messages.
    pub name: String,
    text: Box<dyn BufRead>,
    is_after_carriage_return: bool,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        let (name, bytes): (_, Box<dyn Read>) = if path == STANDARD_INPUT {
            ("standard input".to_owned(), Box::new(io::stdin()))
        } else {
            let name = printable(path);
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
            (name, Box::new(file))
        };
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(bytes);
        Ok(Self { name, text: Box::new(BufReader::new(text)), is_after_carriage_return: false })
    }

    /// The unread text. Fails if the text is longer than a saved game may be.
    pub fn rest(&mut self) -> Result<String> {
        let mut bytes = Vec::new();
        let read = self.text.by_ref().take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes);
        if read.with_context(|| format!("cannot read {}", self.name))? > MAX_SAVE_BYTES {
            return Err(Refused::at(&self.name, LoadError::TooLarge).into());
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    /// The start of the unread text, which stays unread.
    pub fn peek(&mut self) -> Result<String> {
        let mut bytes = Vec::new();
        let read = self.text.by_ref().take(MAX_SAVE_BYTES as u64).read_to_end(&mut bytes);
        read.with_context(|| format!("cannot read {}", self.name))?;
        let start = String::from_utf8_lossy(&bytes).into_owned();
        let rest = mem::replace(&mut self.text, Box::new(io::empty()));
        self.text = Box::new(Cursor::new(bytes).chain(rest));
        Ok(start)
    }

    /// The next line, whichever way it ends, but no more than `limit` bytes of it. It does not wait
    /// for anything after the line's end, so that a program can ask and be answered in turn.
    pub fn line(&mut self, limit: usize) -> Result<Option<String>> {
        let mut line = Vec::new();
        for byte in self.text.by_ref().bytes() {
            let byte = byte.with_context(|| format!("cannot read {}", self.name))?;
            let is_second_half = byte == b'\n' && self.is_after_carriage_return;
            self.is_after_carriage_return = byte == b'\r';
            match byte {
                _ if is_second_half => {}
                b'\n' | b'\r' => return Ok(Some(String::from_utf8_lossy(&line).into_owned())),
                _ if line.len() == limit => break,
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
    }
}
