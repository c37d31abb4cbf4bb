//! The text of a page.

use std::borrow::Cow;

use kalah::{GameRecord, Shared};

/// A page of this many lines takes a few milliseconds to read.
pub const MAX_LINES: usize = 1000;

/// Each line's key and value.
pub fn lines(page: &str) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
    page.lines().map(|line| {
        let (key, value) = line.split_once(' ').unwrap_or((line, ""));
        let unquoted = value.starts_with('"').then(|| serde_json::from_str(value).ok()).flatten();
        (key, unquoted.map_or(Cow::Borrowed(value), Cow::Owned))
    })
}

/// The page without the unwanted keys; `None` if it has none of them.
pub fn without(page: &str, is_unwanted: impl Fn(&str) -> bool) -> Option<String> {
    let is_kept = |line: &&str| !is_unwanted(line.split(' ').next().unwrap_or_default());
    let all = || page.split_inclusive('\n');
    (!all().all(|line| is_kept(&line))).then(|| all().filter(is_kept).collect())
}

/// Lines on their way to the archive.
#[derive(Default)]
pub struct Writer {
    pages: Vec<String>,
    lines: usize,
}

impl Writer {
    /// The key must have no spaces in it.
    pub fn push(&mut self, key: &str, value: &str) {
        if self.lines.is_multiple_of(MAX_LINES) {
            self.pages.push(String::new());
        }
        self.lines += 1;
        let is_plain = !value.contains(|it: char| it == '"' || it.is_control());
        let value =
            if is_plain { value.into() } else { serde_json::Value::from(value).to_string() };
        self.pages.last_mut().expect("a page was begun").extend([key, " ", &value, "\n"]);
    }

    pub fn into_pages(self) -> Vec<String> {
        self.pages
    }
}

/// A game as its link, which is a tenth as long as a save, unless the link would leave something
/// out. The choices for the next game are dropped, as only the game on the board has a use for them.
pub fn write_game(record: &GameRecord) -> String {
    let fits = record.series == kalah::Series::default()
        && record.players != kalah::Players::Followed
        && (record.id.is_some() || record.fair_start == 0);
    if fits { Shared::Game(record.clone()).fragment() } else { record.to_json() }
}

pub fn read_game(value: &str) -> Option<GameRecord> {
    if value.starts_with('k') {
        let Ok(Shared::Game(record)) = Shared::read(&format!("#{value}")) else { return None };
        return Some(record);
    }
    GameRecord::from_json(value).ok()
}
