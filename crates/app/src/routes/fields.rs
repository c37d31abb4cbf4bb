//! The fields of each route's segment, which full stops keep apart.

use coach::openings::Seat;
use kalah::{GameRecord, Line, Players, STONES, Shared, Side, Strength};

use super::{
    AnalysisRoute, ExplorerRoute, GameRoute, LessonRoute, QuizRoute, RetryRoute, SideChoiceRoute,
    SideGameRoute,
};
use crate::model::{
    Draft, PuzzleChoice, PuzzleId, PuzzleSet, QuizTopic, Seats,
    lessons::{STEPS, TaskId},
    path::Round,
};

const SEATS: [Seats; 7] = [
    Seats::Computer,
    Seats::Friends,
    Seats::ByLink(Side::Bottom),
    Seats::ByLink(Side::Top),
    Seats::Lesson,
    Seats::Followed,
    Seats::Rows,
];

/// Goes after the link of a followed game, which a link cannot tell from two friends'.
const FOLLOWED: &str = "-followed";

pub trait Fields: Sized {
    fn write(&self) -> String;
    /// Fields that the address lacks are empty.
    fn read(fields: [&str; 5]) -> Option<Self>;
}

/// For a screen whose word is its whole segment.
impl Fields for () {
    fn write(&self) -> String {
        String::new()
    }

    fn read(_: [&str; 5]) -> Option<Self> {
        Some(())
    }
}

impl Fields for LessonRoute {
    fn write(&self) -> String {
        let solved: Vec<_> = (0..STEPS).filter(|&step| self.solved[step]).collect();
        format!("{}.{}.{}", self.task.lesson(), self.task.step() + 1, write_indices(&solved))
    }

    fn read([lesson, step, solved, ..]: [&str; 5]) -> Option<Self> {
        let mut route = Self::from(TaskId::new(lesson.parse().ok()?, read_index(step)?)?);
        for step in solved.split_terminator('-') {
            *route.solved.get_mut(read_index(step)?)? = true;
        }
        Some(route)
    }
}

impl Fields for PuzzleChoice {
    fn write(&self) -> String {
        let (id, round) = (self.id.map(|it| it.to_string()), self.round.map(write_round));
        [id.unwrap_or_default(), self.set.word(), round.unwrap_or_default()].join(".")
    }

    fn read([id, set, round, ..]: [&str; 5]) -> Option<Self> {
        let id = if id.is_empty() { None } else { Some(PuzzleId::read(id)?) };
        let round = if round.is_empty() { None } else { Some(read_round(round)?) };
        Some(Self { id, set: PuzzleSet::read(set)?, round })
    }
}

impl Fields for QuizRoute {
    fn write(&self) -> String {
        let seed = self.seed.map(|it| it.to_string()).unwrap_or_default();
        format!("{}.{}.{seed}", self.topic.word(), write_round(self.round))
    }

    fn read([topic, round, seed, ..]: [&str; 5]) -> Option<Self> {
        let seed = if seed.is_empty() { None } else { Some(seed.parse().ok()?) };
        Some(Self { topic: QuizTopic::named(topic)?, seed, round: read_round(round)? })
    }
}

impl Fields for ExplorerRoute {
    fn write(&self) -> String {
        format!("{}.{}", Seat::of(Side::Bottom, &self.0).word(), self.0.digits())
    }

    fn read([seat, pits, ..]: [&str; 5]) -> Option<Self> {
        Line::from_digits(Seat::named(seat)?.start(), pits).map(Self)
    }
}

impl Fields for Seat {
    fn write(&self) -> String {
        self.word().to_owned()
    }

    fn read([seat, ..]: [&str; 5]) -> Option<Self> {
        Self::named(seat)
    }
}

impl Fields for GameRoute {
    fn write(&self) -> String {
        format!("{}.{}", write_game(&self.record), write_indices(self.index.as_slice()))
    }

    fn read([game, index, ..]: [&str; 5]) -> Option<Self> {
        let record = read_game(game)?;
        Some(Self { index: read_indices(&record, index)?.pop(), record })
    }
}

impl Fields for RetryRoute {
    fn write(&self) -> String {
        let (earlier, later) = (write_indices(&self.earlier), write_indices(&self.later));
        format!("{}.{}.{earlier}.{later}", write_game(&self.record), self.index + 1)
    }

