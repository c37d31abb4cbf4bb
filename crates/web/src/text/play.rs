//! Words for the board, its moves and the controls around it.

use kalah::{
    Board, Cell, IllegalMove, Level, Line, Opponent, STONES, SavedGame, Side, Sowing, Then, Winner,
};

use super::{Name, capitalised, counted, listed};
use crate::app::{Obstacle, Seats};

pub const NEW_GAME: &str = "New game.";
pub const BACK_IN_GAME: &str = "Back in your game.";
pub const NOTHING_TO_UNDO: &str = "There is no move of yours to undo.";
pub const FIRST_WAITS: &str = "Who sows first changes when you press New game.";
pub const THINKING: &str = "Computer is thinking…";
pub const THINKING_LONGER: &str = "Computer is still thinking…";
pub const NO_MOVES: &str = "No moves yet.";
pub const OPENING_HELP: &str = "Choose a pit to sow. The fuller store wins.";
pub const WELCOME: &str = "New to Mancala? Seven short lessons teach it on this board.";
pub const SEND_TURN: &str =
    "Send the link to your friend. They play their turn and send a link back.";
pub const SEND_RESULT: &str = "Send the link, so that your friend sees how it ended.";
pub const BY_LINK_NOTE: &str =
    "After each turn you send your friend a link. No account or server is involved.";
pub const NO_RECENT: &str = "A game that you leave for another is kept here: the last 20.";

pub fn undone(moves: usize) -> String {
    format!("Undid {}.", counted(moves, "sowing"))
}

pub const fn level_note(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy looks one sowing ahead and often plays at random. It can be beaten.",
        Level::Medium => "Medium looks four sowings ahead. It can be beaten.",
        Level::Hard => "Hard looks eight sowings ahead. It can still be beaten.",
        Level::Perfect => {
            "Perfect plays proven moves. Sowing first it cannot be beaten; sowing second it can, by flawless play."
        }
    }
}

/// Whose turn it is, or the result and the score. It has no full stop, being a headline too.
pub fn turn(board: Board, seats: Seats) -> String {
    match board.winner() {
        None => format!("{} turn", Name::of(board.mover(), seats).label_whose()),
        Some(Winner::Draw) => "A draw, 24–24".to_owned(),
        Some(Winner::Side(side)) => {
            format!(
                "{} {}–{}",
                Name::of(side, seats).does("win"),
                board.store(side),
                board.store(side.other())
            )
        }
    }
}

pub fn sowing_now(sowing: Sowing, seats: Seats) -> String {
    format!("{} pit {}", Name::of(sowing.side(), seats).does("sow"), sowing.pit())
}

pub fn sowed(sowing: Sowing, seats: Seats) -> String {
    format!("{} sowed pit {}", Name::of(sowing.side(), seats), sowing.pit())
}

pub fn stores(board: Board, seats: Seats) -> String {
    Side::BOTH.map(|side| format!("{}: {}", Name::of(side, seats), board.store(side))).join(", ")
}

pub fn legal_pits(board: Board) -> String {
    let pits: Vec<_> = board.position().legal_pits().map(|pit| pit.to_string()).collect();
    if pits.is_empty() { "Game over".to_owned() } else { format!("Legal pits {}", pits.join(" ")) }
}

pub fn total() -> String {
    counted(STONES.into(), "stone")
}

/// "your pit 3", "the computer’s store".
pub fn place(cell: Cell, seats: Seats) -> String {
    let whose = Name::of(cell.side(), seats).whose();
    match cell {
        Cell::Pit(_, pit) => format!("{whose} pit {pit}"),
        Cell::Store(_) => format!("{whose} store"),
    }
}

/// The accessible name of a cell, or of its button.
pub fn cell_name(cell: Cell, stones: usize, seats: Seats) -> String {
    let (name, stones) = (Name::of(cell.side(), seats), counted(stones, "stone"));
    match cell {
        Cell::Pit(_, pit) => format!("{name}, pit {pit}, {stones}"),
        Cell::Store(_) => format!("{name}, store, {stones}"),
    }
}

