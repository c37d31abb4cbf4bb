//! One reader for whatever a person gives the page or a command. It never guesses: a near miss is
//! refused with its cause. `docs/formats.md` lists the forms.
//!
//! This crate serves the page and the commands; it is not a stable interface.
//!
//! ```
//! use kalah::Position;
//!
//! let (position, _) = reader::position("[4 4 4 4 4 4] 0 | [４ ４ ４ ４ ４ ４] ０")?;
//! assert_eq!(position, Position::START);
//! assert_eq!(reader::game("3, 6")?.game, reader::game("<x.org/%23k1g03\n> 01hhj63>")?.game);
//! # Ok::<(), reader::Refusal>(())
//! ```

mod backup;
mod counts;
mod items;
mod links;
mod pits;
mod refusal;
mod unicode;

use items::Items;
use kalah::{Board, Game, GameRecord, LinkError, LoadError, Pit, Position, Shared, Side};

pub use self::{
    backup::{Backup, MAX_BACKUP_BYTES, too_large},
    counts::count,
    links::{link, mend_address},
    pits::pit_list,
    refusal::Refusal,
};

/// What a text turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Given {
    /// A saved game.
    Save(GameRecord),
    /// A link to a game.
    Link(GameRecord),
    /// A list of pits, which says nothing of the players.
    Pits(Game),
    /// Fourteen counts, as they were given: a finished position is not swept.
    Counts(Position),
    /// A link to a position, which also says which side is to move.
    Position(Board),
    /// The `#/…` fragment of one of the page's screens.
    Address(String),
    /// Everything that was on a device.
    Backup(Backup),
}

/// What a bare list of numbers is taken for.
#[derive(Clone, Copy)]
enum Numbers {
    Counts,
    Pits,
    Either,
}

/// Reads a text that could be anything.
///
/// # Errors
/// If it is nothing that this crate reads, a near miss, or ambiguous.
pub fn anything(text: &str) -> Result<Given, Refusal> {
    read(text, Numbers::Either)
}

/// Reads a position, or the one that a saved or linked game has reached, and who is to move in it.
/// A list of pits is not taken, since a position that lacks some counts could pass for one.
///
/// # Errors
/// If it holds no single position.
pub fn position(text: &str) -> Result<(Position, Side), Refusal> {
    position_for(text, Side::Bottom)
}

/// As [`position`], with `mover` to move unless the text says who is.
///
/// # Errors
/// If it holds no single position.
pub fn position_for(text: &str, mover: Side) -> Result<(Position, Side), Refusal> {
    let board = match read(text, Numbers::Counts)? {
        Given::Counts(position) => return Ok((position, mover)),
        Given::Save(GameRecord { game, .. })
        | Given::Link(GameRecord { game, .. })
        | Given::Pits(game) => game.board(),
        Given::Position(board) => board,
        Given::Address(_) => return Err(Refusal::Address),
        Given::Backup(_) => return Err(Refusal::Backup),
    };
    Ok((board.position(), board.mover()))
}

/// Reads a game: a save, a link or a list of pits.
///
/// # Errors
/// If it holds no single game.
pub fn game(text: &str) -> Result<GameRecord, Refusal> {
    match read(text, Numbers::Pits)? {
        Given::Save(record) | Given::Link(record) => Ok(record),
        Given::Pits(game) => Ok(GameRecord::new(game, GameRecord::default().players)),
        Given::Counts(position) => Err(Refusal::NoMoves(position)),
        Given::Position(board) => Err(Refusal::NoMoves(board.position())),
        Given::Address(_) => Err(Refusal::Address),
        Given::Backup(_) => Err(Refusal::Backup),
    }
}

/// How many numbers a text lists; `None` if it has words too.
pub fn numbers_in(text: &str) -> Option<usize> {
    let items = Items::of(&unicode::plain(text)).texts;
    let is_number =
        |item: &String| item.bytes().all(|it| it.is_ascii_digit() || b"+-.".contains(&it));
    items.iter().all(is_number).then_some(items.len())
}

