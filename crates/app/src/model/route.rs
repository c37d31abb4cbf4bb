//! Where the player is, as plain data and as the text of an address.
//!
//! An address is `#` and a segment for each screen above the game, such as
//! `#/review.LINK.12/retry.LINK.11`. `docs/formats.md` lists the segments.

use kalah::{Board, GameRecord, Line, MAX_FRAGMENT_BYTES, Pit, STONES, Shared, Side, Strength};

use super::{
    lessons::{LESSONS, TaskId},
    puzzle::{PuzzleId, PuzzleRoute, PuzzleSet},
    seats::Seats,
};

/// No journey through the page nests deeper.
const MAX_DEPTH: usize = 8;

const SEATS: [(&str, Seats); 6] = [
    ("computer", Seats::Computer),
    ("friends", Seats::Friends),
    ("bottom", Seats::ByLink(Side::Bottom)),
    ("top", Seats::ByLink(Side::Top)),
    ("lesson", Seats::Lesson),
    ("rows", Seats::Rows),
];
const OVERLAYS: [(&str, Overlay); 3] = [
    ("rules", Overlay::Rules),
    ("opponent", Overlay::Opponent),
    ("preferences", Overlay::Preferences),
];

/// All that it takes to open a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Lesson(TaskId),
    Puzzle(PuzzleRoute),
    Story(StoryRoute),
    Review {
        record: GameRecord,
        selected: Option<usize>,
    },
    Retry(RetryRoute),
    SideGame {
        line: Line,
        level: Strength,
    },
    /// `line` is on the board. It and the variations start where `game` does.
    Analysis {
        seats: Seats,
        game: Line,
        line: Line,
        variations: Vec<Line>,
    },
    Editor(Draft),
    Overlay(Overlay),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RetryRoute {
    pub record: GameRecord,
    /// The move being retried.
    pub index: usize,
    /// The moves that were retried before it.
    pub earlier: Vec<usize>,
    /// Those still to come.
    pub later: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoryRoute {
    pub record: GameRecord,
    /// The move on show; `None` for the story's first, whichever that proves to be.
    pub index: Option<usize>,
    /// Whether only this move is explained, without the rest of the game's story.
    pub is_alone: bool,
}

/// A position that is being set up. Its counts need not total 48 yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    /// In the order of `Cell::all`.
    pub counts: [u8; 14],
    pub mover: Side,
}

/// Something shown over a screen, which Back closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Rules,
    Opponent,
    Preferences,
}

impl Overlay {
    /// Whether it covers the board. The rules are only further down the page.
    pub const fn is_sheet(self) -> bool {
        !matches!(self, Self::Rules)
    }
}

impl Route {
    /// The analysis of a board that no game led to.
    pub fn analysis_of(board: Board) -> Self {
        Self::analysis(Seats::Rows, Line::new(board), Line::new(board))
    }

    pub const fn analysis(seats: Seats, game: Line, line: Line) -> Self {
        Self::Analysis { seats, game, line, variations: Vec::new() }
    }

    /// A game against the computer from a board, in which the player has `own` side's stones.
    pub fn side_game(board: Board, own: Side, level: Strength) -> Self {
        let mover = if board.mover() == own { Side::Bottom } else { Side::Top };
        Self::SideGame { line: Line::new(Board::new(board.position(), mover)), level }
    }

    /// The explanation of one move of a game.
    pub const fn why(record: GameRecord, index: usize) -> Self {
        Self::Story(StoryRoute { record, index: Some(index), is_alone: true })
    }

    /// The routes in an address, outermost first; `None` if any of it is not understood.
    pub(crate) fn read_all(fragment: &str) -> Option<Vec<Self>> {
        let segments = fragment.strip_prefix("#/").filter(|_| fragment.len() <= MAX_FRAGMENT_BYTES);
        let routes: Vec<_> = segments?.split('/').map(Self::read).collect::<Option<_>>()?;
        (routes.len() <= MAX_DEPTH).then_some(routes)
    }

    pub(crate) fn segment(&self) -> String {
        self.fields().trim_end_matches('.').to_owned()
    }