pub fn whole_board(board: Board, seats: Seats) -> String {
    let rows = Side::BOTH.map(|side| {
        let whose = Name::of(side, seats).label_whose();
        format!(
            "{whose} pits 1 to 6 hold {}, and the store {}.",
            listed(board.pits(side)),
            board.store(side)
        )
    });
    format!("{} {} in all.", rows.join(" "), total())
}

/// Everything that a sowing did.
pub fn sowing(sowing: Sowing, seats: Seats) -> String {
    let side = sowing.side();
    let landing = place(sowing.landing(), seats);
    let ending = match (sowing.capture(), sowing.then()) {
        (Some(capture), _) => {
            let facing = place(Cell::Pit(side.other(), capture.pit.facing()), seats);
            format!(
                " and captured {}: 1 from {landing} and {} from {facing}",
                capture.total,
                capture.total - 1
            )
        }
        (None, Then::Again) => " and earned an extra turn".to_owned(),
        (None, _) => format!(", ending in {landing}"),
    };
    let sweep = sowing.sweep().map(|(side, stones)| {
        format!(" The final sweep put {stones} in {}.", place(Cell::Store(side), seats))
    });
    format!("{}{ending}.{}", sowed(sowing, seats), sweep.unwrap_or_default())
}

pub fn last_turn(line: &Line, seats: Seats) -> String {
    let told: Vec<_> = line.last_turn().iter().map(|&one| sowing(one, seats)).collect();
    if told.is_empty() { NO_MOVES.to_owned() } else { told.join(" ") }
}

/// What a sowing did besides sow, for the log.
pub fn events(sowing: Sowing, seats: Seats) -> String {
    let again = (sowing.then() == Then::Again).then(|| "extra turn".to_owned());
    let capture = sowing.capture().map(|capture| format!("captured {}", capture.total));
    let sweep = sowing.sweep().map(|(side, stones)| {
        format!("final sweep: {stones} to {}", Name::of(side, seats).within())
    });
    [again, capture, sweep].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

pub fn preview(sowing: Sowing, seats: Seats) -> String {
    let landing = place(sowing.landing(), seats);
    match (sowing.capture(), sowing.then()) {
        (Some(capture), _) => format!("Lands in {landing}: captures {}", capture.total),
        (None, Then::Again) => format!("Lands in {landing}: extra turn"),
        (None, Then::Over) => format!("Lands in {landing}: game over"),
        (None, Then::Pass) => format!("Lands in {landing}"),
    }
}

pub fn obstacle(obstacle: Obstacle, seats: Seats) -> String {
    match obstacle {
        Obstacle::Rules(IllegalMove::EmptyPit(pit)) => format!("Pit {pit} is empty."),
        Obstacle::Rules(IllegalMove::GameOver) => "The game is over.".to_owned(),
        Obstacle::StonesTravelling => "Wait for the stones to settle.".to_owned(),
        Obstacle::TurnOf(side) => format!("It is {} turn.", Name::of(side, seats).whose()),
        Obstacle::RowOf(side) => format!("That is {} row.", Name::of(side, seats).whose()),
        Obstacle::OnShow => "Use the buttons below to go on.".to_owned(),
    }
}

/// A line on how a finished game went for those who played it.
pub fn ending(board: Board, seats: Seats) -> String {
    let Some(Winner::Side(side)) = board.winner() else {
        return "Nothing between the two stores.".to_owned();
    };
    let margin = counted((board.store(side) - board.store(side.other())).into(), "stone");
    let cheer = if seats.own_side() == Some(side) { " Well played!" } else { "" };
    format!("{} won by {margin}.{cheer}", capitalised(Name::of(side, seats).within()))
}

/// A recent game's opponent, and its result or progress.
pub fn summary(saved: &SavedGame) -> String {
    let opponent = match saved.settings.opponent {
        Opponent::Computer => format!("Computer, {}", capitalised(saved.settings.level.word())),
        Opponent::ByLink { .. } => "A friend by link".to_owned(),
        _ => "A friend".to_owned(),
    };
    let board = saved.game.board();
    let state = match board.winner() {
        Some(_) => turn(board, Seats::Facing(saved.settings.opponent)),
        None => format!("Unfinished after {}", counted(saved.game.sowings().len(), "move")),
    };
    format!("{opponent} · {state}")
}
