//! Games and positions in a URL's fragment, as described in `docs/formats.md`.

use std::array;

use crate::{Board, Cell, Game, Level, Opponent, Pit, Position, SavedGame, Settings, Side};

/// The most bytes that a link's fragment may have.
pub const MAX_FRAGMENT_BYTES: usize = 4096;

const MARK: char = 'k';
const VERSION: usize = 1;
/// Letters and digits only: chat apps leave punctuation at the end of a link out of it.
const DIGITS: &[u8; BASE] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE: usize = 62;
const GAME: usize = 16;
const POSITION: usize = 25;
/// Digits below this hold two moves; the six from here on hold one.
const LONE_MOVE: usize = 36;
const HEADER_DIGITS: usize = 4;
const CHECK_DIGITS: usize = 4;
/// These two orders are part of the format, so they only ever grow at the end.
const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];
const OPPONENTS: [Opponent; 4] = [
    Opponent::Computer,
    Opponent::Friend,
    Opponent::ByLink { seat: Side::Bottom },
    Opponent::ByLink { seat: Side::Top },
];

/// What a link holds.
///
/// ```
/// use kalah::{Link, SavedGame};
///
/// let link = Link::Game(SavedGame::default());
/// let url = format!("https://example.org/#{}", link.fragment());
/// assert_eq!(Link::read(&url), Ok(link));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A game and its settings.
    Game(SavedGame),
    /// A board with no history.
    Position(Board),
}

/// Why a link was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// The fragment is absent, or is not one of this game's.
    #[error("the link holds no game; copy the whole of it, with the part after #")]
    NoGame,
    /// More than [`MAX_FRAGMENT_BYTES`].
    #[error("the link is over the limit of 4,096 bytes after its #")]
    TooLong,
    /// The end is missing.
    #[error("the link is cut short; ask for the whole of it")]
    CutShort,
    /// Characters were changed or added.
    #[error("the link is damaged; ask for it again")]
    Damaged,
    /// Made by a later release.
    #[error("the link has version {0}, newer than version {VERSION}, which this release reads")]
    NewerVersion(usize),
}

impl Link {
    /// Whether `text` is meant as a link rather than as a saved game.
    pub fn is_meant_by(text: &str) -> bool {
        !text.contains('{') && (text.contains("://") || text.contains(&format!("#{MARK}")))
    }

    /// Reads a URL or its `#fragment`, replaying any moves under the rules. Words around the link
    /// are passed over.
    ///
    /// # Errors
    /// If the link is absent, incomplete or altered.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let digits = fragment_digits(text)?;
        let (kind, body) = unwrap(&digits)?;
        match kind {
            GAME => read_game(body).map(Self::Game),
            POSITION => read_board(body).map(Self::Position),
            _ => None,
        }
        .ok_or(LinkError::Damaged)
    }

    /// The part of the link after `#`.
    pub fn fragment(&self) -> String {
        let (kind, body) = match self {
            Self::Game(saved) => (GAME, game_digits(saved)),
            Self::Position(board) => (POSITION, board_digits(*board)),
        };
        let mut digits = vec![VERSION, kind, body.len() / BASE, body.len() % BASE];
        digits.extend(body);
        digits.extend(check(&digits));
        [MARK].into_iter().chain(digits.iter().map(|&digit| char::from(DIGITS[digit]))).collect()
    }
}

fn fragment_digits(text: &str) -> Result<Vec<usize>, LinkError> {
    let mut words =
        text.split('#').skip(1).filter_map(|rest| rest.split(char::is_whitespace).next());
    let is_ours = |word: &str| {
        word.strip_prefix(MARK).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    };
    let fragment = words
        .find(|word| word.len() > MAX_FRAGMENT_BYTES || is_ours(word))
        .ok_or(LinkError::NoGame)?;
    if fragment.len() > MAX_FRAGMENT_BYTES {
        return Err(LinkError::TooLong);
    }
    Ok(fragment
        .bytes()
        .skip(1)
        .map_while(|byte| DIGITS.iter().position(|&digit| digit == byte))
        .collect())
}

/// The kind and the body. The length comes first, so a cut is always found, not only most likely.
fn unwrap(digits: &[usize]) -> Result<(usize, &[usize]), LinkError> {
    match *digits {
        [version, ..] if version > VERSION => Err(LinkError::NewerVersion(version)),
        [version, kind, high, low, ..] => {
            let end = HEADER_DIGITS + high * BASE + low;
            if digits.len() < end + CHECK_DIGITS {
                Err(LinkError::CutShort)
            } else if version == VERSION && digits[end..] == check(&digits[..end]) {
                Ok((kind, &digits[HEADER_DIGITS..end]))
            } else {
                Err(LinkError::Damaged)
            }
        }
        _ => Err(LinkError::CutShort),
    }
}

/// The digits as one number, modulo a prime: any one changed digit changes it.
fn check(digits: &[usize]) -> [usize; CHECK_DIGITS] {
    const PRIME: usize = 14_776_331;
    let mut remainder = digits.iter().fold(0, |sum, digit| (sum * BASE + digit) % PRIME);
    array::from_fn(|_| {
        let digit = remainder % BASE;
        remainder /= BASE;
        digit
    })
}

fn digit_of<T: PartialEq>(choices: &[T], chosen: &T) -> usize {
    choices.iter().take_while(|&choice| choice != chosen).count()
}

fn game_digits(SavedGame { game, settings }: &SavedGame) -> Vec<usize> {
    let mut digits = vec![
        4 * digit_of(&OPPONENTS, &settings.opponent)
            + 2 * digit_of(&Side::BOTH, &settings.first)
            + digit_of(&Side::BOTH, &game.first()),
        digit_of(&LEVELS, &settings.level),
    ];
    let (pairs, lone) = game.sowings().as_chunks();
    digits
        .extend(pairs.iter().map(|[first, second]| 6 * first.pit().index() + second.pit().index()));
    digits.extend(lone.iter().map(|last| LONE_MOVE + last.pit().index()));
    digits
}

fn read_game(digits: &[usize]) -> Option<SavedGame> {
    let (&[seating, level], moves) = digits.split_first_chunk()?;
    let settings = Settings {
        opponent: *OPPONENTS.get(seating / 4)?,
        level: *LEVELS.get(level)?,
        first: Side::BOTH[seating / 2 % 2],
    };
    let mut game = Game::new(Side::BOTH[seating % 2]);
    let mut sow = |index: usize| game.sow(*Pit::ALL.get(index)?).ok();
    for &digit in moves {
        if digit < LONE_MOVE {
            sow(digit / 6)?;
            sow(digit % 6)?;
        } else {
            sow(digit - LONE_MOVE)?;
        }
    }
    Some(SavedGame { game, settings })
}

fn board_digits(board: Board) -> Vec<usize> {
    let counts = Cell::all().map(|cell| usize::from(board.stones(cell)));
    [digit_of(&Side::BOTH, &board.mover())].into_iter().chain(counts).collect()
}

fn read_board(digits: &[usize]) -> Option<Board> {
    let (&mover, counts) = digits.split_first()?;
    let counts: Vec<u8> = counts.iter().filter_map(|&count| count.try_into().ok()).collect();
    let from_bottom = Position::new(counts.try_into().ok()?).ok()?;
    Some(Board::from_bottom(from_bottom, *Side::BOTH.get(mover)?))
}
