//! What the making of the book has found so far, kept on disk so that it can be resumed.
//!
//! A line is a finding: `solved POSITION MARGIN PITS` for one best pit, `solved-fully` likewise for
//! all of them, or `tried POSITION NODES PIT`, where `-` stands for a pit that was not needed.

use std::{
    collections::{HashMap, HashSet},
    fs::{self, File},
    io::Write,
    path::Path,
};

use anyhow::{Context, Result};
use engine::{Book, BookEntry, Margin};
use kalah::{Pit, Position};

use super::trial::Trial;

pub struct Journal {
    file: File,
    solved: Book,
    solved_fully: HashSet<Position>,
    trials: HashMap<Position, Trial>,
}

impl Journal {
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display();
        let file = File::options().create(true).append(true).open(path);
        let file = file.with_context(|| format!("cannot open {name}"))?;
        let text = fs::read_to_string(path)?;
        // An interrupted run may have left half a line.
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        file.set_len(whole.len() as u64)?;
        let (solved, solved_fully, trials) = Default::default();
        let mut journal = Self { file, solved, solved_fully, trials };
        for line in whole.lines() {
            journal.learn(line).with_context(|| format!("{name} has a bad line: {line}"))?;
        }
        Ok(journal)
    }

    /// The position's entry, if it is solved as fully as is asked.
    pub fn entry(&self, position: Position, fully: bool) -> Option<BookEntry> {
        self.solved.get(position).filter(|_| !fully || self.solved_fully.contains(&position))
    }

    pub const fn solved(&self) -> &Book {
        &self.solved
    }

    pub fn trial(&self, position: Position) -> Option<Trial> {
        self.trials.get(&position).copied()
    }

    pub fn add_entry(&mut self, entry: BookEntry, fully: bool) -> Result<()> {
        let kind = if fully { "solved-fully" } else { "solved" };
        let pits: String = entry.pits().map(|pit| pit.to_string()).collect();
        self.add(&format!("{kind} {} {} {pits}\n", entry.position(), entry.margin()))
    }

    pub fn add_trial(&mut self, position: Position, trial: Trial) -> Result<()> {
        let pit = trial.pit.map_or_else(|| "-".to_owned(), |pit| pit.to_string());
        self.add(&format!("tried {position} {} {pit}\n", trial.nodes))
    }

    fn add(&mut self, line: &str) -> Result<()> {
        self.learn(line).with_context(|| format!("cannot read back {line}"))?;
        Ok(self.file.write_all(line.as_bytes())?)
    }

    fn learn(&mut self, line: &str) -> Option<()> {
        let [kind, position, number, pits] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let position = position.parse().ok()?;
        let pits: Vec<_> =
            pits.bytes().filter_map(|digit| Pit::new(digit.checked_sub(b'0')?)).collect();
        match kind {
            "tried" => {
                let trial = Trial { nodes: number.parse().ok()?, pit: pits.first().copied() };
                self.trials.insert(position, trial);
            }
            "solved" | "solved-fully" => {
                let margin = Margin::new(number.parse().ok()?)?;
                self.solved.insert(BookEntry::new(position, margin, &pits)?);
                self.solved_fully.extend((kind == "solved-fully").then_some(position));
            }
            _ => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn findings_outlast_a_run_that_was_cut_off_in_mid_line() {
        let shell = xshell::Shell::new().unwrap();
        let folder = shell.create_temp_dir().unwrap();
        let path = folder.path().join("journal");
        let entry = BookEntry::new(Position::START, Margin::DRAW, &Pit::ALL[1..3]).unwrap();
        let trial = Trial { nodes: 12, pit: None };

        let mut journal = Journal::open(&path).unwrap();
        journal.add_entry(entry, false).unwrap();
        journal.file.write_all(b"tried 4,4").unwrap();
        Journal::open(&path).unwrap().add_trial(Position::START, trial).unwrap();

        let journal = Journal::open(&path).unwrap();
        assert_eq!(
            [false, true].map(|fully| journal.entry(Position::START, fully)),
            [Some(entry), None]
        );
        assert_eq!(journal.trial(Position::START), Some(trial));
    }
}
