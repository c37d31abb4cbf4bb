//! What a screen puts on the one board, and who may sow there.

use std::sync::LazyLock;

use kalah::{Board, Cell, GameRecord, Line, Pit, Position, Side, Sowing, Strength};

use super::{game::GameResult, hand::Hand, preferences::Names, seats::Seats};

#[derive(Clone, Copy, Debug)]
pub struct Table<'a> {
    /// The moves that led to the board on show.
    pub line: &'a Line,
    /// How many of the first moves are a fair start, which nobody chose.
    pub given: usize,
    pub seats: Seats,
    /// What the players have called themselves.
    pub names: &'a Names,
    pub rows: PlayableRows,
    /// The side whose row is nearest the player.
    pub near: Side,
    /// The level at which this tab plays the top row, if it does.
    pub computer: Option<Strength>,
    /// The pit that the page sows next, for either side, in a line that is being shown.
    pub scripted: Option<Pit>,
    /// The sowing that the player is making stone by stone. It is not in the line yet.
    pub hand: Option<Hand>,
    /// Whether a landing preview may be shown. In a drill it would give the answer away.
    pub allows_previews: bool,
}

/// Which rows the player may sow from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayableRows {
    Both,
    Only(Side),
    /// The player sows nothing, but points at a pit or a store.
    Pointing,
    /// The board is there to be looked at.
    Neither,
    /// An attempt is over. No reply follows it, so it is nobody's turn.
    AttemptOver,
}

/// Why a pit cannot be played now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    EmptyPit(Cell),
    GameOver,
    StonesTravelling,
    /// It is this side's turn, and the pit belongs to the other side.
    TurnOf(Side),
    /// The pit belongs to this side, which the player does not sow for.
    RowOf(Side),
    /// The board is on show, not in play.
    OnShow,
    /// The pit was held down, which previews it.
    Held,
}

/// A position that is being set up. Its counts need not total 48 yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    /// In the order of `Cell::all`.
    pub counts: [u8; 14],
    pub mover: Side,
}

/// A key that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
}

impl<'a> Table<'a> {
    /// A table at which the player sows for whoever is "you", or else for both sides.
    pub fn new(line: &'a Line, seats: Seats) -> Self {
        let own = seats.own_side();
        let rows = own.map_or(PlayableRows::Both, PlayableRows::Only);
        Self {
            line,
            given: 0,
            seats,
            names: &[None, None],
            rows,
            near: own.unwrap_or(Side::Bottom),
            computer: None,
            scripted: None,
            hand: None,
            allows_previews: true,
        }
    }

    /// For a screen that has no board.
    pub fn none() -> Self {
        static START: LazyLock<Line> =
            LazyLock::new(|| Line::new(Board::new(Position::START, Side::Bottom)));
        Self { rows: PlayableRows::Neither, ..Self::new(&START, Seats::Rows) }
    }

    /// The table of a recorded game, with its own players, at some point in it.
    pub fn of_game(line: &'a Line, record: &'a GameRecord) -> Self {
        Self {
            names: &record.series.names,
            given: record.fair_start.into(),
            ..Self::new(line, record.players.into())
        }
    }

    /// How the game ended, if it has.
    pub fn result(self) -> Option<GameResult> {
        GameResult::of(self.line.board(), self.seats.own_side())
    }

    /// Whether it is the turn of a side that the player sows for.
    pub fn is_players_turn(self) -> bool {
        let mover = self.line.board().to_move();
        mover
            .is_some_and(|side| [PlayableRows::Both, PlayableRows::Only(side)].contains(&self.rows))
    }

    /// What sowing this pit would do, if the player may sow it now.
    pub fn check(self, side: Side, pit: Pit, is_travelling: bool) -> Result<Sowing, Obstacle> {
        let board = self.line.board();
        match self.rows {
            PlayableRows::Pointing | PlayableRows::Neither | PlayableRows::AttemptOver => {
                Err(Obstacle::OnShow)
            }
            _ if self.scripted.is_some() => Err(Obstacle::OnShow),
            _ if board.to_move().is_none() => Err(Obstacle::GameOver),
            PlayableRows::Only(own) if own != side => Err(Obstacle::RowOf(side)),
            _ if is_travelling => Err(Obstacle::StonesTravelling),
            _ if board.mover() == side => {
                board.sow(pit).map_err(|_| Obstacle::EmptyPit(Cell::Pit(side, pit)))
            }
            _ => Err(Obstacle::TurnOf(board.mover())),
        }
    }

    /// Whether the player is invited to point at this cell.
    pub fn awaits_pointing_at(self, cell: Cell) -> bool {
        self.rows == PlayableRows::Pointing && self.hand.is_none_or(|hand| hand.next() == cell)
    }

    /// The side that the six buttons and the digit keys stand for, while `travelling` is shown.
    pub fn button_side(self, travelling: Option<Sowing>) -> Side {
        match self.rows {
            PlayableRows::Both => travelling.map_or(self.line.board().mover(), Sowing::side),
            _ => self.near,
        }
    }

    /// How many moves stay after an undo; `None` if there is nothing of the player's to take back.
    pub fn moves_after_undo(self) -> Option<usize> {
        let (sowings, own) = (self.line.sowings(), self.seats.own_side());
        let latest = sowings.iter().rposition(|one| own.is_none_or(|own| one.side() == own))?;
        // A friend's reply is theirs to keep.
        let is_answered = matches!(self.seats, Seats::ByLink(_)) && latest + 1 < sowings.len();
        (latest >= self.given && !is_answered).then_some(latest)
    }
}
