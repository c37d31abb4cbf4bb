//! The repertoire: a few early positions for each seat, each with the one pit to learn.
//! `docs/learning.md` says how they are chosen.

mod rule;

use std::{fmt, iter, sync::LazyLock};

use engine::Margin;
use kalah::{Board, Line, Position, Side, Sowing, Then};
pub use rule::Rule;

/// Whether the player sows first or second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    /// The player opens.
    First,
    /// The opponent opens.
    Second,
}

impl Seat {
    /// Both seats.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The seat's name in files, addresses and storage.
    pub const fn word(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    /// The seat with this [`word`](Self::word).
    pub fn named(word: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|it| it.word() == word)
    }

    /// A side's seat in a game.
    pub fn of(side: Side, game: &Line) -> Self {
        if game.start().mover() == side { Self::First } else { Self::Second }
    }

    /// The usual start, with the player in the bottom row.
    pub fn start(self) -> Board {
        Board::new(Position::START, if self == Self::First { Side::Bottom } else { Side::Top })
    }
}

/// A position of the repertoire. The player has the bottom row, and is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The moves from the usual start.
    pub line: Line,
    /// The sowing to learn. It is proven to keep the best result.
    pub sowing: Sowing,
    /// The proven margin after that sowing.
    pub margin: Margin,
    /// The proven margin after a best sowing.
    pub best_margin: Margin,
}

impl Opening {
    /// Whose repertoire it is in.
    pub fn seat(&self) -> Seat {
        Seat::of(Side::Bottom, &self.line)
    }

    /// The position in which the pit is to be chosen.
    pub const fn position(&self) -> Position {
        self.sowing.before().position()
    }

    /// The rule that gives the pit; `None` if the pit must be learnt by heart.
    pub fn rule(&self) -> Option<Rule> {
        Rule::first_to_apply(self.sowing.before()).filter(|it| it.1 == self.sowing).map(|it| it.0)
    }

    fn read(text: &str) -> Option<Self> {
        let [seat, pits, margin, best_margin] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let read_margin = |text: &str| Margin::new(text.parse().ok()?);
        let mut line = Line::from_digits(Seat::named(seat)?.start(), pits)?;
        let sowing = *line.sowings().last()?;
        line.truncate(line.sowings().len() - 1);
        Some(Self {
            line,
            sowing,
            margin: read_margin(margin)?,
            best_margin: read_margin(best_margin)?,
        })
    }
}

/// Formats the opening as a line of `repertoire.txt`. The last of its pits is the one to learn.
impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seat, line, pit) = (self.seat().word(), self.line.digits(), self.sowing.pit());
        write!(f, "{seat} {line}{pit} {} {}", self.margin.get(), self.best_margin.get())
    }
}

/// Both seats' openings. An opening comes after those that lead to it, and the most useful come first.
#[derive(Clone, Debug, Default)]
pub struct Repertoire(pub Vec<Opening>);

/// How far a game followed the repertoire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Followed {
    /// On the move with this index, the player sowed another pit than the one to learn.
    Left {
        /// Counted from 0.
        index: usize,
        /// The player's sowing.
        played: Sowing,
        /// What the repertoire has there.
        opening: &'static Opening,
    },
    /// The player sowed as the repertoire does until it had no more.
    ToItsEnd,
}

impl Followed {
    /// The position in which the player sowed another pit.
    pub const fn left(self) -> Option<&'static Opening> {
        if let Self::Left { opening, .. } = self { Some(opening) } else { None }
    }

    /// `None` unless the game met the repertoire from the usual start.
    pub fn in_game(game: &Line, side: Side) -> Option<Self> {
        let (seat, mut followed) = (Seat::of(side, game), None);
        for (index, &played) in game.sowings().iter().enumerate().filter(|it| it.1.side() == side) {
            match Repertoire::shipped().at(seat, played.before().position()) {
                Some(opening) if opening.sowing.pit() == played.pit() => {
                    followed = Some(Self::ToItsEnd);
                }
                Some(opening) => return Some(Self::Left { index, played, opening }),
                None => return followed,
            }
        }
        None
    }
}

impl Repertoire {
    /// The project's repertoire, which `cargo xtask openings make` writes.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Repertoire> = LazyLock::new(|| {
            Repertoire::read(include_str!("../../repertoire.txt"))
                .expect("a test reads the same file")
        });
        &SHIPPED
    }

    /// `None` if any line is not an opening.
    pub fn read(text: &str) -> Option<Self> {
        text.lines().map(Opening::read).collect::<Option<_>>().map(Self)
    }

    /// One seat's openings.
    pub fn of(&self, seat: Seat) -> impl Iterator<Item = &Opening> {
        self.0.iter().filter(move |it| it.seat() == seat)
    }

    /// An opening, and then those that say how to use its extra turns.
    pub fn turn_from<'a>(&'a self, first: &'a Opening) -> impl Iterator<Item = &'a Opening> {
        iter::successors(Some(first), |it| {
            self.at(it.seat(), it.sowing.after().position())
                .filter(|_| it.sowing.then() == Then::Again)
        })
    }

    /// Whether a sowing is one to learn. The coach does not pick on those, though some give up margin.
    pub fn teaches(&self, sowing: Sowing) -> bool {
        self.0.iter().any(|it| {
            (it.position(), it.sowing.pit()) == (sowing.before().position(), sowing.pit())
        })
    }

    /// The opening for a position, however it was reached.
    pub fn at(&self, seat: Seat, position: Position) -> Option<&Opening> {
        self.of(seat).find(|it| it.position() == position)
    }
}
