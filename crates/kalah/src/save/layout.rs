//! The line breaks and spaces of a saved game.

use std::io::{Result, Write};

use serde_json::ser::Formatter;

/// Gives a line to each key of the file and of its board, and keeps all else on its key's line.
/// A pretty-printer would give each move and each pit a line of its own.
#[derive(Default)]
pub(super) struct Layout {
    open_objects: usize,
    /// How many of the open objects, from the outermost, have a line for each key.
    multiline_objects: usize,
    after_board_key: bool,
}

impl Layout {
    fn is_multiline(&self) -> bool {
        self.open_objects == self.multiline_objects
    }

    /// A new line indented to `depth` in a multiline object, or else a space.
    fn gap<W: ?Sized + Write>(&self, writer: &mut W, depth: usize) -> Result<()> {
        if !self.is_multiline() {
            return writer.write_all(b" ");
        }
        writer.write_all(b"\n")?;
        (0..depth).try_for_each(|_| writer.write_all(b"  "))
    }
}

impl Formatter for Layout {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        text: &str,
    ) -> Result<()> {
        self.after_board_key = text == "board";
        writer.write_all(text.as_bytes())
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, writer: &mut W, first: bool) -> Result<()> {
        if first { Ok(()) } else { writer.write_all(b", ") }
    }

    fn begin_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> Result<()> {
        if self.open_objects == 0 || self.after_board_key {
            self.multiline_objects += 1;
        }
        self.open_objects += 1;
        writer.write_all(b"{")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, writer: &mut W, first: bool) -> Result<()> {
        if !first {
            writer.write_all(b",")?;
        }
        self.gap(writer, self.open_objects)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, writer: &mut W) -> Result<()> {
        writer.write_all(b": ")
    }

    fn end_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> Result<()> {
        self.gap(writer, self.open_objects - 1)?;
        if self.is_multiline() {
            self.multiline_objects -= 1;
        }
        self.open_objects -= 1;
        writer.write_all(b"}")
    }
}
