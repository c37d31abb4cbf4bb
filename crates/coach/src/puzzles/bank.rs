//! The project's puzzles, as `puzzles.txt` lists them. A puzzle's id is its number there, from 1,
//! so the list only ever grows at its end.

use super::Puzzle;

/// The file's last line is this prefix and the number of games that have been searched.
const END: &str = "games ";
/// Daily puzzles are drawn from this many at the start of the list, so that a longer list changes
/// no day's puzzle.
const DAILY_AMONG: usize = 2000;
/// The step between consecutive days' puzzles. Being prime, the step visits every candidate before
/// repeating any.
const DAILY_STRIDE: usize = 7919;

/// Every puzzle.
#[derive(Clone, Debug, Default)]
pub struct Bank {
    /// In the order of their ids.
    pub puzzles: Vec<Puzzle>,
    /// How many simulated games the puzzles were drawn from.
    pub games: u32,
}

impl Bank {
    /// `None` if the text is cut short, or is anything else.
    pub fn read(text: &str) -> Option<Self> {
        let mut puzzles = Vec::new();
        for line in text.lines() {
            match line.strip_prefix(END) {
                Some(games) => return Some(Self { puzzles, games: games.parse().ok()? }),
                None => puzzles.push(Puzzle::read(line)?),
            }
        }
        None
    }

    /// The text of the file.
    pub fn write(&self) -> String {
        let mut lines: Vec<_> = self.puzzles.iter().map(Puzzle::to_string).collect();
        lines.push(format!("{END}{}\n", self.games));
        lines.join("\n")
    }

    /// The puzzle with this id.
    pub fn get(&self, id: u32) -> Option<&Puzzle> {
        self.puzzles.get((id as usize).checked_sub(1)?)
    }

    /// Each puzzle with its id.
    pub fn numbered(&self) -> impl Iterator<Item = (u32, &Puzzle)> {
        (1..).zip(&self.puzzles)
    }

    /// The id of a day's puzzle, which is of neither the easiest grade nor the hardest. Days count
    /// from 1 January 1970.
    pub fn daily(&self, day: u32) -> Option<u32> {
        let ids = || self.numbered().take(DAILY_AMONG).filter(|it| matches!(it.1.grade, 2..=4));
        let count = ids().count();
        Some(ids().nth((day as usize).checked_rem(count)? * DAILY_STRIDE % count)?.0)
    }
}