    fn fields(&self) -> String {
        let game = |record: &GameRecord| Shared::Game(record.clone()).fragment();
        let position = |board| Shared::Position(board).fragment();
        match self {
            Self::Lesson(task) => {
                format!("lesson.{}.{}", LESSONS[task.lesson()].name, task.step() + 1)
            }
            Self::Puzzle(PuzzleRoute { id, set }) => {
                format!("puzzle.{}.{}", id.map(|it| it.to_string()).unwrap_or_default(), set.word())
            }
            Self::Review { record, selected } => {
                format!("review.{}.{}", game(record), write_indices(selected.as_slice()))
            }
            Self::Story(StoryRoute { record, index, is_alone }) => {
                let kind = if *is_alone { "why" } else { "story" };
                format!("{kind}.{}.{}", game(record), write_indices(index.as_slice()))
            }
            Self::Retry(RetryRoute { record, index, earlier, later }) => {
                let (earlier, later) = (write_indices(earlier), write_indices(later));
                format!("retry.{}.{}.{earlier}.{later}", game(record), index + 1)
            }
            Self::SideGame { line, level } => {
                format!("side.{}.{}.{}", level.word(), position(line.start()), write_pits(line))
            }
            Self::Analysis { seats, game, line, variations } => {
                let (seats, start) = (name_in(&SEATS, seats), position(game.start()));
                let variations = variations.iter().map(write_pits).collect::<Vec<_>>().join("-");
                format!(
                    "analysis.{seats}.{start}.{}.{}.{variations}",
                    write_pits(game),
                    write_pits(line)
                )
            }
            Self::Editor(Draft { counts, mover }) => {
                format!("setup.{}.{}", mover.word(), counts.map(|it| it.to_string()).join("-"))
            }
            Self::Overlay(overlay) => name_in(&OVERLAYS, overlay).to_owned(),
        }
    }

    fn read(segment: &str) -> Option<Self> {
        // Empty fields at the end are left off, as chat apps would drop their full stops.
        let mut fields = segment.split('.');
        let [kind, a, b, c, d, variations] = [(); 6].map(|()| fields.next().unwrap_or_default());
        Some(match kind {
            "lesson" => {
                let lesson = LESSONS.iter().position(|lesson| lesson.name == a)?;
                Self::Lesson(TaskId::new(lesson, read_index(b)?)?)
            }
            "puzzle" => {
                let id = if a.is_empty() { None } else { Some(PuzzleId::read(a)?) };
                Self::Puzzle(PuzzleRoute { id, set: PuzzleSet::read(b)? })
            }
            "review" => {
                let record = read_game(a)?;
                Self::Review { selected: read_moves(&record, b)?.pop(), record }
            }
            "retry" => {
                let record = read_game(a)?;
                let (index, earlier) = (read_moves(&record, b)?.pop()?, read_moves(&record, c)?);
                // Earlier releases wrote a switch in place of the later moves.
                let later =
                    if matches!(d, "on" | "off") { Vec::new() } else { read_moves(&record, d)? };
                Self::Retry(RetryRoute { record, index, earlier, later })
            }
            "story" | "why" => {
                let record = read_game(a)?;
                let index = read_moves(&record, b)?.pop();
                Self::Story(StoryRoute {
                    record,
                    index,
                    is_alone: kind == "why" && index.is_some(),
                })
            }
            "side" => {
                let level = Strength::named(a)?;
                Self::SideGame { line: read_line(b, c)?, level }
            }
            "analysis" => Self::Analysis {
                seats: named_in(&SEATS, a)?,
                game: read_line(b, c)?,
                line: read_line(b, d)?,
                variations: variations
                    .split_terminator('-')
                    .map(|it| read_line(b, it))
                    .collect::<Option<_>>()?,
            },
            "setup" => {
                let counts =
                    b.split('-').map(|it| it.parse().ok().filter(|&count| count <= STONES));
                let counts = counts.collect::<Option<Vec<u8>>>()?.try_into().ok()?;
                Self::Editor(Draft {
                    counts,
                    mover: Side::BOTH.into_iter().find(|it| it.word() == a)?,
                })
            }
            _ => Self::Overlay(named_in(&OVERLAYS, kind)?),
        })
    }
}

fn name_in<T: PartialEq>(names: &[(&'static str, T)], wanted: &T) -> &'static str {
    names.iter().find(|(_, value)| value == wanted).map_or("", |&(name, _)| name)
}

fn named_in<T: Copy>(names: &[(&str, T)], wanted: &str) -> Option<T> {
    names.iter().find(|&&(name, _)| name == wanted).map(|&(_, value)| value)
}

fn write_pits(line: &Line) -> String {
    line.sowings().iter().map(|sowing| char::from(b'0' + sowing.pit().number())).collect()
}

/// Addresses count from 1, as the page does.
fn write_indices(indices: &[usize]) -> String {
    indices.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join("-")
}

fn read_index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

fn read_moves(record: &GameRecord, numbers: &str) -> Option<Vec<usize>> {
    let played = record.game.sowings().len();
    numbers.split_terminator('-').map(|it| read_index(it).filter(|&index| index < played)).collect()
}

fn read_game(link: &str) -> Option<GameRecord> {
    let Ok(Shared::Game(record)) = Shared::read(&format!("#{link}")) else { return None };
    Some(record)
}

fn read_line(start: &str, pits: &str) -> Option<Line> {
    let Ok(Shared::Position(board)) = Shared::read(&format!("#{start}")) else { return None };
    let mut line = Line::new(board);
    for digit in pits.bytes() {
        line.sow(Pit::new(digit.checked_sub(b'0')?)?).ok()?;
    }
    Some(line)
}
