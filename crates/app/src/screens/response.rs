//! What a screen returns. A screen changes only its own state; the app acts on what happened.

use coach::{Theme, openings::Opening};
use kalah::{Board, GameId, GameRecord, Pit, Players, Position, Strength};

use super::Section;
use crate::{
    model::{
        Download, Effect, Event, GameResult, Notice, Preference, PuzzleId, Seats, SentTurn, Slot,
        path::Practice,
    },
    routes::Route,
};

/// What happened, in order. Anything told after a move waits until its stones have landed.
#[derive(Debug, Default)]
#[must_use]
pub struct Response(Vec<Happening>);

#[derive(Debug)]
pub enum Happening {
    /// The last move of the screen's line has just been made.
    Sown,
    /// The moves of the screen's line are a fair start, made for the players.
    FairStartMade,
    /// The last turn of the screen's line should be shown again.
    TurnRepeated,
    /// The player should be told whose turn it is, or how the game ended.
    Turn,
    /// The game on the board has ended, which has a sound of its own.
    Ended(GameResult),
    /// The board was changed by other means than a move, so any sowing on show is out of date.
    BoardReplaced,
    /// The player asked for a hint, so the stones should land and the coach should speak.
    HintAsked,
    /// The coach should say its conclusion, even if it has just said the same.
    CoachAsked,
    /// The player has made something that they would be sorry to lose.
    WorthKeeping,
    PuzzlesWanted,
    NoticeDismissed,
    /// The player wants to share a link to the page with this fragment.
    Shared(String),
    /// The same, for the game by link in this slot.
    TurnShared(String, Slot, Box<SentTurn>),
    /// Whether the friend has yet to be sent the latest turn of the game in this slot.
    Unsent(Slot, bool),
    Download(Download),
    Event(Event),
    Notice(Notice),
    Effect(Effect),
    Preference(Preference),
    Navigation(Navigation),
    Progress(Progress),
    Study(Study),
}

/// What the screens of analysis ask of the app.
#[derive(Debug)]
pub enum Study {
    /// Open this analysis in place of the screens that led to it.
    Begin(Box<Route>),
    /// The same, with the game in progress.
    BeginWithGame,
    /// The same, with the analysis that is kept.
    Resume,
    /// An analysis went from the first of these to the second.
    Changed(Box<[Route; 2]>),
    /// Offer a side game from this board.
    PlayFrom(Board, Seats),
    /// Add a game that was followed to the list of games.
    KeepGame(Box<GameRecord>),
}

/// Where a screen asks to go.
#[derive(Debug)]
pub enum Navigation {
    Open(Route),
    /// Up one step, which closes only the overlay if there is one.
    Back,
    /// Close the top screen, and any overlay with it.
    Close,
    /// Close the overlay, if there is one.
    CloseOverlay,
    /// Go to a section, which opens with this route unless it has screens from earlier.
    Switch(Section, Option<Route>),
    /// Back to the game in progress.
    Home,
}

/// Something the player did that belongs in their results, or their progress with puzzles and practice.
#[derive(Debug)]
pub enum Progress {
    /// The player is making their first choice in a game against the computer.
    GameEntered(GameId, Strength),
    Helped(GameId),
    /// This game does not count.
    GameLeftOut(GameId),
    /// A review found these kinds of error in a game.
    ThemesFound(GameId, Vec<Theme>),
    /// A review found that the player's moves in a game gave away this many stones.
    CostFound(GameId, u16),
    /// A finished game's review was opened. The player left the repertoire here, if they did.
    Reviewed(GameId, Option<&'static Opening>),
    /// A review found an error in this position, where these pits were best.
    MistakeFound {
        players: Players,
        id: Option<GameId>,
        position: Position,
        best: Vec<Pit>,
    },
    PuzzleTried {
        id: PuzzleId,
        grade: Option<u8>,
        is_solved: bool,
    },
    OpeningTried {
        opening: &'static Opening,
        is_known: bool,
    },
    PracticeFinished(Practice),
}

impl Response {
    pub const NONE: Self = Self(Vec::new());

    pub fn of(first: impl Into<Self>) -> Self {
        first.into()
    }

    pub fn and(mut self, next: impl Into<Self>) -> Self {
        self.0.extend(next.into().0);
        self
    }

    pub fn into_happenings(self) -> Vec<Happening> {
        self.0
    }
}

impl From<Happening> for Response {
    fn from(happening: Happening) -> Self {
        Self(vec![happening])
    }
}

impl From<Route> for Response {
    fn from(route: Route) -> Self {
        Navigation::Open(route).into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Response {
    fn from(maybe: Option<T>) -> Self {
        maybe.map_or(Self::NONE, Into::into)
    }
}

macro_rules! happenings_of {
    ($($kind:ident),+) => {
        $(impl From<$kind> for Response {
            fn from(inner: $kind) -> Self { Happening::$kind(inner).into() }
        })+
    };
}

happenings_of!(Download, Event, Notice, Effect, Preference, Navigation, Progress, Study);
