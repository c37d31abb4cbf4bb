//! The positions of `cases/solved-*.tsv`.

use anyhow::Result;
use kalah::Position;
use xshell::Shell;

/// A position, and the known margin after each pit.
pub struct SolvedCase {
    pub position: Position,
    pub pits: [Option<i64>; 6],
}

impl SolvedCase {
    /// The cases of one stage of the game: `late`, `middle`, `early` or `opening`.
    pub fn read_all(shell: &Shell, stage: &str) -> Result<Vec<Self>> {
        let text = shell.read_file(format!("cases/solved-{stage}.tsv"))?;
        text.lines().skip(1).map(Self::parse).collect()
    }

    fn parse(row: &str) -> Result<Self> {
        let mut fields = row.split('\t');
        let position = fields.next().unwrap_or_default().parse()?;
        Ok(Self { position, pits: std::array::from_fn(|_| fields.next()?.parse().ok()) })
    }

    pub fn margin(&self) -> Option<i64> {
        self.pits.into_iter().flatten().max()
    }
}