/// Whether a line that is not a position reads as a title or as the names of columns, rather than
/// as a position with a mistake in it.
///
/// ```
/// assert!(["Endgames, 2024-03-01", "p1,p2,p3", "局面"].into_iter().all(reader::is_title));
/// assert!(!["4,4,four", "O,4,4", "four 4 4 4 4 4 0 4 4 4 4 4 4 0"].into_iter().any(reader::is_title));
/// ```
pub fn is_title(line: &str) -> bool {
    let items = Items::of(&unicode::plain(line));
    let is_count = |item: &&String| count(item).is_some();
    let starts_as_counts =
        items.texts.first().as_ref().is_some_and(is_count) && items.are_numbers();
    let has_words = line.chars().filter(|it| it.is_alphabetic()).count() > 1;
    let is_other_input = !matches!(
        position(line),
        Err(Refusal::Unknown | Refusal::Position(_) | Refusal::Link(LinkError::NoGame))
    );
    let has_few_counts = items.texts.iter().filter(is_count).count() <= Pit::ALL.len();
    has_words && has_few_counts && !starts_as_counts && !is_other_input
}

fn read(text: &str, numbers: Numbers) -> Result<Given, Refusal> {
    if text.len() > MAX_BACKUP_BYTES {
        return Err(too_large(text));
    }
    if backup::is_meant(text) {
        // A save may have keys that this release does not know, with anything in them.
        let as_save = |refusal| GameRecord::from_json(text).map(Given::Save).map_err(|_| refusal);
        return Backup::from_json(text).map(Given::Backup).or_else(as_save);
    }
    let not_a_save = match GameRecord::from_json(text) {
        Ok(record) => return Ok(Given::Save(record)),
        Err(LoadError::Missing(key)) if text.contains("\"moves\"") => {
            return Err(Refusal::Unfinished(key));
        }
        Err(
            fault @ (LoadError::Syntax { .. } | LoadError::NotAnObject | LoadError::Missing(_)),
        ) => fault,
        Err(fault) => return Err(fault.into()),
    };
    let plain = unicode::plain(text);
    let items = Items::of(&plain);
    match link(text) {
        Ok(Shared::Game(record)) => Ok(Given::Link(record)),
        Ok(Shared::Position(board)) => Ok(Given::Position(board)),
        Err(refusal) if !matches!(refusal, Refusal::Link(LinkError::NoGame)) => Err(refusal),
        _ if let Some(address) = links::screen_address(text) => Ok(Given::Address(address)),
        _ if items.side.is_some() => read_numbers(&plain, &items, numbers),
        _ if matches!(&not_a_save, LoadError::Missing(key) if key == "format") => {
            Err(Refusal::Unknown)
        }
        _ if plain.contains('{') && numbers_in(text).is_none_or(|it| it == 0) => {
            Err(not_a_save.into())
        }
        _ if plain.contains("://") => Err(LinkError::NoGame.into()),
        _ if items.texts.is_empty() => Err(LoadError::Empty.into()),
        _ => read_numbers(&plain, &items, numbers),
    }
}

fn read_numbers(text: &str, items: &Items, numbers: Numbers) -> Result<Given, Refusal> {
    if !items.are_numbers() && items.side.is_none() {
        return Err(Refusal::Unknown);
    }
    let position = counts::position(text, items).map(Given::Counts);
    // A single number that is not a pit suggests a typo in a list of pits. A zero suggests a
    // position.
    let others =
        items.texts.iter().filter(|it| pits::pit(it).is_none() && !it.ends_with('.')).count();
    let has_zero = items.texts.iter().any(|it| it == "0");
    let is_like_position = match items.texts.len() {
        13..=15 => others > 1 || has_zero,
        16.. => others > 1 && has_zero,
        length => others > 1 && length > 6,
    };
    match (numbers, position, pits::game(items)) {
        (Numbers::Either, Ok(_), Ok(_)) => Err(Refusal::PositionOrPits),
        (Numbers::Pits | Numbers::Either, _, Ok(game)) => Ok(Given::Pits(game)),
        (Numbers::Pits | Numbers::Either, Err(_), Err(fault))
            if !is_like_position || fault == Refusal::PitsRoundTheBoard =>
        {
            Err(fault)
        }
        (_, position, _) => position,
    }
}