    fn read([game, index, earlier, later, _]: [&str; 5]) -> Option<Self> {
        let record = read_game(game)?;
        // Addresses that players have kept may hold a switch in place of the later moves.
        let later = if matches!(later, "on" | "off") { "" } else { later };
        Some(Self {
            index: read_indices(&record, index)?.pop()?,
            earlier: read_indices(&record, earlier)?,
            later: read_indices(&record, later)?,
            record,
        })
    }
}

impl Fields for SideGameRoute {
    fn write(&self) -> String {
        format!("{}.{}.{}", self.level.word(), write_start(&self.line), self.line.digits())
    }

    fn read([level, start, pits, ..]: [&str; 5]) -> Option<Self> {
        Some(Self { line: read_line(start, pits)?, level: Strength::named(level)? })
    }
}

impl Fields for SideChoiceRoute {
    fn write(&self) -> String {
        let board = Shared::Position(self.board).fragment();
        [self.level.word(), &board, seats_word(self.seats), self.own.word()].join(".")
    }

    fn read([level, board, seats, own, _]: [&str; 5]) -> Option<Self> {
        Some(Self {
            board: read_line(board, "")?.start(),
            seats: read_seats(seats)?,
            own: read_side(own)?,
            level: Strength::named(level)?,
        })
    }
}

impl Fields for AnalysisRoute {
    fn write(&self) -> String {
        let Self { seats, game, line, variations } = self;
        let variations = variations.iter().map(Line::digits).collect::<Vec<_>>().join("-");
        let seats = seats_word(*seats).to_owned();
        [seats, write_start(game), game.digits(), line.digits(), variations].join(".")
    }

    fn read([seats, start, game, line, variations]: [&str; 5]) -> Option<Self> {
        let variations = variations.split_terminator('-').map(|pits| read_line(start, pits));
        Some(Self {
            seats: read_seats(seats)?,
            game: read_line(start, game)?,
            line: read_line(start, line)?,
            variations: variations.collect::<Option<_>>()?,
        })
    }
}

impl Fields for Draft {
    fn write(&self) -> String {
        format!("{}.{}", self.mover, self.counts.map(|it| it.to_string()).join("-"))
    }

    fn read([mover, counts, ..]: [&str; 5]) -> Option<Self> {
        let counts = counts.split('-').map(|it| it.parse().ok().filter(|&count| count <= STONES));
        Some(Self {
            counts: counts.collect::<Option<Vec<u8>>>()?.try_into().ok()?,
            mover: read_side(mover)?,
        })
    }
}

fn write_round(round: Round) -> String {
    format!("{}-{}", round.number(), round.length())
}

fn read_round(field: &str) -> Option<Round> {
    let (number, length) = field.split_once('-')?;
    Round::new(number.parse().ok()?, length.parse().ok()?)
}

fn read_side(word: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|it| it.word() == word)
}

fn read_seats(word: &str) -> Option<Seats> {
    SEATS.into_iter().find(|&it| seats_word(it) == word)
}

const fn seats_word(seats: Seats) -> &'static str {
    match seats {
        Seats::Computer => "computer",
        Seats::Friends => "friends",
        Seats::ByLink(side) => side.word(),
        Seats::Lesson => "lesson",
        Seats::Followed => "followed",
        Seats::Rows => "rows",
    }
}

/// Addresses count moves from 1, as the page does.
fn write_indices(indices: &[usize]) -> String {
    indices.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join("-")
}

fn read_index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}

fn read_indices(record: &GameRecord, numbers: &str) -> Option<Vec<usize>> {
    let played = record.game.sowings().len();
    numbers.split_terminator('-').map(|it| read_index(it).filter(|&index| index < played)).collect()
}

fn write_game(record: &GameRecord) -> String {
    let mark = if record.players == Players::Followed { FOLLOWED } else { "" };
    Shared::Game(record.clone()).fragment() + mark
}

fn read_game(field: &str) -> Option<GameRecord> {
    let followed = field.strip_suffix(FOLLOWED);
    let link = format!("#{}", followed.unwrap_or(field));
    let Ok(Shared::Game(mut record)) = Shared::read(&link) else { return None };
    record.players = followed.map_or(record.players, |_| Players::Followed);
    Some(record)
}

fn write_start(line: &Line) -> String {
    Shared::Position(line.start()).fragment()
}

fn read_line(start: &str, pits: &str) -> Option<Line> {
    let Ok(Shared::Position(board)) = Shared::read(&format!("#{start}")) else { return None };
    Line::from_digits(board, pits)
}
